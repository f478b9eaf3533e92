"""Keeps erased records, decisions and people from coming back by import, and restricts what must be restricted."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import partial

from sqlalchemy import RowMapping

from models.operations.erasure import cases
from models.operations.erasure.tombstones import UNNUMBERED, Tombstones
from models.operations.memory.import_history import Tally
from models.operations.memory.records import RecordWriter
from models.operations.privacy.holds import holds_in
from models.operations.privacy.restrictions import likeness_tokens, restricted_ids, restrictions_in, set_restricted
from models.rules.common.language import tr
from models.rules.common.scope import QUARANTINE
from models.rules.decisions.imported import DecisionItem
from models.rules.erasure.case import OPENED
from models.rules.memory.importing.imported import MemoryItem
from models.rules.memory.record import link_from
from models.rules.privacy.data_flow import Origin, place_of
from models.rules.privacy.fields import fields_of, is_person_field, people_in
from models.rules.privacy.scrubbing import is_distinctive, separate_ids
from models.store.erasing import batches
from models.store.ledger import Writer, last_entry
from models.store.reader import TreeReader, position_of
from models.store.tables import LINKS, RECORDS
from models.workspace import receipts
from models.workspace.view import View
from models.workspace.workspace import Workspace

_PAGE = 5000


class _Filter:
    """What both kinds of import need to know of erased people."""

    def __init__(self, workspace: Workspace, writer: Writer) -> None:
        self._workspace, self._writer, self._tombstones = workspace, writer, Tombstones(writer.connection)
        self._reopened: dict[str, set[str]] = defaultdict(set)
        self._cases: dict[str, dict[int | str, tuple[str, datetime]]] = {}
        self._held: dict[str, set[str]] = {}
        self._newer = 0
        self.count = 0
        """How many items were suppressed."""

    def _view(self, tenant: str) -> View:
        connection = self._writer.connection
        return View(
            connection, tenant, position_of(connection, tenant, None), self._workspace.cache, self._workspace.zone
        )

    def _is_held(self, tenant: str, names: Collection[str]) -> bool:
        if tenant not in self._held:
            holds = [each for each in holds_in(self._view(tenant)) if not each.released]
            self._held[tenant] = {
                name
                for each in holds
                for name in (each.subject_token, *map(self._tombstones.subject, each.ids))
                if name
            }
        return bool(self._held[tenant]) and not self._held[tenant].isdisjoint(map(self._tombstones.subject, names))

    def _predates_erasure(self, tenant: str, names: Collection[str], dated: datetime | None) -> bool:
        """Whether it is an erased person's, and older than their erasure or undated. That reopens their case."""
        erasures = [each for name in names for each in self._tombstones.erasures_of(tenant, name)]
        found = False
        for each in erasures:
            if each.tenant not in self._cases:
                view = self._view(each.tenant)
                by_id: dict[int | str, tuple[str, datetime]] = {
                    case.id: (case.id, case.time) for case in cases.cases_in(view)
                }
                self._cases[each.tenant] = {
                    **{o.entry: by_id[o.body["id"]] for o in receipts.read(view, OPENED)},
                    **by_id,
                }
            case, time = self._cases[each.tenant].get(each.case or each.entry, ("", self._writer.time))
            if (dated is None or dated <= time) and not self._is_held(each.tenant, names):
                self._reopened[each.tenant].add(case)
                found = True
        self._newer += bool(erasures) and not found
        return found

    def without_subjects(self, name: str) -> str:
        """A file's or a source's name without erased people's ids. An export is often named after its person."""
        return self._tombstones.without_subjects(QUARANTINE, name, numbers=False)

    def warnings(self) -> list[str]:
        text = tr(
            "Items about a person who was erased here were stored, because they are newer than the erasure or under a"
            " legal hold: {count:,}. Check that you may keep them.",
            count=self._newer,
        )
        return [text] if self._newer else []

    def _note_import(self, view: View, kind: str, source: str, seen: Collection[int], *, whole: bool) -> None:
        place = place_of(Origin(kind, self.without_subjects(source), 0))
        # Two people's stores can have the same name once their ids are gone from it.
        whole = whole and place.source == source
        cases.note_import(self._writer, view, place, seen, self._reopened[view.tenant], whole=whole)


class ErasedDecisionFilter(_Filter):
    def without_erased(self, tenant: str, items: Sequence[DecisionItem]) -> list[DecisionItem]:
        erased = self._tombstones.numbers_of(tenant, "decision", {each.decision.id for each in items})
        kept = []
        for item in items:
            is_theirs = self._is_of_erased_person(tenant, item)
            if item.decision.id not in erased:
                kept += self._what_is_others(tenant, item) if is_theirs else [item]
        self.count += len(items) - len(kept)
        return kept

    def _what_is_others(self, tenant: str, item: DecisionItem) -> list[DecisionItem]:
        """A decision that is about somebody else too stays as a fact, as it would have in the erasure itself."""
        decision, scrub = item.decision, partial(self._tombstones.without_subjects, tenant)
        people = people_in(fields_of(decision.input))
        if all(self._tombstones.erasures_of(tenant, each) for each in people) or scrub(decision.id) != decision.id:
            return []
        remains = replace(decision.without_input((), scrub), resource=scrub(decision.resource))
        return [replace(item, decision=remains, raw="{}")]

    def _is_of_erased_person(self, tenant: str, item: DecisionItem) -> bool:
        if not self._tombstones.people:
            return False
        decision = item.decision
        fields = [
            *fields_of(decision.input),
            *fields_of(item.raw),
            ("user", decision.requester),
            ("", decision.resource),
        ]
        names = {value.strip() for name, value in fields if is_person_field(name) or is_distinctive(value, tenant)}
        names |= {each for _, value in fields for each in separate_ids(value) if is_distinctive(each, tenant)}
        return self._predates_erasure(tenant, names, decision.decided_at)

    def finish(self, source: str) -> None:
        """Lists the source as an outstanding copy of each case whose person it still held."""
        for tenant in sorted(self._reopened):
            self._note_import(self._view(tenant), "decisions", source, (), whole=False)


