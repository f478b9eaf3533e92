"""A footprint's items, and the rules that say whether something is a person's for certain, or only possibly."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from dataclasses import dataclass

from models.rules.privacy.addresses import Addresses, openings_of
from models.rules.privacy.data_flow import Key
from models.rules.privacy.scrubbing import (
    SHORTEST_TEXT,
    Quotes,
    Words,
    passages_of,
    without_spans,
    words_of,
)

RECORD, DECISION, WORKSHEET, DOCUMENT, NOTE = "record", "decision", "worksheet", "document", "note"
WAITING_RECORD, WAITING_DECISION = "quarantined_record", "quarantined_decision"
RECORD_KINDS, DECISION_KINDS = (RECORD, WAITING_RECORD), (DECISION, WAITING_DECISION)
CERTAIN = ("own", "chosen", "due", "derived", "copy", "named", "cites", "quotes", "tenant")
"""The reasons for which an item is erased without a further question. All others make it only possible."""
_ORDINARY_PASSAGE, _ORDINARY_MARK = 2, 10
"""Among how many other people a mark is nothing special to this one. The first is for passages in their own records."""

Mark = str | Words
"""An address, a whole text or a passage."""


@dataclass(frozen=True, slots=True)
class Item:
    """One thing in the workspace that holds, or may hold, the data that a request is about."""

    kind: str
    ref: int | str
    """Its number, or for a worksheet or a document its id, or for a note the keyed hash of its text."""
    id: str
    why: str
    whose: str = ""
    """The other people whom it is about."""
    text: str = ""
    tokens: tuple[str, ...] = ()
    """Of a worksheet or a note: the keyed hashes of the texts that were found in it."""

    @property
    def key(self) -> Key:
        return self.kind, self.ref

    @property
    def label(self) -> str:
        """How a command names it, since ids repeat."""
        return f"{self.kind}:{self.ref}"

    @property
    def certain(self) -> bool:
        return self.why in CERTAIN


def refs_of(items: Iterable[Item], kind: str) -> set[str]:
    return {str(each.ref) for each in items if each.kind == kind}


def numbers_of(items: Iterable[Item], kind: str) -> set[int]:
    return {int(each.ref) for each in items if each.kind == kind}


class Marks:
    """A person's addresses and words, by which their data is recognised where their id is not.

    Whatever the register or enough other people also say marks nobody, so `judge` waits until all has been seen.
    """

    def __init__(self, texts: Collection[str], addresses: Collection[str], *, passages: bool) -> None:
        self._whole = {words_of(each) for each in texts if len(each) >= SHORTEST_TEXT}
        parts = (each for words in self._whole for each in passages_of(words)) if passages else ()
        self._runs, self._given = {*self._whole, *parts} - {()}, addresses
        self._quotes, self._addresses = Quotes(self._runs), Addresses(addresses)
        self._ordinary: set[Mark] = set()
        self._in_records: set[Mark] = set()
        self._sayers: dict[Mark, set[str]] = defaultdict(set)
        self._writers: dict[Mark, set[str]] = defaultdict(set)

    def within(self, text: str) -> set[Mark]:
        return {*(each for each, _ in self._addresses.find(text)), *self._quotes.within(text)}

    def to_look_up(self) -> list[tuple[Mark, str]]:
        """Each mark that is still special, beside a text by which an index finds it."""
        forms: list[tuple[Mark, str]] = [(each, form) for each in self._given for form in openings_of(each)]
        return [each for each in (*forms, *((run, " ".join(run)) for run in self._runs)) if self.is_special(each[0])]

    def scrub_addresses(self, text: str) -> str:
        return without_spans(text, [span for _, span in self._addresses.find(text)])

    def note_ordinary(self, text: str) -> None:
        self._ordinary |= self.within(text)

    def note_record(self, marks: set[Mark], text: str, subject: str) -> None:
        """Another person who says exactly the same has not quoted anybody."""
        self._in_records |= marks
        if subject and words_of(text) in self._whole:
            self._ordinary |= {each for each in marks if not isinstance(each, str)}
        self.note_sayers(marks, [subject] if subject else [])
        for mark in (each for each in marks if subject and len(self._writers[each]) < _ORDINARY_PASSAGE):
            self._writers[mark].add(subject)

    def note_sayers(self, marks: set[Mark], people: Collection[str]) -> None:
        for mark in marks if people else ():
            if len(self._sayers[mark]) < _ORDINARY_MARK:
                self._sayers[mark].add(min(people))

    def is_special(self, mark: Mark) -> bool:
        """Once false, it stays so whatever else is seen."""
        is_passage = not (isinstance(mark, str) or mark in self._whole)
        if is_passage and len(self._writers.get(mark, ())) >= _ORDINARY_PASSAGE:
            return False
        return mark not in self._ordinary and len(self._sayers.get(mark, ())) < _ORDINARY_MARK

    def theirs_alone(self) -> set[Words]:
        """The whole texts that no remaining record has, so that a quotation can only be of this person."""
        return {each for each in self._whole if self.is_special(each) and each not in self._in_records}

    def judge(self, marks: set[Mark], passages_needed: int = 1) -> str:
        """`quotes` for a whole text that is theirs alone, `address`, `partial`, or empty."""
        special = set(filter(self.is_special, marks))
        whole = special & self._whole
        if whole - self._in_records:
            return "quotes"
        if any(isinstance(each, str) for each in special):
            return "address"
        return "partial" if whole or len(special) >= passages_needed else ""
