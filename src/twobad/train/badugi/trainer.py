"""How Master is trained: its recipe, and the trainer that the shared runner drives."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, cast

import numpy as np
import torch

from twobad import bots
from twobad.arena import Estimate
from twobad.arena.badugi import table_rules
from twobad.bots.badugi.master3 import Master, weights
from twobad.bots.badugi.master3.facts import SLOTS
from twobad.bots.badugi.master3.features import CRITIC_FEATURES, FEATURES
from twobad.bots.badugi.master3.work import SHAPES
from twobad.fast.jit import Array
from twobad.train.badugi import tables
from twobad.train.badugi.best_response.exploit import Exploiter
from twobad.train.badugi.cards import cards
from twobad.train.badugi.mirror_descent import Learner, Settings
from twobad.train.badugi.range_network import RangeNetwork, policy_of
from twobad.train.badugi.rollout import Rollout
from twobad.train.export import load, quantise
from twobad.train.run import Schedule


@dataclass(frozen=True)
class Recipe(Schedule):
    games: int = 3_000_000
    round_games: int = 128
    evaluate_every: int = 250_000
    width: int = 160
    rate: float = 2e-3
    critic_rate: float = 2.5e-3
    cooling: float = 0.8  # over this last share of the run, the rates fall
    first_entropy: float = 0.02
    last_entropy: float = 0.003
    magnetism: float = 0.2
    first_barrier: float = 2e-3
    last_barrier: float = 8e-4
    foresight: float = 1.0
    drift: float = 0.02
    memory: float = 0.08  # the share of the run so far that the kept networks average
    deepening: int = 30_000  # games over which stacks grow, since untrained players with deep ones go all-in
    straying: tuple[float, float] = (0.35, 0.05)
    start: str | None = None  # the Master whose weights it begins with
    table: tuple[int, str, int] | None = None  # the only one played: its seats, betting and stack

    def settings(self, games: int) -> Settings:
        done, steps = games / self.games, games / self.round_size + 1
        warmth = min(1, steps / 50, (1 - done) / self.cooling)
        entropy = 1 / ((1 - done) / self.first_entropy + done / self.last_entropy)
        rates = max(warmth, 0.03) * self.rate, max(warmth, 0.08) * self.critic_rate
        barrier = 1 / ((1 - done) / self.first_barrier + done / self.last_barrier)
        averaging = min(1, 1 / (self.memory * steps))
        return Settings(*rates, entropy, self.magnetism, barrier, self.foresight, self.drift, averaging)


def fine_tuning(start: str, players: int, betting: str, stack: int) -> Recipe:
    table_rules(players, betting, stack)
    rate, last = Recipe.rate / 10, Recipe.last_entropy
    tuning = Recipe(
        200_000, evaluate_every=50_000, rate=rate, critic_rate=rate, first_entropy=last, deepening=1
    )
    tuning = replace(tuning, first_barrier=Recipe.last_barrier)
    return replace(tuning, start=start, table=(players, betting, stack))


def _first_curves() -> torch.Tensor:
    """The main components of the classes' ranks, so that like hands start out alike."""
    traits = torch.from_numpy(cards().traits).double()
    curves, sizes, _ = torch.linalg.svd(traits - traits.mean(0), full_matrices=False)
    curves = (curves * (len(traits) * sizes / sizes[0]).sqrt())[:, : weights.RANK - 1]
    return torch.cat((torch.ones_like(curves[:, :1]), curves), 1).float()


class SelfPlay:
    measure = "What a small best response wins, blind against blind, in mbb a hand"

    def __init__(self, recipe: Recipe, device: str, threads: int, start: Path | None) -> None:
        self._recipe, hidden, curves = recipe, [recipe.width] * weights.DEPTH, _first_curves()
        with torch.random.fork_rng([]):
            torch.manual_seed(recipe.seed)
            policy = RangeNetwork([FEATURES, *hidden], 1, SLOTS, curves, SHAPES)
            critic = RangeNetwork([CRITIC_FEATURES, *hidden], 2, SLOTS, curves * 0.3, SHAPES)
        if recipe.start:
            master = bots.load(recipe.start)
            assert isinstance(master, Master)
            for layer, source in zip(
                [*policy.layers, *critic.layers], master.judge.layers[weights.POLICY :], strict=False
            ):
                load(layer, source, 1)
        self._learner, self._rollout = Learner(policy, critic), Rollout(2 * recipe.round_size)

    def train_round(self, games: int, random: np.random.Generator) -> tuple[float, float]:
        recipe = self._recipe
        deepest = 5 * 40 ** min(1, games / recipe.deepening)
        count = recipe.round_at(games)
        dealt = (
            tables.one_table(count, table_rules(*recipe.table), random)
            if recipe.table
            else tables.any_tables(count, deepest, random)
        )
        played = self._rollout.play(tables.deals_at(*dealt, recipe.straying, random), self._chances)
        return self._learner.learn(played, recipe.settings(games))

    @torch.inference_mode()
    def _chances(self, inputs: Array, basis: Array, legal: Array) -> Array:
        logits = self._learner.policy.logits(torch.from_numpy(inputs), torch.from_numpy(basis))
        return policy_of(logits, torch.from_numpy(legal)).numpy()

    def export(self) -> bytes:
        learned = [quantise(layer) for network in self._learner.kept for layer in cast(Any, network).layers]
        return weights.to_bytes(cards().layers() + learned)

    def evaluate(self, weights: Path) -> Estimate:
        table, deals = self._recipe.table or (6, "half-pot", 200), min(self._recipe.games, 10_000)
        exploiter = Exploiter(f"master(weights={str(weights)!r})", *table, hands=0, nodes=10 * deals)
        return exploiter.run(exploiter.trials[0], deals, self._recipe.seed, int)

    def state_dict(self) -> dict[str, Any]:
        optimisers = [it.state_dict() for it in self._learner.optimisers]
        return {"networks": self._learner.state_dict(), "optimisers": optimisers}

    def load_state_dict(self, state: dict[str, Any]) -> None:
        self._learner.load_state_dict(state["networks"])
        for optimiser, saved in zip(self._learner.optimisers, state["optimisers"], strict=True):
            optimiser.load_state_dict(saved)
