"""Five measures of one tenant's boundaries. What the data cannot show is not testable, and never met."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from models.rules.common.language import Labels, plural, tr, tr_later
from models.rules.findings.boundary_survey import Survey
from models.rules.memory.arrays import Mask
from models.rules.policies.explain import counted, listed
from models.rules.privacy.retention import TIERS

MEASURES = Labels(
    {
        "tenant": tr_later("No record without a tenant"),
        "run_state": tr_later("No run state past its lifetime"),
        "erasure": tr_later("Erasure proved in three of three tiers"),
        "confirmation": tr_later("No unconfirmed long-term memory"),
        "sessions": tr_later("No session seen under another tenant"),
    }
)
RESULTS = Labels({"met": tr_later("Met"), "not_met": tr_later("Not met"), "not_testable": tr_later("Not testable")})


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
    return [
        _tenant(_among_held(survey, survey.population), quarantined),
        _run_state(survey),
        _erasure(erasures, proved, len(survey.resurrected)),
        _confirmation(survey),
        _sessions(survey),
    ]


def _among_held(survey: Survey, mask: Mask) -> int:
    return int(np.count_nonzero(mask & survey.population))


def _tenant(records: int, quarantined: int) -> Measure:
    counted_records = counted(quarantined or records, tr("record"), tr("records"))
    if quarantined:
        detail = tr("{records} in the workspace's quarantine.", records=counted_records)
        return Measure("tenant", "not_met", quarantined, records + quarantined, detail)
    if not records:
        return Measure("tenant", "not_testable", 0, 0, tr("This tenant holds no records."))
    return Measure("tenant", "met", 0, records, tr("{records} here, and none in quarantine.", records=counted_records))


def _run_state(survey: Survey) -> Measure:
    run = survey.run_state
    total, overdue, undated = (_among_held(survey, mask) for mask in (run.every, run.overdue, run.undated))
    if not total:
        return Measure("run_state", "not_testable", 0, 0, tr("No record is in the run namespace."))
    if undated and not overdue:
        detail = plural(
            total,
            tr_later("{undated:,} of {count:,} run record without a date of creation."),
            tr_later("{undated:,} of {count:,} run records without a date of creation."),
            undated=undated,
        )
        return Measure("run_state", "not_testable", 0, total - undated, detail)
    detail = plural(
        total,
        tr_later("{overdue:,} of {count:,} run record kept beyond {days}."),
        tr_later("{overdue:,} of {count:,} run records kept beyond {days}."),
        overdue=overdue,
        days=counted(survey.run_days, tr("day"), tr("days")),
    )
    return Measure("run_state", "not_met" if overdue else "met", overdue, total - undated, detail)


def _erasure(erasures: Sequence[Mapping[str, Any]], proved: Collection[Any], resurrected: int) -> Measure:
    cases = {each["id"] for each in erasures}
    unproved = sum(case not in proved for case in cases)
    erasure_count, faults = counted(len(cases), tr("erasure"), tr("erasures")), []
    if unproved:
        faults.append(tr("{unproved:,} of {erasures} not proved.", unproved=unproved, erasures=erasure_count))
    if resurrected:
        texts = tr_later("{count:,} erased record seen again."), tr_later("{count:,} erased records seen again.")
        faults.append(plural(resurrected, *texts))
    if faults:
        return Measure("erasure", "not_met", unproved + resurrected, len(cases), " ".join(faults))
    if not cases:
        return Measure("erasure", "not_testable", 0, 0, tr("Nothing has been erased."))
    words = {"conversation": tr("conversation", "tier"), "run": tr("run", "tier"), "long-term": tr("long-term", "tier")}
    missing = [words[tier] for tier in TIERS if not any(each["erased"].get(tier) for each in erasures)]
    detail = tr("{erasures} proved, in {tiers} of 3 tiers.", erasures=erasure_count, tiers=3 - len(missing))
    if missing:
        detail += " " + tr("Not yet tried: {names}.", names=listed(missing))
    return Measure("erasure", "not_testable" if missing else "met", 0, len(cases), detail)


def _confirmation(survey: Survey) -> Measure:
    def count(namespace: str, *confirmed: bool) -> int:
        mask = survey.records.where(
            lambda kind: (kind.namespace or "") == namespace and bool(kind.confirmed) in confirmed
        )
        return _among_held(survey, mask)

    total, unconfirmed, unplaced = count("user-memory", True, False), count("user-memory", False), count("", False)
    if unplaced and not unconfirmed:
        detail = plural(
            unplaced,
            tr_later("{count:,} unconfirmed record in no known namespace, which may be user memory."),
            tr_later("{count:,} unconfirmed records in no known namespace, which may be user memory."),
        )
        return Measure("confirmation", "not_testable", 0, total, detail)
    if not total:
        return Measure("confirmation", "not_testable", 0, 0, tr("No record is in the user-memory namespace."))
    detail = plural(
        total,
        tr_later("{unconfirmed:,} of {count:,} record in user memory unconfirmed."),
        tr_later("{unconfirmed:,} of {count:,} records in user memory unconfirmed."),
        unconfirmed=unconfirmed,
    )
    return Measure("confirmation", "not_met" if unconfirmed else "met", unconfirmed, total, detail)


def _sessions(survey: Survey) -> Measure:
    sessions = survey.records.session_hash
    total = int(np.count_nonzero(np.unique(sessions[survey.records.unerased])))
    if not total:
        return Measure("sessions", "not_testable", 0, 0, tr("No record has a session id."))
    shared = len(np.unique(sessions[survey.shown["shared_session"]]))
    detail = tr(
        "{shared:,} of {sessions} also under another tenant.",
        shared=shared,
        sessions=counted(total, tr("session"), tr("sessions")),
    )
    return Measure("sessions", "not_met" if shared else "met", shared, total, detail)
