"""The kernels behind a batch. Each works on the games from `start` up to `stop`."""

from __future__ import annotations

from twobad.fast.badugi import layout as at
from twobad.fast.badugi.cards import below
from twobad.fast.badugi.playing import deal, legal_move, options, play
from twobad.fast.jit import Array, kernel


@kernel
def deal_games(start: int, stop: int, games: Array, chosen: Array) -> None:
    for number in range(start, stop):
        if chosen[number]:
            deal(games[number])


@kernel
def count_moves(start: int, stop: int, games: Array, counts: Array) -> None:
    for number in range(start, stop):
        counts[number] = options(games[number])


@kernel
def list_moves(start: int, stop: int, games: Array, offsets: Array, moves: Array) -> None:
    """`moves` has a row of actions, one of totals and one of cards."""
    for number in range(start, stop):
        for place in range(offsets[number], offsets[number + 1]):
            action, amount = legal_move(games[number], place - offsets[number])
            moves[0, place], moves[2 if action == at.DISCARD else 1, place] = action, amount


@kernel
def step_games(start: int, stop: int, games: Array, choices: Array, totals: Array) -> None:
    for number in range(start, stop):
        if games[number, at.TURN] >= 0 and choices[number] >= 0:
            action, amount = legal_move(games[number], choices[number])
            sized = totals[number] and action in (at.BET, at.RAISE)
            play(games[number], action, totals[number] if sized else amount)


def play_random_games(
    start: int, stop: int, table: Array, seeds: Array, payoffs: Array, moves: Array
) -> None:
    _play_random_games(start, stop, table.copy(), seeds, payoffs, moves)


@kernel
def _play_random_games(
    start: int, stop: int, game: Array, seeds: Array, payoffs: Array, moves: Array
) -> None:
    for number in range(start, stop):
        game[at.RANDOM] = seeds[number]
        deal(game)
        while game[at.TURN] >= 0:
            action, amount = legal_move(game, below(game, at.RANDOM, options(game)))
            play(game, action, amount)
        moves[number] = game[at.MOVES]
        for seat in range(game[at.PLAYERS]):
            payoffs[number, seat] = game[at.PAYOFFS + seat]
