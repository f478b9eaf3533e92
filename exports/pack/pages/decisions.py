"""A worksheet's decisions: the one to which it is bound, and the tests of all that the pack holds."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from datetime import datetime, tzinfo
from zoneinfo import ZoneInfo

from reportlab.platypus import CondPageBreak, Flowable

from exports.pack.pages import style
from exports.pack.pages.blocks import Cell, Styled, fields, grid, heading, height_of, text, titled, toned
from exports.pack.pages.chart import bars
from exports.pack.pages.graph import decisions_figure
from exports.pack.pages.navigation import Bookmark
from exports.pack.wording import (
    TABLES_NAME,
    Mark,
    Tone,
    cited_in_words,
    decided_by,
    decision_name,
    findings_of,
    input_in_words,
    listed_name,
    review_in_words,
    shortened,
)
from models.rules.answer import ShownDecision
from models.rules.approvals import STATE_LABELS, status_of
from models.rules.audit import TESTS
from models.rules.decisions import RECORDED_OUTCOME_LABELS, Decision
from models.rules.evidence import EVIDENCE_NAME, MOST_DECISIONS, Evidence
from models.rules.evidence_parts import ListedDecision
from models.rules.explain import counted, listed
from models.rules.language import tr, tr_later
from models.rules.reasons import reason_in_words
from models.rules.reperform import Reviewed, gate_outcome_follows
from models.rules.times import show_instant

_OUTCOME_TONES: dict[str, Tone] = {"allow": "good", "block": "bad"}
_LONGEST_INPUT = 1000
_CHARTED_FROM = 5
_OPENING = 200
"""Room for the heading and a first row, so that the heading does not end a page."""
_SUBJECTS = {
    "wrong_version": tr_later("choice of version"),
    "missing_version": tr_later("coverage of policies"),
    "unknown_version": tr_later("version ids"),
    "no_policy": tr_later("existence of a policy"),
    "conflict": "conflicts",
    "outcome_differs": "outcome",
    "stale_memory": tr_later("cited memory"),
    "recorded_late": tr_later("late recording"),
    "untestable": "testability",
}
"""What each test looks for, in a few words."""


def population_in_words(reviewed: Reviewed) -> str:
    total = reviewed.decisions_in_scope
    if reviewed.examination.resolution is None:
        words = tr("Not searched, as the question is incomplete")
    elif total > MOST_DECISIONS:
        words = tr(
            "{total:,} for this resource and action, all in {tables_name}; the newest {most_decisions} with proofs",
            total=total,
            tables_name=TABLES_NAME,
            most_decisions=MOST_DECISIONS,
        )
    else:
        words = (
            tr("{total:,} for this resource and action, none left out", total=total)
            if total
            else tr("None for this resource and action")
        )
    besides = len(reviewed.decisions) + len(reviewed.earlier_decisions) > total
    return words + tr("; also the one to which the worksheet is bound") * besides


def bound_decision(reviewed: Reviewed, evidence: Evidence) -> Iterator[Flowable]:
    shown, register = reviewed.bound, reviewed.examination.register
    if shown is None:
        return
    decision, state, typed = shown.decision, "", input_in_words(shown)
    # Whether a request has lapsed follows from its input and from the register as it now is.
    if decision.outcome == "require_approval" and decision.input and not reviewed.worksheet.sheet.known_at.strip():
        state = STATE_LABELS[status_of(decision, shown.review, register, evidence.created_at).state]
    if len(typed) > _LONGEST_INPUT:
        typed = tr(
            "{shortened} (in full in {evidence_name})",
            shortened=shortened(typed, _LONGEST_INPUT),
            evidence_name=EVIDENCE_NAME,
        )
    yield from fields(
        [
            (tr("Checked by"), decided_by(shown)),
            (tr("When"), show_instant(decision.decided_at, register.zone)),
            (tr("Decision"), decision_name(shown)),
            (tr("Request"), tr("{action} on {resource}", action=decision.action, resource=decision.resource)),
            (tr("Input"), typed),
            (tr("Memory cited"), cited_in_words(shown)),
            (tr("Versions"), listed(decision.policies) or tr("None applied")),
            (
                tr("Outcome"),
                toned((RECORDED_OUTCOME_LABELS[decision.outcome], _OUTCOME_TONES.get(decision.outcome, "warn"))),
            ),
            (tr("Why"), "\n".join(map(reason_in_words, decision.reasons))),
            (tr("Review"), review_in_words(shown, register.zone)),
            (tr("State when packed"), state),
        ]
    )
    yield from text(
        tr("This outcome was reached again from the input and the content that the gate recorded, without memory.")
        if gate_outcome_follows(shown)
        else tr(
            "This outcome is as the gate recorded it: the input, content or evaluator that it used is not at hand."
        ),
        style.CAPTION,
    )


def decision_pages(reviewed: Reviewed, evidence: Evidence) -> Iterator[Flowable]:
    decisions, examination = _worst_first(reviewed.decisions), reviewed.examination
    figure = []
    if examination.standings and evidence.shows("figures"):
        related = {each.number for each in examination.sources}
        figure = decisions_figure(examination.standings, related, [each.audited for each in decisions])
    if decisions:
        yield CondPageBreak(_OPENING + height_of(figure))
    yield from heading(tr("Decisions"), finding_marks(decisions, reviewed.earlier_decisions))
    yield Bookmark(f"{reviewed.worksheet.id}-decisions", tr("Decisions"))
    yield from fields([(tr("Recorded"), population_in_words(reviewed))])
    yield from figure
    yield from decision_list(decisions, reviewed.earlier_decisions, evidence, examination.decision)


def finding_marks(shown: Sequence[ShownDecision], earlier: Sequence[ListedDecision]) -> list[Mark]:
    failed = len(findings_of(shown, earlier))
    return [(tr("{failed:,} with findings", failed=failed), "bad")] if failed else []


def decision_list(
    shown: Sequence[ShownDecision], earlier: Sequence[ListedDecision], evidence: Evidence, bound: Decision | None = None
) -> Iterator[Flowable]:
    """A chart of the findings if there are many, each proved decision's tests, and the findings on earlier ones."""
    zone, failed = ZoneInfo(evidence.timezone), findings_of(shown, earlier)
    if len(failed) > _CHARTED_FROM and evidence.shows("figures"):
        counts = Counter(name for _, findings in failed for name in findings).most_common()
        clean: tuple[str, int, Tone] = (tr("No finding"), len(shown) + len(earlier) - len(failed), "plain")
        yield from titled(
            tr("Decisions by finding"), bars([*((TESTS[name][1], n, "bad") for name, n in counts), clean])
        )
    drawn = [each for each in _worst_first(shown) if each.audited.findings or evidence.shows("decisions")]
    if drawn:
        rows: list[list[Cell]] = [[_identity(each, zone, bound), _facts(each, zone), _tests(each)] for each in drawn]
        yield from grid([(tr("Decision"), 25), (tr("What it recorded"), 22), (tr("Tests"), 53)], rows, tr("Decisions"))
        caption = tr(
            "Those with the most findings come first, then the newest. Each takes {count} tests, for the time at which"
            " it was made. {tables_name} lists every result, and the inputs that are included.",
            count=len(TESTS),
            tables_name=TABLES_NAME,
        )
        yield from text(caption, style.CAPTION)
    if hidden := len(shown) - len(drawn):
        words = tr(
            "Left off the pages: {decision} without findings. {tables_name} has them.",
            decision=counted(hidden, tr("decision"), tr("decisions")),
            tables_name=TABLES_NAME,
        )
        yield from text(words, style.CAPTION)
    if earlier:
        yield from _earlier(earlier, zone)


