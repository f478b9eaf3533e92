"""Tiers, retention rules and legal holds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import date, datetime, timedelta

from models.rules.common.language import tr
from models.rules.common.scope import fold_name

DECISIONS_RULE = "decisions"
"""In place of a namespace: a rule for the inputs of decisions."""
TIERS = ("conversation", "run", "long-term")


def tier_of(namespace: str | None) -> str:
    return namespace if namespace in ("conversation", "run") else "long-term"


def tier_label(tier: str) -> str:
    return {"conversation": tr("Conversation"), "run": tr("Run", "tier"), "long-term": tr("Long-term")}[tier]


def by_tier(namespaces: Iterable[str | None]) -> dict[str, int]:
    counts = dict.fromkeys(TIERS, 0)
    for namespace in namespaces:
        counts[tier_of(namespace)] += 1
    return counts


@dataclass(frozen=True, slots=True, kw_only=True)
class RetentionRule:
    id: str
    days: int
    namespace: str = ""
    """Empty for any."""
    purpose: str = ""
    """That of the store, as the data-flow map gives it. Empty for any."""
    reaches_decisions: bool = False
    """False for a rule that format 1 stored: whoever saved it chose a period for records only."""

    def covers(self, namespace: str, purpose: str) -> bool:
        if namespace == DECISIONS_RULE and not self.reaches_decisions:
            return False
        return self.namespace in ("", namespace) and fold_name(self.purpose) in ("", fold_name(purpose))


def rule_for(rules: Sequence[RetentionRule], namespace: str, purpose: str) -> RetentionRule | None:
    """The rule that applies: the most specific, and among equals the longest, since erasing cannot be undone."""
    covering = (rule for rule in rules if rule.covers(namespace, purpose))
    return max(covering, key=lambda rule: (bool(rule.namespace) + bool(rule.purpose), rule.days), default=None)


def last_start_due(rule: RetentionRule, now: datetime) -> datetime:
    """Whatever began then or earlier is due."""
    return now - timedelta(days=rule.days)


@dataclass(frozen=True, slots=True, kw_only=True)
class Hold:
    """A legal hold, which prevents erasure. With no subject and no records, it is on the whole tenant."""

    id: str
    basis: str
    review_on: date
    subject_token: str = ""
    ids: tuple[str, ...] = ()
    """The person's. Format 1 stored only the token, by which the id is found wherever it stands."""
    awaited: frozenset[str] = frozenset()
    """The keyed hashes of held records whose import a restore has undone."""
    records: frozenset[int] = frozenset()
    record_ids: tuple[str, ...] = ()
    """Not stored. A listing finds them by number."""
    placed_by: str = ""
    released: bool = False

    @property
    def on_everything(self) -> bool:
        return not (self.subject_token or self.records or self.awaited)

    @property
    def subject(self) -> str:
        return ", ".join(self.ids)

    def state_on(self, today: date) -> str:
        """`released`, `in_force`, or `overdue` for review, in which case it is still in force."""
        return "released" if self.released else "overdue" if self.review_on < today else "in_force"
