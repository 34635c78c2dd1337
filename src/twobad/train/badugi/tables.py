"""The tables at which Master trains, and the ways in which its moves there stray from its policy."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from twobad.badugi import Rules
from twobad.bots.badugi.master3.facts import CALL, SLOTS, SMALL
from twobad.fast.badugi import layout as at
from twobad.fast.jit import Array

STRUCTURES = (0.24, 0.34, 0.42)  # the shares of limit, pot and half-pot
# The shares of deals that begin with two to eight players in. Ranges are widest between two.
PLAYERS_IN = (0.56, 0.1, 0.06, 0.06, 0.15, 0.02, 0.05)
TWO_SEATS = 0.4  # of the deals between two, those with no other seat, where the small blind has the button
TOURNAMENTS = 0.15
_PAYOUTS = (
    ((7, 6, 5, 4, 3, 2, 1),) * 3 + ((50, 30, 20),) * 2 + ((65, 35), (30, 20, 14, 10, 8, 7, 6, 5), (1, 1, 1))
)
_BLINDS = ((1, 2),) * 9 + ((5, 10),) * 4 + ((50, 100),) * 4 + ((2, 5), (0, 2), (2, 2))
_TASTES = ((0.3, 2, 1, 1.5), (1, 1, 0.5, 0.1))  # how often each slot is explored, at a bet and at a draw
# A war of raises is rare in good play, but a best response starts one with every strong hand. So some deals
# have a round in which raises are sampled far more often. In others it is early calls, as among people.
WARS, LOOSE, LEANING = 0.3, 0.15, 6


class Deals(NamedTuple):
    games: Array  # not yet dealt
    folds: Array  # how many fold first, whatever they hold
    straying: Array  # [deal, seat]: the share of moves made by taste
    tastes: Array  # [deal, betting or drawing, slot]
    leanings: Array  # [deal, round, slot]: how many times as often each bet is sampled
    odd_sizes: Array  # [deal, seat]: the share of turns at which the smaller raise has an odd size
    limping: Array  # the share at which an open limp is on offer


def any_tables(count: int, deepest: float, random: np.random.Generator) -> tuple[Array, Array]:
    """Games and their folds. Stacks are 100 big blinds, or 3 to `deepest`, and alike or not."""
    games, left = np.zeros((count, at.GAME_SIZE), np.int64), 2 + random.choice(7, count, p=PLAYERS_IN)
    players = np.maximum(left, random.integers(3, 9, count))
    players[(left == 2) & (random.random(count) < TWO_SEATS)] = 2
    prizes = (random.random(count) < TOURNAMENTS) & (players > 2)
    depths = np.exp(random.uniform(np.log(3), np.log(np.where(prizes, 80, 200))[:, None], (count, at.SEATS)))
    kind, blinds = np.where(prizes, 1, random.random(count))[:, None], random.choice(_BLINDS, count)
    depths = np.where(kind < 0.55, 100, np.where(kind < 0.82, depths[:, :1], depths)).clip(0, deepest)
    games[:, at.STRUCTURE], games[:, at.PLAYERS] = random.choice(3, count, p=STRUCTURES), players
    games[:, at.MAX_RAISES], games[:, at.SMALL_BLIND : at.BIG_BLIND + 1] = (
        random.choice((4, 4, 3), count),
        blinds,
    )
    games[:, at.STARTING_STACKS : at.PAYOUTS] = depths * blinds[:, 1:]
    payouts = np.array([[*paid, *[0] * at.SEATS][: at.SEATS] for paid in _PAYOUTS])
    games[:, at.PAYOUTS : at.TABLE_SIZE] = random.choice(payouts, count) * prizes[:, None]
    return games, players - left


def one_table(count: int, rules: Rules, random: np.random.Generator) -> tuple[Array, Array]:
    """In half of the deals, some players fold first."""
    games = np.zeros((count, at.GAME_SIZE), np.int64)
    games[:, : at.TABLE_SIZE] = at.table_row(rules, always_show=True)
    return games, random.integers(len(rules.stacks) - 1, size=count) * random.integers(2, size=count)


def deals_at(games: Array, folds: Array, straying: tuple[float, float], random: np.random.Generator) -> Deals:
    """One seat strays much, and the others, who stray little, learn to answer that."""
    count, players = len(games), games[:, at.PLAYERS]
    games[:, at.ALWAYS_SHOW], games[:, at.RANDOM] = True, random.integers(1 << 63, size=count)
    chosen = random.integers(players - folds)
    strays = (chosen + folds * (chosen > 1))[:, None] == np.arange(at.SEATS)
    leanings, loose = np.ones((count, 4, SLOTS)), (random.random(count) < LOOSE) & (players - folds > 2)
    wars = np.flatnonzero(random.random(count) < WARS)
    leanings[wars, random.integers(4, size=len(wars)), SMALL:] = LEANING
    leanings[loose, 0, CALL] = LEANING
    return Deals(
        games,
        folds,
        np.where(strays, *straying) * random.uniform(0, 2, (count, 1)),
        np.array(_TASTES) * random.lognormal(0, 0.8, (count, 2, SLOTS)),
        leanings,
        np.where(strays, 0.6, 0.15),
        np.where(loose, 0.8, 0.05),
    )
