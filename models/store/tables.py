"""The tables. The ledger covers the rows of those that derive from `CoveredRow`."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property

from sqlalchemy import Index, Table, text
from sqlmodel import Field, SQLModel


class WorkspaceRow(SQLModel, table=True):
    __tablename__ = "workspace"
    id: str = Field(primary_key=True)
    snapshot: str | None
    """Set in a snapshot, which is read-only: whose it is, and what it withholds."""
    moved_to: str | None
    """Set in what a move left behind, which takes no more writes."""


class EntryRow(SQLModel, table=True):
    """One leaf of a tenant's tree. `body` is what was hashed; the other columns repeat it for queries."""

    __tablename__ = "entry"
    tenant: str = Field(primary_key=True)
    entry: int = Field(primary_key=True)
    time: str
    actor: str
    action: str
    shared_size: int
    body: bytes
    leaf: bytes
    salt: bytes | None
    reason: str | None


class DraftRow(SQLModel, table=True):
    """Autosaved work, outside the ledger."""

    __tablename__ = "draft"
    tenant: str = Field(primary_key=True)
    worksheet: str = Field(primary_key=True)
    sheet: str
    editors: str


class SearchRow(SQLModel, table=True):
    """Derived from a record's latest row, and outside the ledger. Erasing the record must delete it."""

    __tablename__ = "search"
    __table_args__ = ({"sqlite_with_rowid": False},)
    tenant: str = Field(primary_key=True)
    number: int = Field(primary_key=True)
    entry: int
    folded: bytes


class DerivedRow(SQLModel, table=True):
    """A text's vector, its match or a second reader's answer. It is outside the ledger. An erasure must delete it."""

    __tablename__ = "derived"
    tenant: str = Field(primary_key=True)
    maker: str = Field(primary_key=True)
    text_hash: bytes = Field(primary_key=True)
    value: bytes


class SavedMemoryRow(SQLModel, table=True):
    """A piece of a tenant's word index, or of its graph after `size` entries. Derived, and outside the ledger."""

    __tablename__ = "saved_memory"
    tenant: str = Field(primary_key=True)
    piece: int = Field(primary_key=True)
    size: int
    layout: int
    name: str
    checksum: int
    data: bytes


class CoveredRow(SQLModel):
    tenant: str = Field(primary_key=True)
    entry: int = Field(primary_key=True)
    ordinal: int = Field(primary_key=True)
    digest: bytes
    seals: bytes
    """The hashes of its seals, in the order of `Covered.seals`, and then that of the seal `PLACE` if it has one."""
    salt: bytes | None


class FactRow(CoveredRow, table=True):
    __tablename__ = "fact"
    kind: str
    first_entry: int | None
    """If an erasure stated it again: the entry at which it first stood, and from which it counts."""
    body: str | None


class ContentRow(CoveredRow, table=True):
    """A document's bytes. They are bound through their hash, so that checking need not encode them."""

    __tablename__ = "content"
    __table_args__ = (Index("content_by_document", "tenant", "document"),)
    document: str
    sha256: str | None
    data: bytes | None


class EventRow(CoveredRow, table=True):
    __tablename__ = "event"
    __table_args__ = (Index("event_by_worksheet", "tenant", "worksheet"),)
    worksheet: str
    revision: int
    event: str
    body: str | None


class RecordRow(CoveredRow, table=True):
    """A record's state. A later row with the same number replaces it."""

    __tablename__ = "record"
    __table_args__ = (
        Index("record_by_number", "tenant", "number"),
        Index("record_by_id", "id", "tenant"),
        Index("record_by_key", "key", "tenant", sqlite_where=text("key IS NOT NULL")),  # English: SQL
        Index("record_by_subject", "tenant", "subject"),
        Index("record_restricted", "tenant", "restricted", sqlite_where=text("restricted IS NOT NULL")),  # English: SQL
    )
    number: int
    revision: int
    source: str
    namespace: str | None
    classification: str
    created_at: str | None
    updated_at: str | None
    valid_from: str | None
    expires_at: str | None
    revoked: int | None
    revoked_at: str | None
    confirmed: int | None
    partial: int | None
    """Known only from a change log, so its subject and links are still to come."""
    restricted: int | None
    assigned: int | None
    """In quarantine: it has been given to a tenant, and waits no longer."""
    id: str | None
    key: str | None
    """What follows the first `/` of its id, by which a link may also name it."""
    subject: str | None
    text: str | None
    details: str | None
    raw: str | None
    from_user: int | None
    """In clear, unlike the speaker in `details`, because standing depends on it and a pack must prove it."""


class LinkRow(CoveredRow, table=True):
    """A link's state. A later row with the same number replaces it."""

    __tablename__ = "link"
    # English: SQL
    __table_args__ = (
        Index("link_by_record", "tenant", "record"),
        Index("link_by_number", "tenant", "number"),
        Index("link_by_target", "tenant", "target", sqlite_where=text("relation = 'derived_from'")),
        Index("link_by_chosen", "tenant", "target_record", sqlite_where=text("target_record IS NOT NULL")),
    )
    number: int
    record: int
    revision: int
    relation: str
    basis: str
    state: str
    target_record: int | None
    target: str | None


