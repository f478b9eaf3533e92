"""Makes a decision of one record, whatever system it is from."""

import re
from collections.abc import Callable, Mapping
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

from imports.decisions.exact import exact_json
from imports.decisions.fields import Remark, read_outcome
from imports.formats.dates import SLASHED, Dates, is_nothing
from imports.formats.jsonstream import Record
from imports.formats.source import Source
from imports.formats.values import (
    BadCell,
    as_list,
    as_name,
    as_text,
    make_storable,
    trim,
    yes_or_no,
)
from imports.records.events import Events
from imports.records.links import split_ids, split_refs
from imports.records.paths import Found, tenant_hint
from imports.records.reader import Reading, RecordReader
from models.rules.common.errors import BadInput
from models.rules.common.import_report import Problem
from models.rules.common.language import tr, tr_later
from models.rules.common.times import start_of
from models.rules.decisions.decision import Decision
from models.rules.decisions.imported import DecisionFile, DecisionItem
from models.rules.decisions.rule_names import FORBIDS, RuleResult, meaning_of, outcome_by, truth_of
from models.rules.memory.importing.assumptions import UNITS
from models.rules.policies.conditions.inputs import read_input

Locate = Callable[[Mapping[str, Any], Mapping[str, str], Remark], Found]
"""Told a record and the person's mapping."""

_EPOCH = re.compile(r"\d{9,14}(?:\.\d+)?")
_STRING_OR_SPACE = re.compile(r'("(?:[^"\\]|\\.)*+"?)|[\xa0\u202f]')


class DecisionReader(RecordReader[DecisionItem]):
    times = ("decided_at",)

    def __init__(
        self,
        source: Source,
        file: DecisionFile,
        reading: Reading,
        sample: list[Record],
        reread: Callable[[], Events],
        locate: Locate,
    ) -> None:
        self._locate = locate
        super().__init__(source, file, reading, sample, reread)

    def locate(self, record: Record) -> Found:
        return self._locate(record.value, self.reading.mapping, lambda *_, **__: None)

    def hint(self, record: Record) -> str:
        return tenant_hint(record.value, ("input", "metadata", "labels"))

    def make(self, record: Record) -> DecisionItem | Problem:
        found = self._locate(record.value, self.reading.mapping, partial(self.remarks.add, record.row))
        extra: dict[str, Any] = {}
        if "outcome" in found:
            path, value = found["outcome"]
            if isinstance(value, RuleResult):
                extra = {"unclear_rule": make_storable(value.unclear_rule), "rule_is_true": value.is_true}
                found["outcome"] = path, value.outcome
            elif meaning_of(path) == FORBIDS and (holds := _truth(path, value)) is not None:
                found["outcome"] = path, outcome_by(FORBIDS, holds)
        made = self.decision(record, found, {}, **extra)
        return made if isinstance(made, Problem) else DecisionItem(record.row, made, exact_json(record.value))

    def decision(self, record: Record, found: Found, known: Mapping[str, Any], **extra: Any) -> Decision | Problem:
        """Reads the fields that were `found`. Those that are `known` need no reading, and `extra` is passed on."""
        row, remark = record.row, partial(self.remarks.add, record.row)
        values: dict[str, Any] = dict(known)
        for name, value in self.given(record, found).items():
            if name not in found and known.get(name):
                continue
            if type(value) is not str and name not in ("decided_at", "outcome", "input"):
                self.check_number(row, name, value)
            try:
                values[name] = self.read_field(name, value, remark)
            except BadInput as error:
                return Problem(row, name, make_storable(str(error)))
        for name in ("decision_id", "decided_at"):
            if not values.get(name):
                return Problem(row, name, tr("The decision has no {name}.", name=name))
        action = values.get("action", "")
        if action in self.reading.actions and "tool" not in extra:
            extra["tool"] = action
        return Decision(
            id=values["decision_id"],
            decided_at=values["decided_at"],
            tenant=values.get("tenant", ""),
            resource=values.get("resource", ""),
            action=action,
            outcome=values.get("outcome", ""),
            policies=_refs(values, remark),
            revisions=values.get("revisions", ()),
            memory_ids=values.get("memory_ids", ()),
            input=values.get("input"),
            **extra,
        )

    def read_field(self, name: str, value: Any, remark: Remark) -> Any:
        if name == "decided_at":
            return value if isinstance(value, datetime) else self._time(as_text(value), remark)
        if name == "outcome":
            return read_outcome(value)
        if name == "input":
            return _input(value)
        if name in ("policy", "revisions", "memory_ids"):
            parts = as_list(value)
            if name == "policy":
                parts = [ref for part in parts for ref in split_refs(part)]
            elif name == "memory_ids":
                parts = split_ids(value)
            return tuple(dict.fromkeys(part for part in parts if not is_nothing(part)))
        return as_name(value)

    def _time(self, text: str, remark: Remark) -> datetime | None:
        if is_nothing(text):
            return None
        if _EPOCH.fullmatch(text):
            number = float(text)
            unit, seconds = ("milliseconds", number / 1000) if number >= 1e11 else ("seconds", number)
            remark(tr_later("decided_at is a number and was read as {unit} since 1970 UTC"), unit=UNITS[unit])
            return datetime(1970, 1, 1, tzinfo=UTC) + timedelta(seconds=seconds)
        dates = self.dates if SLASHED.fullmatch(text) else Dates()
        moment = start_of(dates.read("decided_at", text), self.reading.zone)
        if moment.is_day:
            remark(
                tr_later("decided_at has no time of day and was read as the start of that day in {zone}"),
                zone=self.reading.zone,
            )
        return moment.instant


def _truth(name: str, value: Any) -> bool | None:
    """Whether a field such as `blocked` says yes."""
    return yes_or_no(str(value).strip()) if isinstance(value, str | int) and value != "" else truth_of(name, value)


def _refs(values: Mapping[str, Any], remark: Remark) -> tuple[str, ...]:
    refs: tuple[str, ...] = values.get("policy", ())
    policy, version = values.get("policy_id", ""), values.get("policy_version", "")
    if version and len(refs) == 1 and "@" not in refs[0]:
        # Beside a version, "policy" is the policy's id, or its title.
        policy, refs = policy or refs[0], ()
    if "@" in policy or "@" in version:
        refs += (policy if "@" in policy else version,)
    elif policy and version:
        refs += (f"{policy}@{version}",)
    elif policy and not refs:
        remark(tr_later("a policy is named without its version, so no version can be compared"))
    return tuple(dict.fromkeys(refs))


def _input(value: Any) -> str | None:
    if isinstance(value, dict):
        return exact_json(value)
    if isinstance(value, BadCell):
        raise value.refusal()
    text = trim(value) if isinstance(value, str) else exact_json(value)
    if is_nothing(text):
        return None
    # Text that was copied from a page has no-break spaces. Inside a string they are data.
    text = _STRING_OR_SPACE.sub(lambda match: match[1] or " ", text)
    read_input(text)
    return text
