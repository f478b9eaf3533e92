"""What the ledger commits to. These bytes are a file format: docs/formats.md describes them.

A row has clear fields, and groups of erasable fields that enter its digest only as salted hashes, its
seals. Erasing the fields and the salt leaves a digest that still verifies and gives nothing away.
"""

import json
from collections.abc import Mapping
from hashlib import sha256
from typing import Any

import rfc8785

from models.rules.merkle import leaf_hash

SALT_BYTES = 16
_encode = json.JSONEncoder(ensure_ascii=False, sort_keys=True, separators=(",", ":")).encode


def canonical(value: Any) -> bytes:
    return rfc8785.dumps(value)


def canonical_row(value: Mapping[str, Any]) -> bytes:
    """The same bytes as `canonical`, faster, for ASCII keys and values that are text or small integers."""
    return _encode(value).encode()


def seal_salt(row_salt: bytes, seal: str) -> bytes:
    """Each seal has its own salt, so that a pack can open one and keep the others shut."""
    return sha256(row_salt + seal.encode()).digest()[:SALT_BYTES]


def seal_hash(salt: bytes, fields: Mapping[str, Any]) -> bytes:
    return sha256(salt + canonical_row(fields)).digest()


def row_digest(table: str, clear: Mapping[str, Any], seals: Mapping[str, str]) -> bytes:
    """Fields that are null are left out, so that a later format can add some without changing old digests."""
    return leaf_hash(canonical_row({"table": table, "fields": clear, "seals": seals}))


def entry_body(
    *,
    workspace: str,
    tree: str,
    index: int,
    time: str,
    actor: str,
    action: str,
    reason_seal: bytes,
    previous: bytes | None,
    shared_size: int,
    row_count: int,
    row_root: bytes,
) -> bytes:
    return canonical(
        {
            "workspace": workspace,
            "tree": tree,
            "index": index,
            "time": time,
            "actor": actor,
            "action": action,
            "reason": reason_seal.hex(),
            "previous": previous.hex() if previous else None,
            "shared_size": shared_size,
            "rows": {"count": row_count, "root": row_root.hex()},
        }
    )
