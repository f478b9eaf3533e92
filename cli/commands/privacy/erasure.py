"""Erasures, their cases and their certificates. No output repeats the id of the person who is erased."""

from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Annotated, Any

from cli import output
from cli.arguments import Out, TenantId, W, flag, open_tenant, option
from cli.commands.privacy.arguments import Also, CaseId, Reason, Records, Source, Subject, Yes
from cli.frame import Result
from cli.signing import signs, unlock
from exports.pack.export import export_pack
from exports.signing.setup import SigningSetup
from models.operations.erasure import erasure
from models.operations.erasure.cases import finish_erasures, list_cases, prove
from models.operations.erasure.plan import preview_erasure
from models.operations.erasure.undecided import items_to_review
from models.operations.privacy.targets import target_of
from models.rules.common.erased import ERASED
from models.rules.common.errors import BadInput
from models.rules.common.times import show_instant
from models.rules.erasure import wording
from models.rules.erasure.case import Case
from models.rules.erasure.plan import ErasurePlan, Target
from models.rules.erasure.wording import STATES, UNFINISHED
from models.rules.privacy.data_flow import SERVER
from models.rules.privacy.footprint import RECORD, Item
from models.rules.privacy.retention import TIERS
from models.workspace.workspace import Tenant

_FINISH = " To do so, run: inforce erasure finish W --tenant T"
_DECIDE = "Decide on each with: inforce erasure decide W CASE --tenant T --erase ITEM or --keep ITEM"


def erase(
    workspace: W,
    tenant: TenantId,
    reason: Reason,
    subject: Subject = None,
    also: Also = None,
    records: Records = None,
    source: Source = "",
    whole_tenant: Annotated[bool, flag("--whole-tenant", "Erase all of the tenant, its policies included.")] = False,
    yes: Yes = False,
) -> Result:
    """Erase a person, some records or the whole tenant."""
    if whole_tenant == (subject is not None or bool(records)):
        raise BadInput("Name a --subject or a --record, or else give --whole-tenant alone. Nothing was erased.")
    with open_tenant(workspace, tenant) as handle:
        target = target_of(handle, subject, records or None, also=also or (), source=source)
        return carry_out(handle, target, reason, yes)


def resume(workspace: W, case: CaseId, tenant: TenantId, reason: Reason = "Hold released", yes: Yes = False) -> Result:
    """Erase what a legal hold, since released, kept from an erasure."""
    with open_tenant(workspace, tenant) as handle:
        return carry_out(handle, Target(case=case), reason, yes)


def decide(
    workspace: W,
    case: CaseId,
    tenant: TenantId,
    reason: Reason,
    erased: Annotated[list[str] | None, option("--erase", "ITEM", "As `erasure show` lists it. Repeat it.")] = None,
    kept: Annotated[list[str] | None, option("--keep", "ITEM", "It stays, and may be used again. Repeat it.")] = None,
    yes: Yes = False,
) -> Result:
    """Erase or keep the items that may or may not be the person's."""
    if not (erased or kept) or set(erased or ()) & set(kept or ()):
        raise BadInput("Give each item to decide on either with --erase or with --keep.")
    with open_tenant(workspace, tenant) as handle:
        if erased:
            erasure.require_undecided(handle, case, kept or ())
            result = carry_out(handle, Target(case=case, items=tuple(dict.fromkeys(erased))), reason, yes)
            if not (yes and kept):
                return result
        erasure.keep_items(handle, case, kept or (), reason)
        return case_result(handle, case)


def carry_out(tenant: Tenant, target: Target, reason: str, yes: bool) -> Result:
    """Erases, or without `yes` shows the preview."""
    with output.progress() as progress:
        if not yes:
            return _preview(preview_erasure(tenant, target, progress))
        case = erasure.erase(tenant, target, reason, progress=progress)
    return case_result(tenant, case.id)


def item_shape(item: Item) -> dict[str, Any]:
    """An item of a footprint, as the JSON has it."""
    return {"kind": item.kind, "id": item.id, "why": item.why, "item": item.label, "whose": item.whose or None}


def _tiers(headings: tuple[str, ...], *counts: Mapping[str, int]) -> None:
    output.table(("Tier", *headings), ((tier, *(f"{each[tier]:,}" for each in counts)) for tier in TIERS))


def _section(title: str, lines: list[str]) -> None:
    if lines:
        output.say("", f"{title}:", *(f"  {line}" for line in lines))


def _preview(plan: ErasurePlan) -> Result:
    erased, retained, to_review, after_hold = (
        [replace(each, id=plan.scrub_fully(each.id)) for each in items]
        for items in (plan.erased, plan.retained, plan.to_review, plan.after_hold)
    )

    def listed(items: list[Item]) -> list[str]:
        """Nothing is erased yet, so the mark says what it stands for."""
        return wording.item_lines([replace(each, id=each.id.replace(ERASED, "[their id]")) for each in items])

    def show() -> None:
        output.say(f"Preview: {wording.TARGET_WORDS[plan.kind]}.", "")
        _tiers(("To erase", "Kept under hold"), plan.erased_by_tier, plan.retained_by_tier)
        _section("To erase", listed(erased))
        _section("Kept under legal hold", listed(retained))
        _section("Restricted until a person decides on each", listed(to_review))
        _section("To decide once the hold is released", listed(after_hold))
        for title, lines in wording.preview_sections(plan):
            _section(title, lines)

    def then() -> int:
        output.tell("Nothing was erased. To erase this for good, add --yes.")
        return 2

    data = {
        "preview": True,
        "kind": plan.kind,
        "would_erase": plan.erased_by_tier,
        "would_retain": plan.retained_by_tier,
        "derived": sum(each.kind == RECORD and each.why == "derived" for each in erased),
        "to_erase": map(item_shape, erased),
        "held": map(item_shape, retained),
        "to_review": list(map(item_shape, to_review)),
        "after_hold": list(map(item_shape, after_hold)),
        "decisions": len(plan.decisions),
        "holds": [{"id": each.id, "basis": each.basis, "review_on": str(each.review_on)} for each in plan.holds],
        "copies": [
            {"place": plan.scrub(each.id), "name": plan.scrub(each.name), "kind": each.kind, "owner": each.owner}
            for each in plan.copies
        ],
        "backups": [path.name for path in plan.backups],
        "mentions": dict(plan.mentions),
    }
    return Result(data, show, then=then)


