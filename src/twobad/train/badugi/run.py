"""Trains Master's network, from its checkpoint if there is one."""

from __future__ import annotations

import numpy as np

from twobad.bots.badugi.master2.features import FEATURES
from twobad.train.badugi.checkpoint import Run, sweep_to
from twobad.train.badugi.export import export
from twobad.train.badugi.hidden import HIDDEN
from twobad.train.badugi.learning.learner import Learner
from twobad.train.badugi.recipe import Recipe
from twobad.train.badugi.selfplay import self_play


def train(recipe: Recipe, run: Run) -> bytes:
    """The contents of `network.bin`. Each step has its own seed, so stopping and resuming changes nothing."""
    run.folder.mkdir(parents=True, exist_ok=True)
    learner = Learner(FEATURES, HIDDEN, recipe.prior(), recipe.widths, recipe.seed)

    def take_step(number: int) -> None:
        step = learner.steps = number - 1
        random = np.random.default_rng([recipe.seed, step])
        played = self_play(learner.policy, recipe.tables(step), recipe.exploration, random)
        learner.learn(played, recipe.settings(step))

    sweep_to(
        run, "network", recipe.steps + recipe.wild_steps, np.array(repr(recipe)), learner.arrays(), take_step
    )
    return export(learner.magnet)
