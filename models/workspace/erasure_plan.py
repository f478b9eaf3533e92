"""What an erasure would remove, and what it would have to keep."""

from collections import Counter, defaultdict
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from models.rules.data_flow import Place
from models.rules.decisions import Decision, decision_from
from models.rules.errors import BadInput
from models.rules.intake import Progress, no_progress
from models.rules.retention import Hold, by_tier
from models.rules.scope import QUARANTINE, clean
from models.rules.scrubbing import Scrubber
from models.store import erasing
from models.store.tables import CONTENTS, DECISIONS, FACTS, LINKS, RECORDS
from models.workspace.data_flow import copies_of
from models.workspace.decisions import decisions_in
from models.workspace.holds import holds_in, records_of_subject
from models.workspace.tombstones import Tombstones
from models.workspace.view import View
from models.workspace.workspace import Tenant


@dataclass(frozen=True, slots=True, kw_only=True)
class Target:
    """A subject, some records, or the whole tenant. The last is never the default."""

    subject: str = ""
    records: Collection[int] = ()
    whole_tenant: bool = False

    def __post_init__(self) -> None:
        if [bool(self.subject.strip()), bool(self.records), self.whole_tenant].count(True) != 1:
            raise BadInput("Name a subject, or some records, or the whole tenant.", "subject")

    @property
    def kind(self) -> str:
        return "tenant" if self.whole_tenant else "records" if self.records else "subject"


@dataclass(frozen=True, slots=True)
class Doomed:
    """What must be known of a record to erase it."""

    id: str
    subject: str
    source: str
    namespace: str | None


@dataclass(frozen=True, slots=True, kw_only=True)
class ErasurePlan:
    target: Target
    erased: Mapping[int, Doomed]
    retained: Mapping[int, Doomed]
    derived: int
    """How many of those are included only because they derive from the others."""
    holds: Sequence[Hold]
    decisions: Sequence[Decision]
    """Those that lose their input."""
    copies: Sequence[Place]
    backups: Sequence[Path]
    mentions: Mapping[str, int] = field(default_factory=dict)
    """Where the subject's id will still stand, and how often. These belong to others, or are business records."""

    @property
    def erased_by_tier(self) -> dict[str, int]:
        return by_tier(each.namespace for each in self.erased.values())

    @property
    def retained_by_tier(self) -> dict[str, int]:
        return by_tier(each.namespace for each in self.retained.values())


def preview_erasure(tenant: Tenant, target: Target, progress: Progress = no_progress) -> ErasurePlan:
    with tenant.view() as view:
        return plan_erasure(tenant, view, target, progress)


def plan_erasure(tenant: Tenant, view: View, target: Target, progress: Progress) -> ErasurePlan:
    progress("Finding the records", 0, 0)
    if target.whole_tenant:
        seeds = numbers = set(range(1, view.own.highest(RECORDS, "number") + 1))
    else:
        seeds = set(target.records) or records_of_subject(view, target.subject)
        numbers = _with_all_derived(view, seeds) if seeds else seeds
    records = _describe(view, numbers, progress)
    tombstones, holds = Tombstones(view.connection), [each for each in holds_in(view) if not each.released]
    retained, keeping = {}, {}
    for number, record in records.items() if holds else ():
        if covering := [each for each in holds if each.covers(number, tombstones.subject(record.subject))]:
            retained[number] = record
            keeping |= {each.id: each for each in covering}
    erased = {number: record for number, record in records.items() if number not in retained}
    everything_held = [each for each in holds if each.on_everything]
    scrubber = Scrubber(clean(target.subject), tenant.id)
    subject_held = any(each.covers(0, tombstones.subject(clean(target.subject))) for each in holds)
    progress("Finding decisions and copies", 0, 0)
    decisions = [] if subject_held else _decisions(view, target, erased, scrubber)
    sources = {each.source for each in (*records.values(), *decisions)}
    return ErasurePlan(
        target=target,
        erased=erased,
        retained=retained,
        derived=len(records.keys() - seeds),
        holds=list((keeping | {each.id: each for each in everything_held}).values()),
        decisions=decisions,
        copies=copies_of(view, sources, set(records)) if records or decisions or target.whole_tenant else [],
        backups=tenant.workspace.store.backups(),
        mentions=_mentions(view, scrubber, records.keys()),
    )


def _with_all_derived(view: View, seeds: set[int]) -> set[int]:
    """Also a record that derived from them only in an earlier revision, whose text is still in its history."""
    memory = view.memory
    earlier: dict[str, set[int]] = defaultdict(set)
    columns = ("record", "revision", "relation", "state", "target")
    revisions = {
        number: revision for number, revision in view.own.tuples(RECORDS, ("number", "revision")) if revision > 1
    }
    for record, revision, relation, state, target in view.own.tuples(LINKS, columns):
        if relation == "derived_from" and target and (state == "dropped" or revision < revisions.get(record, 1)):
            earlier[target].add(record)
    numbers, new = set[int](), {number for number in seeds if number in memory.records}
    while new:
        new = set(memory.with_descendants(new)) - numbers
        numbers |= new
        names = {memory.records[number].id for number in new} if earlier else set()
        new = {
            each for name in names for key in (name, name.partition("/")[2]) for each in earlier.get(key, ())
        } - numbers
    return numbers


def _describe(view: View, numbers: Collection[int], progress: Progress) -> dict[int, Doomed]:
    records = {}
    for batch in erasing.batches(numbers):
        progress("Reading the records", len(records), len(numbers))
        for row in view.own.rows(RECORDS, ("number", "id", "subject", "source", "namespace"), number=batch):
            if row["id"] is not None:
                records[row["number"]] = Doomed(row["id"], row["subject"] or "", row["source"], row["namespace"])
    return records


def _decisions(view: View, target: Target, erased: Mapping[int, Doomed], scrubber: Scrubber) -> list[Decision]:
    """Those that cited an erased record, or that name the subject."""
    if target.whole_tenant:
        return list(decisions_in(view.own))
    ids = {each.id for each in erased.values()}
    found = {
        each.number: each for each in decisions_in(view.own, cites_memory=1) if not ids.isdisjoint(each.memory_ids)
    }
    for row in erasing.rows_holding(view.connection, view.tenant, DECISIONS, scrubber.spellings):
        if any(scrubber.names_subject(row[name]) for name in DECISIONS.erasable):
            found[row["number"]] = decision_from(view.tenant, row)
    return list(found.values())


def _mentions(view: View, scrubber: Scrubber, handled: Collection[int]) -> dict[str, int]:
    found: Counter[str] = Counter()
    places = (
        ("records about others", view.tenant, RECORDS),
        ("records in quarantine", QUARANTINE, RECORDS),
        ("register entries", view.tenant, FACTS),
        ("attached documents", view.tenant, CONTENTS),
    )
    for words, tree, covered in places:
        rows = erasing.rows_holding(view.connection, tree, covered, scrubber.spellings)
        named = [row for row in rows if any(scrubber.names_subject(row[name]) for name in covered.erasable)]
        if covered is RECORDS:
            gone = handled if tree != QUARANTINE else {row["number"] for row in named if row["assigned"]}
            found[words] = len({row["number"] for row in named if row["number"] not in gone})
        else:
            found[words] = sum(row.get("kind") not in ("dispute", "settlement") for row in named)
    if scrubber.subject:
        found["resources or actions of decisions"] = sum(
            scrubber.names_subject(scope) for (scope,) in view.own.tuples(DECISIONS, ("scope",))
        )
    return {words: count for words, count in found.items() if count}
