"""Lists a tenant's findings. What no receipt holds yet is worked out from the ledger."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, datetime, time
from functools import cached_property
from typing import Any, NamedTuple

import numpy as np

from models.operations.decisions.reperform import audited_in
from models.operations.erasure.cases import cases_in
from models.operations.findings.across_tenants import Surroundings
from models.operations.findings.boundaries import survey_in
from models.operations.findings.moments import Moment, moments_since
from models.operations.memory.import_history import first_sources, gone_in, last_receipts
from models.rules.common.language import tr
from models.rules.common.progress import Progress, no_progress
from models.rules.common.scope import QUARANTINE
from models.rules.common.times import stamp
from models.rules.erasure import case
from models.rules.findings.causes import Causes
from models.rules.findings.handling import HANDLING, Act, Answer
from models.rules.findings.kinds import ABOUT_RECORDS, AREAS, BOUNDARIES, COPIES, DECISIONS, KINDS, MEMORY, REGISTER
from models.rules.findings.listing import Area, FindingList
from models.rules.findings.sightings import (
    BoundarySighting,
    CopySighting,
    DecisionSighting,
    Erased,
    MemorySighting,
    RegisterSighting,
    Sighting,
)
from models.rules.findings.tracking import Step, Track, numbers_of
from models.rules.memory.arrays import Column, caches
from models.rules.memory.memory import Memory
from models.rules.memory.standing import Standings
from models.rules.policies.citation import Citations
from models.rules.policies.question import Asked, When, execution_at, read_when
from models.store import tables
from models.store.ledger import Writer
from models.store.reader import Position
from models.store.tables import FACTS, LINKS, RECEIPTS, RECORDS, Covered
from models.workspace import receipts
from models.workspace.view import Cache, View
from models.workspace.workspace import Tenant

_SEEN = "findings_seen"
"""The kind of receipt that holds an area's steps up to a ledger position."""


class _Inputs(NamedTuple):
    """What an area's findings follow from."""

    tables: Sequence[Covered]
    receipts: Sequence[str]
    effort: int
    """How many rows of the first table may be judged, over all earlier moments, for one list."""


_INPUTS = {
    MEMORY: _Inputs((RECORDS, LINKS, FACTS), (case.COPY_STEP,), 20_000_000),
    DECISIONS: _Inputs((tables.DECISIONS, RECORDS, LINKS, FACTS), ("tools", "instruction"), 10_000),
    BOUNDARIES: _Inputs((RECORDS, LINKS), ("resurrected", case.COPY_STEP), 400_000),
    REGISTER: _Inputs((FACTS,), (), 5_000),
    COPIES: _Inputs((), case.KINDS, 1_000),
}


@dataclass(frozen=True, slots=True)
class Tracked:
    """A list of findings, with the receipts that would keep its history."""

    findings: FindingList
    unsaved: Sequence[dict[str, Any]]
    last_saved: int
    """The ledger entry of the last such receipt that there was."""


def list_findings(
    tenant: Tenant,
    areas: Collection[str] = AREAS,
    asked: Asked | None = None,
    progress: Progress = no_progress,
    *,
    history: bool = True,
) -> Tracked:
    """Closed ones included. Without `history` it is quicker, and right only in what is not closed and its state."""
    workspace, asked = tenant.workspace, asked or Asked()
    when = read_when(asked, workspace.zone, workspace.clock())
    with tenant.view(asked.known_at) as view:
        tracked = findings_in(view, when.at.instant, areas, progress, when=when, history=history)
    return replace(tracked, unsaved=()) if asked.known_at or when.as_of != when.at else tracked


def findings_in(
    view: View,
    now: datetime,
    areas: Collection[str] = AREAS,
    progress: Progress = no_progress,
    *,
    when: When | None = None,
    history: bool = True,
) -> Tracked:
    """The same within an open view."""
    view.access.require("read", view.tenant)
    when, tracker = when or execution_at(now, view.zone), _Tracker(view, progress)
    wanted = [each for each in AREAS if each in areas and (view.tenant != QUARANTINE or each == BOUNDARIES)]
    found = {each: tracker.follow(each, now, when, history) for each in wanted}
    findings = FindingList(view.tenant, found, Causes(Citations(view.register, None, when)), now, view.zone)
    return Tracked(findings, tracker.unsaved if history else (), _last_saved(view))


def save_history(writer: Writer, view: View, tracked: Tracked) -> None:
    """Keeps what was worked out, so that it is never worked out again, unless somebody else just did."""
    if _last_saved(view) == tracked.last_saved:
        for body in tracked.unsaved:
            receipts.write(writer, view.tenant, _SEEN, {"fixed": body})


def _last_saved(view: View) -> int:
    return max((row["entry"] for row in view.own.rows(RECEIPTS, ("kind",), kind=_SEEN)), default=-1)


