"""One record in depth, and the links that a person makes, retracts or turns into mentions."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import Any

from models.rules.errors import BadInput
from models.rules.intake import MemoryItem
from models.rules.memory import Link, Record
from models.rules.provisions import key_of
from models.store.tables import LINKS, RECEIPTS, RECORDS
from models.workspace.records import RecordWriter, Stored, item_from, load_records
from models.workspace.view import View
from models.workspace.workspace import Tenant

HIDDEN = "[a record of another tenant]"


@dataclass(frozen=True, slots=True)
class Step:
    """One step in a record's history."""

    time: datetime
    actor: str
    what: str
    text: str = ""


@dataclass(frozen=True, slots=True)
class RecordDetail:
    item: MemoryItem
    raw: str
    """Indented, and without the ids of other tenants' records."""
    history: Sequence[Step]


def record_detail(tenant: Tenant, number: int, known_at: str = "") -> RecordDetail:
    with tenant.view(known_at) as view:
        rows = list(view.own.rows(RECORDS, number=number))
        if not rows:
            raise BadInput("This tenant has no such record.")
        link_rows = list(view.own.rows(LINKS, record=number))
        foreign = {
            row["target"] for row in link_rows if row["state"] == "foreign" and row["target"] not in view.memory.by_id
        }
        steps = sorted((*_record_steps(view, rows), *_link_steps(view, link_rows, foreign)), key=lambda each: each[0])
    item = item_from(tenant.id, rows[-1])
    raw = json.dumps(json.loads(item.raw), ensure_ascii=False, indent=2)
    for target in foreign:
        raw = raw.replace(json.dumps(target, ensure_ascii=False)[1:-1], HIDDEN)
    return RecordDetail(replace(item, raw=""), raw, [step for _, step in steps])


def _record_steps(view: View, rows: Sequence[Any]) -> Iterable[tuple[int, Step]]:
    indexes = [row["entry"] for row in rows]
    entries = view.own.entries(indexes)
    files = {
        row["entry"]: json.loads(row["body"])["file"] for row in view.own.rows(RECEIPTS, entry=indexes, kind="import")
    }
    for before, row in zip([None, *rows], rows, strict=False):
        entry = entries[row["entry"]]
        what = f"Revision {row['revision']}"
        if before and before["revision"] == row["revision"]:
            what = "Revoked by its source" if row["revoked"] and not before["revoked"] else "Details changed"
        origin = f"imported from {files[row['entry']]}" if row["entry"] in files else "assigned from quarantine"
        text = "" if before and before["text"] == row["text"] else row["text"] or ""
        yield (
            row["entry"],
            Step(datetime.fromisoformat(entry["time"]), entry["actor"], f"{what}, {origin}", text),
        )


def _link_steps(view: View, rows: Sequence[Any], foreign: set[str]) -> Iterable[tuple[int, Step]]:
    entries = view.own.entries([row["entry"] for row in rows])
    verbs = {
        "stated": "Linked",
        "retracted": "Link retracted",
        "mention": "Made a mention",
        "dropped": "Link dropped",
    }
    for row in rows:
        entry = entries[row["entry"]]
        if row["state"] in verbs and (entry["reason"] or row["state"] != "stated" or row["basis"] != "logged"):
            document = view.register.documents.get(row["target"])
            target = HIDDEN if row["target"] in foreign else document.name if document else row["target"]
            step = Step(
                datetime.fromisoformat(entry["time"]),
                entry["actor"],
                f"{verbs[row['state']]}: {target}",
                entry["reason"],
            )
            yield row["entry"], step


def link_records(tenant: Tenant, seen: Sequence[Record], relation: str, target: str, reason: str = "") -> None:
    """`cites` or `mentions` a version or exception, is `derived_from` a record id, or comes from a `document`."""
    with tenant.write("link record", reason) as (writer, view):
        records = RecordWriter(writer)
        target = _existing_target(view, relation, target)
        for record in seen:
            stored = _as_seen(view, record.number, record.revision)
            if relation == "derived_from" and target == record.id:
                raise BadInput("A record cannot derive from itself.", "target")
            same = [
                link
                for link in stored.links.values()
                if link.relation == relation and link.state == "stated" and _names(link, target)
            ]
            if not same:
                records.add_link(stored, relation, target, "asserted")


def _names(link: Link, target: str) -> bool:
    return key_of(link.target) == key_of(target) if link.relation in ("cites", "mentions") else link.target == target


def _existing_target(view: View, relation: str, target: str) -> str:
    target = target.strip()
    if relation in ("cites", "mentions") and (provision := view.register.find(target)):
        return provision.name
    if relation == "document" and target in view.register.documents:
        return target
    if relation == "derived_from" and target and target in view.memory.by_id:
        return target
    raise BadInput(f"This tenant has nothing called “{target}” to link to.", "target")


def restate_link(tenant: Tenant, link: Link, state: str, reason: str) -> None:
    """Makes a link `retracted` or a `mention`, or `stated` again."""
    action = {"retracted": "retract link", "mention": "make link a mention", "stated": "restore link"}[state]
    if not reason.strip():
        raise BadInput("Give a reason. It is kept in the history.", "reason")
    with tenant.write(action, reason) as (writer, view):
        stored = _as_seen(view, link.record, link.revision).links.get(link.number)
        # A foreign link is seen without its target.
        if stored is None or stored != replace(link, target=link.target or stored.target):
            raise BadInput("This link was changed meanwhile. Look at it again.")
        records = RecordWriter(writer)
        records.write_link(tenant.id, replace(stored, state=state))
        records.mark_foreign_links()


def _as_seen(view: View, number: int, revision: int) -> Stored:
    found = load_records(view.own, [number])
    if not found or found[0].revision != revision:
        raise BadInput("The record's text has changed since you saw it. Look at it again.")
    return found[0]
