"""Works out what an erasure would remove, keep under a hold, or leave for a person to decide."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice

from models.operations.erasure.cases import case_in
from models.operations.privacy.data_flow import copies_of
from models.operations.privacy.descent import describe, quarantined_twins
from models.operations.privacy.footprint import IN_SCOPES, IN_SOURCES, Footprint, Search
from models.operations.privacy.holds import holds_on_all_of, what_holds_keep
from models.operations.privacy.retention import due_in
from models.operations.privacy.targets import require_known
from models.rules.common.erased import ERASED
from models.rules.common.errors import BadInput
from models.rules.common.language import tr, tr_later
from models.rules.common.progress import Progress, no_progress
from models.rules.erasure.case import Case
from models.rules.erasure.plan import ErasurePlan, Target
from models.rules.privacy.data_flow import SERVER, Place
from models.rules.privacy.footprint import (
    DECISION,
    NOTE,
    RECORD,
    WAITING_DECISION,
    WAITING_RECORD,
    WORKSHEET,
    Item,
    numbers_of,
)
from models.rules.privacy.scrubbing import SHORTEST_TEXT, Quotes, without_ids, words_of
from models.store.row_search import rows_of, rows_with
from models.store.tables import DECISIONS, RECORDS
from models.workspace.view import View
from models.workspace.workspace import Tenant

_MOST_TEXTS = 20_000
"""How many of a whole tenant's texts are looked for in the little that outlasts it."""


def preview_erasure(tenant: Tenant, target: Target, progress: Progress = no_progress) -> ErasurePlan:
    with tenant.view() as view:
        return plan_erasure(tenant, view, target, progress)


def plan_erasure(tenant: Tenant, view: View, target: Target, progress: Progress) -> ErasurePlan:
    """The plan of an erasure. It refuses a person, record or tenant of which nothing is held."""
    progress(tr("Finding the records"), 0, 0)
    search, case = Search(view, progress, quarantine=True), case_in(view, target.case) if target.case else None
    if case and not (target.items or case.held):
        raise BadInput(tr("No legal hold has kept anything from erasure {id}.", id=case.id), "case")
    if target.whole_tenant or (case and case.kind == "tenant"):
        plan = of_tenant(search, target)
    elif target.due:
        due = due_in(view, tenant.workspace.clock(), progress)
        if not due.count:
            raise BadInput(tr("Nothing is due any more."))
        plan = of_items(search, target, [Item(DECISION, each, "", "due") for each in due.decisions], due.records, "due")
    elif case and (target.items or not set(case.ids) - {ERASED}):
        plan = replace(of_items(search, target, undecided_in(case, target.items) or case.held), kind=case.kind)
    elif target.records:
        known = {row["number"] for row in rows_of(view.own, RECORDS, ("number",), target.records)}
        if missing := [number for number in target.records if number not in known]:
            message = tr("Tenant {tenant} has no record number {missing}.", tenant=view.tenant, missing=missing[0])
            raise BadInput(message, "records")
        plan = _of_footprint(target, "records", (), search.of_records(target.records))
    else:
        ids = case.ids if case else target.ids
        found = search.of_person(ids)
        if not case:
            require_known(search, ids, found)
        plan = _of_footprint(target, "subject", ids, found)
    plan = under_holds(search, plan)
    if target.items and plan.retained:
        raise BadInput(tr("A legal hold keeps this, so it cannot be erased yet: {id}.", id=plan.holds[0].id), "items")
    mentions = {**plan.mentions, **_left_in_clear(search, plan)}
    copies = copies_for(tenant, search, (*plan.erased, *plan.retained), plan.to_review)
    return replace(plan, mentions=mentions, copies=copies, backups=tenant.workspace.store.backups())


def undecided_in(case: Case, labels: Collection[str]) -> list[Item]:
    """The possible items of a case that have these labels."""
    listed = {each.label: each for each in case.to_review}
    if unknown := [each for each in labels if each not in listed]:
        raise BadInput(tr("Erasure {id} has no undecided item “{item}”.", id=case.id, item=unknown[0]), "items")
    return [listed[each] for each in labels]


def _of_footprint(target: Target, kind: str, ids: Sequence[str], found: Footprint) -> ErasurePlan:
    return ErasurePlan(
        target=target,
        kind=kind,
        ids=ids,
        erased=found.certain,
        to_review=found.possible,
        records=found.records,
        mentions=found.mentions,
        scrub=found.scrub,
        scrub_fully=found.scrub_fully,
        may_reach=found.may_reach,
    )


def of_items(
    search: Search, target: Target, items: Sequence[Item], records: Collection[int] = (), why: str = "chosen"
) -> ErasurePlan:
    """The plan for erasing exactly these items and records. A written text among them goes whole."""
    found, view = search.exactly({*records, *numbers_of(items, RECORD)}, why), search.view
    tokens = {token for each in items for token in each.tokens}
    rows = list(search.rows(view.own, DECISIONS, numbers_of(items, DECISION)))
    decisions = {row["number"]: Item(DECISION, row["number"], row["id"], why) for row in rows if not row["erased"]}
    rest = {each.key: each for each in (*found.certain, *items) if each.kind not in (RECORD, DECISION)}

    def scrub(text: str) -> str:
        return ERASED if tokens and search.token(text) in tokens else found.scrub(text)

    erased = [*(each for each in found.certain if each.kind == RECORD), *decisions.values(), *rest.values()]
    without_people = partial(search.tombstones.without_subjects, view.tenant)
    plan = _of_footprint(target, "records", (), found)
    return replace(plan, erased=[*erased, *_waiting_twins(search, rows)], scrub=scrub, scrub_fully=without_people)


