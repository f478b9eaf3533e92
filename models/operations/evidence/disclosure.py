"""Gathers the rows behind some worksheets."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from typing import cast

from models.operations.decisions.decisions import scope_key, standing_rows
from models.operations.evidence.collect_rows import Disclosure, PackRowCollector
from models.operations.worksheets.worksheets import (
    add_event,
    examine_in,
    with_decision_time,
    worksheet_in,
    worksheets_in,
)
from models.rules.common.errors import BadInput
from models.rules.common.language import tr, tr_later
from models.rules.common.progress import Progress, no_progress
from models.rules.common.times import stamp
from models.rules.evidence.evidence import DisclosedEntry, DisclosedRow, Evidence, Fields, StatedWorksheet
from models.rules.evidence.pack_contents import newest_first
from models.rules.evidence.request import PackRequest
from models.rules.evidence.required_rows import decision_period, relevant_to
from models.rules.evidence.shown import ShownDecision
from models.rules.worksheets.answer import answer_of
from models.rules.worksheets.examination import Examination
from models.rules.worksheets.worksheet import Worksheet, stands_alone
from models.store.tables import DECISIONS, EVENTS
from models.workspace.view import View, canonical_json
from models.workspace.workspace import Tenant

_ALL = PackRequest()


def disclose(tenant: Tenant, request: PackRequest = _ALL, progress: Progress = no_progress) -> Disclosure:
    """Gathers the evidence for some worksheets.

    Without ids, all the tenant's worksheets, archived ones included. Drafts enter the ledger as they stand.
    """
    with tenant.write(tr_later("record drafts for a pack")) as (writer, view):
        chosen = _chosen(view, request.ids)
        for worksheet in filter(_is_unrecorded, chosen):
            sheet = with_decision_time(worksheet.sheet, writer.time, view)
            add_event(
                writer, tenant.id, worksheet.id, worksheet.revision, "recorded", sheet=sheet, editors=worksheet.editors
            )
    with tenant.view() as view:
        collector = PackRowCollector.for_request(view, request)
        recorded = {
            each.id: Worksheet(id=each.id, tenant=each.tenant, events=each.events) for each in worksheets_in(view)
        }
        return _gather(collector, [recorded[each.id] for each in chosen], writer.time, progress)


def disclose_for_preview(tenant: Tenant, request: PackRequest = _ALL, progress: Progress = no_progress) -> Disclosure:
    """Gathers as `disclose` does, but writes nothing. Drafts get no proofs, so it can never verify."""
    now = tenant.workspace.clock()
    with tenant.view() as view:
        chosen = [
            replace(each, draft=with_decision_time(each.sheet, now, view)) if _is_unrecorded(each) else each
            for each in _chosen(view, request.ids)
        ]
        found = _gather(PackRowCollector.for_request(view, request), chosen, now, progress)
        entry = view.position.own
    body = json.dumps({"actor": tenant.workspace.actor, "time": stamp(now)})
    found.entries.append(DisclosedEntry(tree=tenant.id, index=entry, body=body, proof=[]))
    for each, stated in zip(chosen, cast(list[StatedWorksheet], found.stated["worksheets"]), strict=True):
        if _is_unrecorded(each):
            body = canonical_json({"sheet": each.sheet.to_fields(), "editors": dict(each.editors)})
            fields: Fields = {"worksheet": each.id, "revision": each.revision, "event": "recorded", "body": body}
            stated.rows.append(len(found.rows))
            found.rows.append(
                DisclosedRow(tree=tenant.id, entry=entry, ordinal=0, table="event", fields=fields, seals={}, proof=[])
            )
    return found


def _chosen(view: View, worksheet_ids: Sequence[str]) -> list[Worksheet]:
    chosen = [worksheet_in(view, each) for each in worksheet_ids] or worksheets_in(view)
    if not chosen:
        raise BadInput(
            tr("Tenant {tenant} has no worksheets, so there is nothing to put in a pack.", tenant=view.tenant)
        )
    return list({each.id: each for each in chosen}.values())


def _is_unrecorded(worksheet: Worksheet) -> bool:
    return bool(worksheet.draft) and worksheet.state == "draft"


def _gather(
    collector: PackRowCollector, worksheets: Sequence[Worksheet], now: datetime, progress: Progress
) -> Disclosure:
    stated = []
    for done, each in enumerate(worksheets):
        progress(tr("Gathering evidence"), done, len(worksheets))
        stated.append(_state(collector, each, examine_in(collector.view, each.sheet, now), progress))
    data_flow = None if stands_alone(worksheets) else collector.data_flow()
    return collector.finish(progress, worksheets=stated, data_flow=data_flow)


def restate(
    view: View, worksheet: Worksheet, examination: Examination, shown: Sequence[DisclosedRow], evidence: Evidence
) -> tuple[StatedWorksheet, bool]:
    """What an honest pack states of a worksheet, and whether `shown` lacks, or keeps shut, a row that bears on it."""
    collector = PackRowCollector.like(view, evidence)
    return _state(collector, worksheet, examination), collector.missing_from(shown)


def _state(
    collector: PackRowCollector, worksheet: Worksheet, examination: Examination, progress: Progress = no_progress
) -> StatedWorksheet:
    known_at = worksheet.sheet.known_at
    then = collector.view.as_known_at(known_at)
    places = list(_events(collector, worksheet))
    at_any_time = _decisions_in_scope(then, examination)
    in_scope = at_any_time if collector.first_rules else _decisions_in_scope(then, examination, dated=True)
    # The bound one counts as it now stands, as it does in the worksheet, even if it came after `then`.
    bound = [examination.decision.number] if examination.decision else []
    proved, listed = collector.divided(in_scope, progress, then, known_at)
    others = [number for number in proved if number not in bound]
    decisions: list[ShownDecision] = []
    for source, numbers, with_input in ((then, others, False), (collector.view, bound, collector.first_rules)):
        shown, rows = collector.decisions(numbers, with_input=with_input, then=then, known_at=known_at, source=source)
        decisions, places = newest_first([*decisions, *shown]), [*places, *rows]
    places += collector.relevant(
        relevant_to(examination, [each.audited for each in decisions], collector.version), then
    )
    collector.attach(examination.documents, examination.sheet.documents)
    return StatedWorksheet(
        id=worksheet.id,
        rows=places,
        answer=dict(answer_of(examination)),
        decisions_in_scope=len(in_scope),
        decisions=[each.stated for each in decisions],
        earlier_decisions=[each for each in listed if each.number not in bound],
        decisions_at_other_times=len(at_any_time) - len(in_scope),
        not_examined=examination.resolution.not_examined if examination.resolution else 0,
    )


def _events(collector: PackRowCollector, worksheet: Worksheet) -> Iterator[int]:
    """Every step is shown, but of the texts only the present one: what was deleted from a draft stays in."""
    rows = list(collector.view.own.rows(EVENTS, worksheet=worksheet.id))
    with_sheet = [row for row in rows if "sheet" in json.loads(row["body"] or "{}")]
    for row in rows:
        shown = row is with_sheet[-1] or (row not in with_sheet and row["revision"] == worksheet.revision)
        yield collector.place(EVENTS, row, *["body"] * shown)


def _decisions_in_scope(view: View, examination: Examination, *, dated: bool = False) -> list[int]:
    """Oldest first. If `dated`, only those of the worksheet's own period."""
    # Testing a decision takes every policy in its scope, and a question that names policies is about no other.
    if examination.resolution is None or examination.resolution.policies:
        return []
    scope = examination.resolution.scope
    # OPA's logs seldom name a resource, and such a decision may well be about this one.
    keys = [scope_key(scope.resource, scope.action), scope_key("", scope.action), scope_key(scope.resource, "")]
    start, end = (
        (stamp(each) if each else None for each in decision_period(examination.resolution, view.zone))
        if dated
        else (None, None)
    )
    rows = standing_rows(view.own, view.own.ordered(DECISIONS, ("number",), "decided_at", start, end, scope=keys))
    return [row["number"] for row in rows]
