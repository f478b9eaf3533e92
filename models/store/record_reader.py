"""Reads one tenant's records and links in bulk, as plain tuples. Every query carries the tenant."""

import json
from array import array
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection

from models.rules.common.errors import NotPermitted
from models.rules.common.language import tr
from models.rules.common.progress import Progress
from models.rules.memory.tables import LINK_FIELDS, RECORD_FIELDS, Rows
from models.store.database import access_of, database_of

_BATCH = 500
_PLACE = "(entry << 32) + ordinal"
_COMPUTED = {"erased": "id IS NULL", "place": _PLACE}  # English: SQL
_RECORD_ROW = ", ".join(_COMPUTED.get(name, name) for name in RECORD_FIELDS)
WHOLE_RECORD = (*(name for name in RECORD_FIELDS if name not in (*_COMPUTED, "assigned", "details")), "text")
_BY_TEXT = {
    # The sorter works in memory, where whole texts might not fit.
    "text": "substr(text, 1, 100)",
    "id": "id",
    "source": "source",
    "source_version": "{source_version}",
    "subject": "subject",
}
_BY_VALUE = {"created": "created_at NULLS FIRST", "imported": "entry"}  # English: SQL
ORDERS = (*_BY_TEXT, *_BY_VALUE)

Row = dict[str, Any]


