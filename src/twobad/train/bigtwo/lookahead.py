"""Learning from every likely move at once: a critic values where each would lead in the very same deal.

The luck of later play drops out of that comparison, but the critic's own error stays in it. So this critic
is larger than PPO's, and learns alone at first.
"""

from __future__ import annotations

import copy

import numpy as np
import torch
from torch import Tensor, nn

from twobad.train.bigtwo.foresight import Foresight
from twobad.train.bigtwo.learner import Learner
from twobad.train.bigtwo.networks import SeatCritic, log_chances
from twobad.train.bigtwo.selfplay import Columns, deal_round


class LookaheadLearner(Learner):
    def _new_critics(self) -> dict[str, nn.Module]:
        self.critic = SeatCritic(self.recipe.lookahead.critic)
        self.averaged = copy.deepcopy(self.critic)
        return {"critic": self.critic, "averaged": self.averaged}

    def play_and_learn(self, games: int, random: np.random.Generator, threads: int) -> tuple[float, float]:
        recipe, settings, heat = self.recipe, self.recipe.lookahead, self.recipe.heat(games)
        played = recipe.played_in_stage(games)
        warming = played < settings.warm_up
        players = Foresight(self.policy, self.reader, self.averaged, recipe, warming, random)
        with self.precision():
            every = players.play_round(*deal_round(recipe, games, random, threads))
        positions = {name: every.pop(name) for name in ("places", "common", "returns")}
        if not played:
            for critic in (self.critic, self.averaged):
                critic.place.centre_on(positions["places"].flatten(0, 1), keep_outputs=False)
                critic.common.centre_on(positions["common"], keep_outputs=False)
        rate = settings.critic_rate * heat
        error = self._descend(
            "critic", positions, recipe.teacher_batch, rate, self._misjudged, random, self._average
        )
        if warming:
            return 0.0, error
        if played < settings.warm_up + recipe.round_games:
            self.policy.state.centre_on(every["states"], keep_outputs=True)
            self.policy.move.centre_on(every["moves"], keep_outputs=True)
        rate = settings.rate * heat
        return self._descend("policy", every, settings.batch, rate, self._regret, random), error

    @torch.no_grad()
    def _average(self) -> None:
        for mean, weights in zip(self.averaged.parameters(), self.critic.parameters(), strict=True):
            mean.lerp_(weights, 1 - self.recipe.lookahead.averaging)

    def _misjudged(self, part: Columns) -> tuple[Tensor, Tensor]:
        error = (self.critic(part["places"], part["common"]) - part["returns"]).square().mean()
        return error, error

    def _regret(self, part: Columns) -> tuple[Tensor, Tensor]:
        settings, owners, decisions = self.recipe.lookahead, part["owners"], len(part["options"])
        logits, gains, values = self.policy(part["states"], part["moves"], owners)
        chances = log_chances(logits, owners, decisions)
        surprises = settings.surprise * part["surprise"] / part["chance"].clamp(min=0.05)
        gained = (chances.exp() * part["gains"].index_add(0, part["chosen"], surprises)).sum() / decisions
        entropy = -(chances.exp() * chances).sum() / decisions
        errors, unlikely = (gains - part["gains"]).square(), part["chance"] < self.recipe.negligible
        misjudged = (errors.sum() + settings.blunders * errors[part["chosen"][unlikely]].sum()) / decisions
        scores = misjudged + 0.1 * (values - part["value"]).square().mean()
        return settings.scores * scores - gained - settings.temperature * entropy, entropy