def _earlier(earlier: Sequence[ListedDecision], zone: tzinfo) -> list[Flowable]:
    rows = [
        (
            listed_name(each),
            show_instant(datetime.fromisoformat(each.decided_at), zone),
            RECORDED_OUTCOME_LABELS[each.outcome],
            ", ".join(TESTS[name][1] for name in each.findings),
        )
        for each in earlier
        if each.findings
    ]
    words = tr(
        "{decision}, {count:,} with findings. The attached {tables_name} lists every one on its sheet “Decisions”."
        " Only a check against the workspace confirms them.",
        decision=counted(len(earlier), tr("earlier decision"), tr("earlier decisions")),
        count=len(rows),
        tables_name=TABLES_NAME,
    )
    table = (
        grid([(tr("Decision"), 25), (tr("When"), 25), (tr("Outcome"), 16), (tr("Findings"), 34)], rows, tr("Decisions"))
        if rows
        else []
    )
    return titled(tr("Earlier decisions"), [*text(words, style.CELL), *table])


def _worst_first(decisions: Sequence[ShownDecision]) -> list[ShownDecision]:
    return sorted(decisions, key=lambda each: -len(each.audited.findings))


def _identity(shown: ShownDecision, zone: tzinfo, bound: Decision | None) -> list[Styled]:
    return [
        Styled(decision_name(shown), style.CELL_BOLD),
        Styled(show_instant(shown.decision.decided_at, zone), style.SMALL),
        Styled(decided_by(shown), style.SMALL),
        Styled(tr("Bound in section 9") if shown.decision == bound else "", style.SMALL),
    ]


def _facts(shown: ShownDecision, zone: tzinfo) -> list[Styled]:
    decision, used, cited = shown.decision, listed(shown.audited.used), cited_in_words(shown)
    return [
        Styled(RECORDED_OUTCOME_LABELS[decision.outcome], style.CELL),
        Styled(tr("Used {used}", used=used) if used else tr("Names no version"), style.SMALL),
        Styled(tr("Bundle {names}", names=listed(decision.revisions)) if decision.revisions else "", style.SMALL),
        Styled(cited and tr("Cited {cited}", cited=cited), style.SMALL),
        Styled(review_in_words(shown, zone), style.SMALL),
    ]


def _tests(shown: ShownDecision) -> list[Styled]:
    lines: list[Styled] = []
    untested: dict[str, list[str]] = defaultdict(list)
    passed = []
    for test in shown.audited.tests:
        name = TESTS[test.finding][1]
        if test.result == "failed":
            lines += [toned((tr("Failed: {name}", name=name.lower()), "bad")), Styled(test.detail, style.SMALL)]
        elif test.result == "passed":
            passed.append(_SUBJECTS.get(test.finding, name.lower()))
        else:
            untested[test.detail].append(_SUBJECTS.get(test.finding, name.lower()))
    if untested:
        lines.append(
            toned(
                (
                    tr("Not tested: {count} of {count2}", count=sum(map(len, untested.values())), count2=len(TESTS)),
                    "warn",
                )
            )
        )
        lines += [Styled(f"{listed(names).capitalize()}: {why}", style.SMALL) for why, names in untested.items()]
    if passed:
        lines.append(toned((tr("Passed: {test}", test=counted(len(passed), tr("test"), tr("tests"))), "good")))
        lines.append(Styled(f"{', '.join(passed).capitalize()}.", style.SMALL))
    return lines
