"""What an audit's sample shows, what weakens that, and its steps in words."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from decimal import Decimal
from typing import Literal

from models.rules.audit_work import RESULTS, Audit, Draw, Frozen, Reconciliation, Step
from models.rules.explain import counted, listed
from models.rules.sampling import Plan, places_for, rate_of, upper_limit
from models.rules.scrubbing import ERASED
from models.rules.times import show_day, show_instant, stamp

Verdict = Literal["undrawn", "unfinished", "within", "above"]
Label = Callable[[int], str]
"""Names an item by its number."""
_PLAIN_STEPS = {
    "prepared": "Signed as preparer",
    "returned": "Returned to the preparer",
    "reviewed": "Signed as reviewer",
    "addendum": "Added an addendum",
}


@dataclass(frozen=True, slots=True, kw_only=True)
class Conclusion:
    verdict: Verdict
    words: str
    size: int = 0
    unmarked: int = 0
    deviations: int = 0
    """With the untestable items."""
    untestable: int = 0
    limit: Decimal | None = None
    """Once every item is marked. Of a whole population it is the rate itself."""
    whole: bool = False


@dataclass(frozen=True, slots=True, kw_only=True)
class Context:
    """What has happened around an audit."""

    erased: int = 0
    """Members that were erased after the freeze."""
    late: int = 0
    """Items of the period that came after the freeze."""
    faulted: frozenset[int] = frozenset()
    """The sampled items with which Inforce's own tests find fault."""
    others: Sequence[str] = ()
    """The ids of other audits of the same kind, over any of the same time."""


def conclude(audit: Audit) -> Conclusion:
    if not audit.draws:
        return Conclusion(verdict="undrawn", words="No sample has been drawn yet, so there is no conclusion.")
    plan, size, word = audit.draws[-1].plan, len(audit.sample), audit.frozen.word
    results = Counter(map(audit.result_of, audit.sample))
    untestable, deviations = results["untestable"], results["deviation"] + results["untestable"]
    found = counted(deviations, "deviation") + (f", including {untestable:,} untestable" if untestable else "")
    whole, places, limit = size == audit.frozen.count, places_for(plan.tolerable), None
    verdict: Verdict = "unfinished"
    if results[""]:
        words = f"No conclusion yet: {size - results['']:,} of {counted(size, word)} marked. So far: {found}."
    else:
        limit = rate_of(deviations, size, places) if whole else upper_limit(plan.confidence, size, deviations, places)
        verdict = "within" if limit <= plan.tolerable else "above"
        words = (
            f"The whole population of {counted(size, word)} was tested, with {found}. The deviation rate is {limit}%,"
            if whole
            else f"A sample of {size:,} from {counted(audit.frozen.count, word)} had {found}. At {plan.confidence}%"
            f" confidence, the upper limit of the deviation rate is {limit}%,"
        ) + f" which is {verdict} the tolerable {plan.tolerable}%."
    return Conclusion(
        verdict=verdict,
        words=words,
        size=size,
        unmarked=results[""],
        deviations=deviations,
        untestable=untestable,
        limit=limit,
        whole=whole,
    )


def gaps_of(audit: Audit, context: Context) -> list[str]:
    return [*work_gaps(audit, context), *_review_gaps(audit)]


def work_gaps(audit: Audit, context: Context) -> list[str]:
    """Those that signing does not close."""
    return [*_population_gaps(audit, context), *_sample_gaps(audit, context)]


def _population_gaps(audit: Audit, context: Context) -> Iterator[str]:
    frozen = audit.frozen
    disagreeing = sum(not agrees(each, frozen) for each in audit.reconciliations)
    if not audit.reconciliations:
        yield "The population was not reconciled with its source, so it may be incomplete."
    elif not agrees(audit.reconciliations[-1], frozen):
        result = reconciliation_in_words(audit.reconciliations[-1], frozen)
        yield f"The population does not agree with its source. {result}"
    elif disagreeing:
        yield f"The population agrees with its source only after {counted(disagreeing, 'reconciliation')} did not."
    if stamp(audit.frozen_at) < frozen.end:
        yield "The population was frozen before the period had ended."
    if context.late:
        yield f"Not in the population: {counted(context.late, frozen.word)} of the period that came after the freeze."
    if frozen.erased_before:
        yield f"Not in the population: {counted(frozen.erased_before, frozen.word)} erased before the freeze."
    if context.erased:
        yield f"Erased since the freeze: {counted(context.erased, frozen.word)}, whose rank cannot be checked."


def _sample_gaps(audit: Audit, context: Context) -> Iterator[str]:
    kinds, sample = Counter(each.step.kind for each in audit.draws), set(audit.sample)
    if kinds["drawn"] > 1:
        yield f"A sample was drawn {kinds['drawn']} times. Only the last counts; all are in the log."
    if dropped := sum(mark.result != "pass" and number not in sample for number, mark in audit.marks.items()):
        yield f"Not counted: {counted(dropped, 'deviation')} found in a sample that was then replaced."
    if audit.draws and audit.draws[-1].step.kind == "extended":
        yield "The sample was extended. The limit treats it as one sample, which overstates the confidence."
    if audit.draws and len(sample) < min(planned := audit.draws[-1].planned, audit.frozen.count):
        yield f"The sample is smaller than the {planned:,} that its plan asks for."
    if any(ERASED in each.seed for each in audit.draws):
        yield "An erasure removed part of a seed, so that draw cannot be repeated."
    doubted = {step.fixed["number"] for step in audit.steps if step.fixed.get("result", "pass") != "pass"}
    if changed := sum(audit.result_of(number) == "pass" for number in doubted & sample):
        yield f"Changed to a pass: {counted(changed, 'item')} first marked as a deviation or untestable."
    passed = [number for number in sample if audit.result_of(number) == "pass"]
    if overruled := sum(audit.marks[each].step.fixed["flagged"] or each in context.faulted for each in passed):
        yield f"Passed although Inforce's own tests found fault, or it was erased: {counted(overruled, 'item')}."
    if context.others:
        yield f"Other audits cover some of the same time: {listed(context.others)}."


