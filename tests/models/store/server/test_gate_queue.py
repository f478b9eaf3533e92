"""On a server too, the gate answers durably while long work holds the write lock."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext

import pytest
from psycopg.errors import CheckViolation, InsufficientPrivilege

from models.operations.decisions.decisions import decisions_in
from models.operations.decisions.gate import REPEATED, Request, decide, decision_status
from models.operations.erasure.erasure import erase
from models.rules.common.errors import BadInput
from models.rules.erasure.plan import Target
from models.store.server import connecting, guards
from models.workspace import receipts
from models.workspace.across_tenants import check_workspace
from tests.builders import OTHER, TENANT
from tests.server import ADMIN


def request(name="", **more):
    given = '{"payee": "Größe \\"\\u0000\x7f", "number":-1}'
    return Request(resource="ledger", action="payment.release", input=given, request_id=name, **more)


def stored(team, tenant=TENANT):
    with team.admin.tenant(tenant).view() as view:
        actors = [each["actor"] for each in view.own.entries().values() if each["action"] == "decide"]
        return [(each.number, each.id) for each in decisions_in(view.own)], actors


@pytest.mark.parametrize("fails", [False, True])
def test_decisions_enter_in_their_own_logins_names_whatever_becomes_of_the_long_work(team, fails):
    importer, agent = team.member("compliance").workspace, team.member("agent", login='jörg "x"', subjects=["ann"])
    team.grant("theirs", "agent", OTHER)
    theirs, answers = team.open("theirs").tenant(OTHER), [decide(agent, request())]
    with pytest.raises(KeyError) if fails else nullcontext(), importer.write("import memory", long=True):
        answers += [decide(agent, request(f"r{n}", memory_ids=["ours"] * (n % 2))) for n in range(27)]
        again, other = decide(agent, request("r0")), decide(theirs, request("r0"))
        assert again.decision.id == decision_status(agent, "r0").decision.id == answers[1].decision.id
        with pytest.raises(BadInput, match="another request"):
            decide(agent, request("r1"))
        assert len(stored(team)[0]) == 1
        if fails:
            raise KeyError
    assert stored(team) == ([(n, each.decision.id) for n, each in enumerate(answers, 1)], ['jörg "x"'] * 29)
    assert stored(team, OTHER) == ([(1, other.decision.id)], ["theirs"])
    assert decision_status(agent, "r1").decision.cited == answers[2].decision.cited != ()
    with team.admin.tenant(TENANT).view() as view:
        assert [each.body["decision"] for each in receipts.read(view, REPEATED)] == [again.decision.id]
    assert team.sql(ADMIN, "SELECT * FROM queued") == [] and check_workspace(team.admin) == []


@pytest.mark.parametrize("next_to_come", ["opening", "writing", "deciding"])
def test_what_a_killed_import_left_in_the_queue_is_entered_in_order_by_whoever_comes_next(team, next_to_come):
    agent, store = team.member("agent"), team.member("auditor").workspace.store
    with team.admin.store.change(long=True):
        answers = [decide(agent, request()) for _ in range(26)]
    if next_to_come == "opening":
        team.open("auditor")
    elif next_to_come == "writing":
        with store.change():
            pass
    else:
        answers += [decide(agent, request()) for _ in range(2)]
    assert stored(team)[0] == [(n, each.decision.id) for n, each in enumerate(answers, 1)]


def test_an_erasure_reaches_what_waited_in_the_queue(team):
    agent, compliance = team.member("agent"), team.member("compliance")
    with team.admin.store.change(long=True):
        decide(agent, Request(resource="ledger", action="pay", input='{"payee": "ann"}', memory_ids=["ours"]))
    erase(compliance, Target(subject="ann"), "A request")
    inputs = "SELECT input FROM queued UNION ALL SELECT input FROM decision WHERE input LIKE '%ann%'"
    assert team.sql(ADMIN, inputs) == [] and len(stored(team)[0]) == 1 and check_workspace(team.admin) == []


def test_the_gate_does_not_pass_a_write_that_may_change_a_rule(team, monkeypatch):
    monkeypatch.setattr(connecting, "LOCK_WAIT_SECONDS", 0.1)
    agent = team.member("agent")
    with team.admin.write("approve"):
        answer = decide(agent, request())
    assert (answer.state, answer.decision.id, stored(team)[0]) == ("blocked", "", [])


def test_a_gate_that_comes_just_before_a_change_to_the_rules_is_entered_before_it(team):
    agent = team.member("agent")
    with team.server.connect(team.database, ADMIN) as writer, writer.transaction():
        writer.execute("SELECT pg_advisory_xact_lock(%s)", [guards.LOCK])
        answer = decide(agent, request())
        writer.execute("SELECT write_turn(false)")
        assert writer.execute("SELECT id FROM decision").fetchall() == [(answer.decision.id,)]


def test_one_request_id_gives_one_decision_however_many_ask_at_once(team):
    agent, stranger = team.member("agent"), team.member("agent", login="stranger")
    with team.admin.write("import memory", long=True), ThreadPoolExecutor(4) as pool:
        ids = {each.decision.id for each in pool.map(decide, [agent] * 8, [request("once")] * 8)}
        with pytest.raises(BadInput, match="another login"):
            decide(stranger, request("once"))
        with pytest.raises(BadInput, match="has no decision"):
            decision_status(stranger, "once")
    assert stored(team)[0] == [(1, *ids)]


def test_the_queue_takes_nothing_in_another_name_or_that_could_not_be_entered(team):
    for login, role in (("agent", "agent"), ("stranger", "agent"), ("auditor", "auditor")):
        team.grant(login, role)
    team.grant("outsider", "auditor", OTHER)
    sound = {"tenant": TENANT, "time": "", "digested": "", "decided_at": "", "scope": ""}
    sound |= dict.fromkeys(("seals", "salt", "reason_salt", "reason_seal"), b"")

    def add(login, /, **changes):
        row = sound | changes
        team.sql(
            login, f"INSERT INTO queued ({', '.join(row)}) VALUES ({', '.join(['%s'] * len(row))})", [*row.values()]
        )

    for login, changes in (
        ("auditor", {}),
        *(("agent", e) for e in ({"login": ADMIN}, {"leaf": b""}, {"tenant": OTHER})),
    ):
        with pytest.raises(InsufficientPrivilege):
            add(login, **changes)
    for changes in ({"scope": None}, {"id": "x" * 3000}):
        with pytest.raises(CheckViolation):
            add("agent", **changes)
    add("agent")
    for login, count in (("agent", 1), ("auditor", 1), ("stranger", 0), ("outsider", 0)):
        assert len(team.sql(login, "SELECT 1 FROM queued")) == count
    for statement in ("UPDATE queued SET login = 'another'", "DELETE FROM queued"):
        with pytest.raises(InsufficientPrivilege):
            team.sql("agent", statement)
