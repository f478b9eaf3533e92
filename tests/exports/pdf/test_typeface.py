import re
from io import BytesIO

import pytest
from reportlab.graphics.shapes import Drawing, String
from reportlab.lib.styles import getSampleStyleSheet
from reportlab.pdfgen.canvas import Canvas
from reportlab.platypus import ListFlowable, Paragraph, Table

from exports.pack.drawing.blocks import line, text
from exports.pack.drawing.rows import wrapped
from exports.pdf.archive import archive
from exports.pdf.pen import draw_line, measured
from exports.pdf.typeface import BOLD, FALLBACK, REGULAR, elide, line_runs, line_width
from tests.exports.pdf.samples import NOW, STYLE, typeset
from tests.outside import assert_pdfa_3u, pdftotext

AWKWARD = [
    "Owner's limit < 10.000 € & „Prüfer“ <b>",
    '<img src="x.png">',
    "AT&T &amp; &#65; <owner@example.org>",
    "对花生过敏",
    "amount ≥ 10 → reviewers ≠ 1, days ≤ 3",
    "Łódź ΑΒΓ Жук 한국어 かな",
]


@pytest.mark.parametrize("bold", [False, True])
def test_text_reaches_the_page_as_written(bold):
    pdf = typeset([line(each, STYLE.clone("own", fontName=BOLD if bold else REGULAR)) for each in AWKWARD])
    assert pdftotext(pdf).splitlines()[: len(AWKWARD)] == AWKWARD


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        ("a\U0001f600", "a[U+1F600]"),
        ("\x00\x07\x1b\x85", "[U+0000][U+0007][U+001B][U+0085]"),
        ("\u202eab\ufeff", "[U+202E]ab[U+FEFF]"),
        ("\ud800", "[U+D800]"),
        ("Pru\u0308fer", "Prüfer"),
        ("a\tb", "a    b"),
    ],
)
def test_what_cannot_be_drawn_is_made_visible(typed, shown):
    assert measured(typed, False)[0] == shown


def test_defaults_and_every_character_stay_archival():
    styles = getSampleStyleSheet()
    every = "".join(map(chr, [*range(0x3400), *range(0x4E00, 0x5000), *range(0xFB00, 0x10100)]))
    story = [
        Table([["a plain cell"]]),
        Drawing(100, 20, String(0, 0, "a label")),
        ListFlowable([Paragraph("an item", styles["Normal"])], bulletType="bullet"),
        ListFlowable([Paragraph("<b>bold</b> <i>slanted</i>", STYLE)]),
        Paragraph("code", styles["Code"]),
        Paragraph("heading", styles["Heading3"]),
        *text(every, STYLE),
    ]
    pdf = archive(typeset(story), title="Fonts", created=NOW)
    assert not re.search(rb"/BaseFont /(Helvetica|Times|Courier)", pdf)
    assert_pdfa_3u(pdf)


LONG = {
    "words": "Zwei Prüfer geben frei. " * 2100,
    "url": "https://example.org/" + "a1b2" * 500,
    "chinese": "对花生过敏" * 2000,
    "lines": "x\r\n" * 600,
    "accents": "x" + "u\u0308" * 1500,
}


@pytest.mark.parametrize("kind", LONG)
def test_long_text_is_whole(kind):
    pdf = typeset(text(LONG[kind], STYLE))
    assert "".join(pdftotext(pdf).split()) == "".join(LONG[kind].replace("u\u0308", "ü").split())


def test_wrapping_adds_and_loses_no_lines():
    assert [each.text for each in wrapped("a\r\nb\n\nc\u2028敏", STYLE, 400)] == ["a", "b", "", "c", "敏"]


def test_a_line_is_elided_to_fit():
    whole = "Łódź 对花生过敏 and a long tail"
    assert elide(whole, 500, 10) == whole
    short = elide(whole, 70, 10)
    assert short == "Łódź 对花生…"
    assert line_width(short, 10) <= 70
    assert elide(whole, 1, 10) == ""


def test_a_mixed_line_is_drawn_in_both_fonts():
    assert line_runs("Łódź\n敏", bold=True) == [(BOLD, "Łódź "), (FALLBACK, "敏")]
    output = BytesIO()
    canvas = Canvas(output)
    draw_line(canvas, 590, 700, "Łódź 对花生过敏 <b>", 12, align="right")
    canvas.save()
    assert pdftotext(output.getvalue()).strip() == "Łódź 对花生过敏 <b>"
