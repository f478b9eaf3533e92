"""Finds the rows in which an id, an address or a run of words may stand, without reading the others.

Each start of a word gives one number: a few bits of each of the next twenty letters, and then its row. Sorted, these
put all that opens alike side by side. Case, accents, spaces and punctuation do not count. A search never misses, and
the rows settle its false hits.
"""

from collections.abc import Callable, Sequence
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from models.rules.memory.arrays import Column, mask_at, ranges
from models.rules.privacy.addresses import folded

LAYOUT = 2
"""Raise it when the numbers change, or the texts that they are made of. Other layouts are passed over."""
PIECE = 250
"""How many numbers are stored, and read, together."""
_BITS = (5, 5, 4, 4, 3, 3, 3, 3, 2, 2, 2, 2, 1, 1, 1, 1, 1, 1, 1, 1)
_ROW_BITS = 64 - sum(_BITS)
MOST_ROWS = 1 << _ROW_BITS
_UNSET = np.array([(1 << 64 - used) - 1 for used in accumulate(_BITS, initial=0)], np.uint64)
"""By the number of letters that are known: the bits that they leave open."""
_NUMBERS_FOR_A_ROW = 25
"""Reading so many numbers is still far cheaper than reading a row."""
_SEEN, _ASCII, _LETTER = 0x80, 0x40, 0x20
_SIGNS = np.zeros(0x110000, np.uint8)
"""By code point, filled as they are met: those flags, and five bits of the letter."""


class Part(NamedTuple):
    """The index of some rows."""

    firsts: Column
    """The first number of each piece."""
    pieces: Callable[[Column], Column]
    """Reads those at these ascending places, end to end."""
    numbers: Callable[[], Column]
    """Reads the record's or decision's number of each row."""


class Hits(NamedTuple):
    """Texts that open alike share a search."""

    search_of: Column
    """By text."""
    search: Column
    number: Column
    """Each search beside each number that it found, ordered by search."""


def sign_of(character: str) -> int:
    if not character.isalnum():
        return _SEEN
    return _SEEN | _LETTER | _ASCII * character.isascii() | ord(folded(folded(character.casefold()[0]))[0]) % 32


def _openings(texts: Sequence[str]) -> tuple[Column, Column, Column]:
    """For each start of a word: its number without a row, its text, and how many letters that text has from there."""
    codes = np.frombuffer("\n".join(texts).encode("utf-32-le", "surrogatepass"), "<u4")
    if not (signs := _SIGNS.take(codes)).all():
        new = np.unique(codes[signs == 0])
        _SIGNS[new] = [sign_of(chr(code)) for code in new.tolist()]
        signs = _SIGNS.take(codes)
    # Outside ASCII any letter may start a word or an id, as in Chinese.
    goes_on = np.zeros(len(signs), bool)
    goes_on[1:] = signs[1:] & signs[:-1] & _ASCII
    places = np.flatnonzero((signs & _LETTER).astype(bool))
    starts, letters = np.flatnonzero(~goes_on.take(places)), np.pad(signs.take(places), (0, len(_BITS)))
    ends = places.searchsorted(np.cumsum([len(each) + 1 for each in texts]))
    owners = np.repeat(np.arange(len(texts)), np.diff(starts.searchsorted(ends), prepend=0))
    keys = np.zeros(len(starts), np.uint64)
    for offset, bits in enumerate(_BITS):
        keys <<= bits
        keys |= letters[offset:].take(starts) & (1 << bits) - 1
    return keys << _ROW_BITS, owners, ends[owners] - starts


def entries_for(texts: Sequence[str], first_row: int) -> Column:
    """The numbers of some rows' texts, not yet sorted."""
    keys, owners, _ = _openings(texts)
    return keys | (owners + first_row).astype(np.uint64)


def find(parts: Sequence[Part], texts: Sequence[str]) -> Hits | None:
    """Where each text may stand, from a word's start on. None if one has no letters, and so may stand anywhere."""
    keys, owners, lengths = _openings(texts)
    unset = _UNSET[np.minimum(lengths, len(_BITS))]
    lows, highs = keys & ~unset, keys | unset
    firsts = np.sort(np.concatenate([each.firsts for each in parts]))
    sizes = PIECE * np.maximum(firsts.searchsorted(highs, "right") - firsts.searchsorted(lows), 2)
    # Each text is looked up by its rarest start, and among rare ones by the first, which is the longest.
    order, (_, first, count) = np.lexsort((sizes, owners)), np.unique(owners, return_index=True, return_counts=True)
    if len(first) < len(texts):
        return None
    best, next_best = order[first], order[first + (count > 1)]
    bounds = np.stack([lows[best], highs[best], lows[next_best], highs[next_best]])
    _, distinct, search_of = np.unique(bounds, axis=1, return_index=True, return_inverse=True)
    best, next_best = best[distinct], next_best[distinct]
    pairs = _pairs(parts, np.arange(len(best)), lows[best], highs[best])
    # Where that leaves many rows, the next start must be in them too.
    has_many = np.bincount(pairs >> 32, minlength=len(best)) * _NUMBERS_FOR_A_ROW > sizes[next_best]
    also = _pairs(parts, np.flatnonzero(has_many), lows[next_best[has_many]], highs[next_best[has_many]])
    pairs = pairs[~has_many[pairs >> 32] | (also.searchsorted(pairs) < also.searchsorted(pairs, "right"))]
    return Hits(search_of.ravel(), pairs >> 32, pairs & 0xFFFFFFFF)


def _pairs(parts: Sequence[Part], searches: Column, lows: Column, highs: Column) -> Column:
    """Sorted, for each hit between a search's bounds: the search in the upper half, the row's number in the lower."""
    found = [np.zeros(0, np.int64)]
    for part in parts:
        first, end = np.maximum(part.firsts.searchsorted(lows) - 1, 0), part.firsts.searchsorted(highs, "right")
        read = part.pieces(np.flatnonzero(mask_at(len(part.firsts), ranges(first, end)[1])))
        whose, places = ranges(read.searchsorted(lows), read.searchsorted(highs, "right"))
        if len(places):
            found.append(searches[whose] << 32 | part.numbers()[read[places] % MOST_ROWS])
    return np.sort(np.concatenate(found))
