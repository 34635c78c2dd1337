"""`twobad arena badugi`."""

from __future__ import annotations

import json
from typing import Annotated, Any

import typer

from twobad.cli import research
from twobad.cli.app import arena, fail
from twobad.cli.progress import progress_bar

UNIT = "mbb a hand (thousandths of a big blind; par 0)"
PARTS = {
    "small-blind": "All fold to the small blind",
    "button": "All fold to the button",
    "table": "The whole table",
}


@arena.command("badugi")
def badugi(
    bot: Annotated[str, typer.Argument(help="The bot in one seat: `expert`, or your own as `module:Class`.")],
    opponent: Annotated[str | None, typer.Argument(help="The bot in all the other seats.")] = None,
    deals: Annotated[
        int | None,
        typer.Option(help="Deals, each played from every seat: 1,000, or 20,000 with `--exploit`."),
    ] = None,
    players: Annotated[
        int | None, typer.Option(help="Seats at the table, 2 to 8. By default 2, or 6 with `--exploit`.")
    ] = None,
    betting: Annotated[str, typer.Option(help="`limit`, `pot` or `half-pot`.")] = "limit",
    stack: Annotated[int, typer.Option(help="Each seat's chips. The blinds are 1 and 2.")] = 200,
    exploit: Annotated[
        bool,
        typer.Option("--exploit", help="Find what best responses win, at the table and in its parts."),
    ] = False,
    hands: Annotated[int, typer.Option(help="The hands that each learned response trains on.")] = 300_000,
    nodes: Annotated[int, typer.Option(help="The size of each tree that `--exploit` searches.")] = 200_000,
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
    if players is None:
        players = 6 if exploit else 2
    table: dict[str, Any] = {"players": players, "betting": betting, "stack": stack}
    settings = {"game": "badugi", "bot": bot, "opponent": opponent, **table, "deals": deals, "seed": seed}
    title = f"Best responses to {bot}, {players} seats" if exploit else f"{bot} v {players - 1} {opponent}"
    heading = f"{title}: {betting}, stacks of {stack}, {deals:,} duplicate deals, seed {seed}"
    if opponent is None:
        _exploit(settings | {"hands": hands, "nodes": nodes}, title, heading, as_json)
        return
    with research.bot_errors(), progress_bar(title, deals) as advance:
        run = research.run_options(seed, workers, cluster, save)
        result = match(bot, opponent, deals, luck_free=luck_free, progress=advance, **table, **run)
    luck_free_mbb = getattr(result, "luck_free", None)
    if as_json:
        without_luck = {"luck_free": luck_free_mbb.to_dict()} if luck_free_mbb else {}
        typer.echo(json.dumps(settings | {"mbb": result.to_dict()} | without_luck))
        return
    typer.echo(f"{heading}\n{result.mean:+,.0f} ± {result.margin:,.0f} {UNIT}")
    if luck_free_mbb:
        typer.echo(f"{luck_free_mbb.mean:+,.0f} ± {luck_free_mbb.margin:,.0f} without luck")


def _exploit(settings: dict[str, Any], title: str, heading: str, as_json: bool) -> None:
    with research.bot_errors():
        from twobad.train.badugi.best_response.exploit import Exploiter

        exploiter = Exploiter(
            *[settings[name] for name in ("bot", "players", "betting", "stack", "hands", "nodes")]
        )
        deals, seed = settings["deals"], settings["seed"]
        with progress_bar(title, exploiter.steps(deals)) as advance:
            found = [(trial, exploiter.run(trial, deals, seed, advance)) for trial in exploiter.trials]
    if as_json:
        parts = [{"part": it.part, "method": it.method, "mbb": won.to_dict()} for it, won in found]
        whole = [won for it, won in found if it.part == "table"]
        most = max(whole, key=lambda won: won.mean).to_dict() if whole else None
        typer.echo(json.dumps(settings | {"exploit_mbb": most, "parts": parts}))
        return
    typer.echo(f"{heading}\nEach is a lower bound, in {UNIT}")
    for trial, won in found:
        typer.echo(f"{PARTS[trial.part]:29} {trial.method:8} {won.mean:+7,.0f} ± {won.margin:,.0f}")