def _shape(case: Case) -> dict[str, Any]:
    """Without the reason, which is free text and may quote what was erased."""
    return {
        "case_id": case.id,
        "kind": case.kind,
        "state": case.state,
        "complete": case.proved_at is not None,
        "time": case.time.isoformat(),
        "actor": case.actor,
        "erased": dict(case.erased),
        "retained": dict(case.retained),
        "holds": [dict(each) for each in case.holds],
        "decisions": case.decisions,
        "mentions": dict(case.mentions),
        "to_review": list(map(item_shape, case.to_review)),
        "kept": case.kept,
        "outstanding": [asdict(each) for each in case.outstanding],
        "copies": [asdict(each) for each in case.copies],
    }


def case_result(tenant: Tenant, case_id: str, *, with_reason: bool = False) -> Result:
    """A case with its proof. It exits with 1 while the case is unfinished."""
    proof = prove(tenant, case_id)
    case = proof.case
    items = items_to_review(tenant, case_id) if with_reason else case.to_review
    data = _shape(replace(case, to_review=items)) | {"complete": proof.complete, "remaining": dict(proof.remaining)}

    def show() -> None:
        output.say(f"Erasure {case.id}: {wording.TARGET_WORDS[case.kind]}. {wording.STATES[case.state]}.")
        output.say(*([f"Reason: {case.reason}"] if with_reason else []), *wording.open_points(case), "")
        _tiers(("Erased", "Kept under hold", "Still found"), case.erased, case.retained, proof.remaining)
        output.say("", f"Decisions whose input was erased: {case.decisions:,}")
        _section(
            "Legal holds", [f"{each['id']}: {each['basis']} (review on {each['review_on']})" for each in case.holds]
        )
        _section(wording.MENTIONS, wording.mention_lines(case.mentions))
        if items:
            output.say("", f"These may be the person's, and are restricted. {_DECIDE}", "")
            listed = ((e.label, wording.item_name(e), e.whose, wording.WHY[e.why], e.text[:1000]) for e in items)
            output.table(("Item", "Id", "About", "Why", "Text"), listed, prose=("Why", "Text"))
        if case.copies:
            on_server = any(each.kind == SERVER for each in case.copies)
            output.say("", wording.OUTSIDE, *[wording.ON_SERVER] * on_server, "")
            rows = (
                (each.place, each.name, each.owner, wording.copy_state(each.gone, each.asked_on, each.lawful_basis))
                for each in case.copies
            )
            output.table(("Place", "Name", "Owner", "State"), rows, prose=("State",))

    def then() -> int:
        if not proof.complete:
            output.tell(wording.UNFINISHED + _FINISH)
        return 0 if proof.complete else 1

    return Result(data | {"reason": case.reason} if with_reason else data, show, then=then)


def list_erasures(workspace: W, tenant: TenantId) -> Result:
    """List the erasures, newest first."""
    with open_tenant(workspace, tenant) as handle:
        cases, zone = list_cases(handle), handle.workspace.zone
    rows = [
        (each.id, show_instant(each.time, zone), each.kind, sum(each.erased.values()), STATES[each.state])
        for each in cases
    ]
    headings = ("Case", "When", "Of", "Erased", "State")
    return Result(
        [_shape(each) for each in cases],
        lambda: output.table(headings, rows) if rows else output.say("Nothing has been erased in this tenant."),
    )


def show_erasure(workspace: W, case: CaseId, tenant: TenantId) -> Result:
    """Show an erasure with its proof per tier."""
    with open_tenant(workspace, tenant) as handle:
        return case_result(handle, case, with_reason=True)


def finish(workspace: W, tenant: TenantId) -> Result:
    """Finish the erasures that were interrupted or blocked."""
    with open_tenant(workspace, tenant) as handle, output.progress() as progress:
        finish_erasures(handle, progress)
        left = [each.id for each in list_cases(handle) if each.proved_at is None]
    words = UNFINISHED + _FINISH if left else "No erasure is unfinished."
    return Result({"complete": not left, "unfinished": left}, lambda: output.say(words), 1 if left else 0)


@signs
def certificate(workspace: W, case: CaseId, tenant: TenantId, out: Out, signing: SigningSetup) -> Result:
    """Export a finished erasure as a signed PDF. `pack --erasure` does the same, with more options."""
    with open_tenant(workspace, tenant, out, *signing.files) as handle:
        signatory = unlock(signing)
        with output.progress() as progress:
            made = export_pack(handle, out, signatory, kind="erasure", ids=[case], progress=progress)
    output.warn(made.warnings)
    data = {"case_id": case.strip().upper(), "pack_id": made.pack_id, "path": str(out)}
    return Result(data, lambda: output.say(f"Wrote the certificate {made.pack_id} to {out}.", made.conclusion))
