"""Linking memory records to the versions that they restate."""

from typing import Annotated, Any

from cli import output
from cli.arguments import TenantId, W, argument, flag, open_tenant, option
from cli.frame import Command, Result
from models.operations.matching.suggestions import (
    answer_suggestions,
    find_suggestions,
    link_coverage,
    link_in_bulk,
    records_named,
)
from models.operations.memory.listing import list_memory
from models.operations.memory.memory import Seen, link_records
from models.operations.memory.origins import suspect_chains
from models.operations.policies.register import apply_change, read_register
from models.rules.common.errors import BadInput
from models.rules.matching.phrases import phrases_of, proposed_phrases, set_phrases
from models.rules.matching.suggestions import Suggestion, left_out_in_words, split_for_bulk
from models.rules.policies.question import Asked

Kind = Annotated[
    str, option("--kind", "KIND", "Only named, quotation, phrase or copy. Or meaning, which is otherwise left out.")
]
Ref = Annotated[str, option("--ref", "REF", "Only those for this version, clause or exception.")]
Ids = Annotated[list[str] | None, option("--id", "ID", "A record's id.")]
Reason = Annotated[str, option("--reason", "TEXT", "Kept in the history.")]


def _shape(each: Suggestion) -> dict[str, Any]:
    return {
        "id": each.record.id,
        "revision": each.record.revision,
        "text": each.record.text,
        "kind": each.kind,
        "relation": each.relation,
        "target": each.target,
        "matched": each.matched,
        "spans": each.spans,
        "remark": each.remark,
        "conversational": each.conversational,
    }


def _link_in_words(each: Suggestion) -> str:
    return f"{each.relation} {each.target}{' (from conversation)' * each.conversational}"


def suggest(workspace: W, tenant: TenantId, kind: Kind = "", ref: Ref = "") -> Result:
    """List the links that the records' text suggests. Nothing is stored."""
    with open_tenant(workspace, tenant) as handle, output.progress() as progress:
        found = find_suggestions(handle, progress, kind=kind, target=ref)

    def show() -> None:
        rows = (
            (each.record.id, _link_in_words(each), each.kind, " … ".join(each.matched), each.record.text)
            for each in found.suggestions
        )
        output.table(("Id", "Suggested link", "Kind", "Matched", "Text"), rows, prose=("Matched", "Text"))
        output.say(f"Suggestions: {len(found.suggestions):,}{', and more once these are reviewed' * found.more}.")

    return Result({"suggestions": map(_shape, found.suggestions), "more": found.more}, show)


def _verdict(verdict: str, summary: str) -> Command:
    def command(
        workspace: W,
        tenant: TenantId,
        ids: Ids = None,
        kind: Kind = "",
        ref: Ref = "",
        everything: Annotated[bool, flag("--all", "Every suggestion that fits --kind and --ref.")] = False,
        reason: Reason = "",
    ) -> Result:
        if bool(ids) == everything:
            raise BadInput("Name the records with --id, or give --all.")
        with open_tenant(workspace, tenant) as handle, output.progress() as progress:
            found = find_suggestions(handle, progress, kind=kind, target=ref, ids=ids or ())
            suggested = {each.record.id for each in found.suggestions}
            if missing := [each for each in ids or () if each not in suggested]:
                raise BadInput(f"No such suggestion is waiting for “{missing[0]}”. Nothing was recorded.")
            taken, left = split_for_bulk(found.suggestions, verdict, unseen=everything)
            count = len(answer_suggestions(handle, taken, verdict, progress, reason, unread=everything))
        line = f"Verdicts recorded: {count:,}.{' More suggestions are waiting.' * found.more}"
        line = f"{line} {left_out_in_words(len(left))}".strip()
        return Result({"recorded": count, "left_out": len(left), "more": found.more}, lambda: output.say(line))

    command.__doc__ = summary
    return command


