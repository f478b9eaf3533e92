"""What people wrote in the workspace: worksheets, reasons, conflicts, phrases, and the words in receipts."""

import json
from collections.abc import Collection, Iterator, Mapping
from typing import Any

from models.operations.worksheets.worksheets import worksheets_in
from models.rules.common.erased import ERASED
from models.rules.common.language import tr_later
from models.rules.privacy.footprint import NOTE, WORKSHEET
from models.rules.privacy.scrubbing import Scrub
from models.rules.worksheets.worksheet import Sheet
from models.store.tables import BLANKED, RECEIPTS, REVIEWS
from models.workspace.view import View

WRITTEN_FACTS = ("dispute", "settlement", "phrases")
_CODES_IN_SHEETS = frozenset(("purpose", "at", "as_of", "known_at", "decision", "conflicts", "check_outcome"))
_CODES_IN_RECEIPTS = frozenset(
    (
        *("sha256", "subject", "awaited", "review_on", "pack_id", "fingerprint", "numbers", "kind", "format", "time"),
        *("worksheets", "documents", "namespace", "retention", "classification", "fixed", "received", "answered"),
        *("ref", "why", "tokens", "settled", "restricted", "asked_on", "done", "outcome"),
    )
)
_PLACE_IDS = ("id", "place", "fed_by")


def notes_in(view: View) -> Iterator[tuple[str, str, str]]:
    """Each written text after its kind of item and where it stands, which for a worksheet is its id."""
    for worksheet in worksheets_in(view):
        texts = [event.comment for event in worksheet.events]
        for sheet in filter(None, (worksheet.sheet, *(event.sheet for event in worksheet.events))):
            scrubbed_sheet(sheet, _collecting(texts))
        yield from ((WORKSHEET, worksheet.id, text) for text in set(texts) if text)
    facts = (fact.body for fact in view.register.own.facts if fact.kind in WRITTEN_FACTS)
    receipts = (json.loads(row["body"]) for row in view.own.rows(RECEIPTS) if row["kind"] != BLANKED)
    reasons = (*view.own.stated_in_entries("reason"), *(each["reason"] for each in view.own.rows(REVIEWS)))
    places = {
        tr_later("A reason in the history"): [{"reasons": list(reasons)}],
        tr_later("A declared conflict or a phrase"): facts,
        tr_later("A file name, a place or a remark"): receipts,
    }
    for place, bodies in places.items():
        texts = []
        for body in bodies:
            scrubbed_receipt(body, _collecting(texts))
        yield from ((NOTE, place, text) for text in set(texts) if text)


def _collecting(texts: list[str]) -> Scrub:
    def collect(text: str) -> str:
        texts.append(text)
        return text

    return collect


def scrubbed_sheet(sheet: Sheet, scrub: Scrub) -> Sheet:
    fields = sheet.to_fields()
    prose = {name: each for name, each in fields.items() if isinstance(each, str) and name not in _CODES_IN_SHEETS}
    return Sheet.from_fields(fields | {name: scrub(each) for name, each in prose.items()})


def scrubbed_receipt(body: Mapping[str, Any], scrub: Scrub, erased_ids: Collection[str] = ()) -> dict[str, Any]:
    """A receipt's body with its words scrubbed. Its codes stay, and so do a person's `ids` unless they are erased."""

    def place_id(name: str) -> str:
        kind, colon, source = name.partition(":")
        return f"{kind}:{scrub(source)}" if colon else name

    def within(name: str, value: Any, top: bool = False) -> Any:
        if name in _CODES_IN_RECEIPTS:
            return value
        if name == "copies":
            return [[place_id(a), scrub(b), kind, scrub(c), scrub(d)] for a, b, kind, c, d in value]
        if isinstance(value, dict):
            return {key: within(key, each, name == "holds") for key, each in value.items()}
        if isinstance(value, list):
            return [within(name, each, top) for each in value]
        if not isinstance(value, str):
            return value
        if top and name == "ids":
            return ERASED if value in erased_ids else value
        return place_id(value) if top and name in _PLACE_IDS else scrub(value)

    return {name: within(name, value, top=True) for name, value in body.items()}
