"""Each role through the operations: what it can do, and that hidden rows give a refusal and never a wrong answer."""

import random
import time
from dataclasses import replace
from datetime import timedelta

import pytest

from models.operations.decisions import gate
from models.operations.decisions.reperform import audit_decisions
from models.operations.erasure.erasure import erase
from models.operations.evidence.disclosure import disclose
from models.operations.files.snapshots import export_snapshot
from models.operations.findings import boundaries
from models.operations.ledger.history import list_ledger
from models.operations.memory.listing import list_memory
from models.operations.memory.memory import link_records, restate_link
from models.operations.memory.quarantine import list_quarantine
from models.operations.overview import needs_attention
from models.operations.policies import questions, register
from models.operations.policies.review import preview_change
from models.operations.privacy import holds
from models.operations.team import grants
from models.operations.team.change_token import known_access, read_change_token
from models.operations.worksheets import sign_off, worksheets
from models.rules.common.errors import BadInput, NotPermitted
from models.rules.erasure.plan import Target
from models.rules.memory.recall import hidden_from
from models.rules.policies.changes.entries import enter
from models.rules.worksheets.worksheet import Sheet
from models.workspace.across_tenants import check_workspace, extent_of_check, list_tenants
from models.workspace.workspace import Tenant, Workspace
from tests.builders import (
    OTHER,
    TENANT,
    applying,
    asked,
    item,
    load_decisions,
    load_memory,
    load_register,
    logged,
    policy,
    register_file,
    standings_of,
)
from tests.server import ADMIN

SHEET = Sheet(
    resource="ledger",
    action="payment.release",
    conflicts="none",
    notes={"sources": "Intranet"},
    not_applicable={"execution": "A review"},
)
PAY = gate.Request(resource="ledger", action="payment.release")


def refused(words, operation, *arguments, **options):
    with pytest.raises(NotPermitted, match=words):
        operation(*arguments, **options)


def recalled(tenant, **options):
    found = questions.recall(tenant, asked(purpose="planning"), **{"clearance": "confidential", **options})
    return sorted(
        (each.id, each.standing, each.because, each.text or "")
        for each in (*found.kept, *found.context, *found.withheld)
    )


def test_a_worksheet_goes_through_the_team(team):
    owner, reviewer, auditor = map(team.member, ("owner", "reviewer", "auditor"))
    assert owner.workspace.actor == "owner"
    with pytest.raises(BadInput, match="database login"):
        owner.workspace.act_as("reviewer")
    refused("As auditor for tenant m-0001, auditor may not edit worksheets", worksheets.start_worksheet, auditor, SHEET)
    name = worksheets.start_worksheet(owner, SHEET)
    sign_off.submit(owner, name)
    sheet = worksheets.review(reviewer, name).worksheet.sheet
    refused("That takes: reviewer", sign_off.sign_off, owner, name, sheet, self_attested=True)
    sign_off.sign_off(reviewer, name, sheet)
    assert [each.actor for each in worksheets.review(auditor, name).worksheet.events] == ["owner", "owner", "reviewer"]
    assert disclose(auditor) and needs_attention(auditor, asked())["signed_off"] == 1
    assert check_workspace(auditor.workspace) == [] and TENANT in extent_of_check(auditor.workspace)
    assert extent_of_check(team.admin) == ""


def test_edits_merge_by_field_and_are_noticed(team):
    one, other = team.member("owner", login="one"), team.member("owner", login="other")
    name = worksheets.start_worksheet(one, SHEET)
    base, mark = worksheets.review(one, name).worksheet.sheet, read_change_token(other.workspace, other.id)
    load_memory(team.admin, item("elsewhere", tenant=OTHER))
    assert read_change_token(other.workspace, other.id) == mark
    worksheets.save_draft(one, name, base, replace(base, title="One's"))
    assert read_change_token(other.workspace, other.id) != mark
    saved = worksheets.save_draft(other, name, base, replace(base, title="Other's", action="refund"))
    assert (saved.sheet.title, saved.sheet.action, saved.clashes) == (
        "One's",
        "refund",
        {"title": ("Other's", "One's")},
    )


