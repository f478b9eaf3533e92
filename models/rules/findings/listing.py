"""The one list of findings. It is filtered and counted as columns, and a finding is put into words on demand."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from functools import cached_property
from typing import Any, NamedTuple, Self, cast

import numpy as np

from models.rules.common.language import tr
from models.rules.common.times import show_instant
from models.rules.findings.boundaries import CONFIRMABLE
from models.rules.findings.causes import Cause, Causes
from models.rules.findings.handling import DEEDS, Act, Answer
from models.rules.findings.kinds import KINDS, SEVERITIES, STATES, state_label
from models.rules.findings.sightings import Sighting
from models.rules.findings.tracking import NAMES, Track, among, keys_of, kinds_of, parts_of
from models.rules.memory.arrays import Codes, Column, Mask, instant_of

_OPEN, _FIXED, _ACCEPTED, _CLOSED = range(4)
_USUAL_SEVERITY = np.array([SEVERITIES.index(kind.severity) for kind in KINDS.values()], np.int8)
_COLUMNS = {
    **dict.fromkeys(("key", "first_seen", "changed"), np.int64),
    **dict.fromkeys(("revision", "returns", "cause", "owner", "response", "due", "act"), np.int32),
    **dict.fromkeys(("state", "severity"), np.int8),
}
"""`cause`, `owner` and `response` are codes of texts, `due` is an ordinal or 0, and `act` last set the state."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    key: int
    finding: str
    tenant: str
    number: int
    revision: int
    id: str
    """Empty once it is erased."""
    source: str
    evidence: str
    cause: str
    group: Cause
    state: str
    severity: str
    owner: str
    due: date | None
    overdue: bool
    response: str
    first_seen: datetime
    closed_at: datetime | None
    reopened: bool
    """It had closed, and the data shows it again."""
    marked_fixed: bool
    """A person called it fixed, yet a later import showed it, so it is open."""
    note: str
    """Who last set its state, when and why."""

    @property
    def area(self) -> str:
        return KINDS[self.finding].area

    @property
    def shown(self) -> bool:
        return self.state != "closed"

    @property
    def can_be_confirmed(self) -> bool:
        return self.shown and self.finding in CONFIRMABLE and bool(self.id)

    @property
    def state_label(self) -> str:
        if self.marked_fixed:
            return tr("Marked fixed, still shown")
        return tr("Reopened") if self.reopened and self.state == "open" else state_label(self.state)


class Group(NamedTuple):
    """The findings with one cause."""

    cause: Cause
    title: str
    severity: str
    """The highest."""
    counts: Counter[str]
    """By area."""
    overdue: int


class Event(NamedTuple):
    """One line of a finding's history."""

    time: datetime
    actor: str
    words: str


class Area(NamedTuple):
    """All that is known of one area's findings."""

    track: Track
    sighting: Sighting
    acts: Sequence[Act]
    exported_in: Callable[[Column], Column]
    """For some keys: the ledger entry of the last import that still held each one's record, or -1."""


