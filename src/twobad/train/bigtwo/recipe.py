"""Every choice that a training run makes."""

from __future__ import annotations

from dataclasses import dataclass, replace

from twobad.bigtwo import PRESETS, Rules

CLASSIC = PRESETS["classic"]

# Each kind of table: its share of the games in hundredths, its rules, its players and its greedy seats.
TABLES: tuple[tuple[int, Rules, int, tuple[int, ...]], ...] = (
    (50, CLASSIC, 4, ()),
    (12, CLASSIC, 4, (1, 2, 3)),
    (3, CLASSIC, 4, (1,)),
    (12, PRESETS["stakes"], 4, ()),
    (2, PRESETS["stakes"], 3, ()),
    (2, PRESETS["stakes"], 2, ()),
    (2, CLASSIC, 3, ()),
    (2, CLASSIC, 2, ()),
    (3, PRESETS["hong-kong"], 4, ()),
    (1, PRESETS["hong-kong"], 3, ()),
    (3, PRESETS["taiwan"], 4, ()),
    (1, PRESETS["taiwan"], 2, ()),
    (1, PRESETS["pusoy-dos"], 4, ()),
    (2, PRESETS["capsa"], 4, ()),
    (1, replace(PRESETS["capsa"], seventeen=True), 3, ()),
    (1, replace(CLASSIC, seventeen=True, multipliers=((10, 2), (13, 3))), 3, ()),
    (2, replace(PRESETS["hong-kong"], scoring="pairwise"), 4, ()),
)


@dataclass(frozen=True)
class Recipe:
    games: int = 6_400_000
    seed: int = 0
    round_games: int = 20_000  # played between updates
    batch: int = 8192  # decisions a gradient step
    rate: float = 3e-3
    decay: float = 0.03
    trace: float = 0.8  # the λ of returns, a decision of any seat
    clip: float = 0.2
    entropy: tuple[float, float] = (0.03, 0.006)  # at the start and at the end
    explore: float = 0.02  # moves made at random, so that blunders get an expected score too
    scores: float = 2.0  # the weight of the expected scores in the policy's loss
    tower: int = 256
    head: int = 160
    neck: int = 64
    critic: int = 384
    match_every: int = 200_000  # games
    match_games: int = 40_000

    def rate_at(self, progress: float) -> float:
        return self.rate * _heat(progress)

    def entropy_at(self, progress: float) -> float:
        return self.entropy[1] + (self.entropy[0] - self.entropy[1]) * _heat(progress)


def _heat(progress: float) -> float:
    """Level for the first two fifths of a run, which may thus be lengthened, and then falling to nothing."""
    return min(1.0, (1 - progress) / 0.6)
