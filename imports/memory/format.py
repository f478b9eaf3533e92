"""What a memory format has to say about itself, and about each of its records."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any

from imports.formats.jsonstream import Record, Shape
from imports.formats.source import Source
from imports.records.events import Events
from imports.records.paths import Found


@dataclass(slots=True)
class Stated(Record):
    """A record of which its format knows more than the names tell. Mappings are paths into `value`."""

    fields: Found = field(default_factory=dict)
    """Come before the obvious names, and after a mapping."""
    fallbacks: Found = field(default_factory=dict)
    """Come after the obvious names."""
    adds: Found = field(default_factory=dict)
    """Links that hold beside any others, and ends of which the earlier counts."""
    raw: Any = None
    notes: tuple[str, ...] = ()
    hint: str = ""
    """A path that would fit as the tenant's."""
    partial: bool = False


def as_they_are(source: Source, events: Events, mapping: Mapping[str, str]) -> Events:
    return events


@dataclass(frozen=True, slots=True)
class Format:
    name: str
    recognises: Callable[[set[str]], bool]
    """Told the folded keys of a record."""
    unfold: Callable[[Source, Events, Mapping[str, str]], Events] = as_they_are
    """Turns what the file lists into one record for each memory. It is told the mapping."""
    names: Mapping[str, str] = field(default_factory=dict)
    """Fields that it has under names of its own, which spaces separate."""
    containers: tuple[str, ...] = ("metadata",)
    """Where the application's own fields are, with obvious names."""
    hidden: frozenset[str] = frozenset()
    """Folded paths whose obvious name means something else here."""
    shape: Shape | None = None
    """For JSON whose lists only make sense together."""
    table: str = ""
    columns: frozenset[str] = frozenset()
    """The table and columns that mark its SQLite file."""
    query: Callable[[Source], Events] | None = None
    """Reads its SQLite file, where the rows of `table` are not enough."""
    may_omit: Callable[[str], bool] = lambda _: False
    """Whether even a whole export may lack the record with this id, though the store holds it."""
    has_side_lists: bool = False
    """Its files may list other things beside the memories."""
    local_times: bool = False
    """A time without a zone is in the workspace's, not UTC."""