class FindingList:
    """One tenant's findings, or some of them."""

    def __init__(self, tenant: str, areas: Mapping[str, Area], causes: Causes, now: datetime, zone: tzinfo) -> None:
        self.tenant, self.areas, self.causes, self.now, self._zone = tenant, areas, causes, now, zone
        self._today, self._texts = now.astimezone(zone).date().toordinal(), Codes([""])
        parts = [self._columns_of(each) for each in areas.values()]
        self._columns = {
            name: np.concatenate([np.zeros(0, kind), *(each[name] for each in parts)]).astype(kind, copy=False)
            for name, kind in _COLUMNS.items()
        }
        self._groups: dict[tuple[str, str], Cause] = {}

    def _columns_of(self, area: Area) -> dict[str, Column]:
        for act in area.acts:
            area.track.include(act.keys, act.time)
        rows, texts = area.track.rows, self._texts
        keys = rows["key"]
        columns = {name: np.zeros(len(keys), np.int32) for name in ("owner", "response", "due")}
        columns |= {name: rows[name] for name in ("first_seen", "changed", "returns")}
        columns |= {"key": keys, "revision": area.sighting.revisions(keys), "severity": _USUAL_SEVERITY[kinds_of(keys)]}
        columns["cause"] = np.array([texts[each] for each in area.track.causes.listed])[rows["cause"]]
        columns["state"], columns["act"] = np.full(len(keys), _OPEN), np.full(len(keys), -1)
        for each in area.sighting.proposed:
            place = np.flatnonzero(keys == keys_of(each.finding, [each.number]))
            columns["owner"][place], columns["due"][place] = texts[each.owner], each.due.toordinal() if each.due else 0
        for index, act in enumerate(area.acts):
            places = keys.searchsorted(act.keys)
            self._take_fields(columns, places, act.answer, _USUAL_SEVERITY[NAMES.index(act.finding)])
            if state := act.answer.state:
                # A person's word lapses when the finding closes and returns, and when the text changes.
                is_same = rows["opened_in"][places] <= act.entry
                holds = is_same & (columns["revision"][places] == act.revisions)
                if state == "fixed":
                    holds &= area.exported_in(act.keys) < act.entry
                columns["state"][places] = np.where(holds, STATES.index(state), _OPEN)
                columns["act"][places] = np.where(is_same, index, -1)
        columns["state"][~rows["shown"]] = _CLOSED
        return columns

    def _take_fields(self, columns: Mapping[str, Column], places: Column, answer: Answer, usual: int) -> None:
        if answer.owner is not None:
            columns["owner"][places] = self._texts[answer.owner]
        if answer.response is not None:
            columns["response"][places] = self._texts[answer.response]
        if answer.due is not None:
            columns["due"][places] = date.fromisoformat(answer.due).toordinal() if answer.due else 0
        if answer.severity is not None:
            columns["severity"][places] = SEVERITIES.index(answer.severity) if answer.severity else usual

    @property
    def keys(self) -> Column:
        return self._columns["key"]

    @property
    def sources(self) -> set[str]:
        """Every store and log that was looked at, with findings or without."""
        return {name for area in self.areas.values() for name in area.sighting.sources}

    def __len__(self) -> int:
        return len(self.keys)

    def __iter__(self) -> Iterator[Finding]:
        return map(self._made, range(len(self)))

    def between(self, start: int, stop: int) -> list[Finding]:
        return [self._made(place) for place in range(start, min(stop, len(self)))]

    def place_of(self, key: int) -> int | None:
        return int(places[0]) if len(places := np.flatnonzero(self.keys == key)) else None

    def _with(self, places: Column | Mask) -> Self:
        narrowed = copy(self)
        narrowed._columns = {name: each[places] for name, each in self._columns.items()}
        vars(narrowed).pop("_grouping", None)
        return narrowed

    def _of_kinds(self, test: Callable[[str], bool]) -> Mask:
        return cast(Mask, np.array(list(map(test, NAMES)))[kinds_of(self.keys)])

    @property
    def _is_overdue(self) -> Mask:
        due = self._columns["due"]
        return cast(Mask, (self._columns["state"] == _OPEN) & (due > 0) & (due < self._today))

    def only(
        self,
        *,
        findings: Collection[str] = (),
        areas: Collection[str] = (),
        states: Collection[str] = (),
        sources: Collection[str] = (),
        owner: str | None = None,
        group: str = "",
        least_severity: str = SEVERITIES[0],
        overdue: bool = False,
        reopened: bool = False,
    ) -> Self:
        """Whatever is left empty narrows nothing."""
        columns = self._columns
        mask = self._of_kinds(lambda name: name in (findings or KINDS) and (not areas or KINDS[name].area in areas))
        mask &= np.array([each in (states or STATES) for each in STATES])[columns["state"]]
        mask &= columns["severity"] >= SEVERITIES.index(least_severity)
        if owner is not None:
            wanted = owner.strip().casefold()
            mask &= np.array([each.casefold() == wanted for each in self._texts.listed])[columns["owner"]]
        if group:
            causes, codes = self._grouping
            mask &= np.array([each.id.casefold() == group.casefold() for each in causes], bool)[codes]
        if overdue:
            mask &= self._is_overdue
        if reopened:
            mask &= (columns["returns"] > 0) & (columns["state"] == _OPEN)
        for name, area in self.areas.items() if sources else ():
            its = self._of_kinds(lambda kind, name=name: KINDS[kind].area == name)  # type: ignore[misc]
            mask[its] &= area.sighting.from_sources(self.keys[its], sources)
        return self._with(mask)

    def not_closed(self) -> Self:
        return self._with(self._columns["state"] != _CLOSED)

    def with_keys(self, keys: Iterable[int]) -> Self:
        return self._with(np.isin(self.keys, np.fromiter(keys, np.int64)))

    def with_ids(self, ids: Collection[str]) -> Self:
        return self._with(np.array([each.id in ids for each in self], bool))

    def worst_first(self) -> Self:
        columns = self._columns
        return self._with(np.lexsort((self.keys, -columns["severity"], ~self._is_overdue, columns["state"])))

    def ordered(self, by: Callable[[Finding], Any], *, descending: bool = False) -> Self:
        places = sorted(range(len(self)), key=lambda place: by(self._made(place)), reverse=descending)
        return self._with(np.array(places, np.int64))

    def count_by(self, field: str) -> Counter[str]:
        """By `finding`, `state` or `severity`."""
        names = {"finding": NAMES, "state": STATES, "severity": SEVERITIES}[field]
        codes = kinds_of(self.keys) if field == "finding" else self._columns[field]
        return +Counter(dict(zip(names, np.bincount(codes).tolist(), strict=False)))

    def values(self, field: str) -> list[str]:
        """The `owner`s or `response`s that these have, the commonest first."""
        codes, counts = np.unique(self._columns[field], return_counts=True)
        return [self._texts.listed[code] for code in codes[np.argsort(-counts, kind="stable")].tolist() if code]

    def reasons_for_accepting(self) -> list[str]:
        found = []
        for name, area in self.areas.items():
            acts = np.unique(self.only(areas=[name], states=["accepted"])._columns["act"])
            found += [area.acts[each].reason for each in acts.tolist()]
        return list(filter(None, found))

    def shared_answer(self) -> Answer:
        """What all of these have in common. A field in which they differ is None."""
        texts = self._texts.listed.__getitem__
        words: dict[str, Callable[[int], str]] = {"owner": texts, "response": texts, "severity": SEVERITIES.__getitem__}
        words["due"] = lambda day: date.fromordinal(day).isoformat() if day else ""
        alike = (name for name in words if len(self) and self._columns[name].min() == self._columns[name].max())
        return Answer(**{name: words[name](self._columns[name].item(0)) for name in alike})

    def earliest_due(self) -> date | None:
        days = self._columns["due"]
        return date.fromordinal(int(days[days > 0].min())) if days.any() else None

    def _group_of(self, finding: str, cause: str) -> Cause:
        if (finding, cause) not in self._groups:
            self._groups[finding, cause] = self.causes.of(finding, cause)
        return self._groups[finding, cause]

    @cached_property
    def _grouping(self) -> tuple[list[Cause], Column]:
        """The causes, and each finding's place among them."""
        pairs, inverse = np.unique(kinds_of(self.keys) << 32 | self._columns["cause"], return_inverse=True)
        causes: Codes[Cause] = Codes([])
        codes = [causes[self._group_of(NAMES[e >> 32], self._texts.listed[e & 0xFFFFFFFF])] for e in pairs.tolist()]
        return causes.listed, np.array(codes, np.int64)[inverse]

    def by_group(self) -> list[tuple[Group, Self]]:
        """The gravest first, and then the largest."""
        (causes, codes), found = self._grouping, []
        order = np.argsort(codes, kind="stable")
        for cause, places in zip(causes, np.split(order, np.cumsum(np.bincount(codes))[:-1]), strict=False):
            its, counts = self._with(places), Counter[str]()
            for finding, count in its.count_by("finding").items():
                counts[KINDS[finding].area] += count
            severity = SEVERITIES[its._columns["severity"].max()]
            found.append((Group(cause, self.causes.title(cause), severity, counts, int(its._is_overdue.sum())), its))
        return sorted(found, key=lambda e: (-SEVERITIES.index(e[0].severity), -len(e[1]), e[0].cause))

    def _made(self, place: int) -> Finding:
        row = {name: column.item(place) for name, column in self._columns.items()}
        (finding, number), state, texts = parts_of(row["key"]), STATES[row["state"]], self._texts.listed
        area, cause = self.areas[KINDS[finding].area], texts[row["cause"]]
        about = area.sighting.about(finding, number, cause, state != "closed")
        act = area.acts[row["act"]] if row["act"] >= 0 else None
        lapsed, note = act.answer.state if act and state == "open" else None, self._deed(act) if act else ""
        if lapsed == "fixed":
            note = tr("The data still shows it. {note}", note=note)
        elif lapsed == "accepted":
            note = tr("The text has changed since it was accepted. {note}", note=note)
        return Finding(
            key=row["key"],
            finding=finding,
            tenant=self.tenant,
            number=number,
            revision=row["revision"],
            id=about.id,
            source=about.source,
            evidence=about.evidence,
            cause=cause,
            group=self._group_of(finding, cause),
            state=state,
            severity=SEVERITIES[row["severity"]],
            owner=texts[row["owner"]],
            due=date.fromordinal(row["due"]) if row["due"] else None,
            overdue=state == "open" and 0 < row["due"] < self._today,
            response=texts[row["response"]],
            first_seen=cast(datetime, instant_of(row["first_seen"])),
            closed_at=instant_of(row["changed"]) if state == "closed" else None,
            reopened=state != "closed" and row["returns"] > 0,
            marked_fixed=lapsed == "fixed",
            note=note,
        )

    def _deed(self, act: Act) -> str:
        said = tr(DEEDS[act.answer.state or ""], actor=act.actor, time=show_instant(act.time, self._zone))
        return f"{said}: {act.reason}" if act.reason else f"{said}."

    def history(self, finding: Finding) -> list[Event]:
        """What the data showed and what people did, oldest first."""
        area, key, placed = self.areas[finding.area], np.array([finding.key]), list[tuple[float, Event]]()
        for step in area.track.steps:
            if among(key, step.opened_keys)[0]:
                placed.append((step.size, Event(step.time, "", tr("It came back") if placed else tr("First seen"))))
            elif among(key, step.closed)[0]:
                placed.append((step.size, Event(step.time, "", state_label("closed"))))
        for act in (each for each in area.acts if among(key, each.keys)[0]):
            state = [state_label(act.answer.state)] if act.answer.state else []
            words = "; ".join([*state, *act.answer.in_words()]) + f" ({act.reason})" * bool(act.reason)
            placed.append((act.entry + 0.5, Event(act.time, act.actor, words)))
        return [event for _, event in sorted(placed, key=lambda each: each[0])]
