"""Simulates ratings and waits with the server's own model and pairing: `python benchmarks/ratings.py`.

1,000 players' strengths are normal around 1500, with the spread of the bots' own ratings. A match's order
is drawn as the model assumes, which is how the bots' ratings were fitted to real matches.
"""

import math
import random
import statistics

from twobad.server.events.pairing import Seeker, pair
from twobad.server.results.pools import anchors, level_near
from twobad.server.results.skill import BOT_SIGMA, MODEL, Skill, after_match

PLAYERS, POOL, SEATS = 1000, "classic", 4
dice = random.Random(1)
SPREAD = statistics.pstdev(anchor.rating for anchor in anchors(POOL).values())
STRENGTHS = [dice.gauss(1500, SPREAD) for _ in range(PLAYERS)]


def tables(rate, skills, wants_to_play):
    """The tables that start, second by second, as so many seekers a minute arrive."""
    waiting, second, arrival = {}, 0, 0.0
    keen = [who for who in range(PLAYERS) if wants_to_play(who)]
    while keen or waiting:
        second = second + 1 if waiting else math.ceil(arrival)
        while keen and arrival <= second:
            if wants_to_play(who := dice.choice(keen)):
                waiting.setdefault(who, arrival)
                arrival += dice.expovariate(rate / 60)
            else:
                keen.remove(who)
        seekers = [Seeker(who, skills[who].rating, second - since) for who, since in waiting.items()]
        for table in pair(seekers, SEATS):
            for one in table:
                del waiting[one.player]
            yield table


def play(table, skills):
    bot = anchors(POOL)[level_near(POOL, statistics.fmean(one.rating for one in table))].rating
    bots = [bot] * (SEATS - len(table))
    strengths = [STRENGTHS[one.player] for one in table] + bots
    scale = MODEL.beta * 2**0.5
    shown = [strength - scale * math.log(dice.expovariate(1)) for strength in strengths]
    before = [skills[one.player] for one in table] + [Skill(bot, BOT_SIGMA) for bot in bots]
    after = after_match(before, [1 + sum(other > own for other in shown) for own in shown])
    for one, skill in zip(table, after, strict=False):
        skills[one.player] = skill


def ranks(values):
    order = sorted(range(len(values)), key=values.__getitem__)
    return sorted(range(len(values)), key=order.__getitem__)


if __name__ == "__main__":
    skills, played = [Skill()] * PLAYERS, [0] * PLAYERS
    print(f"Strengths spread by {SPREAD:.0f}")
    for matches in (10, 30, 100):
        for table in tables(100, skills, lambda who, matches=matches: played[who] < matches):
            play(table, skills)
            for one in table:
                played[one.player] += 1
        correlation = statistics.correlation(ranks(STRENGTHS), ranks([skill.mu for skill in skills]))
        error = (
            statistics.fmean((skill.mu - true) ** 2 for skill, true in zip(skills, STRENGTHS, strict=True))
            ** 0.5
        )
        sigma = statistics.fmean(it.sigma for it in skills)
        print(f"{matches} matches: rank correlation {correlation:.2f}, error {error:.0f}, ", end="")
        print(f"sigma {sigma:.0f}")
    for rate in (1, 10, 100):
        started = [
            table for table, _ in zip(tables(rate, skills, lambda who: True), range(1000), strict=False)
        ]
        waits = [one.waited for table in started for one in table]
        others = statistics.fmean(len(table) - 1 for table in started for _ in table)
        median, longest = statistics.median(waits), max(waits)
        print(f"{rate} a minute: median wait {median:.1f} s, longest {longest:.1f} s, ", end="")
        print(f"{others:.1f} of 3 opponents human")