class _Tracker:
    def __init__(self, view: View, progress: Progress) -> None:
        self._view, self._progress = view, progress
        self.unsaved: list[dict[str, Any]] = []
        self._acts = [
            Act(e.body["finding"], e.body["records"], Answer.from_stored(e.body), e.actor, e.time, e.entry, e.reason)
            for e in receipts.read(view, HANDLING)
            if e.body["finding"] in KINDS
        ]
        # The past has a cache of its own, or it would push the present out of the workspace's.
        self._past = Cache()
        self._memory_size = max(view.own.highest(RECORDS, "entry"), view.own.highest(LINKS, "entry")) + 1

    def follow(self, area: str, now: datetime, when: When, history: bool) -> Area:
        view, (track, last) = self._view, self._saved(area)
        acts, known = [each for each in self._acts if KINDS[each.finding].area == area], len(track.steps)
        # Whether a person's word still holds, and what a restriction hides, depends on what came between.
        is_needed = history or any(each.answer.state for each in acts) or (area == MEMORY and self._has_restricted)
        moments = self._moments(area, last, now) if is_needed else []
        for done, moment in enumerate(moments[:-1] if self._ends_now(moments, now, when) else moments):
            self._progress(tr("Following findings through the history"), done, len(moments))
            then = View(view.connection, view.tenant, moment.position, self._past, view.zone)
            sighting = self._sight(area, then, execution_at(moment.time, view.zone), track, acts, no_progress)
            track.see(sighting.found, sighting.undecided(track.shown), moment.dated, moment.position.own)
        sighting = self._sight(area, view, when, track, acts, self._progress)
        if self._ends_now(moments, now, when):
            dated, size = moments[-1].dated, moments[-1].position.own
        else:
            # Only time can have changed anything, such as a record's own date of expiry.
            midnight = datetime.combine(now.astimezone(view.zone).date(), time(), view.zone).astimezone(UTC)
            dated, size = max([midnight, *(e.time for e in (last, *moments[-1:]) if e)]), view.position.own
        track.see(sighting.found, sighting.undecided(track.shown), dated, size)
        if moments or len(track.steps) > known:
            position, steps = view.position, [each.stored() for each in track.steps[known:]]
            self.unsaved.append(
                {"area": area, "sizes": [position.shared, position.own], "time": stamp(now), "steps": steps}
            )
        return Area(track, sighting, acts, self._exported_in(sighting) if area in ABOUT_RECORDS else _never)

    def _saved(self, area: str) -> tuple[Track, Moment | None]:
        """What receipts hold of an area's history, and up to when. They can list a million findings."""
        bodies = (each.body["fixed"] for each in receipts.read(self._view, _SEEN, holding=f'"{area}"'))
        saved = [each for each in bodies if each["area"] == area]
        track = Track(Step.from_stored(step) for each in saved for step in each["steps"])
        return track, _moment_of(saved[-1]) if saved else None

    def _ends_now(self, moments: Sequence[Moment], now: datetime, when: When) -> bool:
        """Whether the last moment was today, so that the present can stand for it."""
        days = {each.astimezone(self._view.zone).date() for each in (now, when.as_of.instant)}
        return bool(moments) and days == {moments[-1].time.astimezone(self._view.zone).date()}

    def _moments(self, area: str, last: Moment | None, now: datetime) -> list[Moment]:
        view, inputs = self._view, _INPUTS[area]
        if area == REGISTER:
            size = sum(1 for _ in view.register.provisions())
        else:
            size = view.own.highest(inputs.tables[0], "number") if inputs.tables else 1
        if size <= 0:
            return []
        return moments_since(view, last, now, inputs.tables, inputs.receipts, min(500, inputs.effort // size))

    @cached_property
    def _has_restricted(self) -> bool:
        return any(each.restricted for each in self._memory(self._view, self._progress).lineage.records.kinds_in_use)

    @cached_property
    def _surroundings(self) -> Surroundings:
        return Surroundings(self._view.connection, None, self._progress)

    def _memory(self, view: View, progress: Progress) -> Memory:
        return (self._view if view.position.own >= self._memory_size else view).load_memory(progress)

    def _sight(
        self, area: str, view: View, when: When, track: Track, acts: Sequence[Act], progress: Progress
    ) -> Sighting:
        if area == REGISTER:
            return RegisterSighting(view.register, when.at.instant)
        if area == COPIES:
            return CopySighting(cases_in(view))
        if area == DECISIONS:
            known = numbers_of(np.concatenate([track.rows["key"], *(each.keys for each in acts)]))
            has_any = view.own.highest(tables.DECISIONS, "number") >= 0
            return DecisionSighting(audited_in(view, None, None, progress) if has_any else (), set(known.tolist()))
        memory = self._memory(view, self._progress)
        erased = self._erased(view, memory, track)
        if area == BOUNDARIES:
            survey = survey_in(view, when.as_of.instant, self._surroundings, memory)
            return BoundarySighting(survey, memory, erased)
        apart = None if view is self._view else caches(1)
        return MemorySighting(Standings(memory, view.register, None, when, None, progress, apart), erased)

    def _erased(self, view: View, memory: Memory, track: Track) -> Erased:
        numbers = numbers_of(track.rows["key"])
        numbers = np.unique(numbers[~memory.lineage.records.unerased[numbers]])
        sources = first_sources(view.own, numbers.tolist())
        return Erased(sources, cases_in(view) if sources else ())

    def _exported_in(self, sighting: Sighting) -> Callable[[Column], Column]:
        def entries(keys: Column) -> Column:
            found = _never(keys)
            for source, (entry, gone) in self._last_imports.items():
                found[sighting.from_sources(keys, [source]) & ~np.isin(numbers_of(keys), gone)] = entry
            return found

        return entries

    @cached_property
    def _last_imports(self) -> dict[str, tuple[int, list[int]]]:
        return {source: (entry, gone_in(body)) for source, (entry, body) in last_receipts(self._view.own).items()}


def _never(keys: Column) -> Column:
    return np.full(len(keys), -1)


def _moment_of(saved: dict[str, Any]) -> Moment:
    instant = datetime.fromisoformat(saved["time"])
    return Moment(Position(*saved["sizes"]), instant, instant)
