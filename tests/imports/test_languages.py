"""What a reader hands on to be stored is the same in every language. Only what it says to people differs."""

import json
from datetime import UTC

import pytest
import xlsxwriter

from imports.decisions.reader import read_decisions
from imports.memory.reader import read_memory
from models.rules.common.import_report import Problem
from models.rules.common.language import ENGLISH, GERMAN, speaking
from models.rules.memory.importing.assumptions import assumption_in_words
from tests import paths

DATA = paths.DATA


def in_both(path, read=read_memory):
    """The items that English and German agree on, and the German file."""
    found = []
    for language in (ENGLISH, GERMAN):
        with speaking(language):
            file = read(path, zone=UTC)
            found.append([each.row if isinstance(each, Problem) else each for each in file.items])
    assert found[0] == found[1] != []
    return found[0], file


@pytest.mark.parametrize(
    "name",
    [
        "chroma/chroma.sqlite3",
        "mem0/history.db",
        "graphiti/graph.json",
        "langgraph/store.db",
        "letta/payments-m-0001.af",
    ],
)
def test_a_store_gives_the_same_records(name):
    in_both(DATA / name)


def test_assumptions_are_stored_in_english_and_shown_in_german(tmp_path):
    record = {"id": "a", "text": "t", "created_at": "1.2.26", "updated_at": 1790000000, "expires_at": "2027-01-01"}
    (path := tmp_path / "m.jsonl").write_text(json.dumps(record | {"revoked": True}), encoding="utf-8")
    (item,), file = in_both(path)
    assert list(map(assumption_in_words, item.assumptions)) == list(item.assumptions)
    with speaking(GERMAN):
        shown = " ".join(map(assumption_in_words, item.assumptions))
    assert all(each in shown for each in ("weggelassen", "Sekunden seit 1970", "ganzen Tages", "zu jeder Zeit"))
    assert file.warnings == ["Datensatz in Zeile 1: created_at war nicht lesbar und wurde weggelassen."]


def test_a_raw_record_keeps_unnamed_columns_and_error_cells_in_english(tmp_path):
    with xlsxwriter.Workbook(path := tmp_path / "m.xlsx") as book:
        sheet = book.add_worksheet()
        sheet.write_row(0, 0, ["id", "text", "", "created_at"])
        sheet.write_row(1, 0, ["a", "t", "x"])
        sheet.write_formula(1, 3, "=1/0", None, "#DIV/0!")
    (item,), _ = in_both(path)
    assert json.loads(item.raw)["column C"] == "x"
    assert "The cell shows the error #DIV/0!" in item.assumptions[0]


def test_lines_that_a_broken_console_log_lost_are_reported(tmp_path):
    event = json.dumps({"decision_id": "d", "timestamp": "2026-10-01T00:00:00Z", "path": "p", "result": True})
    (path := tmp_path / "console.log").write_text(
        f"{event}\n{event}\nplain text\n[ \n{event}, oops\n", encoding="utf-8"
    )
    items, _ = in_both(path, read_decisions)
    assert 5 in items
