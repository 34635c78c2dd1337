"""What Grandmaster wins from three Masters: `python benchmarks/grandmaster.py DEALS [RULES] [SEED]`.

Each deal is played from every seat. Four Masters' payoffs sum to nothing, so the figure is also what search
adds, and a seat's game is the Masters' own until search first picks another move.
"""

import statistics
import sys
import time

from twobad import bigtwo, bots
from twobad.analysis.skill import Mean


def main(deals, rules="classic", seed=500_000):
    master, scores, times, changes = bots.load("bigtwo/master"), [], [], 0
    for number in range(int(seed), int(seed) + int(deals)):
        searcher, line, branches = (
            bots.load("bigtwo/grandmaster", number),
            bigtwo.Game.deal(rules, seed=number),
            {},
        )

        def search(view, searcher=searcher):
            start = time.process_time()
            move = searcher.act(view)
            times.append(time.process_time() - start)
            return move

        while not line.over:
            view = line.view(line.turn)
            move = master.act(view)
            if line.turn not in branches and (other := search(view)) != move:
                game = branches[line.turn] = line.copy()
                game.play(other)
                while not game.over:
                    game.play((search if game.turn == line.turn else master.act)(game.view(game.turn)))
            line.play(move)
        scores.append(sum(game.payoffs()[seat] - line.payoffs()[seat] for seat, game in branches.items()) / 4)
        changes += len(branches)
        if len(scores) % 25 == 0 or len(scores) == int(deals):
            mean, margin = Mean.of(scores)
            print(
                f"{len(scores)} deals: {mean:+.2f} ± {margin:.2f} a deal;",
                f"it left Master's line in {changes / len(scores) / 4:.0%} of games;",
                f"a move takes {statistics.fmean(times):.3f} s,",
                f"and {statistics.quantiles(times, n=100)[98]:.2f} s at the 99th percentile",
                flush=True,
            )


if __name__ == "__main__":
    main(*sys.argv[1:])
