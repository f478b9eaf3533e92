"""The one search for a person's data. The access report, erasure, holds, restriction and retention all use it."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, partial
from typing import Any

from models.operations.erasure.tombstones import Tombstones
from models.operations.privacy.descent import Descent, describe, quarantined_twins
from models.operations.privacy.document_text import searchable_text
from models.operations.privacy.notes import WRITTEN_FACTS, notes_in
from models.rules.common.erased import ERASED
from models.rules.common.language import tr, tr_later
from models.rules.common.progress import Progress, no_progress
from models.rules.common.scope import ALL, QUARANTINE
from models.rules.decisions.decision import decision_from
from models.rules.erasure.plan import RecordSummary
from models.rules.privacy.data_flow import Key
from models.rules.privacy.fields import addresses_in, fields_of, people_in
from models.rules.privacy.footprint import (
    DECISION,
    DOCUMENT,
    NOTE,
    RECORD,
    WAITING_DECISION,
    WAITING_RECORD,
    Item,
    Mark,
    Marks,
    numbers_of,
)
from models.rules.privacy.naming import how_decision_names, how_it_cites, how_record_names
from models.rules.privacy.scrubbing import Ids, Quotes, unescaped
from models.rules.privacy.searched_text import (
    DECISION_NAMES,
    RECORD_TEXT,
    as_cited,
    decision_content,
    record_text,
    with_names,
)
from models.store import erasing
from models.store.database import database_of
from models.store.reader import TreeReader
from models.store.row_search import Row, rows_of, rows_with
from models.store.tables import CONTENTS, DECISIONS, FACTS, RECORDS, Covered
from models.workspace import receipts
from models.workspace.view import View

# A case stores these words as the keys of its counts.
IN_REGISTER, IN_SHARED, IN_GRANTS = (
    tr_later("register entries"),
    tr_later("reasons in the shared history"),
    tr_later("grants of access"),
)
IN_SOURCES, IN_SCOPES, IN_ACTORS = (
    tr_later("names of sources"),
    tr_later("resources or actions of decisions"),
    tr_later("names of people who acted"),
)
COLUMNS = {
    RECORDS.name: ("number", "id", "subject", "text", "raw", "source", "assigned"),
    DECISIONS.name: (*DECISIONS.clear, "id", "request_id", "basis", "input", "raw"),
}
_PASSAGES_IN_RECORDS = 3
"""Records on one topic share short passages without quoting each other."""


class Search:
    """Finds footprints in one view. What they all need is read once."""

    def __init__(self, view: View, progress: Progress = no_progress, *, quarantine: bool = False) -> None:
        if quarantine and not view.access.quarantine_is_empty:
            view.access.require_all_tenants(tr("The quarantine may hold some of this data, and must be searched too."))
        self.view, self.progress, self.tombstones = view, progress, Tombstones(view.connection)
        self.quarantine = TreeReader(view.connection, QUARANTINE, None) if quarantine else None

    @cached_property
    def everyone(self) -> set[str]:
        return erasing.subjects_of(self.view.connection, self.view.tenant)

    def subjects_among(self, names: Collection[str]) -> set[str]:
        return {each for (each,) in self.view.own.tuples_with(RECORDS, ("subject",), "subject", names)}

    def ids_of(self, ids: Collection[str]) -> Ids:
        """They know which other people's ids resemble them."""
        rows = rows_with(self.view.own, RECORDS, ("subject",), list(ids), self.progress)
        return Ids(ids, self.view.tenant, {row["subject"] for row in rows} - {None})

    @cached_property
    def notes(self) -> list[tuple[str, str, str]]:
        return list(notes_in(self.view))

    def token(self, text: str) -> str:
        """What a case stores in place of a written text."""
        return self.tombstones.token("note", text)

    def rows(self, tree: TreeReader, covered: Covered, numbers: Collection[int] | None) -> Iterator[Row]:
        """The rows of these records or decisions, or of all, without the erased ones."""
        rows = rows_of(tree, covered, COLUMNS[covered.name], numbers, self.progress)
        return (row for row in rows if row["id"] is not None)

    def of_person(self, ids: Collection[str], among: Collection[Item] | None = None) -> "Footprint":
        """All that is or may be theirs. `among` limits the records and decisions that are read to find out."""
        self.view.access.require("read", self.view.tenant)
        own = {number for (number,) in self.view.own.tuples_with(RECORDS, ("number",), "subject", ids)}
        return Footprint(self, ids, own, "own").search(among)

    def of_records(self, numbers: Collection[int]) -> "Footprint":
        """These records, with what derives from them, cites them or quotes them."""
        return Footprint(self, (), numbers, "chosen").search(None)

    def records_alone(self, numbers: Collection[int]) -> list[Item]:
        """These records and those that certainly go with them, without a search of anything else."""
        return Footprint(self, (), numbers, "chosen").certain

    def exactly(self, numbers: Collection[int], why: str) -> "Footprint":
        """Just these records, their copies in quarantine, and whole quotations of them in what people wrote."""
        return Footprint(self, (), numbers, why, alone=True).search(None)


