"""Bots as the coach's pupils, for its tests and its benchmark."""

from twobad import badugi, bigtwo, bots
from twobad.analysis.games import analysis_of

LEVELS = ("easy", "normal", "expert", "master")


def studies(game, table, pupil, rival, seeds):
    """`table` has the settings of `Game.deal`. The pupil takes each seat in turn."""
    for seed in seeds:
        deal = {"bigtwo": bigtwo, "badugi": badugi}[game].Game.deal(seed=seed, **table)
        seat, own, others = seed % deal.players, *[bots.load(f"{game}/{it}", seed) for it in (pupil, rival)]
        while not deal.over:
            deal.play((own if deal.turn == seat else others).act(deal.view(deal.turn)))
        yield analysis_of(game).study(deal.record(seat), seat)


def rules_out(found, level):
    """Whether the coach says that the player is stronger than this level, weaker, or just like another."""
    above, below = (
        LEVELS.index(found[it]) if found[it] else end for it, end in (("above", -1), ("below", 4))
    )
    return not above < LEVELS.index(level) < below or (len(found["like"]) == 1 and found["like"] != [level])
