"""The gate's reasons as sentences."""

import json

from models.rules.clauses import condition_in_words
from models.rules.gate import Reason
from models.rules.language import Labels, tr, tr_later

_SENTENCES = Labels(
    {
        "rule": tr_later("Rule {item} of {ref} is true: {condition}."),
        "exception": tr_later("Exception {ref} holds, and waives {waived}."),
        "default": tr_later("No rule of {ref} allows this, so its default counts.{needed}"),
        "missing_input": tr_later("{ref} needs the input {item}, which is missing."),
        "ill_typed_input": tr_later("For {ref}, the input {item} {detail}."),
        "condition_failed": tr_later("The condition of {whose} could not be evaluated."),
        "unknown_tenant": tr_later("The register does not know this tenant."),
        "conflict": tr_later("These versions are in conflict, and none is picked: {detail}."),
        "unauthorized_issuer": tr_later("{ref} would apply, but its issuer has no authority here."),
        "no_policy": tr_later("No policy applies."),
        "only_advisory": tr_later("Only advisory policies apply, and they cannot allow anything."),
        "not_recorded": tr_later("The decision could not be recorded. {detail}"),
    }
)


def reason_in_words(reason: Reason) -> str:
    allowing = json.loads(reason.detail or "[]") if reason.code == "default" else []
    return _SENTENCES[reason.code].format(
        ref=reason.ref,
        item=reason.item,
        detail=reason.detail,
        condition=condition_in_words(reason.detail) if reason.code == "rule" else "",
        needed=tr(" It allows an action if {names}.", names="; or if ".join(map(condition_in_words, allowing)))
        if allowing
        else "",
        waived=reason.detail or "nothing",
        whose=tr("rule {item} of {ref}", item=reason.item, ref=reason.ref)
        if reason.item
        else tr("exception {ref}", ref=reason.ref),
    )
