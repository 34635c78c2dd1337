"""A training run in a folder: its stages, evaluations, checkpoints and learning curve."""

from __future__ import annotations

import io
import pickle
import time
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from functools import partial
from pathlib import Path
from typing import Any, Generic, Protocol, TypeVar

import numpy as np
import torch

from twobad.arena import Estimate
from twobad.folders import write_atomically
from twobad.game import BadInput
from twobad.train import curve
from twobad.train.curve import Point

SAVE_EVERY = 30  # seconds
LEAST_ROUNDS = 5
LEAST_GAMES = 100


@dataclass(frozen=True)
class Schedule:
    """The settings that the runner reads. An algorithm's recipe extends them."""

    games: int
    round_games: int  # played between updates, unless the run is short
    evaluate_every: int  # games
    restarts: tuple[int, ...] = ()  # where a later stage begins, from the exported weights alone
    seed: int = 0

    def __post_init__(self) -> None:
        if self.games < LEAST_GAMES:
            raise BadInput(f"A run needs at least {LEAST_GAMES} games, not {self.games}")

    @property
    def round_size(self) -> int:
        return min(self.round_games, self.games // LEAST_ROUNDS)

    def round_at(self, games: int) -> int:
        """The games of the round that follows this many. A stage's last round takes what is left."""
        left = self.stage_at(games).stop - games
        return left if left < 1.5 * self.round_size else self.round_size

    def stage_at(self, games: int) -> range:
        """The stage that follows this many games."""
        begins = max((restart for restart in self.restarts if restart <= games), default=0)
        return range(begins, min(end for end in (*self.restarts, self.games) if end > games))

    def played_in_stage(self, games: int) -> int:
        return games - self.stage_at(games).start


class Trainer(Protocol):
    """One algorithm, with its networks and optimisers."""

    @property
    def measure(self) -> str:
        """What `evaluate` measures, as the curve's title."""

    def train_round(self, games: int, random: np.random.Generator) -> tuple[float, float]:
        """Play and learn from the round after this many games. Gives the entropy and the value loss."""

    def export(self) -> bytes: ...
    def evaluate(self, weights: Path) -> Estimate: ...
    def state_dict(self) -> dict[str, Any]: ...
    def load_state_dict(self, state: dict[str, Any]) -> None: ...


S = TypeVar("S", bound=Schedule)


class Run(Generic[S]):
    """Begins in `folder`, or resumes from its checkpoint. Only the number of games may differ on resuming.

    `make_trainer` takes the recipe, the device, the threads, and the weights that a later stage starts from.
    """

    def __init__(
        self,
        folder: Path,
        recipe: S,
        make_trainer: Callable[[S, str, int, Path | None], Trainer],
        threads: int = 1,
        device: str | None = None,
    ) -> None:
        self.folder, self.recipe, self.weights = folder, recipe, folder / "master.bin"
        self.device = device or ("cuda" if torch.cuda.is_available() else "cpu")
        torch.set_num_threads(threads if self.device == "cpu" else 1)
        self._make_trainer = partial(make_trainer, recipe, self.device, threads)
        self.trainer = self._make_trainer(None)
        self.games, self.seconds = 0, 0.0
        self.points: list[Point] = []
        if (folder / "checkpoint.pt").exists():
            self._resume(folder / "checkpoint.pt")
        elif self.weights.exists():
            raise BadInput(f"{folder} holds the weights of another run: give another --folder")

    def rounds(self) -> Iterator[Point | None]:
        """Train to the end, pausing after each round with its evaluation, if it had one."""
        recipe, saved_at = self.recipe, time.monotonic()
        self.folder.mkdir(parents=True, exist_ok=True)  # so that a bad folder fails before any work
        while self.games < recipe.games:
            if self.games in recipe.restarts:
                self.trainer = self._make_trainer(self._export())
            started, point = time.monotonic(), None
            # Seeded by the round, so that a resumed run is the same run.
            losses = self.trainer.train_round(self.games, np.random.default_rng([recipe.seed, self.games]))
            played = recipe.round_at(self.games)
            self.games += played
            self.seconds += time.monotonic() - started
            if self.games % recipe.evaluate_every < played or self.games >= recipe.games:
                score = self.trainer.evaluate(self._export())
                figures = (self.seconds, score.mean, score.margin, *losses)
                self.points.append(point := Point(self.games, *[round(figure, 3) for figure in figures]))
            if point or time.monotonic() - saved_at > SAVE_EVERY:
                self.save()
                saved_at = time.monotonic()
            yield point

    def save(self) -> None:
        self._export()
        if self.points:
            write_atomically(self.folder / "curve.csv", curve.as_csv(self.points).encode())
            write_atomically(
                self.folder / "curve.svg", curve.as_svg(self.points, self.trainer.measure).encode()
            )
        progress = {"games": self.games, "seconds": self.seconds, "points": [tuple(p) for p in self.points]}
        checkpoint = io.BytesIO()
        torch.save(
            {"recipe": asdict(self.recipe), "trainer": self.trainer.state_dict(), **progress}, checkpoint
        )
        write_atomically(self.folder / "checkpoint.pt", checkpoint.getvalue())

    def _export(self) -> Path:
        write_atomically(self.weights, self.trainer.export())
        return self.weights

    def _resume(self, path: Path) -> None:
        try:
            saved = torch.load(path, self.device, weights_only=True)
            earlier, state = dict(saved["recipe"], games=self.recipe.games), saved["trainer"]
        except (RuntimeError, pickle.UnpicklingError, EOFError, KeyError, TypeError, IndexError) as error:
            raise BadInput(f"{path} is not a checkpoint of this twobad: use another folder") from error
        for name, value in asdict(self.recipe).items():
            if earlier.get(name) != value:
                raise BadInput(
                    f"{path} was trained with {name} {earlier.get(name)}, not {value}: use another folder"
                )
        self.trainer.load_state_dict(state)
        self.games, self.seconds = saved["games"], saved["seconds"]
        self.points = [Point(*point) for point in saved["points"]]
