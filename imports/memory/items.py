"""Makes a memory item of one record, whatever system it is from."""

from collections.abc import Callable
from datetime import UTC
from typing import Any

from imports.formats.jsonstream import Record
from imports.formats.limits import MAX_MEMORY_CHARS
from imports.formats.source import Source
from imports.formats.values import dump_json, make_storable
from imports.memory.fields import AS_TYPED, LISTS, NAMES, TIMES, FieldReader, settle
from imports.memory.format import Format, Stated
from imports.memory.locator import Locator
from imports.records.events import Events
from imports.records.paths import Found, tenant_hint
from imports.records.reader import Reading, RecordReader
from models.rules.common.errors import BadInput
from models.rules.common.import_report import Problem
from models.rules.common.language import ENGLISH, speaking, tr, tr_later
from models.rules.common.scope import clean
from models.rules.memory.importing.assumptions import LEFT_OUT
from models.rules.memory.importing.imported import MemoryFile, MemoryItem


class MemoryReader(RecordReader[MemoryItem]):
    times = TIMES

    def __init__(
        self,
        source: Source,
        file: MemoryFile,
        reading: Reading,
        sample: list[Record],
        reread: Callable[[], Events],
        form: Format,
    ) -> None:
        self._rejected_ids = file.rejected_ids
        self._locator = Locator(reading.mapping, form.names, form.containers, form.hidden)
        self._fields = FieldReader(reading.zone if form.local_times else UTC, lambda: self.dates)
        super().__init__(source, file, reading, sample, reread)

    def locate(self, record: Record) -> Found:
        found = self._locator.locate(record.value)
        if not isinstance(record, Stated):
            return found
        mapped = self.reading.mapping
        stated = {name: each for name, each in record.fields.items() if mapped.get(name, each[0]) == each[0]}
        return {name: each for name, each in record.fallbacks.items() if name not in mapped} | found | stated

    def has_own_tenants(self, path: str) -> bool:
        return path == "chroma_tenant"

    def hint(self, record: Record) -> str:
        return tenant_hint(record.value, self._locator.containers, record.hint if isinstance(record, Stated) else "")

    def make(self, record: Record) -> MemoryItem | Problem:
        made = self._item(record)
        if isinstance(made, Problem) and isinstance(name := self.locate(record).get("id", ("", None))[1], str | int):
            self._rejected_ids.append(clean(str(name)))
        return made

    def _item(self, record: Record) -> MemoryItem | Problem:
        row, stated = record.row, record if isinstance(record, Stated) else None
        notes = list(stated.notes) if stated else []
        given = list(self.given(record, self.locate(record)).items())
        if stated:
            adds = {
                name: each for name, each in stated.adds.items() if name in LISTS or name not in self.reading.mapping
            }
            given += self.take(adds).items()
        values: dict[str, Any] = {}
        for name, value in given:
            if name in AS_TYPED and type(value) is str and value.isprintable() and name not in values:
                values[name] = value.strip()
                continue
            if type(value) is not str and name in NAMES and name != "source_version":
                self.check_number(row, name, value)
            try:
                read = self._fields.read(name, value, notes)
            except BadInput as error:
                if name not in ("created_at", "updated_at"):
                    return Problem(row, name, make_storable(str(error)))
                notes.append(make_storable(LEFT_OUT.format(name=name, error=self._why_unreadable(name, value))))
                self.remarks.add(row, tr_later("{name} could not be read and was left out"), name=name)
            else:
                values[name] = _joined(values[name], read) if stated and values.get(name) else read
        for name in ("id", "text"):
            if not values.get(name):
                return Problem(row, name, tr("The record has no {name}.", name=name))
        if len(values["text"]) > MAX_MEMORY_CHARS:
            return Problem(row, "text", tr("It has more than {most:,} characters. Split it.", most=MAX_MEMORY_CHARS))
        settle(values, notes)
        raw = record.text or dump_json((stated and stated.raw) or record.value)
        if len(raw) > 4 * MAX_MEMORY_CHARS:
            return Problem(row, "", tr("It has more than {most:,} characters. Split it.", most=4 * MAX_MEMORY_CHARS))
        return MemoryItem(row, **values, partial=bool(stated and stated.partial), raw=raw, assumptions=tuple(notes))

    def _why_unreadable(self, name: str, value: Any) -> str:
        """In English, since the record keeps it."""
        with speaking(ENGLISH):
            try:
                self._fields.read(name, value, [])
            except BadInput as error:
                return str(error)
        return ""


def _joined(first: Any, second: Any) -> Any:
    if isinstance(first, tuple):
        return tuple(dict.fromkeys((*first, *second)))
    return min(first, second) if second else first
