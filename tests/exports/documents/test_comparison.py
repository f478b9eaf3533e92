"""The comparison of two versions as a PDF, in every script that packs print."""

import pytest

from exports.documents.comparison import comparison_pdf
from exports.documents.marked_text import marked_lines
from exports.pack.drawing import style
from exports.pdf.pen import width_of
from models.rules.common.comparison import compare_words
from models.rules.documents.comparing import compare_versions
from tests.builders import NOW, policy, register_with
from tests.outside import pdftotext

CHANGED = {
    "Arabic": ("يجوز للمعلم استعارة {} كتب في كل زيارة", "ثلاثة", "أربعة"),
    "Hebrew": ("מורה רשאי לשאול {} ספרים בכל ביקור", "שלושה", "ארבעה"),
    "Hindi": ("शिक्षक हर बार {} किताबें ले सकते हैं", "तीन", "चार"),
    "Thai": ("ครูยืมหนังสือได้ครั้งละ {} เล่ม ทุกวัน", "สี่", "ห้า"),
    "Latin": ("Teachers 😀 may\tborrow {} books a visit", "three", "four"),
}


@pytest.mark.parametrize("script", ["Arabic", "Hebrew", "Hindi", "Thai"])
def test_the_wording_and_the_title_are_letters_and_not_code_points(script):
    sentence, old, new = CHANGED[script]
    later = {"effective_from": "2026-03-01", "supersedes": ["LEND@1"], "title": new}
    register = register_with(
        policy("LEND@1", text=sentence.format(old)), policy("LEND@2", text=sentence.format(new), **later)
    )
    text = pdftotext(comparison_pdf(compare_versions(register, register.find("LEND@1"), register.find("LEND@2")), NOW))
    assert "[U+" not in text and set(sentence.format(old + new)) <= set(text)


@pytest.mark.parametrize("script", CHANGED)
def test_the_stroke_lies_on_the_whole_word_that_changed(script):
    sentence, old, new = CHANGED[script]
    pieces = [each for each in compare_words(sentence.format(old), sentence.format(new)) if each[0] != "added"]
    (line,) = marked_lines(pieces, style.CELL, 400)
    to_its_left = sentence.split("{}")[script in ("Arabic", "Hebrew")]
    expected = [width_of(each, style.CELL.fontSize) for each in (to_its_left, old)]
    assert [line.patches[-1].x, line.patches[-1].width] == pytest.approx(expected)


def test_marks_follow_their_words_over_line_breaks():
    lines = list(marked_lines([("same", "one\n\ntwo "), ("added", "three four"), ("same", " five")], style.CELL, 45))
    assert [each.text for each in lines] == ["one", " ", "two three", "four five"]
    widths = [each.patches[-1].width for each in lines if each.patches]
    assert widths == pytest.approx([width_of(each, style.CELL.fontSize) for each in ("three", "four")])
