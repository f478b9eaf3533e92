import gzip
import json
import re
import shutil
import sqlite3
from contextlib import closing
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from imports.memory.reader import read_memory
from imports.memory.samples import sample_values
from models.operations.memory.importing import import_memory
from models.rules.common.errors import UnusableFile
from tests import paths

DATA = paths.DATA
PUBLIC = paths.SHARED / "data" / "memory" / "letta" / "public"
TENANTS = {"langgraph": "namespace.0", "agent-framework": "UserId"}
SYSTEMS = ("graphiti", "langgraph", "letta", "mcp-memory", "chroma", "agent-framework")
EXPECTED = [path for system in SYSTEMS for path in sorted((DATA / system).glob("*.expected.json"))]
at = datetime.fromisoformat


def opened(path, **mapping):
    return read_memory(path, zone=ZoneInfo("Europe/Berlin"), mapping=mapping)


def read(path, **mapping):
    file = opened(path, **mapping)
    return file, {item.id: item for item in file.items}


def sample(name):
    return json.loads((DATA / name).read_text("utf-8"))


def listed_id(system, item):
    """As the expected files write it, or None for what they do not count."""
    if system == "letta":
        return None if item.namespace else item.id.partition("/")[2]
    if system == "graphiti":
        return item.id if "fact" in json.loads(item.raw) else None
    return f"{item.id.partition('#')[0]}#0" if system == "mcp-memory" else item.id


@pytest.mark.parametrize("path", EXPECTED, ids=lambda path: path.name)
def test_samples_agree_with_their_systems(path, workspace):
    expected, system = json.loads(path.read_text("utf-8")), path.parent.name
    source, mapping = path.with_name(expected["file"]), {"tenant": TENANTS[system]} if system in TENANTS else {}
    file, everything = read(source, **mapping)
    items = {name: item for item in everything.values() if (name := listed_id(system, item))}
    now = at(expected.get("as_of", "2026-10-26T09:00Z"))
    ended = {name for name, item in items.items() if item.revoked or (item.expires_at and item.expires_at <= now)}
    ends = ("invalidated_ids", "expired_ids", "deleted_ids", "expired_by_application_metadata")
    assert (file.format, len(items)) == (system, expected["record_count"] + len(expected["deleted_ids"]))
    assert items.keys() >= expected["story_labels"].keys()
    assert ended == {name for key in ends for name in expected.get(key, ())}
    assert {item.tenant for item in everything.values()} == set(expected["tenants"] or [""])
    assert ("Nordlicht" in "".join(item.raw for item in everything.values())) == bool(expected["deleted_ids"])
    first, again = (import_memory(workspace, opened(source, **mapping)) for _ in range(2))
    assert (first.stored, first.rejected, again.unchanged) == (len(everything), 0, len(everything))
    assert sorted(first.tenants) == expected["tenants"]


@pytest.mark.skipif(not PUBLIC.exists(), reason="Letta's public agent files are not beside the repository")
@pytest.mark.parametrize("name", ["memgpt_agent.af", "memgpt_agent_with_convo.af"])
def test_public_agent_files(name, workspace):
    assert list(read(PUBLIC / name)[1]) == ["memgpt_agent/human", "memgpt_agent/persona"]
    assert import_memory(workspace, opened(PUBLIC / name)).quarantined == 2


def respelled(value, spell):
    if isinstance(value, dict):
        return {spell(key): respelled(each, spell) for key, each in value.items()}
    return [respelled(each, spell) for each in value] if isinstance(value, list) else value


def snake(key):
    return re.sub(r"(?<=[a-z])([A-Z])", r"_\1", key).lower()


def pascal(key):
    return snake(key).title().replace("_", "")


