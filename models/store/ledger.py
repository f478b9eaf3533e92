"""The one way to write: rows are appended together with the ledger entries that commit to them."""

import secrets
from abc import abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field
from datetime import datetime
from operator import itemgetter
from typing import Any, Protocol

from sqlalchemy import Connection, insert, select

from models.rules.common.language import tr_later
from models.rules.common.scope import ALL
from models.rules.common.times import stamp
from models.rules.ledger.merkle import Accumulator, leaf_hash
from models.rules.ledger.seals import (
    SALT_BYTES,
    canonical_rows,
    entry_body,
    reason_seal,
    row_digest,
    row_digests,
    seal_hash,
    seal_hashes,
    seal_salt,
)
from models.store import search_index
from models.store.database import Database, access_of, database_of
from models.store.tables import COVERED, DECISIONS, ENTRIES, LINKS, RECORDS, Covered

_BATCH = 2000
# English: the actor is the program itself.
_CONSEQUENCE = "Inforce", tr_later("mark foreign links"), ""
Columns = Mapping[str, Sequence[Any]]
"""Rows, by column. One that is left out is null throughout."""


def present(row: Mapping[Any, Any], columns: tuple[str, ...]) -> dict[str, Any]:
    return {name: value for name in columns if (value := row.get(name)) is not None}


def seals_of(covered: Covered, row: Mapping[Any, Any], salt: bytes) -> bytes:
    return b"".join(
        [seal_hash(seal_salt(salt, seal), present(row, columns)) for seal, columns in covered.seals.items()]
    )


def named_seals(covered: Covered, seals: bytes) -> dict[str, str]:
    return {seal: seals[32 * i : 32 * i + 32].hex() for i, seal in enumerate(covered.seals)}


def digest_of(covered: Covered, row: Mapping[Any, Any], seals: bytes) -> bytes:
    return row_digest(covered.name, present(row, covered.clear), named_seals(covered, seals))


def seals_and_digests(covered: Covered, columns: Columns, salts: Sequence[bytes]) -> tuple[list[bytes], list[bytes]]:
    """`seals_of` and `digest_of` for many rows at once."""

    def encoded(names: Sequence[str]) -> Iterator[bytes]:
        return canonical_rows({name: columns[name] for name in names if name in columns}, len(salts))

    seals = {seal: seal_hashes(seal, salts, encoded(names)) for seal, names in covered.seals.items()}
    joined = list(map(b"".join, zip(*seals.values(), strict=True))) or [b""] * len(salts)
    return joined, row_digests(covered.name, encoded(covered.clear), seals)


def content_of(covered: Covered) -> tuple[str, ...]:
    """The columns that a writer states. The ledger fills the others."""
    return covered.clear + covered.erasable


def in_content_order(covered: Covered, names: Sequence[str]) -> Callable[[Sequence[Any]], tuple[Any, ...]]:
    """Makes values that come in the order of `names` fit for `Writer.add_values`."""
    return itemgetter(*map(names.index, content_of(covered)))


def last_entry(connection: Connection, tenant: str) -> tuple[int, bytes | None]:
    """The size of a tree, and its last leaf."""
    query = select(ENTRIES.c.entry, ENTRIES.c.leaf).where(ENTRIES.c.tenant == tenant)
    last = connection.execute(query.order_by(ENTRIES.c.entry.desc()).limit(1)).first()
    return (last.entry + 1, last.leaf) if last else (0, None)


@dataclass(slots=True)
class _OpenEntry:
    index: int
    previous: bytes | None
    size: int = 0
    """Counts the rows that wait, too."""
    rows: Accumulator = field(default_factory=Accumulator)
    consequences: int = 0
    """How many of the rows merely follow from what was done in another tree."""


class RowWriter(Protocol):
    """As much of a `Writer` as the gate needs."""

    connection: Connection
    time: datetime

    def add(self, tenant: str, covered: Covered, **values: Any) -> None: ...

    @property
    def has_rows(self) -> bool:
        return True

    def queued_decisions(self, tenant: str, name: str) -> list[dict[str, Any]]:
        """The rows of those with this id or request id that wait to enter the ledger."""
        return []