def add(
    workspace: W,
    target: Annotated[str, argument("TARGET", "A clause, a version, an exception, a record id or a document id.")],
    tenant: TenantId,
    ids: Ids = None,
    source: Annotated[str, option("--source", "NAME", "Only records from this source.")] = "",
    search: Annotated[str, option("--search", "TEXT", "Every record that matches.")] = "",
    relation: Annotated[
        str, option("--relation", "RELATION", "cites (the default), contradicts, mentions, derived_from or document.")
    ] = "cites",
    reason: Reason = "",
) -> Result:
    """Link records, or a whole search result, as asserted by you."""
    if bool(ids) == bool(search.strip()):
        raise BadInput("Name the records with either --id or --search.")
    if relation not in ("cites", "contradicts", "mentions", "derived_from", "document"):
        raise BadInput("The relation is cites, contradicts, mentions, derived_from or document.")
    with open_tenant(workspace, tenant) as handle, output.progress() as progress:
        records: list[Seen]
        if ids:
            records = [*records_named(handle, ids, source)]
        else:
            records = [each for each in list_memory(handle, Asked(), search).records if source in ("", each.source)]
        if ids and len(records) == 1:
            count, left = link_records(handle, records, relation, target, reason, progress), 0
        else:
            count, left = link_in_bulk(handle, records, relation, target, reason, progress, unread=not ids)
    line = f"Records: {len(records):,}. Newly linked: {count:,}. {left_out_in_words(left)}".strip()
    return Result({"records": len(records), "linked": count, "left_out": left}, lambda: output.say(line))


def phrases(
    workspace: W,
    ref: Annotated[str, argument("REF", "A version or an exception.")],
    tenant: TenantId,
    added: Annotated[list[str] | None, option("--add", "PHRASE", "A phrase to add.")] = None,
    removed: Annotated[list[str] | None, option("--remove", "PHRASE", "A phrase to remove.")] = None,
    proposed: Annotated[bool, flag("--add-proposed", "Add the words that changed between versions.")] = False,
) -> Result:
    """Show or change the tell-tale phrases of a version."""
    with open_tenant(workspace, tenant) as handle:
        register = read_register(handle)
        present = phrases_of(register, ref)
        if unknown := [each for each in removed or () if each not in present]:
            raise BadInput(f"“{unknown[0]}” is not a phrase of {ref}.")
        if added or removed or proposed:
            kept = [each for each in present if each not in (removed or ())]
            wanted = [*kept, *(added or ()), *(proposed_phrases(register, ref) if proposed else ())]
            apply_change(handle, set_phrases(ref, wanted, present))
            register = read_register(handle)
    data = {"phrases": list(phrases_of(register, ref)), "proposed": proposed_phrases(register, ref)}
    lines = [f"{name.capitalize()}: {'; '.join(values) or 'none'}" for name, values in data.items()]
    return Result(data, lambda: output.say(*lines))


def coverage(workspace: W, tenant: TenantId) -> Result:
    """Say how much of a tenant's memory reaches a version or an exception."""
    with open_tenant(workspace, tenant) as handle:
        found = link_coverage(handle)
    data = {name: getattr(found, name) for name in ("records", "linked", "direct", "inherited")}
    return Result(data, lambda: output.say(found.in_words))


def suspects(workspace: W, tenant: TenantId) -> Result:
    """List records that claim to state policy, start in conversation and are not confirmed."""
    with open_tenant(workspace, tenant) as handle, output.progress() as progress:
        found = suspect_chains(handle, progress)
    data = [
        {
            "id": each.record.id,
            "text": each.record.text,
            "start": each.start.id,
            "claimed_by": each.claim.record.id,
            "matched": each.claim.matched,
            "because": each.because,
        }
        for each in found
    ]

    def show() -> None:
        rows = ((each.record.id, each.start.id, each.because, each.record.text) for each in found)
        output.table(("Id", "Starts at", "Claim", "Text"), rows, prose=("Claim", "Text"))
        output.say(f"Suspect records: {len(found):,}.")

    return Result(data, show)


accept = _verdict("accept", "Record suggested links as asserted by you.")
mention = _verdict("mention", "Record suggested links as mentions, which do not affect standing.")
reject = _verdict("reject", "Reject suggested links, for as long as the record's text stays the same.")
