"""What a review may have missed, measured by a random sample of the records that nobody read."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from decimal import Decimal

from models.rules.audits.sampling import upper_limit
from models.rules.common.language import tr
from models.rules.matching.review.review import Draw, Review
from models.rules.matching.review.verdicts import WRONG, ReviewedRecord

CONFIDENCE = "95"
USUAL_SIZE = 59
"""The smallest sample that, with nothing found, puts the limit below 5%."""


@dataclass(frozen=True, slots=True)
class DrawResult:
    draw: Draw
    read: int
    found: int
    """Those found outdated or contradicting."""
    lost: int
    """Those that can no longer be read as they were drawn. The limit counts them as found."""

    @property
    def size(self) -> int:
        return len(self.draw.records)

    @property
    def most(self) -> int | None:
        """None until all of it has been read."""
        if self.read + self.lost < self.size:
            return None
        return missed_at_most(self.draw.confidence, self.draw.population, self.size, self.found + self.lost)


@dataclass(frozen=True, slots=True)
class Measure:
    most: int | None
    """How many of the unread records may be outdated or contradict a rule. None means not measured."""
    in_words: str
    draws: Sequence[DrawResult] = ()
    waiting: Sequence[ReviewedRecord] = ()
    """Those of the last draw that are still to be read."""


def missed_at_most(confidence: str, population: int, size: int, found: int) -> int:
    """The upper limit for the records of a population that were not drawn."""
    limit = math.ceil(upper_limit(Decimal(confidence), size, found, places=3) * population / 100)
    return max(0, min(limit - found, population - size))


def measure(review: Review) -> Measure:
    """By the last draw. Records that were added or changed since then all count, since it says nothing of them."""
    results, unread = [_result(review, each) for each in review.draws], review.count_unread()
    if not unread:
        return Measure(0, tr("A person has read every record of this review."), results)
    if not results:
        return Measure(None, tr("Not measured: no sample of the unread records has been drawn."))
    last = results[-1]
    if last.draw.rules != review.rulebook.fingerprint:
        return Measure(None, tr("Not measured: the rules have changed since the sample was drawn."), results)
    if last.most is None:
        words = tr(
            "Not measured: {read:,} of the {size:,} records in the sample have been read.",
            read=last.read,
            size=last.size,
        )
        return Measure(None, words, results, [each for each in _members(review, last.draw) if not each.confirmed])
    most = min(unread, last.most + review.count_unread(last.draw.entry))
    words = tr(
        "Up to {most:,} more may be outdated, of the {unread:,} that nobody read ({confidence}% confidence).",
        most=most,
        unread=unread,
        confidence=last.draw.confidence,
    )
    return Measure(most, words, results)


def _members(review: Review, draw: Draw) -> list[ReviewedRecord]:
    found = ((review.records.get(number), revision) for number, revision in draw.records)
    return [record for record, revision in found if record and record.revision == revision]


def _result(review: Review, draw: Draw) -> DrawResult:
    members = _members(review, draw)
    read = [each for each in members if each.confirmed]
    return DrawResult(draw, len(read), sum(each.verdict in WRONG for each in read), len(draw.records) - len(members))
