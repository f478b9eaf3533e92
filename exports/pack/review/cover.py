"""The lower part of the review report's page one: what was found, how sure that is, and what to do."""

from collections.abc import Sequence

from reportlab.platypus import Flowable, Spacer

from exports.pack.drawing import style
from exports.pack.drawing.blocks import Cell, callout, fields, grid, height_of, line, toned
from exports.pack.drawing.rows import Styled
from exports.pack.review import wording
from exports.pack.wording import shortened
from models.rules.common.language import number, tr
from models.rules.evidence.review.reperform import UNCONFIRMED, RuleFinding, ShownReview
from models.rules.matching.review.verdicts import VERDICTS

_COLUMNS = (("person",), ("unread",), UNCONFIRMED)


def review_cover(found: ShownReview, room: float) -> list[Flowable]:
    """With as much detail as fits. The next chapter holds all of it in full."""

    def page(rows: Sequence[tuple[str, Sequence[str]]], large: bool = False) -> list[Flowable]:
        answer, look = (style.ANSWER, style.CELL) if large else (style.CELL_BOLD, style.COVER_TEXT)
        said = filter(None, (shortened(wording.conclusion(found), 700), wording.unresolved(found)))
        conclusion = callout([Styled(each, answer) for each in said], wording.tone(found))
        body = fields((label, [Styled(each, look) for each in lines]) for label, lines in rows)
        return [Spacer(0, 4), *conclusion, *counts_table(found), *body]

    for findings, longest, large in (
        (3, 500, True),
        (3, 500, False),
        (2, 300, False),
        (1, 200, False),
        (0, 200, False),
    ):
        rows = summary_rows(found, findings, longest)
        if height_of(drawn := page(rows, large)) <= room:
            return drawn
    rest = line(tr("The next chapter says the rest."), style.SMALL)
    while rows and height_of([*page(rows), rest]) > room:
        rows.pop()
    return [*page(rows), rest]


def counts_table(found: ShownReview) -> list[Flowable]:
    """Every record once, by its verdict and by who gave it."""
    if not found.stated.records:
        return []
    labels = (wording.BASES["person"], wording.BASES["unread"], tr("Not read: Inforce suggests"))
    rows: list[list[Cell]] = []
    for label, bases in zip(labels, _COLUMNS, strict=True):
        if (total := found.count(list(VERDICTS), bases)) or bases != ("unread",):
            counts: list[Cell] = [number(found.count([verdict], bases)) for verdict in VERDICTS]
            for place in (0, 1):
                if counts[place] != "0":
                    counts[place] = toned((str(counts[place]), "bad" if bases == ("person",) else "warn"))
            rows.append([label, *counts, Styled(number(total), style.CELL_BOLD)])
    records = tr("Memory records: {count:,}", count=len(found.stated.records))
    return grid([(records, 27), *((VERDICTS[each], 12.5) for each in VERDICTS), (tr("Total"), 10)], rows)


def summary_rows(found: ShownReview, findings: int | None = None, longest: int = 0) -> list[tuple[str, Sequence[str]]]:
    """Labels with their lines. For page one, it names some `findings` and shortens a conclusion over `longest`."""
    stated = found.stated
    worst = [f"• {_finding_line(each)}" for each in found.findings[: findings or 0]]
    if (more := len(found.findings) - len(worst)) and worst:
        worst.append(tr("Further rules with findings: {count:,}.", count=more))
    steps = [f"{place}. {each}" for place, each in enumerate(wording.next_steps(found), 1)]
    if not steps and stated.findings.causes:
        steps = [tr("Follow up the findings in the chapter “Findings and responses”.")]
    own = stated.conclusion if findings is None else shortened(stated.conclusion, longest)
    if findings is not None and len(stated.conclusion) > longest:
        own = tr("{start} (in full in the next chapter)", start=own)
    return [
        (tr("What was missed"), [found.measure.in_words] if stated.records else []),
        (tr("What to do"), steps or [tr("Nothing to correct was found. Review again when a policy changes.")]),
        (tr("Auditor's conclusion"), [own or tr("None was given.")]),
        (tr("Worst findings"), worst),
        (tr("Actions"), [" ".join(wording.on_actions(found))]),
        (
            tr("Compared"),
            [" ".join([wording.method(stated), *wording.cautions(found)])] if stated.records else [],
        ),
        (tr("Since last time"), [wording.since_last(found)]),
    ]


def _finding_line(finding: RuleFinding) -> str:
    counts = ", ".join(words for words, _ in wording.finding_marks(finding))
    title, rule = wording.finding_title(finding), finding.rule
    if rule is None:
        return f"{title}: {counts}."
    old = shortened(rule.change.old_text if rule.change else rule.text, 90)
    if rule.change:
        return tr("{title}: {counts}. No longer in force: “{text}”", title=title, counts=counts, text=old)
    return tr("{title}: {counts}. In force: “{text}”", title=title, counts=counts, text=old)
