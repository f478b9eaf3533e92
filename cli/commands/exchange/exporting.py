"""Writing the register, a template and worksheet forms."""

from typing import Annotated

from cli import output
from cli.arguments import KnownAt, Out, TenantId, W, argument, flag, open_tenant, open_workspace
from cli.frame import Result
from exports.files import recorded_by
from exports.sheets import register_file, worksheet_file
from exports.sheets.register_as_kept import kept_layout, unusual_words
from exports.sheets.register_template import write_template
from models.operations.policies.register import read_register
from models.operations.privacy.data_flow import record_export
from models.operations.worksheets.worksheets import review
from models.rules.common.times import start_of
from models.rules.policies.changes.warnings import export_cautions
from models.rules.policies.explain import counted


def export_register(
    workspace: W,
    tenant: TenantId,
    out: Out,
    known_at: KnownAt = "",
    standard: Annotated[bool, flag("--standard", "Use Inforce's headings, not those of your own register.")] = False,
) -> Result:
    """Write a tenant's register as XLSX, CSV, YAML or JSON, by the file's suffix."""
    with open_tenant(workspace, tenant, out) as handle:
        register, workspace_now = read_register(handle, known_at), handle.workspace.clock()
    now = start_of(known_at, register.zone).instant if known_at else workspace_now
    count = register_file.export_register(register, out, None if standard else now)
    warnings = export_cautions(register)
    if not standard and out.suffix.lower() in (".xlsx", ".csv") and (layout := kept_layout(register)):
        warnings += unusual_words(layout)
    if not register.known:
        warnings.append(f"Tenant {handle.id} is not known to the register, so the file has only entries for all.")

    def show() -> None:
        output.warn(warnings)
        output.say(f"Wrote {counted(count, 'entry', 'entries')} to {out}.")

    return Result({"path": str(out), "entries": count, "warnings": warnings}, show)


def export_template(
    out: Out, workspace: Annotated[str | None, argument("[W]", "Not needed: the template is always the same.")] = None
) -> Result:
    """Write a blank register workbook with drop-downs and hints."""
    if workspace is not None:
        with open_workspace(workspace, out):
            pass
    write_template(out)
    return Result({"path": str(out)}, lambda: output.say(f"Wrote the template {out}."))


def export_worksheet(
    workspace: W,
    tenant: TenantId,
    out: Out,
    worksheet: Annotated[str, argument("[ID]", "The worksheet. Without it, the form is blank.")] = "",
) -> Result:
    """Write a worksheet as an XLSX form that can be filled in without Inforce."""
    with open_tenant(workspace, tenant, out) as handle:
        reviewed = review(handle, worksheet) if worksheet else None
        with recorded_by(lambda: record_export(handle, worksheets=[reviewed.worksheet.id]) if reviewed else None):
            worksheet_file.export_worksheet(reviewed, out, tenant=handle.id)
    written = reviewed.worksheet.id if reviewed else None
    return Result({"path": str(out), "id": written}, lambda: output.say(f"Wrote {written or 'a blank form'} to {out}."))
