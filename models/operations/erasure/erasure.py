"""Carries out an erasure and the later decisions on its case, each in one transaction."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from models.operations.erasure import cases
from models.operations.erasure.eraser import Eraser
from models.operations.erasure.plan import plan_erasure, undecided_in
from models.operations.findings.tracking import findings_in, save_history
from models.operations.privacy import requests
from models.operations.privacy.footprint import Search
from models.operations.privacy.holds import holds_in
from models.operations.privacy.notes import scrubbed_receipt
from models.operations.privacy.restrictions import restricted_ids, restrictions_in, set_restricted
from models.rules.common.errors import BadInput
from models.rules.common.language import tr, tr_later
from models.rules.common.progress import Progress, no_progress
from models.rules.common.runs import as_runs
from models.rules.common.scope import QUARANTINE, require_storable
from models.rules.erasure.case import CONTINUED, OPENED, Case, stored_copy, stored_item
from models.rules.erasure.plan import ErasurePlan, Target
from models.rules.findings.kinds import ABOUT_RECORDS
from models.rules.policies.changes.change import require_reason
from models.rules.privacy.footprint import RECORD, Item, numbers_of
from models.rules.privacy.retention import by_tier
from models.store.ledger import Writer, last_entry
from models.store.reader import Position
from models.store.tables import COVERED, DECISIONS
from models.workspace import receipts
from models.workspace.ids import new_id
from models.workspace.view import View
from models.workspace.workspace import Tenant

_ACTIONS = {
    "subject": tr_later("erase subject"),
    "records": tr_later("erase records"),
    "tenant": tr_later("erase tenant"),
}


def erase(
    tenant: Tenant, target: Target, reason: str, *, seen: ErasurePlan | None = None, progress: Progress = no_progress
) -> Case:
    """Erases what is certain, restricts what is held or only possible, and then clears the journal and free space.

    With `seen`, it refuses to do other than that preview showed. The case says what is still open.
    """
    if not reason.strip():
        raise BadInput(tr("Give the reason for the erasure, such as the request's reference."), "reason")
    reason = require_storable(reason, "reason").strip()
    # The search is the long part, and agents must not wait for it.
    with tenant.view() as view:
        view.access.require("privacy", tenant.id)
        plan, then = plan_erasure(tenant, view, target, progress), _read_up_to(view)
    with tenant.write(tr_later("continue erasure") if target.case else _ACTIONS[target.kind], long=True) as (
        writer,
        view,
    ):
        view.access.require("privacy", tenant.id)
        if not _still_stands(plan, then, view):
            plan = plan_erasure(tenant, view, target, progress)
        if seen and not plan.reaches_the_same_as(seen):
            raise BadInput(tr("The records or the holds have changed since the preview. Look at it again."))
        case_id = cases.case_in(view, target.case).id if target.case else new_id("ERASE")
        restricted = set_restricted(writer, view.own, numbers_of((*plan.retained, *plan.to_review), RECORD), True)
        # First, while the view still shows the cases and the requests as they were.
        settle(writer, view, plan, but=case_id)
        if plan.ids:
            requests.note_done(writer, view, "erasure", plan.ids, case_id)
        if not plan.is_held:
            if plan.kind != "tenant":
                # Afterwards, nothing could show which findings the erased records had.
                save_history(writer, view, findings_in(view, writer.time, ABOUT_RECORDS, progress))
            eraser = Eraser(writer, view, plan, progress)
            eraser.bury(case_id)
            eraser.run()
        # The request is the likeliest place of all to name the person or quote the text.
        writer.reason = plan.scrub_fully(plan.scrub(reason))
        body = scrubbed_receipt({"id": case_id, **_stated(plan, writer.reason), "restricted": restricted}, plan.scrub)
        receipts.write(writer, tenant.id, CONTINUED if target.case else OPENED, body)
        progress(tr("Saving"), 0, 0)
    cases.finish_erasures(tenant, progress)
    return cases.prove(tenant, case_id).case


class _Read(NamedTuple):
    """How much of the workspace a plan has seen."""

    position: Position
    quarantine: int
    decisions: int


def _read_up_to(view: View) -> _Read:
    return _Read(
        view.position, last_entry(view.connection, QUARANTINE)[0], max(0, view.own.highest(DECISIONS, "number"))
    )


def _still_stands(plan: ErasurePlan, then: _Read, view: View) -> bool:
    """True if all that was written since are decisions that the plan has nothing to do with."""
    now, others = _read_up_to(view), (each for each in COVERED.values() if each is not DECISIONS)
    if (now.position.shared, now.quarantine) != (then.position.shared, then.quarantine):
        return False
    if any(view.own.highest(each, "entry") >= then.position.own for each in others):
        return False
    return not any(
        map(plan.may_reach, Search(view).rows(view.own, DECISIONS, range(then.decisions + 1, now.decisions + 1)))
    )


def _stated(plan: ErasurePlan, reason: str) -> dict[str, Any]:
    """What a case's receipt says of a plan that was carried out."""

    def stored(items: Iterable[Item]) -> list[dict[str, Any]]:
        return [stored_item(replace(each, id=plan.scrub_fully(each.id))) for each in items]

    body: dict[str, Any] = {
        "kind": plan.kind,
        "reason": reason,
        "erased": plan.erased_by_tier,
        "decisions": len(plan.decisions),
        "records": as_runs(numbers_of(plan.erased, RECORD)),
        "copies": list(map(stored_copy, plan.copies)),
        "to_review": stored(plan.to_review),
        "settled": list(plan.target.items),
    }
    if not plan.target.items:
        # A tenant's erasure is planned afresh when it is finished, so its case need not list every item.
        body["held"] = stored(plan.retained[:1] if plan.kind == "tenant" else plan.retained)
        body["holds"] = [{"id": each.id, "basis": each.basis, "review_on": str(each.review_on)} for each in plan.holds]
        body |= {"retained": plan.retained_by_tier, "ids": list(plan.ids) if plan.is_held else []}
    if plan.ids or not plan.target.case:
        body["mentions"] = dict(plan.mentions)
    return body


