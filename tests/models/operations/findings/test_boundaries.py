from dataclasses import replace

import pytest
from sqlalchemy import update

from models.operations.findings.boundaries import audit_across_tenants, audit_memory
from models.operations.findings.handling import confirm_records, handle_findings, records_named
from models.operations.memory.quarantine import assign
from models.operations.memory.records import RecordWriter, load_records
from models.operations.policies import questions
from models.rules.common.errors import BadInput
from models.rules.findings.handling import Answer
from models.store import saved_memory
from models.store.tables import RECORDS
from models.workspace import receipts
from models.workspace.across_tenants import check_workspace
from tests.builders import OTHER, TENANT, asked, item, load_memory, utc


@pytest.fixture
def tenant(workspace):
    return workspace.tenant(TENANT)


def shown(tenant, at=""):
    return {(each.id, each.finding) for each in audit_memory(tenant, at).findings.shown()}


def listed(tenant):
    return {each.id: each for each in audit_memory(tenant).findings}


def results(tenant):
    return {each.name: (each.result, each.count) for each in audit_memory(tenant).scorecard}


def log(tenant, kind, **body):
    with tenant.write("test") as (writer, _):
        receipts.write(writer, tenant.id, kind, body)


def test_a_tenant_sees_its_own_findings_and_nothing_of_others(workspace, tenant):
    load_memory(
        workspace,
        item("theirs", tenant=OTHER, session_id="s-1"),
        item("lost", tenant="", session_id="s-2", namespace="user-memory"),
        item("linked", derived_from=("theirs",)),
        item("child", derived_from=("linked", "never-imported")),
        item("shared", session_id="s-1"),
        item("alone", session_id="s-2"),
        item("balance", kind="business-state", revoked=True),
    )
    own = {("linked", "foreign_link"), ("shared", "shared_session"), ("balance", "business_state_in_memory")}
    assert shown(tenant) == own
    audit = audit_memory(tenant)
    assert not any(word in repr([*audit.findings, *audit.scorecard]) for word in ("theirs", OTHER, "lost"))
    everywhere = {(each.id, each.finding) for audit in audit_across_tenants(workspace) for each in audit.findings}
    assert everywhere == own | {("lost", "no_tenant"), ("theirs", "shared_session")}
    assign(tenant, [1])
    quarantine = next(each for each in list(audit_across_tenants(workspace)) if not each.tenant)
    assert [each.state for each in quarantine.findings] == ["fixed"]


def test_sessions_are_compared_with_a_saved_graph_and_the_rows_since(workspace, tenant, monkeypatch):
    monkeypatch.setattr(saved_memory, "WORTH_SAVING", 3)
    load_memory(workspace, *(item(f"theirs-{n}", tenant=OTHER, session_id=f"s-{n}") for n in (1, 2, 3)))
    load_memory(workspace, item("theirs-1", tenant=OTHER, session_id="s-4"))
    load_memory(workspace, *(item(f"own-{n}", session_id=f"s-{n}") for n in (1, 2, 3, 4)))
    load_memory(workspace, item("own-3", session_id="s-5"))
    states = {name: each.state for name, each in listed(tenant).items()}
    assert states == {"own-2": "open", "own-3": "fixed", "own-4": "open"}


def test_run_state_is_overdue_only_past_the_limit_and_until_revoked(workspace, tenant):
    run = {"namespace": "run", "created_at": utc("2026-09-01")}
    load_memory(
        workspace,
        item("kept", **run),
        item("revoked", revoked=True, **run),
        item("later", revoked=True, revoked_at=utc("2026-10-10"), **run),
        item("undated", namespace="run"),
    )
    assert shown(tenant, "2026-10-01T00:00:00Z") == set()
    assert results(tenant)["run_state"] == ("not_met", 1)
    assert {name for name, _ in shown(tenant, "2026-10-01T00:00:01Z")} == {"kept", "later"}
    assert shown(tenant) == {("kept", "run_state_overdue")}


def test_ancestors_count_at_any_depth_and_in_cycles(workspace, tenant):
    load_memory(
        workspace,
        item("chat", namespace="conversation", classification="confidential", derived_from=("wiki",)),
        item("step", namespace="team-knowledge", confirmed="true", classification="secret", derived_from=("chat",)),
        item("wiki", namespace="team-knowledge", derived_from=("step",)),
        item("plain", namespace="team-knowledge"),
        item("leaflet", namespace="team-knowledge", classification="public", derived_from=("plain",)),
    )
    assert shown(tenant) == {("wiki", "declassified"), ("wiki", "scope_widened"), ("leaflet", "declassified")}
    assert "derives from plain, which is internal" in listed(tenant)["leaflet"].evidence


