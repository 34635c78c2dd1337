"""A training run in a folder: rounds of play and learning, matches, checkpoints and resuming."""

from __future__ import annotations

import io
import pickle
import time
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import numpy as np
import torch

from twobad.arena.bigtwo_batched import match
from twobad.arena.duplicate import Estimate
from twobad.bots.bigtwo.judge import load_network
from twobad.bots.bigtwo.master2.bot import Master
from twobad.fast.bigtwo import BatchMaster
from twobad.train.bigtwo import curve
from twobad.train.bigtwo.curve import Point
from twobad.train.bigtwo.learner import Learner
from twobad.train.bigtwo.recipe import Recipe
from twobad.train.bigtwo.selfplay import Players, play_round
from twobad.train.bigtwo.weights import export

SAVE_EVERY = 30  # seconds


class Run:
    """Begins in `folder`, or resumes from its checkpoint. Only the number of games may differ on resuming."""

    def __init__(self, folder: Path, recipe: Recipe, threads: int = 1, device: str | None = None) -> None:
        self.folder, self.recipe, self.threads = folder, recipe, threads
        self.device = device or ("cuda" if torch.cuda.is_available() else "cpu")
        torch.set_num_threads(threads if self.device == "cpu" else 1)
        self.learner = Learner(recipe, self.device)
        self.games, self.seconds = 0, 0.0
        self.points: list[Point] = []
        folder.mkdir(parents=True, exist_ok=True)
        if (folder / "checkpoint.pt").exists():
            self._resume(folder / "checkpoint.pt")

    def _resume(self, path: Path) -> None:
        try:
            saved = torch.load(path, self.device, weights_only=True)
            earlier = dict(saved["recipe"], games=self.recipe.games)
        except (RuntimeError, pickle.UnpicklingError, EOFError, KeyError, TypeError, IndexError) as error:
            raise ValueError(
                f"{path} is not a Big Two checkpoint: remove it, or use another folder"
            ) from error
        for name, value in asdict(self.recipe).items():
            if earlier.get(name) != value:
                raise ValueError(
                    f"{path} was trained with {name} {earlier.get(name)}, not {value}: use another folder"
                )
        self.learner.restore(saved["learner"])
        self.games, self.seconds = saved["games"], saved["seconds"]
        self.points = [Point(*point) for point in saved["points"]]

    def rounds(self) -> Iterator[Point | None]:
        """Train to the end, pausing after each round with the result of its match, if it had one."""
        recipe, saved_at, rival = self.recipe, time.monotonic(), BatchMaster(self.recipe.opponent)
        while self.games < recipe.games:
            if self.games in recipe.restarts:
                self.learner = Learner(recipe, self.device, self._exported())
            started, point, learner = time.monotonic(), None, self.learner
            players = Players(learner.policy, learner.reader, learner.critic, rival if recipe.rival else None)
            # A round's chances depend only on its number, so a resumed run is the same run.
            random = np.random.default_rng([recipe.seed, self.games])
            with learner.precision():
                experience = play_round(players, recipe, self.games, random, self.threads)
            entropy, error = learner.learn(experience, self.games, random)
            self.games += recipe.round_games
            self.seconds += time.monotonic() - started
            if self.games % recipe.match_every < recipe.round_games or self.games >= recipe.games:
                score = self._match(rival)
                figures = (self.seconds, score.mean, score.margin, entropy, error)
                self.points.append(point := Point(self.games, *[round(figure, 3) for figure in figures]))
            if point or time.monotonic() - saved_at > SAVE_EVERY:
                self._save()
                saved_at = time.monotonic()
            yield point

    def _exported(self) -> Master:
        master = Master()
        master.weights = self.folder / "master.bin"
        self._write("master.bin", export(self.learner.policy, self.learner.reader))
        load_network.cache_clear()
        return master

    def _match(self, rival: BatchMaster) -> Estimate:
        deals = max(self.recipe.match_games // 4, 2)
        return match(BatchMaster(self._exported()), rival, deals, seed=self.recipe.seed, threads=self.threads)

    def _save(self) -> None:
        self._write("master.bin", export(self.learner.policy, self.learner.reader))
        if self.points:
            self._write("curve.csv", curve.as_csv(self.points).encode())
            self._write("curve.svg", curve.as_svg(self.points, self.recipe.opponent).encode())
        progress = {"games": self.games, "seconds": self.seconds, "points": [tuple(p) for p in self.points]}
        checkpoint = io.BytesIO()
        torch.save({"recipe": asdict(self.recipe), "learner": self.learner.state(), **progress}, checkpoint)
        self._write("checkpoint.pt", checkpoint.getvalue())

    def _write(self, name: str, data: bytes) -> None:
        """Replace a file in one step, so that an interruption never leaves half of one."""
        partial = self.folder / f"{name}.partial"
        partial.write_bytes(data)
        partial.replace(self.folder / name)
