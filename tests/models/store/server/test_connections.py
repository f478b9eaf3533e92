"""Several writers at once, and connections that break at the worst moment."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace

import psycopg
import pytest

from models.operations.decisions import gate
from models.operations.ledger.history import list_ledger
from models.operations.memory import browse
from models.operations.memory.listing import list_memory
from models.operations.worksheets.worksheets import new_worksheet, review_all
from models.rules.common.errors import AlreadySaved, Disconnected, NeedsPassword, Unconfirmed, UnusableFile
from models.rules.team.address import read_address
from models.store.record_reader import ORDERS
from models.store.server import connecting, postgres
from models.store.tables import RECEIPTS, RECORDS
from models.workspace.across_tenants import check_workspace
from models.workspace.workspace import Workspace
from tests.builders import TENANT, applying, asked, item, load_memory
from tests.server import Server, find_programs

PAY = gate.Request(resource="ledger", action="payment.release")


def drop(team, login="owner"):
    team.sql("postgres", "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE usename = %s", [login])


@contextmanager
def cut_off(team, *, committed, then=lambda: None):
    """The next commit's connection is ended by the server, just before or just after it has committed."""
    real = psycopg.Connection.commit

    def commit(connection):
        patch.undo()
        if committed:
            real(connection)
        drop(team)
        then()
        connection.execute("COMMIT")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(psycopg.Connection, "commit", commit)
        yield


def test_the_ledger_keeps_its_order_under_concurrent_writers(team):
    agents = [team.member("agent", login=f"agent {n}") for n in range(4)]
    with ThreadPoolExecutor(8) as pool:
        made = list(pool.map(lambda agent: gate.decide(agent, PAY).decision, agents * 10))
    assert sorted(each.number for each in made) == list(range(1, 41))
    entries = [each for each in list_ledger(team.admin.tenant(TENANT)) if each.action == "decide"]
    assert [each.actor for each in entries] == [each.requester for each in sorted(made, key=lambda each: each.number)]
    assert [each.time for each in entries] == sorted(each.time for each in entries)
    assert check_workspace(team.admin) == []


def test_a_dropped_connection_is_a_plain_error_and_the_next_operation_reconnects(team):
    owner = team.member("owner")
    drop(team)
    assert applying(owner, at="2026-10-01") == ["PAY@2"]
    with pytest.raises(Disconnected, match="Nothing was changed; try again"), owner.write("test") as (_, view):
        drop(team)
        view.own.leaves()
    new_worksheet(owner, asked())
    assert len(review_all(owner)) == 1


def test_a_commit_that_was_cut_off_is_saved_once_or_not_at_all(team):
    owner = team.member("owner")

    def write():
        with owner.write("test") as (writer, _):
            writer.add(TENANT, RECEIPTS, kind="finding", body="{}")

    def written():
        return sum(each.action == "test" for each in list_ledger(team.admin.tenant(TENANT)))

    with cut_off(team, committed=False), pytest.raises(Disconnected, match="Nothing was changed"):
        write()
    assert written() == 0
    with cut_off(team, committed=True):
        write()
    assert written() == 1

    def shut_out():
        team.sql("postgres", f"ALTER DATABASE {team.database} CONNECTION LIMIT 0")

    for committed in (True, False):
        before = written()
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(postgres, "SETTLE_SECONDS", 0)
            with cut_off(team, committed=committed, then=shut_out), pytest.raises(Unconfirmed, match="may or may not"):
                write()
        with pytest.raises(UnusableFile, match="too many connections"):
            write()
        team.sql("postgres", f"ALTER DATABASE {team.database} CONNECTION LIMIT -1")
        if committed:
            with pytest.raises(AlreadySaved):
                write()
        else:
            write()
        assert written() == before + 1
    assert check_workspace(team.admin) == []


def test_the_gate_fails_closed_while_someone_holds_the_lock(team, monkeypatch):
    monkeypatch.setattr(connecting, "LOCK_WAIT_SECONDS", 0.05)
    agent = team.member("agent")
    with team.admin.store.change():
        status = gate.decide(agent, PAY)
    assert (status.state, status.decision.id) == ("blocked", "") and "is locked" in status.decision.reasons[-1].detail


def test_text_and_order_are_as_in_a_file(team, workspace):
    texts = ["b", "B", "a\x00", "a\x01", "a\x01\x01", "a\x02", "Ä", "z", "_", "é", "10", "9", "%s ?", "\U0001f600"]
    items = [item(f"x{text}x", text, subject=text * (n % 2), source_version=text) for n, text in enumerate(texts)]
    results = []
    for each in (workspace, team.admin):
        load_memory(each, *(replace(one, tenant="new") for one in items))
        tenant = each.tenant("new")
        assert [record.text for record in list_memory(tenant, asked()).records] == texts
        orders = (browse.browse(tenant, asked(), order=browse.Order(column)) for column in ORDERS)
        results.append([list(found.numbers) for found in orders])
        with tenant.view() as view:
            assert list(view.own.rows(RECORDS, number=2**40)) == []
    assert results[0] == results[1] and check_workspace(team.admin) == []


@pytest.fixture
def german_server(server, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    german = Server(find_programs())
    try:
        german.sql("ALTER SYSTEM SET lc_messages = 'C.UTF-8'")
        german.stop()
        german.start()
        yield german
    finally:
        german.remove()


def test_a_refused_connection_is_understood_in_another_language(german_server):
    def refusal(login, database):
        with pytest.raises(UnusableFile) as raised:
            Workspace.open(read_address(f"postgresql://{login}@127.0.0.1:{german_server.port}/{database}"), "Tester")
        return raised.type, str(raised.value)

    german_server.add_login("carol", "right")
    kind, words = refusal("carol:wrong", "postgres")
    if "fehlgeschlagen" not in words:
        pytest.skip("This PostgreSQL speaks no German")
    assert kind is NeedsPassword and "did not accept" in words
    assert refusal("carol", "postgres")[0] is NeedsPassword
    assert refusal("carol:right", "missing")[0] is refusal("nobody", "postgres")[0] is UnusableFile
    german_server.stop()
    assert refusal("carol:right", "postgres")[0] is Disconnected
    german_server.start()
