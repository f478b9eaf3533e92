"""Collects the rows that a pack discloses, with the proofs that they are in the ledger."""

import sys
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Any, Self, cast

from models.operations.decisions.instructions import instructions_in
from models.operations.evidence.data_flow_disclosure import state_map
from models.operations.policies.documents import content_in
from models.operations.privacy.document_text import searchable_text
from models.operations.privacy.masking import stand_ins_for
from models.operations.privacy.restrictions import Restricted, restricted_in
from models.operations.worksheets.worksheets import worksheets_in
from models.rules.common.errors import BadInput
from models.rules.common.evidence_parts import ListedDecision, StatedMemory
from models.rules.common.language import tr
from models.rules.common.progress import Progress
from models.rules.common.scope import ALL
from models.rules.common.times import stamp
from models.rules.decisions.decision import decision_from
from models.rules.decisions.instructions import Instructions
from models.rules.decisions.reperform import DecisionTester
from models.rules.evidence.consistency import MOST_EARLIER, earlier_heads
from models.rules.evidence.evidence import (
    EVIDENCE_VERSION,
    MOST_DECISIONS,
    DisclosedEntry,
    DisclosedRow,
    Evidence,
    Fields,
    Seal,
    StatedDataFlow,
    TreeHead,
)
from models.rules.evidence.pack_contents import newest_first
from models.rules.evidence.request import PackRequest
from models.rules.evidence.required_rows import Relevant, input_may_be_shown, memory_to_state
from models.rules.evidence.shown import ShownDecision, audit_as_shown, deciding_reasons, decision_as_shown
from models.rules.evidence.stand_ins import StandIns, can_be_masked
from models.rules.ledger.merkle import Tree
from models.rules.ledger.seals import seal_salt
from models.rules.memory.memory import CLASSIFICATIONS
from models.rules.policies.facts import Fact
from models.rules.policies.provisions import Document
from models.store.erasing import batches
from models.store.ledger import named_seals, present
from models.store.reader import first_entry
from models.store.tables import DECISIONS, FACTS, LINKS, PLACE, RECEIPTS, RECORDS, REVIEWS, Covered
from models.workspace import receipts
from models.workspace.view import View

Row = Mapping[Any, Any]
_BATCH = 1000


@dataclass(frozen=True, slots=True)
class Disclosure:
    """The part of a pack's evidence that comes from the workspace."""

    trees: list[TreeHead]
    entries: list[DisclosedEntry]
    rows: list[DisclosedRow]
    documents: list[tuple[Document, bytes]]
    classification: str
    """`internal`, or the highest class of any record whose text is included."""
    worksheets_in_workspace: int
    records_in_workspace: int
    chosen_inputs: list[int]
    withheld_documents: list[str]
    subject_groups: dict[int, int]
    named_subjects: int
    """How many rows name a subject in a field for which nothing can stand in."""
    stated: Mapping[str, object]
    """The fields of `Evidence` that belong to its kind."""

    @property
    def fields(self) -> dict[str, object]:
        """As `Evidence` names them."""
        common = (name for name in self.__slots__ if name not in ("documents", "named_subjects", "stated"))
        return {name: getattr(self, name) for name in common} | dict(self.stated)


