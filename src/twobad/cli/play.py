"""`twobad play`: a game against bots in the terminal."""

import json
from contextlib import suppress
from typing import Annotated, Any

import typer

from twobad.cli.app import app, plain_errors
from twobad.cli.research import read_rules

play = typer.Typer(help="Play against bots in the terminal.", no_args_is_help=True)
app.add_typer(play, name="play")

Level = Annotated[str, typer.Option(help="easy, normal, expert, master or, in Big Two, grandmaster.")]
Seed = Annotated[int | None, typer.Option(help="Fixes the deals.")]


def _run(settings: dict[str, Any], seed: int | None) -> None:
    from twobad.terminal.session import Session

    with plain_errors():
        Session(settings, seed).run()


@play.command()
def bigtwo(
    level: Level = "normal",
    rules: Annotated[
        str, typer.Option(help="classic, stakes, hong-kong, taiwan, pusoy-dos or capsa; or settings as JSON.")
    ] = "classic",
    changes: Annotated[
        list[str] | None,
        typer.Option(
            "--with", metavar="SETTING", help="A house rule, like `double_per_two` or `penalty_cap=50`."
        ),
    ] = None,
    players: Annotated[int | None, typer.Option(help="2 to 4; by default 4, or 3 with `seventeen`.")] = None,
    seed: Seed = None,
) -> None:
    """Big Two."""
    from twobad.bigtwo import Rules

    with plain_errors():
        table = Rules.of(Rules.of(read_rules(rules)).to_dict() | dict(map(_setting, changes or ())))
    seats = 4 - table.seventeen if players is None else players
    _run({"game": "bigtwo", "level": level, "rules": table.to_dict(), "seats": seats}, seed)


def _setting(change: str) -> tuple[str, Any]:
    name, _, value = change.partition("=")
    with suppress(ValueError, RecursionError):
        return name.replace("-", "_"), json.loads(value or "true")
    return name.replace("-", "_"), value


@play.command()
def badugi(
    level: Level = "normal",
    betting: Annotated[str, typer.Option(help="limit, pot or half-pot.")] = "limit",
    players: Annotated[int, typer.Option(min=2, max=8)] = 4,
    seed: Seed = None,
) -> None:
    """Badugi, as a ring game."""
    _run({"game": "badugi", "level": level, "betting": betting, "seats": players}, seed)