@dataclass(frozen=True, slots=True)
class _Candidate:
    """An item with the reason that its ids give, whose marks can be judged only after the whole search."""

    item: Item
    marks: set[Mark]


class Footprint:
    """The items that hold one person's data, or that of some records. Make one through a `Search`."""

    def __init__(
        self, search: Search, ids: Collection[str], seeds: Collection[int], why: str, *, alone: bool = False
    ) -> None:
        self._search, self._view, self._alone, self._given = search, search.view, alone, frozenset(ids)
        self.ids = search.ids_of(ids)
        self.items: dict[Key, Item] = {}
        self.records: dict[int, RecordSummary] = {}
        self.mentions: Counter[str] = Counter()
        """Where an id stands that no erasure can remove."""
        self._candidates: list[_Candidate] = []
        self._same_file: list[Item] = []
        self._take(seeds, why)
        self._quotes = Quotes(())

    @cached_property
    def _marks(self) -> Marks:
        theirs, ids = numbers_of(self.certain, RECORD), self._given
        texts = {text for number in theirs for text in self.records[number].texts}
        rows = self._search.rows(self._view.own, RECORDS, theirs if ids else ())
        fields = (each for row in rows if row["subject"] for each in fields_of(row["raw"]))
        return Marks(texts, addresses_in(texts, fields, ids) if ids else (), passages=not self._alone)

    @property
    def certain(self) -> list[Item]:
        return [each for each in self.items.values() if each.certain]

    @property
    def possible(self) -> list[Item]:
        return [each for each in self.items.values() if not each.certain]

    @property
    def knows_person(self) -> bool:
        """False for a mistyped id, which can still equal a number or stand in the request itself."""
        return any((each.certain or each.why == "mentioned") and each.kind != NOTE for each in self.items.values())

    def scrub(self, text: str) -> str:
        """The text without what is theirs for certain."""
        return self.ids.scrub(self._quotes.scrub(text))

    def scrub_fully(self, text: str) -> str:
        return self.ids.scrub(self._marks.scrub_addresses(self.scrub(text)), numbers=True)

    def may_reach(self, decision: Mapping[Any, Any]) -> bool:
        """Whether the row of a decision that the search did not see might belong to it."""
        text = unescaped("\n".join(str(decision[name] or "") for name in COLUMNS[DECISIONS.name]))
        cited = set(decision_from(self._view.tenant, decision).memory_ids)
        cites = any(self.records[each].id in cited for each in numbers_of(self.certain, RECORD) if cited)
        return not self._alone and (cites or self.ids.within(text) != "" or bool(self._marks.within(text)))

    def _add(self, item: Item) -> None:
        known = self.items.get(item.key)
        if item.why and (known is None or (item.certain and not known.certain)):
            self.items[item.key] = item

    def _take(self, seeds: Collection[int], why: str) -> None:
        """Adds these records, their copies under other source names, and what derives from any of them."""
        search = self._search
        if self._alone or not seeds:
            found, shared = describe(self._view, seeds, search.progress), set[int]()
        else:
            descent = Descent(self._view, seeds, search.progress)
            found = descent.with_copies()
            ids = self._given or {found[each].subject for each in seeds if each in found}
            own = {
                number for number, each in found.items() if (each.subject in ids if each.subject else number in seeds)
            }
            shared = descent.shared_with_others(found.keys(), own, ids)
        # A copy under another source name may have come without its links.
        mixed = {(found[each].id, found[each].subject) for each in shared}
        self.records |= found
        for number, each in found.items():
            reason = "shared" if (each.id, each.subject) in mixed else why if number in seeds else "derived"
            whose = "" if each.subject in self._given else each.subject
            self._add(Item(RECORD, number, each.id, reason, whose, each.texts[-1]))

    def search(self, among: Collection[Item] | None) -> "Footprint":
        own, waiting = self._view.own, self._search.quarantine if among is None else None
        self._look_in_register()
        self._look_in_records(own, RECORD, None if among is None else numbers_of(among, RECORD))
        self._take([int(each.item.ref) for each in self._candidates if each.item.certain], "named")
        if waiting:
            theirs = {number: self.records[number] for number in numbers_of(self.certain, RECORD)}
            for number, name in quarantined_twins(self._view, theirs, self._search.progress).items():
                self._add(Item(WAITING_RECORD, number, name, "copy"))
        if not self._alone:
            self._look_in_decisions(own, DECISION, None if among is None else numbers_of(among, DECISION))
            self._look_in_documents()
            if waiting:
                self._look_in_records(waiting, WAITING_RECORD, None)
                self._look_in_decisions(waiting, WAITING_DECISION, None)
            self._judge()
        self._quotes = Quotes(self._marks.theirs_alone())
        self._look_in_notes()
        return self

    def _look_in_register(self) -> None:
        view = self._view
        for tree in (view.own, view.shared):
            for row in tree.rows(FACTS, ("kind", "body")):
                if tree is view.shared or row["kind"] not in (*WRITTEN_FACTS, "document"):
                    self._marks.note_ordinary(text := unescaped(row["body"]))
                    self._count(IN_REGISTER, text)
        if self._given:
            shared = view.shared.entries().values()
            self._count(IN_SHARED, *(each["reason"] or "" for each in shared))
            self._count(IN_ACTORS, *{each["actor"] for each in shared}.union(view.own.stated_in_entries("actor")))
            self._count(IN_GRANTS, *database_of(view.connection).grant_texts(view.connection, view.tenant))

    def _count(self, where: str, *texts: str) -> None:
        if count := sum(self.ids.scrub(each) != each for each in texts):
            self.mentions[where] += count

    def _rows_to_judge(
        self, tree: TreeReader, covered: Covered, numbers: Collection[int] | None, names: Collection[str] = ()
    ) -> Iterator[Row]:
        """Those with these numbers, or else all that may hold an id, one of these names, or a special mark."""
        if numbers is not None:
            return self._search.rows(tree, covered, numbers)
        marks = self._marks.to_look_up()
        texts = [*(text for _, text in marks), *self._given, *names]

        def still_wanted(place: int) -> bool:
            return place >= len(marks) or self._marks.is_special(marks[place][0])

        rows = rows_with(tree, covered, COLUMNS[covered.name], texts, self._search.progress, still_wanted)
        return (row for row in rows if row["id"] is not None)

    def _look_in_records(self, tree: TreeReader, kind: str, numbers: Collection[int] | None) -> None:
        is_waiting, view = kind == WAITING_RECORD, self._view
        # A record without a tenant is theirs only if no other tenant has a person with the same id.
        doubtful = is_waiting and erasing.is_subject_elsewhere(view.connection, view.tenant, self._given)
        given_away: set[int] = set()
        for row in self._rows_to_judge(tree, RECORDS, numbers):
            known, subject, text = self.items.get((kind, row["number"])), row["subject"] or "", row["text"] or ""
            if row["assigned"] and (doubtful or subject not in self._given):
                given_away.add(row["number"])
            if known and known.certain:
                continue
            whole = text if self._alone else record_text(*(row[name] for name in RECORD_TEXT))
            marks, why = self._marks.within(whole), ""
            if subject in self._given:
                why = "no_tenant" if doubtful else "own"
            elif self.ids.may_be_in(whole.lower()):
                why = how_record_names(self.ids, row)
            if marks and why not in ("own", "named"):
                # One that derives from theirs has these words from them, whoever it is about.
                self._marks.note_record(marks, text, "" if known else subject)
            if why or marks:
                why = "no_tenant" if is_waiting and why == "named" else why
                self._candidates.append(_Candidate(Item(kind, row["number"], row["id"], why, subject, text), marks))
        self._candidates = [
            each for each in self._candidates if each.item.kind != WAITING_RECORD or each.item.ref not in given_away
        ]

    def _look_in_decisions(self, tree: TreeReader, kind: str, numbers: Collection[int] | None) -> None:
        theirs = numbers_of(self.certain, RECORD)
        record_ids = {self.records[each].id for each in theirs}
        twins = {(each.item.id, each.item.tokens) for each in self._candidates if each.item.certain}
        same_file = self._read_from_their_files() if kind == DECISION else set()
        for row in self._search.rows(tree, DECISIONS, same_file if numbers is None else same_file & set(numbers)):
            if not row["erased"]:
                self._same_file.append(Item(kind, row["number"], row["id"], "same_file", text=row["input"] or ""))
        names = [*map(as_cited, record_ids)] if kind == DECISION else [name for name, _ in twins]
        memory = cache(partial(self._view.memory_below, theirs, self._search.progress))
        for row in self._rows_to_judge(tree, DECISIONS, numbers, names):
            marks = self._marks.within(content := decision_content(row["basis"], row["input"], row["raw"]))
            named = self.ids.may_be_in(with_names(content, *(row[name] for name in DECISION_NAMES)).lower())
            is_twin = kind == WAITING_DECISION and (row["id"], (row["decided_at"],)) in twins
            if not (marks or named or is_twin or (row["cites_memory"] and record_ids)):
                continue
            decision = decision_from(tree.tenant, row)
            cites = kind == DECISION and not record_ids.isdisjoint(decision.memory_ids)
            if not (marks or named or is_twin or cites):
                continue
            fields = fields_of(row["input"])
            others = {each for each in people_in(fields) if not self.ids.is_one(each)} - self._subjects
            others |= self._search.subjects_among({value for _, value in fields if self._is_other(value)})
            self._marks.note_sayers(marks, others)
            why = how_decision_names(self.ids, row, decision, fields, others) if named else ""
            if cites and why != "named":
                why = how_it_cites(memory(), decision, theirs, others) or why
            if kind == WAITING_DECISION:
                why = "copy" if is_twin else "no_tenant" if why == "named" else why
            item = Item(
                kind, row["number"], row["id"], why, ", ".join(sorted(others)), row["input"] or "", (row["decided_at"],)
            )
            if is_twin or not row["assigned"]:
                self._candidates.append(_Candidate(item, marks))

    def _read_from_their_files(self) -> set[int]:
        """The decisions from a file whose records were all this person's, such as the tool calls of their chat."""
        own = self._view.own
        hashes = {kind: defaultdict[str, set[int]](set) for kind in ("import", "decisions")}
        for each in receipts.read(self._view, *hashes) if self._given else ():
            hashes[each.kind][each.body["sha256"]].add(each.entry)
        found: set[int] = set()
        for file in hashes["import"].keys() & hashes["decisions"].keys():
            rows = own.rows(RECORDS, ("subject",), entry=list(hashes["import"][file]))
            if (subjects := {row["subject"] for row in rows} - {None}) and subjects <= self._given:
                found.update(
                    row["number"] for row in own.rows(DECISIONS, ("number",), entry=list(hashes["decisions"][file]))
                )
        return found

    @cached_property
    def _subjects(self) -> set[str]:
        return {self.records[each].subject for each in numbers_of(self.certain, RECORD)}

    def _is_other(self, subject: str) -> bool:
        return subject not in self._given and subject not in self._subjects and not subject.isdecimal()

    def _look_in_documents(self) -> None:
        view = self._view
        # A policy's wording was read into the register, and is searched there.
        wordings = {each.document for each in view.register.versions()}
        for tree, state in ((view.own, view.register.own), (view.shared, view.register.shared)):
            for document in state.documents.values():
                self._search.progress(tr("Searching"), 0, 0)
                stored = () if document.sha256 in wordings else tree.rows(CONTENTS, ("data",), document=document.id)
                rows = [row for row in stored if row["data"] is not None]
                text, is_whole = searchable_text(rows[-1]["data"]) if rows else ("", True)
                text = f"{document.name}\n{document.owner}\n{text}"
                if document.tenant == ALL:
                    self._count(IN_REGISTER, text)
                    continue
                why = {"named": "mentioned"}.get(found := self.ids.within(text), found)
                why = why or ("" if is_whole or not self._given else "unsearchable")
                self._candidates.append(
                    _Candidate(Item(DOCUMENT, document.id, document.name, why), self._marks.within(text))
                )

    def _judge(self) -> None:
        for each in self._candidates:
            item, is_record = each.item, each.item.kind in (RECORD, WAITING_RECORD)
            by_marks = self._marks.judge(each.marks, _PASSAGES_IN_RECORDS if is_record else 1)
            if by_marks == "quotes" and (item.kind != DECISION or item.whose):
                by_marks = "partial"
            weak = item.why in ("", "number", "unsearchable") or (by_marks == "quotes" and not item.certain)
            why = by_marks if weak and by_marks else item.why
            self._add(
                Item(item.kind, item.ref, item.id, why, "" if item.whose in self._given else item.whose, item.text)
            )
        for item in self._same_file:
            self._add(item)
        # What derives from a listed record is restricted with it, and may repeat its words.
        listed = numbers_of(self.possible, RECORD)
        reached = Descent(self._view, listed, self._search.progress).derived()
        self.records |= describe(self._view, reached - self.records.keys(), self._search.progress)
        for number in sorted(reached & self.records.keys()):
            record = self.records[number]
            self._add(Item(RECORD, number, record.id, "follows", record.subject, record.texts[-1]))

    def _look_in_notes(self) -> None:
        """What is certain is scrubbed from a text. Whatever then remains makes it possible."""
        found: dict[Key, list[tuple[str, str, str]]] = {}
        for kind, place, text in self._search.notes:
            rest = self.scrub(text)
            why = "" if self._alone else self._marks.judge(self._marks.within(rest)) or self.ids.within(rest)
            why = "" if rest == ERASED else "partial" if why == "quotes" else why
            if why or rest != text:
                found.setdefault((kind, self._search.token(text) if kind == NOTE else place), []).append(
                    (why, place, text)
                )
        for (kind, ref), texts in found.items():
            why, place, text = max(texts)
            chosen = [each for reason, _, each in texts if reason or not why]
            tokens = {self._search.token(form) for each in chosen for form in (each, self.scrub(each))}
            self._add(
                Item(kind, ref, place, why or "named", "", text, tuple(sorted(tokens - {self._search.token(ERASED)})))
            )
