"""`twobad train badugi`."""

from __future__ import annotations

from pathlib import Path
from typing import Annotated

import typer

from twobad.cli.app import plain_errors, train
from twobad.cli.progress import progress_bar


@train.command("badugi")
def badugi(
    folder: Annotated[Path, typer.Option(help="For the checkpoints and the strategy.")] = Path("runs/badugi"),
    sweeps: Annotated[int | None, typer.Option(min=1, help="A table; by default, as Master had.")] = None,
    threads: Annotated[int | None, typer.Option(min=1, help="By default, one a core, up to 7.")] = None,
) -> None:
    """Solve Badugi's Master by self-play. Run it again to resume."""
    with plain_errors():
        import twobad.fast  # noqa: F401 (names the missing extra)
        from twobad.arena.duplicate import cores
        from twobad.train.badugi.heads_up import DuelPlan
        from twobad.train.badugi.solve import PLANS, solve_all, sweeps_in

        plans = [plan._replace(sweeps=sweeps or plan.sweeps) for plan in PLANS]
        duel = DuelPlan()
        if sweeps:
            duel = duel._replace(first_sweeps=min(sweeps, duel.first_sweeps), sweeps=sweeps)
        total = sweeps_in(duel, plans)
        typer.echo(
            f"Solving {len(plans) + 1} kinds of table in {total:,} sweeps, with checkpoints in {folder}"
        )
        try:
            with progress_bar("Sweeps", total) as advance:
                trained = solve_all(duel, plans, folder, threads or cores(), advance)
        except KeyboardInterrupt:
            typer.echo("Stopped. Run the same command to resume.", err=True)
            raise typer.Exit(130) from None
        path = folder / "master.bin"
        size = path.write_bytes(trained.file)
    typer.echo(f"The strategy is in {path} ({size:,} bytes)")
    typer.echo(
        f"In the model, a best response wins {trained.exploitability:,.0f} mbb a hand in two-player limit"
    )
