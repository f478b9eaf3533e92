"""The records of a JSON file, however it is wrapped, each with its line, in flat memory."""

import io
import re
from collections.abc import Generator, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from imports.formats.jsonscan import Attempt, Scanner
from imports.formats.source import FENCE, Source
from imports.formats.values import fold_heading, make_storable
from models.rules.common.language import tr

_MAX_WRAPPERS = 8
_LIST_OF_OBJECTS = re.compile(r"\[\s*\{")
_KEY = re.compile(r'"([\w -]{1,40})"\s*:\s*(\[?)')
_INNER_JSON = re.compile(r"\s*[\[{]")


@dataclass(frozen=True, slots=True)
class Shape:
    """How to tell a record from what wraps records. All names are folded."""

    lists: frozenset[str]
    """Keys under which records are usually listed."""
    content: frozenset[str]
    """Keys that only a record has."""
    ids: frozenset[str] = frozenset()
    """Keys that a record has, and a wrapper might."""
    spread: frozenset[str] = frozenset()
    """Keys of lists whose every element is handed on as it is, whatever it holds."""
    whole: frozenset[str] = frozenset()
    """Keys whose value is never searched for records."""


# Never changed, yet not frozen: that would make each of a million four times as costly to make.
@dataclass(slots=True)
class Record:
    row: int
    value: Any
    under: str = ""
    """The key of the list that it is in."""
    text: str = field(default="", compare=False)
    """Its line, if it has one to itself that can be stored as it is."""
    file: str = ""
    """Its file's path, where a folder is read."""


@dataclass(frozen=True, slots=True)
class Broken:
    row: int
    message: str
    cause: str = ""
    """Only if records after it were lost too: the message without that."""


@dataclass(frozen=True, slots=True)
class Wrapper:
    """Follows the records that it held."""

    row: int
    members: Mapping[str, Any]
    counts: Mapping[str, int]
    under: str = ""


Event = Record | Broken | Wrapper


class _LostError(Exception):
    """The structure is broken, and there is no telling where the next record starts."""


def json_events(source: Source, shape: Shape) -> Generator[Event, None, None]:
    with source.text() as stream:
        yield from _Walk(Scanner(stream), shape).document(0)


