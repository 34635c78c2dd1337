"""Brings a database up to this release's schema. Alembic takes 9 MB, so it loads only for an older one."""

from sqlalchemy import (
    Column,
    Connection,
    MetaData,
    PrimaryKeyConstraint,
    String,
    Table,
    insert,
    inspect,
    select,
)

from twobad.server.db.schema import REVISION, metadata

LOCK = 0x2BAD
_version = Table(
    "alembic_version",
    MetaData(),
    Column("version_num", String(32)),
    PrimaryKeyConstraint("version_num", name="alembic_version_pkc"),
)


def migrate(connection: Connection) -> None:
    """All or nothing, and one process at a time."""
    is_sqlite = connection.dialect.name == "sqlite"
    connection.exec_driver_sql("BEGIN IMMEDIATE" if is_sqlite else f"SELECT pg_advisory_xact_lock({LOCK})")
    if not inspect(connection).has_table(_version.name):
        metadata.create_all(connection, checkfirst=False)
        _version.create(connection)
        connection.execute(insert(_version).values(version_num=REVISION))
    elif (found := connection.scalar(select(_version))) != REVISION:
        upgrade(connection, found)


def upgrade(connection: Connection, revision: str | None) -> None:
    """Run the migrations that follow `revision`."""
    from alembic import command
    from alembic.config import Config
    from alembic.script import ScriptDirectory

    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "twobad.server.db:migrations")
    known = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
    if revision not in (None, *known):
        raise ValueError("This database was written by a newer twobad. It is unchanged: upgrade to open it")
    command.upgrade(config, "head")
