"""`twobad advise`."""

from __future__ import annotations

import json
from typing import Annotated

import typer

from twobad.cli.app import advise, plain_errors
from twobad.cli.research import AsJson, Payouts, Seed, numbers, read_rules
from twobad.game import View

Playouts = Annotated[int | None, typer.Option(help="Deals in which the moves in doubt are played out.")]


@advise.command("badugi")
def badugi(
    hand: Annotated[str, typer.Argument(help="The cards that you hold now, such as `Ac 2d 3h Ks`.")],
    moves: Annotated[
        str, typer.Option(help="The moves up to your turn: `raise 4, call, discard ?? ??`.")
    ] = "",
    stacks: Annotated[str, typer.Option(help="Each seat's chips, from the button's left.")] = "200,200",
    blinds: Annotated[str, typer.Option(help="The small and the big blind.")] = "1,2",
    betting: Annotated[str, typer.Option(help="`limit`, `pot` or `half-pot`.")] = "limit",
    payouts: Payouts = "",
    playouts: Playouts = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Say how often Master plays each move in a Badugi position, and what it earns."""
    from twobad.badugi import position

    with plain_errors():
        made = [move.strip() for move in moves.split(",") if move.strip()]
        table = numbers("--stacks", stacks), numbers("--blinds", blinds), betting
        view = position(hand, None, *table, made, payouts=numbers("--payouts", payouts))
        _report(view, playouts, seed, as_json)


@advise.command("bigtwo")
def bigtwo(
    hand: Annotated[str, typer.Argument(help="Your cards, such as `Ks Kh 9d 5c 4d`. You are seat 0.")],
    counts: Annotated[str, typer.Option(help="Each seat's number of cards, yours first: `5,3,1,4`.")],
    rules: Annotated[str, typer.Option(help="A preset's name, or settings as a JSON object.")] = "classic",
    gone: Annotated[str, typer.Option(help="Cards known to be out of play.")] = "",
    pile: Annotated[str | None, typer.Option(help="The set to beat. Without one, you lead.")] = None,
    pile_seat: Annotated[int | None, typer.Option(help="The seat that played the pile.")] = None,
    passed: Annotated[str, typer.Option(help="The seats that have passed on it.")] = "",
    playouts: Playouts = None,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Say how often Master plays each move in a Big Two position, and what it earns."""
    from twobad.bigtwo import position

    with plain_errors():
        table, held = read_rules(rules), numbers("--counts", counts)
        view = position(hand, held, table, gone, pile, pile_seat, numbers("--passed", passed))
        _report(view, playouts, seed, as_json)


def _report(view: View, playouts: int | None, seed: int | None, as_json: bool) -> None:
    from twobad import analysis

    options = analysis.advise(view, seed, playouts=playouts)
    if as_json:
        typer.echo(json.dumps([option._asdict() | {"move": str(option.move)} for option in options]))
        return
    width = max(len(str(option.move)) for option in options)
    typer.echo(f"{'Move':{width}}  Master  {'Payoff':>14}  {'Behind':>14}   (± standard error)")
    for it in options:
        payoff, behind = f"{it.expected:+.2f} ± {it.error:.2f}", f"{it.behind:.2f} ± {it.behind_error:.2f}"
        gap = "" if it is options[0] else f"{behind:>14}{'   too close to call' * it.close}"
        typer.echo(f"{it.move!s:{width}}  {it.probability:6.0%}  {payoff:>14}  {gap}".rstrip())