class _Walk:
    def __init__(self, scanner: Scanner, shape: Shape) -> None:
        self._scan = scanner
        self._shape = shape

    def document(self, depth: int, under: str = "") -> Iterator[Event]:
        scan = self._scan
        while scan.peek():
            if not self._shape.spread:
                for line, value, text in scan.object_lines(self._shape.content):
                    yield Record(line, value, under, text)
                if not scan.peek():
                    return
            if scan.take(","):
                continue
            if scan.text.startswith(("#", "//", FENCE), scan.at):
                scan.next_line()
                continue
            try:
                yield from self._value(under, depth, listed=False)
            except _LostError as error:
                line = scan.line
                self._skip(0, listed=False)
                cause = make_storable(tr("This is not valid JSON: {error}.", error=error))
                lost = (
                    tr("Nothing more before line {line} was read.", line=scan.line)
                    if scan.peek()
                    else tr("Nothing more in the file was read.")
                )
                yield Broken(line, f"{cause} {lost}", cause)

    def _value(self, under: str, depth: int, *, listed: bool) -> Iterator[Event]:
        scan = self._scan
        first, line = scan.peek(), scan.line
        if depth < _MAX_WRAPPERS and first == "[" and (listed or scan.rest_of_line()[1:2] in ' []{"'):
            yield from self._list(under, depth + 1)
            return
        attempt = scan.glance()
        if depth < _MAX_WRAPPERS and first == "{" and self._worth_opening(attempt):
            yield from self._members(under, depth + 1, attempt.value or {})
            return
        if attempt.cut:
            attempt = scan.decode()
        elif not attempt.error:
            scan.move_to(attempt.end)
        if attempt.error or not (listed or first == "{" or _holds_json(attempt.value)):
            if listed and scan.indent() is None:
                raise _LostError(attempt.error)
            if listed or scan.rest_of_line() == "{":
                self._skip(scan.indent() or 0, listed=listed)
            else:
                scan.next_line()
            yield Broken(
                line,
                make_storable(
                    tr("This is not valid JSON: {error}.", error=attempt.error or tr("an object is expected"))
                ),
            )
        elif depth < _MAX_WRAPPERS and _holds_json(attempt.value):
            inner = _Walk(Scanner(io.StringIO(attempt.value)), self._shape)
            yield from (replace(event, row=line) for event in inner.document(depth + 1, under))
        else:
            yield Record(line, attempt.value, under)

    def _skip(self, indent: int, *, listed: bool) -> None:
        """Go to the next line that starts a record as far left as the broken one, or ends its list."""
        scan = self._scan
        scan.next_line()
        while first := scan.peek():
            if (scan.indent() or 0) <= indent and first in ("{]" if listed else "{["):
                return
            scan.next_line()

    def _list(self, under: str, depth: int) -> Generator[Event, None, int]:
        scan = self._scan
        scan.take("[")
        count = 0
        while not scan.take("]"):
            if not scan.peek():
                raise _LostError(tr("the file ends inside a list, so it was probably cut off"))
            yield from self._value(under, depth, listed=True)
            count += 1
            scan.take(",")
            for line, value in () if self._shape.spread else scan.listed_objects(self._shape.content):
                yield Record(line, value, under)
                count += 1
        return count

    def _spread(self, under: str) -> Generator[Event, None, int]:
        scan = self._scan
        scan.take("[")
        count = 0
        while not scan.take("]"):
            if not scan.peek():
                raise _LostError(tr("the file ends inside a list, so it was probably cut off"))
            yield Record(scan.line, self._sound(), under)
            count += 1
            scan.take(",")
        return count

    def _members(self, under: str, depth: int, known: Mapping[str, Any]) -> Iterator[Event]:
        scan = self._scan
        line = scan.line
        members: dict[str, Any] = {}
        counts: dict[str, int] = {}
        inner: set[str] = set()
        scan.take("{")
        while not scan.take("}"):
            key = self._sound()
            if not isinstance(key, str) or not scan.take(":"):
                raise _LostError(tr("a key and a colon are expected"))
            if key in members or key in counts or key in inner:
                raise _LostError(tr("the key “{key}” is given twice", key=key))
            first = scan.peek()
            objects = bool(_LIST_OF_OBJECTS.match(scan.text, scan.at))
            if first == "[" and fold_heading(key) in self._shape.spread:
                counts[key] = yield from self._spread(key)
            elif fold_heading(key) in self._shape.whole:
                members[key] = self._sound()
            elif first == "[" and self._lists_records(known or members, key, objects=objects):
                counts[key] = yield from self._list(key, depth)
            elif first == "{" and not self._marked(known or members) and self._worth_opening(scan.glance()):
                inner.add(key)
                yield from self._value(key, depth, listed=True)
            else:
                members[key] = self._sound()
            scan.take(",")
        yield Wrapper(line, members, counts, under) if counts or inner else Record(line, members, under)

    def _sound(self) -> Any:
        attempt = self._scan.decode()
        if attempt.error:
            raise _LostError(attempt.error)
        return attempt.value

    def _worth_opening(self, attempt: Attempt) -> bool:
        if not attempt.error:
            return self._wraps(attempt.value)
        scan = self._scan
        # A duplicate key is only noticed at the end of its object, so its position says nothing.
        end = attempt.end if attempt.end > scan.at else scan.at + 200
        if attempt.cut:
            return True
        for key in _KEY.finditer(scan.text, scan.at, end):
            if fold_heading(key[1]) in self._shape.content:
                break
            if key[2] and fold_heading(key[1]) in self._shape.lists | self._shape.spread:
                return True
        return False

    def _marked(self, members: Mapping[str, Any]) -> bool:
        return any(fold_heading(key) in self._shape.content or fold_heading(key) in self._shape.ids for key in members)

    def _lists_records(self, members: Mapping[str, Any], key: str, *, objects: bool) -> bool:
        if fold_heading(key) in self._shape.spread:
            return True
        if fold_heading(key) in self._shape.lists:
            return not any(fold_heading(name) in self._shape.content for name in members)
        return objects and not self._marked(members)

    def _wraps(self, members: Mapping[str, Any]) -> bool:
        return any(
            self._lists_records(members, key, objects=bool(value) and isinstance(value[0], dict))
            if isinstance(value, list)
            else isinstance(value, dict) and not self._marked(members) and self._wraps(value)
            for key, value in members.items()
            if fold_heading(key) not in self._shape.whole
        )


def _holds_json(value: Any) -> bool:
    return isinstance(value, str) and bool(_INNER_JSON.match(value))
