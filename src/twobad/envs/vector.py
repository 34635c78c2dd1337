"""Gymnasium's environment for one agent at many tables."""

from __future__ import annotations

from typing import Any

import numpy as np
from gymnasium import vector
from gymnasium.vector.utils import batch_space

from twobad.arena.entrants import BotLike
from twobad.arrays.deals import Flags, Floats
from twobad.cards import read_seed
from twobad.envs.rendering import MODES, checked_mode
from twobad.envs.seats import Seats
from twobad.game import BadInput


class VectorEnv(vector.VectorEnv[Floats, Any, Any]):
    """The step after a table's deal ends ignores its action and deals again, as Gymnasium's own do."""

    def __init__(
        self,
        num_envs: int,
        game: str,
        opponent: BotLike = "random",
        seat: int | None = None,
        render_mode: str | None = None,
        **settings: Any,
    ) -> None:
        self.metadata = {"autoreset_mode": vector.AutoresetMode.NEXT_STEP, "render_modes": MODES}
        self.render_mode = checked_mode(render_mode)
        seats = self._seats = Seats(num_envs, game, opponent, seat, settings)
        self.num_envs, self.encoding = seats.size, seats.encoding
        self.single_observation_space, self.single_action_space = seats.observation_space, seats.action_space
        self.observation_space = batch_space(seats.observation_space, seats.size)
        self.action_space = batch_space(seats.action_space, seats.size)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Floats, dict[str, Any]]:
        """With `options={"reset_mask": mask}`, it deals again only at the tables that the mask picks."""
        seats, mask = self._seats, (options or {}).get("reset_mask")
        chosen = np.ones(seats.size, np.bool_) if mask is None else np.asarray(mask)
        if chosen.shape != (seats.size,) or chosen.dtype != np.bool_:
            raise BadInput(
                f"`reset_mask` is {seats.size} booleans, not {chosen.dtype} of shape {chosen.shape}"
            )
        if not chosen.all():
            seats.require_deal()
            if seed is not None:
                raise BadInput("The tables share one seed, so a seed needs a reset of them all")
        super().reset(seed=None if seed is None else read_seed(seed))
        if seed is not None or not seats.begun:
            seats.begin(self.np_random)
        seats.deal(seats.every[chosen])
        return seats.observations(), self._info()

    def step(self, actions: Any) -> tuple[Floats, Any, Flags, Flags, dict[str, Any]]:
        seats = self._seats
        seats.require_deal()
        ended = seats.over
        illegal = seats.act(seats.every[~ended], actions)
        seats.deal(seats.every[ended])
        return (
            seats.observations(),
            seats.rewards(),
            seats.over,
            np.zeros_like(ended),
            self._info(illegal=illegal),
        )

    def render(self) -> Any:
        return None if self.render_mode is None else tuple(map(self._seats.text, range(self.num_envs)))

    def action_masks(self) -> Flags:
        return self._seats.masks.copy()

    def _info(self, **more: Any) -> dict[str, Any]:
        info = {"action_mask": self._seats.masks.astype(np.int8), "seat": self._seats.seats.copy(), **more}
        return info | {f"_{name}": np.ones(self.num_envs, np.bool_) for name in info}
