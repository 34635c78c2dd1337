"""`twobad equity`."""

from __future__ import annotations

import json
from importlib.util import find_spec
from typing import Annotated, Any

import typer

from twobad.cards import pretty
from twobad.cli.app import app, plain_errors


@app.command()
def equity(
    hands: Annotated[
        list[str],
        typer.Argument(help='2 to 8, each in quotes: `"Ac 2d 3h"`, `random` or a range such as `"75x+"`.'),
    ],
    draws: Annotated[int, typer.Option(help="Draws still to come, 0 to 3.")] = 3,
    dead: Annotated[list[str] | None, typer.Option(help="Cards that nobody can draw.")] = None,
    keep: Annotated[
        list[str] | None,
        typer.Option(
            help="Once or once a hand: `any`, `pat`, the highest rank to keep, or `7/8/any` by draw."
        ),
    ] = None,
    samples: Annotated[
        int | None, typer.Option(help="Sample this many deals, even if exact is quick.")
    ] = None,
    seed: Annotated[int, typer.Option(help="Fixes the samples.")] = 0,
    as_json: Annotated[bool, typer.Option("--json", help="Print the answer as JSON.")] = False,
) -> None:
    """How often each Badugi hand wins. A hand of fewer than four cards draws the rest."""
    from twobad.analysis.badugi.equity import equity as answer

    rules = [rule for given in keep or ["any"] for rule in given.split(",")]
    kernel = _compiled if find_spec("numba") else None
    with plain_errors():
        result = answer(
            hands, draws, " ".join(dead or ()), keep=rules, samples=samples, seed=seed, kernel=kernel
        )
    if as_json:
        typer.echo(json.dumps(result))
        return
    method = "exact" if result["exact"] else f"{result['samples']:,} samples, with 95% intervals"
    gone = f", {pretty(result['dead'])} dead" if result["dead"] else ""
    typer.echo(f"{draws} draw{'' if draws == 1 else 's'}{gone}: {method}")
    for hand in result["hands"]:
        typer.echo("\n" + "\n  ".join(_lines(hand, draws)))


def _compiled(*arguments: Any) -> int:
    from twobad.fast.badugi import play_deals  # slow to load, and exact answers do without it

    return play_deals(*arguments)


def _lines(hand: dict[str, Any], draws: int) -> list[str]:
    margin = f" ± {hand['margin']:.2%}" if hand["margin"] else ""
    count = f"  ({hand['combinations']:,} combinations)" if hand["combinations"] else ""
    lines = [
        f"{pretty(hand['hand'])}  ({hand['name']})" if hand["name"] else hand["hand"] + count,
        f"Wins {hand['win']:.2%}{margin}, ties {hand['tie']:.2%}",
    ]
    if draws:
        rules = {"pat": "Never discards", "any": "Keeps the cards that play, and stands pat on any badugi"}
        steps = hand["keep"].split("/")[:draws]
        for number, step in enumerate(steps, 1):
            when = f"{'From draw' if number == len(steps) else 'Draw'} {number}: " if len(steps) > 1 else ""
            kept = f"Keeps the cards that play, up to {step.replace('T', '10')}, and draws the rest"
            lines.append(when + rules.get(step, kept))
    if hand["outs"] is not None:
        found, cards = len(hand["outs"]), pretty(hand["outs"])
        outs = f"{found} out{'' if found == 1 else 's'}, hit {hand['hit']:.2%} of the time: {cards}"
        lines.append(outs if found else "No outs")
    return lines