def settle(writer: Writer, view: View, plan: ErasurePlan, but: str = "") -> None:
    """Takes what a plan erased off the lists of the other cases."""
    gone, everything = {each.key for each in plan.erased}, plan.kind == "tenant" and not plan.retained
    for case in (each for each in cases.cases_in(view) if each.id != but):
        if settled := [each for each in (*case.held, *case.to_review) if everything or each.key in gone]:
            held = numbers_of(case.held, RECORD) - numbers_of(settled, RECORD)
            retained = by_tier(view.memory.records[each].namespace for each in held)
            body = {"id": case.id, "settled": [each.label for each in settled], "retained": retained}
            receipts.write(writer, view.tenant, CONTINUED, body)


def require_undecided(tenant: Tenant, case_id: str, labels: Collection[str]) -> None:
    """Refuses a label that is not on the case's list."""
    with tenant.view() as view:
        undecided_in(cases.case_in(view, case_id), labels)


def keep_items(tenant: Tenant, case_id: str, labels: Collection[str], reason: str) -> Case:
    """Records that possible items are to stay, and lifts the restriction that erasures put on them."""
    require_reason(reason)
    with tenant.write(tr_later("keep items after an erasure")) as (writer, view):
        view.access.require("privacy", tenant.id)
        case, search = cases.case_in(view, case_id), Search(view)
        kept = undecided_in(case, labels)
        writer.reason = search.tombstones.without_subjects(tenant.id, require_storable(reason, "reason").strip())
        others = (item for each in cases.cases_in(view) if each.id != case.id for item in (*each.held, *each.to_review))
        by_erasures = {
            number for each in receipts.read(view, OPENED, CONTINUED) for number in each.body.get("restricted", ())
        }
        free = (numbers_of(kept, RECORD) & by_erasures) - numbers_of(others, RECORD)
        ids, free = restricted_ids(view), free - restrictions_in(view).records
        set_restricted(writer, view.own, [each for each in free if view.memory.records[each].subject not in ids], False)
        receipts.write(
            writer, tenant.id, CONTINUED, {"id": case.id, "settled": sorted(set(labels)), "kept": len(set(labels))}
        )
    return cases.prove(tenant, case_id).case


def cases_to_finish(tenant: Tenant, hold: str = "") -> Sequence[Case]:
    """The cases that kept something under a hold, or under this hold, that has since been released."""
    with tenant.view() as view:
        in_force = {each.id for each in holds_in(view) if not each.released}
        released = (
            (case, {each["id"] for each in case.holds} - in_force) for case in cases.cases_in(view) if case.held
        )
        return [case for case, holds in released if holds and hold in ("", *holds)]
