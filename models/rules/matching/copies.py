"""Finds records that nearly quote an earlier one, by min-hash in a table of fixed size."""

# English throughout: its words are looked for in records, whatever the window speaks.

from array import array
from difflib import SequenceMatcher
from functools import lru_cache
from itertools import combinations, pairwise
from math import inf
from zlib import crc32

from models.rules.matching.stance import negations
from models.rules.matching.suggestions import Note, Suggestion
from models.rules.matching.words import Worded, merged, numbers_in, weight, words_of

_SHORTEST, _COMPARED = 6, 400
"""In words: shorter texts are alike by chance, and of longer ones only the start is compared."""
_SHARE = 0.8
_FILLERS = frozenset(
    words_of(
        "a an the this that is are was were be will would can may to of for in on at as so and also please"
        " der die das den dem ein eine einen ist sind war wird werden kann zu für im am als und auch bitte"
        " 的 了 是 在 要 请 所 以 这 该 会 将 都 也"
    )
)
_MOST_SLOTS = 1 << 23
_NUMBER_BITS = 32
_NUMBER_MASK, _MARK_MASK = (1 << _NUMBER_BITS) - 1, (1 << 31) - 1


@lru_cache(maxsize=65536)
def _code(word: str) -> int:
    # Python's own hash of a text differs from run to run, and so would the suggestions.
    return crc32(word.encode())


class Copies:
    """Proposes pairs of records for `compare`, without keeping their texts. In a crowded table it may miss one."""

    def __init__(self, highest: int, count: int) -> None:
        self._size = min(_MOST_SLOTS, 64 * count + 1024) - 1
        self._slots = array("q", [0]) * self._size
        self._times = array("d", [inf]) * (highest + 1)

    def add(self, note: Note, text: Worded) -> set[tuple[int, int]]:
        """The pairs of a later and an earlier record that this one may be part of."""
        words = text.words[:_COMPARED]
        if len(words) < 2 * _SHORTEST and weight(words) < _SHORTEST:
            return set()
        time = self._times[note.number] = note.created_at.timestamp() if note.created_at else inf
        lowest = sorted(set(map(hash, pairwise(map(_code, words)))))[:3]
        # Records made from one template differ in their numbers or their subject, and never meet here.
        numbers, subject = sum(map(_code, numbers_in(words))), _code(note.subject)
        pairs, store = set(), _code(note.store)
        for band in combinations(lowest, 2):
            for owner in {subject, 0}:
                key = hash((numbers, owner, store, band))
                slot, mark = key % self._size, key >> _NUMBER_BITS & _MARK_MASK
                held = self._slots[slot]
                other = held & _NUMBER_MASK if held >> _NUMBER_BITS == mark else 0
                if other and not time < self._times[other] < inf:
                    pairs.add((note.number, other))
                elif owner == subject:
                    # A store may list its newest record first. The slot goes to the oldest.
                    pairs |= {(other, note.number)} if other else set()
                    self._slots[slot] = mark << _NUMBER_BITS | note.number
        return pairs


def compare(later: Note, earlier: Note) -> Suggestion | None:
    """Suggests that a record derives from one that it nearly quotes. Never across subjects: erasure follows links."""
    if earlier.subject not in ("", later.subject) or earlier.store != later.store:
        return None
    new, old = Worded(later.text), Worded(earlier.text)
    ours, theirs = new.words[:_COMPARED], old.words[:_COMPARED]
    if numbers_in(ours) != numbers_in(theirs) or negations(ours) != negations(theirs):
        return None
    if ours == theirs:
        blocks = [(0, 0, len(ours))]
    else:
        matcher = SequenceMatcher(None, ours, theirs, autojunk=False)
        blocks = list(matcher.get_matching_blocks()[:-1])
        # A copy adds or drops words. With "CSV" in the place of "PDF", it is another statement.
        swaps = ((ours[a:b], theirs[c:d]) for change, a, b, c, d in matcher.get_opcodes() if change == "replace")
        if any(set(one) - _FILLERS and set(other) - _FILLERS for one, other in swaps):
            return None
    if not ours or 2 * sum(size for _, _, size in blocks) < _SHARE * (len(ours) + len(theirs)):
        return None
    spans = merged(new.span(range(start, start + size)) for start, _, size in blocks)
    source_spans = merged(old.span(range(start, start + size)) for _, start, size in blocks)
    return Suggestion(later, "copy", "derived_from", earlier.id, spans, earlier.text, source_spans, source=earlier)