def test_another_tenant_is_refused_and_not_shown_as_empty(team):
    workspace = team.member("owner").workspace
    assert [each.id for each in list_tenants(workspace)] == [TENANT]
    refused("no grant for tenant m-0002", workspace.tenant, OTHER)
    for operation in (applying, standings_of, worksheets.review_all, list_ledger):
        refused("no grant for tenant m-0002", operation, Tenant(workspace, OTHER))
    theirs = register_file(policy("THEIRS@2", tenant=OTHER, supersedes=["THEIRS@1"]))
    refused("no grant for tenant m-0002", register.import_register, workspace, theirs, dry_run=True)
    refused("no grant for tenant m-0002", load_memory, workspace, item("new"), item("new", tenant=OTHER))
    refused("no grant for tenant m-0002", load_decisions, workspace, logged("new", tenant=OTHER))
    refused("all tenants", list, boundaries.audit_across_tenants(workspace))
    assert list(standings_of(workspace.tenant(TENANT))) == ["ours"]


def test_what_is_shared_and_the_quarantine_take_a_grant_for_all(team):
    owner, shared = team.member("owner"), policy("ALL@2", tenant="*")
    load_register(owner.workspace, policy("OWN@1"), policy("ALL@1", tenant="*", action="travel"))
    refused("grant for all tenants", load_register, owner.workspace, shared)
    refused("grant for all tenants", preview_change, owner, enter(*shared))
    refused("name no tenant", load_memory, owner.workspace, item("stray", tenant=""))
    refused("change log", load_memory, owner.workspace, item("theirs", partial=True))
    everywhere = team.member("owner", "*", login="everywhere").workspace
    load_register(everywhere, shared)
    load_memory(everywhere, item("stray", tenant=""))
    load_decisions(everywhere, logged("stray", tenant=""))
    refused("quarantine", list_quarantine, owner.workspace)
    refused("waits in quarantine", load_memory, owner.workspace, item("stray"))
    refused("waits in quarantine", load_decisions, owner.workspace, logged("stray"))
    assert load_memory(owner.workspace, item("ours", "Changed", subject="ann")).changed == 1
    assert load_decisions(owner.workspace, logged("own")).stored == 1
    refused("quarantine may hold some", erase, team.member("compliance"), Target(subject="ann"), "Request")


def test_links_and_sessions_are_judged_against_hidden_tenants(team, tmp_path):
    owner, whole = team.member("owner"), team.admin.tenant(TENANT)
    report = load_memory(owner.workspace, item("copy", derived_from=("theirs",), session_id="s"))
    assert (report.stored, standings_of(owner)["copy"]) == (1, "foreign")
    load_memory(team.admin, item("stray", tenant=""), item("waits", tenant=OTHER, derived_from=("later",)))
    mine, all_seen = (boundaries.audit_memory(each, "2030-01-01") for each in (owner, whole))
    assert list(mine.findings) == list(all_seen.findings) and mine.scorecard == all_seen.scorecard
    assert {each.finding for each in mine.findings} == {"foreign_link", "shared_session"}
    refused("must be marked foreign", load_memory, owner.workspace, item("later"))

    gate.decide(owner, replace(PAY, memory_ids=["waits"]))
    export_snapshot(team.member("auditor"), out := tmp_path / "snapshot.inforce")
    assert b"theirs" not in out.read_bytes() and b"waits" not in out.read_bytes()
    with Workspace.open(out, "Auditor") as snapshot:
        assert check_workspace(snapshot) == [] and snapshot.id == team.admin.id


