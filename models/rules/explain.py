"""The resolver's findings as sentences. The window, the commands and the pack all use these."""

from collections.abc import Iterable
from datetime import tzinfo

from models.rules.provisions import Approval, PolicyException, Provision, Version
from models.rules.question import When
from models.rules.resolve import Conflict, Resolution, Verdict
from models.rules.scope import ALL, Scope
from models.rules.times import show

REASON_LABELS = {
    "unapproved": "Not approved",
    "unauthorized_issuer": "Issuer not authorised",
    "not_yet_effective": "Not yet effective",
    "withdrawn": "Withdrawn",
    "superseded": "Superseded",
    "expired": "Expired",
}
OUTCOME_LABELS = {
    "allow": "Allow",
    "warn": "Allow with a warning",
    "require_approval": "Require approval",
    "block": "Block",
}


def listed(names: Iterable[str]) -> str:
    *first, last = list(names) or [""]
    return f"{', '.join(first)} and {last}" if first else last


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def names(provisions: Iterable[Provision]) -> str:
    return listed(provision.name for provision in provisions)


def scope_in_words(scope: Scope) -> str:
    tenant = "all tenants" if scope.tenant == ALL else scope.tenant
    resource = "any resource" if scope.resource == ALL else scope.resource
    return f"{tenant} / {resource} / {'any action' if scope.action == ALL else scope.action}"


def question_in_words(scope: Scope, when: When, zone: tzinfo) -> str:
    verb = {"history": "applied", "planning": "will apply", "execution": "applies"}[when.purpose]
    return (
        f"Which policy {verb} to {scope.action} on {scope.resource} for tenant {scope.tenant}"
        f" on {show(when.as_of, zone)}?"
    )


def headline(resolution: Resolution) -> str:
    applies = resolution.applies
    if resolution.status == "conflict":
        parties = {version.key: version for each in resolution.conflicts for version in each.versions}
        return f"{names(parties.values())} are in conflict"
    verb = "applies" if len(applies) <= 1 else "apply"
    verb = {"history": "applied", "planning": "will apply"}.get(resolution.when.purpose, verb)
    return f"{names(applies) or 'No policy'} {verb}"


def answer_in_words(resolution: Resolution, zone: tzinfo) -> str:
    """The whole answer in one sentence."""
    sentence = headline(resolution)
    if resolution.status == "conflict":
        return f"{sentence}, and none is picked."
    if len(resolution.applies) == 1:
        sentence += f", {why_it_applies(resolution.applies[0], zone)}"
    if holding := resolution.exceptions:
        sentence += f"; {'exception' if len(holding) == 1 else 'exceptions'} {names(holding)}"
        sentence += " holds" if len(holding) == 1 else " hold"
    return sentence + "."


def term(provision: Provision, zone: tzinfo) -> str:
    start = f"from {show(provision.start, zone)}"
    if provision.end is None:
        return f"{start}, with no end"
    return f"{start} {'through' if provision.end.is_day else 'until'} {show(provision.end, zone)}"


def why_it_applies(provision: Provision, zone: tzinfo) -> str:
    words = f"in force {term(provision, zone).removesuffix(', with no end')}"
    if approval := provision.approval:
        words += f", approved by {approval.approved_by} on {show(approval.approved_at, zone)}"
    return words


def attestation(approval: Approval) -> str:
    if approval.confirmed_by_another:
        return f"recorded by {approval.recorded_by}, confirmed by {approval.confirmed_by}"
    if approval.needs_confirmation:
        return f"recorded by {approval.recorded_by}, waiting for a second person to confirm"
    return f"recorded by {approval.recorded_by}, self-attested"


def why_not(verdict: Verdict[Provision], zone: tzinfo) -> str:
    """A phrase that follows the name: "superseded by PAY-001@2 from 1 Sep 2026"."""
    provision, approval = verdict.provision, verdict.provision.approval
    if verdict.lapsed and isinstance(provision, PolicyException) and verdict.reason:
        return f"void here, as {provision.policy} does not apply ({REASON_LABELS[verdict.reason].lower()})"
    match verdict.reason:
        case "unapproved" if approval is None:
            return "not approved" if isinstance(provision, Version) else "requested, but not approved"
        case "unapproved" if approval and not approval.counts:
            return "not approved until a second person confirms the approval"
        case "unapproved" if approval:
            return f"not approved until {show(approval.approved_at, zone)}, after the decision time"
        case "unauthorized_issuer":
            return f"issued by {provision.issuer}, which had no authority to do so here"
        case "not_yet_effective":
            return f"not effective until {show(provision.start, zone)}"
        case "withdrawn" if provision.withdrawn:
            return f"withdrawn on {show(provision.withdrawn, zone)}"
        case "superseded":
            first = min((successor.start for successor in verdict.successors), key=lambda start: start.instant)
            return f"superseded by {names(verdict.successors)} from {show(first, zone)}"
        case "expired" if provision.end:
            return f"ended on {show(provision.end, zone)}"
    return why_it_applies(provision, zone)


def conflict_in_words(conflict: Conflict) -> str:
    parties = listed(f"{each.name} (owner: {each.owner or 'none named'})" for each in conflict.versions)
    if conflict.dispute is None:
        return f"{parties} are versions of one policy, and none supersedes another."
    return f"{parties} were declared contradictory, and nobody has settled it: {conflict.dispute.description}"


def notes(resolution: Resolution, zone: tzinfo) -> list[str]:
    """What a reader should know beside the answer."""
    found = []
    if not resolution.tenant_known:
        found.append(
            f"Tenant {resolution.scope.tenant} is not known to the register,"
            " so only the entries for all tenants were used."
        )
    if resolution.verdicts and not resolution.authorities:
        found.append("No authority entry covers this question, so any issuer passes.")
    for version in resolution.applies:
        if version.approval and resolution.is_retroactive(version):
            found.append(
                f"{version.name} is retroactive: it was approved on {show(version.approval.approved_at, zone)},"
                " after the date asked about."
            )
    for verdict in resolution.verdicts:
        found.extend(
            f"{claimant.name} claims to supersede {verdict.provision.name}, but {claimant.issuer}"
            " has no authority over that version's whole scope."
            for claimant in verdict.powerless
        )
    if resolution.when.is_reperformance:
        found.append("This is a re-performance for the stated decision time. It authorises nothing.")
    return found
