"""Privacy facts in a tenant's ledger: receipts with a clear kind and a sealed body.

A body refers to records by number, never by id, text or subject, so erasing a record need not rewrite the log.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from typing import Any

import orjson

from models.store.ledger import RowWriter
from models.store.tables import FIRST_PLACE, RECEIPTS
from models.workspace.view import View, canonical_json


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


def write(writer: RowWriter, tenant_id: str, kind: str, body: Mapping[str, Any]) -> None:
    writer.add(tenant_id, RECEIPTS, kind=kind, body=canonical_json(dict(body)))


def read(view: View, *kinds: str, holding: str = "") -> list[Logged]:
    """In ledger order, without those whose body was erased. A body that lacks the text `holding` is not even parsed."""
    rows = (row for row in view.own.rows(RECEIPTS, ("kind", "body"), kind=list(kinds)) if holding in row["body"])
    placed = sorted(((row["kind"], *as_first_stated(row)) for row in rows), key=lambda each: each[1:3])
    entries = view.own.entries(sorted({each[1] for each in placed}))
    return [
        Logged(
            kind,
            body,
            entry,
            ordinal,
            entries[entry]["actor"],
            datetime.fromisoformat(entries[entry]["time"]),
            entries[entry]["reason"] or "",
        )
        for kind, entry, ordinal, body in placed
    ]


def as_first_stated(row: Mapping[Any, Any]) -> tuple[int, int, dict[str, Any]]:
    """A receipt's entry, ordinal and body. One that an erasure stated again counts at its first place."""
    body = orjson.loads(row["body"])
    entry, ordinal = body.pop(FIRST_PLACE, (row["entry"], row["ordinal"]))
    return entry, ordinal, body
