"""What each release stored and signed still opens and verifies. The files are never made again."""

import gzip
import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from models.store.migrations import history
from models.store.migrations.upgrade import FORMATS
from tests import paths

RELEASES = sorted((paths.DATA / "releases").iterdir())
QUESTION = ("--tenant", "m-0001", "--resource", "ledger", "--action", "payment.release", "--at", "2026-10-01T12:00Z")


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def release(request, inforce, tmp_path):
    return shutil.copytree(request.param, tmp_path / request.param.name)


def holds(now, then):
    """A later release may add fields and reword its sentences."""
    if isinstance(then, dict):
        return all(key in now and (key == "because" or holds(now[key], value)) for key, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def test_each_format_has_its_files():
    assert {each.name for each in RELEASES} == {f"format-{int(each)}" for each in FORMATS}


def test_the_workspace_checks_and_takes_new_work(inforce, release):
    inforce.json("tenant", "add", release / "demo.inforce", "m-0003")
    assert inforce.json("check", release / "demo.inforce")["ok"]


def assert_whole(inforce, release, workspace):
    for command in ("resolve", "recall"):
        then = json.loads((release / f"{command}.json").read_text(encoding="utf-8"))
        assert holds(inforce.json(command, workspace, *QUESTION), then)
    assert inforce.json("clause", "list", workspace, "--tenant", "m-0001", "PAY-001@1")


@pytest.mark.parametrize("name", ["demo.inforce", "encrypted.inforce", "snapshot.inforce"])
def test_each_kind_of_file_opens_whole_and_answers_as_it_did(inforce, release, name, monkeypatch):
    monkeypatch.setenv("INFORCE_WORKSPACE_PASSPHRASE", "released-format")
    before = (release / name).read_bytes()
    assert_whole(inforce, release, release / name)
    assert inforce.json("check", release / name)["ok"]
    assert inforce.json("upgrade", release / name)["format"] == int(FORMATS[-1])
    if name == "snapshot.inforce":
        assert (release / name).read_bytes() == before
    if name == "encrypted.inforce":
        assert not any(b"m-0001" in each.read_bytes() for each in release.glob(f"{name}*"))


@pytest.mark.parametrize(
    "damage",
    [
        *(
            f"fact SET {each} WHERE kind = 'policy'"
            for each in ("entry = -1", "ordinal = '@'", "kind = '*'", "body = '[]'")
        ),
        "entry SET entry = 1e999 WHERE tenant = 'm-0001' AND entry = 15",
    ],
)
def test_a_damaged_file_of_format_1_is_refused_in_words_and_stays_as_it_was(inforce, tmp_path, damage):
    path = shutil.copy(RELEASES[0] / "demo.inforce", tmp_path)
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'trigger'").fetchall():
            database.execute(f'DROP TRIGGER "{name}"')
        database.execute(f"UPDATE OR IGNORE {damage}")
        before = list(database.iterdump())
        assert "is damaged, so it was not upgraded" in inforce.refusal("check", path)
        assert list(database.iterdump()) == before


@pytest.fixture
def on_server(release, server):
    server.add_login("released_auditor")
    name = server.new_database()
    server.sql(gzip.decompress((release / "server.sql.gz").read_bytes()), database=name)
    yield name
    server.drop_database(name)


def test_a_server_is_upgraded_by_its_owner_all_or_nothing(inforce, release, server, on_server, monkeypatch):
    owner, auditor = server.url(on_server), server.url(on_server, "released_auditor")
    if release.name == "format-1":
        assert "inforce upgrade" in inforce.refusal("resolve", auditor, *QUESTION)
        assert "administrator" in inforce.refusal("upgrade", auditor)
        with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
            patch.setattr(history, "complete", lambda _: 1 / 0)
            inforce("upgrade", owner)
        assert server.sql("SELECT version_num FROM alembic_version", database=on_server) == [("0001",)]
    assert [inforce.json("upgrade", owner)["format"] for _ in range(2)] == [int(FORMATS[-1])] * 2
    assert inforce.json("check", owner)["ok"]
    assert_whole(inforce, release, auditor)
    verify = ("verify", release / "demo-pack.pdf", "--trust", release / "demo-signer.pem")
    assert inforce.json(*verify, "--workspace", owner)["ok"]


def test_the_pack_verifies_alone_and_against_its_workspace(inforce, release):
    for pack in {release / "demo-pack.pdf", *release.glob("*.pdf")}:
        verify = ("verify", pack, "--trust", release / "demo-signer.pem")
        assert inforce.json(*verify)["ok"]
        assert inforce.json(*verify, "--workspace", release / "demo.inforce")["ok"]
