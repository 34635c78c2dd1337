"""How far Big Two's advice and beliefs can be trusted, at turns of Masters' games under every preset.

`python benchmarks/advice.py seeds POSITIONS`, `reference POSITIONS PLAYOUTS` or `beliefs POSITIONS`.
"""

import sys
from itertools import count, islice, pairwise
from math import hypot, log
from random import Random
from statistics import fmean

from twobad import analysis, bigtwo, bots
from twobad.analysis.skill import Mean

EDGES = (0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.7, 0.9, 1.001)


def games(number):
    """Each stands at a turn with a choice."""

    def all_games(master):
        for seed in count(710_000):
            game, turns = bigtwo.Game.deal(Random(seed).choice(list(bigtwo.PRESETS)), seed=seed), []
            while not game.over:
                turns += [game.copy()] * (len(game.legal_moves()) > 1)
                game.play(master.act(game.view(game.turn)))
            yield from Random(seed).sample(turns, min(1, len(turns)))

    return islice(all_games(bots.load("bigtwo/master")), number)


def rate(name, results):
    print(f"{name}: {sum(results)} of {len(results)}", flush=True)


def agree(one, other):
    return abs(one.expected - other.expected) <= 1.96 * hypot(one.error, other.error) + 1e-3


def seeds(positions):
    """The first figures of one seed, and the defaults of two others."""
    steady, honest = [], []
    for game in games(positions):
        view = game.view(game.turn)
        early, one, other = [analysis.advise(view, seed, playouts=None if seed else 1) for seed in range(3)]
        by_move = {it.move: it for it in one}
        assert set(by_move) == set(game.legal_moves())
        steady.append(one[0].move is other[0].move or by_move[other[0].move].close)
        honest += [agree(it, by_move[it.move]) for it in early]
    rate("The other seed's top move is the same, or close", steady)
    rate("First figures within 1.96 combined errors of the last", honest)


def reference(positions, playouts):
    told = []
    for game in games(positions):
        view = game.view(game.turn)
        first, *others = analysis.advise(view, 1)
        behind = {it.move: it.behind for it in analysis.advise(view, 2, playouts=playouts)}
        told += [not it.close for it in others if behind[it.move] - behind[first.move] >= 1]
    rate("Moves that the longer run puts a point behind the first, and that are told from it", told)


def beliefs(positions):
    rows, losses = [], []
    for game in games(positions):
        view = game.view(game.turn)
        found = analysis.beliefs(view, 1)
        held = [(seat, card) for seat in found for card in game.view(seat).hand]
        rows += [(chance, (seat, card) in held) for seat in found for card, chance in found[seat].items()]
        counted = fmean(-log(view.counts[seat] / len(held)) for seat, _ in held)
        losses.append((fmean(-log(found[seat][card]) for seat, card in held), counted))
    for low, high in pairwise(EDGES):
        if cases := [row for row in rows if low <= row[0] < high]:
            predicted, actual = map(fmean, zip(*cases, strict=True))
            print(f"| {low:.0%} to {high:.0%} | {len(cases):,} | {predicted:.1%} | {actual:.1%} |")
    own, counted = map(fmean, zip(*losses, strict=True))
    margin = Mean.of([b - a for a, b in losses]).margin
    print(f"Log loss a card: {own:.3f}, against {counted:.3f} by counting; the gain is ± {margin:.3f}")


if __name__ == "__main__":
    {"seeds": seeds, "reference": reference, "beliefs": beliefs}[sys.argv[1]](*map(int, sys.argv[2:]))
