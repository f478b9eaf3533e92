"""The one way to write: rows are appended together with the ledger entries that commit to them."""

import secrets
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from sqlalchemy import Connection, insert, select

from models.rules.merkle import Accumulator, leaf_hash
from models.rules.scope import ALL
from models.rules.seals import SALT_BYTES, entry_body, row_digest, seal_hash, seal_salt
from models.rules.times import stamp
from models.store import search_index
from models.store.tables import COVERED, ENTRIES, RECORDS, Covered

_BATCH = 2000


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


def last_entry(connection: Connection, tenant: str) -> tuple[int, bytes | None]:
    """The size of a tree, and its last leaf."""
    query = select(ENTRIES.c.entry, ENTRIES.c.leaf).where(ENTRIES.c.tenant == tenant)
    last = connection.execute(query.order_by(ENTRIES.c.entry.desc()).limit(1)).first()
    return (last.entry + 1, last.leaf) if last else (0, None)


@dataclass(slots=True)
class _OpenEntry:
    index: int
    previous: bytes | None
    rows: Accumulator = field(default_factory=Accumulator)


class Writer:
    """One transaction. Each tree that it touches gets one entry; if it touches none, history is unchanged."""

    def __init__(
        self, connection: Connection, workspace: str, actor: str, action: str, reason: str, time: datetime
    ) -> None:
        self.connection, self.time = connection, time
        self._workspace, self._actor, self._action, self._reason = workspace, actor, action, reason
        self._open: dict[str, _OpenEntry] = {}
        self._waiting: dict[str, list[dict[str, Any]]] = defaultdict(list)

    def add(self, tenant: str, covered: Covered, **values: Any) -> None:
        if tenant not in self._open:
            self._open[tenant] = _OpenEntry(*last_entry(self.connection, tenant))
        entry = self._open[tenant]
        row = {**dict.fromkeys(covered.clear), **dict.fromkeys(covered.erasable), **values}
        salt = secrets.token_bytes(SALT_BYTES)
        seals = seals_of(covered, row, salt)
        digest = digest_of(covered, row, seals)
        row.update(tenant=tenant, entry=entry.index, ordinal=entry.rows.size, digest=digest, seals=seals, salt=salt)
        entry.rows.add(digest)
        self._waiting[covered.name].append(row)
        if len(self._waiting[covered.name]) >= _BATCH:
            self.flush()

    def flush(self) -> None:
        """Makes the rows added so far visible to this transaction's own queries."""
        while self._waiting:
            name, rows = self._waiting.popitem()
            self.connection.execute(insert(COVERED[name].table), rows)
            if name == RECORDS.name:
                columns = ("tenant", "number", "entry", "text", "id", "subject")
                search_index.put(self.connection, ([row[column] for column in columns] for row in rows))

    def finish(self) -> None:
        self.flush()
        # The shared tree goes first, so that tenants' entries count what was written along with them.
        for tenant in sorted(self._open, key=lambda tenant: tenant != ALL):
            entry, salt = self._open[tenant], secrets.token_bytes(SALT_BYTES)
            stated: dict[str, Any] = {
                "time": stamp(self.time),
                "actor": self._actor,
                "action": self._action,
                "shared_size": last_entry(self.connection, ALL)[0],
            }
            body = entry_body(
                workspace=self._workspace,
                tree=tenant,
                index=entry.index,
                reason_seal=seal_hash(salt, {"reason": self._reason}),
                previous=entry.previous,
                row_count=entry.rows.size,
                row_root=entry.rows.root(),
                **stated,
            )
            stated.update(body=body, leaf=leaf_hash(body), salt=salt, reason=self._reason)
            self.connection.execute(insert(ENTRIES), {"tenant": tenant, "entry": entry.index, **stated})