def _waiting_twins(search: Search, decisions: Iterable[Mapping[str, object]]) -> list[Item]:
    """The same decisions in quarantine. Sharing an id is not enough, since other tenants' wait there too."""
    known = {(row["id"], row["decided_at"]) for row in decisions}
    rows = search.rows(search.quarantine, DECISIONS, None) if known and search.quarantine else ()
    return [
        Item(WAITING_DECISION, row["number"], row["id"], "copy")
        for row in rows
        if (row["id"], row["decided_at"]) in known
    ]


def of_tenant(search: Search, target: Target) -> ErasurePlan:
    """The plan for erasing all of a tenant, before any hold is considered."""
    view = search.view
    if not view.position.own:
        raise BadInput(tr("This workspace holds nothing of a tenant {id}. Check the id.", id=view.tenant), "tenant")
    records = describe(view, range(1, view.own.highest(RECORDS, "number") + 1), search.progress)
    rows = search.rows(view.own, DECISIONS, None)
    decisions = {row["number"]: {"id": row["id"], "decided_at": row["decided_at"]} for row in rows}
    items = [Item(RECORD, number, each.id, "tenant", each.subject) for number, each in records.items()]
    items += [Item(DECISION, number, each["id"], "tenant") for number, each in decisions.items()]
    items += [Item(WAITING_RECORD, *each, "copy") for each in quarantined_twins(view, records, search.progress).items()]
    return ErasurePlan(
        target=target, kind="tenant", erased=[*items, *_waiting_twins(search, decisions.values())], records=records
    )


def under_holds(search: Search, plan: ErasurePlan) -> ErasurePlan:
    """Moves what the legal holds keep from the erased items to the retained ones."""
    if holds := holds_on_all_of(search, plan.ids):
        plan = replace(plan, erased=(), retained=[*plan.erased], to_review=(), after_hold=plan.to_review)
        return replace(plan, holds=holds, is_held=True, scrub=str, mentions={})
    kept, theirs = what_holds_keep(search, plan.erased)
    written = [each for each in theirs if each.kind in (WORKSHEET, NOTE)]
    kept_ids = {each.id for each in plan.erased if each.key in kept}
    # A copy in quarantine stays for as long as what it is a copy of.
    stays = {each.key for each in plan.erased if each.key in kept or (each.why == "copy" and each.id in kept_ids)}
    erased, retained = ([each for each in plan.erased if (each.key in stays) == held] for held in (False, True))
    notes = {token for each in written for token in each.tokens}
    if plan.kind == "tenant":
        plan, retained = replace(plan, scrub=_without_everyone(search, plan, erased)), [*retained, *written]
    elif notes:
        scrub = plan.scrub
        plan = replace(plan, scrub=lambda text: text if search.token(text) in notes else scrub(text))
        # A note that stays is erased whole later, when the person's words are not known any more.
        retained = [each for each in retained if each.kind not in (WORKSHEET, NOTE) or notes & set(each.tokens)]
    holds = list({hold.id: hold for each in retained for hold in kept.get(each.key, ())}.values())
    return replace(plan, erased=erased, retained=retained, holds=holds, notes=notes)


def _without_everyone(search: Search, plan: ErasurePlan, erased: Sequence[Item]) -> partial[str]:
    records = [plan.records[each] for each in numbers_of(erased, RECORD)]
    texts = islice((text for each in records for text in each.texts if len(text) >= SHORTEST_TEXT), _MOST_TEXTS)
    held = {each.subject for number, each in plan.records.items()} - {each.subject for each in records}
    names = {name.lower() for each in records for name in each.subjects if name not in (*held, search.view.tenant)}

    def scrub(quotes: Quotes, text: str) -> str:
        return without_ids(quotes.scrub(text), lambda name: name.lower() in names)

    return partial(scrub, Quotes(map(words_of, texts)))


def _left_in_clear(search: Search, plan: ErasurePlan) -> Counter[str]:
    """The names that hold the person's id, and that the ledger commits to in clear or that others' rows need."""
    if plan.is_held or not plan.ids:
        return Counter()
    view, found = search.view, {IN_SOURCES: set[object](), IN_SCOPES: set[object]()}
    ids, gone = search.ids_of(plan.ids), {each.key for each in plan.erased}
    tables = [(view.own, RECORDS, RECORD), (view.own, DECISIONS, DECISION)]
    if search.quarantine:
        tables += [(search.quarantine, RECORDS, WAITING_RECORD), (search.quarantine, DECISIONS, WAITING_DECISION)]
    for tree, covered, kind in tables:
        columns = [each for each in covered.place if each != "scope"]
        for row in rows_with(tree, covered, ("number", "seals", *columns), plan.ids):
            if (kind, row["number"]) not in gone or covered.as_hashed(row["seals"]) is covered:
                for column in (each for each in columns if row[each] and ids.spans(row[each])):
                    found[IN_SOURCES if column == "source" else IN_SCOPES].add(row[column])
    return +Counter({where: len(names) for where, names in found.items()})


def copies_for(tenant: Tenant, search: Search, items: Collection[Item], possible: Iterable[Item] = ()) -> list[Place]:
    """The places outside the workspace that may hold these items. A file counts too if it held a possible mention."""
    view = search.view
    sources = {row["source"] for row in rows_of(view.own, RECORDS, ("source",), numbers_of(items, RECORD))}
    sources |= {row["source"] for row in search.rows(view.own, DECISIONS, numbers_of(items, DECISION)) if row["source"]}
    keys = {each.key for each in items} | {each.key for each in possible if each.why in ("mentioned", "shared")}
    unpurged = tenant.workspace.store.BEYOND_PURGE.items()
    on_server = (Place(place, words, SERVER, tr_later("Database administrator")) for place, words in unpurged)
    return [*copies_of(view, sources, keys), *on_server]
