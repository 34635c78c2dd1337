"""Master's second version for a whole batch at once. It makes exactly the plain bot's moves."""

from __future__ import annotations

from functools import cached_property, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from twobad import bots
from twobad.bots.badugi import master2
from twobad.bots.badugi.holding import Holding, hold
from twobad.bots.badugi.master1.strategy import Strategy
from twobad.bots.badugi.master2 import facts, limit
from twobad.bots.badugi.master2.actions import ACTIONS, CALL, PAT, shunned
from twobad.bots.badugi.master2.bot import CROWD_POWER, EXP_STEPS, EXP_TABLE, RAREST
from twobad.bots.badugi.master2.classes import classes, playing_ranks
from twobad.bots.badugi.master2.features import FEATURES, RIVALS
from twobad.bots.badugi.master2.heads_up import PUBLIC, RANK, SLOTS
from twobad.bots.badugi.master2.network import OUTPUT_ONE, WEIGHT_ONE
from twobad.bots.base import Dice
from twobad.fast.badugi import features
from twobad.fast.badugi import layout as at
from twobad.fast.badugi.batch import Batch
from twobad.fast.batch import Numbers
from twobad.fast.jit import Array, inline, kernel
from twobad.fast.network import Dense, forward
from twobad.game import BadInput

_HELD, _CLASS = np.array(sorted(classes().items())).T
_POWERS = np.array(EXP_TABLE)

inline(playing_ranks)


class PolicyOutput(NamedTuple):
    """A row for each of `games`, and a column for each move that Master may consider."""

    games: Numbers
    choices: Numbers  # this and the next, as `Batch.step` takes them
    totals: Numbers
    probabilities: Array
    made: Numbers  # each row's column that it plays


class BatchMaster:
    """`badugi/master@2` by name and seed, or an instance with weights of one's own."""

    def __init__(self, master: str | master2.Master = "badugi/master", seed: int = 0) -> None:
        bot = bots.load(master, seed) if isinstance(master, str) else master
        if not isinstance(bot, master2.Master):
            raise BadInput(f"Only version 2 of Badugi's Master has a batched form, not {master!r:.60}")
        self.seed, self._table, self._networks = bot.seed, bot.table, Networks(bot)

    def act(self, batch: Batch, games: ArrayLike | None = None) -> tuple[Numbers, Numbers]:
        """The choices and totals for `batch.step`: in the unfinished games, or in those listed."""
        mixes, moves = self.judge(batch, games), np.zeros((2, batch.size), np.int64)
        made = np.arange(len(mixes.games)), mixes.made
        moves[:, mixes.games] = mixes.choices[made], mixes.totals[made]
        return moves[0], moves[1]

    def judge(self, batch: Batch, games: ArrayLike | None = None) -> PolicyOutput:
        live = batch.unfinished(games)
        rows = batch.rows[live, : at.STACKS]
        seen, legal = np.zeros((len(live), FEATURES), np.int64), np.empty(len(live), np.int64)
        amounts, weights = np.zeros((2, len(live), ACTIONS), np.int64)
        features.describe_games(batch.rows, live, np.empty(facts.SIZE, np.int64), seen, legal, amounts)
        showing = rows[:, at.PHASE] == at.SHOWDOWN
        orders = look_up(self._table, batch.rows, live, weights)
        judged = ~showing & ~weights.any(1)
        hands = batch.rows[live, at.HANDS + rows[:, at.TURN]]
        weights[judged] = self._networks.weights(rows[judged], seen[judged], legal[judged], hands[judged])
        beaten = np.zeros(showing.sum(), np.bool_)
        features.find_beaten(batch.rows, live[showing], beaten)
        weights[np.flatnonzero(showing), beaten.astype(np.int64)] = 1  # to show is choice 0, and to muck 1

        wholes, mixed = weights.sum(1), np.flatnonzero((weights > 0).sum(1) > 1)
        rolls = np.zeros(len(live), np.int64)
        rolls[mixed] = self._roll(batch, live[mixed], wholes[mixed])
        made = (weights.cumsum(1) > rolls[:, None]).argmax(1)
        for row, order in orders.items():
            made[row] = order[(weights[row, order].cumsum() > rolls[row]).argmax()]
        drawing = rows[:, [at.PHASE]] == at.DRAWING
        choices = np.where(drawing, _draw_numbers(hands, amounts), np.minimum(np.arange(ACTIONS), CALL + 1))
        return PolicyOutput(live, choices, amounts * ~drawing, weights / wholes[:, None], made)

    def _roll(self, batch: Batch, live: Numbers, wholes: Numbers) -> list[int]:
        """As `player.dice` does from a view."""
        seats = batch.rows[live, at.TURN]
        held = [at.HANDS + seats, *[at.THROWN + 3 * seats + draw for draw in range(3)]]
        columns = [wholes, seats, *[batch.rows[live, place] for place in (at.MOVES, at.POT, *held)]]
        return [
            Dice(self.seed, f"{' '.join(map(cards_text, filter(None, cards)))} {seat} {moves} {pot}").below(
                whole
            )
            for whole, seat, moves, pot, *cards in np.column_stack(columns).tolist()
        ]


