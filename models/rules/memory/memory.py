"""One tenant's memory: its records, and their links resolved into a graph."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence, Set
from typing import Any, Self

import numpy as np

from models.rules.common.times import stamp
from models.rules.memory.arrays import NEVER, Lookup, Mask, caches, instant_of, mask_at, places_in, plain
from models.rules.memory.lineage import Lineage
from models.rules.memory.record import Link, Record, UnreadRecord, link_from, record_from
from models.rules.memory.tables import LinkTable, RecordTable
from models.rules.memory.trail import trail_from, with_descendants

__all__ = ["CLASSIFICATIONS", "NAMESPACES", "Link", "Memory", "Record", "classification_of", "link_from", "record_from"]

NAMESPACES = ("run", "conversation", "user-memory", "team-knowledge")
CLASSIFICATIONS = ("public", "internal", "confidential")
"""Lowest first."""


def classification_of(word: str) -> str:
    """None given is internal, and an unknown word is treated as the highest."""
    word = word.strip().lower()
    return word if word in CLASSIFICATIONS else "confidential" if word else "internal"


class Memory:
    """Built from rows in ledger order, so that a later row of a record or link replaces an earlier one.

    It is kept as columns, and the mappings make their values on demand. Threads may share it.
    """

    def __init__(
        self, records: Iterable[Record], links: Iterable[Link], subject_groups: Mapping[int, int] | None = None
    ) -> None:
        """`subject_groups`, by record number, tell whose records are whose where a pack shows no subjects."""
        latest = {record.number: record for record in records}
        self._numbers: Sequence[int] | None = sorted(latest)
        """By slot. None if each record's slot is its number."""
        slots = {number: slot for slot, number in enumerate(self._numbers)}
        places: dict[int, int] = {}
        self._link_slots: dict[int, int] | None = places
        link_rows = [
            _link_row(link, places.setdefault(link.number, len(places)), slots.get(link.record, -1)) for link in links
        ]
        record_table, _ = RecordTable().with_rows([[_record_row(latest[n], slot) for n, slot in slots.items()]])
        link_table, _ = LinkTable().with_rows([link_rows])
        self._link_numbers: Sequence[int] | None = list(places)
        self._read: Callable[[int], str] = lambda number: latest[number].text
        subjects = None if subject_groups is None else np.array([subject_groups.get(n, 0) for n in slots], np.int64)
        self.lineage = Lineage(record_table, link_table, None, self._numbers, subjects)
        self.caches = caches(4)
        """Results by kind of work. None may refer back to the memory, or it would outlive its last user."""

    @classmethod
    def of_tenant(cls, lineage: Lineage, read: Callable[[int], str]) -> Self:
        """Of a whole tenant, whose numbers serve as slots. `read` gives a record's text."""
        memory = cls((), ())
        memory._numbers = memory._link_numbers = memory._link_slots = None
        memory.lineage, memory._read = lineage, read
        return memory

    def ignoring_subjects(self) -> Self:
        """A whole tenant's memory with its links resolved as in evidence version 1, which knew no subjects."""
        records = self.lineage.records
        lineage = Lineage(records, self.lineage.links, subjects=np.zeros_like(records.subject_hash))
        return self.of_tenant(lineage, self._read)

    def number_at(self, slot: int) -> int:
        return slot if self._numbers is None else self._numbers[slot]

    def numbers_at(self, slots: Sequence[int]) -> Sequence[int]:
        return slots if self._numbers is None else [self._numbers[slot] for slot in slots]

    def slot_of(self, number: int) -> int:
        if (slot := self.lineage.slot_of(number)) < 0:
            raise KeyError(number)
        return slot

    def slots_of(self, numbers: Iterable[int]) -> Iterator[int]:
        """Of those that are here."""
        return (slot for slot in map(self.lineage.slot_of, numbers) if slot >= 0)

    def record_at(self, slot: int) -> Record:
        table = self.lineage.records
        kind = table.kinds[table.kind.item(slot)]
        return UnreadRecord(
            number=self.number_at(slot),
            id=table.id_of(slot),
            revision=table.revision.item(slot),
            source=kind.source,
            namespace=kind.namespace or "",
            classification=kind.classification,
            subject=table.subject_of(slot),
            created_at=instant_of(table.created_at.item(slot)),
            valid_from=instant_of(table.valid_from.item(slot)),
            expires_at=instant_of(table.expires_at.item(slot)),
            revoked=bool(kind.revoked),
            revoked_at=instant_of(table.revoked_at.item(slot)),
            confirmed=bool(kind.confirmed),
            from_user=kind.from_user or 0,
            restricted=bool(kind.restricted),
            erased=bool(kind.erased),
        ).reading(self._read)

    def link_at(self, link: int) -> Link:
        table = self.lineage.links
        relation, basis, state = table.kinds[table.kind.item(link)]
        return Link(
            number=link if self._link_numbers is None else self._link_numbers[link],
            record=self.number_at(table.record.item(link)),
            revision=table.revision.item(link),
            relation=relation,
            target=self.lineage.target_of(link),
            basis=basis,
            state=state,
            target_record=None if table.target_record.item(link) == NEVER else table.target_record.item(link),
        )

    @property
    def records(self) -> "Records":
        return Records(self)

    @property
    def by_id(self) -> Lookup[str, int]:
        lineage = self.lineage
        return Lookup(
            lambda name: list(self.numbers_at(lineage.with_id(name))),
            lambda: dict.fromkeys(map(lineage.records.id_of, places_in(lineage.records.present))),
        )

    @property
    def links(self) -> Lookup[int, Link]:
        """By record: those of its current revision, whatever their state."""
        return self._by_record(lambda slot: list(map(self.link_at, self.lineage.own_links[slot])))

    @property
    def parents(self) -> Lookup[int, int]:
        return self._by_record(lambda slot: list(self.numbers_at(self.lineage.parents[slot])))

    @property
    def children(self) -> Lookup[int, int]:
        return self._by_record(lambda slot: list(self.numbers_at(self.lineage.children[slot])))

    @property
    def referrers(self) -> Lookup[str, int]:
        """Who refers to a version, clause or exception (by key), or comes from a document (by id)."""
        lineage = self.lineage
        return Lookup(lambda key: list(self.numbers_at(plain(lineage.referrers([key])))), lineage.labels_by_key.keys)

    def _by_record(self, find: Callable[[int], list[Any]]) -> Lookup[int, Any]:
        return Lookup(lambda n: find(slot) if (slot := self.lineage.slot_of(n)) >= 0 else [], lambda: self.records)

    def targets(self, link: Link) -> list[int]:
        """The records that one of its `derived_from` links means."""
        slot = link.number if self._link_slots is None else self._link_slots[link.number]
        return list(self.numbers_at(self.lineage.meant[slot]))

    def named(self, target: str, number: int) -> list[int]:
        """The records that this one would mean by an id, or by a bare key."""
        return list(self.numbers_at(self.lineage.named(target, self.slot_of(number))))

    def subject_groups(self, numbers: Iterable[int]) -> dict[int, int]:
        """For a pack that holds these records: a number for each subject, wherever a link's meaning depends on it."""
        records = [self.records[number] for number in sorted(numbers)]
        by_name: dict[str, list[int]] = defaultdict(list)
        for record in records:
            for name in {record.id, record.id.partition("/")[2]} - {""}:
                by_name[name].append(record.number)
        links = (link for record in records for link in self.links.get(record.number, ()))
        unclear = [each for each in links if each.relation == "derived_from" and len(by_name[each.target]) > 1]
        concerned = {each.record for each in unclear}.union(*(by_name[name] for name in {e.target for e in unclear}))
        groups: dict[str, int] = {}
        return {
            each.number: groups.setdefault(each.subject, len(groups) + 1)
            for each in records
            if each.subject and each.number in concerned
        }

    def is_foreign(self, link: Link) -> bool:
        return link.state == "foreign" and not self.targets(link)

    def with_descendants(self, numbers: Iterable[int]) -> set[int]:
        return self._reach(numbers, self.lineage.children.__getitem__)

    def with_ancestors(self, numbers: Iterable[int]) -> set[int]:
        return self._reach(numbers, self.lineage.parents.__getitem__)

    def _reach(self, numbers: Iterable[int], neighbours: Callable[[int], Iterable[int]]) -> set[int]:
        seen = {number for number in numbers}  # noqa: C416, as set() would hold the interpreter throughout
        queue = list(self.slots_of(seen))
        for slot in queue:
            for other in neighbours(slot):
                if (number := self.number_at(other)) not in seen:
                    seen.add(number)
                    queue.append(other)
        return seen

    def relying_on(self, keys: Iterable[str]) -> "Selection":
        """The records that refer to any of these, and all that is derived from those."""
        wanted, lineage = frozenset(keys), self.lineage
        return self.below(wanted, lambda: mask_at(len(lineage.records), lineage.referrers(wanted)))

    def below(self, key: Hashable, starts: Callable[[], Mask]) -> "Selection":
        """The records in a mask of slots, and all that is derived from those. It is kept under `key`."""

        def find() -> tuple[Mask, Sequence[int]]:
            mask = with_descendants(self.lineage.children, starts()) & self.lineage.records.present
            return mask, places_in(mask)

        return Selection(self, key, *self.caches["below"].get(key, find))

    def cited_behind(self, numbers: Iterable[int]) -> list[str]:
        """The names that these records and their ancestors cite, each once."""
        lineage, slots = self.lineage, tuple(self.slots_of(numbers))

        def find() -> list[str]:
            family = np.flatnonzero(trail_from(lineage.parents, mask_at(len(lineage.records), slots)).rank)
            claims = lineage.claim[lineage.own_links.of(family)[1]]
            labels, first = np.unique(claims[claims > 0], return_index=True)
            return [lineage.links.labels.listed[label - 1] for label in labels[np.argsort(first)].tolist()]

        names: list[str] = self.caches["cited"].get(slots, find)
        return names


