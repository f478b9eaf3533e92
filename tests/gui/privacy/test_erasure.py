import shutil

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QLineEdit
from shiboken6 import isValid

from cli.main import main
from gui.memory.detail import Detail
from models.operations.erasure.cases import list_cases
from models.operations.erasure.erasure import erase
from models.operations.findings.boundaries import audit_memory
from models.operations.policies.register import apply_change
from models.operations.privacy import holds, restrictions
from models.operations.privacy.data_flow import list_places
from models.operations.privacy.retention import set_rule
from models.operations.worksheets import worksheets
from models.rules.erasure.plan import Target
from models.rules.policies.changes.documents import NewDocument, add_document
from models.store.file import sqlite
from tests.erasure_data import OTHERS_WORDS, SUBJECT, WORDS, write_memory
from tests.gui.worksheets.test_editing import open_draft


@pytest.fixture
def privacy(app, built_example, tmp_path):
    path = shutil.copy(built_example, tmp_path / "example.inforce")
    assert main(["import", "memory", str(path), str(write_memory(tmp_path / "m.jsonl")), "--source", "support"]) == 0
    app.open(path)
    app.workspace_view.switch_tenant("m-0001")
    app.go("Privacy")
    return app


def tab(app):
    return app.page.tabs.currentWidget()


def preview_subject(app):
    app.tab("Erasure")
    app.press("Erase…")
    app.fill(subject=SUBJECT)
    app.press("Preview")


def follow_up(app, step):
    app.choose("Follow up", step)
    app.settle()


def test_a_document_that_cannot_be_searched_can_be_read_before_deciding(privacy, tmp_path):
    app, tenant = privacy, privacy.workspace_view.session.workspace.tenant("m-0001")
    apply_change(tenant, add_document(NewDocument("DOC-1", "scan.png", b"\x89PNG\0")))
    erase(tenant, Target(subject=SUBJECT), "Request 17")
    app.tab("Erasure")
    app.workspace_view.session.changed.emit()
    app.settle()
    app.press("Decide…")
    assert not app.dialog.copier.isEnabled()
    app.dialog.items.table.select(("document", "DOC-1"))
    app.files.append(tmp_path / "scan.png")
    app.press("Save a copy to read…")
    assert (tmp_path / "scan.png").read_bytes() == b"\x89PNG\0"
    app.press("Close")


def test_a_preview_under_the_persons_hold_counts_every_item_and_asks_nobody_to_erase(privacy):
    app = privacy
    app.tab("Holds")
    app.press("Place a hold…")
    app.fill(subject=SUBJECT, basis="Claim 12/26", review_on="2040-01-01")
    app.press("Place the hold")
    preview_subject(app)
    assert "To decide after the hold: 1." in app.text() and "owners must erase" not in app.text()
    assert app.dialog.confirm.text() == "Record the blocked erasure"
    app.press("Cancel")


