"""The values that a register holds."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from models.rules.common.language import tr
from models.rules.common.plain_words import USUAL_TERM
from models.rules.common.scope import Scope, clean, fold_name
from models.rules.common.times import Moment

OUTCOMES = ("allow", "warn", "require_approval", "block")
"""Weakest first."""
INPUT_TYPES = ("number", "text", "boolean", "list", "people")


def key_of(name: str) -> str:
    """How a ref or an exception id compares: the id without case, the version exactly."""
    identifier, at, version = name.partition("@")
    return fold_name(identifier) + at + clean(version)


@dataclass(frozen=True, slots=True, kw_only=True)
class Approval:
    approved_by: str
    """Empty if it is not recorded."""
    approved_at: Moment
    """The version's start, if it is not recorded."""
    evidence: str = ""
    recorded_by: str = ""
    recorded_at: datetime | None = None
    confirmed_by: str = ""
    needs_confirmation: bool = False
    """The workspace demanded a second person when this was recorded."""

    @property
    def approver(self) -> str:
        """Who approved it, for a reader."""
        return self.approved_by or tr("(approver not recorded)")

    @property
    def complete(self) -> bool:
        """Both the approver and the date are recorded."""
        return bool(self.approved_by) and self.approved_at.recorded

    @property
    def confirmed_by_another(self) -> bool:
        return bool(self.confirmed_by) and fold_name(self.confirmed_by) != fold_name(self.recorded_by)

    @property
    def self_attested(self) -> bool:
        return not self.confirmed_by_another

    @property
    def counts(self) -> bool:
        return self.confirmed_by_another or not self.needs_confirmation


class Rule(NamedTuple):
    id: str
    when: str
    outcome: str


@dataclass(frozen=True, slots=True)
class Example:
    """An input, as JSON, and the outcome that the version must give it before it can be approved."""

    input: str
    outcome: str
    name: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class AddedWording:
    """A document for a version that was approved without wording."""

    text: str
    document: str
    added_by: str
    confirmed_by: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Provision:
    """One edition of a version or an exception: its content, and what is known about that content."""

    name: str
    """The ref, or the exception id."""
    key: str
    scope: Scope
    issuer: str
    start: Moment
    end: Moment | None
    content_hash: str
    approval: Approval | None = None
    withdrawn: Moment | None = None
    issuer_is_approver: bool = False
    """Its content names no issuer, and the approver was recorded later."""

    @property
    def end_not_recorded(self) -> bool:
        """It came in as retired with no date, so it is withdrawn as of that import and may have ended earlier."""
        return self.withdrawn is not None and not self.withdrawn.recorded

    @property
    def approved(self) -> bool:
        return self.approval is not None and self.approval.counts

    @property
    def ever_counts(self) -> bool:
        """It is approved, and was not withdrawn before it started."""
        return self.approved and (self.withdrawn is None or self.withdrawn.instant > self.start.instant)

    def approved_by(self, at: datetime) -> bool:
        return self.approval is not None and self.approval.counts and self.approval.approved_at.instant <= at


@dataclass(frozen=True, slots=True, kw_only=True)
class Version(Provision):
    policy_id: str
    version: str
    title: str = ""
    text: str = ""
    owner: str = ""
    supersedes: tuple[str, ...] = ()
    inputs: tuple[tuple[str, str], ...] = ()
    rules: tuple[Rule, ...] = ()
    default: str = "require_approval"
    advisory: bool = False
    examples: tuple[Example, ...] = ()
    document: str = ""
    """The SHA-256 of the document that the wording comes from. Empty if it was typed."""
    wording_hash: str = ""
    """Of the text and the document together. Clauses are stored under it."""
    added: AddedWording | None = None
    """Set if the document was not part of what was approved."""
    follows: bool = False
    """It states no `supersedes`, and was given its policy's preceding version."""
    implied: tuple[str, ...] = ()
    """Those of `supersedes` that it does not state, but that a register marked as superseded."""

    @property
    def added_after_approval(self) -> bool:
        """Nobody has confirmed yet that the wording is what was approved."""
        return self.added is not None and not self.added.confirmed_by

    @property
    def policy_key(self) -> str:
        return self.key.partition("@")[0]


@dataclass(frozen=True, slots=True, kw_only=True)
class PolicyException(Provision):
    policy: str
    reason: str = ""
    when: str = ""
    outcome: str = "warn"
    waives: tuple[str, ...] = ()
    lapses: Moment | None = field(default=None, compare=False)
    """When its version stops, if that is before its own end. The register works this out; it is not stored."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Authority:
    id: str
    issuer: str
    scope: Scope
    start: Moment | None = None
    end: Moment | None = None

    def empowers(self, provision: Provision) -> bool:
        """It names the provision's issuer, with a term that includes the approval date."""
        if provision.approval is None or fold_name(self.issuer) != fold_name(provision.issuer):
            return False
        approved = provision.approval.approved_at.instant
        return (self.start is None or self.start.instant <= approved) and (
            self.end is None or approved < self.end.instant
        )


@dataclass(frozen=True, slots=True, kw_only=True)
class Dispute:
    """Two versions, or two records, that a person declared contradictory."""

    id: str
    tenant: str
    versions: tuple[str, ...] = ()
    records: tuple[int, ...] = ()
    description: str = ""
    owner: str = ""
    declared_by: str = ""
    settlement: str = ""
    settled_by: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Document:
    id: str
    tenant: str
    name: str
    sha256: str
    size: int
    owner: str = ""
    version: str = ""


@dataclass(frozen=True, slots=True, kw_only=True)
class Settings:
    timezone: str = "UTC"
    tenant_pattern: str = ""
    tenant_term: str = USUAL_TERM
    """What the window and the packs call a tenant."""
    run_days: int = 30
    confirmation_required: bool = False
    fail_closed: str = "require_approval"
