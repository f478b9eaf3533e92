"""Whether a record may be relied on, and the path that decides it. Numbered as in docs/rules.md."""

from collections import defaultdict, deque
from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta

from models.rules.citation import Citation, Citations
from models.rules.memory import Link, Memory, Record
from models.rules.question import When
from models.rules.register import Register
from models.rules.scope import Scope
from models.rules.times import show_instant

STANDINGS = (
    "restricted",
    "revoked",
    "expired",
    "foreign",
    "stale",
    "unapproved",
    "premature",
    "out_of_scope",
    "unverified",
    "conflicted",
    "current",
)
"""A record has the first that holds."""


def standing_label(standing: str) -> str:
    return standing.replace("_", " ").capitalize()


@dataclass(frozen=True, slots=True)
class Cause:
    """What is the matter with the record at the far end of a path."""

    record: int
    words: str
    """Follows "it" or "which" in a sentence."""
    link: Link | None = None
    citation: Citation | None = None


@dataclass(frozen=True, slots=True)
class Assessment:
    standing: str
    cause: Cause
    parent: int | None = None
    """The next record on the way to the cause."""
    steps: int = 0


_Seeds = dict[int, Assessment]


class Standings:
    """The standing of some records and their ancestors, or of all, for one question."""

    def __init__(
        self,
        memory: Memory,
        register: Register,
        scope: Scope | None,
        when: When,
        only: Collection[int] | None = None,
    ) -> None:
        self.memory, self.scope, self.when = memory, scope, when
        self.citations = Citations(register, scope, when)
        self._zone = register.zone
        self._run_days = register.settings.run_days
        self._numbers: Collection[int] = memory.records if only is None else memory.with_ancestors(only)
        self._own: dict[str, _Seeds] = defaultdict(dict)
        self._inherited: dict[str, _Seeds] = defaultdict(dict)
        self._covering: _Seeds = {}
        for number in sorted(self._numbers):
            self._read_record(memory.records[number])
            for link in memory.links.get(number, ()):
                if link.binds:
                    self._read_link(link)
        self._reached = {standing: self._spread(seeds) for standing, seeds in self._inherited.items()}
        self._covered = self._spread(self._covering)
        self._assessments = self._first_that_holds()

    def __getitem__(self, number: int) -> str:
        return self._assessments[number].standing

    def cause(self, number: int) -> Cause:
        return self._assessments[number].cause

    def path(self, number: int) -> list[int]:
        """From the record up to the one that causes its standing."""
        step, path = self._assessments[number], [number]
        while step.parent is not None:
            path.append(step.parent)
            if step.steps == 1:
                break
            step = self._reached[step.standing][step.parent]
        return path

    def because(self, number: int) -> str:
        found = self._assessments[number]
        if found.parent is None:
            return f"It {found.cause.words}."
        records = self.memory.records
        origin = records[found.cause.record].id or "an erased record"
        via = records[found.parent].id or "an erased record"
        between = {1: "", 2: f", through {via},"}.get(found.steps, f", through {via} and {found.steps - 2} more,")
        return f"It derives{between} from {origin}, which {found.cause.words}."

    def _read_record(self, record: Record) -> None:
        as_of, number = self.when.as_of.instant, record.number
        ended = ""
        if record.restricted:
            self._note(self._inherited, "restricted", Cause(number, "is restricted in its use"))
        if record.revoked and (record.revoked_at is None or record.revoked_at <= as_of):
            date = f" on {show_instant(record.revoked_at, self._zone)}" if record.revoked_at else ", without a date"
            ended = f"was revoked by its source{date}"
            self._note(self._own, "revoked", Cause(number, ended))
        elif record.expires_at and record.expires_at <= as_of:
            ended = f"expired on {show_instant(record.expires_at, self._zone)}"
            self._note(self._own, "expired", Cause(number, ended))
        elif record.namespace == "run" and as_of - (record.created_at or as_of) > timedelta(days=self._run_days):
            self._note(self._own, "expired", Cause(number, f"is run state over {self._run_days} days old"))
        if record.valid_from and record.valid_from > as_of:
            words = f"is valid only from {show_instant(record.valid_from, self._zone)}"
            self._note(self._own, "premature", Cause(number, words))
        if ended or record.erased:
            for child in self.memory.children.get(number, ()):
                if child in self._numbers:
                    cause = Cause(number, ended or "was erased")
                    self._inherited["stale"].setdefault(child, Assessment("stale", cause, number, 1))

    def _read_link(self, link: Link) -> None:
        if link.relation == "cites":
            citation = self.citations[link.target]
            cause = Cause(link.record, f"cites {citation.name}, {citation.words}", link, citation)
            self._note(self._inherited, citation.standing, cause)
            if citation.covers_question:
                self._covering.setdefault(link.record, Assessment("current", cause))
            elif self.scope and citation.provision:
                words = f"cites {citation.name}, which does not cover {self.scope.action} on {self.scope.resource}"
                self._note(self._inherited, "out_of_scope", Cause(link.record, words, link, citation))
        elif self.memory.is_foreign(link):
            cause = Cause(link.record, "names a record of another tenant as its source", link)
            self._note(self._inherited, "foreign", cause)
        elif not self.memory.targets(link):
            cause = Cause(link.record, f"names the source {link.target}, which has not been imported", link)
            self._note(self._inherited, "unverified", cause)

    @staticmethod
    def _note(seeds: dict[str, _Seeds], standing: str, cause: Cause) -> None:
        # A record's own fault explains it better than an ancestor's.
        earlier = seeds[standing].get(cause.record)
        if earlier is None or earlier.parent is not None:
            seeds[standing][cause.record] = Assessment(standing, cause)

    def _spread(self, seeds: _Seeds) -> _Seeds:
        """Breadth first, so that paths are short and cycles harmless."""
        reached = dict(seeds)
        queue = deque(sorted(seeds, key=lambda number: (seeds[number].steps, number)))
        while queue:
            parent = queue.popleft()
            found = reached[parent]
            for child in self.memory.children.get(parent, ()):
                if child not in reached and child in self._numbers:
                    reached[child] = Assessment(found.standing, found.cause, parent, found.steps + 1)
                    queue.append(child)
        return reached

    def _first_that_holds(self) -> _Seeds:
        assessments: _Seeds = {}
        for standing in reversed(STANDINGS):
            reached = self._reached.get(standing, {})
            if standing == "out_of_scope":
                reached = {number: found for number, found in reached.items() if number not in self._covered}
            assessments.update(reached)
            assessments.update(self._own.get(standing, {}))
        for number in self._numbers:
            if number not in assessments:
                words = "cites no policy version"
                if number in self.memory.parents:
                    words += ", and neither does any record from which it derives"
                assessments[number] = Assessment("unverified", Cause(number, words))
        return assessments
