"""Commands with which a host looks after the people on a server. They are safe while it runs."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import TYPE_CHECKING, Annotated

import typer

from twobad.cli.app import app, echo, plain_errors
from twobad.cli.serve import Database

if TYPE_CHECKING:
    from sqlalchemy import Engine

DELETED = "a deleted account"
admin = typer.Typer(
    help="See tables, events, clubs and reports; rename, ban, close and end.", no_args_is_help=True
)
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
            echo(f"{row.code}  {json.loads(row.settings)['game']:7}  {kind:7}  {', '.join(people)}")


@admin.command()
def reports(context: typer.Context, database: Database = None) -> None:
    """List players' reports, newest first."""
    from twobad.server.db.schema import reports
    from twobad.server.people.accounts import of_key

    with _opened(context, database) as engine, engine.connect() as connection:
        for row in connection.execute(reports.select().order_by(reports.c.time.desc())).all():
            account = of_key(connection, row.reported)
            who = (
                f"{row.name} ({f'account {account.name}' if account else 'no account'})"
                if row.name
                else DELETED
            )
            time = f"{datetime.fromtimestamp(row.time, UTC):%Y-%m-%d %H:%M}"
            echo(f"{time}  {row.code}  {row.reason:8}  {who}, by {row.reporter_name or DELETED}")


@admin.command()
def events(context: typer.Context, database: Database = None) -> None:
    """List the events that are not over."""
    from twobad.server.db.schema import nights

    with _opened(context, database) as engine, engine.connect() as connection:
        for row in connection.execute(
            nights.select().where(nights.c.phase != "finished").order_by("changed")
        ):
            night = json.loads(row.state)
            echo(f"{row.code}  {row.phase:7}  {len(night['entrants']):3} players  {night['title']}")


@admin.command()
def clubs(context: typer.Context, database: Database = None) -> None:
    """List the clubs, and their organisers."""
    from twobad.server.clubs import members
    from twobad.server.db.schema import clubs

    with _opened(context, database) as engine, engine.connect() as connection:
        for club in connection.execute(clubs.select().order_by("title")).all():
            names = ", ".join(one.name for one in members.of_club(connection, club.code, "organiser"))
            count, _ = members.counts(connection, club.code)
            echo(f"{club.code}  {count:3} members  {club.title}, run by {names}")


@admin.command()
def appoint(context: typer.Context, code: str, name: str, database: Database = None) -> None:
    """Make a member an organiser of a club whose own can no longer get in."""
    from twobad.server.clubs import members

    with _opened(context, database) as engine, engine.begin() as connection:
        club = code.strip().upper()
        found = members.of_club(connection, club, "member", "asking", "organiser")
        member = members.find(connection, club, next((one.id for one in found if one.name == name), None))
        members.approve(connection, member)
        members.appoint(connection, members.find(connection, club, member.id))
    echo(f"{name} is now an organiser of {club}")


@admin.command()
def end(context: typer.Context, code: str, database: Database = None) -> None:
    """End an event. Deals in play are void, and its standings become final."""
    from twobad.server.events import storage

    with _opened(context, database) as engine:
        storage.change(engine, code.strip().upper(), lambda night, _: night.end())
    echo(f"Event {code.upper()} is ended. Its tables close within a few seconds")


@admin.command()
def rename(context: typer.Context, name: str, new_name: str, database: Database = None) -> None:
    """Give an account another name, with which it signs in from now on."""
    from twobad.server.people import accounts
    from twobad.table.protocol.names import player_name

    with _opened(context, database) as engine:
        accounts.rename(engine, name, new_name := player_name(new_name))
    echo(f"{name} is now {new_name}")


@admin.command()
def ban(
    context: typer.Context,
    name: str,
    lift: Annotated[bool, typer.Option("--lift", help="Undo a ban.")] = False,
    database: Database = None,
) -> None:
    """Sign an account out, end its seats and take it off the boards. Its devices' guests are refused too."""
    from twobad.server.people import removal

    with _opened(context, database) as engine:
        removal.ban(engine, name, not lift)
    echo(f"{name} is {'no longer ' if lift else ''}banned")


@admin.command()
def close(context: typer.Context, code: str, database: Database = None) -> None:
    """Close a table. A deal in play is void, and a quick match is not rated."""
    from twobad.server.tables import directory

    with _opened(context, database) as engine:
        directory.mark_closing(engine, directory.read_code(code), True)
    echo(f"The server closes {code.upper()} within a few seconds, or when it next starts")
