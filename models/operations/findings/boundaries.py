"""The boundary audit of imported memory, and each tenant's scorecard."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import partial

import numpy as np

from models.operations.findings.across_tenants import Surroundings, workspace_mark
from models.rules.common.language import tr
from models.rules.common.progress import Progress, no_progress
from models.rules.common.scope import QUARANTINE
from models.rules.common.times import start_of
from models.rules.findings.boundaries import FINDINGS
from models.rules.findings.boundary_findings import Act, Findings
from models.rules.findings.boundary_survey import Survey
from models.rules.findings.handling import HANDLING
from models.rules.findings.scorecard import Measure, scorecard
from models.rules.memory.arrays import Column, plain
from models.rules.memory.memory import Memory
from models.rules.memory.tables import RecordTable, Rows
from models.store.database import access_of
from models.store.reader import position_of
from models.store.record_reader import RecordReader
from models.workspace import receipts
from models.workspace.view import View
from models.workspace.workspace import Tenant, Workspace

CONFIRMATION = "confirmation"
"""The kind of receipt."""


@dataclass(frozen=True, slots=True)
class Audit:
    tenant: str
    """Empty for the quarantine, which has no scorecard."""
    findings: Findings
    scorecard: list[Measure]


def audit_memory(tenant: Tenant, at: str = "", known_at: str = "", progress: Progress = no_progress) -> Audit:
    workspace = tenant.workspace
    instant = _instant(workspace, at)
    with tenant.view(known_at) as view:
        view.access.require("read", tenant.id)
        then = start_of(known_at, workspace.zone).instant if known_at.strip() else None
        return _audit(view, instant, Surroundings(view.connection, then, progress), progress)


def audit_basis(tenant: Tenant, at: str, known_at: str) -> object:
    """While it stays equal, an audit still holds. Run state ages without any write, so it changes every hour."""
    return at, known_at, workspace_mark(tenant.workspace), f"{tenant.workspace.clock():%Y%m%d%H}"


def audit_across_tenants(workspace: Workspace, at: str = "", progress: Progress = no_progress) -> Iterator[Audit]:
    """The quarantine and then every tenant, one at a time, from one snapshot."""
    instant = _instant(workspace, at)
    with workspace.store.read() as connection:
        access_of(connection).require_all_tenants(tr("No tenant is named, so this would audit them all."))
        surroundings = Surroundings(connection, None, progress)
        for name in (QUARANTINE, *surroundings.tenants):
            view = View(connection, name, position_of(connection, name, None), workspace.cache, workspace.zone)
            yield _audit(view, instant, surroundings, progress)


def quarantine_across_tenants(workspace: Workspace) -> Tenant:
    """The handle under which `no_tenant` findings are audited and handled."""
    return Tenant(workspace, QUARANTINE)


def _instant(workspace: Workspace, at: str) -> datetime:
    return start_of(at, workspace.zone, "at").instant if at.strip() else workspace.clock()


def survey_in(view: View, at: datetime, surroundings: Surroundings, memory: Memory) -> Survey:
    """Which boundaries the view's records cross. `memory` is the view's."""
    elsewhere = partial(surroundings.held_outside, view.tenant)
    resurrections = (each.body for each in receipts.read(view, "resurrected"))
    return Survey(view.tenant, memory.lineage, at, view.register.settings.run_days, view.zone, elsewhere, resurrections)


def _replaced_states(view: View, present: RecordTable, progress: Progress) -> tuple[RecordTable, Column]:
    """Every row that a later one has replaced, each in a slot of its own, and the number of each one's record."""
    numbers: list[int] = []

    def in_own_slots(rows: Rows) -> Rows:
        start = len(numbers)
        numbers.extend(row[0] for row in rows)
        return [(slot, *row[1:]) for slot, row in enumerate(rows, start)]

    rows = RecordReader(view.connection, view.tenant, view.position.own).replaced_records(
        plain(present.place), progress
    )
    return RecordTable().with_rows(map(in_own_slots, rows))[0], np.array(numbers, np.int64)


def _audit(view: View, at: datetime, surroundings: Surroundings, progress: Progress) -> Audit:
    survey = survey_in(view, at, surroundings, view.load_memory(progress))
    once_shown = survey.once_shown(*_replaced_states(view, survey.records, progress))
    progress(tr("Listing findings"), 0, 0)
    logged = receipts.read(view, HANDLING, CONFIRMATION)
    acts = (_act(each) for each in logged if each.kind == CONFIRMATION or each.body["finding"] in FINDINGS)
    findings = Findings(survey, once_shown, acts)
    erasures = [each.body for each in receipts.read(view, "erasure")]
    proved = {each.body["id"] for each in receipts.read(view, "erasure_proved")}
    measures = scorecard(survey, surroundings.quarantined, erasures, proved) if view.tenant != QUARANTINE else []
    return Audit(view.tenant, findings, measures)


def _act(logged: receipts.Logged) -> Act:
    body = logged.body
    state = "confirmed" if logged.kind == CONFIRMATION else body.get("state", "")
    return Act(
        body["records"], logged.actor, logged.time, logged.reason, body.get("finding", ""), state, body.get("owner")
    )
