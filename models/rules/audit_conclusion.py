"""What an audit's sample shows, what weakens that, and its steps in words."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, datetime, tzinfo
from decimal import Decimal
from typing import Literal

from models.rules.audit_work import RESULTS, Audit, Draw, Frozen, Reconciliation, Step
from models.rules.explain import counted, listed
from models.rules.language import Labels, tr, tr_later
from models.rules.sampling import Plan, places_for, rate_of, upper_limit
from models.rules.scrubbing import ERASED
from models.rules.times import show_day, show_instant, stamp

Verdict = Literal["undrawn", "unfinished", "within", "above"]
Label = Callable[[int], str]
"""Names an item by its number."""
_PLAIN_STEPS = Labels(
    {
        "prepared": tr_later("Signed as preparer"),
        "returned": tr_later("Returned to the preparer"),
        "reviewed": tr_later("Signed as reviewer"),
        "addendum": tr_later("Added an addendum"),
    }
)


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
        return Conclusion(verdict="undrawn", words=tr("No sample has been drawn yet, so there is no conclusion."))
    plan, size, word = audit.draws[-1].plan, len(audit.sample), audit.frozen.word
    results = Counter(map(audit.result_of, audit.sample))
    untestable, deviations = results["untestable"], results["deviation"] + results["untestable"]
    found = counted(deviations, tr("deviation"), tr("deviations")) + (
        tr(", including {untestable:,} untestable", untestable=untestable) if untestable else ""
    )
    whole, places, limit = size == audit.frozen.count, places_for(plan.tolerable), None
    verdict: Verdict = "unfinished"
    if results[""]:
        words = tr(
            "No conclusion yet: {size:,} of {count} marked. So far: {found}.",
            size=size - results[""],
            count=counted(size, word),
            found=found,
        )
    else:
        limit = rate_of(deviations, size, places) if whole else upper_limit(plan.confidence, size, deviations, places)
        verdict = "within" if limit <= plan.tolerable else "above"
        words = (
            tr(
                "The whole population of {count} was tested, with {found}. The deviation rate is {limit}%,",
                count=counted(size, word),
                found=found,
                limit=limit,
            )
            if whole
            else tr(
                "A sample of {size:,} from {count} had {found}. At {confidence}% confidence, the upper limit of the"
                " deviation rate is {limit}%,",
                size=size,
                count=counted(audit.frozen.count, word),
                found=found,
                confidence=plan.confidence,
                limit=limit,
            )
        ) + tr(" which is {verdict} the tolerable {tolerable}%.", verdict=verdict, tolerable=plan.tolerable)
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
        yield tr("The population was not reconciled with its source, so it may be incomplete.")
    elif not agrees(audit.reconciliations[-1], frozen):
        result = reconciliation_in_words(audit.reconciliations[-1], frozen)
        yield tr("The population does not agree with its source. {result}", result=result)
    elif disagreeing:
        yield tr(
            "The population agrees with its source only after {reconciliation} did not.",
            reconciliation=counted(disagreeing, tr("reconciliation"), tr("reconciliations")),
        )
    if stamp(audit.frozen_at) < frozen.end:
        yield tr("The population was frozen before the period had ended.")
    if context.late:
        yield tr(
            "Not in the population: {count} of the period that came after the freeze.",
            count=counted(context.late, frozen.word),
        )
    if frozen.erased_before:
        yield tr(
            "Not in the population: {count} erased before the freeze.", count=counted(frozen.erased_before, frozen.word)
        )
    if context.erased:
        yield tr(
            "Erased since the freeze: {count}, whose rank cannot be checked.",
            count=counted(context.erased, frozen.word),
        )


def _sample_gaps(audit: Audit, context: Context) -> Iterator[str]:
    kinds, sample = Counter(each.step.kind for each in audit.draws), set(audit.sample)
    if kinds["drawn"] > 1:
        yield tr("A sample was drawn {drawn} times. Only the last counts; all are in the log.", drawn=kinds["drawn"])
    if dropped := sum(mark.result != "pass" and number not in sample for number, mark in audit.marks.items()):
        yield tr(
            "Not counted: {deviation} found in a sample that was then replaced.",
            deviation=counted(dropped, tr("deviation"), tr("deviations")),
        )
    if audit.draws and audit.draws[-1].step.kind == "extended":
        yield tr("The sample was extended. The limit treats it as one sample, which overstates the confidence.")
    if audit.draws and len(sample) < min(planned := audit.draws[-1].planned, audit.frozen.count):
        yield tr("The sample is smaller than the {planned:,} that its plan asks for.", planned=planned)
    if any(ERASED in each.seed for each in audit.draws):
        yield tr("An erasure removed part of a seed, so that draw cannot be repeated.")
    doubted = {step.fixed["number"] for step in audit.steps if step.fixed.get("result", "pass") != "pass"}
    if changed := sum(audit.result_of(number) == "pass" for number in doubted & sample):
        yield tr(
            "Changed to a pass: {item} first marked as a deviation or untestable.",
            item=counted(changed, tr("item"), tr("items")),
        )
    passed = [number for number in sample if audit.result_of(number) == "pass"]
    if overruled := sum(audit.marks[each].step.fixed["flagged"] or each in context.faulted for each in passed):
        yield tr(
            "Passed although Inforce's own tests found fault, or it was erased: {item}.",
            item=counted(overruled, tr("item"), tr("items")),
        )
    if context.others:
        yield tr("Other audits cover some of the same time: {names}.", names=listed(context.others))


def _review_gaps(audit: Audit) -> Iterator[str]:
    if audit.state != "signed_off":
        yield tr(
            "{value} reviewer has signed the audit off.",
            value=tr("No") if audit.prepared else tr("Neither a preparer nor a"),
        )
    elif audit.self_attested:
        yield tr("The audit is self-attested: its reviewer also prepared it.")
    if audit.addenda:
        yield tr("Added after signing: {addenda}.", addenda=counted(len(audit.addenda), tr("addendum"), tr("addenda")))


def agrees(reconciliation: Reconciliation, frozen: Frozen) -> bool:
    differences = reconciliation.differences
    return reconciliation.total == frozen.count if differences is None else not differences


def reconciliation_in_words(reconciliation: Reconciliation, frozen: Frozen) -> str:
    found, total = reconciliation.differences, reconciliation.total
    if found is None:
        gap = total - frozen.count
        result = (
            tr("{abs:,} {value} than are here", abs=abs(gap), value="more" if gap > 0 else "fewer")
            if gap
            else tr("as many as are here")
        )
        return tr(
            "The total from {source} is {total:,}: {result}.", source=reconciliation.source, total=total, result=result
        )
    parts = {"missing": len(found.missing), "extra": len(found.extra), "duplicated": found.duplicated}
    result = listed(f"{count:,} {word}" for word, count in parts.items() if count)
    erased = tr(" Of those listed, {erased:,} had been erased.", erased=found.erased) if found.erased else ""
    return tr(
        "The list from {source} has {id}: {result}.{erased}",
        source=reconciliation.source,
        id=counted(total, tr("id"), tr("ids")),
        result=result or tr("none missing, extra or duplicated"),
        erased=erased,
    )


def named_differences(reconciliation: Reconciliation, label: Label) -> list[tuple[str, str, str]]:
    """Each with its kind, its id and what is the matter."""
    found = reconciliation.differences
    if found is None:
        return []
    repeated = [*((name, n) for name, n in found.missing if n > 1), *((label(each), n) for each, n in found.repeated)]
    return [
        *((tr("Missing"), name, tr("Listed, but not in the population")) for name, _ in found.missing),
        *((tr("Extra"), label(number), tr("In the population, but not listed")) for number in found.extra),
        *((tr("Duplicated"), name, tr("Listed {times:,} times", times=times)) for name, times in repeated),
        *((tr("Duplicated"), label(number), tr("Held more often than listed")) for number in found.doubled),
    ]


def period_in_words(frozen: Frozen, zone: tzinfo) -> str:
    def shown(typed: str, instant: str) -> str:
        return (
            show_instant(datetime.fromisoformat(instant), zone) if "T" in typed else show_day(date.fromisoformat(typed))
        )

    return tr(
        "{shown} to {shown2}", shown=shown(frozen.first_day, frozen.start), shown2=shown(frozen.last_day, frozen.end)
    )


def heading_of(audit: Audit, zone: tzinfo) -> str:
    return audit.title or f"{audit.frozen.kind.capitalize()}, {period_in_words(audit.frozen, zone)}"


def plan_in_words(plan: Plan) -> str:
    return f"{plan.confidence}% confidence, {plan.tolerable}% tolerable, {plan.expected}% expected"


def _draw_in_words(draw: Draw, again: bool) -> str:
    if draw.step.kind == "extended":
        return tr(
            "Extended the sample by {count:,} to {count2:,}",
            count=len(draw.step.fixed["numbers"]),
            count2=len(draw.numbers),
        )
    return tr(
        "Drew {count:,}{value} with the seed “{seed}” ({plan_in_words})",
        count=len(draw.numbers),
        value=" anew" * again,
        seed=draw.seed,
        plan_in_words=plan_in_words(draw.plan),
    )


def log_of(audit: Audit, label: Label) -> list[tuple[Step, str]]:
    """Every step, with what it did."""
    words = {1: tr("Froze the population at {count}", count=counted(audit.frozen.count, audit.frozen.word))}
    words |= {each.step.index: _draw_in_words(each, each is not audit.draws[0]) for each in audit.draws}
    for each in audit.reconciliations:
        words[each.step.index] = tr(
            "Reconciled. {reconciliation_in_words}", reconciliation_in_words=reconciliation_in_words(each, audit.frozen)
        )
    for step in audit.steps:
        if step.kind == "marked":
            words[step.index] = tr(
                "Marked {label}: {results}",
                label=label(step.fixed["number"]),
                results=RESULTS[step.fixed["result"]].lower(),
            )
    return [(step, words.get(step.index) or _PLAIN_STEPS[step.kind]) for step in audit.steps]


def signature_in_words(step: Step | None, zone: tzinfo) -> str:
    return f"{step.actor}, {show_instant(step.time, zone)}" if step else tr("Not yet")


def particulars(audit: Audit, zone: tzinfo) -> list[tuple[str, str]]:
    """What the window, the commands and the pack all say of an audit."""
    frozen, draw = audit.frozen, audit.draws[-1] if audit.draws else None
    reconciled = reconciliation_in_words(audit.reconciliations[-1], frozen) if audit.reconciliations else tr("Not yet")
    return [
        (tr("Audit"), audit.id),
        (tr("Period"), period_in_words(frozen, zone)),
        (tr("Tested for"), audit.attribute),
        (
            tr("Population"),
            tr(
                "{count}, frozen on {time}",
                count=counted(frozen.count, frozen.word),
                time=show_instant(audit.frozen_at, zone),
            ),
        ),
        (tr("Its hash"), frozen.sha256),
        (tr("Reconciled"), reconciled),
        *(
            [
                (
                    tr("Plan"),
                    tr(
                        "{plan_in_words}, which asks for {planned:,}",
                        plan_in_words=plan_in_words(draw.plan),
                        planned=draw.planned,
                    ),
                ),
                (tr("Seed"), draw.seed),
            ]
            if draw
            else []
        ),
        (tr("Preparer"), signature_in_words(audit.prepared, zone)),
        (tr("Reviewer"), signature_in_words(audit.reviewed, zone) + " (self-attested)" * audit.self_attested),
    ]
