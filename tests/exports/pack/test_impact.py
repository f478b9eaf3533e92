import json
from dataclasses import replace
from datetime import timedelta

import pytest

from exports.example.workspace import TENANT, WRONGLY_RELEASED
from exports.pack.export import export_pack
from exports.pack.kinds.registry import reperformed, workspace_problems
from models.operations.impact.affected import affected_by
from models.operations.worksheets.worksheets import review, save_draft, start_worksheet
from models.rules.common.errors import BadInput
from models.rules.evidence.evidence import MOST_DECISIONS, Evidence
from tests.builders import NOW
from tests.exports.pack.samples import (
    PAYMENT,
    attachments,
    enter_policy,
    everything_in,
    example,
    exported,
    page_texts,
    remember,
    signer,
)
from tests.exports.pack.workbook import sheets
from tests.models.operations.evidence.test_disclosure import decision, load_decisions


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    with example(tmp_path_factory.mktemp("impact")) as workspace:
        tenant, other = workspace.tenant(TENANT), workspace.tenant("m-0002")
        enter_policy(other, "RIVAL@1", text="Rival wording")
        remember(other, {"id": "rival-note", "text": "Theirs", "cites": ("PAY-001@1",)})
        yield tenant, affected_by(tenant, "PAY-001@1").impact, exported(tenant, kind="impact", ids=["pay-001@1"])


def changed(pdf, change):
    data = json.loads(attachments(pdf)["evidence.json"])
    change(data["impact"], data)
    return Evidence.model_validate_json(json.dumps(data))


def test_it_lists_all_that_relied_on_a_version_and_nothing_of_another_tenant(made):
    _, impact, pdf = made
    cover, book = page_texts(pdf)[0], sheets(pdf)
    assert "What relied on PAY-001@1?" in cover and ": superseded." in cover
    assert f"Decision {WRONGLY_RELEASED} has 3 findings" in cover
    assert {row[0] for row in book["Records"][1:]} == {each.id for each in impact.records} != set()
    assert {row[0] for row in book["Decisions"][1:]} == {each.id for each in impact.decisions}
    assert [row[0] for row in book["Packs"][1:]] == impact.packs != []
    everything = everything_in(pdf)
    assert "rival" not in everything.lower() and "m-0002" not in everything
    assert not any(each.text in everything for each in impact.records)


@pytest.mark.parametrize(
    "lie",
    [
        lambda impact, _: impact["records"]["stale"].pop(),
        lambda impact, _: impact.update(records={"current": impact["records"]["stale"]}),
        lambda impact, _: impact.update(standing="current"),
        lambda impact, _: impact.update(name="PAY-001@2"),
        lambda impact, _: impact["decisions"].pop(),
        lambda impact, _: impact.update(rows=[10**6]),
        lambda _, data: data.update(kind="erasure"),
    ],
)
def test_what_does_not_follow_from_the_rows_is_found_without_the_workspace(made, lie):
    assert reperformed(changed(made[2], lie))[0]


def test_what_was_left_out_with_its_rows_is_found_against_the_workspace(made):
    def hide(impact, data):
        impact.update(
            decisions=[], packs=[], rows=[n for n in impact["rows"] if data["rows"][n]["table"] != "decision"]
        )

    evidence = changed(made[2], hide)
    assert reperformed(evidence)[0] == []
    assert "decisions, packs" in workspace_problems(made[0].workspace, evidence)[0]


def test_a_draft_is_listed_and_changing_it_later_leaves_the_pack_true(tenant):
    worksheet = start_worksheet(tenant, replace(PAYMENT, action="other"))
    base = review(tenant, worksheet).worksheet.sheet
    relying = replace(base, title="Unsaved", policies=("EX-0@1",), proposed=False)
    enter_policy(tenant, "EX-0@1", action="nothing")
    save_draft(tenant, worksheet, base, relying)
    pdf = exported(tenant, kind="impact", ids=["EX-0@1"])
    assert sheets(pdf)["Worksheets"][1:] == [[worksheet, "Unsaved", "Draft, not yet in the ledger"]]
    save_draft(tenant, worksheet, relying, base)
    assert workspace_problems(tenant.workspace, changed(pdf, lambda *_: None)) == []


def test_a_finding_on_an_early_decision_is_on_the_cover_and_in_the_workbook(tenant, monkeypatch):
    monkeypatch.setitem(MOST_DECISIONS, 2, 3)
    enter_policy(tenant, "FEE@1", action="payment.fee")
    fee = {"action": "payment.fee", "policies": ("FEE@1",)}
    load_decisions(
        tenant.workspace,
        decision("too-early", decided_at=NOW.replace(year=2020), **fee),
        *(decision(f"d{n}", decided_at=NOW + timedelta(hours=n), **fee) for n in range(8)),
    )
    pdf = exported(tenant, kind="impact", ids=["FEE@1"])
    assert "Decision too-early has 2 findings" in page_texts(pdf)[0]
    assert "6 more decisions were tested, but are listed without a proof" in page_texts(pdf)[0]
    assert len(sheets(pdf)["Decisions"]) == 1 + 9
    hidden = changed(pdf, lambda impact, _: impact["earlier_decisions"][-1].update(findings=["conflict"]))
    assert "earlier decisions" in workspace_problems(tenant.workspace, hidden)[0]


def test_an_exception_has_an_impact_too(tenant):
    assert "Exception to PAY-001@1" in " ".join(page_texts(exported(tenant, kind="impact", ids=["EX-7"])))


@pytest.mark.parametrize(("ids", "cause"), [(["NONE@1"], "not in the register"), ([], "exactly one")])
def test_it_needs_one_known_version(tenant, tmp_path, ids, cause):
    with pytest.raises(BadInput, match=cause):
        export_pack(tenant, tmp_path / "pack.pdf", signer(), kind="impact", ids=ids)
