"""The text of a record's or a decision's row, as a search for a person reads it and as the word index holds it."""

import json
from collections.abc import Iterator

from models.rules.privacy.scrubbing import Words, unescaped, words_of

_TELLING, _LONGEST_SHORT = 20, 80
"""In letters, a run of words that is worth looking up; and in characters, the longest text that may have fewer."""
_ALONE = "þ{}þ"
"""How the index holds a shorter text once more, so that it is found apart from all the texts that have its words."""
RECORD_TEXT = "id", "subject", "text", "raw"
DECISION_NAMES = "id", "request_id", "resource", "action"
DECISION_TEXT = *DECISION_NAMES, "basis", "input", "raw"


def record_text(name: str | None, subject: str | None, text: str | None, raw: str | None) -> str:
    raw, text = unescaped(raw or ""), text or ""
    return f"{name or ''}\n{subject or ''}\n{'' if text in raw else text}\n{raw}"


def indexed_record_text(name: str | None, subject: str | None, text: str | None, raw: str | None) -> str:
    whole = record_text(name, subject, text, raw)
    if text and len(text) <= _LONGEST_SHORT and len(letters := "".join(words_of(text))) < _TELLING:
        return f"{whole}\n{_ALONE.format(letters)}"
    return whole


def openings_within(words: Words) -> Iterator[str]:
    """What to look up to find each record whose whole text is a run of these words."""
    for start in range(len(words)):
        for end in range(start + 1, len(words) + 1):
            if len(letters := "".join(words[start:end])) >= _TELLING:
                yield " ".join(words[start:end])
                break
            yield _ALONE.format(letters)


def decision_text(*fields: str | None) -> str:
    """Of the columns in `DECISION_TEXT`."""
    return with_names(decision_content(*fields[4:]), *fields[:4])


def with_names(content: str, *names: str | None) -> str:
    """A decision's content, after its columns in `DECISION_NAMES`."""
    return "\n".join((*(each or "" for each in names), content))


def decision_content(*documents: str | None) -> str:
    """Of its basis, its input and its raw form."""
    return unescaped("\n".join(each or "" for each in documents))


def as_cited(record_id: str) -> str:
    """How the text of a decision that cites the record has its id."""
    return unescaped(json.dumps(record_id))
