"""Finds a person's ids and quotations of their words in text, and removes them."""

import json
import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator

from models.rules.common.erased import ERASED

SHORTEST_TEXT = 12
_SHORTEST_ID, _LONGEST_ID, _SHORTEST_PASSAGE = 4, 200, 24
_OPENING = 3
"""By how many of its first words a quotation is looked up."""
_ESCAPES = re.compile(r'(?:\\u[0-9a-fA-F]{4}|\\["\\/bfnrt])+')
UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
"""The scripts that put no space between words."""
_WORD = re.compile(rf"[{UNSPACED}]|[^\W_{UNSPACED}]+")
_SPACED = bytes(code if chr(code).isalnum() else ord(" ") for code in range(256))
_JOINED = re.compile(r"[A-Za-z0-9][-_.@+]|[-_.@+][A-Za-z0-9]")

Words = tuple[str, ...]
Scrub = Callable[[str], str]


def unescaped(text: str) -> str:
    """JSON's escapes undone, twice, since a raw record can hold JSON in a string."""
    for _ in range(2):
        if "\\" in text:
            text = _ESCAPES.sub(lambda run: json.loads(f'"{run[0]}"'), text)
    return text


def words_of(text: str) -> Words:
    """A text as quotations are compared: without case, punctuation or line breaks."""
    lower = text.lower()
    try:
        # Several times faster than the pattern, and enough for most Western text.
        return tuple(lower.encode("latin-1").translate(_SPACED).decode("latin-1").split())
    except UnicodeEncodeError:
        return tuple(_WORD.findall(lower))


def passages_of(words: Words) -> Iterator[Words]:
    """From each word on, the shortest run that is long enough to count as a partial quotation."""
    for start in range(len(words)):
        length = -1
        for end in range(start, len(words)):
            length += len(words[end]) + 1
            if length >= _SHORTEST_PASSAGE and end - start >= 2:
                yield words[start : end + 1]
                break


def _every_run(words: Words, size: int) -> Iterator[Words]:
    return zip(*(words[start:] for start in range(size)), strict=False)


class Quotes:
    """Finds any of many runs of words, in time that does not grow with their number."""

    def __init__(self, runs: Iterable[Words]) -> None:
        self._runs = set(filter(None, runs))
        self._short = {size: {run for run in self._runs if len(run) == size} for size in range(1, _OPENING)}
        self._lengths: dict[Words, set[int]] = defaultdict(set)
        for run in (each for each in self._runs if len(each) >= _OPENING):
            self._lengths[run[:_OPENING]].add(len(run))

    def within(self, text: str) -> set[Words]:
        words, found = words_of(text) if self._runs else (), set[Words]()
        for size, runs in self._short.items():
            if runs:
                found |= runs.intersection(_every_run(words, size))
        if not self._lengths.keys().isdisjoint(_every_run(words, _OPENING)):
            for start, opening in enumerate(_every_run(words, _OPENING)):
                if lengths := self._lengths.get(opening):
                    found |= self._runs.intersection(words[start : start + each] for each in lengths)
        return found

    def scrub(self, text: str, mark: str = ERASED) -> str:
        for run in sorted(self.within(text), key=len, reverse=True):
            text = re.sub(r"[\W_]*".join(map(re.escape, run)), mark, text, flags=re.IGNORECASE)
        return text


def is_distinctive(name: str, tenant: str) -> bool:
    """Whether an id means the person wherever it stands. A number or a very short id turns up by chance."""
    return len(name) >= _SHORTEST_ID and not name.isdecimal() and name != tenant


class Ids:
    """One person's ids, found in any case. `others` are subjects whose ids, such as u-100-b beside u-100, must stay."""

    def __init__(self, ids: Collection[str], tenant: str, others: Collection[str] = ()) -> None:
        self._lower = {each.lower() for each in ids}
        self._distinctive = {each.lower() for each in ids if is_distinctive(each, tenant)}
        self._others = {each for each in others if each not in ids and self.may_be_in(each.lower())}
        longer = {each for each in self._others if any(name in each.lower() for name in self._distinctive)}
        spared, own = (
            "|".join(map(re.escape, sorted(each, key=len, reverse=True))) or "(?!)" for each in (longer, ids)
        )
        self._pattern = re.compile(rf"(?<![A-Za-z0-9])(?:{spared}|((?i:{own})))(?![A-Za-z0-9])")

    def may_be_in(self, lower: str) -> bool:
        return any(each in lower for each in self._lower)

    def is_one(self, value: str) -> bool:
        return value.strip().lower() in self._lower and value.strip() not in self._others

    def is_one_but_for_case(self, name: str) -> bool:
        return name.lower() in self._lower

    def is_distinctive(self, value: str) -> bool:
        return value.strip().lower() in self._distinctive

    def _matches(self, text: str) -> Iterator[tuple[re.Match[str], bool]]:
        """Each with whether it is joined to more, as in jo.anna@example.org or 2026-10-01."""
        for found in self._pattern.finditer(text) if self.may_be_in(text.lower()) else ():
            if found[1]:
                start, end = found.span()
                sides = text[max(0, start - 2) : start], text[end : end + 2]
                yield found, any(map(_JOINED.fullmatch, sides))

    def within(self, text: str) -> str:
        """`named`; `mentioned` if it may be a word; `joined` if part of a longer id; `number` if it may be chance."""
        found = set()
        for match, joined in self._matches(text):
            if self.is_distinctive(match[1]):
                found.add("joined" if joined else "mentioned" if match[1].isalpha() else "named")
            elif not joined:
                found.add("number")
        return strongest(found)

    def spans(self, text: str, *, numbers: bool = False) -> list[tuple[int, int]]:
        """Where the distinctive ids stand, and with `numbers` the others too."""
        found = (
            each for each, joined in self._matches(text) if self.is_distinctive(each[1]) or (numbers and not joined)
        )
        return [each.span() for each in found]

    def scrub(self, text: str, *, numbers: bool = False) -> str:
        return without_spans(text, self.spans(text, numbers=numbers))


def strongest(found: Collection[str]) -> str:
    """The surest of several answers of `Ids.within`."""
    return next((each for each in ("named", "mentioned", "joined", "number") if each in found), "")


def possible_ids(text: str) -> Iterator[tuple[int, int]]:
    """Every span that could be an id, for ids that are too many to search for or are known only by their hashes."""
    ends = [each.end() for each in re.finditer(r"\S(?![A-Za-z0-9])", text)]
    for start in (each.start() for each in re.finditer(r"(?<![A-Za-z0-9])\S", text)):
        for end in ends[bisect_left(ends, start + _SHORTEST_ID) : bisect_right(ends, start + _LONGEST_ID)]:
            if text.count(" ", start, end) > 3:
                break
            yield start, end


def separate_ids(text: str) -> list[str]:
    """The parts of a text that look like a whole id: neither a plain word nor part of a longer id."""
    return [each for each in re.findall(r"\w+(?:[-.@+]\w+)*", text) if not each.isalpha()]


def without_ids(text: str, is_erased: Callable[[str], bool]) -> str:
    """The text without each span that `is_erased` knows as an id."""
    return without_spans(text, [(start, end) for start, end in possible_ids(text) if is_erased(text[start:end])])


def without_spans(text: str, spans: Collection[tuple[int, int]], mark: str = ERASED) -> str:
    """The text with a mark in place of each span. Spans that overlap get one."""
    parts, place = [], 0
    for start, end in sorted(spans):
        if start >= place:
            parts += [text[place:start], mark]
        place = max(place, end)
    return "".join((*parts, text[place:]))
