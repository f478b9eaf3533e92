"""Storing documents as versions, and what the approval covers."""

from dataclasses import replace

import pytest

from models.operations.documents.importing import StatedDocument, import_policies, import_policy
from models.operations.policies.documents import read_document
from models.operations.policies.register import add_tenant, apply_change, apply_to_workspace, read_register
from models.rules.common.errors import BadInput
from models.rules.documents.comparing import compare_versions
from models.rules.documents.identifying import proposed_names
from models.rules.documents.imported import PolicyDocument
from models.rules.documents.splitting import split_wording
from models.rules.policies import register_state
from models.rules.policies.changes import approvals
from models.rules.policies.changes.change import Refused
from models.rules.policies.changes.clause_marks import confirm_marks, mark_clause
from models.rules.policies.changes.documents import confirm_wording, detach_document
from models.rules.policies.changes.entries import enter
from models.rules.policies.changes.settings import change_settings

FIRST = "Teachers may borrow three books. Late books cost one euro. Dogs wait outside."
SECOND = "Teachers may borrow four books. Overdue books cost one euro. Dogs wait outside."


def document(text=FIRST, name="lending.md", **fields):
    return PolicyDocument(name, text.encode(), text, split_wording(text), fields)


def approved(version, year, **more):
    days = {"approved_at": f"{year}-01-01", "effective_from": f"{year}-02-01"}
    return {"policy_id": "LIB", "version": str(version), "approved_by": "Board", **days, **more}


def typed(tenant, version, year, owner="library", **more):
    row = {"tenant": owner, "approval_status": "approved", "issuer": "Board", **approved(version, year), **more}
    apply_change(tenant, enter("policy", row))


def second_person_required(tenant):
    apply_to_workspace(tenant.workspace, change_settings(tenant_pattern="", run_days=30, confirmation_required=True))


def kinds(tenant):
    register = read_register(tenant)
    return [each.kind for each in compare_versions(register, register.find("LIB@1"), register.find("LIB@2")).changes]


@pytest.fixture
def library(workspace):
    return add_tenant(workspace, "library")


def test_versions_follow_by_start_date_in_any_order_and_a_draft_is_skipped(library):
    for version, year in ((3, 2025), (1, 2021), (2, 2023)):
        import_policy(library, document(f"{FIRST} It is {year}."), approved(version, year))
    import_policy(library, document(), {"policy_id": "LIB", "version": "2b", "effective_from": "2024-01-01"})
    found = {each.name: each.supersedes for each in read_register(library).versions()}
    assert found == {"LIB@1": (), "LIB@2": ("LIB@1",), "LIB@2b": ("LIB@2",), "LIB@3": ("LIB@2",)}


def test_the_same_file_again_changes_nothing(library):
    import_policy(library, document(), approved(1, 2021))
    facts = len(read_register(library).facts)
    assert import_policy(library, document(), approved(1, 2021)).outcome == "unchanged"
    register = read_register(library)
    assert len(register.facts) == facts
    assert read_document(library, register.wording_document(register.find("LIB@1"))) == FIRST.encode()


def test_the_approval_covers_the_document(library):
    import_policy(library, document(), approved(1, 2021))
    (attached,) = read_register(library).documents_of("LIB@1")
    with pytest.raises(BadInput, match="comes from this document"):
        apply_change(library, detach_document("LIB@1", attached.id, "Swap"))
    with pytest.raises(BadInput, match="already approved with another document"):
        import_policy(library, document(SECOND), approved(1, 2021))

    corrected = import_policy(library, document(SECOND), approved(1, 2021), reason="Wrong file")
    assert (corrected.outcome, corrected.version.approved) == ("corrected", False)
    assert [each.id for each in corrected.clauses] == ["LIB@1#4", "LIB@1#5", "LIB@1#3"]
    assert read_register(library).find("LIB@1").text == FIRST
    apply_change(
        library, approvals.approve(corrected.version, approved_by="Board", approved_at="2021-06-01", evidence="")
    )
    assert read_register(library).find("LIB@1").text == SECOND


def test_wording_added_after_approval_needs_a_second_person(library):
    typed(library, 1, 2021)
    second_person_required(library)
    with pytest.raises(BadInput, match="is a draft"):
        import_policy(library, replace(document(), is_draft=True), approved(1, 2021))
    added = import_policy(library, document(), approved(1, 2021, effective_from="2021-03-01"))
    assert (added.version.added_after_approval, added.version.approved, len(added.clauses)) == (True, True, 3)
    assert "that stands" in added.warnings[0]
    with pytest.raises(BadInput, match="someone else"):
        apply_change(library, confirm_wording(added.version))
    library.workspace.act_as("second")
    apply_change(library, confirm_wording(added.version))
    assert not read_register(library).find("LIB@1").added_after_approval


def test_a_draft_marking_outweighs_the_control_block(library):
    done = import_policy(library, replace(document(**approved(1, 2021)), is_draft=True), {})
    assert done.version.approval is None


