"""`twobad train bigtwo`."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from twobad.cli.app import plain_errors, resumable, train
from twobad.cli.progress import progress_bar
from twobad.game import BadInput


@train.command("bigtwo")
def bigtwo(
    folder: Annotated[Path, typer.Option(help="For the checkpoint, curve and weights.")] = Path(
        "runs/bigtwo"
    ),
    games: Annotated[
        int | None, typer.Option(min=1, help="In all; by default, as many as Master had.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**63 - 1, help="Fixes the whole run.")] = 0,
    threads: Annotated[int | None, typer.Option(min=1, help="By default, one a core.")] = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Start from random weights, not version 1's.")
    ] = False,
    bfloat16: Annotated[
        bool, typer.Option("--bfloat16", help="Use 16-bit products: quicker where the processor has them.")
    ] = False,
    against: Annotated[
        str | None, typer.Option(help="Train a best response to three of this Master, such as `master@1`.")
    ] = None,
) -> None:
    """Train Big Two's Master by self-play. Run it again to resume."""
    with plain_errors():
        from loky import cpu_count

        from twobad.train.bigtwo.ppo import PPO
        from twobad.train.bigtwo.recipe import FRESH, Recipe, best_response
        from twobad.train.run import Run

        if fresh and against:
            raise BadInput("A best response starts from the newest Master, so it cannot be --fresh")
        recipe = best_response(against) if against else FRESH if fresh else Recipe()
        recipe = replace(recipe, games=games or recipe.games, seed=seed, bfloat16=bfloat16)
        run = Run(folder, recipe, PPO, threads or cpu_count())
        typer.echo(f"Training on the {run.device}, from game {run.games:,} to {recipe.games:,}")
        with resumable(), progress_bar("Self-play", recipe.games, run.games) as advance:
            for point in run.rounds():
                advance(recipe.round_games)
                if point:
                    score = f"{point.score:+.2f} ± {point.margin:.2f}"
                    print(f"{point.games:>11,} games  {score} against three {recipe.opponent}", flush=True)
    typer.echo(f"The weights are in {folder / 'master.bin'}, and the curve in {folder / 'curve.svg'}")