def _review_gaps(audit: Audit) -> Iterator[str]:
    if audit.state != "signed_off":
        yield f"{'No' if audit.prepared else 'Neither a preparer nor a'} reviewer has signed the audit off."
    elif audit.self_attested:
        yield "The audit is self-attested: its reviewer also prepared it."
    if audit.addenda:
        yield f"Added after signing: {counted(len(audit.addenda), 'addendum', 'addenda')}."


def agrees(reconciliation: Reconciliation, frozen: Frozen) -> bool:
    differences = reconciliation.differences
    return reconciliation.total == frozen.count if differences is None else not differences


def reconciliation_in_words(reconciliation: Reconciliation, frozen: Frozen) -> str:
    found, total = reconciliation.differences, reconciliation.total
    if found is None:
        gap = total - frozen.count
        result = f"{abs(gap):,} {'more' if gap > 0 else 'fewer'} than are here" if gap else "as many as are here"
        return f"The total from {reconciliation.source} is {total:,}: {result}."
    parts = {"missing": len(found.missing), "extra": len(found.extra), "duplicated": found.duplicated}
    result = listed(f"{count:,} {word}" for word, count in parts.items() if count)
    erased = f" Of those listed, {found.erased:,} had been erased." if found.erased else ""
    return (
        f"The list from {reconciliation.source} has {counted(total, 'id')}:"
        f" {result or 'none missing, extra or duplicated'}.{erased}"
    )


def named_differences(reconciliation: Reconciliation, label: Label) -> list[tuple[str, str, str]]:
    """Each with its kind, its id and what is the matter."""
    found = reconciliation.differences
    if found is None:
        return []
    repeated = [*((name, n) for name, n in found.missing if n > 1), *((label(each), n) for each, n in found.repeated)]
    return [
        *(("Missing", name, "Listed, but not in the population") for name, _ in found.missing),
        *(("Extra", label(number), "In the population, but not listed") for number in found.extra),
        *(("Duplicated", name, f"Listed {times:,} times") for name, times in repeated),
        *(("Duplicated", label(number), "Held more often than listed") for number in found.doubled),
    ]


def period_in_words(frozen: Frozen, zone: tzinfo) -> str:
    def shown(typed: str, instant: str) -> str:
        return (
            show_instant(datetime.fromisoformat(instant), zone) if "T" in typed else show_day(date.fromisoformat(typed))
        )

    return f"{shown(frozen.first_day, frozen.start)} to {shown(frozen.last_day, frozen.end)}"


def heading_of(audit: Audit, zone: tzinfo) -> str:
    return audit.title or f"{audit.frozen.kind.capitalize()}, {period_in_words(audit.frozen, zone)}"


def plan_in_words(plan: Plan) -> str:
    return f"{plan.confidence}% confidence, {plan.tolerable}% tolerable, {plan.expected}% expected"


def _draw_in_words(draw: Draw, again: bool) -> str:
    if draw.step.kind == "extended":
        return f"Extended the sample by {len(draw.step.fixed['numbers']):,} to {len(draw.numbers):,}"
    return f"Drew {len(draw.numbers):,}{' anew' * again} with the seed “{draw.seed}” ({plan_in_words(draw.plan)})"


def log_of(audit: Audit, label: Label) -> list[tuple[Step, str]]:
    """Every step, with what it did."""
    words = {1: f"Froze the population at {counted(audit.frozen.count, audit.frozen.word)}"}
    words |= {each.step.index: _draw_in_words(each, each is not audit.draws[0]) for each in audit.draws}
    for each in audit.reconciliations:
        words[each.step.index] = f"Reconciled. {reconciliation_in_words(each, audit.frozen)}"
    for step in audit.steps:
        if step.kind == "marked":
            words[step.index] = f"Marked {label(step.fixed['number'])}: {RESULTS[step.fixed['result']].lower()}"
    return [(step, words.get(step.index) or _PLAIN_STEPS[step.kind]) for step in audit.steps]


def signature_in_words(step: Step | None, zone: tzinfo) -> str:
    return f"{step.actor}, {show_instant(step.time, zone)}" if step else "Not yet"


def particulars(audit: Audit, zone: tzinfo) -> list[tuple[str, str]]:
    """What the window, the commands and the pack all say of an audit."""
    frozen, draw = audit.frozen, audit.draws[-1] if audit.draws else None
    reconciled = reconciliation_in_words(audit.reconciliations[-1], frozen) if audit.reconciliations else "Not yet"
    return [
        ("Audit", audit.id),
        ("Period", period_in_words(frozen, zone)),
        ("Tested for", audit.attribute),
        ("Population", f"{counted(frozen.count, frozen.word)}, frozen on {show_instant(audit.frozen_at, zone)}"),
        ("Its hash", frozen.sha256),
        ("Reconciled", reconciled),
        *(
            [("Plan", f"{plan_in_words(draw.plan)}, which asks for {draw.planned:,}"), ("Seed", draw.seed)]
            if draw
            else []
        ),
        ("Preparer", signature_in_words(audit.prepared, zone)),
        ("Reviewer", signature_in_words(audit.reviewed, zone) + " (self-attested)" * audit.self_attested),
    ]