class PackRowCollector:
    """Its methods add rows, each only once, and return their places in the pack's `rows`.

    `then` is the view from which to read, if the register and memory are wanted as known earlier.
    """

    def __init__(
        self, view: View, record_text: bool, inputs: Collection[int] = (), version: int = EVIDENCE_VERSION
    ) -> None:
        self.view, self.record_text, self.inputs, self.first_rules = view, record_text, set(inputs), version == 1
        self.version, self._most = version, MOST_DECISIONS[version]
        self._documents: dict[Document, bool] = {}
        """Each with whether it is withheld."""
        self._facts: dict[tuple[str, int, int], int] = {}
        self._classes = {"internal"}
        self._rows: list[tuple[Covered, Row, tuple[str, ...]]] = []
        self._places: dict[tuple[str, int, int, tuple[str, ...]], int] = {}

    @classmethod
    def for_request(cls, view: View, request: PackRequest) -> Self:
        """For a new pack."""
        inputs = set()
        for name in request.inputs:
            if not (numbers := {row["number"] for row in view.own.rows(DECISIONS, id=name.strip())}):
                raise BadInput(tr("Tenant {tenant} has no decision “{id}”.", tenant=view.tenant, id=name), "inputs")
            inputs |= numbers
        return cls(view, request.record_text, inputs)

    @classmethod
    def like(cls, view: View, evidence: Evidence) -> Self:
        """To gather what a pack should hold, by the rules and the choices with which it was made."""
        return cls(view, evidence.includes_record_text, evidence.chosen_inputs, evidence.version)

    @cached_property
    def _restricted(self) -> Restricted:
        return Restricted() if self.first_rules else restricted_in(self.view)

    @cached_property
    def stand_ins(self) -> StandIns:
        """For every subject or, in a pack with record text, for those whose data is restricted."""
        if self.first_rules:
            return StandIns(())
        return stand_ins_for(self.view, self._restricted, everyone=not self.record_text)

    def place(self, covered: Covered, row: Row, *opened: str) -> int:
        """Adds one row, with these seals open."""
        opened = opened if row["salt"] else ()
        key = row["tenant"], row["entry"], row["ordinal"], opened
        if key not in self._places:
            self._places[key] = len(self._rows)
            self._rows.append((covered, row, opened))
        return self._places[key]

    def data_flow(self) -> StatedDataFlow:
        return state_map(self.view, lambda row, opened: self.place(RECEIPTS, row, *opened))

    def decisions(
        self,
        numbers: Sequence[int],
        *,
        with_input: bool = False,
        then: View | None = None,
        known_at: str = "",
        source: View | None = None,
    ) -> tuple[list[ShownDecision], list[int]]:
        """Adds decisions, and gives them tested, newest first. `source` holds their rows."""
        then = then or self.view
        source, tester, instructions = source or then, self._tester(then), instructions_in(then)
        shown, places = [], []
        for row in latest(source, DECISIONS, numbers):
            decision, opened = self._as_shown(row, tester, instructions, known_at, with_input)
            shown.append(decision)
            places.append(self.place(DECISIONS, row, *opened))
        for batch in batches(numbers):
            places += [self.place(REVIEWS, row, "reason") for row in source.own.rows(REVIEWS, decision=batch)]
        return newest_first(shown), places

    def divided(
        self, numbers: Sequence[int], progress: Progress, then: View | None = None, known_at: str = ""
    ) -> tuple[Sequence[int], list[ListedDecision]]:
        """Of decisions given oldest first: those to prove, and those that a pack has only room to list."""
        if len(numbers) <= self._most:
            return numbers, []
        if self.first_rules:
            return numbers[-self._most :], self._listed(numbers[: -self._most], progress, then, known_at)
        ranked = sorted(self._listed(numbers, progress, then, known_at), key=lambda each: not each.findings)
        return [each.number for each in ranked[: self._most]], ranked[self._most :]

    def _listed(
        self, numbers: Sequence[int], progress: Progress, then: View | None, known_at: str
    ) -> list[ListedDecision]:
        then, found = then or self.view, list[ListedDecision]()
        tester, instructions = self._tester(then), instructions_in(then)
        for row in latest(then, DECISIONS, numbers):
            if len(found) % _BATCH == 0:
                progress(tr("Testing decisions"), len(found), len(numbers))
            audited = self._as_shown(row, tester, instructions, known_at)[0].audited
            each, untested = audited.decision, sum(test.result == "not_tested" for test in audited.tests)
            what = (
                self.stand_ins.in_id(each.id),
                stamp(each.decided_at),
                each.source,
                each.resource,
                each.action,
                each.outcome,
            )
            found.append(ListedDecision(each.number, *what, audited.used, tuple(audited.findings), untested))
        return sorted(found, key=lambda each: (each.decided_at, each.number), reverse=True)

    def _tester(self, then: View) -> DecisionTester:
        return DecisionTester(then.register, then.memory, self.version)

    def _as_shown(
        self, row: Row, tester: DecisionTester, instructions: Instructions, known_at: str, with_input: bool = False
    ) -> tuple[ShownDecision, list[str]]:
        """A decision with the results that the pack states, and the seals to open for it."""
        whole = instructions.complete(decision_from(row["tenant"], row))
        memory = memory_to_state(whole, tester.memory)
        opened = ["name", "grounds" if memory else "basis"]
        asked = with_input or self.record_text or whole.number in self.inputs
        allowed = asked and whole.number not in self._restricted.decisions and input_may_be_shown(whole, tester.memory)
        # An empty seal is opened too, which tells an input that was never logged from one that was left out.
        if whole.input is None or allowed:
            opened.append("input")
        opened = opened if row["salt"] else []
        known = present(row, (*DECISIONS.clear, *(column for seal in opened for column in DECISIONS.seals[seal])))
        decision, left_out = decision_as_shown(whole.tenant, known, memory), "input" not in opened
        decision = replace(decision, instructed=whole.instructed, instruction_stated=whole.instruction_stated)
        if opened and left_out and not self.first_rules:
            audited = audit_as_shown(tester, replace(decision, input=whole.input), known_at, input_left_out=False)
            why = deciding_reasons(audited), audited.test("outcome_differs").cause
            return ShownDecision(audited, left_out, self._masked_memory(memory), *why), opened
        audited = audit_as_shown(tester, decision, known_at, input_left_out=left_out)
        return ShownDecision(audited, left_out, self._masked_memory(memory)), opened

    def _masked_memory(self, memory: StatedMemory | None) -> StatedMemory | None:
        if memory is None:
            return None
        mask = self.stand_ins.in_id
        cited = [each.model_copy(update={"id": each.id and mask(each.id)}) for each in memory.cited]
        return StatedMemory(ids=[each and mask(each) for each in memory.ids], cited=cited)

    def text_of(self, number: int, text: str) -> str | None:
        """A record's text, if the pack may hold it. The pack is then classified at least as the record is."""
        if not self.record_text or number in self._restricted.records:
            return None
        self._classes.add(self.view.memory.records[number].classification)
        return text

    def attach(self, documents: Iterable[Document], of_worksheet: Collection[str]) -> None:
        """A policy's documents are always attached. A worksheet's own are not if they name a person."""
        for each in (each for each in documents if each not in self._documents):
            text = searchable_text(content_in(self.view, each))[0] if each.id in of_worksheet else ""
            self._documents[each] = each.id in self._restricted.documents or self.stand_ins.in_text(text) != text

    def relevant(self, relevant: Relevant, then: View | None = None) -> list[int]:
        """Adds the facts, records and links from which an answer follows."""
        then, needed = then or self.view, list(filter(_may_be_shown, relevant.facts))
        unread = (fact for fact in needed if (fact.tenant, fact.entry, fact.ordinal) not in self._facts)
        for (name, entry), facts in groupby(unread, key=lambda fact: (fact.tenant, fact.entry)):
            for batch in batches(fact.ordinal for fact in facts):
                rows = then.tree(name).rows(FACTS, entry=entry, ordinal=batch)
                self._facts |= {(name, entry, row["ordinal"]): self.place(FACTS, row, "body") for row in rows}
        places = [self._facts[fact.tenant, fact.entry, fact.ordinal] for fact in needed]
        for row in latest(then, RECORDS, relevant.records):
            with_text = self.record_text and row["number"] not in self._restricted.records
            places.append(self.place(RECORDS, row, "name", *["content"] * with_text))
            self._classes |= {row["classification"]} if with_text else set()
        now = self.view.memory
        foreign = {
            link.number
            for memory in (then.memory, now)
            for number in relevant.records
            for link in memory.links.get(number, ())
            if link.state == "foreign" and not then.memory.named(link.target, link.record)
        }
        for row in latest(then, LINKS, (link.number for link in relevant.links)):
            places.append(self.place(LINKS, row, *[] if row["number"] in foreign else ["target"]))
        return places

    def missing_from(self, shown: Iterable[DisclosedRow]) -> bool:
        """Whether `shown` lacks, keeps shut or wrongly masks something that was gathered here."""
        opened: dict[tuple[str, int, int], set[str]] = {}
        masked: dict[tuple[str, int, int, str], Fields] = {}
        due = masked.copy()
        for row in shown:
            key = row.tree, row.entry, row.ordinal
            opened.setdefault(key, set()).update(name for name, seal in row.seals.items() if seal.shown is not None)
            masked |= {(*key, name): seal.masked for name, seal in row.seals.items() if seal.masked}
        for covered, stored, names in self._rows:
            key = stored["tenant"], stored["entry"], stored["ordinal"]
            due |= {(*key, name): fields for name in names if (fields := self._masked(covered, stored, name))}
        lacking = any(key[:3] not in opened or not set(key[3]) <= opened[key[:3]] for key in self._places)
        return lacking or any(due.get(key) != fields for key, fields in masked.items())

    def _masked(self, covered: Covered, row: Row, seal: str) -> Fields | None:
        return self.stand_ins.masked(covered.name, row, seal, present(row, covered.seals[seal]))

    def _names_subject(self, covered: Covered, row: Row, opened: Sequence[str]) -> bool:
        """Where nothing can stand in for it: in a clear field, a policy, or the details of a place."""
        texts = [row.get(name) for name in ("source", "resource", "action")]
        if opened and covered in (FACTS, RECEIPTS) and not can_be_masked(covered.name, row, "body"):
            texts.append(row["body"])
        return any(each and self.stand_ins.in_text(each) != each for each in texts)

    def finish(self, progress: Progress, **stated: object) -> Disclosure:
        """Proves all that was collected. `stated` are the fields of `Evidence` that belong to the pack's kind."""
        view = self.view
        progress(tr("Proving"), 0, 0)
        trees = {name: Tree(view.tree(name).leaves()) for name in (ALL, view.tenant)}
        withheld = [each.id for each, is_withheld in self._documents.items() if is_withheld]
        decisions = {row["number"] for covered, row, _ in self._rows if covered is DECISIONS}
        return Disclosure(
            chosen_inputs=sorted(self.inputs & decisions),
            withheld_documents=withheld,
            subject_groups=view.memory.subject_groups(
                {row["number"] for covered, row, _ in self._rows if covered is RECORDS}
            ),
            named_subjects=sum(self._names_subject(*each) for each in self._rows),
            trees=list(self._heads(trees)),
            entries=list(self._entries(trees)),
            rows=list(self._proved()),
            documents=[
                (document, content_in(view, document)) for document in self._documents if document.id not in withheld
            ],
            classification=max(self._classes, key=CLASSIFICATIONS.index),
            worksheets_in_workspace=len(worksheets_in(view)),
            records_in_workspace=len(view.memory.records),
            stated=stated,
        )

    def _heads(self, trees: Mapping[str, Tree]) -> Iterator[TreeHead]:
        issued = [each.body["tree_sizes"] for each in receipts.read(self.view, "pack") if "tree_sizes" in each.body]
        for name, tree in trees.items():
            sizes = (shared if name == ALL else own for shared, own in issued[-MOST_EARLIER:])
            yield TreeHead(tree=name, size=tree.size, root=tree.root().hex(), earlier=earlier_heads(tree, sizes))

    def _entries(self, trees: Mapping[str, Tree]) -> Iterator[DisclosedEntry]:
        for name, tree in trees.items():
            rows = [row for _, row, _ in self._rows if row["tenant"] == name]
            indexes = sorted({index for row in rows for index in (row["entry"], first_entry(row))})
            entries = self.view.tree(name).entries(indexes)
            for index in indexes:
                proof = [each.hex() for each in tree.inclusion_proof(index)]
                yield DisclosedEntry(tree=name, index=index, body=entries[index]["body"].decode(), proof=proof)

    def _proved(self) -> Iterator[DisclosedRow]:
        trees: dict[tuple[str, int], Tree] = {}
        # Each is let go as it is proved, so that the two forms are never both whole in memory.
        self._rows.reverse()
        while self._rows:
            covered, row, opened = self._rows.pop()
            key = row["tenant"], row["entry"]
            if key not in trees:
                trees[key] = Tree(self.view.tree(row["tenant"]).digests(row["entry"]))
            covered = covered.as_hashed(row["seals"])
            opened = (*opened, PLACE) if PLACE in covered.seals else opened
            seals = {name: Seal(hash=each) for name, each in named_seals(covered, row["seals"]).items()}
            for name in opened if row["salt"] else ():
                salt, fields = seal_salt(row["salt"], name).hex(), present(row, covered.seals[name])
                masked = self._masked(covered, row, name)
                seals[name] = Seal(seals[name].hash, masked=masked) if masked else Seal(seals[name].hash, salt, fields)
            # Neighbouring rows share most of their proofs.
            proof = [sys.intern(each.hex()) for each in trees[key].inclusion_proof(row["ordinal"])]
            table, fields = cast(Any, covered.name), present(row, covered.clear)
            yield DisclosedRow(key[0], row["entry"], row["ordinal"], table, fields, seals, proof)


def _may_be_shown(fact: Fact) -> bool:
    # The pattern may list every tenant, and no answer depends on it.
    return not (fact.kind == "setting" and fact.body["setting"] == "tenant_pattern")


def latest(view: View, covered: Covered, numbers: Iterable[int]) -> Iterator[Row]:
    for batch in batches(numbers):
        yield from {row["number"]: row for row in view.own.rows(covered, number=batch)}.values()
