"""Legal holds, restriction and retention."""

import json
from datetime import date

import pytest

from models.operations.decisions import reperform
from models.operations.erasure.erasure import erase
from models.operations.erasure.plan import preview_erasure
from models.operations.memory import memory
from models.operations.memory.listing import list_memory
from models.operations.policies import questions
from models.operations.privacy import holds, restrictions
from models.operations.privacy.retention import find_due, set_rule
from models.operations.worksheets.worksheets import review_all, start_worksheet
from models.rules.common.errors import BadInput
from models.rules.erasure.plan import Target
from models.rules.worksheets.worksheet import Sheet
from models.workspace import receipts
from tests.builders import (
    asked,
    change_of_reviewers,
    item,
    load_decisions,
    load_memory,
    load_register,
    logged,
    standings_of,
    utc,
)
from tests.models.erased import NEIGHBOUR, SECRET, SUBJECT, erased, left_in, theirs

DUMP = (theirs(namespace="run"), item("sum", "Xanthoria", derived_from=("a",)), item("n", subject=NEIGHBOUR))


@pytest.fixture
def tenant(workspace):
    tenant = load_register(workspace, *change_of_reviewers())
    load_memory(workspace, *DUMP)
    named = logged("names", input=json.dumps({"who": SUBJECT}))
    load_decisions(workspace, logged("cites", memory_ids=("a",), input="{}"), named, logged("other", input="{}"))
    return tenant


def hold(tenant, basis="Tax audit", **on):
    return holds.place_hold(tenant, basis=basis, review_on="2027-03-01", **on)


@pytest.mark.parametrize("target", [{"subject": SUBJECT}, {"whole_tenant": True}])
def test_a_held_subject_stays_restricted_until_release(workspace, tenant, target):
    name = hold(tenant, subject=SUBJECT)
    case = erased(tenant, **target)
    assert case.retained == {"conversation": 0, "run": 1, "long-term": 1}
    assert case.holds == [{"id": name, "basis": "Tax audit", "review_on": "2027-03-01"}]
    assert [standings_of(tenant)[each] for each in ("a", "sum")] == ["restricted"] * 2
    assert all(reperform.audit_decision(tenant, each).decision.input for each in ("cites", "names"))
    holds.release_hold(tenant, name, "Closed")
    assert sum(erased(tenant, **target).erased.values()) == 2
    assert left_in(workspace) == []


def test_a_hold_on_the_tenant_keeps_everything(tenant):
    hold(tenant)
    case = erased(tenant, whole_tenant=True)
    assert (sum(case.erased.values()), sum(case.retained.values()), case.decisions) == (0, 3, 0)
    assert questions.resolve(tenant, asked()).applies


def test_a_held_subject_without_records_keeps_what_was_written(tenant):
    start_worksheet(tenant, Sheet(title="About Kunde-0000"))
    hold(tenant, subject="Kunde-0000")
    assert erased(tenant, subject="Kunde-0000").holds
    assert review_all(tenant)[0].worksheet.sheet.title == "About Kunde-0000"


def test_the_case_does_not_repeat_a_basis_that_names_the_subject(workspace, tenant):
    hold(tenant, f"Claim of {SUBJECT}", records=[2])
    assert erased(tenant).holds[0]["basis"] == "Claim of [erased]"
    assert left_in(workspace, SUBJECT) == []
    assert holds.list_holds(tenant)[0].review_on == date(2027, 3, 1)


def test_a_hold_placed_after_the_preview_stops_it(tenant):
    seen = preview_erasure(tenant, Target(subject=SUBJECT))
    hold(tenant, records=[1])
    with pytest.raises(BadInput, match="since the preview"):
        erase(tenant, seen.target, "Request", seen=seen)


def test_restriction_survives_imports_and_reaches_recall(workspace, tenant):
    assert restrictions.restrict(tenant, "Disputed", subject=SUBJECT) == (1, 2)
    assert memory.record_detail(tenant, 1).history[-1].what == "Use restricted"
    load_memory(workspace, theirs(text=f"{SECRET} now"))
    load_memory(workspace, *DUMP, source="two")
    listing = list_memory(tenant, asked())
    assert {listing.standings[each.number] for each in listing.records if each.id != "n"} == {"restricted"}
    recalled = questions.recall(tenant, asked(purpose="planning"), subjects=[SUBJECT])
    assert (len(recalled.withheld), list(recalled.kept), list(recalled.context)) == (5, [], [])


def test_what_is_due(workspace, tenant, clock):
    load_memory(workspace, item("old", namespace="conversation", created_at=utc("2026-01-01")), source="two")
    assert (find_due(tenant).records, find_due(tenant).without_rule) == ([], 7)
    set_rule(tenant, days=200)
    set_rule(tenant, days=10, namespace="run")
    assert find_due(tenant).records == [4]
    clock.advance(days=10)
    assert find_due(tenant).records == [1, 4]
    assert erased(tenant, due=True).erased == {"conversation": 1, "run": 1, "long-term": 0}
    assert find_due(tenant).records == []


def test_a_rule_of_format_1_reaches_decisions_only_once_it_is_saved_again(tenant, clock):
    with tenant.write("set retention rule") as (writer, _):
        receipts.write(writer, tenant.id, "retention", {"id": "KEEP-1", "days": 1, "namespace": "", "purpose": ""})
    clock.advance(days=400)
    assert (find_due(tenant).records, find_due(tenant).decisions) == ([1, 2, 3], [])
    set_rule(tenant, days=1)
    assert find_due(tenant).decisions == [1, 2, 3]
