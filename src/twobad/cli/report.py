"""`twobad report`."""

from __future__ import annotations

import json
from datetime import datetime
from pathlib import Path
from typing import Annotated, Any

import typer

from twobad.cli.app import app, echo, fail, plain_errors, table
from twobad.cli.progress import progress_bar

OPPONENTS_SHOWN = 15
Day = Annotated[
    datetime | None, typer.Option(formats=["%Y-%m-%d", "%Y/%m/%d"], help="A day, which is included.")
]


@app.command()
def report(
    since: Day = None,
    until: Day = None,
    csv: Annotated[Path | None, typer.Option(help="Also save the report in this CSV file.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
) -> None:
    """Find the leaks in the Badugi hands that `twobad import` has kept."""
    from twobad.analysis import histories
    from twobad.cli.hand_store import count_hands, examined_hands

    if since and until and since > until:
        fail("--since is later than --until")
    with plain_errors():
        examined = []
        with progress_bar("Judging", count_hands()) as advance:
            for hand in examined_hands():
                examined.append(hand)
                advance(1)
        if not examined:
            fail("There are no hands yet: add some with `twobad import`")
        found = histories.report(examined, *[day.date().isoformat() if day else "" for day in (since, until)])
        if csv:
            csv.write_text(histories.to_csv(found), encoding="utf-8", newline="")
    if as_json:
        typer.echo(json.dumps(found))
    else:
        _show(found)


def _show(found: dict[str, Any]) -> None:
    from twobad.analysis.badugi.habits import SENTENCES

    typer.echo(f"{found['hands']:,} hands of your own, and {found['without_hero']:,} with no hero to judge")
    if found["hands"]:
        rows = [found["overall"] | {"name": "all"}, *found["by_position"], *found["by_stake"]]
        rows += [row | {"name": f"{row['name']} players"} for row in found["by_players"]]
        _table(
            ("Big blinds per 100", "Hands", "Won", "Without luck", "Money"),
            [(it["name"], it["hands"], _mean(it["won"]), _mean(it["adjusted"]), _money(it)) for it in rows],
        )
        _table(
            ("How often", "Chances", "You", "Master"),
            [
                (it["name"], it["chances"], _percent(it["rate"]), _percent(it["master"]))
                for it in found["rates"]
            ],
        )
        typer.echo(
            "\nCostliest habits" if found["skill"]["habits"] else "\nNo habit stands out from Master's play"
        )
    for habit in found["skill"]["habits"]:
        typer.echo(
            f"  {SENTENCES[habit['habit']]}: {habit['times']:,} times, {habit['cost']:,.1f} big blinds"
        )
        echo("    " + ", ".join(dict.fromkeys(found["ids"][it["deal"]] for it in habit["examples"][:3])))
    if players := found["opponents"][:OPPONENTS_SHOWN]:
        _table(
            ("Opponent", "Hands", *[rate["name"] for rate in found["rates"]]),
            [
                (
                    it["name"],
                    it["hands"],
                    *[f"{_percent(rate['rate'])} of {rate['chances']}" for rate in it["rates"]],
                )
                for it in players
            ],
        )


def _mean(figure: dict[str, Any]) -> str:
    return f"{figure['mean']:+,.0f}" + ("" if figure["margin"] is None else f" ± {figure['margin']:,.0f}")


def _money(row: dict[str, Any]) -> str:
    unit = {"play-money": " play money", "tournament": " tournament chips"}.get(row["kind"], "")
    return f"{row['money'] or ''}{unit}"


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"


def _table(headings: tuple[str, ...], rows: list[tuple[Any, ...]]) -> None:
    typer.echo(f"\n{table([headings, *rows])}")
