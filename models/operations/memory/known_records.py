"""Finds the stored records that a file's items may be, and those that it merely states again."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from models.operations.memory.records import STATED, RecordWriter, stated_columns
from models.rules.common.scope import QUARANTINE
from models.rules.memory.importing.imported import MemoryItem
from models.store import across_tenants
from models.store.tables import LINKS, RECORDS

_Row = tuple[Any, ...]
_WHOLE = ("entry", "ordinal", "source", "number", "revision", *STATED)
_SOURCE, _NUMBER, _REVISION, _ID, _SUBJECT, _PARTIAL = map(
    _WHOLE.index, ("source", "number", "revision", "id", "subject", "partial")
)
_FINDING, _STATED = _WHOLE[: _PARTIAL + 1], slice(-len(STATED), None)
_LINK = ("entry", "ordinal", "number", "record", "revision", "basis", "state", "relation", "target")
_CROWD = 20


class KnownRecords:
    """For one import. The rows that it has written so far must have been flushed."""

    def __init__(self, records: RecordWriter) -> None:
        self._records = records
        self._had_records: dict[str, bool] = {}
        self._crowds: dict[tuple[str, str], dict[str | None, tuple[int, ...]]] = {}
        """For a tenant's id with many rows, as where each user has a "profile": its records' numbers by subject."""

    def candidates(self, tenant: str, source: str, items: Sequence[MemoryItem]) -> set[int]:
        """The source's records that have the id of an item, and one of their subjects or none that is known."""
        subjects = {None, *(item.subject for item in items)}
        rows = self._rows(tenant, items, _FINDING)
        return {row[_NUMBER] for row in rows if row[_SOURCE] == source and _known_subject(row) in subjects}

    def note_added(self, item: MemoryItem, number: int) -> None:
        if crowd := self._crowds.get((item.tenant, item.id)):
            subject = None if item.partial else item.subject or None
            crowd[subject] = (*crowd.get(subject, ()), number)

    def unchanged(self, source: str, items: Sequence[MemoryItem]) -> dict[int, int]:
        """By their place among the items: the numbers of records that are stored exactly as they are stated.

        Most of a later export is. Whatever is less plain than that is left to the rules of merging.
        """
        by_tenant: dict[str, dict[int, MemoryItem]] = defaultdict(dict)
        for place, item in enumerate(items):
            by_tenant[item.tenant][place] = item
        if not (tenants := [each for each in by_tenant if each != QUARANTINE and self._has_records(each)]):
            return {}
        unclear = {item.id for item in items if item.partial or item.tenant == QUARANTINE} | self._waiting(items)
        times_stated = Counter([(item.tenant, item.id, item.subject) for item in items])
        found: dict[int, int] = {}
        for tenant in tenants:
            plain = {
                place: item
                for place, item in by_tenant[tenant].items()
                if item.id not in unclear and times_stated[tenant, item.id, item.subject] == 1
            }
            found.update(self._unchanged(tenant, source, plain))
        return found

    def _has_records(self, tenant: str) -> bool:
        """When this import first met the tenant, so that a first import looks nothing up."""
        if tenant not in self._had_records:
            self._had_records[tenant] = self._records.tree(tenant).highest(RECORDS, "number") > 0
        return self._had_records[tenant]

    def _waiting(self, items: Sequence[MemoryItem]) -> set[str]:
        ids, tree = list({item.id for item in items}), self._records.tree(QUARANTINE)
        if (
            across_tenants.may_wait(self._records.writer.connection, RECORDS, ids)
            and tree.highest(RECORDS, "number") > 0
        ):
            return {row[_ID] for row in self._rows(QUARANTINE, items, _FINDING)}
        return set()

    def _unchanged(self, tenant: str, source: str, items: dict[int, MemoryItem]) -> Iterator[tuple[int, int]]:
        latest: dict[tuple[str, str], _Row] = {}
        unclear = set()
        for row in sorted(self._rows(tenant, list(items.values()), _WHOLE)):
            if row[_SOURCE] == source:
                key = row[_ID], row[_SUBJECT] or ""
                if row[_PARTIAL] or latest.get(key, row)[_NUMBER] != row[_NUMBER]:
                    unclear.add(row[_ID])
                latest[key] = row
        links = self._logged_links(tenant, {row[_NUMBER]: row[_REVISION] for row in latest.values()})
        cites, mentions, parents = links["cites"], links["mentions"], links["derived_from"]
        for place, item in items.items():
            if (
                (stored := latest.get((item.id, item.subject)))
                and item.id not in unclear
                and stored[_STATED] == stated_columns(item)
                and tuple(cites.get(number := stored[_NUMBER], ())) == item.cites
                and tuple(mentions.get(number, ())) == item.mentions
                and tuple(parents.get(number, ())) == item.derived_from
            ):
                yield place, number

    def _logged_links(self, tenant: str, revisions: dict[int, int]) -> dict[str, dict[int, list[str]]]:
        """By relation and record, the targets that the source stated last."""
        latest = {
            row[2]: row for row in sorted(self._records.tree(tenant).tuples_with(LINKS, _LINK, "record", revisions))
        }
        targets: dict[str, dict[int, list[str]]] = defaultdict(dict)
        for _, _, _, record, revision, basis, state, relation, target in latest.values():
            if revision == revisions[record] and basis == "logged" and state != "dropped":
                targets[relation].setdefault(record, []).append(target)
        return targets

    def _rows(self, tenant: str, items: Sequence[MemoryItem], columns: Sequence[str]) -> list[_Row]:
        """At least every row of the records that the items could be."""
        tree, ids, numbers = self._records.tree(tenant), set[str](), set[int]()
        for item in items:
            if crowd := self._crowds.get((tenant, item.id)):
                numbers.update(crowd.get(item.subject, ()), crowd.get(None, ()))
            else:
                ids.add(item.id)
        rows = list(tree.tuples_with(RECORDS, columns, "id", ids))
        if len(rows) > len(ids) + _CROWD:
            self._note_crowds(tenant, rows)
        return [*rows, *tree.tuples_with(RECORDS, columns, "number", numbers)]

    def _note_crowds(self, tenant: str, rows: Sequence[_Row]) -> None:
        counts = Counter([row[_ID] for row in rows])
        for row in rows:
            if counts[row[_ID]] > _CROWD:
                crowd, subject = self._crowds.setdefault((tenant, row[_ID]), {}), _known_subject(row)
                if row[_NUMBER] not in crowd.get(subject, ()):
                    crowd[subject] = (*crowd.get(subject, ()), row[_NUMBER])


def _known_subject(row: _Row) -> str | None:
    return None if row[_PARTIAL] else row[_SUBJECT]
