"""Privacy facts in a tenant's ledger: receipts with a clear kind and a sealed body.

A body refers to records by number, never by id, text or subject, so erasing a record need not rewrite the log.
"""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

from models.store.ledger import Writer
from models.store.tables import RECEIPTS
from models.workspace.view import View, as_json


@dataclass(frozen=True, slots=True)
class Logged:
    kind: str
    body: dict[str, Any]
    entry: int
    ordinal: int
    actor: str
    time: datetime
    reason: str = ""
    """That of its ledger entry."""


def write(writer: Writer, tenant_id: str, kind: str, body: Mapping[str, Any]) -> None:
    writer.add(tenant_id, RECEIPTS, kind=kind, body=as_json(dict(body)))


def read(view: View, *kinds: str) -> list[Logged]:
    """In ledger order, without those whose body was erased."""
    rows = [row for row in view.own.rows(RECEIPTS, ("kind", "body"), kind=list(kinds)) if row["body"] is not None]
    entries = view.own.entries(sorted({row["entry"] for row in rows}))
    return [
        Logged(
            row["kind"],
            json.loads(row["body"]),
            row["entry"],
            row["ordinal"],
            entries[row["entry"]]["actor"],
            datetime.fromisoformat(entries[row["entry"]]["time"]),
            entries[row["entry"]]["reason"] or "",
        )
        for row in rows
    ]
