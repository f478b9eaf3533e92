"""A memory file as its reader hands it over."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from datetime import datetime

from models.rules.common.import_report import Problem

# English: it is stored and compared.
ONLY_IN_LOG = "The source deleted it, but its text is still in"
"""How the note on such a record begins."""


# Never changed, yet not frozen: that would make each of a million five times as costly to make.
@dataclass(slots=True)
class MemoryItem:
    """One record as its source states it. Times are in UTC, and `expires_at` is exclusive."""

    row: int
    id: str
    text: str
    tenant: str = ""
    """Empty sends the record to quarantine."""
    subject: str = ""
    namespace: str = ""
    kind: str = ""
    classification: str = ""
    source_version: str = ""
    created_at: datetime | None = None
    updated_at: datetime | None = None
    valid_from: datetime | None = None
    expires_at: datetime | None = None
    revoked: bool = False
    """True with or without a date in `revoked_at`."""
    revoked_at: datetime | None = None
    cites: tuple[str, ...] = ()
    mentions: tuple[str, ...] = ()
    derived_from: tuple[str, ...] = ()
    confirmed: str = ""
    """Who confirmed it, "true" if the source does not say who, or empty."""
    run_id: str = ""
    session_id: str = ""
    role: str = ""
    partial: bool = False
    """From a change log, which has the text and the deletion but no tenant, subject or links."""
    raw: str = "{}"
    """The source's whole record, as JSON."""
    assumptions: tuple[str, ...] = ()
    """What had to be assumed to read it, such as a time zone, each as an English sentence."""


@dataclass(slots=True)
class MemoryFile:
    """A file of memory on its way into a workspace. `items` is read once; what follows it is complete only then."""

    name: str
    sha256: str
    format: str
    items: Iterable[MemoryItem | Problem]
    """One for each record that was read: the record, or why it cannot be one."""
    mapping: dict[str, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    tenant_hint: str = ""
    """A path that would fit as the tenant's, for records that have none."""
    encoding: str = ""
    is_part: bool = False
    """It holds only a part of its store, such as one page."""
    speaks_for: Callable[[str], bool] = lambda _: True
    """Whether it would hold the record with this id, if its store still did. Only such a record can be absent."""
    rejected_ids: list[str] = field(default_factory=list)
    """Those of the records that could not be read, as far as that much could be."""
    ids_from_text: bool = False
    """Its records have no ids of their own, so each was made from the text."""
    stated_mapping: dict[str, str] = field(default_factory=dict)
    stated_tenant: bool = False
    """These two are what the person stated, which is remembered for the store."""
    fingerprint: str = ""
    """Two files with the same one give the same items and warnings. Empty if that cannot be promised.

    Reading the items empties it if that raises a warning, which nobody would hear who relied on it.
    """


@dataclass(frozen=True, slots=True)
class KnownStore:
    """A source in one tenant, with what the person stated at its last import."""

    source: str
    tenant: str
    mapping: dict[str, str]
    tenant_was_stated: bool
