import json
import threading

from gui.importing import glance, wizard
from gui.widgets.progress import ProgressDialog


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
