"""What the fields of a raw record or a decision's input say about people."""

import json
import re
from collections.abc import Collection, Iterable, Iterator, Set
from functools import lru_cache
from typing import Any

from models.rules.privacy.addresses import LETTER, sound_of
from models.rules.privacy.scrubbing import UNSPACED, words_of

# English and German: the names that other systems give their fields.
_PEOPLE = (
    "subject|customer|cust|user|person|client|patient|member|employee|payer|payee|applicant|recipient|sender"
    "|passenger|guest|student|borrower|beneficiary|holder|kunden?|nutzer|benutzer|mitarbeiter"
)
_PERSON_FIELD = re.compile(rf"(?:{_PEOPLE}|uid)|.*(?:{_PEOPLE})(?:ids?|no|nr|number|nummer|ref|key)")
_ADDRESS_FIELD = re.compile(
    rf".*(?:e?mail|phone|telefon|mobile|iban|address|adresse|anschrift|street|strasse)(?:number|nummer)?"
    rf"|(?:full|real|display|{_PEOPLE})name"
)
_ADDRESS = re.compile(
    rf"(?<!{LETTER}|[.+-])(?:{LETTER}|[.+-])+@(?:{LETTER}|-)+(?:\.(?:{LETTER}|-)+)+"
    r"|\b[A-Z]{2}\d\d(?: ?[A-Z0-9]{4}){3,7}(?: ?\d{1,3})?\b"
    rf"|(?<!{LETTER}|[.-])(?:\+\d|(?<!:)\(?0(?:[1-9]\d|0[1-9]|[1-9](?=[ /)-]+\d{{3}})))[\d ()/-]{{6,18}}\d(?!{LETTER})"
    r"|\(\d{3}\) ?\d{3}-\d{4}\b"
    r"|\b\d{1,4}[A-Za-z]? (?:[A-Z]\w+ ){1,3}(?:Street|St|Road|Rd|Avenue|Ave|Lane)\b"
    r"|\b[A-ZÄÖÜ][\w-]+(?:(?:s| S|S)tr(?:aße|asse|\.)|weg|gasse|allee|platz) ?\d{1,4}(?:[A-Za-z]\b| [a-z](?=,|$))?"
)
_NAME_WORD = r"[^\W\d_]+(?:['\u2019-][^\W\d_]+)*"
_TWO_WORDS = re.compile(rf"(?<![\w'\u2019-])(?=({_NAME_WORD}) ({_NAME_WORD}))")
# English and German: how a memory store notes a person's own name.
_INTRODUCTION = re.compile(
    r"(?:(?:the|der|die) )?(?:(?:user|customer|nutzer|kunde|kundin|my|mein|ich)(?:'s)? )?(?:full )?"
    r"(?:name ist?|name:|heißt|heiße|is called|is named) ",
    re.IGNORECASE,
)
_NAME_AS_ID = re.compile(rf"({_NAME_WORD}(?: {_NAME_WORD})+)|([^\W\d_]{{3,}})\.([^\W\d_]{{3,}})\d*@.+")
_SHORTEST_ADDRESS, _SHORTEST_UNSPACED = 7, 3
_UNSPACED_NAME = re.compile(rf"[{UNSPACED}\s]{{{_SHORTEST_UNSPACED},}}")

Field = tuple[str, str]
"""A name, without case or separators, and a value as text."""


def fields_of(document: str | None) -> list[Field]:
    """Every plain value in some JSON. `customer: {id: 7}` gives `customerid`."""
    try:
        return list(_fields("", json.loads(document or "{}", parse_int=str, parse_float=str)))
    except (RecursionError, ValueError):
        return [("", document or "")]


def _fields(name: str, value: Any) -> Iterator[Field]:
    if isinstance(value, dict):
        for key, each in value.items():
            own = "".join(words_of(key))
            yield from _fields(name + own if own in ("id", "number", "name") else own, each)
    elif isinstance(value, list):
        for each in value:
            yield from _fields(name, each)
    elif isinstance(value, str):
        yield name, value


def fields_in_words(document: str | None, but: Collection[str] = ()) -> str:
    """Some JSON for a person to read, as `payer.email: …`. Fields with the values in `but` are left out."""

    def within(path: tuple[str, ...], value: Any) -> Iterator[str]:
        if isinstance(value, dict):
            yield from (line for key, each in value.items() for line in within((*path, key), each))
        elif isinstance(value, list):
            yield from (line for each in value for line in within(path, each))
        elif value is not None and value not in but:
            yield f"{'.'.join(path)}: {value}" if path else str(value)

    try:
        return " · ".join(within((), json.loads(document or "{}", parse_int=str, parse_float=str)))
    except (RecursionError, ValueError):
        return document or ""


@lru_cache(maxsize=1024)
def is_person_field(name: str) -> bool:
    return bool(_PERSON_FIELD.fullmatch(name))


def people_in(fields: Iterable[Field]) -> set[str]:
    """The ids in the fields that say whom something is about."""
    return {value.strip() for name, value in fields if is_person_field(name) and value.strip()}


def addresses_in(texts: Collection[str], fields: Iterable[Field], ids: Collection[str]) -> set[str]:
    """In lower case: the e-mail and postal addresses, telephone and account numbers, and names of a person."""
    values = list(fields)
    found = {value.strip() for name, value in values if _ADDRESS_FIELD.fullmatch(name)}
    found.update(each for text in (*texts, *(value for _, value in values)) for each in _ADDRESS.findall(text))
    words = (word for each in (*ids, *found) if each in ids or "@" in each for word in words_of(each.partition("@")[0]))
    known = {sound_of(word) for word in words if not is_person_field(word)}
    found.update(name for text in texts for name in _names_in(text, known))
    found = {each.lower() for each in found} - {each.lower() for each in ids}
    spelt_out = (filter(None, each.groups()) for each in map(_NAME_AS_ID.fullmatch, map(str.lower, ids)) if each)
    found.update(name for name in map(" ".join, spelt_out) if not any(map(is_person_field, name.split())))
    return {each for each in found if len(each) >= _SHORTEST_ADDRESS or _UNSPACED_NAME.fullmatch(each)}


def _names_in(text: str, known: Set[str]) -> Iterator[str]:
    """Two capitalised words that introduce the person, or of which the most are among the `known` sounds."""
    pairs = {
        each.start(): each.groups()
        for each in _TWO_WORDS.finditer(text)
        if all(word[0].isupper() and not word.isupper() for word in each.groups())
    }
    if (opening := _INTRODUCTION.match(text)) and opening.end() in pairs:
        yield " ".join(pairs.pop(opening.end()))
        pairs = {start: pair for start, pair in pairs.items() if start > opening.end()}
    counts = {
        pair: sum(not known.isdisjoint(map(sound_of, (word, *word.split("-")))) for word in pair)
        for pair in pairs.values()
    }
    whole = {word for pair, count in counts.items() if count == len(pair) for word in pair}
    yield from (" ".join(e) for e, count in counts.items() if count == len(e) or (count and whole.isdisjoint(e)))
