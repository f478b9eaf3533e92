"""One record in depth, and the links that a person makes, retracts or turns into mentions."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence, Sized
from dataclasses import dataclass, replace
from datetime import datetime
from itertools import count, islice
from typing import Any, Protocol, TypeVar

from models.operations.memory.import_history import is_gone, receipts_of
from models.operations.memory.records import RecordWriter, Stored, item_from, load_records
from models.rules.common.errors import BadInput
from models.rules.common.language import Labels, tr, tr_later
from models.rules.common.progress import Progress, no_progress
from models.rules.matching.suggestions import Note
from models.rules.memory.importing.assumptions import log_note_in
from models.rules.memory.importing.imported import MemoryItem
from models.rules.memory.record import Link, link_from
from models.rules.policies.provisions import key_of
from models.store.ledger import Writer
from models.store.tables import LINKS, RECORDS
from models.workspace.view import View
from models.workspace.workspace import Tenant

T = TypeVar("T")
_BY_A_PERSON = Labels({"confirm record": tr_later("Confirmed")})
HIDDEN = tr_later("[a record of another tenant]")
NOTE_COLUMNS = ("revision", "id", "text", "subject", "created_at")
_BATCH = 1000
_TO_REGISTER = ("cites", "mentions", "contradicts")


class Seen(Protocol):
    """A record, in the revision that a person saw."""

    @property
    def number(self) -> int: ...
    @property
    def revision(self) -> int: ...
    @property
    def id(self) -> str: ...


@dataclass(frozen=True, slots=True)
class Step:
    """One step in a record's history."""

    time: datetime
    actor: str
    what: str
    text: str = ""
    is_revision: bool = False
    """Then `text` is the record's new text."""


@dataclass(frozen=True, slots=True)
class RecordDetail:
    item: MemoryItem
    raw: str
    """Indented, and without the ids of other tenants' records."""
    history: Sequence[Step]
    absent: bool
    """Its store's export no longer held it when it was last imported."""

    @property
    def in_its_source(self) -> str:
        """What has become of it there, if that is worth saying."""
        if note := log_note_in(self.item.assumptions):
            return tr(note)
        if self.absent:
            return tr("It is absent from the latest import of its store. It still counts: absent is not deleted.")
        return ""


def record_detail(tenant: Tenant, number: int, known_at: str = "") -> RecordDetail:
    with tenant.view(known_at) as view:
        rows = list(view.own.rows(RECORDS, number=number))
        if not rows or rows[-1]["id"] is None:
            raise BadInput(tr("This record was erased.") if rows else tr("This tenant has no such record."))
        link_rows = list(view.own.rows(LINKS, record=number))
        foreign = {
            row["target"]
            for row in link_rows
            if row["state"] == "foreign" and not view.memory.named(row["target"], number)
        }
        steps = sorted((*_record_steps(view, rows), *_link_steps(view, link_rows, foreign)), key=lambda each: each[0])
        absent = is_gone(view.own, rows[-1]["source"], number)
    item = item_from(tenant.id, rows[-1])
    raw = json.dumps(json.loads(item.raw), ensure_ascii=False, indent=2)
    for target in foreign:
        raw = raw.replace(json.dumps(target, ensure_ascii=False)[1:-1], tr(HIDDEN))
    return RecordDetail(replace(item, raw=""), raw, [step for _, step in steps], absent)


def _record_steps(view: View, rows: Sequence[Any]) -> Iterable[tuple[int, Step]]:
    indexes = [row["entry"] for row in rows]
    entries = view.own.entries(indexes)
    files = {entry: body["file"] for entry, body in receipts_of(view.own, indexes)}
    for before, row in zip([None, *rows], rows, strict=False):
        entry = entries[row["entry"]]
        what = tr("Revision {revision}", revision=row["revision"])
        is_revision = not before or before["revision"] != row["revision"]
        if before and not is_revision:
            what = tr("Revoked by its source") if row["revoked"] and not before["revoked"] else tr("Details changed")
        origin = (
            tr("imported from {file}", file=files[row["entry"]])
            if row["entry"] in files
            else tr("assigned from quarantine")
        )
        what = f"{what}, {origin}"
        if before and before["restricted"] != row["restricted"]:
            what = tr("Use restricted") if row["restricted"] else tr("Restriction lifted")
        text = "" if before and before["text"] == row["text"] else row["text"] or ""
        if entry["action"] in _BY_A_PERSON:
            what, text, is_revision = _BY_A_PERSON[entry["action"]], entry["reason"] or "", False
        yield (
            row["entry"],
            Step(datetime.fromisoformat(entry["time"]), entry["actor"], what, text, is_revision and bool(text)),
        )


