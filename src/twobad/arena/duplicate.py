"""Plays each deal from every seat, and says how sure the averages are."""

from __future__ import annotations

import json
from collections.abc import Callable, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from functools import partial
from hashlib import shake_256
from numbers import Integral
from pathlib import Path
from typing import NamedTuple

from twobad import bots
from twobad.analysis.skill import Mean
from twobad.arena.entrants import Entrant, crash
from twobad.arena.executors import run
from twobad.cards import read_seed
from twobad.game import BadInput, Game, IllegalMove

Sample = Sequence[float]
Progress = Callable[[int], object]  # told how many more deals are done


class Table(NamedTuple):
    """What the arena needs to know of a game and its rules."""

    game: str
    players: int
    deal: Callable[[int], Game]  # from a seed
    worst: int  # no seat's payoff is lower
    unit: str = "points a deal"
    scale: float = 1  # units to a point or chip


class Played(NamedTuple):
    """A finished game, and the place in the line-up of whoever had each seat."""

    game: Game
    names: list[str]
    places: list[int]


class DealResult(NamedTuple):
    """One deal's figures, and the lines that describe its games where they are to be saved."""

    figures: Sample
    lines: str = ""


@dataclass(frozen=True)
class Estimate:
    """A mean, and half the width of its 95% interval."""

    mean: float
    margin: float

    @classmethod
    def of(cls, samples: Sequence[float]) -> Estimate:
        return cls(*Mean.of(samples))

    def to_dict(self) -> dict[str, float]:
        return {"mean": self.mean, "low": self.mean - self.margin, "high": self.mean + self.margin}


def seed_for(seed: int, *purpose: object) -> int:
    """A seed for one deal or one bot, which tells nothing of the others."""
    return int.from_bytes(shake_256(f"arena {read_seed(seed):x} {purpose}".encode()).digest(8))


def play_out(game: Game, seats: Sequence[bots.Bot], names: Sequence[str], deal: str = "") -> list[int]:
    """Play a game to its end, with a bot and its name for each seat, and give the payoffs."""
    while (seat := game.turn) is not None:
        play_turn(game, seats[seat], names[seat], deal)
    return game.payoffs()


def play_turn(game: Game, bot: bots.Bot, name: str, deal: str) -> None:
    view = game.view(game.turn)
    try:
        move = bot.act(view)
    except Exception as error:
        raise crash(name, error, f"in seat {game.turn}{deal}", game.record()) from None
    try:
        game.play(move)
    except IllegalMove as error:
        where = f"seat {game.turn}{deal}"
        raise BadInput(f"{name} chose the illegal move '{move!s:.40}': {error} ({where})") from error


def rotations(table: Table, lineup: Sequence[Entrant], seed: int, number: int) -> list[Played]:
    """A deal played once for each turn of the line-up round the table, by new bots each time."""
    dealt, seats, games = table.deal(seed_for(seed, "deal", number)), range(table.players), []
    seeds = [seed_for(seed, "bot", number, seat) for seat in seats]
    for turned in seats:
        places = [(seat - turned) % table.players for seat in seats]
        game, names = dealt.copy(), [lineup[place].name for place in places]
        players = [lineup[place].make(own) for place, own in zip(places, seeds, strict=True)]
        play_out(game, players, names, f" of deal {number}, seed {seed}; the seats' bots had seeds {seeds}")
        games.append(Played(game, names, places))
    return games


def lines_for(number: int, games: Sequence[Played]) -> str:
    rows = [
        {"deal": number, "bots": names, "payoffs": game.payoffs(), "record": game.record()}
        for game, names, _ in games
    ]
    return "".join([json.dumps(row) + "\n" for row in rows])


def measure(
    play_deal: Callable[[int], Sample | DealResult],
    deals: int,
    *,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
    save: str | Path | None = None,
) -> list[Estimate]:
    """Estimate each figure that `play_deal(number)` gives, counting a deal as one sample.

    The result does not depend on the number of workers.
    """
    if isinstance(deals, bool) or not isinstance(deals, Integral) or deals < 2:
        raise BadInput(f"An interval needs at least 2 deals, not {deals!r}")
    size = min(max(deals // 100, 10), 200)
    chunks = (range(start, min(start + size, deals)) for start in range(0, deals, size))
    samples: list[Sample] = []
    with ExitStack() as stack:
        file = None
        for done in stack.enter_context(
            closing(run(partial(_play_chunk, play_deal), chunks, workers, cluster))
        ):
            samples += [result.figures for result in done]
            if save is not None:
                # Opened late, so that a run that cannot start leaves an earlier one's file whole.
                file = file or stack.enter_context(open(save, "w", encoding="utf-8", newline="\n"))
                file.writelines([result.lines for result in done])
            if progress:
                progress(len(done))
    return [Estimate.of(column) for column in zip(*samples, strict=True)]


def _play_chunk(play_deal: Callable[[int], Sample | DealResult], numbers: range) -> list[DealResult]:
    return [done if isinstance(done, DealResult) else DealResult(done) for done in map(play_deal, numbers)]