FORMS = {
    "snake": lambda value: json.dumps(respelled(value, snake)),
    "pascal": lambda value: json.dumps(respelled(value, pascal)),
    "camel": lambda value: json.dumps(respelled(value, lambda key: key[0].lower() + pascal(key)[1:])),
    "sorted": lambda value: json.dumps(value, sort_keys=True, indent=1),
    "wrapped": lambda value: json.dumps({"export": value}),
    "listed": lambda value: json.dumps([value]),
    "twice encoded": lambda value: json.dumps(json.dumps(value)),
    "lines": lambda value: "\n".join(map(json.dumps, value if isinstance(value, list) else [value])),
    "gzip": lambda value: gzip.compress(json.dumps(value).encode()),
}
JSON_FILES = [path.with_name(path.name.removesuffix(".expected.json")) for path in EXPECTED]
JSON_FILES = [path for path in JSON_FILES if path.suffix in (".json", ".af")] + [DATA / "mem0" / "history_calls.json"]


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("path", JSON_FILES, ids=lambda path: path.name)
def test_other_spellings_and_wrappers_say_the_same(write, path, form):
    def said(path):
        file, items = read(path)
        names = ("text", "tenant", "subject", "namespace", "role", "cites", "derived_from", "created_at", "revoked_at")
        return file.format, {key: [getattr(item, name) for name in names] for key, item in items.items()}

    assert said(write(FORMS[form](sample(path)))) == said(path)


@pytest.mark.parametrize(
    ("name", "hint"),
    [
        ("langgraph/store.db", "namespace.0"),
        ("mcp-memory/memory.jsonl", "relations.belongs_to"),
        ("agent-framework/chat_history.json", "UserId"),
    ],
)
def test_the_tenant_is_hinted_at_and_never_guessed(name, hint):
    file, items = read(DATA / name)
    assert (file.tenant_hint, {item.tenant for item in items.values()}) == (hint, {""})
    assert {item.tenant for item in read(DATA / name, tenant=hint)[1].values()} == {"m-0001", "m-0002"}
    assert sorted(sample_values(DATA / name)[hint]) == ["m-0001", "m-0002"]


def test_samples_of_files_that_are_not_memory(write):
    assert "input.tenant" in sample_values(DATA / "opa" / "console.log")
    values = sample_values(write("a;b\n" + "".join(f"{n};{'x' * 500}\n" for n in range(9))))
    assert values == {"a": ["0", "1", "2"], "b": ["x" * 59 + "…"]}


def test_graphiti(write):
    fact = {"fact": "x", "group_id": "_", "episodes": ["e"], "attributes": {"derived_from": "f"}}
    records = [
        {"uuid": "closed", **fact, "expired_at": "2026-03-01 10:00:00", "fact_embedding": [0.5]},
        {"uuid": "later", **fact, "expired_at": "2026-03-01T10:00:00Z", "invalid_at": "2030-01-01T00:00:00Z[UTC]"},
        {"uuid": "e", "content": "Desk(user): hi", "source": "EpisodeType.message", "group_id": ""},
        {"type": "node", "id": 4, "properties": {"uuid": "n", "name": "N", "summary": "s", "group_id": "g"}},
    ]
    _, items = read(write(json.dumps(records)))
    assert [item.tenant for item in items.values()] == ["", "", "", "g"]
    assert (items["closed"].revoked_at, items["later"].revoked_at) == (at("2026-03-01T10:00Z"), at("2030-01-01T00:00Z"))
    assert (items["later"].derived_from, "embedding" in items["closed"].raw) == (("f", "e"), False)
    assert (items["e"].namespace, items["e"].role, items["n"].text) == ("conversation", "user", "s")
    assert len(read(DATA / "graphiti" / "graph.json")[1]) == 12 + 12 + 2


@pytest.mark.parametrize(
    ("value", "text"),
    [
        ({"kind": "Memory", "content": {"content": "x"}}, "x"),
        ({"note": {"body": 1, "text": "x"}}, "x"),
        ({"likes": ["tea", "rain"], "age": 3}, "likes: tea\nlikes: rain\nage: 3"),
    ],
)
def test_langgraph_finds_the_text(write, value, text):
    rows = [{"namespace": ["memories", "acme"], "key": n, "value": value} for n in range(10)]
    file, items = read(write(json.dumps({"items": rows})))
    assert (items["memories.acme/0"].text, file.tenant_hint) == (text, "namespace.1")
    assert "default limit" in file.warnings[0]


