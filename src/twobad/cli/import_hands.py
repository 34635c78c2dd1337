"""`twobad import`."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Annotated, Any

import typer

from twobad.cli.app import app, plain_errors

SKIPS_SHOWN = 20
PLAYERS_SHOWN = 20


@app.command("import")
def import_hands(
    files: Annotated[list[Path], typer.Argument(help="PokerStars or PHH histories, each at most 256 MB.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Check Badugi hand histories against the engine, and add them to your past games."""
    from twobad.analysis import histories
    from twobad.server.imported import add_hands

    hands: dict[str, dict[str, Any]] = {}
    skips, refused, found = [], [], 0
    for path in files:
        try:
            result = histories.read(_contents(path))
        except (histories.BadHistory, OSError) as error:
            reason = error.strerror if isinstance(error, OSError) else str(error)
            refused.append({"file": str(path), "reason": reason})
            typer.echo(f"Error: {path}: {reason}", err=True)
            continue
        found += len(result["hands"])
        hands |= {hand["id"]: hand for hand in result["hands"]}
        skips += [{"file": str(path), **skip} for skip in result["skipped"]]
    with plain_errors():
        added = add_hands(hands.values()) if hands else 0
    players = histories.summary(hands.values())
    if as_json:
        counts = {"imported": added, "duplicates": found - added, "skipped": len(skips)}
        typer.echo(
            json.dumps(counts | {"skipped_hands": skips, "refused_files": refused, "players": players})
        )
    elif len(refused) < len(files):
        _report(added, found - added, skips, players)
    if refused or not hands:
        raise typer.Exit(2)


def _contents(path: Path) -> bytes:
    from twobad.analysis.histories.files import MAX_BYTES, require_size

    require_size(path.stat().st_size)
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)  # a pipe has no size


def _report(added: int, duplicates: int, skips: list[dict[str, Any]], players: list[dict[str, Any]]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from twobad.analysis.histories.tallies import money

    for skip in skips[:SKIPS_SHOWN]:
        label = f" (#{skip['hand']})" if skip["hand"] else ""
        typer.echo(
            f"{skip['file']}, line {skip['line']}: skipped hand {skip['number']}{label}. {skip['reason']}"
        )
    if len(skips) > SKIPS_SHOWN:
        typer.echo(f"... and {len(skips) - SKIPS_SHOWN:,} more, which --json lists")
    typer.echo(f"Imported {added:,}, already there {duplicates:,}, skipped {len(skips):,}")
    if not players:
        return
    table = Table("Player", box=None)
    for heading in ("Hands", "Result", "Big blinds", "Enters", "Raises", "Pat", "Wins showdown"):
        table.add_column(heading, justify="right")
    for player in players[:PLAYERS_SHOWN]:
        table.add_row(
            Text(player["name"], style="bold" if player["hero"] else ""),
            f"{player['hands']:,}",
            Text(", ".join(money(result["net"], result["unit"]) for result in player["results"])),
            f"{player['big_blinds']:+.1f}",
            *("-" if rate is None else f"{rate:.0%}" for rate in player["rates"].values()),
        )
    console = Console()
    with console.capture() as drawn:  # Rich alone fails on a name that an ASCII terminal lacks
        console.print(table)
    typer.echo(drawn.get(), nl=False)
