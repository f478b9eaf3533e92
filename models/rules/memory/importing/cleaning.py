"""Checking and tidying an imported record before it is compared or stored."""

from dataclasses import fields, replace
from operator import attrgetter

import orjson

from models.rules.common.scope import (
    clean,
    require_storable,
)
from models.rules.memory.importing.imported import MemoryItem
from models.rules.memory.importing.reimport import (
    LOGGED_RELATIONS,
)

_ITEM_FIELDS = tuple(each.name for each in fields(MemoryItem))
_texts_of = attrgetter(*(each.name for each in fields(MemoryItem) if each.type in (str, tuple[str, ...])))


def require_storable_item(item: MemoryItem) -> None:
    """Refuses an item with text that cannot be stored, and names the field."""
    try:
        # Unlike `encode`, it leaves each text's UTF-8 with it, which hashing and storing then use.
        orjson.dumps(_texts_of(item))
    except orjson.JSONEncodeError:
        for name in _ITEM_FIELDS:
            value = getattr(item, name)
            if value and isinstance(value, str | tuple):
                require_storable(value if isinstance(value, str) else " ".join(value), name)


def cleaned(item: MemoryItem, tenant: str) -> MemoryItem:
    """With its ids and links as they are stored. Copied only if something differs, which is rare."""
    if (tenant, clean(item.id), clean(item.subject)) != (item.tenant, item.id, item.subject):
        item = replace(item, tenant=tenant, id=clean(item.id), subject=clean(item.subject))
    for name in LOGGED_RELATIONS:
        stated = getattr(item, name)
        if stated and (len(stated) > 1 or not stated[0] or clean(stated[0]) != stated[0]):
            targets = tuple(dict.fromkeys(filter(None, map(clean, stated))))
            if targets != stated:
                item = replace(item, **{name: targets})  # type: ignore[arg-type]
    return item
