"""The changes that a person can make to the register. Each is a value, so it can be previewed or applied."""

import hashlib
import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import Any

from models.rules.admission import approval_statement, plan_rows
from models.rules.book import Book, fold_facts
from models.rules.errors import BadInput
from models.rules.facts import Fact, Statement, moment_body, provision_from, with_content_hash
from models.rules.intake import Problem, RegisterRow, RowKind
from models.rules.language import tr
from models.rules.proposal import read_proposal
from models.rules.provisions import Approval, Authority, Provision, Version, key_of
from models.rules.register import Register
from models.rules.rows import fields_of
from models.rules.scope import ALL, checked_name, clean, fold, storable
from models.rules.times import start_of


class Refused(BadInput):
    """Everything that is wrong with a form, so that it can be shown beside each field."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(" ".join(problem.message for problem in problems), problems[0].field)
        self.problems = problems


@dataclass(frozen=True, slots=True)
class Situation:
    tenant: str
    books: Mapping[str, Book]
    """Every tenant's, since references must be unique across `*` and each of them."""
    actor: str
    now: datetime
    register: Register

    def after(self, statements: Sequence[Statement]) -> "Situation":
        books = dict(self.books)
        for tenant in {statement.tenant for statement in statements}:
            old = books[tenant].facts if tenant in books else []
            entry = old[-1].entry + 1 if old else 0
            new = (each for each in statements if each.tenant == tenant)
            facts = (Fact(tenant, each.kind, each.body, entry, i, self.actor, self.now) for i, each in enumerate(new))
            books[tenant] = fold_facts([*old, *facts])
        return replace(self, books=books, register=register_in(books, self.tenant))


def register_in(books: Mapping[str, Book], tenant: str) -> Register:
    return Register(tenant, books[ALL], books.get(tenant) or Book())


@dataclass(frozen=True, slots=True)
class Change:
    action: str
    plan: Callable[[Situation], Sequence[Statement]]
    """Raises `BadInput` if the change cannot be made."""
    reason: str = ""

    def then(self, other: "Change") -> "Change":
        """Both in one transaction."""

        def plan(situation: Situation) -> list[Statement]:
            first = self.plan(situation)
            return [*first, *other.plan(situation.after(first))]

        return Change(self.action, plan, self.reason)


@dataclass(frozen=True, slots=True)
class NewDocument:
    id: str
    name: str
    data: bytes = field(repr=False)
    owner: str = ""
    version: str = ""


def name_in(kind: RowKind, fields: Mapping[str, Any]) -> str:
    if kind == "policy":
        return f"{clean(fields.get('policy_id', ''))}@{clean(fields.get('version', ''))}"
    return clean(fields.get("exception_id", ""))


def enter(kind: RowKind, fields: Mapping[str, Any]) -> Change:
    """A new entry, checked exactly as an imported row is."""

    def plan(situation: Situation) -> Sequence[Statement]:
        if kind in ("policy", "exception") and (existing := situation.register.find(name_in(kind, fields))):
            field = "version" if kind == "policy" else "exception_id"
            raise BadInput(tr("{name} is already in the register.", name=existing.name), field)
        return _planned(situation, kind, fields)

    return Change(tr("add {kind}", kind=kind), plan)


def edit(seen: Provision, fields: Mapping[str, Any], reason: str = "") -> Change:
    """Changes a draft, or corrects an approved entry. `seen` is the newest edition that the person saw."""
    kind: RowKind = "policy" if isinstance(seen, Version) else "exception"

    def plan(situation: Situation) -> Sequence[Statement]:
        standing = _existing(situation, seen.name)
        if _content(_unchanged_since(situation, seen)) != _content(seen):
            raise BadInput(tr("Someone changed {name} meanwhile. Open it again to see how.", name=seen.name))
        if key_of(name_in(kind, fields)) != seen.key or clean(fields.get("tenant", "")) != seen.scope.tenant:
            raise BadInput(tr("The id, version and tenant of an entry cannot change. Make a new version instead."))
        if standing.approval:
            _require_reason(reason)
        stated = dict(fields)
        if seen.withdrawn and stated.get("withdrawn_at") == seen.withdrawn.typed:
            del stated["withdrawn_at"]
        if _repeats_approval(situation, seen, fields):
            stated["approval_status"] = "draft"
        return _planned(situation, kind, stated, correcting=True)

    return Change(f"{'correct' if reason.strip() else 'edit'} {kind}", plan, reason)


