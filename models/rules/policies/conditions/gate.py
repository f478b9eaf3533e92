"""May this action run. The steps are numbered as in docs/reference/rules/gate.md."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

from models.rules.common.language import tr
from models.rules.policies.conditions.cel import RULES, Inputs, Test, is_true, prepared, reads_text
from models.rules.policies.conditions.folding import fold_value
from models.rules.policies.conditions.inputs import IllTyped, look_up, read_input, typed
from models.rules.policies.conditions.syntax_tree import Reading
from models.rules.policies.explain import outcome_word
from models.rules.policies.provisions import OUTCOMES, Example, PolicyException, Rule, Version, key_of
from models.rules.policies.resolve import Resolution

OPEN = ("allow", "warn")
"""The outcomes under which an action may run."""
ONLY_LIVE = ("unknown_tenant", "approval_not_recorded")
"""Reasons that come from gaps in the register. They are no fault of a decision that is performed again."""
_REMEMBERED = 20_000


@dataclass(frozen=True, slots=True)
class Reason:
    """One thing that added an outcome. Its code is stable, and it never quotes the input."""

    code: str
    outcome: str
    ref: str = ""
    """The version or exception."""
    item: str = ""
    """The rule's id, or the input's name."""
    detail: str = ""
    """For a default, the conditions that would have allowed the action, as a JSON list."""


class Ruling(NamedTuple):
    """What the rules say about one action: every reason, and the strongest outcome among them."""

    reasons: tuple[Reason, ...]

    @property
    def outcome(self) -> str:
        return self.reasons[0].outcome if len(self.reasons) == 1 else strongest([e.outcome for e in self.reasons])


def strongest(outcomes: Iterable[str]) -> str:
    return max(outcomes, key=OUTCOMES.index, default="block")


def rule_on(
    resolution: Resolution, data: Mapping[str, Any], fail_closed: str, *, live: bool, rules: int = RULES
) -> Ruling:
    """Applies the versions in force to an input. Only a `live` check gives the reasons in `ONLY_LIVE`."""
    applies, exceptions = resolution.applies, resolution.exceptions
    reasons: list[Reason] = []
    binding = False
    for version in applies:
        own = exceptions and [each for each in exceptions if key_of(each.policy) == version.key]
        reasons += _reasons_of(version, own, data, fail_closed, rules)
        binding |= not version.advisory
    # 4
    if live and not resolution.tenant_known:
        reasons.append(Reason("unknown_tenant", fail_closed))
    for each in (*applies, *(exceptions and _waiving(exceptions, reasons))) if live else ():
        if each.approval and not each.approval.complete:
            reasons.append(Reason("approval_not_recorded", fail_closed, each.name))
    for conflict in resolution.conflicts:
        reasons.append(Reason("conflict", fail_closed, detail=", ".join(each.name for each in conflict.versions)))
    for verdict in resolution.verdicts:
        if verdict.but_for_issuer:
            reasons.append(Reason("unauthorized_issuer", fail_closed, verdict.provision.name))
    if not binding:
        reasons.append(Reason("only_advisory" if applies else "no_policy", fail_closed))
    return Ruling(tuple(reasons))


def _waiving(exceptions: Sequence[PolicyException], reasons: Sequence[Reason]) -> list[PolicyException]:
    names = {each.ref for each in reasons if each.code == "exception"}
    return [each for each in exceptions if each.name in names]


def _reasons_of(
    version: Version,
    exceptions: Sequence[PolicyException],
    data: Mapping[str, Any],
    fail_closed: str,
    rules: int = RULES,
) -> list[Reason]:
    """One version's reasons, as given or with text folded, whichever has the stronger outcome."""
    values, faults = {}, []
    for name, kind in version.inputs:
        try:
            if (value := look_up(data, name)) is None:
                faults.append(Reason("missing_input", fail_closed, version.name, name))
            else:
                values[name] = typed(value, kind)
        except IllTyped as error:
            faults.append(Reason("ill_typed_input", fail_closed, version.name, name, str(error)))
    reading: Reading = "given" if rules > 1 else "first_rules"
    ready = _ready(version.name, version.inputs, version.rules, version.default, reading)
    reasons = _evaluated(version, ready, exceptions, values, fail_closed)
    if rules > 1 and (ready.reads_text or (exceptions and _any_reads_text(exceptions, version.inputs))):
        ready = _ready(version.name, version.inputs, version.rules, version.default, "folded")
        folded = _evaluated(version, ready, exceptions, {n: fold_value(e) for n, e in values.items()}, fail_closed)
        if OUTCOMES.index(_outcome_of(folded)) > OUTCOMES.index(_outcome_of(reasons)):
            reasons = [*folded, Reason("folded", _outcome_of(folded), version.name)]
    return faults + reasons