def _link_steps(view: View, rows: Sequence[Any], foreign: set[str]) -> Iterable[tuple[int, Step]]:
    entries = view.own.entries([row["entry"] for row in rows])
    verbs = {
        "stated": tr("Linked"),
        "retracted": tr("Link retracted"),
        "mention": tr("Made a mention"),
        "dropped": tr("Link dropped"),
    }
    for row in rows:
        entry = entries[row["entry"]]
        if row["state"] in verbs and (entry["reason"] or row["state"] != "stated" or row["basis"] != "logged"):
            document = view.register.documents.get(row["target"])
            target = tr(HIDDEN) if row["target"] in foreign else document.name if document else row["target"]
            rejected = (row["basis"], row["state"]) == ("suggested", "retracted")
            what = tr("Suggestion rejected") if rejected else verbs[row["state"]]
            step = Step(
                datetime.fromisoformat(entry["time"]),
                entry["actor"],
                f"{what}: {target}",
                entry["reason"] or "",
            )
            yield row["entry"], step


def every_number(view: View) -> range:
    return range(1, view.own.highest(RECORDS, "number") + 1)


def batches(values: Iterable[T], progress: Progress = no_progress, step: str = "") -> Iterator[list[T]]:
    total, done, rest = len(values) if isinstance(values, Sized) else 0, 0, iter(values)
    while batch := list(islice(rest, _BATCH)):
        progress(step, done, total)
        done += len(batch)
        yield batch


def present_rows(
    view: View, numbers: Iterable[int], columns: Sequence[str], progress: Progress = no_progress, step: str = ""
) -> Iterator[Mapping[Any, Any]]:
    """The last row of each of these records, read a batch at a time."""
    for batch in batches(numbers, progress, step):
        rows = {row["number"]: row for row in view.own.rows(RECORDS, ("number", *columns), number=batch)}
        yield from (rows[number] for number in batch if number in rows)


def note_from(row: Mapping[Any, Any]) -> Note:
    created = datetime.fromisoformat(row["created_at"]) if row["created_at"] else None
    return Note(row["number"], row["revision"], row["id"] or "", row["text"] or "", row["subject"] or "", created)


def links_of(view: View, records: Iterable[Seen]) -> dict[int, list[Link]]:
    """For one batch of records, the links of the revisions that were seen, each in its last state."""
    revisions = {each.number: each.revision for each in records}
    rows = view.own.rows(LINKS, (*LINKS.clear, "target"), record=list(revisions))
    found: dict[int, list[Link]] = {number: [] for number in revisions}
    for link in map(link_from, {row["number"]: row for row in rows}.values()):
        if link.revision == revisions[link.record]:
            found[link.record].append(link)
    return found


def require_unchanged(view: View, records: Sequence[Seen]) -> None:
    rows = present_rows(view, {each.number for each in records}, ("revision", "id"))
    revisions = {row["number"]: row["revision"] for row in rows if row["id"] is not None}
    for each in records:
        if revisions.get(each.number) != each.revision:
            raise BadInput(tr("The text of record {id} has changed since you saw it. Look at it again.", id=each.id))


def link_numbers(view: View) -> Iterator[int]:
    return count(max(0, view.own.highest(LINKS, "number")) + 1)


