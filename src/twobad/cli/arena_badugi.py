"""`twobad arena badugi`."""

from __future__ import annotations

import json
from typing import Annotated, Any

import typer

from twobad.cli import research
from twobad.cli.app import arena, fail
from twobad.cli.progress import progress_bar


@arena.command("badugi")
def badugi(
    bot: Annotated[str, typer.Argument(help="The bot in one seat: `expert`, or your own as `module:Class`.")],
    opponent: Annotated[str | None, typer.Argument(help="The bot in all the other seats.")] = None,
    deals: Annotated[
        int | None,
        typer.Option(help="Deals, each played from every seat: 1,000, or 20,000 with `--exploit`."),
    ] = None,
    players: Annotated[int, typer.Option(help="Seats at the table, 2 to 8.")] = 2,
    betting: Annotated[str, typer.Option(help="`limit`, `pot` or `half-pot`.")] = "limit",
    stack: Annotated[int, typer.Option(help="Each seat's chips. The blinds are 1 and 2.")] = 200,
    exploit: Annotated[
        bool,
        typer.Option("--exploit", help="Learn a best response: a lower bound on the bot's exploitability."),
    ] = False,
    hands: Annotated[int, typer.Option(help="The hands that `--exploit` trains on.")] = 300_000,
    seed: research.Seed = None,
    workers: research.Workers = None,
    cluster: research.Cluster = None,
    save: research.Save = None,
    luck_free: research.LuckFree = False,
    as_json: research.AsJson = False,
) -> None:
    """Play one Badugi bot against a table of another, and give its mbb a hand with a 95% interval."""
    from twobad.arena.badugi import match

    if exploit and (cluster or save or luck_free):
        fail("--exploit keeps no records and runs here: it takes no --cluster, --save or --luck-free")
    if exploit == (opponent is not None):
        fail("Name an opponent, or give --exploit in its place")
    seed = research.seed_or_new(seed)
    if deals is None:
        deals = 20_000 if exploit else 1000
    title = f"The exploiter v {bot}" if exploit else f"{bot} v {players - 1} {opponent}"
    with research.bot_errors(), progress_bar(title, deals + hands * exploit) as advance:
        table: dict[str, Any] = {"players": players, "betting": betting, "stack": stack}
        if opponent is None:
            from twobad.train.badugi import best_response

            result = best_response.exploit(bot, deals, hands=hands, seed=seed, progress=advance, **table)
        else:
            run = research.run_options(seed, workers, cluster, save)
            result = match(bot, opponent, deals, luck_free=luck_free, progress=advance, **table, **run)
    luck_free_mbb = getattr(result, "luck_free", None)
    if as_json:
        settings = {"bot": bot, "opponent": opponent, **table}
        if exploit:
            settings["hands"] = hands
        figures = {"deals": deals, "seed": seed, "exploit_mbb" if exploit else "mbb": result.to_dict()}
        if luck_free_mbb:
            figures["luck_free"] = luck_free_mbb.to_dict()
        typer.echo(json.dumps({"game": "badugi"} | settings | figures))
        return
    typer.echo(f"{title}: {betting}, stacks of {stack}, {deals:,} duplicate deals, seed {seed}")
    typer.echo(f"{result.mean:+,.0f} ± {result.margin:,.0f} mbb a hand (thousandths of a big blind; par 0)")
    if luck_free_mbb:
        typer.echo(f"{luck_free_mbb.mean:+,.0f} ± {luck_free_mbb.margin:,.0f} without luck")
