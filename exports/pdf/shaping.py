"""Arabic, Hebrew, Devanagari and Thai, whose letters join, stack or run from right to left.

ReportLab can only draw one glyph for each character. So HarfBuzz chooses and places the glyphs, and they are drawn as
outlines. The pen lays the characters over them invisibly, which keeps the text searchable and the file archival.
"""

# English throughout: font names and PDF operators.

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import groupby
from typing import Any, NamedTuple

import uharfbuzz as hb
from bidi import algorithm as bidi
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from assets import asset_path

LEFT_TO_RIGHT, RIGHT_TO_LEFT = "\u200e", "\u200f"
INVISIBLE = f"\u200c\u200d\u061c{LEFT_TO_RIGHT}{RIGHT_TO_LEFT}"
"""These steer joining and direction, and belong in the spelling of such text."""
_SCRIPTS = {
    "Arabic": "\u0600-\u06ff\u0750-\u077f\u08a0-\u08ff\ufb50-\ufdff\ufe70-\ufefc",
    "Hebrew": "\u0591-\u05f4\ufb1d-\ufb4f",
    "Devanagari": "\u0900-\u097f\ua8e0-\ua8ff",
    "Thai": "\u0e01-\u0e5b",
}
_LETTER = re.compile("|".join(f"(?P<{name}>[{letters}])" for name, letters in _SCRIPTS.items()))
_ANY = re.compile(f"[{''.join(_SCRIPTS.values())}]")
_BACKWARD = _SCRIPTS["Arabic"] + _SCRIPTS["Hebrew"]
_BACKWARD_BRACKETS = re.compile(rf"[{_BACKWARD}] ?\([^()A-Za-z]*[{_BACKWARD}][^()A-Za-z]*\)")
_FORWARD_BRACKETS = re.compile(rf"[A-Za-z][A-Za-z0-9@.-]{{0,40}} ?\([^(){_BACKWARD}]*\)")


class Shaped(NamedTuple):
    """Lengths are in units of the font size."""

    advances: tuple[float, ...]
    """For each character. A cluster's width is all with its first."""
    glyphs: tuple[tuple[int, float, float], ...]
    """Each one's id and position."""


def needs_shaping(text: str) -> bool:
    return not text.isascii() and _ANY.search(text) is not None


@cache
def script_font(char: str, bold: bool) -> str | None:
    """The name of the font that shapes this character, if one does."""
    if (match := _LETTER.match(char)) is None:
        return None
    name = f"NotoSans{match.lastgroup}-{'Bold' if bold else 'Regular'}"
    return name if _font(name).get_nominal_glyph(ord(char)) else None


@cache
def _font(name: str) -> Any:
    """Loaded only when a text needs it."""
    path = asset_path("fonts", f"{name}.ttf")
    pdfmetrics.registerFont(TTFont(name, str(path)))
    return hb.Font(hb.Face(path.read_bytes()))


@lru_cache(maxsize=20_000)
def shape(font_name: str, word: str, forwards: bool = False) -> Shaped:
    """Of characters in one script, in reading order. Arabic digits need `forwards`, unlike their script."""
    font, buffer = _font(font_name), hb.Buffer()
    buffer.add_codepoints([ord(char) for char in word])
    buffer.guess_segment_properties()
    if forwards:
        buffer.direction = "ltr"
    # Otherwise the computer's own language would choose among a font's forms.
    buffer.language = "und"
    hb.shape(font, buffer)
    advances, glyphs, x, unit = [0.0] * len(word), [], 0.0, font.face.upem
    for info, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
        glyphs.append((info.codepoint, x + place.x_offset / unit, place.y_offset / unit))
        advances[info.cluster] += place.x_advance / unit
        x += place.x_advance / unit
    return Shaped(tuple(advances), tuple(glyphs))


def outlines(font_name: str, shaped: Shaped, x: float, y: float, size: float) -> Iterator[str]:
    """Operators that fill the glyphs, starting at a point on the baseline."""
    scale = size / _font(font_name).face.upem
    for glyph, right, up in shaped.glyphs:
        if path := _outline(font_name, glyph):
            yield f"q {scale:.5f} 0 0 {scale:.5f} {x + right * size:.2f} {y + up * size:.2f} cm {path} f Q"


@cache
def _outline(font_name: str, glyph: int) -> str:
    operators: list[str] = []

    def adding(operator: str) -> Any:
        return lambda *points: operators.append(" ".join((*(f"{each:.0f}" for each in points[:-1]), operator)))

    # With no function for quadratic curves, HarfBuzz gives cubic ones, as PDF needs.
    drawing = hb.DrawFuncs()
    drawing.set_move_to_func(adding("m"))
    drawing.set_line_to_func(adding("l"))
    drawing.set_cubic_to_func(adding("c"))
    drawing.set_close_path_func(adding("h"))
    _font(font_name).draw_glyph(glyph, drawing, None)
    return " ".join(operators)


def reads_right_to_left(paragraph: str) -> bool:
    """By its first letter."""
    return bool(bidi.get_base_level(paragraph))


def directed_parts(line: str) -> list[tuple[str, bool]]:
    """From left to right: each part in reading order, with its brackets turned, and whether it runs backwards."""
    parts = groupby(_reordered(line), key=lambda each: bool(each["level"] % 2))
    return [("".join(each["ch"] for each in chars)[:: -1 if backwards else 1], backwards) for backwards, chars in parts]


def visual_order(line: str) -> list[int]:
    """From left to right: each character's place in reading order. Those in `INVISIBLE` are not counted."""
    return [each["place"] for each in _reordered(line) if "place" in each]


def _reordered(line: str) -> list[dict[str, Any]]:
    # The library does not pair brackets, so a mark keeps the closing one with the text that it closes.
    line = _BACKWARD_BRACKETS.sub(rf"\g<0>{RIGHT_TO_LEFT}", _FORWARD_BRACKETS.sub(rf"\g<0>{LEFT_TO_RIGHT}", line))
    storage = bidi.get_empty_storage()
    storage["base_level"] = bidi.get_base_level(line)
    storage["base_dir"] = "LR"[storage["base_level"]]
    bidi.get_embedding_levels(line, storage)
    for each in storage["chars"]:
        # The algorithm would drop the joiners, which shaping needs.
        each["type"] = each["orig"] = "NSM" if each["type"] == "BN" else each["type"]
    for place, each in enumerate(each for each in storage["chars"] if each["ch"] not in INVISIBLE):
        each["place"] = place
    for step in (
        bidi.explicit_embed_and_overrides,
        bidi.resolve_weak_types,
        bidi.resolve_neutral_types,
        bidi.resolve_implicit_levels,
        bidi.reorder_resolved_levels,
        bidi.apply_mirroring,
    ):
        step(storage, False)
    return list(storage["chars"])
