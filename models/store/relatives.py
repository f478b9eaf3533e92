"""Reads a few records with all that they derive from or that derives from them, without the rest of memory."""

from collections.abc import Callable, Collection, Sequence
from typing import Any

from sqlalchemy import Connection

from models.rules.memory.tables import LINK_FIELDS
from models.store.record_reader import WHOLE_RECORD, RecordReader, Row, ledger_order

_COST_OF_QUERY = 15
"""In rows."""


class TooManyError(Exception):
    """Reading all of the tenant's memory is quicker."""


class Relatives(RecordReader):
    """Follows links through the indexes, until that has cost as much as reading `budget` rows in bulk."""

    def __init__(self, connection: Connection, tenant: str, size: int, budget: int) -> None:
        super().__init__(connection, tenant, size)
        self._budget = budget

    def _some(self, table: str, columns: Sequence[str], by: str, among: Collection[Any], also: str = "") -> list[Row]:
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

    def family(self, numbers: Collection[int]) -> tuple[list[Row], list[Row]]:
        """In ledger order: the rows of these records and of all that they could derive from, and of their links."""
        records: list[Row] = []
        links: list[Row] = []
        names = _Names(lambda by, among: self._some("record", ("number", by), by, among))
        seen, wanted = set[int](), set(numbers)
        while wanted := wanted - seen:
            seen |= wanted
            records += (found := self._some("record", WHOLE_RECORD, "number", wanted))
            links += (found_links := self._some("link", LINK_FIELDS, "record", wanted))
            own_ids = {row["number"]: row["id"] or "" for row in sorted(found, key=ledger_order)}
            derived = [row for row in found_links if row["relation"] == "derived_from" and row["record"] in own_ids]
            wanted = {row["target_record"] for row in derived if row["target_record"] is not None}
            wanted |= names.meant([(own_ids[row["record"]], row["record"], row["target"]) for row in derived])
        return sorted(records, key=ledger_order), sorted(links, key=ledger_order)


class _Names:
    """Looks each id and key up once."""

    def __init__(self, rows: Callable[[str, Collection[str]], list[Row]]) -> None:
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
