"""Writes the list for engineers, as a spreadsheet in which owners can answer, or as JSON Lines for a script."""

import json
from collections.abc import Callable, Sequence
from datetime import date
from pathlib import Path
from typing import Any

from exports.files import recorded_by, write_whole
from exports.sheets.spreadsheet import HEADER, MAX_ROWS, TEXT, Book, Table, csv_bytes
from models.operations.findings.fix_list import Fix
from models.operations.privacy.data_flow import record_export
from models.operations.privacy.restrictions import restricted_for
from models.rules.common.errors import BadInput
from models.rules.common.language import tr
from models.rules.findings.answers import FIELDS, RowKey, answered, home_of
from models.rules.findings.kinds import DECISIONS, KINDS, SEVERITIES, severity_label, state_label
from models.rules.memory.standing import standing_label
from models.workspace.workspace import Tenant

_Withhold = Callable[[str], str]
_TO_ANSWER = {"bg_color": "#FFF6D6"}
_WIDTHS = (16, 26, 13, 13, 40, 30, 13, 48, 40, 40, 16, 24, 15, 18, 12, 11, 40, 12)


def require_format(out: Path) -> None:
    if out.suffix.lower() not in (".xlsx", ".csv", ".jsonl"):
        words = tr("Cannot tell the format from the name {name}. End it with .xlsx, .csv or .jsonl.", name=out.name)
        raise BadInput(words, "out")


def write_fix_list(tenant: Tenant, fixes: Sequence[Fix], out: Path) -> None:
    """The file holds records' text, so it is put on the data-flow map."""
    require_format(out)
    tenant.workspace.require_other_file(out)
    withhold, home = restricted_for(tenant).withhold, home_of(tenant.workspace.id, tenant.id)
    if out.suffix.lower() == ".jsonl":
        data = "".join(json.dumps(_line(each, withhold)) + "\n" for each in fixes).encode()
    else:
        table = Table(tr("Records to retire"), _headings(), [_cells(each, home, withhold) for each in fixes])
        data = csv_bytes(table) if out.suffix.lower() == ".csv" else _workbook(table)
    with recorded_by(lambda: _record(tenant, fixes)):
        write_whole(out, data)


def _record(tenant: Tenant, fixes: Sequence[Fix]) -> None:
    if fixes:
        decisions = {each.finding.number for each in fixes if each.finding and each.finding.area == DECISIONS}
        record_export(tenant, records={each.record for each in fixes if each.record}, decisions=decisions)


def _headings() -> list[str]:
    """The first eight keep their places, since scripts read them."""
    return [
        *(tr("Store", "of an agent"), tr("Id"), tr("Namespace"), tr("Standing"), tr("Why"), tr("What to do")),
        *(tr("Subject"), tr("Text"), tr("Wrong sentence"), tr("In force now"), tr("Clause"), tr("Derived from it")),
        *(tr("State"), tr("Owner"), tr("Due", "date"), tr("Severity"), tr("Response"), tr("Key (do not change)")),
    ]


def _answers(fix: Fix, withhold: _Withhold) -> dict[str, str]:
    if fix.finding is None:
        return dict.fromkeys(FIELDS, "")
    return answered(fix.finding) | {"response": withhold(fix.finding.response)}


def _cells(fix: Fix, home: str, withhold: _Withhold) -> list[str | date]:
    finding, correction, derived = fix.finding, fix.correction, "\n".join(fix.derived)
    if (more := fix.derived_count - len(fix.derived)) > 0:
        derived = tr("{names} and {count} more", names=derived, count=more)
    what = KINDS[finding.finding].label() if finding else standing_label(fix.standing)
    clause = tr("{clause} (suggested)", clause=correction.clause) if correction.is_suggested else correction.clause
    cells: list[str | date] = [fix.source, fix.id, fix.namespace, what, withhold(fix.why), fix.advice, fix.subject]
    cells += [fix.text, correction.sentence, correction.now, clause, derived]
    if finding is None:
        return cells + [""] * (len(FIELDS) + 1)
    said = _answers(fix, withhold)
    cells += [state_label(finding.state), finding.owner, finding.due or "", severity_label(finding.severity)]
    return [*cells, said["response"], RowKey.of(home, finding, said).text]


def _workbook(table: Table) -> bytes:
    book = Book()
    sheet, first = book.add_table(table), len(table.headings) - len(FIELDS) - 1
    for column, width in enumerate(_WIDTHS):
        # Not the text format, in which a typed date would stay text.
        style = {**TEXT, "num_format": "yyyy-mm-dd"} if column == first + FIELDS.index("due") else TEXT
        sheet.set_column(column, column, width, book.format(style))
    for column in range(first, first + len(FIELDS)):
        book.write(sheet, 0, column, table.headings[column], {**HEADER, **_TO_ANSWER})
    offered = {
        "state": [state_label(each) for each in ("open", "fixed", "accepted")],
        "severity": list(map(severity_label, SEVERITIES)),
    }
    for name, words in offered.items():
        column, last = first + FIELDS.index(name), min(max(1, len(table.rows)), MAX_ROWS - 1)
        sheet.data_validation(1, column, last, column, {"validate": "list", "source": words, "error_type": "warning"})
    sheet.freeze_panes(1, 2)
    steps = (
        tr("Correct or delete each record in its own store. Inforce never writes there."),
        tr("Answer in the columns with yellow headings. To accept a finding, give the reason as the response."),
        tr("You may sort the rows, and leave out those of other owners. Keep the last column as it is."),
        tr("Send the file back. A finding closes once a later export of the store shows that it is gone."),
    )
    guide = book.add_table(Table(tr("How to answer"), [tr("How to answer")], [[each] for each in steps]))
    guide.set_column(0, 0, 120)
    return book.finish()


def _line(fix: Fix, withhold: _Withhold) -> dict[str, Any]:
    finding, said = fix.finding, _answers(fix, withhold)
    return {
        "finding": finding.finding if finding else None,
        "area": finding.area if finding else None,
        "store": fix.source,
        "format": fix.format,
        "id": fix.id,
        "locator": fix.locator,
        "subject": fix.subject,
        "text": fix.text,
        "wrong_sentence": fix.correction.sentence,
        "now": fix.correction.now,
        "clause": fix.correction.clause,
        "clause_is_suggested": fix.correction.is_suggested,
        "derived": fix.derived,
        "derived_count": fix.derived_count,
        "why": withhold(fix.why),
        "recommendation": fix.advice,
        **said,
        "due": said["due"] or None,
    }
