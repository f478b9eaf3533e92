"""Five measures of one tenant's boundaries. What the data cannot show is not testable, and never met."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from models.rules.boundaries_survey import Survey, Traits
from models.rules.explain import counted, listed

MEASURES = {
    "tenant": "No record without a tenant",
    "run_state": "No run state past its lifetime",
    "erasure": "Erasure proved in three of three tiers",
    "confirmation": "No unconfirmed long-term memory",
    "sessions": "No session seen under another tenant",
}
RESULTS = {"met": "Met", "not_met": "Not met", "not_testable": "Not testable"}
_TIERS = ("conversation", "run", "long-term")


@dataclass(frozen=True, slots=True)
class Measure:
    name: str
    result: str
    count: int
    """What speaks against it."""
    tested: int
    detail: str


def scorecard(
    survey: Survey, quarantined: int, erasures: Sequence[Mapping[str, Any]], proved: Collection[Any]
) -> list[Measure]:
    """An accepted finding still counts: accepting it does not change the data."""
    population = survey.population()
    return [
        _tenant(population.total(), quarantined),
        _run_state(population, survey.run_days),
        _erasure(erasures, proved, len(survey.resurrected)),
        _confirmation(population),
        _sessions(survey),
    ]


def _tenant(records: int, quarantined: int) -> Measure:
    if quarantined:
        detail = f"{counted(quarantined, 'record')} in the workspace's quarantine."
        return Measure("tenant", "not_met", quarantined, records + quarantined, detail)
    if not records:
        return Measure("tenant", "not_testable", 0, 0, "This tenant holds no records.")
    return Measure("tenant", "met", 0, records, f"{counted(records, 'record')} here, and none in quarantine.")


def _run_state(population: Counter[Traits], days: int) -> Measure:
    lifetimes: Counter[str] = Counter()
    for traits, count in population.items():
        if traits.lifetime:
            lifetimes[traits.lifetime] += count
    total, overdue, undated = lifetimes.total(), lifetimes["overdue"], lifetimes["undated"]
    if not total:
        return Measure("run_state", "not_testable", 0, 0, "No record is in the run namespace.")
    if undated and not overdue:
        detail = f"{undated:,} of {counted(total, 'run record')} without a date of creation."
        return Measure("run_state", "not_testable", 0, total - undated, detail)
    detail = f"{overdue:,} of {counted(total, 'run record')} kept beyond {counted(days, 'day')}."
    return Measure("run_state", "not_met" if overdue else "met", overdue, total - undated, detail)


def _erasure(erasures: Sequence[Mapping[str, Any]], proved: Collection[Any], resurrected: int) -> Measure:
    cases = {each["id"] for each in erasures}
    unproved = sum(case not in proved for case in cases)
    if unproved or resurrected:
        faults = [f"{unproved:,} of {counted(len(cases), 'erasure')} not proved."] if unproved else []
        faults += [f"{counted(resurrected, 'erased record')} seen again."] if resurrected else []
        return Measure("erasure", "not_met", unproved + resurrected, len(cases), " ".join(faults))
    if not cases:
        return Measure("erasure", "not_testable", 0, 0, "Nothing has been erased.")
    missing = [tier for tier in _TIERS if not any(each["erased"].get(tier) for each in erasures)]
    detail = f"{counted(len(cases), 'erasure')} proved, in {3 - len(missing)} of 3 tiers."
    if missing:
        return Measure("erasure", "not_testable", 0, len(cases), f"{detail} Not yet tried: {listed(missing)}.")
    return Measure("erasure", "met", 0, len(cases), detail)


def _confirmation(population: Counter[Traits]) -> Measure:
    def count(namespace: str, *confirmed: bool) -> int:
        return sum(n for each, n in population.items() if each.namespace == namespace and each.confirmed in confirmed)

    total, unconfirmed, unplaced = count("user-memory", True, False), count("user-memory", False), count("", False)
    if unplaced and not unconfirmed:
        detail = f"{counted(unplaced, 'unconfirmed record')} in no known namespace, which may be user memory."
        return Measure("confirmation", "not_testable", 0, total, detail)
    if not total:
        return Measure("confirmation", "not_testable", 0, 0, "No record is in the user-memory namespace.")
    detail = f"{unconfirmed:,} of {counted(total, 'record')} in user memory unconfirmed."
    return Measure("confirmation", "not_met" if unconfirmed else "met", unconfirmed, total, detail)


def _sessions(survey: Survey) -> Measure:
    total = len(set(survey.sessions.values()))
    if not total:
        return Measure("sessions", "not_testable", 0, 0, "No record has a session id.")
    shared = len({survey.sessions[number] for number in survey.numbers_with("shared_session")})
    detail = f"{shared:,} of {counted(total, 'session')} also under another tenant."
    return Measure("sessions", "not_met" if shared else "met", shared, total, detail)
