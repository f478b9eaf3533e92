"""Reading erasure cases, proving them, and following up the copies outside the workspace."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import Any

from sqlalchemy import RowMapping

from models.operations.erasure.tombstones import Tombstones
from models.operations.privacy.data_flow import places_in
from models.rules.common.errors import BadInput, Cancelled, UnusableFile
from models.rules.common.language import tr, tr_later
from models.rules.common.progress import Progress, no_progress
from models.rules.common.runs import from_runs
from models.rules.common.scope import QUARANTINE, checked_name, clean, require_storable
from models.rules.erasure.case import (
    CONFIRMED_BY,
    COPY_STEP,
    KINDS,
    OPENED,
    PROVED,
    SHOWN_GONE,
    Case,
    Step,
    fold_cases,
    stored_copy,
    stored_item,
)
from models.rules.privacy.data_flow import Place
from models.rules.privacy.footprint import RECORD, Item
from models.rules.privacy.retention import by_tier
from models.store import erasing
from models.store.ledger import Writer
from models.store.tables import RECORDS
from models.workspace import receipts
from models.workspace.view import View
from models.workspace.workspace import Tenant

_LONGEST_EVIDENCE = 4000


@dataclass(frozen=True, slots=True)
class Proof:
    """A case, with what a fresh look at its erased rows found."""

    case: Case
    remaining: Mapping[str, int]

    @property
    def complete(self) -> bool:
        return self.case.proved_at is not None and not any(self.remaining.values())


def cases_in(view: View, before: int | None = None) -> list[Case]:
    """Oldest first. With `before`, as they stood when the tenant's tree had that size."""
    steps = (each for each in receipts.read(view, *KINDS) if before is None or each.entry < before)
    return fold_cases(view.tenant, (Step(each.kind, _body(view, each), each.actor, each.time) for each in steps))


def _body(view: View, step: receipts.Logged) -> dict[str, Any]:
    """Format 1 only counted what a hold kept, so that is worked out here."""
    body = step.body
    if step.kind != OPENED or "held" in body or not (count := sum(body["retained"].values())):
        return body
    rows = [row for row in _kept_by_first_format(view, step, count) if row["id"] is not None]
    subjects = {row["subject"] for row in rows} - {None}
    # Nothing was erased of a person who was under a hold themselves, not even their decisions.
    is_held = (
        body["kind"] == "subject" and len(subjects) == 1 and not (any(body["erased"].values()) or body["decisions"])
    )
    held = [stored_item(Item(RECORD, row["number"], row["id"], "chosen")) for row in rows]
    return {**body, "held": held, "ids": list(subjects) * is_held}


def _kept_by_first_format(view: View, step: receipts.Logged, count: int) -> list[RowMapping]:
    """The erasure restricted them in its own entry. Those that were restricted already are known by its holds."""
    columns = ("number", "id", "subject")
    rows = {row["number"]: row for row in view.own.rows(RECORDS, columns, entry=step.entry)}
    if len(rows) == count:
        return list(rows.values())
    names, tombstones = {each["id"] for each in step.body["holds"]}, Tombstones(view.connection)
    holds = [each.body for each in receipts.read(view, "hold") if each.body["id"] in names]
    wider = rows | {
        row["number"]: row
        for row in view.own.rows(RECORDS, columns, restricted=1)
        for hold in holds
        if row["entry"] < step.entry
        and (
            row["number"] in hold["records"]
            or (row["subject"] and tombstones.subject(row["subject"]) == hold["subject"])
        )
    }
    return list((wider if len(wider) <= count else rows).values())


def list_cases(tenant: Tenant) -> list[Case]:
    """Newest first."""
    with tenant.view() as view:
        return cases_in(view)[::-1]


def case_in(view: View, case_id: str) -> Case:
    case = next((each for each in cases_in(view) if each.id == clean(case_id).upper()), None)
    if case is None:
        raise BadInput(tr("Tenant {tenant} has no erasure “{case_id}”.", tenant=view.tenant, case_id=case_id), "case")
    return case


def prove(tenant: Tenant, case_id: str) -> Proof:
    with tenant.view() as view:
        case = case_in(view, case_id)
        return Proof(case, remaining(view, case))


