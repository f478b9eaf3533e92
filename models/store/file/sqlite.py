"""All that is particular to SQLite: connecting, locking, guards, backups and its errors in plain words."""

import os
import threading
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager, suppress
from itertools import chain
from pathlib import Path, PurePath
from typing import Any, cast
from urllib.parse import quote_from_bytes

from sqlalchemy import ColumnElement, Connection, Engine, QueuePool, Select, create_engine, event, func
from sqlalchemy.exc import DBAPIError
from sqlcipher3 import dbapi2 as driver

from models.rules.common.errors import Locked, NeedsPassphrase, UnusableFile
from models.rules.common.language import tr, tr_later
from models.store.database import MOVED
from models.store.file.cipher import MARK, PAGE_BYTES, Key, derive
from models.store.tables import HISTORY, not_blank

APPLICATION_ID = int.from_bytes(b"INFO")
LOCK_WAIT_SECONDS = 10.0
_CACHE_KB, _BULK_CACHE_KB = 8000, 110_000
_ROWS_PER_INSERT, _ROWS_PER_FETCH = 50, 500
_STREAMS = "streams"
_REPORT_SECONDS = 0.25
_ONE_REWRITE = threading.Lock()
"""The folder for temporary files is a setting of the whole process."""


def address_of(path: PurePath, options: str) -> str:
    """SQLite's name for an absolute path. It takes no host, so the server of a Windows share goes into the path."""
    # Quoted whole, since the long form of a Windows path begins with a question mark.
    text = quote_from_bytes(os.fsencode(path.as_posix()), safe="/:")
    return f"file://{'' if text.startswith('/') else '/'}{text}?{options}"


def _connect(path: Path, options: str, key: Key | None) -> Any:
    address = address_of(path.absolute(), options)
    made = driver.connect(address, uri=True, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False)
    if key:
        made.execute("PRAGMA cipher_log_level=NONE")  # Or it reports a wrong key on standard error itself.
        made.execute(f'PRAGMA key="{key.literal}"')
    return made


def connect_to(path: Path, key: Key | None) -> Any:
    """A connection of the driver's, outside the pool."""
    return _connect(path, _access(path), key)


def connect_if_there(path: Path, key: Key | None) -> Any:
    """None if there is no such file, or it has just gone."""
    with explained(path):
        try:
            return _connect(path, "mode=rw", key) if path.exists() else None
        except driver.OperationalError:
            if path.exists():
                raise
    return None


def _access(path: Path) -> str:
    if os.access(path.absolute().parent, os.W_OK) or Path(f"{path}-wal").exists():
        return "mode=rw"
    # On read-only media there is no room for the log's index, and nobody who could be writing.
    return "mode=ro&immutable=1"


def make_engine(path: Path, key: Key | None, before_connecting: Callable[[], None]) -> Engine:
    def connect() -> Any:
        before_connecting()
        connection = connect_to(path, key)
        try:
            for pragma in ("synchronous=FULL", "secure_delete=ON", "trusted_schema=OFF", f"cache_size=-{_CACHE_KB}"):
                connection.execute(f"PRAGMA {pragma}")
            # Sorting must not spill record text into the system's temporary folder.
            connection.execute("PRAGMA temp_store=MEMORY")
        except driver.Error:
            # Left open, it would keep a damaged file from being replaced by its backup.
            connection.close()
            raise
        return connection

    # Parameters hold record text, which must not reach an error message or a log.
    engine = create_engine("sqlite://", module=driver, creator=connect, poolclass=QueuePool, hide_parameters=True)

    @event.listens_for(engine, "begin")
    def begin(connection: Connection) -> None:
        # A writer takes the lock before it reads, so that what it read is still true when it commits.
        writing = connection.get_execution_options().get("write")
        wait = connection.get_execution_options().get("wait", LOCK_WAIT_SECONDS)
        raw: Any = connection.connection.driver_connection
        raw.execute(f"PRAGMA busy_timeout={round(wait * 1000)}")
        connection.exec_driver_sql("BEGIN IMMEDIATE" if writing else "BEGIN")  # English: SQL

    @event.listens_for(engine, "checkin")
    def end_streams(_: Any, pooled: Any) -> None:
        # The traceback of cancelled work keeps its half-read streams alive, even beyond the closing of the file.
        for result in list(pooled.info.pop(_STREAMS, ())):
            result.close()

    return engine


