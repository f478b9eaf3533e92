"""Records as stored rows: writing them, and reading them back as their source stated them."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import lru_cache
from itertools import count
from operator import attrgetter
from typing import Any

from models.rules.common.language import tr
from models.rules.common.scope import QUARANTINE
from models.rules.common.times import stamp
from models.rules.memory.importing.imported import MemoryItem
from models.rules.memory.importing.reimport import LOGGED_RELATIONS
from models.rules.memory.memory import NAMESPACES, classification_of
from models.rules.memory.origin import from_user
from models.rules.memory.record import Link, link_from
from models.store import across_tenants
from models.store.database import hidden_rows_of
from models.store.ledger import Writer, content_of, in_content_order, last_entry
from models.store.reader import TreeReader
from models.store.tables import LINKS, RECORDS, Covered

_TIMES = ("created_at", "updated_at", "valid_from", "expires_at", "revoked_at")
_DETAILS = (
    "namespace",
    "kind",
    "classification",
    "source_version",
    "confirmed",
    "run_id",
    "session_id",
    "role",
    "assumptions",
)
_details_of = attrgetter(*_DETAILS)
STATED = ("id", "subject", "partial", "text", "details", "raw", "revoked", *_TIMES)
"""The columns from which `item_from` makes a record as its source stated it."""
_STATE = ("number", "revision", "source", "assigned", "restricted")
_as_record = in_content_order(
    RECORDS, (*_STATE, *STATED, "key", "confirmed", "namespace", "classification", "from_user")
)
_as_link = in_content_order(
    LINKS, ("number", "record", "revision", "relation", "target", "basis", "state", "target_record")
)


@dataclass(slots=True)
class Stored:
    """A record's present state."""

    number: int
    revision: int
    source: str
    item: MemoryItem
    assigned: bool = False
    restricted: bool = False
    links: dict[int, Link] = field(default_factory=dict)
    """Those of the present revision, by number."""
    earlier_raws: set[str] = field(default_factory=set)
    undropped: dict[int, str] = field(default_factory=dict)
    """The state that each link had before its source dropped it, so that a person's retraction returns with it."""


def item_from(tenant: str, row: Mapping[Any, Any]) -> MemoryItem:
    """Without its links."""
    details = json.loads(row["details"] or "{}")
    details["assumptions"] = tuple(details.get("assumptions", ()))
    details |= {name: datetime.fromisoformat(row[name]) for name in _TIMES if row[name]}
    return MemoryItem(
        row=0,
        id=row["id"] or "",
        text=row["text"] or "",
        tenant=tenant,
        subject=row["subject"] or "",
        revoked=bool(row["revoked"]),
        partial=bool(row["partial"]),
        raw=row["raw"] or "{}",
        **details,
    )


def load_records(tree: TreeReader, numbers: Sequence[int]) -> list[Stored]:
    found: dict[int, Stored] = {}
    for row in tree.rows(RECORDS, number=list(numbers)):
        earlier = found.get(row["number"])
        stored = Stored(
            row["number"], row["revision"], row["source"], item_from(tree.tenant, row), bool(row["assigned"])
        )
        stored.restricted = bool(row["restricted"])
        stored.earlier_raws = earlier.earlier_raws | {earlier.item.raw} if earlier else set()
        found[stored.number] = stored
    for link in map(link_from, tree.rows(LINKS, record=list(numbers))):
        if link.revision == found[link.record].revision:
            found[link.record].links[link.number] = link
            if link.state != "dropped":
                found[link.record].undropped[link.number] = link.state
    for stored in found.values():
        logged: dict[str, Any] = defaultdict(tuple)
        for link in stored.links.values():
            if link.basis == "logged" and link.state != "dropped":
                logged[link.relation] += (link.target,)
        stored.item = replace(stored.item, **logged)
    return list(found.values())


@lru_cache(maxsize=256)
def _details_json(values: tuple[Any, ...]) -> str | None:
    details = {name: value for name, value in zip(_DETAILS, values, strict=True) if value}
    return json.dumps(details, ensure_ascii=False) if details else None


@lru_cache(maxsize=256)
def _for_standing(namespace: str, classification: str, role: str) -> tuple[str | None, str, int | None]:
    spoken = from_user(role, namespace) or None
    return namespace if namespace in NAMESPACES else None, classification_of(classification), spoken


def stated_columns(item: MemoryItem) -> tuple[Any, ...]:
    """What the item's row holds in `STATED`."""
    return (
        item.id,
        item.subject or None,
        1 if item.partial else None,
        item.text,
        _details_json(_details_of(item)),
        item.raw,
        1 if item.revoked else None,
        item.created_at and stamp(item.created_at),
        item.updated_at and stamp(item.updated_at),
        item.valid_from and stamp(item.valid_from),
        item.expires_at and stamp(item.expires_at),
        item.revoked_at and stamp(item.revoked_at),
    )


