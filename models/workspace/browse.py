"""A tenant's records as a list to page through: filtered, ordered, and each with its standing."""

from array import array
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from datetime import datetime

from models.rules.errors import BadInput
from models.rules.intake import Progress, no_progress
from models.rules.memory import record_from
from models.rules.question import Asked, read_optional_scope, read_when
from models.rules.search import matcher
from models.rules.standing import STANDINGS, Standings
from models.rules.times import end_of, start_of
from models.store.reader import Position
from models.store.tables import RECORDS
from models.workspace.records import item_from
from models.workspace.workspace import Tenant

COLUMNS = ("", "standing", "text", "id", "source", "source_version", "subject", "created", "imported")


@dataclass(frozen=True, slots=True)
class Filters:
    search: str = ""
    standing: str = ""
    source: str = ""
    subject: str = ""
    namespace: str = ""
    created_from: str = ""
    created_until: str = ""
    """As typed. A day includes all of it."""
    only: Collection[int] | None = None


@dataclass(frozen=True, slots=True)
class Order:
    column: str = ""
    """One of `COLUMNS`. Empty is the order in which records first came."""
    descending: bool = False


@dataclass(frozen=True, slots=True)
class RecordRow:
    number: int
    id: str
    revision: int
    standing: str
    text: str
    source: str
    source_version: str
    subject: str
    namespace: str
    created_at: datetime | None
    imported_at: datetime


@dataclass(frozen=True, slots=True, eq=False)
class Listing:
    numbers: Sequence[int]
    counts: Counter[str]
    """By standing, of what passes every filter but `standing`."""
    total: int
    sources: list[str]
    namespaces: list[str]
    standings: Standings
    _tenant: Tenant
    _position: Position

    def place_of(self, number: int) -> int | None:
        return self.numbers.index(number) if number in self.numbers else None

    def rows(self, start: int, stop: int) -> list[RecordRow]:
        return _rows(self._tenant, self._position, self.standings, list(self.numbers[start:stop]))


def _rows(tenant: Tenant, position: Position, standings: Standings, numbers: list[int]) -> list[RecordRow]:
    with tenant.view() as view:
        tree = view.at(position).own
        stored = {row["number"]: row for row in tree.rows(RECORDS, number=numbers)}
        entries = tree.entries(list({row["entry"] for row in stored.values()}))
    rows = []
    for number in numbers:
        record, row = standings.memory.records[number], stored[number]
        # The listing may be older than an erasure.
        record = record_from(row) if row["id"] is None else record
        rows.append(
            RecordRow(
                number,
                record.id,
                record.revision,
                standings[number],
                record.text,
                record.source,
                item_from(tenant.id, row).source_version,
                record.subject,
                record.namespace,
                record.created_at,
                datetime.fromisoformat(entries[row["entry"]]["time"]),
            )
        )
    return rows


def browse(
    tenant: Tenant,
    asked: Asked,
    filters: Filters = Filters(),
    order: Order = Order(),
    progress: Progress = no_progress,
) -> Listing:
    if order.column not in COLUMNS:
        raise BadInput(f"Records cannot be ordered by “{order.column}”.", "order")
    zone = tenant.workspace.zone
    when, scope = read_when(asked, zone, tenant.workspace.clock()), read_optional_scope(tenant.id, asked)
    start = start_of(filters.created_from, zone, "created_from") if filters.created_from.strip() else None
    end = end_of(filters.created_until, zone, "created_until")
    with tenant.view(asked.known_at) as view:
        memory, register, position = view.memory, view.register, view.position
    standings = Standings(memory, register, scope, when)
    records = [record for record in memory.records.values() if not record.erased]
    passing = [
        each.number
        for each in filter(matcher(filters.search), records)
        if filters.source in ("", each.source) and filters.subject in ("", each.subject)
        if filters.namespace in ("", each.namespace) and (filters.only is None or each.number in filters.only)
        if start is None or (each.created_at and each.created_at >= start.instant)
        if end is None or (each.created_at and each.created_at < end.instant)
    ]
    numbers = [number for number in passing if filters.standing in ("", standings[number])]
    if order.column == "standing":
        numbers.sort(key=lambda number: STANDINGS.index(standings[number]))
    elif order.column:
        name = order.column + "_at" * (order.column in ("created", "imported"))
        keys = {row.number: str(getattr(row, name) or "") for row in _rows(tenant, position, standings, numbers)}
        numbers.sort(key=lambda number: keys[number].lower())
    return Listing(
        array("i", reversed(numbers) if order.descending else numbers),
        Counter(standings[number] for number in passing),
        len(records),
        sorted({each.source for each in records}),
        sorted({each.namespace for each in records} - {""}),
        standings,
        tenant,
        position,
    )
