"""Restriction of use: the data is kept, but agents and exports do not get it."""

from collections.abc import Collection, Iterator, Sequence, Set
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from models.operations.erasure.cases import cases_in
from models.operations.erasure.tombstones import Tombstones
from models.operations.privacy import requests
from models.operations.privacy.descent import describe
from models.operations.privacy.footprint import Search
from models.operations.privacy.targets import require_known
from models.operations.worksheets.worksheets import worksheets_in
from models.rules.common.erased import ERASED
from models.rules.common.language import tr_later
from models.rules.common.progress import no_progress
from models.rules.common.scope import clean
from models.rules.memory.record import Record
from models.rules.policies.changes.change import require_reason
from models.rules.privacy.footprint import DECISION, DOCUMENT, RECORD, WORKSHEET, Item, numbers_of, refs_of
from models.rules.privacy.scrubbing import SHORTEST_TEXT, Quotes, words_of
from models.store.erasing import batches
from models.store.ledger import Writer
from models.store.reader import TreeReader
from models.store.tables import RECORDS
from models.workspace import receipts
from models.workspace.ids import new_id
from models.workspace.view import View
from models.workspace.workspace import Tenant

KIND = "restriction"
WITHHELD = "[restricted]"  # English: snapshots store it.


@dataclass(frozen=True)
class Restricted:
    """What must stay out of every export."""

    records: Set[int] = frozenset()
    decisions: Set[int] = frozenset()
    documents: Set[str] = frozenset()
    texts: Set[str] = frozenset()
    """Those of the records, in every revision, and what people wrote that may be about a restricted person."""

    @cached_property
    def _quotes(self) -> Quotes:
        return Quotes(words_of(each) for each in self.texts if len(each) >= SHORTEST_TEXT)

    def withhold(self, text: str) -> str:
        """The text without any restricted one that it is or quotes."""
        return WITHHELD if text in self.texts else self._quotes.scrub(text, WITHHELD)


@dataclass(frozen=True, slots=True)
class Restrictions:
    """What people have restricted and not lifted."""

    people: Sequence[tuple[str, ...]]
    """Each by their ids."""
    records: Set[int]
    awaited: Set[str]
    """The `likeness_tokens` of each restricted record that a restore took away, and an import may bring back."""


class RestrictedRow(NamedTuple):
    """A person or, if `record` has its id, one record."""

    ids: tuple[str, ...]
    record: str = ""
    namespace: str = ""
    source: str = ""


class Changed(NamedTuple):
    records: int
    decisions: int


def restrictions_in(view: View) -> Restrictions:
    people, records, awaited = list[tuple[str, ...]](), set[int](), set[str]()
    for body in (each.body for each in receipts.read(view, KIND)):
        ids = tuple(each for each in body["ids"] if each != ERASED)
        people = [each for each in people if set(ids).isdisjoint(each)] + [ids] * bool(ids and body["restricted"])
        records = records.union(body["records"]) if body["restricted"] else records.difference(body["records"])
        tokens = body.get("awaited", ())
        awaited = awaited.union(tokens) if body["restricted"] else awaited.difference(tokens)
    return Restrictions(people, records, awaited)


def restricted_ids(view: View) -> set[str]:
    """Those of the people who are restricted, on request or because a hold keeps their erasure waiting."""
    waiting = (case.ids for case in cases_in(view) if case.held)
    return {name for ids in (*restrictions_in(view).people, *waiting) for name in ids} - {ERASED}


def restricted_in(view: View) -> Restricted:
    """What must stay out of every export: restricted people's and records' data, and what an erasure left open."""
    items: list[Item] = [each for case in cases_in(view) for each in (*case.held, *case.to_review)]
    search = Search(view)
    if ids := restricted_ids(view):
        found = search.of_person(ids).items.values()
        items += [each for each in found if each.why not in ("number", "unsearchable")]
        # A scan that is attached to a worksheet about them is likely to be about them too.
        about = refs_of(items, WORKSHEET)
        attached = {name for each in worksheets_in(view) if each.id in about for name in each.sheet.documents}
        items += [each for each in found if each.why == "unsearchable" and each.ref in attached]
    flagged = {each.number: each for each in _flagged(view)}
    records = view.memory_below(flagged).with_descendants(flagged)
    if chosen := [number for number, each in flagged.items() if each.subject not in ids]:
        items += [each for each in search.of_records(chosen).items.values() if each.why in ("quotes", "partial")]
    records = {*records, *numbers_of(items, RECORD)}
    texts = {text for each in describe(view, records, no_progress).values() for text in each.texts if text}
    if tokens := {token for each in items if not each.certain for token in each.tokens}:
        texts |= {text for _, _, text in search.notes if search.token(text) in tokens}
    return Restricted(records, numbers_of(items, DECISION), refs_of(items, DOCUMENT), texts)


