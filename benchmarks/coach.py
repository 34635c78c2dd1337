"""Whether the coach tells the truth: `python benchmarks/coach.py skill|advice GAME COUNT [PUPIL...]`."""

import sys
from math import hypot
from operator import itemgetter
from random import Random
from statistics import fmean, quantiles, stdev, variance

import twobad
from twobad import analysis, badugi, bigtwo, bots
from twobad.analysis.games import analysis_of
from twobad.analysis.skill import figure
from twobad.arena.duplicate import Estimate

# Big Two's Masters are parent and child, so there the pupil with a style of its own is a search.
PUPILS = {
    "bigtwo": ("easy", "normal", "greedy", "careless", "expert", "search", "master@1", "master"),
    "badugi": ("easy", "normal", "expert", "master"),
}
SEED, PLAYOUTS = 20261226, {"bigtwo": 30, "badugi": 100}


def play_out(game, players):
    while not game.over:
        game.play(players[game.turn].act(game.view(game.turn)))
    return game


class Search:
    """Plays its moves out in samples, and leaves Expert's choice only for one that does clearly better."""

    def __init__(self, seed):
        self.seeds, self.expert = range(24 * seed, 24 * seed + 24), bots.load("bigtwo/expert", seed)
        self.greedy = bots.load("bigtwo/greedy")

    def act(self, view):
        usual = self.expert.act(view)
        if len(view.legal_moves) == 1 or len(view.hand) > 8:
            return usual
        games = [twobad.sample(view, seed) for seed in self.seeds]
        return max(
            view.legal_moves, key=lambda move: (move == usual) + fmean(self.score(it, move) for it in games)
        )

    def score(self, game, move):
        seat, game = game.turn, game.copy()
        game.play(move)
        return play_out(game, [self.greedy] * game.players).payoffs()[seat]


class Careless:
    """Master, but for one move in five that is made at random."""

    def __init__(self, seed):
        self.master, self.random = bots.load("bigtwo/master"), Random(seed)

    def act(self, view):
        return self.random.choice(view.legal_moves) if self.random.random() < 0.2 else self.master.act(view)


def deals_to_tell(first, second):
    return 1.96**2 * (variance(first) + variance(second)) / (fmean(first) - fmean(second)) ** 2


def compare(expert, normal):
    """The ratio's interval comes from resampling the deals."""
    for label in expert:
        deals = deals_to_tell(expert[label], normal[label])
        print(f"{label}: {deals:,.1f} deals each tell Expert from Normal")
    random, count, ratios = Random(SEED), len(expert["won"]), []
    for _ in range(400):
        picked = itemgetter(*random.choices(range(count), k=count))
        won, shown = (deals_to_tell(picked(expert[it]), picked(normal[it])) for it in ("won", "figure"))
        ratios.append(won / shown)
    cuts = quantiles(ratios, n=40)
    print(f"The result needs {cuts[0]:.1f} to {cuts[-1]:.1f} times the figure's deals")


def skill(name, deals, *pupils):
    """Each pupil plays against Masters: four-player `classic`, or two-player `pot`."""
    study, columns = analysis_of(name).study, {}
    for pupil in pupils or PUPILS[name]:
        own = columns[pupil] = {"won": [], "cost": [], "figure": []}
        for seed in range(SEED, SEED + deals):
            game = (
                bigtwo.Game.deal(seed=seed)
                if name == "bigtwo"
                else badugi.Game.deal([200] * 2, betting="pot", seed=seed)
            )
            seat, players = seed % game.players, [bots.load(f"{name}/master", seed)] * game.players
            made = {"search": Search, "careless": Careless}.get(pupil)
            players[seat] = made(seed) if made else bots.load(f"{name}/{pupil}", seed)
            own["won"].append(play_out(game, players).payoffs()[seat] / (1 if name == "bigtwo" else 2))
            found = study(game.record(seat), seat)
            own["cost"].append(found["cost"] / 1000)
            own["figure"].append(figure(found) / 1000)
        means = {label: Estimate.of(values) for label, values in own.items()}
        print(pupil, *[f"{label} {it.mean:.2f} ± {it.margin:.2f}" for label, it in means.items()], flush=True)
    if {"expert", "normal"} <= columns.keys():
        compare(columns["expert"], columns["normal"])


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
    random, agreed, playouts = Random(SEED), [], PLAYOUTS[name]
    while len(agreed) < positions:
        view = (typed_bigtwo if name == "bigtwo" else typed_badugi)(random)
        options = [
            it for it in analysis.advise(view, len(agreed), playouts=playouts) if str(it.move) != "fold"
        ]
        option, payoffs = random.choice(options), []
        for _ in range(playouts):
            game = fitting_game(view, random)
            game.play(option.move)
            master = bots.load(f"{name}/master", random.getrandbits(60))
            payoffs.append(play_out(game, [master] * game.players).payoffs()[view.seat])
        error = hypot(option.error, stdev(payoffs) / playouts**0.5)
        agreed.append(abs(option.expected - fmean(payoffs)) <= 1.96 * error + 1e-3)
    print(f"{sum(agreed)} of {positions} within 1.96 combined standard errors")


if __name__ == "__main__":
    {"skill": skill, "advice": advice}[sys.argv[1]](sys.argv[2], int(sys.argv[3]), *sys.argv[4:])