def _repeats_approval(situation: Situation, seen: Provision, fields: Mapping[str, Any]) -> bool:
    """A form that was filled from the entry still holds its approval, which was given for other content."""
    approved_by, approved_at = fields.get("approved_by") or "", fields.get("approved_at") or ""
    if not approved_at.strip():
        return False
    instant = start_of(approved_at, situation.register.zone, "approved_at").instant
    recorded = [each.approval for each in situation.register.editions[seen.key] if each.approval]
    same = [a for a in recorded if (fold(a.approved_by), a.approved_at.instant) == (fold(approved_by), instant)]
    if same and clean(fields.get("approval_evidence") or "") not in ("", *(each.evidence for each in same)):
        raise BadInput(
            tr(
                "This approval is already recorded, with other evidence. Correct or record an approval as its own step."
            ),
            "approval_evidence",
        )
    return bool(same)


def approve(seen: Provision, *, approved_by: str, approved_at: str, evidence: str, issuer: str = "") -> Change:
    """Records the approval of the content that the person saw."""

    def plan(situation: Situation) -> Sequence[Statement]:
        latest = _unchanged_since(situation, seen)
        if latest.approval:
            raise BadInput(tr("The approval of {name} is already recorded.", name=seen.name))
        approval = _approval(situation, approved_by, approved_at, evidence)
        fields = fields_of(latest) | {
            "issuer": clean(issuer) or latest.issuer,
            "approval_status": "approved",
            "approved_by": approval.approved_by,
            "approved_at": approval.approved_at.typed,
            "approval_evidence": approval.evidence,
        }
        fields.pop("withdrawn_at", None)
        return _planned(situation, "policy" if isinstance(latest, Version) else "exception", fields, correcting=True)

    return Change(tr("record approval"), plan)


def correct_approval(name: str, *, approved_by: str, approved_at: str, evidence: str, reason: str) -> Change:
    def plan(situation: Situation) -> Sequence[Statement]:
        approved = [each for each in situation.register.editions.get(key_of(name), ()) if each.approval]
        if not approved:
            raise BadInput(tr("{name} has no approval to correct.", name=name))
        approval = _approval(situation, approved_by, approved_at, evidence)
        _require_reason(reason)
        return [approval_statement(approved[-1], approval, situation.register.settings)]

    return Change(tr("correct approval"), plan, reason)


def confirm(name: str, seen: Approval) -> Change:
    def plan(situation: Situation) -> Sequence[Statement]:
        waiting = situation.register.approval_to_confirm(name)
        if waiting is None or waiting[1] != seen:
            raise BadInput(
                tr("The approval of {name} was changed or confirmed meanwhile. Look at it again.", name=name)
            )
        if fold(situation.actor) == fold(seen.recorded_by):
            raise BadInput(
                tr(
                    "You recorded this approval, as {recorded_by}. A second person must confirm it.",
                    recorded_by=seen.recorded_by,
                )
            )
        body = {"name": waiting[0].name, "content_hash": waiting[0].content_hash}
        return [Statement(waiting[0].scope.tenant, "confirmation", body)]

    return Change(tr("confirm approval"), plan)


def confirm_all(seen: Mapping[str, Approval]) -> Change:
    confirmations = [confirm(name, approval) for name, approval in seen.items()]
    return Change(
        tr("confirm approvals"), lambda situation: [each for one in confirmations for each in one.plan(situation)]
    )


def discard(seen: Provision, reason: str = "") -> Change:
    """Drops a draft, a request or a waiting correction. What was ever approved can only be withdrawn."""

    def plan(situation: Situation) -> Sequence[Statement]:
        if _unchanged_since(situation, seen).approved:
            raise BadInput(tr("{name} is approved, so it can be withdrawn but not discarded.", name=seen.name))
        books = (
            situation.books.values()
            if seen.scope.tenant == ALL
            else [situation.books[ALL], situation.books[seen.scope.tenant]]
        )
        if len(situation.register.editions[seen.key]) == 1 and any(_refers_to(book, seen.key) for book in books):
            raise BadInput(tr("Another entry refers to {name}. Change or discard that one first.", name=seen.name))
        return [Statement(seen.scope.tenant, "discard", {"name": seen.name})]

    return Change(tr("discard draft"), plan, reason)


def _refers_to(book: Book, key: str) -> bool:
    refs = [ref for each in book.disputes.values() if not each.settlement for ref in each.versions]
    refs += [ref for each in (*book.successions.values(), *book.revisions.values()) for ref in each]
    for edition in (edition for editions in book.editions.values() for edition in editions):
        refs += edition.supersedes if isinstance(edition, Version) else [getattr(edition, "policy", "")]
    return key in map(key_of, refs)


def retire_tenant(name: str, reason: str) -> Change:
    def plan(situation: Situation) -> Sequence[Statement]:
        _require_reason(reason)
        return [Statement(name, "tenant", {"retired": True})] if name in situation.books and name != ALL else []

    return Change(tr("retire tenant"), plan, reason)


