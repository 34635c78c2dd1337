"""Big Two's play-outs for `advise`."""

from __future__ import annotations

from twobad.analysis.protocol import Trial
from twobad.bigtwo import Move, View
from twobad.bots.bigtwo.master import Master
from twobad.bots.bigtwo.search.position import Position

PLAYOUTS = 96  # in a trial, shared among its moves: enough to repay the burn-in of its chain
FEWEST_DEALS, MOST_DEALS = 3, 20


def candidates(view: View) -> dict[Move, float]:
    return {choice.move: choice.probability for choice in Master().assess(view)}


def trial(view: View, moves: list[Move], seed: int, number: int) -> Trial:
    """Each trial has a Markov chain of its own, so trials are independent, and so is their work."""
    position = Position(view)
    deals = position.likely_deals(max(FEWEST_DEALS, min(PLAYOUTS // len(moves), MOST_DEALS)), seed)
    payoffs = [sum(position.payoffs(move, deals)) / len(deals) for move in moves]
    return Trial(payoffs, len(deals), position.work)
