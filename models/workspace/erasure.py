"""Carries out an erasure in one transaction, and then clears the file's journal and free space."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import replace

from sqlalchemy import delete

from models.rules.errors import BadInput
from models.rules.intake import Progress, no_progress
from models.rules.scope import QUARANTINE, clean
from models.rules.scrubbing import Scrubber
from models.store import across_tenants, erasing
from models.store.erasing import Blanker
from models.store.ledger import Writer
from models.store.reader import TreeReader
from models.store.tables import BLANKED, CONTENTS, DECISIONS, DRAFTS, EVENTS, FACTS, LINKS, RECEIPTS, RECORDS, REVIEWS
from models.workspace import erasure_cases, holds, privacy_log
from models.workspace.decisions import write_decision
from models.workspace.erasure_cases import Case
from models.workspace.erasure_plan import Doomed, ErasurePlan, Target, plan_erasure
from models.workspace.erasure_traces import scrub_traces
from models.workspace.ids import new_id
from models.workspace.records import RecordWriter
from models.workspace.tombstones import Tombstones
from models.workspace.view import View, as_json
from models.workspace.workspace import Tenant

_MOST_TEXTS = 20_000
"""How many erased texts are looked for in what people wrote."""


def erase(
    tenant: Tenant, target: Target, reason: str, *, seen: ErasurePlan | None = None, progress: Progress = no_progress
) -> Case:
    """With `seen`, it refuses to erase other than what that preview showed. The case says whether it is finished."""
    if not reason.strip():
        raise BadInput("Give the reason for the erasure, such as the request's reference.", "reason")
    reason = Scrubber(clean(target.subject), tenant.id).scrub(reason.strip())
    case_id = new_id("ERASE")
    with tenant.write(f"erase {target.kind}", reason) as (writer, view):
        plan = plan_erasure(tenant, view, target, progress)
        if seen and (plan.erased.keys(), plan.retained.keys()) != (seen.erased.keys(), seen.retained.keys()):
            raise BadInput("The records or the holds have changed since the preview. Look at it again.")
        _Eraser(writer, view, plan, progress).run()
        privacy_log.write(writer, tenant.id, "erasure", erasure_cases.case_body(case_id, plan, reason))
        progress("Saving", 0, 0)
    # From here on there is no way back, so there is no cancelling either.
    erasure_cases.finish_erasures(tenant)
    return erasure_cases.read_case(tenant, case_id)


class _Eraser:
    def __init__(self, writer: Writer, view: View, plan: ErasurePlan, progress: Progress) -> None:
        self.writer, self.view, self.plan, self.progress = writer, view, plan, progress
        self.tenant, self.tombstones = view.tenant, Tombstones(view.connection)
        self.blanker, self.quarantine = Blanker(writer, view.tenant), Blanker(writer, QUARANTINE)

    def run(self) -> None:
        plan = self.plan
        texts = self._bury(plan.erased)
        pinned = self._pin_links()
        holds.set_restricted(self.writer, self.view, plan.retained, True)
        self._erase_quarantined_twins()
        self.progress("Erasing", 0, 0)
        self.blanker.rows(RECORDS, "number", plan.erased)
        self.blanker.rows(LINKS, "record", plan.erased)
        self.blanker.rows(LINKS, "number", pinned)
        subject = clean(plan.target.subject)
        # While the subject is under a hold, what was written about them is evidence too.
        held = any(each.covers(0, self.tombstones.subject(subject)) for each in plan.holds)
        scrubber = Scrubber("" if held else subject, self.tenant, texts)
        self._erase_decisions(scrubber)
        if plan.target.whole_tenant and not held:
            self._erase_the_rest()
        else:
            scrub_traces(self.writer, self.view, self.blanker, scrubber, plan.erased.keys())
        self.blanker.finish()
        self.quarantine.finish()

    def _bury(self, records: Mapping[int, Doomed]) -> set[str]:
        """Returns texts that they held."""
        found: set[str] = set()
        for done, batch in enumerate(erasing.batches(records)):
            self.progress("Writing tombstones", done * len(batch), len(records))
            texts: dict[int, set[str]] = defaultdict(set)
            for row in self.view.own.rows(RECORDS, ("number", "text"), number=batch):
                texts[row["number"]].add(row["text"] or "")
            for number, stated in texts.items():
                record = records[number]
                self.tombstones.bury(self.writer, self.tenant, number, record.id, record.subject, record.source, stated)
                found |= stated if len(found) < _MOST_TEXTS else set()
        return found

    def _pin_links(self) -> set[int]:
        """A held record keeps its links to erased ones by number, so that its standing does not improve."""
        if not self.plan.retained or not self.plan.erased:
            return set()
        memory, records, pinned = self.view.memory, RecordWriter(self.writer), set()
        for number in self.plan.retained:
            for link in memory.links.get(number, ()):
                targets = memory.targets(link) if link.relation == "derived_from" else []
                if erased := [each for each in targets if each in self.plan.erased]:
                    records.write_link(self.tenant, replace(link, target="", target_record=erased[0]))
                    pinned.add(link.number)
        return pinned

    def _erase_quarantined_twins(self) -> None:
        """The copy that waited in quarantine, before the record had a tenant, holds the same text."""
        tree = TreeReader(self.view.connection, QUARANTINE, None)
        for batch in erasing.batches(self.plan.erased) if tree.highest(RECORDS, "number") > 0 else ():
            wanted = {(self.plan.erased[each].id, self.plan.erased[each].source) for each in batch}
            holders = across_tenants.holders_of(self.view.connection, list({name for name, _ in wanted}))
            twins = {
                number for name, tenant, source, number in holders if tenant == QUARANTINE and (name, source) in wanted
            }
            self.quarantine.rows(RECORDS, "number", twins)
            self.quarantine.rows(LINKS, "record", twins)

    def _erase_decisions(self, scrubber: Scrubber) -> None:
        decisions = self.plan.decisions
        numbers = {each.number for each in decisions}
        self.blanker.rows(DECISIONS, "number", numbers)
        self.blanker.rows(REVIEWS, "decision", numbers)
        self.quarantine.rows(DECISIONS, "id", {each.id for each in decisions})
        erased_ids = {each.id for each in self.plan.erased.values()}
        for decision in decisions:
            self.tombstones.bury_decision(self.writer, self.tenant, decision.number, decision.id)
            if not self.plan.target.whole_tenant:
                write_decision(self.writer, decision.without_input(erased_ids, scrubber.scrub))

    def _erase_the_rest(self) -> None:
        for covered in (FACTS, CONTENTS, EVENTS):
            self.blanker.table(covered)
        self.blanker.table(RECEIPTS, "kind", but=(BLANKED, *erasure_cases.KINDS, *holds.KINDS))
        self.blanker.reasons(_with_reasons(self.view))
        self.view.connection.execute(delete(DRAFTS).filter_by(tenant=self.tenant))
        self.writer.add(self.tenant, FACTS, kind="tenant", body=as_json({"retired": True}))


def _with_reasons(view: View) -> Collection[int]:
    return [index for index, entry in view.own.entries().items() if entry["reason"]]
