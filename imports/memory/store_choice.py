"""Chooses the store that a file of memory belongs to, with the mapping that was last used for it."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import Path

from imports.memory.reader import read_memory
from imports.records.reader import Reading
from models.rules.common.errors import InforceError
from models.rules.common.language import tr
from models.rules.memory.importing.imported import KnownStore, MemoryItem

_SAMPLES = (2000, 50_000)
"""An export that lists the newest first may begin with nothing but new records."""
Holding = Callable[[Sequence[MemoryItem]], Mapping[str, set[str]]]
"""The sources that hold most of some records, each with its tenants."""


@dataclass(frozen=True, slots=True)
class Choice:
    source: str
    """Empty for the format's name."""
    reading: Reading
    notice: str = ""


def choose_store(path: Path, reading: Reading, named: str, stores: Sequence[KnownStore], holding: Holding) -> Choice:
    """What the person stated always counts. The rest is remembered only where the records show the store."""
    remembered = [] if reading.mapping else [each.mapping for each in stores]
    mappings = dict.fromkeys(tuple(each.items()) for each in (*filter(None, remembered), reading.mapping))
    for size in _SAMPLES[: 1 if named else None] if stores else ():
        is_longer = False
        for mapping in map(dict, mappings):
            items = _first(path, replace(reading, mapping=mapping), size)
            is_longer |= len(items) == size
            holders = holding(items) if items else {}
            fitting = [
                each
                for each in stores
                if each.tenant in holders.get(each.source, ()) and (reading.mapping or each.mapping == mapping)
            ]
            if chosen := _among(fitting, named, replace(reading, mapping=mapping), reading):
                return chosen
        if not is_longer:
            break
    return Choice(named, reading)


def _first(path: Path, reading: Reading, size: int) -> list[MemoryItem]:
    with suppress(InforceError):
        return list(islice((each for each in read_memory(path, reading).items if isinstance(each, MemoryItem)), size))
    return []


def _among(fitting: list[KnownStore], named: str, reading: Reading, stated: Reading) -> Choice | None:
    sources = sorted({each.source for each in fitting})
    if not sources:
        return None
    if (named and named not in sources) or (not named and len(sources) > 1):
        notice = tr(
            "Most of these records are also in the store {names}, so this may be a copy.", names=", ".join(sources)
        )
        return Choice(named, stated, notice)
    source = named or sources[0]
    own = [each for each in fitting if each.source == source and each.tenant]
    notices = [] if named else [tr("Recognised by its records as the store “{source}”.", source=source)]
    if len(own) == 1 and own[0].tenant_was_stated and not (reading.tenant or "tenant" in reading.defaults):
        reading = replace(reading, tenant=own[0].tenant)
    if reading != stated:
        notices.append(tr("Its mapping and tenant are those of its last import."))
    return Choice(source, reading, " ".join(notices))
