"""Gathers the rows behind some worksheets, with the proofs that they are in the ledger."""

import json
import sys
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from models.rules.answer import ShownDecision, answer_of, audit_as_shown, decision_as_shown
from models.rules.audit import Auditor
from models.rules.decisions import decision_from
from models.rules.errors import BadInput
from models.rules.evidence import (
    MOST_DECISIONS,
    DisclosedEntry,
    DisclosedRow,
    Seal,
    StatedDataFlow,
    StatedWorksheet,
    TreeHead,
)
from models.rules.examination import Examination
from models.rules.intake import Progress, no_progress
from models.rules.memory import CLASSIFICATIONS
from models.rules.merkle import Tree
from models.rules.provisions import Document
from models.rules.relevance import input_may_be_shown, memory_to_state, relevant_to
from models.rules.scope import ALL
from models.rules.seals import seal_salt
from models.rules.worksheet import Worksheet
from models.store.ledger import named_seals, present
from models.store.tables import DECISIONS, EVENTS, FACTS, LINKS, RECEIPTS, RECORDS, REVIEWS, Covered
from models.workspace.data_flow_disclosure import state_map
from models.workspace.decisions import scope_key, standing_rows
from models.workspace.documents import content_in
from models.workspace.view import View
from models.workspace.worksheets import add_event, examine_in, with_decision_time, worksheet_in, worksheets_in
from models.workspace.workspace import Tenant

_Row = Mapping[Any, Any]
_BATCH = 1000


@dataclass(frozen=True, slots=True)
class Disclosure:
    """The part of a pack's evidence that comes from the workspace."""

    trees: list[TreeHead]
    entries: list[DisclosedEntry]
    rows: list[DisclosedRow]
    worksheets: list[StatedWorksheet]
    documents: list[tuple[Document, bytes]]
    classification: str
    """`internal`, or the highest class of any record whose text is included."""
    worksheets_in_workspace: int
    records_in_workspace: int
    data_flow: StatedDataFlow


def disclose(
    tenant: Tenant,
    worksheet_ids: Sequence[str] = (),
    *,
    record_text: bool = False,
    progress: Progress = no_progress,
) -> Disclosure:
    """Without ids, all the tenant's worksheets, archived ones included. Drafts enter the ledger as they stand."""
    with tenant.write("record drafts for a pack") as (writer, view):
        chosen = [worksheet_in(view, each) for each in worksheet_ids] or worksheets_in(view)
        ids = list(dict.fromkeys(worksheet.id for worksheet in chosen))
        if not ids:
            raise BadInput(f"Tenant {tenant.id} has no worksheets, so there is nothing to put in a pack.")
        for worksheet in {each.id: each for each in chosen if each.draft and each.state == "draft"}.values():
            sheet = with_decision_time(worksheet.sheet, writer.time, view)
            add_event(
                writer,
                tenant.id,
                worksheet.id,
                worksheet.revision,
                "recorded",
                sheet=sheet,
                editors=worksheet.editors,
            )
    with tenant.view() as view:
        gatherer = _Gatherer(view, record_text)
        recorded = {
            each.id: Worksheet(id=each.id, tenant=each.tenant, events=each.events) for each in worksheets_in(view)
        }
        stated = []
        for done, each in enumerate(ids):
            progress("Gathering evidence", done, len(ids))
            stated.append(gatherer.worksheet(recorded[each], examine_in(view, recorded[each].sheet, writer.time)))
        data_flow = gatherer.data_flow()
        progress("Proving", 0, 0)
        trees = {name: Tree(view.tree(name).leaves()) for name in (ALL, tenant.id)}
        return Disclosure(
            trees=[TreeHead(tree=name, size=tree.size, root=tree.root().hex()) for name, tree in trees.items()],
            entries=list(gatherer.entries(trees)),
            rows=list(gatherer.rows()),
            worksheets=stated,
            documents=[(document, content_in(view, document)) for document in gatherer.documents],
            classification=max(gatherer.classes, key=CLASSIFICATIONS.index),
            worksheets_in_workspace=len(recorded),
            records_in_workspace=len(view.memory.records),
            data_flow=data_flow,
        )


