"""The compiled tables as Stable-Baselines3's kind of vector environment, which is not Gymnasium's."""

from __future__ import annotations

from typing import Any

import numpy as np
from stable_baselines3.common import vec_env
from stable_baselines3.common.vec_env.base_vec_env import VecEnvIndices, VecEnvStepReturn

from twobad.arena.entrants import BotLike
from twobad.arrays.deals import Flags, Floats
from twobad.envs.seats import Seats
from twobad.game import BadInput

__all__ = ["VecEnv"]


class VecEnv(vec_env.VecEnv):
    """A table deals again in the step that ends its deal. `settings` are those of the game's `match`."""

    render_mode = None

    def __init__(
        self, game: str, n_envs: int, opponent: BotLike = "random", seat: int | None = None, **settings: Any
    ) -> None:
        seats = self._seats = Seats(n_envs, game, opponent, seat, settings)
        self.num_envs, self.encoding = seats.size, seats.encoding
        super().__init__(seats.size, seats.observation_space, seats.action_space)

    def reset(self) -> Floats:
        seats, seed = self._seats, self._seeds[0]
        if seed is not None or not seats.begun:
            seats.begin(np.random.default_rng(seed))
        self._reset_seeds()
        seats.deal(seats.every)
        return seats.observations()

    def step_async(self, actions: Any) -> None:
        self._actions = actions

    def step_wait(self) -> VecEnvStepReturn:
        seats = self._seats
        seats.require_deal()
        infos: list[dict[str, Any]] = [
            {"illegal": it} for it in seats.act(seats.every, self._actions).tolist()
        ]
        over, rewards = seats.over, seats.rewards().astype(np.float32)
        ended = seats.every[over]
        for game, last in zip(ended, seats.observations(ended), strict=True):
            infos[game]["terminal_observation"] = last
        seats.deal(ended)
        return seats.observations(), rewards, over, infos

    def action_masks(self) -> Flags:
        return self._seats.masks.copy()

    def env_method(self, method_name: str, *args: Any, indices: VecEnvIndices = None, **kwargs: Any) -> Any:
        if method_name != "action_masks":
            raise BadInput(f"These tables have the method action_masks, and no {method_name!r:.40}")
        return self._seats.masks[list(self._get_indices(indices))]

    def get_attr(self, attr_name: str, indices: VecEnvIndices = None) -> list[Any]:
        return [getattr(self, attr_name) for _ in self._get_indices(indices)]

    def set_attr(self, attr_name: str, value: Any, indices: VecEnvIndices = None) -> None:
        raise BadInput("These tables are played as one, so they have no attributes of their own to set")

    def env_is_wrapped(self, wrapper_class: type[Any], indices: VecEnvIndices = None) -> list[bool]:
        return [False for _ in self._get_indices(indices)]

    def close(self) -> None:
        pass
