"""Word-level comparison of two texts."""

import re
from difflib import SequenceMatcher
from typing import Literal

Piece = tuple[Literal["same", "removed", "added"], str]

# Chinese and Japanese have no spaces, so there each character is a word. Numbers, dates and refs stay whole.
# Accents, joiners and the vowel signs of Hebrew, Arabic, Devanagari and Thai belong to their word, though not to \w.
_MARKS = "\u0300-\u036f\u0591-\u05bd\u05c1\u05c2\u064b-\u065f\u0900-\u0963\u0e31-\u0e3a\u0e47-\u0e4e\u200c\u200d"
_LETTERS = rf"(?:[^\W\u2e80-\u9fff\uf900-\ufaff]|[{_MARKS}])+"
_WORD = re.compile(rf"\s+|{_LETTERS}(?:[-.,:@'’]{_LETTERS})*|.", re.DOTALL)


def compare_words(old: str, new: str) -> list[Piece]:
    """Without the added pieces it reads as `old`, and without the removed ones as `new`."""
    before, after = _WORD.findall(old), _WORD.findall(new)
    pieces: list[Piece] = []
    # Ignoring the most frequent words is less exact, but keeps long texts from taking minutes.
    matcher = SequenceMatcher(None, before, after, autojunk=len(after) > 2000)
    steps = matcher.get_opcodes()
    removed = added = ""
    for place, (tag, start, end, other_start, other_end) in enumerate(steps):
        was, now = "".join(before[start:end]), "".join(after[other_start:other_end])
        # A lone space between two changes would chop one changed phrase into confetti.
        if tag != "equal" or (was.isspace() and 0 < place < len(steps) - 1):
            removed, added = removed + was, added + now
        else:
            pieces += [("removed", removed), ("added", added), ("same", was)]
            removed = added = ""
    pieces += [("removed", removed), ("added", added)]
    return [piece for piece in pieces if piece[1]]
