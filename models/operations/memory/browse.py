"""A tenant's records as a list to page through: filtered, ordered, and each with its standing."""

from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass

import numpy as np

from models.operations.memory.listing import RecordList
from models.operations.memory.searching import matching_numbers
from models.rules.common.errors import BadInput
from models.rules.common.language import tr
from models.rules.common.progress import Progress, no_progress
from models.rules.common.scope import clean
from models.rules.common.times import end_of, start_of
from models.rules.memory.arrays import NEVER, Column, Mask, mask_at, plain, ticks_of
from models.rules.memory.memory import Memory, Selection
from models.rules.memory.standing import RANKS, Standings
from models.rules.policies.question import Asked, read_optional_scope, read_when
from models.store.record_reader import RecordReader
from models.workspace.view import View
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


@dataclass(frozen=True, slots=True, eq=False)
class Listing(RecordList):
    counts: Counter[str]
    """By standing, of what passes every filter but `standing`."""
    sources: list[str]
    namespaces: list[str]


def browse(
    tenant: Tenant,
    asked: Asked,
    filters: Filters = Filters(),
    order: Order = Order(),
    progress: Progress = no_progress,
) -> Listing:
    """Erased records are not listed. In a whole tenant's memory a slot is a number, so masks here are by number."""
    if order.column not in COLUMNS:
        raise BadInput(tr("Records cannot be ordered by “{column}”.", column=order.column), "order")
    if filters.standing and filters.standing not in RANKS:
        raise BadInput(tr("“{standing}” is not a standing.", standing=filters.standing), "standing")
    zone = tenant.workspace.zone
    when, scope = read_when(asked, zone, tenant.workspace.clock()), read_optional_scope(tenant.id, asked)
    start = start_of(filters.created_from, zone, "created_from") if filters.created_from.strip() else None
    end = end_of(filters.created_until, zone, "created_until")
    created = range(ticks_of(start.instant) if start else NEVER + 1, ticks_of(end.instant) if end else ~NEVER)
    with tenant.view(asked.known_at) as view:
        view.access.require("browse", tenant.id)
        memory, size = view.load_memory(progress), view.position.own
        standings, table = Standings(memory, view.register, scope, when, progress=progress), memory.lineage.records
        passing = table.unerased
        for mask in _masks(view, memory, filters, created if start or end else None):
            progress(tr("Filtering records"), 0, 0)
            passing = passing & mask
        ranks = standings.marks.ranks
        shown = passing & (ranks == RANKS[filters.standing]) if filters.standing else passing
        numbers = plain(_ordered(view, memory, shown, ranks, order.column, progress)[:: -1 if order.descending else 1])
    sources = sorted({kind.source for kind in table.kinds_in_use})
    namespaces = sorted({kind.namespace for kind in table.kinds_in_use if kind.namespace})
    total = int(table.unerased.sum())
    return Listing(numbers, total, standings, tenant, size, standings.counts(passing), sources, namespaces)


def _masks(view: View, memory: Memory, filters: Filters, created: range | None) -> Iterator[Mask]:
    table = memory.lineage.records
    if filters.source or filters.namespace:
        yield table.where(
            lambda kind: filters.source in ("", kind.source) and filters.namespace in ("", kind.namespace)
        )
    if subject := clean(filters.subject):
        yield table.of_subjects([subject])
    if created is not None:
        yield (table.created_at >= created.start) & (table.created_at < created.stop)
    if isinstance(filters.only, Selection) and filters.only.memory is memory:
        yield filters.only.mask
    elif filters.only is not None:
        yield _mask_with(memory, filters.only)
    if search := filters.search.strip():
        yield memory.caches["searches"].get(search, lambda: _mask_with(memory, matching_numbers(view, search)))


def _mask_with(memory: Memory, numbers: Collection[int]) -> Mask:
    size, wanted = len(memory.lineage.records), np.fromiter(numbers, np.int64, len(numbers))
    return mask_at(size, wanted[(wanted >= 0) & (wanted < size)])


def _ordered(view: View, memory: Memory, shown: Mask, ranks: Column, column: str, progress: Progress) -> Column:
    if column in ("", "standing"):
        numbers = np.flatnonzero(shown)
        return numbers[np.argsort(ranks[numbers], kind="stable")] if column else numbers
    reader, table = RecordReader(view.connection, view.tenant, view.position.own), memory.lineage.records
    ordered = table.orders.get(column, lambda: np.asarray(reader.ordered(column, plain(table.place), progress), int))
    return ordered[shown[ordered]]
