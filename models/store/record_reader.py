"""Reads one tenant's records and links in bulk, as plain tuples. Every query carries the tenant."""

from array import array
from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import closing
from functools import lru_cache
from pathlib import Path
from typing import Any

from sqlalchemy import Connection

from models.rules.intake import Progress
from models.rules.memory_tables import LINK_FIELDS, RECORD_FIELDS, Rows
from models.store.sqlite import explained

_BATCH = 500
_TEXT_BLOCK = 32
_PLACE = "(entry << 32) + ordinal"
_COMPUTED = {"erased": "id IS NULL", "place": _PLACE}
_RECORD_ROW = ", ".join(_COMPUTED.get(name, name) for name in RECORD_FIELDS)
_WHOLE_RECORD = (*(name for name in RECORD_FIELDS if name not in _COMPUTED), "text")
_SOURCE_VERSION = "CASE WHEN json_valid(details) THEN json_extract(details, '$.source_version') END"
ORDERS = {
    # The sorter works in memory, where whole texts might not fit.
    "text": "substr(text, 1, 100) COLLATE NOCASE",
    "id": "id COLLATE NOCASE",
    "source": "source COLLATE NOCASE",
    "source_version": f"({_SOURCE_VERSION}) COLLATE NOCASE",
    "subject": "subject COLLATE NOCASE",
    "created": "created_at",
    "imported": "entry",
}

_Row = dict[str, Any]


class RecordReader:
    """The rows of a tree's first `size` entries."""

    def __init__(self, connection: Connection, tenant: str, size: int) -> None:
        self._connection, self._tenant, self._size = connection, tenant, size

    def _batches(self, query: str, *values: Any) -> Iterator[Rows]:
        # The driver's own cursor: its tuples of plain values give the garbage collector nothing to follow.
        with closing(self._connection.connection.cursor()) as cursor:
            cursor.execute(query, values)
            while rows := cursor.fetchmany(_BATCH):
                yield rows

    def _since(self, table: str, columns: str, start: int, progress: Progress) -> Iterator[Rows]:
        highest = f"SELECT coalesce(max(number), 0) FROM {table} WHERE tenant = ?"
        total = 0 if start else self._connection.exec_driver_sql(highest, (self._tenant,)).scalar_one()
        query = f"SELECT {columns} FROM {table} WHERE tenant = ? AND entry >= ? AND entry < ? ORDER BY entry, ordinal"
        for index, rows in enumerate(self._batches(query, self._tenant, start, self._size)):
            if index % 20 == 0:
                progress(f"Reading {table}s", min(index * _BATCH, total), total)
            yield rows

    def records(self, start: int, progress: Progress) -> Iterator[Rows]:
        """In ledger order, from entry `start` on."""
        return self._since("record", _RECORD_ROW, start, progress)

    def links(self, start: int, progress: Progress) -> Iterator[Rows]:
        return self._since("link", ", ".join(LINK_FIELDS), start, progress)

    def ordered(self, column: str, places: Sequence[int], progress: Progress) -> "array[int]":
        """Record numbers by one of `ORDERS`. `places` says, by number, which row is the record's latest."""
        query = f"SELECT number, {_PLACE} FROM record WHERE tenant = ? AND entry < ? ORDER BY {ORDERS[column]}, number"
        numbers = array("i")
        progress("Sorting records", 0, 0)
        for index, rows in enumerate(self._batches(query, self._tenant, self._size)):
            if index % 50 == 0:
                progress("Sorting records", len(numbers), len(places))
            numbers.extend([number for number, place in rows if places[number] == place])
        return numbers

    def page(self, places: Sequence[int]) -> Iterator[Sequence[Any]]:
        """For the row in each place: its text, its source's version of it, and when it was written."""
        query = (
            f"SELECT text, {_SOURCE_VERSION}, time FROM record JOIN entry USING (tenant, entry)"
            " WHERE tenant = ? AND entry = ? AND ordinal = ?"
        )
        with closing(self._connection.connection.cursor()) as cursor:
            for place in places:
                cursor.execute(query, (self._tenant, *divmod(place, 1 << 32)))
                yield cursor.fetchone() or ()

    def texts(self) -> Callable[[int], str]:
        """A way to a record's text that outlasts this transaction, and that any thread may use."""
        engine, pool, tenant, size = self._connection.engine, self._connection.engine.pool, self._tenant, self._size
        files = self._connection.exec_driver_sql("PRAGMA database_list").all()
        path = Path(files[0].file)

        @lru_cache(maxsize=32)
        def block(index: int) -> dict[int, str]:
            try:
                with explained(path), engine.connect() as connection:
                    numbers = range(index * _TEXT_BLOCK, (index + 1) * _TEXT_BLOCK)
                    found = RecordReader(connection, tenant, size)._rows(
                        "record", ("number", "text"), "number", numbers
                    )
                return {row["number"]: row["text"] or "" for row in sorted(found, key=_ledger_order)}
            finally:
                if engine.pool is not pool:
                    # The workspace was closed meanwhile, and must not be left open by this.
                    engine.dispose()

        return lambda number: block(number // _TEXT_BLOCK).get(number, "")

    def _rows(self, table: str, columns: Sequence[str], by: str, among: Collection[Any]) -> list[_Row]:
        found: list[_Row] = []
        values, names = list(among), (*columns, "place")
        for start in range(0, len(values), _BATCH):
            some = values[start : start + _BATCH]
            # Comparing a sum keeps the database off the index of ledger order.
            query = (
                f"SELECT {', '.join(columns)}, {_PLACE} FROM {table}"
                f" WHERE tenant = ? AND entry + 0 < ? AND {by} IN ({', '.join('?' * len(some))})"
            )
            for rows in self._batches(query, self._tenant, self._size, *some):
                found += [dict(zip(names, row, strict=True)) for row in rows]
        return found

    def family(self, ids: Collection[str]) -> tuple[list[_Row], list[_Row]]:
        """In ledger order: the rows of these records and of all that they could derive from, and of their links."""
        records: list[_Row] = []
        links: list[_Row] = []
        names = _Names(lambda by, among: self._rows("record", ("number", by), by, among))
        seen, wanted = set[int](), names.fetch("id", ids)
        while wanted := wanted - seen:
            seen |= wanted
            records += (found := self._rows("record", _WHOLE_RECORD, "number", wanted))
            links += (found_links := self._rows("link", LINK_FIELDS, "record", wanted))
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
        """By the steps of `Lineage.named`, for links given as the record's id and number, and the target."""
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


def _ledger_order(row: _Row) -> int:
    return int(row["place"])
