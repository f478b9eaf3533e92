"""Folds mem0's change log into one item for each memory."""

import json
import sqlite3
from collections.abc import Iterator
from itertools import groupby
from typing import Any

from imports.formats.jsonstream import Record
from imports.formats.source import Source
from imports.formats.values import dump_json, fold_heading, is_blank, yes_or_no
from imports.memory.format import Stated
from imports.records.keys import Keys
from models.rules.common.language import tr
from models.rules.memory.importing.assumptions import IN_MEM0S_LOG

TABLES = "CREATE TABLE events (memory TEXT, place INTEGER, event TEXT)"
_COLUMNS = {
    fold_heading(name): name
    for name in ("id", "memory_id", "old_memory", "new_memory", "event", "created_at", "updated_at", "is_deleted")
}


def is_event(value: Any) -> bool:
    keys = set(map(fold_heading, value)) if isinstance(value, dict) and "memory" not in value else set()
    return "memoryid" in keys and "event" in keys and "memory" not in keys


class History:
    """A memory's events may lie far apart, so they wait in a temporary database rather than in memory."""

    def __init__(self, source: Source, spool: sqlite3.Connection) -> None:
        self._source = source
        self._spool = spool
        self.count = 0

    def add(self, event: Record) -> None:
        self.count += 1
        value = {_COLUMNS.get(fold_heading(key), key): each for key, each in event.value.items()}
        key = str(self.count) if is_blank(value["memory_id"]) else dump_json([value["memory_id"]])
        self._spool.execute("INSERT INTO events VALUES (?, ?, ?)", (key, event.row, dump_json(value)))

    def records(self) -> Iterator[Stated]:
        if not self.count:
            return
        self._source.warn(
            tr(
                "mem0's history has no tenants, subjects or links, and mixes all users. Import a get_all() export as"
                " well, so that its records can be attributed."
            )
        )
        rows = self._spool.execute(
            "SELECT min(rowid) OVER (PARTITION BY memory) AS first, place, event FROM events ORDER BY first, rowid"
        )
        for _, group in groupby(rows, key=lambda row: row[0]):
            own = list(group)
            events = [json.loads(row[2]) for row in own]
            record = _fold(events)
            fields = Keys(record).found(text="newmemory")
            deletion = next(filter(_is_deletion, events), None)
            if deletion:
                fields |= {"revoked": ("event", True)} | Keys(deletion).found(revoked_at="updatedat")
            raw = {"memory_id": events[0]["memory_id"], "events": events}
            notes = (IN_MEM0S_LOG,) if deletion else ()
            yield Stated(own[0][1], record, fields=fields, raw=raw, notes=notes, partial=True)


def _is_deletion(event: dict[str, Any]) -> bool:
    return str(event["event"]).upper() == "DELETE" or bool(yes_or_no(str(event.get("is_deleted"))))


def _fold(events: list[dict[str, Any]]) -> dict[str, Any]:
    # Old versions write no time on a deletion, and then list it first.
    writes = [event for event in events if not is_blank(event.get("new_memory"))]
    if writes and str(writes[-1]["event"]).upper() == "ADD" != str(writes[0]["event"]).upper():
        writes.reverse()
    text = changed_at = None
    for event in writes:
        if event["new_memory"] != text and event["new_memory"] != event.get("old_memory"):
            added = str(event["event"]).upper() == "ADD"
            changed_at = event.get("updated_at") or (event.get("created_at") if added else None)
        text = event["new_memory"]
    last = (writes or events)[-1]
    record = {key: value for key, value in last.items() if key not in ("id", "is_deleted")}
    record["new_memory"] = text or next((e["old_memory"] for e in reversed(events) if e.get("old_memory")), None)
    record["created_at"] = next((e["created_at"] for e in (*writes, *events) if e.get("created_at")), None)
    record["updated_at"] = changed_at
    return record
