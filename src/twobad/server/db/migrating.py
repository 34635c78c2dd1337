"""Brings a database up to this release's schema."""

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import Connection

from twobad.game import BadInput

LOCK = 0x2BAD


def migrate(connection: Connection, revision: str = "head") -> None:
    """All or nothing, and one process at a time."""
    is_sqlite = connection.dialect.name == "sqlite"
    connection.exec_driver_sql("BEGIN IMMEDIATE" if is_sqlite else f"SELECT pg_advisory_xact_lock({LOCK})")
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "twobad.server.db:migrations")
    try:
        command.upgrade(config, revision)
    except CommandError:  # it does not know the database's revision
        raise BadInput(
            "This database was written by a newer twobad. It is unchanged: upgrade to open it"
        ) from None
