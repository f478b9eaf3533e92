"""Looking the register over: lint, what needs attention, and what a change would do."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from models.rules.admission import plan_rows
from models.rules.approvals import status_of
from models.rules.changes import Change, Situation, register_in
from models.rules.effects import Effects, effects_of
from models.rules.intake import Progress, RegisterFile, no_progress
from models.rules.language import tr
from models.rules.lint import Finding, lint
from models.rules.listing import Listed, list_register
from models.rules.memory import Memory
from models.rules.question import Asked, When, read_when
from models.rules.register import Register
from models.rules.reperform import Reviewed
from models.rules.scope import ALL, QUARANTINE
from models.rules.standing import Standings
from models.store.database import access_of
from models.workspace.across_tenants import all_books, list_tenants
from models.workspace.audit import audit_decisions
from models.workspace.decision_import import quarantined_decisions
from models.workspace.gate import approval_queue
from models.workspace.history import entries_in
from models.workspace.quarantine import list_quarantine
from models.workspace.register import read_register, require_stating, require_tenants_of, situation_of
from models.workspace.worksheets import examine_in, worksheets_in
from models.workspace.workspace import Tenant, Workspace


@dataclass(frozen=True, slots=True)
class Elsewhere:
    """What a change to a `*` entry does to the other tenants, as counts that name none of them."""

    tenants: int = 0
    worksheets: int = 0
    records: int = 0


@dataclass(frozen=True, slots=True)
class Preview:
    effects: Effects
    elsewhere: Elsewhere | None
    """None unless the change is for all tenants."""
    records_something: bool
    lapsing: int = 0
    """Requests, waiting or approved, that it makes lapse."""


@dataclass(frozen=True, slots=True)
class Attention:
    register: Sequence[Listed]
    worksheets: int
    records: int
    counts: Counter[str]
    """By the name of a view of the register or the worksheets, or by standing."""


@dataclass(frozen=True, slots=True)
class RegisterReview:
    register: Register
    memory: Memory
    when: When
    listing: list[Listed]
    reasons: Mapping[tuple[str, int], str]
    """Why each change was made, by tree and entry."""


def lint_tenant(tenant: Tenant, known_at: str = "") -> list[Finding]:
    return lint(read_register(tenant, known_at), tenant.workspace.clock())


def lint_across_tenants(workspace: Workspace) -> list[Finding]:
    """A finding about a `*` entry is listed once, however many tenants see it."""
    with workspace.store.read() as connection:
        if not (access := access_of(connection)).sees_all_tenants:
            access.require_all_tenants(tr("No tenant is named, so this would look at them all."))
        books = all_books(workspace, connection)
    tenants = [tenant for tenant in books if tenant != ALL] or [QUARANTINE]
    now = workspace.clock()
    return list(dict.fromkeys(finding for tenant in tenants for finding in lint(register_in(books, tenant), now)))


def preview_change(tenant: Tenant, change: Change) -> Preview:
    """Refuses what applying it would refuse, and writes nothing."""
    with tenant.view() as view:
        before = situation_of(tenant, view)
        statements = change.plan(before)
        require_stating(statements, view.access)
        after = before.after(statements)
        effects = effects_of(before.register, after.register, view.memory, worksheets_in(view), before.now)
    live = (each for each in approval_queue(tenant) if each.state in ("pending", "approved"))
    lapsing = sum(status_of(e.decision, e.review, after.register, before.now).state == "lapsed" for e in live)
    if not any(statement.tenant == ALL for statement in statements):
        return Preview(effects, None, bool(statements), lapsing)
    ids = (other.id for other in list_tenants(tenant.workspace) if other.id != tenant.id)
    others = [_effects_on(Tenant(tenant.workspace, each), before, after) for each in ids]
    elsewhere = Elsewhere(
        tenants=sum(not each.changes_nothing for each in others),
        worksheets=sum(len(each.worksheets) for each in others),
        records=sum(len(each.records) for each in others),
    )
    return Preview(effects, elsewhere, True, lapsing)


def preview_import(workspace: Workspace, file: RegisterFile) -> dict[str, Effects]:
    """Across tenants, as an import is: what its acceptable rows would do to each tenant that is there already."""
    with workspace.store.read() as connection:
        books, access = all_books(workspace, connection), access_of(connection)
    require_tenants_of(file, access)
    before = Situation(QUARANTINE, books, workspace.actor, workspace.clock(), register_in(books, QUARANTINE))
    statements = plan_rows(file.rows, books).statements
    require_stating(statements, access)
    after, touched = before.after(statements), {statement.tenant for statement in statements}
    tenants = [each for each in books if each != ALL and touched & {each, ALL}]
    found = {each: _effects_on(Tenant(workspace, each), before, after) for each in tenants}
    return {tenant: effects for tenant, effects in found.items() if not effects.changes_nothing}


def _effects_on(tenant: Tenant, before: Situation, after: Situation) -> Effects:
    with tenant.view() as view:
        registers = register_in(before.books, tenant.id), register_in(after.books, tenant.id)
        return effects_of(*registers, view.memory, worksheets_in(view), before.now)


def needs_attention(tenant: Tenant, asked: Asked, progress: Progress = no_progress) -> Attention:
    workspace = tenant.workspace
    when = read_when(asked, workspace.zone, workspace.clock())
    with tenant.view(asked.known_at) as view:
        register, memory = view.register, view.load_memory(progress)
    counts = Standings(memory, register, None, when, progress=progress).counts()
    listing, findings = list_register(register, when), lint(register, workspace.clock())
    with tenant.view() as view:
        worksheets = [each for each in worksheets_in(view) if not each.archived]
        frozen = (each for each in worksheets if each.frozen_answer is not None)
        out_of_date = sum(
            bool(Reviewed(each, examine_in(view, each.sheet, workspace.clock())).out_of_date) for each in frozen
        )
    records = counts.total()
    counts.update(each.state for each in worksheets)
    counts.update(
        conflict=sum(bool(each.citation.conflicts) for each in listing),
        waiting=sum(bool(each.waits_for) for each in listing),
        ends_soon=sum(finding.code == "ends_soon" for finding in findings),
        lint=len(findings),
        declared=sum(not dispute.settlement for dispute in register.disputes),
        out_of_date=out_of_date,
    )
    if view.access.may("read", QUARANTINE):
        counts.update(quarantine=len(list_quarantine(workspace)) + len(quarantined_decisions(workspace)))
    return Attention(listing, len(worksheets), records, counts)


def count_findings(tenant: Tenant, known_at: str = "", progress: Progress = no_progress) -> Counter[str]:
    """Decisions by finding, with `findings` for those that have any and `pending` for those that wait."""
    counts = Counter(pending=sum(each.state == "pending" for each in approval_queue(tenant)))
    for audited in audit_decisions(tenant, known_at=known_at, progress=progress):
        counts.update([*audited.findings, "findings"] if audited.findings else [])
    return counts


def look_over_register(tenant: Tenant, asked: Asked) -> RegisterReview:
    workspace = tenant.workspace
    when = read_when(asked, workspace.zone, workspace.clock())
    with tenant.view(asked.known_at) as view:
        register, memory = view.register, view.memory
        reasons = {(entry.tree, entry.index): entry.reason for entry in entries_in(view) if entry.reason}
    return RegisterReview(register, memory, when, list_register(register, when), reasons)
