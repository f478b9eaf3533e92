"""What the pages, the tables and the verifier all say of a worksheet, so that they say it alike."""

from datetime import datetime
from typing import Literal

from models.rules.explain import REASON_LABELS, answer_in_words, question_in_words, why_not
from models.rules.provisions import Provision, Version
from models.rules.reperform import Reviewed
from models.rules.resolve import Resolution, Verdict
from models.rules.times import show, show_instant, start_of

SCHEMA_NAME = "evidence.schema.json"
TABLES_NAME = "tables.xlsx"

Tone = Literal["good", "warn", "bad", "plain", "note"]
Mark = tuple[str, Tone]

_EVENTS = {
    "created": "Started",
    "recorded": "Draft recorded for a pack",
    "submitted": "Submitted",
    "returned": "Returned with comments",
    "signed_off": "Signed off",
    "revised": "Revision started",
    "archived": "Archived",
    "restored": "Restored",
}


def question_sentence(reviewed: Reviewed) -> str:
    resolution = reviewed.examination.resolution
    if resolution is None:
        return "The question is not complete."
    zone, known_at = reviewed.examination.register.zone, reviewed.worksheet.sheet.known_at.strip()
    question = question_in_words(resolution.scope, resolution.when, zone)
    # Two worksheets that differ only in this can have different answers.
    return f"As known on {show(start_of(known_at, zone), zone)}: {question}" if known_at else question


def answer_sentence(reviewed: Reviewed) -> str:
    resolution = reviewed.examination.resolution
    if resolution is None:
        return "There is no answer until the purpose and the scope are complete."
    return answer_in_words(resolution, reviewed.examination.register.zone)


def answer_tone(reviewed: Reviewed) -> Tone:
    resolution = reviewed.examination.resolution
    if resolution is None or resolution.status == "none":
        return "warn"
    return "bad" if resolution.conflicts else "note"


def marks_of(reviewed: Reviewed) -> list[Mark]:
    worksheet = reviewed.worksheet
    marks: list[Mark]
    if worksheet.state != "signed_off":
        marks = [("Draft" if worksheet.state == "draft" else "Submitted, not signed off", "warn")]
    elif worksheet.self_attested:
        marks = [("Signed off, self-attested", "warn")]
    else:
        marks = [("Signed off", "good")]
    if reviewed.out_of_date:
        marks.append(("Out of date", "bad"))
    if worksheet.archived:
        marks.append(("Archived", "plain"))
    return marks


def state_in_words(reviewed: Reviewed) -> str:
    return " · ".join(words for words, _ in marks_of(reviewed))


def finding(provision: Provision, resolution: Resolution | None) -> Mark:
    """What the register makes of a version or exception, in a word or two."""
    if resolution is None:
        return "Not judged", "plain"
    verdict = resolution.verdict_on(provision.key)
    if verdict is None:
        return "Outside the scope", "plain"
    if verdict.reason:
        return "Lapsed" if verdict.lapsed else REASON_LABELS[verdict.reason], "plain"
    if resolution.in_conflict(provision.key):
        return "In conflict", "bad"
    return "Applies" if isinstance(provision, Version) else "Holds", "good"


def reason_sentence(verdict: Verdict[Provision], reviewed: Reviewed) -> str:
    return sentence(why_not(verdict, reviewed.examination.register.zone))


def sentence(phrase: str) -> str:
    return f"{phrase[:1].upper()}{phrase[1:]}."


def standing_tone(standing: str) -> Tone:
    if standing == "current":
        return "good"
    return "warn" if standing in ("premature", "out_of_scope", "unverified", "conflicted") else "bad"


def history_of(reviewed: Reviewed) -> list[tuple[str, str, str, int, str]]:
    """When, what, who, the revision and any comment, in the ledger's order."""
    worksheet, zone = reviewed.worksheet, reviewed.examination.register.zone
    attested = worksheet.last("signed_off") if worksheet.self_attested else None
    steps = []
    for event in worksheet.events:
        for editor, time in event.editors.items():
            when = show_instant(datetime.fromisoformat(time), zone)
            steps.append((when, "Last changed", editor, event.revision, ""))
        what = _EVENTS.get(event.kind, event.kind) + (", self-attested" if event is attested else "")
        steps.append((show_instant(event.time, zone), what, event.actor, event.revision, event.comment))
    return steps


def shortened(text: str, most: int) -> str:
    """On one line, for a place that points to the whole text."""
    text = " ".join(text.split())
    return text if len(text) <= most else text[: most - 1].rstrip() + "…"
