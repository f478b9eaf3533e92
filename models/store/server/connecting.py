"""Connecting to PostgreSQL, text that it cannot hold as it is, and its errors in plain words."""

import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import psycopg
from psycopg.abc import Buffer
from psycopg.adapt import Dumper, Loader
from psycopg.conninfo import conninfo_to_dict
from psycopg.pq import Format
from sqlalchemy import Engine, create_engine, event
from sqlalchemy.engine.interfaces import BindTyping
from sqlalchemy.exc import DBAPIError

from models.rules.common.errors import Disconnected, InforceError, NeedsPassword, NotPermitted, UnusableFile
from models.rules.common.language import tr, tr_later
from models.rules.team.address import Address

LOCK_WAIT_SECONDS = 10.0
# Both ends notice a dead peer within a minute, so that nobody hangs and no dead client keeps the write lock.
_KEEPALIVE = {"keepalives_idle": 20, "keepalives_interval": 10, "keepalives_count": 3}
_SESSION = """
    SET search_path = inforce, pg_temp; SET lock_timeout = {wait}; SET TimeZone = 'UTC'; SET DateStyle = 'ISO';
    SET tcp_keepalives_idle = 20; SET tcp_keepalives_interval = 10; SET tcp_keepalives_count = 3;
    SET jit = off; SET random_page_cost = 1.1; SET client_min_messages = error;
    SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'
"""
_BEFORE_CAUSE = re.compile(r"failed:|\w:  ")
"""libpq's own words, and the server's word for the severity."""
_QUOTE = '["«»„“”「」?\ufffd]'
_ESCAPED = re.compile("\x01([\x01\x02])")


class _Text(Dumper):
    """PostgreSQL's text cannot hold U+0000. It is stored as U+0001 U+0001, and U+0001 as U+0001 U+0002: order holds."""

    def dump(self, obj: str) -> bytes:
        return obj.encode().replace(b"\x01", b"\x01\x02").replace(b"\x00", b"\x01\x01")


class _BinaryText(_Text):
    format = Format.BINARY
    oid = psycopg.postgres.types["text"].oid


class _TextLoader(Loader):
    def load(self, data: Buffer) -> str:
        text = str(data, "utf-8")
        return _ESCAPED.sub(lambda found: chr(ord(found[1]) - 1), text) if "\x01" in text else text


def _connect(address: Address) -> psycopg.Connection[Any]:
    # English: a name.
    options: dict[str, Any] = {"fallback_application_name": "Inforce", "tcp_user_timeout": 60_000, **_KEEPALIVE}
    if "PGCONNECT_TIMEOUT" not in os.environ:
        options["connect_timeout"] = 10
    try:
        options |= conninfo_to_dict(address.shown) | dict(address.secrets)
        # Transactions are begun by hand, in one round trip with what they need first.
        connection = psycopg.connect(**options, autocommit=True, client_encoding="UTF8")
    except psycopg.Error as error:
        raise _not_connected(address, error) from None
    except UnicodeError:
        raise UnusableFile(
            tr("{address}: the host or the password holds characters that cannot be sent.", address=address)
        ) from None
    try:
        connection.execute(_SESSION.format(wait=max(1, round(LOCK_WAIT_SECONDS * 1000))))
    except BaseException:
        connection.close()
        raise
    return connection


def _not_connected(address: Address, error: psycopg.Error) -> InforceError:
    """libpq keeps the SQLSTATE of a refused connection to itself, and the server's words may be in any language.

    So this goes by what libpq did, and by what the server names. One that is busy or starting names nothing.
    """
    said, tried = str(error).strip().partition("\n")[0], error.pgconn
    cause = " ".join(_BEFORE_CAUSE.split(said)[-1].split())
    if tried and tried.needs_password:
        return NeedsPassword(tr("{address} needs the login's password.", address=address))
    login, database = (bool(tried) and _is_quoted(getattr(tried, name), cause) for name in ("user", "db"))
    # Where both have one name, only the words tell which is meant.
    is_of_database = database and not (tried and tried.user == tried.db and "database" not in cause)
    if tried and tried.used_password and login and not is_of_database:
        words = tr("{address} did not accept the login and its password.", address=address)
        return NeedsPassword(f"{words} ({cause})")
    if isinstance(error, psycopg.ProgrammingError) or login or database:
        return UnusableFile(tr("{address} cannot be opened: {cause}.", address=address, cause=cause))
    return Disconnected(
        tr("{address} cannot be reached: {cause}. Nothing was changed; try again.", address=address, cause=cause)
    )


