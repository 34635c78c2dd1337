"""Plays deals with no cards: each player holds a range, which every move narrows by Bayes' rule."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import NamedTuple

import numpy as np

from twobad.bots.badugi.master2 import facts
from twobad.bots.badugi.master2.actions import FOLD, PAT, SMALLEST
from twobad.bots.badugi.master2.classes import CLASSES
from twobad.bots.badugi.master2.heads_up import PUBLIC, SLOTS
from twobad.fast.badugi import layout as at
from twobad.fast.badugi.stepping import deal_games
from twobad.fast.jit import Array, fastmath_kernel, inline
from twobad.train.badugi import selfplay
from twobad.train.badugi.heads_up.cards import cards, edge
from twobad.train.badugi.heads_up.sizes import offer

_F = np.float32
LOWEST = -20  # logarithm of a probability
# Every hand is thought to make every move this often, so that a range is defined after any move.
TREMBLE = 3e-4
# A second, loose range trembles this much. It gives weight to hands that should not be there, whose values
# tell whether they should.
LOOSE_TREMBLE = 0.05
FOLDING = 0.25  # a fold ends the deal and teaches nothing, so it is played only this share as often
# A war of raises is rare in good play, but a best response starts one with every strong hand, for the whole
# stack. So in this share of the deals there is a round in which raises are played this many times as often.
WAR_DEALS, WARRING = 0.35, 8
# How often each slot is explored.
_BET_TASTES, _DRAW_TASTES = (0.3, 2, 0.7, 0.5, 0.5, 1), (1, 1, 0.6, 0.2, 0.05, 0)
_BADUGI = 0x8421  # the kernel's own cards are ignored, and from this hand it can make any draw

Policy = Callable[[Array], Array]  # the logits, from the inputs


class Turns(NamedTuple):
    """One turn of each unfinished deal. Where there is an entry for each player, the mover's is first."""

    games: Array
    seats: Array
    inputs: Array
    legal: Array  # [turn, slot, class], as are the next two
    logits: Array
    probabilities: Array
    ranges: Array  # [turn, player, true or loose, class]
    shares: Array  # [turn, slot]: how often the mover's range takes each
    slot: Array  # the one that was played
    chance: Array  # that it would be
    draw: Array  # which of the three, or -1 at a turn to bet
    draws_left: Array
    closing: Array  # whether a check or call brings the showdown
    blind: Array  # in chips, as are the rest
    pot: Array
    balances: Array
    stake: Array  # what each would have in a showdown after a call


class Played(NamedTuple):
    turns: list[Turns]
    payoffs: Array  # [deal, seat, class]


def play_out(games: Array, policy: Policy, exploration: Array, random: np.random.Generator) -> Played:
    """`exploration` is the share of moves made at random, for each seat of each game."""
    deal_games(0, len(games), games, np.ones(len(games), np.bool_))
    ranges, history = np.tile(cards().dealt, (len(games), 2, 2, 1)), []
    stakes = np.zeros(len(games), np.float32)
    wars = np.where(random.random(len(games)) < WAR_DEALS, random.integers(4, size=len(games)), -1)
    while len(live := np.flatnonzero(games[:, at.TURN] >= 0)):
        turns, known, rolls = _take_turns(games, live, ranges, policy, exploration, wars, random)
        history.append(turns)
        made, stakes[live] = (np.arange(len(live)), turns.slot), turns.stake
        left = narrowed(turns.ranges[:, 0], turns.probabilities[made], turns.legal[made])
        ranges[live, turns.seats[:, 0]] = after_draws(left, turns.draw, turns.slot)
        games[live, at.HANDS + turns.seats[:, 0]] = known[:, facts.HAND] = _BADUGI
        selfplay.play_all(games, live, known, turns.slot + PAT * (turns.draw >= 0), rolls[made])
    paid = games[:, at.PAYOFFS : at.PAYOFFS + 2, None].astype(np.float32)
    shown = stakes[:, None, None] * edge(ranges[:, ::-1, 0])
    return Played(history, np.where(games[:, at.FOLDED, None, None] > 0, paid, shown))


