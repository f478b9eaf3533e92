"""A workspace in a PostgreSQL database: making and opening it, and its transactions."""

import time
import uuid
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Any, Self

from sqlalchemy import ColumnElement, Connection, Row, RowMapping, Select, func, insert, select
from sqlalchemy.exc import DBAPIError

from models.rules.common.errors import (
    AlreadySaved,
    Disconnected,
    InforceError,
    NeedsUpgrade,
    NotPermitted,
    Unconfirmed,
    UnusableFile,
)
from models.rules.common.language import tr, tr_later
from models.rules.common.scope import ALL, QUARANTINE
from models.rules.team.address import Address
from models.rules.team.roles import Access, Held, no_grant
from models.store.database import access_of
from models.store.hidden_rows import HiddenRows
from models.store.ledger import LedgerDatabase, RowWriter, Writer
from models.store.migrations import upgrade as migrations
from models.store.server import bulk, connecting, gate_queue, grants, guards
from models.store.server.hidden_rows import UnseenOnServer
from models.store.tables import ENTRIES, WORKSPACE

SETTLE_SECONDS = 20.0
"""How long to keep asking whether a commit that was cut off went through."""
_OLDEST_SERVER = 14
_READ = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"  # English: SQL.
_PLAIN = "BEGIN ISOLATION LEVEL READ COMMITTED"  # English: SQL.
# A writer takes the lock before it reads, so that what it read is still true when it commits.
_BUILD = f"{_PLAIN}; SELECT pg_advisory_xact_lock({guards.LOCK})"
_WRITE = f"{_PLAIN}; SELECT inforce.write_turn(false)"  # English: SQL.
_LONG = f"{_PLAIN}; SELECT inforce.write_turn(true)"  # English: SQL.
_GATE = f"{_PLAIN}; SELECT inforce.gate_turn()"  # English: SQL.
_Leaf = tuple[str, int, bytes]


class _CutOff(Disconnected):
    """The connection broke during a commit."""


