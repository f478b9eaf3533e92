"""Reads one field of a memory record from the value that a file has for it."""

import re
from collections.abc import Callable
from datetime import UTC, datetime, timedelta, tzinfo
from functools import lru_cache
from itertools import chain, filterfalse
from typing import Any

from imports.formats.dates import SLASHED, Dates, is_nothing, is_open_end
from imports.formats.values import as_list, as_name, as_text, fold_heading, trim, yes_or_no
from imports.memory.states import MARKS, settle_state
from imports.records.links import split_ids, split_refs
from models.rules.common.errors import BadInput
from models.rules.common.language import tr
from models.rules.common.times import end_of, start_of
from models.rules.memory.importing import assumptions

NAMES = ("id", "tenant", "subject", "source_version", "run_id", "session_id", "policy_id", "policy_version")
LISTS = ("cites", "mentions", "derived_from", "exception_id")
TIMES = ("created_at", "updated_at", "valid_from", "expires_at", "revoked_at", "archived_at")
ISO_TIME = re.compile(r"(?:19|2\d)\d\d-\d\d-\d\d[T ]\d\d:\d\d:\d\d(?:\.\d+)?(?:Z|[+-]\d\d:\d\d)?", re.ASCII)
"""What `fromisoformat` reads as the general rules would. It also takes forms that they refuse."""

_WORDS = {
    name: {fold_heading(word): word for word in words}
    for name, words in {
        "namespace": ("run", "conversation", "user-memory", "team-knowledge"),
        "kind": ("business-state", "run-state", "conversation", "preference", "knowledge"),
        "classification": ("public", "internal", "confidential"),
        "role": ("user", "assistant", "tool", "system", "document"),
    }.items()
}
_WORDS["classification"] |= {"oeffentlich": "public", "intern": "internal", "vertraulich": "confidential"}
_WORDS["role"] |= {"human": "user", "ai": "assistant"}
AS_TYPED = frozenset((*NAMES, "text"))
"""Fields whose value, if it is printable text, only loses the spaces around it."""
_EPOCH = re.compile(r"\d{9,19}(?:\.\d+)?")
_UNITS = (("nanoseconds", 1e9), ("microseconds", 1e6), ("milliseconds", 1e3), ("seconds", 1))
_HAS_OFFSET = re.compile(r"T.*[+-]")
# Any other word names who confirmed it, so a status must not pass for a name.
_NOT_A_PERSON = re.compile(
    r"(?:not|nicht|noch nicht|awaiting)\b.*|un(?:confirmed|verified|known|bestätigt|bekannt)|pending|open|offen"
    r"|tbd|todo|rejected|denied|declined|abgelehnt|ausstehend|never|nobody|niemand|maybe|draft|\?+|-?0(?:\.0+)?|否|未确认",
    re.IGNORECASE,
)
# Neo4j names the zone after the offset, and older .NET serialisers wrap milliseconds.
_DRESSING = re.compile(r"(.*(?:Z|[+-]\d\d:\d\d))\[[\w/+-]+\]|/Date\((\d+)(?:[+-]\d{4})?\)/")


@lru_cache(maxsize=256)
def known_word(name: str, text: str) -> str:
    """Inforce's spelling of a namespace, kind, classification or role, or ""."""
    return _WORDS[name].get(fold_heading(text), "")


def settle(values: dict[str, Any], notes: list[str]) -> None:
    """Work out the fields that follow from others."""
    if "policy_id" in values or "policy_version" in values or "exception_id" in values:
        policy, version = values.pop("policy_id", ""), values.pop("policy_version", "")
        ref = f"{policy}@{version}" if policy and version and "@" not in policy else policy
        if not policy and "@" in version:
            ref = version
        refs = split_refs(ref) if "@" in policy or "@" in version else [ref]
        cites = (*values.get("cites", ()), *refs, *values.pop("exception_id", ()))
        values["cites"] = tuple(dict.fromkeys(filter(None, cites)))
    settle_state(values, notes)
    if values.get("revoked_at"):
        values["revoked"] = True
    elif values.get("revoked"):
        notes.append(assumptions.UNDATED_DELETION)


