"""Graphiti, and Zep, which hosts it: facts, the episodes that they came from, and entity summaries."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from imports.formats.dates import is_nothing
from imports.formats.jsonstream import Record
from imports.formats.source import Source
from imports.formats.values import fold_heading
from imports.memory.format import Format, Stated
from imports.records.events import Events
from imports.records.keys import Keys, lifted, without_vectors
from imports.records.paths import Found
from models.rules.common.language import tr
from models.rules.memory.importing.assumptions import CLOSED_FACT, NO_CONTENT

# Message episodes are written as "role: text" or "name(role): text".
_SPEAKER = re.compile(r"(?:[^\n():]{0,80}\()?(user|human|assistant|ai|system|tool)\)?\s?:", re.IGNORECASE)


def _recognises(keys: set[str]) -> bool:
    if "uuid" not in keys:
        return False
    marks = {"fact", "entityedges", "sourcenodeuuid", "sourcedescription"}
    return bool(keys & marks) or {"content", "source", "groupid"} <= keys or _is_entity(keys)


def _is_entity(keys: set[str]) -> bool:
    return "name" in keys and len(keys & {"summary", "groupid", "labels"}) > 1


def _unfold(source: Source, events: Events, mapping: Mapping[str, str]) -> Events:
    seen: Counter[str] = Counter()
    for event in events:
        if not (isinstance(event, Record) and isinstance(event.value, dict)):
            yield event
            continue
        raw = without_vectors(event.value)
        record = dict(lifted(raw))
        keys = Keys(record)
        if keys.text("groupid") == "_":
            record[keys.path("groupid")] = ""
        if "fact" in keys:
            seen["linked facts"] += bool(keys.elements("episodes") or keys.elements("episodeuuids"))
            yield _fact(event, record, raw)
        elif "content" in keys or "sourcedescription" in keys:
            seen["episodes"] += 1
            yield _episode(event, record, raw)
        elif keys.text("summary") or "uuid" not in keys:
            adds = keys.found(derived_from="episodeuuids")
            yield Stated(event.row, record, event.under, fields=keys.found(text="summary"), adds=adds, raw=raw)
        else:
            seen["empty"] += 1
    if seen["empty"]:
        source.warn(
            tr("Entities without a summary and edges without a fact are not records: {count:,}.", count=seen["empty"])
        )
    if seen["linked facts"] and not seen["episodes"]:
        source.warn(
            tr("The facts name episodes that are not in this file. Import those too, or the links lead nowhere.")
        )


def _fact(event: Record, record: dict[str, Any], raw: dict[str, Any]) -> Stated:
    keys = Keys(record)
    closed = is_nothing(keys.text("invalidat")) and not is_nothing(keys.text("expiredat"))
    episodes = "episodeuuids" if "episodeuuids" in keys else "episodes"
    adds = keys.found(derived_from=episodes, revoked_at="expiredat" if closed else "invalidat")
    notes = (CLOSED_FACT,) if closed else ()
    return Stated(event.row, record, event.under, fields=keys.found(text="fact"), adds=adds, raw=raw, notes=notes)


def _episode(event: Record, record: dict[str, Any], raw: dict[str, Any]) -> Stated:
    keys = Keys(record)
    content = keys.text("content")
    fields = keys.found(text="content" if content else "name")
    fallbacks: Found = {}
    # str() of the enum gives "EpisodeType.message".
    origin = fold_heading(keys.text("source")).removeprefix("episodetype")
    if origin == "message" or (not origin and "role" in keys):
        fields["namespace"] = "", "conversation"
        if speaker := _SPEAKER.match(content):
            fallbacks["role"] = "", speaker[1]
    elif origin in ("text", "json"):
        fallbacks["role"] = "", "document"
    # Zep's older role is the speaker's name.
    fields |= keys.found(role="roletype")
    notes = () if content else (NO_CONTENT,)
    return Stated(event.row, record, event.under, fields=fields, fallbacks=fallbacks, raw=raw, notes=notes)


GRAPHITI = Format(
    "graphiti",
    _recognises,
    _unfold,
    names={"id": "uuid", "tenant": "group_id", "valid_from": "valid_at"},
    containers=("attributes", "episode_metadata", "metadata"),
    hidden=frozenset(("expiredat", "status")),
)
_ZEP_MARKS = {"graphuuid", "useruuid", "episodeuuids", "threaduuid", "threadid", "graphid", "processed", "roletype"}
# English: the format's own keys.
ZEP = replace(
    GRAPHITI,
    name="zep",
    recognises=lambda keys: "uuid" in keys and bool(keys & _ZEP_MARKS and keys & {"fact", "content", "summary"}),
    names={**GRAPHITI.names, "subject": "user_id user_uuid", "session_id": "thread_id thread_uuid"},
)
