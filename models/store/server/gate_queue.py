"""The gate's rows on their way into a server's queue, which `gate_queue.sql` keeps and empties."""

import secrets
from datetime import datetime
from typing import Any

from sqlalchemy import Connection

from models.rules.common.times import stamp
from models.rules.ledger.seals import SALT_BYTES, reason_seal, row_body
from models.store.database import access_of
from models.store.ledger import RowWriter, named_seals, present, seals_of
from models.store.tables import DECISIONS, Covered

_UNNUMBERED = -1


def is_queueing(connection: Connection) -> bool:
    """Whether `gate_turn` gave this transaction a place in the queue."""
    return bool(connection.exec_driver_sql("SELECT current_setting('inforce.queueing')::boolean").scalar())


def decisions(connection: Connection, tenant: str, name: str) -> list[dict[str, Any]]:
    """The rows of those that have this id or request id, and that the login may see. They have no number yet."""
    access = access_of(connection)
    if not (name and (access.may("decide", tenant) or access.may("read", tenant))):
        return []
    query = "SELECT * FROM queued WHERE tenant = %s AND (id = %s OR request_id = %s) ORDER BY place"
    rows = connection.exec_driver_sql(query, (tenant, name, name)).mappings()
    return [{column: row.get(column) for column in DECISIONS.table.c.keys()} | {"number": 0} for row in rows]  # noqa: SIM118


class QueueWriter(RowWriter):
    """Takes the gate's rows in a `Writer`'s place. `connection` only reads, from one snapshot."""

    def __init__(self, queue: Connection, connection: Connection, time: datetime) -> None:
        self._queue, self.connection, self.time = queue, connection, time

    def queued_decisions(self, tenant: str, name: str) -> list[dict[str, Any]]:
        return decisions(self.connection, tenant, name)

    def add(self, tenant: str, covered: Covered, **values: Any) -> None:
        """Seals the row here, so that the server has only to number it."""
        access_of(self._queue).require_write(tenant, covered.name, values)
        written, salt, reason_salt = covered.as_written, *(secrets.token_bytes(SALT_BYTES) for _ in range(2))
        seals, clear = seals_of(written, values, salt), present(values | {"number": _UNNUMBERED}, written.clear)
        row = {name: value for name, value in values.items() if value is not None and name not in ("number", "kind")}
        row |= {"tenant": tenant, "time": stamp(self.time), "seals": seals, "salt": salt}
        row |= {"reason_salt": reason_salt, "reason_seal": reason_seal(reason_salt, "")}
        row["digested"] = row_body(covered.name, clear, named_seals(written, seals)).decode()
        marks = ", ".join(["%s"] * len(row))
        self._queue.exec_driver_sql(f"INSERT INTO queued ({', '.join(row)}) VALUES ({marks})", tuple(row.values()))
