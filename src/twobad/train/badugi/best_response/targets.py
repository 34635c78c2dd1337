"""The bot that a best response plays against, in many deals at once.

A target is asked for a move at every turn, the responder's too: there it is advice, which may be followed.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

import numpy as np

from twobad.arena.duplicate import play_out
from twobad.badugi import Game, Move, Rules
from twobad.badugi.moves import CALL, CHECK, FOLD, SHOW, bet, discard, parse_move, raise_to
from twobad.bots import Bot
from twobad.bots.badugi.master3 import Master
from twobad.bots.badugi.master3.hand import mask
from twobad.fast.badugi import layout as at
from twobad.fast.badugi.cards import next_random
from twobad.fast.badugi.master import BatchMaster
from twobad.fast.badugi.playing import play
from twobad.fast.jit import Array, fastmath_kernel
from twobad.game import BadInput, IllegalMove


class Target(Protocol):
    def begin(self, games: Array, seeds: Array) -> None:
        """The kernel has dealt these games. Those with one seed must get the same cards and chance."""

    def moves(self, games: Array, live: Array) -> Array:
        """A row for each of these games: the action and amount that the bot would play."""

    def play(self, games: Array, live: Array, moves: Array) -> None: ...

    def payoffs(self, games: Array, seats: Array) -> Array:
        """Each game's result for its seat, which has folded or reached the end."""


class EngineTarget:
    """Any bot. The engine deals, referees and pays, and the kernel follows it."""

    def __init__(self, name: str, make: Callable[[int], Bot], rules: Rules) -> None:
        self._name, self._make, self._rules = name, make, rules
        self._games: list[Game] = []

    def begin(self, games: Array, seeds: Array) -> None:
        rules = self._rules
        self._bot = self._make(int(seeds[0]))
        self._games = [
            Game.deal(rules.stacks, rules.blinds, rules.betting, seed=seed, duplicate=True)
            for seed in seeds.tolist()
        ]
        hands = [[mask(game.view(seat).hand) for seat in range(game.players)] for game in self._games]
        games[:, at.HANDS : at.HANDS + len(rules.stacks)] = hands
        games[:, at.STUB] = at.WHOLE_DECK - np.sum(hands, axis=1)

    def moves(self, games: Array, live: Array) -> Array:
        found = []
        for number in live.tolist():
            game = self._games[number]
            view = game.view(game.turn)
            move = self._bot.act(view)
            if move not in view.legal_moves:  # text, a size in between, or an illegal move
                try:
                    game.copy().play(move)
                except IllegalMove as error:
                    raise BadInput(f"{self._name} chose the illegal move '{move!s:.40}': {error}") from error
                move = parse_move(str(move))
            found.append((at.ACTIONS.index(move.action), move.amount or mask(move.cards)))
        return np.array(found, np.int64)

    def play(self, games: Array, live: Array, moves: Array) -> None:
        seats, prices = games[live, at.TURN].tolist(), games[live, at.PRICE].tolist()
        _play_all(games, live, moves)
        for number, seat, price, (action, amount) in zip(
            live.tolist(), seats, prices, moves.tolist(), strict=True
        ):
            game = self._games[number]
            if action >= at.PAT:
                game.play(discard(at.cards_in(amount)))
                if amount:
                    hand, row = mask(game.view(seat).hand), games[number]
                    row[at.STUB] = (row[at.STUB] | row[at.HANDS + seat]) & ~hand
                    row[at.HANDS + seat] = hand
            elif action >= at.BET:
                game.play((raise_to if price else bet)(amount))
            else:
                game.play(FOLD if action == at.FOLD else CALL if game.to_call else CHECK)

    def payoffs(self, games: Array, seats: Array) -> Array:
        results = _balances(games, seats)
        for number, (game, seat) in enumerate(zip(self._games, seats.tolist(), strict=True)):
            if not games[number, at.FOLDED] >> seat & 1:
                players: list[Bot] = [self._bot] * game.players
                players[seat] = _AlwaysShows()
                results[number] = play_out(game, players, [self._name] * game.players)[seat]
        return results


class _AlwaysShows:
    def act(self, view: object) -> Move:
        return SHOW


class NetworkTarget:
    """Master, wholly in the kernels."""

    def __init__(self, master: Master) -> None:
        self.master = BatchMaster(master)

    def begin(self, games: Array, seeds: Array) -> None:
        pass

    def moves(self, games: Array, live: Array) -> Array:
        moves = np.empty((len(live), 2), np.int64)
        _sample_moves(games, live, *self.master.mixes(games, live), moves)
        return moves

    def play(self, games: Array, live: Array, moves: Array) -> None:
        _play_all(games, live, moves)

    def payoffs(self, games: Array, seats: Array) -> Array:
        ended = games[np.arange(len(games)), at.PAYOFFS + seats]
        return np.where(games[:, at.TURN] < 0, ended, _balances(games, seats))


def _balances(games: Array, seats: Array) -> Array:
    rows = np.arange(len(games))
    balances: Array = games[rows, at.STACKS + seats] - games[rows, at.STARTING_STACKS + seats]
    return balances


@fastmath_kernel
def _play_all(games: Array, live: Array, moves: Array) -> None:
    for row in range(len(live)):
        play(games[live[row]], moves[row, 0], moves[row, 1])


@fastmath_kernel
def _sample_moves(games: Array, live: Array, slots: Array, weights: Array, moves: Array) -> None:
    for row in range(len(live)):
        # A game's own generator, so that the plays of one duplicate deal roll alike.
        roll, chosen = next_random(games[live[row]], at.RANDOM) / 2.0**63 * weights[row].sum(), 0
        for slot in range(weights.shape[1]):
            if weights[row, slot] and roll >= 0:
                roll, chosen = roll - weights[row, slot], slot
        moves[row, 0], moves[row, 1] = slots[row, chosen, 0], slots[row, chosen, 1]
