"""`twobad train badugi`."""

from __future__ import annotations

from dataclasses import replace
from pathlib import Path
from typing import Annotated

import typer

from twobad.cli import research, training
from twobad.cli.app import plain_errors, train


@train.command("badugi")
def badugi(
    folder: training.Folder = Path("runs/badugi"),
    games: training.Games = None,
    players: Annotated[int | None, typer.Option(help="Fine-tune for a table with this many seats.")] = None,
    betting: Annotated[str | None, typer.Option(help="Fine-tune for `limit`, `pot` or `half-pot`.")] = None,
    stack: Annotated[
        int | None, typer.Option(help="Fine-tune for this many chips each. The blinds are 1 and 2.")
    ] = None,
    start: training.Start = None,
    seed: training.Seed = 0,
    threads: Annotated[int, typer.Option(min=1, help="For the networks. A second gains little.")] = 1,
) -> None:
    """Train Badugi's Master by self-play, or fine-tune it for one table. Run it again to resume."""
    with plain_errors():
        from twobad.arena.games import settings_for
        from twobad.train.badugi.trainer import Recipe, SelfPlay, fine_tuning
        from twobad.train.run import Run

        training.refuse_overwriting(start, folder)
        recipe, where = Recipe(), "from random weights, at every kind of table"
        if (given := research.table_settings(None, players=players, betting=betting, stack=stack)) or start:
            table = settings_for("badugi", given)
            recipe = fine_tuning(research.master_named(start or "master", "badugi"), **table)
            where = (
                f"from {recipe.start}, "
                + "at {players} seats of {betting} with {stack} chips each".format(**table)
            )
        recipe = replace(recipe, games=recipe.games if games is None else games, seed=seed)
        run = Run(folder, recipe, SelfPlay, threads, "cpu")
        plan = f"Training {where}\nIt plays from game {run.games:,} to {recipe.games:,}"
        training.run_to_end(run, plan, 0, "mbb a hand to a small best response")
