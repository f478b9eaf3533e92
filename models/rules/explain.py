"""The resolver's findings as sentences. The window, the commands and the pack all use these."""

from collections.abc import Iterable
from datetime import tzinfo

from models.rules.language import Labels, number, tr, tr_later
from models.rules.provisions import Approval, PolicyException, Provision, Version
from models.rules.question import When
from models.rules.resolve import Conflict, Resolution, Verdict
from models.rules.scope import ALL, Scope
from models.rules.times import show

REASON_LABELS = Labels(
    {
        "unapproved": tr_later("Not approved"),
        "unauthorized_issuer": tr_later("Issuer not authorised"),
        "not_yet_effective": tr_later("Not yet effective"),
        "withdrawn": tr_later("Withdrawn"),
        "superseded": tr_later("Superseded"),
        "expired": tr_later("Expired"),
    }
)
OUTCOME_LABELS = Labels(
    {
        "allow": tr_later("Allow"),
        "warn": tr_later("Allow with a warning"),
        "require_approval": tr_later("Require approval"),
        "block": tr_later("Block"),
    }
)


def listed(names: Iterable[str]) -> str:
    *first, last = list(names) or [""]
    return tr("{names} and {last}", names=", ".join(first), last=last) if first else last


def counted(count: int, one: str, many: str = "") -> str:
    return f"{number(count)} {one if count == 1 else many or one + 's'}"


def names(provisions: Iterable[Provision]) -> str:
    return listed(provision.name for provision in provisions)


def scope_in_words(scope: Scope) -> str:
    tenant = tr("all tenants") if scope.tenant == ALL else scope.tenant
    resource = tr("any resource") if scope.resource == ALL else scope.resource
    return f"{tenant} / {resource} / {'any action' if scope.action == ALL else scope.action}"


def question_in_words(scope: Scope, when: When, zone: tzinfo) -> str:
    verb = {"history": "applied", "planning": tr("will apply"), "execution": "applies"}[when.purpose]
    return tr(
        "Which policy {verb} to {action} on {resource} for tenant {tenant} on {time}?",
        verb=verb,
        action=scope.action,
        resource=scope.resource,
        tenant=scope.tenant,
        time=show(when.as_of, zone),
    )


def headline(resolution: Resolution) -> str:
    applies = resolution.applies
    if resolution.status == "conflict":
        parties = {version.key: version for each in resolution.conflicts for version in each.versions}
        return tr("{names} are in conflict", names=names(parties.values()))
    verb = "applies" if len(applies) <= 1 else "apply"
    verb = {"history": "applied", "planning": tr("will apply")}.get(resolution.when.purpose, verb)
    return f"{names(applies) or 'No policy'} {verb}"


def answer_in_words(resolution: Resolution, zone: tzinfo) -> str:
    """The whole answer in one sentence."""
    sentence = headline(resolution)
    if resolution.status == "conflict":
        return tr("{sentence}, and none is picked.", sentence=sentence)
    if len(resolution.applies) == 1:
        sentence += f", {why_it_applies(resolution.applies[0], zone)}"
    if holding := resolution.exceptions:
        sentence += f"; {'exception' if len(holding) == 1 else 'exceptions'} {names(holding)}"
        sentence += " holds" if len(holding) == 1 else " hold"
    return sentence + "."


def term(provision: Provision, zone: tzinfo) -> str:
    start = tr("from {time}", time=show(provision.start, zone))
    if provision.end is None:
        return tr("{start}, with no end", start=start)
    return f"{start} {'through' if provision.end.is_day else 'until'} {show(provision.end, zone)}"


def why_it_applies(provision: Provision, zone: tzinfo) -> str:
    words = tr("in force {removesuffix}", removesuffix=term(provision, zone).removesuffix(", with no end"))
    if approval := provision.approval:
        words += tr(
            ", approved by {approved_by} on {time}",
            approved_by=approval.approved_by,
            time=show(approval.approved_at, zone),
        )
    return words


def attestation(approval: Approval) -> str:
    if approval.confirmed_by_another:
        return tr(
            "recorded by {recorded_by}, confirmed by {confirmed_by}",
            recorded_by=approval.recorded_by,
            confirmed_by=approval.confirmed_by,
        )
    if approval.needs_confirmation:
        return tr("recorded by {recorded_by}, waiting for a second person to confirm", recorded_by=approval.recorded_by)
    return tr("recorded by {recorded_by}, self-attested", recorded_by=approval.recorded_by)


def why_not(verdict: Verdict[Provision], zone: tzinfo) -> str:
    """A phrase that follows the name: "superseded by PAY-001@2 from 1 Sep 2026"."""
    provision, approval = verdict.provision, verdict.provision.approval
    if verdict.lapsed and isinstance(provision, PolicyException) and verdict.reason:
        return tr(
            "void here, as {policy} does not apply ({reason_labels})",
            policy=provision.policy,
            reason_labels=REASON_LABELS[verdict.reason].lower(),
        )
    match verdict.reason:
        case "unapproved" if approval is None:
            return tr("not approved") if isinstance(provision, Version) else tr("requested, but not approved")
        case "unapproved" if approval and not approval.counts:
            return tr("not approved until a second person confirms the approval")
        case "unapproved" if approval:
            return tr("not approved until {time}, after the decision time", time=show(approval.approved_at, zone))
        case "unauthorized_issuer":
            return tr("issued by {issuer}, which had no authority to do so here", issuer=provision.issuer)
        case "not_yet_effective":
            return tr("not effective until {time}", time=show(provision.start, zone))
        case "withdrawn" if provision.withdrawn:
            return tr("withdrawn on {time}", time=show(provision.withdrawn, zone))
        case "superseded":
            first = min((successor.start for successor in verdict.successors), key=lambda start: start.instant)
            return tr("superseded by {names} from {time}", names=names(verdict.successors), time=show(first, zone))
        case "expired" if provision.end:
            return tr("ended on {time}", time=show(provision.end, zone))
    return why_it_applies(provision, zone)


def conflict_in_words(conflict: Conflict) -> str:
    parties = listed(
        tr("{name} (owner: {owner})", name=each.name, owner=each.owner or tr("none named"))
        for each in conflict.versions
    )
    if conflict.dispute is None:
        return tr("{parties} are versions of one policy, and none supersedes another.", parties=parties)
    return tr(
        "{parties} were declared contradictory, and nobody has settled it: {description}",
        parties=parties,
        description=conflict.dispute.description,
    )


def notes(resolution: Resolution, zone: tzinfo) -> list[str]:
    """What a reader should know beside the answer."""
    found = []
    if not resolution.tenant_known:
        found.append(
            tr(
                "Tenant {tenant} is not known to the register, so only the entries for all tenants were used.",
                tenant=resolution.scope.tenant,
            )
        )
    if resolution.verdicts and not resolution.authorities:
        found.append(tr("No authority entry covers this question, so any issuer passes."))
    for version in resolution.applies:
        if version.approval and resolution.is_retroactive(version):
            found.append(
                tr(
                    "{name} is retroactive: it was approved on {time}, after the date asked about.",
                    name=version.name,
                    time=show(version.approval.approved_at, zone),
                )
            )
    for verdict in resolution.verdicts:
        found.extend(
            tr(
                "{name} claims to supersede {name2}, but {issuer} has no authority over that version's whole scope.",
                name=claimant.name,
                name2=verdict.provision.name,
                issuer=claimant.issuer,
            )
            for claimant in verdict.powerless
        )
    if resolution.when.is_reperformance:
        found.append(tr("This is a re-performance for the stated decision time. It authorises nothing."))
    return found
