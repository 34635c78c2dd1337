"""`twobad train badugi`."""

from __future__ import annotations

import signal
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Event
from typing import Annotated, Any

import typer

from twobad.cli import research
from twobad.cli.app import plain_errors, resumable, train
from twobad.cli.progress import progress_bar
from twobad.game import BadInput


@train.command("badugi")
def badugi(
    folder: Annotated[Path, typer.Option(help="For the checkpoints and the weights.")] = Path("runs/badugi"),
    steps: Annotated[
        int | None,
        typer.Option(min=1, help="Of each network; by default, as Master had, or fewer to fine-tune."),
    ] = None,
    players: Annotated[int | None, typer.Option(help="Fine-tune for a table with this many seats.")] = None,
    betting: Annotated[str | None, typer.Option(help="Fine-tune for `limit`, `pot` or `half-pot`.")] = None,
    stack: Annotated[
        int | None, typer.Option(help="Fine-tune for this many chips each. The blinds are 1 and 2.")
    ] = None,
    start: Annotated[
        str | None, typer.Option(help="Fine-tune the weights in an earlier run's folder, and not Master's.")
    ] = None,
    sweeps: Annotated[
        int | None, typer.Option(min=1, help="Of the two-player limit solver; by default, as Master had.")
    ] = None,
    keep_limit: Annotated[
        bool, typer.Option("--keep-limit", help="Copy Master's two-player limit table instead of solving it.")
    ] = False,
    threads: Annotated[int | None, typer.Option(min=1, help="For the solver, which can use two.")] = None,
) -> None:
    """Train Badugi's Master by self-play, or fine-tune it for one table. Run it again to resume."""
    with plain_errors():
        if (
            settings := research.table_settings(None, players=players, betting=betting, stack=stack)
        ) or start:
            if sweeps or keep_limit:
                raise BadInput("Fine-tuning does not run the solver, so it takes no --sweeps or --keep-limit")
            _fine_tune(folder, settings, start or "master", steps)
        else:
            _train(folder, steps, sweeps, keep_limit, threads)
    typer.echo(f"The weights are the .bin files in {folder}")
    typer.echo(f'As a bot, its name is "master(weights={folder.as_posix()!r})"')


def _fine_tune(folder: Path, settings: dict[str, Any], start: str, steps: int | None) -> None:
    from twobad import bots
    from twobad.arena.badugi import table_rules
    from twobad.arena.games import settings_for
    from twobad.bots.badugi.master2 import Master
    from twobad.folders import write_atomically
    from twobad.train.badugi.checkpoint import Run, Stopped
    from twobad.train.badugi.tuning import Tuning, file_for, tune

    table = settings_for("badugi", settings)
    tuning = Tuning(table_rules(**table), research.master_named(start, "badugi"))
    tuning, master = tuning._replace(steps=steps or tuning.steps), bots.load(tuning.start)
    if not isinstance(master, Master):
        raise BadInput(f"Only version 2 of Master can be fine-tuned, not {start}")
    if master.files[0].parent.resolve() == folder.resolve():
        raise BadInput("The run would write over the weights that it starts from: give another --folder")
    if any(folder.glob("*.bin")) and not (folder / "tuning.npz").exists():
        raise BadInput(f"{folder} holds the weights of another run: give another --folder")
    seats = "{players} seats of {betting} with {stack} chips each".format(**table)
    typer.echo(f"Fine-tuning {file_for(tuning.rules)} of {tuning.start} at {seats}")
    typer.echo(f"It takes {tuning.steps:,} steps. The first {tuning.warm_up:,} train only the critic")
    with resumable(Stopped), progress_bar("Steps", tuning.steps) as advance, _stopping() as stop:
        for name, data in tune(master, tuning, Run(folder, advance, stop)).items():
            write_atomically(folder / name, data)


def _train(
    folder: Path, steps: int | None, sweeps: int | None, keep_limit: bool, threads: int | None
) -> None:
    from twobad.bots.badugi.master2 import heads_up, limit, network
    from twobad.train.badugi.checkpoint import Run, Stopped
    from twobad.train.badugi.heads_up import run as two
    from twobad.train.badugi.recipe import Recipe, Sparring
    from twobad.train.badugi.run import train as train_network

    recipe, sparring = Recipe(), Sparring()
    ranges, settling, gains = two.Recipe(), two.Settling(), two.Gains()
    if total := steps:
        later = total * sparring.steps // (recipe.steps + sparring.steps)
        recipe, sparring = recipe._replace(steps=total - later), sparring._replace(steps=later)
        whole = ranges.steps + settling.steps + gains.steps
        settling = settling._replace(steps=total * settling.steps // whole)
        gains = gains._replace(steps=total * gains.steps // whole)
        ranges = ranges._replace(steps=total - settling.steps - gains.steps)
    total = sum(stage.steps for stage in (recipe, sparring, ranges, settling, gains))
    typer.echo(f"Training for {total:,} steps, with checkpoints in {folder}")
    with resumable(Stopped):
        with progress_bar("Steps", total) as advance, _stopping() as stop:
            run = Run(folder, advance, stop)
            (folder / network.FILE.name).write_bytes(train_network(recipe, sparring, run))
            (folder / heads_up.FILE.name).write_bytes(two.train(ranges, settling, gains, run))
        table = limit.FILE.read_bytes() if keep_limit else _solve_limit(folder, sweeps, threads or 2)
    (folder / limit.FILE.name).write_bytes(table)


@contextmanager
def _stopping() -> Iterator[Event]:
    """Ctrl-C sets the event, so that the step is finished and saved."""
    stop = Event()
    before = signal.signal(signal.SIGINT, lambda *_: stop.set())
    try:
        yield stop
    finally:
        signal.signal(signal.SIGINT, before)


def _solve_limit(folder: Path, sweeps: int | None, threads: int) -> bytes:
    from twobad.train.badugi.limit.plan import Plan
    from twobad.train.badugi.limit.solve import solve, sweeps_in

    plan = Plan()
    if sweeps:
        plan = plan._replace(first_sweeps=min(sweeps, plan.first_sweeps), sweeps=sweeps)
    with progress_bar("Sweeps", sweeps_in(plan)) as advance:
        solved = solve(plan, folder, threads, advance)
    typer.echo(
        f"In the model, a best response wins {solved.exploitability:,.0f} mbb a hand in two-player limit"
    )
    return solved.file
