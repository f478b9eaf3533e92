"""The queue's columns, and what it says about a verdict."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt

from gui.widgets.tables.table import Column
from models.rules.common.language import plural, tr, tr_later
from models.rules.matching.suggestions import KINDS, RELATION_LABELS, Suggestion


class Verdict(NamedTuple):
    key: Qt.Key
    """The same in every language."""
    label: str
    tip: str
    done: str
    question: str
    """Asked before many are answered at once. It has a {count}."""


def verdicts() -> dict[str, Verdict]:
    return {
        "accept": Verdict(
            Qt.Key.Key_A,
            tr("Accept"),
            tr("Record the link as suggested, confirmed by you"),
            tr("Accepted"),
            tr_later("Accept {count:,} suggestions?"),
        ),
        "mention": Verdict(
            Qt.Key.Key_M,
            tr("Mention"),
            tr("It only talks about it, so its standing does not change"),
            tr("Recorded as a mention"),
            tr_later("Mention {count:,} suggestions?"),
        ),
        "cite": Verdict(
            Qt.Key.Key_C,
            tr("Cite"),
            tr("It restates the version, although a mention was suggested"),
            tr("Recorded as a citation"),
            tr_later("Cite {count:,} suggestions?"),
        ),
        "reject": Verdict(
            Qt.Key.Key_R,
            tr("Reject"),
            tr("Never suggest this again for this text"),
            tr("Rejected"),
            tr_later("Reject {count:,} suggestions?"),
        ),
    }


def columns() -> list[Column[Suggestion]]:
    return [
        Column(tr("Record", "noun"), lambda each: each.record.id, 14, order=lambda each: each.record.id, is_id=True),
        Column(tr("Text"), lambda each: each.record.text, order=lambda each: each.record.text),
        Column(
            tr("Suggested link"),
            lambda each: f"{RELATION_LABELS[each.relation]} {each.target}",
            21,
            order=lambda each: (each.relation, each.target),
        ),
        Column(
            tr("Caution"),
            lambda each: tr("From conversation") if each.conversational else "",
            15,
            lambda each: "warning" if each.conversational else None,
            order=lambda each: each.conversational,
        ),
        Column(tr("Kind"), lambda each: KINDS[each.kind], 9, order=lambda each: each.kind),
        Column(
            tr("Words that matched"),
            lambda each: " … ".join(each.matched),
            22,
            order=lambda each: each.matched[:1],
        ),
    ]


def named(suggestions: Sequence[Suggestion]) -> str:
    if len(suggestions) == 1:
        return f"{suggestions[0].record.id} → {suggestions[0].target}"
    return count_of_suggestions(len(suggestions))


def count_of_suggestions(count: int) -> str:
    return plural(count, tr_later("{count:,} suggestion"), tr_later("{count:,} suggestions"))


def remark_on(suggestion: Suggestion) -> str:
    caution = tr("It comes from conversation: check it against the wording.") if suggestion.conversational else ""
    return suggestion.remark or caution or tr("Ctrl+A selects all.")
