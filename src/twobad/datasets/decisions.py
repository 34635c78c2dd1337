"""Collects a batch's decisions, and gives them back in the order of the games."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

import numpy as np
import polars as pl

from twobad.arrays.deals import Deals, Encoding, Numbers
from twobad.datasets.sparse import Sparse

GROUP = 2048  # rows made dense at a time. Each is then 1.5 KB, and Parquet's writer holds several groups


class RowGroup(NamedTuple):
    """Some decisions, with the wide columns still sparse."""

    columns: dict[str, Any]

    def frame(self, encoding: Encoding) -> pl.DataFrame:
        columns = self.columns
        whole = {
            "observation": columns["observation"].dense(encoding.columns.size),
            "mask": columns["mask"].dense(encoding.actions),
            "move": pl.Series(columns["move"].tolist(), dtype=pl.String),
            "probabilities": columns["probabilities"].lists(),
            "policy": columns["policy"].lists(),
        }
        return pl.DataFrame(columns | whole)


class DecisionLog:
    def __init__(self, deals: Deals) -> None:
        self._deals, self._steps = deals, defaultdict[str, list[Any]](list)

    def decide(self, games: Numbers, step: int) -> None:
        """Let the bot move in these games, and note what it saw and did."""
        seats = self._deals.turn[games]
        observations = Sparse.of(self._deals.features(games, seats))
        actions, texts, offsets, legal, probabilities, policy = self._deals.decide(games)
        legal = legal.astype(np.int16)
        noted = {
            "game": games,
            "step": np.full(len(games), step, np.int16),
            "seat": seats.astype(np.int8),
            "observation": observations,
            "mask": Sparse(offsets, legal, np.ones(len(legal), np.bool_)),
            "action": actions.astype(np.int32),
            "move": np.array(texts, object),
            "probabilities": Sparse(offsets, legal, probabilities),
            "policy": Sparse(offsets, legal, policy),
        }
        for name, column in noted.items():
            self._steps[name].append(column)

    def groups(self, first: int) -> Iterator[RowGroup]:
        """At least one, even with no rows. The batch's games are numbered from `first`."""
        if not self._steps:
            self.decide(np.empty(0, np.int64), 0)
        every = {name: _stack(self._steps.pop(name)) for name in list(self._steps)}
        every["payoff"] = self._deals.payoffs()[every["game"], every["seat"]]
        every["game"] = every["game"] + first
        order = every["game"].argsort(kind="stable")
        for start in range(0, len(order) or 1, GROUP):
            yield RowGroup(
                {name: column.take(order[start : start + GROUP]) for name, column in every.items()}
            )


def _stack(parts: list[Any]) -> Any:
    return Sparse.stack(parts) if isinstance(parts[0], Sparse) else np.concatenate(parts)
