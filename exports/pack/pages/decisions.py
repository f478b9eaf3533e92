"""A worksheet's decisions: the one to which it is bound, and the tests of all that the pack holds."""

from collections import defaultdict
from collections.abc import Iterator

from reportlab.platypus import CondPageBreak, Flowable

from exports.pack.pages import style
from exports.pack.pages.blocks import Cell, Styled, fields, grid, heading, height_of, text, toned
from exports.pack.pages.graph import decisions_figure
from exports.pack.pages.navigation import Bookmark
from exports.pack.wording import (
    TABLES_NAME,
    Mark,
    Tone,
    cited_in_words,
    decided_by,
    decision_name,
    input_in_words,
    review_in_words,
    shortened,
)
from models.rules.answer import ShownDecision
from models.rules.approvals import STATE_LABELS, status_of
from models.rules.audit import TESTS
from models.rules.decisions import RECORDED_OUTCOME_LABELS
from models.rules.evidence import EVIDENCE_NAME, MOST_DECISIONS, Evidence
from models.rules.explain import counted, listed
from models.rules.reasons import reason_in_words
from models.rules.reperform import Reviewed, gate_outcome_follows
from models.rules.times import show_instant

_OUTCOME_TONES: dict[str, Tone] = {"allow": "good", "block": "bad"}
_LONGEST_INPUT = 1000
_OPENING = 200
"""Room for the heading and a first row, so that the heading does not end a page."""
_SUBJECTS = {
    "wrong_version": "choice of version",
    "missing_version": "coverage of policies",
    "unknown_version": "version ids",
    "no_policy": "existence of a policy",
    "conflict": "conflicts",
    "outcome_differs": "outcome",
    "stale_memory": "cited memory",
    "recorded_late": "late recording",
    "untestable": "testability",
}
"""What each test looks for, in a few words."""


def population_in_words(reviewed: Reviewed) -> str:
    total = reviewed.decisions_in_scope
    if reviewed.examination.resolution is None:
        words = "Not searched, as the question is incomplete"
    elif total > MOST_DECISIONS:
        words = f"The newest {MOST_DECISIONS} of {total:,} for this resource and action"
    else:
        words = (
            f"{total:,} for this resource and action, none left out" if total else "None for this resource and action"
        )
    besides = len(reviewed.decisions) > min(total, MOST_DECISIONS)
    return words + "; also the one to which the worksheet is bound" * besides


def bound_decision(reviewed: Reviewed, evidence: Evidence) -> Iterator[Flowable]:
    shown, register = reviewed.bound, reviewed.examination.register
    if shown is None:
        return
    decision, state, typed = shown.decision, "", input_in_words(shown)
    # Whether a request has lapsed follows from its input and from the register as it now is.
    if decision.outcome == "require_approval" and decision.input and not reviewed.worksheet.sheet.known_at.strip():
        state = STATE_LABELS[status_of(decision, shown.review, register, evidence.created_at).state]
    if len(typed) > _LONGEST_INPUT:
        typed = f"{shortened(typed, _LONGEST_INPUT)} (in full in {EVIDENCE_NAME})"
    yield from fields(
        [
            ("Checked by", decided_by(shown)),
            ("When", show_instant(decision.decided_at, register.zone)),
            ("Decision", decision_name(shown)),
            ("Request", f"{decision.action} on {decision.resource}"),
            ("Input", typed),
            ("Memory cited", cited_in_words(shown)),
            ("Versions", listed(decision.policies) or "None applied"),
            (
                "Outcome",
                toned((RECORDED_OUTCOME_LABELS[decision.outcome], _OUTCOME_TONES.get(decision.outcome, "warn"))),
            ),
            ("Why", "\n".join(map(reason_in_words, decision.reasons))),
            ("Review", review_in_words(shown, reviewed)),
            ("State when packed", state),
        ]
    )
    yield from text(
        "This outcome was reached again from the input and the content that the gate recorded, without memory."
        if gate_outcome_follows(shown)
        else "This outcome is as the gate recorded it: the input, content or evaluator that it used is not at hand.",
        style.CAPTION,
    )


def decision_pages(reviewed: Reviewed) -> Iterator[Flowable]:
    decisions = sorted(reviewed.decisions, key=lambda each: -len(each.audited.findings))
    failed = sum(bool(each.audited.findings) for each in decisions)
    marks: list[Mark] = [(f"{failed:,} with findings", "bad")] if failed else []
    figure, examination = [], reviewed.examination
    if examination.standings:
        related = {each.record.number for each in examination.sources}
        figure = decisions_figure(examination.standings, related, [each.audited for each in decisions])
    if decisions:
        yield CondPageBreak(_OPENING + height_of(figure))
    yield from heading("Decisions", marks)
    yield Bookmark(f"{reviewed.worksheet.id}-decisions", "Decisions")
    yield from fields([("Recorded", population_in_words(reviewed))])
    if not decisions:
        return
    yield from figure
    rows: list[list[Cell]] = [[_identity(each, reviewed), _facts(each, reviewed), _tests(each)] for each in decisions]
    yield from grid([("Decision", 25), ("What it recorded", 22), ("Tests", 53)], rows, "Decisions")
    caption = (
        f"Those with the most findings come first, then the newest. Each takes {len(TESTS)} tests, for the time"
        f" at which it was made. {TABLES_NAME} lists every result, and the inputs that are included."
    )
    yield from text(caption, style.CAPTION)


def _identity(shown: ShownDecision, reviewed: Reviewed) -> list[Styled]:
    return [
        Styled(decision_name(shown), style.CELL_BOLD),
        Styled(show_instant(shown.decision.decided_at, reviewed.examination.register.zone), style.SMALL),
        Styled(decided_by(shown), style.SMALL),
        Styled("Bound in section 9" if shown.decision == reviewed.examination.decision else "", style.SMALL),
    ]


def _facts(shown: ShownDecision, reviewed: Reviewed) -> list[Styled]:
    decision, used, cited = shown.decision, listed(shown.audited.used), cited_in_words(shown)
    return [
        Styled(RECORDED_OUTCOME_LABELS[decision.outcome], style.CELL),
        Styled(f"Used {used}" if used else "Names no version", style.SMALL),
        Styled(f"Bundle {listed(decision.revisions)}" if decision.revisions else "", style.SMALL),
        Styled(cited and f"Cited {cited}", style.SMALL),
        Styled(review_in_words(shown, reviewed), style.SMALL),
    ]


def _tests(shown: ShownDecision) -> list[Styled]:
    lines: list[Styled] = []
    untested: dict[str, list[str]] = defaultdict(list)
    passed = []
    for test in shown.audited.tests:
        name = TESTS[test.finding][1]
        if test.result == "failed":
            lines += [toned((f"Failed: {name.lower()}", "bad")), Styled(test.detail, style.SMALL)]
        elif test.result == "passed":
            passed.append(_SUBJECTS.get(test.finding, name.lower()))
        else:
            untested[test.detail].append(_SUBJECTS.get(test.finding, name.lower()))
    if untested:
        lines.append(toned((f"Not tested: {sum(map(len, untested.values()))} of {len(TESTS)}", "warn")))
        lines += [Styled(f"{listed(names).capitalize()}: {why}", style.SMALL) for why, names in untested.items()]
    if passed:
        lines.append(toned((f"Passed: {counted(len(passed), 'test')}", "good")))
        lines.append(Styled(f"{', '.join(passed).capitalize()}.", style.SMALL))
    return lines
