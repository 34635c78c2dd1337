"""`twobad arena bigtwo`."""

from __future__ import annotations

import json
import os
from typing import Annotated

import typer

from twobad.cli.app import arena, plain_errors
from twobad.cli.progress import progress_bar


@arena.command("bigtwo")
def bigtwo(
    bot: Annotated[str, typer.Argument(help="The bot in one seat: `expert`, or your own as `module:Class`.")],
    opponent: Annotated[str, typer.Argument(help="The bot in all the other seats.")],
    deals: Annotated[int, typer.Option(help="Deals, each played once from every seat.")] = 1000,
    rules: Annotated[str, typer.Option(help="A preset's name, or settings as a JSON object.")] = "classic",
    players: Annotated[int, typer.Option(help="Seats at the table, 2 to 4.")] = 4,
    seed: Annotated[int | None, typer.Option(help="Fixes the deals and the bots' choices.")] = None,
    workers: Annotated[int | None, typer.Option(help="Processes to use; by default, one a core.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Play one Big Two bot against a table of another, and give 95% intervals."""
    from twobad.arena.bigtwo import match

    if seed is None:
        seed = int.from_bytes(os.urandom(4))
    with plain_errors(), progress_bar(f"{bot} v {opponent}", deals) as advance:
        try:
            table = json.loads(rules) if rules.lstrip().startswith("{") else rules
        except json.JSONDecodeError as error:
            raise ValueError(f"--rules is not valid JSON: {error}") from error
        result = match(
            bot, opponent, deals, rules=table, players=players, seed=seed, workers=workers, progress=advance
        )
    score, wins = result.score, result.wins
    if as_json:
        settings = {"bot": bot, "opponent": opponent, "rules": table, "players": players}
        figures = {"deals": deals, "seed": seed, "score": score.to_dict(), "wins": wins.to_dict()}
        typer.echo(json.dumps({"game": "bigtwo"} | settings | figures))
        return
    typer.echo(f"{bot} v {players - 1} {opponent}: {rules}, {deals:,} duplicate deals, seed {seed}")
    typer.echo(f"Score a deal  {score.mean:+.2f} ± {score.margin:.2f}  (par 0)")
    typer.echo(f"Wins          {wins.mean:.1%} ± {wins.margin:.1%}  (par {1 / players:.0%})")
