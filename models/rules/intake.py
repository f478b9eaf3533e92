"""What readers hand to a workspace, and what an import reports back."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from datetime import datetime
from typing import Any, Literal

from models.rules.decisions import Decision
from models.rules.language import tr

# English: it is stored and compared.
ONLY_IN_LOG = "The source deleted it, but its text is still in"
"""How the note on such a record begins."""
Progress = Callable[[str, int, int], None]
"""Told the step, how much is done and the total (0 if unknown). It may raise `Cancelled`."""

RowKind = Literal["policy", "exception", "authority", "tenant"]


def no_progress(step: str, done: int, total: int) -> None:
    """For callers that show none."""


@dataclass(frozen=True, slots=True)
class Problem:
    row: int
    """As the user's spreadsheet or editor numbers it."""
    field: str
    message: str
    sheet: str = ""
    """Named only where the workbook has several."""


@dataclass(frozen=True, slots=True)
class RegisterRow:
    """One entry under the register's own field names. Empty fields are left out.

    Values are text, with dates in ISO form, except: `supersedes` and `waives` (lists of text), `inputs`
    (name to type), `rules` (a list of mappings with `id`, `when` and `outcome`) `examples` (likewise, with
    `name`, `input` as JSON text, and `outcome`) and `advisory` (a bool).
    """

    row: int
    kind: RowKind
    fields: Mapping[str, Any]
    problems: tuple[Problem, ...] = ()
    """Cells that the reader could not read. A row with any is rejected."""
    sheet: str = ""
    """Named only where the workbook has several."""

    @property
    def place(self) -> str:
        """Follows the word "row"."""
        return tr("{row} of sheet “{sheet}”", row=self.row, sheet=self.sheet) if self.sheet else str(self.row)


@dataclass(frozen=True, slots=True)
class RegisterFile:
    name: str
    sha256: str
    rows: tuple[RegisterRow, ...]
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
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
    """`items` is read once, as a stream. `mapping` and `warnings` are complete only after that."""

    name: str
    sha256: str
    format: str
    items: Iterable[MemoryItem | Problem]
    """One for each record that was read: the record, or why it cannot be one."""
    mapping: dict[str, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    tenant_hint: str = ""
    """A path that would fit as the tenant's, for records that have none."""


@dataclass(frozen=True, slots=True)
class DecisionItem:
    row: int
    decision: Decision
    """Its tenant is empty if it goes to quarantine. The workspace gives it its number and its source."""
    raw: str = "{}"
    """The source's whole event, as JSON."""


@dataclass(slots=True)
class DecisionFile:
    """Read as a `MemoryFile` is."""

    name: str
    sha256: str
    format: str
    items: Iterable[DecisionItem | Problem]
    mapping: dict[str, str] = field(default_factory=dict)
    warnings: list[str] = field(default_factory=list)
    tenant_hint: str = ""


@dataclass(slots=True)
class ImportReport:
    """`stored`, `unchanged`, `rejected` and `suppressed` add up to `read`."""

    stored: int = 0
    unchanged: int = 0
    rejected: int = 0
    suppressed: int = 0
    quarantined: int = 0
    """A part of `stored`."""
    new: int = 0
    changed: int = 0
    """For memory, `new` and `changed` add up to `stored`."""
    absent: int = 0
    """Records of this source, in the tenants that the file has, that it no longer holds. They are not deleted."""
    committed: bool = False
    problems: list[Problem] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    tenants: dict[str, int] = field(default_factory=dict)
    """How many of the rows that were accepted belong to each tenant."""

    @property
    def read(self) -> int:
        return self.stored + self.unchanged + self.rejected + self.suppressed
