"""Collects a batch's decisions, and gives them back as tables in the order of the games."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray

from twobad.arrays.deals import Deals, Numbers
from twobad.fast.jit import Array, kernel

GROUP = 2048  # rows made whole at a time. Each is 3 KB, and Parquet's writer needs thrice that


class DecisionLog:
    """Observations and masks are mostly zeros, so until they are written it keeps only the other entries."""

    def __init__(self, deals: Deals) -> None:
        self._deals, self._steps = deals, list[Any]()

    def decide(self, games: Numbers, step: int) -> None:
        """Let the bot move in these games, and note what it saw and did."""
        seats = self._deals.turn[games]
        starts, columns, values = _sparse(self._deals.features(games, seats))
        actions, texts, offsets, legal, probabilities, policy = self._deals.decide(games)
        noted = {
            "game": games,
            "step": np.full(len(games), step, np.int16),
            "seat": seats.astype(np.int8),
            "columns": _lists(starts, columns),
            "values": _lists(starts, values),
            "legal": _lists(offsets, legal.astype(np.int16)),
            "action": actions.astype(np.int32),
            "move": pa.array(texts, pa.string()),
            "probabilities": _lists(offsets, probabilities),
            "policy": _lists(offsets, policy),
        }
        self._steps.append(pa.record_batch(noted))

    def tables(self, first: int) -> Iterator[Any]:
        """At least one, even with no rows. The batch's games are numbered from `first`."""
        if not self._steps:
            self.decide(np.empty(0, np.int64), 0)
        every, payoffs, encoding = pa.concat_batches(self._steps), self._deals.payoffs(), self._deals.encoding
        self._steps.clear()
        order = every["game"].to_numpy().argsort(kind="stable")
        for start in range(0, len(order) or 1, GROUP):
            rows = every.take(order[start : start + GROUP])
            games, values = rows["game"].to_numpy(), rows["values"].values.to_numpy()
            columns = {
                "game": pa.array(games + first),
                "step": rows["step"],
                "seat": rows["seat"],
                "observation": _dense(rows["columns"], values, np.float32, encoding.columns.size),
                "mask": _dense(rows["legal"], True, np.bool_, encoding.actions),
                **{name: rows[name] for name in ("action", "move", "probabilities", "policy")},
                "payoff": pa.array(payoffs[games, rows["seat"].to_numpy()]),
            }
            # Columns that may hold no null are quicker to write.
            schema = pa.schema([pa.field(name, column.type, False) for name, column in columns.items()])
            yield pa.table(columns, schema)


def _sparse(rows: NDArray[np.float32]) -> tuple[Numbers, Array, Array]:
    """Where each row's entries other than 0 start, their columns, and their values."""
    starts, size = np.zeros(len(rows) + 1, np.int64), np.count_nonzero(rows.view(np.int32))
    columns, values = np.empty(size + 1, np.int16), np.empty(size + 1, np.float32)
    _gather(np.ascontiguousarray(rows), starts, columns, values)
    return starts, columns[: starts[-1]], values[: starts[-1]]


@kernel
def _gather(rows: Array, starts: Array, columns: Array, values: Array) -> None:
    count = 0
    for row in range(len(rows)):
        for column in range(rows.shape[1]):
            columns[count], values[count] = column, rows[row, column]
            count += rows[row, column] != 0  # written first and counted after, which spares a branch
        starts[row + 1] = count


def _lists(offsets: Numbers, values: Array) -> Any:
    return pa.ListArray.from_arrays(offsets.astype(np.int32), values)


def _dense(places: Any, values: Any, kind: type, width: int) -> Any:
    """Lists of this width, with these values at these places and 0 at the others."""
    flat: Array = np.zeros(len(places) * width, kind)
    starts = np.repeat(np.arange(len(places)) * width, np.diff(places.offsets.to_numpy()))
    flat[starts + places.values.to_numpy()] = values
    if kind is np.bool_:  # NumPy packs bits ten times as fast as Arrow does
        items = pa.Array.from_buffers(
            pa.bool_(), len(flat), [None, pa.py_buffer(np.packbits(flat, bitorder="little"))]
        )
    else:
        items = pa.array(flat)
    return pa.FixedSizeListArray.from_arrays(
        items, type=pa.list_(pa.field("element", items.type, False), width)
    )
