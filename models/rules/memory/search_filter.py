"""An index that says which blocks of records may hold a word. It finds any part of a word, in any script.

Each block sets one bit for every run of four bytes in its texts. It never misses, and the texts settle its false hits.
"""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

import numpy as np

from models.rules.memory.arrays import Column, Mask

BITS, BLOCK = 1 << 13, 32
"""Bits for a block, and records in it."""
_RUN = 4
_WEIGHTS = np.array([[128 >> place] for place in range(8)], np.uint8)


def filter_of(size: int, batches: Iterable[Sequence[Sequence[Any]]]) -> Column:
    """For rows of a number below `size` and a folded text: by bit, whether each block has it, packed into bytes."""
    packed = np.zeros((BITS, -(-size // (BLOCK * 8))), np.uint8)
    for rows in batches:
        numbers, texts = zip(*rows, strict=True)
        # Padded, so that no run spans two texts and the result does not depend on the batches.
        bits = _bits(b"\0\0\0".join([b"", *texts, b""]))
        sizes = np.fromiter(map(len, texts), np.int64, len(texts)) + _RUN - 1
        blocks = np.array(numbers) // BLOCK
        first = int(blocks.min()) // 8
        found = np.zeros(((int(blocks.max()) // 8 + 1 - first) * 8, BITS), bool)
        found.ravel()[np.repeat((blocks - first * 8) * BITS, sizes) + bits] = True
        eights = found.view(np.uint8).reshape(-1, 8, BITS) * _WEIGHTS
        packed[:, first : first + len(eights)] |= np.bitwise_or.reduce(eights, axis=1).T
    return packed


def blocks_with(words: Sequence[Sequence[bytes]], row: Callable[[int], Column]) -> Mask | None:
    """The blocks that may hold one spelling of every word, given the filter's rows. None if all words are too short."""
    telling = [word for word in words if all(len(each) >= _RUN for each in word)]
    if not telling:
        return None
    may_hold = [
        np.bitwise_or.reduce([np.bitwise_and.reduce([row(bit) for bit in set(_bits(each).tolist())]) for each in word])
        for word in telling
    ]
    return np.unpackbits(np.bitwise_and.reduce(may_hold)).astype(bool)


def _bits(text: bytes) -> Column:
    runs: Column = np.ndarray((len(text) - _RUN + 1,), "<u4", text, strides=(1,))
    return (runs * np.uint32(0x9E3779B1)) >> np.uint32(33 - BITS.bit_length())
