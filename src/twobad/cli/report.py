"""`twobad report`."""

from __future__ import annotations

import gc
import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from twobad.cli.app import app, echo, fail, plain_errors, table
from twobad.cli.progress import progress_bar
from twobad.cli.tracker import NO_HANDS, NO_HERO, percent

if TYPE_CHECKING:
    from twobad.analysis.histories.leaks import Examined

OPPONENTS_SHOWN = 15
OPPONENTS_RATES = (
    "enter",
    "raise",
    "three-bet",
    "steal",
    "fold-to-steal",
    "aggression",
    "showdown",
    "showdown_win",
)
BATCH = 500  # hands judged and kept at a time
FEWEST_SHARED = 1000  # fewer hands take less time than starting processes for them
Day = Annotated[
    datetime | None, typer.Option(formats=["%Y-%m-%d", "%Y/%m/%d"], help="A day, which is included.")
]


@app.command()
def report(
    hero: Annotated[str, typer.Option(help="Whose hands. By default, the hero who has most.")] = "",
    since: Day = None,
    until: Day = None,
    stake: Annotated[str, typer.Option(help="Such as `0.25/0.50`, or `tournament`.")] = "",
    position: Annotated[str, typer.Option(help="Such as `button` or `big-blind`.")] = "",
    players: Annotated[int | None, typer.Option(min=2, max=8, help="How many were dealt in.")] = None,
    kind: Annotated[str, typer.Option(help="`cash`, `tournament` or `play-money`.")] = "",
    opponent: Annotated[str, typer.Option(help="Someone who was dealt in.")] = "",
    csv: Annotated[Path | None, typer.Option(help="Also save the report in this CSV file.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the report as JSON.")] = False,
    workers: Annotated[int | None, typer.Option(min=1, help="Processes. By default, one a core.")] = None,
) -> None:
    """Find the leaks in the Badugi hands that `twobad import` has kept."""
    from twobad.analysis import histories
    from twobad.analysis.histories import filters
    from twobad.cli import hand_store

    if since and until and since > until:
        fail("--since is later than --until")
    with plain_errors(), _without_collecting():
        hands, mergers = {hand["id"]: hand for hand in hand_store.list_hands()}, hand_store.read_mergers()
        if not hands:
            fail(NO_HANDS)
        facts = list(map(filters.facts, hands.values()))
        heroes = filters.heroes(facts, mergers)
        chosen = filters.hero_named(hero, heroes)
        if hero and not chosen:
            fail(NO_HERO.format(hero))
        theirs = filters.hands_of(chosen, facts)
        choices = filters.choices(theirs)
        wanted = filters.filter_of(
            since=since.date().isoformat() if since else "",
            until=until.date().isoformat() if until else "",
            stake=_picked("--stake", stake, choices["stake"]),
            position=_picked("--position", position, choices["position"]),
            players=str(players or ""),
            kind=_picked("--kind", kind, choices["kind"]),
            opponent=opponent,
        )
        if opponent and not any(opponent in filters.opponents_in(hand) for hand in theirs):
            fail(f"No opponent is named {opponent!r:.60}")
        examined = _examined([hands[hand["id"]] for hand in theirs if filters.admits(wanted, hand)], workers)
        found = histories.report(examined, mergers=mergers)
        found |= {"hero": chosen and chosen["name"], "heroes": heroes, "choices": choices}
        if csv:
            csv.write_text(histories.to_csv(found), encoding="utf-8", newline="")
    if as_json:
        typer.echo(json.dumps(found))
    else:
        _show(found)


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Hands hold no cycles, and the collector would search them all again and again."""
    gc.disable()
    try:
        yield
    finally:
        gc.enable()


def _picked(option: str, typed: str, choices: list[str]) -> str:
    """The one choice that has all the words and numbers typed. A shell would eat a stake's dollar signs."""

    def parts(text: str) -> list[str | float]:
        return [
            float(it) if it[-1].isdecimal() else it for it in re.findall(r"\d*\.?\d+|[^\W\d]+", text.lower())
        ]

    wanted = parts(typed)
    fitting = [it for it in choices if wanted and [part for part in parts(it) if part in wanted] == wanted]
    if typed in ("", *choices):
        return typed
    if len(fitting) != 1:
        fail(f"{option} {typed!r:.40} must name one of: {', '.join(choices)}")
    return fitting[0]


def _examined(hands: list[dict[str, Any]], workers: int | None) -> list[Examined]:
    """A hand is judged when a report first needs it, and again only by a new Master or for new prizes."""
    from twobad.analysis.histories.leaks import examine_all
    from twobad.arena import executors
    from twobad.cli import hand_store

    known = hand_store.read_examined()
    missing = [hand for hand in hands if hand["id"] not in known]
    batches = [missing[first : first + BATCH] for first in range(0, len(missing), BATCH)]
    workers = workers or (1 if len(missing) < FEWEST_SHARED else None)
    with progress_bar("Judging", len(missing)) as advance:
        for batch in executors.run(examine_all, batches, workers, None):
            hand_store.keep_examined(batch)
            known |= {hand["id"]: hand for hand in batch}
            advance(len(batch))
    return [known[hand["id"]] for hand in hands]


def _show(found: dict[str, Any]) -> None:
    from twobad.analysis.badugi.habits import SENTENCES

    whose = found["hero"] or "your own"
    echo(f"{found['hands']:,} hands of {whose}, and {found['without_hero']:,} with no hero to judge")
    if others := [it["name"] for it in found["heroes"] if it["name"] != found["hero"]]:
        echo(f"Other heroes, for --hero or `twobad heroes --merge`: {', '.join(others[:OPPONENTS_SHOWN])}")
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
                (it["name"], it["chances"], percent(it["rate"]), percent(it["master"]))
                for it in found["rates"]
            ],
        )
        typer.echo(
            "\nCostliest habits, with hands for `twobad show`"
            if found["skill"]["habits"]
            else "\nNo habit stands out from Master's play"
        )
    for habit in found["skill"]["habits"]:
        typer.echo(
            f"  {SENTENCES[habit['habit']]}: {habit['times']:,} times, {habit['cost']:,.1f} big blinds"
        )
        echo("    " + ", ".join(dict.fromkeys(found["ids"][it["deal"]] for it in habit["examples"][:3])))
    if players := found["opponents"][:OPPONENTS_SHOWN]:
        _table(
            ("Opponent", "Hands", *OPPONENTS_RATES),
            [
                (
                    it["name"],
                    it["hands"],
                    *[
                        f"{percent(rate['rate'])} of {rate['chances']}"
                        for rate in it["rates"]
                        if rate["name"] in OPPONENTS_RATES
                    ],
                )
                for it in players
            ],
        )


def _mean(figure: dict[str, Any]) -> str:
    return f"{figure['mean']:+,.0f}" + ("" if figure["margin"] is None else f" ± {figure['margin']:,.0f}")


def _money(row: dict[str, Any]) -> str:
    from twobad.analysis.money import named

    return named(row["money"], row["kind"]) if row["money"] else ""


def _table(headings: tuple[str, ...], rows: list[tuple[Any, ...]]) -> None:
    typer.echo(f"\n{table([headings, *rows])}")
