"""How Master's network is trained."""

from __future__ import annotations

from typing import NamedTuple

from twobad.bots.badugi.master2.actions import ACTIONS, PAT
from twobad.train.badugi.learning.learner import Settings
from twobad.train.badugi.selfplay import Tables


class Recipe(NamedTuple):
    steps: int = 24_000
    wild_steps: int = 4000  # come after those, with the rates warmed up again by half
    deals: int = 384  # played for each step
    widths: tuple[int, ...] = (128, 96, 64)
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
    first_steps: int = 10_000
    sizes: tuple[float, ...] = (0.48, 0.17, 0.04, 0.03, 0.14, 0.02, 0.12)
    wild_sizes: tuple[float, ...] = (0.7, 0.1, 0.02, 0.02, 0.08, 0.01, 0.07)
    wild: float = 0.06  # the share of seats
    magnetism: float = 0.06
    drift: float = 1 / 250
    exploration: float = 0.02  # the share of moves made at random, so that it meets unsound lines too

    def prior(self) -> list[float]:
        return [self.pat_prior * (action == PAT) for action in range(ACTIONS)]

    def tables(self, step: int) -> Tables:
        """Stacks start shallow, since untrained players with deep ones get stuck going all-in."""
        if step >= self.steps:
            return Tables(self.deals, self.wild_sizes, 200, self.wild)
        sizes = self.first_sizes if step < self.first_steps else self.sizes
        return Tables(self.deals, sizes, 5 * 40 ** min(1, step / self.deepening))

    def settings(self, step: int) -> Settings:
        left = 1 - step / self.steps if step < self.steps else (1 - (step - self.steps) / self.wild_steps) / 4
        warmth = max(1 / 30, min(1, left / self.cooling))
        entropy = self.first_entropy / (1 + min(step, self.steps) / self.entropy_steps)
        return Settings(warmth * self.rate, warmth * self.critic_rate, entropy, self.magnetism, self.drift)
