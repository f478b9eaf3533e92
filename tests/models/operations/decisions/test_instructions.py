import json
from dataclasses import replace

import pytest

from models.operations.decisions.decisions import write_decision
from models.operations.decisions.instructions import list_instructions, state_instruction, withdraw_instruction
from models.operations.decisions.reperform import audit_decision, audit_decisions
from models.operations.impact.affected import affected_by
from models.rules.common.errors import BadInput
from models.rules.decisions.actions import summarise_actions
from models.rules.decisions.decision import prompt_id
from models.rules.decisions.recognition import Recogniser
from tests.builders import item, load_memory, load_register, logged, policy, register_with

SHARED = "Members show their card at the desk. Lost books are paid for in full. Late books cost ten cents a day."
OLD, NEW = f"{SHARED} Teachers may borrow 3 books a visit.", f"{SHARED} Teachers may borrow 4 books a visit."
LONGER = f"{NEW} Children need the consent of a parent."
VERSIONS = [policy("LEND@1", text=OLD), policy("LEND@2", text=NEW, effective_from="2026-09-01", supersedes=["LEND@1"])]


@pytest.mark.parametrize(
    ("prompt", "given"),
    [
        (f"You are a desk agent.\n{OLD}\nBe polite.", ["LEND@1"]),
        ("\n".join(f"{n}. **{each.upper()}**" for n, each in enumerate(NEW.split(". "), 1)), ["LEND@2"]),
        (LONGER, ["LEND@3"]),
        ("Teachers may borrow 3 books a visit.", ["LEND@1"]),
        (SHARED, []),
        ("Teachers may borrow 4 books a visit.", []),
        (f"{SHARED} Teachers may borrow 30 books a visit.", []),
        ("You are a helpful assistant.", []),
    ],
)
def test_a_prompt_counts_only_if_it_tells_a_version_from_its_neighbours(prompt, given):
    register = register_with(
        *VERSIONS, policy("LEND@3", text=LONGER, effective_from="2027-01-01", supersedes=["LEND@2"])
    )
    texts = ((each, [f"{text}." for text in each.text.split(". ")]) for each in register.versions())
    assert [each.name for each in Recogniser(texts).versions_in(prompt)] == given


def test_a_clause_that_became_a_heading_and_a_sentence_is_no_sign_of_the_old_version():
    old, new = "Renewals: a book can be renewed twice.", "A book can be renewed twice."
    register = register_with(
        policy("LEND@1", text=f"{OLD} {old}"),
        policy("LEND@2", text=f"{NEW}\n\nRenewals\n\n{new}", supersedes=["LEND@1"]),
    )
    first, second = register.versions()
    recogniser = Recogniser([(first, [*OLD.split(". "), old]), (second, [*NEW.split(". "), new])])
    assert recogniser.versions_in(f"{NEW}\n## Renewals\n{new}") == [second]


@pytest.fixture
def tenant(workspace):
    tenant = load_register(workspace, *VERSIONS)
    load_memory(workspace, item(prompt_id(OLD), text=OLD))
    call = {"resource": "", "action": "lend", "outcome": "ran", "input": json.dumps({"books": 3})}
    calls = [
        logged("before", "2026-08-01", prompt=prompt_id(OLD), **call),
        logged("after", "2026-09-10", prompt=prompt_id(OLD), time_stated=True, **call),
        logged("bare", "2026-09-11", **call),
        logged("think", "2026-09-12", prompt=prompt_id(OLD), **{**call, "action": "think", "governed": False}),
    ]
    with tenant.write("import") as (writer, _):
        for number, each in enumerate(calls, 1):
            write_decision(writer, replace(each, number=number))
    return tenant


def test_the_prompts_version_counts_as_the_version_used(tenant):
    found = {each.decision.id: (each.in_force, each.used, each.findings) for each in audit_decisions(tenant)}
    assert found == {
        "before": (("LEND@1",), ("LEND@1",), []),
        "after": (("LEND@2",), ("LEND@1",), ["wrong_version"]),
        "bare": (("LEND@2",), (), []),
        "think": (("LEND@2",), (), []),
    }
    assert [each.id for each in affected_by(tenant, "LEND@2").impact.decisions] == ["after", "bare"]


def test_the_summary_says_how_often_and_what_was_not_tested_once(tenant):
    actions = summarise_actions(audit_decisions(tenant))
    assert actions.headlines() == [
        "The agent acted on a superseded policy in 1 of 4 actions: it had LEND@1, which LEND@2 had replaced."
    ]
    assert [(each.test, each.cause, each.count) for each in actions.tally.untested if each.test != "stale_memory"] == [
        ("outcome_differs", "no_rules", 3),
        ("wrong_version", "no_version", 1),
        ("", "not_governed", 1),
    ]
    assert "A person stated it" in actions.tally.sentences()[0]


def test_a_person_states_a_version_for_a_period_but_cannot_overrule_the_prompt(tenant):
    name = state_instruction(tenant, "lend@2", "2026-09-01", "2026-09-11", "The deployment notes")
    assert audit_decision(tenant, "after").used == ("LEND@1",)
    bare = audit_decision(tenant, "bare")
    assert (bare.used, bare.used_stated) == (("LEND@2",), True)
    withdraw_instruction(tenant, name, "The wrong agent")
    assert (list_instructions(tenant), audit_decision(tenant, "bare").used) == ([], ())
    for wrong, words in ((("LEND@9", "2026-09-01", "", "x"), "not a version"), (("LEND@1", "", "", "x"), "first day")):
        with pytest.raises(BadInput, match=words):
            state_instruction(tenant, *wrong)
