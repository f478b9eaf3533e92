"""Measures plain text and writes it as PDF operators, at a fraction of the cost of ReportLab's text objects."""

# English throughout: its only words are PDF operators.

from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, Literal, cast

from reportlab.lib.colors import Color
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfgen.canvas import Canvas

from exports.pdf.shaping import INVISIBLE, directed_parts, needs_shaping, outlines, shape
from exports.pdf.typeface import BOLD, REGULAR, UNSEEN, advances, elide, is_shaped, line_runs, line_width

WITHOUT_INVISIBLE = str.maketrans("", "", INVISIBLE)


class _Advances(dict[str, float]):
    """Each character's width at a size of one point."""

    def __init__(self, bold: bool) -> None:
        self._bold = bold

    def __missing__(self, char: str) -> float:
        self[char] = line_width(char, 1, self._bold)
        return self[char]


_ADVANCES = {bold: _Advances(bold) for bold in (False, True)}


def _runs_of(text: str, bold: bool) -> Sequence[tuple[str, str]]:
    """As `line_runs`, which plain ASCII can skip."""
    return [(BOLD if bold else REGULAR, text)] if text.isascii() and text.isprintable() else line_runs(text, bold)


def measured(text: str, bold: bool) -> tuple[str, Iterable[float]]:
    """The text as it will be shown, and the width of each of those characters at a size of one point."""
    runs = _runs_of(text, bold)
    shown = "".join(run for _, run in runs)
    if needs_shaping(shown):
        return shown, (width for run in runs for width in advances(*run))
    return shown, map(_ADVANCES[bold].__getitem__, shown)


def width_of(text: str, size: float, bold: bool = False) -> float:
    return size * sum(measured(text, bold)[1])


@cache
def _fill(colour: Color) -> str:
    return f"{colour.red:.3f} {colour.green:.3f} {colour.blue:.3f} rg"


class Pen:
    """One text object, in which the font and the colour are set only when they change."""

    def __init__(self, canvas: Canvas) -> None:
        self._canvas, self._document = canvas, cast(Any, canvas)._doc
        self._operators: list[str] = []
        self._font: tuple[str, int, float] | None = None
        self._colour: Color | None = None

    def write(self, x: float, y: float, text: str, size: float, bold: bool, colour: Color | None = None) -> None:
        """Without a colour, in the one that is set."""
        add = self._operators.append
        if colour is not None and colour is not self._colour:
            self._colour = colour
            add(_fill(colour))
        if needs_shaping(text):
            self._write_shaped(x, y, measured(text, bold)[0], size, bold)
            return
        add(f"1 0 0 1 {x:.2f} {y:.2f} Tm")
        for name, run in _runs_of(text, bold):
            self._show(name, run, size)

    def fill(self, x: float, y: float, width: float, height: float, colour: Color) -> None:
        """A rectangle, over what has been written so far."""
        self._operators.append(f"ET q {_fill(colour)} {x:.2f} {y:.2f} {width:.2f} {height:.2f} re f Q BT")

    def _show(self, name: str, run: str, size: float) -> None:
        font: Any = pdfmetrics.getFont(name)
        for subset, codes in font.splitString(run, self._document):
            if self._font != (name, subset, size):
                self._font = name, subset, size
                self._operators.append(f"{font.getSubsetInternalName(subset, self._document)} {size} Tf")
            self._operators.append(f"<{codes.hex()}> Tj")

    def _write_shaped(self, x: float, y: float, shown: str, size: float, bold: bool) -> None:
        add = self._operators.append
        for part, backwards in directed_parts(shown):
            runs = line_runs(part if needs_shaping(part) else part.translate(WITHOUT_INVISIBLE), bold)
            for name, run in (each for each in (runs[::-1] if backwards else runs) if each[0] != UNSEEN):
                width = size * sum(advances(name, run))
                letters = run.translate(WITHOUT_INVISIBLE)[:: -1 if backwards else 1]
                if is_shaped(name):
                    add(" ".join(("ET", *outlines(name, shape(name, run, not backwards), x, y, size), "BT")))
                    stretch = width / (pdfmetrics.stringWidth(letters, name, size) or 1) or 1
                    add(f"3 Tr {stretch:.3f} 0 0 1 {x:.2f} {y:.2f} Tm")
                else:
                    add(f"1 0 0 1 {x:.2f} {y:.2f} Tm")
                self._show(name, letters, size)
                add("0 Tr")
                x += width

    def finish(self) -> None:
        self._canvas.addLiteral(f"q BT {' '.join(self._operators)} ET Q")


def draw_line(
    canvas: Canvas,
    x: float,
    y: float,
    text: str,
    size: float,
    bold: bool = False,
    *,
    align: Literal["left", "centre", "right"] = "left",
    max_width: float | None = None,
) -> None:
    """On the baseline `y`, in the canvas's fill colour."""
    if max_width is not None and width_of(text, size, bold) > max_width:
        text = elide(text, max_width, size, bold)
    if align != "left":
        x -= width_of(text, size, bold) / (2 if align == "centre" else 1)
    pen = Pen(canvas)
    pen.write(x, y, text, size, bold)
    pen.finish()
