"""Finds a person's names, addresses and numbers in the spellings that other people give them."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from itertools import product

from models.rules.privacy.scrubbing import UNSPACED
from models.rules.privacy.telephones import GAP, telephone_from

# One letter for one, so that a place in the folded text is the same place in the original.
_PLAIN = {code: unicodedata.normalize("NFD", chr(code))[0] for code in (*range(0xC0, 0x250), *range(0x1E00, 0x1F00))}
_PLAIN |= {ord(letter): plain for letter, plain in zip("łŁøØđĐ\u0131", "lLoOdDi", strict=True)}
_PLAIN[ord("\u2019")] = "'"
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
    r"(?<=\d)(?=[a-z]$)": " ?",
    "ss|ß": "(?:ss|ß)",
    r"\bo['e]?": "o['e]?",
    "'": "'?",
    **{f"{vowel}e?": f"{vowel}e?" for vowel in "aou"},
    r"[\s,-]+": r"[\s,-]*",
}
_VARYING = re.compile("|".join(f"({each})" for each in _SPELLINGS))
_ACCOUNT = re.compile(r"[a-z]{2}\d\d[\d ]+")
_INFLECTED = re.compile(r"([\u0430-\u045f]{3,}?)(?:\u0438\u0439|\u044b\u0439|\u0430\u044f|[\u0430\u0439\u044c\u044f])?")
"""A word in Cyrillic letters, and its stem."""
_IS_UNSPACED = re.compile(f"[{UNSPACED}]")
LETTER = rf"[^\W{UNSPACED}]"
"""What makes a word longer if it stands beside it."""
_STREET = re.compile("|".join(_STREETS))
_SOUND = re.compile(r"ss|ß|[aou]e?|[^\W_]")
_FORMS = {"ss": ("ss", "ß"), "ß": ("ss", "ß")} | {v + e: (v, f"{v}e") for v in "aou" for e in ("", "e")}
_TELLING = 8


def folded(text: str) -> str:
    """Without case or accents."""
    return (text if text.isascii() else text.translate(_PLAIN)).lower()


def sound_of(name: str) -> str:
    """What all spellings of a name have in common."""
    return re.sub(r"(?<=[aou])e|[\W_]", "", folded(name).replace("ß", "ss"))


def _tolerant(words: str) -> str:
    parts, place, patterns = [], 0, list(_SPELLINGS.values())
    for found in _VARYING.finditer(words):
        parts += [re.escape(words[place : found.start()]), patterns[(found.lastindex or 0) - 1]]
        place = found.end()
    return "".join((*parts, re.escape(words[place:])))


def _fixed_part(words: str) -> str:
    return max(_VARYING.sub("\0", words).split("\0"), key=len)


def _stem(name: str) -> str:
    return found[1] if (found := _INFLECTED.fullmatch(name)) else name


def _inflected(name: str) -> str:
    return _tolerant(_stem(name)) + (r"[\u0430-\u045f]{0,3}" if _INFLECTED.fullmatch(name) else "")


def _is_name(address: str) -> bool:
    return len(address.split()) > 1 and not any(map(str.isdigit, address)) and not _IS_UNSPACED.search(address)


def _search_for(address: str) -> tuple[str, str]:
    """A part that every spelling has, which spares most texts the pattern, and the pattern."""
    if "@" in address:
        return address, rf"(?<!\.){re.escape(address)}"
    if telephone := telephone_from(address):
        return telephone.number[-1], telephone.pattern
    if _ACCOUNT.fullmatch(address):
        return address[-1], GAP.join(address.replace(" ", ""))
    if _is_name(address):
        given, *middle, family = address.split()
        first, last = _inflected(given), _inflected(family)
        first += "".join(rf"(?:\s+{_inflected(each)})?" for each in middle)
        before = rf"{first}\s+|{re.escape(given[0])}\.\s+|{_TITLE}"
        return _fixed_part(_stem(family)), rf"(?:{before}){last}s?|{last},?\s+{first}"
    if _IS_UNSPACED.search(address):
        signs = "".join(address.split())
        return signs[0], r"\s*".join(map(re.escape, signs))
    return _fixed_part(address), _tolerant(address)


def openings_of(address: str) -> set[str]:
    """Wherever the address is found, a word begins with one of these. They have no space, since the text may not."""
    if "@" in (address := folded(address)):
        return {address}
    if telephone := telephone_from(address):
        return telephone.openings
    if _ACCOUNT.fullmatch(address) or _IS_UNSPACED.search(address):
        return {"".join(address.split())}
    words = _stem(address.split()[-1]) if _is_name(address) else address
    sounds = _SOUND.findall(_STREET.split(words)[0])[:_TELLING]
    return set(map("".join, product(*(_FORMS.get(each, (each,)) for each in sounds))))


class Addresses:
    """Case, accents, spacing and a street's short form do not matter. A name may be turned round or shortened."""

    def __init__(self, addresses: Collection[str]) -> None:
        searches = ((each, *_search_for(folded(each))) for each in addresses)
        self._searches = [
            (each, part, re.compile(rf"(?<!{LETTER})(?<!\d\.)(?:{form})(?!{LETTER})")) for each, part, form in searches
        ]

    def find(self, text: str) -> Iterator[tuple[str, tuple[int, int]]]:
        """Each address that the text holds, as it was given, and where it stands."""
        plain = folded(text) if self._searches else ""
        for address, part, pattern in self._searches:
            if part in plain:
                yield from ((address, each.span()) for each in pattern.finditer(plain))
