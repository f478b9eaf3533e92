"""What the data shows at one moment, for each area of findings."""

from bisect import bisect_left, bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import date, datetime
from typing import NamedTuple

import numpy as np

from models.rules.common.language import tr
from models.rules.common.times import show_day
from models.rules.decisions.reperform import Audited
from models.rules.decisions.untested import tally_of
from models.rules.erasure.case import Case
from models.rules.findings.boundary_survey import Survey
from models.rules.findings.kinds import KINDS, MEMORY
from models.rules.findings.tracking import NAMES, NO_KEYS, Found, kinds_of, number_for, numbers_of
from models.rules.memory.arrays import Column, Mask, mask_at
from models.rules.memory.memory import Memory
from models.rules.memory.standing import RANKS, Standings, standing_in_sentence
from models.rules.policies.catalogue.due import due_in
from models.rules.policies.lint import lint
from models.rules.policies.register import Register


class About(NamedTuple):
    """What a finding is about, and why it is open or closed."""

    id: str
    source: str
    evidence: str


class Proposed(NamedTuple):
    """The owner and due date that a finding has until a person gives it others."""

    finding: str
    number: int
    owner: str
    due: date | None


class Sighting:
    """The findings that one area's data shows."""

    found: Found
    proposed: Sequence[Proposed] = ()
    sources: Collection[str] = ()

    def undecided(self, keys: Column) -> Column:
        """Those of these of which the data can no longer say anything."""
        return NO_KEYS

    def revisions(self, keys: Column) -> Column:
        return np.zeros(len(keys), np.int32)

    def from_sources(self, keys: Column, sources: Collection[str]) -> Mask:
        return np.zeros(len(keys), bool)

    def about(self, finding: str, number: int, cause: str, shown: bool) -> About:
        raise NotImplementedError


class Erased(NamedTuple):
    """The records that have had a finding and are erased."""

    sources: Mapping[int, str]
    """By number. They are never shown, since a store can be named after a person."""
    cases: Sequence[Case]

    @property
    def awaited(self) -> set[int]:
        """Those that their store may still hold."""
        numbers, gone = sorted(self.sources), set[int]()
        for case in self.cases:
            stores = {each.source: bool(each.gone) for each in case.copies if each.source}
            # The erasure may have taken a store's name out of the case.
            otherwise = bool(stores) and all(stores.values())
            for first, last in case.records:
                run = numbers[bisect_left(numbers, first) : bisect_right(numbers, last)]
                gone.update(each for each in run if stores.get(self.sources[each], otherwise))
        return set(numbers) - gone


class RecordSighting(Sighting):
    """Of findings about memory records, whose numbers are their slots."""

    def __init__(self, memory: Memory, erased: Erased) -> None:
        self._table = table = memory.lineage.records
        self.sources, self._erased = {each.source for each in table.kinds[1:]} - {""}, erased
        self._awaited = mask_at(len(table), [each for each in erased.awaited if each < len(table)])

    def undecided(self, keys: Column) -> Column:
        return keys[self._awaited[numbers_of(keys)]]

    def revisions(self, keys: Column) -> Column:
        return self._table.revision[numbers_of(keys)]

    def from_sources(self, keys: Column, sources: Collection[str]) -> Mask:
        # One whose store is no longer known counts for all, or it would pass for closed.
        erased = [number for number, source in self._erased.sources.items() if not source or source in sources]
        numbers = numbers_of(keys)
        return np.logical_or(self._table.where(lambda kind: kind.source in sources, numbers), np.isin(numbers, erased))

    def about(self, finding: str, number: int, cause: str, shown: bool) -> About:
        kind = self._table.kinds[self._table.kind.item(number)]
        if not kind.erased:
            evidence = self._evidence(finding, number, shown)
        elif shown:
            evidence = tr("The record was erased here. The finding closes when its store's copy is known to be gone.")
        else:
            evidence = tr("The data no longer shows it.")
        return About(self._table.id_of(number), kind.source, evidence)

    def _evidence(self, finding: str, number: int, shown: bool) -> str:
        raise NotImplementedError


