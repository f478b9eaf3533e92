"""One tenant's memory: its records, and their links resolved into a graph."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from models.rules.provisions import key_of

NAMESPACES = ("run", "conversation", "user-memory", "team-knowledge")
CLASSIFICATIONS = ("public", "internal", "confidential")
"""Lowest first."""


def classification_of(word: str) -> str:
    """None given is internal, and an unknown word is treated as the highest."""
    word = word.strip().lower()
    return word if word in CLASSIFICATIONS else "confidential" if word else "internal"


@dataclass(frozen=True, slots=True, kw_only=True)
class Record:
    number: int
    """The surrogate key, unique within the tenant."""
    id: str
    revision: int = 1
    source: str = ""
    namespace: str = ""
    """One of `NAMESPACES`, or empty."""
    classification: str = "internal"
    subject: str = ""
    text: str = ""
    created_at: datetime | None = None
    valid_from: datetime | None = None
    expires_at: datetime | None = None
    revoked: bool = False
    revoked_at: datetime | None = None
    confirmed: bool = False
    restricted: bool = False
    erased: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Link:
    number: int
    record: int
    relation: str
    """`cites`, `mentions`, `derived_from` or `document`."""
    target: str
    revision: int = 1
    """The revision of the record to which it belongs."""
    basis: str = "logged"
    """`logged` by the source, `asserted` by a person, or `suggested` by text matching."""
    state: str = "stated"
    """`stated`, `foreign`, `mention` or `retracted` (by a person), or `dropped` (by the source)."""
    target_record: int | None = None
    """Set where a person chose one record among those that share an id."""

    @property
    def is_live(self) -> bool:
        return self.state not in ("retracted", "dropped")

    @property
    def binds(self) -> bool:
        """Whether it affects standing."""
        return (
            self.state in ("stated", "foreign")
            and self.basis != "suggested"
            and self.relation in ("cites", "derived_from")
        )


def record_from(row: Mapping[Any, Any]) -> Record:
    """From a stored row, or from the part of one that a pack discloses."""
    return Record(
        number=row["number"],
        id=row.get("id") or "",
        revision=row["revision"],
        source=row["source"],
        namespace=row.get("namespace") or "",
        classification=row["classification"],
        subject=row.get("subject") or "",
        text=row.get("text") or "",
        created_at=_instant(row.get("created_at")),
        valid_from=_instant(row.get("valid_from")),
        expires_at=_instant(row.get("expires_at")),
        revoked=bool(row.get("revoked")),
        revoked_at=_instant(row.get("revoked_at")),
        confirmed=bool(row.get("confirmed")),
        restricted=bool(row.get("restricted")),
        erased=row.get("id") is None,
    )


def link_from(row: Mapping[Any, Any]) -> Link:
    return Link(
        number=row["number"],
        record=row["record"],
        revision=row["revision"],
        relation=row["relation"],
        target=row.get("target") or "",
        basis=row["basis"],
        state=row["state"],
        target_record=row.get("target_record"),
    )


def _instant(text: str | None) -> datetime | None:
    return datetime.fromisoformat(text) if text else None


class Memory:
    """Built from rows in ledger order, so that a later row of a record or link replaces an earlier one."""

    def __init__(self, records: Iterable[Record], links: Iterable[Link]) -> None:
        self.records = {record.number: record for record in records}
        self.by_id: dict[str, list[int]] = defaultdict(list)
        for record in self.records.values():
            self.by_id[record.id].append(record.number)
        self.links: dict[int, list[Link]] = defaultdict(list)
        """By record: those of its current revision, whatever their state."""
        self.parents: dict[int, list[int]] = defaultdict(list)
        self.children: dict[int, list[int]] = defaultdict(list)
        self.referrers: dict[str, list[int]] = defaultdict(list)
        """Who cites or mentions a version or exception (by key), or comes from a document (by id)."""
        links = list(links)
        foreign = {link.number for link in links if link.state == "foreign" and link.target not in self.by_id}
        for link in {link.number: link for link in links}.values():
            if link.record in self.records and self.records[link.record].revision == link.revision:
                # The id of another tenant's record goes no further, whatever a person has made of the link since.
                self._add(replace(link, target="") if link.number in foreign else link)

    def _add(self, link: Link) -> None:
        self.links[link.record].append(link)
        if link.relation == "derived_from":
            for parent in self.targets(link) if link.binds else ():
                self.parents[link.record].append(parent)
                self.children[parent].append(link.record)
        elif link.is_live and link.basis != "suggested":
            self.referrers[link.target if link.relation == "document" else key_of(link.target)].append(link.record)

    def targets(self, link: Link) -> list[int]:
        """The records that a `derived_from` link names, looked up in the record's own source first."""
        if link.target_record is not None:
            return [link.target_record] if link.target_record in self.records else []
        named = self.by_id.get(link.target, []) if link.target else []
        if len(named) <= 1:
            return named
        source = self.records[link.record].source
        others = [number for number in named if number != link.record]
        return [number for number in others if self.records[number].source == source] or others

    def is_foreign(self, link: Link) -> bool:
        return link.state == "foreign" and not self.targets(link)

    def with_descendants(self, numbers: Iterable[int]) -> set[int]:
        return _reach(numbers, lambda number: self.children.get(number, ()))

    def with_ancestors(self, numbers: Iterable[int]) -> set[int]:
        return _reach(numbers, lambda number: self.parents.get(number, ()))

    def relying_on(self, keys: Iterable[str]) -> set[int]:
        """The records that refer to any of these, and all that is derived from those."""
        return self.with_descendants(number for key in keys for number in self.referrers.get(key, ()))


def _reach(start: Iterable[int], neighbours: Callable[[int], Iterable[int]]) -> set[int]:
    seen = set(start)
    queue = deque(seen)
    while queue:
        for number in neighbours(queue.popleft()):
            if number not in seen:
                seen.add(number)
                queue.append(number)
    return seen
