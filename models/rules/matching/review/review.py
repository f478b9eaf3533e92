"""A review: one agent's memory compared with the register."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Any

from models.rules.common.language import tr, tr_later
from models.rules.matching.review.order import Group, Members, grouped, regrouped
from models.rules.matching.review.verdicts import VERDICTS, WRONG, ReviewedRecord
from models.rules.matching.rulebook import Rulebook
from models.rules.policies.explain import listed

SAMPLE_RECEIPT = "review_sample"


@dataclass(frozen=True, slots=True)
class ReviewScope:
    """Whose memory, and held in which period. Older records count, since those are the ones that go out of date."""

    sources: tuple[str, ...] = ()
    """None means all."""
    start: str = ""
    until: str = ""


@dataclass(frozen=True, slots=True)
class Draw:
    """A random sample of the records that nobody had read."""

    scope: ReviewScope
    population: int
    records: tuple[tuple[int, int], ...]
    """Each one's number and revision."""
    confidence: str
    rules: str
    """The rulebook's fingerprint at the time."""
    entry: int
    actor: str
    time: datetime


def draw_from(body: Mapping[str, Any], entry: int, actor: str, time: datetime) -> Draw:
    """From a receipt."""
    scope = ReviewScope(tuple(body["sources"]), body["start"], body["until"])
    records = tuple((number, revision) for number, revision in body["records"])
    return Draw(scope, body["population"], records, body["confidence"], body["rules"], entry, actor, time)


@dataclass(frozen=True, slots=True)
class Summary:
    """All that is asked again after each verdict, so that one verdict never has every record looked at."""

    counts: Counter[tuple[str, str]] = field(default_factory=Counter)
    """By verdict and basis."""
    unread: Counter[int] = field(default_factory=Counter)
    """By the ledger entry that last changed them."""
    judged: Mapping[int, ReviewedRecord] = field(default_factory=dict)
    """Those that a person has read."""
    members: Members = field(default_factory=dict)

    def with_records(self, old: Collection[ReviewedRecord], new: Collection[ReviewedRecord]) -> "Summary":
        counts, unread, judged = self.counts.copy(), self.unread.copy(), dict(self.judged)
        for records, change in ((old, Counter.subtract), (new, Counter.update)):
            change(counts, ((each.verdict, each.basis) for each in records))
            change(unread, (each.entry for each in records if not each.confirmed))
        for each in old:
            judged.pop(each.number, None)
        judged |= {each.number: each for each in new if each.confirmed or each.why == "opinion"}
        return Summary(counts, unread, judged, regrouped(self.members, old, new))


@dataclass(frozen=True, eq=False)
class Review:
    method: str
    """`words` or `meaning`."""
    scope: ReviewScope
    rulebook: Rulebook
    records: Mapping[int, ReviewedRecord]
    left_out: Mapping[str, int]
    """How many are `restricted`, were `revoked` by their store, or were written `later` than the period."""
    draws: Sequence[Draw]
    """All that were ever made for this scope, the latest last."""
    records_entry: int
    """The last ledger entry that had changed any record when they were read."""
    last_erasure: int = -1
    """And the last that had erased anything."""
    earlier_groups: Sequence[Group] = field(default=(), repr=False)
    known_summary: Summary | None = field(default=None, repr=False)

    @cached_property
    def summary(self) -> Summary:
        return self.known_summary or Summary().with_records((), self.records.values())

    @cached_property
    def _judged(self) -> list[ReviewedRecord]:
        return [self.summary.judged[number] for number in sorted(self.summary.judged)]

    def count(self, verdict: str, basis: str | None = None) -> int:
        return sum(count for key, count in self.summary.counts.items() if key[0] == verdict and basis in (None, key[1]))

    def count_unread(self, after_entry: int = -1) -> int:
        return sum(count for entry, count in self.summary.unread.items() if entry > after_entry)

    @property
    def counts(self) -> dict[str, int]:
        return {verdict: self.count(verdict) for verdict in VERDICTS}

    @property
    def unread(self) -> list[ReviewedRecord]:
        """Those that nobody has read, whatever was accepted for them in bulk."""
        return [each for each in self.records.values() if not each.confirmed]

    @cached_property
    def opinions(self) -> list[ReviewedRecord]:
        """Those in which someone who may not change memory has found a fault."""
        return [each for each in self._judged if each.why == "opinion" and each.verdict in WRONG]

    @cached_property
    def groups(self) -> list[Group]:
        return grouped(self.summary.members, self._judged, self.earlier_groups)

    def in_reading_order(self) -> list[ReviewedRecord]:
        """Group by group the suspected records, then likewise the unsure ones, then all that need no reading."""
        waiting = [record for group in self.groups for batch in group.batches for record in batch]
        rest = (each for each in self.records.values() if not each.to_read)
        return [
            *sorted(waiting, key=lambda each: each.verdict not in WRONG),
            *sorted(rest, key=lambda each: (each.confirmed, -each.likelihood, each.number)),
        ]

    def with_records(self, changed: Iterable[ReviewedRecord]) -> "Review":
        """After verdicts. What they teach puts the rest in a new order."""
        new = {each.number: each for each in changed}
        summary = self.summary.with_records([self.records[each] for each in new if each in self.records], new.values())
        return replace(self, records={**self.records, **new}, earlier_groups=self.groups, known_summary=summary)

    @property
    def warnings(self) -> list[str]:
        """What the verdicts could not take into account."""
        found, book = [], self.rulebook
        if not any(each.in_force for each in book.rules):
            found.append(tr("No policy in force has any wording, so no record could be compared with one."))
        elif book.without_wording:
            names = _some(each.name for each in book.without_wording)
            found.append(tr("These versions have no wording to compare records with: {names}.", names=names))
        if book.not_compared:
            names = _some(each.name for each in book.not_compared)
            found.append(tr("Not approved or not yet in force, and so not compared: {names}.", names=names))
        if self.opinions:
            words = tr_later("Faults that an auditor confirmed change no standing until they are adopted: {count:,}.")
            found.append(tr(words, count=len(self.opinions)))
        if count := self.left_out.get("restricted"):
            found.append(tr("Records whose use is restricted were not reviewed: {count:,}.", count=count))
        if count := self.left_out.get("later"):
            found.append(tr("Records written after the period were not reviewed: {count:,}.", count=count))
        return found


def _some(names: Iterable[str]) -> str:
    every = list(names)
    return (
        listed(every)
        if len(every) <= 5
        else tr("{names} and {count} more", names=", ".join(every[:5]), count=len(every) - 5)
    )
