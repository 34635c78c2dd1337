"""What the two games' `train` commands share."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from twobad.cli import research
from twobad.cli.app import resumable
from twobad.cli.progress import progress_bar
from twobad.game import BadInput

if TYPE_CHECKING:
    from twobad.train.run import Run

Folder = Annotated[Path, typer.Option(help="For the checkpoint, curve and weights.")]
Games = Annotated[
    int | None, research.count_option("In all; by default, as many as Master had, or fewer to fine-tune.")
]
Start = Annotated[
    str | None, typer.Option(help="Fine-tune these weights: a Master's name, or an earlier run's folder.")
]
Seed = Annotated[int, typer.Option(min=0, max=2**63 - 1, help="Fixes the whole run.")]


def refuse_overwriting(start: str | None, folder: Path) -> None:
    if start and Path(start).resolve() in (folder.resolve(), folder.resolve() / "master.bin"):
        raise BadInput("The run would write over the weights that it starts from: give another --folder")


def run_to_end(run: Run[Any], plan: str, digits: int, unit: str) -> None:
    """Each evaluation is printed to these `digits`, with this `unit` after it."""
    recipe, estimated = run.recipe, False
    if run.games >= recipe.games:
        plan = f"This run has already played {run.games:,} games: ask for more with --games"
    typer.echo(plan)
    with resumable(), progress_bar("Self-play", recipe.games, run.games) as advance:
        games, seconds = run.games, run.seconds
        for number, point in enumerate(run.rounds()):
            advance(run.games - games)
            if number and not estimated:  # the first round includes compiling
                left = (run.seconds - seconds) / (run.games - games) * (recipe.games - run.games)
                print(f"At this pace, the rest takes about {research.duration(left)}", flush=True)
                estimated = True
            games, seconds = run.games, run.seconds
            if point:
                score = f"{point.score:+.{digits}f} ± {point.margin:.{digits}f}"
                print(f"{point.games:>11,} games  {score} {unit}", flush=True)
    typer.echo(f"The weights are in {run.weights}, and the curve in {run.folder / 'curve.svg'}")
    typer.echo(f'As a bot, its name is "master(weights={run.folder.as_posix()!r})"')
