"""Badugi matches: one bot against a table of another, playing each deal from every seat."""

from __future__ import annotations

from functools import partial

from twobad.arena.duplicate import Estimate, Progress, load_bot, measure, play_out, seed_for
from twobad.badugi import Game, Rules
from twobad.badugi.rules import make_rules

BLINDS = (1, 2)
STACK = 200
MBB_A_CHIP = 1000 / BLINDS[1]


def match(
    bot: str,
    opponent: str,
    deals: int,
    *,
    players: int = 2,
    betting: str = "limit",
    stack: int = STACK,
    seed: int = 0,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Estimate:
    """What `bot` wins a hand, in thousandths of a big blind, from `opponent` in all the other seats."""
    rules = table_rules(players, betting, stack)
    for name in (bot, opponent):
        load_bot(name, "badugi", seed)
    play_deal = partial(_play_deal, bot, opponent, rules, seed)
    return measure(play_deal, deals, workers=workers, progress=progress)[0]


def table_rules(players: int, betting: str, stack: int) -> Rules:
    if type(players) is not int or not 2 <= players <= 8:
        raise ValueError(f"Badugi is for 2 to 8 players, not {players!r}")
    return make_rules([stack] * players, BLINDS, betting)


def _play_deal(bot: str, opponent: str, rules: Rules, seed: int, number: int) -> tuple[float]:
    players = len(rules.stacks)
    dealt = Game.deal(rules=rules, seed=seed_for(seed, "deal", number), duplicate=True)
    seeds = [seed_for(seed, "bot", number, seat) for seat in range(players)]
    others = [load_bot(opponent, "badugi", own) for own in seeds]
    chips = 0
    for own in range(players):
        seats, names = list(others), [opponent] * players
        seats[own], names[own] = load_bot(bot, "badugi", seeds[own]), bot
        chips += play_out(dealt.copy(), seats, names)[own]
    return (chips * MBB_A_CHIP / players,)
