"""Removes an erased subject and erased texts from what people wrote: worksheets, reasons, notes and file names."""

import json
from collections.abc import Collection
from typing import Any

from sqlalchemy import update

from models.rules.scrubbing import Scrubber
from models.rules.worksheet import Sheet
from models.store.erasing import Blanker
from models.store.ledger import Writer
from models.store.tables import BLANKED, DRAFTS, EVENTS, FACTS, RECEIPTS, REVIEWS
from models.workspace.view import View, as_json
from models.workspace.worksheets import add_event, worksheets_in

_NOT_PROSE = (
    "purpose",
    "at",
    "as_of",
    "known_at",
    "policies",
    "exceptions",
    "documents",
    "decision",
    "conflicts",
    "check_outcome",
)
_NOT_PROSE_IN_RECEIPTS = ("id", "sha256", "subject", "review_on", "pack_id", "fingerprint", "source")


def scrub_traces(writer: Writer, view: View, blanker: Blanker, scrubber: Scrubber, records: Collection[int]) -> None:
    def is_touched(value: Any) -> bool:
        return bool(scrubber.scrub(value) != value)

    _scrub_worksheets(writer, view, blanker, scrubber)
    blanker.reasons([index for index, entry in view.own.entries().items() if is_touched(entry["reason"])])
    for row in list(view.own.rows(REVIEWS)):
        if is_touched(row["reason"]):
            blanker.row(REVIEWS, row["entry"], row["ordinal"])
    _scrub_receipts(writer, view, blanker, scrubber)
    facts = [fact for fact in view.register.own.facts if fact.kind in ("dispute", "settlement")]
    # A conflict between records describes what they say.
    gone = {
        each.body["id"]
        for each in facts
        if is_touched(dict(each.body)) or any(n in records for n in each.body.get("records", ()))
    }
    for fact in (each for each in facts if each.body["id"] in gone):
        blanker.row(FACTS, fact.entry, fact.ordinal)
        # One between versions still decides answers, so it is stated again without the words.
        if any(each.id == fact.body["id"] and each.versions for each in view.register.disputes):
            writer.add(view.tenant, FACTS, kind=fact.kind, body=as_json(scrubber.scrub(dict(fact.body))))


def _scrubbed(sheet: Sheet, scrubber: Scrubber) -> Sheet:
    return Sheet.from_fields(
        {name: value if name in _NOT_PROSE else scrubber.scrub(value) for name, value in sheet.to_fields().items()}
    )


def _scrub_worksheets(writer: Writer, view: View, blanker: Blanker, scrubber: Scrubber) -> None:
    """A frozen worksheet cannot be edited, so its step is blanked and a redacted copy follows it."""
    for worksheet in worksheets_in(view):
        frozen = [event for event in worksheet.events if event.sheet]
        for event in worksheet.events:
            sheet = event.sheet and _scrubbed(event.sheet, scrubber)
            if sheet != event.sheet or scrubber.scrub(event.comment) != event.comment:
                blanker.row(EVENTS, event.entry, event.ordinal)
                if frozen and event is frozen[-1]:
                    add_event(
                        writer,
                        view.tenant,
                        worksheet.id,
                        worksheet.revision,
                        "redacted",
                        sheet=sheet,
                        answer=event.answer,
                        editors=event.editors,
                        keep_draft=True,
                    )
        if worksheet.draft and (draft := _scrubbed(worksheet.draft, scrubber)) != worksheet.draft:
            change = update(DRAFTS).filter_by(tenant=view.tenant, worksheet=worksheet.id)
            view.connection.execute(change.values(sheet=as_json(draft.to_fields())))


def _scrub_receipts(writer: Writer, view: View, blanker: Blanker, scrubber: Scrubber) -> None:
    """Later receipts about the same thing are stated again too, since the last one counts."""
    restated: set[str] = set()
    for row in list(view.own.rows(RECEIPTS)):
        body = {} if row["kind"] == BLANKED else json.loads(row["body"])
        scrubbed = {
            name: value if name in _NOT_PROSE_IN_RECEIPTS else scrubber.scrub(value) for name, value in body.items()
        }
        if scrubbed != body or body.get("id") in restated:
            blanker.row(RECEIPTS, row["entry"], row["ordinal"])
            writer.add(view.tenant, RECEIPTS, kind=row["kind"], body=as_json(scrubbed))
            restated |= {body["id"]} if isinstance(body.get("id"), str) else set()
