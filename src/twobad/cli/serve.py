"""Commands that run and look after a server."""

from pathlib import Path
from typing import Annotated

import typer

import twobad
from twobad.cli.app import app, plain_errors

PORT = 8222

Port = Annotated[int, typer.Option(min=0, max=65535, help="The port to listen on.")]
Database = Annotated[
    str | None,
    typer.Option(
        envvar="TWOBAD_DATABASE",
        metavar="URL",
        help="sqlite:///FILE or postgresql://USER:PASSWORD@HOST/NAME. By default, in your data folder.",
    ),
]


@app.callback(invoke_without_command=True)
def open_table(
    context: typer.Context,
    port: Port = PORT,
    database: Database = None,
    version: Annotated[bool, typer.Option("--version", help="Print the version.")] = False,
) -> None:
    """Big Two and Badugi. With no command, opens the card room in your browser."""
    context.obj = database
    if version:
        typer.echo(f"twobad {twobad.__version__}")
        raise typer.Exit
    if context.invoked_subcommand is None:
        from twobad.cli.hand_store import past_games
        from twobad.server.run import run

        with plain_errors():
            run("127.0.0.1", port, database, imported=past_games)


@app.command()
def serve(
    context: typer.Context,
    host: Annotated[str, typer.Option(help="0.0.0.0 lets other devices in.")] = "127.0.0.1",
    port: Port = PORT,
    database: Database = None,
    metrics_port: Annotated[
        int | None,
        typer.Option(
            envvar="TWOBAD_METRICS_PORT", min=1, max=65535, help="Serve Prometheus metrics on this port."
        ),
    ] = None,
    metrics_host: Annotated[
        str, typer.Option(envvar="TWOBAD_METRICS_HOST", help="Who may read them.")
    ] = "127.0.0.1",
) -> None:
    """Serve the card room, without opening a browser."""
    from twobad.server.run import run

    with plain_errors():
        run(
            host,
            port,
            database or context.obj,
            metrics=(metrics_host, metrics_port) if metrics_port else None,
        )


@app.command()
def site(folder: Annotated[Path, typer.Argument(metavar="DIR")]) -> None:
    """Write the app as static files, for any static host."""
    from twobad.server.page import write_site

    with plain_errors():
        write_site(folder)
    typer.echo(f"Wrote the app to {folder}")


@app.command()
def backup(context: typer.Context, file: Path, database: Database = None) -> None:
    """Copy a SQLite database safely, even while it is being served."""
    from twobad.server.db.database import back_up

    with plain_errors():
        back_up(database or context.obj, file)
    typer.echo(f"Backed up to {file}")


@app.command()
def reset_password(
    context: typer.Context,
    name: str,
    url: Annotated[
        str, typer.Option(envvar="TWOBAD_URL", help="The address at which players open twobad.")
    ] = f"http://localhost:{PORT}",
    database: Database = None,
) -> None:
    """Sign an account out everywhere, and print a one-time link that sets its new password."""
    from twobad.server.db.database import existing_database, open_database
    from twobad.server.people import accounts

    with plain_errors():
        existing_database(database or context.obj)
        code = accounts.reset_password(open_database(database or context.obj), name)
    typer.echo(f"{name} can set a new password once, within 24 hours, at {url.rstrip('/')}/#/recover/{code}")
