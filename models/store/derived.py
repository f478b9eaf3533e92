"""What was worked out from a tenant's texts: vectors, matches and a second reader's answers.

Each value is filed under its maker and the hash of the text. All are personal data, and outside the ledger. So each
is stored behind a checksum, and a damaged one counts as absent.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from hashlib import sha256
from typing import Any
from zlib import crc32

from sqlalchemy import ColumnElement, Connection, delete, select

from models.rules.matching.scoring.parts import sentences_of
from models.store.database import access_of, database_of
from models.store.tables import DERIVED, RECORDS

LAST_IMPORT = "last import"  # English: it is stored.
"""The maker of a note on a store's last file, which is filed under the store's name."""
_BATCH = 500


def hash_of(text: str) -> bytes:
    return sha256(text.encode(errors="surrogatepass")).digest()


def _checksum(key: bytes, value: bytes) -> bytes:
    return crc32(value, crc32(key)).to_bytes(4)


def _sound(rows: Iterable[Sequence[Any]]) -> dict[bytes, bytes]:
    return {
        key: value
        for key, stored in rows
        if type(key) is type(stored) is bytes and stored[:4] == _checksum(key, value := stored[4:])
    }


def _slices(hashes: Sequence[bytes]) -> Iterator[Sequence[bytes]]:
    return (hashes[start : start + _BATCH] for start in range(0, len(hashes), _BATCH))


def _of_family(tenant: str, family: str) -> tuple[ColumnElement[bool], ...]:
    """The makers named `family`, a space and more. As a range it uses the index."""
    return DERIVED.c.tenant == tenant, DERIVED.c.maker > f"{family} ", DERIVED.c.maker < f"{family}!"


def find(connection: Connection, tenant: str, maker: str, hashes: Sequence[bytes]) -> dict[bytes, bytes]:
    """The values that there are for these hashes."""
    own = select(DERIVED.c.text_hash, DERIVED.c.value).where(DERIVED.c.tenant == tenant, DERIVED.c.maker == maker)
    queries = (own.where(DERIVED.c.text_hash.in_(some)) for some in _slices(hashes))
    return _sound(row for each in queries for row in connection.execute(each))


def every(connection: Connection, tenant: str, maker: str) -> dict[bytes, bytes]:
    """All of one maker's values, several times faster than `find`."""
    query = select(DERIVED.c.text_hash, DERIVED.c.value).where(DERIVED.c.tenant == tenant, DERIVED.c.maker == maker)
    return _sound(database_of(connection).stream(connection, query))


def makers(connection: Connection, tenant: str, family: str) -> list[str]:
    return sorted(connection.scalars(select(DERIVED.c.maker).where(*_of_family(tenant, family)).distinct()))


def put(connection: Connection, tenant: str, maker: str, values: Mapping[bytes, bytes]) -> None:
    """Adds those that nobody else has added meanwhile."""
    access_of(connection).require("audit", tenant)
    present = find(connection, tenant, maker, list(values))
    new = [key for key in values if key not in present]
    remove(connection, tenant, maker, new)  # Any that are damaged.
    own = {"tenant": tenant, "maker": maker}
    if rows := [{**own, "text_hash": key, "value": _checksum(key, values[key]) + values[key]} for key in new]:
        connection.execute(DERIVED.insert(), rows)


def remove(connection: Connection, tenant: str, maker: str, hashes: Sequence[bytes]) -> None:
    own = DERIVED.c.tenant == tenant, DERIVED.c.maker == maker
    for some in _slices(hashes):
        connection.execute(delete(DERIVED).where(*own, DERIVED.c.text_hash.in_(some)))


def keep_only(connection: Connection, tenant: str, family: str, maker: str) -> None:
    """Deletes the values of the family's other makers."""
    connection.execute(delete(DERIVED).where(*_of_family(tenant, family), DERIVED.c.maker != maker))


def forget_erased(connection: Connection, tenant: str) -> int:
    """Deletes all that is not about a text or a sentence which the tenant's records still hold. Returns for how many.

    Call it in the erasure's transaction, once the rows are blanked.
    """
    own, database, record = DERIVED.c.tenant == tenant, database_of(connection), RECORDS.table.c
    # First, so that these notes alone are no reason to go through every text.
    connection.execute(delete(DERIVED).where(own, DERIVED.c.maker == LAST_IMPORT))
    orphans = {bytes(key) for (key,) in database.stream(connection, select(DERIVED.c.text_hash).where(own))}
    if not orphans:
        return 0
    for (text,) in database.stream(connection, select(record.text).where(record.tenant == tenant)):
        orphans.difference_update(map(hash_of, {text, *sentences_of(text)} if text else ()))
    for maker in list(connection.scalars(select(DERIVED.c.maker).where(own).distinct())):
        remove(connection, tenant, maker, list(orphans))
    return len(orphans)
