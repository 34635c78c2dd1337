"""The hyperparameters of Big Two's training, and the tables that it plays at."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from twobad.bigtwo import PRESETS, Rules
from twobad.bigtwo.rules import RulesLike
from twobad.train.run import LEAST_ROUNDS, Schedule

Table = tuple[int, Rules, int]  # its share of the games, its rules and its players


def _table(share: int, preset: str, players: int = 4, **settings: Any) -> Table:
    return share, replace(PRESETS[preset], **settings), players


_TENS = ((10, 2),)
_STEEP = ((8, 2), (10, 3), (12, 4), (13, 5))
_ALL_DOUBLINGS: dict[str, Any] = {
    "double_per_two": True,
    "double_per_bomb": True,
    "double_on_big_finish": True,
}

TABLES: tuple[Table, ...] = (
    _table(110, "classic"),
    _table(4, "classic", 3),
    _table(4, "classic", 2),
    _table(12, "stakes"),
    _table(2, "stakes", 3),
    _table(2, "stakes", 2),
    _table(5, "hong-kong"),
    _table(1, "hong-kong", 3, seventeen=True),
    _table(2, "hong-kong", scoring="pairwise"),
    _table(5, "taiwan"),
    _table(1, "taiwan", 2),
    _table(2, "pusoy-dos"),
    _table(5, "capsa"),
    _table(1, "capsa", 3, seventeen=True),
    _table(1, "classic", 3, seventeen=True, multipliers=((10, 2), (13, 3))),
    _table(5, "classic", double_per_two=True),
    _table(3, "taiwan", multipliers=_TENS, double_per_two=True),
    _table(3, "taiwan", multipliers=_TENS, bare_fours=True, **_ALL_DOUBLINGS),
    _table(1, "taiwan", 3, seventeen=True, penalty_cap=50, **_ALL_DOUBLINGS),
    _table(2, "classic", double_per_bomb=True),
    _table(4, "classic", double_on_big_finish=True),
    _table(2, "classic", penalty_cap=6),
    _table(2, "hong-kong", multipliers=_STEEP, double_per_two=True, penalty_cap=40),
    _table(4, "hong-kong", pay_for_all=True),
    _table(2, "classic", duties="next", pay_for_all=True),
    _table(8, "classic", play_for_places=True),
    _table(2, "capsa", play_for_places=True),
    _table(2, "pusoy-dos", 3, play_for_places=True),
    _table(3, "classic", bombs=True, bare_fours=True),
)
# Only winning counts for stakes, and with the first stage's share of games Master falls behind version 1.
LATER_TABLES = (*TABLES, _table(20, "classic"), _table(48, "stakes"))


@dataclass(frozen=True)
class Recipe(Schedule):
    games: int = 13_200_000
    round_games: int = 10_000
    evaluate_every: int = 400_000
    restarts: tuple[int, ...] = (4_800_000,)
    evaluation_games: int = 20_000
    start: str | None = "bigtwo/master@1"  # whose weights to begin from; None for random ones
    rival: str | None = None  # train a best response: one seat against a table of this Master
    tables: tuple[Table, ...] = ()  # in place of Master's own mix
    opponent: str = "bigtwo/master@1"  # whom the learning curve is measured against
    bfloat16: bool = False  # three times as quick at products, on a processor that has it
    warm_up: int = 80_000  # the first games of a stage, in which the policy is frozen
    learning_rate: float = 1.3e-3  # the score holds level at this rate, and gains as it falls
    later_stage_factor: float = 0.5  # at the full rate, gradient noise undoes what the first stage learned
    minibatch_size: int = 8192
    new_input_scale: float = 3.0  # for features that `start` lacks, whose weights begin at zero
    critic_learning_rate: float = 3e-3  # this and the next two are for the opponent model too
    critic_minibatch_size: int = 2048
    critic_share: float = 0.3  # of the decisions that it learns from, after the warm-up
    weight_decay: float = 0.03
    gae_lambda: float = 0.85  # for each decision of any seat; lower would rely on an untrained critic
    clip_coef: float = 0.2
    entropy_coef: tuple[float, float] = (0.02, 0.006)  # at the start and at the end
    score_coef: float = 2.0  # the weight of the expected scores in the policy's loss
    epsilon: float = 0.015  # moves made at random, so that blunders get an expected score too
    prune_below: float = 0.004  # a less likely move is left out of learning, unless it was made
    single_move_share: float = 0.1  # of the decisions pruned to one move, kept for their expected scores
    trunk_width: int = 256  # this and the next must be those of `start`
    head_widths: tuple[int, int] = (160, 64)
    model_width: int = 72
    critic_width: int = 224

    @property
    def warm_up_games(self) -> int:
        """A short run cuts the warm-up short, or it would never train the policy."""
        return min(self.warm_up, self.games // LEAST_ROUNDS)

    @property
    def measured_at(self) -> tuple[Table, ...]:
        return self.tables or TABLES[:1]

    def tables_at(self, games: int) -> tuple[Table, ...]:
        if self.tables or self.rival:
            return self.measured_at
        return LATER_TABLES if self.stage_at(games).start else TABLES

    def anneal(self, games: int) -> float:
        """The factor on the learning rates: constant for two fifths of a stage, and then falling to 0."""
        stage = self.stage_at(games)
        level = self.later_stage_factor if stage.start else 1.0
        return level * min(1.0, (1 - self.played_in_stage(games) / len(stage)) / 0.6)

    def entropy_coef_at(self, games: int) -> float:
        first, last = self.entropy_coef
        return last + (first - last) * self.anneal(games)


# From random weights a run needs far more games, and gains from a far higher learning rate. Both a λ of 0.6
# and whole-game returns learn more slowly than 0.8.
FRESH = Recipe(
    games=30_000_000,
    restarts=(),
    start=None,
    round_games=20_000,
    learning_rate=3e-3,
    gae_lambda=0.8,
    entropy_coef=(0.03, 0.006),
)


def fine_tuning(start: str = "bigtwo/master") -> Recipe:
    """Small steps from a trained Master, which is also the one to beat."""
    gentle = Recipe(start=start, opponent=start, learning_rate=4e-4, entropy_coef=(0.008, 0.004))
    return replace(gentle, games=1_000_000, restarts=(), warm_up=60_000, evaluate_every=500_000)


def best_response(rival: str, start: str = "bigtwo/master") -> Recipe:
    """It starts as a strong player, and learns only how to beat this one."""
    gentle = Recipe(start=start, rival=rival, opponent=rival, learning_rate=2e-4, entropy_coef=(0.006, 0.003))
    return replace(gentle, games=200_000, restarts=(), warm_up=40_000, evaluation_games=32_000)


def tables_for(rules: Sequence[RulesLike], players: Sequence[int]) -> tuple[Table, ...]:
    """Each of these rules with each number of players, in equal shares."""
    tables = tuple((1, Rules.of(one), seats) for one in rules or ["classic"] for seats in players or [4])
    for _, one, seats in tables:
        one.check_players(seats)
    return tables
