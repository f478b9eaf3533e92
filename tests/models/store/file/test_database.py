import shutil
from contextlib import closing
from pathlib import Path

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlcipher3 import dbapi2 as driver
from sqlmodel import SQLModel

from models.rules.common.errors import UnusableFile
from models.store.file import sqlite
from models.store.migrations import upgrade as migrations
from models.workspace.across_tenants import check_workspace
from models.workspace.workspace import Workspace
from tests.builders import TENANT, applying, item, load_memory, load_register, policy


def run_sql(path, statement):
    with closing(driver.connect(str(path), isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


@pytest.fixture
def path(workspace):
    load_register(workspace, policy("PAY@1"))
    workspace.close()
    return workspace.path


def assert_refused_and_unchanged(path, words):
    def files():
        return {each.name: each.read_bytes() for each in path.parent.iterdir()}

    before = files()
    with pytest.raises(UnusableFile, match=words), Workspace.open(path, "Auditor") as workspace:
        applying(workspace.tenant(TENANT))
    assert files() == before


def test_the_migrations_make_the_declared_tables(workspace):
    with workspace.store.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), SQLModel.metadata) == []


@pytest.mark.parametrize("content", [b"", b"policy_id,version\n" * 100, None], ids=["empty", "text", "database"])
def test_other_files_are_refused(tmp_path, content):
    path = tmp_path / "other.inforce"
    if content is None:
        run_sql(path, "PRAGMA journal_mode=WAL")
        run_sql(path, "CREATE TABLE history (id)")
    else:
        path.write_bytes(content)
    assert_refused_and_unchanged(path, "not an Inforce workspace")


def test_a_missing_file_is_not_made(tmp_path):
    assert_refused_and_unchanged(tmp_path / "absent.inforce", "no such workspace")


@pytest.mark.parametrize(
    "damage",
    [
        lambda data: data[: len(data) // 2],
        lambda data: data[:200],
        lambda data: data[:4096] + b"\xff" * len(data[4096:]),
    ],
    ids=["half", "header only", "overwritten"],
)
def test_a_damaged_file_is_named_as_such(path, damage):
    path.write_bytes(damage(path.read_bytes()))
    assert_refused_and_unchanged(path, "damaged")


@pytest.mark.parametrize(
    ("statement", "words"),
    [("UPDATE alembic_version SET version_num = '9999'", "newer Inforce"), ("DELETE FROM alembic_version", "damaged")],
)
def test_an_unknown_format_is_refused(path, statement, words):
    run_sql(path, statement)
    assert_refused_and_unchanged(path, words)


def test_a_locked_file_can_be_read_but_not_written(path, monkeypatch):
    monkeypatch.setattr(sqlite, "LOCK_WAIT_SECONDS", 0.05)
    with (
        closing(driver.connect(str(path), isolation_level=None)) as other,
        Workspace.open(path, "Auditor") as workspace,
    ):
        other.execute("BEGIN IMMEDIATE")
        assert applying(workspace.tenant(TENANT)) == ["PAY@1"]
        with pytest.raises(UnusableFile, match="locked"):
            load_register(workspace, policy("AML@1"))
        other.execute("ROLLBACK")
        assert applying(load_register(workspace, policy("AML@1"))) == ["AML@1", "PAY@1"]


@pytest.fixture
def later_format(tmp_path, monkeypatch):
    folder = tmp_path / "migrations"
    shutil.copytree(Path(migrations.__file__).parent, folder)
    monkeypatch.setattr(migrations, "__file__", str(folder / "upgrade.py"))

    def install(then):
        (folder / "versions" / "later.py").write_text(
            f"from alembic import op\nrevision, down_revision = 'later', {migrations.FORMATS[-1]!r}\n"
            f"def upgrade():\n    op.execute('CREATE TABLE later (id)')\n    {then}\n"
        )
        monkeypatch.setattr(migrations, "FORMATS", (*migrations.FORMATS, "later"))

    return install


LATER_TABLE = "SELECT name FROM sqlite_master WHERE name = 'later'"


def test_an_upgrade_makes_a_backup_first(path, later_format):
    later_format("pass")
    with Workspace.open(path, "Auditor") as workspace:
        assert (applying(workspace.tenant(TENANT)), check_workspace(workspace)) == (["PAY@1"], [])
    (backup,) = path.parent.glob("*.backup")
    assert (run_sql(path, LATER_TABLE), run_sql(backup, LATER_TABLE)) == ([("later",)], [])
    assert run_sql(backup, "SELECT * FROM fact") == run_sql(path, "SELECT * FROM fact")


def test_a_failed_upgrade_changes_nothing(path, later_format):
    later_format("1 / 0")
    with pytest.raises(ZeroDivisionError):
        Workspace.open(path, "Auditor")
    assert run_sql(path, LATER_TABLE) == []


@pytest.mark.parametrize("name", ["with space", "a?mode=ro", "a#b", "100%25", "Prüfung 对账"])
def test_odd_paths(tmp_path, name):
    path = tmp_path / name / f"{name}.inforce"
    try:
        path.parent.mkdir()
    except OSError:
        pytest.skip("this file system does not allow the name")
    with Workspace.create(path, "Policy owner", "UTC") as workspace:
        assert applying(load_register(workspace, policy("PAY@1"))) == ["PAY@1"]
    assert list(tmp_path.rglob("*")) == [path.parent, path]


def test_a_workspace_is_not_overwritten(path):
    before = path.read_bytes()
    with pytest.raises(UnusableFile, match="already exists"):
        Workspace.create(path, "Policy owner", "UTC")
    assert path.read_bytes() == before


def test_the_check_for_a_pack_covers_its_tenants_rows_and_indexes_and_no_others(workspace):
    load_memory(workspace, item("ours", subject="anna"), item("theirs", tenant="other", subject="bert"))
    workspace.close()
    with closing(driver.connect(str(workspace.path), isolation_level=None)) as connection:
        connection.executescript(
            "DROP INDEX record_by_id; CREATE INDEX record_by_id ON record (id, tenant) WHERE tenant <> 'other';"
            " PRAGMA writable_schema=ON;"
            " UPDATE sqlite_master SET sql = 'CREATE INDEX record_by_id ON record (id, tenant)'"
            " WHERE name = 'record_by_id'"
        )
    with Workspace.open(workspace.path, "Auditor") as opened:
        assert check_workspace(opened, tenant=TENANT) == []
        for tenant in ("other", ""):
            assert "missing from index record_by_id" in " ".join(check_workspace(opened, tenant=tenant))
