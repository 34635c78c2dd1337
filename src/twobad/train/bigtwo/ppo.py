"""PPO (Schulman et al. 2017) for the policy, and regression for the critic and the opponent model."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from math import hypot
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from twobad import bots
from twobad.arena import Estimate
from twobad.arena.bigtwo_batched import match
from twobad.bots.bigtwo.master import Master
from twobad.bots.bigtwo.network import BELIEF_LAYERS, POLICY_LAYERS, magic
from twobad.fast.bigtwo import BatchMaster
from twobad.game import BadInput
from twobad.train import export
from twobad.train.bigtwo import networks
from twobad.train.bigtwo.recipe import Recipe
from twobad.train.bigtwo.rollout import Agent, Rollout, Samples, collect
from twobad.train.muon import optimisers_for
from twobad.train.networks import segment_log_softmax


class PPO:
    """Starts from `weights`, or else as the recipe says."""

    def __init__(self, recipe: Recipe, device: str, threads: int = 1, weights: Path | None = None) -> None:
        torch.manual_seed(recipe.seed)
        self.recipe, self.device, self._threads = recipe, device, threads
        self._opponent = BatchMaster(recipe.opponent)
        self.measure = f"Points a deal against a table of {recipe.opponent}"
        self.policy = networks.Policy(recipe.trunk_width, recipe.head_widths)
        self.model, self.critic = (
            networks.opponent_model(recipe.model_width),
            networks.critic(recipe.critic_width),
        )
        self._layers: dict[str, nn.Linear] = {name: getattr(self.policy, name) for name in POLICY_LAYERS}
        self._layers.update(zip(BELIEF_LAYERS, self.model.linears, strict=True))
        # 0 for random weights. From 2 on, the opponent model comes trained and is frozen.
        self._start_version = 0
        if start := Master(weights=weights) if weights else recipe.start and bots.load(recipe.start):
            if not isinstance(start, Master):
                raise BadInput(f"Training starts from a Big Two Master, and {recipe.start} is not one")
            self._start_version = start.network.version
            for name, layer in start.network.layers.items():
                export.load(self._layers[name], layer, recipe.new_input_scale)
        self._networks = nn.ModuleDict({"policy": self.policy, "model": self.model, "critic": self.critic})
        self._networks.to(device)
        dtype = torch.bfloat16 if recipe.bfloat16 else torch.float32
        self._optimisers = {
            name: optimisers_for(network, recipe.weight_decay, dtype)
            for name, network in self._networks.items()
        }

    def train_round(self, games: int, random: np.random.Generator) -> tuple[float, float]:
        agent = Agent(self.policy, self.model, self.critic, self._opponent if self.recipe.rival else None)
        with self._autocast():
            rollout = collect(agent, self.recipe, games, random, self._threads)
        value_loss = self._fit_critic_and_model(rollout, games, random)
        if self.recipe.played_in_stage(games) < self.recipe.warm_up_games:
            return 0.0, value_loss
        return self._improve_policy(rollout.policy, games, random), value_loss

    def _fit_critic_and_model(self, rollout: Rollout, games: int, random: np.random.Generator) -> float:
        recipe, played, frozen = self.recipe, self.recipe.played_in_stage(games), self._start_version > 1
        if not played:
            self.critic.linears[0].centre_on(rollout.critic["inputs"], keep_outputs=False)
            self.model.linears[0].centre_on(rollout.model["inputs"], keep_outputs=frozen)
        # The policy relies on the opponent model's outputs, so these should move little once it is learning.
        rate = (
            recipe.critic_learning_rate * recipe.anneal(games) * (1 if played < recipe.warm_up_games else 0.4)
        )
        size = recipe.critic_minibatch_size
        value_loss = self._epoch("critic", rollout.critic, size, rate, self._value_loss, random)
        if not frozen:
            self._epoch("model", rollout.model, size, rate / 2, self._belief_loss, random)
        return value_loss

    def _improve_policy(self, samples: Samples, games: int, random: np.random.Generator) -> float:
        recipe = self.recipe
        if recipe.played_in_stage(games) < recipe.warm_up_games + recipe.round_size:
            self.policy.trunk1.centre_on(samples["states"], keep_outputs=self._start_version > 0)
            self.policy.head1.centre_on(samples["moves"], keep_outputs=self._start_version > 0)
        advantage_std = float(samples["advantages"][samples["on_policy"]].std()) + 1e-6
        loss = partial(self._policy_loss, advantage_std, recipe.entropy_coef_at(games))
        rate = recipe.learning_rate * recipe.anneal(games)
        return self._epoch("policy", samples, recipe.minibatch_size, rate, loss, random)

    def _policy_loss(
        self, advantage_std: float, entropy_coef: float, batch: Samples
    ) -> tuple[Tensor, Tensor]:
        chosen, advantages, clip = batch["chosen"], batch["advantages"], self.recipe.clip_coef
        logits, predicted_advantages, values = self.policy(batch["states"], batch["moves"], batch["segments"])
        log_probs = segment_log_softmax(logits, batch["segments"], len(chosen))
        # A move made at random keeps a ratio of 1, and so gives no policy gradient.
        ratio = ((log_probs[chosen] - batch["log_probs"]) * batch["on_policy"].float()).exp()
        clipped = ratio.clamp(1 - clip, 1 + clip)
        surrogate = torch.minimum(ratio * advantages, clipped * advantages).mean() / advantage_std
        # The expected score that Master reports, value plus advantage, is distilled from the critic.
        value_loss = (values - batch["values"]).square().mean()
        score_loss = (predicted_advantages[chosen] - advantages).square().mean() + 0.1 * value_loss
        entropy = -(log_probs.exp() * log_probs).sum() / len(chosen)
        return self.recipe.score_coef * score_loss - surrogate - entropy_coef * entropy, entropy

    def _value_loss(self, batch: Samples) -> tuple[Tensor, Tensor]:
        loss = (self.critic(batch["inputs"]) - batch["returns"]).square().mean()
        return loss, loss

    def _belief_loss(self, batch: Samples) -> tuple[Tensor, Tensor]:
        beliefs, targets = self.model(batch["inputs"]), batch["targets"] / 64
        # A belief is clamped when it is used, so overshooting a certainty is no error.
        beyond = ((targets == 0) & (beliefs < 0)) | ((targets == 1) & (beliefs > 1))
        loss = ((beliefs - targets) * ~beyond).square().mean()
        return loss, loss

    def _epoch(
        self,
        network: str,
        samples: Samples,
        minibatch_size: int,
        learning_rate: float,
        loss_and_metric: Callable[[Samples], tuple[Tensor, Tensor]],
        random: np.random.Generator,
    ) -> float:
        """One pass over the samples. Gives the metric's mean."""
        metrics = []
        for batch in self._minibatches(samples, minibatch_size, random):
            with self._autocast():
                loss, metric = loss_and_metric(batch)
            self._networks[network].zero_grad()
            # The momentum of an unused input decays into subnormal numbers, which processors are slow at.
            torch.set_flush_denormal(True)
            loss.backward()  # type: ignore[no-untyped-call]
            for optimiser in self._optimisers[network]:
                optimiser.param_groups[0]["lr"] = learning_rate
                optimiser.step()
            torch.set_flush_denormal(False)
            metrics.append(metric.detach())
        return float(torch.stack(metrics).mean())

    def _minibatches(self, samples: Samples, size: int, random: np.random.Generator) -> Iterator[Samples]:
        columns = {name: column for name, column in samples.items() if name != "moves"}
        count = len(next(iter(columns.values())))
        order = torch.as_tensor(random.permutation(count), device=self.device)
        for rows in order.tensor_split(max(count // size, 1)):
            batch = {name: column.index_select(0, rows) for name, column in columns.items()}
            if "moves" in samples:
                starts = samples["options"].cumsum(0) - samples["options"]
                segments = torch.repeat_interleave(batch["options"])
                firsts = batch["options"].cumsum(0) - batch["options"]
                sources = torch.arange(len(segments), device=self.device) + (starts[rows] - firsts)[segments]
                moves = samples["moves"].index_select(0, sources)
                batch |= {"moves": moves, "segments": segments, "chosen": firsts + batch["actions"]}
            yield batch

    def _autocast(self) -> torch.autocast:
        return torch.autocast(self.device, torch.bfloat16, enabled=self.recipe.bfloat16)

    def export(self) -> bytes:
        return magic(2) + b"".join([export.quantise(layer).to_bytes() for layer in self._layers.values()])

    def evaluate(self, weights: Path) -> Estimate:
        """The mean over the tables, each with deals of its own."""
        recipe, bot = self.recipe, BatchMaster(Master(weights=weights))
        tables = recipe.measured_at
        deals = max(min(recipe.evaluation_games, recipe.games) // (4 * len(tables)), 2)
        play = partial(match, bot, self._opponent, deals, threads=self._threads)
        scores = [
            play(rules=rules, players=players, seed=recipe.seed + number)
            for number, (_, rules, players) in enumerate(tables)
        ]
        return Estimate(fmean([it.mean for it in scores]), hypot(*[it.margin for it in scores]) / len(scores))

    def state_dict(self) -> dict[str, Any]:
        optimisers = {name: [one.state_dict() for one in pair] for name, pair in self._optimisers.items()}
        return {
            "networks": self._networks.state_dict(),
            "optimisers": optimisers,
            "start": self._start_version,
        }

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self._networks.load_state_dict(state["networks"])
        self._start_version = state["start"]
        for name, pair in self._optimisers.items():
            for optimiser, saved in zip(pair, state["optimisers"][name], strict=True):
                optimiser.load_state_dict(saved)