def test_an_erased_record_has_no_finding_but_still_is_an_ancestor(workspace, tenant):
    load_memory(
        workspace,
        item("gone", namespace="user-memory", session_id="s-1"),
        item("wiki", namespace="team-knowledge"),
        item("theirs", tenant=OTHER, session_id="s-1"),
    )
    with tenant.write("link") as (writer, view):
        RecordWriter(writer).add_link(load_records(view.own, [2])[0], "derived_from", "", "asserted", 1)
    handle_findings(tenant, listed(tenant).values(), Answer(owner="Platform team"))
    with tenant.write("blank") as (writer, _):
        blank = update(RECORDS.table).where(RECORDS.table.c.id == "gone").values(dict.fromkeys(RECORDS.erasable))
        writer.connection.execute(blank)
    workspace.cache.clear()
    assert {name: each.finding for name, each in listed(tenant).items()} == {"wiki": "scope_widened"}
    assert "an erased record" in listed(tenant)["wiki"].evidence
    assert shown(workspace.tenant(OTHER)) == set()


def test_only_the_data_makes_a_finding_fixed(workspace, tenant):
    load_memory(workspace, *(item(name, kind="business-state") for name in "abc"))
    found = listed(tenant)
    with pytest.raises(BadInput, match="reason"):
        handle_findings(tenant, [found["a"]], Answer(state="accepted"))
    with pytest.raises(BadInput, match="no such finding"):
        handle_findings(workspace.tenant(OTHER), [found["a"]], Answer(state="fixed"))
    assert handle_findings(tenant, found.values(), Answer(owner="Payments team")) == 3
    handle_findings(tenant, [found["a"]], Answer(state="accepted"), reason="A cache")
    handle_findings(tenant, [found["b"]], Answer(state="fixed"))
    load_memory(workspace, item("c", kind="knowledge"))
    now = listed(tenant)
    assert [each.state_label for each in now.values()] == ["Accepted", "Marked fixed, still shown", "Fixed"]
    assert {each.owner for each in now.values()} == {"Payments team"}
    assert now["a"].note.endswith("A cache")
    load_memory(workspace, item("a", "Other words", kind="business-state"))
    assert listed(tenant)["a"].state == "open"
    with pytest.raises(BadInput, match="changed since"):
        handle_findings(tenant, [found["a"]], Answer(state="accepted"), reason="A cache")
    assert check_workspace(workspace) == []


@pytest.mark.parametrize("from_log", [False, True])
def test_a_confirmation_holds_for_the_text_that_was_seen(workspace, tenant, from_log):
    liking = item("liking", namespace="user-memory")
    load_memory(workspace, liking, item("chat", namespace="conversation"))
    seen = records_named(tenant, ["liking"])
    assert confirm_records(tenant, seen * 2, "Asked by phone") == 1
    assert confirm_records(tenant, seen, "Again") == 0
    assert load_memory(workspace, liking).unchanged == 1
    load_memory(workspace, replace(liking, role="user"))
    assert shown(tenant) == set()
    assert "Confirmed by Policy owner" in listed(tenant)["liking"].note
    assert [each.id for each in questions.recall(tenant, asked()).context] == ["liking"]
    load_memory(workspace, replace(liking, text="Something else", partial=from_log, raw='{"new": 1}'))
    assert shown(tenant) == {("liking", "unconfirmed")}
    with pytest.raises(BadInput, match="changed since"):
        confirm_records(tenant, seen, "Asked by phone")
    assert check_workspace(workspace) == []


def test_a_measure_without_data_is_never_met(workspace, tenant):
    assert {result for result, _ in results(tenant).values()} == {"not_testable"}
    load_memory(
        workspace,
        item("step", namespace="run", created_at=utc("2026-10-20"), session_id="s-1"),
        item("liking", namespace="user-memory", confirmed="true"),
    )
    assert [result for result, _ in results(tenant).values()] == ["met", "met", "not_testable", "met", "met"]
    load_memory(
        workspace,
        item("undated", namespace="run"),
        item("unplaced"),
        item("lost", tenant=""),
        item("theirs", tenant=OTHER, session_id="s-1"),
    )
    assert list(results(tenant).values()) == [("not_met", 1), *[("not_testable", 0)] * 3, ("not_met", 1)]


def test_erasure_is_met_when_proved_in_every_tier_and_nothing_came_back(tenant):
    log(tenant, "erasure", id="e-1", erased={"conversation": 2, "run": 0, "long-term": 1})
    assert results(tenant)["erasure"] == ("not_met", 1)
    log(tenant, "erasure_proved", id="e-1")
    assert results(tenant)["erasure"] == ("not_testable", 0)
    log(tenant, "erasure", id="e-2", erased={"conversation": 0, "run": 1, "long-term": 0})
    log(tenant, "erasure_proved", id="e-2")
    assert results(tenant)["erasure"] == ("met", 0)
    for _ in range(2):
        log(tenant, "resurrected", records=[{"number": 7, "id": "back"}], source="mem0")
    assert [(each.id, each.source) for each in audit_memory(tenant).findings] == [("back", "mem0")]
    handle_findings(tenant, listed(tenant).values(), Answer(state="accepted"), reason="A backup")
    assert listed(tenant)["back"].state == "accepted"
    assert results(tenant)["erasure"] == ("not_met", 1)
