"""Finding suggested links, and a person's verdict on them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache

from models.operations.matching.review import given_in, review_memory, today
from models.operations.matching.verdicts import note_dropped, note_unread
from models.operations.memory.memory import (
    NOTE_COLUMNS,
    Seen,
    batches,
    every_number,
    link_numbers,
    link_records,
    links_of,
    note_from,
    present_rows,
    require_unchanged,
)
from models.operations.memory.origins import from_conversation, suspects_among
from models.operations.memory.records import RecordWriter
from models.rules.common.errors import BadInput
from models.rules.common.language import tr, tr_later
from models.rules.common.progress import Progress, no_progress
from models.rules.matching.clause_suggestions import by_meaning, checked
from models.rules.matching.copies import Copies, compare
from models.rules.matching.review.review import Review
from models.rules.matching.rulebook import Rulebook
from models.rules.matching.scoring.matcher import ClauseMatcher
from models.rules.matching.suggestions import KINDS, Matcher, Note, Suggestion, split_for_bulk
from models.rules.matching.words import Worded
from models.rules.memory.memory import Memory
from models.rules.memory.origin import cited_by
from models.rules.memory.record import Link
from models.rules.memory.standing import Standings, standing_label
from models.rules.policies.citation import Citations
from models.rules.policies.provisions import key_of
from models.rules.policies.question import Asked, read_when
from models.store.ledger import Writer
from models.store.tables import FACTS, LINKS, RECORDS
from models.workspace.view import View
from models.workspace.workspace import Tenant

MOST = 50_000
"""How many suggestions are held at once. The next ones appear once these are reviewed."""
_ACTIONS = {
    "accept": tr_later("accept suggested links"),
    "cite": tr_later("accept suggested links as citations"),
    "mention": tr_later("make suggested links mentions"),
    "reject": tr_later("reject suggested links"),
}


@dataclass(frozen=True, slots=True)
class Found:
    suggestions: list[Suggestion]
    more: bool


@dataclass(frozen=True, slots=True)
class Coverage:
    records: int
    direct: int
    inherited: int
    """Those that cite nothing themselves, but derive from one that does."""

    @property
    def linked(self) -> int:
        return self.direct + self.inherited

    @property
    def in_words(self) -> str:
        if not self.records:
            return tr("This tenant has no memory records.")
        # Rounded down, so that 100% means all.
        return tr(
            "Linked to a version or an exception: {linked:,} of {records:,} records ({percent}%), {direct:,} directly"
            " and {inherited:,} through their sources.",
            linked=self.linked,
            records=self.records,
            percent=100 * self.linked // self.records,
            direct=self.direct,
            inherited=self.inherited,
        )


def last_change(tenant: Tenant) -> tuple[int, ...]:
    """A token that changes whenever the suggestions, the coverage or the suspect chains may."""
    with tenant.view() as view:
        own = (view.own.highest(each, "entry") for each in (FACTS, RECORDS, LINKS))
        return view.shared.highest(FACTS, "entry"), *own, view.own.last_erasure()


def link_coverage(tenant: Tenant) -> Coverage:
    with tenant.view() as view:
        clauses = (key_of(e.id) for version in view.register.versions() for e in view.register.clauses(version))
        direct = {number for key in (*view.register.editions, *clauses) for number in _citing(view.memory, key)}
        living = sum(not each.erased for each in view.memory.records.values())
        return Coverage(living, len(direct), len(view.memory.with_descendants(direct)) - len(direct))


def _citing(memory: Memory, key: str) -> set[int]:
    return {number for number in memory.referrers.get(key, ()) if key in map(key_of, cited_by(memory, number))}


def find_suggestions(
    tenant: Tenant,
    progress: Progress = no_progress,
    *,
    kind: str = "",
    target: str = "",
    ids: Collection[str] = (),
    limit: int = MOST,
) -> Found:
    """The links that records' texts suggest, without those that are there already or were rejected."""
    if kind and kind not in KINDS:
        raise BadInput(
            tr("“{kind}” is not a kind of suggestion. The kinds are {names}.", kind=kind, names=", ".join(KINDS)),
            "kind",
        )
    review = review_memory(tenant, progress=progress, ids=set(ids) or None) if kind == "meaning" else None
    with tenant.view() as view:
        provision, clause = view.register.find(target), view.register.clause(target)
        if target and not (provision or clause):
            raise BadInput(
                tr("{name} is not in the register for tenant {tenant}.", name=target, tenant=tenant.id), "target"
            )
        target = provision.name if provision else clause[1].id if clause else ""
        if review:
            stream = _by_meaning(view, review, progress, target)
        else:
            stream = _open_suggestions(view, Citations(view.register, None, today(tenant)), progress, kind, target, ids)
        wanted, found, copies = set(ids), list[Suggestion](), list[Suggestion]()
        # Near copies only get the room that the others leave.
        for each in stream:
            if (not wanted or each.record.id in wanted) and len(held := copies if each.source else found) <= limit:
                held.append(each)
            if len(found) > limit:
                break
        found = sorted(found + copies, key=lambda each: each.rank)
        spoken = from_conversation(view, {each.record.number for each in found[:limit]}, progress)
    marked = [replace(each, conversational=True) if each.record.number in spoken else each for each in found[:limit]]
    return Found(marked, len(found) > limit)


