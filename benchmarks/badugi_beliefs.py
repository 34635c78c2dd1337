"""`python benchmarks/badugi_beliefs.py COMMAND`: what Badugi's Master expects, beside what happens."""

from bisect import bisect
from collections import Counter, defaultdict
from math import log
from pathlib import Path
from random import Random
from statistics import quantiles

import typer

from twobad import analysis, badugi, bots
from twobad.analysis import histories
from twobad.analysis.badugi.belief import kind_of
from twobad.analysis.badugi.luck import luck
from twobad.analysis.badugi.reviewer import Replayed
from twobad.analysis.skill import Mean, win_rates
from twobad.badugi.rules import STRUCTURES
from twobad.cards import DECK

app = typer.Typer()


def played(deals, seed, players, pupil="master", betting=None):
    """Each finished game with the views of its turns. The pupil's seat goes round."""
    for number in range(deals):
        game = badugi.Game.deal(
            [200] * players, betting=betting or STRUCTURES[number % 3], seed=seed + number
        )
        seat, views = number // 3 % players, []
        master, other = bots.load("badugi/master", seed + number), bots.load(f"badugi/{pupil}", seed + number)
        while not game.over:
            views.append(view := game.view(game.turn))
            game.play((other if game.turn == seat else master).act(view))
        yield game, seat, views


@app.command()
def expected(deals: int = 12_000, seed: int = 71_000_000, players: int = 6):
    """The big blinds that `assess` expects from here on, against those won, at one turn of each deal."""
    edges, rows, random = (0.1, 0.5, 1, 2, 4, 8, 16), defaultdict(list), Random(seed)
    for game, _, views in played(deals, seed, players):
        # Each turn is taken by its own toss, since picking one of a deal's turns would favour short deals.
        for view in [it for it in views if it.phase != "showdown" and random.random() < 0.25]:
            so_far = view.stacks[view.seat] - view.rules.stacks[view.seat]
            hoped = (
                sum(it.probability * it.expected for it in bots.load("badugi/master").assess(view)) - so_far
            )
            rows[bisect(edges, hoped / 2)].append((hoped / 2, (game.payoffs()[view.seat] - so_far) / 2))
    for _, pairs in sorted(rows.items()):
        hoped, won = map(Mean.of, zip(*pairs, strict=True))
        print(f"| {hoped.mean:.2f} | {won.mean:.2f} ± {won.margin:.2f} | {len(pairs):,} |")


@app.command()
def beliefs(deals: int = 1500, seed: int = 72_000_000, players: int = 6):
    """The chances given to kinds of hand after the first draw, against how often those were held."""
    edges, rows, losses, random = (0.01, 0.03, 0.1, 0.2, 0.4), defaultdict(list), [], Random(seed)
    for game, _, views in played(deals, seed, players):
        for moves, view in [it for it in enumerate(views) if it[1].round and random.random() < 0.15]:
            then, unseen = (
                badugi.replay(game.record(), moves),
                [it for it in DECK if it not in view.hand + view.discards],
            )
            counted = Counter(kind_of(badugi.evaluate(random.sample(unseen, 4)).ranks) for _ in range(1000))
            for seat, kinds in analysis.beliefs(view).items():
                held = kind_of(badugi.evaluate(then.view(seat).hand).ranks)
                losses.append((-log(max(kinds[held], 1e-4)), -log(max(counted[held] / 1000, 1e-4))))
                for kind, chance in kinds.items():
                    rows[bisect(edges, chance)].append((100 * chance, 100 * (kind == held)))
    for _, pairs in sorted(rows.items()):
        said, held = map(Mean.of, zip(*pairs, strict=True))
        print(f"| {said.mean:.1f}% | {held.mean:.1f} ± {held.margin:.1f}% | {len(pairs):,} |")
    print(
        "Log loss: ranges {0.mean:.2f} ± {0.margin:.2f}, counting {1.mean:.2f} ± {1.margin:.2f}".format(
            *map(Mean.of, zip(*losses, strict=True))
        )
    )


@app.command("luck")
def without_luck(
    pupil: str = "expert", deals: int = 3000, seed: int = 73_000_000, players: int = 2, betting: str = "limit"
):
    """The pupil's mbb a hand against Masters: as it fell, less its own cards' luck, and less all the luck."""
    results = []
    for game, seat, _ in played(deals, seed, players, pupil, betting):
        deal, won = Replayed(game.record(), seat), game.payoffs()[seat]
        results.append([500 * (won - it) for it in (0, *[luck(deal, known) for known in (False, True)])])
    raw, *others = map(Mean.of, zip(*results, strict=True))
    print(f"Raw {raw.mean:+.0f} ± {raw.margin:.0f}", end="")
    for name, it in zip(("own cards", "all luck"), others, strict=True):
        print(
            f"; without {name} {it.mean:+.0f} ± {it.margin:.0f}",
            f"({(raw.margin / it.margin) ** 2:.1f} times fewer hands)",
            end="",
        )
    print()


@app.command()
def imported(files: list[Path]):
    """What "without luck" gains on the heroes' hands in these histories, with a 95% bootstrap interval."""
    hands = [hand for file in files for hand in histories.read(file.read_bytes())["hands"]]
    hands, random = [hand for hand in map(histories.examine, hands) if hand["study"]], Random(0)

    def gain(some):
        rates = win_rates(some)
        return (rates["won"]["margin"] / rates["adjusted"]["margin"]) ** 2

    cuts = quantiles([gain(random.choices(hands, k=len(hands))) for _ in range(2000)], n=40)
    print(win_rates(hands), f"{gain(hands):.2f} ({cuts[0]:.2f} to {cuts[-1]:.2f}) times fewer hands")


if __name__ == "__main__":
    app()
