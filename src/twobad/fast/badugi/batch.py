"""Many deals at once, as arrays."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from twobad.badugi.rules import make_rules
from twobad.fast.badugi import layout as at
from twobad.fast.badugi import observing, stepping
from twobad.fast.batching import choices_for, count_of, offsets_of, picked, seeds_for, share, threads_of

Numbers = NDArray[np.int64]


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


class Batch:
    """`size` deals, dealt and ready, with the settings of `Game.deal`.

    With `always_show`, a showdown has no turns. Results depend on the seed, and not on the number of threads.
    """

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

    def _set_up(
        self, groups: Sequence[tuple[Any, ...]], seed: int | None, always_show: bool, threads: int | None
    ) -> None:
        sizes = [count_of(size, "games") for size, *_ in groups]
        self.size, self._threads = count_of(sum(sizes), "games"), threads_of(threads)
        tables = [at.table_row(make_rules(*settings), bool(always_show)) for _, *settings in groups]
        self._games = np.zeros((self.size, at.GAME_SIZE), np.int64)
        self._games[:, : at.TABLE_SIZE] = np.repeat(tables, sizes, axis=0)
        self._games[:, at.RANDOM] = seeds_for(seed, self.size)
        self._seats = max(table[at.PLAYERS] for table in tables)
        self.reset()

    @property
    def turn(self) -> Numbers:
        """Each game's seat to act, or -1."""
        return self._games[:, at.TURN].copy()

    @property
    def over(self) -> NDArray[np.bool_]:
        return self._games[:, at.TURN] < 0

    @property
    def hands(self) -> Numbers:
        """Every seat's cards, as masks like those of `Legal`."""
        return self._of_seats(at.HANDS)

    @property
    def stacks(self) -> Numbers:
        """Every seat's chips behind, before any winnings."""
        return self._of_seats(at.STACKS)

    @property
    def pot(self) -> Numbers:
        return self._games[:, at.POT].copy()

    @property
    def to_call(self) -> Numbers:
        return self._games[:, at.TO_CALL].copy()

    @property
    def raise_range(self) -> Numbers:
        """A row a game: the least and most that may be bet or raised to, or zeros."""
        return self._games[:, at.LEAST : at.MOST + 1].copy()

    @property
    def options(self) -> Numbers:
        """Each game's number of legal moves."""
        counts = np.empty(self.size, np.int64)
        self._run(stepping.count_moves, self.size, counts)
        return counts

    def payoffs(self) -> Numbers:
        """A row a game: zeros until it is over."""
        return self._of_seats(at.PAYOFFS)

    def reset(self, where: ArrayLike | None = None) -> None:
        """Deal again: every game, or those that a boolean array picks, such as `batch.over`."""
        self._run(stepping.deal_games, self.size, picked(where, self.size))

    def step(
        self, choices: ArrayLike, totals: ArrayLike | None = None, *, where: ArrayLike | None = None
    ) -> Numbers:
        """Play each game's legal move of this index, and give the payoffs of the games that this ends.

        Where the move is a bet or raise, an entry of `totals` other than 0 replaces its total. The choices of
        finished games are ignored, as are those that a boolean array `where` leaves out.
        """
        playing = ~self.over & picked(where, self.size)
        given = np.where(playing, choices_for(choices, self.options, playing), -1)
        sized = np.zeros(self.size, np.int64) if totals is None else self._checked(np.asarray(totals), given)
        self._run(stepping.step_games, self.size, given, sized)
        return self.payoffs() * playing[:, None]

    def _checked(self, totals: NDArray[Any], choices: Numbers) -> Numbers:
        if totals.shape != (self.size,) or totals.dtype.kind not in "iu":
            raise ValueError(
                f"Totals are {self.size} whole numbers, not {totals.dtype} of shape {totals.shape}"
            )
        least, most = self.raise_range.T
        for game in np.flatnonzero(
            (most > 0) & (choices > 1) & (totals != 0) & ((totals < least) | (totals > most))
        ):
            raise ValueError(
                f"Game {game} allows a total from {least[game]} to {most[game]}, not {totals[game]}"
            )
        return totals.astype(np.int64)

    def legal_moves(self) -> Legal:
        offsets = offsets_of(self.options)
        moves = np.zeros((3, offsets[-1]), np.int64)
        self._run(stepping.list_moves, self.size, offsets, moves)
        return Legal(offsets, *moves)

    def observe(self) -> Observation:
        """The columns of `states` are listed in `twobad.fast.badugi.observing`."""
        playing = np.flatnonzero(~self.over)
        states = np.zeros((len(playing), observing.STATE_SIZE), np.float32)
        self._run(observing.observe_games, len(playing), playing, states)
        return Observation(playing, states)

    def _of_seats(self, first: int) -> Numbers:
        return self._games[:, first : first + self._seats].copy()

    def _run(self, kernel: Callable[..., None], size: int, *arguments: Any) -> None:
        share(kernel, size, self._threads, self._games, *arguments)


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
    share(stepping.play_random_games, games, threads_of(threads), table, seeds, payoffs, moves)
    return payoffs, moves
