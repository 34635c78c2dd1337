"""Plays a round of games with the current policy, and works out what each decision gained."""

from __future__ import annotations

from collections import defaultdict
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from twobad.bots.bigtwo.master1.features import opponent, score_unit
from twobad.fast.bigtwo import Batch
from twobad.train.bigtwo.networks import Critic, Policy, log_chances
from twobad.train.bigtwo.recipe import TABLES, Recipe

Array = NDArray[Any]

# For each number of players and seat to act, the seats in the critic's order. 4 stands for an empty place.
_SEATS = np.array(
    [
        [[seat] + [opponent(seat, [1] * max(players, 2), slot) % 5 for slot in range(3)] for seat in range(4)]
        for players in range(5)
    ]
)


class Experience(NamedTuple):
    """A row a decision, except `moves`, which has `options` rows for each."""

    states: Tensor
    hands: Tensor  # the critic's view
    moves: Tensor
    options: Tensor
    choice: Tensor
    log_chance: Tensor
    own: Tensor  # whether the policy chose, and not exploration
    values: Tensor  # the critic's, before the move
    returns: Tensor  # after it


def load(policy: Policy, *arrays: Array) -> list[Tensor]:
    """The arrays on the policy's device."""
    return [torch.as_tensor(array, device=policy.value.weight.device) for array in arrays]


@torch.no_grad()
def judge(policy: Policy, states: Tensor, moves: Tensor, options: Tensor) -> Array:
    """The log of each legal move's chance."""
    owners = torch.repeat_interleave(options, output_size=len(moves))
    return log_chances(policy(states, moves, owners)[0], owners, len(states)).cpu().numpy()


def highest(scores: Array, offsets: Array) -> Array:
    """The index of the highest score among each decision's own moves."""
    starts = offsets[:-1]
    tops = np.flatnonzero(scores == np.repeat(np.maximum.reduceat(scores, starts), np.diff(offsets)))
    best: Array = tops[np.searchsorted(tops, starts)] - starts
    return best


def play_round(
    policy: Policy, critic: Critic, recipe: Recipe, random: np.random.Generator, threads: int
) -> Experience:
    shares = np.array([share for share, *_ in TABLES])
    sizes = np.maximum(shares * recipe.round_games // shares.sum(), 1)
    groups = [(size, *table[1:]) for size, table in zip(sizes, TABLES, strict=True)]
    batch = Batch.mixed(groups, int(random.integers(1 << 62)), skip_forced=True, threads=threads)
    players = np.repeat([players for _, _, players, _ in TABLES], sizes)
    units = np.repeat([score_unit(rules) for _, rules, _, _ in TABLES], sizes)

    log: dict[str, list[Array]] = defaultdict(list)
    shown, choices = [], np.zeros(batch.size, np.int64)
    while not batch.over.all():
        seen = batch.observe()
        options = np.diff(seen.offsets)
        states, hands, moves, counts = load(policy, seen.states, batch.observe_openly(), seen.moves, options)
        shown.append((states, hands, moves, counts))
        with torch.no_grad():
            values = critic(hands)
        chances = judge(policy, states, moves, counts)
        own = random.random(len(options)) >= recipe.explore
        # The largest of chance over an exponential draw is a sample.
        weights = np.exp(chances * np.repeat(own, options)) / random.standard_exponential(len(chances))
        choices[seen.games] = choice = highest(weights, seen.offsets)
        step = {
            "games": seen.games,
            "seats": _SEATS[players[seen.games], batch.turn[seen.games]],
            "choice": choice,
            "log_chance": chances[seen.offsets[:-1] + choice],
            "own": own,
            "values": values.cpu().numpy(),
        }
        for name, column in step.items():
            log[name].append(column)
        batch.step(choices)
    log["returns"] = _returns(log, batch.payoffs() / units[:, None], recipe.trace)
    inputs = [torch.cat(column) for column in zip(*shown, strict=True)]
    return Experience(*inputs, *load(policy, *[np.concatenate(log[name]) for name in Experience._fields[4:]]))


def _returns(log: dict[str, list[Array]], payoffs: Array, trace: float) -> list[Array]:
    """λ-returns for all seats along each game. A random move, no fault of earlier ones, cuts the trace."""
    later = np.zeros((len(payoffs), 5), np.float32)
    later[:, :4] = payoffs
    returns = []
    for games, seats, values, own in zip(
        *[log[name][::-1] for name in ("games", "seats", "values", "own")], strict=True
    ):
        after = later[games[:, None], seats]
        returns.append(after)
        later[games[:, None], seats] = (values + trace * own[:, None] * (after - values)) * (seats < 4)
    return returns[::-1]
