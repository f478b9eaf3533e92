"""A decision's fields, and what people call them and their values in English and German."""

from collections.abc import Callable, Mapping
from typing import Any

from imports.dates import is_nothing
from imports.values import as_text, fold, is_blank, yes_or_no
from models.rules.errors import BadInput
from models.rules.language import tr, tr_later

NAMES: Mapping[str, tuple[str, ...]] = {
    "decision_id": ("Entscheidungs-ID", "Entscheidung-ID", "id", tr_later("Kennung")),
    "decided_at": (
        tr_later("decision time"),
        tr_later("decided on"),
        tr_later("entschieden am"),
        "timestamp",
        tr_later("Zeitpunkt"),
        "time",
        "date",
        tr_later("Datum"),
    ),
    "tenant": ("tenant_id", tr_later("Mandant")),
    "resource": (tr_later("Ressource"),),
    "action": (tr_later("Aktion"),),
    "policy": ("policies", "policy_ref", "policy_refs", tr_later("Richtlinie"), tr_later("Richtlinien")),
    "policy_id": ("Richtlinien-ID",),
    "policy_version": ("version", tr_later("Fassung")),
    "revisions": ("bundle_revision",),
    "outcome": (tr_later("Ergebnis"), "result"),
    "input": ("inputs", tr_later("Eingabe"), tr_later("Eingaben")),
    "memory_ids": ("memory_id", "memories", "memory"),
}
"""Each field with its other names, the surest first."""
FIELDS = tuple(NAMES)

Found = dict[str, tuple[str, Any]]
"""A field to its path and its value."""
Remark = Callable[[str], None]
"""Told what is worth a warning about the record at hand."""

_OUTCOMES = {
    fold(word): outcome
    for outcome, words in {
        "allow": "erlauben,zulassen",
        "warn": "warning,warned,warnen,Warnung",
        "require_approval": tr_later(
            "requires approval,approval required,Genehmigung erforderlich,Freigabe erforderlich"
        ),
        "block": "blocked,blockieren,blockiert,sperren,gesperrt",
        "permit": "permitted,allowed,granted,erlaubt,zugelassen",
        "deny": "denied,rejected,refused,forbidden,abgelehnt,verweigert,verboten",
    }.items()
    for word in (outcome, *words.split(","))
}


def outcome_in(text: str) -> str | None:
    """None for an unknown word."""
    if is_nothing(text):
        return ""
    # A cross marks a cell, and may mean either.
    answer = None if text.casefold() == "x" else yes_or_no(text)
    return _OUTCOMES.get(fold(text)) if answer is None else "permit" if answer else "deny"


def read_outcome(value: Any) -> str:
    text = as_text(value)
    if (outcome := outcome_in(text)) is None:
        raise BadInput(
            tr("“{text}” is not an outcome. Use allow, warn, require_approval or block, or yes or no.", text=text[:80])
        )
    return outcome


def is_given(name: str, value: Any) -> bool:
    """An empty object is an input like any other."""
    return not is_blank(value) or (name == "input" and value == {})
