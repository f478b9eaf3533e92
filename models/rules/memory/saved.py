"""A tenant's graph as named blocks of bytes, which load a hundred times faster than its rows."""

import json
from collections.abc import Iterator, Mapping
from typing import TypeVar

import numpy as np

from models.rules.memory.arrays import Column, is_uniform
from models.rules.memory.lineage import Lineage, Targets
from models.rules.memory.tables import LinkTable, RecordTable, Table

T = TypeVar("T", bound=Table)
LAYOUT = 2
"""Raise it when the columns, or the rules by which names are resolved, change. Other layouts are passed over."""


def blocks_of(lineage: Lineage) -> Iterator[tuple[str, bytes | memoryview]]:
    """They depend on the rows alone, so a check can make them again and compare."""
    for prefix, table in (("record", lineage.records), ("link", lineage.links)):
        yield f"{prefix}.codes", json.dumps([len(table), table.kind_codes.listed[1:], table.labels.listed]).encode()
        yield f"{prefix}.strings", table.strings
        for name, column in table.columns.items():
            yield f"{prefix}.{name}", _bytes(column[:1] if is_uniform(column) else column)
    for name, column in lineage.targets._asdict().items():
        yield f"targets.{name}", _bytes(column)


def lineage_from(blocks: Mapping[str, bytes]) -> Lineage:
    targets = Targets(*(np.frombuffer(blocks[f"targets.{name}"], np.int32) for name in Targets._fields))
    return Lineage(_table(RecordTable, "record", blocks), _table(LinkTable, "link", blocks), targets)


def _bytes(column: Column) -> bytes | memoryview:
    return np.ascontiguousarray(column).view(np.uint8).data


def _table(kind: type[T], prefix: str, blocks: Mapping[str, bytes]) -> T:
    size, kinds, labels = json.loads(blocks[f"{prefix}.codes"])
    columns: dict[str, Column] = {
        name: np.broadcast_to(np.frombuffer(blocks[f"{prefix}.{name}"], values), size)
        for name, values in kind.COLUMNS.items()
    }
    return kind(columns, blocks[f"{prefix}.strings"], [None, *map(tuple, kinds)], labels)
