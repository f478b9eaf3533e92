"""A case's undecided items, as the person who decides on them must see them."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from models.operations.erasure import cases
from models.operations.erasure.tombstones import Tombstones
from models.operations.policies.documents import content_in
from models.operations.privacy.footprint import Search
from models.rules.privacy.data_flow import Key
from models.rules.privacy.fields import fields_in_words, fields_of, people_in
from models.rules.privacy.footprint import DECISION, RECORD, WAITING_DECISION, WAITING_RECORD, Item, numbers_of
from models.store.row_search import Row
from models.store.tables import DECISIONS, RECORDS
from models.workspace.workspace import Tenant


def items_to_review(tenant: Tenant, case_id: str) -> list[Item]:
    """Each with whose it is and all that it holds. What was found may be in any field, and in an earlier revision."""
    whose: dict[Key, str] = {}
    lines: dict[Key, list[str]] = defaultdict(list)
    with tenant.view() as view:
        items = cases.case_in(view, case_id).to_review
        search = Search(view, quarantine=any(each.kind in (WAITING_RECORD, WAITING_DECISION) for each in items))
        for tree, records, decisions in (
            (view.own, RECORD, DECISION),
            (search.quarantine, WAITING_RECORD, WAITING_DECISION),
        ):
            for row in search.rows(tree, RECORDS, numbers_of(items, records)) if tree else ():
                key, text = (records, row["number"]), row["text"] or ""
                whose[key] = row["subject"] or ""
                lines[key][:0] = text, fields_in_words(row["raw"], but=(text, row["id"]))
            for row in search.rows(tree, DECISIONS, numbers_of(items, decisions)) if tree else ():
                key = decisions, row["number"]
                whose[key] = ", ".join(_others_in(row, search.tombstones, tenant.id))
                lines[key] = list(_lines_of_decision(row))
        notes = {search.token(text): text for _, _, text in (search.notes if any(e.tokens for e in items) else ())}
    for each in items:
        lines[each.key] += (notes[token] for token in each.tokens if token in notes)
    return [
        replace(each, whose=whose.get(each.key, ""), text="\n".join(filter(None, dict.fromkeys(lines[each.key]))))
        for each in items
    ]


def _others_in(decision: Row, tombstones: Tombstones, tenant: str) -> list[str]:
    return sorted(each for each in people_in(fields_of(decision["input"])) if not tombstones.erasures_of(tenant, each))


def _lines_of_decision(row: Row) -> Iterator[str]:
    yield " · ".join(filter(None, (row["action"], row["resource"], fields_in_words(row["input"]))))
    shown = (row["id"], row["action"], row["resource"], *(value for _, value in fields_of(row["input"])))
    yield fields_in_words(row["raw"], but=shown)


def document_to_review(tenant: Tenant, item: Item) -> bytes:
    """The file of a listed document, for the person who must read it."""
    with tenant.view() as view:
        return content_in(view, view.register.documents[str(item.ref)])
