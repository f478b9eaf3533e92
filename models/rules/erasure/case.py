"""Each erasure is a case: what was erased and kept, what waits for a decision, and which outside copies remain."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any, NamedTuple, Protocol, TypeVar

from models.rules.common.language import tr_later
from models.rules.common.runs import from_runs
from models.rules.privacy.data_flow import Place
from models.rules.privacy.footprint import Item
from models.rules.privacy.retention import TIERS

OPENED, CONTINUED, PROVED, COPY_STEP = "erasure", "erasure_continued", "erasure_proved", "copy_erased"
KINDS = (OPENED, CONTINUED, PROVED, COPY_STEP)
# English: a case stores these two, to say how a copy is known to be gone.
CONFIRMED_BY = "Confirmed by "
SHOWN_GONE = tr_later("A later import from it held none of the erased records")


@dataclass(frozen=True, slots=True)
class Copy:
    """A place outside the workspace that may hold the data. Inforce never erases one, and never claims to."""

    place: str
    name: str
    kind: str
    owner: str
    source: str
    gone: str = ""
    """How that is known; empty while it is there."""
    asked_on: str = ""
    """The day on which its owner was asked to erase it."""
    lawful_basis: str = ""
    """Why its owner keeps it."""


class _Followed(Protocol):
    @property
    def gone(self) -> str: ...
    @property
    def lawful_basis(self) -> str: ...


_AnyCopy = TypeVar("_AnyCopy", bound=_Followed)


def outstanding_among(copies: Iterable[_AnyCopy]) -> list[_AnyCopy]:
    """Those that are neither gone nor lawfully kept, in a case and on its certificate alike."""
    return [each for each in copies if not (each.gone or each.lawful_basis)]


@dataclass(frozen=True, slots=True, kw_only=True)
class Case:
    id: str
    tenant: str
    kind: str
    time: datetime
    actor: str
    reason: str
    erased_at: datetime
    erased_by: str
    """When data was last erased in this case, and by whom. After a hold, that can be years after it was opened."""
    ids: Sequence[str] = ()
    """The person's, but only while a hold on them keeps the erasure waiting."""
    erased: Mapping[str, int] = field(default_factory=dict)
    retained: Mapping[str, int] = field(default_factory=dict)
    """Like `erased`, the records by tier."""
    holds: Sequence[Mapping[str, str]] = ()
    """Each with its id, basis and review date."""
    decisions: int = 0
    mentions: Mapping[str, int] = field(default_factory=dict)
    """Where the person's id stays because it cannot be erased."""
    copies: Sequence[Copy] = ()
    records: Sequence[Sequence[int]] = ()
    """The erased records' numbers, as first and last of each run."""
    held: Sequence[Item] = ()
    """What a legal hold kept, and is not yet erased."""
    to_review: Sequence[Item] = ()
    kept: int = 0
    """How many possible items a person decided to keep."""
    proved_at: datetime | None = None
    """None until the tables, the journal, the free space and the backups are all clear."""

    @property
    def outstanding(self) -> list[Copy]:
        return outstanding_among(self.copies)

    @property
    def is_blocked(self) -> bool:
        """Whether a hold has kept everything so far."""
        return is_blocked(self.erased, self.decisions, bool(self.held))

    @property
    def state(self) -> str:
        lawfully_kept = any(each.lawful_basis and not each.gone for each in self.copies)
        open_points = {
            "unfinished": self.proved_at is None,
            "outstanding": self.outstanding,
            "undecided": self.to_review,
            "retained": self.held or lawfully_kept,
        }
        return next((state for state, found in open_points.items() if found), "closed")

    def erased_any(self, numbers: Collection[int]) -> bool:
        return any(number in numbers for number in from_runs(self.records))


def is_blocked(erased: Mapping[str, int], decisions: int, held: bool) -> bool:
    """Whether a case with these counts has erased nothing, because of a hold."""
    return held and not (decisions or any(erased.values()))


class Step(NamedTuple):
    """One of a case's receipts."""

    kind: str
    body: Mapping[str, Any]
    actor: str
    time: datetime


def stored_copy(place: Place) -> list[str]:
    return [place.id, place.name, place.kind, place.owner, place.source]


def stored_item(item: Item) -> dict[str, Any]:
    """An item as a case stores it: without its text, and without whose it is."""
    return {"kind": item.kind, "ref": item.ref, "name": item.id, "why": item.why, "tokens": list(item.tokens)}


def item_from(body: Mapping[str, Any]) -> Item:
    return Item(body["kind"], body["ref"], body["name"], body["why"], tokens=tuple(body["tokens"]))


def fold_cases(tenant: str, steps: Iterable[Step]) -> list[Case]:
    """The cases that these receipts make, oldest first."""
    cases: dict[str, Case] = {}
    for kind, body, actor, time in steps:
        # A step that was carried over a restore states its own time and author.
        time, actor = datetime.fromisoformat(body.get("time") or time.isoformat()), body.get("actor", actor)
        if kind == OPENED:
            case = Case(
                id=body["id"],
                tenant=tenant,
                kind=body["kind"],
                time=time,
                actor=actor,
                reason=body["reason"],
                erased_at=time,
                erased_by=actor,
            )
        elif "erased" in body:
            case = replace(cases[body["id"]], erased_at=time, erased_by=actor)
        else:
            case = cases[body["id"]]
        known = {each.place for each in case.copies}
        case = replace(case, copies=[*case.copies, *(Copy(*c) for c in body.get("copies", ()) if c[0] not in known)])
        if kind == PROVED:
            case = replace(case, proved_at=time)
        elif kind == COPY_STEP:
            stated = {name: body.get(name, "") for name in ("gone", "asked_on", "lawful_basis")}
            copies = [replace(each, **stated) if each.place == body["place"] else each for each in case.copies]
            case = replace(case, copies=copies)
        else:
            case = _continued(case, body)
        cases[case.id] = case
    return list(cases.values())


def _continued(case: Case, body: Mapping[str, Any]) -> Case:
    """What was erased adds up. What is held is stated afresh, and `settled` items leave both lists."""
    settled = set(body.get("settled", ()))
    held = list(map(item_from, body["held"])) if "held" in body else case.held
    to_review = {each.label: each for each in (*case.to_review, *map(item_from, body.get("to_review", ())))}
    return replace(
        case,
        ids=body.get("ids", case.ids),
        erased={tier: case.erased.get(tier, 0) + body.get("erased", {}).get(tier, 0) for tier in TIERS},
        retained=body.get("retained", case.retained),
        holds=body.get("holds", case.holds),
        decisions=case.decisions + body.get("decisions", 0),
        mentions=body.get("mentions", case.mentions),
        records=[*case.records, *body.get("records", ())],
        held=[each for each in held if each.label not in settled],
        to_review=[each for label, each in to_review.items() if label not in settled],
        kept=case.kept + body.get("kept", 0),
        proved_at=None if "erased" in body else case.proved_at,
    )
