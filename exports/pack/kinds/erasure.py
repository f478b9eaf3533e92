"""The certificate of a finished erasure. It names neither the person nor the reason, and holds no record."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from zoneinfo import ZoneInfo

from reportlab.platypus import Flowable

from exports.pack.drawing import style
from exports.pack.drawing.blocks import Cell, bullets, fields, grid, heading, line, text, toned
from exports.pack.drawing.navigation import Bookmark
from exports.pack.kinds.kind import Chapter, Choice, Kind, Method, Summary
from exports.sheets.spreadsheet import Table
from models.operations.erasure.cases import list_cases
from models.operations.evidence.collect_rows import Disclosure
from models.operations.evidence.erasure_disclosure import disclose_erasure, erasure_disagreements
from models.rules.common.language import number, tr, tr_later
from models.rules.common.progress import Progress
from models.rules.common.times import show_day, show_instant
from models.rules.erasure import wording
from models.rules.erasure.case import is_blocked, outstanding_among
from models.rules.evidence.erasure import StatedCopy, StatedErasure
from models.rules.evidence.evidence import Evidence
from models.rules.evidence.pack_contents import PackContents
from models.rules.evidence.request import PackRequest
from models.rules.policies.explain import counted
from models.rules.privacy.data_flow import SERVER
from models.rules.privacy.data_flow_words import kind_label
from models.rules.privacy.footprint import RECORD
from models.rules.privacy.retention import TIERS, tier_label
from models.workspace.view import View
from models.workspace.workspace import Tenant

_HOW = (
    tr_later(
        "Every revision of each record, and of all that derives from it, was erased in the tables, the search index,"
        " the journal and the backups made by upgrades. The erased rows were looked for again when this certificate"
        " was made."
    ),
    wording.OUTSIDE,
)
_HOW_ON_SERVER = (
    tr_later(
        "Every revision of each record, and of all that derives from it, was erased in the tables and the search"
        " index. The erased rows were looked for again when this certificate was made."
    ),
    wording.ON_SERVER,
    wording.OUTSIDE,
)
_LEFT_OUT = (
    tr_later("All that was erased, whom it was about, and the reason that was given."),
    tr_later("The evidence that owners gave for their copies, since it may name the person."),
)
_DOES_NOT_PROVE = (
    tr_later("That nothing describes the person in other words. Inforce finds ids, addresses and quotations."),
    tr_later(
        "The counts and places, from this file alone. Its data proves only that the ledger records the erasure as"
        " finished. A check against the workspace confirms the rest, and that the erased rows are still empty."
    ),
    tr_later(
        "That an outside copy is gone. A confirmation is its owner's word, and a place that nobody entered is not seen."
    ),
)


class ErasureKind(Kind[StatedErasure]):
    name, label, title = "erasure", tr_later("An erasure"), tr_later("Erasure certificate")
    introduction = tr_later(
        "What was erased from an Inforce workspace, what was kept and on what basis, and which copies elsewhere are"
        " outstanding. It does not say whom the erasure was about."
    )
    if_none = tr_later("This tenant has no finished erasure. Erasures are made on the Privacy page.")
    can_hold_text, compared_with_present = False, True

    def choices(self, tenant: Tenant) -> list[Choice]:
        zone = tenant.workspace.zone
        return [
            Choice(each.id, f"{each.id}: {wording.TARGET_WORDS[each.kind]}, {show_instant(each.time, zone)}")
            for each in list_cases(tenant)
            if each.proved_at
        ]

    def gather(self, tenant: Tenant, request: PackRequest, progress: Progress) -> Disclosure:
        return disclose_erasure(tenant, request.ids[0], progress)

    def reperform(self, evidence: Evidence) -> StatedErasure:
        if evidence.erasure is None:
            raise ValueError("The data states no erasure.")
        return evidence.erasure

    def problems(self, evidence: Evidence, found: StatedErasure) -> Iterator[str]:
        pack_contents = PackContents(evidence, [found.row])
        (row,) = pack_contents.own("receipt")
        body = json.loads(row.known["body"])
        # A receipt that a later erasure stated again says so, and stands in that later entry.
        on_time = pack_contents.who_and_when(row)[1] == found.proved_at or len(body) > 1
        if (row.fields["kind"], body["id"]) != ("erasure_proved", found.id) or not on_time:
            yield tr("The ledger does not record erasure {id} as finished at the stated time.", id=found.id)
        if any(found.remaining.values()):
            yield tr("Erasure {id} is stated to have left rows behind.", id=found.id)

    def disagreements(self, then: View, evidence: Evidence) -> Iterator[str]:
        return erasure_disagreements(then, evidence)

    def summary(self, evidence: Evidence, found: StatedErasure) -> Summary:
        erased, kept = sum(found.erased.values()), sum(found.retained.values())
        outstanding = outstanding_among(found.copies)
        gaps = [tr("Outstanding: {place}.", place=wording.place_in_words(each)) for each in outstanding]
        gaps += [
            tr(
                "Kept under legal hold, and restricted from use: {records}.",
                records=counted(kept, tr("record"), tr("records")),
            )
        ] * bool(kept)
        gaps += _open_items(found)
        gaps += [
            f"{wording.place_in_words(each)}. {_state(each)}"
            for each in found.copies
            if each.lawful_basis and not each.gone
        ]
        is_open = bool(gaps)
        period = tr_later("Blocked by a hold {time}") if _is_blocked(found) else tr_later("Erased {time}")
        gaps += [_mentions(found)] * bool(found.mentions)
        return Summary(
            period=tr(period, time=show_instant(found.erased_at, ZoneInfo(evidence.timezone))),
            question=tr("Erasure {id}: {target}", id=found.id, target=wording.TARGET_WORDS[found.kind]),
            conclusion=(
                tr(
                    "Erased from the Inforce workspace: {records}. Kept under legal hold: {kept:,}. Outside copies"
                    " outstanding: {count:,}.",
                    records=counted(erased, tr("record"), tr("records")),
                    kept=kept,
                    count=len(outstanding),
                )
                + (" " + tr("The case is not closed.")) * is_open
            ),
            tone="warn" if gaps else "good",
            figures=[
                (number(erased), tr("erased")),
                (number(kept), tr("kept under legal hold")),
                (number(sum(bool(each.gone) for each in found.copies)), tr("gone elsewhere")),
                (number(len(outstanding)), tr("outstanding elsewhere")),
            ],
            gaps=gaps,
        )

    def chapters(self, evidence: Evidence, found: StatedErasure) -> list[Chapter]:
        summary = tr("What was erased, what was kept, the copies elsewhere, and what remains.")
        return [
            Chapter("erasure", tr("Erasure {id}", id=found.id), summary, _pages(found, ZoneInfo(evidence.timezone)))
        ]

    def method(self, evidence: Evidence, found: StatedErasure) -> Method:
        how = _HOW_ON_SERVER if any(each.kind == SERVER for each in found.copies) else _HOW
        return Method(
            selected=[(tr("Erasure"), found.id)],
            how=[*map(tr, how)],
            left_out=[*map(tr, _LEFT_OUT)],
            does_not_prove=[*map(tr, _DOES_NOT_PROVE)],
        )

    def tables(self, evidence: Evidence, found: StatedErasure) -> list[Table]:
        return [_tiers(found), _holds(found), _copies(found)]


def _is_blocked(case: StatedErasure) -> bool:
    return is_blocked(case.erased, case.decisions, bool(case.holds))


def _by_kind(counts: Mapping[str, int]) -> str:
    return "; ".join(f"{wording.ITEM_KINDS[kind]}: {number(count)}" for kind, count in counts.items())


def _open_items(case: StatedErasure) -> list[str]:
    """What is still in the workspace, besides the records that a hold keeps."""
    counts = {
        tr_later("Also kept under legal hold. {items}."): {k: n for k, n in (case.held or {}).items() if k != RECORD},
        tr_later("May be the person's, and restricted until somebody decides. {items}."): case.undecided,
    }
    return [tr(text, items=_by_kind(items)) for text, items in counts.items() if items]


def _state(copy: StatedCopy) -> str:
    return wording.copy_state(copy.gone, copy.asked_on, copy.lawful_basis)


def _mentions(case: StatedErasure) -> str:
    return f"{tr(wording.MENTIONS)}. {'. '.join(wording.mention_lines(case.mentions))}."


def _tiers(case: StatedErasure) -> Table:
    headings = tr("Tier"), tr("Records erased"), tr("Kept under hold"), tr("Erased rows still found")
    rows = [(tier_label(tier), case.erased[tier], case.retained[tier], case.remaining[tier]) for tier in TIERS]
    return Table(tr("Erased"), headings, rows)


def _holds(case: StatedErasure) -> Table:
    rows = [(each.id, each.basis, show_day(each.review_on)) for each in case.holds]
    return Table(tr("Holds"), (tr("Hold", "noun"), tr("Basis"), tr("Review on")), rows)


def _copies(case: StatedErasure) -> Table:
    rows = [_copy(each) for each in sorted(case.copies, key=lambda each: bool(each.gone))]
    return Table(tr("Copies"), (tr("Place"), tr("Kind"), tr("Owner"), tr("State")), rows)


def _copy(copy: StatedCopy) -> tuple[str, str, str, str]:
    name, owner = wording.name_and_owner(copy)
    return name, kind_label(copy.kind), owner or tr("Not named"), _state(copy)


def _drawn(table: Table, widths: Sequence[float], warnings: int = 0) -> Iterable[Flowable]:
    """The first `warnings` rows end in a state that needs attention."""
    rows: list[list[Cell]] = []
    for place, row in enumerate(table.rows):
        *cells, last = (number(each) if isinstance(each, int) else str(each) for each in row)
        rows.append([*cells, toned((last, "warn")) if place < warnings else last])
    return grid(list(zip(table.headings, widths, strict=True)), rows, table.name)


def _section(title: str) -> list[Flowable]:
    return [*heading(title), Bookmark(f"erasure-{title}", title)]


def _pages(case: StatedErasure, zone: ZoneInfo) -> Iterator[Flowable]:
    yield line(tr("Erasure {id}", id=case.id), style.TITLE)
    yield from fields(
        [
            (tr("Request", "erasure"), wording.TARGETS[case.kind]),
            (
                tr("Blocked by a hold") if _is_blocked(case) else tr("Erased"),
                tr("{time}, by {actor}", time=show_instant(case.erased_at, zone), actor=case.erased_by),
            ),
            (tr("Proved"), show_instant(case.proved_at, zone)),
        ]
    )
    yield from _section(tr("What was erased"))
    yield from _drawn(_tiers(case), (1, 1, 1, 1))
    note = (
        tr_later("The counts include derived records. Decisions erased: {count:,}.")
        if case.kind == "tenant"
        else tr_later("The counts include derived records. Decisions that lost their input: {count:,}.")
    )
    yield from text(tr(note, count=case.decisions), style.CAPTION)
    yield from _section(tr("What was kept, and on what basis"))
    if case.holds:
        yield from _drawn(_holds(case), (1.3, 3, 1))
        yield from text(tr("The kept records were restricted from use."), style.CAPTION)
    else:
        yield from text(tr("No record was kept under a legal hold."), style.CELL)
    kept = tr("Examined by a person and kept, although they might have been the person's: {count:,}.", count=case.kept)
    for each in (*_open_items(case), *[kept] * bool(case.kept)):
        yield from text(each, style.CELL)
    yield from _section(tr("Copies outside Inforce"))
    if case.copies:
        yield from _drawn(_copies(case), (2, 1.2, 1.4, 2), sum(not each.gone for each in case.copies))
        note = tr(
            "Those that the data-flow map or a later import showed. A confirmation is the owner's word, which Inforce"
            " has not checked."
        )
        yield from text(note, style.CAPTION)
    else:
        yield from text(tr("The data-flow map showed none. It knows only what was entered."), style.CELL)
    yield from _section(tr("What remains in the workspace"))
    yield from bullets([*map(tr, wording.REMAINS), *[_mentions(case)] * bool(case.mentions)])
