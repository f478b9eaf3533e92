"""The word index never misses what a search for a person would find in a text."""

import sys
from random import Random

import numpy as np
import pytest

from models.rules.privacy.addresses import Addresses, folded, openings_of
from models.rules.privacy.scrubbing import Ids, passages_of, words_of
from models.rules.privacy.word_index import PIECE, Part, entries_for, find, sign_of


def searcher(texts):
    entries = np.sort(entries_for(texts, 0))
    pieces = [entries[start : start + PIECE] for start in range(0, len(entries), PIECE)]
    part = Part(
        entries[::PIECE],
        lambda places: np.concatenate([entries[:0], *(pieces[each] for each in places)]),
        lambda: np.arange(len(texts)),
    )
    return lambda *sought: set(find([part], sought).number.tolist())


def test_every_passage_and_id_is_found_and_little_else():
    random, words = (
        Random(1),
        [
            "the",
            "Straße",
            "ÉCOLE",
            "İzmir",
            "ΟΔΟΣ",
            "付款",
            "审核",
            "a",
            "7",
            "u-12",
            "o'clock",
            "Ωmega",
            "договор",
            "한국어",
        ],
    )
    words += [f"w{number}" for number in range(3000)]
    weights = [1 / (1 + place) for place in range(len(words))]
    texts = [
        "".join(word + random.choice([" ", ", ", "\n", "—", "_"]) for word in random.choices(words, weights, k=15))
        for _ in range(1000)
    ]
    search, found = searcher(texts), 0
    for number, text in enumerate(texts[:40]):
        for run in (*passages_of(words_of(text)), words_of(text)):
            assert number in search(" ".join(run))
        found += len(search(" ".join(words_of(text))))
    assert found < 80
    for name in ("U-12", "w29", "говор", "审", "7"):
        ids = Ids([name], "acme")
        assert {number for number, text in enumerate(texts) if ids.spans(text, numbers=True)} <= search(name) != set()


@pytest.mark.parametrize(
    ("address", "text"),
    [
        ("anna müller-weiß", "Frau MUELLERWEISS called"),
        ("anna mueller", "Müller, Anna"),
        ("hauptstraße 5", "lives at Haupt-Str. 5"),
        ("12 high street", "at 12, High St."),
        ("+49 30 1234567", "ring +49 (30) 123-4567"),
        ("de89 3704 0044 0532 0130 00", "DE89370400440532013000"),
        ("zoë@example.org", "<ZOE@example.org>"),
        ("łukasz nowak", "Mr Nowak"),
    ],
)
def test_an_address_is_found_in_each_spelling(address, text):
    assert list(Addresses([address]).find(text))
    assert searcher(["nothing of the kind", text])(*openings_of(address)) == {1}
    # So often that a later word of the address would be looked up, if it had one.
    assert len(searcher([text] * 4 * PIECE)(*openings_of(address))) == 4 * PIECE


def test_a_text_without_letters_may_be_anywhere():
    entries = np.sort(entries_for(["--- a"], 0))
    assert find([Part(entries[:1], lambda _: entries, lambda: np.arange(1))], ["a", "---"]) is None


def test_case_and_accents_change_no_letter():
    for letter in filter(str.isalnum, map(chr, range(sys.maxunicode + 1))):
        if (forms := {letter.lower()[0], folded(letter)[0]}) != {letter}:
            assert {sign_of(each) % 64 for each in forms} == {sign_of(letter) % 64}, letter
