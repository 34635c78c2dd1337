"""Badugi's play-outs for `advise`. They deal no cards: the others hold their ranges, and the seat its class.

As in AIVAT (Burch et al. 2018), each chance event gives back what the critic thinks it was worth. That has
a mean of zero however wrong the critic is, and takes out most of the noise.
"""

from __future__ import annotations

from math import fsum

from twobad.analysis.badugi.ranges import pick
from twobad.analysis.badugi.worth import after_draw, mean, shares, worth
from twobad.analysis.prng import generator
from twobad.analysis.protocol import Trial
from twobad.badugi import Move, View
from twobad.bots.badugi.master3 import Master
from twobad.bots.badugi.master3 import facts as at
from twobad.bots.badugi.master3.classes import class_of
from twobad.bots.badugi.master3.judge import Row
from twobad.bots.badugi.master3.nodes import Node

DEALS = 5  # in a trial


def candidates(view: View) -> dict[Move, float]:
    return dict(Master().assess(view))


def trial(view: View, moves: list[Move], seed: int, number: int) -> Trial:
    return Trial([_payoff(view, move, seed) for move in moves], DEALS)


def _payoff(view: View, move: Move, seed: int) -> float:
    assert view.seat is not None
    node, held = Master().node(view), class_of(view.hand)
    if view.phase == "showdown":
        return next(it.expected for it in Master().assess(view) if it.move == move)
    if move.action == "fold":
        return node.usual.values(view.seat)[at.FOLD][held]
    after = node.after_move(move)
    drawn = after_draw(node, view, move, by_model=True) if move.cards else None
    return (
        fsum([_play_out(after, view.seat, held, drawn, generator(seed * DEALS + it)) for it in range(DEALS)])
        / DEALS
    )


def _play_out(node: Node, seat: int, held: int, drawn: Row | None, random: list[int]) -> float:
    """`drawn` has each class's chance, if the seat has just thrown cards."""
    luck = 0.0
    while True:
        if drawn:
            held, worths = pick(drawn, random), worth(node, seat)
            luck += worths[held] - mean(drawn, worths)
        if node.is_over:
            return worth(node, seat)[held] - luck
        own, values = node.facts[at.SEAT] == seat, [row[held] for row in node.usual.values(seat)]
        chances = node.usual.mix(held) if own else shares(node)
        slot = pick(chances, random)
        luck += values[slot] - mean(chances, values)
        if own and slot == at.FOLD and not node.facts[at.DRAWING]:
            return values[slot] - luck
        drawn = node.judge.after_draw(held, slot) if own and slot and node.facts[at.DRAWING] else None
        node = node.after_slot(slot)
