"""Which boundaries one tenant's records cross. They are judged as columns, and a record's slot is its number."""

from collections.abc import Callable, Iterable, Mapping
from datetime import datetime, timedelta, tzinfo
from functools import cached_property
from typing import Any, NamedTuple, cast

import numpy as np

from models.rules.common.language import Labels, tr, tr_later
from models.rules.common.scope import QUARANTINE
from models.rules.common.times import show_instant
from models.rules.findings.boundaries import NARROWER
from models.rules.findings.tracking import among
from models.rules.memory.arrays import NEVER, Column, Mask, instant_of, mask_at, ticks_of
from models.rules.memory.lineage import FOREIGN, Lineage
from models.rules.memory.tables import RecordKind, RecordTable
from models.rules.memory.trail import Trail
from models.rules.policies.explain import counted
from models.rules.privacy.data_flow_words import classification_word

Elsewhere = Callable[[Column], Mask]
"""For the hashes of some sessions: whether another tenant has each too."""
_PLAIN_EVIDENCE = Labels(
    {
        "no_tenant": tr_later("It names no tenant, so it waits in quarantine."),
        "foreign_link": tr_later("It names a record of another tenant as its source."),
        "shared_session": tr_later("Its session also occurs under another tenant."),
        "unconfirmed": tr_later("It is long-term memory about a user, and nobody has confirmed it."),
        "business_state_in_memory": tr_later("It holds business state, which belongs in the system of record."),
    }
)
_ORIGINS: Mapping[str, Callable[[RecordKind], bool]] = {
    "confidential": lambda kind: kind.classification == "confidential",
    "internal": lambda kind: kind.classification == "internal",
    "narrower": lambda kind: kind.namespace in NARROWER,
}
"""The ancestors that can give a record a finding."""


class RunState(NamedTuple):
    """Which records are run state, and how it stands with their lifetime."""

    every: Mask
    undated: Mask
    overdue: Mask
    ended_late: Mask


