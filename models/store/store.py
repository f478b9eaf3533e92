"""A workspace file: making and opening it, and its transactions."""

import glob
import os
import secrets
import uuid
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import Any

from sqlalchemy import Connection, RowMapping, Select, insert, select

from models.rules.errors import UnusableFile
from models.rules.language import tr, tr_later
from models.store import lock_guard, migrations, sqlite
from models.store.cipher import Key
from models.store.database import Database
from models.store.ledger import Writer
from models.store.snapshot import snapshot_in
from models.store.tables import DRAFTS, ENTRIES, HISTORY, WORKSPACE


class Store(Database):
    TEXT_BLOCK = 32
    NO_CASE = tr_later("{} COLLATE NOCASE")
    SOURCE_VERSION = tr_later("(CASE WHEN json_valid(details) THEN json_extract(details, '$.source_version') END)")

    bulk_work = staticmethod(sqlite.bulk_work)
    insert_many = staticmethod(sqlite.insert_many)
    stream = staticmethod(sqlite.stream)
    contains = staticmethod(sqlite.contains)
    problems = staticmethod(sqlite.file_problems)

    def __init__(self, path: Path, key: Key | None = None) -> None:
        self.path, self.key = path, key
        self._guard = ""
        self._engine = sqlite.make_engine(path, key)
        self._engine.update_execution_options(database=self)

    @property
    def place(self) -> Path:
        return self.path

    @classmethod
    def open(cls, path: Path, secret: str | Key | None = None) -> "Store":
        store = cls(path, sqlite.require_workspace(path, secret))
        try:
            store._bring_up_to_date()
            with store.read() as connection:
                found = connection.execute(select(WORKSPACE.c.id, WORKSPACE.c.moved_to)).all()
                store.snapshot = snapshot_in(connection)
            if len(found) != 1:
                raise UnusableFile(tr("{path} is damaged: it has lost its id. Restore it from a backup.", path=path))
            store.id, store.moved_to, store._guard = found[0].id, found[0].moved_to or "", lock_guard.hold(path)
        except BaseException:
            store.close()
            raise
        return store

    @classmethod
    def create(
        cls, path: Path, fill: Callable[["Store"], None], *, replace: bool = False, key: Key | None = None
    ) -> None:
        """Built under another name and then renamed, so that a half-made workspace never has this one."""
        if os.path.lexists(path) and not replace:
            raise UnusableFile(tr("{path} already exists. Choose another name; nothing was changed.", path=path))
        if not path.absolute().parent.is_dir():
            raise UnusableFile(tr("{path} cannot be made: its folder does not exist.", path=path))
        building = path.with_name(f".{secrets.token_hex(6)}.building")
        try:
            sqlite.make_file(building, key)
            store = cls(building, key)
            try:
                store.id = str(uuid.uuid4())
                with store.change() as connection:
                    migrations.upgrade(connection)
                    connection.execute(insert(WORKSPACE), {"id": store.id})
                fill(store)
            finally:
                store.close()
            # A log left by an earlier file of this name would be replayed into the new one.
            _remove(path, "-wal", "-shm")
            building.replace(path)
        except UnusableFile as error:
            raise UnusableFile(str(error).replace(str(building), str(path))) from error
        except OSError as error:
            raise UnusableFile(tr("{path} cannot be made: {strerror}.", path=path, strerror=error.strerror)) from error
        finally:
            if os.path.lexists(building):
                _remove(building, "", "-wal", "-shm")

    def _bring_up_to_date(self) -> None:
        before = self.path.stat()
        with self.read() as connection:
            found = migrations.format_of(connection)
        # It waited for a conversion or a restore, and now holds a file that no longer has this name.
        if not os.path.samestat(before, self.path.stat()):
            raise UnusableFile(tr("{path} was replaced while it was being opened. Try again.", path=self.path))
        if found == migrations.FORMATS[-1]:
            return
        if not found:
            raise UnusableFile(
                tr("{path} is damaged: it has lost its format number. Restore it from a backup.", path=self.path)
            )
        if found not in migrations.FORMATS:
            raise UnusableFile(
                tr(
                    "{path} was written by a newer Inforce (format {found}; this one reads up to {formats}). Update"
                    " Inforce to open it. Nothing was changed.",
                    path=self.path,
                    found=found,
                    formats=migrations.FORMATS[-1],
                )
            )
        with self.change() as connection:
            # Under the write lock: another program may have upgraded it meanwhile, and must not write now.
            if migrations.format_of(connection) == found:
                sqlite.copy_to(self.path, self.path.with_name(f"{self.path.name}.format-{found}.backup"), self.key)
                migrations.upgrade(connection)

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
        for table, erasable in HISTORY:
            statements += sqlite.guard_statements(table.name, table.c.keys(), erasable)
        for statement in statements:
            connection.exec_driver_sql(statement)

    def require_writable(self) -> None:
        if self.snapshot:
            raise UnusableFile(tr("{name} is a snapshot, which cannot be changed.", name=self.path.name))
        if not self.path.exists():
            raise UnusableFile(
                tr("{path} was moved or removed while open. Nothing more can be saved there.", path=self.path)
            )

    def make_standalone(self) -> None:
        """For a file that is only read from now on: reading it then leaves nothing beside it."""
        self._engine.dispose()
        sqlite.drop_log(self.path, self.key)

    @contextmanager
    def change(self) -> Iterator[Connection]:
        """A transaction outside the ledger, for drafts and migrations."""
        self.require_writable()
        with sqlite.explained(self.path), self._engine.connect() as connection:
            connection.execution_options(write=True)
            with connection.begin():
                yield connection

    @contextmanager
    def write(self, actor: str, action: str, reason: str, clock: Callable[[], datetime]) -> Iterator[Writer]:
        with self.change() as connection:
            writer = Writer(connection, self.id, actor, action, reason, clock())
            yield writer
            writer.finish()

    def backups(self) -> list[Path]:
        """Those that upgrades left beside the file, and what is left of an interrupted conversion or restore."""
        folder, name = self.path.absolute().parent, glob.escape(self.path.name)
        return sorted([*folder.glob(f"{name}.format-*.backup*"), *folder.glob(f"{name}.partial-*")])

    def purge(self, report: Callable[[int, int], None]) -> bool:
        """Leaves nothing that was erased in the file, its log or its backups. False if that must be tried again."""
        try:
            for backup in self.backups():
                backup.unlink(missing_ok=True)
        except OSError:
            return False
        return sqlite.purge(self.path, report, self.key)

    def close(self) -> None:
        # First, or the guard would keep this process from folding the log back into the file.
        if self._guard:
            lock_guard.release(self._guard)
        self._guard = ""
        self._engine.dispose()


def _remove(path: Path, *suffixes: str) -> None:
    for suffix in suffixes:
        Path(f"{path}{suffix}").unlink(missing_ok=True)