def restate(
    view: View, worksheet: Worksheet, examination: Examination, shown: Sequence[DisclosedRow], *, record_text: bool
) -> tuple[StatedWorksheet, bool]:
    """What an honest pack states of a worksheet, and whether `shown` lacks, or keeps shut, a row that bears on it."""
    gatherer = _Gatherer(view, record_text)
    stated = gatherer.worksheet(worksheet, examination)
    opened = {
        (row.tree, row.entry, row.ordinal): {name for name, seal in row.seals.items() if seal.salt} for row in shown
    }
    return stated, any(key[:3] not in opened or not set(key[3]) <= opened[key[:3]] for key in gatherer.places)


class _Gatherer:
    def __init__(self, view: View, record_text: bool) -> None:
        self.view, self.record_text = view, record_text
        self.documents: dict[Document, None] = {}
        self.classes = {"internal"}
        self._rows: list[tuple[Covered, _Row, tuple[str, ...]]] = []
        self.places: dict[tuple[str, int, int, tuple[str, ...]], int] = {}

    def _place(self, covered: Covered, row: _Row, *opened: str) -> int:
        opened = opened if row["salt"] else ()
        key = row["tenant"], row["entry"], row["ordinal"], opened
        if key not in self.places:
            self.places[key] = len(self._rows)
            self._rows.append((covered, row, opened))
        return self.places[key]

    def data_flow(self) -> StatedDataFlow:
        return state_map(self.view, lambda row, opened: self._place(RECEIPTS, row, *opened))

    def worksheet(self, worksheet: Worksheet, examination: Examination) -> StatedWorksheet:
        then = self.view.as_known_at(worksheet.sheet.known_at)
        places = list(self._events(worksheet))
        total, decisions = self._decisions(then, examination, places)
        relevant = relevant_to(examination, [each.audited for each in decisions])
        for (name, entry), facts in groupby(relevant.facts, key=lambda fact: (fact.tenant, fact.entry)):
            for batch in _batches(fact.ordinal for fact in facts):
                rows = then.tree(name).rows(FACTS, entry=entry, ordinal=batch)
                places += [self._place(FACTS, row, "body") for row in rows]
        for row in _latest(then, RECORDS, relevant.records):
            places.append(self._place(RECORDS, row, "name", *["content"] * self.record_text))
            self.classes |= {row["classification"]} if self.record_text else set()
        now = self.view.memory
        foreign = {
            link.number
            for memory in (then.memory, now)
            for number in relevant.records
            for link in memory.links.get(number, ())
            if link.state == "foreign" and not then.memory.named(link.target, link.record)
        }
        for row in _latest(then, LINKS, (link.number for link in relevant.links)):
            places.append(self._place(LINKS, row, *[] if row["number"] in foreign else ["target"]))
        self.documents |= dict.fromkeys(examination.documents)
        return StatedWorksheet(
            id=worksheet.id,
            rows=places,
            answer=dict(answer_of(examination)),
            decisions_in_scope=total,
            decisions=[each.stated for each in decisions],
        )

    def _decisions(self, then: View, examination: Examination, places: list[int]) -> tuple[int, list[ShownDecision]]:
        """How many there are for the question, and those that are shown. Their rows are added to `places`."""
        total, newest = _newest_decisions(then, examination)
        # The bound one counts as it now stands, as it does in the worksheet, even if it came after `then`.
        bound = [examination.decision.number] if examination.decision else []
        others = [number for number in newest if number not in bound]
        auditor, shown = Auditor(then.register, then.memory), []
        for view, numbers, with_input in ((then, others, self.record_text), (self.view, bound, True)):
            for row in _latest(view, DECISIONS, numbers):
                decision, opened = _as_shown(row, auditor, examination.sheet.known_at, with_input)
                shown.append(decision)
                places.append(self._place(DECISIONS, row, *opened))
            places += [self._place(REVIEWS, row, "reason") for row in view.own.rows(REVIEWS, decision=numbers)]
        return total, sorted(shown, key=lambda each: (each.decision.decided_at, each.decision.number), reverse=True)

    def _events(self, worksheet: Worksheet) -> Iterator[int]:
        """Every step is shown, but of the texts only the present one: what was deleted from a draft stays in."""
        rows = list(self.view.own.rows(EVENTS, worksheet=worksheet.id))
        with_sheet = [row for row in rows if "sheet" in json.loads(row["body"] or "{}")]
        for row in rows:
            shown = row is with_sheet[-1] or (row not in with_sheet and row["revision"] == worksheet.revision)
            yield self._place(EVENTS, row, *["body"] * shown)

    def entries(self, trees: Mapping[str, Tree]) -> Iterator[DisclosedEntry]:
        for name, tree in trees.items():
            indexes = sorted({row["entry"] for _, row, _ in self._rows if row["tenant"] == name})
            entries = self.view.tree(name).entries(indexes)
            for index in indexes:
                proof = [each.hex() for each in tree.inclusion_proof(index)]
                yield DisclosedEntry(tree=name, index=index, body=entries[index]["body"].decode(), proof=proof)

    def rows(self) -> Iterator[DisclosedRow]:
        trees: dict[tuple[str, int], Tree] = {}
        for covered, row, opened in self._rows:
            key = row["tenant"], row["entry"]
            if key not in trees:
                trees[key] = Tree(self.view.tree(row["tenant"]).digests(row["entry"]))
            seals = {name: Seal(hash=each) for name, each in named_seals(covered, row["seals"]).items()}
            for name in opened if row["salt"] else ():
                salt, fields = seal_salt(row["salt"], name).hex(), present(row, covered.seals[name])
                seals[name] = Seal(hash=seals[name].hash, salt=salt, fields=fields)
            yield DisclosedRow.model_validate(
                {
                    "tree": row["tenant"],
                    "entry": row["entry"],
                    "ordinal": row["ordinal"],
                    "table": covered.name,
                    "fields": present(row, covered.clear),
                    "seals": seals,
                    # Neighbouring rows share most of their proofs.
                    "proof": [sys.intern(each.hex()) for each in trees[key].inclusion_proof(row["ordinal"])],
                }
            )


