"""The one adapter to the condition language, CEL."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from importlib.metadata import version
from typing import Any

from models.rules.errors import BadInput

Inputs = tuple[tuple[str, str], ...]

# The library adds its own limits: 32 levels of nesting, and 10,000 turns of all loops together.
MAX_CONDITION = 4000
_RESERVED = re.compile(
    "true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return"
    "|var|void|while"
)
_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_TEXT_OR_WHOLE_NUMBER = re.compile(
    r"""(?P<text>[rR](?:\"\"\".*?\"\"\"|'''.*?'''|"[^"]*"|'[^']*')|\"\"\".*?\"\"\"|'''.*?'''"""
    r"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|(?<![\w.])(?<![0-9.][eE][-+])\d+(?![\w.])""",
    re.DOTALL,
)


@cache
def evaluator_version() -> str:
    return f"inforce {version('inforce')}, cel-expr-python {version('cel-expr-python')}"


def check_input_name(name: str) -> None:
    if not all(_NAME.fullmatch(part) and not _RESERVED.fullmatch(part) for part in name.split(".")):
        raise BadInput(
            f"“{name}” cannot name an input. Use letters from a to z, digits and _, and no reserved word.", "inputs"
        )


def check_condition(condition: str, inputs: Iterable[tuple[str, str]], field: str, what: str) -> None:
    """Refuses a condition that does not compile, or that is not true-or-false."""
    if isinstance(problem := _compiled(condition, tuple(sorted(inputs))), str):
        raise BadInput(f"{what} {problem}", field)


def is_true(condition: str, inputs: Inputs, values: Mapping[str, Any]) -> bool | None:
    """None if it cannot be evaluated. Numbers in `values` are floats.

    CEL refuses arithmetic that mixes decimals and whole numbers, as `amount * 2` does. Such a condition is tried
    again with its whole numbers as decimals, and then, unless it divides, with whole inputs as whole numbers.
    """
    result = _evaluate(_compiled(condition, inputs), values)
    if result is None and not isinstance(_compiled(condition, inputs), str):
        decimal = _TEXT_OR_WHOLE_NUMBER.sub(lambda found: found["text"] or f"dyn({found[0]}.0)", condition)
        result = _evaluate(_compiled(decimal, inputs, 4 * MAX_CONDITION), values)
        if result is None and "/" not in condition:
            whole = {name: int(each) for name, each in values.items() if _is_whole(each)}
            result = _evaluate(_compiled(condition, inputs), {**values, **whole})
    return result


def _is_whole(value: Any) -> bool:
    return isinstance(value, float) and value.is_integer() and abs(value) < 2**53


def _evaluate(expression: Any, values: Mapping[str, Any]) -> bool | None:
    if isinstance(expression, str):
        return None
    try:
        result = expression.eval(data=values).value()
    except RuntimeError:
        return None
    # Most errors come back as a value: a non-empty text, which would pass for true.
    return result if type(result) is bool else None


@lru_cache(maxsize=65536)
def _compiled(condition: str, inputs: Inputs, limit: int = MAX_CONDITION) -> Any:
    """The expression, or as text what is wrong with it."""
    from cel_expr_python import cel

    if len(condition) > limit:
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
        if re.search(r"\.\s*map\s*\(", condition):
            cause = "map() is not available, since it can use memory without limit"
        return f"does not compile at line {found[1]}, column {found[2]}: {cause}"
    return expression if expression.return_type() == cel.Type.BOOL else "is not true-or-false."


@lru_cache(maxsize=1024)
def _environment(inputs: Inputs) -> Any:
    from cel_expr_python import cel

    types = {
        # Dynamic, or comparing a decimal input with a whole number would not compile.
        "number": cel.Type.DYN,
        "text": cel.Type.STRING,
        "boolean": cel.Type.BOOL,
        "list": cel.Type.List(cel.Type.DYN),
        "people": cel.Type.List(cel.Type.STRING),
    }
    config = cel.NewEnvConfigFromYaml("stdlib: {exclude_macros: [map]}")
    return cel.NewEnv(config=config, variables={name: types[kind] for name, kind in inputs})
