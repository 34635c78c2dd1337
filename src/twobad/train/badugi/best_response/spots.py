"""Plays deals in which a responder has one seat and the bot under test has the others."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from twobad.arena.badugi import MBB_A_CHIP
from twobad.arena.duplicate import Estimate, Progress
from twobad.badugi import Rules
from twobad.fast.badugi import layout as at
from twobad.fast.badugi.stepping import deal_games
from twobad.fast.jit import Array
from twobad.train.badugi.best_response.targets import Target

BATCH = 1000  # deals at a time
# Takes the games, the numbers of those where it acts, and the bot's own moves there, which it may change.
Responder = Callable[[Array, Array, Array], None]


class Spot(NamedTuple):
    """A table at which the first `folds` players to act fold, whatever they hold."""

    rules: Rules
    folds: int = 0

    @property
    def seats(self) -> list[int]:
        """Those still in: the blinds, and any after the folds."""
        return [0, 1, *range(2 + self.folds, len(self.rules.stacks))]

    def deal(self, seeds: Array) -> Array:
        games = np.zeros((len(seeds), at.GAME_SIZE), np.int64)
        games[:, : at.TABLE_SIZE], games[:, at.RANDOM] = at.table_row(self.rules, always_show=True), seeds
        deal_games(0, len(games), games, np.ones(len(games), np.bool_))
        return games


def play(target: Target, spot: Spot, respond: Responder, seeds: Array, seats: Array) -> Array:
    """Play a deal for each seed until it ends or the responder folds, and give the responder's payoffs."""
    games = spot.deal(seeds)
    target.begin(games, seeds)
    for _ in range(spot.folds):
        target.play(games, np.arange(len(games)), np.tile([at.FOLD, 0], (len(games), 1)))
    while len(live := np.flatnonzero((games[:, at.TURN] >= 0) & (games[:, at.FOLDED] >> seats & 1 == 0))):
        moves, own = target.moves(games, live), games[live, at.TURN] == seats[live]
        if own.any():
            respond(games, live[own], chosen := moves[own])
            moves[own] = chosen
        target.play(games, live, moves)
    return target.payoffs(games, seats)


def measure(
    target: Target,
    spot: Spot,
    respond: Responder,
    deals: int,
    random: np.random.Generator,
    progress: Progress,
) -> Estimate:
    """The responder's mbb a hand on new deals, each played from every seat that is still in."""
    seats, samples = spot.seats, []
    for start in range(0, deals, BATCH):
        seeds = random.integers(1 << 63, size=min(BATCH, deals - start))
        payoffs = play(target, spot, respond, seeds.repeat(len(seats)), np.tile(seats, len(seeds)))
        samples += (payoffs.reshape(-1, len(seats)).mean(axis=1) * MBB_A_CHIP).tolist()
        progress(len(seeds))
    return Estimate.of(samples)
