"""A person's name, address and numbers are found as other people spell them."""

import io

import numpy as np
import pytest
from reportlab.pdfgen.canvas import Canvas

from models.operations.privacy.document_text import searchable_text
from models.rules.privacy.fields import addresses_in
from models.rules.privacy.footprint import Marks
from models.rules.privacy.word_index import Part, entries_for, find

THEIRS = ["Lives at Lindenstraße 14, was at 12 Mill Road and Mühlenstr. 3. Call 0221 555 0100."]
FIELDS = [("fullname", "Marta Wiśniewska"), ("email", "m.w@example.org"), ("iban", "DE02120300000000202051")]
MARKS = Marks((), addresses_in(THEIRS, FIELDS, ["K-1"]), passages=False)


@pytest.mark.parametrize(
    "spelling",
    [
        *("Lindenstr. 14", "LINDENSTRASSE 14", "Linden-Straße 14", "Lindenstr.14", "Muehlenstraße 3", "12 Mill Rd"),
        *("Marta Wisniewska", "WIŚNIEWSKA, Marta", "Ms Wisniewska", "Frau\nWiśniewska", "M.W@EXAMPLE.ORG"),
        *("0221/5550100", "DE02 1203 0000 0000 2020 51"),
    ],
)
def test_another_spelling_is_found_and_removed(spelling):
    assert MARKS.scrub_addresses(f"İpek asks for {spelling} today") == "İpek asks for [erased] today"


@pytest.mark.parametrize(
    "text", ["Lindenstraße 141", "112 Mill Road", "Marta Berg", "Jan Wiśniewski", "tom.w@example.org", "0221 555 01001"]
)
def test_somebody_elses_is_not(text):
    assert MARKS.within(text) == set()


@pytest.mark.parametrize(
    ("own", "name", "theirs", "others"),
    [
        (
            "Kunde Jürgen Weißmüller rief an",
            "j.weissmueller@example.org",
            ["Herrn Weissmueller", "WEISSMÜLLER, Jürgen", "J. Weißmüller", "Jürgen Weißmüllers"],
            ["Heike Weißmüller", "Jürgen Koch", "H. Weißmüller"],
        ),
        ("Heißt Jürgen Weißmüller", "10482", ["Jürgen Weissmüller"], ["Heißt Jürgen Koch"]),
        ("Name is Mia Berg", "10482", ["Ms Berg"], ["Mia Stone"]),
        ("Her sister's name is Mia Berg", "10482", [], ["Mia Berg"]),
        ("Met Ann O'Connell", "oconnell@example.org", ["Mrs O\u2019Connell", "Ann OConnell"], ["Tom O'Connell"]),
        ("Likes tea", "ann.oconnell@example.org", ["Ann O'Connell"], ["tom.ann.oconnell@example.org"]),
        ("Likes tea", "Jürgen Weißmüller", ["Herr Weissmueller"], ["Jürgen Koch"]),
        ("Likes tea", "Ольга Кузнецова", ["Ольге Кузнецовой", "Кузнецову Ольгу"], ["Анна Кузнецова"]),
        (
            "Tel. +49 221 4738291",
            "10482",
            ["0221/4738291", "0049 (0)221 473 82 91", "492214738291", "+49 (221) 473-8291"],
            ["0221 47382910", "10221 4738291", "4738291"],
        ),
        ("Tel. +49 (0)221 4738291", "10482", ["+492214738291"], []),
        ("Tel. 030 1234 5678", "10482", ["+493012345678", "+49 30 12345678"], ["040 1234 5678"]),
        ("+7 727 3125544", "10482", ["8 (727) 312-55-44", "87273125544"], []),
        ("Call (212) 555-0100", "10482", ["+1 212 555 0100", "212.555.0100"], ["213 555 0100"]),
        ("電話は03-1234-5678です", "10482", ["+81 3 1234 5678"], []),
        ("Wohnt Lindenstraße 47a, Köln", "10482", ["Lindenstraße 47a", "Lindenstr. 47 A"], ["Lindenstraße 47"]),
        ("Lives at 18a Mill Road", "10482", ["18A Mill Rd"], ["18 Mill Road"]),
        ("Ordered on 01-10-2026 at 09:15:00", "10482", [], ["01-10-2026"]),
    ],
)
def test_what_their_record_or_id_says_is_found_in_other_spellings_also_by_the_index(own, name, theirs, others):
    marks = Marks((), addresses_in([own], [], [name]), passages=False)
    texts = [f"about {each} today" for each in (*theirs, *others)]
    assert [bool(marks.within(each)) for each in texts] == [True] * len(theirs) + [False] * len(others)
    if theirs:
        entries = np.sort(entries_for(texts, 0))
        index = Part(entries[:1], lambda _: entries, lambda: np.arange(len(texts)))
        assert set(find([index], [text for _, text in marks.to_look_up()]).number) >= set(range(len(theirs)))


def test_a_name_and_a_number_are_found_in_a_script_without_spaces():
    marks = Marks((), addresses_in([], [("fullname", "田中 太郎"), ("phone", "03-1234-5678")], ["7"]), passages=False)
    assert marks.scrub_addresses("昨日田中太郎様が0312345678から") == "昨日[erased]様が[erased]から"


def test_a_name_that_a_pdf_breaks_across_lines_is_found():
    canvas = Canvas(file := io.BytesIO())
    canvas.drawString(70, 750, "A complaint from Marta Wisnie-")
    canvas.drawString(70, 735, "wska about a delivery.")
    canvas.save()
    assert MARKS.within(searchable_text(file.getvalue())[0]) == {"marta wiśniewska"}
