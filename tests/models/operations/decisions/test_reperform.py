import random
from dataclasses import replace

import pytest

from models.operations.decisions.gate import Request, decide, decision_status
from models.operations.decisions.importing import assign_decisions, import_decisions, quarantined_decisions
from models.operations.decisions.reperform import audit_decision, audit_decisions, revisions_seen, simulate_version
from models.operations.impact.affected import affected_by
from models.operations.ledger.history import list_ledger
from models.operations.policies.register import apply_change
from models.operations.policies.review import preview_change
from models.operations.worksheets.worksheets import start_worksheet
from models.rules.common.errors import BadInput
from models.rules.decisions.imported import DecisionFile, DecisionItem
from models.rules.decisions.reperform import TESTS, DecisionTester
from models.rules.memory.standing import Standings
from models.rules.policies.changes.entries import withdraw
from models.rules.policies.changes.settings import map_revision
from models.rules.policies.conditions.reasons import reason_in_words
from models.rules.worksheets.worksheet import Sheet
from models.store.tables import RECEIPTS
from models.workspace.view import canonical_json
from tests.builders import (
    DRAFT,
    OTHER,
    PAYMENT,
    exception,
    item,
    load_decisions,
    load_memory,
    load_register,
    logged,
    policy,
    rules,
    when,
)


def limit(ref, amount, **fields):
    stated = {"inputs": {"amount": "number"}, "rules": rules(allow=f"amount <= {amount}")}
    return policy(ref, action=PAYMENT.action, **stated, **fields)


@pytest.fixture
def tenant(workspace, clock):
    clock.set("2026-01-01")
    tenant = load_register(
        workspace,
        limit("PAY@1", 100),
        limit("PAY@2", 10, effective_from="2026-09-01", supersedes=["PAY@1"]),
        *(policy(ref, action="refund") for ref in ("REF@1", "REF@2")),
        policy("TIP@1", action="advise", advisory=True),
    )
    load_memory(
        workspace,
        item("old", cites=("PAY@1",)),
        item("summary", derived_from=("old",)),
        item("new", cites=("PAY@2",), mentions=("PAY@1",)),
    )
    clock.set("2026-10-26")
    return tenant


GOOD = {"policies": ("PAY@2",), "outcome": "allow", "input": '{"amount": 5}', "memory_ids": ("new",)}
VERSIONS = "wrong_version missing_version unknown_version"


@pytest.mark.parametrize(
    ("fields", "failed", "not_tested"),
    [
        ({}, "", ""),
        ({"outcome": "permit"}, "", ""),
        ({"outcome": "deny", "input": '{"amount": 50}'}, "", ""),
        ({"outcome": "deny"}, "outcome_differs", ""),
        ({"outcome": "warn"}, "outcome_differs", ""),
        ({"input": "{}"}, "outcome_differs", ""),
        ({"input": None}, "", "outcome_differs"),
        ({"input": '{"amount": 5, "amount": 50}'}, "", "outcome_differs"),
        ({"policies": ("pay@1",)}, "wrong_version", ""),
        ({"policies": ("REF@1",)}, "wrong_version missing_version", ""),
        ({"policies": ("PAY@9",), "outcome": ""}, "unknown_version", "wrong_version outcome_differs"),
        ({"policies": ("PAY",)}, "missing_version unknown_version", "wrong_version"),
        ({"policies": ()}, "", VERSIONS),
        ({"policies": (), "input": None}, "", f"{VERSIONS} outcome_differs untestable"),
        ({"memory_ids": ("summary", "absent")}, "stale_memory", ""),
        ({"memory_ids": ("new", "absent")}, "", "stale_memory"),
        ({"at": "2026-08-01", "policies": ("PAY@1",), "memory_ids": ("summary",)}, "", ""),
        ({"action": "refund", "policies": ("REF@1",), "memory_ids": ()}, "conflict", "outcome_differs stale_memory"),
        ({"action": "advise", "policies": ("TIP@1",)}, "stale_memory", "outcome_differs"),
        ({"action": ""}, "wrong_version no_policy", "outcome_differs recorded_late"),
    ],
)
def test_findings(workspace, tenant, fields, failed, not_tested):
    load_decisions(workspace, logged("d", **{**GOOD, **fields}))
    [audited] = audit_decisions(tenant)
    expected = dict.fromkeys(TESTS, "passed")
    expected |= dict.fromkeys(failed.split(), "failed") | dict.fromkeys(not_tested.split(), "not_tested")
    assert {each.finding: each.result for each in audited.tests} == expected
    assert audit_decision(tenant, "d").tests == audited.tests


