"""Master for a whole batch at once. It makes exactly the plain bot's moves."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from twobad import bots
from twobad.bots.badugi import master3
from twobad.bots.badugi.master3.classes import CLASSES, classes
from twobad.bots.badugi.master3.facts import CALL, SLOTS
from twobad.bots.badugi.master3.hand import playing_ranks, thrown
from twobad.bots.base import Dice
from twobad.fast.badugi import consulting, reading
from twobad.fast.badugi import layout as at
from twobad.fast.badugi.batch import Batch
from twobad.fast.badugi.cards import strength
from twobad.fast.badugi.playing import first_to_show, next_in
from twobad.fast.batch import Numbers
from twobad.fast.jit import Array, kernel
from twobad.game import BadInput

_HELD, _CLASS = np.array(sorted(classes().items())).T


class PolicyOutput(NamedTuple):
    """A row for each of `games`, and a column for each move that Master may consider."""

    games: Numbers
    choices: Numbers  # this and the next, as `Batch.step` takes them
    totals: Numbers
    probabilities: Array
    made: Numbers  # each row's column that it plays


class BatchMaster:
    """`badugi/master` by name and seed, or an instance with weights of one's own."""

    def __init__(self, master: str | master3.Master = "badugi/master", seed: int = 0) -> None:
        bot = bots.load(master, seed) if isinstance(master, str) else master
        if not isinstance(bot, master3.Master):
            raise BadInput(f"Only Badugi's Master has a batched form, not {master!r:.60}")
        self.seed, self._layers, self._room = (
            bot.seed,
            reading.pack(bot.judge.layers),
            consulting.Room.empty(),
        )

    def act(self, batch: Batch, games: ArrayLike | None = None) -> tuple[Numbers, Numbers]:
        """The choices and totals for `batch.step`: in the unfinished games, or in those listed."""
        mixes, moves = self.judge(batch, games), np.zeros((2, batch.size), np.int64)
        made = np.arange(len(mixes.games)), mixes.made
        moves[:, mixes.games] = mixes.choices[made], mixes.totals[made]
        return moves[0], moves[1]

    def judge(self, batch: Batch, games: ArrayLike | None = None) -> PolicyOutput:
        live = batch.unfinished(games)
        phases, hands = batch.rows[live, at.PHASE], batch.rows[live, at.HANDS + batch.rows[live, at.TURN]]
        amounts, weights = np.zeros((2, len(live), SLOTS), np.int64)
        showing, beaten = np.flatnonzero(phases == at.SHOWDOWN), np.zeros(len(live), np.int64)
        moves, weights[phases != at.SHOWDOWN] = self.mixes(batch.rows, live[phases != at.SHOWDOWN])
        amounts[phases != at.SHOWDOWN] = moves[..., 1]
        _find_beaten(batch.rows, live[showing], beaten)
        weights[showing, beaten[: len(showing)]] = 1  # to show is choice 0, and to muck 1

        wholes, mixed = weights.sum(1), np.flatnonzero((weights > 0).sum(1) > 1)
        rolls = np.zeros(len(live), np.int64)
        rolls[mixed] = self._roll(batch, live[mixed], wholes[mixed])
        made, drawing = (weights.cumsum(1) > rolls[:, None]).argmax(1), phases[:, None] == at.DRAWING
        choices = np.where(drawing, _draw_numbers(hands, amounts), np.minimum(np.arange(SLOTS), CALL + 1))
        return PolicyOutput(live, choices, amounts * ~drawing, weights / wholes[:, None], made)

    def mixes(self, games: Array, live: Numbers) -> tuple[Numbers, Numbers]:
        """At these turns to bet or draw, each slot's action and amount for the kernel, and its weight."""
        hands = games[live, at.HANDS + games[live, at.TURN]]
        moves, weights = self._consult(games, live, classes_of(hands)[:, None])
        _name_cards(hands, moves)
        return moves, weights[:, 0]

    def strategy(self, games: Array) -> tuple[Numbers, Array]:
        """The same for every class, as [game, slot, class], with the number of cards as a draw's amount."""
        moves, weights = self._consult(
            games, np.arange(len(games)), np.tile(np.arange(CLASSES), (len(games), 1))
        )
        return moves, (weights / weights.sum(2, keepdims=True)).swapaxes(1, 2)

    def values(self, games: Array, rows: Numbers, entries: Numbers, seat: int) -> Array:
        """The critic's payoff for each class of the seat, after each entry of history in its row's game."""
        found = np.empty((len(rows), CLASSES), np.float32)
        consulting.value_moves(self._layers, games, rows, entries, seat, self._room, found)
        return found

    def _consult(self, games: Array, live: Numbers, held: Numbers) -> tuple[Numbers, Numbers]:
        moves, weights = np.zeros((len(live), SLOTS, 2), np.int64), np.zeros((*held.shape, SLOTS), np.int64)
        consulting.consult_games(
            self._layers, games, live, np.ascontiguousarray(held), self._room, moves, weights
        )
        return moves, weights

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


def classes_of(hands: Array) -> Array:
    held = np.empty_like(hands)
    _find_playing(hands, held)
    found: Array = _CLASS[_HELD.searchsorted(held)]
    return found


@kernel
def _find_playing(hands: Array, held: Array) -> None:
    for row, hand in enumerate(hands):
        held[row] = playing_ranks(hand)


@kernel
def _name_cards(hands: Array, moves: Array) -> None:
    for row in range(len(hands)):
        for slot in range(SLOTS):
            if moves[row, slot, 0] == at.DISCARD:
                moves[row, slot, 1] = thrown(hands[row], slot)


@kernel
def _find_beaten(games: Array, live: Array, beaten: Array) -> None:
    """Whether the seat to show has seen a better hand. Nobody is all-in then, so there is one pot."""
    for row in range(len(live)):
        game = games[live[row]]
        own, seat = strength(game[at.HANDS + game[at.TURN]]), first_to_show(game)
        while seat != game[at.TURN]:
            beaten[row] |= not game[at.MUCKED] >> seat & 1 and strength(game[at.HANDS + seat]) > own
            seat = next_in(game, seat)
