"""The lower part of page one for worksheets: each question, its answer and its gaps."""

from collections import Counter
from collections.abc import Sequence
from typing import Any
from zoneinfo import ZoneInfo

from reportlab.platypus import Flowable, Paragraph, Spacer, Table

from exports.pack.pages import style
from exports.pack.pages.blocks import FLUSH, Pills, height_of, line
from exports.pack.pages.navigation import PageLink
from exports.pack.pages.style import WIDTH
from exports.pack.wording import answer_sentence, answer_tone, gaps_of, marks_of, question_sentence, shortened
from exports.pdf.typeface import elide, markup
from models.rules.evidence import Evidence
from models.rules.explain import counted, listed
from models.rules.language import tr
from models.rules.reperform import Reviewed
from models.rules.times import show_day

_INSET = 11
_CARD_GAP = 13
_LONGEST_WORDING = 420
_MOST_CARDS = 8


def worksheet_cards(evidence: Evidence, reviewed: Sequence[Reviewed], room: float) -> list[Flowable]:
    top: list[Flowable] = [Spacer(0, 10), line(totals(evidence, reviewed), style.CELL_BOLD)]
    room -= height_of(top)
    first = reviewed[:_MOST_CARDS]
    # More worksheets with fewer of their gaps spelled out, before any worksheet is left to the contents.
    for most_gaps, wording in (
        (8, True),
        (5, True),
        (8, False),
        (4, False),
        (3, False),
        (2, False),
        (1, False),
        (0, False),
    ):
        cards = [_card(each, most_gaps, wording) for each in first]
        if len(first) == len(reviewed) and height_of(cards) <= room:
            return [*top, *cards]
    while cards and height_of([*cards, _rest(len(reviewed) - len(cards))]) > room:
        cards.pop()
    return [*top, *cards, _rest(len(reviewed) - len(cards))]


def _rest(count: int) -> Flowable:
    words = tr(
        "Not on this page: {worksheet}. The contents list every worksheet with its answer.",
        worksheet=counted(count, tr("worksheet"), tr("worksheets")),
    )
    row = [line(words, style.CELL_BOLD), PageLink("contents")]
    return Table([row], [WIDTH - PageLink.WIDTH, PageLink.WIDTH], style=FLUSH, spaceBefore=_CARD_GAP)


def period(evidence: Evidence, reviewed: Sequence[Reviewed]) -> str:
    zone = ZoneInfo(evidence.timezone)
    resolutions = filter(None, (each.examination.resolution for each in reviewed))
    days = sorted(each.when.as_of.instant.astimezone(zone).date() for each in resolutions)
    return " to ".join(dict.fromkeys(map(show_day, days[:1] + days[-1:]))) or tr("None yet")


def totals(evidence: Evidence, reviewed: Sequence[Reviewed]) -> str:
    """Of all the worksheets, so that what does not fit on the page cannot hide."""
    states = Counter(each.worksheet.state for each in reviewed)
    words = {"signed_off": tr("signed off"), "submitted": "submitted", "draft": tr("in draft")}
    stages = listed(f"{states[state]:,} {word}" for state, word in words.items() if states[state])
    resolutions = [each.examination.resolution for each in reviewed]
    concerns = {
        tr("out of date"): sum(bool(each.out_of_date) for each in reviewed),
        "with a conflict": sum(bool(each and each.conflicts) for each in resolutions),
        tr("with no policy"): sum(bool(each and each.status == "none") for each in resolutions),
        "incomplete": sum(each is None for each in resolutions),
        "archived": sum(each.worksheet.archived for each in reviewed),
    }
    found = listed(f"{count:,} {word}" for word, count in concerns.items() if count)
    gaps = sum(len(gaps_of(each)) for each in reviewed)
    held = counted(evidence.worksheets_in_workspace, tr("worksheet"), tr("worksheets"))
    chosen = (
        held
        if len(reviewed) == evidence.worksheets_in_workspace
        else tr("{count:,} of the tenant's {held}", count=len(reviewed), held=held)
    )
    ending = f"{counted(gaps, 'open gap')}." if gaps else tr("No open gaps.")
    return f"{chosen}: {stages}{'; ' * bool(found)}{found}. {ending}"


def _card(reviewed: Reviewed, most_gaps: int, wording: bool) -> Flowable:
    pills, tone = Pills(marks_of(reviewed)), answer_tone(reviewed)
    widths = [WIDTH - pills.width - PageLink.WIDTH, pills.width, PageLink.WIDTH]
    title = elide(shortened(reviewed.worksheet.sheet.heading, 200), widths[0] - _INSET - 12, 11.5, True)
    body = [
        line(_within(question_sentence(reviewed), 3, 9), style.LABEL),
        line(_within(answer_sentence(reviewed), 3, 9.5), style.COVER_ANSWERS[tone]),
        *(_wording(reviewed) if wording else ()),
        *_gap_lines(reviewed, most_gaps),
    ]
    commands = [
        *FLUSH,
        ("SPAN", (0, 1), (-1, 1)),
        ("LINEBEFORE", (0, 0), (0, -1), 2, style.STRONG[tone], "butt"),
        ("LEFTPADDING", (0, 0), (0, -1), _INSET),
        ("TOPPADDING", (2, 0), (2, 0), 1.5),
    ]
    rows: list[list[Any]] = [[line(title, style.HEADING), pills, PageLink(reviewed.worksheet.id)], [body, "", ""]]
    return Table(rows, widths, style=commands, spaceBefore=_CARD_GAP)


def _within(words: str, lines: int, size: float) -> str:
    words = shortened(words, 1000)
    fitted = elide(words, lines * (WIDTH - 50), size)
    return fitted if fitted == words else tr("{fitted} (in full in the worksheet)", fitted=fitted)


def _wording(reviewed: Reviewed) -> list[Flowable]:
    """Whole or not at all: half a rule could say the opposite."""
    resolution = reviewed.examination.resolution
    versions = resolution.applies if resolution else ()
    quoted = [f"{each.name}: “{' '.join(each.text.split())}”" for each in versions]
    if not all(each.text.strip() for each in versions) or sum(map(len, quoted)) > _LONGEST_WORDING:
        return []
    return [line(each, style.CELL) for each in quoted]


def _gap_lines(reviewed: Reviewed, most: int) -> list[Flowable]:
    gaps, changes = gaps_of(reviewed), reviewed.out_of_date
    lines: list[Flowable] = []
    if changes and most:
        changed = tr(
            "This is the present answer, which nobody has signed off. What changed: {names}", names=" ".join(changes)
        )
        lines.append(line(_within(changed, 2, 8), style.COVER_FINDINGS["bad"]))
    if not gaps:
        return [*lines, line(tr("No open gaps"), style.COVER_FINDINGS["plain"])]
    rest = tr("; {value} the worksheet", value=tr("the rest are in") if most else "see") if len(gaps) > most else ""
    lines.append(line(counted(len(gaps), tr("open gap"), tr("open gaps")) + rest, style.COVER_FINDINGS["warn"]))
    return [*lines, *(Paragraph(markup(_within(each, 2, 8)), style.COVER_GAP, bulletText="•") for each in gaps[:most])]
