"""What the ledger commits to. These bytes are a file format: the manual describes them.

A row has clear fields, and groups of erasable fields that enter its digest only as salted hashes, its
seals. Erasing the fields and the salt leaves a digest that still verifies and gives nothing away.
"""

from binascii import hexlify
from collections.abc import Iterable, Iterator, Mapping, Sequence
from hashlib import sha256
from typing import Any

import orjson
import rfc8785

from models.rules.ledger.merkle import leaf_hash

SALT_BYTES = 16


def canonical(value: Any) -> bytes:
    """Any JSON value in the one form that RFC 8785 allows."""
    return rfc8785.dumps(value)


def canonical_row(value: Mapping[str, Any]) -> bytes:
    """The same bytes as `canonical`, faster, for ASCII keys and values that are text or small integers."""
    return orjson.dumps(value, option=orjson.OPT_SORT_KEYS)


def seal_salt(row_salt: bytes, seal: str) -> bytes:
    """Each seal has its own salt, so that a pack can open one and keep the others shut."""
    return sha256(row_salt + seal.encode()).digest()[:SALT_BYTES]


def seal_hash(salt: bytes, fields: Mapping[str, Any]) -> bytes:
    return sha256(salt + canonical_row(fields)).digest()


def row_body(table: str, clear: Mapping[str, Any], seals: Mapping[str, str]) -> bytes:
    """Fields that are null are left out, so that a later format can add some without changing old digests."""
    return canonical_row({"table": table, "fields": clear, "seals": seals})


def row_digest(table: str, clear: Mapping[str, Any], seals: Mapping[str, str]) -> bytes:
    return leaf_hash(row_body(table, clear, seals))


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
    """The bytes of a ledger entry, whose hash is its leaf."""
    return canonical_row(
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


def reason_seal(salt: bytes, reason: str) -> bytes:
    """`seal_hash` of an entry's reason."""
    return seal_hash(salt, {"reason": reason})


def canonical_rows(columns: Mapping[str, Sequence[str | int | None]], count: int) -> Iterator[bytes]:
    """`canonical_row` of many rows, given by column, each without its nulls."""
    rows: list[dict[str, Any]] = [{} for _ in range(count)]
    for name in sorted(columns):
        for row, value in zip(rows, columns[name], strict=True):
            if value is not None:
                row[name] = value
    # One at a time, since orjson reserves kilobytes for even the shortest.
    return map(orjson.dumps, rows)


def seal_hashes(seal: str, row_salts: Sequence[bytes], fields: Iterable[bytes]) -> list[bytes]:
    """`seal_hash` of many rows, from their own salts and their canonical fields."""
    name = seal.encode()
    return [
        sha256(sha256(salt + name).digest()[:SALT_BYTES] + each).digest()
        for salt, each in zip(row_salts, fields, strict=True)
    ]


def row_digests(table: str, clear: Iterable[bytes], seals: Mapping[str, Sequence[bytes]]) -> list[bytes]:
    """`row_digest` of many rows, from their canonical clear fields and the hashes of each seal."""
    names = sorted(seals)
    pattern = canonical_row({"table": table, "fields": None, "seals": dict.fromkeys(names, "%s")})
    leaf = b"\x00" + pattern.replace(b"null", b"%s", 1)
    rows = zip(clear, *(map(hexlify, seals[name]) for name in names), strict=True)
    return [sha256(leaf % row).digest() for row in rows]
