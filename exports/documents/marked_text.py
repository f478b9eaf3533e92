"""Lines of text in which removed words are struck through and added words are underlined, in any script."""

import unicodedata
from collections.abc import Iterator, Sequence
from itertools import groupby

from reportlab.lib.styles import ParagraphStyle

from exports.pack.drawing import style
from exports.pack.drawing.rows import Patch, Styled, wrapped
from exports.pack.wording import Tone
from exports.pdf.pen import measured
from exports.pdf.shaping import INVISIBLE, needs_shaping, visual_order
from exports.pdf.typeface import LINE_BREAK
from models.rules.common.comparison import Piece

_MARKS: dict[str, tuple[Tone, float]] = {"removed": ("bad", 0.27), "added": ("good", -0.22)}
"""The colour, and the height of the stroke above the baseline in units of the font size."""


def marked_lines(pieces: Sequence[Piece], look: ParagraphStyle, width: float) -> Iterator[Styled]:
    """The pieces are wrapped as one text, since letters join and change direction across them."""
    for paragraph in _paragraphs(pieces):
        text = "".join(char for _, char in paragraph)
        unseen = INVISIBLE if needs_shaping(text) else ""
        kinds = (kind for kind, char in paragraph if char not in unseen for _ in measured(char, False)[0].strip(" "))
        for line in wrapped(text or " ", look, width):
            yield line._replace(patches=list(_patches(line.text, kinds, look.fontSize)))


def _paragraphs(pieces: Sequence[Piece]) -> list[list[tuple[str, str]]]:
    """Each character with the kind of its piece."""
    paragraphs: list[list[tuple[str, str]]] = [[]]
    for kind, text in pieces:
        for place, part in enumerate(LINE_BREAK.split(unicodedata.normalize("NFC", text))):
            paragraphs += [[]] * bool(place)
            paragraphs[-1] += ((kind, char) for char in part)
    return paragraphs


def _patches(line: str, kinds: Iterator[str], size: float) -> Iterator[Patch]:
    """Takes one of `kinds` for each character but the spaces, which wrapping may have dropped."""
    chars = [
        ("" if char == " " else next(kinds, "same"), size * width)
        for char, width in zip(*measured(line, False), strict=True)
        if char not in INVISIBLE
    ]
    x, spans = 0.0, []
    for kind, width in (chars[place] for place in visual_order(line)) if needs_shaping(line) else chars:
        spans += [(kind, x, x + width)] * bool(kind)
        x += width
    for kind, group in groupby(spans, key=lambda each: each[0]):
        if kind in _MARKS:
            (tone, height), run = _MARKS[kind], list(group)
            left, width = run[0][1], run[-1][2] - run[0][1]
            yield Patch(left, -0.3 * size, width, 1.25 * size, style.TINT[tone])
            yield Patch(left, height * size, width, 0.7, style.STRONG[tone])
