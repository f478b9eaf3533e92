"""What a report states of findings: each cause with its follow-up, and the change since the report before."""

import json
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from typing import Annotated, Literal

from pydantic import AwareDatetime, Field

from models.rules.common.evidence_parts import Count, Part
from models.rules.common.language import tr
from models.rules.findings.causes import Cause, title_of
from models.rules.findings.kinds import DECISIONS, KINDS
from models.rules.findings.listing import FindingList
from models.rules.findings.reviews import Known, Progression, known_in, progression
from models.rules.findings.sightings import DecisionSighting
from models.rules.findings.tracking import among, by_kind, keys_from, numbers_of

_Numbers = dict[str, list[Annotated[int, Field(ge=0, lt=1 << 48)]]]
_MOST_NAMED = 20


class StatedCause(Part):
    """The findings with one cause that are not closed, and what people have said of them."""

    theme: str
    """`changed`, or else their kind."""
    name: str
    """The clause or version, if any."""
    policy: str
    rule: str
    now: str
    """The wording in force."""
    actions: list[str]
    numbers: _Numbers
    """By kind: the numbers of the records or decisions."""
    severity: Literal["low", "medium", "high", "critical"]
    states: dict[Literal["open", "fixed", "accepted"], Count]
    overdue: Count
    owners: list[str]
    unowned: Count
    due: Annotated[str, Field(pattern=r"^(\d{4}-\d\d-\d\d)?$")]
    """The earliest."""
    responses: list[str]
    """The commonest first, with the reasons for which findings were accepted."""

    @property
    def title(self) -> str:
        return title_of(Cause(self.theme, self.name), self.policy, self.rule)

    @property
    def by_area(self) -> Counter[str]:
        return sum((Counter({KINDS[kind].area: len(its)}) for kind, its in self.numbers.items()), Counter[str]())


class EarlierReport(Part):
    """The last report on the same sources. Its findings are in the receipt at this place in the pack's `rows`."""

    pack_id: str
    time: AwareDatetime
    row: Count


class StatedFindings(Part):
    """As they stood at one time. Only a check against the workspace confirms the causes."""

    as_of: AwareDatetime
    causes: list[StatedCause]
    closed: _Numbers
    earlier: EarlierReport | None = None
    change: dict[Literal["before", "new", "reopened", "closed", "now"], Count]

    @property
    def overdue(self) -> int:
        return sum(each.overdue for each in self.causes)

    def count(self, state: Literal["open", "fixed", "accepted"]) -> int:
        return sum(each.states.get(state, 0) for each in self.causes)

    @property
    def known(self) -> Known:
        standing: dict[str, list[int]] = {}
        for kind, numbers in (pair for each in self.causes for pair in each.numbers.items()):
            standing.setdefault(kind, []).extend(numbers)
        return Known(keys_from(standing), keys_from(self.closed))


def state_findings(
    findings: FindingList, mask: Callable[[str], str], earlier: tuple[EarlierReport, Known] | None = None
) -> StatedFindings:
    """`mask` takes out of people's words what the pack must not show."""
    causes, known = [], known_in(findings)
    for group, its in findings.not_closed().by_group():
        name, due = group.cause.name, its.earliest_due()
        responses = [*its.values("response"), *its.reasons_for_accepting()]
        causes.append(
            StatedCause(
                theme=group.cause.theme,
                name=name,
                policy=findings.causes.policy(name),
                rule=findings.causes.wording(name)[0],
                now=findings.causes.wording(name)[1],
                actions=list(map(mask, _actions(its))),
                numbers=by_kind(its.keys),
                severity=group.severity,  # type: ignore[arg-type]
                states=dict(its.count_by("state")),  # type: ignore[arg-type]
                overdue=group.overdue,
                owners=list(map(mask, its.values("owner"))),
                unowned=len(its.only(owner="")),
                due=due.isoformat() if due else "",
                responses=list(map(mask, dict.fromkeys(responses))),
            )
        )
    return StatedFindings(
        as_of=findings.now,
        causes=causes,
        closed=by_kind(known.closed),
        earlier=earlier[0] if earlier else None,
        change=progression(earlier[1] if earlier else Known(), known.standing).counts,  # type: ignore[arg-type]
    )


def _actions(findings: FindingList) -> list[str]:
    sighting = findings.areas[DECISIONS].sighting if DECISIONS in findings.areas else None
    if not isinstance(sighting, DecisionSighting):
        return []
    names = Counter(map(sighting.action_of, numbers_of(findings.only(areas=[DECISIONS]).keys).tolist()))
    return [name for name, _ in names.most_common(_MOST_NAMED) if name]


def findings_problems(stated: StatedFindings, receipt: str | None) -> Iterator[str]:
    """`receipt` is the body of the earlier report's, as the pack proves it."""
    known, then = stated.known, Known()
    if stated.earlier:
        body = json.loads(receipt or "")
        then = Known(keys_from(body["fixed"]["standing"]), keys_from(body["fixed"]["closed"]))
        if body["pack_id"] != stated.earlier.pack_id:
            yield tr("The report is compared with another earlier report than it names.")
    sums_agree = all(
        sum(each.states.values()) == each.by_area.total() and each.overdue <= each.states.get("open", 0) and each.title
        for each in stated.causes
    )
    is_distinct = (known.standing[1:] != known.standing[:-1]).all() and not among(known.closed, known.standing).any()
    if not (sums_agree and is_distinct) or progression(then, known.standing).counts != stated.change:
        yield tr("The stated figures on findings do not follow from the data.")


def change_between(earlier: StatedFindings, later: StatedFindings) -> Progression:
    return progression(earlier.known, later.known.standing)


def recommendations(cause: StatedCause) -> Sequence[str]:
    return list(dict.fromkeys(tr(KINDS[kind].recommendation) for kind in cause.numbers))
