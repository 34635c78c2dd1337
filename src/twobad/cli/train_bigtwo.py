"""`twobad train bigtwo`."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from twobad.cli import research, training
from twobad.cli.app import plain_errors, train
from twobad.game import BadInput

if TYPE_CHECKING:
    from twobad.train.bigtwo.recipe import Recipe
    from twobad.train.run import Run


@train.command("bigtwo")
def bigtwo(
    folder: training.Folder = Path("runs/bigtwo"),
    games: training.Games = None,
    rules: Annotated[
        list[str] | None,
        typer.Option(help="Fine-tune for a preset, or for settings as JSON. Give it again for a mix."),
    ] = None,
    players: Annotated[
        list[int] | None, typer.Option(help="Fine-tune for this many seats. Give it again for a mix.")
    ] = None,
    start: training.Start = None,
    seed: training.Seed = 0,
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
        training.refuse_overwriting(start, folder)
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
        training.run_to_end(run, _plan(run), 2, f"against a table of {recipe.opponent}")


def _plan(run: Run[Recipe]) -> str:
    recipe = run.recipe
    tables = len(recipe.tables_at(run.games))
    return (
        f"Training on the {run.device} from {recipe.start or 'random weights'}, "
        f"at {tables} kind{'s' * (tables > 1)} of table\n"
        f"It plays from game {run.games:,} to {recipe.games:,}, in rounds of {recipe.round_size:,}. "
        f"The first {recipe.warm_up_games:,} train only the critic, which judges its moves"
    )
