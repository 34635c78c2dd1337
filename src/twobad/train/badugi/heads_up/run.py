"""Trains Master's two heads-up networks, from their checkpoints if there are any."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from twobad.fast.jit import Array
from twobad.train.badugi.checkpoint import Run, sweep_to
from twobad.train.badugi.export import export_heads_up
from twobad.train.badugi.heads_up.critic import judge
from twobad.train.badugi.heads_up.learner import Learner
from twobad.train.badugi.heads_up.network import Lesson, RangeNetwork
from twobad.train.badugi.heads_up.playing import Played, play_out
from twobad.train.badugi.heads_up.sizes import TOLD
from twobad.train.badugi.learning.learner import Settings
from twobad.train.badugi.selfplay import Tables, random_tables


class Recipe(NamedTuple):
    steps: int = 28_000
    deals: int = 80  # played for each step
    widths: tuple[int, ...] = (192, 192, 192)
    seed: int = 0
    structures: tuple[float, ...] = (0, 0.55, 0.45)  # the shares of limit, pot and half-pot
    rate: float = 2.5e-3
    critic_rate: float = 2.5e-3
    cooling: float = 0.8  # over this last share of the steps, the rates fall
    first_entropy: float = 0.03  # in pots
    last_entropy: float = 0.005
    # A log barrier, in pots. Under entropy alone a losing line becomes so rare that it comes back too slowly
    # once it pays, and meanwhile the answer to it drifts: a best response then wins thousands of mbb there.
    barrier: float = 3e-4
    magnetism: float = 0.1
    drift: float = 0.02
    deepening: int = 600  # steps over which stacks grow, since untrained players with deep ones go all-in
    # The mean share of moves made at random. One player strays, and the other learns to answer that.
    exploration: tuple[float, float] = (0.35, 0.05)

    def strays(self, random: np.random.Generator) -> Array:
        """For each deal and seat, the share of its moves that are made at random."""
        straying = random.integers(2, size=(self.deals, 1)) == np.arange(2)
        return np.where(straying, *self.exploration) * random.uniform(0, 2, (self.deals, 1))

    def settings(self, step: int) -> Settings:
        done = step / self.steps
        warmth = min(1, (1 - done) / self.cooling)
        entropy = 1 / ((1 - done) / self.first_entropy + done / self.last_entropy)
        rates = max(warmth, 0.02) * self.rate, max(warmth, 0.08) * self.critic_rate
        return Settings(*rates, entropy, self.magnetism, self.drift)


class Settling(NamedTuple):
    """The second stage. The policy still circles its goal slowly, so the magnet averages far more steps."""

    steps: int = 19_000
    # Each pass begins at the full rate, and has its share of the steps and of the structures. The second is
    # mostly pot, where a slow-played hand wins most from a player who does not expect it.
    passes: tuple[tuple[int, tuple[float, ...]], ...] = ((10, (0, 0.55, 0.45)), (9, (0, 0.75, 0.25)))
    cooling: float = 0.6  # over this first share of a pass, the rates fall
    rate: float = 7e-4
    entropy: float = 0.004
    magnetism: float = 0.05
    drift: float = 0.001

    def schedule(self) -> Iterator[tuple[tuple[float, ...], Settings]]:
        """The structures and the settings of each step."""
        whole, shares, start = sum(share for share, _ in self.passes), 0, 0
        for share, structures in self.passes:
            shares += share
            length = self.steps * shares // whole - start
            for step in range(length):
                yield structures, self._settings(1 - step / (self.cooling * length))
            start += length

    def _settings(self, warmth: float) -> Settings:
        rates = max(warmth, 0.1) * self.rate, max(warmth, 0.3) * self.rate
        return Settings(*rates, self.entropy, self.magnetism, self.drift)


class Gains(NamedTuple):
    """The last stage. The critic needs ranges, so a network that does not learns to give its figures."""

    steps: int = 1000
    rate: float = 3e-3


def train(recipe: Recipe, settling: Settling, gains: Gains, run: Run) -> bytes:
    """The contents of `heads_up.bin`. Each step has its own seed, so resuming changes nothing."""
    run.folder.mkdir(parents=True, exist_ok=True)
    learner = Learner(recipe.widths, recipe.seed)
    schedule = list(settling.schedule())

    def learn(plan: Recipe, number: int, settings: Settings) -> None:
        learner.learn(_play(learner.policy, plan, number), settings, number, plan.barrier)

    def take_step(number: int) -> None:
        learn(recipe, number, recipe.settings(number - 1))

    def settle(number: int) -> None:
        structures, settings = schedule[number - 1]
        learn(recipe._replace(structures=structures), recipe.steps + number, settings)

    sweep_to(run, "heads_up", recipe.steps, np.array(repr(recipe)), learner.arrays(), take_step)
    keys = np.array(repr((recipe, settling)))
    sweep_to(run, "heads_up_settling", settling.steps, keys, learner.arrays(), settle)
    return export_heads_up(
        learner.magnet.parameters, _distil(learner, recipe, settling, gains, run).parameters
    )


def _play(policy: RangeNetwork, recipe: Recipe, number: int) -> Played:
    random = np.random.default_rng([recipe.seed, number])
    deepest = 5 * 40 ** min(1, number / recipe.deepening)
    games = random_tables(Tables(recipe.deals, [1], deepest, recipe.structures), random)
    return play_out(games, policy, recipe.strays(random), random)


def _distil(learner: Learner, recipe: Recipe, settling: Settling, gains: Gains, run: Run) -> RangeNetwork:
    network = RangeNetwork(TOLD, recipe.widths, 1, np.random.default_rng(recipe.seed))

    def take_step(number: int) -> None:
        step, warmth = recipe.steps + settling.steps + number, 1 - (number - 1) / gains.steps
        played = _play(learner.magnet, recipe, step)
        lesson = Lesson(network, np.concatenate([turns.inputs for turns in played.turns]))
        for verdict in judge(learner.critic, played, settling.rate * warmth / 3, step):
            errors = network.spread(lesson.coefficients[verdict.rows, 0]) - verdict.gains
            lesson.add((verdict.rows, 0), errors * verdict.turns.legal * verdict.weights[:, None])
        lesson.learn(gains.rate * warmth, number)

    keys, arrays = np.array(repr((recipe, settling, gains))), network.arrays() + learner.critic.arrays()
    sweep_to(run, "heads_up_gains", gains.steps, keys, arrays, take_step)
    return network
