"""Links resolved into a graph of record slots."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from models.rules.memory.arrays import NEVER, Column, Groups, Mask, hash_column, mask_at
from models.rules.memory.naming import records_named
from models.rules.memory.tables import LinkTable, RecordTable
from models.rules.policies.clauses.stored import split_clause_id
from models.rules.policies.provisions import key_of

DANGLING, FOREIGN, CONTRADICTS = -1, -2, -3
_PORTIONS, _FEW = 8, 50_000


class Targets(NamedTuple):
    """Every `derived_from` link beside each slot that it means, ordered by link and then by slot."""

    link: Column
    slot: Column


class Lineage:
    """Never changed once it is made, so threads may share it. Each index is built when it is first needed."""

    def __init__(
        self,
        records: RecordTable,
        links: LinkTable,
        targets: Targets | None = None,
        numbers: Sequence[int] | None = None,
        subjects: Column | None = None,
    ) -> None:
        """`numbers` are the records' by slot; without them, a record's slot is its number.

        `subjects`, by slot, stand in for the records' own when names are resolved.
        """
        self.records, self.links = records, links
        self._slots = None if numbers is None else {number: slot for slot, number in enumerate(numbers)}
        self._subjects = records.subject_hash if subjects is None else subjects
        self.targets = targets or _ordered(*self._resolved(np.ones(len(links), bool)))

    def patched(
        self, records: RecordTable, links: LinkTable, changed_records: Column, changed_links: Column
    ) -> "Lineage":
        """The graph of a whole tenant's tables, which differ from this one's only in these slots."""
        new = Lineage(records, links, self.targets)
        again = mask_at(len(links), changed_links)
        if len(changed_records):
            # A record that arrives can be what an older link names, or a better match than what it had.
            known = changed_records[changed_records < len(self.records)]
            names = [records.id_hash[changed_records], records.key_hash[changed_records]]
            names += [self.records.id_hash[known], self.records.key_hash[known]]
            again |= np.isin(links.target_hash, np.concatenate(names)) & (links.target_hash != 0)
            again |= np.isin(links.record, changed_records) | np.isin(links.target_record, changed_records)
        kept, (link, slot) = ~again[self.targets.link], new._resolved(again)
        if len(link) or not kept.all():
            link, slot = (
                np.concatenate([self.targets.link[kept], link]),
                np.concatenate([self.targets.slot[kept], slot]),
            )
            new.targets = _ordered(link, slot)
        return new

    def _resolved(self, wanted: Mask) -> tuple[Column, Column]:
        table = self.links
        links = np.flatnonzero(wanted & self._filed & table.where(lambda kind: kind.relation == "derived_from"))
        if not len(links):
            return links, links
        # In portions, since finding a link's records takes ten times the room of the answer.
        found = [self._meant_by(each) for each in np.array_split(links, min(_PORTIONS, len(links) // _FEW + 1))]
        return np.concatenate([link for link, _ in found]), np.concatenate([slot for _, slot in found])

    def _meant_by(self, links: Column) -> tuple[Column, Column]:
        table = self.links
        is_chosen = table.target_record[links] != NEVER
        named, chosen = links[~is_chosen], links[is_chosen]
        asking, slots = records_named(self.records, self._subjects, table.record[named], table.target_hash[named])
        meant = np.array([self.slot_of(number) for number in table.target_record[chosen].tolist()], np.int64)
        link, slot = np.concatenate([named[asking], chosen[meant >= 0]]), np.concatenate([slots, meant[meant >= 0]])
        return link.astype(np.int32), slot.astype(np.int32)

    @cached_property
    def _filed(self) -> Mask:
        """The links whose record is here."""
        slots = self.links.record
        filed: Mask = (self.links.kind != 0) & (slots >= 0) & (slots < len(self.records))
        filed[filed] = self.records.present[slots[filed]]
        return filed

    @cached_property
    def _current(self) -> Mask:
        """The links of their record's current revision, whatever their state."""
        current = self._filed.copy()
        current[current] = self.links.revision[current] == self.records.revision[self.links.record[current]]
        return current

    @property
    def former_sources(self) -> Mask:
        """The `derived_from` links that their source has dropped, or that belong to an earlier revision."""
        is_former = ~self._current | self.links.where(lambda kind: kind.state == "dropped")
        return self._filed & is_former & self.links.where(lambda kind: kind.relation == "derived_from")

    @cached_property
    def _binding(self) -> Mask:
        return self._current & self.links.where(lambda kind: kind.binds)

    @cached_property
    def claim(self) -> Column:
        """By link, if it binds: one more than the label that it cites, or one of the three negative claims. Else 0."""
        table = self.links
        unresolved = table.where(lambda kind: kind.relation == "derived_from") & ~mask_at(len(table), self.targets.link)
        claim = np.where(table.where(lambda kind: kind.relation == "cites"), table.label + 1, 0)
        claim[table.where(lambda kind: kind.relation == "contradicts")] = CONTRADICTS
        claim[unresolved] = DANGLING
        claim[unresolved & table.where(lambda kind: kind.state == "foreign")] = FOREIGN
        return np.where(self._binding, claim, 0)

    @cached_property
    def cited(self) -> list[int]:
        """The labels that binding links cite, ascending."""
        return [code - 1 for code in np.flatnonzero(np.bincount(self.claim[self.claim > 0])).tolist()]

    def _edges(self) -> tuple[Column, Column]:
        binds = self._binding[self.targets.link]
        return self.links.record[self.targets.link[binds]], self.targets.slot[binds]

    @cached_property
    def parents(self) -> Groups:
        return Groups(len(self.records), *self._edges())

    @cached_property
    def children(self) -> Groups:
        """Ascending."""
        child, parent = self._edges()
        order = np.argsort(child, kind="stable")
        return Groups(len(self.records), parent[order], child[order])

    @cached_property
    def own_links(self) -> Groups:
        """By slot: those of its current revision, whatever their state."""
        links = np.flatnonzero(self._current)
        return Groups(len(self.records), self.links.record[links], links)

    @cached_property
    def meant(self) -> Groups:
        """By link: the slots that it means."""
        return Groups(len(self.links), *self.targets)

    def slot_of(self, number: int) -> int:
        """-1 if there is no such record."""
        if self._slots is not None:
            return self._slots.get(number, -1)
        return number if self.records.holds(number) else -1

    def with_id(self, name: str) -> list[int]:
        return [each for each in self.records.by_id[hash_column([name]).item()] if self.records.holds(each)]

    def named(self, target: str, slot: int) -> list[int]:
        """What the record in a slot would mean by a name."""
        return sorted(records_named(self.records, self._subjects, np.array([slot]), hash_column([target]))[1].tolist())

    def target_of(self, link: int) -> str:
        table = self.links
        # The id of another tenant's record goes no further, whatever a person has made of the link since.
        if table.was_foreign.item(link) and not self.meant[link]:
            return ""
        return table.labels.listed[table.label.item(link)] or table.string(table.target.item(link))

    @cached_property
    def labels_by_key(self) -> Mapping[str, list[int]]:
        """Who refers to a clause also refers to its version."""
        found = defaultdict(list)
        for label, name in enumerate(self.links.labels.listed[1:], 1):
            clause = split_clause_id(name)
            for key in {name, key_of(name), key_of(clause[0] if clause else name)}:
                found[key].append(label)
        return dict(found)

    @cached_property
    def _referring(self) -> Groups:
        """By label: the records that have a live link to it, which is more than a suggestion."""
        table = self.links
        links = self._current & table.where(lambda kind: kind.is_live and kind.basis != "suggested") & (table.label > 0)
        return Groups(len(table.labels), table.label[links], table.record[links])

    def referrers(self, keys: Iterable[str]) -> Column:
        """The slots that refer to versions, clauses or exceptions (by key), or come from documents (by id)."""
        labels = [label for key in keys for label in self.labels_by_key.get(key, ())]
        return self._referring.of(np.array(labels, np.int64))[1]

    def family(self, slots: Iterable[int], most: int) -> list[int] | None:
        """These and their ancestors, in order, or None if that is too many."""
        seen = set(slots)
        queue = list(seen)
        for slot in queue:
            if len(queue) > most:
                return None
            queue += (new := set(self.parents[slot]) - seen)
            seen |= new
        return sorted(queue)


def _ordered(link: Column, slot: Column) -> Targets:
    pairs = np.sort(link.astype(np.int64) << 32 | slot)
    return Targets((pairs >> 32).astype(np.int32), pairs.astype(np.int32))
