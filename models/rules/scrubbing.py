"""Finds and removes a subject's id and erased records' words in what people wrote about them."""

import json
import re
from collections.abc import Collection
from typing import Any

ERASED = "[erased]"
_SHORTEST_ID, _SHORTEST_TEXT = 4, 12


class Scrubber:
    def __init__(self, subject: str, tenant: str, texts: Collection[str] = ()) -> None:
        # A very short id, or the tenant's own, turns up everywhere without meaning the person.
        self.subject = subject if len(subject) >= _SHORTEST_ID and subject != tenant else ""
        self._id = re.compile(rf"(?<![^\W_]){re.escape(subject)}(?![^\W_])", re.ASCII) if self.subject else None
        self._texts = sorted({each for each in texts if len(each) >= _SHORTEST_TEXT}, key=len, reverse=True)

    @property
    def spellings(self) -> set[str]:
        """The id as it may stand in stored text or JSON."""
        escaped = (json.dumps(self.subject, ensure_ascii=only_ascii)[1:-1] for only_ascii in (True, False))
        return {self.subject, *escaped} if self.subject else set()

    def names_subject(self, value: Any) -> bool:
        """In a text, or anywhere in the JSON that it holds."""
        if self._id is None or not value:
            return False
        text = value.decode(errors="replace") if isinstance(value, bytes) else str(value)
        plain = re.sub(r"\\[nrt]", " ", text)
        return bool(self._id.search(text)) or any(
            re.search(rf"(?<![^\W_]){re.escape(each)}(?![^\W_])", plain, re.ASCII) for each in self.spellings
        )

    def scrub(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {name: self.scrub(each) for name, each in value.items()}
        if isinstance(value, list):
            return [self.scrub(each) for each in value]
        if not isinstance(value, str):
            return value
        if len(value) >= _SHORTEST_TEXT:
            for text in self._texts:
                value = value.replace(text, ERASED)
        return self._id.sub(ERASED, value) if self._id else value
