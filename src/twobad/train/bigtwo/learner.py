"""The three networks, and the steps that improve them: PPO for the policy, regression for the others."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from twobad import bots
from twobad.bots.bigtwo.judge import Judge
from twobad.train.bigtwo.muon import Muon
from twobad.train.bigtwo.networks import Critic, Policy, Reader, log_chances
from twobad.train.bigtwo.recipe import Recipe
from twobad.train.bigtwo.selfplay import Columns, Experience
from twobad.train.bigtwo.weights import adopt


def _first_master(recipe: Recipe) -> Judge | None:
    master = bots.load(recipe.start) if recipe.start else None
    if master is None or isinstance(master, Judge):
        return master
    raise ValueError(f"Training starts from a version of Master, not {recipe.start}")


class Learner:
    def __init__(self, recipe: Recipe, device: str, master: Judge | None = None) -> None:
        """It begins as `master`, or else as the recipe says."""
        torch.manual_seed(recipe.seed)
        self.recipe, self.device = recipe, device
        self.policy = Policy(recipe.tower, recipe.head, recipe.neck)
        self.reader, self.critic = Reader(recipe.reader), Critic(recipe.critic)
        master = master or _first_master(recipe)
        if master:
            adopt(self.policy, self.reader, master.network, recipe.new_pace)
        self._adopted, self._reads_already = bool(master), bool(master and master.version > 1)
        self._networks = nn.ModuleDict({"policy": self.policy, "reader": self.reader, "critic": self.critic})
        self._networks.to(device)
        self._optimisers = {name: self._optimisers_of(network) for name, network in self._networks.items()}

    def _optimisers_of(self, network: nn.Module) -> list[torch.optim.Optimizer]:
        hidden = [p for p in network.parameters() if p.dim() == 2 and min(p.shape) > 4]
        others = [p for p in network.parameters() if not any(p is matrix for matrix in hidden)]
        decay = self.recipe.decay
        return [
            torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=decay, fused=True),
            Muon(hidden, decay, torch.bfloat16 if self.recipe.bfloat16 else torch.float32),
        ]

    def precision(self) -> torch.autocast:
        return torch.autocast(self.device, torch.bfloat16, enabled=self.recipe.bfloat16)

    def state(self) -> dict[str, Any]:
        optimisers = {name: [o.state_dict() for o in pair] for name, pair in self._optimisers.items()}
        began = self._adopted, self._reads_already
        return {"networks": self._networks.state_dict(), "optimisers": optimisers, "began": began}

    def restore(self, state: dict[str, Any]) -> None:
        self._networks.load_state_dict(state["networks"])
        self._adopted, self._reads_already = state["began"]
        for name, pair in self._optimisers.items():
            for optimiser, saved in zip(pair, state["optimisers"][name], strict=True):
                optimiser.load_state_dict(saved)

    def learn(self, experience: Experience, games: int, random: np.random.Generator) -> tuple[float, float]:
        """One pass over the round that follows this many games. Gives the entropy and the critic's error."""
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

    def _descend(
        self,
        name: str,
        samples: Columns,
        batch: int,
        rate: float,
        measure: Callable[[Columns], tuple[Tensor, Tensor]],
        random: np.random.Generator,
    ) -> float:
        """Step down a loss, and give the mean of the figure that `measure` reports beside it."""
        figures = []
        for part in self._minibatches(samples, batch, random):
            with self.precision():
                loss, figure = measure(part)
            self._networks[name].zero_grad()
            # The momentum of an unused input decays into subnormal numbers, on which processors crawl.
            torch.set_flush_denormal(True)
            loss.backward()  # type: ignore[no-untyped-call]
            for optimiser in self._optimisers[name]:
                optimiser.param_groups[0]["lr"] = rate
                optimiser.step()
            torch.set_flush_denormal(False)
            figures.append(figure.detach())
        return float(torch.stack(figures).mean())

    def _minibatches(self, samples: Columns, batch: int, random: np.random.Generator) -> Iterator[Columns]:
        columns = {name: column for name, column in samples.items() if name != "moves"}
        size = len(next(iter(columns.values())))
        order = torch.as_tensor(random.permutation(size), device=self.device)
        for rows in order.tensor_split(max(size // batch, 1)):
            part = {name: column.index_select(0, rows) for name, column in columns.items()}
            if "moves" in samples:
                starts = samples["options"].cumsum(0) - samples["options"]
                owners = torch.repeat_interleave(part["options"])
                firsts = part["options"].cumsum(0) - part["options"]
                sources = torch.arange(len(owners), device=self.device) + (starts[rows] - firsts)[owners]
                moves = samples["moves"].index_select(0, sources)
                part |= {"moves": moves, "owners": owners, "chosen": firsts + part["choice"]}
            yield part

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
