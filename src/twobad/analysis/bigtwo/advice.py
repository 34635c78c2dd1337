"""Big Two's play-outs for `advise`."""

from __future__ import annotations

from bisect import bisect_right
from itertools import accumulate
from math import prod

from twobad.analysis.prng import below, generator
from twobad.analysis.protocol import Trial
from twobad.bigtwo import Game, Move, View, replay, sample
from twobad.bots.bigtwo.master import Master

CANDIDATES = 4  # samples, of which one is resampled by its likelihood and played out
RECENT = 6  # the others' latest moves, which make up a sample's likelihood
DOUBT = 0.15  # the least likelihood of any move, since people make some that Master would not


def candidates(view: View) -> dict[Move, float]:
    return {choice.move: choice.probability for choice in Master().assess(view)}


def trial(view: View, moves: list[Move], seed: int, number: int) -> Trial:
    game, weight = likely_sample(view, seed)
    return Trial([_play_out(game.copy(), move) for move in moves], weight, 1)


def likely_sample(view: View, seed: int) -> tuple[Game, float]:
    """A sample, picked by how well it explains the others' latest moves, and its weight among such picks."""
    history, random = view.history, generator(seed)
    observed = [number for number in range(view.given, len(history)) if history[number][0] != view.seat][
        -RECENT:
    ]
    games = [sample(view, below(random, 1 << 31)) for _ in range(CANDIDATES if observed else 1)]
    ends = list(accumulate(prod(_chances(game, history, observed)) for game in games))
    return games[bisect_right(ends, ends[-1] * below(random, 1 << 31) / (1 << 31))], ends[-1]


def _chances(game: Game, history: tuple[tuple[int, Move], ...], observed: list[int]) -> list[float]:
    if not observed:
        return []
    earlier, chances = replay(game.record(), observed[0]), []
    for number, (seat, move) in enumerate(history[observed[0] :], observed[0]):
        if number in observed:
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
