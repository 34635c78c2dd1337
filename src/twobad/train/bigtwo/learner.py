"""The two networks, and the PPO step that improves them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from twobad.train.bigtwo.muon import Muon
from twobad.train.bigtwo.networks import Critic, Policy, log_chances
from twobad.train.bigtwo.recipe import Recipe
from twobad.train.bigtwo.selfplay import Experience


class Learner:
    def __init__(self, recipe: Recipe, device: str) -> None:
        torch.manual_seed(recipe.seed)
        self.recipe, self.device = recipe, device
        self.policy, self.critic = Policy(recipe.tower, recipe.head, recipe.neck), Critic()
        self._both = nn.ModuleDict({"policy": self.policy, "critic": self.critic}).to(device)
        hidden = [p for p in self._both.parameters() if recipe.muon and p.dim() == 2 and min(p.shape) > 4]
        others = [p for p in self._both.parameters() if not any(p is matrix for matrix in hidden)]
        self._optimisers: list[torch.optim.Optimizer] = [
            torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=recipe.decay, fused=True)
        ]
        if hidden:
            self._optimisers.append(Muon(hidden, recipe.decay))

    def state(self) -> dict[str, Any]:
        return {"networks": self._both.state_dict(), "optimisers": [o.state_dict() for o in self._optimisers]}

    def restore(self, state: dict[str, Any]) -> None:
        self._both.load_state_dict(state["networks"])
        for optimiser, saved in zip(self._optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)

    def centre(self, experience: Experience) -> None:
        """Fix the mean of each input, before the first update."""
        for layer, rows in (
            (self.policy.state, experience.states),
            (self.policy.move, experience.moves),
            (self.critic.first, experience.hands),
        ):
            layer.centre.copy_(torch.as_tensor(rows.mean(0)))

    def learn(
        self, experience: Experience, progress: float, random: np.random.Generator
    ) -> tuple[float, float]:
        """One pass over a round's decisions. Gives the mean entropy and the critic's error."""
        for optimiser in self._optimisers:
            optimiser.param_groups[0]["lr"] = self.recipe.rate_at(progress)
        spread = float((experience.returns - experience.values)[experience.own, 0].std()) + 1e-6
        figures = []
        for part in self._minibatches(experience, random):
            loss, entropy, error = self._losses(part, spread)
            self._both.zero_grad()
            (loss + error - self.recipe.entropy_at(progress) * entropy).backward()  # type: ignore[no-untyped-call]
            # The momentum of an unused input decays into subnormal numbers, on which processors crawl.
            torch.set_flush_denormal(True)
            for optimiser in self._optimisers:
                optimiser.step()
            torch.set_flush_denormal(False)
            figures.append((entropy.item(), error.item()))
        mean_entropy, mean_error = np.mean(figures, 0).tolist()
        return mean_entropy, mean_error

    def _minibatches(
        self, experience: Experience, random: np.random.Generator
    ) -> Iterator[dict[str, Tensor]]:
        decisions = len(experience.options)
        starts = np.cumsum(experience.options) - experience.options
        for rows in np.array_split(random.permutation(decisions), max(decisions // self.recipe.batch, 1)):
            part = {name: column.take(rows, 0) for name, column in experience._asdict().items()}
            owners = np.repeat(np.arange(len(rows)), part["options"])
            firsts = np.cumsum(part["options"]) - part["options"]
            part["moves"] = experience.moves.take(np.arange(len(owners)) + (starts[rows] - firsts)[owners], 0)
            part |= {"owners": owners, "chosen": firsts + part["choice"]}
            yield {name: torch.as_tensor(column, device=self.device) for name, column in part.items()}

    def _losses(self, part: dict[str, Tensor], spread: float) -> tuple[Tensor, Tensor, Tensor]:
        decisions, chosen, own = len(part["own"]), part["chosen"], part["own"].float()
        logits, gains, values = self.policy(part["states"], part["moves"], part["owners"])
        chances = log_chances(logits, part["owners"], decisions)
        gained = part["returns"][:, 0] - part["values"][:, 0]
        ratio = ((chances[chosen] - part["log_chance"]) * own).exp()
        clipped = ratio.clamp(1 - self.recipe.clip, 1 + self.recipe.clip)
        surrogate = torch.minimum(ratio * gained, clipped * gained).mean() / spread
        # Both halves of an expected score are learnt from the critic, which has already taken out the luck.
        scores = (gains[chosen] - gained).square().mean() + 0.1 * (
            values - part["values"][:, 0]
        ).square().mean()
        entropy = -(chances.exp() * chances).sum() / decisions
        error = ((self.critic(part["hands"]) - part["returns"]).square().mean(1) * own).mean()
        return self.recipe.scores * scores - surrogate, entropy, error
