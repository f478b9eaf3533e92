"""Wraps and draws plain text in rows of cells.

ReportLab's Paragraph and Table parse markup and measure everything several times, which was most of a pack's cost.
"""

import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate
from typing import NamedTuple

from reportlab.lib.colors import Color
from reportlab.lib.styles import ParagraphStyle
from reportlab.platypus import Flowable

from exports.pack.drawing import style
from exports.pdf.pen import WITHOUT_INVISIBLE, Pen, measured, width_of
from exports.pdf.shaping import INVISIBLE, LEFT_TO_RIGHT, RIGHT_TO_LEFT, needs_shaping, reads_right_to_left
from exports.pdf.typeface import BOLD, LINE_BREAK

_NEVER_FIRST = f"，。、；：？！）」』》ะาำๆฯ{INVISIBLE}"
_NEVER_LAST = "เแโใไ\u094d"
"""Thai vowels that are written before their consonant, and the sign that joins two in Devanagari."""
_KEPT_WHOLE = 170
"""A taller row may go on over the page."""
_LEAST_PIECE = 40


class Patch(NamedTuple):
    """A rectangle behind a line of text, placed from the start of its baseline."""

    x: float
    y: float
    width: float
    height: float
    colour: Color


class Styled(NamedTuple):
    text: str
    style: ParagraphStyle
    indent: float = 0
    patches: Sequence[Patch] = ()


Lines = Sequence[Styled]


def wrapped(text: str, look: ParagraphStyle, width: float) -> Iterator[Styled]:
    """Breaks a text into lines. Every character is kept, but for the space at which a line breaks."""
    bold = look.fontName == BOLD
    for typed in LINE_BREAK.split(text) if text else ():
        lines = list(_broken(typed, bold, width / look.fontSize))
        if len(lines) == 1 or not needs_shaping(typed):
            yield from (Styled(each, look) for each in lines)
            continue
        # Each line is drawn by itself, and so must be told the direction of its paragraph.
        backwards = reads_right_to_left(typed)
        for each in lines:
            mark = RIGHT_TO_LEFT if backwards else LEFT_TO_RIGHT
            each = mark + each if needs_shaping(each) else each.translate(WITHOUT_INVISIBLE)
            yield Styled(each, look, backwards * (width - width_of(each, look.fontSize, bold)))


def _broken(paragraph: str, bold: bool, room: float) -> Iterator[str]:
    shown, advances = measured(paragraph, bold)
    ends, start = list(accumulate(advances, initial=0.0)), 0
    while (end := max(start + 1, bisect_right(ends, ends[start] + room) - 1)) < len(shown):
        end = _break_before(shown, start, end)
        yield shown[start:end]
        start = end + (shown[end] == " ")
    if start < len(shown) or not shown:
        yield shown[start:]


def _break_before(text: str, start: int, end: int) -> int:
    """Chinese breaks between any two characters, but not before punctuation; all else at a space, if it has one."""
    space = text.rfind(" ", start + 1, end + 1)
    if space > 0 and unicodedata.east_asian_width(text[end]) not in "WF":
        return space
    for place in range(end, max(start, end - 4), -1):
        is_mark = unicodedata.category(text[place]).startswith("M")
        if not is_mark and text[place] not in _NEVER_FIRST and text[place - 1] not in _NEVER_LAST:
            return place
    return end


def _height(lines: Lines) -> float:
    return sum(each.style.leading for each in lines)


def _fitting(lines: Lines, room: float) -> int:
    """How many lines. Only as many are looked at as a page could hold."""
    return bisect_right(list(accumulate(each.style.leading for each in lines[: int(room)])), room)


def _write(pen: Pen, lines: Lines, left: float, top: float) -> None:
    for words, look, indent, patches in lines:
        for x, y, width, height, colour in patches:
            pen.fill(left + indent + x, top - look.fontSize + y, width, height, colour)
        pen.write(left + indent, top - look.fontSize, words, look.fontSize, look.fontName == BOLD, look.textColor)
        top -= look.leading


