"""How typed words match text. Nothing that is typed has a special meaning."""

import re
import unicodedata
from collections.abc import Callable

from models.rules.memory import Record

_MARKS = re.compile("[\u0300-\u036f]")
_SPELLED_OUT = re.compile("(?<=[aou])e")
_PLAIN_LETTERS = str.maketrans("łøđ", "lod")


def searchable(text: str) -> str:
    """Without case or accents, and with ü, ue and u alike."""
    text = text.casefold()
    if not text.isascii():
        text = _MARKS.sub("", unicodedata.normalize("NFKD", text)).translate(_PLAIN_LETTERS)
    return _SPELLED_OUT.sub("", text)


def text_matcher(search: str) -> Callable[[str], bool]:
    """Every word must occur, anywhere: inside a German compound or a Chinese sentence too."""
    words = [(word.casefold(), searchable(word)) for word in search.split()]

    def matches(text: str) -> bool:
        exact, plain = text.casefold(), searchable(text)
        return all(word in exact or loose in plain for word, loose in words)

    return matches


def matcher(search: str) -> Callable[[Record], bool]:
    matches = text_matcher(search)
    return lambda record: matches(f"{record.text}\n{record.id}\n{record.subject}")
