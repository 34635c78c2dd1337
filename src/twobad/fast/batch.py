"""What both games' batches share. A game's subclass says how to deal, count moves and play them."""

from __future__ import annotations

import os
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import pairwise
from typing import Any, Protocol, TypeVar

import numpy as np
from loky import cpu_count
from numpy.typing import ArrayLike, NDArray

from twobad.game import BadInput

Numbers = NDArray[np.int64]
Flags = NDArray[np.bool_]
A = TypeVar("A", bound=np.ndarray[Any, Any])
G = TypeVar("G")
LEAST_SHARE = 256  # games; a thread is not worth waking for fewer


class Layout(Protocol):
    """The columns of a game's row that every game has. HANDS and PAYOFFS begin an entry for each seat."""

    TURN: int
    RANDOM: int
    HANDS: int
    PAYOFFS: int
    GAME_SIZE: int


class BaseBatch(ABC):
    """Many games, each a row of `rows`. That array, `run` and `unfinished` are for twobad's own kernels."""

    layout: Layout
    _constants: tuple[Numbers, ...] = ()  # what each kernel takes before the rows

    def _allocate(self, sizes: Sequence[int], seats: int, seed: int | None, threads: int | None) -> None:
        self.size = count_of(sum(sizes), "games")
        self._seats, self._threads = seats, threads_of(threads)
        self.rows = np.zeros((self.size, self.layout.GAME_SIZE), np.int64)
        self.rows[:, self.layout.RANDOM] = seeds_for(seed, self.size)

    @abstractmethod
    def _deal(self, chosen: Flags) -> None: ...

    @property
    @abstractmethod
    def options(self) -> Numbers:
        """Each game's number of legal moves."""

    @property
    def turn(self) -> Numbers:
        """Each game's seat to act, or -1."""
        return read_only(self.rows[:, self.layout.TURN].copy())

    @property
    def over(self) -> Flags:
        return read_only(self.rows[:, self.layout.TURN] < 0)

    @property
    def hands(self) -> Numbers:
        """Every seat's cards, as masks like those of `legal_moves()`."""
        return read_only(self._by_seat(self.layout.HANDS))

    def payoffs(self) -> Numbers:
        """A row a game: zeros until it is over."""
        return self._by_seat(self.layout.PAYOFFS)

    def reset(self, where: ArrayLike | None = None) -> None:
        """Deal again: every game, or those that a boolean array picks, such as `batch.over`."""
        self._deal(self._picked(where))

    def unfinished(self, games: ArrayLike | None = None) -> Numbers:
        """The numbers of all unfinished games, or of those given, which must be unfinished."""
        playing = np.flatnonzero(~self.over)
        if games is None:
            return playing
        given = np.asarray(games)
        if given.ndim != 1 or given.dtype.kind not in "iu" or not np.isin(given, playing, kind="table").all():
            raise BadInput(f"`games` lists the numbers of unfinished games, not {games!r:.60}")
        return given.astype(np.int64)

    def run(self, kernel: Callable[..., None], size: int, *arguments: Any) -> None:
        run_in_threads(kernel, size, self._threads, *self._constants, self.rows, *arguments)

    def _by_seat(self, first: int) -> Numbers:
        return self.rows[:, first : first + self._seats].copy()

    def _picked(self, where: ArrayLike | None) -> Flags:
        chosen = np.ones(self.size, np.bool_) if where is None else np.array(where)
        if chosen.shape != (self.size,) or chosen.dtype != np.bool_:
            raise BadInput(f"`where` is {self.size} booleans, not {chosen.dtype} of shape {chosen.shape}")
        return chosen

    def _integers(self, values: ArrayLike, what: str) -> Numbers:
        given = np.asarray(values)
        if given.shape != (self.size,) or given.dtype.kind not in "iu":
            raise BadInput(f"{what} are {self.size} whole numbers, not {given.dtype} of shape {given.shape}")
        return given.astype(np.int64)

    def _checked(self, choices: ArrayLike, where: ArrayLike | None) -> tuple[Flags, Numbers]:
        """The games that a step moves, and its choices, which are legal in those games."""
        given, options = self._integers(choices, "Choices"), self.options
        moving = (options > 0) & self._picked(where)
        for game in np.flatnonzero(moving & ((given < 0) | (given >= options)))[:1]:
            raise BadInput(f"Game {game} has the moves 0 to {options[game] - 1}, not {given[game]}")
        return moving, given

    def _rewards(self, moved: Flags) -> Numbers:
        """The payoffs of the games that a step has just ended."""
        rewards, ended = np.zeros((self.size, self._seats), np.int64), np.flatnonzero(moved & self.over)
        rewards[ended] = self.rows[ended, self.layout.PAYOFFS : self.layout.PAYOFFS + self._seats]
        return rewards


def read_only(array: A) -> A:
    """For a copy of a batch's state, where an assignment would otherwise be lost in silence."""
    array.flags.writeable = False
    return array


def games_of(games: Iterable[G], kind: type[G], name: str) -> list[G]:
    if not isinstance(games, Iterable):
        raise BadInput(f"A batch is made from a list of games, not from a {type(games).__name__}")
    listed = list(games)
    for number, game in enumerate(listed):
        if not isinstance(game, kind):
            raise BadInput(f"Game {number} is not a game of {name}, but {game!r:.60}")
    return listed


def count_of(number: object, what: str) -> int:
    if not isinstance(number, int | np.integer) or number < 1:
        raise BadInput(f"The number of {what} is a whole number from 1 up, not {number!r:.40}")
    return int(number)


def threads_of(threads: int | None) -> int:
    return _cores() if threads is None else count_of(threads, "threads")


_cores: Callable[[], int] = cache(cpu_count)


def seeds_for(seed: int | None, size: int) -> Numbers:
    if seed is not None and (not isinstance(seed, int | np.integer) or seed < 0):
        raise BadInput(f"A seed is a whole number from 0 up, not {seed!r:.40}")
    return np.random.PCG64(seed).random_raw(size).view(np.int64)


def offsets_of(counts: Numbers) -> Numbers:
    return np.concatenate(([0], np.cumsum(counts)))


def entries_of(offsets: Numbers, games: Numbers) -> tuple[Numbers, Numbers]:
    """For each entry that belongs to these games: its game's place in the list, and its index."""
    counts = offsets[games + 1] - offsets[games]
    rows = np.repeat(np.arange(len(games)), counts)
    return rows, np.arange(len(rows)) + (offsets[games] - offsets_of(counts)[:-1])[rows]


@cache
def _pool(threads: int, process: int) -> ThreadPoolExecutor:
    """One pool a process, since a forked child inherits no threads."""
    return ThreadPoolExecutor(threads)


def run_in_threads(kernel: Callable[..., None], size: int, threads: int, *arguments: Any) -> None:
    """Run `kernel(start, stop, *arguments)` over `size` games."""
    # More parts than threads, since some games take much longer than others.
    parts = min(3 * threads, size // LEAST_SHARE)
    if min(threads, parts) < 2:
        kernel(0, size, *arguments)
        return
    pool, bounds = _pool(threads, os.getpid()), [size * part // parts for part in range(parts + 1)]
    for part in [pool.submit(kernel, start, stop, *arguments) for start, stop in pairwise(bounds)]:
        part.result()
