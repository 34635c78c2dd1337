"""Fine-tunes, by self-play at one table, the network with which Master plays that table."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from twobad.badugi import Rules
from twobad.bots.badugi.master2 import Master, heads_up, limit, network
from twobad.bots.badugi.master2.features import FEATURES
from twobad.fast.badugi import layout as at
from twobad.fast.jit import Array
from twobad.game import BadInput
from twobad.train.badugi import export
from twobad.train.badugi.checkpoint import Run, sweep_to
from twobad.train.badugi.heads_up import learner as two
from twobad.train.badugi.heads_up import playing
from twobad.train.badugi.heads_up.run import Recipe as HeadsUpRecipe
from twobad.train.badugi.heads_up.run import Settling
from twobad.train.badugi.hidden import HIDDEN
from twobad.train.badugi.learning.learner import Learner, Settings
from twobad.train.badugi.recipe import Recipe, Sparring
from twobad.train.badugi.selfplay import Player, play_out


class Tuning(NamedTuple):
    rules: Rules
    start: str  # the Master's name
    steps: int = 6000
    rate: float = 2e-4

    @property
    def warm_up(self) -> int:
        """The steps in which only the critic learns, since a Master comes without one."""
        return self.steps // 4

    def settings(self, number: int, entropy: float, magnetism: float) -> Settings:
        cooling = min(1, 2 * (1 - (number - 1) / self.steps))
        # The magnet is what plays, so even in a short run it must catch up with the policy.
        drift = min(1, 20 / self.steps)
        return Settings(self.rate * cooling * (number > self.warm_up), 2e-3, entropy, magnetism, drift)

    def games(self, count: int, random: np.random.Generator) -> Array:
        rows = np.zeros((count, at.GAME_SIZE), np.int64)
        rows[:, : at.TABLE_SIZE] = at.table_row(self.rules, always_show=True)
        rows[:, at.RANDOM] = random.integers(1 << 63, size=count)
        return rows


def file_for(rules: Rules) -> str:
    """The name of the file whose network plays this table."""
    if limit.is_solved(rules):
        raise BadInput(
            f"Master plays two-player limit from {limit.LEAST_STACK} big blinds up by a solved strategy, "
            "and has no network there to fine-tune: choose another table"
        )
    return (heads_up.FILE if heads_up.covers(rules) else network.FILE).name


def tune(master: Master, tuning: Tuning, run: Run) -> dict[str, bytes]:
    """The contents of each of Master's files, by name."""
    files, name = {file.name: file.read_bytes() for file in master.files}, file_for(tuning.rules)
    run.folder.mkdir(parents=True, exist_ok=True)
    return files | {name: (_heads_up if heads_up.covers(tuning.rules) else _general)(master, tuning, run)}


def _general(master: Master, tuning: Tuning, run: Run) -> bytes:
    recipe, sparring, parameters = Recipe(), Sparring(), export.parameters_of(master.network.layers)
    learner = Learner(FEATURES, HIDDEN, recipe.prior(), [len(it) for it in parameters[1:-2:2]], recipe.seed)
    for copy in (learner.policy, learner.magnet):
        _assign(copy.parameters, parameters)
    players = [Player(learner.policy, sparring.exploration, careful=True)]

    def take_step(number: int) -> None:
        learner.steps, random = number - 1, np.random.default_rng([recipe.seed, number])
        games = tuning.games(recipe.deals, random)
        (played,) = play_out(games, players, np.zeros((len(games), at.SEATS), int), random)
        learner.learn(played, tuning.settings(number, sparring.entropy, recipe.magnetism))

    sweep_to(run, "tuning", tuning.steps, np.array(repr(tuning)), learner.arrays(), take_step)
    return export.export(learner.magnet)


def _heads_up(master: Master, tuning: Tuning, run: Run) -> bytes:
    """The network of expected chips stays as it is: it decides no move."""
    recipe, settling = HeadsUpRecipe(), Settling()
    parameters = export.range_parameters_of(master.heads_up.logits)
    learner = two.Learner([len(it) for it in parameters[1:-3:2]], recipe.seed)
    for copy in (learner.policy, learner.magnet):
        _assign(copy.parameters, parameters)

    def take_step(number: int) -> None:
        random = np.random.default_rng([recipe.seed, number])
        games, exploration = tuning.games(recipe.deals, random), recipe.strays(random)
        settings = tuning.settings(number, settling.entropy, settling.magnetism)
        learner.learn(
            playing.play_out(games, learner.policy, exploration, random), settings, number, recipe.barrier
        )

    sweep_to(run, "tuning", tuning.steps, np.array(repr(tuning)), learner.arrays(), take_step)
    return export.export_heads_up(
        learner.magnet.parameters, export.range_parameters_of(master.heads_up.gains)
    )


def _assign(arrays: list[Array], values: list[Array]) -> None:
    """Inputs that only training has, which come last, get zero weights."""
    for array, value in zip(arrays, values, strict=True):
        array[:] = 0
        array[: len(value)] = value
