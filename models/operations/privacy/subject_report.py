"""Gathers a person's access report from their footprint, and records that it was written."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import datetime

from models.operations.erasure.plan import copies_for
from models.operations.memory.import_history import receipts_of
from models.operations.privacy import requests
from models.operations.privacy.footprint import Search
from models.operations.privacy.targets import doubt_in
from models.rules.common.language import tr, tr_later
from models.rules.common.progress import Progress, no_progress
from models.rules.decisions.decision import decision_from
from models.rules.memory.standing import Standings
from models.rules.policies.question import asked_about, read_when
from models.rules.privacy.access_report import AccessReport, Entry
from models.rules.privacy.data_flow import REPORT, Key
from models.rules.privacy.fields import fields_of, people_in
from models.rules.privacy.footprint import (
    DECISION,
    DOCUMENT,
    NOTE,
    RECORD,
    RECORD_KINDS,
    WAITING_DECISION,
    WAITING_RECORD,
    WORKSHEET,
    Item,
    numbers_of,
    refs_of,
)
from models.rules.privacy.scrubbing import SHORTEST_TEXT, Quotes, Words, separate_ids, unescaped, words_of
from models.rules.privacy.searched_text import openings_within
from models.store.erasing import batches
from models.store.reader import TreeReader
from models.store.row_search import rows_with
from models.store.tables import DECISIONS, RECORDS
from models.workspace import receipts
from models.workspace.ids import new_id
from models.workspace.workspace import Tenant


def gather_report(tenant: Tenant, ids: Sequence[str], progress: Progress = no_progress) -> AccessReport:
    """All that erasing the person would find, as it is stored. `for_sending` takes other people's data out."""
    zone, now = tenant.workspace.zone, tenant.workspace.clock()
    with tenant.view() as view:
        search = Search(view, progress, quarantine=True)
        found = search.of_person(ids)
        items, numbers = found.items, sorted(numbers_of(found.items.values(), RECORD))
        progress(tr("Reading the revisions"), 0, 0)
        memory, when = view.memory_with(lambda _: numbers, progress), read_when(asked_about("", zone, now), zone, now)
        standings = Standings(memory, view.register, None, when, numbers)
        entries = [
            *_records(view.own, RECORD, items, ids, {each: standings[each] for each in numbers}),
            *_decisions(search, view.own, DECISION, items),
            *_written(search, items),
        ]
        if search.quarantine:
            entries += _records(search.quarantine, WAITING_RECORD, items, ids, {})
            entries += _decisions(search, search.quarantine, WAITING_DECISION, items)
        return AccessReport(
            tenant=tenant.id,
            ids=ids,
            made_at=now,
            items=list(items.values()),
            entries=entries,
            others={each for each in _people_in(entries, search) if not found.ids.is_one(each)},
            others_words=_quoted_from_others(view.own, entries, items),
            places=copies_for(tenant, search, found.certain, found.possible),
            mentions=found.mentions,
            doubt=doubt_in(search, ids, found),
        )


def _people_in(entries: Sequence[Entry], search: Search) -> Iterator[str]:
    words: set[str] = set()
    for each in entries:
        yield from people_in([*fields_of(each.raw), *fields_of(each.text)])
        yield from filter(None, each.item.whose.split(", "))
        text = "\n".join((each.name, each.text, each.raw, each.resource, each.cited, each.source, each.file))
        words.update(separate_ids(text), words_of(text))
    yield from search.subjects_among({each for each in words if not each.isdecimal()})


def _quoted_from_others(tree: TreeReader, entries: Sequence[Entry], items: Mapping[Key, Item]) -> set[Words]:
    """The texts of other people's records that a decision or a worksheet quotes, unless the person said so too."""
    quoting = [f"{each.text}\n{each.raw}" for each in entries if each.item.kind not in RECORD_KINDS]
    used = {word for text in quoting for word in words_of(text)}
    sought = {opening for text in quoting for opening in openings_within(words_of(text))}
    rows = (row.values() for row in rows_with(tree, RECORDS, ("number", "subject", "text"), list(sought)))
    texts = (text for number, subject, text in rows if subject and text and (RECORD, number) not in items)
    runs = (words_of(each) for each in texts if len(each) >= SHORTEST_TEXT)
    quotes = Quotes(filter(used.issuperset, runs))
    own = {run for each in entries if each.item.kind in RECORD_KINDS for run in quotes.within(each.text)}
    return {run for text in quoting for run in quotes.within(text)} - own


