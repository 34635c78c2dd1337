"""Many games at once, as arrays."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from twobad.bigtwo import Game, Rules
from twobad.bigtwo.rules import RulesLike
from twobad.bots.bigtwo.features.columns import MOVE_SIZE, STATE_SIZE
from twobad.bots.bigtwo.search import layout as at
from twobad.fast.batch import (
    BaseBatch,
    Flags,
    Numbers,
    count_of,
    games_of,
    offsets_of,
    read_only,
    run_in_threads,
    seeds_for,
    threads_of,
)
from twobad.fast.bigtwo import observing, positions, stepping
from twobad.game import BadInput

Features = NDArray[np.int16]


class Legal(NamedTuple):
    """Game `g` may play `cards[offsets[g]:offsets[g + 1]]`. Bit `i` is `rules.ranking.cards[i]`; 0 passes."""

    offsets: Numbers
    cards: Numbers


class Observation(NamedTuple):
    """What the seat to act knows in each unfinished game, in whole numbers where 32 stands for one."""

    games: Numbers  # the game that each row of `states` describes
    states: Features
    offsets: Numbers  # row `r` has the legal moves `moves[offsets[r] : offsets[r + 1]]`
    moves: Features


class Batch(BaseBatch):
    """`size` games, dealt and ready.

    With `skip_forced`, a seat with one legal move makes it unasked. The seats in `greedy` play themselves,
    as `bigtwo/greedy`. Results depend on the seed, and not on the number of threads.
    """

    layout = at

    def __init__(
        self,
        size: int,
        rules: RulesLike = "classic",
        players: int = 4,
        seed: int | None = None,
        *,
        skip_forced: bool = False,
        greedy: Sequence[int] = (),
        threads: int | None = None,
    ) -> None:
        self._set_up([(size, rules, players, greedy)], seed, skip_forced, threads)
        self.reset()

    @classmethod
    def mixed(
        cls,
        groups: Sequence[tuple[int, RulesLike, int, Sequence[int]]],
        seed: int | None = None,
        *,
        skip_forced: bool = False,
        threads: int | None = None,
    ) -> Self:
        """Several kinds of table in one batch, each given as `(size, rules, players, greedy)`."""
        batch = cls.__new__(cls)
        batch._set_up(groups, seed, skip_forced, threads)
        batch.reset()
        return batch

    @classmethod
    def from_games(
        cls,
        games: Iterable[Game],
        seed: int | None = None,
        *,
        skip_forced: bool = False,
        greedy: Sequence[int] = (),
        threads: int | None = None,
    ) -> Self:
        """Goes on from these positions, and leaves the games as they are. `seed` is for later deals."""
        given, batch = games_of(games, Game, "Big Two"), cls.__new__(cls)
        tables = [(game.rules, game.players) for game in given]
        sizes = Counter(tables)
        batch._set_up([(size, *table, greedy) for table, size in sizes.items()], seed, skip_forced, threads)
        numbers = {table: number for number, table in enumerate(sizes)}
        batch.rows[:, at.TABLE] = [numbers[table] for table in tables]
        positions.fill(batch.rows, given)
        batch._resume(~batch.over)
        return batch

    def _set_up(
        self,
        groups: Sequence[tuple[int, RulesLike, int, Sequence[int]]],
        seed: int | None,
        skip_forced: bool,
        threads: int | None,
    ) -> None:
        sizes = [count_of(size, "games") for size, *_ in groups]
        tables, greedy_seats = [_table(rules, players) for _, rules, players, _ in groups], []
        for _, _, players, greedy in groups:
            if not set(greedy) <= set(range(players)):
                raise BadInput(f"The seats are 0 to {players - 1}, not {greedy!r:.40}")
            greedy_seats.append(sum(1 << seat for seat in set(greedy)))
        self._allocate(sizes, max((players for _, _, players, _ in groups), default=0), seed, threads)
        self._constants, self._skip_forced = (np.stack(tables),), bool(skip_forced)
        self.rows[:, at.TABLE] = np.repeat(range(len(groups)), sizes)
        self.rows[:, at.GREEDY] = np.repeat(greedy_seats, sizes)

    def _deal(self, chosen: Flags) -> None:
        self.run(stepping.step_games, self.size, chosen, np.full(self.size, stepping.DEAL), self._skip_forced)

    def _resume(self, chosen: Flags) -> None:
        choices = np.full(self.size, stepping.RESUME)
        self.run(stepping.step_games, self.size, chosen, choices, self._skip_forced)

    @property
    def options(self) -> Numbers:
        return read_only(self.rows[:, at.OPTIONS].copy())

    @property
    def winner(self) -> Numbers:
        """Each game's winning seat, or -1. A dragon ends a game before any step."""
        return read_only(np.where(self.over, self.rows[:, at.WINNER], -1))

    def step(self, choices: ArrayLike, *, where: ArrayLike | None = None) -> Numbers:
        """Play each game's legal move of this index, and give the payoffs of the games that this ends.

        The choices of finished games are ignored, as are those that a boolean array `where` leaves out.
        """
        moving, given = self._checked(choices, where)
        self.run(stepping.step_games, self.size, moving, given, self._skip_forced)
        return self._rewards(moving)

    def legal_moves(self) -> Legal:
        offsets = offsets_of(self.rows[:, at.OPTIONS])
        cards = np.empty(offsets[-1], np.int64)
        self.run(stepping.list_moves, self.size, offsets, cards)
        return Legal(offsets, cards)

    def observe(self, games: ArrayLike | None = None) -> Observation:
        """Master's common features, for each position and each move of `legal_moves()`.

        `games` picks some of the unfinished games by number.
        """
        chosen = self.unfinished(games)
        offsets = offsets_of(self.rows[chosen, at.OPTIONS])
        states = np.zeros((len(chosen), STATE_SIZE), np.int16)
        moves = np.zeros((offsets[-1], MOVE_SIZE), np.int16)
        self.run(observing.observe_games, len(chosen), chosen, offsets, states, moves.reshape(-1))
        return Observation(chosen, states, offsets, moves)

    def observe_openly(self, games: ArrayLike | None = None) -> Features:
        """A row for each unfinished game that describes all its hands, for training a critic."""
        chosen = self.unfinished(games)
        rows = np.zeros((len(chosen), observing.OPEN_SIZE), np.int16)
        self.run(observing.observe_openly, len(chosen), chosen, rows)
        return rows


def random_games(
    games: int,
    rules: RulesLike = "classic",
    players: int = 4,
    seed: int | None = None,
    *,
    threads: int | None = None,
) -> tuple[Numbers, Numbers]:
    """Deal and play whole games at random inside the kernel. Gives each one's payoffs and number of moves."""
    table, seeds = _table(rules, players), seeds_for(seed, count_of(games, "games"))
    payoffs, moves = np.zeros((games, players), np.int64), np.zeros(games, np.int64)
    run_in_threads(stepping.play_random_games, games, threads_of(threads), table, seeds, payoffs, moves)
    return payoffs, moves


def _table(rules: RulesLike, players: int) -> Numbers:
    rules = Rules.of(rules)
    rules.check_players(players)
    return np.array(at.table_row(rules, players))
