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
_COST_OF_QUERY = 15
"""In rows."""
_PLACE = "(entry << 32) + ordinal"
_COMPUTED = {"erased": "id IS NULL", "place": _PLACE}  # English: SQL
_RECORD_ROW = ", ".join(_COMPUTED.get(name, name) for name in RECORD_FIELDS)
_WHOLE_RECORD = (*(name for name in RECORD_FIELDS if name not in (*_COMPUTED, "assigned", "details")), "text")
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

_Row = dict[str, Any]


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
        states = sorted(self._rows("record", ("number",), "number", numbers), key=_ledger_order)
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
            texts = {row["number"]: row["text"] or "" for row in sorted(found, key=_ledger_order)}
            return texts, reader._access.is_limited(tenant)

        def text(number: int) -> str:
            texts, limited = block(number // width)
            if limited and number not in texts:
                raise NotPermitted(tr("A record was changed or hidden while it was being read. Try again."))
            return texts.get(number, "")

        return text

    def _rows(self, table: str, columns: Sequence[str], by: str, among: Collection[Any], also: str = "") -> list[_Row]:
        found: list[_Row] = []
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


class TooManyError(Exception):
    """Reading all of the tenant's memory is quicker."""


class Relatives(RecordReader):
    """Follows links through the indexes, until that has cost as much as reading `budget` rows in bulk."""

    def __init__(self, connection: Connection, tenant: str, size: int, budget: int) -> None:
        super().__init__(connection, tenant, size)
        self._budget = budget

    def _some(self, table: str, columns: Sequence[str], by: str, among: Collection[Any], also: str = "") -> list[_Row]:
        if len(among) > self._budget:
            raise TooManyError
        # English: SQL
        rows = self._rows(table, columns, by, among, f"{also} LIMIT {self._budget + 1:d}")
        self._budget -= _COST_OF_QUERY * bool(among) + len(rows)
        if self._budget < 0:
            raise TooManyError
        return rows

    def with_ids(self, ids: Collection[str]) -> set[int]:
        return {row["number"] for row in self._some("record", ("number",), "id", ids)}

    def about(self, subjects: Collection[str]) -> set[int]:
        """Those that are, or once were, about one of these subjects or about nobody."""
        # English: SQL
        nobodys = self._some("record", ("number",), "tenant", [self._tenant], "AND subject IS NULL")
        return {row["number"] for row in (*nobodys, *self._some("record", ("number",), "subject", subjects))}

    def below(self, numbers: Collection[int]) -> set[int]:
        """These, those with the same id, and all that may derive or ever have derived from any of them."""
        seen, asked, wanted = set[int](), set[str](), set(numbers)
        while wanted := wanted - seen:
            seen |= wanted
            ids = {row["id"] or "" for row in self._some("record", ("id",), "number", wanted)}
            names = {name for each in ids for name in (each, each.partition("/")[2])} - asked - {""}
            asked |= names
            # English: SQL
            links = self._some("link", ("record",), "target", names, "AND relation = 'derived_from'")
            links += self._some("link", ("record",), "target_record", wanted)
            wanted = {row["record"] for row in links} | self.with_ids(ids - {""})
        return seen

    def family(self, numbers: Collection[int]) -> tuple[list[_Row], list[_Row]]:
        """In ledger order: the rows of these records and of all that they could derive from, and of their links."""
        records: list[_Row] = []
        links: list[_Row] = []
        names = _Names(lambda by, among: self._some("record", ("number", by), by, among))
        seen, wanted = set[int](), set(numbers)
        while wanted := wanted - seen:
            seen |= wanted
            records += (found := self._some("record", _WHOLE_RECORD, "number", wanted))
            links += (found_links := self._some("link", LINK_FIELDS, "record", wanted))
            own_ids = {row["number"]: row["id"] or "" for row in sorted(found, key=_ledger_order)}
            derived = [row for row in found_links if row["relation"] == "derived_from" and row["record"] in own_ids]
            wanted = {row["target_record"] for row in derived if row["target_record"] is not None}
            wanted |= names.meant([(own_ids[row["record"]], row["record"], row["target"]) for row in derived])
        return sorted(records, key=_ledger_order), sorted(links, key=_ledger_order)


class _Names:
    """Looks each id and key up once."""

    def __init__(self, rows: Callable[[str, Collection[str]], list[_Row]]) -> None:
        self._rows = rows
        self._known: dict[str, dict[str, set[int]]] = {"id": {}, "key": {}}

    def fetch(self, by: str, names: Collection[str]) -> set[int]:
        """The records for those names that are new."""
        known = self._known[by]
        new: dict[str, set[int]] = {name: set() for name in names if name not in known}
        for row in self._rows(by, new):
            new[row[by]].add(row["number"])
        known.update(new)
        return set().union(*new.values())

    def meant(self, links: list[tuple[str, int, str | None]]) -> set[int]:
        """By the steps of `records_named`, for links given as the record's id and number, and the target."""
        ids = self._known["id"]
        found = self.fetch("id", [target for _, _, target in links if target])
        bare = [
            (f"{own.partition('/')[0]}/{target}", own, number, target)
            for own, number, target in links
            if target and not ids[target]
        ]
        found |= self.fetch("id", [full for full, own, _, _ in bare if "/" in own])
        keys = [target for full, own, number, target in bare if "/" not in own or ids[full] <= {number}]
        return found | self.fetch("key", keys)


def _source_version(details: str | None) -> Any:
    try:
        return json.loads(details).get("source_version") if details and "source_version" in details else None
    except (AttributeError, ValueError):
        return None


def _ledger_order(row: _Row) -> int:
    return int(row["place"])
