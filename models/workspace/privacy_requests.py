"""Turns what a person names into a target, and reads what the privacy pages and the certificate show."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date

from models.rules.columns import places_in
from models.rules.errors import BadInput
from models.rules.intake import Progress, no_progress
from models.rules.memory import Record
from models.rules.merkle import root_of
from models.rules.retention import Hold
from models.rules.scope import clean
from models.store.tables import RECORDS
from models.workspace import privacy_log
from models.workspace.across_tenants import check_workspace
from models.workspace.erasure_cases import KINDS, Case, cases_in, read_case, remaining
from models.workspace.erasure_plan import Target
from models.workspace.holds import holds_in
from models.workspace.view import View
from models.workspace.workspace import Tenant


@dataclass(frozen=True, slots=True)
class Proof:
    case: Case
    remaining: Mapping[str, int]
    """By tier: the rows that still hold anything, looked for just now."""

    @property
    def complete(self) -> bool:
        return self.case.proved_at is not None and not any(self.remaining.values())


@dataclass(frozen=True, slots=True)
class Anchored:
    """A case as it stood when the tenant's tree had this size and root."""

    proof: Proof
    size: int
    root: str
    erased_since: bool = False
    """A later erasure may have taken words out of it."""


def target_of(tenant: Tenant, subject: str | None = None, record_ids: Sequence[str] | None = None) -> Target:
    """The whole tenant only if both are None: a blank must never widen a request. No message repeats an id."""
    if subject is not None and record_ids is not None:
        raise BadInput("Name a subject or some records, not both.", "subject")
    if subject is not None:
        if not clean(subject):
            raise BadInput("The subject's id is empty. Give it exactly as the records have it.", "subject")
        return Target(subject=subject)
    if record_ids is None:
        return Target(whole_tenant=True)
    if not record_ids:
        raise BadInput("Give at least one record id.", "records")
    numbers: set[int] = set()
    with tenant.view() as view:
        for place, name in enumerate(record_ids, 1):
            spellings = [each for each in {name, clean(name)} if each]
            found = {row["number"] for row in view.own.rows(RECORDS, ("number",), id=spellings)}
            if not found:
                which = f"Record id {place} of {len(record_ids)}" if len(record_ids) > 1 else "That record id"
                raise BadInput(f"{which} is not in tenant {tenant.id}. It is mistyped, or already erased.", "records")
            numbers |= found
    return Target(records=frozenset(numbers))


def prove(tenant: Tenant, case_id: str) -> Proof:
    case = read_case(tenant, case_id)
    with tenant.view() as view:
        return Proof(case, remaining(view, case))


def anchor(tenant: Tenant, case_id: str, progress: Progress = no_progress) -> Anchored:
    """Only a finished case in a sound workspace can be vouched for."""
    case_id = read_case(tenant, case_id).id
    with tenant.view() as view:
        found = _anchored(view, case_id, view.position.own)
    if not found.proof.complete:
        raise BadInput(f"Erasure {case_id} is unfinished, so it cannot be certified. Finish it first.")
    if problems := check_workspace(tenant.workspace, progress):
        raise BadInput(f"The workspace fails its own check, so nothing is certified. {problems[0]}")
    return found


def as_anchored(tenant: Tenant, case_id: str, size: int, root: str, progress: Progress = no_progress) -> Anchored:
    """The case as it stood then. Raises BadInput unless the workspace still holds that history."""
    if problems := check_workspace(tenant.workspace, progress):
        raise BadInput(f"The workspace fails its own check. {problems[0]}")
    with tenant.view() as view:
        leaves = view.own.leaves()
        if len(leaves) < size:
            raise BadInput(f"The tenant's history was cut short: {size} entries were signed, and it has {len(leaves)}.")
        if root_of(leaves[:size]).hex() != root:
            raise BadInput("The tenant's history was rewritten after it was signed, or this copy has forked.")
        return _anchored(view, case_id, size)


def _anchored(view: View, case_id: str, size: int) -> Anchored:
    # A later erasure may have stated a receipt again, so the present ones are read, each by its first place.
    case = next((each for each in cases_in(view) if each.id == case_id), None)
    steps = [each for each in privacy_log.read(view, *KINDS) if each.entry < size and each.body["id"] == case_id]
    if case is None or not steps:
        raise BadInput("The workspace had no such erasure.")
    gone = {each.body["place"]: each.body["gone"] for each in steps if each.kind == "copy_erased"}
    case = replace(
        case,
        copies=[replace(each, gone=gone.get(each.place, "")) for each in case.copies],
        proved_at=next((each.time for each in reversed(steps) if each.kind == "erasure_proved"), None),
    )
    proof = Proof(case, remaining(view, case))
    return Anchored(proof, size, root_of(view.own.leaves()[:size]).hex(), view.own.last_erasure() >= size)


def restricted_records(tenant: Tenant) -> list[Record]:
    """Those restricted in their own right, not by what they derive from."""
    with tenant.view() as view:
        memory = view.memory
    mask = memory.lineage.records.where(lambda kind: kind.restricted and not kind.erased)
    return [memory.record_at(slot) for slot in places_in(mask)]


def records_numbered(tenant: Tenant, numbers: Sequence[int]) -> list[Record]:
    with tenant.view() as view:
        return [view.memory.records[number] for number in numbers]


def today_in(tenant: Tenant) -> date:
    return tenant.workspace.clock().astimezone(tenant.workspace.zone).date()


def state_of_hold(hold: Hold, today: date) -> str:
    """An overdue hold is still in force."""
    return "released" if hold.released else "overdue" if hold.review_on < today else "in_force"


def count_duties(tenant: Tenant) -> Counter[str]:
    """Overdue holds and unfinished erasures, for which no record is read."""
    with tenant.view() as view:
        overdue = sum(state_of_hold(each, today_in(tenant)) == "overdue" for each in holds_in(view))
        return Counter(overdue=overdue, unfinished=sum(each.proved_at is None for each in cases_in(view)))