def test_compliance_erases_and_is_told_what_the_server_keeps(team):
    owner, agent, compliance = (
        team.member("owner"),
        team.member("agent", subjects=["Kunde-7Q41"]),
        team.member("compliance"),
    )
    load_memory(owner.workspace, secret := item("secret", "Lives in Xanthoria, by the sea", subject="Kunde-7Q41"))
    worksheets.start_worksheet(owner, replace(SHEET, title="About Kunde-7Q41"))
    made = gate.decide(agent, replace(PAY, memory_ids=["secret"])).decision
    assert "secret" in str(recalled(agent, subjects=["Kunde-7Q41"]))
    refused("That takes: compliance", erase, owner, Target(subject="Kunde-7Q41"), "Request")
    refused("That takes: compliance", holds.place_hold, owner, basis="Claim", review_on="2999-01-01")
    case = erase(compliance, Target(subject="Kunde-7Q41"), "Request")
    assert case.state == "outstanding" and case.mentions == {"grants of access": 1}
    on_server = [each.place for each in case.outstanding if each.kind == "server"]
    assert on_server == ["server:dead-rows", "server:log", "server:backups"]
    assert recalled(agent, subjects=["Kunde-7Q41"]) == [] and gate.decision_status(agent, made.id).decision.erased
    assert load_memory(owner.workspace, secret).suppressed == 1
    assert erase(compliance, Target(whole_tenant=True), "Contract ended").proved_at
    assert check_workspace(team.admin) == []


def test_an_agent_only_resolves_recalls_and_decides(team):
    agent, reviewer = team.member("agent"), team.member("reviewer")
    gate.decide(reviewer, replace(PAY, request_id="taken"))
    assert applying(agent, at="2026-10-01") == ["PAY@2"] and len(recalled(agent, subjects=["ann"])) == 1
    first = gate.decide(agent, request := replace(PAY, request_id="r-1"))
    assert (first.state, first.decision.number, first.decision.requester) == ("pending", 2, "agent")
    assert gate.decide(agent, request).decision.id == first.decision.id
    with pytest.raises(BadInput, match="another login"):
        gate.decide(agent, replace(PAY, request_id="taken"))
    gate.review_decision(reviewer, "r-1", approve=True, reason="Checked")
    assert gate.decision_status(agent, "r-1").state == "approved"
    for operation in (standings_of, worksheets.review_all, gate.approval_queue, list_ledger):
        refused("As agent", operation, agent)
    refused("As agent", list, audit_decisions(agent))
    refused("As agent", check_workspace, agent.workspace)
    refused("may not ask the gate", gate.decide, team.member("auditor"), PAY)


def test_a_limited_grant_hides_exactly_what_recall_would(team):
    """The server walks the ancestors in SQL, and must agree with the rules on every way of naming one."""
    chance, whole = random.Random(8), team.admin.tenant(TENANT)
    names = [f"{prefix}k{n}" for prefix in ("", "a/", "b/") for n in range(25)]

    def some(source):
        made = (
            item(
                name,
                f"Text {chance.randrange(2)}",
                subject=chance.choice(["", "", "", "", "ann", "ann", "bob"]),
                classification=chance.choice(["public"] * 6 + ["internal", "confidential"]),
                derived_from=tuple(chance.sample([*names, "k99"], chance.choice([0, 1, 1, 2]))),
                cites=chance.choice([(), ("PAY@1",), ("PAY@2",)]),
            )
            for name in chance.sample(names, 40)
        )
        load_memory(team.admin, *made, source=source)

    limits = [(["ann"], "internal"), ([], "confidential"), (None, "public")]
    agents = [team.member("agent", login=f"agent {n}", subjects=s, clearance=c) for n, (s, c) in enumerate(limits)]
    for source in ("one", "two", "one"):
        some(source)
        with whole.view() as view:
            memory = view.memory
        links = [link for each in memory.links.values() for link in each if link.state == "stated"]
        for link in chance.sample(links, 4):
            restate_link(whole, link, "retracted", "Wrong")
        with whole.view() as view:
            memory = view.memory
        for n, (agent, (subjects, clearance)) in enumerate(zip(agents, limits, strict=True)):
            subjects = ["ann", "bob"] if subjects is None else subjects
            hidden = hidden_from(memory, subjects, clearance)
            shown = sorted(number for (number,) in team.sql(f"agent {n}", "SELECT number FROM record"))
            assert shown == sorted(set(memory.records) - hidden) and shown and hidden
            for ids in ((), names):
                due = recalled(whole, subjects=subjects, clearance=clearance, ids=ids)
                assert recalled(agent, subjects=["ann", "bob"], ids=ids) == due


