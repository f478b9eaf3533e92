"""What a person does about findings: gives them an owner, a response or a state, or confirms their records."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from models.operations.findings.boundaries import CONFIRMATION
from models.operations.findings.tracking import Tracked, save_history
from models.operations.memory.memory import Seen, batches, present_rows, require_unchanged
from models.operations.memory.records import RecordWriter, load_records
from models.rules.common.errors import BadInput
from models.rules.common.language import tr, tr_later
from models.rules.common.progress import Progress, no_progress
from models.rules.common.scope import clean, require_storable
from models.rules.findings.handling import HANDLING, Answer
from models.rules.findings.kinds import ABOUT_RECORDS, KINDS
from models.rules.findings.listing import Finding
from models.rules.memory.importing.reimport import CONFIRMED_HERE
from models.store.ledger import Writer
from models.store.tables import RECORDS
from models.workspace import receipts
from models.workspace.view import View
from models.workspace.workspace import Tenant

_ACTIONS = {
    "": tr_later("assign finding"),
    "open": tr_later("reopen finding"),
    "accepted": tr_later("accept finding"),
    "fixed": tr_later("mark finding fixed"),
}


@dataclass(frozen=True, slots=True)
class Named:
    number: int
    revision: int
    id: str


class Handled(Seen, Protocol):
    """A finding, as a person saw it."""

    @property
    def finding(self) -> str: ...
    @property
    def tenant(self) -> str: ...
    @property
    def shown(self) -> bool: ...


def handle_findings(
    tenant: Tenant,
    findings: Iterable[Handled],
    answer: Answer,
    reason: str = "",
    progress: Progress = no_progress,
    tracked: Tracked | None = None,
) -> int:
    """Gives them one answer: all or none. Returns how many. `tracked` is the list that they are from."""
    answer = answer.checked(reason)
    with tenant.write(_ACTIONS[answer.state or ""], reason) as (writer, view):
        count = write_answer(writer, view, findings, answer, progress)
        if count and tracked:
            save_history(writer, view, tracked)
    return count


def write_answer(writer: Writer, view: View, findings: Iterable[Handled], answer: Answer, progress: Progress) -> int:
    """The same within a transaction, for an answer that was checked."""
    if answer.state == "accepted":
        # One that is gone must not come back already accepted.
        findings = (each for each in findings if each.shown)
    count = 0
    for batch in batches(findings, progress, tr("Recording")):
        if any(each.tenant != view.tenant for each in batch):
            raise BadInput(tr("This tenant has no such finding."))
        if answer.state == "accepted":
            held = (each for each in batch if each.id and each.finding != "resurrected")
            require_unchanged(view, [each for each in held if KINDS[each.finding].area in ABOUT_RECORDS])
        records: dict[str, list[list[int]]] = defaultdict(list)
        for each in batch:
            records[each.finding].append([each.number, each.revision])
        for finding, seen in records.items():
            receipts.write(writer, view.tenant, HANDLING, {"finding": finding, "records": seen, **answer.stored()})
        count += len(batch)
    return count


def records_named(tenant: Tenant, ids: Sequence[str]) -> list[Named]:
    """An id that fits several records means all of them."""
    found: list[Named] = []
    with tenant.view() as view:
        for name in dict.fromkeys(clean(require_storable(each, "id")) for each in ids):
            numbers = sorted({row["number"] for row in view.own.rows(RECORDS, ("number",), id=name)})
            if not numbers:
                raise BadInput(tr("Tenant {id} has no record “{name}”.", id=tenant.id, name=name), "id")
            found += (Named(row["number"], row["revision"], name) for row in present_rows(view, numbers, ("revision",)))
    return found


def confirm_records(tenant: Tenant, seen: Iterable[Seen], reason: str, progress: Progress = no_progress) -> int:
    """For the revisions that were seen; all or none. Returns how many were not confirmed yet."""
    if not reason.strip():
        raise BadInput(tr("Say why it is right to keep. That is kept in the history."), "reason")
    confirmed: set[int] = set()
    with tenant.write(tr_later("confirm record"), reason) as (writer, view):
        records, by = RecordWriter(writer), f"{tenant.workspace.actor}{CONFIRMED_HERE}"
        for batch in batches(seen, progress, tr("Confirming records")):
            require_unchanged(view, batch)
            logged = []
            for stored in load_records(view.own, sorted({each.number for each in batch} - confirmed)):
                item = stored.item
                if not item.confirmed:
                    stored.item = replace(item, confirmed=by)
                    records.write_state(stored)
                    confirmed.add(stored.number)
                    logged.append([stored.number, stored.revision])
            if logged:
                receipts.write(writer, tenant.id, CONFIRMATION, {"records": logged})
    return len(confirmed)


def confirm_findings(tenant: Tenant, findings: Iterable[Finding], reason: str, progress: Progress = no_progress) -> int:
    """Confirms the records of those findings that a confirmation clears, and passes over the rest."""
    clearable = (each for each in findings if each.can_be_confirmed and each.tenant == tenant.id)
    return confirm_records(tenant, clearable, reason, progress)
