"""Big Two for PettingZoo."""

from __future__ import annotations

from functools import partial
from typing import Any

from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from twobad.arrays.bigtwo.encoding import Compact, EverySet
from twobad.bigtwo import Game, Rules
from twobad.bigtwo.rules import RulesLike
from twobad.envs.base import CardEnv

__all__ = ["env"]


class BigTwoEnv(CardEnv):
    """Action `n` plays the set `actions[n]`; or, if `compact`, the cards at those places of the hand."""

    def __init__(self, rules: RulesLike, players: int, render_mode: str | None, compact: bool) -> None:
        self.rules, self.players = Rules.of(rules), players
        self.rules.check_players(players)
        encoding = (Compact if compact else EverySet)(self.rules, players)
        self.actions = encoding.slots if isinstance(encoding, Compact) else encoding.sets
        super().__init__("bigtwo_v0", partial(Game.deal, self.rules, players), encoding, render_mode)


def env(
    rules: RulesLike = "classic", players: int = 4, render_mode: str | None = None, *, compact: bool = False
) -> Any:
    return OrderEnforcingWrapper(BigTwoEnv(rules, players, render_mode, compact))
