"""Reviews a tenant's memory against its register."""

from collections import Counter
from collections.abc import Collection, Iterator
from datetime import datetime
from typing import Any

from models.embeddings.encoder import load_encoder
from models.operations.matching.matches import MatchSource
from models.operations.matching.second_reader.answers import proposals_in
from models.operations.memory.memory import batches
from models.rules.common.errors import BadInput
from models.rules.common.language import tr
from models.rules.common.progress import Progress, no_progress
from models.rules.common.times import end_of, start_of
from models.rules.matching.review.review import SAMPLE_RECEIPT, Draw, Review, ReviewScope, draw_from
from models.rules.matching.review.settling import Settler
from models.rules.matching.review.verdicts import VERDICTS_RECEIPT, Given, ReviewedRecord, given_verdicts
from models.rules.matching.rulebook import Rulebook
from models.rules.matching.scoring.match import NO_MATCH
from models.rules.matching.second_reader.answers import with_answer
from models.rules.memory.standing import Standings
from models.rules.policies.question import When, execution_at
from models.store.derived import hash_of
from models.store.tables import RECORDS
from models.workspace import receipts
from models.workspace.view import View
from models.workspace.workspace import Tenant

_COLUMNS = ("number", "revision", "entry", "id", "source", "text", "created_at", "revoked", "revoked_at")


def review_memory(
    tenant: Tenant,
    scope: ReviewScope = ReviewScope(),  # noqa: B008
    progress: Progress = no_progress,
    *,
    by_meaning: bool = True,
    ids: Collection[str] | None = None,
) -> Review:
    """Gives every record its verdict by the rules of today. It changes no standing.

    With `by_meaning` it uses the model if that is ready. Vectors are kept as they are made, so cancelling loses none.
    `ids` narrows it to a few records, to give them verdicts. Texts that any earlier review matched against the same
    rules are not matched again.
    """
    scope = ReviewScope(tuple(sorted(set(scope.sources))), scope.start.strip(), scope.until.strip())
    encoder = load_encoder() if by_meaning else None
    method = "meaning" if encoder else "words"
    with tenant.view() as view:
        view.access.require("read", tenant.id)
        memory = view.load_memory(progress)
        only = None if ids is None else [number for each in ids for number in memory.by_id.get(each, ())]
        standings = Standings(memory, view.register, None, today(tenant), only, progress)
        rulebook, left_out = Rulebook(standings.citations), Counter[str]()
        records = list(records_in_scope(view, scope, standings, left_out, progress, only))
        settler = Settler(view.memory, standings.citations, rulebook, given_in(view), [e.number for e in records])
        proposals = proposals_in(view, rulebook)
        draws, last_erasure, entry = draws_in(view, scope), view.own.last_erasure(), view.own.highest(RECORDS, "entry")
    matches = MatchSource(tenant, encoder, last_erasure).matches(rulebook, (each.text for each in records), progress)
    for text in matches if proposals else ():
        if proposal := proposals.get(hash_of(text)):
            matches[text] = with_answer(matches[text], proposal, rulebook)
    settled = {each.number: settler.settled(each, matches[each.text], each.standing) for each in records}
    return Review(method, scope, rulebook, settled, left_out, draws, entry, last_erasure)


def today(tenant: Tenant) -> When:
    return execution_at(tenant.workspace.clock(), tenant.workspace.zone)


def given_in(view: View) -> dict[tuple[int, int], list[Given]]:
    """The verdicts that people have given, by record and revision."""
    return given_verdicts(each.body for each in receipts.read(view, VERDICTS_RECEIPT))


def draws_in(view: View, scope: ReviewScope) -> list[Draw]:
    """Every sample that was drawn for this scope."""
    draws = (draw_from(each.body, each.entry, each.actor, each.time) for each in receipts.read(view, SAMPLE_RECEIPT))
    return [each for each in draws if each.scope == scope]


def settled_again(tenant: Tenant, review: Review, numbers: Collection[int]) -> Review:
    """The review after the links of these records changed. Nothing is matched again."""
    with tenant.view() as view:
        memory = view.memory_below(numbers)
        touched = [each for each in memory.with_descendants(numbers) if each in review.records]
        standings = Standings(memory, view.register, None, today(tenant), only=touched)
        settler = Settler(memory, standings.citations, review.rulebook, given_in(view), touched)
        records = (review.records[number] for number in touched)
        return review.with_records(settler.settled(each, each.match, standings[each.number]) for each in records)


def _rows(view: View, only: Collection[int] | None) -> Iterator[tuple[Any, ...]]:
    """In ledger order."""
    if only is None:
        return view.own.tuples(RECORDS, _COLUMNS)
    rows = view.own.tuples_with(RECORDS, ("entry", "ordinal", *_COLUMNS), "number", set(only))
    return (row[2:] for row in sorted(rows))


def records_in_scope(
    view: View,
    scope: ReviewScope,
    standings: Standings,
    left_out: Counter[str],
    progress: Progress,
    only: Collection[int] | None = None,
) -> Iterator[ReviewedRecord]:
    """The records that a review covers, without verdicts yet. `left_out` counts the others, by cause.

    With `only`, no other records are read.
    """
    now, end = standings.when.as_of.instant, end_of(scope.until, view.zone, "until")
    start = start_of(scope.start, view.zone, "from").instant if scope.start else None
    if start and end and end.instant <= start:
        raise BadInput(tr("The period ends before it starts."), "until")
    held_at = start or min(now, end.instant if end else now)
    sources = set[str]() if only is None else {kind.source for kind in standings.memory.lineage.records.kinds_in_use}
    present: dict[int, tuple[Any, ...]] = {}
    for batch in batches(_rows(view, only), progress, tr("Reading records")):
        present.update({row[0]: row for row in batch})
    standing_of = standings.by_number()
    for number in sorted(present):
        _, revision, entry, name, source, text, created_at, is_revoked, revoked_at = present.pop(number)
        sources.add(source)
        if name is None or (scope.sources and source not in scope.sources):
            continue
        created = datetime.fromisoformat(created_at) if created_at else None
        if end and created and created >= end.instant:
            left_out["later"] += 1
        elif is_revoked and (not revoked_at or datetime.fromisoformat(revoked_at) <= held_at):
            left_out["revoked"] += 1
        elif (standing := standing_of[number]) == "restricted":
            left_out["restricted"] += 1
        else:
            yield ReviewedRecord(number, revision, entry, name, source, text or "", created, NO_MATCH, standing)
    if unknown := [each for each in scope.sources if each not in sources]:
        raise BadInput(
            tr(
                "No records come from “{name}”. The sources are: {names}.",
                name=unknown[0],
                names=", ".join(sorted(sources)),
            ),
            "source",
        )
