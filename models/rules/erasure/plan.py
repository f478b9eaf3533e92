"""What an erasure is asked to remove, and what it would do."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from models.rules.common.errors import BadInput
from models.rules.common.language import tr
from models.rules.common.scope import clean, require_storable
from models.rules.privacy.data_flow import Place
from models.rules.privacy.footprint import DECISION, NOTE, RECORD, WORKSHEET, Item, numbers_of
from models.rules.privacy.retention import Hold, by_tier
from models.rules.privacy.scrubbing import Scrub


@dataclass(frozen=True, slots=True, kw_only=True)
class Target:
    """A person, some records, what is past its retention, the rest of a case, or the whole tenant."""

    subject: str = ""
    also: Sequence[str] = ()
    """The person's other ids."""
    records: Collection[int] = ()
    due: bool = False
    case: str = ""
    items: Collection[str] = ()
    """With a case: the labels of possible items that a person decided to erase. Without any: what holds kept."""
    whole_tenant: bool = False

    def __post_init__(self) -> None:
        named = clean(require_storable(self.subject, "subject")), self.records, self.due, self.case, self.whole_tenant
        if sum(map(bool, named)) != 1:
            raise BadInput(tr("Name a subject, or some records, or the whole tenant."), "subject")

    @property
    def ids(self) -> tuple[str, ...]:
        stated = (clean(require_storable(each, "also")) for each in (self.subject, *self.also))
        return tuple(dict.fromkeys(filter(None, stated)))

    @property
    def kind(self) -> str:
        return "tenant" if self.whole_tenant else "subject" if self.subject else "records"


@dataclass(frozen=True, slots=True)
class RecordSummary:
    """What must be known of a record to erase it."""

    id: str
    subject: str
    source: str
    namespace: str | None
    subjects: tuple[str, ...] = ()
    """Those of all its revisions, as are the texts."""
    texts: tuple[str, ...] = ()

    def is_copied_by(self, subject: str, text: str, namespace: str | None) -> bool:
        """Whether a record with the same id is this one again. Ids alone repeat between stores and subjects."""
        if subject and self.subjects:
            return subject in self.subjects and (text in self.texts or (namespace or None) == self.namespace)
        return text in self.texts


@dataclass(frozen=True, slots=True, kw_only=True)
class ErasurePlan:
    target: Target
    kind: str
    ids: Sequence[str] = ()
    """The person's, if it is about one."""
    erased: Sequence[Item] = ()
    retained: Sequence[Item] = ()
    to_review: Sequence[Item] = ()
    after_hold: Sequence[Item] = ()
    """The possible items, while a hold keeps everything. They are listed for a decision once it is released."""
    records: Mapping[int, RecordSummary] = field(default_factory=dict)
    """At least those that are erased or retained."""
    holds: Sequence[Hold] = ()
    is_held: bool = False
    """The person or the whole tenant is under a hold, so nothing is erased."""
    copies: Sequence[Place] = ()
    backups: Sequence[Path] = ()
    mentions: Mapping[str, int] = field(default_factory=dict)
    """Where the person's id will still stand because it cannot be erased, and how often."""
    scrub: Scrub = field(default=str, compare=False, repr=False)
    """Removes what is erased from a text that somebody wrote."""
    scrub_fully: Scrub = field(default=str, compare=False, repr=False)
    """Also removes addresses and numeric ids, for a text that is known to be about the person."""
    notes: Collection[str] = ()
    """The keyed hashes of the written texts that a hold keeps."""
    may_reach: Callable[[Mapping[Any, Any]], bool] = field(default=bool, compare=False, repr=False)
    """Whether it would have to be made again for the row of a decision that was added since."""

    def tiers(self, items: Iterable[Item]) -> dict[str, int]:
        return by_tier(self.records[each].namespace for each in numbers_of(items, RECORD))

    @property
    def erased_by_tier(self) -> dict[str, int]:
        return self.tiers(self.erased)

    @property
    def retained_by_tier(self) -> dict[str, int]:
        return self.tiers(self.retained)

    @property
    def decisions(self) -> set[int]:
        """The numbers of those that lose their input."""
        return numbers_of(self.erased, DECISION)

    def reaches_the_same_as(self, other: "ErasurePlan") -> bool:
        """What was written since does not count: it only loses the person's id and words, or waits for a decision."""
        pairs = (self.erased, other.erased), (self.retained, other.retained), (self.to_review, other.to_review)
        return all(
            kind in (WORKSHEET, NOTE) for one, two in pairs for kind, _ in {e.key for e in one} ^ {e.key for e in two}
        )