class Records(Mapping[int, Record]):
    """By number, ascending."""

    def __init__(self, memory: Memory) -> None:
        self.memory = memory

    def __getitem__(self, number: int) -> Record:
        return self.memory.record_at(self.memory.slot_of(number))

    def __contains__(self, number: object) -> bool:
        return isinstance(number, int) and self.memory.lineage.slot_of(number) >= 0

    def __iter__(self) -> Iterator[int]:
        return iter(self.memory.numbers_at(places_in(self.memory.lineage.records.present)))

    def __len__(self) -> int:
        return int(np.count_nonzero(self.memory.lineage.records.present))


class Selection(Set[int]):
    """The numbers of some of a memory's records, ascending."""

    def __init__(self, memory: Memory, key: Hashable, mask: Mask, slots: Sequence[int]) -> None:
        """Within one memory, selections with the same `key` are the same."""
        self.memory, self.key, self.mask, self.slots = memory, key, mask, slots

    @classmethod
    def _from_iterable(cls, numbers: Iterable[Any]) -> set[Any]:
        return set(numbers)

    def __contains__(self, number: object) -> bool:
        return isinstance(number, int) and (slot := self.memory.lineage.slot_of(number)) >= 0 and self.mask.item(slot)

    def __iter__(self) -> Iterator[int]:
        return iter(self.memory.numbers_at(self.slots))

    def __len__(self) -> int:
        return len(self.slots)


def _record_row(record: Record, slot: int) -> tuple[Any, ...]:
    times = record.created_at, record.valid_from, record.expires_at, record.revoked_at
    return (
        *(slot, record.revision, record.id, record.subject, record.source, record.namespace, record.classification),
        *(record.revoked, record.confirmed, record.from_user, record.restricted, record.erased, False),
        *(time and stamp(time) for time in times),
        None,
        0,
    )


def _link_row(link: Link, place: int, slot: int) -> tuple[Any, ...]:
    return place, slot, link.revision, link.relation, link.basis, link.state, link.target, link.target_record
