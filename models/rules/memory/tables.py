"""Records and links as columns. A row's place in them is its slot, and a later row for a slot replaces an earlier."""

import json
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cached_property
from io import SEEK_END, BytesIO
from typing import Any, ClassVar, NamedTuple, Self

import numpy as np

from models.rules.common.cache import LruCache
from models.rules.memory.arrays import (
    NEVER,
    ChangingColumn,
    Codes,
    Column,
    Index,
    Mask,
    hash_column,
    ticks_column,
)

Rows = Sequence[Sequence[Any]]

RECORD_FIELDS = (
    *("number", "revision", "id", "subject", "source", "namespace", "classification", "revoked", "confirmed"),
    *("from_user", "restricted", "erased", "assigned", "created_at", "valid_from", "expires_at", "revoked_at"),
    *("details", "place"),
)
"""A row for a `RecordTable`. Times are in their stored form, and `place` is the store's own."""
LINK_FIELDS = ("number", "record", "revision", "relation", "basis", "state", "target", "target_record")
_WIDEST_GAP = 1 << 22
_OPTIONAL = ("created_at", "valid_from", "expires_at", "revoked_at", "target_record")
"""The columns in which `NEVER` stands for no value."""


class RecordKind(NamedTuple):
    """What many records have in common."""

    source: str
    namespace: str | None
    classification: str
    revoked: bool
    confirmed: bool
    from_user: int | None
    restricted: bool
    erased: bool
    assigned: bool
    """In quarantine: it has been given to a tenant."""


def stated_in(details: str | None, name: str) -> str:
    """One text of a row's details. Damaged details state nothing, and checking the ledger finds them."""
    try:
        return str(json.loads(details).get(name, "")) if details and f'"{name}"' in details else ""
    except (AttributeError, TypeError, ValueError):
        return ""


class LinkKind(NamedTuple):
    relation: str
    basis: str
    state: str

    @property
    def is_live(self) -> bool:
        return self.state not in ("retracted", "dropped")

    @property
    def binds(self) -> bool:
        return (
            self.state in ("stated", "foreign")
            and self.basis != "suggested"
            and self.relation in ("cites", "contradicts", "derived_from")
        )


class Table:
    """Never changed once it is made, so threads may share it."""

    COLUMNS: ClassVar[Mapping[str, type]]
    kind: Column
    """A code for `kinds`. It is 0 in a slot that holds nothing."""
    revision: Column

    def __init__(
        self,
        columns: Mapping[str, Column] | None = None,
        strings: bytes = b"\xff",
        kinds: Iterable[Any] = (None,),
        labels: Iterable[str] = ("",),
    ) -> None:
        self.columns = columns or {name: np.zeros(0, kind) for name, kind in self.COLUMNS.items()}
        vars(self).update(self.columns)
        self.strings = strings
        """Ids and subjects, each known by its offset and ended by the byte 0xFF, which no UTF-8 holds."""
        self.kind_codes: Codes[Any] = Codes(kinds)
        self.labels: Codes[str] = Codes(labels)
        """Names that repeat: of versions, clauses, exceptions and documents, or the kinds that records state."""

    def __len__(self) -> int:
        return len(self.kind)

    def holds(self, slot: int) -> bool:
        return 0 <= slot < len(self.kind) and self.kind.item(slot) != 0

    def string(self, offset: int) -> str:
        return self.strings[offset : self.strings.index(255, offset)].decode("utf-8", "surrogatepass")

    def with_rows(self, batches: Iterable[Rows], expected: int = 0) -> tuple[Self, Column]:
        """A table that also has these later rows, and their slots. `expected` is their number, if that is known."""
        added, size, room = _Additions(self), len(self), len(self)
        old = {**self.columns, "changed": np.broadcast_to(False, size)}
        parts = {name: ChangingColumn(each, NEVER if name in _OPTIONAL else 0) for name, each in old.items()}
        for rows in filter(None, batches):
            numbers, *fields = zip(*rows, strict=True)
            if min(numbers) < 0 or max(numbers) > size + len(rows) + _WIDEST_GAP:
                raise ValueError("a number that was never given out")
            if (size := max(size, max(numbers) + 1)) > room:
                # At once if possible, since the blocks that a column outgrows never go back to the system.
                room = max(size, len(self) + expected + 1 if room == len(self) else 2 * size)
                for each in parts.values():
                    each.widen(room)
            slots = np.array(numbers, np.int64)
            for name, values in {**self._read(added, *fields), "changed": np.ones(len(rows))}.items():
                parts[name].set(slots, values)
        changed = np.flatnonzero(parts.pop("changed").first(size))
        if not len(changed):
            return self, changed
        columns = {name: each.first(size) for name, each in parts.items()}
        return type(self)(columns, added.strings.getvalue(), added.kinds.listed, added.labels.listed), changed

    def _read(self, added: "_Additions", *fields: Sequence[Any]) -> Mapping[str, Any]:
        """The values of every column, for some rows that are given field by field."""
        raise NotImplementedError


class _Additions:
    """A table's strings and codes while rows are added to them."""

    def __init__(self, table: Table) -> None:
        self.strings = BytesIO(table.strings)
        self.strings.seek(0, SEEK_END)
        self.kinds, self.labels = Codes(table.kind_codes.listed), Codes(table.labels.listed)

    def offsets(self, texts: Iterable[str | None]) -> Column:
        parts = [text.encode("utf-8", "surrogatepass") + b"\xff" if text else b"" for text in texts]
        sizes = np.fromiter(map(len, parts), np.int64, len(parts))
        offsets = np.where(sizes, self.strings.tell() + np.cumsum(sizes) - sizes, 0)
        self.strings.writelines(parts)
        return offsets


