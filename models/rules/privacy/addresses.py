"""Finds a person's names, addresses and numbers in the spellings that other people give them."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from itertools import product

# One letter for one, so that a place in the folded text is the same place in the original.
_PLAIN = {code: unicodedata.normalize("NFD", chr(code))[0] for code in (*range(0xC0, 0x250), *range(0x1E00, 0x1F00))}
_PLAIN |= {ord(letter): plain for letter, plain in zip("łŁøØđĐ\u0131", "lLoOdDi", strict=True)}
# English and German: how people write addresses, whatever the window's language.
_STREETS = {
    r"\W?str(?:asse|aße)?\b\.?": r"[\s-]?str(?:asse|aße|\.)?",
    r" st(?:reet)?\b\.?": r"\s+st(?:reet|\.)?",
    r" (?:road|rd)\b\.?": r"\s+(?:road|rd\.?)",
    r" ave(?:nue)?\b\.?": r"\s+ave(?:nue|\.)?",
}
_TITLE = r"(?:mrs?|ms|miss|dr|prof|herrn?|frau)\.?\s+"
_SPELLINGS = {
    **_STREETS,
    "ss|ß": "(?:ss|ß)",
    **{f"{vowel}e?": f"{vowel}e?" for vowel in "aou"},
    r"[\s,-]+": r"[\s,-]*",
}
_VARYING = re.compile("|".join(f"({each})" for each in _SPELLINGS))
_NUMBER = re.compile(r"(?:\+|[a-z]{2})?\d[\d ()/-]+")
_STREET = re.compile("|".join(_STREETS))
_SOUND = re.compile(r"ss|ß|[aou]e?|[^\W_]")
_FORMS = {"ss": ("ss", "ß"), "ß": ("ss", "ß")} | {v + e: (v, f"{v}e") for v in "aou" for e in ("", "e")}
_TELLING = 8


def folded(text: str) -> str:
    """Without case or accents."""
    return (text if text.isascii() else text.translate(_PLAIN)).lower()


def _tolerant(words: str) -> str:
    parts, place, patterns = [], 0, list(_SPELLINGS.values())
    for found in _VARYING.finditer(words):
        parts += [re.escape(words[place : found.start()]), patterns[(found.lastindex or 0) - 1]]
        place = found.end()
    return "".join((*parts, re.escape(words[place:])))


def _fixed_part(words: str) -> str:
    return max(_VARYING.sub("\0", words).split("\0"), key=len)


def _search_for(address: str) -> tuple[str, str]:
    """A part that every spelling has, which spares most texts the pattern, and the pattern."""
    if "@" in address:
        return address, re.escape(address)
    if _NUMBER.fullmatch(address):
        signs = [each for each in address if each.isalnum() or each == "+"]
        return signs[-1], "[ ()/-]{0,3}".join(map(re.escape, signs))
    *given, family = address.split()
    if given and not any(map(str.isdigit, address)):
        first, last = _tolerant(" ".join(given)), _tolerant(family)
        return _fixed_part(family), rf"{first}\s+{last}|{last},?\s+{first}|{_TITLE}{last}"
    return _fixed_part(address), _tolerant(address)


def openings_of(address: str) -> set[str]:
    """Wherever the address is found, a word begins with one of these, spaces and punctuation apart."""
    if "@" in (address := folded(address)):
        return {address}
    if _NUMBER.fullmatch(address):
        return {"".join(filter(str.isalnum, address))}
    words = address if any(map(str.isdigit, address)) else address.split()[-1]
    sounds = _SOUND.findall(_STREET.split(words)[0])[:_TELLING]
    return set(map("".join, product(*(_FORMS.get(each, (each,)) for each in sounds))))


class Addresses:
    """Case, accents, spacing and a street's short form do not matter. A name may be turned round or follow a title."""

    def __init__(self, addresses: Collection[str]) -> None:
        searches = ((each, *_search_for(folded(each))) for each in addresses)
        self._searches = [(each, part, re.compile(rf"(?<![\w.])(?:{form})(?!\w)")) for each, part, form in searches]

    def find(self, text: str) -> Iterator[tuple[str, tuple[int, int]]]:
        """Each address that the text holds, as it was given, and where it stands."""
        plain = folded(text) if self._searches else ""
        for address, part, pattern in self._searches:
            if part in plain:
                yield from ((address, each.span()) for each in pattern.finditer(plain))
