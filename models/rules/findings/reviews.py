"""What was known at each review, and what changed from one to the next."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from typing import Any, NamedTuple, Self

import numpy as np

from models.rules.common.language import tr
from models.rules.findings.kinds import KINDS, OF_AN_AGENT, SEVERITIES
from models.rules.findings.listing import FindingList
from models.rules.findings.tracking import NO_KEYS, Track, among, by_kind, keys_from
from models.rules.matching.review.review import Review
from models.rules.matching.review.verdicts import WRONG
from models.rules.memory.arrays import Column

REVIEWED = "findings_reviewed"
"""The kind of receipt."""


class Known(NamedTuple):
    """The findings about an agent at one review, as ascending keys."""

    standing: Column = NO_KEYS
    """All that were not closed."""
    closed: Column = NO_KEYS


class Progression(NamedTuple):
    """From one review to a later one, as keys. `before` + `new` + `reopened` - `closed` = `now`."""

    before: Column
    new: Column
    reopened: Column
    closed: Column
    now: Column

    @property
    def counts(self) -> dict[str, int]:
        return {name: len(keys) for name, keys in zip(self._fields, self, strict=True)}


@dataclass(frozen=True, slots=True)
class ReviewPoint:
    """What one review or report recorded. Nothing that happens later changes it."""

    time: datetime
    entry: int
    last_import: int
    """The ledger entry of the last import before it."""
    sources: tuple[str, ...]
    pack_id: str
    """Empty unless it is a report."""
    known: Known
    open: Mapping[str, int]
    """By severity: all the tenant's open findings, of every area."""

    @classmethod
    def from_stored(cls, body: Mapping[str, Any], time: datetime, entry: int) -> Self:
        fixed = body["fixed"]
        known = Known(keys_from(fixed["standing"]), keys_from(fixed["closed"]))
        return cls(time, entry, fixed["last_import"], tuple(body["sources"]), body["pack_id"], known, fixed["open"])


def stored_point(
    sources: Sequence[str], pack_id: str, known: Known, every: FindingList, last_import: int
) -> dict[str, Any]:
    counts = dict(every.only(states=["open"]).count_by("severity"))
    fixed = {"standing": by_kind(known.standing), "closed": by_kind(known.closed), "open": counts}
    return {"sources": list(sources), "pack_id": pack_id, "fixed": {**fixed, "last_import": last_import}}


def of_agent(every: FindingList, sources: Sequence[str]) -> FindingList:
    """The findings that a review of these sources covers. With none, it covers all sources."""
    return every.only(areas=OF_AN_AGENT, sources=sources)


def known_in(findings: FindingList) -> Known:
    return Known(np.sort(findings.not_closed().keys), np.sort(findings.only(states=["closed"]).keys))


def known_earlier(findings: FindingList, size: int) -> Known:
    """As they stood when the tenant's ledger had this many entries."""
    tracks = [Track(step for step in area.track.steps if step.size <= size) for area in findings.areas.values()]
    keys, shown = (np.concatenate([each.rows[name] for each in tracks]) for name in ("key", "shown"))
    is_listed = among(keys, np.sort(findings.keys))
    return Known(np.sort(keys[is_listed & shown]), np.sort(keys[is_listed & ~shown]))


def progression(earlier: Known, now: Column) -> Progression:
    """`now` are the ascending keys of the findings that are not closed."""
    arrived = now[~among(now, earlier.standing)]
    is_back = among(arrived, earlier.closed)
    closed = earlier.standing[~among(earlier.standing, now)]
    return Progression(earlier.standing, arrived[~is_back], arrived[is_back], closed, now)


def last_review(
    points: Sequence[ReviewPoint], sources: Sequence[str], last_import: int, now: datetime, zone: tzinfo
) -> ReviewPoint | None:
    """Those made today and since the last import are the review that is still going on."""
    today = now.astimezone(zone).date()
    over = (e for e in reversed(points) if e.last_import < last_import or e.time.astimezone(zone).date() < today)
    return next((each for each in over if each.sources == tuple(sources)), None)


def last_report(points: Sequence[ReviewPoint], sources: Sequence[str]) -> ReviewPoint | None:
    return next((each for each in reversed(points) if each.pack_id and each.sources == tuple(sources)), None)


def last_of_each_review(points: Sequence[ReviewPoint], zone: tzinfo) -> list[ReviewPoint]:
    """For the chart: of the points that one day has on one import, the last."""
    return list({(each.time.astimezone(zone).date(), each.last_import): each for each in points}.values())


def fails_at(severity: str, findings: FindingList, review: Review) -> bool:
    """Whether a finding this grave is open, or may be: a suspect that nobody has read must not pass for none."""
    if findings.only(states=["open"], least_severity=severity):
        return True
    suspects = (e for e in review.records.values() if e.to_read and e.verdict in WRONG and e.standing not in KINDS)
    return SEVERITIES.index(severity) <= SEVERITIES.index(KINDS["stale"].severity) and any(True for _ in suspects)


def change_in_words(counts: Mapping[Any, int], overdue: int, since: str) -> str:
    """`since` is the time of the earlier review, or empty if there was none."""
    if not since:
        return tr("Findings not closed: {now:,}. Overdue: {overdue:,}.", now=counts["now"], overdue=overdue)
    return tr(
        "Findings not closed on {time}: {before:,}. Since then: {new:,} new, {reopened:,} reopened, {closed:,} closed."
        " Not closed now: {now:,}. Overdue: {overdue:,}.",
        time=since,
        overdue=overdue,
        before=counts["before"],
        new=counts["new"],
        reopened=counts["reopened"],
        closed=counts["closed"],
        now=counts["now"],
    )
