"""The gate's reasons as sentences."""

import json

from models.rules.clauses import condition_in_words
from models.rules.gate import Reason

_SENTENCES = {
    "rule": "Rule {item} of {ref} is true: {condition}.",
    "exception": "Exception {ref} holds, and waives {waived}.",
    "default": "No rule of {ref} allows this, so its default counts.{needed}",
    "missing_input": "{ref} needs the input {item}, which is missing.",
    "ill_typed_input": "For {ref}, the input {item} {detail}.",
    "condition_failed": "The condition of {whose} could not be evaluated.",
    "unknown_tenant": "The register does not know this tenant.",
    "conflict": "These versions are in conflict, and none is picked: {detail}.",
    "unauthorized_issuer": "{ref} would apply, but its issuer has no authority here.",
    "no_policy": "No policy applies.",
    "only_advisory": "Only advisory policies apply, and they cannot allow anything.",
    "not_recorded": "The decision could not be recorded. {detail}",
}


def reason_in_words(reason: Reason) -> str:
    allowing = json.loads(reason.detail or "[]") if reason.code == "default" else []
    return _SENTENCES[reason.code].format(
        ref=reason.ref,
        item=reason.item,
        detail=reason.detail,
        condition=condition_in_words(reason.detail) if reason.code == "rule" else "",
        needed=f" It allows an action if {'; or if '.join(map(condition_in_words, allowing))}." if allowing else "",
        waived=reason.detail or "nothing",
        whose=f"rule {reason.item} of {reason.ref}" if reason.item else f"exception {reason.ref}",
    )
