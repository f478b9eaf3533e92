import json
import threading

from PySide6.QtWidgets import QGraphicsSimpleTextItem

from gui.importing import glance, wizard
from gui.widgets.progress import ProgressDialog
from models.workspace import indexing
from tests.gui.shell.test_workspace_view import import_records


def test_the_first_look_at_a_large_file_shows_its_fields_and_proposes_the_known_company(example, tmp_path, monkeypatch):
    monkeypatch.setattr(glance, "SAMPLE", 3)
    rows = [{"id": n, "text": "Likes tea", "user_id": f"u{n}", "metadata": {"firm": "m-0001"}} for n in range(9)]
    (tmp_path / "memory.json").write_text(json.dumps(rows))
    wizard.import_file(example.page, example.page.session, wizard.MEMORY, tmp_path / "memory.json")
    example.settle()
    assert example.dialog.paths["text"].placeholderText() == "text"
    example.press("Use metadata.firm")
    assert "m-0001 (3)" in example.text()


def test_work_without_a_total_shows_how_much_is_done(example):
    seen = threading.Event()

    def work(progress):
        progress("Reading the file", 45_000, 0)
        seen.wait(10)

    example.page.session.runner.with_progress(example.page, "Importing", work, lambda _: None)
    dialog = example.window.findChild(ProgressDialog)
    example.qtbot.waitUntil(lambda: "Reading the file… 45,000" in example.text(dialog) and dialog.isVisible())
    seen.set()
    example.settle()


def test_cancelling_after_the_records_are_stored_says_so(example, tmp_path, monkeypatch):
    def cancelled_while_indexing(store, present, progress):
        for stop in example.window.runner._stops.values():
            stop.set()
        progress("Indexing words", 0, 0)

    monkeypatch.setattr(indexing, "bring_up_to_date", cancelled_while_indexing)
    report = import_records(example, tmp_path, {"id": "a", "text": "x", "tenant": "m-0001"}).report
    assert report.stored == 1
    assert "too late to cancel" in example.text()


def test_the_graph_keeps_the_end_of_a_long_id(example, tmp_path):
    name = "a-company.a-person-with-a-long-id/note-17"
    import_records(example, tmp_path, {"id": name, "text": "Zebrafish", "tenant": "m-0001"})
    example.press("Close")
    example.page.search("Zebrafish")
    example.settle()
    texts = [each.text() for each in example.page.detail.graph.items() if isinstance(each, QGraphicsSimpleTextItem)]
    assert any("…" in text and text.endswith("note-17") for text in texts)
