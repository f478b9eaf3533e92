"""What an erasure certificate states. It holds counts and places, and nothing of what was erased."""

from datetime import date
from typing import Literal

from pydantic import AwareDatetime

from models.rules.common.evidence_parts import Count, Part


class StatedHold(Part):
    id: str
    basis: str
    review_on: date


class StatedCopy(Part):
    name: str
    kind: str
    owner: str
    gone: str
    """How that is known; empty while it is outstanding."""
    asked_on: str = ""
    lawful_basis: str = ""


class StatedErasure(Part):
    """The ledger proofs cover only that it was finished. A check against the workspace confirms the rest."""

    id: str
    kind: Literal["subject", "records", "tenant"]
    erased_at: AwareDatetime
    erased_by: str
    proved_at: AwareDatetime
    row: Count
    """Where in `rows` the receipt is that records it as finished."""
    erased: dict[str, int]
    retained: dict[str, int]
    remaining: dict[str, int]
    decisions: int
    mentions: dict[str, int]
    holds: list[StatedHold]
    copies: list[StatedCopy]
    undecided: dict[str, int] | None = None
    """By kind, the items that may be the person's and wait for a decision. Earlier certificates do not say."""
    held: dict[str, int] | None = None
    """By kind, the items that a legal hold keeps."""
    kept: int = 0
    """How many possible items a person decided to keep."""