def test_langgraph_does_not_make_up_a_text_that_is_empty(write):
    (problem,) = opened(write('{"prefix": "p", "key": "k", "value": {"text": "", "kind": "note"}}')).items
    assert problem.field == "text"


def test_a_letta_message_keeps_its_id_however_its_time_is_written(write):
    path = DATA / "letta" / "payments-m-0001.af"
    respelt = path.read_text("utf-8").replace("T13:25:01.884056", " 15:25:01.884056+02:00")
    assert read(write(respelt))[1].keys() == read(path)[1].keys()


@pytest.mark.parametrize(
    "empty", ['{"entities": [], "relations": []}', '{"edges": []}', '{"ids": [], "documents": []}']
)
def test_an_empty_store_is_refused(write, empty):
    with pytest.raises(UnusableFile, match="has no records"):
        read(write(empty))


def test_langgraph_as_a_table_with_two_ends(write):
    table = 'prefix,key,value,expires_at\nt.run,k,"{""text"": ""x"", ""valid_to"": ""2026-01-31""}",2026-05-01 00:00:00'
    (item,) = read(write(table))[1].values()
    assert (item.id, item.namespace, item.expires_at) == ("t.run/k", "run", at("2026-02-01T00:00Z"))


@pytest.mark.parametrize("name", ["payments-m-0001.af", "payments-m-0001_legacy.af"])
@pytest.mark.parametrize("padding", [1, 20_000])
def test_letta_keeps_code_secrets_and_the_system_message_out(write, name, padding):
    document = sample(f"letta/{name}")
    agent = document.get("agents", [document])[0]
    document["tools"] = [{"id": "tool-0", "text": "SECRET", "source_code": "SECRET"}] * 30
    agent["tool_exec_environment_variables"] = [{"key": "K", "value": "SECRET"}]
    agent["tool_rules"] = [{"tool_name": "t"}]
    call = {"function": {"name": "send_message", "arguments": '{"message": "sent"}'}}
    agent["messages"] += [{"role": "assistant", "content": [], "tool_calls": [call]}]
    agent["messages"] += [{"role": "user", "content": '{"type": "heartbeat"}'}]
    packed = [json.dumps({"type": "user_message", "message": f"{n}" * padding}) for n in range(46)]
    agent["messages"] += [{"role": "user", "content": [{"type": "text", "text": text}]} for text in packed]
    path = write(json.dumps(document))
    file, items = read(path)
    assert not re.search("SECRET|memory_blocks", f"{items}{sample_values(path)}")
    assert (len(items), ["default limit" in each for each in file.warnings]) == (9 + 48, [True])
    assert {"sent", "0" * padding} <= {item.text for item in items.values() if item.namespace == "conversation"}
    assert items["payments-m-0001/summary"].derived_from == ("payments-m-0001/policy_v1",)


def test_a_letta_block_shared_between_tenants(write):
    agents = [
        {"name": name, "block_ids": ["b"], "tags": [f"tenant:{each}" for each in name]} for name in ("s", "t", "st")
    ]
    _, items = read(write(json.dumps({"agents": agents, "blocks": [{"id": "b", "label": "rules", "value": "x"}]})))
    assert {key: item.tenant for key, item in items.items()} == {"s/rules": "s", "t/rules": "t", "st/rules": ""}


@pytest.mark.parametrize("padding", [0, 600_000])
@pytest.mark.parametrize("structured", [True, False])
def test_mcp_links_observations_and_reads_a_tool_result_once(write, padding, structured):
    graph = {
        "entities": [{"name": "a", "observations": ["1", "2"]}, {"name": "b", "observations": ["3" + "!" * padding]}],
        "relations": [{"from": "b", "to": target, "relationType": "Derived From"} for target in ("a", "gone")],
    }
    result = {"content": [{"type": "text", "text": json.dumps(graph)}]} | (
        {"structuredContent": graph} if structured else {}
    )
    for document in (result, {"jsonrpc": "2.0", "id": 1, "result": result}):
        first, second, third = read(write(json.dumps(document)))[1].values()
        assert third.derived_from == (first.id, second.id, "gone")
    assert list(read(write('{"name": "a", "observations": ["2"]}'))[1]) == [second.id]


