"""What each action gains from here on, in pots, for both players and every class. It learns by Retrace."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from twobad.bots.badugi.master2.actions import CALL, FOLD
from twobad.fast.jit import Array
from twobad.train.badugi.heads_up.cards import cards, edge, equities
from twobad.train.badugi.heads_up.network import Lesson, RangeNetwork
from twobad.train.badugi.heads_up.playing import Played, Turns, after_draws, narrowed

# An error in a raised pot is a larger one in the pot before, so leaning on the critic's own later figures can
# run away. A long trace, and more weight for large pots, prevent that.
TRACE = 0.97
LOOSE = 0.25  # the loose range's share in a class's weight
WORST = 2  # pots of error; more counts as this much


class Verdict(NamedTuple):
    """On the movers of `turns`, which are these rows of all."""

    turns: Turns
    rows: slice
    gains: Array  # [turn, slot, class]
    errors: Array  # [turn, class]: how much more the move that was made came to
    weights: Array  # [turn, class]


def critic_inputs(turns: Turns) -> Array:
    """Unlike the policy it is told both ranges, so that it keeps up when they change."""
    return np.hstack([turns.inputs, (turns.ranges[:, :, 0] @ cards().traits).reshape(len(turns.games), -1)])


def judge(critic: RangeNetwork, played: Played, rate: float, number: int) -> Iterator[Verdict]:
    """Go back through the deals from their ends, and then learn from them."""
    lesson = Lesson(critic, np.concatenate([critic_inputs(turns) for turns in played.turns]))
    values, end = played.payoffs, len(lesson.slopes)
    for turns in reversed(played.turns):
        rows, end = slice(end - len(turns.games), end), end - len(turns.games)
        # Two of the coefficients also weigh a class's equity and its nearness to the nuts, which are known.
        equity = equities(turns.ranges[:, ::-1, 0], turns.draws_left)
        shapes = np.stack([equity, np.square(np.square(1 + equity)) / 8], axis=2)
        gains = critic.spread(lesson.coefficients[rows]) + lesson.coefficients[rows, ..., -2:] @ shapes
        _settle(turns, gains)
        errors = _back_up(turns, gains, values)
        weights = (1 - LOOSE) * turns.ranges[:, :, 0] + LOOSE * turns.ranges[:, :, 1]
        slope = -weights * errors.clip(-WORST, WORST) * np.sqrt(turns.pot / turns.blind)[:, None, None]
        made = np.arange(rows.start, rows.stop), slice(None), turns.slot
        lesson.add(made, slope)
        lesson.slopes[*made, -2:] += np.einsum("tpkc,tpc->tpk", shapes, slope)
        yield Verdict(turns, rows, np.ascontiguousarray(gains[:, 0]), errors[:, 0], weights[:, 0])
    lesson.learn(rate, number)


def _settle(turns: Turns, gains: Array) -> None:
    """Put the exact gains of a fold, and of a call that ends the deal, in place of the critic's."""
    betting, last = np.flatnonzero(turns.draw < 0), np.flatnonzero(turns.closing)
    gains[betting, 0, FOLD] = 0
    gains[betting, 1, FOLD] = (-turns.balances.sum(axis=1) / turns.pot)[betting, None]
    calling = narrowed(turns.ranges[last, 0], turns.probabilities[last, CALL], turns.legal[last, CALL])
    edges = edge(np.stack([turns.ranges[last, 1, 0], calling[:, 0]], axis=1))
    payoffs = turns.stake[last, None, None] * edges
    gains[last, :, CALL] = (payoffs - turns.balances[last, :, None]) / turns.pot[last, None, None]


def _back_up(turns: Turns, gains: Array, values: Array) -> Array:
    """Take `values` from after these turns to before them, and give the critic's errors on the moves made."""
    rows, players = np.arange(len(gains)), (turns.games[:, None], turns.seats)
    balances, pot, chance = turns.balances[:, :, None], turns.pot[:, None, None], turns.chance[:, None]
    after = values[players]
    after_draws(after[:, 0], turns.draw, turns.slot, backward=True)
    errors: Array = (after - balances) / pot - gains[rows, :, turns.slot]
    errors[:, 0] *= turns.legal[rows, turns.slot]
    before = np.empty_like(after)
    before[:, 0] = np.einsum("tsc,tsc->tc", turns.probabilities, gains[:, 0])
    before[:, 1] = (turns.shares[:, None] @ gains[:, 1])[:, 0]
    before[:, 0] += TRACE * np.minimum(1, turns.probabilities[rows, turns.slot] / chance) * errors[:, 0]
    before[:, 1] += TRACE * np.minimum(1, turns.shares[rows, turns.slot, None] / chance) * errors[:, 1]
    values[players] = before * pot + balances
    return errors
