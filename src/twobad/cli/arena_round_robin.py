"""`twobad arena round-robin`."""

from __future__ import annotations

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from twobad.cli import research
from twobad.cli.app import arena, plain_errors, table
from twobad.cli.progress import progress_bar
from twobad.game import BadInput

if TYPE_CHECKING:
    from twobad.arena import Estimate, Standings


@arena.command("round-robin")
def round_robin(
    game: research.Game,
    bots: Annotated[list[str], typer.Argument(help=f"Two or more, each like {research.BOT_HELP}")],
    deals: Annotated[int, typer.Option(help="Deals, each played from every seat of every table.")] = 200,
    mixed: Annotated[bool, typer.Option("--mixed", help="Seat different bots together.")] = False,
    players: research.Players = None,
    rules: research.Rules = None,
    betting: research.Betting = None,
    stack: research.Stack = None,
    seed: research.Seed = None,
    workers: research.Workers = None,
    cluster: research.Cluster = None,
    save: research.Save = None,
    plot: Annotated[Path | None, typer.Option(help="Draw the ratings in this SVG file.")] = None,
    as_json: research.AsJson = False,
) -> None:
    """Play each bot against a table of every other, and rate them with 95% intervals."""
    from twobad.arena import round_robin as play

    seed = research.seed_or_new(seed)
    with research.bot_errors(), progress_bar("Round robin", deals) as advance:
        if plot and plot.suffix.lower() != ".svg":
            raise BadInput(f"The plot is an SVG file, so its name ends in .svg, unlike {plot.name}")
        settings = research.table_settings(rules, players=players, betting=betting, stack=stack)
        settings_and_run = settings | research.run_options(seed, workers, cluster, save)
        standings = play(game, bots, deals, mixed=mixed, progress=advance, **settings_and_run)
    if as_json:
        ratings = {name: rating.to_dict() for name, rating in standings.ratings.items()}
        scores = [{"bot": a, "opponent": b} | score.to_dict() for (a, b), score in standings.scores.items()]
        run = {"game": game, **settings, "mixed": mixed, "deals": deals, "seed": seed, "unit": standings.unit}
        typer.echo(json.dumps(run | {"ratings": ratings, "scores": scores}))
    else:
        typer.echo(f"{deals:,} duplicate deals, seed {seed}, in {standings.unit}")
        typer.echo(_table(standings))
    if plot:
        with plain_errors():
            standings.plot(plot)


def _table(standings: Standings) -> str:
    places = 0 if standings.unit.startswith("mbb") else 2

    def shown(figure: Estimate | None) -> str:
        return f"{figure.mean:+,.{places}f} ± {figure.margin:,.{places}f}" if figure else ""

    opponents = list(standings.ratings) if standings.scores else []
    rows = [["", "Rating", *[f"v {name}" for name in opponents]]]
    for name, rating in standings.ratings.items():
        rows.append([name, shown(rating), *[shown(standings.scores.get((name, one))) for one in opponents]])
    return table(rows)