class MemorySighting(RecordSighting):
    """The records whose standing is a finding."""

    def __init__(self, standings: Standings, erased: Erased) -> None:
        super().__init__(standings.memory, erased)
        self._standings, found = standings, defaultdict[tuple[str, str], list[Column]](list)
        for finding in (name for name, kind in KINDS.items() if kind.area == MEMORY):
            numbers = np.flatnonzero((standings.marks.ranks == RANKS[finding]) & self._table.unerased)
            for label, its in _grouped(numbers, self._labels_behind(numbers)):
                name = standings.memory.lineage.links.labels.listed[label]
                found[finding, _in_register(standings, name)].append(its)
        self.found = {group: np.concatenate(parts) for group, parts in found.items()}

    def _labels_behind(self, numbers: Column) -> Column:
        """For each record, the name that the link behind its standing cites, or 0."""
        marks, links = self._standings.marks, self._standings.memory.lineage.links
        causes, labels = marks.inherited.cause[numbers], np.zeros(len(numbers), np.int64)
        is_linked = (marks.inherited.rank[numbers] == marks.ranks[numbers]) & (causes >= 0)
        labels[is_linked] = links.label[causes[is_linked]]
        return labels

    def undecided(self, keys: Column) -> Column:
        # A restriction hides a record's standing, and mends nothing.
        hidden = (self._standings.marks.ranks == RANKS["restricted"]) & self._table.unerased
        return np.compress((self._awaited | hidden)[numbers_of(keys)], keys)

    def _evidence(self, finding: str, number: int, shown: bool) -> str:
        standing, because = self._standings[number], self._standings.because(number)
        if shown:
            return because
        if standing == "unverified":
            return tr("It no longer cites the rule. Its present text has not been checked.")
        return tr("It is now {standing}. {because}", standing=standing_in_sentence(standing), because=because)


class BoundarySighting(RecordSighting):
    """The records that cross a boundary."""

    def __init__(self, survey: Survey, memory: Memory, erased: Erased) -> None:
        super().__init__(memory, erased)
        self._survey = survey
        self.found = {(finding, ""): numbers for finding, numbers in survey.shown.items() if len(numbers)}

    def revisions(self, keys: Column) -> Column:
        return np.where(kinds_of(keys) == NAMES.index("resurrected"), 0, super().revisions(keys))

    def about(self, finding: str, number: int, cause: str, shown: bool) -> About:
        if finding == "resurrected" and number in self._survey.resurrected:
            return About(*self._survey.resurrected[number], self._survey.evidence(number, finding))
        return super().about(finding, number, cause, shown)

    def _evidence(self, finding: str, number: int, shown: bool) -> str:
        return self._survey.evidence(number, finding) if shown else tr("The data no longer shows it.")


class DecisionSighting(Sighting):
    """The tests that decisions failed."""

    def __init__(self, audited: Iterable[Audited], known: Collection[int]) -> None:
        """`known` are the numbers of the decisions that have had a finding before."""
        self.found = self._found = defaultdict[tuple[str, str], list[int]](list)
        self._decisions: dict[int, tuple[str, str, str]] = {}
        self._details: dict[tuple[str, int], str] = {}
        self.sources = self._logs = set[str]()
        self.tally = tally_of(self._note(each, known) for each in audited)

    def _note(self, audited: Audited, known: Collection[int]) -> Audited:
        decision, failed = audited.decision, audited.findings
        self._logs.add(decision.source)
        if failed or decision.number in known:
            self._decisions[decision.number] = decision.id, decision.source, decision.action
        for finding in failed:
            self._found[finding, _cause_of(audited, finding)].append(decision.number)
            self._details[finding, decision.number] = audited.test(finding).detail
        return audited

    def action_of(self, number: int) -> str:
        return self._decisions[number][2]

    def from_sources(self, keys: Column, sources: Collection[str]) -> Mask:
        # A log need not be named as the memory is, so all count unless one of the sources is a log.
        if self._logs.isdisjoint(sources):
            return np.ones(len(keys), bool)
        return np.isin(numbers_of(keys), [number for number, each in self._decisions.items() if each[1] in sources])

    def about(self, finding: str, number: int, cause: str, shown: bool) -> About:
        name, source, action = self._decisions.get(number, ("", "", ""))
        detail = self._details.get((finding, number)) or tr("The data no longer shows it.")
        return About(name, source, f"{action}: {detail}" if action else detail)


