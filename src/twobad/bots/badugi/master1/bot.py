"""The solved strategy, played from its table."""

from __future__ import annotations

from typing import NamedTuple

from twobad.badugi import Move, View
from twobad.bots.badugi.expert import Expert
from twobad.bots.badugi.holding import hold
from twobad.bots.badugi.master1 import situation
from twobad.bots.badugi.master1.buckets import bucket, kept
from twobad.bots.badugi.master1.strategy import WHOLE, Strategy, parts, shipped
from twobad.bots.badugi.player import dice, give_up, push, require_turn, stay


class Choice(NamedTuple):
    move: Move
    probability: float


class Master:
    """Mixes its moves as the solution does. Where that has nothing to say, it plays as Expert."""

    def __init__(self, seed: int = 0, strategy: Strategy | None = None) -> None:
        self.seed = seed
        self._strategy = strategy

    @property
    def strategy(self) -> Strategy:
        return self._strategy or shipped()

    def act(self, view: View) -> Move:
        mix = self._mix(view)
        roll = dice(self.seed, view).below(WHOLE) if len(mix) > 1 else 0
        for move, share in mix.items():
            roll -= share
            if roll < 0:
                return move
        raise AssertionError("the shares of a mix make a whole")

    def assess(self, view: View) -> list[Choice]:
        """The moves that it would consider, likeliest first. Their probabilities sum to one."""
        ranked = sorted(self._mix(view).items(), key=lambda item: -item[1])
        return [Choice(move, share / WHOLE) for move, share in ranked]

    def _mix(self, view: View) -> dict[Move, int]:
        require_turn(view)
        row = None if view.phase == "showdown" else self.strategy.row(situation.key(situation.facts_of(view)))
        if row is None:
            return {Expert(self.seed).act(view): WHOLE}
        holding = hold(view.hand)
        mix: dict[Move, int] = {}
        for action, share in enumerate(parts(row, bucket(holding.ranks))):
            if not share:
                continue
            if view.phase == "betting":
                move = (
                    give_up(view)
                    if action == 0
                    else stay(view)
                    if action == 1
                    else push(view, 50 * action - 50)
                )
            elif action == 0 and holding.size < 4 and any(view.all_in):  # an all-in player cannot be bluffed
                move = Expert(self.seed).draw(view, holding)
            else:
                move = holding.keeping(kept(holding, action, view.round))
            mix[move] = mix.get(move, 0) + share
        return mix