class Survey:
    def __init__(
        self,
        tenant: str,
        lineage: Lineage,
        at: datetime,
        run_days: int,
        zone: tzinfo,
        elsewhere: Elsewhere,
        resurrections: Iterable[Mapping[str, Any]],
    ) -> None:
        """`resurrections` are the bodies of the receipts for erased records that an import held again."""
        self.tenant, self.at, self.run_days, self.zone = tenant, at, run_days, zone
        self.records, self._lineage, self._elsewhere = lineage.records, lineage, elsewhere
        self._ancestors: dict[str, Column] = {}
        self.resurrected: dict[int, tuple[str, str]] = {}
        """By number: the id, if it may be kept, and the source in which it was seen again."""
        for body in resurrections:
            for record in body["records"]:
                name = record.get("id") or self.resurrected.get(record["number"], ("",))[0]
                self.resurrected[record["number"]] = name, body.get("source", "")
        crossed = self._crossed(self.records, np.arange(len(self.records)))
        if tenant != QUARANTINE and lineage.links.was_foreign.any():
            crossed["foreign_link"] = mask_at(len(self.records), lineage.links.record[lineage.claim == FOREIGN])
        self.shown = {finding: np.flatnonzero(mask & self.records.unerased) for finding, mask in crossed.items()}
        """By finding: the numbers of the records that have it, ascending."""
        self.shown["resurrected"] = np.array(sorted(self.resurrected), np.int64)

    def _crossed(self, states: RecordTable, numbers: Column) -> dict[str, Mask]:
        """By finding: which of these states have it. `numbers` says whose each is."""
        if self.tenant == QUARANTINE:
            return {"no_tenant": states.where(lambda kind: not kind.assigned)}

        def below(origin: str, concerned: Callable[[RecordKind], bool]) -> Mask:
            mask = states.where(concerned)
            return mask & (self._nearest(origin)[numbers] != 0) if mask.any() else mask

        return {
            "shared_session": self._elsewhere(states.session_hash),
            "run_state_overdue": self._run_state(states).overdue,
            "unconfirmed": states.where(lambda kind: kind.namespace == "user-memory" and not kind.confirmed),
            "declassified": below("confidential", lambda kind: kind.classification != "confidential")
            | below("internal", lambda kind: kind.classification == "public"),
            "scope_widened": below("narrower", lambda kind: kind.namespace == "team-knowledge" and not kind.confirmed),
            "business_state_in_memory": states.stated_kind == states.labels.get("business-state", -1),
        }

    def _run_state(self, states: RecordTable) -> RunState:
        now, limit = ticks_of(self.at), timedelta(days=self.run_days) // timedelta(microseconds=1)
        is_run, start, end = states.where(lambda kind: kind.namespace == "run"), states.created_at, states.revoked_at
        has_ended, is_dated = states.where(lambda kind: kind.revoked) & (end <= now), start != NEVER
        return RunState(
            every=is_run,
            undated=is_run & ~has_ended & ~is_dated,
            overdue=is_run & ~has_ended & is_dated & (start < now - limit),
            ended_late=is_run & has_ended & is_dated & (end > start + limit),
        )

    def _nearest(self, origin: str) -> Column:
        """For each record: its nearest ancestor of that sort, other than itself, or 0."""
        if origin not in self._ancestors:
            nearest = np.zeros(len(self.records), np.int32)
            if len(origins := np.flatnonzero(self.records.where(_ORIGINS[origin]))):
                trail = Trail(self._lineage.children)
                trail.spread(1, trail.start_below(1, origins))
                nearest = np.where((trail.rank != 0) & (~trail.cause != np.arange(len(nearest))), ~trail.cause, 0)
            self._ancestors[origin] = nearest
        return self._ancestors[origin]

    def once_shown(self, earlier: RecordTable, numbers: Column) -> dict[str, Column]:
        """By finding: the records that had it in one of these `earlier` states, or by a link that they had."""
        crossed, links = self._crossed(earlier, numbers), self._lineage.links
        if self.tenant == QUARANTINE:
            found = {}
        else:
            found = {"foreign_link": links.record[links.was_foreign]}
            # Every earlier state of run state looks overdue by now, though it may have ended in time.
            crossed["run_state_overdue"] &= self.run_state.ended_late[numbers]
        found |= {finding: numbers[mask] for finding, mask in crossed.items()}
        held = np.flatnonzero(self.records.unerased)
        return {finding: each[among(each, held)] for finding, each in found.items()}

    @cached_property
    def run_state(self) -> RunState:
        return self._run_state(self.records)

    @cached_property
    def population(self) -> Mask:
        """The records that are neither erased nor gone from quarantine."""
        return self.records.where(lambda kind: not (kind.erased or kind.assigned))

    def holds(self, number: int) -> bool:
        return self.records.holds(number) and bool(self.records.unerased.item(number))

    def kind_of(self, number: int) -> RecordKind:
        return self.records.kinds[int(self.records.kind[number])]

    def evidence(self, number: int, finding: str) -> str:
        """For a finding that the data shows."""
        if finding in _PLAIN_EVIDENCE:
            return _PLAIN_EVIDENCE[finding]
        if finding == "resurrected":
            if source := self.resurrected[number][1]:
                return tr("It was erased here, and a later import from {source} still held it.", source=source)
            return tr("It was erased here, and a later import still held it.")
        if finding == "run_state_overdue":
            created = cast(datetime, instant_of(self.records.created_at.item(number)))
            return tr(
                "It is run state from {created}, not revoked, and the limit is {days}.",
                created=show_instant(created, self.zone),
                days=counted(self.run_days, tr("day"), tr("days")),
            )
        if finding == "declassified":
            ancestor = self._nearest("confidential").item(number) or self._nearest("internal").item(number)
            return tr(
                "It is {classification}, but derives from {name}, which is {higher}.",
                classification=classification_word(self.kind_of(number).classification),
                name=self._name(ancestor),
                higher=classification_word(self.kind_of(ancestor).classification),
            )
        ancestor = self._nearest("narrower").item(number)
        return tr(
            "It is team knowledge, but derives from {name} in {namespace}, and nobody has confirmed that.",
            name=self._name(ancestor),
            namespace=self.kind_of(ancestor).namespace,
        )

    def _name(self, ancestor: int) -> str:
        return self.records.id_of(ancestor) or tr("an erased record", "derives from")
