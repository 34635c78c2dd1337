"""Many games at once, as arrays."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import ArrayLike, NDArray

from twobad.bigtwo import Rules
from twobad.bigtwo.rules import RulesLike
from twobad.bots.bigtwo.master1.columns import MOVE_SIZE, STATE_SIZE
from twobad.fast.batching import (
    choices_for,
    count_of,
    offsets_of,
    picked,
    seeds_for,
    share,
    threads_of,
    unfinished,
)
from twobad.fast.bigtwo import layout as at
from twobad.fast.bigtwo import observing, stepping
from twobad.fast.bigtwo.layout import Numbers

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


class Batch:
    """`size` games, dealt and ready.

    With `skip_forced`, a seat with one legal move makes it unasked. The seats in `greedy` play themselves,
    as `bigtwo/greedy`. Results depend on the seed, and not on the number of threads.
    """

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
        return batch

    def _set_up(
        self,
        groups: Sequence[tuple[int, RulesLike, int, Sequence[int]]],
        seed: int | None,
        skip_forced: bool,
        threads: int | None,
    ) -> None:
        sizes = [count_of(size, "games") for size, *_ in groups]
        self.size = count_of(sum(sizes), "games")
        self._threads, self._skip_forced = threads_of(threads), bool(skip_forced)
        self._tables = np.stack([_table(rules, players) for _, rules, players, _ in groups])
        self._rules = [Rules.of(rules) for _, rules, _, _ in groups]
        scripted = []
        for _, _, players, greedy in groups:
            if not set(greedy) <= set(range(players)):
                raise ValueError(f"The seats are 0 to {players - 1}, not {greedy!r:.40}")
            scripted.append(sum(1 << seat for seat in set(greedy)))
        self._games = np.zeros((self.size, at.GAME_SIZE), np.int64)
        self._games[:, at.TABLE] = np.repeat(range(len(groups)), sizes)
        self._games[:, at.GREEDY] = np.repeat(scripted, sizes)
        self._games[:, at.RANDOM] = seeds_for(seed, self.size)
        self._seats = max(players for _, _, players, _ in groups)
        self._payoffs = np.zeros((self.size, self._seats), np.int64)
        self.reset()

    @property
    def turn(self) -> Numbers:
        """Each game's seat to act, or -1."""
        return self._games[:, at.TURN].copy()

    @property
    def over(self) -> NDArray[np.bool_]:
        return self._games[:, at.TURN] < 0

    @property
    def winner(self) -> Numbers:
        """Each game's winning seat, or -1."""
        return np.where(self.over, self._games[:, at.WINNER], -1)

    @property
    def hands(self) -> Numbers:
        """Every seat's cards, as masks like those of `Legal`."""
        return self._games[:, at.HANDS : at.HANDS + self._seats].copy()

    @property
    def options(self) -> Numbers:
        """Each game's number of legal moves."""
        return self._games[:, at.OPTIONS].copy()

    def rules_of(self, game: int) -> Rules:
        return self._rules[int(self._games[game, at.TABLE])]

    def payoffs(self) -> Numbers:
        """A row a game: zeros until it is over. A dragon ends a game before any step."""
        return self._payoffs.copy()

    def reset(self, where: ArrayLike | None = None) -> None:
        """Deal again: every game, or those that a boolean array picks, such as `batch.over`."""
        self._step(picked(where, self.size), np.full(self.size, -1))

    def step(self, choices: ArrayLike, *, where: ArrayLike | None = None) -> Numbers:
        """Play each game's legal move of this index, and give the payoffs of the games that this ends.

        The choices of finished games are ignored, as are those that a boolean array `where` leaves out.
        """
        playing = ~self.over & picked(where, self.size)
        self._step(playing, choices_for(choices, self._games[:, at.OPTIONS], playing))
        return self._payoffs * playing[:, None]

    def _step(self, chosen: NDArray[np.bool_], choices: Numbers) -> None:
        self._run(stepping.step_games, self.size, chosen, choices, self._skip_forced, self._payoffs)

    def legal_moves(self) -> Legal:
        offsets = offsets_of(self._games[:, at.OPTIONS])
        cards = np.empty(offsets[-1], np.int64)
        self._run(stepping.list_moves, self.size, offsets, cards)
        return Legal(offsets, cards)

    def observe(self, games: ArrayLike | None = None) -> Observation:
        """The features of Master's first version, for each position and each move of `legal_moves()`.

        `games` picks some of the unfinished games by number.
        """
        chosen = self._unfinished(games)
        offsets = offsets_of(self._games[chosen, at.OPTIONS])
        states = np.zeros((len(chosen), STATE_SIZE), np.int16)
        moves = np.zeros((offsets[-1], MOVE_SIZE), np.int16)
        self._run(observing.observe_games, len(chosen), chosen, offsets, states, moves.reshape(-1))
        return Observation(chosen, states, offsets, moves)

    def observe_openly(self, games: ArrayLike | None = None) -> Features:
        """A row for each unfinished game that describes all its hands, for training a critic."""
        chosen = self._unfinished(games)
        rows = np.zeros((len(chosen), observing.OPEN_SIZE), np.int16)
        self._run(observing.observe_openly, len(chosen), chosen, rows)
        return rows

    def _unfinished(self, games: ArrayLike | None) -> Numbers:
        return unfinished(games, self.over)

    def _run(self, kernel: Callable[..., None], size: int, *arguments: Any) -> None:
        share(kernel, size, self._threads, self._tables, self._games, *arguments)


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
    share(stepping.play_random_games, games, threads_of(threads), table, seeds, payoffs, moves)
    return payoffs, moves


def _table(rules: RulesLike, players: int) -> Numbers:
    rules = Rules.of(rules)
    rules.check_players(players)
    return at.table_row(rules, players)
