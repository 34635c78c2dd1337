"""Commands that look after the imported hands: `twobad imports`, `heroes` and `prizes`."""

from __future__ import annotations

from collections import Counter
from datetime import datetime
from typing import Annotated

import typer

from twobad.cli.app import app, echo, fail, plain_errors, table

NO_HANDS = "There are no hands yet: add some with `twobad import`"
NO_HERO = "There is no hero {!r:.60}: `twobad heroes` lists them"


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"


@app.command()
def imports(
    delete: Annotated[
        int | None, typer.Option(metavar="NUMBER", help="Delete the hands that this import added.")
    ] = None,
    yes: Annotated[bool, typer.Option("--yes", help="Delete without asking.")] = False,
) -> None:
    """List your imports of hand histories, or delete one."""
    from twobad.cli import hand_store

    with plain_errors():
        known = {one.number: one for one in hand_store.list_imports()}
        if not known:
            fail(NO_HANDS)
        if delete is None:
            rows = [
                (it.name or "(earlier imports)", it.number, _when(it.time), it.hands) for it in known.values()
            ]
            typer.echo(table([("Import", "Number", "Made", "Hands"), *rows]))
        elif delete not in known:
            fail(f"There is no import {delete}: `twobad imports` lists them")
        elif yes or typer.confirm(
            f"Delete the {known[delete].hands:,} hands of import {delete}?", abort=True
        ):
            hand_store.delete_import(delete)
            typer.echo(f"Deleted {known[delete].hands:,} hands")


def _when(time: int | None) -> str:
    return f"{datetime.fromtimestamp(time / 1000):%Y-%m-%d %H:%M}" if time else ""


@app.command()
def heroes(
    merge: Annotated[
        tuple[str, str] | None, typer.Option(metavar="NAME INTO", help="Count one hero's hands as another's.")
    ] = None,
    split: Annotated[str | None, typer.Option(metavar="NAME", help="Undo a merge.")] = None,
) -> None:
    """List the owners of the imported files, or merge two who are one person."""
    from twobad.analysis.histories import filters
    from twobad.cli import hand_store

    with plain_errors():
        hands, mergers = list(map(filters.facts, hand_store.list_hands())), hand_store.read_mergers()
        if not hands:
            fail(NO_HANDS)
        for name in [*(merge or ()), *([] if split is None else [split])]:
            if not name or not filters.hero_named(name, filters.heroes(hands, mergers)):
                fail(NO_HERO.format(name))
        mergers = filters.merge(mergers, split, None) if split else mergers
        mergers = filters.merge(mergers, *merge) if merge else mergers
        hand_store.keep_mergers(mergers)
    rows = [(it["name"], it["hands"], ", ".join(it["merged"])) for it in filters.heroes(hands, mergers)]
    typer.echo(table([("Hero", "Hands", "Merged"), *rows]))


@app.command()
def prizes(
    tournament: Annotated[str | None, typer.Argument(help="One whose final table you reached.")] = None,
    amounts: Annotated[list[str] | None, typer.Argument(help="From first place down: `50 30 20`.")] = None,
    clear: Annotated[bool, typer.Option("--clear", help="Judge it for chips again.")] = False,
) -> None:
    """List the imported tournaments, or enter one's prizes so that its final table is judged for them."""
    from twobad.analysis.histories.prizes import entered
    from twobad.analysis.histories.summaries import Prizes
    from twobad.cli import hand_store

    with plain_errors():
        hands = hand_store.list_hands()
        if tournament is not None and not any(hand.get("tournament") == tournament for hand in hands):
            fail(f"No imported hand is from tournament {tournament!r:.40}: `twobad prizes` lists them")
        if clear and (amounts or tournament is None):
            fail("--clear takes a tournament, and no prizes")
        if tournament is not None and (amounts or clear):
            none = Prizes(tournament=tournament, prizes=[], finishers=[])
            hand_store.keep_prizes([entered(tournament, " ".join(amounts)) if amounts else none])
            hands = hand_store.list_hands()
        known = hand_store.read_prizes()
    played = Counter([hand["tournament"] for hand in hands if hand.get("tournament")])
    final = Counter([hand["tournament"] for hand in hands if hand["record"].get("payouts")])
    rows = [
        (name, count, final[name], _shares(known[name]["prizes"] if name in known else []))
        for name, count in played.items()
        if tournament in (None, name)
    ]
    if not rows:
        return echo("No tournament hands have been imported")
    return typer.echo(table([("Tournament", "Hands", "Judged for prizes", "Prizes"), *rows]))


def _shares(amounts: list[int]) -> str:
    return " ".join([percent(amount / sum(amounts)) for amount in amounts]) or "-"
