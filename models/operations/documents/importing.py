"""Storing policy documents as versions with clauses."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

from models.operations.policies.register import require_stating, situation_of
from models.rules.common.errors import BadInput
from models.rules.common.import_report import Problem
from models.rules.common.language import tr_later
from models.rules.documents.import_plan import DocumentPlan, Outcome, plan_document
from models.rules.documents.imported import PolicyDocument
from models.rules.policies.changes.change import Refused, Situation
from models.rules.policies.changes.entries import name_in
from models.rules.policies.changes.narrowing import Families
from models.rules.policies.clauses.clause import Clause
from models.rules.policies.facts import Statement
from models.rules.policies.provisions import Version
from models.store.facts import record_statements
from models.workspace.ids import new_id
from models.workspace.workspace import Tenant

_Family = frozenset[str]


@dataclass(frozen=True, slots=True)
class StatedDocument:
    """A document, with what a person says about it."""

    document: PolicyDocument
    settings: Mapping[str, Any]
    """Register fields, as a `RegisterRow` holds them."""
    reason: str = ""
    """It lets the document correct an approved version."""


@dataclass(frozen=True, slots=True)
class PolicyImport:
    outcome: Outcome
    version: Version
    clauses: Sequence[Clause]
    warnings: Sequence[str]


def import_policy(
    tenant: Tenant, document: PolicyDocument, settings: Mapping[str, Any], *, dry_run: bool = False, reason: str = ""
) -> PolicyImport:
    """Stores the document, its version and its clauses together, or nothing."""
    return import_policies(tenant, [StatedDocument(document, settings, reason)], dry_run=dry_run)[0]


def import_policies(tenant: Tenant, stated: Sequence[StatedDocument], *, dry_run: bool = False) -> list[PolicyImport]:
    """Stores all of them or none. In `Refused`, a problem's row is its document's place in `stated`."""
    if dry_run:
        with tenant.view() as view:
            statements, imported = _planned(situation_of(tenant, view), stated)
            require_stating(statements, view.access)
    else:
        reason = "; ".join(dict.fromkeys(each.reason for each in stated if each.reason))
        with tenant.write(tr_later("import policy"), reason) as (writer, view):
            statements, imported = _planned(situation_of(tenant, view), stated)
            record_statements(writer, statements)
    return imported


def _planned(whole: Situation, stated: Sequence[StatedDocument]) -> tuple[list[Statement], list[PolicyImport]]:
    families, situations = _narrowed(whole, stated)
    plans, problems = [], []
    for place, (each, family) in enumerate(zip(stated, families, strict=True)):
        try:
            plans.append(plan_document(situations[family], each.document, each.settings, new_id("DOC", 3), each.reason))
        except Refused as error:
            problems += [replace(problem, row=place) for problem in error.problems]
        except BadInput as error:
            problems.append(Problem(place, error.field, str(error)))
        else:
            situations[family] = plans[-1].after
    if problems:
        raise Refused(problems)
    statements = [each for plan in plans for each in plan.statements]
    # Each family introduces a tenant that the register does not know yet.
    introductions = [each for each in statements if each.kind == "tenant"]
    statements = [*introductions[:1], *(each for each in statements if each.kind != "tenant")]
    return statements, [_outcome(plan, situations[family]) for plan, family in zip(plans, families, strict=True)]


def _narrowed(whole: Situation, stated: Sequence[StatedDocument]) -> tuple[list[_Family], dict[_Family, Situation]]:
    """Each document's family of policies, and the part of the register that each family needs."""
    fields = [{**each.document.fields, **{n: value for n, value in each.settings.items() if value}} for each in stated]
    links = [(name_in("policy", each), ref) for each in fields for ref in each.get("supersedes", ())]
    if any("@" not in ref for _, ref in links):
        # A predecessor in a person's own words is looked for among all titles.
        return [frozenset()] * len(stated), {frozenset(): whole}
    families = Families(whole)
    for later, earlier in links:
        families.join(later, earlier)
    found = [families.family_of(name_in("policy", each)) for each in fields]
    return found, {each: families.situation_of(each) for each in set(found)}


def _outcome(plan: DocumentPlan, after: Situation) -> PolicyImport:
    """A later document may have become this version's predecessor."""
    version = after.register.latest(plan.version.key)
    assert isinstance(version, Version)
    return PolicyImport(plan.outcome, version, after.register.clauses(version), plan.warnings)
