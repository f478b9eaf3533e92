"""Retention rules, and the records and decisions that they make due."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cache, partial
from typing import NamedTuple

import numpy as np

from models.operations.privacy.data_flow import places_in
from models.operations.privacy.footprint import Search
from models.rules.common.errors import BadInput
from models.rules.common.language import tr, tr_later
from models.rules.common.progress import Progress, no_progress
from models.rules.common.scope import clean, fold_name, require_storable
from models.rules.memory.arrays import NEVER, Column, Mask, mask_at, plain, ticks_column, ticks_of
from models.rules.memory.memory import NAMESPACES
from models.rules.memory.tables import RECORD_FIELDS, RecordTable
from models.rules.memory.trail import with_descendants
from models.rules.privacy.retention import DECISIONS_RULE, RetentionRule, last_start_due, rule_for
from models.store.record_reader import RecordReader
from models.store.row_search import rows_of
from models.store.tables import DECISIONS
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
    """The records and decisions that are past their own period. A sweep may take more, which derive from those."""
    with tenant.view() as view:
        if not rules_in(view):
            return 0
        periods = _Periods(view, tenant.workspace.clock(), progress)
        return int(periods.records()[1].sum()) + sum(is_late for _, is_late in periods.decisions().values())


def find_due(tenant: Tenant, progress: Progress = no_progress) -> Due:
    with tenant.view() as view:
        return due_in(view, tenant.workspace.clock(), progress)


class _Periods:
    """Which rule each record and decision has, and whether its period is over."""

    def __init__(self, view: View, now: datetime, progress: Progress) -> None:
        self._view, self._now, self._progress, self.rules = view, now, progress, rules_in(view)
        self._purposes = {each.id: each.purpose for each in places_in(view) if each.source}

    def _rule(self, namespace: str, place: str) -> RetentionRule | None:
        return rule_for(self.rules, namespace, self._purposes.get(place, ""))

    def records(self) -> tuple[list[RetentionRule | None], Mask]:
        """The rule of each kind of record, by its code, and which records are due."""
        table = self._view.load_memory(self._progress).lineage.records
        rules = [self._rule(kind.namespace or "", f"memory:{kind.source}") for kind in table.kinds]
        last_starts = np.array([ticks_of(last_start_due(e, self._now) if e else None) for e in rules])[table.kind]
        has_rule, starts = table.unerased & (last_starts != NEVER), table.created_at
        if (undated := has_rule & (starts == NEVER)).any():
            starts = np.where(undated, self._first_imports(table), starts)
        return rules, has_rule & (starts <= last_starts)

    def _first_imports(self, table: RecordTable) -> Column:
        """By record: when it was first stored without a date of creation."""
        view, entries = self._view, table.place >> 32
        reader = RecordReader(view.connection, view.tenant, view.position.own)
        for rows in reader.replaced_records(plain(table.place), self._progress):
            for row in (dict(zip(RECORD_FIELDS, each, strict=True)) for each in rows):
                if not (row["created_at"] or row["erased"]):
                    entries[row["number"]] = min(entries[row["number"]], row["place"] >> 32)
        return ticks_column([each["time"] for each in view.own.entries().values()]).take(entries)

    def decisions(self) -> dict[int, tuple[RetentionRule | None, bool]]:
        """By number, for those that still have their input: the rule, and whether it is due."""
        rule_of, found = cache(partial(self._rule, DECISIONS_RULE)), {}
        columns = ("number", "source", "decided_at", "salt", "erased")
        for row in rows_of(self._view.own, DECISIONS, columns, None, self._progress):
            if row["salt"] is not None and not row["erased"]:
                rule, start = rule_of(f"decisions:{row['source']}"), datetime.fromisoformat(row["decided_at"])
                found[row["number"]] = rule, rule is not None and start <= last_start_due(rule, self._now)
        return found


def due_in(view: View, now: datetime, progress: Progress) -> Due:
    """All that a sweep would erase. Whatever has a rule keeps that rule's period, even if what it came from is due.

    A record's age runs from its creation, or else from its first import. One without a rule goes with the records
    that it derives from, unless it is also somebody else's.
    """
    periods = _Periods(view, now, progress)
    (rules, due), decisions, lineage = periods.records(), periods.decisions(), view.memory.lineage
    table, late = lineage.records, {number: rule for number, (rule, is_due) in decisions.items() if rule and is_due}
    by_rule = Counter(each.id for each in late.values())
    for rule, count in zip(rules, np.bincount(table.kind[due]).tolist(), strict=False):
        by_rule.update({rule.id: count} if rule and count else {})
    without_rule = table.unerased & np.array([each is None for each in rules])[table.kind]
    if due.any() and without_rule.any():
        staying = with_descendants(lineage.children, table.unerased & ~without_rule & ~due)
        derived = [int(each.ref) for each in Search(view, progress).records_alone(set(np.flatnonzero(due).tolist()))]
        due = due | (mask_at(len(table), derived) & without_rule & ~staying)
    without = int((without_rule & ~due).sum()) + sum(rule is None for rule, _ in decisions.values())
    return Due(periods.rules, np.flatnonzero(due).tolist(), sorted(late), by_rule, without)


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
