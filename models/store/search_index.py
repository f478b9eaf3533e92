"""The search index: for each record, the folded text of its latest row. It is derived, and outside the ledger."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby, islice
from operator import itemgetter
from typing import Any

from sqlalchemy import Connection, String, and_, cast, delete, func, or_, select, union

from models.rules.common.language import tr
from models.rules.common.progress import Progress
from models.rules.common.scope import ALL
from models.rules.memory.search import record_text, search_text
from models.store import saved_memory
from models.store.database import access_of, database_of
from models.store.tables import RECORDS, SEARCH

COLUMNS = ("tenant", "number", "entry", "text", "id", "subject")
_SLICE = 50_000
"""Numbers per query: few enough that reading the answer never keeps other threads waiting."""
_BATCH = 1000
_MOST_WORDS_IN_SQL = 50


def _folded(text: str | None, record_id: str, subject: str | None) -> bytes:
    return search_text(record_text(text or "", record_id, subject or "")).encode()


def put(connection: Connection, rows: Iterable[Sequence[Any]]) -> None:
    """Takes the `COLUMNS` of record rows, oldest first."""
    folded = [
        (tenant, number, entry, _folded(text, record_id, subject))
        for tenant, number, entry, text, record_id, subject in rows
        if record_id is not None
    ]
    if folded:
        columns = dict(zip(("tenant", "number", "entry", "folded"), zip(*folded, strict=True), strict=True))
        database_of(connection).insert_many(connection, SEARCH.name, columns, replace=True)


def find(connection: Connection, tenant: str, size: int, words: Sequence[Sequence[str]]) -> Iterator[list[int]]:
    """The records that had one spelling of every word when the tree had this size, ascending, in slices."""
    wanted = [[spelling.encode(errors="surrogatepass") for spelling in word] for word in words]
    # The longest word is likely the rarest, and spares looking for the others.
    wanted.sort(key=lambda word: -len(word[0]))
    index, record = SEARCH.c, RECORDS.table.c
    access_of(connection).require("browse", tenant)
    contains = database_of(connection).contains
    holds = [or_(*(contains(index.folded, each) for each in word)) for word in wanted[:_MOST_WORDS_IN_SQL]]
    last = connection.execute(select(func.max(index.number)).where(index.tenant == tenant)).scalar() or 0
    newest = connection.execute(select(func.max(record.entry)).where(record.tenant == tenant)).scalar() or 0

    def has_all(folded: bytes) -> bool:
        return all(any(each in folded for each in word) for word in wanted)

    some = saved_memory.candidates(connection, tenant, wanted) if newest < size else None
    slices = (
        [index.number.between(start, start + _SLICE - 1) for start in range(0, last + 1, _SLICE)]
        if some is None
        else [index.number.in_(some[start : start + _BATCH]) for start in range(0, len(some), _BATCH)]
    )
    for numbers in slices:
        within = and_(index.tenant == tenant, numbers)
        matching = within, index.entry < size, *holds
        if len(wanted) > len(holds):
            rows = connection.execute(select(index.number, index.folded).where(*matching))
            found = [number for number, folded in rows if has_all(folded)]
        else:
            joined = connection.execute(
                select(func.aggregate_strings(cast(index.number, String), ",")).where(*matching)
            )
            found = list(map(int, text.split(","))) if (text := joined.scalar()) else []
        if newest >= size:
            # The index knows only the latest text, so that of records written since is read from their rows.
            since = record.number.in_(select(index.number).where(within, index.entry >= size))
            earlier = _latest(connection, tenant, since, record.entry + 0 < size)
            found += [number for _, number, _, *named in earlier if has_all(_folded(*named))]
        yield sorted(found)


def _latest(connection: Connection, tenant: str, *conditions: Any) -> Iterator[Sequence[Any]]:
    """As `put` takes them, by number, and without those that were erased."""
    record = RECORDS.table.c
    query = select(*(record[name] for name in COLUMNS), record.ordinal)
    rows = database_of(connection).stream(
        connection, query.where(record.tenant == tenant, *conditions).order_by(record.number)
    )
    for _, states in groupby(rows, itemgetter(1)):
        row = max(states, key=itemgetter(2, 6))
        if row[4] is not None:
            yield row[:6]


def _tenants(connection: Connection) -> Sequence[str]:
    access_of(connection).require("read", ALL)
    return connection.execute(union(select(RECORDS.table.c.tenant), select(SEARCH.c.tenant))).scalars().all()


def rebuild(connection: Connection, progress: Progress) -> int:
    for tenant in _tenants(connection):
        access_of(connection).require("memory", tenant)
    connection.execute(delete(SEARCH))
    rows, count = chain.from_iterable(_latest(connection, tenant) for tenant in _tenants(connection)), 0
    while batch := list(islice(rows, _BATCH)):
        progress(tr("Rebuilding the search index"), count, 0)
        put(connection, batch)
        count += len(batch)
    return count


def first_faults(connection: Connection, only: Sequence[str], progress: Progress) -> Iterator[tuple[str, Any]]:
    """Each tenant whose index is not what its records give, with the first record number at which they part."""
    done = 0
    for tenant in only or _tenants(connection):
        query = select(SEARCH.c.number, SEARCH.c.entry, SEARCH.c.folded).where(SEARCH.c.tenant == tenant)
        stored = database_of(connection).stream(connection, query.order_by(SEARCH.c.number))
        for _, number, entry, text, record_id, subject in _latest(connection, tenant):
            if next(stored, None) != (number, entry, _folded(text, record_id, subject)):
                yield tenant, number
                break
            done += 1
            if done % _BATCH == 0:
                progress(tr("Checking the search index"), done, 0)
        else:
            if extra := next(stored, None):
                yield tenant, extra[0]
