"""`twobad arena bigtwo`."""

from __future__ import annotations

import json
from typing import Annotated

import typer

from twobad.cli import research
from twobad.cli.app import arena
from twobad.cli.progress import progress_bar


@arena.command("bigtwo")
def bigtwo(
    bot: Annotated[str, typer.Argument(help=f"The bot in one seat: {research.BOT_HELP}")],
    opponent: Annotated[str, typer.Argument(help="The bot in all the other seats.")],
    deals: Annotated[int, typer.Option(help="Deals, each played once from every seat.")] = 1000,
    rules: Annotated[str, typer.Option(help="A preset's name, or settings as a JSON object.")] = "classic",
    players: Annotated[int, typer.Option(help="Seats at the table, 2 to 4.")] = 4,
    seed: research.Seed = None,
    workers: research.Workers = None,
    cluster: research.Cluster = None,
    save: research.Save = None,
    luck_free: research.LuckFree = False,
    as_json: research.AsJson = False,
) -> None:
    """Play one Big Two bot against a table of another, and give 95% intervals."""
    from twobad.arena.bigtwo import match

    seed = research.seed_or_new(seed)
    with research.bot_errors(), progress_bar(f"{bot} v {opponent}", deals) as advance:
        table, run = research.read_rules(rules), research.run_options(seed, workers, cluster, save)
        result = match(
            bot, opponent, deals, rules=table, players=players, progress=advance, luck_free=luck_free, **run
        )
    score, wins = result.score, result.wins
    if as_json:
        settings = {"bot": bot, "opponent": opponent, "rules": table, "players": players}
        figures = {"deals": deals, "seed": seed, "score": score.to_dict(), "wins": wins.to_dict()}
        if result.luck_free:
            figures["luck_free"] = result.luck_free.to_dict()
        typer.echo(json.dumps({"game": "bigtwo"} | settings | figures))
        return
    typer.echo(f"{bot} v {players - 1} {opponent}: {rules}, {deals:,} duplicate deals, seed {seed}")
    typer.echo(f"Score a deal  {score.mean:+.2f} ± {score.margin:.2f}  (par 0)")
    if result.luck_free:
        typer.echo(f"Without luck  {result.luck_free.mean:+.2f} ± {result.luck_free.margin:.2f}")
    typer.echo(f"Wins          {wins.mean:.1%} ± {wins.margin:.1%}  (par {1 / players:.0%})")