def standings_around(tenant: Tenant, suggestion: Suggestion) -> tuple[str, str]:
    """In words, how its record and its target stand today."""
    when = read_when(Asked(), tenant.workspace.zone, tenant.workspace.clock())
    numbers = [each.number for each in (suggestion.record, suggestion.source) if each]
    with tenant.view() as view:
        standings = Standings(view.memory_with(lambda _: numbers), view.register, None, when, only=numbers)
        own, *other = (standing_label(standings[number]) for number in numbers)
        return own, other[0] if other else standings.citations[suggestion.target].label


def _by_meaning(view: View, review: Review, progress: Progress, target: str) -> Iterator[Suggestion]:
    related = [each for each in review.records.values() if each.verdict != "unrelated"]
    for batch in batches(related, progress, tr("Looking for links")):
        notes, links = _notes(view, (each.number for each in batch)), links_of(view, batch)
        for record in batch:
            note = notes.get(record.number)
            each = by_meaning(note, record) if note and note.revision == record.revision else None
            if each and each.fits("meaning", target) and not each.is_answered_by(links[record.number]):
                yield each


def _open_suggestions(
    view: View, citations: Citations, progress: Progress, kind: str, target: str, ids: Collection[str]
) -> Iterator[Suggestion]:
    """With ids, at least theirs."""
    matcher, highest = Matcher.of(view.register), len(every_number(view))
    with_copies = kind in ("", "copy") and not target
    numbers = _with_possible_sources(view, ids, with_copies) if ids else every_number(view)
    copies, copied = Copies(highest, len(numbers)) if with_copies else None, bytearray(highest + 1)
    read = {key for key, given in given_in(view).items() if not given[-1].unread}

    @cache
    def second_look() -> tuple[ClauseMatcher, Rulebook]:
        return ClauseMatcher(rulebook := Rulebook(citations)), rulebook

    @cache
    def memory() -> Memory:
        return view.memory_of(list(ids)) if ids else view.memory

    @lru_cache(maxsize=1024)
    def relying_on(key: str) -> set[int]:
        return memory().with_descendants(_citing(memory(), key))

    for batch in batches(numbers, progress, tr("Looking for links")):
        notes = _notes(view, batch)
        found, pairs = list[Suggestion](), set[tuple[int, int]]()
        for note in notes.values():
            text = Worded(note.text)
            if kind != "copy" and (note.number, note.revision) not in read and (not ids or note.id in ids):
                suggested = matcher.suggest(note, text)
                if any(each.target != each.provision for each in suggested):
                    suggested = checked(suggested, second_look()[0].match([note.text])[0], second_look()[1])
                found += (each for each in suggested if each.fits(kind, target))
            if copies:
                pairs |= copies.add(note, text)
        notes |= _notes(view, {number for pair in pairs for number in pair} - notes.keys())
        for later, earlier in sorted(pairs):
            if not copied[later] and (copy := compare(notes[later], notes[earlier])):
                copied[later] = True
                found.append(copy)
        links = links_of(view, (note for each in found for note in (each.record, each.source) if note))
        for each in sorted(found, key=lambda each: each.record.number):
            own = links[each.record.number]
            if each.is_answered_by(own):
                continue
            if each.source is None:
                if not any(each.record.number in relying_on(key_of(name)) for name in (each.target, each.provision)):
                    yield each
            elif not _lineage_is_known(each.record, own, links[each.source.number]):
                yield each


def _with_possible_sources(view: View, ids: Collection[str], with_sources: bool) -> list[int]:
    """The records with these ids. A copy's source has the same subject, or none."""
    rows = list(view.own.tuples_with(RECORDS, ("number", "subject"), "id", ids))
    numbers, subjects = {number for number, _ in rows}, {subject for _, subject in rows} - {None}
    if with_sources:
        numbers.update(row["number"] for row in view.own.rows(RECORDS, ("number",), subject=None))
        numbers.update(number for (number,) in view.own.tuples_with(RECORDS, ("number",), "subject", subjects))
    return sorted(numbers)


