"""Takes a filled-in form into a workspace: as a new draft, or merged by field into the one it came from."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from imports.worksheet.reader import WorksheetFile
from models.rules.errors import BadInput
from models.rules.language import tr
from models.rules.worksheet import Sheet, changed_fields
from models.workspace import worksheets
from models.workspace.workspace import Tenant


@dataclass(frozen=True, slots=True)
class WorksheetImport:
    id: str
    created: bool
    changed: list[str]
    clashes: Mapping[str, tuple[Any, Any]]
    """The fields that changed in both places, with the file's value and the stored one, which stays."""
    warnings: list[str]


def import_worksheet(tenant: Tenant, file: WorksheetFile, *, as_new: bool = False) -> WorksheetImport:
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
            warnings.append(
                tr("The file no longer says what was exported, so its answers were taken wherever they differ.")
            )
        base, mine = (file.base, file.sheet) if file.base else (before, file.over(before))
        saved = worksheets.save_draft(tenant, worksheet_id, base, mine)
        clashes = saved.clashes
        if saved.sheet.proposed and saved.sheet.asked != before.asked:
            proposal = worksheets.examine_sheet(tenant, saved.sheet, proposing=True).sheet
            worksheets.save_draft(tenant, worksheet_id, saved.sheet, proposal)
    examination = worksheets.review(tenant, worksheet_id).examination
    warnings += [f"{name}: {problem}" for name, problem in examination.problems.items()]
    return WorksheetImport(worksheet_id, created, list(changed_fields(before, examination.sheet)), clashes, warnings)
