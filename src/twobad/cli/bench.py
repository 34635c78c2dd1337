"""`twobad bench`."""

from __future__ import annotations

import json
from typing import Annotated

import typer

from twobad.cli.app import app, fail, plain_errors


@app.command()
def bench(
    game: Annotated[str | None, typer.Argument(help="`bigtwo` or `badugi`; by default, both.")] = None,
    seconds: Annotated[float, typer.Option(help="For each measurement.")] = 2.0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the figures as JSON.")] = False,
) -> None:
    """Measure the engines, kernels and bots on this machine, on one core unless a line says otherwise."""
    from twobad.bench import GAMES

    if game is not None and game not in GAMES:
        fail(f"The games are {' and '.join(GAMES)}, not {game[:40]!r}")
    if not 0 < seconds <= 600:
        fail(f"--seconds is above 0 and at most 600, not {seconds}")
    report = []
    with plain_errors():
        for name in [game] if game else GAMES:
            if not as_json:
                typer.secho(name, bold=True)
            for figure in GAMES[name](seconds):
                report.append({"game": name, **figure._asdict()})
                if not as_json:
                    typer.echo(_line(*figure))
    if as_json:
        typer.echo(json.dumps(report))


def _line(work: str, value: float | None, unit: str, times: float | None, note: str) -> str:
    if value is None:
        return f"  {work}: not measured. {note}"
    comparison = note if times is None else f"{_number(times)} × {note}"
    return f"  {work:<46}{_number(value):>11} {unit:<9}{comparison}".rstrip()


def _number(value: float) -> str:
    return f"{value:,.0f}" if value >= 100 else f"{value:.3g}"
