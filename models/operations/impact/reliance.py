"""Finding all that relied on a version or an exception."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from models.operations.decisions.decisions import decisions_in
from models.operations.decisions.instructions import instructions_in
from models.operations.decisions.reperform import with_progress
from models.operations.worksheets.worksheets import examine_in, worksheets_in
from models.rules.common.errors import BadInput
from models.rules.common.language import tr
from models.rules.common.progress import Progress, no_progress
from models.rules.decisions.decision import Decision
from models.rules.impact.reliance import decision_relies, records_relying
from models.rules.memory.arrays import LazySequence
from models.rules.memory.record import Record
from models.rules.policies.conditions.cel import RULES
from models.rules.policies.provisions import Provision, key_of
from models.rules.worksheets.answer import answer_of
from models.rules.worksheets.worksheet import Worksheet
from models.store.tables import RECEIPTS
from models.workspace.view import View


@dataclass(frozen=True, slots=True)
class Impact:
    """All that relied on a version or an exception."""

    provision: Provision
    records: Sequence[Record]
    decisions: Sequence[Decision]
    """Those whose log names no version count as bound by whatever was in force."""
    worksheets: Sequence[Worksheet]
    packs: Sequence[str]

    @property
    def name(self) -> str:
        return self.provision.name


def impact_in(view: View, name: str, now: datetime, progress: Progress = no_progress, rules: int = RULES) -> Impact:
    """All that relied on a version or an exception, directly or through memory. `rules` is as for `DecisionTester`.

    A mention is no reliance, and neither is a worksheet's listing a version among those that do not apply.
    """
    register, memory = view.register, view.memory
    provision = register.find(name)
    if provision is None:
        raise BadInput(tr("{name} is not in the register for tenant {tenant}.", name=name, tenant=view.tenant), "ref")
    key = provision.key
    records = LazySequence(sorted(records_relying(memory, register, key)), memory.records.__getitem__)
    ids = {record.id for record in records}
    stored = with_progress(view, decisions_in(view.own), tr("Reading decisions"), progress)
    decisions = [
        each for each in map(instructions_in(view).complete, stored) if decision_relies(each, key, ids, register, rules)
    ]
    decided = {each.id for each in decisions}
    worksheets = [each for each in worksheets_in(view) if worksheet_relies(view, each, key, decided, now)]
    receipts = (json.loads(row["body"]) for row in view.own.rows(RECEIPTS, ("body",), kind="pack"))
    numbered = {each.number for each in decisions}
    packs = [
        each["pack_id"]
        for each in receipts
        if key in map(key_of, each["relied_on"]) or not numbered.isdisjoint(each.get("decisions", ()))
    ]
    return Impact(provision, records, decisions, worksheets, packs)


def worksheet_relies(view: View, worksheet: Worksheet, key: str, decisions: set[str], now: datetime) -> bool:
    answers = [
        answer_of(examine_in(view, worksheet.sheet, now)),
        *(each.answer for each in worksheet.events if each.answer),
    ]
    named = [
        *worksheet.sheet.policies,
        *worksheet.sheet.exceptions,
        *(name for each in answers for name in each.get("relied_on", ())),
    ]
    return key in map(key_of, named) or any(sheet.decision in decisions for sheet in worksheet.revisions().values())