def test_a_subject_is_reported_erased_and_certified(privacy, tmp_path):
    app = privacy
    app.tab("Holds")
    app.press("Place a hold…")
    app.fill(kind="records")
    app.fill(records="r1", basis="<b>Claim</b> 12/26", review_on="2020-01-01")
    app.shot("hold-form")
    app.press("Place the hold")
    assert app.cells(tab(app).table)[0][0] == "Review overdue"
    assert app.cells(tab(app).table)[0][2] == "1 record: r1"
    app.shot("holds")
    app.tab("Erasure")
    app.press("Subject report…")
    app.fill(subject=SUBJECT)
    app.press("Search")
    app.shot("others")
    app.files.append(tmp_path / "report.xlsx")
    app.press("Export…")
    assert "Items quoted: 3. Only counted: 1." in app.text()
    app.press("Close")
    app.workspace_view.go("Memory", "search", WORDS)
    app.go("Privacy")
    earlier = list(app.workspace_view.pages.values())
    preview_subject(app)
    assert "<b>Claim</b>" in app.text() and "support (agent store" in app.text()
    assert not app.dialog.confirm.isEnabled()
    app.fill(reason="Request 2026-114", sure=True)
    app.shot("preview")
    app.qtbot.keyClick(app.dialog.fields["reason"], Qt.Key.Key_Return)
    app.settle()
    assert not list_cases(app.workspace_view.tenant)
    app.press("Erase for good")
    assert not any(map(isValid, earlier))
    shown = [each.text() for kind in (QLabel, QLineEdit) for each in app.window.findChildren(kind)]
    assert SUBJECT not in str(shown) and WORDS not in str(shown)
    assert "Copies outstanding" in app.text()
    app.shot("case")
    app.press("Export a signed certificate…")
    app.press("Create my signature…")
    app.fill(passphrase="a long passphrase", again="a long passphrase")
    app.files += [tmp_path / "key.p12", tmp_path / "certificate.pdf"]
    app.press("Choose where to keep it…")
    app.press("Export as signed PDF…")
    app.go("Privacy")
    assert "REPORT-" in app.text()
    app.press("Decide…")
    assert [each.id for each in app.dialog.items.table.rows] == [
        "both"
    ] and OTHERS_WORDS in app.dialog.items.text.value()
    app.shot("decide")
    app.press("Erase…")
    app.fill(reason="It quotes her", sure=True)
    app.press("Erase for good")
    follow_up(app, "Ask the owner to erase it…")
    app.shot("notice")
    app.press("Record")
    follow_up(app, "Record that it is lawfully retained…")
    app.fill(basis="Tax law")
    app.press("Record")
    assert "Lawfully retained: Tax law" in app.text()
    for _ in app.find("Follow up"):
        follow_up(app, "Record the owner's confirmation…")
        app.fill(confirmed_by="Platform team")
        app.press("Record")
    assert "Data retained" in app.text()
    app.tab("Holds")
    app.press("Release…")
    app.fill(reason="Settled")
    app.press("Release")
    app.press("Finish the erasure…")
    app.fill(sure=True)
    app.press("Erase for good")
    assert "Closed" in app.text()
    app.drop(tmp_path / "certificate.pdf")
    assert app.dialog.verification.ok and app.dialog.verification.evidence.kind == "erasure"
    app.shot("verified")


def test_a_blank_is_refused_and_a_tenant_needs_its_id_typed(privacy):
    app = privacy
    app.tab("Erasure")
    app.press("Erase…")
    app.press("Preview")
    assert "is empty" in app.text()
    app.fill(kind="tenant")
    app.press("Preview")
    app.fill(reason="Contract ended", sure="m-000")
    assert not app.dialog.confirm.isEnabled()
    app.fill(sure="m-0001")
    app.press("Erase for good")
    assert "The whole company" in app.text()
    path = app.workspace_view.session.workspace.path
    app.workspace_view.switch_tenant("m-0002")
    app.choose("File", "Close workspace")
    app.open(path)
    app.type(app.workspace_view.bar.tenant, "m-0001 (retired)")
    app.go("Privacy")
    app.tab("Erasure")
    assert "The whole company" in app.text() and app.find("Export a signed certificate…")[0].isEnabled()


def test_unsaved_edits_are_saved_first_and_then_scrubbed(privacy):
    app = privacy
    draft = open_draft(app).draft
    name = draft.id
    app.go("Privacy")
    preview_subject(app)
    app.fill(reason="R-1", sure=True)
    draft.edit({"title": f"Just typed about {SUBJECT}"})
    assert draft.unsaved
    app.press("Erase for good")
    assert worksheets.review(app.workspace_view.tenant, name).worksheet.sheet.title == "Just typed about [erased]"


def test_the_overview_counts_privacy_duties_and_a_record_is_confirmed(privacy):
    app, tenant = privacy, privacy.workspace_view.tenant

    def counts():
        app.go("Overview")
        titles = "open_boundaries", "due", "overdue", "unfinished"
        return [app.page.counts[each] for each in titles]

    findings = len(audit_memory(tenant).findings.shown())
    assert counts() == [findings, 0, 0, 0]
    holds.place_hold(tenant, basis="Claim", review_on="2020-01-01", subject=SUBJECT)
    set_rule(tenant, days=2000, namespace="run")
    app.workspace_view.go("Memory", "search", OTHERS_WORDS)
    app.settle()
    app.pick(app.page.table, "o1")
    app.page.findChild(Detail).tabs.setCurrentIndex(3)
    app.settle()
    assert "Authority" in app.text()
    app.shot("record")
    app.press("Confirm…")
    app.fill(reason="He said so")
    app.press("Confirm")
    assert not app.find("Confirm…")
    assert counts() == [findings - 1, 1, 1, 0]
    app.shot("overview-privacy")
    app.press("Show the holds")
    assert f"Subject {SUBJECT}" in app.cells(tab(app).table)[0]
    app.shot("holds-subject")
    app.choose("Workspace", "Rebuild the search index")
    assert "History is unchanged" in app.text()


