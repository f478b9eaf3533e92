"""A version's or an exception's particulars, as the worksheet and the register both show them."""

from collections.abc import Callable
from datetime import tzinfo

from PySide6.QtWidgets import QApplication, QHBoxLayout

from gui.widgets.basics import Text, column, menu_button, panel, row
from models.rules.clauses import condition_in_words, rule_in_words
from models.rules.explain import OUTCOME_LABELS, attestation, counted, listed, term
from models.rules.language import Labels, tr, tr_later
from models.rules.provisions import Document, PolicyException, Provision, Version
from models.rules.register import Register
from models.rules.rows import APPROVAL_FIELDS, as_text, differences, values_of
from models.rules.times import show
from models.rules.typed_input import input_in_words

Pairs = list[tuple[str, str]]

FIELD_LABELS = Labels(
    {
        "policy_id": tr_later("Policy id"),
        "version": tr_later("Version"),
        "exception_id": tr_later("Exception id"),
        "policy": tr_later("Exception to"),
        "title": tr_later("Title"),
        "text": tr_later("Wording"),
        "reason": tr_later("Reason"),
        "tenant": tr_later("Tenant"),
        "resource": tr_later("Resource"),
        "action": tr_later("Action"),
        "effective_from": tr_later("First day"),
        "effective_until": tr_later("Last day"),
        "supersedes": tr_later("Replaces"),
        "issuer": tr_later("Issuer"),
        "owner": tr_later("Owner"),
        "approval_status": tr_later("Approval status"),
        "approved_by": tr_later("Approved by"),
        "approved_at": tr_later("Approved on"),
        "approval_evidence": tr_later("Evidence"),
        "withdrawn_at": tr_later("Withdrawn from"),
        "inputs": tr_later("Inputs"),
        "rules": tr_later("Rules"),
        "default": tr_later("Default"),
        "advisory": tr_later("Advisory"),
        "examples": tr_later("Examples"),
        "when": tr_later("Condition"),
        "outcome": tr_later("Outcome"),
        "waives": tr_later("Waives"),
    }
)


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
        return [(tr("Issuer"), provision.issuer or tr("Not named")), (tr("Approved"), tr("Not approved"))]
    return [
        (tr("Issuer"), provision.issuer),
        (
            tr("Approved"),
            tr("By {approved_by} on {time}", approved_by=approval.approved_by, time=show(approval.approved_at, zone)),
        ),
        (tr("Evidence"), approval.evidence or tr("None given")),
        (tr("Attestation"), sentence(attestation(approval))),
    ]


def effect_facts(provision: Provision, zone: tzinfo) -> Pairs:
    pairs = [
        (tr("Term"), sentence(term(provision, zone))),
        (tr("Withdrawn"), tr("From {time}", time=show(provision.withdrawn, zone)) if provision.withdrawn else ""),
    ]
    if isinstance(provision, Version):
        pairs.append((tr("Replaces"), listed(provision.supersedes) or tr("Nothing")))
    return pairs


def rule_facts(provision: Provision) -> Pairs:
    if isinstance(provision, PolicyException):
        return [
            (tr("Only if"), provision.when and condition_in_words(provision.when)),
            (tr("Outcome"), OUTCOME_LABELS[provision.outcome]),
            (
                tr("Waives"),
                listed(
                    tr("the version's default") if each == "default" else tr("rule {each}", each=each)
                    for each in provision.waives
                )
                or "nothing",
            ),
        ]
    if not isinstance(provision, Version) or not (provision.rules or provision.advisory):
        return []
    rules = [rule_in_words(OUTCOME_LABELS[rule.outcome], rule.when) for rule in provision.rules]
    default = (
        tr("Advisory: it has no default")
        if provision.advisory
        else tr("Otherwise: {outcome_labels}", outcome_labels=OUTCOME_LABELS[provision.default].lower())
    )
    examples = (
        f"{', '.join(': '.join(pair) for pair in input_in_words(each.input))} → {OUTCOME_LABELS[each.outcome].lower()}"
        for each in provision.examples
    )
    return [(tr("Rules"), "\n".join([*rules, default])), (tr("Examples"), "\n".join(examples))]


def document_line(document: Document, *entries: tuple[str, Callable[[], object]]) -> QHBoxLayout:
    parts = [
        document.owner and tr("Owner: {owner}", owner=document.owner),
        document.version and tr("Version: {version}", version=document.version),
        counted(document.size, tr("byte"), tr("bytes")),
        f"SHA-256 {document.sha256[:16]}…",
    ]
    words = panel(column(Text(document.name), Text(" · ".join(filter(None, parts)), "muted"), spacing=0))
    copy = (tr("Copy its hash"), lambda: QApplication.clipboard().setText(document.sha256))
    return row(words, menu_button(tr("Document"), *entries, copy), grow=words)


def sentence(words: str) -> str:
    return words[:1].upper() + words[1:]
