"""The bundled fonts, and how anybody's text gets onto a page in them. Importing this registers them.

ReportLab has no font fallback, draws nothing for a missing glyph and reads text as markup, so
text that a user wrote goes through the pen, and never in directly. What cannot be drawn appears as [U+1F600].
"""

# English throughout: font names.

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Sequence
from functools import cache
from itertools import groupby

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from assets import asset_path
from exports.pdf.shaping import INVISIBLE, needs_shaping, script_font, shape

REGULAR = "NotoSans-Regular"
BOLD = "NotoSans-Bold"
FALLBACK = "DroidSansFallback"
# Neither of the others has ≤, ≥ or →, which the wording of a policy often does.
SYMBOLS = "NotoSansMath-Regular"
UNSEEN = ""
"""In place of a font, for marks of direction."""

LINE_BREAK = re.compile("\r\n|[\n\r\u2028\u2029]")


def _register() -> dict[str, TTFont]:
    fonts = {name: TTFont(name, str(asset_path("fonts", f"{name}.ttf"))) for name in (REGULAR, BOLD, FALLBACK, SYMBOLS)}
    for font in fonts.values():
        pdfmetrics.registerFont(font)
    pdfmetrics.registerFontFamily(REGULAR, normal=REGULAR, bold=BOLD, italic=REGULAR, boldItalic=BOLD)
    # Tables, bullets, drawings and sample styles each default to a built-in font, which PDF/A forbids.
    # No setting reaches them all, and registerFont ignores a name once it has been used.
    for name in pdfmetrics.standardFonts:
        if name.startswith(("Helvetica", "Times", "Courier")):
            pdfmetrics._fonts[name] = fonts[BOLD if "Bold" in name else REGULAR]  # type: ignore[attr-defined]
    return fonts


_FONTS = _register()


@cache
def _font_for(char: str, bold: bool) -> str | None:
    # ReportLab maps characters above U+FFFF to the wrong text, and draws right-to-left scripts backwards.
    if ord(char) > 0xFFFF or unicodedata.category(char)[0] == "C":
        return None
    if unicodedata.bidirectional(char) in ("R", "AL"):
        return None
    choices = (BOLD if bold else REGULAR, FALLBACK, SYMBOLS)
    return next((name for name in choices if _FONTS[name].face.charToGlyph.get(ord(char))), None)


def _shown(char: str, bold: bool) -> str:
    if char == "\t":
        return "    "
    if char != "\u00a0" and unicodedata.category(char) == "Zs":
        return " "
    return char if _font_for(char, bold) else f"[U+{ord(char):04X}]"


def _lines(text: str, bold: bool) -> list[str]:
    lines = LINE_BREAK.split(unicodedata.normalize("NFC", text))
    return ["".join(_shown(char, bold) for char in line) for line in lines]


def _font_runs(shown: str, bold: bool) -> list[tuple[str, str]]:
    grouped = groupby(shown, lambda char: _font_for(char, bold) or REGULAR)
    return [(font, "".join(chars)) for font, chars in grouped]


def line_runs(text: str, bold: bool = False) -> list[tuple[str, str]]:
    """The text on one line, as (font name, characters) pairs in reading order."""
    if not needs_shaping(text):
        return _font_runs(" ".join(_lines(text, bold)), bold)
    chars: list[tuple[str, str]] = []
    for char in LINE_BREAK.sub(" ", unicodedata.normalize("NFC", text)):
        if char in INVISIBLE:
            chars.append((chars[-1][0] if chars and is_shaped(chars[-1][0]) else UNSEEN, char))
        elif font := script_font(char, bold):
            chars.append((font, char))
        else:
            chars += _font_runs(_shown(char, bold), bold)
    return [(font, "".join(char for _, char in run)) for font, run in groupby(chars, key=lambda each: each[0])]


def is_shaped(font: str) -> bool:
    return font not in _FONTS and font != UNSEEN


def advances(font: str, run: str) -> Sequence[float]:
    """The width of each character of a run, at a size of one point."""
    if is_shaped(font):
        return shape(font, run).advances
    return [0 if font == UNSEEN else _FONTS[font].stringWidth(char, 1) for char in run]


def line_width(text: str, size: float, bold: bool = False) -> float:
    return sum(
        _FONTS[font].stringWidth(run, size) if font in _FONTS else size * sum(advances(font, run))
        for font, run in line_runs(text, bold)
    )


def elide(text: str, width: float, size: float, bold: bool = False) -> str:
    """The text if it fits `width`, else as much as fits with an ellipsis, else nothing."""
    if line_width(text, size, bold) <= width:
        return text
    room = width - line_width("…", size, bold)
    if room < 0:
        return ""
    text = unicodedata.normalize("NFC", text)
    if needs_shaping(text):
        # Its letters change their width with their neighbours.
        start = text[: int(8 * width / size) + 1]
        fitting = bisect_right(range(1, len(start) + 1), room, key=lambda end: line_width(start[:end], size, bold))
        return start[:fitting].rstrip() + "…"
    kept = []
    for char in text:
        room -= line_width(char, size, bold)
        if room < 0:
            break
        kept.append(char)
    return "".join(kept).rstrip() + "…"
