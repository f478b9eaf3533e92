from PySide6.QtWidgets import QWidget

from gui.decisions.page import DecisionsPage
from gui.policies.conditions.condition import ConditionEditor
from models.operations.decisions import gate
from models.operations.policies.register import read_register
from tests import paths

OPA = paths.DATA / "opa" / "console.log"


def test_the_example_shows_the_old_rule_its_stale_summary_and_the_held_request(example):
    example.workspace_view.go("Decisions", "view", "findings")
    example.settle()
    example.type(example.page.view, "Wrong version")
    assert [each.id for each in example.page.table.rows] == ["pay-2026-1014"]
    assert example.cells(example.page.table)[0][1:3] == ["payment.release", "PAY-001@2"]
    assert "It used PAY-001@1, superseded by PAY-001@2" in example.text()
    assert "It cited summary-october (stale)" in example.text()
    example.type(example.page.view, "Every")
    example.shot("decisions")
    example.tab("Provenance")
    titles = {node.title for node in example.page.detail.graph.graph.nodes.values()}
    assert {"pay-2026-1014", "summary-october", "PAY-001@1"} <= titles
    example.shot("decision-graph")
    example.tab("Approvals")
    assert "It cites summary-october, which was stale." in example.text()
    example.shot("queue")
    example.press("Approve…")
    example.fill(reason="A second reviewer confirmed it.")
    example.press("Approve")
    assert example.cells(example.page.queue.table)[0][0] == "Approved"


def test_the_list_does_not_say_that_there_are_none_before_the_audit_has_answered(example, monkeypatch):
    monkeypatch.setattr(DecisionsPage, "refresh", lambda _: None)
    example.go("Decisions")
    example.type(example.page.view, "Wrong version")
    assert (example.page.table.rows, example.page.table._empty) == ([], "Loading…")


def test_a_check_is_run_from_a_form_and_its_requester_cannot_approve_it(example):
    example.go("Decisions")
    example.press("Run a check…")
    example.fill(resource="ledger", action="payment.release")
    example.fill(**{"input.amount": "10.000", "input.reviewers": "Clerk; clerk"})
    example.press("Run check")
    assert "without thousands marks" in example.text()
    example.fill(**{"input.amount": "10000"})
    example.press("Run check")
    assert example.dialog.outcome.text == "Require approval"
    example.shot("check")
    example.fill(**{"input.reviewers": "Clerk; Treasurer"})
    assert example.dialog.outcome.text == ""
    example.press("Run check")
    assert example.dialog.outcome.text == "Allow"
    example.press("Close")
    example.tab("Approvals")
    example.pick(example.page.queue.table, "Policy owner")
    assert "another person must approve or deny it" in example.text()


def test_tab_reaches_the_inputs_that_appear_and_a_comma_is_pointed_out(example):
    example.go("Decisions")
    example.press("Run a check…")
    example.fill(resource="ledger", action="payment.release")
    form = example.dialog
    form.fields["action"].setFocus()
    form.focusNextChild()
    assert form.focusWidget() is form.input.fields["amount"]
    example.fill(**{"input.reviewers": "Clerk, Treasurer"})
    assert "A comma does not separate" in example.text()


def test_a_worksheet_binds_the_check_that_it_runs(example):
    example.choose("File", "New worksheet")
    example.fill(resource="ledger", action="payment.release")
    example.press("Run check…")
    example.fill(**{"input.amount": "2000000", "input.reviewers": "Clerk; Treasurer"})
    example.press("Run check")
    example.saved()
    assert example.editor.cards["execution"].chip.text == "Answered"
    assert (
        gate.decision_status(example.workspace_view.tenant, example.editor.draft.sheet.decision).decision.outcome
        == "block"
    )
    assert "amount is more than 1\u00a0000\u00a0000" in example.text()
    example.fill(action="refund.issue")
    assert "which is not this question" in example.text()


