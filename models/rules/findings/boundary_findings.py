"""The boundary findings as `audit memory` states them, where `fixed` means that the data no longer shows one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from datetime import datetime
from typing import Self

import numpy as np

from models.rules.common.language import tr
from models.rules.common.times import show_instant
from models.rules.findings.boundaries import CONFIRMABLE, FINDINGS, Finding
from models.rules.findings.boundary_survey import Survey
from models.rules.findings.handling import DEEDS
from models.rules.findings.tracking import NO_KEYS, among
from models.rules.memory.arrays import Column, Mask

_NAMES = tuple(FINDINGS)


def _keys(found: Mapping[str, Column]) -> Column:
    """Each finding as one integer, ascending. They sort by record."""
    keys = (numbers.astype(np.int64) * len(_NAMES) + _NAMES.index(finding) for finding, numbers in found.items())
    return np.sort(np.concatenate([NO_KEYS, *keys]))


@dataclass(frozen=True, slots=True)
class Act:
    """One person's word on some records, each given as its number and the revision that they saw."""

    records: Sequence[Sequence[int]]
    actor: str
    time: datetime
    reason: str = ""
    finding: str = ""
    state: str = ""
    """One of `STATES`, `confirmed`, or empty if only the owner changes."""
    owner: str | None = None


class Findings:
    """One tenant's, in the order of its records. Each is put into words only when it is asked for."""

    def __init__(self, survey: Survey, once_shown: Mapping[str, Column], acts: Iterable[Act]) -> None:
        self.survey = survey
        self._owners: dict[int, str] = {}
        self._acts: dict[int, Act] = {}
        self._seen: dict[int, int] = {}
        self._confirmations: dict[int, Act] = {}
        for act in acts:
            self._take(act)
        handled = [key for key in (*self._owners, *self._acts) if survey.holds(key // len(_NAMES))]
        shown, others = _keys(survey.shown), np.union1d(_keys(once_shown), np.array(handled, np.int64))
        self._keys = np.sort(np.concatenate([shown, others[~among(others, shown)]]))
        self._is_shown = among(self._keys, shown)

    def _take(self, act: Act) -> None:
        for number, revision in act.records:
            if act.state == "confirmed":
                if self._revision(number) == revision:
                    self._confirmations[number] = act
                continue
            key = number * len(_NAMES) + _NAMES.index(act.finding)
            if act.owner is not None:
                self._owners[key] = act.owner
            if act.state:
                self._acts[key], self._seen[key] = act, revision

    def _revision(self, number: int) -> int:
        return int(self.survey.records.revision[number]) if self.survey.holds(number) else 0

    def __len__(self) -> int:
        return len(self._keys)

    def __iter__(self) -> Iterator[Finding]:
        return (self._made(self._keys.item(place), self._is_shown.item(place)) for place in range(len(self)))

    def _with(self, mask: Mask) -> Self:
        narrowed = copy(self)
        narrowed._keys, narrowed._is_shown = self._keys[mask], self._is_shown[mask]
        return narrowed

    def shown(self) -> Self:
        return self._with(self._is_shown)

    def fixed(self) -> Self:
        return self._with(~self._is_shown)

    def shown_by_kind(self) -> Counter[str]:
        counts = np.bincount(self._keys[self._is_shown] % len(_NAMES)).tolist()
        return +Counter(dict(zip(_NAMES, counts, strict=False)))

    def _made(self, key: int, shown: bool) -> Finding:
        survey, (number, code), act = self.survey, divmod(key, len(_NAMES)), self._acts.get(key)
        finding, revision, records = _NAMES[code], self._revision(number), survey.records
        # Only the data makes a finding fixed, and an acceptance holds for the revision that was seen.
        is_accepted = act and act.state == "accepted" and self._seen[key] == revision
        state = "fixed" if not shown else "accepted" if is_accepted else "open"
        if finding == "resurrected":
            (name, source), kind = survey.resurrected[number], ""
        else:
            name, source = records.id_of(number), survey.kind_of(number).source
            kind = records.labels.listed[records.stated_kind.item(number)]
        if not shown and finding in CONFIRMABLE:
            act = self._confirmations.get(number, act)
        marked_fixed = bool(shown and act and act.state == "fixed")
        note = self._in_words(act) if act else ""
        if marked_fixed:
            note = tr("The data still shows it. {note}", note=note)
        elif act and act.state == "accepted" and state == "open":
            note = tr("The text has changed since it was accepted. {note}", note=note)
        return Finding(
            finding=finding,
            tenant=survey.tenant,
            number=number,
            revision=revision,
            id=name,
            source=source,
            kind=kind,
            evidence=survey.evidence(number, finding) if shown else tr("The data no longer shows it."),
            shown=shown,
            state=state,
            marked_fixed=marked_fixed,
            owner=self._owners.get(key, ""),
            note=note,
        )

    def _in_words(self, act: Act) -> str:
        said = tr(DEEDS[act.state], actor=act.actor, time=show_instant(act.time, self.survey.zone))
        return f"{said}: {act.reason}" if act.reason else f"{said}."