def test_an_outcome_that_is_not_tested_says_why(workspace, tenant):
    load_decisions(workspace, logged("a", **{**GOOD, "input": "["}), logged("b", action="advise", **GOOD))
    details = [
        test.detail for each in audit_decisions(tenant) for test in each.tests if test.finding == "outcome_differs"
    ]
    assert details == ["Its input cannot be read.", "Only advisory policies applied."]


@pytest.mark.parametrize(
    ("scope", "lenient", "sound"),
    [
        ({}, ["outcome_differs"], "passed"),
        ({"action": PAYMENT.action}, ["missing_version", "outcome_differs"], "not_tested"),
    ],
)
def test_a_version_without_rules_hides_no_breach(workspace, tenant, clock, scope, lenient, sound):
    clock.set("2026-01-02")
    load_register(workspace, policy("DRESS@1", **scope))
    load_decisions(workspace, logged("breach", **{**GOOD, "input": '{"amount": 50}'}), logged("sound", **GOOD))
    assert [each for each in audit_decision(tenant, "breach").findings if each != "recorded_late"] == lenient
    assert audit_decision(tenant, "sound").test("outcome_differs").result == sound


def test_a_version_without_rules_hides_no_change_from_a_simulation(workspace, tenant):
    load_register(workspace, policy("DRESS@1"), limit("PAY@3", 1, **DRAFT))
    load_decisions(workspace, logged("d", **GOOD))
    assert [(each.before.outcome, each.after.outcome) for each in simulate_version(tenant, "PAY@3").changed] == [
        ("allow", "require_approval")
    ]


def test_an_outcome_does_not_pass_while_a_policy_for_some_resource_may_forbid_it(workspace, tenant):
    load_register(workspace, limit("VAULT@1", 1, resource="vault"))
    load_decisions(workspace, logged("unnamed", resource="", **GOOD), logged("named", **GOOD))
    results = [audit_decision(tenant, name).test("outcome_differs") for name in ("unnamed", "named")]
    assert [(each.result, each.cause) for each in results] == [("not_tested", "no_resource"), ("passed", "")]


def test_the_first_rules_still_give_their_results(workspace, tenant):
    load_register(workspace, policy("DRESS@1"))
    load_decisions(workspace, logged("d", **{**GOOD, "policies": (), "input": '{"amount": 50}'}))
    with tenant.view() as view:
        audited = DecisionTester(view.register, view.memory, 1).audit(audit_decision(tenant, "d").decision)
    assert (audited.test("outcome_differs").result, audited.test("untestable").result) == ("not_tested", "failed")


def test_a_version_entered_afterwards_is_recorded_late(workspace, tenant):
    load_decisions(workspace, logged("before", "2026-09-10", **GOOD), logged("after", "2026-10-01", **GOOD))
    load_register(workspace, limit("PAY@3", 10, effective_from="2026-09-20", supersedes=["PAY@2"]))
    late = ["wrong_version", "stale_memory", "recorded_late"]
    assert [each.findings for each in audit_decisions(tenant)] == [[], late]
    assert [each.decision.id for each in audit_decisions(tenant, "2026-09-11", "2026-10-01")] == ["after"]


def test_bundle_revisions_stand_for_versions_once_mapped(workspace, tenant):
    load_decisions(workspace, logged("a", revisions=(" r1 ",)), logged("b", revisions=("PAY@2",)))
    assert revisions_seen(tenant) == {"r1": 1, "PAY@2": 1}
    assert [each.extent for each in audit_decisions(tenant)] == ["untested", "partly_tested"]
    apply_change(tenant, map_revision("r1", ["PAY@1"]))
    assert audit_decision(tenant, "a").findings == ["wrong_version"]


