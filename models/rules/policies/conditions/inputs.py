"""A request's input: read without loss, and checked against the types that a version declares."""

import json
import re
from collections.abc import Mapping
from decimal import Decimal, DecimalException
from itertools import repeat
from typing import Any

from models.rules.common.errors import BadInput
from models.rules.common.language import tr, tr_later
from models.rules.common.scope import clean, require_storable
from models.rules.policies.conditions.folding import fold_text

MAX_INPUT = 1_000_000
"""Characters of JSON."""
MAX_DEPTH = 32
"""Of one declared input."""
MAX_NESTING = 100
"""Of the whole input. Left to the parser, the limit would depend on how deep the caller's stack is."""
DIGITS = 15
_NAME_OR_NOTHING = (str, type(None))
_UNSAFE = re.compile("[\x00\ud800-\udfff]")


class IllTyped(Exception):
    """An input does not fit its declared type. The text follows its name in a sentence, and never quotes it.

    Decisions store that text, so it is English and fixed, and needs `tr` where it is shown.
    """


def read_input(text: str) -> dict[str, Any]:
    """Parses a request's JSON. Numbers come as `Decimal`, so that no digit is lost before they are counted."""
    if len(text) > MAX_INPUT:
        raise BadInput(tr("The input is longer than {limit:,} characters.", limit=MAX_INPUT), "input")
    try:
        value = _DECODER.decode(require_storable(text, "input").strip() or "{}")
    except json.JSONDecodeError as error:
        raise BadInput(
            tr(
                "The input is not JSON: {error} at line {line}, column {column}.",
                error=error.msg,
                line=error.lineno,
                column=error.colno,
            ),
            "input",
        ) from None
    except (RecursionError, DecimalException):
        raise BadInput(
            tr("The input is nested too deeply, or holds a number that is far too large."), "input"
        ) from None
    if not isinstance(value, dict):
        raise BadInput(tr('The input must be a JSON object, such as {"amount": 100}.'), "input")
    if len(text) > MAX_NESTING and text.count("[") + text.count("{") > MAX_NESTING and _is_too_deep(value):
        raise BadInput(tr("The input is nested too deeply."), "input")
    return value


def _is_too_deep(value: Any) -> bool:
    level = [value]
    for _ in range(MAX_NESTING):
        inside = (each for outer in level for each in (outer.values() if isinstance(outer, dict) else outer))
        level = [each for each in inside if isinstance(each, list | dict)]
    return bool(level)


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    # The caller's own parser may have kept the other one.
    value = dict(pairs)
    if len(value) != len(pairs):
        raise BadInput(tr("The input names one field twice."), "input")
    return value


_DECODER = json.JSONDecoder(
    parse_float=Decimal, parse_int=Decimal, parse_constant=Decimal, object_pairs_hook=_without_repeats
)


def tidy_input(text: str) -> str:
    """One spelling for one input, with every digit as it was given."""
    return input_json(read_input(text))


def input_json(value: Any) -> str:
    """Writes a parsed input as JSON again, with sorted fields and every digit."""
    if isinstance(value, dict):
        return "{" + ", ".join(f"{input_json(name)}: {input_json(value[name])}" for name in sorted(value)) + "}"
    if isinstance(value, list):
        return f"[{', '.join(map(input_json, value))}]"
    if isinstance(value, Decimal):
        return str(value)
    return json.dumps(value, ensure_ascii=isinstance(value, str) and bool(_UNSAFE.search(value)))


def same_input(one: str, other: str) -> bool:
    """Whether two inputs are equal, whatever the order of fields, the spacing, or the way a number is written."""

    def comparable(text: str) -> str:
        return json.dumps(read_input(text), sort_keys=True, default=lambda number: [None, *_significant(number)])

    return one == other or comparable(one) == comparable(other)


def _significant(number: Decimal) -> tuple[bool, str, int]:
    """Its sign, its digits without the zeros at the end, and its magnitude."""
    if not number.is_finite():
        return number.is_signed(), str(number), 0
    digits = "".join(map(str, number.as_tuple().digits)).rstrip("0")
    return bool(digits) and number.is_signed(), digits, number.adjusted() if digits else 0


def look_up(data: Mapping[str, Any], name: str) -> Any:
    """An input's value, or None if it is absent. A dotted name is a field of that name, or a path."""
    if "." not in name:
        return data.get(name)
    value: Any = data
    for part in name.split("."):
        value = value.get(part) if isinstance(value, dict) else None
    if name in data and value is not None and (type(data[name]), data[name]) != (type(value), value):
        raise IllTyped(tr_later("is given twice, with different values"))
    return data.get(name, value)


def typed(value: Any, kind: str) -> Any:
    """The value as conditions see it."""
    if kind == "people":
        return _people(value)
    wanted, complaint = _TYPES[kind]
    if not isinstance(value, wanted):
        raise IllTyped(complaint)
    return _plain(value)


_TYPES: dict[str, tuple[type, str]] = {
    "number": (Decimal, tr_later("must be a number")),
    "text": (str, tr_later("must be a text")),
    "boolean": (bool, tr_later("must be true or false")),
    "list": (list, tr_later("must be a list")),
}


def _people(value: Any) -> list[str]:
    """Each person once, as first spelled."""
    if not isinstance(value, list) or not all(map(isinstance, value, repeat(_NAME_OR_NOTHING))):
        raise IllTyped(tr_later("must be a list of names"))
    people: dict[str, str] = {}
    for name in filter(None, value):
        if name.isascii() and name.isprintable() and " " not in name:  # There is nothing to tidy.
            people.setdefault(name.lower(), name)
        elif key := person_key(plain := _plain_text(name)):
            people.setdefault(key, plain)
    return list(people.values())


def person_key(name: str) -> str:
    """The form in which people compare: neither case, spacing nor an invisible character makes one person two."""
    return " ".join(fold_text(name).split())


def _plain_text(text: str) -> str:
    # The condition library cuts a text at its first NUL.
    if not text.isprintable() and _UNSAFE.search(text):
        raise IllTyped(tr_later("holds a NUL, or bytes that are not characters"))
    return clean(text)


def _plain(value: Any, depth: int = 0) -> Any:
    if isinstance(value, Decimal):
        if len(text := str(value)) <= DIGITS and text.replace(".", "").isdigit():
            return float(text)
        _, digits, magnitude = _significant(value)
        if not value.is_finite() or abs(magnitude) > 300:
            raise IllTyped(tr_later("is not a finite number of a usable size"))
        if len(digits) > DIGITS:
            raise IllTyped(tr_later("has more than 15 significant digits"))
        return float(value)
    if isinstance(value, str):
        return _plain_text(value)
    if depth >= MAX_DEPTH:
        raise IllTyped(tr_later("is nested too deeply"))
    if isinstance(value, list):
        return [_plain(each, depth + 1) for each in value]
    if isinstance(value, dict):
        fields = {_plain(name): _plain(each, depth + 1) for name, each in value.items()}
        if len(fields) != len(value):
            raise IllTyped(tr_later("names one field twice"))
        return fields
    return value