def withdraw(name: str, withdrawn_at: str, reason: str) -> Change:
    """On an entry that is already withdrawn this corrects the date, or with none takes the withdrawal back."""

    def plan(situation: Situation) -> Sequence[Statement]:
        provision = _existing(situation, name)
        if not withdrawn_at.strip() and provision.withdrawn is None:
            raise BadInput(tr("Give the date from which it is withdrawn."), "withdrawn_at")
        moment = start_of(withdrawn_at, situation.register.zone, "withdrawn_at") if withdrawn_at.strip() else None
        _require_reason(reason)
        body = {"name": provision.name, "withdrawn_at": moment_body(moment)}
        return [] if moment == provision.withdrawn else [Statement(provision.scope.tenant, "withdrawal", body)]

    return Change("withdraw" if withdrawn_at.strip() else tr("take back withdrawal"), plan, reason)


def remove_authority(authority: Authority, reason: str) -> Change:
    def plan(situation: Situation) -> Sequence[Statement]:
        if authority not in situation.register.authorities:
            raise BadInput(tr("Someone changed this authority meanwhile. Look at it again."))
        _require_reason(reason)
        return [Statement(authority.scope.tenant, "authority", {"id": authority.id, "removed": True})]

    return Change(tr("remove authority"), plan, reason)


def correct_authority(authority: Authority, fields: Mapping[str, Any], reason: str) -> Change:
    both = remove_authority(authority, reason).then(enter("authority", fields))
    return replace(both, action=tr("correct authority"))


def add_document(document: NewDocument, attach_to: str = "") -> Change:
    """A document on a `*` entry is seen by all tenants; any other belongs to this tenant alone."""

    def plan(situation: Situation) -> Sequence[Statement]:
        provision = _existing(situation, attach_to) if attach_to else None
        tenant = provision.scope.tenant if provision else situation.tenant
        body = {
            "id": document.id,
            "file_name": document.name,
            "sha256": hashlib.sha256(document.data).hexdigest(),
            "size": len(document.data),
            "owner": clean(storable(document.owner, "owner")),
            "version": clean(storable(document.version, "version")),
        }
        statements = [Statement(tenant, "document", body, document.data)]
        if provision:
            statements.append(Statement(tenant, "attachment", {"name": provision.name, "document": document.id}))
        return statements

    return Change(tr("add document"), plan)


def detach_document(name: str, document_id: str, reason: str) -> Change:
    def plan(situation: Situation) -> Sequence[Statement]:
        provision = _existing(situation, name)
        if all(document.id != document_id for document in situation.register.documents_of(name)):
            raise BadInput(tr("This document is not attached to {name} any more.", name=provision.name))
        _require_reason(reason)
        body = {"name": provision.name, "document": document_id, "removed": True}
        return [Statement(provision.scope.tenant, "attachment", body)]

    return Change(tr("detach document"), plan, reason)


def declare_conflict(
    dispute_id: str,
    *,
    versions: Sequence[str] = (),
    records: Sequence[int] = (),
    description: str,
    owner: str,
) -> Change:
    """Between two versions that are both for `*`, it holds for every tenant."""

    def plan(situation: Situation) -> Sequence[Statement]:
        if any(each.id == dispute_id and each.settlement for each in situation.register.disputes):
            raise BadInput(tr("This conflict was settled meanwhile."))
        if not all(name.strip() for name in versions):
            raise BadInput(tr("Choose two different versions."), "parties")
        parties = {each.key: each for each in (_existing(situation, name) for name in versions)}.values()
        if sorted((len(parties), len(set(records)))) != [0, 2] or not all(isinstance(p, Version) for p in parties):
            raise BadInput(tr("Choose two different versions, or two different records."), "parties")
        if not description.strip():
            raise BadInput(tr("Say how they contradict each other."), "description")
        if len(parties) == 2 and not all(one.scope.overlaps(other.scope) for one in parties for other in parties):
            raise BadInput(tr("Their scopes do not overlap, so they never apply to the same question."), "parties")
        body = {
            "id": dispute_id,
            "versions": [party.name for party in parties],
            "records": list(records),
            "description": clean(storable(description, "description")),
            "owner": checked_name(owner, "owner"),
        }
        shared = bool(parties) and all(party.scope.tenant == ALL for party in parties)
        return [Statement(ALL if shared else situation.tenant, "dispute", body)]

    return Change(tr("declare conflict"), plan)


def settle_conflict(dispute_id: str, settlement: str) -> Change:
    def plan(situation: Situation) -> Sequence[Statement]:
        dispute = next((each for each in situation.register.disputes if each.id == dispute_id), None)
        if dispute is None or dispute.settlement:
            raise BadInput(tr("This conflict is not open any more."))
        _require_reason(settlement)
        return [Statement(dispute.tenant, "settlement", {"id": dispute.id, "settlement": clean(settlement)})]

    return Change(tr("settle conflict"), plan, settlement)