def _is_quoted(name: bytes, text: str) -> bool:
    return bool(name and re.search(rf"{_QUOTE} ?{re.escape(name.decode(errors='replace'))} ?{_QUOTE}", text))


def make_engine(address: Address) -> Engine:
    # Parameters hold record text, which must not reach an error message or a log.
    engine = create_engine(
        "postgresql+psycopg://",
        creator=lambda: _connect(address),
        hide_parameters=True,
        use_native_hstore=False,
        max_overflow=-1,
    )
    # SQLAlchemy would cast each number to 32 bits.
    engine.dialect.bind_typing = BindTyping.NONE

    @event.listens_for(engine, "connect")
    def adapt(connection: psycopg.Connection[Any], record: object) -> None:
        for dumper in (_BinaryText, _Text):
            connection.adapters.register_dumper(str, dumper)
        connection.adapters.register_loader("text", _TextLoader)

    @event.listens_for(engine, "before_cursor_execute", retval=True)
    def declare(connection: Any, cursor: Any, sql: str, values: Any, context: Any, many: bool) -> tuple[str, Any]:
        name = context.execution_options.get("as_cursor")
        return f"DECLARE {name} NO SCROLL CURSOR FOR {sql}" if name else sql, values  # English: SQL.

    return engine


def state_of(error: BaseException) -> str | None:
    """Its SQLSTATE, with one for a lost connection. None if it is not the driver's."""
    cause = error.orig if isinstance(error, DBAPIError) else error
    if not isinstance(cause, psycopg.Error):
        return None
    return cause.sqlstate or ("08006" if isinstance(cause, psycopg.OperationalError | psycopg.InterfaceError) else "")


def is_lost(error: BaseException) -> bool:
    return (state_of(error) or "").startswith(("08", "57P", "25P03"))


def lost(address: Address) -> Disconnected:
    return Disconnected(tr("The connection to {address} was lost. Nothing was changed; try again.", address=address))


@contextmanager
def explained(address: Address) -> Iterator[None]:
    try:
        yield
    except (DBAPIError, psycopg.Error) as error:
        if is_lost(error):
            raise lost(address) from None
        state = state_of(error) or ""
        kind, words = next((each for sign, each in _EXPLANATIONS.items() if state.startswith(sign)), (None, ""))
        if kind is None:
            raise
        # The server's own details may quote a row.
        raise kind(tr(words, address=address)) from None


_DAMAGED = UnusableFile, tr_later("{address} is damaged. Nothing was changed; restore it from the server's backups.")
_TOO_LARGE = (
    UnusableFile,
    tr_later("{address} cannot hold an id of over 2,600 bytes or an item of over 1 GB. Nothing was changed."),
)
_EXPLANATIONS: dict[str, tuple[type[InforceError], str]] = {
    "42501": (
        NotPermitted,
        tr_later("{address} refused this: the login's grants do not allow it. Nothing was changed."),
    ),
    "55P03": (
        Disconnected,
        tr_later("{address} is locked by someone else who is writing to it. Nothing was changed; try again."),
    ),
    "40": (Disconnected, tr_later("{address} gave way to other work on the server. Nothing was changed; try again.")),
    "57014": (
        Disconnected,
        tr_later("{address} stopped this, because of a time limit or on request. Nothing was changed; try again."),
    ),
    "53100": (UnusableFile, tr_later("{address} cannot be written: the server's disk is full. Nothing was changed.")),
    "53": (Disconnected, tr_later("{address} is short of memory or connections. Nothing was changed; try again.")),
    **dict.fromkeys(("54000", "23514"), _TOO_LARGE),
    "25006": (UnusableFile, tr_later("{address} cannot be written: the server is read-only. Nothing was changed.")),
    "IN001": (UnusableFile, tr_later("{address} cannot be written: the workspace was moved.")),
    "58": (
        UnusableFile,
        tr_later("{address} cannot be read or written: the server's disk reported an error. Nothing was changed."),
    ),
    **dict.fromkeys(("42P01", "42703", "22P02", "XX001", "XX002"), _DAMAGED),
}
