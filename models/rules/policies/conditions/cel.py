"""The one adapter to the condition language, CEL."""

import json
import os
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from importlib.metadata import version
from importlib.resources import files
from typing import Any

from cel_expr_python import cel

from models.rules.common.errors import BadInput
from models.rules.common.language import tr, tr_later
from models.rules.policies.conditions.cost import MAX_WORK, SMALL, Node, estimate, size_of, weight_of
from models.rules.policies.conditions.folding import fold_pattern, fold_text
from models.rules.policies.conditions.stand_ins import STAND_INS
from models.rules.policies.conditions.syntax_tree import Flaw, Reading, SyntaxTree
from models.rules.policies.conditions.unworkable import unworkable_parts

# The library would use the system's time zones, which differ between computers and which Windows lacks.
os.environ["TZDIR"] = str(files("tzdata") / "zoneinfo")

Inputs = tuple[tuple[str, str], ...]
Test = Callable[[Mapping[str, Any]], bool | None]
"""A condition that is ready to be evaluated, as by `is_true`."""
RULES = 2
"""The edition of the rules for conditions and decision tests. A pack is verified by the one that it was made with."""

# The library adds its own limits: 32 levels of nesting, and 10,000 turns of all loops together.
MAX_CONDITION = 4000
_RESERVED = re.compile(
    "true|false|null|in|as|break|const|continue|else|for|function|if|import|let|loop|package|namespace|return"
    "|var|void|while"
)
_TYPE_NAME = re.compile(r"bool|bytes|double|dyn|int|list|map|null_type|string|type|uint|google\.protobuf\..*")
_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_LITERAL = re.compile(
    r"""//[^\n]*|(?P<text>[rR](?:\"\"\".*?\"\"\"|'''.*?'''|"[^"]*"|'[^']*')|\"\"\".*?\"\"\"|'''.*?'''"""
    r"""|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')"""
    r"""|(?<![\w.])(?:(?P<decimal>\d*\.\d+(?:[eE][-+]?\d+)?|\d+[eE][-+]?\d+)|(?P<whole>\d+))(?![\w.])""",
    re.DOTALL,
)
_MIXED_NUMBERS = re.compile(r"no matching overload for '.*' applied to '\((bool, )?(int|double), ?(int|double)\)'")
_BEFORE_PATTERN = re.compile(r"\bmatches\s*\((?:\s*[\w.]+\s*,)?\s*\Z")
_BEFORE_ZONE = re.compile(r"\.\s*get[A-Z]\w*\s*\(\s*\Z")


@cache
def evaluator_version() -> str:
    # English: decisions store it, and re-performance compares it.
    return f"inforce {version('inforce')}, rules {RULES}, cel-expr-python {version('cel-expr-python')}"


def check_input_name(name: str) -> None:
    if not all(_NAME.fullmatch(part) and not _RESERVED.fullmatch(part) for part in name.split(".")):
        raise BadInput(
            tr(
                "“{name}” cannot name an input. Use letters from a to z, digits and _, and no reserved word.", name=name
            ),
            "inputs",
        )
    if _TYPE_NAME.fullmatch(name):
        raise BadInput(tr("“{name}” cannot name an input: conditions use that word for a type.", name=name), "inputs")


def check_condition(condition: str, inputs: Iterable[tuple[str, str]], field: str, what: str) -> None:
    """Refuses a condition that does not compile, is not true-or-false, or has a part that can never be evaluated."""
    types = dict(inputs)
    program = _compiled(condition, tuple(sorted(types.items())), "given")
    if isinstance(program, Flaw):
        flaws: Iterable[Flaw] = [program]
    else:
        flaws = unworkable_parts(program.tree, types, lambda constant: is_true(constant, (), {}) is not None)
    for flaw in flaws:
        raise BadInput(tr(flaw.text, condition=what, **flaw.values), field)


def inputs_used(condition: str, inputs: Inputs) -> frozenset[str] | None:
    """The inputs that a condition reads, or None if it does not compile."""
    program = _compiled(condition, inputs, "given")
    return None if isinstance(program, Flaw) else program.reads


@lru_cache(maxsize=65536)
def reads_text(condition: str, inputs: Inputs) -> bool:
    """Whether the spelling of an input could matter to it. Counting a list's members does not read them."""
    types = dict(inputs)

    def reads(node: Node) -> bool:
        if node.kind == "size" and types.get(node.parts[0].text) in ("list", "people"):
            return node.parts[0].kind != "input" and reads(node.parts[0])
        if node.kind == "input":
            return types.get(node.text) not in ("number", "boolean")
        return any(map(reads, node.parts))

    program = _compiled(condition, inputs, "given")
    return isinstance(program, Flaw) or reads(program.tree)


def is_true(condition: str, inputs: Inputs, values: Mapping[str, Any], reading: Reading = "given") -> bool | None:
    """Evaluates a condition, or gives None if it cannot. Numbers in `values` are floats; the caller folds texts."""
    return prepared(condition, inputs, reading)(values)


def prepared(condition: str, inputs: Inputs, reading: Reading) -> Test:
    """For a condition that is evaluated often."""
    program = _compiled(condition, inputs, reading)
    if isinstance(program, Flaw):
        return lambda _: None
    return partial(_by_first_rules, program, condition, inputs) if reading == "first_rules" else program.evaluate


def _by_first_rules(program: "_Program", condition: str, inputs: Inputs, values: Mapping[str, Any]) -> bool | None:
    """These rules did not mix decimals and whole numbers, and so tried each kind by itself."""
    result = program.evaluate(values)
    if result is None:
        written = _LITERAL.sub(lambda found: f"dyn({found[0]}.0)" if found["whole"] else found[0], condition)
        decimal = _program(written, inputs, "first_rules")
        result = None if isinstance(decimal, Flaw) else decimal.evaluate(values)
    if result is None and "/" not in condition:
        result = program.evaluate({**values, **{name: int(each) for name, each in values.items() if _is_whole(each)}})
    return result


