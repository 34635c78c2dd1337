"""Badugi's play-outs for `advise`."""

from __future__ import annotations

from twobad.analysis.badugi.ranges import Ranges
from twobad.analysis.prng import below, generator
from twobad.analysis.protocol import Trial
from twobad.badugi import Game, Move, View, sample
from twobad.bots.badugi.master2 import Master

DEALS = 5  # in a trial


def candidates(view: View) -> dict[Move, float]:
    return dict(Master().assess(view))


def trial(view: View, moves: list[Move], seed: int, number: int) -> Trial:
    """Each trial estimates the others' ranges afresh, so that the error includes their sampling noise."""
    assert view.seat is not None
    deals = 2 if number < 2 else DEALS  # a first answer should come quickly
    random, ranges, totals = generator(seed), Ranges(view, ~seed), [0] * len(moves)
    for _ in range(deals):
        game = sample(view, below(random, 1 << 31), ranges.hands())
        master = Master(below(random, 1 << 31))
        for place, move in enumerate(moves):
            totals[place] += _play_out(game.copy(), move, view.seat, master)
    return Trial([total / deals for total in totals], deals * ranges.likelihood, deals)


def _play_out(game: Game, move: Move, seat: int, master: Master) -> int:
    game.play(move)
    while game.turn is not None:
        view = game.view(game.turn)
        if view.folded[seat]:
            return view.stacks[seat] - view.rules.stacks[seat]
        game.play(master.act(view))
    return game.payoffs()[seat]