def test_deleted_text_in_a_log_says_so():
    deleted = read(DATA / "chroma" / "chroma.sqlite3")[1]["deleted"]
    assert (deleted.tenant, deleted.revoked_at) == ("m-0001", at("2026-09-03T11:00:01Z"))
    assert "write log" in deleted.assumptions[0]
    logged = [item for item in read(DATA / "mem0" / "history.db")[1].values() if item.revoked]
    assert ["still in mem0's history" in item.assumptions[0] for item in logged] == [True]


def test_chroma_lists_and_a_purged_log(tmp_path):
    path = shutil.copyfile(DATA / "chroma" / "chroma.sqlite3", tmp_path / "copy")
    with closing(sqlite3.connect(path)) as database, database:
        database.execute("DELETE FROM embeddings_queue WHERE seq_id < 10")
        database.execute(
            "INSERT INTO embedding_metadata_array (id, key, string_value) "
            "VALUES (3, 'cites', 'A@1'), (3, 'cites', 'B@1')"
        )
    file, items = read(path)
    assert (len(items), items["preference"].cites) == (11, ("A@1", "B@1"))
    assert "deleted" in file.warnings[0]


@pytest.mark.parametrize(
    "change", ["collections SET name = CAST(name AS BLOB)", "embeddings SET created_at = CAST(created_at AS BLOB)"]
)
def test_chroma_cells_that_hold_bytes_are_read_as_text(tmp_path, change):
    path = shutil.copyfile(DATA / "chroma" / "chroma.sqlite3", tmp_path / "chroma.sqlite3")
    before = read(path)[1]
    with closing(sqlite3.connect(path)) as database, database:
        database.execute(f"UPDATE {change}")
    assert read(path)[1] == before


def test_chroma_collections_that_share_an_id(write):
    result = {"ids": ["a", "b"], "documents": ['{"id": 1}', "y"], "metadatas": [None, {"derived_from": "a"}]}
    file, items = read(write(json.dumps({"one": result, "two": {"ids": ["a"], "documents": ["z"]}})))
    assert {key: item.text for key, item in items.items()} == {"one/a": '{"id": 1}', "b": "y", "two/a": "z"}
    assert (items["b"].derived_from, file.tenant_hint) == (("one/a",), "collection")
    with pytest.raises(UnusableFile, match="differ in length"):
        read(write(json.dumps(result | {"ids": ["a"]})))


def test_agent_framework_in_a_vector_store(write):
    row = {"Role": "Assistant", "ApplicationId": None, "SessionId": "s", "CreatedAt": "/Date(1767225600000)/"}
    points = [{"id": n, "payload": row | {"Content": text}, "vector": [0.5]} for n, text in enumerate(("x", ""))]
    file, items = read(write(json.dumps({"result": {"points": points}})))
    (item,) = items.values()
    assert (file.format, item.namespace, item.session_id, item.role) == (
        "agent-framework",
        "conversation",
        "s",
        "assistant",
    )
    assert (item.created_at, "without text" in file.warnings[0]) == (at("2026-01-01T00:00Z"), True)


@pytest.mark.parametrize(
    ("namespace", "hint"),
    [
        (["acme", "user-17"], "namespace.0"),
        (["users", "17", "acme"], "namespace.2"),
        (["notes", "m-0001"], "namespace.1"),
        (["memories", "user-17"], "namespace.1"),
    ],
)
def test_langgraph_proposes_a_person_as_the_tenant_last(write, namespace, hint):
    file, _ = read(write(json.dumps([{"namespace": namespace, "key": "k", "value": {"text": "x"}}])))
    assert file.tenant_hint == hint
