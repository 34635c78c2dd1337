"""Trains Master's network, from its checkpoint if there is one."""

from __future__ import annotations

from copy import deepcopy

import numpy as np

from twobad.bots.badugi.master2.features import FEATURES
from twobad.fast.badugi.layout import PLAYERS, SEATS
from twobad.train.badugi.checkpoint import Run, sweep_to
from twobad.train.badugi.export import export
from twobad.train.badugi.hidden import HIDDEN
from twobad.train.badugi.learning.learner import Learner
from twobad.train.badugi.recipe import Recipe, Sparring
from twobad.train.badugi.selfplay import Player, Tables, play_out, random_tables


def train(recipe: Recipe, sparring: Sparring, run: Run) -> bytes:
    """The contents of `network.bin`. Each step has its own seed, so stopping and resuming changes nothing."""
    run.folder.mkdir(parents=True, exist_ok=True)
    master = Learner(FEATURES, HIDDEN, recipe.prior(), recipe.widths, recipe.seed)
    _self_play(master, recipe, run)
    _spar(master, recipe, sparring, run)
    return export(master.magnet)


def _self_play(master: Learner, recipe: Recipe, run: Run) -> None:
    players, seating = [Player(master.policy, recipe.exploration)], np.zeros((recipe.deals, SEATS), int)

    def take_step(number: int) -> None:
        step = master.steps = number - 1
        random = np.random.default_rng([recipe.seed, step])
        (played,) = play_out(random_tables(recipe.tables(step), random), players, seating, random)
        master.learn(played, recipe.settings(step))

    sweep_to(run, "network", recipe.steps, np.array(repr(recipe)), master.arrays(), take_step)


def _spar(master: Learner, recipe: Recipe, sparring: Sparring, run: Run) -> None:
    rival, tables = deepcopy(master), Tables(sparring.deals, sparring.sizes, deepest=200)

    def take_step(number: int) -> None:
        master.steps = rival.steps = recipe.steps + number - 1
        random = np.random.default_rng([recipe.seed, master.steps])
        games = random_tables(tables, random)
        seating = np.arange(SEATS) == random.integers(games[:, [PLAYERS]])
        seating[round(sparring.share * sparring.deals) :] = False
        players = (
            Player(master.policy, sparring.exploration, careful=True),
            Player(rival.policy, sparring.rival_exploration, sparring.whims(random)),
        )
        lessons = play_out(games, players, seating, random), sparring.settings(number - 1, recipe)
        for learner, played, settings in zip((master, rival), *lessons, strict=True):
            learner.learn(played, settings)

    keys = np.array(repr((recipe, sparring)))
    sweep_to(run, "sparring", sparring.steps, keys, master.arrays() + rival.arrays(), take_step)
