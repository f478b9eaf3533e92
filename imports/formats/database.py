"""Another program's SQLite file, read from a copy because even reading can change the original."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from imports.formats.jsonstream import Record
from imports.formats.source import Source
from models.rules.common.language import tr


@contextmanager
def private_copy(source: Source) -> Iterator[sqlite3.Connection]:
    try:
        with TemporaryDirectory(prefix="inforce-") as folder:
            copy = Path(folder, "copy.db")
            with source.binary() as original, copy.open("wb") as target:
                shutil.copyfileobj(original, target)
            for suffix in ("-wal", "-journal"):
                beside = Path(f"{source.path.resolve()}{suffix}")
                if beside.exists():
                    shutil.copyfile(beside, f"{copy}{suffix}")
            with closing(sqlite3.connect(copy, check_same_thread=False)) as connection:
                connection.text_factory = lambda data: data.decode("utf-8", "replace")
                connection.execute("PRAGMA trusted_schema = OFF")
                yield connection
    except (sqlite3.Error, UnicodeError) as error:
        raise source.unusable(tr("The SQLite database cannot be read ({error}).", error=error)) from None
    except OSError as error:
        raise source.unusable(tr("No private copy could be made ({error}).", error=error.strerror or error)) from None


@contextmanager
def spool(source: Source, tables: str) -> Iterator[sqlite3.Connection]:
    """A temporary database, for what has to be joined or sorted without being held in memory."""
    try:
        with closing(sqlite3.connect("", check_same_thread=False)) as connection:
            connection.executescript(tables)
            yield connection
    except sqlite3.Error as error:
        raise source.unusable(
            tr("Its records could not be sorted in a temporary file ({error}).", error=error)
        ) from None


def table_columns(source: Source) -> dict[str, set[str]]:
    with private_copy(source) as connection:
        # Virtual tables have no root page, and may need a module that is not here.
        names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0")
        return {
            name: {row[0] for row in connection.execute("SELECT name FROM pragma_table_info(?)", (name,))}
            for (name,) in names.fetchall()
        }


def table_records(source: Source, table: str) -> Iterator[Record]:
    """In the order of writing, numbered by rowid. `table` is a format's constant."""
    with private_copy(source) as connection:
        cursor = connection.execute(f'SELECT rowid, * FROM "{table}" ORDER BY rowid')
        names = [column[0] for column in cursor.description[1:]]
        for rowid, *values in cursor:
            yield Record(rowid, dict(zip(names, map(_plain, values), strict=True)))


def named_row(cursor: sqlite3.Cursor, row: tuple[Any, ...]) -> dict[str, Any]:
    """A row factory whose values JSON can hold. SQLite lets any column hold bytes or infinity."""
    return {column[0]: _plain(value) for column, value in zip(cursor.description, row, strict=True)}


def _plain(value: Any) -> Any:
    if isinstance(value, bytes):
        return value.decode("utf-8", "replace")
    return str(value) if isinstance(value, float) and abs(value) == float("inf") else value
