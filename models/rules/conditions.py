"""The one adapter to the condition language, CEL."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from models.rules.errors import BadInput

MAX_CONDITION = 4000
_RESERVED = re.compile(
    "true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return"
    "|var|void|while"
)
_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")


def check_input_name(name: str) -> None:
    if not all(_NAME.fullmatch(part) and not _RESERVED.fullmatch(part) for part in name.split(".")):
        raise BadInput(
            f"“{name}” cannot name an input. Use letters from a to z, digits and _, and no reserved word.",
            "inputs",
        )


def check_condition(condition: str, inputs: Iterable[tuple[str, str]], field: str, what: str) -> None:
    """Refuses a condition that does not compile, or that is not true-or-false."""
    if problem := _problem(condition, tuple(sorted(inputs))):
        raise BadInput(f"{what} {problem}", field)


@lru_cache(maxsize=4096)
def _problem(condition: str, inputs: tuple[tuple[str, str], ...]) -> str:
    from cel_expr_python import cel

    if len(condition) > MAX_CONDITION:
        return f"is longer than {MAX_CONDITION} characters."
    if "\x00" in condition:
        return "holds a NUL character."
    try:
        expression = _environment(inputs).compile(condition)
    except RuntimeError as error:
        found = re.search(r"<input>:(-?\d+):(-?\d+): (.*)", str(error))
        if found is None:
            return f"does not compile: {error}"
        cause = re.sub(r"undeclared reference to '(.*?)'.*", r"“\1” is not a declared input", found[3])
        return f"does not compile at line {found[1]}, column {found[2]}: {cause}"
    return "" if expression.return_type() == cel.Type.BOOL else "is not true-or-false."


@lru_cache(maxsize=256)
def _environment(inputs: tuple[tuple[str, str], ...]) -> Any:
    from cel_expr_python import cel

    types = {
        # Dynamic, or comparing a decimal input with a whole number would not compile.
        "number": cel.Type.DYN,
        "text": cel.Type.STRING,
        "boolean": cel.Type.BOOL,
        "list": cel.Type.List(cel.Type.DYN),
        "people": cel.Type.List(cel.Type.STRING),
    }
    return cel.NewEnv(variables={name: types[kind] for name, kind in inputs})
