"""Whether the coach tells the truth: `python benchmarks/coach.py skill|advice GAME COUNT`."""

import sys
from importlib import import_module
from math import hypot
from random import Random
from statistics import fmean, stdev, variance

import twobad
from twobad import analysis, badugi, bigtwo, bots
from twobad.arena.duplicate import Estimate

PUPILS = ("easy", "normal", "expert", "master@1", "master")
SEED, PLAYOUTS = 20261226, 30


def play_out(game, players):
    while not game.over:
        game.play(players[game.turn].act(game.view(game.turn)))
    return game


def skill(name, deals):
    """Each pupil plays against Masters: four-player `classic`, or two-player `pot`."""
    study, scores, costs = import_module(f"twobad.analysis.{name}").study, {}, {}
    for pupil in PUPILS:
        scores[pupil], costs[pupil] = [], []
        for seed in range(SEED, SEED + deals):
            game = (
                bigtwo.Game.deal(seed=seed)
                if name == "bigtwo"
                else badugi.Game.deal([200] * 2, betting="pot", seed=seed)
            )
            seat, players = seed % game.players, [bots.load(f"{name}/master", seed)] * game.players
            players[seat] = bots.load(f"{name}/{pupil}", seed)
            scores[pupil].append(play_out(game, players).payoffs()[seat] / (1 if name == "bigtwo" else 2))
            costs[pupil].append(study(game.record(seat), seat)["cost"] / 1000)
        score, cost = Estimate.of(scores[pupil]), Estimate.of(costs[pupil])
        print(
            f"{pupil:9} won {score.mean:+.2f} ± {score.margin:.2f}, cost {cost.mean:.2f} ± {cost.margin:.2f}",
            flush=True,
        )
    for label, figures in (("results", scores), ("costs", costs)):
        expert, normal = figures["expert"], figures["normal"]
        spread, gap = variance(expert) + variance(normal), fmean(expert) - fmean(normal)
        print(f"By {label}, Expert and Normal are {abs(gap):.2f} apart, with variance {spread:.1f}:", end=" ")
        print(f"{1.96**2 * spread / gap**2:,.0f} deals tell them apart")


def typed_bigtwo(random):
    counts, rules = (
        [random.randint(1, 6) for _ in range(random.randint(2, 4))],
        random.choice(list(bigtwo.PRESETS)),
    )
    cards = random.sample(twobad.cards.DECK, 30)
    pile = cards[-1:] if random.random() < 0.5 and str(cards[-1])[0] != "2" else None
    return bigtwo.position(cards[: counts[0]], counts, rules, cards[8 : random.randint(8, 28)], pile)


def typed_badugi(random):
    """A turn from one of Master's own games, up to the betting after the first draw."""
    game = badugi.Game.deal(
        [random.choice([20, 200])] * 2,
        betting=random.choice(["limit", "pot", "half-pot"]),
        seed=random.getrandbits(60),
    )
    master, view = bots.load("badugi/master", random.getrandbits(60)), game.view(game.turn)
    for _ in range(random.randint(0, 5)):
        game.play(master.act(view))
        if game.over or game.round > 1:
            break
        view = game.view(game.turn)
    moves = game.record(view.seat)["moves"][: len(view.history)]
    return badugi.position(view.hand, view.seat, view.rules.stacks, betting=view.betting, moves=moves)


def fitting_game(view, random):
    """Shares no weighting with `advise`: a sample is kept only if Master makes the others' moves in it."""
    while True:
        game = twobad.sample(view, random.getrandbits(60))
        if isinstance(view, bigtwo.View):
            return game
        line, master = twobad.replay(game.record(), 0), bots.load("badugi/master", random.getrandbits(60))
        for event, move in zip(view.history, game.record()["moves"], strict=True):
            if event.seat != view.seat and str(master.act(line.view(event.seat))) != move:
                break
            line.play(move)
        else:
            return game


def advice(name, positions):
    random, agreed = Random(SEED), []
    while len(agreed) < positions:
        view = (typed_bigtwo if name == "bigtwo" else typed_badugi)(random)
        options = [
            it for it in analysis.advise(view, len(agreed), playouts=PLAYOUTS) if str(it.move) != "fold"
        ]
        option, payoffs = random.choice(options), []
        for _ in range(PLAYOUTS):
            game = fitting_game(view, random)
            game.play(option.move)
            master = bots.load(f"{name}/master", random.getrandbits(60))
            payoffs.append(play_out(game, [master] * game.players).payoffs()[view.seat])
        error = hypot(option.error, stdev(payoffs) / PLAYOUTS**0.5)
        agreed.append(abs(option.expected - fmean(payoffs)) <= 1.96 * error + 1e-3)
    print(f"{sum(agreed)} of {positions} within 1.96 combined standard errors")


if __name__ == "__main__":
    {"skill": skill, "advice": advice}[sys.argv[1]](sys.argv[2], int(sys.argv[3]))
