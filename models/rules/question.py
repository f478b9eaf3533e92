"""A question: its purpose, its times and its scope."""

from dataclasses import dataclass
from datetime import datetime, tzinfo

from models.rules.errors import BadInput
from models.rules.language import tr
from models.rules.scope import Scope, checked_concrete, fold
from models.rules.times import Moment, moment_at, show, start_of

PURPOSES = ("history", "planning", "execution")


@dataclass(frozen=True, slots=True, kw_only=True)
class Asked:
    """A question as typed. Empty times take their defaults."""

    resource: str = ""
    action: str = ""
    purpose: str = "execution"
    at: str = ""
    as_of: str = ""
    known_at: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class When:
    purpose: str
    at: Moment
    """When the decision is taken."""
    as_of: Moment
    """The date asked about."""
    live: bool = False
    """Asked at the present time, of the workspace as it now stands."""

    @property
    def is_reperformance(self) -> bool:
        return self.purpose == "execution" and not self.live


def read_when(asked: Asked, zone: tzinfo, now: datetime) -> When:
    purpose = fold(asked.purpose)
    if purpose not in PURPOSES:
        raise BadInput(
            tr("The purpose is history, planning or execution, not “{purpose}”.", purpose=asked.purpose), "purpose"
        )
    at = start_of(asked.at, zone, "at") if asked.at.strip() else moment_at(now, zone)
    as_of = start_of(asked.as_of, zone, "as_of") if asked.as_of.strip() else at
    if as_of.instant != at.instant:
        fitting, order = ("history", "before") if as_of.instant < at.instant else ("planning", "after")
        if purpose != fitting:
            raise BadInput(
                tr(
                    "The date asked about ({time}) is {order} the decision time ({time2}), which does not fit"
                    " {purpose}. Choose the purpose {fitting}, or change one of the times.",
                    time=show(as_of, zone),
                    order=order,
                    time2=show(at, zone),
                    purpose=purpose,
                    fitting=fitting,
                ),
                "as_of",
            )
    return When(purpose=purpose, at=at, as_of=as_of, live=not asked.at.strip() and not asked.known_at.strip())


def execution_at(instant: datetime, zone: tzinfo) -> When:
    moment = moment_at(instant, zone)
    return When(purpose="execution", at=moment, as_of=moment)


def read_scope(tenant: str, asked: Asked) -> Scope:
    return Scope(tenant, checked_concrete(asked.resource, "resource"), checked_concrete(asked.action, "action"))


def read_optional_scope(tenant: str, asked: Asked) -> Scope | None:
    return read_scope(tenant, asked) if asked.resource.strip() or asked.action.strip() else None


def asked_about(day: str, zone: tzinfo, now: datetime) -> Asked:
    """The question for a view that only has a date: history if it has passed, else planning."""
    if not day.strip():
        return Asked()
    return Asked(purpose="history" if start_of(day, zone, "as_of").instant <= now else "planning", as_of=day)
