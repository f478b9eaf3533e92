"""All that differs between a file and a server. `SqliteDatabase` and `PostgresDatabase` implement it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, ClassVar, cast

from sqlalchemy import ColumnElement, Connection, RowMapping, Select

from models.rules.team.address import Address
from models.rules.team.roles import UNRESTRICTED, Access
from models.store.file.snapshot import Snapshot
from models.store.hidden_rows import HiddenRows

# English: a trigger raises it, and it is compared.
MOVED = "the workspace was moved"
"""What either database says when it refuses a write for that reason."""


class Database(ABC):
    id = ""
    login = ""
    """Who is acting, where the database knows that."""
    snapshot: Snapshot | None = None
    moved_to = ""
    on_new_access: Callable[[], None] | None = None
    last_access = UNRESTRICTED
    """As of the latest transaction."""

    BEYOND_PURGE: ClassVar[Mapping[str, str]] = {}
    """By id: where erased content outlasts `purge`."""
    SAVES_MEMORY: ClassVar[bool] = False
    """Not on a server, where one login's saved graph would decide what every other login is told."""
    TEXT_BLOCK: ClassVar[int]
    """How many records' texts are worth fetching at once."""
    NO_CASE: ClassVar[str]
    """SQL that sorts `{}` without regard to the case of ASCII letters."""
    SOURCE_VERSION: ClassVar[str]
    """SQL for that field of a record's details."""

    @property
    @abstractmethod
    def place(self) -> Path | Address: ...

    def now(self) -> datetime:
        return datetime.now(UTC)

    @abstractmethod
    def read(self) -> AbstractContextManager[Connection]:
        """One consistent snapshot."""

    @abstractmethod
    def glance(self) -> AbstractContextManager[Connection]:
        """For a single query, from any thread, even after closing."""

    @abstractmethod
    def change(self, *, long: bool = False) -> AbstractContextManager[Connection]:
        """A transaction outside the ledger. It holds the one write lock.

        The gate does not wait for a `long` one, which must therefore leave the register alone.
        """

    @abstractmethod
    def require_writable(self) -> None: ...

    @abstractmethod
    def close(self) -> None: ...

    @abstractmethod
    def backups(self) -> list[Path]:
        """Those that `purge` deletes."""

    @abstractmethod
    def purge(self, report: Callable[[int, int], None]) -> bool:
        """Clears what an erasure left behind, as far as it can reach. False if that must be tried again."""

    @abstractmethod
    def guard(self, connection: Connection) -> None:
        """Makes the database itself keep history append-only."""

    @abstractmethod
    def problems(self, connection: Connection, only: Sequence[str] = ()) -> list[str]:
        """What is wrong beneath the rows: those of these trees, or all."""

    @abstractmethod
    def bulk_work(self, connection: Connection) -> AbstractContextManager[None]: ...

    @abstractmethod
    def insert_many(
        self, connection: Connection, table: str, columns: Mapping[str, Sequence[Any]], *, replace: bool = False
    ) -> None:
        """Rows given by column. A failure must end the transaction."""

    @abstractmethod
    def stream(self, connection: Connection, query: Select[Any]) -> Iterator[tuple[Any, ...]]:
        """Plain tuples, never all in memory. Other queries may run meanwhile."""

    @abstractmethod
    def scan(self, connection: Connection, query: Select[Any]) -> Iterator[RowMapping]:
        """Like `stream`, by column name."""

    @abstractmethod
    def batches(
        self, connection: Connection, sql: str, values: Sequence[Any], *, long: bool = False
    ) -> Iterator[Sequence[Sequence[Any]]]:
        """The rows of SQL with `?` for its values. A `long` result is never all in memory."""

    @abstractmethod
    def contains(self, column: ColumnElement[bytes], part: bytes) -> ColumnElement[bool]: ...

    def grant_texts(self, connection: Connection, tenant: str) -> Sequence[str]:
        """What each of the tenant's grants says, which an erasure leaves alone."""
        return ()

    def hidden_rows(self, connection: Connection) -> HiddenRows:
        return HiddenRows()


def database_of(connection: Connection) -> Database:
    return cast(Database, connection.get_execution_options()["database"])


def access_of(connection: Connection) -> Access:
    return cast(Access, connection.get_execution_options().get("access", UNRESTRICTED))


def hidden_rows_of(connection: Connection) -> HiddenRows:
    return database_of(connection).hidden_rows(connection)