def _record_row(
    number: int, revision: int, source: str, item: MemoryItem, assigned: bool = False, restricted: bool = False
) -> tuple[Any, ...]:
    state = number, revision, source, 1 if assigned else None, 1 if restricted else None
    derived = item.id.partition("/")[2] or None, 1 if item.confirmed else None
    for_standing = _for_standing(item.namespace, item.classification, item.role)
    return _as_record(state + stated_columns(item) + derived + for_standing)


class _Numbering(dict[str, Iterator[int]]):
    """By tenant, the numbers that are still free in a table."""

    def __init__(self, writer: Writer, covered: Covered) -> None:
        self._connection, self._covered = writer.connection, covered

    def __missing__(self, tenant: str) -> Iterator[int]:
        last = TreeReader(self._connection, tenant, None).highest(self._covered, "number")
        return self.setdefault(tenant, count(max(0, last) + 1))


class RecordWriter:
    """Appends records and links, and numbers them within their tenant."""

    def __init__(self, writer: Writer) -> None:
        self.writer = writer
        self._record_numbers = _Numbering(writer, RECORDS)
        self._link_numbers = _Numbering(writer, LINKS)
        self._grown: set[str] = set()

    def tree(self, tenant: str) -> TreeReader:
        return TreeReader(self.writer.connection, tenant, None)

    def add(self, source: str, item: MemoryItem) -> Stored:
        self._grown.add(item.tenant)
        stored = Stored(next(self._record_numbers[item.tenant]), 1, source, item)
        self.write_state(stored)
        self._log_links(stored)
        return stored

    def append(self, source: str, item: MemoryItem) -> int:
        """The same rows as `add`, faster, for an item that names no target twice. Returns only its number."""
        tenant, add = item.tenant, self.writer.add_values
        self._grown.add(tenant)
        number = next(self._record_numbers[tenant])
        add(tenant, RECORDS, _record_row(number, 1, source, item))
        for relation in LOGGED_RELATIONS:
            for target in getattr(item, relation):
                link = next(self._link_numbers[tenant]), number, 1, relation, target, "logged", "stated", None
                add(tenant, LINKS, _as_link(link))
        return number

    def update(self, stored: Stored, item: MemoryItem, carried: Sequence[Link] = ()) -> None:
        """Changed text is a new revision, which keeps none of a person's links but those in `carried`."""
        if item.text != stored.item.text:
            stored.revision += 1
            stored.links = {}
        stored.earlier_raws.add(stored.item.raw)
        stored.item, stored.assigned = item, False
        self.write_state(stored)
        self._log_links(stored)
        for link in carried:
            self.add_link(stored, link.relation, link.target, "carried", link.target_record)

    def write_state(self, stored: Stored) -> None:
        row = _record_row(
            stored.number, stored.revision, stored.source, stored.item, stored.assigned, stored.restricted
        )
        self.writer.add_values(stored.item.tenant, RECORDS, row)

    def _log_links(self, stored: Stored) -> None:
        stated = {
            (relation, target): None for relation in LOGGED_RELATIONS for target in getattr(stored.item, relation)
        }
        for link in list(stored.links.values()):
            if link.basis != "logged":
                continue
            is_stated = (link.relation, link.target) in stated
            stated.pop((link.relation, link.target), None)
            if is_stated == (link.state == "dropped"):
                state = stored.undropped.get(link.number, "stated") if is_stated else "dropped"
                stored.links[link.number] = replace(link, state=state)
                self.write_link(stored.item.tenant, stored.links[link.number])
        for relation, target in stated:
            self.add_link(stored, relation, target, "logged")

    def add_link(
        self, stored: Stored, relation: str, target: str, basis: str, target_record: int | None = None
    ) -> None:
        link = Link(
            number=next(self._link_numbers[stored.item.tenant]),
            record=stored.number,
            revision=stored.revision,
            relation=relation,
            target=target,
            basis=basis,
            target_record=target_record,
        )
        stored.links[link.number] = link
        self.write_link(stored.item.tenant, link)

    def write_link(self, tenant: str, link: Link) -> None:
        self.writer.add(tenant, LINKS, **_link_row(link))

    def mark_foreign_links(self) -> None:
        """Whichever came first, the link or the other tenant's record."""
        self.writer.flush()
        connection = self.writer.connection
        grown = self._grown - {QUARANTINE}
        tenants = sorted(grown.union(across_tenants.tenants_with_records(connection)))
        access = self.writer.access
        if any(map(hidden_rows_of(connection).links_to_new_records, sorted(grown))):
            access.require_all_tenants(
                tr("Another tenant's links name some of these records, and must be marked foreign.")
            )
        for tenant in tenants if len(tenants) > 1 or not access.sees_all_tenants else ():
            # An earlier link can have become foreign only through another tenant's new record.
            since = 0 if len(grown) > (tenant in grown) else last_entry(connection, tenant)[0]
            for page in across_tenants.links_into_other_tenants(connection, tenant, since):
                for row in page:
                    self.writer.add_consequence(tenant, LINKS, **_link_row(replace(link_from(row), state="foreign")))


def _link_row(link: Link) -> dict[str, Any]:
    return {name: getattr(link, name) for name in content_of(LINKS)}
