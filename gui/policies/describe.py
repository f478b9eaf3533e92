"""A version's or an exception's particulars, as the worksheet and the register both show them."""

from collections.abc import Callable
from datetime import tzinfo

from PySide6.QtWidgets import QApplication, QHBoxLayout

from gui.widgets.basics import Text, column, menu_button, panel, row
from models.rules.clauses import condition_in_words, rule_in_words
from models.rules.explain import OUTCOME_LABELS, attestation, counted, listed, term
from models.rules.provisions import Document, PolicyException, Provision, Version
from models.rules.register import Register
from models.rules.rows import APPROVAL_FIELDS, as_text, differences, values_of
from models.rules.times import show
from models.rules.typed_input import input_in_words

Pairs = list[tuple[str, str]]

FIELD_LABELS = {
    "policy_id": "Policy id",
    "version": "Version",
    "exception_id": "Exception id",
    "policy": "Exception to",
    "title": "Title",
    "text": "Wording",
    "reason": "Reason",
    "tenant": "Tenant",
    "resource": "Resource",
    "action": "Action",
    "effective_from": "First day",
    "effective_until": "Last day",
    "supersedes": "Replaces",
    "issuer": "Issuer",
    "owner": "Owner",
    "approval_status": "Approval status",
    "approved_by": "Approved by",
    "approved_at": "Approved on",
    "approval_evidence": "Evidence",
    "withdrawn_at": "Withdrawn from",
    "inputs": "Inputs",
    "rules": "Rules",
    "default": "Default",
    "advisory": "Advisory",
    "examples": "Examples",
    "when": "Condition",
    "outcome": "Outcome",
    "waives": "Waives",
}


def title_of(provision: Provision) -> str:
    if isinstance(provision, Version):
        return provision.title or provision.text
    return provision.reason if isinstance(provision, PolicyException) else ""


def comparable_fields(provision: Provision) -> dict[str, str]:
    values = values_of(provision)
    if isinstance(provision, Version):
        values |= {name.lower(): words for name, words in rule_facts(provision)}
    return {label: as_text(values[name]) for name, label in FIELD_LABELS.items() if name in values}


def correction_in_words(register: Register, provision: Provision) -> str:
    """What its waiting correction would change, if it has one."""
    standing, correction = register.find(provision.key), register.waiting_correction(provision.key)
    changed = differences(standing, correction) if standing and correction else {}
    return "\n".join(
        f"{FIELD_LABELS[name]}: {old[:200] or 'nothing'} → {new[:200] or 'nothing'}"
        for name, (old, new) in changed.items()
        if name not in APPROVAL_FIELDS
    )


def authority_facts(provision: Provision, zone: tzinfo) -> Pairs:
    approval = provision.approval
    if approval is None:
        return [("Issuer", provision.issuer or "Not named"), ("Approved", "Not approved")]
    return [
        ("Issuer", provision.issuer),
        ("Approved", f"By {approval.approved_by} on {show(approval.approved_at, zone)}"),
        ("Evidence", approval.evidence or "None given"),
        ("Attestation", sentence(attestation(approval))),
    ]


def effect_facts(provision: Provision, zone: tzinfo) -> Pairs:
    pairs = [
        ("Term", sentence(term(provision, zone))),
        ("Withdrawn", f"From {show(provision.withdrawn, zone)}" if provision.withdrawn else ""),
    ]
    if isinstance(provision, Version):
        pairs.append(("Replaces", listed(provision.supersedes) or "Nothing"))
    return pairs


def rule_facts(provision: Provision) -> Pairs:
    if isinstance(provision, PolicyException):
        return [
            ("Only if", provision.when and condition_in_words(provision.when)),
            ("Outcome", OUTCOME_LABELS[provision.outcome]),
            (
                "Waives",
                listed("the version's default" if each == "default" else f"rule {each}" for each in provision.waives)
                or "nothing",
            ),
        ]
    if not isinstance(provision, Version) or not (provision.rules or provision.advisory):
        return []
    rules = [rule_in_words(OUTCOME_LABELS[rule.outcome], rule.when) for rule in provision.rules]
    default = (
        "Advisory: it has no default"
        if provision.advisory
        else f"Otherwise: {OUTCOME_LABELS[provision.default].lower()}"
    )
    examples = (
        f"{', '.join(': '.join(pair) for pair in input_in_words(each.input))} → {OUTCOME_LABELS[each.outcome].lower()}"
        for each in provision.examples
    )
    return [("Rules", "\n".join([*rules, default])), ("Examples", "\n".join(examples))]


def document_line(document: Document, *entries: tuple[str, Callable[[], object]]) -> QHBoxLayout:
    parts = [
        document.owner and f"Owner: {document.owner}",
        document.version and f"Version: {document.version}",
        counted(document.size, "byte"),
        f"SHA-256 {document.sha256[:16]}…",
    ]
    words = panel(column(Text(document.name), Text(" · ".join(filter(None, parts)), "muted"), spacing=0))
    copy = ("Copy its hash", lambda: QApplication.clipboard().setText(document.sha256))
    return row(words, menu_button("Document", *entries, copy), grow=words)


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]
