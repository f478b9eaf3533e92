"""The ledger as people read it: who did what, when and why."""

import json
from dataclasses import dataclass, field, replace
from datetime import datetime

from models.operations.decisions.gate import REPEATED
from models.store.reader import first_entry
from models.store.tables import DECISIONS
from models.workspace import receipts
from models.workspace.view import View
from models.workspace.workspace import THE_REQUESTER, Tenant


@dataclass(frozen=True, slots=True)
class LedgerEntry:
    tree: str
    index: int
    time: datetime
    actor: str
    action: str
    reason: str
    leaf: str
    shared_size: int
    body: bytes = field(repr=False)
    """As it was hashed."""

    @property
    def rows(self) -> int:
        return int(json.loads(self.body)["rows"]["count"])


def entries_in(view: View) -> list[LedgerEntry]:
    """The tenant's entries and the shared ones, in the order in which they were written."""
    entries = [
        LedgerEntry(
            tree.tenant,
            index,
            datetime.fromisoformat(row["time"]),
            row["actor"],
            row["action"],
            row["reason"] or "",
            row["leaf"].hex(),
            row["shared_size"],
            bytes(row["body"]),
        )
        for tree in (view.shared, view.own)
        for index, row in tree.entries().items()
    ]
    # A shared entry states the size before it; a tenant's, the size that it saw.
    return sorted(entries, key=lambda each: (each.shared_size, each.tree != view.tenant, each.index))


def history_in(view: View) -> list[LedgerEntry]:
    """The same, with each requester's name, which the gate's entries do not hold themselves."""
    view.access.require("read", view.tenant)
    names = _requesters(view)
    return [
        replace(each, actor=names.get(each.index, THE_REQUESTER)) if each.actor == THE_REQUESTER else each
        for each in entries_in(view)
    ]


def _requesters(view: View) -> dict[int, str]:
    """By entry: who asked the gate, as the decision has it now."""
    by_entry, by_decision = dict[int, str](), dict[object, str]()
    for row in view.own.rows(DECISIONS, ("number", "id", "first_entry", "basis"), source=None):
        if name := json.loads(row["basis"] or "{}").get("requester"):
            by_entry[first_entry(row)] = by_decision[row["number"]] = by_decision[row["id"]] = name
    repeats = ((each.entry, each.body["decision"]) for each in receipts.read(view, REPEATED))
    return by_entry | {entry: by_decision[decision] for entry, decision in repeats if decision in by_decision}


def list_ledger(tenant: Tenant) -> list[LedgerEntry]:
    with tenant.view() as view:
        return history_in(view)


def ledger_mark(tenant: Tenant) -> tuple[int, int]:
    """It stays the same for as long as nothing that the tenant sees is written."""
    with tenant.view() as view:
        return view.position.shared, view.position.own
