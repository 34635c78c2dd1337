"""Big Two matches: one bot against a table of another, playing each deal from every seat."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

from twobad.arena.duplicate import Estimate, Progress, load_bot, measure, play_out, seed_for
from twobad.bigtwo import Game, Rules
from twobad.bigtwo.rules import RulesLike


@dataclass(frozen=True)
class Result:
    score: Estimate  # the bot's payoff a deal; par is 0
    wins: Estimate  # its share of the wins


def match(
    bot: str,
    opponent: str,
    deals: int,
    *,
    rules: RulesLike = "classic",
    players: int = 4,
    seed: int = 0,
    workers: int | None = None,
    progress: Progress | None = None,
) -> Result:
    """Measure `bot` in one seat against `opponent` in all the others."""
    rules = Rules.of(rules)
    rules.check_players(players)
    for name in (bot, opponent):
        load_bot(name, "bigtwo", seed)
    play_deal = partial(_play_deal, bot, opponent, rules, players, seed)
    return Result(*measure(play_deal, deals, workers=workers, progress=progress))


def _play_deal(
    bot: str, opponent: str, rules: Rules, players: int, seed: int, number: int
) -> tuple[float, float]:
    dealt = Game.deal(rules, players, seed_for(seed, "deal", number))
    score = wins = 0
    for own in range(players):
        names = [bot if seat == own else opponent for seat in range(players)]
        seats = [
            load_bot(name, "bigtwo", seed_for(seed, "bot", number, seat)) for seat, name in enumerate(names)
        ]
        game = dealt.copy()
        score += play_out(game, seats, names)[own]
        wins += game.winner == own
    return score / players, wins / players
