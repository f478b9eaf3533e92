"""The gate answers, durably, while long work holds the write lock."""

from contextlib import closing, contextmanager, nullcontext

import pytest

from models.operations.decisions.decisions import decisions_in
from models.operations.decisions.gate import REPEATED, Request, decide, decision_status
from models.operations.ledger.history import history_in
from models.rules.common.errors import BadInput, UnusableFile
from models.store.file import gate_queue, sqlite
from models.workspace import receipts
from models.workspace.across_tenants import check_workspace
from models.workspace.workspace import Workspace
from tests.builders import TENANT, load_register, policy, rules

PAY = policy("PAY@1", inputs={"amount": "number", "to": "text"}, rules=rules(allow_small="amount < 10"))


def request(name="", amount=5):
    given = f'{{"amount": {amount}, "to": "payee-in-clear"}}'
    return Request(resource="ledger", action="payment.release", input=given, request_id=name)


def stored(workspace):
    with workspace.tenant(TENANT).view() as view:
        actors = [each.actor for each in history_in(view) if each.action == "decide"]
        return [(each.number, each.id) for each in decisions_in(view.own)], actors


@pytest.fixture(params=["", "a long passphrase"], ids=["plain", "encrypted"])
def both(request, tmp_path, clock):
    path, secret = tmp_path / "w.inforce", request.param
    with Workspace.create(path, "Importer", "UTC", clock, passphrase=secret) as importer:
        load_register(importer, PAY)
        with closing(Workspace.open(path, "Agent", clock, passphrase=secret)) as agent:
            yield importer, agent.tenant(TENANT)


@pytest.mark.parametrize("fails", [False, True])
def test_decisions_enter_the_ledger_in_order_whatever_becomes_of_the_long_work(both, fails):
    importer, agent = both
    answers = [decide(agent, request())]
    with pytest.raises(KeyError) if fails else nullcontext(), importer.write("import memory", long=True):
        answers += [decide(agent, request(f"r{n}")) for n in range(30)]
        assert (
            decide(agent, request("r0")).decision.id
            == decision_status(agent, "r0").decision.id
            == answers[1].decision.id
        )
        with pytest.raises(BadInput, match="another request"):
            decide(agent, request("r0", amount=6))
        assert (b"payee-in-clear" in gate_queue.path_of(importer.path).read_bytes()) != importer.encrypted
        if fails:
            raise KeyError
    assert {each.state for each in answers} == {"allowed"}
    assert stored(importer) == ([(n, each.decision.id) for n, each in enumerate(answers, 1)], ["Agent"] * 32)
    with agent.view() as view:
        assert [each.body for each in receipts.read(view, REPEATED)] == [{"decision": 2, "state": "allowed"}]
    assert not gate_queue.path_of(importer.path).exists() and check_workspace(importer) == []


def test_a_queue_that_a_kill_left_behind_is_entered_once(both):
    importer, agent = both
    queue = gate_queue.path_of(importer.path)
    with importer.store.change(long=True):
        answer = decide(agent, request())
    left = queue.read_bytes()
    for _ in range(2):
        importer.reopened().close()
        assert stored(importer)[0] == [(1, answer.decision.id)] and not queue.exists()
        queue.write_bytes(left)


@pytest.mark.parametrize("commits", [False, True])
def test_a_kill_at_either_side_of_the_workspaces_commit_enters_each_repeat_once(both, monkeypatch, commits):
    importer, agent = both
    with importer.store.change(long=True):
        for _ in range(3):
            decide(agent, request("again"))
    change = importer.store.change

    @contextmanager
    def killed(wait):
        with change(wait) as connection:
            yield connection
            if not commits:
                raise KeyError
        raise KeyError

    with monkeypatch.context() as patch, pytest.raises(KeyError):
        patch.setattr(importer.store, "change", killed)
        importer.store.enter_queued()
    assert len(stored(importer)[1]) == 3 * commits and gate_queue.path_of(importer.path).exists()
    importer.reopened().close()
    with agent.view() as view:
        assert [each.body["decision"] for each in receipts.read(view, REPEATED)] == [1, 1]
    assert len(stored(importer)[0]) == 1 and check_workspace(importer) == []


def test_a_gate_that_finds_a_long_queue_enters_only_a_few(both):
    importer, agent = both
    with importer.store.change(long=True):
        answers = [decide(agent, request()) for _ in range(12)]
    answers.append(decide(agent, request()))
    assert len(stored(importer)[0]) == 10
    importer.store.enter_queued()
    assert stored(importer)[0] == [(n, each.decision.id) for n, each in enumerate(answers, 1)]


def test_a_damaged_decision_stays_out_of_the_history_and_the_others_enter(both):
    importer, agent = both
    queue = gate_queue.path_of(importer.path)
    with importer.store.change(long=True):
        answers = [decide(agent, request(name)) for name in ("damaged", "sound")]
    with closing(sqlite.connect_to(queue, importer.store.key)) as raw:
        raw.execute("UPDATE queued SET body = replace(body, 'allow', 'block') WHERE request_id = 'damaged'")
    answers.append(decide(agent, request("later")))
    assert stored(importer)[0] == [(1, answers[1].decision.id), (2, answers[2].decision.id)]
    with pytest.raises(UnusableFile, match="queue holds damaged decisions"):
        load_register(importer, PAY)
    queue.unlink()
    load_register(importer, PAY)
    assert check_workspace(importer) == []
