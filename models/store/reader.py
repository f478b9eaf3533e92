"""The one way to read a tenant's data. Every query that it builds carries the tenant."""

import heapq
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from typing import Any

from sqlalchemy import ColumnElement, Connection, RowMapping, Table, func, null, or_, select

from models.rules.common.scope import ALL
from models.rules.common.times import stamp
from models.store.database import access_of, database_of
from models.store.ledger import last_entry
from models.store.tables import BLANKED, COVERED, ENTRIES, RECEIPTS, Covered

_BATCH = 1000


@dataclass(frozen=True, slots=True)
class Position:
    """A ledger position as one tenant sees it: how many entries of each of its two trees count."""

    shared: int
    own: int


def position_of(connection: Connection, tenant: str, known_at: datetime | None) -> Position:
    """The longest prefix in which nothing is dated after `known_at`, even if a clock ran backwards."""
    if known_at is None:
        return Position(last_entry(connection, ALL)[0], last_entry(connection, tenant)[0])

    def first(tree: str, condition: ColumnElement[bool]) -> int:
        found = connection.execute(select(func.min(ENTRIES.c.entry)).where(ENTRIES.c.tenant == tree, condition))
        index = found.scalar()
        return last_entry(connection, tree)[0] if index is None else int(index)

    later = ENTRIES.c.time > stamp(known_at)
    shared = first(ALL, later)
    return Position(shared, first(tenant, or_(later, ENTRIES.c.shared_size > shared)))


