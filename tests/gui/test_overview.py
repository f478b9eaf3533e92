import json

from assets import asset_path
from gui.widgets.basics import ToneIcon
from models.operations import overview


def tones(app):
    return [each.tone for each in app.page.findChildren(ToneIcon) if each.isVisible()]


def test_the_worst_comes_first_and_zero_is_not_shown(example):
    order = ["bad", "warning", "info", "neutral"]
    assert tones(example) == sorted(tones(example), key=order.index)
    assert "6 memory records repeat a rule that no longer applies." in example.text()
    assert "erasure" not in example.text()


def test_a_store_too_large_to_compare_at_once_is_said_to_be_untested(example, monkeypatch):
    assert "only when you check memory" not in example.text()
    monkeypatch.setattr(overview, "MOST_COMPARED", 3)
    example.page.session.erased.emit()
    example.go("Overview")
    assert "records is compared with the policies only when you check memory." in example.text()


def test_what_was_not_tested_is_neither_a_pass_nor_a_failure(empty, tmp_path):
    app = empty
    app.press("Check an agent's memory")
    app.fill(tenant="Example Ltd")
    app.press("Add company")
    app.go("Overview")
    assert tones(app) == ["neutral"] * 3 and "Nothing that was tested" not in app.text()
    app.drop(asset_path("example", "travel-policy-v1.docx"))
    app.press("Import")
    event = {"decision_id": "d1", "timestamp": "2026-03-01T10:00:00Z", "path": "pay/flagged", "result": True}
    (log := tmp_path / "opa.jsonl").write_text(json.dumps(event | {"labels": {"id": "a"}, "input": {"amount": 1}}))
    app.drop(log)
    app.press("Import")
    app.press("Close")
    app.go("Overview")
    assert "1 decision could not be tested." in app.text() and not {"good", "bad"} & set(tones(app))
    app.press("Say what they mean")
    assert "flagged" in app.text()
