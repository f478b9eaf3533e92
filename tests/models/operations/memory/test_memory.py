from itertools import permutations

import pytest

from imports.memory.reader import read_memory
from models.operations.ledger.history import list_ledger
from models.operations.memory.importing import import_memory
from models.operations.memory.listing import list_memory
from models.operations.memory.memory import link_records, record_detail, restate_link
from models.operations.memory.quarantine import assign, list_quarantine
from models.rules.common.errors import BadInput
from models.rules.common.import_report import Problem
from models.rules.provenance.graph import graph_around
from tests import paths
from tests.builders import OTHER, asked, change_of_reviewers, item, load_memory, load_register, standings_of, utc

MEM0 = paths.DATA / "mem0"
MARCH, JULY = utc("2026-03-01"), utc("2026-07-01")


@pytest.fixture
def tenant(workspace):
    return load_register(workspace, *change_of_reviewers())


def records(tenant):
    return list_memory(tenant, asked()).records


def links(tenant):
    with tenant.view() as view:
        return view.memory.links[1]


def test_counts_add_up_and_the_same_file_writes_no_history(workspace, tenant):
    rows = item("a"), item("a", "Changed"), item("b", tenant=""), item("c", tenant="M-0001"), Problem(5, "", "Broken")
    first, before = load_memory(workspace, *rows), list_ledger(tenant)
    again = load_memory(workspace, *rows)
    assert (first.read, first.stored, first.quarantined, first.rejected) == (5, 3, 1, 2)
    assert (again.unchanged, again.stored, list_ledger(tenant)) == (3, 0, before)


def test_text_that_cannot_be_stored_rejects_only_its_row(workspace, tenant):
    report = load_memory(workspace, item("a", "\ud800"), item("b", "NUL \x00 stays"))
    assert (report.rejected, [each.text for each in records(tenant)]) == (1, ["NUL \x00 stays"])


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ({"updated_at": MARCH}, {"updated_at": JULY}),
        ({"created_at": MARCH}, {"created_at": JULY}),
        ({"created_at": MARCH}, {"created_at": MARCH, "updated_at": JULY}),
        ({"created_at": MARCH, "updated_at": MARCH}, {"created_at": JULY}),
    ],
)
@pytest.mark.parametrize("order", [1, -1])
def test_the_newer_text_wins_in_either_order(workspace, tenant, old, new, order):
    for each in [item("a", "old", **old), item("a", "new", **new)][::order]:
        load_memory(workspace, each)
    assert [each.text for each in records(tenant)] == ["new"]


def test_an_undated_dump_seen_before_brings_back_nothing(workspace, tenant):
    for each in (item("a", "old"), item("a", "new", revoked=True), item("a", "old")):
        load_memory(workspace, each)
    assert [(each.text, each.revision, each.revoked) for each in records(tenant)] == [("new", 2, True)]


def test_a_revocation_is_never_undone_or_postponed(workspace, tenant):
    for fields in ({"revoked": True, "revoked_at": MARCH}, {"revoked": True, "revoked_at": JULY}, {"updated_at": JULY}):
        load_memory(workspace, item("a", **fields))
    assert [(each.revoked, each.revoked_at) for each in records(tenant)] == [(True, MARCH)]


def test_one_id_under_two_tenants_subjects_or_sources_is_several_records(workspace, tenant):
    load_memory(workspace, item("a", "one", subject="s1"), item("a", "two", subject="s2"))
    load_memory(workspace, item("a", "three", subject="s1"), source="second")
    assert "another tenant" in load_memory(workspace, item("a", "theirs", tenant=OTHER, subject="s1")).warnings[0]
    assert [each.text for each in records(tenant)] == ["one", "two", "three"]
    assert [each.text for each in records(workspace.tenant(OTHER))] == ["theirs"]


def test_quarantine_is_in_no_view_until_it_is_assigned(workspace, tenant):
    rows = item("a", tenant="", cites=("PAY@1",)), item("b", derived_from=("a",))
    load_memory(workspace, *rows)
    assert standings_of(tenant) == {"b": "unverified"}
    numbers = [each.number for each in list_quarantine(workspace)]
    assert (assign(tenant, numbers), assign(workspace.tenant(OTHER), numbers)) == (1, 0)
    load_memory(workspace, *rows)
    assert (standings_of(tenant), list_quarantine(workspace)) == ({"a": "stale", "b": "stale"}, [])


