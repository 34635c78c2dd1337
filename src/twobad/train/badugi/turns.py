"""Deals that were played with ranges, and the passes through them that find a critic's errors."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from twobad.fast.jit import Array, fastmath_kernel, inline

MOST_WEIGHT = 3.0  # that importance sampling may give an error
VARIES = -1e9
_F = np.float32


class Turns(NamedTuple):
    """A row for each turn of some whole deals, in the order of play. A `role` is the mover or its rival."""

    inputs: Array  # the policy's, and then those that only the critic has
    basis: Array  # [turn, role, shape, class]
    legal: Array  # [turn, slot, class]
    ranges: Array  # [turn, role, class]
    equities: Array  # [turn, role, class]: what the critic's values are added to
    known: Array  # [turn, role, slot]: the value needs no critic
    fixed: Array  # [turn, role, slot]: a value that is the same for every class, or else VARIES
    lost: Array  # [turn, role]: the payoff that a value of 0 stands for
    stake: Array  # [turn, role]: what a value of 1 adds to that
    seats: Array  # [turn, role]
    deal: Array
    slot: Array  # the move that was made
    chance: Array  # with which it was sampled
    share: Array  # [turn, slot]: of the mover's range, that makes each move
    change: Array  # the matrix in `transitions` by which that move changed the hand, or 0


class Played(NamedTuple):
    turns: Turns
    payoffs: Array  # [deal, seat, class], for those who reached a showdown
    transitions: Array  # [change, class before, class after]


@fastmath_kernel
def complete(turns: Turns, values: Array) -> None:
    """Add the equities to the critic's outputs, and put what is known in their place."""
    for row in range(len(values)):
        for role in range(2):
            for slot in range(values.shape[2]):
                value, equity = values[row, role, slot], turns.equities[row, role]
                learned, fixed = _F(not turns.known[row, role, slot]), turns.fixed[row, role, slot]
                for held in range(len(value)):
                    value[held] = fixed if fixed > VARIES else equity[held] + learned * value[held]


@inline
def _dot(first: Array, second: Array) -> np.float32:
    total = _F(0)
    for place in range(len(first)):
        total += first[place] * second[place]
    return total


@fastmath_kernel
def retrace(
    played: Played, policy: Array, values: Array, trace: float, pending: Array, errors: Array
) -> None:
    """Go back through the deals for the `errors` in the values of the moves made (Munos et al. 2016).

    The payoffs become each seat's from its next turn on. `pending` begins as ones, and is the importance
    weight of the moves until then at which that seat had no role.
    """
    turns, later, transitions = played
    for row in range(len(values) - 1, -1, -1):
        deal, made, sampled = turns.deal[row], turns.slot[row], _F(1) / turns.chance[row]
        ratio = turns.share[row, made] * sampled
        for role in range(2):
            seat, zero, unit = turns.seats[row, role], turns.lost[row, role], turns.stake[row, role]
            after, error, value = later[deal, seat], errors[row, role], values[row, role, made]
            weight = _F(0) if turns.known[row, role, made] else pending[deal, seat]
            allowed, chances, drew = (
                turns.legal[row, made],
                policy[row, made],
                turns.change[row] > 0 and not role,
            )
            for held in range(len(after)):
                error[held] = _dot(transitions[turns.change[row], held], after) if drew else after[held]
            for held in range(len(after)):
                error[held] = (
                    weight * ((error[held] - zero) / unit - value[held]) * (_F(1) if role else allowed[held])
                )
                after[held] = (
                    zero
                    + unit * _F(trace) * min(_F(1), ratio if role else chances[held] * sampled) * error[held]
                )
            for slot in range(values.shape[2]):
                value, chances, share = values[row, role, slot], policy[row, slot], turns.share[row, slot]
                for held in range(len(after)):
                    after[held] += unit * (share if role else chances[held]) * value[held]
        for seat in range(pending.shape[1]):
            had_role = seat in (turns.seats[row, 0], turns.seats[row, 1])
            pending[deal, seat] = 1 if had_role else min(MOST_WEIGHT, pending[deal, seat] * ratio)


@fastmath_kernel
def foresee(played: Played, policy: Array, values: Array, steps: Array, extra: Array, costs: Array) -> None:
    """Find what each move `costs` against the hands that its rival is about to add to its range.

    `steps` is how much more often each class is about to make the move that was made. `extra` begins as
    zeros, and holds those hands for each seat of each deal, in parts of its range.
    """
    turns, _, transitions = played
    for row in range(len(values)):
        own, theirs = extra[turns.deal[row], turns.seats[row, 0]], extra[turns.deal[row], turns.seats[row, 1]]
        made, whole = turns.slot[row], 1 + theirs.sum()
        for slot in range(values.shape[2]):
            costs[row, slot] = _dot(theirs, values[row, 1, slot]) / whole
        step, chances, before = steps[row], policy[row, made], turns.ranges[row, 0]
        scale = _F(1 / (turns.share[row, made] + 0.02))
        for held in range(len(own)):
            step[held] = scale * (own[held] * (chances[held] + step[held]) + before[held] * step[held])
            own[held] = 0 if turns.change[row] else step[held]
        for held in range(len(own) if turns.change[row] else 0):
            part, moved = step[held], transitions[turns.change[row], held]
            for new in range(len(own)):
                own[new] += part * moved[new]