class Line(Flowable):
    """A short text, wrapped to the width that it is given. It stays on one page."""

    def __init__(self, words: str, look: ParagraphStyle) -> None:
        super().__init__()
        self.text, self.style = words, look
        self._lines: Lines = ()

    def wrap(self, width: float, _: float) -> tuple[float, float]:
        if width != self.width:
            self._lines = list(wrapped(self.text, self.style, width))
            self.width, self.height = width, _height(self._lines)
        return self.width, self.height

    def draw(self) -> None:
        pen = Pen(self.canv)
        _write(pen, self._lines, 0, self.height)
        pen.finish()


@dataclass(frozen=True, slots=True, kw_only=True)
class Layout:
    lefts: Sequence[float]
    padding: float
    ruled: bool = False
    head: Sequence[Lines] = ()
    """Repeated on every page."""
    inset: float = 0
    """Above the first row and below the last."""
    colours: tuple[Color, Color] | None = None
    """Of the background, and of a bar to its left."""
    before: float = 0
    after: float = 0
    width: float = style.WIDTH


class Rows(Flowable):
    """Rows of cells, over as many pages as they need."""

    def __init__(self, rows: Sequence[Sequence[Lines]], layout: Layout, heights: Sequence[float] = ()) -> None:
        super().__init__()
        self.rows, self.layout = rows, layout
        self._around = 2 * layout.padding + layout.ruled
        self._heights = heights or [self._row_height(row) for row in rows]
        self._head = self._row_height(layout.head) if layout.head else 0
        self.width, self.height = layout.width, self._head + sum(self._heights) + 2 * layout.inset
        self.spaceBefore, self.spaceAfter = layout.before, layout.after

    def _row_height(self, row: Sequence[Lines]) -> float:
        return max(map(_height, row)) + self._around

    def split(self, _: float, room: float) -> list[Flowable]:
        room -= self._head + 2 * self.layout.inset
        ends = list(accumulate(self._heights, initial=0.0))
        count = bisect_right(ends, room) - 1
        if count < 0 or count == len(self.rows):
            return [] if count < 0 else [self]
        first, rest = list(self.rows[:count]), list(self.rows[count:])
        heights, left = list(self._heights[count:]), room - ends[count] - self._around
        if heights[0] > _KEPT_WHOLE and left >= _LEAST_PIECE:
            cuts = [(cell, _fitting(cell, left)) for cell in rest[0]]
            first.append([cell[:at] for cell, at in cuts])
            rest[0] = [cell[at:] for cell, at in cuts]
            heights[0] = self._row_height(rest[0])
        if not first:
            return []
        return [Rows(first, replace(self.layout, after=0)), Rows(rest, replace(self.layout, before=0), heights)]

    def draw(self) -> None:
        canvas, layout = self.canv, self.layout
        if layout.colours:
            for colour, left, width in zip(layout.colours, (0, -1), (self.width, 2), strict=True):
                canvas.setFillColor(colour)
                canvas.rect(left, 0, width, self.height, stroke=0, fill=1)
        pen, top, bottoms = Pen(canvas), self.height - layout.inset, []
        head = [(layout.head, self._head)] if layout.head else []
        for row, height in (*head, *zip(self.rows, self._heights, strict=True)):
            for cell, x in zip(row, layout.lefts, strict=True):
                _write(pen, cell, x, top - layout.padding)
            top -= height
            bottoms.append(top)
        pen.finish()
        if layout.ruled:
            under_head, under_rows = bottoms[: len(head)], bottoms[len(head) :]
            for colour, weight, places in ((style.RULE, 0.6, under_head), (style.HAIRLINE, 0.4, under_rows)):
                canvas.setStrokeColor(colour)
                canvas.setLineWidth(weight)
                canvas.addLiteral(" ".join(f"0 {y:.2f} m {self.width:.2f} {y:.2f} l S" for y in places))
