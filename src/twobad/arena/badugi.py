"""Badugi matches: one bot against a table of another, playing each deal from every seat."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from twobad.analysis.badugi.luck import luck
from twobad.analysis.badugi.reviewer import Replayed
from twobad.arena.duplicate import DealResult, Estimate, Progress, Table, lines_for, measure, rotations
from twobad.arena.entrants import BotLike, Entrant, enter
from twobad.arena.luck import luck_free as coachs_estimate
from twobad.badugi import Game, Rules
from twobad.badugi.betting import worst_payoff
from twobad.badugi.rules import make_rules
from twobad.bots.badugi.master3 import Master
from twobad.cards import read_seed
from twobad.game import BadInput

__all__ = ["match"]

BLINDS = (1, 2)
STACK = 200
MBB_A_CHIP = 1000 / BLINDS[1]


@dataclass(frozen=True)
class EstimateWithoutLuck(Estimate):
    luck_free: Estimate  # an estimate of the same figure that varies less


def match(
    bot: BotLike,
    opponent: BotLike,
    deals: int,
    *,
    players: int = 2,
    betting: str = "limit",
    stack: int = STACK,
    seed: int = 0,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
    save: str | Path | None = None,
    luck_free: bool = False,
) -> Estimate:
    """What `bot` wins a hand, in thousandths of a big blind, from `opponent` in all the other seats."""
    played_at = table(players, betting, stack)
    lineup = [enter(bot, "badugi"), *[enter(opponent, "badugi")] * (players - 1)]
    play_deal = partial(_play_deal, played_at, lineup, read_seed(seed), save is not None, luck_free)
    won, *rest = measure(play_deal, deals, workers=workers, cluster=cluster, progress=progress, save=save)
    return EstimateWithoutLuck(won.mean, won.margin, *rest) if luck_free else won


def table(players: int = 2, betting: str = "limit", stack: int = STACK) -> Table:
    rules = table_rules(players, betting, stack)
    return Table("badugi", players, partial(_deal, rules), worst_payoff(rules), "mbb a hand", MBB_A_CHIP)


def table_rules(players: int, betting: str, stack: int) -> Rules:
    if type(players) is not int or not 2 <= players <= 8:
        raise BadInput(f"Badugi is for 2 to 8 players, not {players!r}")
    return make_rules([stack] * players, BLINDS, betting)


def _deal(rules: Rules, seed: int) -> Game:
    return Game.deal(rules=rules, seed=seed, duplicate=True)


def _is_master(entrant: Entrant) -> bool:
    bot = entrant.make(0)
    return type(bot) is Master and bot.files == Master().files


def _play_deal(
    table: Table, lineup: list[Entrant], seed: int, saving: bool, luck_free: bool, number: int
) -> DealResult:
    games = rotations(table, lineup, seed, number)
    chips = sum([game.payoffs()[own] for own, (game, _, _) in enumerate(games)])
    figures = [chips * table.scale / len(games)]
    if luck_free and _is_master(lineup[1]):
        lucky = [luck(Replayed(game.record(), own, False), True) for own, (game, _, _) in enumerate(games)]
        figures.append((chips - sum(lucky)) * table.scale / len(games))
    elif luck_free:
        figures.append(coachs_estimate(games, "badugi"))
    return DealResult(figures, lines_for(number, games) if saving else "")
