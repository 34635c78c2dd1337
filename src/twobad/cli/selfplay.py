"""`twobad selfplay`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from twobad.cli import research
from twobad.cli.app import app
from twobad.cli.progress import progress_bar


@app.command()
def selfplay(
    game: research.Game,
    bot: Annotated[str, typer.Argument(help=f"The bot in every seat: {research.BOT_HELP}")],
    games: Annotated[int, typer.Option(help="In all, with those that the folder already holds.")],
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
    try:
        with research.bot_errors(), progress_bar("Self-play", games) as advance:
            from twobad import datasets

            datasets.selfplay(
                game,
                bot,
                games,
                out,
                decisions=decisions,
                seed=seed,
                shard=shard,
                workers=workers,
                cluster=cluster,
                progress=advance,
                **research.table_settings(rules, players=players, betting=betting, stack=stack),
            )
    except KeyboardInterrupt:
        typer.echo("Stopped. Run the same command to resume.", err=True)
        raise typer.Exit(130) from None
    typer.echo(
        f"{games:,} games are in {out / 'games'}"
        + f", and their decisions in {out / 'decisions'}" * decisions
    )
