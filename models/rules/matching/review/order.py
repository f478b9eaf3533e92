"""The best order in which to read: by changed rule, the likeliest first, with near copies together."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import repeat
from math import exp, inf, log
from textwrap import shorten

from models.rules.common.language import tr
from models.rules.matching.review.verdicts import TO_READ, WRONG, ReviewedRecord
from models.rules.matching.rulebook import RuleChange
from models.rules.matching.scoring.sentence import read_sentence

_NEAR, _COMPARED = 0.75, 20
"""The share of words that near copies have in common, and with how many other texts each is compared."""
_SIGNS = 16
_ROUNDS, _STEP = 4, 0.25
"""How often the verdicts are gone through, and how far one surprise moves the weight of a word."""
_RANKED = 2000
"""How many of a group's likeliest batches each verdict reorders. The others follow as those are read."""

Batch = list[ReviewedRecord]
Place = tuple[str, RuleChange | None]
"""A group's key and its change."""
Members = Mapping[Place, Mapping[int, ReviewedRecord]]


class Feedback:
    """What a person's verdicts teach about words and groups: a logistic regression on top of each likelihood."""

    def __init__(self, records: Iterable[ReviewedRecord]) -> None:
        self._weights: dict[str, float] = {}
        read = [(each, _signs(each, (group_of(each) or ("",))[0])) for each in records if each.confirmed]
        for _ in range(_ROUNDS):
            for record, signs in read:
                odds = self._odds(record.match.likelihood, signs)
                surprise = (record.verdict in WRONG) - 1 / (1 + exp(-max(odds, -30)))
                for sign in signs:
                    self._weights[sign] = self._weights.get(sign, 0) + _STEP * surprise

    def _odds(self, likelihood: float, signs: Iterable[str]) -> float:
        return log((likelihood + 0.01) / (1.01 - likelihood)) + sum(map(self._weights.get, signs, repeat(0)))

    def odds(self, record: ReviewedRecord, group: str) -> float:
        """The log odds that it is outdated or contradicts a rule."""
        return self._odds(record.likelihood, _signs(record, group) if self._weights else ())


def _signs(record: ReviewedRecord, group: str) -> tuple[str, ...]:
    return f"@{group}", *_features(record.text)[2]


@dataclass(frozen=True, eq=False)
class Group:
    """Records that are read together. Those that have been read stay in it."""

    key: str
    change: RuleChange | None
    records: Mapping[int, ReviewedRecord]
    copies: Sequence[Batch]
    """Ordered by their likelihood alone."""
    feedback: Feedback

    @property
    def kind(self) -> str:
        """`changed`, `contradictions` or `other`."""
        return "changed" if self.change else self.key

    @property
    def title(self) -> str:
        if self.change:
            return shorten(self.change.old[0].text, 70, placeholder="…")
        return tr("Contradictions") if self.key == "contradictions" else tr("Other records to read")

    @cached_property
    def waiting(self) -> int:
        return sum(map(len, self.copies))

    @cached_property
    def _ranked(self) -> list[tuple[float, int, Batch]]:
        first = self.copies[:_RANKED]
        return sorted((-self.feedback.odds(batch[0], self.key), batch[0].number, batch) for batch in first)

    @property
    def rank(self) -> tuple[float, str]:
        """By its likeliest unread record. One that is done comes last."""
        return self._ranked[0][0] if self.copies else inf, self.key

    @cached_property
    def batches(self) -> list[Batch]:
        """The records still to read, the likeliest first, each batch near copies of its first."""
        return [*(batch for _, _, batch in self._ranked), *self.copies[_RANKED:]]


def group_of(record: ReviewedRecord) -> Place | None:
    """The key and the change of the group in which a record is read, or was."""
    if record.verdict in TO_READ:
        verdict, rules = record.verdict, record.rules
    elif record.basis in ("person", "unread") and record.match.verdict in TO_READ:
        verdict, rules = record.match.verdict, record.match.rules
    else:
        return None
    if verdict == "contradicts" or record.why == "may_contradict":
        return "contradictions", None
    # A link to a whole version does not make the record's nearest rule the one that it states.
    by_version = record.why in ("cites_old", "cites_unready") and "#" not in record.cited
    if rules and (change := rules[0].change) and not (by_version and record.match.verdict == "unrelated"):
        return change.old[0].id, change
    return "other", None


def regrouped(members: Members, old: Iterable[ReviewedRecord], new: Iterable[ReviewedRecord]) -> Members:
    """With the new records in place of the old ones. A group that has neither stays the very same object."""
    changed: dict[Place, dict[int, ReviewedRecord]] = {}
    for records, joins in ((old, False), (new, True)):
        for record, place in ((each, place) for each in records if (place := group_of(each))):
            if place not in changed:
                changed[place] = dict(members.get(place, {}))
            if joins:
                changed[place][record.number] = record
            else:
                del changed[place][record.number]
    return {place: own for place, own in {**members, **changed}.items() if own}


def grouped(members: Members, judged: Iterable[ReviewedRecord], earlier: Iterable[Group] = ()) -> list[Group]:
    """The likeliest group first. Near copies that an earlier one has found are not sought again."""
    kept, feedback, groups = {each.key: each for each in earlier}, Feedback(judged), []
    for (key, change), own in members.items():
        old = kept.get(key)
        copies = old.copies if old and old.records is own else _copies_among(own, old.copies if old else ())
        groups.append(Group(key, change, own, copies, feedback))
    return sorted(groups, key=lambda each: each.rank)


def _copies_among(own: Mapping[int, ReviewedRecord], earlier: Sequence[Batch]) -> list[Batch]:
    """A large group keeps those earlier batches whose records are all as they were."""
    kept = [batch for batch in earlier if len(own) > _RANKED and all(own.get(e.number) is e for e in batch)]
    rest = own.keys() - {each.number for batch in kept for each in batch}
    batches = kept + _near_copies(own[number] for number in rest if own[number].to_read)
    return sorted(batches, key=lambda batch: (-batch[0].likelihood, batch[0].number))


@lru_cache(maxsize=50_000)
def _features(text: str) -> tuple[frozenset[str], tuple[object, ...], tuple[str, ...]]:
    """Its words, what a near copy must have exactly, and the words by which it learns from verdicts."""
    sentence = read_sentence(text)
    amounts = tuple(each.key for each in sentence.amounts)
    words = dict.fromkeys((*sentence.words, *amounts))
    return frozenset(words), (amounts, sentence.denies, sentence.force), tuple(words)[:_SIGNS]


def _near_copies(records: Iterable[ReviewedRecord]) -> list[Batch]:
    batches: list[Batch] = []
    alike: dict[object, list[tuple[frozenset[str], list[ReviewedRecord]]]] = defaultdict(list)
    equal: dict[object, list[ReviewedRecord]] = {}
    for record in sorted(records, key=lambda each: (-each.likelihood, each.number)):
        words, exact, _ = _features(record.text)
        others = alike[record.verdict, exact]
        # A copy adds or drops words. With one word in the place of another, it is another statement.
        near = (
            batch
            for theirs, batch in others[-_COMPARED:]
            if (words <= theirs or theirs <= words) and len(words & theirs) >= _NEAR * len(words | theirs)
        )
        batch = equal.get((record.verdict, exact, words)) or next(near, None)
        if batch is None:
            batches.append(batch := [])
            others.append((words, batch))
        batch.append(record)
        equal[record.verdict, exact, words] = batch
    return batches
