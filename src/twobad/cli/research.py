"""What the commands that play many games share: their options, and how they report a bot's crash."""

from __future__ import annotations

import json
import os
import re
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
    bool, typer.Option("--luck-free", help="Add an estimate with much of the luck taken out.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
Players = Annotated[int | None, typer.Option(help="Seats at the table: by default 4, or 2 in Badugi.")]
Rules = Annotated[str | None, typer.Option(help="Big Two: a preset's name, or settings as a JSON object.")]
Betting = Annotated[str | None, typer.Option(help="Badugi: `limit`, `pot` or `half-pot`.")]
Stack = Annotated[int | None, typer.Option(help="Badugi: each seat's chips. The blinds are 1 and 2.")]
Payouts = Annotated[str, typer.Option(help="Play for these prizes, from first place down: `50,30,20`.")]


def _count(text: str | int) -> int:
    """A whole number, which may be written as 1,000,000, 10^6 or 1e6."""
    plain = str(text).strip().replace(",", "").replace("_", "")
    if found := re.fullmatch(r"(?:(\d{1,3})e|10\^|10\*\*)(\d{1,2})", plain, re.IGNORECASE):
        return int(found[1] or 1) * int(10 ** int(found[2]))
    return int(plain)


def count_option(help: str) -> Any:
    return typer.Option(parser=_count, metavar="NUMBER", help=help)


def duration(seconds: float) -> str:
    units = {"years": 365.25 * 86_400, "days": 86_400, "hours": 3600, "minutes": 60, "seconds": 1}
    unit = next((unit for unit, size in units.items() if seconds >= 2 * size), "seconds")
    return f"{max(seconds / units[unit], 2):,.0f} {unit}"


def master_named(start: str, game: str) -> str:
    """The full name of a Master that was given by its name or by its folder."""
    from twobad.bots.registry import name_for

    if start.removeprefix(f"{game}/").partition("(")[0].partition("@")[0] == "master":
        return name_for(start, game)
    return f"{game}/master(weights={start!r})"


def seed_or_new(seed: int | None) -> int:
    return int.from_bytes(os.urandom(4)) if seed is None else seed


def run_options(seed: int, workers: int | None, cluster: str | None, save: Path | None) -> dict[str, Any]:
    return {"seed": seed, "workers": workers, "cluster": cluster, "save": save}


def numbers(option: str, text: str) -> list[int]:
    words = text.replace(",", " ").replace("/", " ").split()
    if not all(word.isdecimal() and len(word) < 20 for word in words):
        raise BadInput(f"{option} takes whole numbers with commas between them, not {text[:40]!r}")
    return list(map(int, words))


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
