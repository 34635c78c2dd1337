"""Who sits with whom in a round: new company for everyone, and the bots' tables shared out."""

from __future__ import annotations

import math
from collections.abc import Sequence
from itertools import combinations
from random import Random

from twobad.server.events.night import Entrant

# What a seating costs, in units of one repeated meeting.
BOTS = 100  # for each earlier round that someone at a table with bots has had with them
GAP = 0.2  # by standing, for two players who are a table apart in it; it grows with the square
TRIES = 40_000
HEAT, COOLING = 0.45, 2000  # simulated annealing, heated again after so many tries

Tables = list[list[int]]


def draw(
    players: Sequence[Entrant], seats: int, dice: Random, *, ranked: bool, last: bool
) -> list[list[Entrant]]:
    """Even tables. `ranked` players come in order of standing, and their tables go from the top down.

    Otherwise the round after this is planned too, since a careless round can leave the next no new company.
    """
    count, everyone = -(-len(players) // seats), range(len(players))
    sizes = [(len(players) + count - 1 - index) // count for index in range(count)]
    met: list[list[float]] = [[len(a.sat.items() & b.sat.items()) for b in players] for a in players]
    gaps = [[GAP * ranked * ((a - b) / seats) ** 2 for b in everyone] for a in everyone]
    rounds = []
    for _ in range(1 if ranked or last else 2):
        order = iter(everyone if ranked else dice.sample(everyone, len(players)))
        rounds.append([[next(order) for _ in range(size)] for size in sizes])
    if count > 1:
        rounds[0] = _improved(rounds, met, gaps, [one.with_bots for one in players], seats, dice)
    return [[players[one] for one in table] for table in sorted(rounds[0], key=lambda it: sum(it) / len(it))]


def _improved(
    rounds: list[Tables],
    met: list[list[float]],
    gaps: list[list[float]],
    with_bots: list[int],
    seats: int,
    dice: Random,
) -> Tables:
    """The first round of the cheapest plan that random swaps find. A pair's nth meeting costs n - 1."""

    def cost(one: int, table: list[int], tables: Tables) -> float:
        """Of adding someone to the others at a table."""
        bots = BOTS * with_bots[one] if len(table) < seats - 1 and tables is rounds[0] else 0
        return bots + sum(met[one][other] + gaps[one][other] for other in table)

    def count(one: int, table: list[int], times: int) -> None:
        for other in table:
            met[one][other] = met[other][one] = met[one][other] + times

    total = 0.0
    for tables in rounds:
        for table in tables:
            total += sum(BOTS * with_bots[one] for one in table if len(table) < seats and tables is rounds[0])
            for a, b in combinations(table, 2):
                total += met[a][b] + gaps[a][b]
                count(a, [b], +1)
    least, best = total, [list(table) for table in rounds[0]]
    for step in range(min(TRIES, 150 * len(met) ** 2)):
        if not least:
            break
        tables = dice.choice(rounds)
        here, there = dice.sample(tables, 2)
        a, b = here.pop(dice.randrange(len(here))), there.pop(dice.randrange(len(there)))
        count(a, here, -1)
        count(b, there, -1)
        change = (
            cost(a, there, tables) + cost(b, here, tables) - cost(a, here, tables) - cost(b, there, tables)
        )
        if change <= 0 or dice.random() < math.exp(-change / (HEAT * (1 - step % COOLING / COOLING))):
            a, b, total = b, a, total + change
        for one, table in ((a, here), (b, there)):
            count(one, table, +1)
            table.append(one)
        if total < least - 1e-9:
            least, best = total, [list(table) for table in rounds[0]]
    return best
