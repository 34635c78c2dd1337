"""`twobad selfplay`."""

from __future__ import annotations

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from twobad.cli import research
from twobad.cli.app import app, resumable
from twobad.cli.progress import progress_bar

if TYPE_CHECKING:
    from twobad.datasets.forecast import Forecast


@app.command()
def selfplay(
    game: research.Game,
    bot: Annotated[str, typer.Argument(help=f"The bot in every seat: {research.BOT_HELP}")],
    games: Annotated[int, research.count_option("In all, with those that the folder already holds.")],
    out: Annotated[Path, typer.Option(help="The folder for the Parquet files.")],
    decisions: Annotated[
        bool, typer.Option("--decisions", help="Also write a row for each decision.")
    ] = False,
    players: research.Players = None,
    rules: research.Rules = None,
    betting: research.Betting = None,
    stack: research.Stack = None,
    seed: Annotated[int, typer.Option(help="Fixes the deals and the bot's choices.")] = 0,
    shard: Annotated[int, typer.Option(help="Games in each file.")] = 2000,
    workers: research.Workers = None,
    cluster: research.Cluster = None,
) -> None:
    """Write a bot's games against itself as a data set. Run it again to resume."""
    os.environ.setdefault("POLARS_MAX_THREADS", "1")  # or its memory grows with the cores; workers use those
    with resumable(), research.bot_errors(), progress_bar("Self-play", games) as advance:
        from twobad import datasets

        run: dict[str, Any] = {"seed": seed, "workers": workers, "cluster": cluster, "progress": advance}
        run["announce"] = partial(_announce, workers, cluster)
        table = research.table_settings(rules, players=players, betting=betting, stack=stack)
        datasets.selfplay(game, bot, games, out, decisions=decisions, shard=shard, **run, **table)
    typer.echo(
        f"{games:,} games are in {out / 'games'}"
        + f", and their decisions in {out / 'decisions'}" * decisions
    )


def _announce(workers: int | None, cluster: str | None, needs: Forecast) -> None:
    from loky import cpu_count
    from rich.filesize import decimal

    cores = 1 if cluster else max(min(workers or cpu_count(), cpu_count()), 1)
    time, on = research.duration(needs.seconds / cores), f"{cores} core{'s' * (cores > 1)} of this machine"
    typer.echo(f"{needs.games:,} games will take about {time} on {on}, and {decimal(needs.size)} of disk")
