"""The boundaries that memory must keep, and the words for them."""

from dataclasses import dataclass

FINDINGS = {
    "no_tenant": "No tenant",
    "foreign_link": "Foreign link",
    "shared_session": "Shared session",
    "run_state_overdue": "Run state overdue",
    "unconfirmed": "Unconfirmed",
    "declassified": "Declassified",
    "scope_widened": "Scope widened",
    "business_state_in_memory": "Business state in memory",
    "resurrected": "Back after erasure",
}
STATES = {"open": "Open", "accepted": "Accepted", "fixed": "Fixed"}
CONFIRMABLE = ("unconfirmed", "scope_widened")
"""The findings that a person's confirmation clears."""
SHORT_TERM = ("run", "conversation")
"""Every other namespace is long-term."""
NARROWER = (*SHORT_TERM, "user-memory")
"""Than team-knowledge."""

_KINDS = {
    "business-state": ("Business state", "The system of record"),
    "run-state": ("Run state", "The running workflow"),
    "conversation": ("Conversation", "Nobody: it is only what was said"),
    "preference": ("Preference", "The person"),
    "knowledge": ("Knowledge", "Its source document or the register"),
}


def kind_label(kind: str) -> str:
    return _KINDS[kind][0] if kind in _KINDS else kind or "Not stated"


def authority_of(kind: str) -> str:
    """Where the truth about this kind of record lies. It is never the memory itself."""
    return _KINDS[kind][1] if kind in _KINDS else "Not known without one of the five kinds"


@dataclass(frozen=True, slots=True, kw_only=True)
class Finding:
    finding: str
    tenant: str
    number: int
    """The record's, as are `revision`, `id`, `source` and `kind`."""
    revision: int
    id: str
    source: str
    kind: str
    evidence: str
    shown: bool
    """Whether the data shows it now."""
    state: str
    marked_fixed: bool = False
    """A person called it fixed, yet the data shows it, so it is open."""
    owner: str = ""
    note: str = ""
    """Who last set its state, when and why."""

    @property
    def state_label(self) -> str:
        return "Marked fixed, still shown" if self.marked_fixed else STATES[self.state]

    @property
    def can_be_confirmed(self) -> bool:
        return self.shown and self.finding in CONFIRMABLE
