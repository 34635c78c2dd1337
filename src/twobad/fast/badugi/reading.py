"""Master's reading of a deal, from the deal's row in place of a view."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from twobad.bots import network
from twobad.bots.badugi.master3 import (
    classes,
    facts,
    features,
    following,
    hand,
    networks,
    prizes,
    ranges,
    showdown,
    weights,
)
from twobad.bots.badugi.master3.work import WIDTH
from twobad.bots.network import Layer
from twobad.fast.badugi import layout as at
from twobad.fast.badugi.cards import pick
from twobad.fast.badugi.playing import play
from twobad.fast.jit import Array, inline, register_module, replace, subroutine
from twobad.fast.linear import linear


def pack(layers: Sequence[Layer]) -> tuple[Any, Array, Array]:
    """The layers as kernels take them, with room for one's inputs and outputs as whole numbers."""
    inputs, outputs = np.zeros((2, WIDTH + network.OVERREAD), np.int64)
    return tuple(map(np.array, network.pack(layers))), inputs, outputs


def _transform(layers: Any, number: int, inputs: Array, outputs: Array, one: int) -> int:
    packed, before, after = layers
    for row in range(packed[0][number * network.SHAPE_SIZE]):
        before[row] = inputs[row] * one
    width, unit = linear(packed, number, before, after), 1 / one
    for column in range(width):
        outputs[column] = after[column] * unit
    return width


replace(weights.transform, _transform, _nrt=False)
inline(classes.may_draw)
inline(networks._exp)
register_module(facts, inline)
register_module(hand, inline)
for _module in (features, following, networks, prizes, ranges, showdown):
    register_module(_module)


@subroutine
def read_turn(game: Array, known: Array) -> None:
    known[facts.STRUCTURE], known[facts.PLAYERS] = game[at.STRUCTURE], game[at.PLAYERS]
    known[facts.BIG_BLIND], known[facts.SEAT] = game[at.BIG_BLIND], game[at.TURN]
    known[facts.ROUND], known[facts.DRAWING] = game[at.ROUND], game[at.PHASE] == at.DRAWING
    known[facts.POT], known[facts.TO_CALL], known[facts.FOLDED] = (
        game[at.POT],
        game[at.TO_CALL],
        game[at.FOLDED],
    )
    known[facts.LEAST], known[facts.MOST] = game[at.LEAST], game[at.MOST]
    for seat in range(at.SEATS):
        known[facts.STARTING + seat], known[facts.STACKS + seat] = (
            game[at.STARTING_STACKS + seat],
            game[at.STACKS + seat],
        )
        known[facts.PAYOUTS + seat], known[facts.BETS + seat] = game[at.PAYOUTS + seat], game[at.BETS + seat]


@subroutine
def play_slot(game: Array, known: Array, slot: int) -> None:
    """With whichever cards, since only their number is public."""
    if known[facts.DRAWING]:
        play(game, at.DISCARD, pick(game[at.HANDS + game[at.TURN]], (1 << slot) - 1))
    elif slot > facts.CALL:
        play(game, at.RAISE, facts.raise_total(known, slot))
    else:
        play(game, at.FOLD if slot == facts.FOLD else at.CALL, 0)
