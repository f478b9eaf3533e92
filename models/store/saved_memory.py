"""A large tenant's graph and search filter, saved in its workspace file. They are derived, and outside the ledger.

A trigger deletes them when any of the tenant's records or links is changed in place, as an erasure does.
"""

import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import zip_longest

import numpy as np
from sqlalchemy import ColumnElement, Connection, delete, func, insert, select

from models.rules.common.progress import Progress
from models.rules.memory.arrays import Column
from models.rules.memory.lineage import Lineage
from models.rules.memory.saved import LAYOUT, blocks_of, lineage_from
from models.rules.memory.search_filter import BITS, BLOCK, blocks_with, filter_of
from models.rules.memory.tables import LinkTable, RecordTable
from models.store.database import database_of
from models.store.record_reader import RecordReader
from models.store.tables import LINKS, RECORDS, SAVED_MEMORY

WORTH_SAVING = 5000
"""It is saved again once this many rows are newer."""
PIECES = 1 << 40
"""The graph and the filter have the pieces below this number. The word index has those from it on."""
_WORTH_FILTERING = 0.1
_PIECE = 1 << 22
_SAVED = SAVED_MEMORY.c
_FILTER_PIECES = 128
"""The filter comes first, in pieces of so few rows that a search reads little."""
_FILTER, _GRAPH = _SAVED.piece < _FILTER_PIECES, _SAVED.piece.between(_FILTER_PIECES, PIECES - 1)


def saved_size(connection: Connection, tenant: str, piece: int = _FILTER_PIECES) -> int:
    """How many of the tenant's entries the graph covers, or with piece 0 the filter. It is 0 if there is none."""
    if not database_of(connection).SAVES_MEMORY:
        return 0
    query = select(_SAVED.size).where(_SAVED.tenant == tenant, _SAVED.piece == piece, _SAVED.layout == LAYOUT)
    return connection.execute(query).scalar() or 0


def is_behind(connection: Connection, tenant: str) -> bool:
    start, newer = saved_size(connection, tenant), 0
    for table in (RECORDS.table, LINKS.table) if database_of(connection).SAVES_MEMORY else ():
        rows = select(table.c.entry).where(table.c.tenant == tenant, table.c.entry >= start).limit(WORTH_SAVING)
        newer += connection.execute(select(func.count()).select_from(rows.subquery())).scalar_one()
    return newer >= WORTH_SAVING


def load(connection: Connection, tenant: str) -> Lineage | None:
    """None if it is damaged, since the rows can stand in for it."""
    pieces: dict[str, list[bytes]] = defaultdict(list)
    for name, data in _stored(connection, tenant, _GRAPH):
        if data is None:
            return None
        pieces[name].append(data)
    return lineage_from({name: b"".join(pieces.pop(name)) for name in list(pieces)})


def _stored(connection: Connection, tenant: str, which: ColumnElement[bool]) -> Iterator[tuple[str, bytes | None]]:
    query = select(_SAVED.name, _SAVED.checksum, _SAVED.data).where(_SAVED.tenant == tenant, which)
    for name, checksum, data in database_of(connection).stream(connection, query.order_by(_SAVED.piece)):
        yield name, data if is_sound(checksum, data) else None


def is_sound(checksum: object, data: object) -> bool:
    return isinstance(data, bytes) and zlib.crc32(data) == checksum


def search_filter_of(connection: Connection, tenant: str, size: int) -> Column:
    """Of the texts that were last written within `size` entries."""
    record = RECORDS.table.c
    highest = select(func.max(record.number)).where(record.tenant == tenant, record.entry + 0 < size)
    records = (connection.execute(highest).scalar() or 0) + 1
    query = "SELECT number, folded FROM search WHERE tenant = ? AND entry < ? AND number < ? ORDER BY number"
    return filter_of(records, database_of(connection).batches(connection, query, (tenant, size, records)))


