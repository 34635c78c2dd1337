"""Big Two's play-outs for `advise`."""

from __future__ import annotations

from bisect import bisect_right
from itertools import accumulate
from math import prod

from twobad.analysis.advice import Trial
from twobad.analysis.prng import below, generator
from twobad.bigtwo import Game, Move, View, replay, sample
from twobad.bots.bigtwo.master import Master

RIVALS = 4  # samples that compete to be played out
RECENT = 6  # the others' latest moves, by which a sample is judged
DOUBT = 0.15  # the chance given to a move that Master would not make, since people do


def candidates(view: View) -> dict[Move, float]:
    return {choice.move: choice.probability for choice in Master().assess(view)}


def trial(view: View, moves: list[Move], seed: int, number: int) -> Trial:
    game, weight = likely_sample(view, seed)
    return Trial([_play_out(game.copy(), move) for move in moves], weight, 1)


def likely_sample(view: View, seed: int) -> tuple[Game, float]:
    """A sample, picked by how well it explains the others' latest moves, and its weight among such picks."""
    history, random = view.history, generator(seed)
    told = [number for number in range(view.given, len(history)) if history[number][0] != view.seat][-RECENT:]
    games = [sample(view, below(random, 1 << 31)) for _ in range(RIVALS if told else 1)]
    ends = list(accumulate(prod(_chances(game, history, told)) for game in games))
    return games[bisect_right(ends, ends[-1] * below(random, 1 << 31) / (1 << 31))], ends[-1]


def _chances(game: Game, history: tuple[tuple[int, Move], ...], told: list[int]) -> list[float]:
    if not told:
        return []
    earlier, chances = replay(game.record(), told[0]), []
    for number, (seat, move) in enumerate(history[told[0] :], told[0]):
        if number in told:
            chance = candidates(earlier.view(seat))[move] if len(earlier.legal_moves()) > 1 else 1
            chances.append(DOUBT + (1 - DOUBT) * chance)
        earlier.play(move)
    return chances


def _play_out(game: Game, move: Move) -> int:
    seat, master = game.turn or 0, Master()
    game.play(move)
    while game.turn is not None:
        legal = game.legal_moves()
        game.play(legal[0] if len(legal) == 1 else master.act(game.view(game.turn)))
    return game.payoffs()[seat]
