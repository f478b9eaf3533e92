"""What each ledger entry concerns, named from the rows that it covers. What was erased has no name left."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from models.operations.ledger.history import LedgerEntry, history_in
from models.rules.common.language import plural, tr_later
from models.store.erasing import batches
from models.store.reader import TreeReader, first_entry
from models.store.tables import DECISIONS, EVENTS, FACTS, LINKS, RECEIPTS, RECORDS, REVIEWS, Covered
from models.workspace.workspace import Tenant

_FEW_ROWS = 50
"""The records and decisions of a larger entry are only counted."""
_NAMING_FIELDS = ("name", "file_name", "setting", "issuer", "pack_id", "file", "id")
_Named = Iterator[tuple[int, str | None]]


def described_ledger(tenant: Tenant) -> list[tuple[LedgerEntry, str]]:
    with tenant.view() as view:
        entries = history_in(view)
        few = [each.index for each in entries if each.tree == tenant.id and each.rows <= _FEW_ROWS]
        # Of the shared tree only the register: its receipts are about the whole workspace.
        named = {
            view.shared.tenant: _named_in(view.shared, FACTS),
            tenant.id: (pair for pairs in _own(view.own, few) for pair in pairs),
        }
        names: dict[tuple[str, int], dict[str, None]] = defaultdict(dict)
        for tree, pairs in named.items():
            for entry, name in pairs:
                if name:
                    names[tree, entry][name] = None
    return [(each, _in_words(list(names.get((each.tree, each.index), ())), each.rows)) for each in entries]


def _in_words(names: list[str], rows: int) -> str:
    count = plural(rows, tr_later("{count:,} row"), tr_later("{count:,} rows"))
    return ", ".join([*names, count] if rows > _FEW_ROWS else names)


def _own(tree: TreeReader, few: list[int]) -> Iterator[_Named]:
    yield _named_in(tree, FACTS)
    yield _named_in(tree, RECEIPTS)
    yield ((row["entry"], row["worksheet"]) for row in tree.rows(EVENTS, ("worksheet",)))
    for batch in batches(few):
        for covered in (RECORDS, DECISIONS):
            yield ((row["entry"], row["id"]) for row in tree.rows(covered, ("id",), entry=batch))
        yield _through(tree, batch, LINKS, "record", RECORDS)
        yield _through(tree, batch, REVIEWS, "decision", DECISIONS)


def _named_in(tree: TreeReader, covered: Covered) -> _Named:
    rows = tree.rows(covered, ("first_entry", "body"))
    return ((first_entry(row), _name_in(json.loads(row["body"] or "{}"))) for row in rows)


def _name_in(body: Mapping[str, Any]) -> str | None:
    return next((value for field in _NAMING_FIELDS if isinstance(value := body.get(field), str) and value), None)


def _through(tree: TreeReader, entries: list[int], covered: Covered, column: str, target: Covered) -> _Named:
    """For rows that name a record or a decision by its number."""
    rows = list(tree.rows(covered, (column,), entry=entries))
    ids = {
        row["number"]: row["id"]
        for batch in batches(sorted({row[column] for row in rows}))
        for row in tree.rows(target, ("number", "id"), number=batch)
    }
    return ((row["entry"], ids.get(row[column])) for row in rows)