def test_a_limited_person_gets_only_what_is_sound(team):
    whole, before = team.admin.tenant(TENANT), team.admin.clock().isoformat()
    load_memory(team.admin, item("note", "Open note"), item("secret", "Secret note", classification="confidential"))
    auditor = team.member("auditor", clearance="internal")
    assert [each.id for each in list_memory(auditor, asked(), "note").records] == ["note"]
    note = next(each for each in list_memory(whole, asked()).records if each.id == "note")
    link_records(whole, [note], "derived_from", "secret")
    assert list(standings_of(auditor)) == ["ours"]
    refused("only as it is now", standings_of, auditor, known_at=before)
    for operation in (worksheets.review_all, boundaries.audit_memory, disclose):
        refused("limited by subject or clearance", operation, auditor)
    refused("limited by subject or clearance", check_workspace, auditor.workspace)


def test_nothing_is_served_from_a_cache_once_a_grant_ends(team):
    made, auditor = team.grant("auditor", "auditor", OTHER), team.member("auditor")
    theirs = auditor.workspace.tenant(OTHER)
    listing, access = list_memory(theirs, asked()), known_access(auditor.workspace)
    grants.revoke(team.admin, made.id)
    for operation in (applying, standings_of):
        refused("no grant for tenant m-0002", operation, theirs)
    refused("no grant for tenant m-0002", lambda: listing.records[0].text)
    assert auditor.workspace.cache.slot("memory").keys() == [] and known_access(auditor.workspace) != access

    team.sql(ADMIN, "UPDATE access_grant SET until = now() + interval '2 seconds'")
    with pytest.raises(NotPermitted, match="ended meanwhile"), auditor.view() as view:
        time.sleep(2)
        assert len(view.memory.records) == 0
    refused("no grant in force", applying, auditor)
    refused("no grant in force", team.open, "auditor")
    team.grant("auditor", "auditor")
    assert list(standings_of(auditor)) == ["ours"]


def test_grants_are_recorded_listed_and_checked(team, workspace):
    made = team.grant('Ann "%s" Ö', "owner", TENANT, OTHER, until="2999-12-30")
    assert (made.tenants, made.granted_by, made.purpose) == ((TENANT, OTHER), ADMIN, "A test")
    assert made.until.astimezone(team.admin.zone).isoformat() == "2999-12-31T00:00:00+01:00"
    assert abs(made.granted_at - team.admin.clock()) < timedelta(minutes=5)
    last = list_ledger(team.open(made.login).tenant(OTHER))[-1]
    assert (last.actor, last.action, last.reason) == (ADMIN, "grant access", "A test")
    agent, auditor = team.member("agent", subjects=["ann"]).workspace, team.member("auditor").workspace
    assert [each.login for each in grants.list_grants(agent)] == ["agent"]
    assert {each.tenants for each in grants.list_grants(auditor)} == {(TENANT,)}
    refused("administrator", grants.grant, auditor, "auditor", "owner", [TENANT], purpose="Mine")
    refused("administrator", grants.revoke, auditor, made.id)
    for words, login, role, tenants, options in (
        ("no login", "nobody", "owner", [TENANT], {}),
        ("administrator", ADMIN, "auditor", [TENANT], {}),
        ("not a role", "auditor", "boss", [TENANT], {}),
        ("only by case", "auditor", "owner", ["M-0001"], {}),
        ("alone", "auditor", "owner", ["*", TENANT], {}),
        ("already have ended", "auditor", "owner", [TENANT], {"until": "2020-01-01"}),
        ("what the access is for", "auditor", "owner", [TENANT], {"purpose": " "}),
        ("cannot combine", "auditor", "agent", [OTHER], {}),
        ("limits of its own", "agent", "agent", ["*"], {}),
    ):
        with pytest.raises(BadInput, match=words):
            grants.grant(team.admin, login, role, tenants, **{"purpose": "A test", **options})
    ended = grants.revoke(team.admin, grants.list_grants(agent)[0].id.lower())
    assert (ended.state, ended.revoked_by, ended.subjects) == ("revoked", ADMIN, ())
    assert [each.state for each in grants.list_grants(team.admin)] == ["in_force", "revoked", "in_force"]
    with pytest.raises(BadInput, match="A file has no grants"):
        grants.list_grants(workspace)
