"""Turns a stream of records into items, with the mapping that was used and the warnings that arose."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from datetime import UTC, tzinfo
from functools import cached_property
from typing import Any, Generic, Self, TypeVar

from imports.formats.dates import Dates
from imports.formats.jsonstream import Broken, Event, Record, Wrapper
from imports.formats.remedies import REMEDIES
from imports.formats.source import Source
from imports.formats.values import NumberCell, checked_fields, fold_heading, make_storable, some
from imports.records.events import Events, objects
from imports.records.pages import Pages
from imports.records.paths import Found
from imports.records.remarks import Remarks
from models.rules.common.import_report import Problem
from models.rules.common.language import tr, tr_later
from models.rules.common.progress import Progress, no_progress
from models.rules.decisions.imported import DecisionFile
from models.rules.memory.importing.imported import MemoryFile

Item = TypeVar("Item")
_PROGRESS_EVERY = 500
_PATHS_LISTED = 8


@dataclass(frozen=True, slots=True)
class Reading:
    """What a person states about a file. `tenant` and `defaults` fill what a record lacks."""

    zone: tzinfo = UTC
    tenant: str = ""
    mapping: Mapping[str, str] = field(default_factory=dict)
    defaults: Mapping[str, str] = field(default_factory=dict)
    encoding: str = ""
    progress: Progress = no_progress
    actions: Mapping[str, str] = field(default_factory=dict)
    """Each tool's action, which is empty if no policy governs the tool."""
    rules: Mapping[str, str] = field(default_factory=dict)
    """For each of OPA's rules whose name does not say so, whether true `allows` or `forbids`."""
    most: int | None = None
    """For a first look at traces: how many steps are read."""

    def checked(self, fields: Collection[str]) -> Self:
        """With its names in order, and the tenant among the defaults."""
        defaults = checked_fields(self.defaults, fields) | ({"tenant": self.tenant} if self.tenant.strip() else {})
        return replace(self, mapping=checked_fields(self.mapping, fields), defaults=defaults)


def watched(source: Source, events: Events, progress: Progress) -> Events:
    """The same events, with progress reported and with what wraps the records taken note of."""
    pages = Pages(source)
    for done, event in enumerate(events, 1):
        if done % _PROGRESS_EVERY == 0:
            progress(tr("Reading the file"), done, 0)
        if type(event) is Wrapper:
            pages.add(event)
            if event.members.keys() & {"tenant", "tenant_id"}:
                cause = tr("The tenant beside the list of records was not used.")
                source.warn(f"{cause} {REMEDIES['tenant']}")
        elif type(event) is Record and event.value == {}:
            pages.add(Wrapper(event.row, {}, {"": 0}))  # An empty last page has no list.
        yield event
    pages.end()