class RecordReader:
    """The rows of a tree's first `size` entries."""

    def __init__(self, connection: Connection, tenant: str, size: int) -> None:
        self._connection, self._tenant, self._size = connection, tenant, size
        self._database, self._access = database_of(connection), access_of(connection)
        self._access.require_read(tenant, "record")

    def _batches(self, query: str, *values: Any, long: bool = False) -> Iterator[Rows]:
        return self._database.batches(self._connection, query, values, long=long)

    def _all(self, query: str, *values: Any) -> list[Sequence[Any]]:
        return [row for rows in self._batches(query, *values) for row in rows]

    def rows_since(self, table: str, start: int) -> int:
        query = f"SELECT count(*) FROM {table} WHERE tenant = ? AND entry >= ? AND entry < ?"  # English: SQL
        return int(self._all(query, self._tenant, start, self._size)[0][0])

    def _since(self, table: str, columns: str, start: int, step: str, progress: Progress) -> Iterator[Rows]:
        highest = f"SELECT coalesce(max(number), 0) FROM {table} WHERE tenant = ?"
        done, total = 0, 0 if start else self._all(highest, self._tenant)[0][0]
        query = f"SELECT {columns} FROM {table} WHERE tenant = ? AND entry >= ? AND entry < ? ORDER BY entry, ordinal"
        for index, rows in enumerate(self._batches(query, self._tenant, start, self._size, long=True)):
            if index % 20 == 0:
                progress(step, min(done, total), total)
            done += len(rows)
            yield rows

    def records(self, start: int, progress: Progress) -> Iterator[Rows]:
        """In ledger order, from entry `start` on."""
        return self._since("record", _RECORD_ROW, start, tr("Reading records"), progress)

    def replaced_records(self, places: Sequence[int], progress: Progress) -> Iterator[Rows]:
        """The rows that later ones have replaced. `places` says, by number, which row is the record's latest."""
        # Comparing a sum keeps the database on the index of numbers.
        own = "FROM record WHERE tenant = ? AND entry + 0 < ?"
        query = f"SELECT {_RECORD_ROW} {own} AND number IN (SELECT number {own} GROUP BY number HAVING count(*) > 1)"
        for rows in self._batches(query, *(self._tenant, self._size) * 2, long=True):
            progress(tr("Reading records"), 0, 0)
            yield [row for row in rows if places[row[0]] != row[-1]]

    def links(self, start: int, progress: Progress) -> Iterator[Rows]:
        return self._since("link", ", ".join(LINK_FIELDS), start, tr("Reading links"), progress)

    def ordered(self, column: str, places: Sequence[int], progress: Progress) -> "array[int]":
        """Record numbers by one of `ORDERS`. `places` says, by number, which row is the record's latest."""
        database = self._database
        order = _BY_VALUE.get(column) or database.NO_CASE.format(
            _BY_TEXT[column].format(source_version=database.SOURCE_VERSION)
        )
        query = f"SELECT number, {_PLACE} FROM record WHERE tenant = ? AND entry < ? ORDER BY {order}, number"
        numbers = array("i")
        progress(tr("Sorting records"), 0, 0)
        for index, rows in enumerate(self._batches(query, self._tenant, self._size, long=True)):
            if index % 50 == 0:
                progress(tr("Sorting records"), len(numbers), len(places))
            numbers.extend([number for number, place in rows if places[number] == place])
        return numbers

    def count(self) -> int:
        """Of the records that are not erased. The grant must not be limited."""
        # English: SQL
        within = "FROM record WHERE tenant = ? AND entry + 0 < ?"
        counts = (
            f"(SELECT coalesce(max(number), 0) {within}) - (SELECT count(DISTINCT number + 0) {within} AND id IS NULL)"
        )
        return int(self._all(f"SELECT {counts}", *(self._tenant, self._size) * 2)[0][0])

    def page(self, numbers: Sequence[int]) -> Iterator[Sequence[Any]]:
        """For the latest row of each record: its text, its source's version of it, and when it was written."""
        states = sorted(self._rows("record", ("number",), "number", numbers), key=ledger_order)
        latest = {row["number"]: row["place"] for row in states}
        places = [latest.get(number, -1) for number in numbers]
        for start in range(0, len(places), _BATCH):
            some = [divmod(place, 1 << 32) for place in places[start : start + _BATCH]]
            query = (
                "SELECT r.entry, r.ordinal, r.text, r.details, e.time"
                f" FROM (VALUES {', '.join(['(?, ?)'] * len(some))}) AS wanted CROSS JOIN record r CROSS JOIN entry e"
                " WHERE r.tenant = ? AND r.entry = column1 AND r.ordinal = column2"
                " AND e.tenant = r.tenant AND e.entry = r.entry"
            )
            rows = self._all(query, *(each for place in some for each in place), self._tenant)
            found = {(row[0], row[1]): (row[2], _source_version(row[3]), row[4]) for row in rows}
            yield from (found.get(place, ()) for place in some)

    def texts(self) -> Callable[[int], str]:
        """A way to a record's text that outlasts this transaction, and that any thread may use."""
        database, tenant, size, width = self._database, self._tenant, self._size, self._database.TEXT_BLOCK

        @lru_cache(maxsize=32)
        def block(index: int) -> tuple[dict[int, str], bool]:
            with database.glance() as connection:
                reader, numbers = RecordReader(connection, tenant, size), range(index * width, (index + 1) * width)
                found = reader._rows("record", ("number", "text"), "number", numbers)
            texts = {row["number"]: row["text"] or "" for row in sorted(found, key=ledger_order)}
            return texts, reader._access.is_limited(tenant)

        def text(number: int) -> str:
            texts, limited = block(number // width)
            if limited and number not in texts:
                raise NotPermitted(tr("A record was changed or hidden while it was being read. Try again."))
            return texts.get(number, "")

        return text

    def _rows(self, table: str, columns: Sequence[str], by: str, among: Collection[Any], also: str = "") -> list[Row]:
        found: list[Row] = []
        values, names = list(among), (*columns, "place")
        for start in range(0, len(values), _BATCH):
            some = values[start : start + _BATCH]
            # Comparing a sum keeps the database off the index of ledger order.
            query = (
                f"SELECT {', '.join(columns)}, {_PLACE} FROM {table}"
                f" WHERE tenant = ? AND entry + 0 < ? AND {by} IN ({', '.join('?' * len(some))}) {also}"
            )
            for rows in self._batches(query, self._tenant, self._size, *some):
                found += [dict(zip(names, row, strict=True)) for row in rows]
        return found


def _source_version(details: str | None) -> Any:
    try:
        return json.loads(details).get("source_version") if details and "source_version" in details else None
    except (AttributeError, ValueError):
        return None


def ledger_order(row: Row) -> int:
    return int(row["place"])