class NamedSighting(Sighting):
    """Of a few findings that are told apart by names."""

    def __init__(self) -> None:
        self._found = defaultdict[tuple[str, str], list[int]](list)
        self._about: dict[int, About] = {}
        self._proposed: list[Proposed] = []
        self.found, self.proposed = self._found, self._proposed

    def about(self, finding: str, number: int, cause: str, shown: bool) -> About:
        return self._about.get(number) or About(cause, "", tr("The data no longer shows it."))


class RegisterSighting(NamedSighting):
    """What the register's checks find, and the reviews that are overdue."""

    def __init__(self, register: Register, now: datetime) -> None:
        super().__init__()
        alike = Counter[tuple[str, ...]]()
        for check in lint(register, now):
            alike[names := (check.code, check.name, check.fix, check.other)] += 1
            self._found[check.code, check.name].append(number := number_for(*names, alike[names]))
            self._about[number] = About(check.name, "", check.message)
        for due in (each for each in due_in(register, now) if each.what == "review" and each.overdue):
            self._found["review_overdue", due.ref].append(number := number_for(due.ref, due.day))
            words = tr("The review of {title} was due on {day}.", title=due.title, day=show_day(due.day))
            self._about[number] = About(due.ref, "", words)
            self._proposed.append(Proposed("review_overdue", number, due.owner, due.day))


class CopySighting(NamedSighting):
    """The copies outside the workspace that erasures still wait for."""

    def __init__(self, cases: Iterable[Case]) -> None:
        super().__init__()
        for case in cases:
            outstanding = {each.place for each in case.outstanding}
            # By its place in the list, since an erasure may change its name.
            for place, copy in enumerate(case.copies):
                number = number_for(case.id, place)
                if copy.place in outstanding:
                    self._found["copy_outstanding", case.id].append(number)
                    words = tr("{name} may still hold what was erased.", name=copy.name)
                else:
                    words = f"{copy.name}: {tr(copy.gone) if copy.gone else copy.lawful_basis}"
                self._about[number] = About(f"{case.id}/{place + 1}", copy.source, words)
                self._proposed.append(Proposed("copy_outstanding", number, copy.owner, None))


def _grouped(numbers: Column, labels: Column) -> Iterable[tuple[int, Column]]:
    order = np.argsort(labels, kind="stable")
    distinct, starts = np.unique(labels[order], return_index=True)
    return zip(distinct.tolist(), np.split(numbers[order], starts[1:]), strict=False)


def _in_register(standings: Standings, name: str) -> str:
    """As the register spells it. Any other name is a record's own text, and no cause."""
    return citation.name if name and (citation := standings.citations[name]).provision else ""


def _cause_of(audited: Audited, finding: str) -> str:
    if finding == "stale_memory" and audited.standings:
        stale = (number for number in audited.records if audited.standings[number] == "stale")
        cited = (audited.standings.cause(number).citation for number in stale)
        return next((each.name for each in cited if each and each.provision), "")
    if finding == "wrong_version":
        ended = (each.provision.name for each in audited.resolution.verdicts if each.reason)
        used = {name.casefold() for name in audited.used}
        return next((name for name in ended if name.casefold() in used), "")
    return next(iter(audited.in_force), "") if finding in ("outcome_differs", "missing_version") else ""
