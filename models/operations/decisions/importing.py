"""Imports decisions that other systems made. A decision is a fact, so a changed one is rejected."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from itertools import islice

from models.operations.decisions.decisions import decisions_where, write_decision
from models.operations.decisions.meanings import record_meanings
from models.operations.decisions.trace_import import Prompts, with_unique_ids
from models.operations.erasure.reimport_filter import ErasedDecisionFilter
from models.operations.erasure.tombstones import Tombstones
from models.operations.memory.intake import MAX_LISTED_PROBLEMS
from models.rules.common.errors import BadInput
from models.rules.common.import_report import ImportReport, Problem
from models.rules.common.language import plural, tr, tr_later
from models.rules.common.progress import Progress, no_progress
from models.rules.common.scope import (
    ALL,
    QUARANTINE,
    checked_concrete,
    checked_name,
    checked_tenant,
    clean,
    require_storable,
    without_tenants,
)
from models.rules.decisions.decision import FITTING, Decision, decision_from
from models.rules.decisions.imported import DecisionFile, DecisionItem
from models.rules.decisions.meanings import Meanings, completed, is_same_call, unclear_rule_words
from models.rules.policies.conditions.inputs import same_input
from models.rules.policies.explain import listed
from models.rules.policies.provisions import key_of
from models.rules.privacy.data_flow import ASSIGNED_DECISIONS
from models.store import across_tenants
from models.store.ledger import Writer
from models.store.reader import TreeReader
from models.store.tables import DECISIONS, RECEIPTS
from models.workspace.across_tenants import all_register_states
from models.workspace.view import canonical_json
from models.workspace.workspace import Tenant, Workspace

_BATCH = 1000


class _RollBack(Exception):
    """Ends a dry run, which does all the work of a real one."""


def import_decisions(
    workspace: Workspace,
    file: DecisionFile,
    *,
    source: str = "",
    dry_run: bool = False,
    remap: bool = False,
    meanings: Meanings | None = None,
    progress: Progress = no_progress,
) -> ImportReport:
    """Stores a file's decisions in one transaction, and remembers the `meanings` for each of its tenants.

    With `remap`, the very same event may be read again by another mapping. The ledger keeps both readings.
    """
    meanings = (meanings or Meanings()).checked()
    source = checked_name(source.strip() or file.format, "source")
    with suppress(_RollBack), workspace.write(tr_later("import decisions"), long=True, progress=progress) as writer:
        intake, items = _Intake(workspace, writer, remap, meanings, progress), iter(file.items)
        while batch := list(islice(items, _BATCH)):
            intake.take(source, batch)
        intake.returns.finish(source)
        intake.prompts.finish(file)
        name = intake.returns.without_subjects(file.name)
        named = {tenant for tenant in intake.stored_for if tenant.casefold() in name.casefold()}
        for tenant, count in intake.stored_for.items():
            receipt = {
                "file": without_tenants(name, named - {tenant}),
                "sha256": file.sha256,
                "format": file.format,
                "source": intake.returns.without_subjects(source),
            }
            writer.add(
                tenant,
                RECEIPTS,
                kind="decisions",
                body=canonical_json({**receipt, "mapping": file.mapping, "stored": count}),
            )
        progress(tr("Saving"), 0, 0)
        if dry_run:
            raise _RollBack
    report = intake.report
    report.committed, report.warnings = not dry_run, [*file.warnings, *intake.returns.warnings()]
    report.problems.sort(key=lambda problem: (problem.sheet, problem.row))
    report.warnings += intake.warnings(file)
    if intake.ahead:
        report.warnings.append(
            plural(
                intake.ahead,
                tr_later("Dated in the future: {count:,} decision. Check the source's clock."),
                tr_later("Dated in the future: {count:,} decisions. Check the source's clock."),
            )
        )
    if report.quarantined:
        waiting = plural(
            report.quarantined,
            tr_later("No tenant is stated for {count:,} decision, now waiting in quarantine."),
            tr_later("No tenant is stated for {count:,} decisions, now waiting in quarantine."),
        )
        if file.tenant_hint:
            advice = tr("If {field} holds it, import again with the mapping tenant={field}.", field=file.tenant_hint)
        else:
            advice = tr("Assign them, or import again with a tenant or a mapping for it.")
        report.warnings.append(f"{waiting} {advice}")
    return report


def quarantined_decisions(workspace: Workspace) -> list[Decision]:
    with workspace.store.read() as connection:
        rows = {row["number"]: row for row in TreeReader(connection, QUARANTINE, None).rows(DECISIONS)}
    return [decision_from(QUARANTINE, row) for row in rows.values() if not row["assigned"]]


def assign_decisions(tenant: Tenant, numbers: Sequence[int], progress: Progress = no_progress) -> int:
    """Returns how many left quarantine."""
    with tenant.workspace.write(tr_later("assign decisions from quarantine"), long=True, progress=progress) as writer:
        intake, count, sources = _Intake(tenant.workspace, writer), 0, set[str]()
        for start in range(0, len(numbers), _BATCH):
            progress(tr("Assigning"), start, len(numbers))
            rows = intake.tree(QUARANTINE).rows(DECISIONS, number=list(numbers[start : start + _BATCH]))
            waiting = [row for row in {row["number"]: row for row in rows}.values() if not row["assigned"]]
            items = [
                DecisionItem(0, replace(decision_from(QUARANTINE, row), tenant=tenant.id), row["raw"])
                for row in waiting
            ]
            intake.take("", items)
            count += len(items)
            sources.update(row["source"] for row in waiting if row["source"])
        intake.prompts.finish(DecisionFile("", "", "", ()))
        for source in sorted(sources):
            writer.add(tenant.id, RECEIPTS, kind=ASSIGNED_DECISIONS, body=canonical_json({"source": source}))
        if intake.report.problems:
            raise BadInput(intake.report.problems[0].message)
    return count


class _Intake:
    def __init__(
        self,
        workspace: Workspace,
        writer: Writer,
        remap: bool = False,
        stated: Meanings | None = None,
        progress: Progress = no_progress,
    ) -> None:
        self.prompts, self._stated, self._progress = Prompts(workspace, writer), stated or Meanings(), progress
        self._meanings: dict[str, Meanings] = {}
        self._unanswered: Counter[str] = Counter()
        self._read_again = self._kept = 0
        self.writer, self.report, self._remap, self.ahead = writer, ImportReport(), remap, 0
        self.stored_for: Counter[str] = Counter()
        register_states = all_register_states(workspace, writer.connection)
        self._known = {tenant for tenant, state in register_states.items() if state.names_tenant}
        self._pattern = register_states[ALL].settings.tenant_pattern
        self._tenants = {QUARANTINE: QUARANTINE}
        self._gone: dict[str, int] = {}
        self._last: dict[str, int] = {}
        self._tombstones, self.returns = Tombstones(writer.connection), ErasedDecisionFilter(workspace, writer)

    def tree(self, tenant: str) -> TreeReader:
        return TreeReader(self.writer.connection, tenant, None)

    def take(self, source: str, batch: Sequence[DecisionItem | Problem]) -> None:
        by_tenant: dict[str, list[DecisionItem]] = defaultdict(list)
        for item in batch:
            if isinstance(item, Problem):
                self._reject(item)
                continue
            try:
                decision = self._checked(replace(item.decision, source=source or item.decision.source))
                require_storable(item.raw, "input")
                by_tenant[decision.tenant].append(replace(item, decision=decision))
            except BadInput as error:
                self._reject(Problem(item.row, error.field, str(error)))
        for tenant, items in by_tenant.items():
            self.writer.access.require("memory", tenant)
            items = self._with_meanings(tenant, items)
            ids = list({item.decision.id for item in items})
            held = {each.id: each for each in decisions_where(self.tree(tenant), id=ids)}
            items = with_unique_ids(self.tree(tenant), items, held)
            items = self.returns.without_erased(tenant, items)
            self.report.suppressed = self.returns.count
            cited = {name for item in items for name in item.decision.memory_ids} if tenant != QUARANTINE else set()
            self._gone = self._tombstones.gone(tenant, cited)
            accepted = {item.decision.id: item for item in items if self._store(item, held)}
            self.prompts.take(list(accepted.values()))
            if tenant != QUARANTINE:
                self._release_twins(accepted)
            self.writer.flush()

    def _with_meanings(self, tenant: str, items: list[DecisionItem]) -> list[DecisionItem]:
        if tenant not in self._meanings:
            self._meanings[tenant], count = record_meanings(self.writer, tenant, self._stated, self._progress)
            self._read_again += count
        if meanings := self._meanings[tenant]:
            items = [replace(item, decision=meanings.applied(item.decision)) for item in items]
        decisions = (item.decision for item in items)
        self._unanswered.update(each.unclear_rule for each in decisions if each.unclear_rule and not each.outcome)
        return items

    def warnings(self, file: DecisionFile) -> list[str]:
        found = [unclear_rule_words(rule, count) for rule, count in self._unanswered.most_common(20)]
        if self._read_again:
            found.append(
                tr("Stored decisions that now follow the new meanings too: {count:,}.", count=self._read_again)
            )
        if self._kept:
            found.append(
                tr(
                    "Calls that were stored with another time or mapping, which was kept: {count:,}. To correct them,"
                    " import with “remap”.",
                    count=self._kept,
                )
            )
        if file.tools and (unused := [tool for tool in self._stated.actions if tool not in file.tools]):
            found.append(tr("The log has no call of these tools: {names}.", names=listed(unused[:8])))
        return found

    def _checked(self, decision: Decision) -> Decision:
        if decision.tenant not in self._tenants:
            self._tenants[decision.tenant] = checked_tenant(decision.tenant, self._known, self._pattern)
            self._known.add(self._tenants[decision.tenant])
        if decision.outcome and decision.outcome not in FITTING:
            raise BadInput(
                tr("“{outcome}” is not one of: {names}.", outcome=decision.outcome, names=", ".join(FITTING)), "outcome"
            )
        if not 1 < decision.decided_at.year < 9999:
            raise BadInput(tr("No decision was made in the year {year}.", year=decision.decided_at.year), "decided_at")
        resource, action = (
            checked_concrete(text, field) if text.strip() not in ("", ALL) else ""
            for field, text in (("resource", decision.resource), ("action", decision.action))
        )
        require_storable(
            " ".join((*decision.policies, *decision.revisions, *decision.memory_ids, decision.input or "")), "input"
        )
        # Built anew, so that a file cannot state what only the gate may: a request id, reasons, or how it fails closed.
        return Decision(
            id=checked_name(decision.id, "decision_id"),
            decided_at=decision.decided_at,
            tenant=self._tenants[decision.tenant],
            source=decision.source,
            resource=resource,
            action=action,
            outcome=decision.outcome,
            policies=_names(decision.policies),
            revisions=_names(decision.revisions),
            memory_ids=_names(decision.memory_ids),
            input=decision.input,
            requester=require_storable(decision.requester, "requester"),
            tool=clean(decision.tool),
            prompt=decision.prompt,
            time_stated=decision.time_stated,
            governed=decision.governed,
            call=decision.call,
            unclear_rule=decision.unclear_rule,
            rule_is_true=decision.rule_is_true,
        )

    def _store(self, item: DecisionItem, held: dict[str, Decision]) -> bool:
        decision, tenant = item.decision, item.decision.tenant
        first = held.get(decision.id)
        if first and is_same_call(first, decision):
            self._complete(first, item, held)
        elif first and (field := _first_difference(first, decision)):
            same_event = self._is_same_event(first, item)
            answers = field == "outcome" and bool(first.unclear_rule) and not first.outcome
            if not (same_event and (self._remap or answers)):
                why = (
                    tr("It is the same event, read by another mapping. To correct the mapping, import with “remap”.")
                    if same_event
                    else tr("A decision cannot change.")
                )
                message = tr(
                    "Decision {id} is already recorded with another {field}. {why}",
                    id=decision.id,
                    field=field,
                    why=why,
                )
                self._reject(Problem(item.row, field, message))
                return False
            held[decision.id] = replace(decision, number=first.number)
            write_decision(self.writer, held[decision.id], item.raw, remapped=True)
            self.report.stored += 1
            self.stored_for[tenant] += 1
        elif first:
            self.report.unchanged += 1
        else:
            if tenant not in self._last:
                self._last[tenant] = max(0, self.tree(tenant).highest(DECISIONS, "number"))
            self._last[tenant] += 1
            held[decision.id] = replace(decision, number=self._last[tenant])
            self._write(held[decision.id], item.raw)
            self.report.stored += 1
            self.report.quarantined += tenant == QUARANTINE
            self.ahead += decision.decided_at > self.writer.time + timedelta(days=1)
            self.stored_for[tenant] += 1
        if tenant != QUARANTINE:
            self.report.tenants[tenant] = self.report.tenants.get(tenant, 0) + 1
        return True

    def _complete(self, first: Decision, item: DecisionItem, held: dict[str, Decision]) -> None:
        """A later log may know more about a call, as when its result had not come yet."""
        again = item.decision
        fuller = completed(first, again)
        stated = {name: getattr(again, name) for name in ("resource", "action", "policies", "revisions")}
        if again.time_stated and fuller.time_stated:
            stated["decided_at"] = again.decided_at
        if self._remap:
            fuller = replace(fuller, **stated)
        self._kept += replace(fuller, **stated) != fuller
        if fuller == first or first.erased or not self._gone.keys().isdisjoint(fuller.memory_ids):
            self.report.unchanged += 1
            return
        held[first.id] = fuller
        write_decision(self.writer, fuller, item.raw, remapped=True)
        self.report.stored += 1
        self.stored_for[first.tenant] += 1

    def _is_same_event(self, first: Decision, item: DecisionItem) -> bool:
        if first.by_gate or first.call or first.tenant == QUARANTINE or item.raw == "{}":
            return False
        if not self._gone.keys().isdisjoint(item.decision.memory_ids):
            return False
        return any(row["raw"] == item.raw for row in self.tree(first.tenant).rows(DECISIONS, ("raw",), id=first.id))

    def _write(self, decision: Decision, raw: str) -> None:
        """One that cited an erased record loses its input, as it would have if it had come before the erasure."""
        if self._gone.keys().isdisjoint(decision.memory_ids):
            write_decision(self.writer, decision, raw)
        else:
            write_decision(self.writer, replace(decision.without_input(self._gone, str), requester=""))
            self._tombstones.bury_decision(self.writer, decision.tenant, decision.number, decision.id)

    def _release_twins(self, accepted: dict[str, DecisionItem]) -> None:
        """The same decision, imported earlier without its tenant, stops waiting. Sharing an id is not enough."""
        if not across_tenants.may_wait(self.writer.connection, DECISIONS, list(accepted)):
            return
        rows = self.tree(QUARANTINE).rows(DECISIONS, id=list(accepted))
        for row in {row["number"]: row for row in rows}.values():
            twin, item = decision_from(QUARANTINE, row), accepted[row["id"]]
            # Another mapping reads the same event differently.
            same_event = is_same_call(twin, item.decision) if twin.call else row["raw"] == item.raw != "{}"
            same = same_event or not _first_difference(twin, item.decision)
            if same and not row["assigned"]:
                write_decision(self.writer, twin, row["raw"], assigned=True)

    def _reject(self, problem: Problem) -> None:
        self.report.rejected += 1
        if len(self.report.problems) < MAX_LISTED_PROBLEMS:
            self.report.problems.append(problem)


def _names(names: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(filter(None, map(clean, names))))


def _first_difference(first: Decision, again: Decision) -> str:
    same = {
        "decided_at": first.decided_at == again.decided_at,
        "resource": first.scope.resource_key == again.scope.resource_key,
        "action": first.scope.action_key == again.scope.action_key,
        "outcome": first.outcome == again.outcome,
        "policy": {*map(key_of, first.policies), *first.revisions} == {*map(key_of, again.policies), *again.revisions},
        "memory_ids": set(first.memory_ids) == set(again.memory_ids),
        "input": _same_input(first.input, again.input),
    }
    return next((field for field, equal in same.items() if not equal), "")


def _same_input(one: str | None, other: str | None) -> bool:
    try:
        return one == other or (one is not None and other is not None and same_input(one, other))
    except BadInput:
        return False
