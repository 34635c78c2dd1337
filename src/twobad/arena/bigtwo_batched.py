"""Big Two matches between Masters inside the kernels. They need the `fast` extra."""

from __future__ import annotations

import numpy as np

from twobad.arena.duplicate import Estimate
from twobad.bigtwo.rules import RulesLike
from twobad.fast.batch import Numbers
from twobad.fast.bigtwo import Batch, BatchMaster


def match(
    bot: BatchMaster,
    opponent: BatchMaster,
    deals: int,
    *,
    rules: RulesLike = "classic",
    players: int = 4,
    seed: int = 0,
    threads: int | None = None,
) -> Estimate:
    """The score of `bot` in one seat against `opponent` in the others, on duplicate deals."""
    batches = [Batch(deals, rules, players, seed, skip_forced=True, threads=threads) for _ in range(players)]
    return Estimate.of(np.mean([_play(bot, opponent, b, seat) for seat, b in enumerate(batches)], 0).tolist())


def _play(bot: BatchMaster, opponent: BatchMaster, batch: Batch, seat: int) -> Numbers:
    while not batch.over.all():
        own = batch.turn == seat
        batch.step(
            bot.act(batch, np.flatnonzero(own)) + opponent.act(batch, np.flatnonzero(~own & ~batch.over))
        )
    return batch.payoffs()[:, seat]
