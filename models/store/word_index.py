"""Keeps the word index of a large tree's records and decisions in its workspace file. It is outside the ledger.

It grows by parts, each for a run of rows in ledger order. A trigger deletes it when a row is blanked.
"""

import zlib
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

import numpy as np
from sqlalchemy import Connection, delete, select, tuple_

from models.rules.common.language import tr
from models.rules.common.progress import Progress
from models.rules.memory.arrays import Column
from models.rules.privacy.searched_text import DECISION_TEXT, RECORD_TEXT, decision_text, indexed_record_text
from models.rules.privacy.word_index import LAYOUT, MOST_ROWS, PIECE, Hits, Part, entries_for, find
from models.store import saved_memory
from models.store.database import database_of
from models.store.tables import DECISIONS, RECORDS, SAVED_MEMORY, Covered

INDEXED = RECORDS, DECISIONS
_TEXTS: Mapping[str, tuple[Sequence[str], Callable[..., str]]] = {
    RECORDS.name: (RECORD_TEXT, indexed_record_text),
    DECISIONS.name: (DECISION_TEXT, decision_text),
}
_PART, _PORTION, _BATCH = 2_000_000, 100_000, 1000
"""Numbers in a part, characters that are indexed at once, and pieces in a query."""
_FIRSTS, _NUMBERS, _ENTRIES = range(3)
"""A part's slots. The first also says where the part ends, and its entries take up the third and all later ones."""
_SLOTS = 1 << 20
_PLACED = "entry", "ordinal", "number", "source"


class NewPart(NamedTuple):
    end: int
    """The place in the ledger that follows its last row."""
    numbers: Column
    entries: Column

    def slots(self) -> Iterator[bytes]:
        yield np.concatenate([np.array([self.end], np.uint64), self.entries[::PIECE]]).tobytes()
        yield self.numbers.tobytes()
        yield from (self.entries[start : start + PIECE].tobytes() for start in range(0, len(self.entries), PIECE))


class WordIndex:
    """That of one table of one tree. Where it is missing or damaged, the rows stand in for it."""

    def __init__(self, connection: Connection, tenant: str, covered: Covered) -> None:
        self._connection, self._tenant, self._covered = connection, tenant, covered
        self._database, self._base = database_of(connection), saved_memory.PIECES * (INDEXED.index(covered) + 1)
        self._heads: list[Column] = []
        while self._database.SAVES_MEMORY and len(head := self._read(len(self._heads), [_FIRSTS], or_none=True)):
            self._heads.append(head)
        self.end = int(self._heads[-1][0]) if self._heads else 0
        """The place in the ledger from which rows are not in it."""

    def _piece(self, part: int, slot: int) -> int:
        return self._base + part * _SLOTS + slot

    def _read(self, part: int, slots: Iterable[int], *, or_none: bool = False) -> Column:
        wanted, found = [self._piece(part, each) for each in slots], []
        for start in range(0, len(wanted), _BATCH):
            some = wanted[start : start + _BATCH]
            # English: SQL
            query = "SELECT checksum, data FROM saved_memory WHERE tenant = ? AND layout = ? AND piece IN"
            query += f" ({', '.join('?' * len(some))}) ORDER BY piece"
            for rows in self._database.batches(self._connection, query, (self._tenant, LAYOUT, *some)):
                found += [data for checksum, data in rows if saved_memory.is_sound(checksum, data)]
        if len(found) < len(wanted) and not or_none:
            raise _DamagedError
        return np.frombuffer(b"".join(found), np.uint64)

    def _rows_from(self, place: int, columns: Sequence[str]) -> Iterator[tuple[Any, ...]]:
        table = self._covered.table.c
        query = select(*(table[name] for name in columns)).where(table.tenant == self._tenant)
        query = query.where(tuple_(table.entry, table.ordinal) >= divmod(place, 1 << 32))
        return self._database.stream(self._connection, query.order_by(table.entry, table.ordinal))

    def later_numbers(self) -> set[int]:
        """Those of the rows that it does not hold yet."""
        return {number for (number,) in self._rows_from(self.end, ("number",))}

    def find(self, texts: Sequence[str]) -> Hits | None:
        """None if it cannot narrow the rows down."""
        parts = [
            Part(head[1:], partial(self._entries, part), partial(self._numbers, part))
            for part, head in enumerate(self._heads)
        ]
        try:
            return find(parts, texts) if parts else None
        except _DamagedError:
            return None

    def _entries(self, part: int, places: Column) -> Column:
        return self._read(part, (places + _ENTRIES).tolist())

    def _numbers(self, part: int) -> Column:
        return self._read(part, [_NUMBERS]).astype(np.int64)

    def is_behind(self) -> bool:
        rows = self._rows_from(self.end, ("entry",))
        return any(islice(rows, saved_memory.WORTH_SAVING - 1, saved_memory.WORTH_SAVING))

    def part_from(self, start: int, progress: Progress, until: int | None = None) -> NewPart:
        """Of the rows from one place up to another, or of as many as fit."""
        columns, text_of = _TEXTS[self._covered.name]
        numbers, texts, entries, end, waiting, size = list[int](), list[str](), list[Column](), start, 0, 0
        for entry, ordinal, number, source, *fields in self._rows_from(start, (*_PLACED, *columns)):
            if len(numbers) == MOST_ROWS or size >= _PART or end == until:
                break
            end = (entry << 32) + ordinal + 1
            numbers.append(number)
            texts.append(text := f"{text_of(*fields)}\n{source or ''}")
            if (waiting := waiting + len(text)) >= _PORTION:
                progress(tr("Indexing words"), len(numbers), 0)
                entries.append(entries_for(texts, len(numbers) - len(texts)))
                texts, waiting, size = [], 0, size + len(entries[-1])
        whole = np.concatenate([*entries, entries_for(texts, len(numbers) - len(texts))])
        whole.sort()
        return NewPart(end, np.array(numbers, np.uint64), whole)

    def append(self, part: NewPart) -> None:
        """The part must begin where the index ends."""
        first, slots = self._piece(len(self._heads), 0), list(part.slots())
        # What may lie there is damaged, or has another layout.
        beyond = SAVED_MEMORY.c.piece.between(first, self._base + saved_memory.PIECES - 1)
        self._connection.execute(delete(SAVED_MEMORY).where(SAVED_MEMORY.c.tenant == self._tenant, beyond))
        same = {"tenant": self._tenant, "size": 0, "layout": LAYOUT, "name": "words"}
        columns: dict[str, Sequence[Any]] = {name: [value] * len(slots) for name, value in same.items()}
        columns |= {"piece": range(first, first + len(slots)), "checksum": list(map(zlib.crc32, slots)), "data": slots}
        self._database.insert_many(self._connection, SAVED_MEMORY.name, columns)

    def is_right(self, progress: Progress) -> bool:
        """Whether it is what the rows give."""
        start = 0
        for part, head in enumerate(self._heads):
            slots = list(self.part_from(start, progress, start := int(head[0])).slots())
            if self._read(part, range(len(slots)), or_none=True).tobytes() != b"".join(slots):
                return False
        return True


class _DamagedError(Exception):
    pass
