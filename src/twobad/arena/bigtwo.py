"""Big Two matches: one bot against a table of another, playing each deal from every seat."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import cast

from twobad.arena import luck
from twobad.arena.duplicate import DealResult, Estimate, Progress, Table, lines_for, measure, rotations
from twobad.arena.entrants import BotLike, Entrant, enter
from twobad.bigtwo import PRESETS, Game, Rules
from twobad.bigtwo.rules import RulesLike
from twobad.bigtwo.scoring import worst_payoff
from twobad.bots.bigtwo.master import Master
from twobad.cards import read_seed

__all__ = ["Result", "match"]


@dataclass(frozen=True)
class Result:
    score: Estimate  # the bot's payoff a deal; par is 0
    wins: Estimate  # its share of the wins
    luck_free: Estimate | None = None  # the coach's estimate of the score, if it was asked for


def table(rules: RulesLike = "classic", players: int = 4) -> Table:
    rules = Rules.of(rules)
    rules.check_players(players)
    return Table("bigtwo", players, partial(Game.deal, rules, players), worst_payoff(rules, players))


def match(
    bot: BotLike,
    opponent: BotLike,
    deals: int,
    *,
    rules: RulesLike = "classic",
    players: int = 4,
    seed: int = 0,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
    save: str | Path | None = None,
    luck_free: bool = False,
) -> Result:
    """Measure `bot` in one seat against `opponent` in all the others."""
    played_at = table(rules, players)
    lineup = [enter(bot, "bigtwo"), *[enter(opponent, "bigtwo")] * (players - 1)]
    play_deal = partial(_play_deal, played_at, lineup, read_seed(seed), save is not None, luck_free)
    return Result(*measure(play_deal, deals, workers=workers, cluster=cluster, progress=progress, save=save))


def _play_deal(
    table: Table, lineup: list[Entrant], seed: int, saving: bool, luck_free: bool, number: int
) -> DealResult:
    games = rotations(table, lineup, seed, number)
    score = sum([game.payoffs()[own] for own, (game, _, _) in enumerate(games)])
    wins = sum([cast(Game, game).winner == own for own, (game, _, _) in enumerate(games)])
    figures = [score / len(games), wins / len(games)]
    if luck_free:
        rules, unit = cast(Game, games[0].game).rules, Master().unit
        figures.append(luck.luck_free(games, "bigtwo") / 1000 * unit(rules) / unit(PRESETS["classic"]))
    return DealResult(figures, lines_for(number, games) if saving else "")
