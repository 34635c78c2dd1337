"""How far advice and Big Two's beliefs can be trusted, at turns of Masters' games.

`python benchmarks/advice.py trust GAME POSITIONS` or `beliefs POSITIONS`.
"""

from bisect import bisect
from collections import defaultdict
from itertools import count, islice
from math import hypot, log, sqrt
from random import Random
from statistics import fmean

import typer

from twobad import analysis, badugi, bigtwo, bots
from twobad.analysis.skill import Mean
from twobad.badugi.rules import STRUCTURES

EDGES = (0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.7, 0.9)
DEALS = {
    "bigtwo": lambda seed: bigtwo.Game.deal(Random(seed).choice(list(bigtwo.PRESETS)), seed=seed),
    "badugi": lambda seed: badugi.Game.deal(
        [200] * (2 + seed % 2 * 4), betting=STRUCTURES[seed % 3], seed=seed
    ),
}
app = typer.Typer()


def games(name, first_seed):
    """Each stands at a turn with a choice: under any preset, or at two or six seats in any structure."""
    for seed in count(first_seed):
        game, master, turns = DEALS[name](seed), bots.load(f"{name}/master", seed), []
        while not game.over:
            view = game.view(game.turn)
            if len(view.legal_moves) > 1 and getattr(view, "phase", None) != "showdown":
                turns.append(game.copy())
            game.play(master.act(view))
        yield from Random(seed).sample(turns, min(1, len(turns)))


def agree(one, other):
    return abs(one.expected - other.expected) <= 1.96 * hypot(one.error, other.error) + 1e-3


@app.command()
def trust(game: str, positions: int, playouts: int = 5000, seed: int = 720_000):
    """The first figures of one seed, the defaults of two others, and a long run of a fourth."""
    steady, honest, told = [], [], []
    for number, real in enumerate(islice(games(game, seed), positions), 1):
        view = real.view(real.turn)
        counts = enumerate([1, None, None, playouts])
        early, one, other, long = [analysis.advise(view, at, playouts=it) for at, it in counts]
        by_move, behind = {it.move: it for it in one}, {it.move: it.behind for it in long}
        for move in by_move:
            real.copy().play(move)
        steady.append(one[0].move == other[0].move or by_move[other[0].move].close)
        honest += [agree(it, by_move[it.move]) for it in early if it.error]
        # A point, or half a big blind. It is a miss too when the long run puts the first move behind.
        gaps = [(it, behind[it.move] - behind[one[0].move]) for it in one[1:]]
        told += [gap > 0 and not it.close for it, gap in gaps if abs(gap) >= 1]
        if number % 20 == 0 or number == positions:
            found = {"steady top moves": steady, "honest first figures": honest, "told apart": told}
            rates = [f"{name} {sum(it)} of {len(it)}" for name, it in found.items()]
            print(f"{number} positions:", "; ".join(rates), flush=True)


@app.command()
def beliefs(positions: int, seed: int = 730_000):
    """The chance given to each unseen card in each hand, against how often it was there."""
    bands, losses = defaultdict(lambda: defaultdict(list)), []
    for number, game in enumerate(islice(games("bigtwo", seed), positions)):
        view = game.view(game.turn)
        found = analysis.beliefs(view, 1)
        held = [(seat, card) for seat in found for card in game.view(seat).hand]
        for seat, chances in found.items():
            for card, chance in chances.items():
                bands[bisect(EDGES, chance) - 1][number].append((chance, (seat, card) in held))
        counted = fmean(-log(view.counts[seat] / len(held)) for seat, _ in held)
        losses.append((fmean(-log(max(found[seat][card], 1e-3)) for seat, card in held), counted))
    for _, groups in sorted(bands.items()):
        cases = [case for group in groups.values() for case in group]
        given, actual = map(fmean, zip(*cases, strict=True))
        # A position's cards are not independent, so the interval counts positions.
        misses = [sum(is_held - chance - actual + given for chance, is_held in it) for it in groups.values()]
        margin = 1.96 * sqrt(sum(it * it for it in misses)) / len(cases)
        print(f"| {given:.1%} | {100 * actual:.1f} ± {margin:.1%} | {len(cases):,} |")
    own, counted = map(fmean, zip(*losses, strict=True))
    margin = Mean.of([b - a for a, b in losses]).margin
    print(f"Log loss a card: {own:.3f}, against {counted:.3f} by counting; the gain is ± {margin:.3f}")


if __name__ == "__main__":
    app()