def candidates(connection: Connection, tenant: str, words: Sequence[Sequence[bytes]]) -> list[int] | None:
    """Ascending: at least the records whose latest text holds the words. None if it is as quick to look at all."""
    if not (size := saved_size(connection, tenant, 0)):
        return None

    @cache
    def piece(place: int) -> Column:
        [(_, data)] = _stored(connection, tenant, _SAVED.piece == place)
        return np.frombuffer(data or b"", np.uint8).reshape(BITS // _FILTER_PIECES, -1 if data else 1)

    try:
        blocks = blocks_with(words, lambda bit: piece(bit % _FILTER_PIECES)[bit // _FILTER_PIECES])
    except ValueError:  # It is damaged.
        return None
    if blocks is None or blocks.mean() > _WORTH_FILTERING:
        return None
    record = RECORDS.table.c
    newer = connection.execute(select(record.number).where(record.tenant == tenant, record.entry >= size)).scalars()
    return sorted({*newer, *(np.flatnonzero(blocks)[:, None] * BLOCK + np.arange(BLOCK)).ravel().tolist()})


def save_filter(connection: Connection, tenant: str, size: int, search_filter: Column) -> None:
    connection.execute(delete(SAVED_MEMORY).where(_SAVED.tenant == tenant, _FILTER))
    rows = (("search", search_filter[place::_FILTER_PIECES].tobytes()) for place in range(_FILTER_PIECES))
    _insert(connection, tenant, size, enumerate(rows))


def save_graph(connection: Connection, tenant: str, size: int, lineage: Lineage) -> None:
    connection.execute(delete(SAVED_MEMORY).where(_SAVED.tenant == tenant, _GRAPH))
    _insert(connection, tenant, size, enumerate(_pieces(lineage), _FILTER_PIECES))


def _insert(connection: Connection, tenant: str, size: int, pieces: Iterable[tuple[int, tuple[str, bytes]]]) -> None:
    for piece, (name, data) in pieces:
        row = {"tenant": tenant, "piece": piece, "size": size, "layout": LAYOUT, "name": name}
        connection.execute(insert(SAVED_MEMORY), {**row, "checksum": zlib.crc32(data), "data": data})


def forget_all(connection: Connection) -> None:
    if database_of(connection).SAVES_MEMORY:
        connection.execute(delete(SAVED_MEMORY))


def with_later_rows(earlier: Lineage | None, reader: RecordReader, start: int, progress: Progress) -> Lineage:
    """The graph of all the reader's rows, given that of the entries before `start`."""
    records, changed_records = (earlier.records if earlier else RecordTable()).with_rows(
        reader.records(start, progress), reader.rows_since("record", start)
    )
    links, changed_links = (earlier.links if earlier else LinkTable()).with_rows(
        reader.links(start, progress), reader.rows_since("link", start)
    )
    return earlier.patched(records, links, changed_records, changed_links) if earlier else Lineage(records, links)


def is_right(connection: Connection, tenant: str, progress: Progress) -> bool:
    """Whether what is saved, if anything, is what the rows give."""
    if size := saved_size(connection, tenant, 0):
        needed, stored = search_filter_of(connection, tenant, size), _stored(connection, tenant, _FILTER)
        # The filter may also have the bits of texts that were replaced since.
        if not all(_covers(next(stored, ("", None))[1], needed[n::_FILTER_PIECES]) for n in range(_FILTER_PIECES)):
            return False
    if not (size := saved_size(connection, tenant)):
        return True
    made = _pieces(with_later_rows(None, RecordReader(connection, tenant, size), 0, progress))
    return all(ours == theirs for ours, theirs in zip_longest(_stored(connection, tenant, _GRAPH), made))


def _covers(stored: bytes | None, needed: Column) -> bool:
    return (
        stored is not None and len(stored) == needed.size and not (needed.ravel() & ~np.frombuffer(stored, "u1")).any()
    )


def _pieces(lineage: Lineage) -> Iterator[tuple[str, bytes]]:
    for name, block in blocks_of(lineage):
        for start in range(0, len(block) or 1, _PIECE):
            yield name, bytes(block[start : start + _PIECE])