def test_an_approver_without_a_day_leaves_a_draft_until_the_day_is_given(library):
    undated = document(**approved(1, 2021))
    del undated.fields["approved_at"]
    assert "no day of approval" in import_policy(library, undated, {}).warnings[0]
    assert import_policy(library, undated, {"approved_at": "2021-01-01"}).version.approved


def test_a_field_in_doubt_must_be_set(library):
    unclear = replace(document(policy_id="LIB", version="1"), doubts={"effective_from": "Day or month first?"})
    with pytest.raises(BadInput, match="Day or month") as refusal:
        import_policy(library, unclear, {})
    assert refusal.value.field == "effective_from"
    assert import_policy(library, unclear, {"effective_from": "2021-04-03"}).version.start.typed == "2021-04-03"


def test_several_documents_are_stored_together_or_not_at_all(library):
    first, second = StatedDocument(document(), approved(1, 2021)), StatedDocument(document(SECOND), approved(2, 2023))
    with pytest.raises(Refused) as refusal:
        import_policies(library, [first, replace(second, settings=approved(2, 2023, effective_from="soon"))])
    assert [(each.row, each.field) for each in refusal.value.problems] == [(1, "effective_from")]
    assert read_register(library).versions() == []
    assert [each.version.supersedes for each in import_policies(library, [second, first])] == [("LIB@1",), ()]
    assert kinds(library) == ["changed", "changed", "same"]


@pytest.mark.parametrize("predecessor", ["LIB@1", "Lending version 1"])
def test_documents_of_several_policies_give_together_what_they_give_one_by_one(workspace, predecessor):
    stated = [
        StatedDocument(document(), approved(1, 2021, title="Lending")),
        StatedDocument(document("Dogs wait outside."), approved(1, 2021, policy_id="DOGS")),
        StatedDocument(document(SECOND), approved(1, 2023, policy_id="LOANS", supersedes=[predecessor])),
        StatedDocument(document("Dogs may come in."), approved(2, 2024, policy_id="dogs")),
    ]
    together, singly = workspace.tenant("together"), workspace.tenant("singly")
    imported = import_policies(together, stated)
    for each in stated:
        import_policies(singly, [each])
    assert [each.version.supersedes for each in imported] == [(), (), ("LIB@1",), ("DOGS@1",)]
    one, other = ([(fact.kind, fact.about) for fact in read_register(each).facts] for each in (together, singly))
    assert one == other


def test_a_document_is_planned_without_the_policies_that_it_cannot_touch(library, monkeypatch):
    folded, fold_facts = [], register_state.fold_facts
    monkeypatch.setattr(register_state, "fold_facts", lambda facts: folded.append(len(facts)) or fold_facts(facts))
    import_policies(library, [StatedDocument(document(), approved(1, 2021, policy_id=f"P{n}")) for n in range(20)])
    assert 0 < max(folded) < 10


@pytest.mark.parametrize("owner", ["library", "*"])
def test_a_document_continues_a_typed_version(library, owner):
    typed(library, 1, 2021, text=FIRST, resource="books", action="lend", owner=owner)
    version = import_policy(library, document(SECOND), approved(2, 2023)).version
    assert (version.supersedes, version.scope.resource, version.scope.action) == (("LIB@1",), "books", "lend")
    assert kinds(library) == ["changed", "changed", "same"]


def test_a_mark_waits_for_a_second_person_and_belongs_to_its_tenant(library):
    other = add_tenant(library.workspace, "other")
    for version, year, text in ((1, 2021, FIRST), (2, 2023, SECOND)):
        import_policy(library, document(text), approved(version, year, tenant="*"))
    second_person_required(library)
    apply_change(library, mark_clause("LIB@1#2", "LIB@2", "reworded", "Same fee"))
    assert kinds(library) == ["changed", "changed", "same"]
    library.workspace.act_as("second")
    apply_change(library, confirm_marks(read_register(library).waiting_marks))
    assert (kinds(library)[1], kinds(other)[1]) == ("reworded", "changed")


def test_a_mark_lapses_when_the_text_changes(library):
    import_policy(library, document(), approved(1, 2021))
    draft = {"policy_id": "LIB", "version": "2"}
    import_policy(library, document(SECOND), draft)
    apply_change(library, mark_clause("LIB@1#2", "LIB@2", "reworded", "Same fee"))
    assert kinds(library)[1] == "reworded"
    import_policy(library, document(SECOND.replace("one euro", "two euros")), draft)
    assert kinds(library)[1] == "changed"


@pytest.mark.file_only
def test_names_are_proposed_for_documents_that_state_none(library):
    import_policy(library, document(), approved(1, 2021))
    visits = "Visitors must sign in at the desk and wear a badge."
    documents = [
        document(name="copy.md"),
        document(SECOND, "neu.md"),
        document(visits, "visitors-2024.md"),
        document(f"{visits} Badges are returned.", "guests.md"),
        document("Smoking is not allowed.", "smoking.md"),
    ]
    assert proposed_names(read_register(library), documents) == [
        ("LIB", "1"),
        ("LIB", "2"),
        ("visitors", "2024"),
        ("visitors", "2025"),
        ("smoking", "1"),
    ]
