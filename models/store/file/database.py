"""A workspace file: making and opening it, and its transactions."""

import glob
import os
import time
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from datetime import datetime
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from sqlalchemy import Connection, RowMapping, Select, insert, select

from models.rules.common.errors import Locked, UnusableFile
from models.rules.common.language import tr
from models.store.file import atomic_write, gate_queue, lock_guard, sqlite
from models.store.file.cipher import Key
from models.store.file.snapshot import snapshot_in
from models.store.ledger import LedgerDatabase, RowWriter, Writer
from models.store.migrations import upgrade as migrations
from models.store.tables import DECISIONS, DRAFTS, ENTRIES, HISTORY, LINKS, RECORDS, SAVED_MEMORY, WORKSPACE

_GATE_WAIT = 0.05
"""Seconds after which a gate that waits for the lock looks again for a queue."""


class SqliteDatabase(LedgerDatabase):
    TEXT_BLOCK = 32
    NO_CASE = "{} COLLATE NOCASE"  # English: SQL
    # English: SQL
    SOURCE_VERSION = "(CASE WHEN json_valid(details) THEN json_extract(details, '$.source_version') END)"

    bulk_work = staticmethod(sqlite.bulk_work)
    insert_many = staticmethod(sqlite.insert_many)
    stream = staticmethod(sqlite.stream)
    contains = staticmethod(sqlite.contains)
    problems = staticmethod(sqlite.file_problems)

    SAVES_MEMORY = True

    def __init__(self, path: Path, key: Key | None = None) -> None:
        self.path, self.key = path, key
        self._guard = ""
        self._copy: TemporaryDirectory[str] | None = None
        self._opened: dict[str, tuple[int, int]] = {}
        """The file and its log as they were on opening."""
        self._engine = sqlite.make_engine(path, key, self._require_in_place)
        self._engine.update_execution_options(database=self)

    @property
    def place(self) -> Path:
        return self.path

    @classmethod
    def open(cls, path: Path, secret: str | Key | None = None) -> "SqliteDatabase":
        store = cls(path, sqlite.require_workspace(path, secret))
        try:
            store._bring_up_to_date()
            with store.read() as connection:
                found = connection.execute(select(WORKSPACE.c.id, WORKSPACE.c.moved_to)).all()
                store.snapshot = snapshot_in(connection)
            if len(found) != 1:
                raise UnusableFile(tr("{path} is damaged: it has lost its id. Restore it from a backup.", path=path))
            store.id, store.moved_to, store._guard = found[0].id, found[0].moved_to or "", lock_guard.hold(path)
            store._opened = _identities(path)
            with suppress(UnusableFile):
                store.enter_queued(wait=0)
        except BaseException:
            store.close()
            raise
        return store

    @classmethod
    def create(
        cls, path: Path, fill: Callable[["SqliteDatabase"], None], *, replace: bool = False, key: Key | None = None
    ) -> None:
        """Built under another name and then renamed, so that a half-made workspace never has this one."""
        if os.path.lexists(path) and not replace:
            raise UnusableFile(tr("{path} already exists. Choose another name; nothing was changed.", path=path))
        with atomic_write.partial_for(path) as partial:
            sqlite.make_file(partial, key)
            with closing(cls(partial, key)) as store:
                store.id = str(uuid.uuid4())
                with store.change() as connection:
                    migrations.make_tables(connection)
                    connection.execute(insert(WORKSPACE), {"id": store.id})
                fill(store)
            atomic_write.give_name(partial, path, replace=replace)

    def _bring_up_to_date(self) -> None:
        before = self.path.stat()
        with self.read() as connection:
            found, is_snapshot = migrations.format_of(connection), snapshot_in(connection) is not None
        # It waited for a conversion or a restore, and now holds a file that no longer has this name.
        if not os.path.samestat(before, self.path.stat()):
            raise UnusableFile(tr("{path} was replaced while it was being opened. Try again.", path=self.path))
        if found == migrations.FORMATS[-1]:
            return
        migrations.require_known(found, self.path)
        writable = all(os.access(each, os.W_OK) for each in (self.path, self.path.absolute().parent))
        if is_snapshot or not writable:
            self._read_from_upgraded_copy()
            return
        with self.change() as connection:
            # Under the write lock: another program may have upgraded it meanwhile, and must not write now.
            if migrations.format_of(connection) == found:
                backup = self.path.with_name(f"{self.path.name}.format-{found}.backup")
                atomic_write.make_private(self.path)
                with atomic_write.partial_for(backup) as partial:
                    sqlite.copy_to(self.path, partial, self.key)
                    atomic_write.give_name(partial, backup)
                migrations.upgrade(connection, self.now())

    def _read_from_upgraded_copy(self) -> None:
        """A file that must not or cannot change stays as it is. The copy is private, and goes when it is closed."""
        folder = TemporaryDirectory(prefix="inforce-", ignore_cleanup_errors=True)
        self._copy, copy = folder, Path(folder.name, self.path.name)
        sqlite.copy_to(self.path, copy, self.key)
        self._engine.dispose()
        self._engine = sqlite.make_engine(copy, self.key, self._require_in_place)
        self._engine.update_execution_options(database=self)
        with sqlite.explained(copy), self._engine.begin() as connection:
            migrations.upgrade(connection, self.now())

    @contextmanager
    def read(self) -> Iterator[Connection]:
        """One consistent snapshot."""
        with sqlite.explained(self.path), self._engine.connect() as connection, connection.begin():
            yield connection

    @contextmanager
    def glance(self) -> Iterator[Connection]:
        try:
            with sqlite.explained(self.path), self._engine.connect() as connection:
                yield connection
        finally:
            if not self._guard:
                # The workspace was closed meanwhile, and must not be left open by this.
                self._engine.dispose()

    def scan(self, connection: Connection, query: Select[Any]) -> Iterator[RowMapping]:
        return iter(connection.execute(query).mappings())

    def batches(
        self, connection: Connection, sql: str, values: Sequence[Any], *, long: bool = False
    ) -> Iterator[Sequence[Sequence[Any]]]:
        return sqlite.batches(connection, sql, values)

    def guard(self, connection: Connection) -> None:
        statements = [sqlite.moved_guard(table.name) for table in (ENTRIES, DRAFTS)]
        statements += [sqlite.forgetting(each.name, SAVED_MEMORY.name) for each in (RECORDS, LINKS, DECISIONS)]
        for table, erasable in HISTORY:
            statements += sqlite.guard_statements(table.name, table.c.keys(), erasable)
        for statement in statements:
            connection.exec_driver_sql(statement)

    def require_writable(self) -> None:
        if self.snapshot:
            raise UnusableFile(tr("{name} is a snapshot, which cannot be changed.", name=self.path.name))
        if self._copy:
            raise UnusableFile(tr("{path} is read-only. Copy it to a folder that you may write to.", path=self.path))
        self._require_in_place()

    def _is_in_place(self) -> bool:
        """SQLite goes on writing into a file that has lost its name, where nobody would find what it wrote."""
        return self._opened.items() <= _identities(self.path).items()

    def _require_in_place(self) -> None:
        if not self._is_in_place():
            raise UnusableFile(
                tr(
                    "{path} or its log was moved or removed while open. Nothing more can be saved; close it and open"
                    " it again.",
                    path=self.path,
                )
            )

    def make_standalone(self) -> None:
        """For a file that is only read from now on: reading it then leaves nothing beside it."""
        self._engine.dispose()
        sqlite.drop_log(self.path, self.key)

    @contextmanager
    def change(self, wait: float | None = None, *, long: bool = False) -> Iterator[Connection]:
        """A transaction outside the ledger, for drafts and migrations. `wait` is how long to wait for the lock."""
        self.require_writable()
        with sqlite.explained(self.path), self._engine.connect() as connection:
            connection.execution_options(write=True, wait=sqlite.LOCK_WAIT_SECONDS if wait is None else wait)
            with connection.begin():
                if long:
                    # In a folder that is read-only or full, the work's own first write says so.
                    with suppress(OSError):
                        gate_queue.make(self.path)
                yield connection
                self._require_in_place()

    @contextmanager
    def write_for_gate(self, actor: str, action: str, clock: Callable[[], datetime]) -> Iterator[RowWriter]:
        self.require_writable()
        deadline = time.monotonic() + sqlite.LOCK_WAIT_SECONDS
        while True:
            with gate_queue.opened(self.path, self.key) as queue:
                if queue:
                    with self.read() as connection:
                        yield gate_queue.QueueWriter(queue, connection, actor, clock())
            if queue:
                # The long work may have been killed, and then nobody else is coming.
                with suppress(UnusableFile):
                    self._enter_some(wait=0, close=False)
                return
            with ExitStack() as stack:
                try:
                    connection = stack.enter_context(self.change(_GATE_WAIT))
                except Locked:
                    if time.monotonic() > deadline:
                        raise
                    continue
                with gate_queue.opened(self.path, self.key) as queue:
                    if queue:
                        continue
                yield (writer := Writer(connection, self.id, actor, action, "", clock()))
                writer.finish()
                return

    def queued_decisions(self, tenant: str, name: str) -> list[dict[str, Any]]:
        with gate_queue.opened(self.path, self.key) as queue:
            return queue.decisions(tenant, name) if queue else []

    def enter_queued(self, *, wait: float | None = None) -> None:
        while gate_queue.path_of(self.path).exists() and self._enter_some(wait, close=True):
            pass

    def _enter_some(self, wait: float | None, *, close: bool) -> bool:
        """One short turn, for most of which gates can still add to the queue. False once there is no open queue."""
        with self.change(wait) as connection:
            with gate_queue.opened(self.path, self.key) as queue:
                batch = queue.oldest(connection) if queue else []
                if queue and close and not batch:
                    queue.close()
            if queue is None:
                with suppress(OSError):
                    gate_queue.path_of(self.path).unlink()
                return False
            if entered := gate_queue.enter(batch, connection, self.id):
                # The queue commits first, and gives up a row only in a later turn, once the ledger has it.
                with gate_queue.opened(self.path, self.key) as queue:
                    if queue:
                        queue.note(entered)
        return True

    def backups(self) -> list[Path]:
        """Those that upgrades left beside the file, and what is left of an interrupted conversion or restore."""
        folder, name = self.path.absolute().parent, glob.escape(self.path.name)
        return sorted([*folder.glob(f"{name}.format-*.backup*"), *folder.glob(f"{name}.partial-*")])

    def purge(self, report: Callable[[int, int], None]) -> bool:
        """Leaves nothing that was erased in the file, its log or its backups. False if that must be tried again."""
        self._require_in_place()
        try:
            for backup in self.backups():
                backup.unlink(missing_ok=True)
        except OSError:
            return False
        with self.change(long=True):
            pass  # It leaves the gate's queue open for what follows.
        try:
            return sqlite.purge(self.path, report, self.key)
        finally:
            with suppress(Locked):
                self.enter_queued()

    def close(self) -> None:
        if not self._is_in_place():
            # SQLite would leave the last changes in the log, under the old name.
            sqlite.fold_log(self._engine)
        # First, or the guard would keep this process from folding the log back into the file.
        if self._guard:
            lock_guard.release(self._guard)
        self._guard, self._opened = "", {}
        self._engine.dispose()
        if self._copy:
            self._copy.cleanup()


def _identities(path: Path) -> dict[str, tuple[int, int]]:
    """By suffix, of those files that exist. The log lies beside the file itself, not beside a link to it."""
    found, real = {}, os.path.realpath(path) if path.is_symlink() else path
    for suffix in ("", "-wal", "-shm"):
        with suppress(OSError):
            status = Path(f"{real}{suffix}").stat()
            found[suffix] = status.st_dev, status.st_ino
    return found
