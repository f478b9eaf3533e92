"""What each import of memory meant for one tenant: how it is counted, its receipt, and reading that back."""

import json
import re
from bisect import bisect_left
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import chain
from typing import Any

from models.rules.common.errors import BadInput
from models.rules.common.language import tr
from models.rules.memory.importing.assumptions import log_note_in
from models.store.erasing import batches
from models.store.reader import TreeReader
from models.store.tables import BLANKED, RECEIPTS, RECORDS
from models.workspace.receipts import as_first_stated
from models.workspace.workspace import Tenant

_KINDS = ("new", "changed", "absent")
_RUN = re.compile(b"\x01+")


@dataclass(frozen=True, slots=True)
class ImportRecord:
    """Every count is this tenant's alone. `new`, `changed` and `unchanged` add up to `read`."""

    entry: int
    time: datetime
    actor: str
    file: str
    sha256: str
    format: str
    source: str
    mapping: Mapping[str, str]
    read: int
    new: int
    changed: int
    unchanged: int
    absent: int


class Numbers:
    """A set of record numbers, at a byte each."""

    def __init__(self) -> None:
        self._marks = bytearray()

    @classmethod
    def from_ranges(cls, text: str) -> "Numbers":
        """The reverse of `as_ranges`."""
        numbers = cls()
        for run in _runs(text):
            numbers._marks += bytes(run.start - len(numbers._marks)) + b"\x01" * len(run)
        return numbers

    def first(self) -> int:
        return self._marks.index(1)

    def add(self, number: int) -> None:
        if number >= len(self._marks):
            self._marks += bytes(number * 9 // 8 + 1 - len(self._marks))
        self._marks[number] = 1

    def __contains__(self, number: int) -> bool:
        return number < len(self._marks) and self._marks[number] == 1

    def __or__(self, other: "Numbers") -> "Numbers":
        both, bits = Numbers(), int.from_bytes(self._marks, "little") | int.from_bytes(other._marks, "little")
        both._marks += bits.to_bytes(max(len(self._marks), len(other._marks)), "little")
        return both

    def __len__(self) -> int:
        return self._marks.count(1)

    def as_ranges(self) -> str:
        """Such as "1-5,9"."""
        text = bytearray()
        for run in _RUN.finditer(self._marks):
            first, last = run.start(), run.end() - 1
            text += b"%d," % first if first == last else b"%d-%d," % (first, last)
        return text[:-1].decode()


class Tally:
    """One tenant's share of a file. Rows are counted, so a record stated twice can be both new and changed."""

    def __init__(self) -> None:
        self.counts = {"new": 0, "changed": 0, "unchanged": 0}
        self.new, self.changed, self.absent, self.seen = Numbers(), Numbers(), Numbers(), Numbers()
        self.gone = Numbers()
        """Those that are absent from this file, or were from an earlier one and have not been seen since."""
        self._subjects: set[str] = set()

    def note_subject(self, subject: str) -> None:
        if len(self._subjects) < 2:
            self._subjects.add(subject)

    @property
    def only_subject(self) -> str:
        """Stores are often exported a person at a time. Such a file says nothing about anyone else's records."""
        return next(iter(self._subjects)) if len(self._subjects) == 1 else ""

    @property
    def stated(self) -> int:
        """How many records the file stated, however often each."""
        return len(self.new | self.seen)

    @property
    def stored(self) -> int:
        return self.counts["new"] + self.counts["changed"]

    def as_receipt(self) -> dict[str, Any]:
        numbers = {kind: getattr(self, kind).as_ranges() for kind in (*_KINDS, "gone")}
        return {**self.counts, "stored": self.stored, "absent": len(self.absent), "numbers": numbers}


def receipts_of(tree: TreeReader, entries: Iterable[int] | None = None) -> Iterator[tuple[int, dict[str, Any]]]:
    """One at a time, since each may list many numbers. Those that an erasure stated again come out of order."""
    wanted = None if entries is None else set(entries)
    places = dict.fromkeys(row["entry"] for row in tree.rows(RECEIPTS, ("kind",), kind="import"))
    erasures = {row["entry"] for row in tree.rows(RECEIPTS, ("kind",), kind=BLANKED)}
    for place in (each for each in places if wanted is None or each in wanted or each in erasures):
        for row in tree.rows(RECEIPTS, ("body",), entry=place, kind="import"):
            entry, _, body = as_first_stated(row)
            if wanted is None or entry in wanted:
                yield entry, body


def last_receipts(tree: TreeReader) -> dict[str, tuple[int, dict[str, Any]]]:
    """By source."""
    last: dict[str, tuple[int, dict[str, Any]]] = {}
    for entry, body in receipts_of(tree):
        if entry >= last.get(body["source"], (0,))[0]:
            last[body["source"]] = entry, body
    return last


def gone_in(receipt: Mapping[str, Any]) -> list[int]:
    return _from_ranges(receipt["numbers"]["gone"])


def first_sources(tree: TreeReader, numbers: Sequence[int]) -> dict[int, str]:
    """For these ascending records, the source of the import that brought each. An erased row no longer says it."""
    found = dict.fromkeys(numbers, "")
    for _, body in receipts_of(tree) if numbers else ():
        for run in _runs(body["numbers"]["new"]):
            its = numbers[bisect_left(numbers, run.start) : bisect_left(numbers, run.stop)]
            found |= dict.fromkeys(its, body["source"])
    return found


def gone_from_sources(tenant: Tenant) -> set[int]:
    """The records that their store's export no longer held when it was last imported."""
    with tenant.view() as view:
        return {number for _, body in last_receipts(view.own).values() for number in gone_in(body)}


def is_gone(tree: TreeReader, source: str, number: int) -> bool:
    """As `gone_from_sources`, for one record."""
    last = last_receipts(tree).get(source)
    return last is not None and any(number in run for run in _runs(last[1]["numbers"]["gone"]))


def only_in_log(tenant: Tenant, numbers: Collection[int]) -> dict[int, str]:
    """Those of these records that their source deleted but still holds in its log, each with the note that says so."""
    with tenant.view() as view:
        rows = (
            row for batch in batches(numbers) for row in view.own.rows(RECORDS, ("number", "details"), number=batch)
        )
        notes = {row["number"]: json.loads(row["details"] or "{}").get("assumptions", ()) for row in rows}
    return {number: tr(note) for number, its in notes.items() if (note := log_note_in(its))}


def list_imports(tenant: Tenant) -> list[ImportRecord]:
    """Newest first."""
    named = ("file", "sha256", "format", "source", "mapping", "unchanged", *_KINDS)
    with tenant.view() as view:
        stated = {entry: {name: body[name] for name in named} for entry, body in receipts_of(view.own)}
        entries = view.own.entries(list(stated))
    return [
        ImportRecord(
            entry=entry,
            time=datetime.fromisoformat(entries[entry]["time"]),
            actor=entries[entry]["actor"],
            read=body["new"] + body["changed"] + body["unchanged"],
            **body,
        )
        for entry, body in sorted(stated.items(), reverse=True)
    ]


def changes_of(tenant: Tenant, entry: int) -> dict[str, list[int]]:
    """The numbers of the records that were `new`, `changed` and `absent`, ascending."""
    with tenant.view() as view:
        found = list(receipts_of(view.own, [entry]))
    if not found:
        raise BadInput(tr("This tenant has no such import."), "entry")
    return {kind: _from_ranges(found[0][1]["numbers"][kind]) for kind in _KINDS}


def _from_ranges(text: str) -> list[int]:
    return list(chain.from_iterable(_runs(text)))


def _runs(text: str) -> Iterator[range]:
    ends = (each.partition("-") for each in text.split(",") if each)
    return (range(int(first), int(last or first) + 1) for first, _, last in ends)
