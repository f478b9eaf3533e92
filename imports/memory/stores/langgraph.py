"""LangGraph's store: its SQLite table, or the items that search() returns."""

from collections.abc import Iterator, Mapping
from typing import Any
from unicodedata import east_asian_width

from imports.formats.jsonstream import Broken, Record
from imports.formats.limits import MAX_NESTING
from imports.formats.source import Source
from imports.formats.values import as_text, fold_heading, is_blank, make_storable, too_deep
from imports.memory.fields import known_word
from imports.memory.format import Format, Stated
from imports.memory.locator import OBVIOUS
from imports.records.events import Events
from imports.records.keys import Keys
from imports.records.paths import Found, unpacked
from models.rules.common.language import tr
from models.rules.memory.importing.assumptions import WHOLE_VALUE

DEFAULT_LIMIT = 10
_TEXT_KEYS = ("text", "memory", "content", "pagecontent", "fact", "data", "summary", "note", "message", "value")
_NOT_TEXT = {"metadata", *(fold_heading(name) for field, others in OBVIOUS.items() for name in (field, *others))}
_NOT_TEXT -= {*_TEXT_KEYS, "inhalt"}
_BEFORE_TENANT = {"tenant", "tenants", "org", "orgs", "organization", "organisation", "customer", "customers"}
_NO_TENANT = {"memories", "memory", "user", "users", "facts", "preferences", "profile", "profiles", "agent", "agents"}


def _recognises(keys: set[str]) -> bool:
    return {"key", "value"} <= keys and bool(keys & {"namespace", "prefix"})


def _unfold(source: Source, events: Events, mapping: Mapping[str, str]) -> Events:
    count = 0
    for event in events:
        count += isinstance(event, Record | Broken)
        yield _item(event, mapping) if isinstance(event, Record) and isinstance(event.value, dict) else event
    if count == DEFAULT_LIMIT and source.kind != "sqlite":
        source.warn(
            tr(
                "The export has exactly {limit} items, which is the default limit of LangGraph's search(), so"
                " it may be cut off. Export again with search((), limit=100000, refresh_ttl=False).",
                limit=DEFAULT_LIMIT,
            )
        )


def _item(event: Record, mapping: Mapping[str, str]) -> Stated | Broken:
    keys = Keys(event.value)
    value = unpacked(keys.get("value"))
    if isinstance(keys.get("value"), str) and too_deep(value):
        return Broken(event.row, tr("Its value is nested more than {most} deep.", most=MAX_NESTING))
    segments = _segments(keys)
    prefix, key = ".".join(segments), keys.text("key")
    # The score belongs to the search, and would make every export look changed.
    raw = {name: each for name, each in event.value.items() if fold_heading(name) != "score"} | {
        keys.path("value"): value
    }
    record = raw | {keys.path("namespace"): segments, keys.path("prefix"): prefix}
    fields: Found = {"id": ("prefix/key", f"{prefix}/{key}" if prefix else key)} if key else {}
    notes: tuple[str, ...] = ()
    if text := _text_in(value, "value"):
        fields["text"] = text[0], "\n".join((text[1], *_other_texts(value, text)))
    elif not _has_empty_text(value) and (
        lines := [f"{path}: {leaf}" if path else leaf for path, leaf in _leaves(value, "")]
    ):
        fields["text"] = "value", "\n".join(lines)
        notes = () if "text" in mapping else (WHOLE_VALUE,)
    named = [(f"namespace.{at}", word) for at, part in enumerate(segments) if (word := known_word("namespace", part))]
    return Stated(
        event.row,
        record,
        event.under,
        fields=fields,
        fallbacks={"namespace": named[0]} if named else {},
        adds=keys.found(expires_at="expiresat"),
        raw=raw,
        notes=notes,
        hint=_tenant_segment(segments),
    )


def _segments(keys: Keys) -> list[str]:
    given = keys.get("namespace" if not is_blank(keys.get("namespace")) else "prefix")
    if isinstance(given, str) and given.startswith("(") and given.endswith(")"):
        given = f"[{given[1:-1]}]"
    given = unpacked(given)
    parts = given if isinstance(given, list) else [] if is_blank(given) else str(given).split(".")
    return [str(part).strip() for part in parts]


def _text_in(value: Any, path: str) -> tuple[str, str] | None:
    if isinstance(value, str):
        return None if is_blank(value) else (path, value)
    if not isinstance(value, dict):
        return None
    keys = Keys(value)
    for name in _TEXT_KEYS:
        if name in keys and (found := _text_in(keys.get(name), f"{path}.{keys.path(name)}")):
            return found
    inner = [(key, each) for key, each in value.items() if isinstance(each, dict) and fold_heading(key) != "metadata"]
    nested = [found for key, each in inner if (found := _text_in(each, f"{path}.{key}"))]
    return nested[0] if len(nested) == 1 else None


def _other_texts(value: Any, main: tuple[str, str]) -> Iterator[str]:
    """The other fields that read like sentences, each with its name, since any of them may state a rule."""
    for path, leaf in _leaves(value, "value") if isinstance(value, dict) else ():
        is_prose = len(leaf.split()) > 2 or sum(map(_is_ideograph, leaf)) > 5
        names = set(map(fold_heading, path.split(".")[1:]))
        if is_prose and leaf != main[1].strip() and names.isdisjoint(_NOT_TEXT):
            yield f"{path.removeprefix('value.')}: {leaf}"


def _is_ideograph(character: str) -> bool:
    return east_asian_width(character) == "W"


def _has_empty_text(value: Any) -> bool:
    keys = Keys(value if isinstance(value, dict) else {})
    return any(name in keys and is_blank(keys.get(name)) for name in ("text", "memory", "content"))


def _leaves(value: Any, path: str) -> Iterator[tuple[str, str]]:
    if isinstance(value, dict):
        for key, each in value.items():
            yield from _leaves(each, f"{path}.{make_storable(key)}" if path else make_storable(key))
    elif isinstance(value, list):
        for each in value:
            yield from _leaves(each, path)
    elif text := as_text(value):
        yield path, text


def _tenant_segment(segments: list[str]) -> str:
    words = ["", *map(fold_heading, segments)]

    def fitness(at: int) -> tuple[bool, bool, bool, bool]:
        before, word = words[at : at + 2]
        is_person = "user" in word or before in ("user", "users")
        return (
            before in _BEFORE_TENANT,
            word not in _NO_TENANT | _BEFORE_TENANT,
            not is_person,
            any(map(str.isdigit, word)),
        )

    return f"namespace.{max(range(len(segments)), key=fitness)}" if segments else ""


LANGGRAPH = Format(
    "langgraph",
    _recognises,
    _unfold,
    containers=("value", "value.metadata", "value.content"),
    hidden=frozenset(("namespace", "expiresat")),
    table="store",
    columns=frozenset(("prefix", "key", "value")),
)
