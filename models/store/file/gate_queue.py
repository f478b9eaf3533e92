"""Where the gate keeps its decisions while an import or an erasure holds the workspace's one write lock.

It is a small database beside the workspace, with the same passphrase. It is made and removed only under that lock.
"""

import json
import stat
import zlib
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import islice
from pathlib import Path
from typing import Any

from sqlalchemy import Connection

from models.rules.common.errors import UnusableFile
from models.rules.common.language import tr, tr_later
from models.rules.common.times import stamp
from models.rules.ledger.seals import canonical
from models.store.file import sqlite
from models.store.file.cipher import Key
from models.store.ledger import Writer
from models.store.reader import TreeReader
from models.store.tables import COVERED, DECISIONS, Covered

SUFFIX = "-queue"
_ACTION = tr_later("decide")
_BATCH = 10
"""So few are entered at a time that a gate which does it is hardly held up."""


class GateQueue:
    """One transaction on an open queue."""

    def __init__(self, raw: Any, path: Path) -> None:
        self._raw, self._path = raw, path

    def add(self, actor: str, time: datetime, tenant: str, covered: Covered, row: dict[str, Any]) -> None:
        values = actor, stamp(time), tenant, covered.name, row.get("id"), row.get("request_id"), json.dumps(row)
        self._raw.execute("INSERT INTO queued VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (*values, _checksum(values)))

    def _sound(self, condition: str = "true", *values: str) -> Iterator[Sequence[Any]]:
        """Oldest first, each with its place. A damaged row must never become history."""
        with closing(
            self._raw.execute(f"SELECT rowid, * FROM queued WHERE {condition} ORDER BY rowid", values)
        ) as rows:
            yield from (row for row in rows if _checksum(row[1:-1]) == row[-1])

    def decisions(self, tenant: str, name: str) -> list[dict[str, Any]]:
        """The rows of those that have this id or request id. They have no number yet."""
        rows = self._sound("tenant = ?1 AND (id = ?2 OR request_id = ?2)", tenant, name)  # English: SQL
        return [json.loads(body) | {"number": 0} for *_, body, _ in rows]

    def oldest(self, connection: Connection) -> list[Sequence[Any]]:
        """A few rows that the ledger lacks. Those that it is seen to hold by now leave the queue."""
        for place, tenant, index, leaf in self._raw.execute("SELECT * FROM entered").fetchall():
            entry = leaf and TreeReader(connection, tenant, None).entries([index]).get(index)
            if leaf is None or (entry and entry["leaf"] == leaf):
                self._raw.execute("DELETE FROM queued WHERE rowid = ?", (place,))
        self._raw.execute("DELETE FROM entered")
        batch = list(islice(self._sound(), _BATCH))
        if not batch and self._raw.execute("SELECT 1 FROM queued LIMIT 1").fetchall():
            raise UnusableFile(
                tr(
                    "{path} holds damaged decisions of the gate, which cannot enter the history. Move that file to"
                    " another folder, and try again.",
                    path=self._path,
                )
            )
        return batch

    def note(self, entered: Iterable[Sequence[Any]]) -> None:
        """Keeps what `enter` returned, by which `oldest` can tell whether the workspace has committed it."""
        self._raw.executemany("INSERT INTO entered VALUES (?, ?, ?, ?)", entered)

    def close(self) -> None:
        """A gate that has the file open already must not write to it once it is removed."""
        self._raw.execute("PRAGMA user_version=1")


def enter(batch: Iterable[Sequence[Any]], connection: Connection, workspace: str) -> list[Sequence[Any]]:
    """Writes rows into the ledger, each under its own name and time. Returns their places, with their entries."""
    entered: list[Sequence[Any]] = []
    for place, actor, time, tenant, kind, _, _, body, _ in batch:
        writer = Writer(connection, workspace, actor, _ACTION, "", datetime.fromisoformat(time))
        if row := _numbered(TreeReader(connection, tenant, None), COVERED[kind], json.loads(body)):
            writer.add(tenant, COVERED[kind], **row)
            writer.finish()
        entered.append((place, *(writer.last_leaf or (None, None, None))))
    return entered


def _checksum(values: Sequence[Any]) -> int:
    return zlib.crc32(json.dumps(values, default=repr).encode())


def _numbered(tree: TreeReader, covered: Covered, row: dict[str, Any]) -> dict[str, Any] | None:
    """A decision gets its number only now. None if it is entered already, as when an old queue was put back."""
    if covered is DECISIONS:
        is_entered = any(tree.rows(DECISIONS, ("number",), id=row["id"]))
        return None if is_entered else row | {"number": max(0, tree.highest(DECISIONS, "number")) + 1}
    repeat = json.loads(row["body"])
    if isinstance(repeat["decision"], str):
        repeat["decision"] = next((each["number"] for each in tree.rows(DECISIONS, id=repeat["decision"])), 0)
    return row | {"body": canonical(repeat).decode()}


def path_of(workspace: Path) -> Path:
    return Path(f"{workspace.resolve()}{SUFFIX}")


def make(workspace: Path) -> None:
    """An empty file is an empty database. Whoever may write to the workspace may write to it."""
    with suppress(FileExistsError):
        path_of(workspace).touch(0o600, exist_ok=False)
        path_of(workspace).chmod(stat.S_IMODE(workspace.stat().st_mode))


@contextmanager
def opened(workspace: Path, key: Key | None) -> Iterator[GateQueue | None]:
    """Holds the queue's own lock, and commits at the end. None if there is no open queue."""
    path = path_of(workspace)
    raw = sqlite.connect_if_there(path, key)
    if raw is None:
        yield None
        return
    with sqlite.explained(path), closing(raw):
        raw.execute("PRAGMA secure_delete=ON")
        raw.execute("BEGIN IMMEDIATE")  # English: SQL
        if raw.execute("PRAGMA user_version").fetchone()[0]:
            yield None
            return
        raw.execute("CREATE TABLE IF NOT EXISTS queued (actor, time, tenant, kind, id, request_id, body, checksum)")
        raw.execute("CREATE TABLE IF NOT EXISTS entered (place, tenant, entry, leaf)")
        yield GateQueue(raw, path)
        raw.execute("COMMIT")


class QueueWriter:
    """Takes the gate's rows in a `Writer`'s place. `connection` only reads."""

    def __init__(self, queue: GateQueue, connection: Connection, actor: str, time: datetime) -> None:
        self._queue, self.connection, self._actor, self.time = queue, connection, actor, time

    @property
    def has_rows(self) -> bool:
        return True

    def queued_decisions(self, tenant: str, name: str) -> list[dict[str, Any]]:
        return self._queue.decisions(tenant, name)

    def add(self, tenant: str, covered: Covered, **values: Any) -> None:
        self._queue.add(self._actor, self.time, tenant, covered, values)
