"""What a memory format has to say about itself."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field

from imports.jsonstream import Broken, Event, Record
from imports.memory.items import ItemMaker
from imports.source import Source
from models.rules.intake import MemoryItem, Problem

Items = Iterator[MemoryItem | Problem]


def one_each(source: Source, events: Iterator[Event], maker: ItemMaker) -> Items:
    """For formats in which a record is an item."""
    for event in events:
        if isinstance(event, Record):
            yield maker.make(event.row, event.value)
        elif isinstance(event, Broken):
            yield Problem(event.row, "", event.message)


@dataclass(frozen=True, slots=True)
class Format:
    name: str
    title: str
    recognises: Callable[[set[str]], bool]
    """Told the folded keys of a record."""
    read: Callable[[Source, Iterator[Event], ItemMaker], Items] = one_each
    names: Mapping[str, str] = field(default_factory=dict)
    """Fields that it has under names of its own."""
    table: str = ""
    columns: frozenset[str] = frozenset()
    """The table and columns that mark its SQLite file."""
    local_times: bool = False
    """A time without a zone is in the workspace's, not UTC."""
    needs_mapping: bool = False