def make_file(path: Path, key: Key | None = None) -> None:
    with explained(path), closing(_connect(path, "mode=rwc", key)) as connection:
        # Records are about 1 KB, so larger pages waste less and halve the frames in an import's log.
        connection.execute(f"PRAGMA page_size={PAGE_BYTES if key else 8192}")
        connection.execute(f"PRAGMA application_id={APPLICATION_ID}")
        connection.execute("PRAGMA journal_mode=WAL")


def fold_log(engine: Engine) -> None:
    """Through a connection that is already open, and so still reaches a file that has lost its name."""
    with suppress(UnusableFile, driver.Error), closing(engine.raw_connection()) as connection:
        connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")


def drop_log(path: Path, key: Key | None = None) -> None:
    with explained(path), closing(_connect(path, "mode=rw", key)) as connection:
        connection.execute("PRAGMA journal_mode=DELETE")


def require_workspace(path: Path, secret: str | Key | None = None) -> Key | None:
    """Looks without writing, so that some other program's database stays as it was. Returns its key, if it has one."""
    try:
        exists, is_file = path.exists(), path.is_file()
    except OSError as error:
        raise UnusableFile(tr("{path} cannot be opened: {cause}.", path=path, cause=error.strerror)) from None
    if not exists:
        raise UnusableFile(tr("{path}: there is no such workspace. Check the name, or make a new one.", path=path))
    if not is_file:
        raise UnusableFile(tr("{path} is a folder or a device, not an Inforce workspace.", path=path))
    if not os.access(path, os.R_OK):
        raise UnusableFile(tr("{path}: you have no permission to read it.", path=path))
    # Through SQLite and not open(): closing any other handle on the file would drop this process's locks.
    with explained(path), closing(_connect(path, "mode=ro&immutable=1", Key(f"x'{'0' * 64}'"))) as connection:
        salt = bytes.fromhex(connection.execute("PRAGMA cipher_salt").fetchone()[0])
    key = None
    # A text file may begin with the mark too, but is hardly a whole number of pages.
    # A full disk can leave part of a page, and then the log that completes it is there.
    has_log = Path(f"{os.path.realpath(path)}-wal").exists()
    if salt.startswith(MARK) and (has_log or path.stat().st_size % PAGE_BYTES == 0):
        if not secret:
            raise NeedsPassphrase(tr("{path} is encrypted, and needs its passphrase.", path=path))
        key = secret if isinstance(secret, Key) else derive(secret, salt)
    with explained(path), closing(_connect(path, "mode=ro&immutable=1", key)) as connection:
        connection.execute("PRAGMA writable_schema=ON")  # The header is readable even if pages are missing.
        try:
            found = connection.execute("PRAGMA application_id").fetchone()[0]
        except driver.DatabaseError as error:
            if key and "not a database" in str(error):
                raise NeedsPassphrase(
                    tr("That is not the passphrase of {path}, or its beginning is damaged.", path=path)
                ) from None
            raise
    if found != APPLICATION_ID:
        raise UnusableFile(tr("{path} is not an Inforce workspace.", path=path))
    return key


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, driver.Error) as error:
        cause = str(error.orig if isinstance(error, DBAPIError) else error)
        explanation = next((words for sign, words in _EXPLANATIONS.items() if sign in cause), None)
        if explanation is None:
            raise
        raise (Locked if "is locked" in cause else UnusableFile)(tr(explanation, path=path)) from error


_DAMAGED = tr_later("{path} is damaged. Nothing was changed; restore it from a backup.")
_EXPLANATIONS = {
    "is locked": tr_later("{path} is locked by another program that is writing to it. Nothing was changed; try again."),
    "not a database": tr_later("{path} is not an Inforce workspace, or its beginning is damaged."),
    "malformed": _DAMAGED,
    "no such table": _DAMAGED,
    "no such column": _DAMAGED,
    "Could not decode": _DAMAGED,
    "readonly": tr_later("{path} cannot be written: the file or its folder is read-only. Nothing was changed."),
    "is full": tr_later("{path} cannot be written: the disk is full. Nothing was changed."),
    "unable to open": tr_later("{path} cannot be opened: check that its folder exists and that you may write there."),
    "I/O error": tr_later(
        "{path} cannot be read or written: the disk reported an error, or is full. Nothing was changed."
    ),
    MOVED: tr_later("{path} cannot be written: the workspace was moved. Open it again to see where."),
    "too big": tr_later("{path} cannot hold a single item of that size. Nothing was changed."),
}
"""By the words in SQLite's own message."""


