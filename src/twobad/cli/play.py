"""`twobad play`: a game against bots in the terminal."""

from typing import Annotated, Any

import typer

from twobad.cli.app import app, plain_errors

play = typer.Typer(help="Play against bots in the terminal.", no_args_is_help=True)
app.add_typer(play, name="play")

Level = Annotated[str, typer.Option(help="easy, normal, expert or master.")]
Seed = Annotated[int | None, typer.Option(help="Fixes the deals.")]


def _run(settings: dict[str, Any], seed: int | None) -> None:
    from twobad.terminal.session import Session

    with plain_errors():
        Session(settings, seed).run()


@play.command()
def bigtwo(
    level: Level = "normal",
    rules: Annotated[
        str, typer.Option(help="classic, stakes, hong-kong, taiwan, pusoy-dos or capsa.")
    ] = "classic",
    players: Annotated[int, typer.Option(help="2 to 4.")] = 4,
    seed: Seed = None,
) -> None:
    """Big Two."""
    _run({"game": "bigtwo", "level": level, "rules": rules, "seats": players}, seed)


@play.command()
def badugi(
    level: Level = "normal",
    betting: Annotated[str, typer.Option(help="limit, pot or half-pot.")] = "limit",
    players: Annotated[int, typer.Option(min=2, max=8)] = 4,
    seed: Seed = None,
) -> None:
    """Badugi, as a ring game."""
    _run({"game": "badugi", "level": level, "betting": betting, "seats": players}, seed)
