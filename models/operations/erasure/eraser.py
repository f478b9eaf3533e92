"""Removes the items of a plan from the tables, within one transaction."""

from collections.abc import Collection
from dataclasses import replace
from hashlib import sha256

from sqlalchemy import delete

from models.operations.decisions.decisions import write_decision
from models.operations.decisions.instructions import instructions_in
from models.operations.erasure.audit_notes import scrub_audits
from models.operations.erasure.finding_notes import scrub_findings
from models.operations.erasure.tombstones import Tombstones
from models.operations.erasure.written_mentions import (
    restate_fact,
    scrub_reasons,
    scrub_receipts,
    scrub_worksheets,
    scrub_written,
)
from models.operations.memory.records import RecordWriter
from models.operations.privacy import holds, requests, restrictions
from models.operations.worksheets.worksheets import worksheets_in
from models.rules.common.erased import ERASED
from models.rules.common.language import tr
from models.rules.common.progress import Progress
from models.rules.common.scope import QUARANTINE
from models.rules.decisions.decision import decision_from
from models.rules.decisions.reperform import DecisionTester
from models.rules.erasure.case import KINDS
from models.rules.erasure.plan import ErasurePlan
from models.rules.memory.record import link_from
from models.rules.privacy.footprint import (
    DECISION,
    DOCUMENT,
    RECORD,
    WAITING_DECISION,
    WAITING_RECORD,
    WORKSHEET,
    numbers_of,
    refs_of,
)
from models.store import derived, erasing
from models.store.erasing import Blanker
from models.store.ledger import Writer
from models.store.reader import TreeReader, first_entry, position_of
from models.store.tables import (
    BLANKED,
    CONTENTS,
    DECISIONS,
    DRAFTS,
    EVENTS,
    FACTS,
    LINKS,
    RECEIPTS,
    RECORDS,
    REVIEWS,
)
from models.workspace import receipts
from models.workspace.view import View, canonical_json

DUTY_KINDS = (*KINDS, *holds.KINDS, restrictions.KIND, requests.KIND)
"""The receipts that outlast a tenant's erasure and a restore."""