@contextmanager
def bulk_work(connection: Connection) -> Iterator[None]:
    """Room for the index of a million ids, whose pages are visited in no order."""
    raw: Any = connection.connection.driver_connection
    raw.execute(f"PRAGMA cache_size=-{_BULK_CACHE_KB}")
    try:
        yield
    finally:
        raw.execute(f"PRAGMA cache_size=-{_CACHE_KB}")


def insert_many(
    connection: Connection, table: str, columns: Mapping[str, Sequence[Any]], *, replace: bool = False
) -> None:
    """Rows given by column, straight to the driver. A failure leaves some behind, so it must end the transaction."""
    width, count = len(columns), len(next(iter(columns.values())))
    values: list[Any] = [None] * (width * count)
    for place, column in enumerate(columns.values()):
        # The driver binds a bytearray faster than bytes.
        is_binary = bytes in map(type, column[:1]) and set(map(type, column)) == {bytes}
        values[place::width] = map(bytearray, column) if is_binary else column
    names, marks = ", ".join(f'"{name}"' for name in columns), f"({', '.join('?' * width)})"
    # FAIL, unlike the default, needs no copy of each page that a statement changes.
    start = f'INSERT OR {"REPLACE" if replace else "FAIL"} INTO "{table}" ({names}) VALUES '
    whole = (count - count % _ROWS_PER_INSERT) * width
    for rows, first, end in ((_ROWS_PER_INSERT, 0, whole), (1, whole, len(values))):
        if groups := [tuple(values[at : at + rows * width]) for at in range(first, end, rows * width)]:
            connection.exec_driver_sql(start + ", ".join([marks] * rows), groups)


def batches(connection: Connection, sql: str, values: Sequence[Any]) -> Iterator[Sequence[Sequence[Any]]]:
    # The driver's own cursor: its tuples of plain values give the garbage collector nothing to follow.
    with closing(connection.connection.cursor()) as cursor:
        cursor.execute(sql, values)
        while rows := cursor.fetchmany(_ROWS_PER_FETCH):
            yield rows


def stream(connection: Connection, query: Select[Any]) -> Iterator[tuple[Any, ...]]:
    """The driver's own tuples, for reading millions of rows."""
    unfinished = connection.info.setdefault(_STREAMS, set())
    with connection.execute(query) as result:
        unfinished.add(result)
        try:
            # Through chain, since a generator that is dropped would otherwise close the cursor a second time.
            yield from chain(cast(Iterator[tuple[Any, ...]], result.cursor))
        finally:
            unfinished.discard(result)


def contains(column: ColumnElement[bytes], part: bytes) -> ColumnElement[bool]:
    return func.instr(column, part) > 0


def guard_statements(table: str, columns: Sequence[str], erasable: Mapping[str, str | None]) -> list[str]:
    """Triggers that allow no change to a row but blanking its erasable columns."""
    # English: SQL
    changed = " OR ".join(f'(NEW."{name}" IS NOT OLD."{name}"{not_blank(name, erasable)})' for name in columns)
    refuse = "BEGIN SELECT RAISE(ABORT, 'history is append-only'); END"
    return [
        f'DROP TRIGGER IF EXISTS "{table}_keep"',
        f'DROP TRIGGER IF EXISTS "{table}_fixed"',
        f'CREATE TRIGGER "{table}_keep" BEFORE DELETE ON "{table}" {refuse}',
        f'CREATE TRIGGER "{table}_fixed" BEFORE UPDATE ON "{table}" WHEN {changed} {refuse}',
    ]