def restricted_for(tenant: Tenant) -> Restricted:
    """As it is now, whatever time an export is about."""
    with tenant.view() as view:
        return restricted_in(view)


def _flagged(view: View) -> list[Record]:
    numbers = {number for (number,) in view.own.tuples_with(RECORDS, ("number",), "restricted", [1])}
    memory = view.memory_with(lambda _: numbers)
    return [each for each in map(memory.records.__getitem__, sorted(numbers)) if each.restricted and not each.erased]


def list_restricted(tenant: Tenant) -> list[RestrictedRow]:
    """The restricted people, and then the records that are restricted in their own right."""
    with tenant.view() as view:
        records = (RestrictedRow((e.subject,) * bool(e.subject), e.id, e.namespace, e.source) for e in _flagged(view))
        return [*map(RestrictedRow, restrictions_in(view).people), *records]


def restrict(
    tenant: Tenant,
    reason: str,
    *,
    subject: str = "",
    also: Sequence[str] = (),
    records: Collection[int] = (),
    restricted: bool = True,
) -> Changed:
    """Restricts a person, later imports included, or some records, or lifts that."""
    require_reason(reason)
    ids = list(filter(None, map(clean, (subject, *also))))
    action = tr_later("restrict use") if restricted else tr_later("lift restriction")
    with tenant.write(action, reason) as (writer, view):
        numbers, name, decisions = set(records), new_id("RESTRICT"), 0
        if ids:
            ids += [other for each in restrictions_in(view).people if set(each) & set(ids) for other in each]
            search = Search(view)
            found = search.of_person(set(ids))
            if restricted:
                require_known(search, ids, found)
                requests.note_done(writer, view, "restriction", ids, name)
            decisions = len(numbers_of(found.certain, DECISION))
            # What derives from these is restricted through its standing.
            numbers = numbers_of((each for each in found.certain if each.why != "derived" or not restricted), RECORD)
        if not restricted:
            numbers -= numbers_of((each for case in cases_in(view) for each in case.to_review), RECORD)
        body = {"id": name, "ids": list(dict.fromkeys(ids)), "records": sorted(numbers), "restricted": restricted}
        if not restricted and (awaited := restrictions_in(view).awaited):
            tokens = likeness_tokens(Tombstones(view.connection), view.own, numbers)
            body["awaited"] = sorted(awaited & {token for _, token in tokens})
        receipts.write(writer, tenant.id, KIND, body)
        return Changed(len(set_restricted(writer, view.own, numbers, restricted)), decisions)


def set_restricted(writer: Writer, tree: TreeReader, numbers: Collection[int], restricted: bool) -> list[int]:
    """Marks records as restricted or not, and returns those that this changed."""
    changed = []
    for batch in batches(numbers):
        for row in {row["number"]: row for row in tree.rows(RECORDS, number=batch)}.values():
            if row["id"] is not None and bool(row["restricted"]) != restricted:
                state = {name: row[name] for name in (*RECORDS.clear, *RECORDS.erasable)}
                writer.add(tree.tenant, RECORDS, **{**state, "restricted": 1 if restricted else None})
                changed.append(row["number"])
    return changed


def restricted_among(tree: TreeReader, ids: Collection[str]) -> set[tuple[str, str, str]]:
    """The `likeness` of each restricted record that has one of these ids."""
    rows = tree.rows(RECORDS, ("number", "id", "subject", "text", "restricted"), id=list(ids))
    latest = {row["number"]: row for row in rows}.values()
    return {likeness(row["id"], row["subject"] or "", row["text"] or "") for row in latest if row["restricted"]}


def likeness(name: str, subject: str, text: str) -> tuple[str, str, str]:
    """What a record has in common with itself under another source name."""
    return name, subject, "" if subject else text


def likeness_tokens(tombstones: Tombstones, tree: TreeReader, numbers: Collection[int]) -> Iterator[tuple[int, str]]:
    """For each revision of these records, its number and the keyed hash of its `likeness`."""
    for batch in batches(numbers):
        for row in tree.rows(RECORDS, ("number", "id", "subject", "text"), number=batch):
            if row["id"] is not None:
                like = likeness(row["id"], row["subject"] or "", row["text"] or "")
                yield row["number"], tombstones.token("restricted", *like)
