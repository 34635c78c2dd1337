"""Plays deals with no cards: each player holds a range, which every move narrows."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np

from twobad.bots.badugi.master3 import facts, features, networks, ranges, weights
from twobad.bots.badugi.master3.classes import CLASSES
from twobad.bots.badugi.master3.facts import SLOTS
from twobad.bots.badugi.master3.showdown import value_showdown
from twobad.bots.badugi.master3.work import (
    BASIS,
    CHANCES,
    IF_FOLDED,
    INPUTS,
    LOST,
    RIVAL,
    ROWS,
    SHAPES,
    STAKE,
    STAKES,
    WIDTH,
)
from twobad.fast.badugi import layout as at
from twobad.fast.badugi.cards import next_random
from twobad.fast.badugi.playing import deal, play
from twobad.fast.badugi.reading import pack, play_slot, read_turn
from twobad.fast.jit import Array, fastmath_kernel, inline
from twobad.train.badugi.cards import cards
from twobad.train.badugi.tables import Deals
from twobad.train.badugi.turns import VARIES, Played, Turns

FOLDING = 0.25  # a fold that ends the deal teaches nothing, so it is sampled only this share as often
Policy = Callable[[Array, Array, Array], Array]  # the chances, from the inputs, the basis and the legal slots


class Rollout:
    def __init__(self, deals: int) -> None:
        model, rows = cards(), deals * facts.MOST_MOVES
        stored = model.layers()
        between = stored[-1:] * (weights.STORED - len(stored))
        self._layers = pack([*stored, *between, *map(weights.transposed, stored[:-1])])
        self._work, self._may_draw = np.zeros((ROWS, WIDTH), np.float32), model.may_draw.astype(np.float32)

        def floats(*shape: int) -> Array:
            return np.zeros((rows, *shape), np.float32)

        def whole(*shape: int) -> Array:
            return np.zeros((rows, *shape), np.int64)

        self._turns = Turns(
            *(floats(features.CRITIC_FEATURES), floats(2, SHAPES, CLASSES), floats(SLOTS, CLASSES)),
            *(
                floats(2, CLASSES),
                floats(2, CLASSES),
                whole(2, SLOTS),
                floats(2, SLOTS),
                floats(2),
                floats(2),
            ),
            *(whole(2), whole(), whole(), floats(), floats(SLOTS), whole()),
        )

    def play(self, deals: Deals, policy: Policy) -> Played:
        """Payoffs and stakes are in big blinds. What it gives is overwritten by the next call."""
        games, turns, end = deals.games, self._turns, 0
        held = np.tile(cards().dealt, (len(games), at.SEATS, 1))
        known, payoffs = np.zeros((len(games), facts.SIZE), np.int64), np.zeros_like(held)
        state = self._layers, self._work, deals, known, held, turns
        _begin(deals)
        while len(live := np.flatnonzero(games[:, at.TURN] >= 0)):
            start, end = end, end + len(live)
            turns.deal[start:end] = live
            _look(*state, start, end, self._may_draw)
            rows = slice(start, end)
            _move(*state, start, policy(turns.inputs[rows], turns.basis[rows, 0], turns.legal[rows]), payoffs)
        return Played(Turns(*[column[:end] for column in turns]), payoffs, cards().draws)


@inline
def _roll(game: Array) -> float:
    return next_random(game, at.RANDOM) / 2.0**63


@inline
def _copy(source: Array, out: Array) -> None:
    for place in range(len(out)):
        out[place] = source[place]


@fastmath_kernel
def _begin(deals: Deals) -> None:
    for number in range(len(deals.games)):
        deal(deals.games[number])
        for _ in range(deals.folds[number]):
            play(deals.games[number], at.FOLD, 0)


@inline
def _offer(game: Array, known: Array, odd: float, limping: float) -> None:
    """The mover is told of an odd size before choosing. One by chance could not be kept for bluffs."""
    facts.offer_usual(known)
    if known[facts.OFFER] and _roll(game) < odd:
        known[facts.OFFER] = game[at.LEAST] + int(
            max(0, 1.4 * _roll(game) - 0.4) * (game[at.MOST] - game[at.LEAST])
        )
    known[facts.LIMPING] = _roll(game) < limping


@fastmath_kernel
def _look(
    layers: Any,
    work: Array,
    deals: Deals,
    every: Array,
    held: Array,
    turns: Turns,
    start: int,
    end: int,
    may_draw: Array,
) -> None:
    for row in range(start, end):
        number = turns.deal[row]
        game, known, seat = deals.games[number], every[number], deals.games[number, at.TURN]
        read_turn(game, known)
        _offer(game, known, deals.odd_sizes[number, seat], deals.limping[number])
        rival, offered = facts.main_rival(known), facts.offered(known)
        features.describe(layers, known, held[number], rival, work)
        ranges.fill_basis(layers, known, rival, RIVAL, work)
        _copy(work[INPUTS], turns.inputs[row])
        for slot in range(SLOTS):
            legal, allowed = turns.legal[row, slot], may_draw[slot * known[facts.DRAWING]]
            for kind in range(CLASSES):
                legal[kind] = allowed[kind] if offered >> slot & 1 else 0
        for role in range(2):
            turns.seats[row, role] = rival if role else seat
            _copy(held[number, rival if role else seat], turns.ranges[row, role])
            for shape in range(SHAPES):
                _copy(work[BASIS + role * SHAPES + shape], turns.basis[row, role, shape])
            equities, edges = turns.equities[row, role], work[BASIS + role * SHAPES]
            for kind in range(CLASSES):
                equities[kind] = (edges[kind] + 1) / 2
            turns.lost[row, role] = work[STAKES, LOST + role] / game[at.BIG_BLIND]
            turns.stake[row, role] = work[STAKES, STAKE + role] / game[at.BIG_BLIND]
            for slot in range(SLOTS):
                sure = turns.known[row, role, slot] = networks.is_known(known, rival, role, slot)
                turns.fixed[row, role, slot] = work[STAKES, IF_FOLDED + role] if sure and not slot else VARIES


@inline
def _sample(deals: Deals, number: int, known: Array, shares: Array, mix: Array) -> int:
    """The mover's range, mixed with the deal's tastes and leanings. `mix` is left with each slot's chance."""
    offered, tastes = facts.offered(known), deals.tastes[number, known[facts.DRAWING]]
    whole, straying = 0.0, deals.straying[number, known[facts.SEAT]]
    for slot in range(SLOTS):
        whole += tastes[slot] * (offered >> slot & 1)
    total = 0.0
    for slot in range(SLOTS):
        mix[slot] = (1 - straying) * shares[slot] + straying * tastes[slot] * (offered >> slot & 1) / whole
        if not known[facts.DRAWING]:
            mix[slot] *= deals.leanings[number, known[facts.ROUND], slot]
            if slot == facts.FOLD and facts.players_in(known) == 2:
                mix[slot] *= FOLDING
        total += mix[slot]
    roll, chosen = _roll(deals.games[number]), 0
    for slot in range(SLOTS):
        mix[slot] /= total
        if mix[slot] and roll >= 0:
            roll, chosen = roll - mix[slot], slot
    return chosen


