"""The data that an erasure certificate attaches, and from which its pages are drawn."""

from datetime import date, datetime
from typing import Final, Literal

from pydantic import BaseModel, ConfigDict, Field

from models.workspace.privacy_requests import Proof

CERTIFICATE_NAME = "certificate.json"
CERTIFICATE_FORMAT: Final = "inforce-erasure"
CERTIFICATE_VERSION: Final = 1


class _Part(BaseModel):
    model_config = ConfigDict(frozen=True, strict=True, extra="forbid")


class StatedHold(_Part):
    id: str
    basis: str
    review_on: date


class StatedCopy(_Part):
    name: str
    kind: str
    owner: str
    gone: str
    """How that is known; empty while it is outstanding."""


class StatedCase(_Part):
    id: str
    kind: Literal["subject", "records", "tenant"]
    erased_at: datetime
    erased_by: str
    proved_at: datetime
    erased: dict[str, int]
    retained: dict[str, int]
    remaining: dict[str, int]
    decisions: int
    mentions: dict[str, int]
    holds: list[StatedHold]
    copies: list[StatedCopy]

    @property
    def outstanding(self) -> list[StatedCopy]:
        return [each for each in self.copies if not each.gone]


class Certificate(_Part):
    format: Literal["inforce-erasure"]
    version: Literal[1]
    created_at: datetime
    workspace: str
    tenant: str
    tree_size: int = Field(gt=0)
    tree_root: str
    signer: str
    fingerprint: str
    case: StatedCase


def stated_case(proof: Proof) -> StatedCase:
    """Without the reason and the owners' evidence: that is free text, which may name the person."""
    case = proof.case
    return StatedCase.model_validate(
        {
            "id": case.id,
            "kind": case.kind,
            "erased_at": case.time,
            "erased_by": case.actor,
            "proved_at": case.proved_at,
            "erased": dict(case.erased),
            "retained": dict(case.retained),
            "remaining": dict(proof.remaining),
            "decisions": case.decisions,
            "mentions": dict(case.mentions),
            "holds": [
                StatedHold(id=each["id"], basis=each["basis"], review_on=date.fromisoformat(each["review_on"]))
                for each in case.holds
            ],
            "copies": [
                StatedCopy(name=each.name, kind=each.kind, owner=each.owner, gone=each.gone.partition(": ")[0])
                for each in case.copies
            ],
        }
    )