class TreeReader:
    """The rows of one tree, up to a size. Without one, also those that this transaction has added."""

    def __init__(self, connection: Connection, tenant: str, size: int | None, *, partial: bool = False) -> None:
        """Unless it is `partial`, it refuses to read a table of which the acting person is shown only a part."""
        self.connection, self.tenant, self.size = connection, tenant, size
        self._database, self.access, self._partial = database_of(connection), access_of(connection), partial

    def as_shown(self) -> "TreeReader":
        """For questions that are answered rightly from a part, such as an agent's about its own decisions."""
        return TreeReader(self.connection, self.tenant, self.size, partial=True)

    def _of_tenant(self, table: Table) -> ColumnElement[bool]:
        self.access.require_read(self.tenant, ENTRIES.name if self._partial else table.name)
        return table.c.tenant == self.tenant

    def _within(self, table: Table) -> list[ColumnElement[bool]]:
        limit = [] if self.size is None else [table.c.entry < self.size]
        return [self._of_tenant(table), *limit]

    def _among(self, table: Table) -> list[ColumnElement[bool]]:
        """The same, for a query that has a better index than ledger order: comparing a sum hides that one."""
        return [self._of_tenant(table), *([] if self.size is None else [table.c.entry + 0 < self.size])]

    def _counting(self, table: Table, *, in_order: bool) -> list[ColumnElement[bool]]:
        """A row that an erasure stated again counts from its first entry, so that earlier answers stay as they were."""
        if self.size is not None and "first_entry" in table.c:
            return [self._of_tenant(table), func.coalesce(table.c.first_entry, table.c.entry) < self.size]
        return self._within(table) if in_order else self._among(table)

    def rows(self, covered: Covered, columns: Sequence[str] = (), **equal: Any) -> Iterator[RowMapping]:
        """In ledger order. A list as a value means any of its members."""
        table = covered.table
        chosen = [table.c[name] for name in dict.fromkeys(("entry", "ordinal", *columns))] if columns else table.c
        query = select(*chosen).where(*self._counting(table, in_order=not equal or "entry" in equal))
        query = query.where(table.c.salt.is_not(None)) if covered.vanishes else query
        if not equal:
            return self._database.scan(self.connection, query.order_by(table.c.entry, table.c.ordinal))
        for name, value in equal.items():
            query = query.where(_matching(table, name, value))
        # Sorted here: asked for ledger order, the database walks the whole tenant instead of using an index.
        return iter(sorted(self.connection.execute(query).mappings(), key=_ledger_order))

    def ordered(
        self, covered: Covered, columns: Sequence[str], by: str, start: str | None, end: str | None, **equal: Any
    ) -> Iterator[RowMapping]:
        """A stream, by one column and then by number, from `start` up to but not including `end`."""
        table = covered.table
        query = select(*(table.c[name] for name in ("entry", "ordinal", *columns)))
        query = query.where(*self._counting(table, in_order=False))
        query = query.where(*(_matching(table, name, value) for name, value in equal.items()))
        query = query.where(table.c.salt.is_not(None)) if covered.vanishes else query
        query = query if start is None else query.where(table.c[by] >= start)
        query = query if end is None else query.where(table.c[by] < end)
        return self._database.scan(self.connection, query.order_by(table.c[by], table.c.number))

    def tuples(self, covered: Covered, columns: Sequence[str], start: int = 0) -> Iterator[tuple[Any, ...]]:
        """Every row in ledger order, from entry `start` on, several times faster than `rows`."""
        table = covered.table
        query = select(*(table.c[name] for name in columns)).where(*self._within(table), table.c.entry >= start)
        return self._database.stream(self.connection, query.order_by(table.c.entry, table.c.ordinal))

    def stated_in_entries(self, column: str) -> set[str]:
        """The actors or the reasons of its entries, each once."""
        self.access.require("read", self.tenant)
        query = select(ENTRIES.c[column]).where(*self._within(ENTRIES), ENTRIES.c[column].is_not(None)).distinct()
        return set(self.connection.execute(query).scalars())

    def tuples_with(
        self, covered: Covered, columns: Sequence[str], by: str, among: Collection[Any]
    ) -> Iterator[tuple[Any, ...]]:
        """The rows whose indexed column `by` has one of these values, in no order, far faster than `rows`."""
        self.access.require_read(self.tenant, covered.name)
        # English: SQL
        start = f"SELECT {', '.join(columns)} FROM {covered.name} WHERE tenant = ?"
        start += "" if self.size is None else f" AND entry + 0 < {self.size:d}"
        values = iter(among)
        while some := list(islice(values, _BATCH)):
            query = f"{start} AND {by} IN ({', '.join('?' * len(some))})"  # English: SQL
            for rows in self._database.batches(self.connection, query, (self.tenant, *some)):
                yield from map(tuple, rows)

    def highest(self, covered: Covered, column: str) -> int:
        """-1 if there are no rows."""
        table = covered.table
        limits = self._within(table) if column == "entry" else self._among(table)
        found = self.connection.execute(select(func.max(table.c[column])).where(*limits)).scalar()
        return -1 if found is None else int(found)

    def last_erasure(self) -> int:
        """Whatever the size, since an erasure changes earlier rows. What was loaded before it must not be used."""
        columns = RECEIPTS.table.c
        query = select(func.max(columns.entry + 0)).where(columns.tenant == self.tenant, columns.kind == BLANKED)
        found = self.connection.execute(query).scalar()
        return -1 if found is None else int(found)

    def entries(self, indexes: Sequence[int] | None = None) -> dict[int, RowMapping]:
        # A reason can name a subject, so it is withheld along with any record.
        withheld = () if self.access.may("read", self.tenant) else ("salt", "reason")
        columns = (null().label(each.name) if each.name in withheld else each for each in ENTRIES.c)
        query = select(*columns).where(*self._within(ENTRIES)).order_by(ENTRIES.c.entry)
        if indexes is not None and len(indexes) <= 500:
            query = query.where(ENTRIES.c.entry.in_(indexes))
        return {row["entry"]: row for row in self.connection.execute(query).mappings()}

    def leaves(self) -> list[bytes]:
        query = select(ENTRIES.c.leaf).where(*self._within(ENTRIES)).order_by(ENTRIES.c.entry)
        return list(self.connection.execute(query).scalars())

    def digests(self, entry: int) -> Iterator[bytes]:
        """Those of one entry's rows, from every table, in order."""
        streams = [
            self._database.stream(
                self.connection,
                select(table.c.ordinal, table.c.digest)
                .where(*self._within(table), table.c.entry == entry)
                .order_by(table.c.ordinal),
            )
            for table in (covered.table for covered in COVERED.values())
        ]
        return (digest for _, digest in heapq.merge(*streams, key=lambda row: row[0]))


def first_entry(row: Mapping[Any, Any]) -> int:
    """The entry whose time and author are a row's own."""
    return int(row["entry"] if row.get("first_entry") is None else row["first_entry"])


def _matching(table: Table, name: str, value: Any) -> ColumnElement[bool]:
    return table.c[name].in_(value) if isinstance(value, list) else table.c[name] == value


def _ledger_order(row: Mapping[Any, Any]) -> tuple[int, int]:
    return row["entry"], row["ordinal"]