class Writer(RowWriter):
    """One transaction. Each tree that it touches gets one entry; if it touches none, history is unchanged."""

    def __init__(
        self, connection: Connection, workspace: str, actor: str, action: str, reason: str, time: datetime
    ) -> None:
        self.connection, self.time = connection, time
        self._workspace, self._actor, self._action, self.reason = workspace, actor, action, reason
        self._database, self.access = database_of(connection), access_of(connection)
        self.last_leaf: tuple[str, int, bytes] | None = None
        """The tree, index and leaf of an entry that it wrote, by which to tell whether it was committed."""
        self.with_memory: set[str] = set()
        """The tenants to which it added records, links or decisions."""
        self._open: dict[str, _OpenEntry] = {}
        self._waiting: dict[str, list[tuple[Any, ...]]] = defaultdict(list)
        """By table: each row's tenant, entry and ordinal, and then its content."""

    def add(self, tenant: str, covered: Covered, **values: Any) -> None:
        self.add_row(tenant, covered, values)

    @property
    def has_rows(self) -> bool:
        return bool(self._open)

    def add_consequence(self, tenant: str, covered: Covered, **values: Any) -> None:
        """An entry with only such rows does not say who acted, how or why: that is another tenant's business."""
        self.add_row(tenant, covered, values)
        self._open[tenant].consequences += 1

    def add_row(self, tenant: str, covered: Covered, row: Mapping[str, Any]) -> None:
        """Null columns may be left out."""
        if unknown := row.keys() - content_of(covered):
            raise KeyError(*unknown)
        self.add_values(tenant, covered, tuple(map(row.get, content_of(covered))))

    def add_values(self, tenant: str, covered: Covered, values: tuple[Any, ...]) -> None:
        """One value for each column of `content_of(covered)`."""
        entry = self._open.get(tenant)
        if entry is None:
            entry = self._open[tenant] = _OpenEntry(*last_entry(self.connection, tenant))
        waiting = self._waiting[covered.name]
        waiting.append((tenant, entry.index, entry.size) + values)  # noqa: RUF005
        entry.size += 1
        if len(waiting) >= _BATCH:
            self.flush()

    def flush(self) -> None:
        """Makes the rows added so far visible to this transaction's own queries."""
        placed: dict[str, dict[int, bytes]] = defaultdict(dict)
        while self._waiting:
            name, rows = self._waiting.popitem()
            for row, digest in zip(rows, self._insert(COVERED[name], rows), strict=True):
                placed[row[0]][row[2]] = digest
        for tenant, digests in placed.items():
            entry = self._open[tenant]
            entry.rows.extend([digests[ordinal] for ordinal in range(entry.rows.size, entry.size)])

    def _insert(self, covered: Covered, rows: Sequence[tuple[Any, ...]]) -> list[bytes]:
        """Returns their digests."""
        names = ("tenant", "entry", "ordinal", *content_of(covered))
        for row in () if self.access.unrestricted else rows:
            self.access.require_write(row[0], covered.name, dict(zip(names, row, strict=True)))
        stated = dict(zip(names, zip(*rows, strict=True), strict=True))
        columns = {name: each for name, each in stated.items() if each[0] is not None or each.count(None) < len(rows)}
        random = secrets.token_bytes(SALT_BYTES * len(rows))
        salts = [random[start : start + SALT_BYTES] for start in range(0, len(random), SALT_BYTES)]
        seals, digests = seals_and_digests(covered.as_written, columns, salts)
        sealed: Columns = {**columns, "salt": salts, "seals": seals, "digest": digests}
        self._database.insert_many(self.connection, covered.name, sealed)
        if covered is RECORDS or covered is LINKS or covered is DECISIONS:
            self.with_memory.update(map(str, stated["tenant"]))
        if covered is RECORDS:
            search_index.put(self.connection, zip(*(stated[name] for name in search_index.COLUMNS), strict=True))
        return digests

    def finish(self) -> None:
        self.flush()
        # The shared tree goes first, so that tenants' entries count what was written along with them.
        for tenant in sorted(self._open, key=lambda tenant: tenant != ALL):
            entry, salt = self._open[tenant], secrets.token_bytes(SALT_BYTES)
            own = self._actor, self._action, self.reason
            actor, action, reason = _CONSEQUENCE if entry.consequences == entry.size else own
            # A server takes no other name, and no entry from a login that has no grant for this tenant.
            actor = self._database.login or actor
            stated: dict[str, Any] = {
                "time": stamp(self.time),
                "actor": actor,
                "action": action,
                "shared_size": last_entry(self.connection, ALL)[0],
            }
            body = entry_body(
                workspace=self._workspace,
                tree=tenant,
                index=entry.index,
                reason_seal=reason_seal(salt, reason),
                previous=entry.previous,
                row_count=entry.rows.size,
                row_root=entry.rows.root(),
                **stated,
            )
            stated.update(body=body, leaf=leaf_hash(body), salt=salt, reason=reason)
            self.connection.execute(insert(ENTRIES), {"tenant": tenant, "entry": entry.index, **stated})
            self.last_leaf = tenant, entry.index, stated["leaf"]


class LedgerDatabase(Database):
    """A database whose writes enter the ledger."""

    @contextmanager
    def write(
        self, actor: str, action: str, reason: str, clock: Callable[[], datetime], *, long: bool = False
    ) -> Iterator[Writer]:
        """One transaction, which adds an entry to each tree that it touches."""
        with self.change(long=long) as connection:
            writer = Writer(connection, self.id, actor, action, reason, clock())
            yield writer
            writer.finish()

    @abstractmethod
    def write_for_gate(
        self, actor: str, action: str, clock: Callable[[], datetime]
    ) -> AbstractContextManager[RowWriter]:
        """Like `write`, but during `long` work the rows wait in a queue, and the gate does not."""

    @abstractmethod
    def enter_queued(self, *, wait: float | None = None) -> None:
        """Moves what waits in the queue into the ledger. `wait` is how long to wait for the write lock."""

    @abstractmethod
    def queued_decisions(self, tenant: str, name: str) -> list[dict[str, Any]]:
        """The rows in the queue that have this id or request id."""
