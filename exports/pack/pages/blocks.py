"""What pages are built from. Each takes plain text of any length and content, and none cuts it."""

from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Any, NamedTuple

from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import CondPageBreak, Flowable, Paragraph, Spacer, Table

from exports.pack.pages import style
from exports.pack.pages.style import WIDTH
from exports.pack.wording import TABLES_NAME, Mark, Tone
from exports.pdf.typeface import draw_line, line_width, markup, paragraphs, pieces
from models.rules.explain import counted

MOST_ROWS = 300
_LABEL_WIDTH = 106.0
_GUTTER = 9.0
# A table breaks only between rows, so long text goes on in further rows of about this height.
_ROW_HEIGHT = 170
_LETTERS_PER_POINT = 2.2
_KEPT_TOGETHER = 190


class Styled(NamedTuple):
    text: str
    style: ParagraphStyle


Cell = str | Styled | list[Styled]
Commands = list[tuple[Any, ...]]
FLUSH: Commands = [
    ("VALIGN", (0, 0), (-1, -1), "TOP"),
    *((f"{side}PADDING", (0, 0), (-1, -1), 0) for side in ("LEFT", "RIGHT", "TOP", "BOTTOM")),
]


def toned(mark: Mark) -> Styled:
    return Styled(mark[0], style.TONED[mark[1]])


def line(words: str, look: ParagraphStyle) -> Paragraph:
    """For text that is known to be short."""
    return Paragraph(markup(words), look)


def text(words: str, look: ParagraphStyle = style.BODY) -> list[Flowable]:
    return [*paragraphs(words, look)]


def heading(words: str, marks: Sequence[Mark] = ()) -> list[Flowable]:
    pills = Pills(marks)
    commands = [*FLUSH, ("LINEBELOW", (0, 0), (-1, 0), 0.6, style.RULE), ("BOTTOMPADDING", (0, 0), (-1, 0), 3)]
    table = Table([[line(words, style.HEADING), pills]], [WIDTH - pills.width, pills.width], style=commands)
    return [Spacer(0, 14), CondPageBreak(92), table, Spacer(0, 4)]


def titled(words: str, body: Sequence[Flowable]) -> list[Flowable]:
    """A subheading and what follows it. What is short is not split over two pages."""
    title = text(words, style.SUBHEADING)
    return [CondPageBreak(min(height_of([*title, *body]) + 2, _KEPT_TOGETHER)), *title, *body]


def height_of(flowables: Sequence[Flowable]) -> float:
    drawn = (each for each in flowables if not isinstance(each, CondPageBreak))
    return sum(each.wrap(WIDTH, style.TOP)[1] + each.getSpaceBefore() + each.getSpaceAfter() for each in drawn)


def fields(pairs: Iterable[tuple[str, Cell]], gap: float = 0) -> list[Flowable]:
    """Labels beside values. A pair without a value is left out."""
    rows = [(Styled(label, style.LABEL), value) for label, value in pairs if value]
    widths = (_LABEL_WIDTH, WIDTH - _LABEL_WIDTH)
    cells, commands = _laid_out(rows, widths, padding=1.5)
    return [Table(cells, widths, style=commands, spaceAfter=gap)] if rows else []


def grid(columns: Sequence[tuple[str, float]], rows: Sequence[Sequence[Cell]], sheet: str = "") -> list[Flowable]:
    """Columns are (heading, share of the width). With `sheet`, rows beyond some hundreds are left to the workbook."""
    shown = rows[:MOST_ROWS] if sheet else rows
    widths = [WIDTH * share / sum(each for _, each in columns) for _, share in columns]
    headings = [Styled(name, style.COLUMN) for name, _ in columns]
    cells, commands = _laid_out([headings, *shown], widths, padding=3, ruled=True)
    commands.append(("LINEBELOW", (0, 0), (-1, 0), 0.6, style.RULE))
    table: list[Flowable] = [Table(cells, widths, style=commands, repeatRows=1, spaceBefore=3, spaceAfter=5)]
    if len(shown) == len(rows):
        return table
    rest = (
        f"The first {len(shown):,} of {len(rows):,} are listed here. The attached {TABLES_NAME} holds all of them,"
        f" with the other {counted(len(rows) - len(shown), 'row')}, on its sheet “{sheet}”."
    )
    return [*text(rest, style.CAPTION), *table, *text(rest, style.CAPTION)]


