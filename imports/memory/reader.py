"""Reads a memory file of any known format, as a stream."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from datetime import UTC, tzinfo
from functools import partial
from itertools import islice
from types import MappingProxyType

from imports.database import table_columns, table_records
from imports.jsonstream import Broken, Event, Record, Wrapper
from imports.memory.format import Format, Items
from imports.memory.items import ItemMaker
from imports.memory.mem0 import MEM0
from imports.memory.paths import FIELDS, Locator
from imports.memory.records import open_events
from imports.memory.registry import PICKLES, format_of_database, format_of_records
from imports.source import FilePath, Source, open_source
from imports.values import some
from models.rules.errors import BadInput
from models.rules.intake import MemoryFile, Problem, Progress, no_progress

_NONE: Mapping[str, str] = MappingProxyType({})
_SAMPLE_SIZE = 200
_PROGRESS_EVERY = 500


def read_memory(
    path: FilePath,
    *,
    zone: tzinfo,
    tenant: str = "",
    mapping: Mapping[str, str] = _NONE,
    defaults: Mapping[str, str] = _NONE,
    progress: Progress = no_progress,
) -> MemoryFile:
    """`tenant` and `defaults` fill what a record lacks. Reading `items` may still raise `UnusableFile`."""
    mapping, defaults = _checked(mapping), _checked(defaults)
    if tenant.strip():
        defaults = {**defaults, "tenant": tenant}
    progress("Reading memory", 0, 0)
    source = open_source(path)
    form, events, sample = _recognise(source, mapping)
    if form.needs_mapping and not {"id", "text"} <= mapping.keys():
        raise source.unusable(
            f"This is from {form.title}, which cannot be read as memory by itself. Say where the fields are, "
            "with --map id=PATH and --map text=PATH, or convert it to JSON Lines with id and text."
        )
    if form.needs_mapping:
        source.warn(f"This is from {form.title}. Only mapped fields and those with obvious names were read.")
    locator = Locator(mapping, form.names)
    if sample and not any(locator.locate(record.value).keys() & {"id", "text"} for record in sample):
        raise source.unusable(
            f"No id or text was found. The first record has: {some(sample[0].value, 20)}. "
            "Say where they are, with --map id=PATH and --map text=PATH.",
            f"row {sample[0].row}",
        )
    file = MemoryFile(source.name, source.sha256, form.name, (), dict(mapping), source.warnings)
    maker = ItemMaker(
        source,
        file,
        locator,
        zone=zone if form.local_times else UTC,
        defaults=defaults,
        sample=sample,
        reread=lambda: _objects(events()),
    )
    file.items = _items(source, form, events(), maker, mapping, progress)
    return file


def _checked(given: Mapping[str, str]) -> dict[str, str]:
    checked = {name.strip().lower(): value.strip() for name, value in given.items()}
    for name, value in checked.items():
        if name not in FIELDS:
            raise BadInput(f"“{name}” is not a field of a memory record. Use one of: {', '.join(FIELDS)}.", name)
        if not value:
            raise BadInput(f"Nothing follows “{name}=”.", name)
    return checked


def _objects(events: Iterator[Event]) -> Iterator[Record]:
    return (event for event in events if isinstance(event, Record) and isinstance(event.value, dict))


def _recognise(
    source: Source, mapping: Mapping[str, str]
) -> tuple[Format, Callable[[], Iterator[Event]], list[Record]]:
    if source.kind == "pickle":
        raise source.unusable(PICKLES)
    if source.kind == "yaml":
        raise source.unusable("It is YAML. Memory is read from JSON, JSON Lines, a table or mem0's history.db.")
    if source.kind == "sqlite":
        form = format_of_database(source, table_columns(source))
        return form, partial(table_records, source, form.table), []
    events = open_events(source, mapping)
    sample = list(islice((record for record in _objects(events()) if record.under != "relations"), _SAMPLE_SIZE))
    if sample:
        return format_of_records(sample), events, sample
    first = next(events(), None)
    if isinstance(first, Broken):
        raise source.unusable(first.message, f"{'line' if source.kind == 'json' else 'row'} {first.row}")
    if isinstance(first, Record):
        raise source.unusable("A record must be an object with an id and a text.", f"line {first.row}")
    return MEM0 if first and "results" in first.counts else format_of_records([]), events, []


def _items(
    source: Source,
    form: Format,
    events: Iterator[Event],
    maker: ItemMaker,
    mapping: Mapping[str, str],
    progress: Progress,
) -> Items:
    sheet = ""

    def watched() -> Iterator[Event]:
        nonlocal sheet
        for done, event in enumerate(events, 1):
            if done % _PROGRESS_EVERY == 0:
                progress("Reading memory", done, 0)
            if isinstance(event, Record) and source.kind == "workbook":
                sheet = event.under
            elif isinstance(event, Wrapper) and event.members.keys() & {"tenant", "tenant_id"}:
                source.warn("The tenant beside the list of records was not used. State it with --tenant.")
            yield event

    count = 0
    for item in form.read(source, watched(), maker):
        count += 1
        yield replace(item, sheet=sheet) if sheet and isinstance(item, Problem) else item
    maker.finish()
    for name, path in mapping.items():
        if count and name not in maker.used:
            source.warn(f"No record has a value at “{path}”, which was mapped to {name}.")
    if not count:
        source.warn("The file has no records.")
    progress("Reading memory", count, count)