def test_a_decision_cannot_change_and_the_counts_add_up(workspace, tenant):
    first = logged("d", **GOOD)
    load_decisions(workspace, first)
    history = list_ledger(tenant)
    others = {"outcome": "block", "input": None, "policies": (), "memory_ids": (), "action": "x", "resource": "x"}
    report = load_decisions(
        workspace,
        replace(first, input='{"amount":5.0}'),
        logged("d", "2026-10-02", **GOOD),
        *(replace(first, **{name: value}) for name, value in others.items()),
    )
    assert (report.stored, report.unchanged, report.rejected, list_ledger(tenant)) == (0, 1, 7, history)
    bad = [logged(""), logged("e", outcome="maybe"), logged("f", "0001-01-01"), logged("g", tenant="N")]
    report = load_decisions(workspace, logged("a", tenant="n"), logged("b", tenant=""), logged("c"), logged("c"), *bad)
    assert (report.stored, report.quarantined, report.unchanged, report.rejected) == (3, 1, 1, 4)


def test_an_import_cannot_answer_for_the_gate(workspace, tenant):
    load_decisions(workspace, logged("d", request_id="r", **GOOD))
    request = Request(resource="ledger", action=PAYMENT.action, input='{"amount": 50}', request_id="r")
    assert decide(tenant, request).state == "pending"


def waiting(workspace):
    return {each.id: each.number for each in quarantined_decisions(workspace)}


def test_quarantine_and_assignment(workspace, tenant):
    load_decisions(workspace, *(logged(name, tenant="", outcome="allow") for name in "abc"))
    load_decisions(workspace, logged("b", outcome="block"))
    numbers = waiting(workspace)
    assert list(numbers) == ["a", "b", "c"]
    with pytest.raises(BadInput, match="cannot change"):
        assign_decisions(tenant, list(numbers.values()))
    assert (assign_decisions(tenant, [numbers["a"]]), assign_decisions(workspace.tenant(OTHER), [numbers["a"]])) == (
        1,
        0,
    )
    load_decisions(workspace, logged("a", tenant="", outcome="allow"))
    load_decisions(workspace, logged("c", outcome="allow"), source="another")
    assert list(waiting(workspace)) == ["b"]
    assert sorted(each.decision.id for each in audit_decisions(tenant)) == ["a", "b", "c"]


def test_the_same_event_under_a_better_mapping_leaves_quarantine(workspace, tenant):
    for decision, left in ((logged("d", tenant="", action="path"), 1), (logged("d"), 0)):
        import_decisions(workspace, DecisionFile("log", "0" * 64, "opa", [DecisionItem(1, decision, '{"id": "d"}')]))
        assert len(waiting(workspace)) == left


@pytest.mark.parametrize("seed", range(3))
def test_part_of_the_memory_gives_the_standings_of_the_whole(workspace, tenant, seed):
    chance, names = random.Random(seed), [f"r{n}" for n in range(25)]
    load_memory(workspace, item("theirs", tenant=OTHER))
    for run, source in enumerate(["one", "two", "one"]):
        records = (
            item(
                name,
                f"Text {run}",
                cites=tuple(chance.sample(["PAY@2"] * 6 + ["PAY@1", "REF@1"], chance.randint(0, 1))),
                derived_from=tuple(chance.sample([*names, "theirs", "absent"], chance.choice([0, 0, 1, 1, 2]))),
                revoked=chance.random() < 0.05,
            )
            for name in chance.sample(names, 15)
        )
        load_memory(workspace, *records, source=source)
    with tenant.view() as view:
        whole = Standings(view.memory, view.register, PAYMENT, when())
        for name, numbers in view.memory.by_id.items():
            part = Standings(view.memory_of([name]), view.register, PAYMENT, when(), numbers)
            assert [part[n] for n in numbers] == [whole[n] for n in numbers]