class DecisionRow(CoveredRow, table=True):
    __tablename__ = "decision"
    __table_args__ = (
        Index("decision_by_id", "tenant", "id"),
        Index("decision_by_number", "tenant", "number"),
        Index("decision_by_request", "tenant", "request_id"),
        Index("decision_by_time", "tenant", "decided_at", "number"),
        Index("decision_by_scope", "tenant", "scope", "decided_at", "number"),
        Index("decision_remapped", "tenant", "remapped"),
    )
    number: int
    decided_at: str
    source: str | None
    """Null if the gate made it."""
    resource: str | None
    action: str | None
    scope: str
    """Resource and action as they compare."""
    outcome: str | None
    cites_memory: int | None
    remapped: int | None
    """The same event read by another mapping. It replaces the earlier rows with its number."""
    erased: int | None
    """It replaces a row whose input was erased."""
    first_entry: int | None
    assigned: int | None
    id: str | None
    request_id: str | None
    basis: str | None
    grounds: str | None
    """If it cites memory, its basis without that: an id may be another tenant's, which no pack may show."""
    input: str | None
    raw: str | None


class ReviewRow(CoveredRow, table=True):
    """A person's answer to a decision that required approval."""

    __tablename__ = "review"
    __table_args__ = (Index("review_by_decision", "tenant", "decision"),)
    decision: int
    verdict: str
    reason: str | None


class TombstoneRow(CoveredRow, table=True):
    """Keyed hashes of something erased, by which an import knows it."""

    __tablename__ = "tombstone"
    __table_args__ = (Index("tombstone_by_token", "token"),)
    token: str
    record: int
    checks: str | None


class ReceiptRow(CoveredRow, table=True):
    """That a file was imported or a pack issued, or a fact about privacy."""

    __tablename__ = "receipt"
    __table_args__ = (Index("receipt_by_kind", "tenant", "kind"),)
    kind: str
    first_entry: int | None
    body: str | None


_BOOKKEEPING = ("tenant", "entry", "ordinal", "digest", "seals", "salt")
PLACE = "place"
"""The seal of the columns that say where a record or decision belongs. Format 1 hashed them in clear."""


@dataclass(frozen=True)
class Covered:
    """How a table's columns enter the ledger. A column that no seal names is in clear."""

    name: str
    seals: Mapping[str, tuple[str, ...]]
    attached: tuple[str, ...] = ()
    """Erasable bytes that a sealed `sha256` column stands for."""
    vanishes: bool = False
    """Once erased, a row says nothing that a reader needs, and is passed over."""
    place: tuple[str, ...] = ()
    """Columns that count as `clear`, since every reader gets them, but that new rows seal to make them erasable."""

    @cached_property
    def as_written(self) -> "Covered":
        """How a new row is hashed."""
        return replace(self, seals={**self.seals, PLACE: self.place}, place=()) if self.place else self

    def as_hashed(self, seals: bytes) -> "Covered":
        """How the row with these seals was hashed."""
        return self.as_written if len(seals) > 32 * len(self.seals) else self

    @cached_property
    def blanks(self) -> dict[str, str | None]:
        """What an erasure leaves in each erasable column: null, or an empty text where that is not allowed."""
        return {name: None if self.table.c[name].nullable else "" for name in ("salt", *self.erasable)}

    @cached_property
    def table(self) -> Table:
        return SQLModel.metadata.tables[self.name]

    @cached_property
    def erasable(self) -> tuple[str, ...]:
        return (*(column for columns in self.seals.values() for column in columns), *self.attached)

    @cached_property
    def clear(self) -> tuple[str, ...]:
        return tuple(name for name in self.table.c.keys() if name not in (*_BOOKKEEPING, *self.erasable))  # noqa: SIM118


FACTS = Covered("fact", {"body": ("body",)}, vanishes=True)
CONTENTS = Covered("content", {"sha256": ("sha256",)}, attached=("data",))
EVENTS = Covered("event", {"body": ("body",)})
RECORDS = Covered(
    "record", {"name": ("id", "key"), "content": ("subject", "text"), "raw": ("details", "raw")}, place=("source",)
)
LINKS = Covered("link", {"target": ("target",)})
DECISIONS = Covered(
    "decision",
    {"name": ("id",), "basis": ("basis",), "grounds": ("grounds",), "input": ("input",), "raw": ("request_id", "raw")},
    vanishes=True,
    place=("source", "resource", "action", "scope"),
)
REVIEWS = Covered("review", {"reason": ("reason",)})
RECEIPTS = Covered("receipt", {"body": ("body",)}, vanishes=True)
BLANKED = "blanked"
"""The kind of receipt that says which rows an erasure blanked."""
FIRST_PLACE = "first_place"
"""In a receipt that an erasure stated again: the entry and ordinal at which it first stood."""
TOMBSTONES = Covered("tombstone", {"salt": ()})
"""Its one seal is empty, and only binds the salt, so that no column can be edited unnoticed."""
COVERED = {
    each.name: each for each in (FACTS, CONTENTS, EVENTS, RECORDS, LINKS, DECISIONS, REVIEWS, RECEIPTS, TOMBSTONES)
}

WORKSPACE = SQLModel.metadata.tables["workspace"]
ENTRIES = SQLModel.metadata.tables["entry"]
SEARCH = SQLModel.metadata.tables["search"]
DERIVED = SQLModel.metadata.tables["derived"]
SAVED_MEMORY = SQLModel.metadata.tables["saved_memory"]
DRAFTS = SQLModel.metadata.tables["draft"]
HISTORY: list[tuple[Table, Mapping[str, str | None]]] = [
    (ENTRIES, {"salt": None, "reason": None}),
    *((each.table, each.as_written.blanks) for each in COVERED.values()),
]
"""The append-only tables, each with the columns that an erasure may blank, and what it leaves in them."""


def not_blank(name: str, blanks: Mapping[str, str | None]) -> str:
    """For a trigger: the SQL to add to a test that a column has changed, so that blanking it does not count."""
    # English: SQL
    if name not in blanks:
        return ""
    return f' AND NEW."{name}" IS NOT NULL' if blanks[name] is None else f" AND NEW.\"{name}\" <> ''"
