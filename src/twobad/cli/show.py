"""`twobad show`."""

from __future__ import annotations

import base64
import json
import socket
import webbrowser
import zlib
from typing import TYPE_CHECKING, Annotated

import typer

from twobad.cli.app import app, echo, plain_errors
from twobad.cli.serve import PORT, Database, Port

if TYPE_CHECKING:
    from twobad.app.tracker import Export


@app.command()
def show(
    context: typer.Context,
    game: Annotated[
        str, typer.Argument(metavar="ID_OR_FILE", help="As a report gives it, or a file of games.")
    ],
    number: Annotated[int | None, typer.Option(min=1, help="Which of a file's games, from 1.")] = None,
    seat: Annotated[int | None, typer.Option(help="Whose moves to review, from 0.")] = None,
    in_browser: Annotated[bool, typer.Option("--open", help="Open it in your browser.")] = False,
    port: Port = PORT,
    database: Database = None,
) -> None:
    """Print a hand or a game with Master's review, or open it in your browser."""
    from twobad.cli import game_files
    from twobad.terminal.transcript import transcript

    with plain_errors():
        found = game_files.checked(game_files.find(game, number, database or context.obj), seat)
        if in_browser:
            _open(found, port, database or context.obj)
        else:
            for line in list(transcript(found)):
                echo(line)


def _open(game: Export, port: int, database: str | None) -> None:
    """The game is in the address, as in a shared link. The card room is started unless it is running."""
    from twobad.cli.hand_store import past_games
    from twobad.server.run import run

    shared = {"record": game.record, "seat": game.seat, "names": game.names}
    if origin := game.imported:
        hero = None if "??" in game.record["hands"][game.seat] else game.seat
        rake = -sum(origin.net or ())
        shared["imported"] = {
            "unit": origin.unit,
            "net": origin.net,
            "pots": origin.pots,
            "hero": hero,
            "rake": rake,
        }
    packed = zlib.compress(json.dumps({"shared": shared}).encode(), wbits=-15)
    route = f"/#/shared/{base64.urlsafe_b64encode(packed).decode().rstrip('=')}"
    with socket.socket() as probe:
        is_running = not probe.connect_ex(("127.0.0.1", port))
    if not is_running:
        run("127.0.0.1", port, database, imported=past_games, route=route)
    elif not webbrowser.open(address := f"http://localhost:{port}{route}"):
        typer.echo(f"Open {address}")