def moved_guard(table: str) -> str:
    """A trigger that stops even a program that had the file open before it was moved."""
    return (
        f'CREATE TRIGGER IF NOT EXISTS "{table}_moved" BEFORE INSERT ON "{table}"'
        f" WHEN (SELECT moved_to FROM workspace) IS NOT NULL BEGIN SELECT RAISE(ABORT, '{MOVED}'); END"
    )


def forgetting(table: str, derived: str) -> str:
    """A trigger that deletes what was derived from a tenant's rows when one of them is blanked."""
    return (
        f'CREATE TRIGGER IF NOT EXISTS "{table}_forgets" AFTER UPDATE ON "{table}"'
        f' BEGIN DELETE FROM "{derived}" WHERE tenant = OLD.tenant; END'
    )


def file_problems(connection: Connection, only: Sequence[str] = ()) -> list[str]:
    """Pages, and each index against its table. For some trees only: whether each index finds all their rows."""
    found = _unindexed(connection, only) if only else connection.exec_driver_sql("PRAGMA integrity_check(10)").scalars()
    return [tr("The file is damaged: {line}", line=line) for line in found if line != "ok"]


def _unindexed(connection: Connection, trees: Sequence[str]) -> Iterator[str]:
    # English: SQL
    names = set(connection.exec_driver_sql("SELECT name FROM sqlite_master WHERE type = 'index'").scalars())
    for table, index in ((its, each) for its, _ in HISTORY for each in its.indexes if each.name in names):
        condition = index.dialect_options["sqlite"]["where"]
        rows = "1" if condition is None else condition.text
        same = " AND ".join(f'b."{each}" IS a."{each}"' for each in (*index.columns.keys(), "rowid"))
        query = (
            f'SELECT 1 FROM "{table.name}" a INDEXED BY "sqlite_autoindex_{table.name}_1" WHERE tenant = ? AND {rows}'
            f' AND NOT EXISTS (SELECT 1 FROM "{table.name}" b INDEXED BY "{index.name}" WHERE {same} AND {rows})'
        )
        if any(connection.exec_driver_sql(query, (tree,)).first() for tree in trees):
            yield tr("a row is missing from index {name}", name=index.name)


def copy_to(path: Path, target: Path, key: Key | None = None) -> None:
    with (
        explained(target),
        closing(connect_to(path, key)) as source,
        closing(_connect(target, "mode=rwc", key)) as copy,
    ):
        source.backup(copy)


def purge(path: Path, report: Callable[[int, int], None], key: Key | None = None) -> bool:
    """Rewrites the file and empties its log, leaving no erased byte in either. False while a reader is in the way."""
    size, log = path.stat().st_size, Path(f"{path}-wal")

    def logged() -> int:
        with suppress(OSError):
            return log.stat().st_size
        return 0

    # SQLite says nothing while it works, but the new pages can be seen arriving in the log.
    with ThreadPoolExecutor(1) as worker:
        before, work = logged(), worker.submit(_rewrite, path, key)
        while wait([work], _REPORT_SECONDS).not_done:
            now = logged()
            report(*((now, size) if before < now < size else (0, 0)))
        return work.result()


def _rewrite(path: Path, key: Key | None) -> bool:
    with explained(path), closing(_connect(path, "mode=rw", key)) as connection, _ONE_REWRITE:
        connection.execute("PRAGMA secure_delete=ON")
        # The working copy is as large as the file. It goes beside it, since the system's folder may be less private.
        folder = str(path.absolute().parent).replace("'", "''")
        with suppress(UnicodeEncodeError, driver.OperationalError):
            connection.execute(f"PRAGMA temp_store_directory='{folder}'")
            # SQLCipher does not promise to encrypt temporary files.
            connection.execute(f"PRAGMA temp_store={'MEMORY' if key else 'FILE'}")
        try:
            # Pages can keep stray copies of cells that were moved before they were erased.
            connection.execute("VACUUM")
        finally:
            connection.execute("PRAGMA temp_store_directory=''")
        # A blocked checkpoint says so in its result. It does not wait for another program's checkpoint by itself.
        deadline = time.monotonic() + 3 * LOCK_WAIT_SECONDS
        while connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
            if time.monotonic() > deadline:
                return False
            time.sleep(_REPORT_SECONDS)
        return True
