"""The rows of chroma.sqlite3, and the deleted ones that its write log still holds."""

import sqlite3
from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

from imports.formats.database import named_row, private_copy
from imports.formats.jsonstream import Record
from imports.formats.source import Source
from imports.formats.values import some
from imports.memory.format import Stated
from imports.records.events import Events
from imports.records.paths import unpacked
from models.rules.common.language import tr
from models.rules.memory.importing.assumptions import IN_CHROMAS_LOG, IN_DROPPED_COLLECTION

DROPPED = "(deleted) "  # English: it is stored.
"""How the name begins that stands in for a deleted collection's."""
_Row = dict[str, Any]
_DOCUMENT = "chroma:document"
_DEFAULTS = ("default_tenant", "default_database")
_ADD, _UPDATE, _UPSERT, _DELETE = range(4)


def database_records(source: Source) -> Events:
    with private_copy(source) as database:
        database.row_factory = named_row
        tables = {row["name"] for row in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")}
        collections = {row["id"]: {"collection": row["name"]} for row in database.execute("SELECT * FROM collections")}
        if "databases" in tables:
            _name_databases(database, collections)
        if "collection_metadata" in tables:
            for row in database.execute("SELECT * FROM collection_metadata"):
                collection = collections.get(row["collection_id"], {})
                collection.setdefault("collection_metadata", {})[row["key"]] = _value(row)
        yield from _living(database, collections, has_arrays="embedding_metadata_array" in tables)
        if "embeddings_queue" in tables:
            yield from _deleted(source, database, collections)


def _name_databases(database: sqlite3.Connection, collections: dict[str, dict[str, Any]]) -> None:
    """One file serves several of Chroma's tenants and databases, whose collections may share their names."""
    query = "SELECT c.id, d.name, d.tenant_id FROM collections c JOIN databases d ON d.id = c.database_id"
    for row in database.execute(query):
        stated = {"database": row["name"], "chroma_tenant": row["tenant_id"]}
        collections[row["id"]] |= {key: each for key, each in stated.items() if each not in _DEFAULTS}


def _value(columns: _Row) -> Any:
    if columns.get("bool_value") is not None:
        return bool(columns["bool_value"])
    given = (columns.get(name) for name in ("string_value", "str_value", "int_value", "float_value"))
    return next((each for each in given if each is not None), None)


def _record(record_id: str, metadata: dict[str, Any], created_at: Any, collection: dict[str, Any]) -> dict[str, Any]:
    rest = {key: value for key, value in sorted(metadata.items()) if key != _DOCUMENT and value is not None}
    return {
        "id": record_id,
        "document": metadata.get(_DOCUMENT),
        "metadata": rest,
        "created_at": created_at,
        **collection,
    }


def _living(database: sqlite3.Connection, collections: dict[str, Any], *, has_arrays: bool) -> Iterator[Record]:
    if has_arrays:
        database.execute("CREATE INDEX inforce_arrays ON embedding_metadata_array (id)")
    for row in database.execute(
        "SELECT e.id, e.embedding_id, e.created_at, e.segment_id, s.collection FROM embeddings e "
        "LEFT JOIN segments s ON s.id = e.segment_id ORDER BY e.id"
    ):
        cells = database.execute("SELECT * FROM embedding_metadata WHERE id = ?", (row["id"],))
        metadata = {cell["key"]: _value(cell) for cell in cells}
        if has_arrays:
            lists: dict[str, list[Any]] = {}
            for cell in database.execute(
                "SELECT * FROM embedding_metadata_array WHERE id = ? ORDER BY rowid", (row["id"],)
            ):
                lists.setdefault(cell["key"], []).append(_value(cell))
            metadata |= lists
        record = _record(row["embedding_id"], metadata, row["created_at"], collections.get(row["collection"], {}))
        if row["collection"] in collections:
            yield Record(row["id"], record)
        elif metadata.get(_DOCUMENT) or metadata.get("data") or metadata.get("text"):
            dropped = {"collection": f"{DROPPED}{str(row['segment_id'])[:8]}", "deleted": True}
            yield Stated(row["id"], record | dropped, notes=(IN_DROPPED_COLLECTION,))


def _deleted(source: Source, database: sqlite3.Connection, collections: dict[str, Any]) -> Iterator[Record]:
    rows = database.execute(
        "SELECT seq_id, created_at, operation, topic, id, metadata FROM embeddings_queue WHERE (topic, id) IN "
        "(SELECT topic, id FROM embeddings_queue WHERE operation = ?) ORDER BY topic, id, seq_id",
        (_DELETE,),
    )
    textless: list[str] = []
    for (topic, record_id), writes in groupby(rows, key=lambda row: (row["topic"], row["id"])):
        metadata, added, deletion = _replayed(writes)
        if deletion is None:
            continue
        if not (metadata.get(_DOCUMENT) or metadata.get("data") or metadata.get("text")):
            textless.append(record_id)
            continue
        collection = collections.get(topic.rpartition("/")[2], {})
        record = _record(record_id, metadata, added["created_at"] if added else None, collection)
        record["deleted_at"] = deletion["created_at"]
        yield Stated(deletion["seq_id"], record, notes=(IN_CHROMAS_LOG,), partial=added is None)
    if textless:
        source.warn(
            tr(
                "The write log shows deletions whose text it no longer has, so they are not records: {ids}.",
                ids=some(textless),
            )
        )


def _replayed(writes: Iterable[_Row]) -> tuple[dict[str, Any], _Row | None, _Row | None]:
    """The last state, the write that added it, and the deletion if it stands."""
    metadata: dict[str, Any] = {}
    added = deletion = None
    for write in writes:
        operation = write["operation"]
        if operation == _DELETE:
            deletion = deletion or write
            continue
        if deletion and operation != _UPDATE:
            metadata, added, deletion = {}, None, None
        # Chroma ignores an update of what is gone, and an add of what is there.
        if deletion or (added and operation == _ADD):
            continue
        if added is None and operation in (_ADD, _UPSERT):
            added = write
        if isinstance(changes := unpacked(write["metadata"]), dict):
            metadata |= changes
    return metadata, added, deletion
