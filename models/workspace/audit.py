"""Auditing decisions, trying a draft against them, and finding all that relied on a version."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime

from models.rules.answer import answer_of
from models.rules.audit import Audited, Auditor
from models.rules.decisions import Decision
from models.rules.errors import BadInput
from models.rules.impact import decision_relies, records_relying
from models.rules.intake import Progress, no_progress
from models.rules.language import tr
from models.rules.memory import Record
from models.rules.provisions import Version, key_of
from models.rules.simulation import Simulated, simulate
from models.rules.times import end_of, start_of
from models.rules.worksheet import Worksheet
from models.store.tables import DECISIONS, RECEIPTS
from models.workspace.decisions import decision_in, decisions_in
from models.workspace.view import View
from models.workspace.worksheets import examine_in, worksheets_in
from models.workspace.workspace import Tenant


@dataclass(frozen=True, slots=True)
class Simulation:
    changed: Sequence[Simulated]
    tried: int
    without_input: int
    """In the draft's scope, but not tried."""


@dataclass(frozen=True, slots=True)
class Impact:
    name: str
    records: Sequence[Record]
    decisions: Sequence[Decision]
    worksheets: Sequence[Worksheet]
    packs: Sequence[str]


def _counted(view: View, decisions: Iterator[Decision], step: str, progress: Progress) -> Iterator[Decision]:
    total = view.own.highest(DECISIONS, "number")
    for done, decision in enumerate(decisions):
        if done % 500 == 0:
            progress(step, done, total)
        yield decision


def _period(tenant: Tenant, start: str, until: str) -> tuple[datetime | None, datetime | None]:
    zone = tenant.workspace.zone
    first, last = start_of(start, zone, "from") if start.strip() else None, end_of(until, zone, "until")
    if first and last and last.instant <= first.instant:
        raise BadInput(tr("The period ends ({until}) before it starts ({start}).", until=until, start=start), "until")
    return first.instant if first else None, last.instant if last else None


def audit_decisions(
    tenant: Tenant, start: str = "", until: str = "", known_at: str = "", progress: Progress = no_progress
) -> Iterator[Audited]:
    """Oldest first, as a stream over one snapshot. A bare `until` day is included."""
    period = _period(tenant, start, until)
    with tenant.view(known_at) as view:
        auditor = Auditor(view.register, view.memory)
        yield from map(
            auditor.audit, _counted(view, decisions_in(view.own, *period), tr("Auditing decisions"), progress)
        )


def audit_decision(tenant: Tenant, name: str, known_at: str = "") -> Audited:
    with tenant.view(known_at) as view:
        decision = decision_in(view.own, name)
        return Auditor(view.register, view.memory_of(decision.memory_ids)).audit(decision)


def decisions_citing(tenant: Tenant, record_ids: Sequence[str], known_at: str = "") -> list[Decision]:
    wanted = set(record_ids)
    with tenant.view(known_at) as view:
        return [each for each in decisions_in(view.own, cites_memory=1) if not wanted.isdisjoint(each.memory_ids)]


def revisions_seen(tenant: Tenant) -> dict[str, int]:
    """Each bundle revision that an imported decision names, with how many do."""
    seen: dict[str, int] = {}
    with tenant.view() as view:
        for decision in decisions_in(view.own):
            seen |= {revision: seen.get(revision, 0) + 1 for revision in decision.revisions}
    return seen


def simulate_version(tenant: Tenant, draft: Version | str, progress: Progress = no_progress) -> Simulation:
    """`draft` is a version that need not be saved yet, or the ref of one whose newest content is to be tried."""
    changed, tried, without_input = [], 0, 0
    with tenant.view() as view:
        version = view.register.latest(draft) if isinstance(draft, str) else draft
        if not isinstance(version, Version):
            raise BadInput(
                tr("{name} is not a version in the register for tenant {tenant}.", name=draft, tenant=tenant.id), "ref"
            )
        for each in simulate(
            view.register, version, _counted(view, decisions_in(view.own), tr("Simulating"), progress)
        ):
            changed += [each] if each.changes else []
            tried += each.after is not None
            without_input += each.after is None
    return Simulation(changed, tried, without_input)


def impact_of(tenant: Tenant, name: str, progress: Progress = no_progress) -> Impact:
    with tenant.view() as view:
        return impact_in(view, name, tenant.workspace.clock(), progress)


def impact_in(view: View, name: str, now: datetime, progress: Progress = no_progress) -> Impact:
    """A mention is no reliance, and neither is a worksheet's listing a version among those that do not apply."""
    register, memory = view.register, view.memory
    provision = register.find(name)
    if provision is None:
        raise BadInput(tr("{name} is not in the register for tenant {tenant}.", name=name, tenant=view.tenant), "ref")
    key = provision.key
    records = [memory.records[number] for number in sorted(records_relying(memory, key))]
    ids = {record.id for record in records}
    decisions = [
        each
        for each in _counted(view, decisions_in(view.own), tr("Reading decisions"), progress)
        if decision_relies(each, key, ids, register)
    ]
    decided = {each.id for each in decisions}
    worksheets = [each for each in worksheets_in(view) if worksheet_relies(view, each, key, decided, now)]
    receipts = (json.loads(row["body"]) for row in view.own.rows(RECEIPTS, ("body",), kind="pack"))
    numbered = {each.number for each in decisions}
    packs = [
        each["pack_id"]
        for each in receipts
        if key in map(key_of, each["relied_on"]) or not numbered.isdisjoint(each.get("decisions", ()))
    ]
    return Impact(provision.name, records, decisions, worksheets, packs)


def worksheet_relies(view: View, worksheet: Worksheet, key: str, decisions: set[str], now: datetime) -> bool:
    answers = [
        answer_of(examine_in(view, worksheet.sheet, now)),
        *(each.answer for each in worksheet.events if each.answer),
    ]
    named = [
        *worksheet.sheet.policies,
        *worksheet.sheet.exceptions,
        *(name for each in answers for name in each.get("relied_on", ())),
    ]
    return key in map(key_of, named) or any(sheet.decision in decisions for sheet in worksheet.revisions().values())