@fastmath_kernel
def _move(
    layers: Any,
    work: Array,
    deals: Deals,
    every: Array,
    held: Array,
    turns: Turns,
    start: int,
    chances: Array,
    payoffs: Array,
) -> None:
    for place in range(len(chances)):
        row = start + place
        number = turns.deal[row]
        game, known, own = deals.games[number], every[number], held[number, turns.seats[row, 0]]
        for slot in range(SLOTS):
            _copy(chances[place, slot], work[CHANCES + slot, :CLASSES])
        _copy(turns.basis[row, 0, 0], work[BASIS, :CLASSES])
        features.describe_mix(own, work)
        _copy(work[INPUTS, features.MIX :], turns.inputs[row, features.MIX :])
        _copy(work[INPUTS, features.MIX :], turns.share[row])
        slot = turns.slot[row] = _sample(deals, number, known, turns.share[row], work[INPUTS])
        turns.chance[row], turns.change[row] = work[INPUTS, slot], slot * known[facts.DRAWING]
        ranges.narrow(layers, own, work[CHANCES + slot], turns.change[row], work)
        facts.note(known, slot)
        play_slot(game, known, slot)
        if game[at.TURN] < 0 and game[at.LEFT] > 1:
            read_turn(game, known)
            for seat in range(game[at.PLAYERS]):
                if facts.is_in(known, seat):
                    out = payoffs[number, seat]
                    value_showdown(known, held[number], seat, out, work)
                    for kind in range(CLASSES):
                        out[kind] /= game[at.BIG_BLIND]
