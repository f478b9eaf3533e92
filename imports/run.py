"""Reads a file and stores it, for the window and the commands alike."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

from imports.decisions.reader import read_decisions
from imports.memory.reader import read_memory
from imports.memory.store_choice import Choice, choose_store
from imports.records.reader import Reading
from imports.worksheet.reader import WorksheetFile
from models.operations.decisions import importing as decision_import
from models.operations.memory import importing as memory_import
from models.operations.memory.stores import known_stores, stores_holding
from models.operations.policies.register import RegisterImport, import_register
from models.operations.worksheets import worksheets
from models.rules.common.errors import BadInput
from models.rules.common.import_report import ImportReport
from models.rules.common.language import tr
from models.rules.common.progress import Progress, no_progress
from models.rules.decisions.imported import DecisionFile
from models.rules.decisions.meanings import Meanings
from models.rules.memory.importing.imported import MemoryFile
from models.rules.policies.changes.succession import Offer, with_links
from models.rules.policies.imported import RegisterFile
from models.rules.worksheets.worksheet import Sheet, changed_fields
from models.workspace.workspace import Tenant, Workspace


@dataclass(frozen=True, slots=True)
class Imported:
    """What an import did, and the file as it was read."""

    report: ImportReport
    file: MemoryFile | DecisionFile
    source: str


def recognise_store(workspace: Workspace, path: Path, reading: Reading, source: str = "") -> Choice:
    """The store that a file of memory belongs to, and how it is to be read. Nothing is stored."""
    reading = _for_workspace(workspace, path, reading)
    return choose_store(path, reading, source.strip(), known_stores(workspace), partial(stores_holding, workspace))


def import_memory(
    workspace: Workspace, path: Path, reading: Reading, *, source: str = "", complete: bool = False
) -> Imported:
    """Read agent memory and store it. Without a `source`, the store is told by its records, or else by its format.

    If the file is `complete`, what is absent from it was deleted in its store.
    """
    choice = recognise_store(workspace, path, reading, source)
    file = read_memory(path, choice.reading)
    report = memory_import.import_memory(
        workspace, file, source=choice.source, complete=complete, progress=reading.progress
    )
    if choice.notice and (choice.source != file.format or choice.reading.mapping != reading.mapping):
        report.warnings.insert(0, choice.notice)
    return Imported(report, file, choice.source or file.format)


def import_decisions(
    workspace: Workspace, path: Path, reading: Reading, *, source: str = "", dry_run: bool = False, remap: bool = False
) -> Imported:
    """Read decisions and store them. With `remap`, events that are stored already are read again."""
    file = read_decisions(path, _for_workspace(workspace, path, reading))
    meanings = Meanings(reading.actions, reading.rules)
    report = decision_import.import_decisions(
        workspace, file, source=source, dry_run=dry_run, remap=remap, meanings=meanings, progress=reading.progress
    )
    return Imported(report, file, source.strip() or file.format)


def _for_workspace(workspace: Workspace, path: Path, reading: Reading) -> Reading:
    workspace.require_other_file(path)
    tenant = workspace.tenant(reading.tenant).id if reading.tenant.strip() else ""
    return replace(reading, zone=workspace.zone, tenant=tenant)


def try_register(
    workspace: Workspace, file: RegisterFile, progress: Progress = no_progress
) -> tuple[RegisterFile, RegisterImport]:
    """A dry run in which links accepted in an earlier import, and still missing from the file, are no difference."""
    trial = import_register(workspace, file, dry_run=True, progress=progress)
    earlier = [
        Offer(each.proposal.row, each.proposal.name, stored)
        for each in trial.outcomes
        for stored, stated in [each.changes.get("supersedes", ("", ""))]
        if each.state == "different" and stored and not stated and "|" not in stored
    ]
    if not earlier:
        return file, trial
    file = with_links(file, earlier)
    return file, import_register(workspace, file, dry_run=True, progress=progress)


def link_register(
    workspace: Workspace, file: RegisterFile, progress: Progress = no_progress
) -> tuple[RegisterFile, list[Offer]]:
    """The file with every offered link accepted, and those offers. Nothing is stored."""
    file, trial = try_register(workspace, file, progress)
    return with_links(file, trial.offers), list(trial.offers)


@dataclass(frozen=True, slots=True)
class WorksheetImport:
    id: str
    created: bool
    changed: list[str]
    clashes: Mapping[str, tuple[Any, Any]]
    """The fields that changed in both places, with the file's value and the stored one, which stays."""
    warnings: list[str]


def import_worksheet(tenant: Tenant, file: WorksheetFile, *, as_new: bool = False) -> WorksheetImport:
    """Merge a filled-in form into the draft that it came from, field by field, or start a draft with it."""
    if file.tenant not in ("", tenant.id):
        raise BadInput(
            tr("The form is for tenant {tenant}, not for {other}.", tenant=file.tenant, other=tenant.id), "tenant"
        )
    warnings = list(file.warnings)
    created = as_new or not file.worksheet_id
    clashes: Mapping[str, tuple[Any, Any]] = {}
    if created:
        worksheet_id, before = worksheets.start_worksheet(tenant, file.sheet), Sheet()
    else:
        worksheet = worksheets.review(tenant, file.worksheet_id).worksheet
        worksheet_id, before = worksheet.id, worksheet.sheet
        if file.base is None:
            warnings.append(tr("The file no longer says what was exported, so it only fills what is unanswered here."))
        base, mine = (file.base, file.sheet) if file.base else (Sheet(), file.over(before))
        saved = worksheets.save_draft(tenant, worksheet_id, base, mine)
        clashes = saved.clashes
        if saved.sheet.proposed and saved.sheet.asked != before.asked:
            proposal = worksheets.examine_sheet(tenant, saved.sheet, proposing=True).sheet
            worksheets.save_draft(tenant, worksheet_id, saved.sheet, proposal)
    examination = worksheets.review(tenant, worksheet_id).examination
    warnings += [f"{name}: {problem}" for name, problem in examination.problems.items()]
    return WorksheetImport(worksheet_id, created, list(changed_fields(before, examination.sheet)), clashes, warnings)
