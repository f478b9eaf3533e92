"""Writes the worked example into a folder: its workspace, two signed packs, and the signer's certificate."""

import os
import tempfile
from dataclasses import dataclass
from pathlib import Path

from assets import asset_path
from exports.example.memory_check import add_memory_check
from exports.example.names import COMPANY
from exports.example.workspace import COMPLIANCE, OWNER, TENANT, build_example
from exports.files import write_whole
from exports.pack.export import export_pack
from exports.signing.identity import name_of, read_certificates, throwaway_identity
from imports.decisions.reader import read_decisions
from imports.memory.reader import read_memory
from models.operations.decisions.decisions import decisions_in
from models.operations.evidence.review_disclosure import sources_to_review
from models.operations.worksheets.worksheets import worksheets_in
from models.rules.common.errors import UnusableFile
from models.rules.common.language import tr
from models.rules.common.progress import Progress, no_progress
from models.rules.decisions.imported import DecisionItem
from models.rules.evidence.request import ReviewRequest
from models.rules.memory.importing.imported import MemoryItem
from models.workspace.workspace import Tenant, Workspace

# English: the example's content.
SIGNER = "Compliance (worked example)"
# English: the example's content.
_FIRST_WORKSHEET = "Release of supplier payments"
# English: the example's content.
_CONCLUSION = (
    "This example is invented. Open Check memory in its workspace, read the records, and sign your own report."
)


@dataclass(frozen=True, slots=True)
class DemoFiles:
    workspace: Path
    pack: Path
    signer: Path
    report: Path


def write_demo(folder: Path, progress: Progress = no_progress) -> DemoFiles:
    """A workspace that is already there is kept, with whatever a person has done in it."""
    files = DemoFiles(
        folder / "demo.inforce", folder / "demo-pack.pdf", folder / "demo-signer.pem", folder / "demo-report.pdf"
    )
    try:
        folder.mkdir(parents=True, exist_ok=True)
        _require_own_certificate(files.signer)
        if not os.path.lexists(files.workspace):
            _build(files.workspace, progress)
        with _open(files.workspace) as workspace:
            if _is_example(Tenant(workspace, TENANT)):
                _write_pack(workspace, files, progress)
                return files
        if not (files.pack.exists() and files.signer.exists()):
            # Somebody's own workspace has the name. Nothing of it goes into a pack signed as an example.
            with tempfile.TemporaryDirectory() as scratch:
                _build(Path(scratch, "demo.inforce"), progress)
                with _open(Path(scratch, "demo.inforce")) as workspace:
                    _write_pack(workspace, files, progress)
    except FileExistsError:
        raise UnusableFile(
            tr("Cannot write the example into {folder}: it is a file, not a folder.", folder=folder)
        ) from None
    except OSError as error:
        raise UnusableFile(
            tr("Cannot write the example into {folder}: {error}.", folder=folder, error=error.strerror or error)
        ) from None
    return files


def _build(path: Path, progress: Progress) -> None:
    progress(tr("Building the worked example"), 0, 0)
    with tempfile.TemporaryDirectory(prefix=".inforce-", dir=path.parent) as scratch:
        building = Path(scratch, path.name)
        build_example(building)
        add_memory_check(building)
        # A log left by an earlier file of this name would be replayed into the new one.
        for suffix in ("-wal", "-shm"):
            Path(f"{path}{suffix}").unlink(missing_ok=True)
        building.rename(path)


def _open(path: Path) -> Workspace:
    try:
        return Workspace.open(path, COMPLIANCE)
    except UnusableFile as error:
        raise UnusableFile(
            tr("{error} It is left as it is: move it, or put the example in another folder.", error=error)
        ) from error


def _require_own_certificate(path: Path) -> None:
    if not os.path.lexists(path):
        return
    try:
        names = list(map(name_of, read_certificates(path))) if path.is_file() else []
    except UnusableFile:
        names = []
    if names != [SIGNER]:
        raise UnusableFile(
            tr(
                "{path} is not the example's certificate. It is left as it is: move it, or choose another folder.",
                path=path,
            )
        )


def _is_example(tenant: Tenant) -> bool:
    with tenant.view() as view:
        beginnings = [each.events[0] for each in worksheets_in(view)]
    return any(each.actor == OWNER and each.sheet and each.sheet.title == _FIRST_WORKSHEET for each in beginnings)


def _write_pack(workspace: Workspace, files: DemoFiles, progress: Progress) -> None:
    tenant, identity = Tenant(workspace, TENANT), throwaway_identity(SIGNER)
    invented = _memory_is_invented(tenant, "memory.jsonl") and _inputs_are_invented(tenant)
    export_pack(tenant, files.pack, identity, record_text=invented, progress=progress)
    # An example that an earlier release wrote has no such company.
    if sources_to_review(company := Tenant(workspace, COMPANY)):
        invented = _memory_is_invented(company, "travel-memory.jsonl") and _inputs_are_invented(company)
        review = ReviewRequest(conclusion=_CONCLUSION, by_meaning=False)
        export_pack(company, files.report, identity, kind="review", review=review, record_text=invented)
    write_whole(files.signer, identity.certificate_pem)


def _memory_is_invented(tenant: Tenant, file: str) -> bool:
    """People try their real memory in the example, and its text must not reach a pack unasked."""
    items = read_memory(asset_path("example", file), zone=tenant.workspace.zone).items
    invented = {(item.id, item.text) for item in items if isinstance(item, MemoryItem)}
    with tenant.view() as view:
        return all((record.id, record.text) in invented for record in view.memory.records.values())


def _inputs_are_invented(tenant: Tenant) -> bool:
    items = read_decisions(asset_path("example", "decisions.jsonl"), zone=tenant.workspace.zone).items
    invented = {None, *(item.decision.input for item in items if isinstance(item, DecisionItem))}
    with tenant.view() as view:
        return all(decision.input in invented for decision in decisions_in(view.own))
