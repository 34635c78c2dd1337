"""The policy, the reader and a critic, with their optimisers: what both ways of training share."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from twobad import bots
from twobad.bots.bigtwo.judge import Judge
from twobad.train.bigtwo.muon import Muon
from twobad.train.bigtwo.networks import Policy, Reader
from twobad.train.bigtwo.recipe import Recipe
from twobad.train.bigtwo.selfplay import Columns
from twobad.train.bigtwo.weights import adopt

BY_MOVE = ("moves", "gains")  # these columns have `options` rows for each sample


def _first_master(recipe: Recipe) -> Judge | None:
    master = bots.load(recipe.start) if recipe.start else None
    if master is None or isinstance(master, Judge):
        return master
    raise ValueError(f"Training starts from a version of Master, not {recipe.start}")


class Learner(ABC):
    def __init__(self, recipe: Recipe, device: str, master: Judge | None = None) -> None:
        """It begins as `master`, or else as the recipe says."""
        torch.manual_seed(recipe.seed)
        self.recipe, self.device = recipe, device
        self.policy = Policy(recipe.tower, recipe.head, recipe.neck)
        self.reader, teachers = Reader(recipe.reader), self._new_critics()
        master = master or _first_master(recipe)
        if master:
            adopt(self.policy, self.reader, master.network, recipe.new_pace)
        self._adopted, self._reads_already = bool(master), bool(master and master.version > 1)
        self._networks = nn.ModuleDict({"policy": self.policy, "reader": self.reader, **teachers})
        self._networks.to(device)
        self._optimisers = {name: self._optimisers_of(network) for name, network in self._networks.items()}

    @abstractmethod
    def _new_critics(self) -> dict[str, nn.Module]: ...

    def _optimisers_of(self, network: nn.Module) -> list[torch.optim.Optimizer]:
        hidden = [p for p in network.parameters() if p.dim() == 2 and min(p.shape) > 4]
        others = [p for p in network.parameters() if not any(p is matrix for matrix in hidden)]
        decay = self.recipe.decay
        return [
            torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=decay, fused=True),
            Muon(hidden, decay, torch.bfloat16 if self.recipe.bfloat16 else torch.float32),
        ]

    def precision(self) -> torch.autocast:
        return torch.autocast(self.device, torch.bfloat16, enabled=self.recipe.bfloat16)

    def state(self) -> dict[str, Any]:
        optimisers = {name: [o.state_dict() for o in pair] for name, pair in self._optimisers.items()}
        began = self._adopted, self._reads_already
        return {"networks": self._networks.state_dict(), "optimisers": optimisers, "began": began}

    def restore(self, state: dict[str, Any]) -> None:
        self._networks.load_state_dict(state["networks"])
        self._adopted, self._reads_already = state["began"]
        for name, pair in self._optimisers.items():
            for optimiser, saved in zip(pair, state["optimisers"][name], strict=True):
                optimiser.load_state_dict(saved)

    @abstractmethod
    def play_and_learn(self, games: int, random: np.random.Generator, threads: int) -> tuple[float, float]:
        """The round that follows this many games. Gives the policy's entropy and the critic's error."""

    def _descend(
        self,
        name: str,
        samples: Columns,
        batch: int,
        rate: float,
        measure: Callable[[Columns], tuple[Tensor, Tensor]],
        random: np.random.Generator,
        after_step: Callable[[], None] = lambda: None,
    ) -> float:
        """Step down a loss, and give the mean of the figure that `measure` reports beside it."""
        figures = []
        for part in self._minibatches(samples, batch, random):
            with self.precision():
                loss, figure = measure(part)
            self._networks[name].zero_grad()
            # The momentum of an unused input decays into subnormal numbers, on which processors crawl.
            torch.set_flush_denormal(True)
            loss.backward()  # type: ignore[no-untyped-call]
            for optimiser in self._optimisers[name]:
                optimiser.param_groups[0]["lr"] = rate
                optimiser.step()
            torch.set_flush_denormal(False)
            after_step()
            figures.append(figure.detach())
        return float(torch.stack(figures).mean())

    def _minibatches(self, samples: Columns, batch: int, random: np.random.Generator) -> Iterator[Columns]:
        columns = {name: column for name, column in samples.items() if name not in BY_MOVE}
        size = len(next(iter(columns.values())))
        order = torch.as_tensor(random.permutation(size), device=self.device)
        for rows in order.tensor_split(max(size // batch, 1)):
            part = {name: column.index_select(0, rows) for name, column in columns.items()}
            if "moves" in samples:
                starts = samples["options"].cumsum(0) - samples["options"]
                owners = torch.repeat_interleave(part["options"])
                firsts = part["options"].cumsum(0) - part["options"]
                sources = torch.arange(len(owners), device=self.device) + (starts[rows] - firsts)[owners]
                part |= {name: samples[name].index_select(0, sources) for name in BY_MOVE if name in samples}
                part |= {"owners": owners, "chosen": firsts + part["choice"]}
            yield part
