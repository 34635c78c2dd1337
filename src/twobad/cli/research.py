"""What the commands that play many games share: their options, and how they report a bot's crash."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Any

import typer

from twobad.cli.app import plain_errors
from twobad.game import BadInput

BOT_HELP = "`expert`, or your own as `module:Class` or `'module:Class(depth=8)'`."
Game = Annotated[str, typer.Argument(help="`bigtwo` or `badugi`.")]
Seed = Annotated[int | None, typer.Option(help="Fixes the deals and the bots' choices.")]
Workers = Annotated[int | None, typer.Option(help="Processes to use; by default, one a core.")]
Cluster = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask scheduler's workers.")
]
Save = Annotated[Path | None, typer.Option(help="Write each game's bots, payoffs and record, as JSON Lines.")]
LuckFree = Annotated[
    bool, typer.Option("--luck-free", help="Add the coach's estimate, from the moves alone.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Players = Annotated[int | None, typer.Option(help="Seats at the table: by default 4, or 2 in Badugi.")]
Rules = Annotated[str | None, typer.Option(help="Big Two: a preset's name, or settings as a JSON object.")]
Betting = Annotated[str | None, typer.Option(help="Badugi: `limit`, `pot` or `half-pot`.")]
Stack = Annotated[int | None, typer.Option(help="Badugi: each seat's chips. The blinds are 1 and 2.")]


def seed_or_new(seed: int | None) -> int:
    return int.from_bytes(os.urandom(4)) if seed is None else seed


def run_options(seed: int, workers: int | None, cluster: str | None, save: Path | None) -> dict[str, Any]:
    return {"seed": seed, "workers": workers, "cluster": cluster, "save": save}


def read_rules(rules: str) -> Any:
    try:
        return json.loads(rules) if rules.lstrip().startswith("{") else rules
    except (ValueError, RecursionError) as error:
        raise BadInput(f"--rules is not valid JSON: {error}") from error


def table_settings(rules: str | None, **others: Any) -> dict[str, Any]:
    """The table's options that were given."""
    settings = {"rules": None if rules is None else read_rules(rules), **others}
    return {name: value for name, value in settings.items() if value is not None}


@contextmanager
def bot_errors() -> Iterator[None]:
    from twobad.arena import BotCrash

    try:
        with plain_errors():
            yield
    except BotCrash as crash:
        typer.echo(f"Error: {crash}", err=True)
        raise typer.Exit(1) from None
