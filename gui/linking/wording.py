"""The queue's columns, and what it says about a verdict."""

from collections.abc import Sequence

from gui.widgets.table import Column
from models.rules.explain import counted
from models.rules.language import tr, tr_later
from models.rules.suggestions import KINDS, RELATION_LABELS, Suggestion

COLUMNS: list[Column[Suggestion]] = [
    Column(tr_later("Record"), lambda each: each.record.id, 14, order=lambda each: each.record.id),
    Column(tr_later("Text"), lambda each: each.record.text, order=lambda each: each.record.text),
    Column(
        tr_later("Suggested link"),
        lambda each: f"{RELATION_LABELS[each.relation]} {each.target}",
        21,
        order=lambda each: (each.relation, each.target),
    ),
    Column(
        tr_later("Caution"),
        lambda each: tr("From conversation") if each.conversational else "",
        15,
        lambda each: "warning" if each.conversational else None,
        order=lambda each: each.conversational,
    ),
    Column(tr_later("Kind"), lambda each: KINDS[each.kind], 9, order=lambda each: each.kind),
    Column(
        tr_later("Words that matched"),
        lambda each: " … ".join(each.matched),
        22,
        order=lambda each: each.record.text[slice(*each.spans[0])],
    ),
]


def named(suggestions: Sequence[Suggestion]) -> str:
    if len(suggestions) == 1:
        return f"{suggestions[0].record.id} → {suggestions[0].target}"
    return counted(len(suggestions), tr("suggestion"), tr("suggestions"))


def remark_on(suggestion: Suggestion) -> str:
    caution = tr("It comes from conversation: check it against the wording.") if suggestion.conversational else ""
    return suggestion.remark or caution or tr("Ctrl+A selects all.")
