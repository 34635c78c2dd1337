"""Measures the bots' ratings in each pool, and writes them where the server reads them.

`python benchmarks/anchors.py`. Each match is the pool's own, with the four levels in random seats.
"""

import argparse
import json
import random
import statistics

from twobad.analysis.skill import Mean
from twobad.bots.registry import versioned
from twobad.server.results.pools import ANCHORS, POOLS
from twobad.server.results.skill import BOT_SIGMA, Skill, update
from twobad.table import events
from twobad.table.dealing import bot_move, next_deal
from twobad.table.games import LEVELS
from twobad.table.match import Match
from twobad.table.state import standings

BATCHES = 10
STUDENT = 2.26  # for a 95% interval from ten batches


def places(settings, dice):
    """Each level's place in one match."""
    match = Match(settings)
    for who, chair in enumerate(dice.sample(range(4), 4)):
        match.apply(events.Arrive(who, bot=LEVELS[who]))
        match.apply(events.Sit(who, chair))
    while not match.over:
        if (chair := match.turn) is None:
            match.apply(next_deal(match, f"{dice.getrandbits(256):x}"))
        else:
            view = match.view(match.seat_of(chair))
            match.apply(events.Move(bot_move(match.deal.bots[chair], match.bot_seed(chair), view)))
    placed = standings(match)
    return tuple(placed[who]["place"] for who in range(4))


def fit(matches):
    """The ratings that the model would leave unchanged by these matches, with Normal at 1500."""
    ratings, counts = [1500.0] * 4, {one: matches.count(one) for one in set(matches)}
    for _ in range(150):
        skills = [Skill(rating, BOT_SIGMA) for rating in ratings]
        for one, count in counts.items():
            for who, skill in enumerate(update(skills, one)):
                ratings[who] += 3000 * (skill.mu - skills[who].mu) * count / len(matches)
    return [rating - ratings[LEVELS.index("normal")] + 1500 for rating in ratings]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=600)
    parser.add_argument("--pools", nargs="+", choices=POOLS, default=list(POOLS))
    options = parser.parse_args()
    anchors = json.loads(ANCHORS.read_text()) if ANCHORS.exists() else {}
    for pool in options.pools:
        dice = random.Random(pool)
        matches = [places(POOLS[pool], dice) for _ in range(options.matches)]
        batches = zip(*(fit(matches[start::BATCHES]) for start in range(BATCHES)), strict=True)
        anchors[pool] = {
            level: {
                "bot": versioned(f"{POOLS[pool]['game']}/{level}"),
                "rating": round(rating),
                "margin": round(STUDENT * statistics.stdev(batch) / BATCHES**0.5),
            }
            for level, rating, batch in zip(LEVELS, fit(matches), batches, strict=True)
        }
        print(
            pool, ", ".join(f"{it['bot']} {it['rating']} ± {it['margin']}" for it in anchors[pool].values())
        )
        lead = Mean.of([one[LEVELS.index("expert")] - one[LEVELS.index("master")] for one in matches])
        print(f"Master finishes {lead.mean:.3f} ± {lead.margin:.3f} places above Expert")
        ANCHORS.write_text(json.dumps(anchors, indent=2) + "\n")