def _newest_decisions(view: View, examination: Examination) -> tuple[int, list[int]]:
    if examination.resolution is None:
        return 0, []
    scope = examination.resolution.scope
    # OPA's logs seldom name a resource, and such a decision may well be about this one.
    keys = [scope_key(scope.resource, scope.action), scope_key("", scope.action), scope_key(scope.resource, "")]
    rows = standing_rows(view.own, view.own.ordered(DECISIONS, ("number",), "decided_at", None, None, scope=keys))
    newest = deque(enumerate((row["number"] for row in rows), 1), maxlen=MOST_DECISIONS)
    return newest[-1][0] if newest else 0, [number for _, number in newest]


def _as_shown(row: _Row, auditor: Auditor, known_at: str, with_input: bool) -> tuple[ShownDecision, list[str]]:
    """A decision audited on no more than a verifier will see of it, and the seals to open for that."""
    whole = decision_from(row["tenant"], row)
    memory = memory_to_state(whole, auditor.memory)
    opened = ["name", "grounds" if memory else "basis"]
    # An empty seal is opened too, which tells an input that was never logged from one that was left out.
    if whole.input is None or (with_input and input_may_be_shown(whole, auditor.memory)):
        opened.append("input")
    opened = opened if row["salt"] else []
    known = present(row, (*DECISIONS.clear, *(column for seal in opened for column in DECISIONS.seals[seal])))
    decision, left_out = decision_as_shown(whole.tenant, known, memory), "input" not in opened
    return ShownDecision(audit_as_shown(auditor, decision, known_at, input_left_out=left_out), left_out, memory), opened


def _batches(values: Iterable[int]) -> Iterator[list[int]]:
    ordered = sorted(values)
    return (ordered[start : start + _BATCH] for start in range(0, len(ordered), _BATCH))


def _latest(view: View, covered: Covered, numbers: Iterable[int]) -> Iterator[_Row]:
    for batch in _batches(numbers):
        yield from {row["number"]: row for row in view.own.rows(covered, number=batch)}.values()
