"""Commands with which a host looks after the people on a server. They are safe while it runs."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer

from twobad.cli.app import app, plain_errors
from twobad.cli.serve import Database

if TYPE_CHECKING:
    from sqlalchemy import Engine

admin = typer.Typer(help="See tables and reports; rename, ban and close.", no_args_is_help=True)
app.add_typer(admin, name="admin")


@contextmanager
def _opened(context: typer.Context, database: str | None) -> Iterator["Engine"]:
    from twobad.server.db.database import existing_database, open_database

    with plain_errors():
        existing_database(database or context.obj)
        engine = open_database(database or context.obj)
        try:
            yield engine
        finally:
            engine.dispose()


@admin.command()
def tables(context: typer.Context, database: Database = None) -> None:
    """List the open tables, and who is at each."""
    from twobad.server.db.schema import tables

    with _opened(context, database) as engine, engine.connect() as connection:
        for row in connection.execute(
            tables.select().where(~tables.c.spent).order_by(tables.c.active.desc())
        ):
            summary = json.loads(row.summary or "{}")
            people = [*summary.get("names", ()), *(f"{name} (away)" for name in summary.get("away", ()))]
            kind = "closed" if summary.get("admission") == "closed" else row.kind or "friends"
            typer.echo(f"{row.code}  {json.loads(row.settings)['game']:7}  {kind:7}  {', '.join(people)}")


@admin.command()
def reports(context: typer.Context, database: Database = None) -> None:
    """List players' reports, newest first."""
    from twobad.server.db.schema import accounts, reports

    with _opened(context, database) as engine, engine.connect() as connection:
        for row in connection.execute(reports.select().order_by(reports.c.time.desc())).all():
            number = row.reported.removeprefix("account ") if row.reported.startswith("account ") else 0
            account = connection.execute(accounts.select().where(accounts.c.id == int(number))).first()
            who = f"account {account.name}" if account else "no account"
            time = f"{datetime.fromtimestamp(row.time, UTC):%Y-%m-%d %H:%M}"
            typer.echo(f"{time}  {row.code}  {row.reason:8}  {row.name} ({who}), by {row.reporter_name}")


@admin.command()
def rename(context: typer.Context, name: str, new_name: str, database: Database = None) -> None:
    """Give an account another name, with which it signs in from now on."""
    from twobad.server.accounts import storage
    from twobad.table.protocol.names import player_name

    with _opened(context, database) as engine:
        storage.rename(engine, name, new_name := player_name(new_name))
    typer.echo(f"{name} is now {new_name}")


@admin.command()
def ban(
    context: typer.Context,
    name: str,
    lift: Annotated[bool, typer.Option("--lift", help="Undo a ban.")] = False,
    database: Database = None,
) -> None:
    """Sign an account out for good, and take it off the boards."""
    from twobad.server.accounts import storage

    with _opened(context, database) as engine:
        storage.ban(engine, name, not lift)
    typer.echo(f"{name} is {'no longer ' if lift else ''}banned")


@admin.command()
def close(context: typer.Context, code: str, database: Database = None) -> None:
    """Close a table. A deal in play is void, and a quick match is not rated."""
    from twobad.server.tables import directory

    with _opened(context, database) as engine:
        directory.mark_closing(engine, directory.read_code(code), True)
    typer.echo(f"The server closes {code.upper()} within a few seconds, or when it next starts")
