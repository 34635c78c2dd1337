"""Many deals at once, as arrays."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from twobad.badugi import Game
from twobad.badugi.rules import make_rules
from twobad.fast.badugi import layout as at
from twobad.fast.badugi import observing, positions, stepping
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
from twobad.game import BadInput


class Legal(NamedTuple):
    """Game `g` has the moves from `offsets[g]` up to `offsets[g + 1]`, in the engine's order."""

    offsets: Numbers
    actions: Numbers  # places in ACTIONS
    amounts: Numbers  # the total of a bet or raise
    cards: Numbers  # what a draw throws: bit `i` is `CARDS[i]`


class Observation(NamedTuple):
    """What the seat to act knows in each unfinished game."""

    games: Numbers  # the game that each row of `states` describes
    states: NDArray[np.float32]


class Batch(BaseBatch):
    """`size` deals, dealt and ready, with the settings of `Game.deal`.

    With `always_show`, a showdown has no turns. Results depend on the seed, and not on the number of threads.
    """

    layout = at

    def __init__(
        self,
        size: int,
        stacks: Sequence[int] = (200,) * 6,
        blinds: Sequence[int] = (1, 2),
        betting: str = "limit",
        max_raises: int = 4,
        *,
        seed: int | None = None,
        always_show: bool = False,
        threads: int | None = None,
    ) -> None:
        self._set_up([(size, stacks, blinds, betting, max_raises)], seed, always_show, threads)

    @classmethod
    def mixed(
        cls,
        groups: Sequence[tuple[Any, ...]],
        seed: int | None = None,
        *,
        always_show: bool = False,
        threads: int | None = None,
    ) -> Self:
        """Several kinds of table in one batch, each given as `(size, stacks, blinds, betting)`."""
        batch = cls.__new__(cls)
        batch._set_up(groups, seed, always_show, threads)
        return batch

    @classmethod
    def from_games(
        cls,
        games: Iterable[Game],
        seed: int | None = None,
        *,
        always_show: bool = False,
        threads: int | None = None,
    ) -> Self:
        """Goes on from these positions, and leaves the games as they are.

        Draws come from the top of each game's stub. `seed` is for reshuffles and later deals.
        """
        given, batch = games_of(games, Game, "Badugi"), cls.__new__(cls)
        batch._allocate([len(given)], max([game.players for game in given], default=0), seed, threads)
        positions.fill(batch.rows, given)
        batch.rows[:, at.ALWAYS_SHOW] = bool(always_show)
        return batch

    def _set_up(
        self, groups: Sequence[tuple[Any, ...]], seed: int | None, always_show: bool, threads: int | None
    ) -> None:
        sizes = [count_of(size, "games") for size, *_ in groups]
        tables = [at.table_row(make_rules(*settings), bool(always_show)) for _, *settings in groups]
        self._allocate(sizes, max((table[at.PLAYERS] for table in tables), default=0), seed, threads)
        self.rows[:, : at.TABLE_SIZE] = np.repeat(tables, sizes, axis=0)
        self.reset()

    def _deal(self, chosen: Flags) -> None:
        self.run(stepping.deal_games, self.size, chosen)

    @property
    def stacks(self) -> Numbers:
        """Every seat's chips behind, before any winnings."""
        return read_only(self._by_seat(at.STACKS))

    @property
    def pot(self) -> Numbers:
        return read_only(self.rows[:, at.POT].copy())

    @property
    def to_call(self) -> Numbers:
        return read_only(self.rows[:, at.TO_CALL].copy())

    @property
    def raise_range(self) -> Numbers:
        """A row a game: the least and most that may be bet or raised to, or zeros."""
        return read_only(self.rows[:, at.LEAST : at.MOST + 1].copy())

    @property
    def options(self) -> Numbers:
        counts = np.empty(self.size, np.int64)
        self.run(stepping.count_moves, self.size, counts)
        return read_only(counts)

    def step(
        self, choices: ArrayLike, totals: ArrayLike | None = None, *, where: ArrayLike | None = None
    ) -> Numbers:
        """Play each game's legal move of this index, and give the payoffs of the games that this ends.

        Where the move is a bet or raise, an entry of `totals` other than 0 replaces its total. The choices of
        finished games are ignored, as are those that a boolean array `where` leaves out.
        """
        moving, given = self._checked(choices, where)
        given[~moving] = -1
        sized = np.zeros(self.size, np.int64) if totals is None else self._checked_totals(totals, given)
        self.run(stepping.step_games, self.size, given, sized)
        return self._rewards(moving)

    def _checked_totals(self, totals: ArrayLike, choices: Numbers) -> Numbers:
        given, (least, most) = self._integers(totals, "Totals"), self.raise_range.T
        raising = (most > 0) & (choices > 1) & (given != 0)
        for game in np.flatnonzero(raising & ((given < least) | (given > most))):
            raise BadInput(
                f"Game {game} allows a total from {least[game]} to {most[game]}, not {given[game]}"
            )
        return given

    def legal_moves(self) -> Legal:
        offsets = offsets_of(self.options)
        moves = np.zeros((3, offsets[-1]), np.int64)
        self.run(stepping.list_moves, self.size, offsets, moves)
        return Legal(offsets, *moves)

    def observe(self) -> Observation:
        """The columns of `states` are listed in `twobad.fast.badugi.observing.STATE`."""
        playing = self.unfinished()
        states = np.zeros((len(playing), observing.STATE_SIZE), np.float32)
        self.run(observing.observe_games, len(playing), playing, states)
        return Observation(playing, states)


def random_games(
    games: int,
    stacks: Sequence[int] = (200,) * 6,
    blinds: Sequence[int] = (1, 2),
    betting: str = "limit",
    max_raises: int = 4,
    *,
    seed: int | None = None,
    threads: int | None = None,
) -> tuple[Numbers, Numbers]:
    """Deal and play whole games at random inside the kernel. Gives each one's payoffs and number of moves."""
    table, seeds = np.zeros(at.GAME_SIZE, np.int64), seeds_for(seed, count_of(games, "games"))
    table[: at.TABLE_SIZE] = at.table_row(make_rules(stacks, blinds, betting, max_raises), always_show=False)
    payoffs, moves = np.zeros((games, len(stacks)), np.int64), np.zeros(games, np.int64)
    run_in_threads(stepping.play_random_games, games, threads_of(threads), table, seeds, payoffs, moves)
    return payoffs, moves