def _take_turns(
    games: Array,
    live: Array,
    ranges: Array,
    policy: Policy,
    exploration: Array,
    wars: Array,
    random: np.random.Generator,
) -> tuple[Turns, Array, Array]:
    """The turns, the movers' facts, and the rolls that size their raises."""
    known, seen, bits, pot, _ = selfplay.observe(games, live)
    seat, round, to_call = known[:, facts.SEAT], known[:, facts.ROUND], known[:, facts.TO_CALL]
    drawing, seats = known[:, facts.DRAWING] > 0, np.column_stack((seat, 1 - seat))
    rolls, shifts = offer(known, bits, random)
    inputs, held = np.hstack([seen[:, PUBLIC], shifts]), ranges[live[:, None], seats]
    logits, legal = policy(inputs), _legal()[np.where(drawing, 0, bits)]
    probabilities = np.empty_like(legal)
    _softmax(logits, legal, probabilities, np.empty((2, CLASSES), np.float32))
    shares = (probabilities @ held[:, 0, 0, :, None])[:, :, 0]
    slot, chance = _sample(
        shares, legal[:, :, 0], drawing, exploration[live, seat], wars[live] == round, random
    )
    draws = np.where(drawing, round - 1, -1), 3 - round + drawing
    closing = (round == 3) & ~drawing & ((to_call > 0) | (seat == 1))
    balances = games[live[:, None], at.STACKS + seats] - games[live[:, None], at.STARTING_STACKS + seats]
    stake = np.minimum(to_call - balances[:, 0], -balances[:, 1])
    chips = [it.astype(np.float32) for it in (known[:, facts.BIG_BLIND], pot, balances, stake)]
    choice = legal, logits, probabilities, held, shares, slot, chance
    return Turns(live, seats, inputs, *choice, *draws, closing, *chips), known, rolls


@cache
def _legal() -> Array:
    """[bits of the legal actions at a turn to bet, or 0 at a draw; slot; class]"""
    bits = np.arange(1 << SLOTS)[:, None, None] >> np.arange(SLOTS)[:, None] & 1
    found: Array = np.tile(bits, CLASSES).astype(np.float32)
    found[0, :5] = cards().may_draw
    return found


@fastmath_kernel
def _softmax(logits: Array, legal: Array, probabilities: Array, room: Array) -> None:
    highest, whole = room[0], room[1]
    for turn in range(len(logits)):
        for hand in range(CLASSES):
            highest[hand], whole[hand] = _F(-1e9), 0
        for slot in range(SLOTS):
            logit, allowed = logits[turn, slot], legal[turn, slot]
            for hand in range(CLASSES):
                highest[hand] = max(highest[hand], logit[hand] + _F(1e4) * (allowed[hand] - _F(1)))
        for slot in range(SLOTS):
            logit, allowed, weight = logits[turn, slot], legal[turn, slot], probabilities[turn, slot]
            for hand in range(CLASSES):
                weight[hand] = allowed[hand] * _exp(min(max(logit[hand] - highest[hand], _F(LOWEST)), _F(0)))
                whole[hand] += weight[hand]
        for slot in range(SLOTS):
            weight = probabilities[turn, slot]
            for hand in range(CLASSES):
                weight[hand] /= whole[hand]


@inline
def _exp(power: np.float32) -> np.float32:
    """Near enough from LOWEST to 0, and unlike the library's it is computed for many hands at once."""
    small = power * _F(1 / 64)
    found = _F(1) + small * (_F(1) + small * (_F(1 / 2) + small * _F(1 / 6)))
    for _ in range(6):
        found *= found
    return found


def narrowed(ranges: Array, probabilities: Array, legal: Array) -> Array:
    """The true and loose ranges after a move."""
    trembles = np.array([[TREMBLE], [LOOSE_TREMBLE]], np.float32)
    found: Array = ranges * (probabilities[:, None] + trembles * legal[:, None])
    found += 1e-9  # far smaller numbers are slow
    found /= found.sum(axis=2, keepdims=True)
    return found


def after_draws(ranges: Array, draw: Array, count: Array, *, backward: bool = False) -> Array:
    """Move ranges through their draws, in place; or, backward, the values of the hands that they lead to."""
    kinds = np.where((draw >= 0) & (count > 0), 5 * draw + count, 0)
    for kind in np.unique(kinds[kinds > 0]).tolist():
        rows, chain = kinds == kind, cards().draws[divmod(kind, 5)]
        moved = ranges[rows].reshape(-1, CLASSES) @ (chain.T if backward else chain)
        ranges[rows] = moved.reshape(-1, *ranges.shape[1:])
    return ranges


def _sample(
    shares: Array,
    legal: Array,
    drawing: Array,
    exploration: Array,
    warring: Array,
    random: np.random.Generator,
) -> tuple[Array, Array]:
    tastes = legal * np.where(drawing[:, None], _DRAW_TASTES, _BET_TASTES)
    mix = shares + exploration[:, None] * (tastes / tastes.sum(axis=1, keepdims=True) - shares)
    mix[~drawing, FOLD] *= FOLDING
    mix[~drawing & warring, SMALLEST:] *= WARRING
    mix /= mix.sum(axis=1, keepdims=True)
    slot = (np.log(mix * legal + 1e-300) + random.gumbel(size=mix.shape)).argmax(axis=1)
    return slot, mix[np.arange(len(mix)), slot].astype(np.float32)
