"""Brings a workspace to the present format. Alembic is loaded only when there is something to do."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path

from sqlalchemy import Connection, select, update
from sqlalchemy.exc import IntegrityError

from models.rules.common.errors import UnusableFile
from models.rules.common.language import tr, tr_later
from models.rules.common.progress import no_progress
from models.store.check import find_problems
from models.store.database import database_of
from models.store.ledger import Writer
from models.store.tables import WORKSPACE

FORMATS = ("0001", "0002")
"""Every format so far, oldest first. Each is an Alembic revision."""


def format_of(connection: Connection) -> str:
    return str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() or "")


def require_known(found: str, place: object) -> None:
    """Refuses a format that this release cannot bring up to date."""
    if not found:
        raise UnusableFile(
            tr("{path} is damaged: it has lost its format number. Restore it from a backup.", path=place)
        )
    if found not in FORMATS:
        raise UnusableFile(
            tr(
                "{path} was written by a newer Inforce (format {found}; this one reads up to {newest}). Update"
                " Inforce to open it. Nothing was changed.",
                path=place,
                found=found,
                newest=FORMATS[-1],
            )
        )


def make_tables(connection: Connection) -> None:
    """Makes the present format's tables, from nothing or from an earlier format's."""
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    command.upgrade(config, FORMATS[-1])
    # After every upgrade, because a migration that rebuilds a table silently drops its triggers.
    database_of(connection).guard(connection)


def upgrade(connection: Connection, now: datetime) -> None:
    """Upgrades the tables and completes the history, within the caller's transaction."""
    from models.store.migrations import history

    make_tables(connection)
    for workspace, moved_to in connection.execute(select(WORKSPACE.c.id, WORKSPACE.c.moved_to)).all():
        # What a move left behind takes no writes, but it must be whole if it is ever reinstated.
        connection.execute(update(WORKSPACE).values(moved_to=None))
        with _naming_damage(connection, workspace):
            writer = Writer(connection, workspace, "Inforce", history.ACTION, "", now)  # English: the program acts.
            history.complete(writer)
            writer.finish()
        connection.execute(update(WORKSPACE).values(moved_to=moved_to))


@contextmanager
def _naming_damage(connection: Connection, workspace: str) -> Iterator[None]:
    """Altered rows can fail in any way when they are read. The check tells that apart from a fault of the upgrade."""
    before = connection.begin_nested()
    try:
        yield
    except (LookupError, TypeError, ValueError, AttributeError, ArithmeticError, AssertionError, IntegrityError):
        before.rollback()
        if not (problems := find_problems(connection, workspace, no_progress)):
            raise
        words = tr_later("The workspace is damaged, so it was not upgraded. Restore it from a backup. {problem}")
        raise UnusableFile(tr(words, problem=problems[0])) from None
    before.commit()
