"""NumPy columns for a million records, and views of them that make Python values only on demand.

Building, freeing or collecting a million Python objects at once would freeze the window.
"""

from array import array
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from hashlib import blake2b
from typing import Any, TypeVar, cast, overload

import numpy as np
from numpy.typing import NDArray

from models.rules.common.cache import LruCache

K = TypeVar("K", bound=Hashable)
T = TypeVar("T")
Column = NDArray[Any]
Mask = NDArray[np.bool_]

NEVER = -(1 << 63)
"""No instant. It is before every instant, and is NumPy's "not a time"."""
_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_TICK = timedelta(microseconds=1)
_HASH = blake2b(digest_size=8)
"""Copying it is quicker than making another."""


def ticks_of(instant: datetime | None) -> int:
    return NEVER if instant is None else (instant - _EPOCH) // _TICK


def instant_of(ticks: int) -> datetime | None:
    return None if ticks == NEVER else _EPOCH + ticks * _TICK


def ticks_column(stamps: Sequence[str | None]) -> Column:
    """Of instants in their stored form."""
    if not any(stamps):
        return np.full(len(stamps), NEVER)
    return np.array([each and each.removesuffix("Z") for each in stamps], "datetime64[us]").view(np.int64)


def hash_column(names: Iterable[str | None]) -> Column:
    """A number for each name, the same in every run, and 0 for none. Nobody can make a name that has another's."""
    none, hashes = bytes(8), []
    for name in names:
        if name:
            (made := _HASH.copy()).update(name.encode("utf-8", "surrogatepass"))
        hashes.append(made.digest() if name else none)
    return np.frombuffer(b"".join(hashes), np.int64)


def is_uniform(column: Column) -> bool:
    return bool((column == column[:1]).all())


class ChangingColumn:
    """A copy of a column, in which values are set. It takes no room of its own until one of them differs."""

    def __init__(self, column: Column, blank: int) -> None:
        self._column, self._blank, self._is_own = column, np.array(blank, column.dtype), False

    def widen(self, size: int) -> None:
        wider = np.broadcast_to(self._blank, size)
        if is_own := bool((self._column != self._blank).any()):
            wider = wider.copy()
            wider[: len(self._column)] = self._column
        self._column, self._is_own = wider, is_own

    def set(self, places: Column, values: Any) -> None:
        """A column of flags says whether any value for a place had the flag."""
        new = np.asarray(values, self._column.dtype)
        if new.dtype == bool:
            places, new = places[new], new[new]
        if not self._is_own and (self._column[places] != new).any():
            self._column, self._is_own = self._column.copy(), True
        if self._is_own:
            self._column[places] = new

    def first(self, size: int) -> Column:
        """Most stores leave most columns empty. One value then stands for all, and takes no room."""
        column = self._column[:size]
        return np.broadcast_to(column[:1].copy(), size) if self._is_own and is_uniform(column) else column


def plain(column: Column) -> "array[int]":
    """As Python's own integers, which JSON and SQL take."""
    return array("q", column.astype(np.int64).tobytes())


def places_in(mask: Mask) -> "array[int]":
    return plain(np.flatnonzero(mask))


def mask_at(size: int, places: Column | Sequence[int]) -> Mask:
    mask = np.zeros(size, bool)
    mask[np.asarray(places, np.int64)] = True
    return mask


def ranges(starts: Column, ends: Column) -> tuple[Column, Column]:
    """All the ranges laid end to end: for each member, the index of its range, and the member itself."""
    counts = ends - starts
    owners = np.repeat(np.arange(len(counts)), counts)
    return owners, np.arange(len(owners)) + (ends - np.cumsum(counts))[owners]


class Groups:
    """A list of integers for each of `size` owners, in the order given."""

    def __init__(self, size: int, owners: Column, values: Column) -> None:
        self.values = values[np.argsort(owners, kind="stable")].astype(np.int32)
        self.starts = np.zeros(size + 1, np.int32)
        np.cumsum(np.bincount(owners, minlength=size), out=self.starts[1:])
        self._values, self._starts = self.values.data, self.starts.data

    def __getitem__(self, owner: int) -> list[int]:
        return self._values[self._starts[owner] : self._starts[owner + 1]].tolist()

    def __len__(self) -> int:
        return len(self.starts) - 1

    @property
    def any(self) -> Mask:
        return self.starts[1:] > self.starts[:-1]

    def of(self, owners: Column) -> tuple[Column, Column]:
        """Each value of these owners, beside its owner."""
        indexes, members = ranges(self.starts[owners], self.starts[owners + 1])
        return owners[indexes], self.values[members]


class Index:
    """Finds the places at which a column has a value."""

    def __init__(self, column: Column) -> None:
        self._order = np.argsort(column).astype(np.int32)
        self._sorted = column[self._order]

    def __getitem__(self, value: int) -> list[int]:
        first, end = self._sorted.searchsorted(value), self._sorted.searchsorted(value, "right")
        return sorted(self._order[first:end].tolist())

    def bounds(self, values: Column) -> tuple[Column, Column]:
        """Where each value's matches start and end, for `places`."""
        # In order, a million searches stay in the processor's cache.
        order, found = np.argsort(values), np.empty((2, len(values)), np.int64)
        found[0, order] = self._sorted.searchsorted(values[order])
        found[1, order] = self._sorted.searchsorted(values[order], "right")
        return found[0], found[1]

    def places(self, starts: Column, ends: Column) -> tuple[Column, Column]:
        """Each match: the index of the value that was sought, and the place that has it."""
        sought, members = ranges(starts, ends)
        return sought, self._order[members]


class Codes(dict[K, int]):
    """Numbers the distinct values of a column as they come."""

    def __init__(self, values: Iterable[K]) -> None:
        self.listed = list(values)
        super().__init__({value: code for code, value in enumerate(self.listed)})

    def __missing__(self, value: K) -> int:
        code = self[value] = len(self.listed)
        self.listed.append(value)
        return code


class Lookup(Mapping[K, list[T]]):
    """Lists made on demand. As with a defaultdict, an absent key gives an empty one."""

    def __init__(self, find: Callable[[K], list[T]], candidates: Callable[[], Iterable[K]]) -> None:
        self._find, self._candidates = find, candidates

    def __getitem__(self, key: K) -> list[T]:
        return self._find(key)

    def get(self, key: K, default: Any = None) -> Any:
        return self._find(key) or default

    def __contains__(self, key: object) -> bool:
        return bool(self._find(cast(K, key)))

    def __iter__(self) -> Iterator[K]:
        return filter(self._find, self._candidates())

    def __len__(self) -> int:
        return sum(1 for _ in self)


class LazySequence(Sequence[T]):
    """A value for each of some numbers, made on demand."""

    def __init__(self, numbers: Sequence[int], make: Callable[[int], T]) -> None:
        self.numbers, self._make = numbers, make

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[T]: ...
    def __getitem__(self, index: int | slice) -> T | Sequence[T]:
        return (
            LazySequence(self.numbers[index], self._make)
            if isinstance(index, slice)
            else self._make(self.numbers[index])
        )

    def __iter__(self) -> Iterator[T]:
        return map(self._make, self.numbers)

    def __len__(self) -> int:
        return len(self.numbers)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Sequence):
            return NotImplemented
        return len(self) == len(other) and all(mine == theirs for mine, theirs in zip(self, other, strict=True))


def caches(room: int) -> dict[str, LruCache[Any]]:
    return defaultdict(lambda: LruCache(room))
