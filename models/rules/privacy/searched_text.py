"""The text of a record's or a decision's row, as a search for a person reads it and as the word index holds it."""

import json

from models.rules.privacy.scrubbing import unescaped

RECORD_TEXT = "id", "subject", "text", "raw"
DECISION_TEXT = "id", "request_id", "resource", "action", "basis", "input", "raw"


def record_text(name: str | None, subject: str | None, text: str | None, raw: str | None) -> str:
    raw, text = unescaped(raw or ""), text or ""
    return f"{name or ''}\n{subject or ''}\n{'' if text in raw else text}\n{raw}"


def decision_text(*fields: str | None) -> str:
    """Of the columns in `DECISION_TEXT`."""
    return "\n".join((*(each or "" for each in fields[:4]), decision_content(*fields[4:])))


def decision_content(*documents: str | None) -> str:
    """Of its basis, its input and its raw form."""
    return unescaped("\n".join(each or "" for each in documents))


def as_cited(record_id: str) -> str:
    """How the text of a decision that cites the record has its id."""
    return unescaped(json.dumps(record_id))
