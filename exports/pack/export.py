"""Makes a signed evidence pack for one tenant."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from hashlib import sha256
from pathlib import Path

from exports.identity import Identity, signing_obstacle
from exports.pack.assembly import MEANING, assemble, evidence_of, unsound
from exports.pack.kinds import kind_named
from exports.pack.pages.cover import signature_boxes
from exports.pack.pages.document import draw_pages
from exports.pack.pages.style import PAPERS
from exports.pack.target import check_target, delivery
from exports.pdf.archive import archive
from exports.pdf.signing import sign
from models.rules.errors import BadInput
from models.rules.intake import Progress, no_progress
from models.workspace.across_tenants import check_workspace
from models.workspace.packs import record_pack
from models.workspace.workspace import Tenant


@dataclass(frozen=True, slots=True)
class PackResult:
    pack_id: str
    path: Path
    pages: int
    worksheets: tuple[str, ...]
    sha256: str


def export_pack(
    tenant: Tenant,
    out: Path,
    identity: Identity,
    *,
    kind: str = "worksheets",
    ids: Sequence[str] = (),
    record_text: bool = False,
    progress: Progress = no_progress,
) -> PackResult:
    """Without ids, all the tenant's worksheets. Either the pack is written and in the ledger, or neither."""
    workspace = tenant.workspace
    chosen = kind_named(kind)
    if not chosen.several and len(ids) != 1:
        raise BadInput(f"Name exactly one {kind} for such a pack.", "ids")
    check_target(workspace, out)
    if obstacle := signing_obstacle(identity.certificate, datetime.now(UTC)):
        raise BadInput(f"The certificate of “{identity.name}” {obstacle}.", "identity")
    # The self-check sees a changed row, but only this sees a lost one, such as a withdrawal.
    if problems := check_workspace(workspace, progress):
        raise unsound(problems[0])
    progress("Gathering evidence", 0, 0)
    disclosure = chosen.disclose(tenant, ids, record_text, progress)
    pack = assemble(evidence_of(tenant, kind, disclosure, identity, record_text), disclosure, progress)
    evidence = pack.evidence
    pages, count = draw_pages(chosen, evidence, pack.found, pack.evidence_sha256, progress)
    progress("Signing", 0, 0)
    title = f"Evidence pack {evidence.pack_id}, tenant {evidence.tenant}"
    boxes = signature_boxes(PAPERS[evidence.presentation.paper])
    signed = sign(
        archive(pages, title=title, created=evidence.created_at, attachments=pack.attachments),
        identity,
        meaning=MEANING,
        when=datetime.now(UTC),
        zone=workspace.zone,
        box=boxes[MEANING],
        spare_fields={name: box for name, box in boxes.items() if name != MEANING},
    )
    digest = sha256(signed).hexdigest()
    progress("Saving", 0, 0)
    with delivery(workspace, out, signed) as deliver:
        record_pack(
            tenant,
            evidence,
            str(out.absolute()),
            digest,
            deliver,
            about=ids,
            relied_on=chosen.relied_on(evidence, pack.found),
        )
    return PackResult(evidence.pack_id, out, count, tuple(each.id for each in evidence.worksheets), digest)