class RecordTable(Table):
    COLUMNS: ClassVar = {
        **dict.fromkeys(("kind", "revision", "stated_kind"), np.int32),
        **dict.fromkeys(("id", "subject"), np.uint32),
        **dict.fromkeys(("id_hash", "prefix_hash", "key_hash", "subject_hash", "session_hash", "place"), np.int64),
        **dict.fromkeys(("created_at", "valid_from", "expires_at", "revoked_at"), np.int64),
    }
    id: Column
    subject: Column
    id_hash: Column
    prefix_hash: Column
    """Of its id up to and with the first `/`."""
    key_hash: Column
    """Of the rest of such an id."""
    subject_hash: Column
    session_hash: Column
    stated_kind: Column
    """A code for `labels`."""
    place: Column
    created_at: Column
    valid_from: Column
    expires_at: Column
    revoked_at: Column

    def _read(self, added: _Additions, *fields: Sequence[Any]) -> Mapping[str, Any]:
        revisions, ids, subjects, *shared, created, starts, ends, revoked, details, places = fields
        distinct = dict.fromkeys(details)
        stated = {each: added.labels[stated_in(each, "kind")] for each in distinct}
        sessions = dict(zip(distinct, hash_column(stated_in(e, "session_id") for e in distinct).tolist(), strict=True))
        parted = [(name or "").partition("/") for name in ids]
        return {
            "kind": [added.kinds[each] for each in zip(*shared, strict=True)],
            "revision": revisions,
            **dict(zip(("id", "subject"), _alternating(added, ids, subjects), strict=True)),
            "id_hash": hash_column(ids),
            "prefix_hash": hash_column([slash and prefix + slash for prefix, slash, _ in parted]),
            "key_hash": hash_column([key for _, _, key in parted]),
            "subject_hash": hash_column(subjects),
            "session_hash": list(map(sessions.__getitem__, details)),
            "stated_kind": list(map(stated.__getitem__, details)),
            "place": places,
            "created_at": ticks_column(created),
            "valid_from": ticks_column(starts),
            "expires_at": ticks_column(ends),
            "revoked_at": ticks_column(revoked),
        }

    def id_of(self, slot: int) -> str:
        return self.string(self.id.item(slot))

    def subject_of(self, slot: int) -> str:
        return self.string(self.subject.item(slot))

    @cached_property
    def kinds(self) -> list[RecordKind]:
        """By code."""
        return [RecordKind._make(each or ("", "", "", *[False] * 6)) for each in self.kind_codes.listed]

    def where(self, test: Callable[[RecordKind], object], slots: Column | slice = slice(None)) -> Mask:
        """Whether each record's kind passes."""
        return np.array([False, *(bool(test(kind)) for kind in self.kinds[1:])])[self.kind[slots]]

    def of_subjects(self, subjects: Iterable[str]) -> Mask:
        return np.isin(self.subject_hash, hash_column(subjects))

    @cached_property
    def present(self) -> Mask:
        return np.not_equal(self.kind, 0)

    @cached_property
    def unerased(self) -> Mask:
        return self.where(lambda kind: not kind.erased)

    @cached_property
    def kinds_in_use(self) -> list[RecordKind]:
        """Those of the records that are not erased."""
        return [self.kinds[code] for code in np.flatnonzero(np.bincount(self.kind[self.unerased]))]

    @cached_property
    def by_id(self) -> Index:
        return Index(self.id_hash)

    @cached_property
    def by_key(self) -> Index:
        return Index(self.key_hash)

    @cached_property
    def orders(self) -> LruCache[Column]:
        """Slots as sorted by a column. Kept here, as a change to links alone leaves them true."""
        return LruCache(4)


def _alternating(added: _Additions, ids: Sequence[str], subjects: Sequence[str]) -> tuple[Column, Column]:
    """Stored row by row, so that the table is the same however its rows were batched."""
    offsets = added.offsets([each for pair in zip(ids, subjects, strict=True) for each in pair])
    return offsets[::2], offsets[1::2]


class LinkTable(Table):
    COLUMNS: ClassVar = {
        **dict.fromkeys(("kind", "revision", "record", "label"), np.int32),
        "target": np.uint32,
        "target_hash": np.int64,
        "target_record": np.int64,
        "was_foreign": np.bool_,
    }
    record: Column
    label: Column
    """A code for `labels`, or 0 if it names a record."""
    target: Column
    target_hash: Column
    target_record: Column
    was_foreign: Column

    def _read(self, added: _Additions, *fields: Sequence[Any]) -> Mapping[str, Any]:
        records, revisions, relations, bases, states, targets, chosen = fields
        pairs = list(zip(relations, targets, strict=True))
        ids = [target if relation == "derived_from" else "" for relation, target in pairs]
        return {
            "kind": [added.kinds[each] for each in zip(relations, bases, states, strict=True)],
            "revision": revisions,
            "record": records,
            "label": [0 if relation == "derived_from" else added.labels[target or ""] for relation, target in pairs],
            "target": added.offsets(ids),
            "target_hash": hash_column(ids),
            "target_record": [NEVER if number is None else number for number in chosen],
            "was_foreign": [state == "foreign" for state in states],
        }

    @cached_property
    def kinds(self) -> list[LinkKind]:
        """By code."""
        return [LinkKind._make(each or ("", "", "dropped")) for each in self.kind_codes.listed]

    def where(self, test: Callable[[LinkKind], object]) -> Mask:
        """Whether each link's kind passes."""
        return np.array([bool(test(kind)) for kind in self.kinds])[self.kind]
