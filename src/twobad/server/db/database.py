"""Opens, migrates and backs up the database."""

from __future__ import annotations

import os
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from sqlalchemy import URL, Connection, Engine, Table, create_engine, event, func, make_url, select
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import ArgumentError, DBAPIError

from twobad.folders import data_folder
from twobad.game import BadInput
from twobad.server.db.migrating import migrate
from twobad.server.db.schema import probe, turns

CHANNEL = "twobad_tables"
PROBE_BYTES = 16 * 1024  # more than a deal's step writes
# By default a connection that has gone silent is noticed only after two hours.
POSTGRES_OPTIONS: dict[str, Any] = {
    "connect_timeout": 5,
    "keepalives_idle": 10,
    "keepalives_interval": 5,
    "keepalives_count": 3,
    "tcp_user_timeout": 25_000,
    "client_encoding": "utf8",
}


def database_url(given: str | None) -> URL:
    if not given:
        return URL.create("sqlite", database=str(data_folder() / "twobad.sqlite3"))
    try:
        url = make_url(given)
    except (ArgumentError, ValueError):
        url = URL.create("unknown")
    if url.get_backend_name() in ("postgres", "postgresql"):
        return url.set(drivername="postgresql+psycopg")
    if url.get_backend_name() != "sqlite" or url.database in (None, "", ":memory:"):
        raise BadInput("A database URL is sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME")
    if url.host or url.username or url.port:
        raise BadInput("A SQLite URL has three slashes before its file, as in sqlite:///data/twobad.db")
    return url


def existing_database(given: str | None) -> URL:
    """For commands that would otherwise make an empty database out of a mistyped name."""
    url = database_url(given)
    if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
        raise BadInput(f"There is no database at {url.database}")
    return url


def check_writable(engine: Engine) -> None:
    filler = {"filler": secrets.token_hex(PROBE_BYTES // 2)}
    with engine.begin() as connection:
        row = upsert(connection, probe).values(id=1, **filler)
        connection.execute(row.on_conflict_do_update(index_elements=["id"], set_=filler))


def lock(connection: Connection, name: str) -> None:
    """Take a named lock, which holds in every process until this transaction ends."""
    row = upsert(connection, turns).values(name=name)
    connection.execute(row.on_conflict_do_update(index_elements=["name"], set_={"name": name}))


def announce(connection: Connection, notes: list[str]) -> None:
    """Tell every process on a PostgreSQL database, once this transaction commits."""
    for start in range(0, len(notes), 400) if connection.dialect.name == "postgresql" else ():
        connection.execute(
            select(func.pg_notify(CHANNEL, ",".join(notes[start : start + 400])))
        )  # 8,000 bytes


@contextmanager
def served_alone(given: str | None) -> Iterator[None]:
    """Servers on one SQLite file could not hear each other's moves."""
    url = database_url(given)
    if url.get_backend_name() != "sqlite":
        yield
        return
    file = Path(url.database or "").resolve()
    if not file.parent.is_dir():
        raise BadInput(f"Cannot open the database {url}: there is no folder {file.parent}")
    file_lock = FileLock(f"{file}.lock")
    try:
        file_lock.acquire(blocking=False)
    except Timeout:
        raise BadInput(
            f"Another twobad is serving {file}. Stop it, or name another --database: "
            "several servers need PostgreSQL"
        ) from None
    try:
        yield
    finally:
        file_lock.release()


def _prepare_sqlite(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA foreign_keys = ON")
    connection.execute("PRAGMA synchronous = FULL")


def open_database(given: str | None) -> Engine:
    """The database, brought up to this release's schema."""
    url = database_url(given)
    is_sqlite = url.get_backend_name() == "sqlite"
    if is_sqlite and sqlite3.sqlite_version_info < (3, 35):  # for RETURNING
        raise BadInput(f"twobad needs SQLite 3.35 or later, and this Python has {sqlite3.sqlite_version}")
    try:
        engine = create_engine(
            url,
            hide_parameters=True,  # or an error's log line would hold passwords' hashes and deals' seeds
            pool_pre_ping=not is_sqlite,
            connect_args={"timeout": 15} if is_sqlite else POSTGRES_OPTIONS,
        )
    except (ArgumentError, TypeError) as error:
        raise BadInput(f"Cannot open the database {url}: {error}") from None
    except ImportError:
        raise BadInput('PostgreSQL needs the extra "postgres": pip install ".[postgres]"') from None
    if is_sqlite:
        event.listen(engine, "connect", _prepare_sqlite)
    try:
        with engine.begin() as connection:
            if (
                not is_sqlite
                and (encoding := connection.exec_driver_sql("SHOW server_encoding").scalar()) != "UTF8"
            ):
                raise BadInput(
                    f"The database's encoding is {encoding}, and twobad needs UTF8: "
                    "make one with createdb --encoding UTF8 --template template0 NAME"
                )
            migrate(connection)
        if is_sqlite:
            with engine.connect() as connection:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
    except DBAPIError as error:
        raise BadInput(f"Cannot open the database {url}: {error.orig}") from None
    return engine


def upsert(connection: Connection | Engine, table: Table) -> Any:
    """An INSERT that has `on_conflict_...`, which the two databases spell alike."""
    return (sqlite if connection.dialect.name == "sqlite" else postgresql).insert(table)


def back_up(given: str | None, target: Path) -> None:
    """Copy a SQLite database as it stands at one moment, while a server may be writing to it."""
    url = existing_database(given)
    if url.get_backend_name() != "sqlite":
        raise BadInput("This copies SQLite databases only: use pg_dump for PostgreSQL")
    source = Path(url.database or "")
    if target.exists():
        raise BadInput(f"{target} already exists: name a new file")
    partial = target.with_name(f"{target.name}.{os.getpid()}.partial")
    try:
        partial.touch(mode=0o600)
        with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(partial)) as copy:
            live.backup(copy)
        partial.replace(target)
    except (sqlite3.Error, OSError) as error:
        raise BadInput(f"Cannot back {source} up to {target}: {error}") from None
    finally:
        partial.unlink(missing_ok=True)
