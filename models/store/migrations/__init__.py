"""Brings a workspace to the present format. Alembic is loaded only when there is something to do."""

from pathlib import Path

from sqlalchemy import Connection

from models.store.database import database_of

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
    database_of(connection).guard(connection)
