"""Reads memory of any known format from a file or a folder, as a stream."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from importlib.metadata import version
from itertools import chain, islice
from pathlib import Path
from typing import Any

from imports.formats.folders import files_in, folder_source
from imports.formats.jsonstream import Broken, Record
from imports.formats.remedies import REMEDIES
from imports.formats.source import FilePath, Source, open_source
from imports.formats.values import some
from imports.memory.format import Format
from imports.memory.items import MemoryReader
from imports.memory.locator import FIELDS, MADE_ID
from imports.memory.notes import NOTES, PLAIN_SUFFIXES, SUFFIXES, note_events
from imports.memory.recognise import recognise
from imports.memory.registry import FORMATS
from imports.memory.stores.own import DECISION_LOG, MAPPED
from imports.records.events import SAMPLE_SIZE, Events, objects
from imports.records.reader import Reading, watched
from models.rules.common.errors import UnusableFile
from models.rules.common.import_report import Problem
from models.rules.common.language import tr
from models.rules.memory.importing.imported import MemoryFile, MemoryItem


def read_memory(path: FilePath, reading: Reading | None = None, **stated: Any) -> MemoryFile:
    """Open memory, by a `Reading` or its fields. Going through `items` may still raise `UnusableFile`."""
    reading = (reading or Reading(**stated)).checked(FIELDS)
    mapping = reading.mapping
    reading.progress(tr("Reading the file"), 0, 0)
    source, form, events = open_memory(Path(path), reading)
    if form is DECISION_LOG and not {"id", "text"} <= mapping.keys():
        cause = tr("This is a decision log, such as OPA's. Import it as decisions, unless it is meant as memory.")
        raise source.unusable(f"{cause} {REMEDIES['id']} {REMEDIES['text']}")
    stream = form.unfold(source, watched(source, events(), reading.progress), mapping)
    head = list(islice(stream, SAMPLE_SIZE))
    file = MemoryFile(source.name, source.sha256, form.name, (), dict(mapping), source.warnings)
    file.stated_mapping, file.stated_tenant = dict(mapping), "tenant" in reading.defaults
    file.ids_from_text = form is NOTES and "id" not in mapping
    if file.ids_from_text and not source.path.is_dir():
        source.prefix = f"{source.name}#"
    file.speaks_for = lambda record_id: record_id.startswith(source.prefix) and not form.may_omit(record_id)
    reader = MemoryReader(
        source, file, reading, list(objects(head)), lambda: form.unfold(source, events(), mapping), form
    )
    missing = reader.missing("id", "text")
    if len(missing) == 2:
        names = ", ".join(each.name for each in (*FORMATS, NOTES) if each is not DECISION_LOG)
        known = tr("The known formats are: {names}.", names=names)
        raise source.unusable(f"{reader.not_found(missing)} {known}")
    if missing:
        made = tr("If records have none, {path} as the path makes one from each.", path=MADE_ID)
        source.warn(reader.not_found(missing) + (f" {made}" if "id" in missing else ""))

    def items() -> Iterator[MemoryItem | Problem]:
        warnings_before = len(source.warnings)
        yield from reader.items(chain(head, stream))
        file.is_part = source.is_part
        if source.is_part or len(source.warnings) > warnings_before or not source.is_as_hashed():
            file.fingerprint = ""

    file.items = items()
    # A database's hash leaves out its log, and the ids of notes depend on what is stored.
    if source.kind != "sqlite" and form is not NOTES and source.is_as_hashed():
        stated = {"mapping": mapping, "defaults": reading.defaults, "zone": str(reading.zone)}
        file.fingerprint = repr((version("inforce"), source.sha256, source.name, source.encoding, stated))
    return file


def open_memory(path: Path, reading: Reading) -> tuple[Source, Format, Callable[[], Events]]:
    """A file or a folder, its format, and a function that streams its events from the top."""
    if not path.is_dir():
        source = open_source(path, reading.encoding)
        return source, *recognise(source, reading.mapping)
    paths = files_in(path)
    notes = [each for each in paths if each.suffix and each.suffix.lower() in (*SUFFIXES, *PLAIN_SUFFIXES)]
    pages = [each for each in paths if {".json", ".jsonl"}.intersection(map(str.lower, each.suffixes))]
    # Beside an export's pages, a single note is its description.
    chosen = pages if pages and (not notes or [each.stem.upper() for each in notes] == ["README"]) else notes
    parts, skipped = _parts(chosen, reading)
    whole = folder_source(path, parts)
    if not parts:
        raise whole.unusable(tr("It holds no Markdown, text or JSON files with records."))
    whole.warnings += skipped
    whole.is_part = bool(skipped)
    whole.warnings += [f"{part.name}: {warning}" for part in parts for warning in part.warnings]
    if others := sorted({*paths} - {*chosen}):
        whole.warn(
            tr("These files are of another kind and were not read: {names}.", names=some(e.name for e in others))
        )
    if chosen is notes:
        return whole, NOTES, partial(note_events, parts)
    recognised = [(part, *recognise(part, reading.mapping)) for part in parts]
    forms = {form.name: form for part, form, events in recognised if next(objects(events()), None)}
    if len(forms) > 1:
        raise whole.unusable(tr("Its files are of several formats: {names}. Import each alone.", names=some(forms)))

    def all_events() -> Events:
        for part, _, events in recognised:
            for event in events():
                if isinstance(event, Broken):
                    yield replace(event, message=f"{part.name}: {event.message}")
                else:
                    yield replace(event, file=part.name) if isinstance(event, Record) else event

    return whole, next(iter(forms.values()), MAPPED), all_events


def _parts(paths: list[Path], reading: Reading) -> tuple[list[Source], list[str]]:
    """The files that can be read, and why each of the others cannot."""
    parts, skipped = list[Source](), list[str]()
    for done, path in enumerate(paths):
        reading.progress(tr("Reading the file"), done, len(paths))
        try:
            if (part := open_source(path, reading.encoding)).kind in ("delimited", "json", "yaml"):
                parts.append(part)
            else:
                raise part.unusable(tr("It is neither text nor a spreadsheet."))
        except UnusableFile as error:
            if tr("The file is empty.") not in str(error):
                skipped.append(str(error))
    return parts, skipped
