import json
import pickle
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from imports.memory.reader import read_memory
from models.rules.common.errors import UnusableFile
from tests import paths

SAMPLES = paths.DATA / "mem0"
at = datetime.fromisoformat


def read(path, **options):
    file = read_memory(path, zone=ZoneInfo("Europe/Berlin"), **options)
    return file, list(file.items)


def starting(items, prefix):
    return next(item for item in items if item.id.startswith(prefix))


def records(count):
    return [{"id": str(n), "memory": "x", "user_id": "u"} for n in range(count)]


@pytest.mark.parametrize("path", sorted(SAMPLES.glob("*.expected.json")), ids=lambda path: path.name)
def test_samples_agree_with_the_library(path):
    expected = json.loads(path.read_text("utf-8"))
    mapping = {"tenant": expected["tenant_field"]} if "tenant_field" in expected else {}
    file, items = read(SAMPLES / expected["file"], mapping=mapping)
    ids = {item.id for item in items}
    assert (file.format, len(items), len(ids)) == ("mem0", expected["record_count"], len(items))
    assert ids == set(expected.get("story_labels", ids))
    assert sorted({item.tenant for item in items} - {""}) == expected["tenants"]
    assert [item.id for item in items if item.revoked] == expected["deleted_ids"]
    assert [i.id for i in items if i.expires_at and i.expires_at <= at(expected["as_of"])] == expected["expired_ids"]
    assert {item.partial for item in items} == {"row_count" in expected}
    if "row_count" in expected:
        assert sum(len(json.loads(item.raw)["events"]) for item in items) == expected["row_count"]
    if "updated_ids" in expected:
        assert [item.id for item in items if item.updated_at > item.created_at] == expected["updated_ids"]


def test_get_all_fields():
    file, items = read(SAMPLES / "get_all_m-0001.json")
    assert {(item.tenant, item.subject) for item in items} == {("", "m-0001")}
    assert (file.tenant_hint, file.mapping["derived_from"]) == ("user_id", "metadata.derived_from")
    assert starting(items, "5b66").cites == ("PAY-001@2",)
    assert starting(items, "5b66").valid_from == at("2026-09-01T00:00Z")
    assert starting(items, "a48f").expires_at == at("2026-08-16T00:00Z")
    assert starting(items, "b0f6").derived_from == (starting(items, "fd1f").id,)


def test_history_has_the_last_text_and_the_deletion():
    _, items = read(SAMPLES / "history.db")
    assert "CSV" in starting(items, "1f4d").text
    assert starting(items, "38dc").revoked_at == at("2026-09-03T11:00:01.893753Z")
    undated = starting(read(SAMPLES / "v0_history.db")[1], "dd65")
    assert (undated.revoked, undated.revoked_at, bool(undated.assumptions)) == (True, None, True)
    assert "skip review" in undated.text


def test_rows_in_the_write_ahead_log_are_read_and_nothing_changes(tmp_path):
    path = Path(shutil.copyfile(SAMPLES / "history.db", tmp_path / "history.db"))
    with closing(sqlite3.connect(path)) as live:
        live.execute("PRAGMA journal_mode = WAL")
        live.execute("INSERT INTO history (id, memory_id, new_memory, event) VALUES ('e', 'late', 'x', 'ADD')")
        live.commit()
        files = [path, tmp_path / "history.db-wal"]
        before = [file.read_bytes() for file in files]
        assert read(path)[1][-1].id == "late"
        assert [file.read_bytes() for file in files] == before


@pytest.mark.parametrize(
    ("documents", "count", "warning"),
    [
        ([records(20)], 20, "default limit"),
        ([{"results": records(20)}, {"results": records(3)}], 23, "default limit"),
        ([{"count": 9, "next": "page-2", "results": records(3)}], 3, "not complete"),
        ([[{"next": "page-2", "results": records(3)}, {"next": None, "results": records(1)}]], 4, ""),
        ([{"u": {"results": records(2)}, "v": {"results": records(19)}}], 21, ""),
        ([{"relations": [{"source": "a"}], "results": records(1)}], 1, "relations"),
    ],
)
def test_wrappers_and_signs_of_a_cut_export(write, documents, count, warning):
    file, items = read(write("".join(map(json.dumps, documents))))
    assert [item.text for item in items] == ["x"] * count
    assert [warning in given for given in file.warnings] == [True] * bool(warning)


def test_pickles_are_refused(write, tmp_path):
    with closing(sqlite3.connect(tmp_path / "storage.sqlite")) as store:
        store.execute("CREATE TABLE points (id TEXT, point BLOB)")
    for path in (write(pickle.dumps(records(1))), tmp_path / "storage.sqlite"):
        with pytest.raises(UnusableFile, match=r"pickles.*get_all"):
            read(path)


def test_a_damaged_database(write):
    whole = (SAMPLES / "v0_history.db").read_bytes()
    for damaged in (whole[:5000], whole.replace(b"actor_id", b"a\xfftor_id")):
        with pytest.raises(UnusableFile, match="cannot be read"):
            read(write(damaged))


def test_no_other_field_is_suggested_for_the_few_records_that_lack_the_tenant(tmp_path):
    lacking, named = records(2)
    (path := tmp_path / "m.json").write_text(json.dumps([lacking, named | {"metadata": {"org": "acme"}}]))
    file, items = read(path, mapping={"tenant": "metadata.org"})
    assert ([each.tenant for each in items], file.tenant_hint) == (["", "acme"], "")
