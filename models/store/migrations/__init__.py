"""Brings a workspace to the present format. Alembic is loaded only when there is something to do."""

from pathlib import Path

from sqlalchemy import Connection

from models.store import sqlite
from models.store.tables import COVERED, ENTRIES

FORMATS = ("0001",)
"""Every format so far, oldest first. Each is an Alembic revision."""


def format_of(connection: Connection) -> str:
    return str(connection.exec_driver_sql("SELECT version_num FROM alembic_version").scalar() or "")


def upgrade(connection: Connection) -> None:
    from alembic import command
    from alembic.config import Config

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    command.upgrade(config, FORMATS[-1])
    # After every upgrade, because a migration that rebuilds a table silently drops its triggers.
    guarded = [(ENTRIES, ("reason",)), *((each.table, each.erasable) for each in COVERED.values())]
    for table, erasable in guarded:
        for statement in sqlite.guard_statements(table.name, table.c.keys(), ("salt", *erasable)):
            connection.exec_driver_sql(statement)
