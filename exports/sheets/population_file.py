"""An audit's population as a table, from which the draw can be repeated in another tool."""

from collections.abc import Sequence
from pathlib import Path

from exports.files import recorded_by, write_whole
from exports.sheets.spreadsheet import Table, write_table
from models.operations.privacy.data_flow import record_export
from models.rules.audits.population import Member, rank_of
from models.rules.audits.work import RESULTS, Audit
from models.rules.common.errors import BadInput
from models.rules.common.language import tr
from models.workspace.workspace import Tenant


def population_table(audit: Audit, members: Sequence[Member]) -> Table:
    places = {number: place for place, number in enumerate(audit.sample, 1)}
    seed = audit.draws[-1].seed if audit.draws else ""
    rows: list[Sequence[str | int]] = [
        (
            each.number,
            each.key,
            each.time,
            each.seal.hex(),
            rank_of(seed, each.key) if seed and each.id is not None else "",
            places.get(each.number, ""),
            RESULTS.get(audit.result_of(each.number), ""),
        )
        for each in members
    ]
    return Table(
        tr("Population"),
        (
            tr("Number", "of an item"),
            tr("Key"),
            tr("Time"),
            tr("Seal"),
            tr("Rank"),
            tr("Place in sample"),
            tr("Mark", "of an item"),
        ),
        rows,
    )


def write_population(tenant: Tenant, path: Path, audit: Audit, members: Sequence[Member]) -> None:
    """A text file has only the keys, one to a line and exactly as they are ranked."""
    if path.suffix.lower() not in (".txt", ".csv", ".xlsx"):
        raise BadInput(
            tr("Cannot tell the format from the name {name}. End it with .xlsx, .csv or .txt.", name=path.name), "out"
        )
    if path.suffix.lower() == ".txt" and any("\n" in each.key for each in members):
        raise BadInput(
            tr("Some ids hold a line break, so they cannot stand one to a line. Write an .xlsx file."), "out"
        )
    numbers = [each.number for each in members]
    of_records = audit.frozen.kind == "records"
    with recorded_by(lambda: record_export(tenant, records=numbers * of_records, decisions=numbers * (not of_records))):
        if path.suffix.lower() == ".txt":
            write_whole(path, "".join(f"{each.key}\n" for each in members).encode())
        else:
            write_table(path, population_table(audit, members))
