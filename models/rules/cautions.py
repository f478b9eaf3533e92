"""What a person should know before a register goes in or out, though nothing in it is invalid."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from difflib import get_close_matches

from models.rules.book import Book
from models.rules.explain import counted
from models.rules.facts import authority_from, moment_from, provision_from
from models.rules.proposal import Proposal
from models.rules.provisions import Authority, Provision
from models.rules.register import Register
from models.rules.scope import ALL

_EARLIEST_YEAR = 1900


def add_cautions(proposals: Sequence[Proposal], books: Mapping[str, Book], now: datetime) -> None:
    """To the warnings of rows that are about to be stored."""
    known = [tenant for tenant, book in books.items() if book.names_tenant]
    seen = {ALL, *known}
    authorities = {tenant: list(book.authorities.values()) for tenant, book in books.items()}
    for each in proposals:
        if each.kind == "authority":
            authorities.setdefault(each.tenant, []).append(authority_from(each.tenant, each.body))
    registers = {}
    for each in proposals:
        if known and each.tenant not in seen:
            seen.add(each.tenant)
            near = get_close_matches(each.tenant, known[:1000], 1, 0.8)
            each.warnings.append(
                f"This adds the tenant {each.tenant}" + (f", beside the known {near[0]}." if near else ".")
            )
        each.warnings.extend(_odd_dates(each, now))
        if each.approval:
            if each.tenant not in registers:
                own = [*authorities.get(ALL, ()), *(authorities.get(each.tenant, ()) if each.tenant != ALL else ())]
                registers[each.tenant] = Register(each.tenant, Book(), Book(authorities=_by_id(own)))
            provision = replace(
                provision_from(each.tenant, each.kind, {**each.body, "content_hash": ""}), approval=each.approval
            )
            covering = registers[each.tenant].authorities_covering(provision.scope)
            if covering and not any(authority.empowers(provision) for authority in covering):
                each.warnings.append(
                    f"{each.name} will not count: {provision.issuer} is not listed as an authority for it."
                )
            elif books[ALL].settings.confirmation_required:
                each.warnings.append(f"{each.name} counts only once a second person has confirmed its approval.")


def _by_id(authorities: Sequence[Authority]) -> dict[str, Authority]:
    return {each.id: each for each in authorities}


def _odd_dates(proposal: Proposal, now: datetime) -> Iterator[str]:
    start = proposal.body.get("effective_from")
    if start and moment_from(start).instant.year < _EARLIEST_YEAR:
        yield f"{proposal.name} starts on {start['typed']}. Is the year right?"
    if proposal.approval and not proposal.approval.approved_at.instant.year >= _EARLIEST_YEAR:
        yield f"{proposal.name} was approved on {proposal.approval.approved_at.typed}. Is the year right?"
    elif proposal.approval and proposal.approval.approved_at.instant > now:
        yield f"{proposal.name} does not count until its approval date, {proposal.approval.approved_at.typed}."


def export_cautions(register: Register) -> list[str]:
    """What a register file cannot say."""
    provisions = register.provisions()
    found = []
    if unconfirmed := [each for each in provisions if each.approval and not each.approved]:
        found.append(
            f"Exported as approved, though still waiting here for a second person to confirm: {_some(unconfirmed)}."
            " A workspace that does not demand confirmation would let them count."
        )
    if corrected := [each for each in provisions if register.waiting_correction(each.key)]:
        found.append(f"Exported as they stand, without the correction that waits for approval: {_some(corrected)}.")
    return found


def _some(provisions: Sequence[Provision]) -> str:
    more = f" and {counted(len(provisions) - 5, 'other')}" if provisions[5:] else ""
    return ", ".join(each.name for each in provisions[:5]) + more


def new_tenant_caution(typed: str, tenants: Sequence[str]) -> str:
    """Empty if the workspace has this tenant, or none at all. An id that differs only by case is refused elsewhere."""
    if not tenants or typed.strip().casefold() in map(str.casefold, tenants):
        return ""
    near = get_close_matches(typed.strip(), tenants, 1)
    return f"The workspace has no tenant “{typed.strip()}”." + (f" Did you mean {near[0]}?" if near else "")