class RecordReader(ABC, Generic[Item]):
    """Each kind of input says where a record's fields are, and makes an item of them. The rest is done here."""

    times: tuple[str, ...]
    """The fields that hold a time."""

    def __init__(
        self,
        source: Source,
        file: MemoryFile | DecisionFile,
        reading: Reading,
        sample: list[Record],
        reread: Callable[[], Events],
    ) -> None:
        self.source, self.file, self.reading = source, file, reading
        self._sample, self._reread = sample, reread
        self.remarks, file.encoding = Remarks(), source.encoding
        self._used: set[tuple[str, str]] = set()
        self._listed: dict[str, list[str]] = {}
        paths = Counter(found["tenant"][0] for found in map(self.locate, sample) if "tenant" in found)
        self._tenant_path = max(paths, key=paths.__getitem__, default="")
        if not paths and "tenant" not in reading.defaults:
            file.tenant_hint = make_storable(next(filter(None, map(self.hint, sample)), ""))

    @abstractmethod
    def locate(self, record: Record) -> Found:
        """The path and the value of each field that the record has."""

    @abstractmethod
    def hint(self, record: Record) -> str:
        """A path that would fit as the tenant's, or ""."""

    @abstractmethod
    def make(self, record: Record) -> Item | Problem: ...

    def has_own_tenants(self, path: str) -> bool:
        """Whether the system itself keeps tenants apart at this path, so that it counts beside any other."""
        return False

    def missing(self, *needed: str) -> list[str]:
        """Those of these fields that none of the first records has."""
        located = set(self.reading.defaults).union(*map(self.locate, self._sample))
        return [name for name in needed if self._sample and name not in located]

    def not_found(self, names: list[str]) -> str:
        """Says that fields are `missing`, and what there is instead."""
        keys = some(self._sample[0].value, 20)
        cause = tr("Not found: {names}. The first record has: {keys}.", names=", ".join(names), keys=keys)
        return " ".join((cause, *(REMEDIES[name] for name in names)))

    def given(self, record: Record, found: Found) -> dict[str, Any]:
        """The value of each field, with the defaults. All of a file's tenants must come from one path."""
        defaults = self.reading.defaults
        if "tenant" in found and (path := found["tenant"][0]) != self._tenant_path:
            self._tenant_path = self._tenant_path or path
            if fold_heading(path) != fold_heading(self._tenant_path) and not self.has_own_tenants(path):
                del found["tenant"]
                remark = tr_later("{path} was not used, because this file's tenant is at {tenant_path}")
                self.remarks.add(record.row, remark, path=path, tenant_path=self._tenant_path)
        # Once the file has a place for the tenant, any other field would only split it into false ones.
        if not (self._tenant_path or self.file.tenant_hint or "tenant" in defaults):
            self.file.tenant_hint = make_storable(self.hint(record))
        return {**defaults, **self.take(found)} if defaults else self.take(found)

    def take(self, found: Found) -> dict[str, Any]:
        """The values, whose paths become part of the file's mapping."""
        values = {}
        for name, (path, value) in found.items():
            if (name, path) not in self._used:
                self._note_path(name, path)
            values[name] = value
        return values

    def _note_path(self, name: str, path: str) -> None:
        """At once, because a first look at a large file never reads it to its end."""
        self._used.add((name, path))
        listed = self._listed.setdefault(name, [])
        if path and len(listed) < _PATHS_LISTED:
            listed.append(path)
            self.file.mapping[name] = make_storable(", ".join(listed))

    def check_number(self, row: int, name: str, value: Any) -> None:
        """Warn where a name was written as a number."""
        if isinstance(value, NumberCell):
            self.remarks.add(row, tr_later("{name} is stored as a number, so zeros may have been lost"), name=name)
        if name == "policy_version" and isinstance(value, float) and value.is_integer():
            remark = tr_later("policy_version is a number such as 2.0 and was kept so, which is not version 2")
            self.remarks.add(row, remark)

    @cached_property
    def dates(self) -> Dates:
        """Knows the file's order of day and month. It takes a second pass, so only slashed dates ask for it."""
        dates = Dates()
        for found in map(self.locate, objects(self._reread())):
            for name in found.keys() & self.times:
                dates.observe(name, found[name][1])
        return dates

    def items(self, events: Iterable[Event]) -> Iterator[Item | Problem]:
        """One for each record. The file's mapping and warnings are complete after the last."""
        count, sheet = 0, ""
        for event in events:
            item: Item | Problem
            if isinstance(event, Wrapper):
                continue
            if isinstance(event, Broken):
                item = Problem(event.row, "", event.message)
            elif isinstance(event.value, dict):
                item, sheet = self.make(event), event.under if self.source.kind == "workbook" else ""
            else:
                item = Problem(event.row, "", tr("A record must be an object with named fields."))
            count += 1
            yield replace(item, sheet=sheet) if sheet and isinstance(item, Problem) else item
        if not count:
            raise self.source.unusable(tr("It has no records."))
        self._finish()
        self.reading.progress(tr("Reading the file"), count, count)

    def _finish(self) -> None:
        for warning in self.remarks.warnings():
            self.source.warn(warning)
        for name, path in self.reading.mapping.items():
            if (name, path) not in self._used:
                self.source.warn(
                    tr("No record has a value at “{path}”, which was mapped to {name}.", path=path, name=name)
                )
