"""Retention rules, and the records and decisions that they make due."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import datetime
from typing import Any, NamedTuple

from models.operations.privacy.data_flow import places_in
from models.operations.privacy.footprint import Search
from models.rules.common.errors import BadInput
from models.rules.common.language import tr, tr_later
from models.rules.common.progress import Progress, no_progress
from models.rules.common.scope import clean, fold_name, require_storable
from models.rules.memory.memory import NAMESPACES
from models.rules.privacy.retention import DECISIONS_RULE, RetentionRule, is_due, rule_for
from models.store.row_search import rows_of
from models.store.tables import DECISIONS, RECORDS, Covered
from models.workspace import receipts
from models.workspace.ids import new_id
from models.workspace.view import View
from models.workspace.workspace import Tenant


@dataclass(frozen=True, slots=True)
class Due:
    rules: Sequence[RetentionRule]
    records: Sequence[int]
    decisions: Sequence[int]
    by_rule: Counter[str]
    without_rule: int

    @property
    def count(self) -> int:
        return len(self.records) + len(self.decisions)


class DueRow(NamedTuple):
    id: str
    namespace: str
    source: str
    created_at: datetime | None


def rules_in(view: View) -> list[RetentionRule]:
    bodies = {each.body["id"]: each.body for each in receipts.read(view, "retention")}
    return [RetentionRule(**body) for body in bodies.values() if body["days"]]


def set_rule(tenant: Tenant, *, days: int, namespace: str = "", purpose: str = "") -> None:
    """Replaces the rule for that namespace and purpose. No days removes it."""
    namespace, purpose = fold_name(namespace), clean(require_storable(purpose, "purpose"))
    if namespace not in ("", *NAMESPACES, DECISIONS_RULE):
        raise BadInput(
            tr("The namespace is one of: {names}.", names=", ".join((*NAMESPACES, DECISIONS_RULE))), "namespace"
        )
    if not 0 <= days <= 36500:
        raise BadInput(tr("Records are kept for between 1 and 36,500 days."), "days")
    with tenant.write(tr_later("set retention rule") if days else tr_later("remove retention rule")) as (writer, view):
        same = [
            each.id
            for each in rules_in(view)
            if (each.namespace, fold_name(each.purpose)) == (namespace, fold_name(purpose))
        ]
        if not (days or same):
            raise BadInput(tr("There is no such rule to remove."))
        body = {"id": same[0] if same else new_id("KEEP"), "days": days, "namespace": namespace, "purpose": purpose}
        receipts.write(writer, tenant.id, "retention", body | {"reaches_decisions": namespace in ("", DECISIONS_RULE)})


def count_due(tenant: Tenant, progress: Progress = no_progress) -> int:
    with tenant.view() as view:
        return due_in(view, tenant.workspace.clock(), progress).count if rules_in(view) else 0


def find_due(tenant: Tenant, progress: Progress = no_progress) -> Due:
    with tenant.view() as view:
        return due_in(view, tenant.workspace.clock(), progress)


def due_in(view: View, now: datetime, progress: Progress) -> Due:
    """All that a sweep would erase. Whatever has a rule keeps that rule's period, even if what it came from is due.

    A record's age runs from its creation, or else from its first import. One without a rule goes with the records
    that it derives from, unless it is also somebody else's.
    """
    rules, places = rules_in(view), [each for each in places_in(view) if each.source]
    purposes = {each.id: each.purpose for each in places}
    imported = {index: entry["time"] for index, entry in view.own.entries().items()}
    since: dict[int, str] = {}

    def every(covered: Covered, columns: Sequence[str]) -> Iterator[Iterable[Any]]:
        return (row.values() for row in rows_of(view.own, covered, columns, None, progress))

    def due_by(namespace: str, place: str, start: str) -> RetentionRule | bool:
        """The rule that makes it due, or else whether it has one."""
        rule = rule_for(rules, namespace, purposes.get(place, "")) if rules else None
        return rule if rule and is_due(rule, datetime.fromisoformat(start), now) else bool(rule)

    columns = ("entry", "number", "source", "namespace", "created_at", "salt")
    records = {
        number: due_by(namespace or "", f"memory:{source}", created_at or since.setdefault(number, imported[entry]))
        for entry, number, source, namespace, created_at, salt in every(RECORDS, columns)
        if salt is not None
    }
    of_decisions = ("number", "source", "decided_at", "salt", "erased")
    decisions = {
        number: due_by(DECISIONS_RULE, f"decisions:{source}", decided_at)
        for number, source, decided_at, salt, erased in every(DECISIONS, of_decisions)
        if salt is not None and not erased
    }
    due, late = ({n for n, rule in each.items() if not isinstance(rule, bool)} for each in (records, decisions))
    if due and False in records.values():
        derived = (each for each in Search(view, progress).records_alone(due) if records.get(int(each.ref)) is False)
        staying = view.memory.with_descendants(number for number, rule in records.items() if rule is True)
        due |= {int(each.ref) for each in derived} - staying
    by_rule = Counter(each.id for each in (*records.values(), *decisions.values()) if not isinstance(each, bool))
    without = sum(rule is False and n not in due for n, rule in records.items()) + sum(
        e is False for e in decisions.values()
    )
    return Due(rules, sorted(due), sorted(late), by_rule, without)


def list_due(tenant: Tenant, due: Due) -> list[DueRow]:
    """The records that are due, and then the decisions."""
    with tenant.view() as view:
        records = (view.memory.records[number] for number in due.records)
        decisions = {row["number"]: row for row in Search(view).rows(view.own, DECISIONS, due.decisions)}.values()
        return [
            *(DueRow(each.id, each.namespace, each.source, each.created_at) for each in records),
            *(
                DueRow(row["id"], DECISIONS_RULE, row["source"] or "", datetime.fromisoformat(row["decided_at"]))
                for row in decisions
            ),
        ]