def _name(name: str, value: Any, notes: list[str]) -> str:
    return as_name(value)


def _text(name: str, value: Any, notes: list[str]) -> str:
    text = as_text(value)
    if isinstance(value, str) and text != trim(value):
        notes.append(assumptions.REPLACED_CHARACTERS)
    return text


def _word(name: str, value: Any, notes: list[str]) -> str:
    if name == "namespace" and isinstance(value, list):
        return "/".join(as_list(value))
    text = as_text(value)
    return known_word(name, text) or text


def _links(name: str, value: Any, notes: list[str]) -> tuple[str, ...]:
    parts = split_ids(value) if name == "derived_from" else chain(*map(split_refs, as_list(value)))
    return tuple(dict.fromkeys(filterfalse(is_nothing, parts)))


def _mark(name: str, value: Any, notes: list[str]) -> str:
    if isinstance(value, dict | list):
        return "true" if name == "replaced_by" else ""
    return as_text(value)


def _answer(name: str, value: Any, notes: list[str]) -> bool:
    if (answer := yes_or_no(text := as_text(value))) is None:
        raise BadInput(tr("“{text}” is neither true nor false.", text=text))
    return answer


def _confirmer(name: str, value: Any, notes: list[str]) -> str:
    text = as_text(value)
    answer = False if is_nothing(text) or _NOT_A_PERSON.fullmatch(text) else yes_or_no(text)
    return text if answer is None else "true" if answer else ""


class FieldReader:
    """Gives each field its type, and adds what had to be assumed to a record's notes."""

    def __init__(self, zone: tzinfo, dates: Callable[[], Dates]) -> None:
        """`dates` knows the file's order of day and month, and is called only for a date with slashes."""
        self._zone, self._dates = zone, dates
        self._readers: dict[str, Callable[[str, Any, list[str]], Any]] = {
            **dict.fromkeys(MARKS, _mark),
            **dict.fromkeys(NAMES, _name),
            **dict.fromkeys(TIMES, self._time),
            **dict.fromkeys(LISTS, _links),
            **dict.fromkeys(_WORDS, _word),
            "text": _text,
            "revoked": _answer,
            "confirmed": _confirmer,
        }

    def read(self, name: str, value: Any, notes: list[str]) -> Any:
        return self._readers[name](name, value, notes)

    def _time(self, name: str, value: Any, notes: list[str]) -> datetime | None:
        if isinstance(value, dict) and value.keys() == {"$date"}:
            value = value["$date"]
        text = as_text(value)
        if text.endswith(("]", "/")) and (dressed := _DRESSING.fullmatch(text)):
            text = dressed[1] or dressed[2]
        if ISO_TIME.fullmatch(text) and (instant := self._iso_time(name, text, notes)):
            return instant
        if is_nothing(text) or value is False or (name == "expires_at" and is_open_end(text)):
            return None
        if _EPOCH.fullmatch(text):
            number = float(text)
            unit, size = next((unit for unit in _UNITS if number >= 1e8 * unit[1]), _UNITS[-1])
            notes.append(assumptions.SINCE_1970.format(name=name, unit=unit))
            return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=number / size)
        iso = (self._dates() if SLASHED.fullmatch(text) else Dates()).read(name, text)
        moment = end_of(iso, self._zone) if name == "expires_at" else start_of(iso, self._zone)
        if moment and not _HAS_OFFSET.search(iso):
            form = assumptions.NO_ZONE_WHOLE_DAY if name == "expires_at" and moment.is_day else assumptions.NO_ZONE
            notes.append(form.format(name=name, zone=self._zone))
        return moment.instant if moment else None

    def _iso_time(self, name: str, text: str, notes: list[str]) -> datetime | None:
        try:
            typed = datetime.fromisoformat(text)
        except ValueError:
            return None
        if typed.tzinfo is None:
            notes.append(assumptions.NO_ZONE.format(name=name, zone=self._zone))
            typed = typed.replace(tzinfo=self._zone)
        return typed.astimezone(UTC)