class ErasedRecordFilter(_Filter):
    def __init__(self, workspace: Workspace, records: RecordWriter) -> None:
        super().__init__(workspace, records.writer)
        self._records, self._is_log = records, False
        self._seen: dict[str, dict[int, str]] = defaultdict(dict)
        self._theirs: set[tuple[str, str]] = set()
        """The tenant and id of each suppressed record of an erased person."""
        self._others: set[tuple[str, str]] = set()

    def without_erased(self, source: str, items: list[MemoryItem]) -> list[MemoryItem]:
        if not self._tombstones.exist:
            return items
        kept = []
        for item, tombstone in zip(items, self._tombstones.among(source, items), strict=True):
            self._is_log |= item.partial
            dated = None if tombstone else item.created_at or item.updated_at
            is_theirs = self._predates_erasure(item.tenant, [item.subject], dated)
            (self._theirs if is_theirs else self._others).add((item.tenant, item.id))
            if tombstone and tombstone.number != UNNUMBERED:
                self._seen[tombstone.tenant][tombstone.number] = item.id if tombstone.may_be_named else ""
            if not (tombstone or is_theirs):
                kept.append(item)
        while derived := {(each.tenant, each.id) for each in kept if self._derives_from_theirs(each)}:
            self._theirs |= derived
            self._others -= derived
            kept = [each for each in kept if each.subject or (each.tenant, each.id) not in derived]
        self.count += len(items) - len(kept)
        return kept

    def _derives_from_theirs(self, item: MemoryItem) -> bool:
        parents = {(item.tenant, each) for each in item.derived_from}
        return bool(parents) and not item.subject and parents <= self._theirs and parents.isdisjoint(self._others)

    def finish(self, source: str, tenants: Mapping[str, Tally], *, whole: bool) -> None:
        """Ends an import. `tenants` had records in the file, which is `whole` if nothing suggests that it was cut."""
        self._writer.flush()
        for tenant in sorted({*tenants, *self._seen, *self._reopened} - {QUARANTINE}):
            if self._tombstones.exist:
                view, seen = self._view(tenant), self._seen.get(tenant, {})
                logged = receipts.read(view, "resurrected")
                known = {each["number"] for one in logged for each in one.body["records"]}
                if news := [{"number": number, "id": name} for number, name in seen.items() if number not in known]:
                    body = {"records": news, "source": self.without_subjects(source)}
                    receipts.write(self._writer, tenant, "resurrected", body)
                is_one_persons = tenant in tenants and bool(tenants[tenant].only_subject)
                self._note_import(view, "import", source, seen, whole=whole and not (self._is_log or is_one_persons))
            self.pin_links(tenant)

    def pin_links(self, tenant: str) -> None:
        """Restricts the new records that must be, and makes stale those that derive from an erased record."""
        self._writer.flush()
        connection, tree = self._writer.connection, self._records.tree(tenant)
        entry = last_entry(connection, tenant)[0]
        view = self._view(tenant)
        if awaited := restrictions_in(view).awaited:
            numbers = {row["number"] for row in tree.rows(RECORDS, ("number",), entry=entry)}
            back = {number for number, token in likeness_tokens(self._tombstones, tree, numbers) if token in awaited}
            set_restricted(self._writer, tree, back, True)
            self._writer.flush()
        for batch in batches(restricted_ids(view)):
            new = tree.rows(RECORDS, ("number",), entry=entry, subject=batch)
            set_restricted(self._writer, tree, {row["number"] for row in new}, True)
        first = TreeReader(connection, tenant, entry).highest(LINKS, "number") + 1
        for start in range(first, tree.highest(LINKS, "number") + 1, _PAGE) if self._tombstones.exist else ():
            rows = tree.rows(LINKS, number=list(range(start, start + _PAGE)))
            self._pin(tenant, [row for row in rows if row["entry"] == entry and row["relation"] == "derived_from"])

    def _pin(self, tenant: str, rows: Sequence[RowMapping]) -> None:
        erased = self._tombstones.gone(tenant, {row["target"] for row in rows}, on_request=False)
        for row in rows:
            if erased.get(row["target"], UNNUMBERED) != UNNUMBERED:
                self._records.write_link(tenant, replace(link_from(row), target_record=erased[row["target"]]))