def test_an_unfinished_erasure_is_finished_later(privacy, monkeypatch):
    app = privacy
    with monkeypatch.context() as blocked:
        blocked.setattr(sqlite, "purge", lambda *_: False)
        preview_subject(app)
        app.fill(reason="R-1", sure=True)
        app.press("Erase for good")
        assert "Unfinished" in app.text() and not app.find("Export a signed certificate…")[0].isEnabled()
        app.shot("unfinished")
    app.press("Finish now")
    assert "Unfinished" not in app.text()


def test_restrictions_holds_and_a_sweep(privacy):
    app = privacy
    app.tab("Holds")
    for opener, verb, count in (("Restrict use…", "Restrict", 3), ("Lift a restriction…", "Lift", 0)):
        app.press(opener)
        app.fill(subject=SUBJECT, reason="Disputed")
        app.press(verb)
        assert len(tab(app).restricted.rows) == count
    app.press("Place a hold…")
    app.fill(subject=SUBJECT, basis="Claim", review_on="2020-01-01")
    app.press("Place the hold")
    app.press("Renew…")
    app.fill(review_on="2090-01-01")
    app.press("Renew")
    assert app.cells(tab(app).table)[0][0] == "In force"
    app.press("Release…")
    app.fill(reason="Settled")
    app.press("Release")
    app.tab("Retention")
    app.press("Add a rule…")
    app.fill(namespace="run", days="0")
    app.press("Save")
    assert "at least 1" in app.text()
    app.fill(days="2000")
    app.press("Save")
    assert "r1" in [each.id for each in tab(app).due.rows]
    app.shot("retention")
    app.press("Preview the sweep…")
    app.fill(sure=True)
    app.press("Erase for good")
    assert "Retention sweep" in app.text()


def test_a_mistyped_hold_is_pointed_out_and_the_selected_record_is_released_from_restriction(privacy):
    app = privacy
    app.tab("Holds")
    app.press("Place a hold…")
    app.fill(subject="user-4171", basis="Claim", review_on="2090-01-01")
    app.press("Place the hold")
    assert f"Did you mean {SUBJECT}" in app.text()
    app.dialog.done(0)
    restrictions.restrict(app.workspace_view.tenant, "Disputed", subject=SUBJECT)
    app.workspace_view.session.changed.emit()
    app.settle()
    app.pick(tab(app).restricted, "r1")
    app.press("Lift a restriction…")
    app.fill(reason="Settled")
    app.press("Lift")
    assert [each.record for each in tab(app).restricted.rows] == ["", "c1"]


def test_a_request_is_entered_carried_out_and_answered(privacy, tmp_path):
    app = privacy
    app.tab("Requests")
    app.press("Enter a request…")
    app.fill(subject=SUBJECT, also="crm-17", asked="restriction", received="2020-01-31")
    app.shot("request-form")
    app.press("Save")
    assert app.cells(tab(app).table)[0][:2] == ["Overdue", "29 Feb 2020"]
    app.press("Extend…")
    app.fill(reason="Many stores", told_on="2020-02-10")
    app.press("Record")
    app.press("Carry out…")
    app.fill(reason="Art. 18")
    app.press("Restrict")
    app.press("Record the answer…")
    app.press("Record")
    assert app.cells(tab(app).table)[0][:2] == ["Fulfilled", "30 Apr 2020"]
    app.shot("requests")
    app.go("Memory")
    app.files.append(tmp_path / "memory.csv")
    app.page.table.save()
    app.settle()
    written = (tmp_path / "memory.csv").read_text(encoding="utf-8")
    assert OTHERS_WORDS in written and WORDS not in written
    assert [each.contents for each in list_places(app.workspace_view.tenant) if each.id.startswith("EXPORT")] == [None]
