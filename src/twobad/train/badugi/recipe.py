"""How Master's network is trained."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from twobad.bots.badugi.master2.actions import ACTIONS, FOLD, PAT, SMALLEST
from twobad.fast.jit import Array
from twobad.train.badugi.learning.learner import Settings
from twobad.train.badugi.selfplay import Tables


class Recipe(NamedTuple):
    """The first stage: self-play."""

    steps: int = 30_000
    deals: int = 384  # played for each step
    widths: tuple[int, ...] = (160, 112, 80)
    seed: int = 0
    rate: float = 1e-3
    critic_rate: float = 2e-3
    cooling: float = 0.5  # over this last share of the steps, the rates fall to a thirtieth
    first_entropy: float = 0.04  # in pots; it halves in `entropy_steps`, and then falls ever more slowly
    entropy_steps: int = 4000
    # The prior's logit for standing pat. Any hand can pretend to be a badugi but few are one, so folding too
    # often to a pat hand costs far more than calling too often. This keeps the defence on the safe side.
    pat_prior: float = 3.5
    deepening: int = 1200  # steps over which stacks grow to their full depth
    # The share of tables with 2 to 8 players. Two teach the game soonest, so crowds are few at first.
    first_sizes: tuple[float, ...] = (0.79, 0.07, 0.025, 0.015, 0.05, 0.01, 0.04)
    first_steps: int = 7000
    sizes: tuple[float, ...] = (0.2, 0.22, 0.07, 0.05, 0.22, 0.04, 0.2)
    magnetism: float = 0.06
    drift: float = 1 / 250
    exploration: float = 0.02  # the share of moves made at random, so that it meets unsound lines too

    def prior(self) -> list[float]:
        return [self.pat_prior * (action == PAT) for action in range(ACTIONS)]

    def tables(self, step: int) -> Tables:
        """Stacks start shallow, since untrained players with deep ones get stuck going all-in."""
        sizes = self.first_sizes if step < self.first_steps else self.sizes
        return Tables(self.deals, sizes, 5 * 40 ** min(1, step / self.deepening))

    def settings(self, step: int) -> Settings:
        warmth = max(1 / 30, min(1, (1 - step / self.steps) / self.cooling))
        entropy = self.first_entropy / (1 + step / self.entropy_steps)
        return Settings(warmth * self.rate, warmth * self.critic_rate, entropy, self.magnetism, self.drift)


class Sparring(NamedTuple):
    """The second stage: against a rival that begins as a copy, and learns faster and plays looser.

    Self-play stops visiting the lines that it thinks unsound, such as standing pat on nothing and then
    reraising, and so never learns to answer them. The rival keeps to all lines, as often as they pay.
    """

    steps: int = 20_000
    deals: int = 384
    sizes: tuple[float, ...] = (0.28, 0.2, 0.06, 0.04, 0.2, 0.03, 0.19)
    share: float = 0.6  # of the tables, where the rival has one seat
    rate: float = 4e-4
    critic_rate: float = 1e-3
    cooling: float = 0.4  # over this last share of the steps, the rate falls to a twentieth
    entropy: float = 0.006
    exploration: float = 0.01
    rival_rate: float = 1.5e-3
    rival_entropy: float = 0.02  # with more it bluffs too much, and Master learns to call too much
    rival_exploration: float = 0.02
    wild: float = 0.12  # the share of deals in which the rival has whims
    whim_spread: float = 5

    def whims(self, random: np.random.Generator) -> Array:
        """A random taste for each action that lasts a whole deal, with a leaning to stay in and raise.

        It finds what single random moves do not, such as throwing a good hand away and then reraising.
        """
        leanings = [{FOLD: -4, SMALLEST: 3}.get(action, 0) for action in range(ACTIONS)]
        tastes = random.normal(leanings, self.whim_spread, (self.deals, ACTIONS))
        return tastes * (random.random((self.deals, 1)) < self.wild)

    def settings(self, step: int, recipe: Recipe) -> tuple[Settings, Settings]:
        """Master's, and the rival's."""
        warmth = max(1 / 20, min(1, (1 - step / self.steps) / self.cooling))
        return (
            Settings(warmth * self.rate, self.critic_rate, self.entropy, recipe.magnetism, recipe.drift),
            Settings(max(warmth, 0.3) * self.rival_rate, recipe.critic_rate, self.rival_entropy, 0, 0),
        )
