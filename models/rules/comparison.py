"""Word-level comparison of two texts."""

import re
from difflib import SequenceMatcher
from typing import Literal

Piece = tuple[Literal["same", "removed", "added"], str]

# Chinese and Japanese have no spaces, so there each character is a word. A number stays whole.
_WORD = re.compile(r"\s+|\d+(?:[.,]\d+)*|[^\W\d\u2e80-\u9fff\uf900-\ufaff]+|.", re.DOTALL)


def compare_words(old: str, new: str) -> list[Piece]:
    """Without the added pieces it reads as `old`, and without the removed ones as `new`."""
    before, after = _WORD.findall(old), _WORD.findall(new)
    pieces: list[Piece] = []
    # Ignoring the most frequent words is less exact, but keeps long texts from taking minutes.
    matcher = SequenceMatcher(None, before, after, autojunk=len(after) > 2000)
    for tag, start, end, other_start, other_end in matcher.get_opcodes():
        if tag == "equal":
            pieces.append(("same", "".join(before[start:end])))
        else:
            pieces += [("removed", "".join(before[start:end])), ("added", "".join(after[other_start:other_end]))]
    return [piece for piece in pieces if piece[1]]
