"""PettingZoo's turn-by-turn interface over the protocol that both games meet."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv

from twobad.arrays.deals import Encoding, Floats
from twobad.envs.rendering import MODES, as_text, checked_mode
from twobad.game import BadInput, Game


class CardEnv(AECEnv):  # type: ignore[misc]
    """An episode is one deal, and its payoffs are the only rewards. `game` is the deal in progress."""

    game: Game

    def __init__(
        self, name: str, deal: Callable[[int], Game], encoding: Encoding, render_mode: str | None
    ) -> None:
        super().__init__()
        self.deal, self.encoding = deal, encoding
        players, features, actions = deal(0).players, encoding.columns.size, encoding.actions
        self.metadata = {"name": name, "render_modes": MODES, "is_parallelizable": False}
        self.render_mode = checked_mode(render_mode)
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (features,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }
        self.state_space = spaces.Box(0, 1, (players * features,), np.float32)
        self._random = np.random.default_rng()

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random = np.random.default_rng(seed)
        turn = None
        while turn is None:  # a deal that is won before any move is no episode
            self.game = self.deal(int(self._random.integers(1 << 63)))
            turn = self.game.turn
        self.agents = self.possible_agents[:]
        self.agent_selection = self.agents[turn]
        self.rewards, self._cumulative_rewards = dict.fromkeys(self.agents, 0), dict.fromkeys(self.agents, 0)
        self.terminations, self.truncations = (
            dict.fromkeys(self.agents, False),
            dict.fromkeys(self.agents, False),
        )
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}

    def observe(self, agent: str) -> dict[str, Any]:
        view = self.game.view(self.possible_agents.index(agent))
        mask = np.zeros(self.encoding.actions, np.int8)
        mask[list(self.encoding.moves(view))] = 1
        return {"observation": self.encoding.features(view), "action_mask": mask}

    def state(self) -> Floats:
        """Every seat's observation, in seat order."""
        return np.concatenate(
            [self.encoding.features(self.game.view(seat)) for seat in range(self.game.players)]
        )

    def step(self, action: Any) -> None:
        if self.game.over:
            self._was_dead_step(action)
            return
        moves = self.encoding.moves(self.game.view(self.game.turn))
        number = np.asarray(action)
        if number.shape or number.dtype.kind not in "iu" or int(number) not in moves:
            raise BadInput(f"{action!r:.40} is not an action that {self.agent_selection}'s mask allows")
        self.game.play(moves[int(number)])
        if self.game.turn is not None:
            self.agent_selection = self.agents[self.game.turn]
        else:
            self.rewards = dict(zip(self.agents, self.game.payoffs(), strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()

    def render(self) -> str | None:
        return None if self.render_mode is None else as_text(self.game)

    def close(self) -> None:
        pass
