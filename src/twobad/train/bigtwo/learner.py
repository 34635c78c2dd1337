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
        self.policy, self.critic = Policy(recipe.tower, recipe.head, recipe.neck), Critic(recipe.critic)
        self._both = nn.ModuleDict({"policy": self.policy, "critic": self.critic}).to(device)
        hidden = [p for p in self._both.parameters() if p.dim() == 2 and min(p.shape) > 4]
        others = [p for p in self._both.parameters() if not any(p is matrix for matrix in hidden)]
        self._optimisers = [
            torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=recipe.decay, fused=True),
            Muon(hidden, recipe.decay),
        ]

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
            layer.centre.copy_(rows[:: len(rows) // 50_000 + 1].float().mean(0))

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
            figures.append(torch.stack((entropy, error)).detach())
        mean_entropy, mean_error = torch.stack(figures).mean(0).tolist()
        return mean_entropy, mean_error

    def _minibatches(
        self, experience: Experience, random: np.random.Generator
    ) -> Iterator[dict[str, Tensor]]:
        decisions, columns = len(experience.options), experience._asdict()
        moves, starts = columns.pop("moves"), experience.options.cumsum(0) - experience.options
        order = torch.as_tensor(random.permutation(decisions), device=self.device)
        for rows in order.tensor_split(max(decisions // self.recipe.batch, 1)):
            part = {name: column.index_select(0, rows) for name, column in columns.items()}
            owners = torch.repeat_interleave(part["options"])
            firsts = part["options"].cumsum(0) - part["options"]
            sources = torch.arange(len(owners), device=self.device) + (starts[rows] - firsts)[owners]
            yield part | {
                "moves": moves.index_select(0, sources),
                "owners": owners,
                "chosen": firsts + part["choice"],
            }

    def _losses(self, part: dict[str, Tensor], spread: float) -> tuple[Tensor, Tensor, Tensor]:
        decisions, chosen, own = len(part["own"]), part["chosen"], part["own"].float()
        logits, gains, values = self.policy(part["states"], part["moves"], part["owners"])
        chances = log_chances(logits, part["owners"], decisions)
        gained = part["returns"][:, 0] - part["values"][:, 0]
        ratio = ((chances[chosen] - part["log_chance"]) * own).exp()
        clipped = ratio.clamp(1 - self.recipe.clip, 1 + self.recipe.clip)
        surrogate = torch.minimum(ratio * gained, clipped * gained).mean() / spread
        # Both halves of an expected score are learnt from the critic, which has already taken out the luck.
        misjudged = (values - part["values"][:, 0]).square().mean()
        scores = (gains[chosen] - gained).square().mean() + 0.1 * misjudged
        entropy = -(chances.exp() * chances).sum() / decisions
        error = ((self.critic(part["hands"]) - part["returns"]).square().mean(1) * own).mean()
        return self.recipe.scores * scores - surrogate, entropy, error
