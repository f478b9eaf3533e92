"""Remembers which records a store's last file stated, so that the very same file need not be read again.

The note is derived data, outside the ledger. It holds numbers and paths but no content, and an erasure deletes it.
"""

import json
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from typing import NamedTuple

from sqlalchemy import Connection

from models.rules.common.scope import ALL, QUARANTINE
from models.store import across_tenants, derived
from models.store.database import access_of
from models.store.reader import TreeReader
from models.store.tables import LINKS, RECORDS, TOMBSTONES


class Share(NamedTuple):
    """One tenant's records in a file."""

    numbers: str
    """As ranges."""
    is_one_subjects: bool


@dataclass(frozen=True, slots=True)
class LastImport:
    shares: Mapping[str, Share]
    """By tenant, in the order of the file."""
    mapping: dict[str, str]


def remember(connection: Connection, source: str, circumstances: Sequence[object], last: LastImport) -> None:
    """Call it once the import's rows are flushed. Each tenant's note names no other tenant."""
    if access_of(connection).unrestricted:
        key, proof = derived.hash_of(source), _proof(connection, circumstances, last)
        for place, (tenant, share) in enumerate(last.shares.items()):
            note = {
                "for": _hash(circumstances),
                "place": place,
                "share": share,
                "mapping": last.mapping,
                "proof": proof,
            }
            derived.remove(connection, tenant, derived.LAST_IMPORT, [key])
            derived.put(connection, tenant, derived.LAST_IMPORT, {key: json.dumps(note).encode()})


def recall(connection: Connection, source: str, circumstances: Sequence[object]) -> LastImport | None:
    """None unless the circumstances are the same, and nothing that an import looks at has been written since."""
    if not access_of(connection).unrestricted:
        return None
    key, wanted = derived.hash_of(source), _hash(circumstances)
    # A damaged note only means that the file is read.
    with suppress(ValueError, TypeError, LookupError):
        notes = {
            tenant: note
            for tenant in across_tenants.trees(connection)
            for note in map(json.loads, derived.find(connection, tenant, derived.LAST_IMPORT, [key]).values())
            if note["for"] == wanted
        }
        tenants = sorted(notes, key=lambda tenant: notes[tenant]["place"])
        first = notes[tenants[0]]
        last = LastImport({tenant: Share(*notes[tenant]["share"]) for tenant in tenants}, first["mapping"])
        return last if first["proof"] == _proof(connection, circumstances, last) else None
    return None


def _proof(connection: Connection, circumstances: Sequence[object], last: LastImport) -> str:
    """Binds the notes to each other, and to the last entry that touched each table which an import compares with."""
    trees = [TreeReader(connection, tenant, None) for tenant in (*last.shares, QUARANTINE, ALL)]
    entries = [[tree.highest(table, "entry") for table in (RECORDS, LINKS, TOMBSTONES)] for tree in trees]
    return _hash([circumstances, last.shares, last.mapping, entries])


def _hash(value: object) -> str:
    return sha256(json.dumps(value).encode()).hexdigest()