def _draw_numbers(hands: Numbers, thrown: Numbers) -> Numbers:
    """The index among the legal moves of the draw that throws each set of cards."""
    bits, left = np.zeros_like(thrown), hands.copy()
    for place in (3, 2, 1, 0):
        bits |= (thrown & (left & -left)[:, None] > 0) << place
        left &= left - 1
    numbers: Numbers = np.argsort(at.DRAWS)[bits]
    return numbers


@lru_cache(maxsize=1 << 16)
def cards_text(mask: int) -> str:
    return " ".join([card.text for card in at.cards_in(mask)])


@lru_cache(maxsize=1 << 16)
def _holding(mask: int) -> Holding:
    return hold(tuple(at.cards_in(mask)))


def look_up(table: Strategy, every: Array, live: Numbers, weights: Array) -> dict[int, list[int]]:
    """Fill in the limit table's weights. Gives the order of the actions wherever it is not rising."""
    tables = every[live, : at.STACKS]
    shorter = tables[:, at.STARTING_STACKS : at.STARTING_STACKS + 2].min(1)
    solved = (tables[:, at.STRUCTURE] == at.LIMIT) & (tables[:, at.PLAYERS] == 2)
    solved &= shorter >= limit.LEAST_STACK * tables[:, at.BIG_BLIND]
    rows = np.flatnonzero(solved & (tables[:, at.PHASE] != at.SHOWDOWN))
    games, keys, orders = every[live[rows], : at.DISCARDS], np.empty(len(rows), np.int64), {}
    features.table_keys(every, live[rows], np.empty(facts.SIZE, np.int64), keys)
    hands = games[np.arange(len(rows)), at.HANDS + games[:, at.TURN]]
    drawing, owes, may_raise = (
        games[:, at.PHASE] == at.DRAWING,
        games[:, at.TO_CALL] > 0,
        games[:, at.MOST] > 0,
    )
    columns = np.column_stack((rows, keys, hands, drawing, games[:, at.ROUND], owes, may_raise))
    for row, key, hand, *turn in columns.tolist():
        if found := table.row(key):
            mix = limit.row_weights(found, _holding(hand), *turn)
            for action, weight in mix.items():
                weights[row, action] = weight
            if list(mix) != sorted(mix):
                orders[row] = list(mix)
    return orders


class Networks:
    """Master's networks, run on many turns at once. Only float64 is exact."""

    def __init__(self, master: master2.Master, dtype: type[np.floating] = np.float64) -> None:
        self._network = [Dense(layer, dtype) for layer in master.network.layers]
        self._master, self._dtype = master, dtype

    @cached_property
    def _heads_up(self) -> tuple[list[Dense], Array]:
        network = self._master.heads_up.logits
        return [Dense(layer, self._dtype) for layer in network.layers], np.array(network.basis)

    def weights(self, tables: Array, seen: Array, legal: Array, hands: Array) -> Array:
        """The weight of each action, from each turn's table, features, legal actions as bits, and hand."""
        others = (tables[:, at.PLAYERS] > 2) | (tables[:, at.STRUCTURE] == at.LIMIT)
        logits, legal = np.zeros((len(seen), ACTIONS), np.int64), legal.copy()
        logits[others] = forward(self._network, seen[others])[:, :ACTIONS]
        legal[others] &= ~shunned(seen[others].T)
        if len(rows := np.flatnonzero(~others)):
            trunk, basis = self._heads_up
            coefficients = forward(trunk, seen[rows, PUBLIC]).astype(np.int64).reshape(-1, SLOTS, RANK)
            slots = np.einsum("tsr,tr->ts", coefficients, basis[classes_of(hands[rows])]) // WEIGHT_ONE
            logits[rows, :PAT], logits[rows, PAT:] = slots, slots[:, : ACTIONS - PAT]
        logits[legal[:, None] >> np.arange(ACTIONS) & 1 == 0] = -(1 << 40)
        scale = EXP_STEPS * np.where(seen[:, [RIVALS]], CROWD_POWER, 1)
        steps = (logits.max(1, keepdims=True) - logits) * scale // OUTPUT_ONE
        found: Array = _POWERS[np.minimum(steps, 8 * EXP_STEPS)]
        return np.where(found * RAREST >= EXP_TABLE[0], found, 0)


def classes_of(hands: Array) -> Array:
    held = np.empty_like(hands)
    _find_playing(hands, held)
    found: Array = _CLASS[_HELD.searchsorted(held)]
    return found


@kernel
def _find_playing(hands: Array, held: Array) -> None:
    for row, hand in enumerate(hands):
        held[row] = playing_ranks(hand)
