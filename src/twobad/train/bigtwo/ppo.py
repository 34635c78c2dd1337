"""Learning from the moves that were made: PPO for the policy, regression for the critic and the reader."""

from __future__ import annotations

from functools import cached_property

import numpy as np
import torch
from torch import Tensor, nn

from twobad.fast.bigtwo import BatchMaster
from twobad.train.bigtwo.learner import Learner
from twobad.train.bigtwo.networks import Critic, log_chances
from twobad.train.bigtwo.selfplay import Columns, Experience, Players, play_round


class PpoLearner(Learner):
    def _new_critics(self) -> dict[str, nn.Module]:
        self.critic = Critic(self.recipe.critic)
        return {"critic": self.critic}

    @cached_property
    def _rival(self) -> BatchMaster | None:
        return BatchMaster(self.recipe.rival) if self.recipe.rival else None

    def play_and_learn(self, games: int, random: np.random.Generator, threads: int) -> tuple[float, float]:
        players = Players(self.policy, self.reader, self.critic, self._rival)
        with self.precision():
            experience = play_round(players, self.recipe, games, random, threads)
        return self._learn(experience, games, random)

    def _learn(self, experience: Experience, games: int, random: np.random.Generator) -> tuple[float, float]:
        recipe, heat = self.recipe, self.recipe.heat(games)
        played = recipe.played_in_stage(games)
        if not played:
            self.critic.first.centre_on(experience.critic["table"], keep_outputs=False)
            self.reader.evidence.centre_on(experience.reader["evidence"], keep_outputs=self._reads_already)
        # The policy leans on the reader's outputs, so these should move little once it has begun to.
        rate = recipe.teacher_rate * heat * (1 if played < recipe.warm_up else 0.4)
        error = self._descend(
            "critic", experience.critic, recipe.teacher_batch, rate, self._misjudged, random
        )
        if not self._reads_already:
            self._descend("reader", experience.reader, recipe.teacher_batch, rate / 2, self._misread, random)
        if played < recipe.warm_up:
            return 0.0, error
        seen = experience.policy
        if played < recipe.warm_up + recipe.round_games:
            for layer, rows in ((self.policy.state, seen["states"]), (self.policy.move, seen["moves"])):
                layer.centre_on(rows, keep_outputs=self._adopted)
        spread, bonus = float(seen["gained"][seen["own"]].std()) + 1e-6, recipe.entropy_at(games)

        def loss(part: Columns) -> tuple[Tensor, Tensor]:
            return self._policy_loss(part, spread, bonus)

        return self._descend("policy", seen, recipe.batch, recipe.rate * heat, loss, random), error

    def _misjudged(self, part: Columns) -> tuple[Tensor, Tensor]:
        error = (self.critic(part["table"]) - part["returns"]).square().mean()
        return error, error

    def _misread(self, part: Columns) -> tuple[Tensor, Tensor]:
        reads, truth = self.reader(part["evidence"]), part["reads"] / 64
        # A read is clamped when it is used, so overshooting a certainty is no error.
        beyond = ((truth == 0) & (reads < 0)) | ((truth == 1) & (reads > 1))
        error = ((reads - truth) * ~beyond).square().mean()
        return error, error

    def _policy_loss(self, part: Columns, spread: float, bonus: float) -> tuple[Tensor, Tensor]:
        decisions, chosen, own, gained = len(part["own"]), part["chosen"], part["own"].float(), part["gained"]
        logits, gains, values = self.policy(part["states"], part["moves"], part["owners"])
        chances = log_chances(logits, part["owners"], decisions)
        ratio = ((chances[chosen] - part["log_chance"]) * own).exp()
        clipped = ratio.clamp(1 - self.recipe.clip, 1 + self.recipe.clip)
        surrogate = torch.minimum(ratio * gained, clipped * gained).mean() / spread
        # Both halves of an expected score are learnt from the critic, which has already taken out the luck.
        misjudged = (values - part["value"]).square().mean()
        scores = (gains[chosen] - gained).square().mean() + 0.1 * misjudged
        entropy = -(chances.exp() * chances).sum() / decisions
        return self.recipe.scores * scores - surrogate - bonus * entropy, entropy
