"""Single values as files hold them, and their plain text."""

import json
import math
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache
from typing import Any, NoReturn, Self

from imports.formats.limits import MAX_NESTING
from models.rules.common.errors import BadInput
from models.rules.common.language import tr

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")
_ENCODER = json.JSONEncoder(ensure_ascii=False, allow_nan=False)
_CELL_PARTS = re.compile(r"[|\n]")
_EDGES = "\u200b\u200e\u200f\u2060\ufeff"
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_YES = {"true", "yes", "y", "1", "x", "on", "ja", "j", "wahr"}
_NO = {"false", "no", "n", "0", "off", "nein", "falsch", ""}


class NumberCell(str):
    """A spreadsheet stored it as a number, so zeros that were typed may be gone."""


class DateCell(str):
    """A spreadsheet stored it as a date or time. The text is its ISO form."""


class BadCell(str):
    """A cell without a usable value. Its text says why in English, since a raw record may keep it."""

    _why: str
    _values: dict[str, str]

    def __new__(cls, why: str, /, **values: str) -> Self:
        cell = super().__new__(cls, why.format_map(values) if values else why)
        cell._why, cell._values = why, values
        return cell

    def refusal(self) -> BadInput:
        return BadInput(tr(self._why, **self._values))


class JsonFloat(float):
    """Keeps its spelling, because version 1.10 is not version 1.1."""

    literal: str

    def __new__(cls, literal: str) -> Self:
        number = super().__new__(cls, literal)
        number.literal = literal
        return number


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = dict(pairs)
    if len(members) < len(pairs):
        seen: set[str] = set()
        for key, _ in pairs:
            if key in seen:
                raise ValueError(tr("the key “{key}” is given twice", key=make_storable(key)))
            seen.add(key)
    return members


def _float(literal: str) -> JsonFloat | str:
    number = JsonFloat(literal)
    return number if math.isfinite(number) else literal


# Data frames write NaN for a missing value.
DECODER = json.JSONDecoder(
    object_pairs_hook=_object,
    parse_float=_float,
    parse_constant=lambda name: None if name == "NaN" else name,
)


def _refuse(literal: str) -> NoReturn:
    raise ValueError(literal)


def _finite(literal: str) -> JsonFloat:
    number = JsonFloat(literal)
    return number if math.isfinite(number) else _refuse(literal)


STRICT_DECODER = json.JSONDecoder(object_pairs_hook=_object, parse_float=_finite, parse_constant=_refuse)
"""Takes only text that every reader of JSON understands."""


def parse_json(text: str) -> Any:
    try:
        return DECODER.decode(text)
    except RecursionError:
        raise BadInput(tr("This is nested too deeply.")) from None
    except ValueError as error:
        raise BadInput(tr("This is not valid JSON: {error}.", error=error)) from None


def dump_json(value: Any) -> str:
    """Valid JSON whose every text can be stored."""
    text = _ENCODER.encode(value)
    if "\\u0000" in text:
        text = re.sub(r"\\u0000|\\.", lambda m: "\ufffd" if len(m[0]) > 2 else m[0], text)
    return make_storable(text)


def too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(MAX_NESTING):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
        ]
        if not level:
            return False
    return any(isinstance(each, dict | list) for each in level)


def make_storable(text: str) -> str:
    """The text with U+FFFD for what databases refuse: NUL, and half a surrogate pair."""
    return text if text.isprintable() else _UNSTORABLE.sub("\ufffd", text)


def trim(text: str) -> str:
    return text.strip().strip(_EDGES).strip()


def as_text(value: Any) -> str:
    if type(value) is str and value.isprintable():
        return value.strip()
    if isinstance(value, BadCell):
        raise value.refusal()
    if isinstance(value, str):
        return make_storable(trim(value))
    if isinstance(value, dict | list):
        raise BadInput(
            tr("One value is needed here, not a list.")
            if isinstance(value, list)
            else tr("One value is needed here, not a mapping.")
        )
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, JsonFloat):
        return value.literal
    return "" if value is None else str(value)


def as_name(value: Any) -> str:
    """The text of an id, which a spreadsheet must not have turned into a date."""
    if isinstance(value, DateCell):
        raise BadInput(
            tr(
                "The spreadsheet turned this into a date or time ({value}). Format it as text and retype it.",
                value=value,
            )
        )
    return as_text(value)


def as_list(value: Any) -> list[str]:
    """The texts in a list, in JSON text, or in a cell that separates them by bars or lines."""
    if not isinstance(value, list):
        text = as_name(value)
        if text.startswith("[") and text.endswith("]"):
            # Data frames write lists with Python's quotes.
            value = parse_json(text if '"' in text else text.replace("'", '"'))
        else:
            value = _CELL_PARTS.split(text)
    return list(filter(None, map(as_text, value)))


def yes_or_no(text: str) -> bool | None:
    word = text.casefold().removesuffix(".0")
    return True if word in _YES else False if word in _NO else None


def is_blank(value: Any) -> bool:
    if isinstance(value, str):
        return not (value[:1].isalnum() or trim(value))
    return value is None or value in ([], {})


@lru_cache(maxsize=4096)
def _fold(text: str) -> str:
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKC", text).casefold().translate(_UMLAUTS))


def fold_heading(text: str) -> str:
    """A heading or keyword, whatever its case, spacing and punctuation."""
    return _fold(text[:200])


def some(names: Iterable[object], most: int = 8) -> str:
    """The first names for a message, and how many more there are."""
    listed = [make_storable(str(name))[:80] for name in names]
    shown = ", ".join(listed[:most])
    return tr("{names} and {count} more", names=shown, count=len(listed) - most) if len(listed) > most else shown


def checked_fields(given: Mapping[str, str], fields: Collection[str]) -> dict[str, str]:
    """What a person stated for each field, refused if a name is not among `fields` or has no value."""
    checked = {name.strip().lower(): value.strip() for name, value in given.items()}
    for name, value in checked.items():
        if name not in fields:
            raise BadInput(
                tr("“{name}” is not a field. Use one of: {names}.", name=name, names=", ".join(fields)), name
            )
        if not value:
            raise BadInput(tr("Nothing follows “{name}=”.", name=name), name)
    return checked