def _records(
    tree: TreeReader, kind: str, items: Mapping[Key, Item], ids: Sequence[str], standings: Mapping[int, str]
) -> Iterator[Entry]:
    numbers = numbers_of(items.values(), kind)
    files, entries = (
        ({entry: body["file"] for entry, body in receipts_of(tree)}, tree.entries()) if numbers else ({}, {})
    )
    for batch in batches(numbers):
        rows = [row for row in tree.rows(RECORDS, number=batch) if row["id"] is not None]
        latest = {row["number"]: row["revision"] for row in rows}
        own = {row["number"] for row in rows if row["subject"] in ids}
        # A revision's first row is its import. A later one is quoted too if its fields differ.
        first = {(row["number"], row["revision"], row["subject"] or "", row["raw"]): row for row in reversed(rows)}
        for row in sorted(first.values(), key=lambda row: (row["number"], row["entry"], row["ordinal"])):
            number = row["number"]
            # A record that changed hands keeps the other person's revisions to itself.
            if number not in own or row["subject"] in (None, *ids):
                yield Entry(
                    item=items[kind, number],
                    name=row["id"],
                    text=row["text"] or "",
                    raw=_readable(row["raw"]),
                    revision=row["revision"],
                    is_current=row["revision"] == latest[number],
                    namespace=row["namespace"] or "",
                    classification=row["classification"],
                    standing=standings.get(number, ""),
                    source=row["source"],
                    file=files.get(row["entry"], ""),
                    dated=datetime.fromisoformat(row["created_at"]) if row["created_at"] else None,
                    imported_at=datetime.fromisoformat(entries[row["entry"]]["time"]),
                )


def _readable(document: str | None) -> str:
    return "" if document in (None, json.dumps({})) else unescaped(document or "")


def _decisions(search: Search, tree: TreeReader, kind: str, items: Mapping[Key, Item]) -> Iterator[Entry]:
    rows = search.rows(tree, DECISIONS, numbers_of(items.values(), kind))
    for number, row in {row["number"]: row for row in rows}.items():
        each = decision_from(tree.tenant, row)
        yield Entry(
            item=items[kind, number],
            name=each.id,
            text=_readable(each.input),
            raw=_readable(row["raw"]),
            resource=each.resource,
            action=each.action,
            outcome=each.outcome,
            cited=", ".join(each.memory_ids),
            source=each.source,
            dated=each.decided_at,
        )


def _written(search: Search, items: Mapping[Key, Item]) -> Iterator[Entry]:
    texts = {search.token(text): text for _, _, text in search.notes}
    for each in (each for each in items.values() if each.kind in (WORKSHEET, NOTE, DOCUMENT)):
        yield Entry(item=each, name=each.id, text="\n".join(texts[token] for token in each.tokens if token in texts))


def record_report(tenant: Tenant, report: AccessReport, deliver: Callable[[], None]) -> str:
    """`deliver` writes the file. If it fails, nothing is recorded. Its name is left out, as it may be the subject's."""
    name, items = new_id("REPORT"), [each.item for each in report.entries]
    body = {
        "id": name,
        "records": sorted(numbers_of(items, RECORD)),
        "decisions": sorted(numbers_of(items, DECISION)),
        "worksheets": sorted(refs_of(items, WORKSHEET)),
    }
    with tenant.write(tr_later("export subject report")) as (writer, view):
        receipts.write(writer, tenant.id, REPORT, body)
        requests.note_done(writer, view, "access", report.ids, name)
        writer.flush()
        deliver()
    return name
