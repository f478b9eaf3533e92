"""One identity and one history for every kind of finding. They are kept as columns, so that a million fit."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from hashlib import sha256
from typing import Any, Self

import numpy as np

from models.rules.common.times import stamp
from models.rules.findings.kinds import KINDS
from models.rules.memory.arrays import Codes, Column, Mask, mask_at, ticks_of

NAMES = tuple(KINDS)
_CODES = {name: code for code, name in enumerate(NAMES)}
_BITS = 48
NO_KEYS: Column = np.zeros(0, np.int64)
Found = Mapping[tuple[str, str], Column | Sequence[int]]
"""Numbers by kind and cause. A cause names something in the register or an erasure, and never a person's data."""
Numbers = Mapping[str, Sequence[int]]
"""By kind: the form in which receipts and reports hold findings."""
_COLUMNS = {
    **dict.fromkeys(("key", "first_seen", "changed", "opened_in"), np.int64),
    **dict.fromkeys(("cause", "returns"), np.int32),
    "shown": np.bool_,
}


def keys_of(finding: str, numbers: Column | Sequence[int]) -> Column:
    """A finding's identity is its kind and the number of what it is about, which no import changes."""
    return np.asarray(numbers, np.int64) | _CODES[finding] << _BITS


def numbers_of(keys: Column) -> Column:
    return keys & (1 << _BITS) - 1


def kinds_of(keys: Column) -> Column:
    """Places in `NAMES`."""
    return keys >> _BITS


def parts_of(key: int) -> tuple[str, int]:
    return NAMES[key >> _BITS], key & (1 << _BITS) - 1


def number_for(*names: object) -> int:
    """For what has no number of its own, such as a check of the register."""
    return int.from_bytes(sha256("\n".join(map(str, names)).encode(errors="replace")).digest()[: _BITS // 8])


def by_kind(keys: Column) -> dict[str, list[int]]:
    kinds = kinds_of(keys)
    return {NAMES[code]: numbers_of(keys[kinds == code]).tolist() for code in np.flatnonzero(np.bincount(kinds))}


def keys_from(numbers: Numbers) -> Column:
    """Ascending."""
    return np.sort(np.concatenate([NO_KEYS, *(keys_of(finding, each) for finding, each in numbers.items())]))


def among(keys: Column, ascending: Column) -> Mask:
    """Whether each key is one of the others."""
    if not len(ascending):
        return np.zeros(len(keys), bool)
    return np.equal(ascending.take(ascending.searchsorted(keys), mode="clip"), keys)


@dataclass(frozen=True)
class Step:
    """The findings that the data began to show at one moment, and those that it ceased to show."""

    time: datetime
    size: int
    """How many entries the tenant's ledger had."""
    opened: Found
    closed: Column

    @cached_property
    def opened_keys(self) -> Column:
        return np.sort(np.concatenate([NO_KEYS, *(keys_of(kind, each) for (kind, _), each in self.opened.items())]))

    def stored(self) -> dict[str, Any]:
        opened = [[kind, cause, np.asarray(each).tolist()] for (kind, cause), each in self.opened.items()]
        return {"time": stamp(self.time), "size": self.size, "opened": opened, "closed": by_kind(self.closed)}

    @classmethod
    def from_stored(cls, body: Mapping[str, Any]) -> Self:
        opened = {(kind, cause): np.array(each, np.int64) for kind, cause, each in body["opened"]}
        return cls(datetime.fromisoformat(body["time"]), body["size"], opened, keys_from(body["closed"]))


class Track:
    """Every finding of one area that was ever seen, ascending by key, with the steps that led to its state."""

    def __init__(self, steps: Iterable[Step] = ()) -> None:
        self.rows: dict[str, Column] = {name: np.zeros(0, kind) for name, kind in _COLUMNS.items()}
        self.causes: Codes[str] = Codes([""])
        self.steps: list[Step] = []
        for step in steps:
            self._take(step)

    @property
    def shown(self) -> Column:
        return np.compress(self.rows["shown"], self.rows["key"])

    def see(self, found: Found, undecided: Column, time: datetime, size: int) -> None:
        """Takes what the data shows at a later moment. The `undecided` keys stay as they were."""
        before = self.shown
        keys = {group: keys_of(group[0], numbers) for group, numbers in found.items()}
        now = np.sort(np.concatenate([undecided, *keys.values()]))
        opened = {group: numbers_of(new) for group, each in keys.items() if len(new := each[~among(each, before)])}
        closed = before[~among(before, now)]
        if opened or len(closed):
            self._take(Step(time, size, opened, closed))
        if len(before):
            self._give_causes(found)

    def include(self, keys: Column, time: datetime) -> None:
        """Adds those of these ascending keys that were never seen, as closed."""
        new = keys[~among(keys, self.rows["key"])]
        if len(new):
            is_old = ~mask_at(
                len(self.rows["key"]) + len(new), self.rows["key"].searchsorted(new) + np.arange(len(new))
            )
            values = {"first_seen": ticks_of(time), "changed": ticks_of(time), "opened_in": -1}
            for name, old in self.rows.items():
                self.rows[name] = np.full(len(is_old), values.get(name, 0), old.dtype)
                self.rows[name][is_old] = old
            self.rows["key"][~is_old] = new

    def _take(self, step: Step) -> None:
        self.steps.append(step)
        self.include(step.opened_keys, step.time)
        rows = self.rows
        opened, closed = rows["key"].searchsorted(step.opened_keys), rows["key"].searchsorted(step.closed)
        rows["returns"][opened] += rows["opened_in"][opened] >= 0
        rows["shown"][opened], rows["opened_in"][opened], rows["shown"][closed] = True, step.size, False
        rows["changed"][opened] = rows["changed"][closed] = ticks_of(step.time)
        self._give_causes(step.opened)

    def _give_causes(self, found: Found) -> None:
        for (kind, cause), numbers in found.items():
            self.rows["cause"][self.rows["key"].searchsorted(keys_of(kind, numbers))] = self.causes[cause]