def finish_erasures(tenant: Tenant, progress: Progress = no_progress) -> bool:
    """Clears the journal and free space, and proves the cases. False if another program's reading prevents that."""
    unfinished = [case for case in list_cases(tenant) if case.proved_at is None]
    if not unfinished:
        return True

    def report(done: int, total: int) -> None:
        # There is no way back, so there is no cancelling either.
        with suppress(Cancelled):
            progress(tr("Rewriting the file"), done, total)

    try:
        if not tenant.workspace.store.purge(report):
            return False
        with tenant.write(tr_later("prove erasure")) as (writer, view):
            for case in unfinished:
                if any(remaining(view, case).values()):
                    return False
                receipts.write(writer, tenant.id, PROVED, {"id": case.id})
    except UnusableFile:
        return False
    tenant.workspace.save_memories([tenant.id, QUARANTINE], progress)
    return True


def remaining(view: View, case: Case) -> dict[str, int]:
    """By tier: the rows of its records that still hold anything, looked for afresh."""
    numbers = from_runs(case.records)
    return by_tier(
        row["namespace"]
        for batch in erasing.batches(numbers)
        for row in view.own.rows(RECORDS, number=batch)
        if any(row[name] is not None for name in ("salt", "id", "subject", "text", "raw"))
    )


def confirm_copy(tenant: Tenant, case_id: str, place: str, *, confirmed_by: str, evidence: str = "") -> None:
    """Records its owner's word that an outside copy is gone."""
    words = filter(None, (checked_name(confirmed_by, "confirmed_by"), _short(evidence, "evidence")))
    _note_copy(tenant, tr_later("confirm that a copy is erased"), case_id, place, gone=CONFIRMED_BY + ": ".join(words))


def note_asked(tenant: Tenant, case_id: str, place: str, day: date) -> None:
    """Records when a copy's owner was asked to erase it. It stays outstanding."""
    _note_copy(tenant, tr_later("ask for a copy to be erased"), case_id, place, asked_on=day.isoformat())


def note_lawfully_retained(tenant: Tenant, case_id: str, place: str, basis: str) -> None:
    """Records why a copy's owner keeps it. The case stays open until the copy is gone."""
    if not (basis := _short(basis, "basis")):
        raise BadInput(tr("Name the legal basis on which the copy is kept."), "basis")
    _note_copy(tenant, tr_later("record that a copy is lawfully retained"), case_id, place, lawful_basis=basis)


def _short(text: str, field: str) -> str:
    if len(text := clean(require_storable(text, field))) > _LONGEST_EVIDENCE:
        message = tr(
            "The evidence is longer than {longest:,} characters. Refer to it instead.", longest=_LONGEST_EVIDENCE
        )
        raise BadInput(message, field)
    return text


def _note_copy(tenant: Tenant, action: str, case_id: str, place: str, *, asked_on: str = "", **words: str) -> None:
    with tenant.write(action) as (writer, view):
        case, tombstones = case_in(view, case_id), Tombstones(view.connection)
        copy = next((each for each in case.copies if each.place == place and not each.gone), None)
        if copy is None:
            raise BadInput(tr("Erasure {id} has no outstanding copy “{place}”.", id=case.id, place=place), "place")
        stated = {name: tombstones.without_subjects(tenant.id, text) for name, text in words.items()}
        body = {"id": case.id, "place": place, "gone": "", "asked_on": asked_on or copy.asked_on, **stated}
        receipts.write(writer, tenant.id, COPY_STEP, body)


def note_import(
    writer: Writer, view: View, place: Place, seen: Collection[int], reopened: Collection[str], *, whole: bool
) -> None:
    """Updates each case after an import from a place, which still held the erased records `seen`.

    `reopened` are the cases of whose people it held other data. Only a `whole` export shows that a copy is gone.
    """
    for case in cases_in(view):
        back = case.id in reopened or case.erased_any(seen)
        step: dict[str, Any] = {"id": case.id, "place": place.id, "gone": "" if back else SHOWN_GONE}
        if copy := next((each for each in case.copies if each.place == place.id), None):
            # What a hold keeps here, or what is undecided, comes in with every import and is never suppressed.
            if (back and copy.gone) or (whole and not (back or copy.gone or case.held)):
                receipts.write(writer, view.tenant, COPY_STEP, step)
        elif back:
            # A store that the erasure did not know of has just shown that it holds a copy.
            step["copies"] = [stored_copy(next((each for each in places_in(view) if each.id == place.id), place))]
            receipts.write(writer, view.tenant, COPY_STEP, step)
