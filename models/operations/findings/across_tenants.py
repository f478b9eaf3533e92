"""What the boundary audit must know of the whole workspace. A tenant learns from it only a count, or a yes or no."""

from datetime import datetime
from functools import cached_property

import numpy as np
from sqlalchemy import Connection

from models.rules.common.language import tr
from models.rules.common.progress import Progress
from models.rules.common.scope import ALL, QUARANTINE
from models.rules.findings.tracking import NO_KEYS, among
from models.rules.memory.arrays import Column, Mask, hash_column
from models.rules.memory.tables import stated_in
from models.store import across_tenants, saved_memory
from models.store.database import access_of, hidden_rows_of
from models.store.ledger import last_entry
from models.store.reader import TreeReader, position_of
from models.store.tables import RECORDS
from models.workspace.workspace import Workspace

_STEP = 20_000


class Surroundings:
    """Read at most once for an audit, however many tenants it covers."""

    def __init__(self, connection: Connection, known_at: datetime | None, progress: Progress) -> None:
        self._connection, self._known_at, self._progress = connection, known_at, progress
        self._access, self._hidden = access_of(connection), hidden_rows_of(connection)
        self.tenants = [each for each in across_tenants.trees(connection) if each not in (ALL, QUARANTINE)]

    def _tree(self, tenant: str) -> TreeReader:
        return TreeReader(self._connection, tenant, position_of(self._connection, tenant, self._known_at).own)

    @cached_property
    def quarantined(self) -> int:
        if self._known_at is None and not self._access.may("read", QUARANTINE):
            return self._hidden.quarantined()
        rows = self._tree(QUARANTINE).tuples(RECORDS, ("number", "id", "assigned"))
        return sum({number: name is not None and not assigned for number, name, assigned in rows}.values())

    def _sessions_of(self, tenant: str) -> Column:
        """The hashes of its records' sessions, each once."""
        self._progress(tr("Comparing sessions"), 0, 0)
        tree, start = self._tree(tenant), saved_memory.saved_size(self._connection, tenant)
        saved = saved_memory.load(self._connection, tenant) if 0 < start <= (tree.size or 0) else None
        later: dict[int, str] = {}
        for done, (number, details) in enumerate(tree.tuples(RECORDS, ("number", "details"), start if saved else 0), 1):
            later[number] = stated_in(details, "session_id")
            if done % _STEP == 0:
                self._progress(tr("Comparing sessions"), 0, 0)
        hashes = saved.records.session_hash if saved else NO_KEYS
        hashes = np.delete(hashes, [number for number in later if number < len(hashes)])
        return _distinct(np.concatenate([hashes, hash_column(set(later.values()))]))

    @cached_property
    def _sessions(self) -> tuple[dict[str, Column], Column]:
        """Each tenant's, and all of those together, ascending."""
        each = {tenant: self._sessions_of(tenant) for tenant in self.tenants} if len(self.tenants) > 1 else {}
        return each, np.sort(np.concatenate([NO_KEYS, *each.values()]))

    def held_outside(self, tenant: str, sessions: Column) -> Mask:
        """For the hashes of some of a tenant's sessions: whether another tenant has each too."""
        if not sessions.any():
            return np.zeros(len(sessions), bool)
        if self._known_at is not None:
            self._access.require_all_tenants(tr("Sessions are compared with other tenants' as they were known then."))
        by_tenant, every = self._sessions
        asked = _distinct(sessions)
        holders = every.searchsorted(asked, "right") - every.searchsorted(asked)
        shared = asked[holders > among(asked, by_tenant.get(tenant, NO_KEYS))]
        hidden = _distinct(hash_column(stated_in(e, "session_id") for e in self._hidden.shared_sessions(tenant)))
        return among(sessions, shared) | among(sessions, hidden)


def _distinct(hashes: Column) -> Column:
    """Ascending, and without the 0 that stands for no session."""
    ascending = np.sort(hashes[hashes != 0])
    return np.delete(ascending, np.flatnonzero(ascending[1:] == ascending[:-1]))


def workspace_mark(workspace: Workspace) -> int:
    """Changes with every write, for another tenant's import can change this one's findings."""
    with workspace.store.read() as connection:
        return sum(last_entry(connection, tree)[0] for tree in across_tenants.trees(connection))