def test_simulation_lists_the_outcomes_that_would_change(workspace, tenant):
    load_register(workspace, limit("PAY@3", 50, effective_from="2027-01-01", **DRAFT))
    load_decisions(
        workspace,
        logged("stricter", "2026-08-01", input='{"amount": 70}'),
        logged("looser", input='{"amount": 20}'),
        logged("same", input='{"amount": 5}'),
        logged("no input"),
        logged("elsewhere", action="refund", input="{}"),
    )
    result = simulate_version(tenant, "PAY@3")
    assert [(each.decision.id, each.after.outcome) for each in result.changed] == [
        ("stricter", "require_approval"),
        ("looser", "allow"),
    ]
    assert (result.tried, result.without_input) == (3, 1)


def test_impact_follows_reliance_and_not_mentions(workspace, tenant):
    apply_change(tenant, map_revision("r1", ["PAY@1"]))
    load_decisions(
        workspace,
        logged("named", policies=("pay@1",)),
        logged("bundled", revisions=("r1",)),
        logged("cited", memory_ids=("summary",)),
        logged("unrelated", **GOOD),
    )
    then, _ = (
        start_worksheet(tenant, Sheet(resource="ledger", action=PAYMENT.action, at=at))
        for at in ("2026-08-01", "2026-10-01")
    )
    with tenant.write("issue pack") as (writer, _):
        for name, ref, decision in (("version", "PAY@1", 4), ("decision", "PAY@2", 3), ("neither", "PAY@2", 4)):
            body = {"pack_id": name, "relied_on": [ref], "decisions": [decision]}
            writer.add(tenant.id, RECEIPTS, kind="pack", body=canonical_json(body))
    impact = affected_by(tenant, "PAY@1").impact
    assert impact.packs == ["version", "decision"]
    assert [[each.id for each in found] for found in (impact.records, impact.decisions, impact.worksheets)] == [
        ["old", "summary"],
        ["named", "bundled", "cited"],
        [then],
    ]


def test_a_wrong_mapping_is_corrected_only_on_request_and_only_for_the_same_event(workspace, tenant):
    def load(raw, **fields):
        items = [DecisionItem(1, logged("d", **GOOD, **fields), raw)]
        file = DecisionFile("log", "0" * 64, "opa", items)
        return import_decisions(workspace, file, remap=remap)

    remap = False
    load('{"n": 1}', action="authz/allow")
    assert "remap" in load('{"n": 1}').problems[0].message
    remap = True
    assert "cannot change" in load('{"n": 2}').problems[0].message
    assert (load('{"n": 1}').stored, load('{"n": 1}').unchanged) == (1, 1)
    assert [(each.decision.action, each.findings) for each in audit_decisions(tenant)] == [(PAYMENT.action, [])]
    assert audit_decision(tenant, "d").findings == []


def test_an_outcome_that_differs_for_want_of_an_input_says_so(workspace, tenant):
    report = load_decisions(workspace, logged("d", at="2029-01-01", **GOOD | {"input": "{}"}))
    assert "in the future" in report.warnings[0]
    (test,) = (each for each in audit_decision(tenant, "d").tests if each.finding == "outcome_differs")
    assert "needs the input amount" in test.detail
    assert "not logged" in test.detail


def test_an_exception_whose_condition_was_false_was_not_relied_on(workspace, tenant):
    load_register(workspace, exception("EX", "PAY@2", effective_until="2027-01-01", when="amount == 77"))
    used, _ = (
        decide(tenant, Request(resource=PAYMENT.resource, action=PAYMENT.action, input=f'{{"amount": {n}}}'))
        for n in (77, 78)
    )
    assert [each.id for each in affected_by(tenant, "EX").impact.decisions] == [used.decision.id]


def test_a_held_request_says_what_it_needs_and_is_not_hidden_by_an_imported_id(workspace, tenant):
    load_decisions(workspace, logged("r1", **GOOD))
    request = Request(resource=PAYMENT.resource, action=PAYMENT.action, input='{"amount": 50}', request_id="r1")
    (reason,) = decide(tenant, request).decision.reasons
    assert "It allows an action if amount is at most 10." in reason_in_words(reason)
    assert decision_status(tenant, "r1").state == "pending"
    ending = withdraw("PAY@2", "2026-10-01", "Ended")
    assert preview_change(tenant, ending).lapsing == 1
