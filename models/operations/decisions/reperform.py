"""Auditing decisions, trying a draft against them, and finding all that relied on a version."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from models.operations.decisions.decisions import decision_in, decisions_in, decisions_where
from models.operations.decisions.instructions import instructions_in
from models.rules.common.errors import BadInput
from models.rules.common.language import tr
from models.rules.common.progress import Progress, no_progress
from models.rules.common.times import end_of, start_of
from models.rules.decisions.decision import Decision
from models.rules.decisions.reperform import Audited, DecisionTester
from models.rules.decisions.simulation import Simulated, simulate
from models.rules.policies.provisions import Version
from models.rules.privacy.searched_text import as_cited
from models.store.erasing import batches
from models.store.row_search import rows_with
from models.store.tables import DECISIONS
from models.workspace.view import View
from models.workspace.workspace import Tenant


@dataclass(frozen=True, slots=True)
class Simulation:
    changed: Sequence[Simulated]
    tried: int
    without_input: int
    """In the draft's scope, but not tried."""


def with_progress(view: View, decisions: Iterator[Decision], step: str, progress: Progress) -> Iterator[Decision]:
    total = view.own.highest(DECISIONS, "number")
    for done, decision in enumerate(decisions):
        if done % 500 == 0:
            progress(step, done, total)
        yield decision


def period_of(tenant: Tenant, start: str, until: str) -> tuple[datetime | None, datetime | None]:
    """Reads a typed period. A bare last day is included, and the end that is returned is exclusive."""
    zone = tenant.workspace.zone
    first, last = start_of(start, zone, "from") if start.strip() else None, end_of(until, zone, "until")
    if first and last and last.instant <= first.instant:
        raise BadInput(tr("The period ends ({until}) before it starts ({start}).", until=until, start=start), "until")
    return first.instant if first else None, last.instant if last else None


def audit_decisions(
    tenant: Tenant, start: str = "", until: str = "", known_at: str = "", progress: Progress = no_progress
) -> Iterator[Audited]:
    """Tests a period's decisions, oldest first, as a stream over one snapshot. A bare `until` day is included."""
    period = period_of(tenant, start, until)
    with tenant.view(known_at) as view:
        yield from audited_in(view, *period, progress)


def audited_in(
    view: View, start: datetime | None, end: datetime | None, progress: Progress = no_progress
) -> Iterator[Audited]:
    """The same within an open view. `end` is exclusive."""
    tester, instructions = DecisionTester(view.register, view.memory), instructions_in(view)
    for decision in with_progress(view, decisions_in(view.own, start, end), tr("Auditing decisions"), progress):
        yield tester.audit(instructions.complete(decision))


def audit_decision(tenant: Tenant, name: str, known_at: str = "") -> Audited:
    with tenant.view(known_at) as view:
        decision = instructions_in(view).complete(decision_in(view.own, name))
        return DecisionTester(view.register, view.memory_of(decision.memory_ids)).audit(decision)


def has_decisions(tenant: Tenant) -> bool:
    with tenant.view() as view:
        return view.own.highest(DECISIONS, "number") >= 0


def decisions_citing(tenant: Tenant, record_ids: Sequence[str], known_at: str = "") -> list[Decision]:
    wanted = set(record_ids)
    with tenant.view(known_at) as view:
        rows = rows_with(view.own, DECISIONS, ("number", "cites_memory"), list(map(as_cited, wanted)))
        numbers = {row["number"] for row in rows if row["cites_memory"]}
        found = (each for batch in batches(numbers) for each in decisions_where(view.own, number=batch))
        citing = [each for each in found if not wanted.isdisjoint(each.memory_ids)]
    return sorted(citing, key=lambda each: (each.decided_at, each.number))


def revisions_seen(tenant: Tenant) -> dict[str, int]:
    """Each bundle revision that an imported decision names, with how many do."""
    seen: dict[str, int] = {}
    with tenant.view() as view:
        for decision in decisions_in(view.own):
            seen |= {revision: seen.get(revision, 0) + 1 for revision in decision.revisions}
    return seen


def simulate_version(tenant: Tenant, draft: Version | str, progress: Progress = no_progress) -> Simulation:
    """Tries a draft against the recorded decisions. It is an unsaved version, or a ref for its newest content."""
    changed, tried, without_input = [], 0, 0
    with tenant.view() as view:
        version = view.register.latest(draft) if isinstance(draft, str) else draft
        if not isinstance(version, Version):
            raise BadInput(
                tr("{name} is not a version in the register for tenant {tenant}.", name=draft, tenant=tenant.id), "ref"
            )
        for each in simulate(
            view.register, version, with_progress(view, decisions_in(view.own), tr("Simulating"), progress)
        ):
            changed += [each] if each.changes else []
            tried += each.after is not None
            without_input += each.after is None
    return Simulation(changed, tried, without_input)
