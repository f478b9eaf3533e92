"""What a record becomes when its source states it again."""

import json
from collections.abc import Callable, Iterable
from dataclasses import fields, replace
from datetime import datetime
from operator import attrgetter

from models.rules.memory.importing.assumptions import DELETED_AS_ABSENT
from models.rules.memory.importing.imported import MemoryItem
from models.rules.memory.memory import CLASSIFICATIONS, classification_of
from models.rules.memory.record import Link
from models.rules.policies.provisions import key_of

LOGGED_RELATIONS = ("cites", "mentions", "derived_from")
CONFIRMED_HERE = " (in Inforce)"  # English: it is stored and looked for.
"""Follows the name of who confirmed a record here, and not in its source."""
_CARRIED = ("revoked", "expired", "stale", "contradicted")
_statement = attrgetter(*(each.name for each in fields(MemoryItem) if each.name != "row"))


def is_verbatim(known: MemoryItem, item: MemoryItem) -> bool:
    """Stated exactly as before, as most records of a later dump are, so there is nothing to merge."""
    return bool(_statement(known) == _statement(item))


def is_settled(known: MemoryItem, item: MemoryItem) -> bool:
    """Stating the item once more would change nothing, and give no cause for a warning."""
    if known is item or is_verbatim(known, item):
        return True
    return (known.raw, known.text) == (item.raw, item.text) and says_the_same(known, merged(known, item))


def is_same_record(known: MemoryItem, item: MemoryItem) -> bool:
    """Both have one tenant, source and id. A change log knows no more of a record's identity than that."""
    return known.partial or item.partial or (known.namespace, known.subject) == (item.namespace, item.subject)


def is_older(item: MemoryItem, known: MemoryItem) -> bool:
    # Some sources give no time of change until the first change.
    stated, held = item.updated_at or item.created_at, known.updated_at or known.created_at
    return bool(stated and held and stated < held)


def merged(known: MemoryItem, item: MemoryItem, *, outdated: bool = False) -> MemoryItem:
    """An older dump brings back no old text, and no dump undoes a revocation."""
    if DELETED_AS_ABSENT in known.assumptions and not item.partial:
        # Its deletion was only inferred, and here it is again.
        notes = tuple(each for each in known.assumptions if each != DELETED_AS_ABSENT)
        known = replace(known, revoked=False, revoked_at=None, assumptions=notes)
    outdated = outdated or is_older(item, known)
    if known.partial and not item.partial:
        # The log's newer text stands; all else is news.
        result = replace(item, text=known.text, updated_at=known.updated_at) if outdated else item
    elif outdated:
        result = known
    elif item.partial and not known.partial:
        changed = item.text != known.text
        result = replace(known, text=item.text, updated_at=item.updated_at, raw=item.raw) if changed else known
    else:
        result = item
    if result.text == known.text:
        # An export without links says nothing about them.
        result = replace(
            result, **{name: getattr(known, name) for name in LOGGED_RELATIONS if not getattr(result, name)}
        )
    if known.confirmed.endswith(CONFIRMED_HERE):
        # The source knows nothing of it, and it holds for the text that the person saw.
        result = replace(result, confirmed=known.confirmed if result.text == known.text else item.confirmed)
    # Silence about the class, or a dump of uncertain age, never lowers it.
    unsure = outdated or not item.classification
    stated = (known.classification, item.classification) if unsure else (result.classification,)
    result = replace(result, classification=max(filter(None, stated), key=_rank, default=""))
    return replace(result, revoked=known.revoked or item.revoked, revoked_at=_first_revocation(known, item))


def deleted_as_absent(known: MemoryItem, time: datetime) -> MemoryItem:
    """What a record becomes when a complete export of its store no longer has it."""
    return replace(known, revoked=True, revoked_at=time, assumptions=(*known.assumptions, DELETED_AS_ABSENT))


def _rank(classification: str) -> int:
    return CLASSIFICATIONS.index(classification_of(classification))


def is_declassified(known: MemoryItem, item: MemoryItem) -> bool:
    return not known.partial and _rank(item.classification) < _rank(known.classification)


def _first_revocation(*items: MemoryItem) -> datetime | None:
    """One without a date holds at all times, so it is the earliest."""
    times = [item.revoked_at for item in items if item.revoked]
    return None if None in times else min(filter(None, times), default=None)


def links_to_carry(
    links: Iterable[Link], known: MemoryItem, item: MemoryItem, standing_by: Callable[[str, str], str]
) -> list[Link]:
    """A person's links that made a record stale or contradicted, which an edit alone must not shake off.

    `standing_by` says what a relation and a target make of a record.
    """
    fresh = (name for name in item.cites if key_of(name) not in map(key_of, known.cites))
    own = [link for link in links if link.binds and link.basis != "logged"]
    if not own or any(standing_by("cites", name) in ("current", "conflicted") for name in fresh):
        return []
    return [e for e in own if e.relation == "contradicts" or standing_by(e.relation, e.target) in _CARRIED]


def says_the_same(known: MemoryItem, item: MemoryItem) -> bool:
    def plain(each: MemoryItem) -> MemoryItem:
        links = {name: tuple(sorted(getattr(each, name))) for name in LOGGED_RELATIONS}
        return replace(each, row=0, raw="", assumptions=(), **links)  # type: ignore[arg-type]

    return plain(known) == plain(item) and (known.raw == item.raw or json.loads(known.raw) == json.loads(item.raw))
