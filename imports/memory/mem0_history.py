"""Folds mem0's change log into one item for each memory."""

import json
import sqlite3
from itertools import groupby
from typing import Any, Self

from imports.jsonstream import Record
from imports.memory.format import Items
from imports.memory.items import ItemMaker
from imports.source import Source
from imports.values import dump_json, is_blank, yes_or_no


def is_event(value: Any) -> bool:
    return isinstance(value, dict) and "memory_id" in value and "event" in value and "memory" not in value


class History:
    """A memory's events may lie far apart, so they wait in a temporary database rather than in memory."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._spool = sqlite3.connect("", check_same_thread=False)
        self._spool.execute("CREATE TABLE events (memory TEXT, place INTEGER, event TEXT)")
        self.count = 0

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: object, error: BaseException | None, trace: object) -> None:
        self._spool.close()
        if isinstance(error, sqlite3.Error):
            raise self._source.unusable(f"Its events could not be sorted in a temporary file ({error}).")

    def add(self, event: Record) -> None:
        self.count += 1
        memory = event.value["memory_id"]
        key = str(self.count) if is_blank(memory) else dump_json([memory])
        self._spool.execute("INSERT INTO events VALUES (?, ?, ?)", (key, event.row, dump_json(event.value)))

    def items(self, maker: ItemMaker) -> Items:
        if not self.count:
            return
        self._source.warn(
            "mem0's history has no tenants, subjects or links, and mixes all users. "
            "Import a get_all() export as well, so that its records can be attributed."
        )
        rows = self._spool.execute(
            "SELECT min(rowid) OVER (PARTITION BY memory) AS first, place, event FROM events ORDER BY first, rowid"
        )
        for _, group in groupby(rows, key=lambda row: row[0]):
            own = list(group)
            events = [json.loads(row[2]) for row in own]
            raw = {"memory_id": events[0]["memory_id"], "events": events}
            yield maker.make(own[0][1], _fold(events), raw=raw, partial=True)
        for name, paths in maker.used.items():
            for made, real in (("memory", "new_memory"), ("revoked", "event"), ("revoked_at", "updated_at")):
                if made in paths:
                    maker.used[name] = {real: None}


def _is_deletion(event: dict[str, Any]) -> bool:
    return str(event["event"]).upper() == "DELETE" or bool(yes_or_no(str(event.get("is_deleted"))))


def _fold(events: list[dict[str, Any]]) -> dict[str, Any]:
    # Old versions write no time on a deletion, and then list it first.
    deletions = [event for event in events if _is_deletion(event)]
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
    record["memory"] = text or next((e["old_memory"] for e in reversed(events) if e.get("old_memory")), None)
    record["created_at"] = next((e["created_at"] for e in (*writes, *events) if e.get("created_at")), None)
    record["updated_at"] = changed_at
    if deletions:
        record |= {"revoked": True, "revoked_at": deletions[0].get("updated_at")}
    return record
