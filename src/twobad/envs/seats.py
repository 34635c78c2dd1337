"""One learner's seat at each of many tables, with a bot in all the others."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import spaces

from twobad import replay
from twobad.arena.entrants import BotLike
from twobad.arrays.deals import Flags, Floats, Numbers
from twobad.arrays.setups import Setup
from twobad.envs.rendering import as_text
from twobad.fast.batch import count_of
from twobad.game import BadInput

MOST_REDEALS = 200


class Seats:
    """Between calls, each deal is over or waits for a choice of the learner's."""

    def __init__(
        self, size: int, game: str, opponent: BotLike, seat: int | None, settings: dict[str, Any]
    ) -> None:
        self.size, self._setup, self._seat = (
            count_of(size, "environments"),
            Setup(game, opponent, settings),
            seat,
        )
        players, self.encoding = self._setup.table.players, self._setup.encoding()
        if seat is not None and seat not in range(players):
            raise BadInput(f"The seats are 0 to {players - 1}, not {seat!r:.40}")
        self.observation_space = spaces.Box(0, 1, (self.encoding.columns.size,), np.float32)
        self.action_space = spaces.Discrete(self.encoding.actions)
        self.every, self.seats = np.arange(self.size), np.zeros(self.size, np.int64)
        self.masks = np.zeros((self.size, self.encoding.actions), np.bool_)
        self._ended = np.arange(self.encoding.actions) == 0  # samplers fail on an empty mask
        self.forfeited = np.zeros(self.size, np.bool_)  # by an illegal action
        self.begun = False

    def begin(self, random: np.random.Generator) -> None:
        self._random, self.deals = random, self._setup.deals(self.size, int(random.integers(1 << 63)))
        self.begun = True

    @property
    def over(self) -> Flags:
        return (self.deals.turn < 0) | self.forfeited

    def deal(self, games: Numbers) -> None:
        """A deal that ends before the learner's first choice is no episode, and is dealt again."""
        self.forfeited[games] = False
        for _ in range(MOST_REDEALS):
            if not len(games):
                return
            self.deals.reset(games)
            drawn = self._random.integers(self.deals.players, size=len(games))
            self.seats[games] = drawn if self._seat is None else self._seat
            self._wait(games)
            games = games[self.over[games]]
        raise BadInput(f"Seat {self._seat} had no choice in {MOST_REDEALS} deals in a row: take another")

    def act(self, games: Numbers, actions: Any) -> Flags:
        """Says which actions were outside their mask. Each of those forfeits its deal."""
        given, count = np.asarray(actions), self.encoding.actions
        if (
            given.shape != (self.size,)
            or given.dtype.kind not in "iu"
            or given.min() < 0
            or given.max() >= count
        ):
            raise BadInput(f"Each table's action is a whole number under {count}, not {actions!r:.60}")
        illegal = np.zeros(self.size, np.bool_)
        illegal[games] = ~self.masks[games, given[games]]
        legal = games[~illegal[games]]
        self.deals.play(legal, given[legal].astype(np.int64))
        self.forfeited |= illegal
        self._wait(legal)
        self.masks[illegal] = self._ended
        return illegal

    def _wait(self, games: Numbers) -> None:
        """Play the bots' turns and the learner's forced ones."""
        waiting = games
        while True:
            turn = self.deals.turn[waiting]
            own, forced = turn == self.seats[waiting], self.deals.forced[waiting]
            if (own & forced).any():
                self.deals.play(waiting[own & forced], self.deals.masks(waiting[own & forced]).argmax(1))
            self.deals.advance(waiting[~own & (turn >= 0)])
            waiting = waiting[(turn >= 0) & (forced | ~own)]
            if not len(waiting):
                break
        over = self.over[games]
        self.masks[games[over]] = self._ended
        self.masks[games[~over]] = self.deals.masks(games[~over])

    def observations(self, games: Numbers | None = None) -> Floats:
        games = self.every if games is None else games
        return self.deals.features(games, self.seats[games])

    def rewards(self) -> Any:
        payoffs = self.deals.payoffs()[self.every, self.seats]
        return np.where(self.forfeited, self._setup.table.worst, payoffs).astype(np.float64)

    def require_deal(self) -> None:
        if not self.begun:
            raise BadInput("No deal is in progress: call reset()")

    def text(self, game: int) -> str:
        self.require_deal()
        return as_text(replay(self.deals.record(game)), agent=int(self.seats[game]))