class PostgresDatabase(LedgerDatabase):
    BEYOND_PURGE = {  # noqa: RUF012
        "server:dead-rows": tr_later(
            "Dead rows in the server's data files, until VACUUM FULL has rewritten the tables"
        ),
        "server:log": tr_later("The server's write-ahead log, with its archives and replicas"),
        "server:backups": tr_later("The server's backups, dumps and statement logs"),
    }
    TEXT_BLOCK = 500
    NO_CASE = 'lower({} COLLATE "C") NULLS FIRST'  # English: SQL.
    SOURCE_VERSION = r"(replace(details, '\u0000', '\u0001')::json ->> 'source_version')"

    def __init__(self, address: Address) -> None:
        self._address = address
        self._engine = connecting.make_engine(address)
        self._engine.update_execution_options(database=self)
        self._building: Connection | None = None
        self._closed = False
        self._time = datetime.now(UTC), time.monotonic()
        self._doubts: dict[str, _Leaf] = {}

    @classmethod
    def open(cls, address: Address) -> Self:
        server = cls(address)
        try:
            with connecting.explained(address), server._engine.connect() as connection:
                server._require_workspace(connection)
            with suppress(InforceError):
                server.enter_queued(wait=0)
        except BaseException:
            server.close()
            raise
        return server

    @classmethod
    def upgrade(cls, address: Address) -> bool:
        """Raises the format in one transaction. False if it was the present one."""
        server = cls(address)
        try:
            with connecting.explained(address), server._engine.connect() as connection:
                connection.exec_driver_sql(_BUILD)
                server._require_workspace(connection, upgrading=True)
                if migrations.format_of(connection) == migrations.FORMATS[-1]:
                    return False
                server._learn_access(connection)
                access_of(connection).require_administrator(tr("upgrade it"))
                migrations.upgrade(connection, server.now())
                for login in sorted({row["login"] for row in grants.listed(connection)}):
                    grants.renew_privileges(connection, login)
                connection.commit()
                return True
        finally:
            server.close()

    def _require_workspace(self, connection: Connection, *, upgrading: bool = False) -> None:
        self.login, usable = connection.exec_driver_sql(
            "SELECT session_user::text, (SELECT has_schema_privilege(oid, 'USAGE') FROM pg_namespace"
            " WHERE nspname = 'inforce')"
        ).one()
        if usable is None:
            raise UnusableFile(
                tr("{place} holds no workspace. Its owner can make one with “inforce init”.", place=self.place)
            )
        if not usable:
            raise no_grant(self.login)
        migrations.require_known(found := migrations.format_of(connection), self.place)
        if found != migrations.FORMATS[-1] and not upgrading:
            raise NeedsUpgrade(
                tr(
                    "{place} was made by an earlier Inforce. Its administrator must upgrade it once, in the window or"
                    " with “inforce upgrade”. Nothing was changed.",
                    place=self.place,
                )
            )
        if (row := connection.execute(select(WORKSPACE.c.id, WORKSPACE.c.moved_to)).first()) is None:
            raise no_grant(self.login)
        self.id, self.moved_to = row.id, row.moved_to or ""

    @classmethod
    def create(cls, address: Address, fill: Callable[[LedgerDatabase], None]) -> None:
        """In one transaction, so that a half-made workspace is never seen. The login becomes its administrator."""
        server = cls(address)
        try:
            with connecting.explained(address), server._engine.connect() as connection:
                # First without the lock, which a move out of this very database would be holding.
                server._require_room(connection)
                connection.exec_driver_sql(_BUILD)
                server._require_room(connection)
                server.id, server._building = str(uuid.uuid4()), connection
                connection.exec_driver_sql("CREATE SCHEMA inforce")
                migrations.make_tables(connection)
                connection.execute(insert(WORKSPACE), {"id": server.id})
                server._learn_access(connection)
                guards.switch_triggers(connection, on=False)
                fill(server)
                guards.switch_triggers(connection, on=True)
                try:
                    connection.commit()
                except DBAPIError as error:
                    if not connecting.is_lost(error):
                        raise
                    raise Unconfirmed(
                        tr(
                            "The connection was lost at the last step, so {address} may or may not hold the workspace.",
                            address=address,
                        )
                    ) from None
        finally:
            server.close()

    def _require_room(self, connection: Connection) -> None:
        self.login, taken, allowed, encoding, version = connection.exec_driver_sql(
            "SELECT session_user::text, to_regnamespace('inforce') IS NOT NULL,"
            " has_database_privilege(current_database(), 'CREATE'), current_setting('server_encoding'),"
            " current_setting('server_version_num')::int / 10000"
        ).one()
        if taken:
            raise UnusableFile(
                tr("{place} already holds a workspace. Choose another database; nothing was changed.", place=self.place)
            )
        if not allowed:
            raise NotPermitted(
                tr(
                    "{login} may not create anything in {place}. Use the database's owner.",
                    login=self.login,
                    place=self.place,
                )
            )
        if encoding != "UTF8":
            raise UnusableFile(
                tr(
                    "{place} has the encoding {encoding}. Make the database with the encoding UTF8.",
                    place=self.place,
                    encoding=encoding,
                )
            )
        if version < _OLDEST_SERVER:
            raise UnusableFile(
                tr(
                    "{place} runs PostgreSQL {version}. Inforce needs {oldest_server} or later.",
                    place=self.place,
                    version=version,
                    oldest_server=_OLDEST_SERVER,
                )
            )

    @property
    def place(self) -> Address:
        return self._address

    def now(self) -> datetime:
        """By the server's clock, so that a computer whose own is wrong misdates nothing."""
        then, counted = self._time
        return then + timedelta(seconds=time.monotonic() - counted)

    def read(self) -> AbstractContextManager[Connection]:
        return self._transaction(_READ)

    def glance(self) -> AbstractContextManager[Connection]:
        return self._transaction(_READ)

    def change(self, *, long: bool = False) -> AbstractContextManager[Connection]:
        return self._transaction(_LONG if long else _WRITE)

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[Connection]:
        if self._building is not None:
            yield self._building
            return
        try:
            with connecting.explained(self._address), self._begun(begin) as connection:
                with self._while_granted(connection):
                    yield connection
                try:
                    connection.commit()
                except DBAPIError as error:
                    if not connecting.is_lost(error):
                        raise
                    if begin is not _READ:
                        raise _CutOff(
                            tr("The connection to {place} was lost while saving. Try again.", place=self.place)
                        ) from None
        finally:
            if self._closed:
                self._engine.dispose()

    def _begun(self, begin: str, *, again: bool = True) -> Connection:
        connection = self._engine.connect()
        try:
            connection.exec_driver_sql(begin)
        except BaseException as error:
            connection.close()
            self._refuse_if_ungranted(error)
            if not (again and connecting.is_lost(error)):
                raise
            # It broke while it lay in the pool, which has now dropped all that are as old.
            return self._begun(begin, again=False)
        return connection

    def _learn_access(self, connection: Connection) -> Row[Any]:
        try:
            found = connection.exec_driver_sql("SELECT * FROM inforce.my_access()").one()
        except DBAPIError as error:
            self._refuse_if_ungranted(error)
            raise
        self._time = found.at.astimezone(UTC), time.monotonic()
        held = None if found.administrator else tuple(Held(*each) for each in found.grants or ())
        access = Access(found.login, held, bool(found.quarantine_is_empty))
        connection.execution_options(access=access, began=self._time[0], surveyor=bulk.Surveyor())
        self._note(access)
        if held == ():
            raise no_grant(self.login)
        if found.moved and not self.moved_to:
            raise UnusableFile(tr("{place} was moved to {moved}. Open it there.", place=self.place, moved=found.moved))
        return found

    def _refuse_if_ungranted(self, error: BaseException) -> None:
        if connecting.state_of(error) == "42501":
            self._note(Access(self.login, ()))
            raise no_grant(self.login) from None

    def _note(self, access: Access) -> None:
        earlier, self.last_access = self.last_access, access
        if earlier != access and self.on_new_access:
            self.on_new_access()

    @contextmanager
    def _while_granted(self, connection: Connection) -> Iterator[None]:
        """Rows vanish the moment a grant ends, so nothing that was worked out across that moment may be used."""
        asked = time.monotonic()
        found = self._learn_access(connection)

        def require_unended() -> None:
            if found.ends and found.at + timedelta(seconds=time.monotonic() - asked) >= found.ends:
                raise NotPermitted(
                    tr("A grant of {login} ended meanwhile. Nothing was changed.", login=self.login)
                ) from None

        try:
            yield
        except Exception:
            require_unended()
            raise
        require_unended()

    @contextmanager
    def write(
        self, actor: str, action: str, reason: str, clock: Callable[[], datetime], *, long: bool = False
    ) -> Iterator[Writer]:
        with self._settled(_LONG if long else _WRITE, actor, action, reason, clock) as writer:
            yield writer

    @contextmanager
    def write_for_gate(self, actor: str, action: str, clock: Callable[[], datetime]) -> Iterator[RowWriter]:
        with self._settled(_GATE, actor, action, "", clock) as writer:
            if is_queueing := gate_queue.is_queueing(writer.connection):
                # The long work may commit at any moment.
                with self.read() as snapshot:
                    yield gate_queue.QueueWriter(writer.connection, snapshot, writer.time)
            else:
                yield writer
        if is_queueing:
            # Whoever had the write lock may have ended meanwhile, or been killed, and then nobody else is coming.
            with suppress(InforceError), connecting.explained(self._address):
                self._begun("SELECT inforce.enter_some(0)").close()

    def enter_queued(self, *, wait: float | None = None) -> None:
        milliseconds = round(1000 * (connecting.LOCK_WAIT_SECONDS if wait is None else wait))
        loop = (
            f"DO $$ BEGIN WHILE NOT inforce.enter_some({milliseconds}) LOOP COMMIT; END LOOP; END $$"  # English: SQL.
        )
        with connecting.explained(self._address):
            self._begun(loop).close()

    def queued_decisions(self, tenant: str, name: str) -> list[dict[str, Any]]:
        with self.read() as connection:
            return gate_queue.decisions(connection, tenant, name)

    @contextmanager
    def _settled(
        self, begin: str, actor: str, action: str, reason: str, clock: Callable[[], datetime]
    ) -> Iterator[Writer]:
        """A write of which it is found out whether it was saved, if its commit is cut off."""
        try:
            with self._transaction(begin) as connection:
                self._refuse_repetition(connection, action)
                # Read under the lock, so that times rise with the entries.
                now = _time_of_turn(connection, long=begin is _LONG) if clock == self.now else clock()
                writer = Writer(connection, self.id, actor, action, reason, now)
                yield writer
                writer.finish()
        except _CutOff:
            # Without an entry it saved at most a draft or a queued row, and saving that again does no harm.
            if writer.last_leaf is None:
                raise
            self._settle(action, writer.last_leaf)

    def _settle(self, action: str, leaf: _Leaf) -> None:
        """Under the write lock, by when the transaction that was cut off has ended one way or the other."""
        deadline, saved = time.monotonic() + SETTLE_SECONDS, None
        while saved is None:
            with suppress(InforceError), self.change() as connection:
                saved = _is_saved(connection, leaf)
            if saved is None and time.monotonic() >= deadline:
                self._doubts[action] = leaf
                raise Unconfirmed(
                    tr(
                        "The connection to {place} was lost while saving, so “{action}” may or may not be saved. When"
                        " the server is back, look before you repeat it.",
                        place=self.place,
                        action=tr(action),
                    )
                )
            time.sleep(0.2 if saved is None else 0)
        if not saved:
            raise connecting.lost(self._address)

    def _refuse_repetition(self, connection: Connection, action: str) -> None:
        if leaf := self._doubts.get(action):
            saved = _is_saved(connection, leaf)
            del self._doubts[action]
            if saved:
                raise AlreadySaved(
                    tr(
                        "The earlier “{action}” was saved after all, so it was not repeated. If you meant another one,"
                        " do it again.",
                        action=tr(action),
                    )
                )

    def require_writable(self) -> None:
        """The server says so itself, at the first write."""

    def close(self) -> None:
        self._closed = True
        self._engine.dispose()

    def backups(self) -> list[Path]:
        return []

    def purge(self, report: Callable[[int, int], None]) -> bool:
        with self.change(long=True) as connection:
            connection.exec_driver_sql("SELECT survey(NULL)")
        self.enter_queued()
        return True

    def guard(self, connection: Connection) -> None:
        guards.install(connection)

    def problems(self, connection: Connection, only: Sequence[str] = ()) -> list[str]:
        return [] if self._building else guards.problems(connection)

    def bulk_work(self, connection: Connection) -> AbstractContextManager[None]:
        return nullcontext()

    def insert_many(
        self, connection: Connection, table: str, columns: Mapping[str, Sequence[Any]], *, replace: bool = False
    ) -> None:
        bulk.insert_many(connection, table, columns, replace)
        if table in ("record", "link", "decision"):
            connection.get_execution_options()["surveyor"].note(connection, len(columns["tenant"]))

    def stream(self, connection: Connection, query: Select[Any]) -> Iterator[tuple[Any, ...]]:
        return map(tuple, bulk.fetched(connection, query))

    def scan(self, connection: Connection, query: Select[Any]) -> Iterator[RowMapping]:
        return (row._mapping for row in bulk.fetched(connection, query))

    def batches(
        self, connection: Connection, sql: str, values: Sequence[Any], *, long: bool = False
    ) -> Iterator[Sequence[Sequence[Any]]]:
        return (list(map(tuple, rows)) for rows in bulk.batches(connection, sql, values, long) if rows)

    def contains(self, column: ColumnElement[bytes], part: bytes) -> ColumnElement[bool]:
        return func.pg_catalog.position(column, part) > 0

    def grant_texts(self, connection: Connection, tenant: str) -> Sequence[str]:
        rows = (row for row in grants.listed(connection) if row["tenant"] in (tenant, ALL))
        return ["\n".join((row["purpose"], *(row["subjects"] or ()))) for row in rows]

    def hidden_rows(self, connection: Connection) -> HiddenRows:
        return HiddenRows() if access_of(connection).may("read", QUARANTINE) else UnseenOnServer(connection)


def _time_of_turn(connection: Connection, *, long: bool) -> datetime:
    """Long work has given the turn back already, and a gate may have queued a decision since."""
    began: datetime = connection.get_execution_options()["began"]
    if long:
        began = connection.exec_driver_sql("SELECT current_setting('inforce.began')::timestamptz").scalar_one()
    return began.astimezone(UTC)


def _is_saved(connection: Connection, leaf: _Leaf) -> bool:
    tenant, index, digest = leaf
    access_of(connection).require("see", tenant)
    query = select(ENTRIES.c.leaf).where(ENTRIES.c.tenant == tenant, ENTRIES.c.entry == index)
    return connection.execute(query).scalar() == digest
