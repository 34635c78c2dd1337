"""A round robin of any bots, and their ratings."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import combinations, combinations_with_replacement, permutations
from math import comb
from pathlib import Path
from typing import Any

from twobad.arena import plot
from twobad.arena.duplicate import (
    DealResult,
    Estimate,
    Progress,
    Table,
    lines_for,
    measure,
    rotations,
    seed_for,
)
from twobad.arena.entrants import BotLike, Entrant, enter
from twobad.arena.games import table_for
from twobad.cards import read_seed, shuffled
from twobad.game import BadInput

MOST_TABLES = 1000
Lineup = tuple[int, ...]


@dataclass(frozen=True)
class Standings:
    """Ratings, best first. A gap is what one bot should score against a table of the other.

    `scores[bot, opponent]` is what it did score. Mixed tables have none.
    """

    ratings: dict[str, Estimate]
    scores: dict[tuple[str, str], Estimate]
    unit: str

    def plot(self, path: str | Path) -> None:
        """Draw the ratings and their intervals as an SVG file."""
        Path(path).write_text(plot.intervals(self.ratings, f"Rating, in {self.unit}"), encoding="utf-8")


def round_robin(
    game: str,
    bots: Sequence[BotLike] | Mapping[str, BotLike],
    deals: int,
    *,
    mixed: bool = False,
    seed: int = 0,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
    save: str | Path | None = None,
    **settings: Any,
) -> Standings:
    """Each bot against a table of each other one; or, if `mixed`, every table of different bots.

    All tables play the same deals. `settings` are those of the game's `match`, and a mapping names the bots.
    """
    table = table_for(game, settings)
    if isinstance(bots, str) or len(bots) < 2:
        raise BadInput("A round robin needs at least 2 bots")
    lineups = _lineups(len(bots), table.players, mixed)
    named = bots.items() if isinstance(bots, Mapping) else [(None, bot) for bot in bots]
    entrants = [enter(bot, game, name) for name, bot in named]
    names = [entrant.name for entrant in entrants]
    for twice in {name for name in names if names.count(name) > 1}:
        raise BadInput(f"Two bots are called {twice}. In Python, name them with a dict")
    play_deal = partial(_play_deal, table, entrants, lineups, mixed, read_seed(seed), save is not None)
    figures = measure(play_deal, deals, workers=workers, cluster=cluster, progress=progress, save=save)
    ratings = dict(sorted(zip(names, figures, strict=False), key=lambda entry: -entry[1].mean))
    scores = {}
    for lineup, score in zip(() if mixed else lineups, figures[len(names) :], strict=True):
        bot, opponent = names[lineup[0]], names[lineup[1]]
        scores[bot, opponent] = score
        if table.players == 2:
            scores[opponent, bot] = Estimate(-score.mean, score.margin)
    return Standings(ratings, scores, table.unit)


def _lineups(bots: int, players: int, mixed: bool) -> list[Lineup]:
    if max(comb(bots, players) if mixed else 0, bots * (bots - 1)) > MOST_TABLES:
        raise BadInput(f"{bots} bots would need more than {MOST_TABLES:,} tables for each deal")
    if players == 2 or (mixed and bots >= players):
        return list(combinations(range(bots), players))
    if mixed:
        return [(*range(bots), *more) for more in combinations_with_replacement(range(bots), players - bots)]
    return [(bot, *[other] * (players - 1)) for bot, other in permutations(range(bots), 2)]


def _play_deal(
    table: Table,
    entrants: list[Entrant],
    lineups: list[Lineup],
    mixed: bool,
    seed: int,
    saving: bool,
    number: int,
) -> DealResult:
    """Each bot's rating from this deal alone, and then the first bot's score at each table.

    A seat is taken to earn its rating less the mean of its opponents'. Since every bot meets every other
    equally, a rating is then a multiple of the bot's winnings.
    """
    won, met, scores, lines = [0] * len(entrants), [0.0] * len(entrants), [], []
    for count, lineup in enumerate(lineups):
        if mixed:  # so that nobody always plays after the same bot
            lineup = tuple(shuffled(lineup, seed_for(seed, "seating", number, count)))
        games, first = rotations(table, [entrants[bot] for bot in lineup], seed, number), 0
        for game, _, places in games:
            for place, payoff in zip(places, game.payoffs(), strict=True):
                won[lineup[place]] += payoff
                met[lineup[place]] += (table.players - lineup.count(lineup[place])) / (table.players - 1)
                first += payoff * (place == 0)
        scores.append(first * table.scale / table.players)
        lines.append(lines_for(number, games) if saving else "")
    factor = table.scale * (len(entrants) - 1) / len(entrants)
    ratings = [factor * total / share for total, share in zip(won, met, strict=True)]
    return DealResult(ratings if mixed else ratings + scores, "".join(lines))