def test_a_revocation_in_quarantine_follows_the_record_to_its_tenant(workspace, tenant):
    load_memory(workspace, item("a", "new", tenant="", updated_at=JULY, revoked=True))
    load_memory(workspace, item("a", "new", updated_at=MARCH))
    assert (standings_of(tenant), list_quarantine(workspace)) == ({"a": "revoked"}, [])


def test_a_log_without_tenant_is_not_applied_where_two_tenants_hold_the_id(workspace, tenant):
    load_memory(workspace, item("a"), item("a", tenant=OTHER))
    assert load_memory(workspace, item("a", tenant="", partial=True, revoked=True)).quarantined == 1
    assert standings_of(tenant) == {"a": "unverified"}


@pytest.mark.parametrize("order", [1, -1])
def test_a_foreign_link_is_found_in_either_order_and_its_target_is_never_shown(workspace, tenant, order):
    for each in [item("a", cites=("PAY@2",), derived_from=("SECRET",)), item("SECRET", tenant=OTHER)][::order]:
        load_memory(workspace, each)
    for state, standing in [("", "foreign"), ("mention", "current"), ("retracted", "current"), ("stated", "foreign")]:
        if state:
            restate_link(tenant, links(tenant)[-1], state, "Checked")
        standings = list_memory(tenant, asked()).standings
        assert standings[1] == standing
        shown = standings.because(1), graph_around(standings, 1), record_detail(tenant, 1), links(tenant)
        assert "SECRET" not in repr(shown)
    load_memory(workspace, item("SECRET", cites=("PAY@1",)))
    assert standings_of(tenant)["a"] == "stale"


def test_the_links_of_a_person_belong_to_the_revision_that_they_saw(workspace, tenant):
    load_memory(workspace, item("a"))
    seen = records(tenant)
    link_records(tenant, seen, "cites", "pay@2")
    link_records(tenant, seen, "cites", "PAY@2")
    load_memory(workspace, item("a", role="assistant"))
    assert (standings_of(tenant), [each.basis for each in links(tenant)]) == ({"a": "current"}, ["asserted"])
    load_memory(workspace, item("a", "Other text"))
    assert standings_of(tenant) == {"a": "unverified"}
    with pytest.raises(BadInput, match="changed"):
        link_records(tenant, seen, "cites", "PAY@2")


def test_a_person_cannot_link_to_another_tenant(workspace, tenant):
    load_memory(workspace, item("a"), item("b", tenant=OTHER))
    with pytest.raises(BadInput, match="nothing called"):
        link_records(tenant, records(tenant), "derived_from", "b")


def test_a_retraction_outlasts_later_imports(workspace, tenant):
    load_memory(workspace, item("a", cites=("PAY@1", "PAY@2")))
    wrong = links(tenant)[0]
    restate_link(tenant, wrong, "retracted", "It only compares them.")
    with pytest.raises(BadInput, match="meanwhile"):
        restate_link(tenant, wrong, "mention", "Late")
    for cites in (("PAY@2",), ("PAY@2", "PAY@1")):
        load_memory(workspace, item("a", cites=cites))
        assert standings_of(tenant) == {"a": "current"}


@pytest.mark.parametrize(
    "names", list(permutations(["get_all_m-0001.json", "get_all_m-0002.json", "history.db"])), ids=str
)
def test_real_mem0_files_in_any_order(workspace, tenant, names):
    for name in names:
        mapping = {"tenant": "user_id"} if name.endswith("json") else {}
        assert import_memory(workspace, read_memory(MEM0 / name, zone=workspace.zone, mapping=mapping)).rejected == 0
    found = {each.id[:8]: each for each in records(tenant)}
    assert (len(found), len(records(workspace.tenant(OTHER)))) == (9, 2)
    assert found["1f4d244e"].text == "The customer wants remittance advice as a CSV file by email."
    assert standings_of(tenant)[found["a48f2501"].id] == "expired"
    assert [(each.id[:8], each.revoked) for each in list_quarantine(workspace)] == [("38dc3a58", True)]
