"""Whether a sentence states what it matches, or only talks about it."""

from collections.abc import Sequence

from models.rules.suggestions_words import Worded, cues, words_of

_REACH = 40
_REPLACING = cues(
    "replace, replaces, replaced, replacing, supersede, supersedes, superseded, withdrawn, repealed, retired, expired,"
    " obsolete, outdated, no longer, used to, previously, formerly, old rule, old policy, in the past, back then,"
    " changed from, abolished",
    "ersetzt, ersetzte, abgelöst, löst, aufgehoben, zurückgezogen, abgelaufen, veraltet, überholt, nicht mehr, früher,"
    " bisher, damals, ehemals, galt, galten, alte Regel, alten Regel, außer Kraft, abgeschafft",
    "取代, 替代, 替换, 废止, 废除, 作废, 撤销, 失效, 过期, 不再, 以前, 过去, 此前, 曾经, 原来, 原先, 旧规",
)
_TURNS = cues("but, now, today, whereas", "aber, jetzt, nun, heute, sondern", "但, 现在, 如今")
_DENIED_BEFORE = cues(
    "not, never, isn't, aren't, don't, doesn't, can't, cannot, instead of, rather than, more than",
    "nicht, nie, kein, keine, statt, anstatt, mehr als",
    "不是, 不能, 不止, 不得, 并非, 而非, 不需要, 无需",
)
_DENIED_AFTER = cues(
    "is not, are not, isn't, aren't, does not, do not, doesn't, cannot, can't, is never, insufficient",
    "reicht nicht, reichen nicht, genügt nicht, genügen nicht, gilt nicht, ist nicht, nicht aus, zu wenig",
    "不够, 不足, 不行, 不能, 不适用",
)
_NEGATIONS = frozenset(
    words_of("not no never cannot without nicht nie niemals kein keine keinen keiner ohne 不无没未勿禁")
)


def negations(words: Sequence[str]) -> int:
    return sum(word in _NEGATIONS or word.endswith("n't") for word in words)


def talks_about(text: Worded, run: range, *, deniable: bool = True) -> range | None:
    """The words which show that a run is asked about, denied or put in the past, rather than stated."""
    words, sentence = text.words, text.sentence_at[run.start]
    start, stop = max(sentence.start, run.start - _REACH), min(max(sentence.stop, run.stop), run.stop + _REACH)
    # "It used to be one, but now it is two": each half has its own stance.
    for turn, _ in _TURNS.find(words, range(start, stop)):
        if turn.stop <= run.start:
            start = turn.stop
        elif turn.start >= run.stop:
            stop = min(stop, turn.start)
    sides = [(_REPLACING, range(start, run.start)), (_REPLACING, range(run.stop, stop))]
    if deniable:
        first, last = run.start, run.stop
        while first > max(start, run.start - 4) and not text.ends_clause(first - 1):
            first -= 1
        while last < min(stop, run.stop + 4) and not text.ends_clause(last - 1):
            last += 1
        sides += [(_DENIED_BEFORE, range(first, run.start)), (_DENIED_AFTER, range(run.stop, last))]
    for index, side in sides:
        for found, _ in index.find(words, side):
            return found
    return run if {"?", "？"} & set(text.gap_before(sentence.stop)) else None
