"""The known memory formats, and which of them a file is in."""

from collections import Counter
from collections.abc import Mapping

from imports.jsonstream import Record
from imports.memory.foreign import FOREIGN
from imports.memory.format import Format
from imports.memory.mem0 import MEM0
from imports.memory.own import OWN
from imports.source import Source
from imports.values import fold, some

FORMATS = (OWN, MEM0, *FOREIGN)
"""A record belongs to the first that recognises it."""

PICKLES = (
    "It holds Python pickles, which can run code and are never opened. Export the records as JSON instead; "
    "for mem0, save the result of get_all(..., top_k=100000, show_expired=True)."
)


def format_of_records(sample: list[Record]) -> Format:
    votes: Counter[int] = Counter()
    for record in sample:
        keys = set(map(fold, record.value))
        for index, candidate in enumerate(FORMATS):
            if candidate.recognises(keys):
                votes[index] += 1
                break
    return FORMATS[max(votes, key=votes.__getitem__, default=0)]


def format_of_database(source: Source, tables: Mapping[str, set[str]]) -> Format:
    for candidate in FORMATS:
        if candidate.table and candidate.columns <= tables.get(candidate.table, set()):
            return candidate
    if "points" in tables:
        raise source.unusable(f"It is a Qdrant store. {PICKLES}")
    if "embeddings" in tables and "collections" in tables:
        raise source.unusable("It is a Chroma database, which cannot be read yet. Export id and text as JSON Lines.")
    raise source.unusable(
        f"This SQLite database is no known memory store. Its tables are: {some(tables) or 'none'}. "
        "Export id and text as JSON Lines or CSV."
    )
