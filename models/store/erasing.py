"""Blanking erasable content, and the marks by which a check tells an erasure from tampering."""

import json
from bisect import bisect_right
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, RowMapping, delete, func, select, update

from models.rules.common.scope import ALL, QUARANTINE
from models.rules.ledger.seals import canonical
from models.store import across_tenants
from models.store.database import access_of, database_of
from models.store.ledger import Writer, last_entry
from models.store.tables import BLANKED, ENTRIES, RECEIPTS, RECORDS, SEARCH, TOMBSTONES, Covered

_BATCH = 1000
_REASONS = "reason"


def batches(values: Iterable[Any]) -> Iterator[list[Any]]:
    ordered = sorted(values)
    return (ordered[start : start + _BATCH] for start in range(0, len(ordered), _BATCH))


class Blanker:
    """Removes content and salt from one tree's earlier rows. `finish` records which, in the same transaction."""

    def __init__(self, writer: Writer, tenant: str) -> None:
        self._writer, self._connection, self.tenant = writer, writer.connection, tenant
        self._size = last_entry(writer.connection, tenant)[0]
        self._places: dict[str, list[tuple[int, int]]] = defaultdict(list)

    def _blank(self, covered: Covered, *conditions: ColumnElement[bool]) -> None:
        table = covered.table
        where = table.c.tenant == self.tenant, table.c.entry + 0 < self._size, table.c.salt.is_not(None), *conditions
        self._places[covered.name] += database_of(self._connection).stream(
            self._connection, select(table.c.entry, table.c.ordinal).where(*where)
        )
        if covered.place:
            # Where a row of format 1 belongs is hashed in clear, and must stay.
            is_sealed = func.length(table.c.seals) > 32 * len(covered.seals)
            self._connection.execute(update(table).where(*where, is_sealed).values(covered.as_written.blanks))
        self._connection.execute(update(table).where(*where).values(covered.blanks))

    def rows(self, covered: Covered, column: str, values: Collection[Any]) -> None:
        for batch in batches(values):
            self._blank(covered, covered.table.c[column].in_(batch))
            if covered is RECORDS:
                self._connection.execute(
                    delete(SEARCH).where(SEARCH.c.tenant == self.tenant, SEARCH.c.number.in_(batch))
                )

    def row(self, covered: Covered, entry: int, ordinal: int) -> None:
        self._blank(covered, covered.table.c.entry == entry, covered.table.c.ordinal == ordinal)

    def table(self, covered: Covered, column: str = "", but: Collection[Any] = ()) -> None:
        self._blank(covered, *([covered.table.c[column].not_in(list(but))] if column else []))

    def reasons(self, entries: Collection[int]) -> None:
        for batch in batches(entries):
            where = ENTRIES.c.tenant == self.tenant, ENTRIES.c.entry.in_(batch)
            self._connection.execute(update(ENTRIES).where(*where).values(salt=None, reason=None))
        self._places[_REASONS] += [(entry, 0) for entry in entries]

    def finish(self) -> None:
        spans = {name: _spans(places) for name, places in self._places.items() if places}
        if spans:
            self._writer.add(self.tenant, RECEIPTS, kind=BLANKED, body=canonical(spans).decode())


def _spans(places: list[tuple[int, int]]) -> list[list[int]]:
    """Each is an entry, with a first and a last ordinal."""
    spans: list[list[int]] = []
    for entry, ordinal in sorted(set(places)):
        if spans and spans[-1][0] == entry and spans[-1][2] == ordinal - 1:
            spans[-1][2] = ordinal
        else:
            spans.append([entry, ordinal, ordinal])
    return spans


class ErasureMarks:
    """What one tree's ledger says was erased."""

    def __init__(self, connection: Connection, tenant: str) -> None:
        self._spans: dict[str, list[list[int]]] = defaultdict(list)
        table = RECEIPTS.table
        for body in connection.execute(
            select(table.c.body).where(table.c.tenant == tenant, table.c.kind == BLANKED)
        ).scalars():
            for name, spans in json.loads(body).items():
                self._spans[name] += spans
        for spans in self._spans.values():
            spans.sort()

    def any_in(self, covered: Covered) -> bool:
        return bool(self._spans.get(covered.name))

    def covers(self, table: str, entry: int, ordinal: int) -> bool:
        spans = self._spans.get(table, ())
        place = bisect_right(spans, (entry, ordinal), key=lambda span: (span[0], span[1]))
        return bool(place) and spans[place - 1][0] == entry and ordinal <= spans[place - 1][2]

    def covers_reason(self, entry: int) -> bool:
        return self.covers(_REASONS, entry, 0)


def subjects_of(connection: Connection, tenant: str) -> set[str]:
    access_of(connection).require("read", tenant)
    columns = RECORDS.table.c
    query = select(columns.subject).where(columns.tenant == tenant, columns.subject.is_not(None)).distinct()
    return set(connection.execute(query).scalars())


def is_subject_elsewhere(connection: Connection, tenant: str, ids: Collection[str]) -> bool:
    """Whether another tenant has a subject with one of these ids, whose records those in quarantine could be."""
    columns = RECORDS.table.c
    others = set(across_tenants.trees(connection)) - {tenant, QUARANTINE}
    query = select(columns.number).where(columns.tenant.in_(others), columns.subject.in_(list(ids)))
    return connection.execute(query.limit(1)).first() is not None


def secret_of(connection: Connection) -> bytes:
    """The key of tombstones and holds: the salt of the workspace's first entry, which no pack or export shows."""
    access_of(connection).require("read", ALL)
    return bytes(
        connection.execute(select(ENTRIES.c.salt).where(ENTRIES.c.tenant == ALL, ENTRIES.c.entry == 0)).scalar_one()
    )


def has_tombstones(connection: Connection) -> bool:
    return connection.execute(select(TOMBSTONES.table.c.token).limit(1)).first() is not None


def tombstones_of_people(connection: Connection) -> Sequence[RowMapping]:
    columns = TOMBSTONES.table.c
    query = select(columns.tenant, columns.entry, columns.token, columns.checks).where(columns.record == 0)
    return connection.execute(query).mappings().all()


def tombstones_for(connection: Connection, tokens: Sequence[str]) -> Iterator[RowMapping]:
    """Across tenants, since a file may come back without its tenant. They hold only keyed hashes."""
    columns = TOMBSTONES.table.c
    for batch in batches(set(tokens)):
        query = select(columns.tenant, columns.token, columns.record, columns.checks).where(columns.token.in_(batch))
        yield from connection.execute(query).mappings()