def callout(lines: Sequence[Cell], tone: Tone) -> list[Flowable]:
    cells, commands = _laid_out([[each] for each in lines], [WIDTH - 10], padding=1.5)
    commands += [
        ("BACKGROUND", (0, 0), (-1, -1), style.TINT[tone]),
        ("LINEBEFORE", (0, 0), (0, -1), 2, style.STRONG[tone], "butt"),
        ("LEFTPADDING", (0, 0), (-1, -1), 10),
        ("TOPPADDING", (0, 0), (-1, 0), 6),
        ("BOTTOMPADDING", (0, len(cells) - 1), (-1, len(cells) - 1), 7),
    ]
    return [CondPageBreak(48), Table(cells, [WIDTH], style=commands, spaceBefore=4, spaceAfter=5)]


def bullets(items: Iterable[str]) -> list[Flowable]:
    widths = (12, WIDTH - 12)
    cells, commands = _laid_out([("•", item) for item in items], widths, padding=1.5)
    return [Table(cells, widths, style=[*commands, ("RIGHTPADDING", (0, 0), (0, -1), 0)], spaceAfter=3)]


def _laid_out(
    rows: Sequence[Sequence[Cell]], widths: Sequence[float], padding: float, ruled: bool = False
) -> tuple[list[list[Any]], Commands]:
    cells: list[list[Any]] = []
    commands = [*FLUSH, ("RIGHTPADDING", (0, 0), (-1, -1), _GUTTER)]
    for row in rows:
        first = len(cells)
        stacks = (_stacks(cell, width - _GUTTER) for cell, width in zip(row, widths, strict=True))
        cells += map(list, zip_longest(*stacks, fillvalue=[]))
        last = len(cells) - 1
        commands += [("TOPPADDING", (0, first), (-1, first), padding)]
        commands += [("BOTTOMPADDING", (0, last), (-1, last), padding + ruled)]
        if ruled:
            commands.append(("LINEBELOW", (0, last), (-1, last), 0.4, style.HAIRLINE))
    return cells, commands


def _stacks(cell: Cell, width: float) -> list[list[Paragraph]]:
    """A cell's paragraphs, in groups that each fit one row."""
    parts = [Styled(cell, style.CELL)] if isinstance(cell, str) else cell if isinstance(cell, list) else [cell]
    limit = max(40, int(width * _LETTERS_PER_POINT))
    found = [line(piece, part.style) for part in parts if part.text for piece in pieces(part.text, limit, 12)]
    if len(found) <= 1:
        return [found]
    stacks: list[list[Paragraph]] = [[]]
    used = 0.0
    for paragraph in found:
        height = paragraph.wrap(width, style.PAGE_HEIGHT)[1]
        if stacks[-1] and used + height > _ROW_HEIGHT:
            stacks.append([])
            used = 0
        stacks[-1].append(paragraph)
        used += height
    return stacks


class Pills(Flowable):
    """States side by side, each as a word in its colour."""

    _SIZE, _INSET, _GAP = 7.5, 6, 4

    def __init__(self, marks: Sequence[Mark]) -> None:
        super().__init__()
        self._marks = [(words, tone, line_width(words, self._SIZE, True) + 2 * self._INSET) for words, tone in marks]
        self.width = max(1, sum(width + self._GAP for _, _, width in self._marks) - self._GAP)
        self.height = 15

    def draw(self) -> None:
        left = 0.0
        for words, tone, width in self._marks:
            self.canv.setFillColor(style.TINT[tone])
            self.canv.roundRect(left, 0, width, 13.5, 3, stroke=0, fill=1)
            self.canv.setFillColor(style.STRONG[tone])
            draw_line(self.canv, left + self._INSET, 4, words, self._SIZE, True)
            left += width + self._GAP
