"""What a change or a version affected, as a table for Excel."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from pathlib import Path

from exports.files import recorded_by
from exports.sheets.spreadsheet import Table, write_table
from models.operations.privacy.data_flow import record_export
from models.rules.common.language import tr
from models.rules.impact.affected import KIND_LABELS, Affected
from models.workspace.workspace import Workspace


def export_affected(workspace: Workspace, path: Path, affected: Iterable[Affected]) -> None:
    """Writes XLSX or CSV, by the file's name, and records the copy so that an erasure can list it."""
    rows, zone = list(affected), workspace.zone
    headings = (
        tr("Date"),
        tr("Company"),
        tr("Policy"),
        tr("Kind"),
        tr("Id"),
        tr("About", "what it concerns"),
        tr("Consequence"),
    )
    cells = [
        (
            each.time.astimezone(zone) if each.time else "",
            each.tenant,
            each.policy,
            KIND_LABELS[each.kind],
            each.id,
            each.about,
            each.consequence,
        )
        for each in rows
    ]
    with recorded_by(lambda: _record(workspace, rows)):
        write_table(path, Table(tr("Affected"), headings, cells))


def _record(workspace: Workspace, rows: Sequence[Affected]) -> None:
    held: dict[str, dict[str, list[Affected]]] = defaultdict(lambda: defaultdict(list))
    for each in rows:
        if each.id and each.kind != "pack":
            held[each.tenant][each.kind].append(each)
    for tenant, kinds in held.items():
        record_export(
            workspace.tenant(tenant),
            records=[each.number for each in kinds["record"]],
            decisions=[each.number for each in kinds["decision"]],
            worksheets=[each.id for each in kinds["worksheet"]],
        )