def test_rules_are_built_without_cel_tried_and_guarded_by_examples(example):
    example.go("Policies")
    example.pick(example.page.table, "PAY-001@2")
    example.press("New version…")
    example.fill(effective_from="2027-01-01")
    example.press("Rules…")
    rules = example.dialog
    example.press("Add a rule")
    added = rules.rules.items[-1]
    example.type(added.outcome, "Block")
    (clause,) = added.when.rows
    example.type(clause.comparison, "is at least")
    example.type(clause.value, "1")
    assert added.when.sentence.text() == "If amount is at least 1."
    example.shot("rules")
    example.press("Try on recorded decisions…")
    assert {cells[3] for cells in example.cells(example.dialog.table)} == {"Block"}
    example.shot("simulation")
    example.press("Close")
    example.tab("3")
    example.press("Add an example")
    tried = rules.examples.items[-1]
    example.fill(tried, **{"input.amount": "5", "input.reviewers": "Clerk; Treasurer"})
    assert tried.result.text == "Fails: the rules give “Block”"
    example.shot("examples")
    example.press("Use these rules")
    example.press("Save policy")
    version = read_register(example.workspace_view.tenant).find("PAY-001@5")
    assert [rule.when for rule in version.rules] == ["size(reviewers) >= 2", "amount > 1000000", "amount >= 1"]
    example.press("Record approval…")
    example.fill(approved_by="Risk committee", approved_at="2026-10-20")
    example.press("Record approval")
    assert "expects allow, but gets block" in example.text()


def test_cel_that_does_not_compile_says_where(example):
    example.go("Policies")
    example.pick(example.page.table, "PAY-001@2")
    example.choose("More", "New exception…", example.page.detail)
    example.press("Only if…")
    editor = example.dialog.findChild(ConditionEditor)
    example.press("Write it as CEL")
    example.type(editor.cel, "amount < 5 && amuont > 1")
    example.press("Use this condition")
    assert "column 15: “amuont” is not a declared input" in example.text()
    example.type(editor.cel, "amount < 500")
    example.press("Use this condition")
    assert "Only if amount is less than 500." in example.text()


def test_an_opa_log_is_mapped_and_its_revisions_linked(example):
    example.go("Decisions")
    example.drop(OPA)
    example.fill(**{"path.action": "input.action", "path.decided_at": "input.requested_at"})
    assert "payment.release" in example.text()
    example.shot("decision-import")
    example.press("Import")
    assert example.dialog.report.stored == 7
    example.press("Close")
    example.tab("Bundle revisions")
    example.pick(example.page.revisions.table, "PAY-001-v1")
    example.press("Map to versions…")
    example.fill(versions=["PAY-001@1"])
    example.press("Save")
    assert read_register(example.workspace_view.tenant).revisions == {"PAY-001-v1": ("PAY-001@1",)}
    example.drop(OPA)
    assert example.dialog.findChild(QWidget, "path.action").value() == "input.action"


def test_impact_lists_what_relied_on_a_version_and_leads_there(example):
    example.go("Policies")
    example.pick(example.page.table, "PAY-001@1")
    example.press("Impact…")
    assert {cells[0] for cells in example.cells(example.dialog.table)} == {"Memory record", "Decision", "Worksheet"}
    example.shot("impact")
    example.pick(example.dialog.table, "summary-october")
    example.press("Show it")
    assert example.page.table.current.id == "summary-october"
    assert "pay-2026-1014" in {node.title for node in example.page.detail.graph.graph.nodes.values()}


def test_a_stated_version_is_tested_and_said_to_be_stated(example):
    example.go("Decisions")
    example.tab("By action")
    assert "The version used was not tested for 1 decision." in example.text()
    example.press("What the agent was given…")
    example.press("State a version…")
    example.dialog.fields["ref"].set_value("PAY-001@1")
    example.fill(reason="The deployment notes", **{"from": "2026-10-01"})
    example.press("Save")
    example.shot("instructions")
    example.press("Close")
    assert "PAY-001@1 (stated)" in {cells[4] for cells in example.cells(example.page.actions_tab.table)}
    example.shot("actions")


def test_a_preview_lists_the_decisions_in_the_period_that_moves_and_exports_them(example, tmp_path):
    example.go("Policies")
    example.pick(example.page.table, "PAY-001@2")
    example.choose("More", "Correct…", example.page.detail)
    approval = {"approved": True, "approved_by": "Risk committee", "approved_at": "2026-10-22"}
    example.fill(effective_from="2026-10-15", change_reason="It started later.", **approval)
    example.press("Save correction")
    assert "Decisions in the period that moves" in example.text()
    example.shot("moved")
    example.files.append(tmp_path / "affected.csv")
    example.press("Export…")
    assert "pay-2026-1014" in (tmp_path / "affected.csv").read_text("utf-8-sig")