def map_revision(revision: str, versions: Sequence[str]) -> Change:
    """Says which versions a bundle revision in this tenant's decision logs stands for. None takes that back."""

    def plan(situation: Situation) -> Sequence[Statement]:
        name, refs = checked_name(revision, "revision"), [_existing(situation, ref).name for ref in versions]
        unchanged = tuple(refs) == situation.register.revisions.get(name, ())
        return [] if unchanged else [Statement(situation.tenant, "revision", {"id": name, "versions": refs})]

    return Change(tr("map bundle revision"), plan)


def change_settings(
    *, tenant_pattern: str, run_days: int, confirmation_required: bool, fail_closed: str = ""
) -> Change:
    def plan(situation: Situation) -> Sequence[Statement]:
        pattern = tenant_pattern.strip()
        try:
            compiled = re.compile(pattern)
        except (re.error, OverflowError, RecursionError) as error:
            raise BadInput(
                tr("“{pattern}” is not a pattern: {error}.", pattern=pattern, error=error), "tenant_pattern"
            ) from None
        for tenant, book in situation.books.items():
            if pattern and book.names_tenant and not compiled.fullmatch(tenant):
                raise BadInput(
                    tr("The known tenant “{tenant}” does not fit this pattern.", tenant=tenant), "tenant_pattern"
                )
        if not 1 <= run_days <= 36500:
            raise BadInput(tr("Run state lives between 1 and 36,500 days."), "run_days")
        wanted = {
            "tenant_pattern": pattern,
            "run_days": run_days,
            "confirmation_required": confirmation_required,
        }
        if fail_closed not in ("", "require_approval", "block"):
            raise BadInput(tr("The gate fails closed with require_approval or with block."), "fail_closed")
        wanted["fail_closed"] = fail_closed or situation.register.settings.fail_closed
        return [
            Statement(ALL, "setting", {"setting": name, "value": value})
            for name, value in wanted.items()
            if getattr(situation.register.settings, name) != value
        ]

    return Change(tr("change settings"), plan)


def trial_version(register: Register, fields: Mapping[str, Any]) -> Version:
    """A version from a form that may not be complete, for trying its rules."""
    tried = ("resource", "action", "supersedes", "inputs", "rules", "default", "advisory", "examples")
    stated = {name: fields.get(name) or "draft" for name in ("policy_id", "version")}
    stated |= {name: fields[name] for name in tried if fields.get(name)}
    row = RegisterRow(1, "policy", {**stated, "tenant": register.tenant, "effective_from": "2000-01-01"})
    proposal = read_proposal(row, register.zone, lambda tenant: tenant)
    if proposal.problems:
        raise Refused(proposal.problems)
    version = provision_from(register.tenant, "policy", with_content_hash(register.tenant, proposal.body))
    assert isinstance(version, Version)
    return version


def _planned(
    situation: Situation, kind: RowKind, fields: Mapping[str, Any], correcting: bool = False
) -> Sequence[Statement]:
    if kind != "tenant" and clean(fields.get("tenant", "")) not in (situation.tenant, ALL):
        raise BadInput(
            tr("From here, an entry is for tenant {tenant} or for all tenants.", tenant=situation.tenant), "tenant"
        )
    row = RegisterRow(1, kind, {name: value for name, value in fields.items() if value})
    plan = plan_rows([row], situation.books, viewer=situation.tenant, correcting=correcting)
    if problems := plan.outcomes[0].proposal.problems:
        raise Refused(problems)
    return plan.statements


def _existing(situation: Situation, name: str) -> Provision:
    provision = situation.register.find(name)
    if provision is None:
        raise BadInput(tr("{name} is not in the register for tenant {tenant}.", name=name, tenant=situation.tenant))
    return provision


def _unchanged_since(situation: Situation, seen: Provision) -> Provision:
    latest = situation.register.latest(seen.name)
    if latest is None or latest.content_hash != seen.content_hash:
        raise BadInput(tr("Someone changed {name} meanwhile. Open it again to see how.", name=seen.name))
    return latest


def _content(provision: Provision) -> Provision:
    return replace(provision, approval=None, withdrawn=None)


def require_approval_details(approved_by: str, approved_at: str) -> None:
    if not approved_by.strip():
        raise BadInput(tr("Name the person or body that approved it."), "approved_by")
    if not approved_at.strip():
        raise BadInput(tr("Give the date of the approval."), "approved_at")


def _approval(situation: Situation, approved_by: str, approved_at: str, evidence: str) -> Approval:
    require_approval_details(approved_by, approved_at)
    return Approval(
        approved_by=checked_name(approved_by, "approved_by"),
        approved_at=start_of(approved_at, situation.register.zone, "approved_at"),
        evidence=clean(storable(evidence, "approval_evidence")),
    )


def _require_reason(reason: str) -> None:
    if not reason.strip():
        raise BadInput(tr("Give a reason. It is kept in the history."), "reason")
