"""Badugi for PettingZoo."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from twobad.arrays.badugi.encoding import Encoding
from twobad.badugi import Game, Rules
from twobad.badugi.rules import make_rules
from twobad.envs.base import CardEnv

__all__ = ["env"]


class BadugiEnv(CardEnv):
    def __init__(self, rules: Rules, render_mode: str | None) -> None:
        self.rules = rules
        super().__init__("badugi_v0", self._deal, Encoding(rules), render_mode)

    def _deal(self, seed: int) -> Game:
        return Game.deal(rules=self.rules, seed=seed)


def env(
    stacks: Sequence[int] = (200, 200),
    blinds: Sequence[int] = (1, 2),
    betting: str = "limit",
    max_raises: int = 4,
    render_mode: str | None = None,
) -> Any:
    return OrderEnforcingWrapper(BadugiEnv(make_rules(stacks, blinds, betting, max_raises), render_mode))
