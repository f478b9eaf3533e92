"""What one tenant holds and what needs attention there, across all areas."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from models.operations.decisions.decisions import decisions_in
from models.operations.decisions.importing import quarantined_decisions
from models.operations.findings.across_tenants import workspace_mark
from models.operations.findings.counts import count_findings
from models.operations.matching.review import review_memory
from models.operations.memory.quarantine import list_quarantine
from models.operations.privacy.retention import count_due
from models.operations.worksheets.worksheets import examine_in, worksheets_in
from models.rules.common.progress import Progress, no_progress
from models.rules.common.scope import QUARANTINE
from models.rules.findings.kinds import BOUNDARIES
from models.rules.memory.standing import Standings
from models.rules.policies.catalogue.due import due_in
from models.rules.policies.citation import Citation
from models.rules.policies.lint import SOON, lint
from models.rules.policies.listing import list_register
from models.rules.policies.provisions import PolicyException, Version
from models.rules.policies.question import Asked, read_when
from models.rules.policies.register import Register
from models.rules.worksheets.examined import ExaminedWorksheet
from models.workspace.workspace import Tenant

MOST_COMPARED = 20_000


@dataclass(frozen=True, slots=True)
class HeldVersion:
    version: Version
    citation: Citation
    clauses: int


@dataclass(frozen=True, eq=False, slots=True)
class Holdings:
    """What a tenant has for a check of memory."""

    register: Register
    versions: Sequence[HeldVersion]
    successions: Sequence[tuple[Version, Version]]
    """Each version with one that supersedes it, the latest change first."""
    sources: Counter[str]
    """How many records each store has."""
    decisions: int


def workspace_basis(tenant: Tenant) -> object:
    """While it stays equal, nothing was written and no version came into force."""
    now = tenant.workspace.clock()
    with tenant.view() as view:
        started = sum(each.start.instant <= now for each in view.register.versions())
    return workspace_mark(tenant.workspace), now.astimezone(tenant.workspace.zone).date(), started


def holdings_of(tenant: Tenant) -> Holdings:
    workspace = tenant.workspace
    with tenant.view() as view:
        register, memory, decisions = view.register, view.memory, sum(1 for _ in decisions_in(view.own))
    table, sources = memory.lineage.records, Counter[str]()
    for code, count in enumerate(np.bincount(table.kind[table.unerased]).tolist()):
        sources[table.kinds[code].source] += count
    listing = list_register(register, read_when(Asked(), workspace.zone, workspace.clock()))
    versions = [
        HeldVersion(each.provision, each.citation, len(register.clauses(each.provision)))
        for each in listing
        if isinstance(each.provision, Version)
    ]
    successions = [(each.version, later) for each in versions for later in register.successors(each.version)]
    successions.sort(key=lambda pair: pair[1].start.instant, reverse=True)
    return Holdings(register, versions, successions, +sources, decisions)


def needs_attention(tenant: Tenant, asked: Asked, progress: Progress = no_progress) -> Counter[str]:
    """Counts by the name of a view of the register or the worksheets, and by standing, with the totals."""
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
            bool(ExaminedWorksheet(each, examine_in(view, each.sheet, workspace.clock())).out_of_date)
            for each in frozen
        )
    records = counts.total()
    exceptions = sum(isinstance(each.provision, PolicyException) for each in listing)
    soon = (workspace.clock() + SOON).astimezone(workspace.zone).date()
    reviews = [each for each in due_in(register, workspace.clock(), soon) if each.what == "review"]
    counts.update(each.state for each in worksheets)
    counts.update(
        conflict=sum(bool(each.citation.conflicts) for each in listing),
        waiting=sum(bool(each.waits_for) for each in listing),
        ends_soon=sum(finding.code == "ends_soon" for finding in findings),
        lint=len(findings),
        reviews_soon=sum(not each.overdue for each in reviews),
        declared=sum(not dispute.settlement for dispute in register.disputes),
        out_of_date=out_of_date,
        versions=len(listing) - exceptions,
        exceptions=exceptions,
        worksheets=len(worksheets),
        records=records,
    )
    if view.access.may("read", QUARANTINE):
        counts.update(quarantine=len(list_quarantine(workspace)) + len(quarantined_decisions(workspace)))
    return counts


def count_suspects(tenant: Tenant, progress: Progress = no_progress) -> Counter[str]:
    """The records that their words alone make suspect, and the unverified ones that a person has read.

    The review of a large store is left to the check itself, and its records are counted as `not_compared`.
    """
    with tenant.view() as view:
        held = int(view.memory.lineage.records.unerased.sum())
    # A review indexes every clause first, which takes long for a large register.
    if not 0 < held <= MOST_COMPARED:
        return Counter(not_compared=held)
    records = review_memory(tenant, progress=progress, by_meaning=False).records.values()
    return Counter(
        suspected=sum(each.to_read and each.basis == "matching" for each in records),
        read_without_link=sum(each.confirmed and each.standing == "unverified" for each in records),
    )


def count_boundaries(tenant: Tenant, asked: Asked, progress: Progress = no_progress) -> Counter[str]:
    """The boundary findings, and the records that are due for erasure."""
    return count_findings(tenant, (BOUNDARIES,), asked, progress) + Counter(due=count_due(tenant, progress))