class Eraser:
    def __init__(self, writer: Writer, view: View, plan: ErasurePlan, progress: Progress) -> None:
        self._writer, self._view, self._plan, self._progress = writer, view, plan, progress
        self._tenant, self._tombstones = view.tenant, Tombstones(view.connection)
        self._blanker, self._quarantine = Blanker(writer, view.tenant), Blanker(writer, QUARANTINE)
        self._records = {number: plan.records[number] for number in sorted(numbers_of(plan.erased, RECORD))}
        self._people = set(plan.ids)
        if plan.kind == "tenant":
            kept = {plan.records[each].subject for each in numbers_of(plan.retained, RECORD)}
            kept |= {name for each in holds.holds_in(view) if not each.released for name in each.ids}
            listed = {name for each in receipts.read(view, *DUTY_KINDS) for name in each.body.get("ids", ())}
            self._people = listed.union(*(each.subjects for each in self._records.values())) - kept - {ERASED}

    def bury(self, case_id: str) -> None:
        """Writes the tombstones that keep the data from coming back by import."""
        plan = self._plan
        for done, (number, record) in enumerate(self._records.items()):
            if done % 1000 == 0:
                self._progress(tr("Writing tombstones"), done, len(self._records))
            self._tombstones.bury(self._writer, self._tenant, number, record, plan.ids, expired=plan.target.due)
        for each in (each for each in plan.erased if each.kind == DECISION):
            self._tombstones.bury_decision(self._writer, self._tenant, int(each.ref), each.id)
        for name in sorted(self._people):
            self._tombstones.bury_subject(self._writer, self._tenant, name, case_id)

    def run(self) -> None:
        plan, view, writer = self._plan, self._view, self._writer
        self._erase_decisions()
        pinned = self._pin_links()
        self._progress(tr("Erasing"), 0, 0)
        waiting = numbers_of(plan.erased, WAITING_RECORD)
        for blanker, numbers in ((self._blanker, self._records.keys()), (self._quarantine, waiting)):
            blanker.rows(RECORDS, "number", numbers)
            blanker.rows(LINKS, "record", numbers)
        self._blanker.rows(LINKS, "number", pinned)
        derived.forget_erased(view.connection, self._tenant)
        if plan.kind == "tenant":
            self._erase_the_rest()
        else:
            self._erase_documents(refs_of(plan.erased, DOCUMENT))
            scrub_written(writer, view, self._blanker, plan.scrub, self._records.keys())
            erased = {
                name: {int(each.ref): each.id for each in plan.erased if each.kind == kind}
                for name, kind in (("records", RECORD), ("decisions", DECISION))
            }
            scrub_audits(writer, view, self._blanker, erased, plan.scrub)
            scrub_findings(writer, view, self._blanker, erased, plan.scrub)
        quarantine = TreeReader(view.connection, QUARANTINE, position_of(view.connection, QUARANTINE, None).own)
        for tree, blanker in ((view.own, self._blanker), (quarantine, self._quarantine)):
            scrub_reasons(tree, blanker, plan.scrub)
            scrub_receipts(writer, tree, blanker, plan.scrub, self._people)
            blanker.finish()
        # The file is rewritten first, and only then indexed again.
        writer.flush()
        writer.with_memory.clear()

    def _pin_links(self) -> set[int]:
        """What remains keeps its links to erased records by number, so that its standing does not improve.

        Returns the links that lose their target's id. A logged one keeps it, as the raw record does, so that a
        later import recognises the link and a person's verdict on it.
        """
        view, records, erased = self._view, RecordWriter(self._writer), self._records
        ids, blanked = {name for each in erased.values() for name in (each.id, each.id.partition("/")[2])}, set()
        self._progress(tr("Keeping links"), 0, 0)
        links = view.own.tuples(LINKS, ("number", "record", "relation", "target"))
        numbers = {
            number
            for number, record, relation, target in (links if erased else ())
            if target in ids and relation == "derived_from" and record not in erased
        }
        for batch in erasing.batches(numbers):
            for link in map(link_from, {row["number"]: row for row in view.own.rows(LINKS, number=batch)}.values()):
                if gone := [each for each in view.memory.targets(link) if each in erased]:
                    target = link.target if link.basis == "logged" else ""
                    records.write_link(self._tenant, replace(link, target=target, target_record=gone[0]))
                    blanked |= set() if target else {link.number}
        return blanked

    def _erase_decisions(self) -> None:
        """Each stays as a fact without its input, and keeps the findings that it had."""
        plan, view, numbers = self._plan, self._view, self._plan.decisions
        # The reason for a review stands in its ledger entry too.
        self._blanker.reasons({row["entry"] for row in view.own.rows(REVIEWS) if row["decision"] in numbers})
        erased_ids = {each.id for each in self._records.values()}
        instructions = instructions_in(view)
        for batch in () if plan.kind == "tenant" else erasing.batches(numbers):
            # Every reading of a remapped one, each of which stands for its own time.
            rows = [(row, decision_from(self._tenant, row)) for row in view.own.rows(DECISIONS, number=batch)]
            tester = DecisionTester(view.register, view.memory_of([n for _, each in rows for n in each.memory_ids]))
            for row, decision in rows:
                found = tester.audit(instructions.complete(decision)).findings
                names = {name: plan.scrub_fully(getattr(decision, name)) for name in ("source", "resource", "action")}
                remains = replace(decision.without_input(erased_ids, plan.scrub_fully, found), **names)  # type: ignore[arg-type]
                if remains.prompt == ERASED and "wrong_version" in found:
                    remains = replace(remains, kept_findings=(*remains.kept_findings, "wrong_version"))
                write_decision(self._writer, remains, remapped=bool(row["remapped"]), first_entry=first_entry(row))
        self._blanker.rows(DECISIONS, "number", numbers)
        self._blanker.rows(REVIEWS, "decision", numbers)
        self._quarantine.rows(DECISIONS, "number", numbers_of(plan.erased, WAITING_DECISION))

    def _erase_documents(self, ids: Collection[str]) -> None:
        """A stand-in takes each one's place, so that whatever it was attached to still opens."""
        data = ERASED.encode()
        stand_in = {"file_name": ERASED, "sha256": sha256(data).hexdigest(), "size": len(data), "owner": ""}
        self._blanker.rows(CONTENTS, "document", ids)
        for fact in self._view.register.own.facts:
            if fact.kind == "document" and fact.body["id"] in ids:
                restate_fact(self._writer, self._view, self._blanker, fact, {**fact.body, **stand_in})
                self._writer.add(self._tenant, CONTENTS, document=fact.body["id"], sha256=stand_in["sha256"], data=data)

    def _erase_the_rest(self) -> None:
        """Of a whole tenant. Held evidence keeps its worksheets and reasons, and the register that it is judged by."""
        plan, view = self._plan, self._view
        decisions = {each.id for each in plan.retained if each.kind == DECISION}
        bound = {each.id for each in worksheets_in(view) if each.sheet.decision in decisions}
        kept = sorted(refs_of(plan.retained, WORKSHEET) | bound)
        # First, while they can still be read. What they say of anybody who is not held goes.
        scrub_worksheets(self._writer, view, self._blanker, plan.scrub, kept)
        if plan.retained:
            scrub_written(self._writer, view, self._blanker, plan.scrub, self._records.keys(), worksheets=False)
        else:
            self._blanker.table(FACTS)
            self._blanker.table(CONTENTS)
        self._blanker.table(EVENTS, "worksheet", but=kept)
        self._blanker.table(RECEIPTS, "kind", but=(BLANKED, *DUTY_KINDS))
        reasons = {index: entry["reason"] for index, entry in view.own.entries().items() if entry["reason"]}
        self._blanker.reasons(
            [each for each, text in reasons.items() if self._tombstones.token("note", text) not in plan.notes]
        )
        view.connection.execute(delete(DRAFTS).filter_by(tenant=self._tenant).where(DRAFTS.c.worksheet.not_in(kept)))
        self._writer.add(self._tenant, FACTS, kind="tenant", body=canonical_json({"retired": True}))
