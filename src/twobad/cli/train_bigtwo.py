"""`twobad train bigtwo`."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from twobad.cli import research
from twobad.cli.app import plain_errors, resumable, train
from twobad.cli.progress import progress_bar
from twobad.game import BadInput

if TYPE_CHECKING:
    from twobad.train.bigtwo.recipe import Recipe
    from twobad.train.run import Run


@train.command("bigtwo")
def bigtwo(
    folder: Annotated[Path, typer.Option(help="For the checkpoint, curve and weights.")] = Path(
        "runs/bigtwo"
    ),
    games: Annotated[
        int | None, research.count_option("In all; by default, as many as Master had, or fewer to fine-tune.")
    ] = None,
    rules: Annotated[
        list[str] | None,
        typer.Option(help="Fine-tune for a preset, or for settings as JSON. Give it again for a mix."),
    ] = None,
    players: Annotated[
        list[int] | None, typer.Option(help="Fine-tune for this many seats. Give it again for a mix.")
    ] = None,
    start: Annotated[
        str | None, typer.Option(help="Fine-tune these weights: a Master's name, or an earlier run's folder.")
    ] = None,
    seed: Annotated[int, typer.Option(min=0, max=2**63 - 1, help="Fixes the whole run.")] = 0,
    threads: Annotated[int | None, typer.Option(min=1, help="By default, one a core.")] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Start from random weights.")] = False,
    bfloat16: Annotated[
        bool, typer.Option("--bfloat16", help="Use 16-bit products: quicker where the processor has them.")
    ] = False,
    against: Annotated[
        str | None, typer.Option(help="Train a best response to this Master, such as `master@1`.")
    ] = None,
) -> None:
    """Train Big Two's Master by self-play, or fine-tune it for your rules. Run it again to resume."""
    with plain_errors():
        from loky import cpu_count

        from twobad.train.bigtwo.ppo import PPO
        from twobad.train.bigtwo.recipe import FRESH, Recipe, best_response, fine_tuning, tables_for
        from twobad.train.run import Run

        if fresh and (against or start):
            raise BadInput("--fresh starts from random weights, and --start and --against from a Master")
        if start and Path(start).resolve() in (folder.resolve(), folder.resolve() / "master.bin"):
            raise BadInput("The run would write over the weights that it starts from: give another --folder")
        tables = tables_for(list(map(research.read_rules, rules or ())), players or ())
        first = research.master_named(start or "master", "bigtwo")
        if against:
            recipe = best_response(research.master_named(against, "bigtwo"), first)
        else:
            recipe = FRESH if fresh else fine_tuning(first) if start or rules or players else Recipe()
        recipe = replace(
            recipe,
            games=recipe.games if games is None else games,
            tables=tables if rules or players else (),
            seed=seed,
            bfloat16=bfloat16,
        )
        run = Run(folder, recipe, PPO, threads or cpu_count())
        typer.echo(_plan(run))
        with resumable():
            _train(run)
    typer.echo(f"The weights are in {run.weights}, and the curve in {folder / 'curve.svg'}")
    typer.echo(f'As a bot, its name is "master(weights={folder.as_posix()!r})"')


def _plan(run: Run[Recipe]) -> str:
    recipe = run.recipe
    if run.games >= recipe.games:
        return f"This run has already played {run.games:,} games: ask for more with --games"
    tables = len(recipe.tables_at(run.games))
    return (
        f"Training on the {run.device} from {recipe.start or 'random weights'}, "
        f"at {tables} kind{'s' * (tables > 1)} of table\n"
        f"It plays from game {run.games:,} to {recipe.games:,}, in rounds of {recipe.round_size:,}. "
        f"The first {recipe.warm_up_games:,} train only the critic, which judges its moves"
    )


def _train(run: Run[Recipe]) -> None:
    recipe, estimated = run.recipe, False
    with progress_bar("Self-play", recipe.games, run.games) as advance:
        games, seconds = run.games, run.seconds
        for number, point in enumerate(run.rounds()):
            advance(run.games - games)
            if number and not estimated:  # the first round includes compiling
                left = (run.seconds - seconds) / (run.games - games) * (recipe.games - run.games)
                print(f"At this pace, the rest takes about {research.duration(left)}", flush=True)
                estimated = True
            games, seconds = run.games, run.seconds
            if point:
                score = f"{point.score:+.2f} ± {point.margin:.2f}"
                print(f"{point.games:>11,} games  {score} against a table of {recipe.opponent}", flush=True)