def records_named(tenant: Tenant, ids: Sequence[str], source: str = "", known_at: str = "") -> list[Note]:
    """The records with these ids. An id that names none, or several, is refused."""
    found: dict[str, list[Note]] = {name: [] for name in ids}
    with tenant.view(known_at) as view:
        for batch in batches(found):
            numbers = {row["number"] for row in view.own.rows(RECORDS, ("number",), id=batch)}
            for row in present_rows(view, sorted(numbers), (*NOTE_COLUMNS, "source")):
                if row["id"] in found and source in ("", row["source"]):
                    found[row["id"]].append(note_from(row))
    for name, notes in found.items():
        if not notes:
            raise BadInput(
                tr("This tenant has no record “{name}” from {source}.", name=name, source=source)
                if source
                else tr("This tenant has no record “{name}”.", name=name),
                "id",
            )
        if len(notes) > 1:
            raise BadInput(
                tr(
                    "{count} records have the id “{name}”. Name the source, or search for one.",
                    count=len(notes),
                    name=name,
                ),
                "id",
            )
    return [notes[0] for notes in found.values()]


def _notes(view: View, numbers: Iterable[int]) -> dict[int, Note]:
    rows = present_rows(view, numbers, (*NOTE_COLUMNS, "source"))
    return {row["number"]: replace(note_from(row), store=row["source"]) for row in rows if row["id"] is not None}


def _lineage_is_known(record: Note, own: Sequence[Link], of_source: Sequence[Link]) -> bool:
    backwards = (link for link in of_source if link.target == record.id and link.relation == "derived_from")
    return any(link.relation in ("cites", "derived_from") and link.binds for link in (*own, *backwards))


def answer_suggestions(
    tenant: Tenant,
    suggestions: Sequence[Suggestion],
    verdict: str,
    progress: Progress = no_progress,
    reason: str = "",
    *,
    unread: bool = False,
) -> list[Link]:
    """Records one verdict on all: `accept` as suggested, `cite` even a suggested mention, `mention` or `reject`.

    One that has been answered meanwhile is left as it is. Returns what was recorded. Call `split_for_bulk` first.
    `unread` says that they were chosen in bulk, which a review then reports.
    """
    if verdict not in _ACTIONS:
        raise BadInput(
            tr("“{verdict}” is not a verdict. The verdicts are {names}.", verdict=verdict, names=", ".join(_ACTIONS)),
            "verdict",
        )
    if left := split_for_bulk(suggestions, verdict)[1]:
        raise BadInput(tr("{id} comes from conversation, so it can only be linked on its own.", id=left[0].record.id))
    with tenant.write(_ACTIONS[verdict], reason) as (writer, view):
        records, numbers, done = RecordWriter(writer), link_numbers(view), dict[object, Link]()
        for batch in batches(suggestions, progress, tr("Recording verdicts")):
            require_unchanged(view, [note for each in batch for note in (each.record, each.source) if note])
            links = links_of(view, (each.record for each in batch))
            for each in batch:
                if not (each.source or view.register.find(each.target) or view.register.clause(each.target)):
                    raise BadInput(tr("{target} is not in the register any more. Look again.", target=each.target))
                if each.key not in done and not each.is_answered_by(links[each.record.number]):
                    done[each.key] = each.as_link(next(numbers), verdict)
                    records.write_link(tenant.id, done[each.key])
        if unread:
            note_unread(writer, tenant.id, Citations(view.register, None, today(tenant)), done.values())
    return list(done.values())


def undo_answers(
    tenant: Tenant, suggestions: Sequence[Suggestion], made: Sequence[Link], progress: Progress = no_progress
) -> None:
    """Drops the links that an answer made, so that they are suggested again. Both steps stay in the history."""
    notes = {each.record.number: each.record for each in suggestions}
    with tenant.write(tr_later("undo verdicts on suggested links"), tr_later("The verdict was undone.")) as (
        writer,
        view,
    ):
        records = RecordWriter(writer)
        for batch in batches(made, progress, tr("Undoing verdicts")):
            require_unchanged(view, seen := [notes[link.record] for link in batch])
            links = links_of(view, seen)
            for link in batch:
                if link not in links[link.record]:
                    raise BadInput(
                        tr("The link of {id} was changed since. Nothing was undone.", id=notes[link.record].id)
                    )
                records.write_link(tenant.id, replace(link, basis="suggested", state="dropped"))
        note_dropped(writer, view, tenant, made)


def link_in_bulk(
    tenant: Tenant,
    seen: Iterable[Seen],
    relation: str,
    target: str,
    reason: str,
    progress: Progress = no_progress,
    *,
    unread: bool = True,
) -> tuple[int, int]:
    """As `link_records`, but no suspect gains a standing. Returns how many were linked, and how many left out."""
    records, binds = list(seen), relation in ("cites", "derived_from")
    with tenant.view() as view:
        citations = Citations(view.register, None, today(tenant))
        left = suspects_among(view, {each.number for each in records}, progress) if binds else set()
    sound = [each for each in records if each.number not in left]

    def noted(writer: Writer, links: list[Link]) -> None:
        note_unread(writer, tenant.id, citations, links)

    return link_records(tenant, sound, relation, target, reason, progress, noted if unread else None), len(left)