class _Ready(NamedTuple):
    """As much of a version's evaluation as does not depend on the input."""

    reading: Reading
    rules: Sequence[tuple[Test, Reason]]
    """Each with the reason that it gives if it is true."""
    default: Reason
    """If no rule is waived."""
    reads_text: bool


@lru_cache(maxsize=_REMEMBERED)
def _ready(version: str, inputs: Inputs, rules: tuple[Rule, ...], default: str, reading: Reading) -> _Ready:
    return _Ready(
        reading,
        [(prepared(e.when, inputs, reading), Reason("rule", e.outcome, version, e.id, e.when)) for e in rules],
        _by_default(default, version, rules),
        reading == "given" and any(reads_text(each.when, inputs) for each in rules),
    )


def _by_default(outcome: str, version: str, rules: Iterable[Rule]) -> Reason:
    allowing = [rule.when for rule in rules if rule.outcome == "allow"]
    return Reason("default", outcome, version, detail=json.dumps(allowing) if allowing else "")


def _any_reads_text(exceptions: Iterable[PolicyException], inputs: Inputs) -> bool:
    return any(reads_text(each.when, inputs) for each in exceptions if each.when)


def _outcome_of(reasons: Iterable[Reason]) -> str:
    """Of one version. An advisory one that has no objection allows."""
    return strongest(("allow", *(reason.outcome for reason in reasons)))


def _evaluated(
    version: Version, ready: _Ready, exceptions: Sequence[PolicyException], values: Mapping[str, Any], fail_closed: str
) -> list[Reason]:
    # 2
    reasons: list[Reason] = []
    waived: tuple[str, ...] = ()
    for exception in exceptions:
        holds = is_true(exception.when, version.inputs, values, ready.reading) if exception.when else True
        if holds:
            waived += exception.waives
            reasons.append(Reason("exception", exception.outcome, exception.name, detail=", ".join(exception.waives)))
        elif holds is None:
            reasons.append(Reason("condition_failed", fail_closed, exception.name))
    allowed = False
    for test, reason in ready.rules:
        holds = reason.item not in waived and test(values)
        if holds:
            allowed |= reason.outcome == "allow"
            reasons.append(reason)
        elif holds is None:
            reasons.append(replace(reason, code="condition_failed", outcome=strongest((fail_closed, reason.outcome))))
    # 3
    if not (allowed or "default" in waived or version.advisory):
        standing = (rule for rule in version.rules if rule.id not in waived)
        reasons.append(_by_default(version.default, version.name, standing) if waived else ready.default)
    return reasons


def outcome_of_example(version: Version, example: Example, fail_closed: str) -> str:
    """What the version says about an example by itself, without exceptions or other versions."""
    return _outcome_of(_reasons_of(version, (), read_input(example.input), fail_closed))


def failed_examples(version: Version, fail_closed: str) -> list[str]:
    """A sentence for each of a version's examples that its rules contradict."""
    return [
        tr(
            "Example {example} expects {expected}, but gets {outcome}.",
            example=f"{number} ({example.name})" if example.name else number,
            expected=outcome_word(example.outcome),
            outcome=outcome_word(outcome),
        )
        for number, example in enumerate(version.examples, 1)
        if (outcome := outcome_of_example(version, example, fail_closed)) != example.outcome
    ]