def link_records(
    tenant: Tenant,
    seen: Iterable[Seen],
    relation: str,
    target: str,
    reason: str = "",
    progress: Progress = no_progress,
    also: Callable[[Writer, list[Link]], None] | None = None,
) -> int:
    """Records that they `cite`, `mention` or `contradict` a version, clause or exception, or where they come from.

    A link that was carried over an edit gives way to the new one. `also` gets the new links inside the transaction.
    All are linked or none. Returns how many did not have the link yet.
    """
    with tenant.write(tr_later("link record"), reason, long=True) as (writer, view):
        records, numbers, linked = RecordWriter(writer), link_numbers(view), dict[int, Link]()
        target = _existing_target(view, relation, target)
        for batch in batches(seen, progress, tr("Linking records")):
            require_unchanged(view, batch)
            links = links_of(view, batch)
            for record in batch:
                if relation == "derived_from" and target == record.id:
                    raise BadInput(tr("A record cannot derive from itself."), "target")
                if record.number not in linked and not any(
                    _makes(each, relation, target) for each in links[record.number]
                ):
                    link = linked[record.number] = Link(
                        number=next(numbers),
                        record=record.number,
                        revision=record.revision,
                        relation=relation,
                        target=target,
                        basis="asserted",
                    )
                    records.write_link(tenant.id, link)
                    for old in links[record.number]:
                        if old.basis == "carried" and old.is_live and relation in ("cites", "contradicts"):
                            records.write_link(tenant.id, replace(old, state="retracted"))
        if also:
            also(writer, list(linked.values()))
    return len(linked)


def _makes(link: Link, relation: str, target: str) -> bool:
    return (
        link.relation == relation
        and link.state == "stated"
        and link.basis not in ("suggested", "carried")
        and _names(link, target)
    )


def _names(link: Link, target: str) -> bool:
    return key_of(link.target) == key_of(target) if link.relation in _TO_REGISTER else link.target == target


def _existing_target(view: View, relation: str, target: str) -> str:
    target = target.strip()
    if relation in _TO_REGISTER and (provision := view.register.find(target)):
        return provision.name
    if relation in _TO_REGISTER and (found := view.register.clause(target)):
        return found[1].id
    if relation == "document" and target in view.register.documents:
        return target
    if relation == "derived_from" and target and any(view.own.rows(RECORDS, ("number",), id=target)):
        return target
    raise BadInput(tr("This tenant has nothing called “{target}” to link to.", target=target), "target")


def restate_link(tenant: Tenant, link: Link, state: str, reason: str) -> None:
    """Makes a link `retracted` or a `mention`, or `stated` again."""
    action = {
        "retracted": tr_later("retract link"),
        "mention": tr_later("make link a mention"),
        "stated": tr_later("restore link"),
    }[state]
    if not reason.strip():
        raise BadInput(tr("Give a reason. It is kept in the history."), "reason")
    with tenant.write(action, reason) as (writer, view):
        stored = _as_seen(view, link.record, link.revision).links.get(link.number)
        # A foreign link is seen without its target.
        if stored is None or stored != replace(link, target=link.target or stored.target):
            raise BadInput(tr("This link was changed meanwhile. Look at it again."))
        records = RecordWriter(writer)
        records.write_link(tenant.id, replace(stored, state=state))
        records.mark_foreign_links()


def narrow_link(tenant: Tenant, link: Link, clause_id: str, reason: str = "") -> None:
    """Replaces a link to a whole version by a link to one of its clauses."""
    with tenant.write(tr_later("narrow link to a clause"), reason) as (writer, view):
        stored, found = _as_seen(view, link.record, link.revision), view.register.clause(clause_id)
        if stored.links.get(link.number) != link:
            raise BadInput(tr("This link was changed meanwhile. Look at it again."))
        if found is None or found[0].key != key_of(link.target):
            raise BadInput(tr("{name} is not a clause of {version}.", name=clause_id, version=link.target), "target")
        records = RecordWriter(writer)
        records.write_link(tenant.id, replace(link, state="retracted"))
        records.add_link(stored, link.relation, found[1].id, "asserted")


def _as_seen(view: View, number: int, revision: int) -> Stored:
    found = load_records(view.own, [number])
    if not found or not found[0].item.id or found[0].revision != revision:
        raise BadInput(tr("The record's text has changed since you saw it. Look at it again."))
    return found[0]
