"""Gymnasium's environment for one agent at one table."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np

from twobad.arena.entrants import BotLike
from twobad.arrays.deals import Flags, Floats
from twobad.cards import read_seed
from twobad.envs.rendering import MODES, checked_mode
from twobad.envs.seats import Seats
from twobad.game import BadInput


class SingleEnv(gymnasium.Env[Floats, Any]):
    """An episode is one deal, in `seat` or a random one. `settings` are those of the game's `match`."""

    metadata = {"render_modes": MODES, "render_fps": 1}  # noqa: RUF012 - Gymnasium reads it from the class

    def __init__(
        self,
        game: str,
        opponent: BotLike = "random",
        seat: int | None = None,
        render_mode: str | None = None,
        **settings: Any,
    ) -> None:
        self.render_mode = checked_mode(render_mode)
        self._seats = Seats(1, game, opponent, seat, settings)
        self.observation_space, self.action_space = self._seats.observation_space, self._seats.action_space
        self.encoding = self._seats.encoding

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        super().reset(seed=None if seed is None else read_seed(seed))
        if seed is not None or not self._seats.begun:
            self._seats.begin(self.np_random)
        self._seats.deal(self._seats.every)
        return self._seats.observations()[0], self._info()

    def step(self, action: Any) -> tuple[Floats, float, bool, bool, dict[str, Any]]:
        seats = self._seats
        if not seats.begun or seats.over[0]:
            raise BadInput("No deal is in progress: call reset()")
        illegal = seats.act(seats.every, np.asarray(action)[None])
        over, info = bool(seats.over[0]), self._info() | {"illegal": bool(illegal[0])}
        if over:
            info["record"] = seats.deals.record(0)
        return seats.observations()[0], float(seats.rewards()[0]), over, False, info

    def render(self) -> Any:
        return None if self.render_mode is None else self._seats.text(0)

    def action_masks(self) -> Flags:
        mask: Flags = self._seats.masks[0].copy()
        return mask

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self._seats.masks[0].astype(np.int8), "seat": int(self._seats.seats[0])}