def _is_whole(value: Any) -> bool:
    return isinstance(value, float) and value.is_integer() and abs(value) < 2**53


@dataclass(frozen=True, slots=True)
class _Program:
    expression: Any
    tree: Node
    reads: frozenset[str]
    sized: tuple[str, ...]
    """The texts and lists among what it reads."""
    light: bool
    """Small inputs need no estimate."""

    def _affordable(self, values: Mapping[str, Any]) -> bool:
        if self.light and sum(map(weight_of, map(values.get, self.sized))) <= SMALL.weight:
            return True
        return estimate(self.tree, {name: size_of(values.get(name)) for name in self.sized})[0] <= MAX_WORK

    def evaluate(self, values: Mapping[str, Any]) -> bool | None:
        if (self.sized or not self.light) and not self._affordable(values):
            return None
        try:
            result = self.expression.eval(None, values).value()
        except RuntimeError:
            return None
        # Most errors come back as a value: a non-empty text, which would pass for true.
        return result if type(result) is bool else None


@lru_cache(maxsize=65536)
def _compiled(condition: str, inputs: Inputs, reading: Reading) -> _Program | Flaw:
    if len(condition) > MAX_CONDITION:
        return Flaw(tr_later("{condition} is longer than {limit} characters."), limit=MAX_CONDITION)
    if "\x00" in condition:
        return Flaw(tr_later("{condition} holds a NUL character."))
    return _program(_LITERAL.sub(_folded_literal, condition) if reading == "folded" else condition, inputs, reading)


def _folded_literal(found: re.Match[str]) -> str:
    before = found.string[: found.start()]
    if not found["text"] or _BEFORE_ZONE.search(before):
        return found[0]
    try:
        text = _environment(()).compile(found[0]).eval().value()
    except RuntimeError:
        return found[0]
    # A rule may look for an invisible character, and every text contains the empty one.
    folded = fold_pattern(text) if _BEFORE_PATTERN.search(before) else fold_text(text) or text
    return json.dumps(folded, ensure_ascii=False)


def _typed_expression(condition: str, inputs: Inputs, reading: Reading) -> Any:
    """The compiler refuses `size(reviewers) * 1.5`, so there each number's type is left open."""
    try:
        return _environment(inputs).compile(condition)
    except RuntimeError as error:
        causes = re.findall(r"<input>:-?\d+:-?\d+: (.*)", str(error))
        if reading == "first_rules" or not causes or not all(map(_MIXED_NUMBERS.search, causes)):
            raise
    opened = _LITERAL.sub(
        lambda found: f"dyn({found[0]})" if found["whole"] or found["decimal"] else found[0], condition
    )
    return _environment(inputs).compile(opened)


@lru_cache(maxsize=1024)
def _program(condition: str, inputs: Inputs, reading: Reading) -> _Program | Flaw:
    try:
        expression = _typed_expression(condition, inputs, reading)
    except RuntimeError as error:
        return _flaw_in(condition, str(error))
    if expression.return_type() != cel.Type.BOOL:
        return Flaw(tr_later("{condition} is not true-or-false, taken as a whole from line 1, column 1."))
    try:
        checked = SyntaxTree(expression.serialize(), dict(inputs), reading)
        expression = _environment(inputs).deserialize(bytes(checked.data))
    except Flaw as flaw:
        return Flaw(flaw.text, **flaw.values)  # Without the frames that it was raised in.
    except (RuntimeError, RecursionError):
        return Flaw(tr_later("{condition} is nested too deeply."))
    sized = tuple(name for name, kind in inputs if name in checked.reads and kind not in ("number", "boolean"))
    light = estimate(checked.tree, dict.fromkeys(sized, SMALL))[0] <= MAX_WORK
    return _Program(expression, checked.tree, frozenset(checked.reads), sized, light)


def _flaw_in(condition: str, error: str) -> Flaw:
    found = re.search(r"<input>:(-?\d+):(-?\d+): (.*)", error)
    if found is None:
        return Flaw(tr_later("{condition} does not compile: {error}"), error=error)
    line, column, cause = found.groups()
    text = tr_later("{condition} does not compile at line {line}, column {column}: {cause}")
    if re.search(r"\.\s*map\s*\(", condition):
        text = tr_later(
            "{condition} does not compile at line {line}, column {column}: map() is not available, since it can use"
            " memory without limit"
        )
    elif name := re.search(r"undeclared reference to '(.*?)'", cause):
        text = tr_later(
            "{condition} does not compile at line {line}, column {column}: “{cause}” is not a declared input"
        )
        cause = name[1]
    return Flaw(text, line=line, column=column, cause=cause)


@lru_cache(maxsize=1024)
def _environment(inputs: Inputs) -> Any:
    types = {
        # Dynamic, or comparing a decimal input with a whole number would not compile.
        "number": cel.Type.DYN,
        "text": cel.Type.STRING,
        "boolean": cel.Type.BOOL,
        "list": cel.Type.List(cel.Type.DYN),
        "people": cel.Type.List(cel.Type.STRING),
    }
    config = cel.NewEnvConfigFromYaml("stdlib: {exclude_macros: [map]}")
    functions = [
        cel.FunctionDecl(name, [cel.Overload(name, parameters=[cel.Type.DYN] * count, impl=function)])
        for name, (count, function) in STAND_INS.items()
    ]
    variables = {name: types[kind] for name, kind in inputs}
    return cel.NewEnv(config=config, variables=variables, extensions=[cel.CelExtension("inforce", functions=functions)])
