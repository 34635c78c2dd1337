"""Matrices that are mostly zeros, as observations and masks are."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
import polars as pl

from twobad.arrays.deals import Floats, Numbers
from twobad.fast.batch import offsets_of
from twobad.fast.jit import Array, kernel


class Sparse(NamedTuple):
    """Compressed sparse rows. Row `r` has the entries from `offsets[r]` up to `offsets[r + 1]`."""

    offsets: Numbers
    columns: Array
    values: Array

    @classmethod
    def of(cls, rows: Floats) -> Sparse:
        offsets, size = np.zeros(len(rows) + 1, np.int64), np.count_nonzero(rows.view(np.int32))
        columns, values = np.empty(size + 1, np.int16), np.empty(size + 1, np.float32)
        _gather(np.ascontiguousarray(rows), offsets, columns, values)
        return cls(offsets, columns[: offsets[-1]], values[: offsets[-1]])

    @classmethod
    def stack(cls, parts: Sequence[Sparse]) -> Sparse:
        offsets, columns, values = zip(*parts, strict=True)
        counts = np.concatenate(list(map(np.diff, offsets)))
        return cls(offsets_of(counts), np.concatenate(columns), np.concatenate(values))

    def take(self, rows: Numbers) -> Sparse:
        offsets = offsets_of(counts := self.offsets[rows + 1] - self.offsets[rows])
        entries = np.arange(offsets[-1]) + np.repeat(self.offsets[rows] - offsets[:-1], counts)
        return Sparse(offsets, self.columns[entries], self.values[entries])

    def dense(self, width: int) -> pl.Series:
        count = len(self.offsets) - 1
        places = np.repeat(np.arange(0, count * width, width), np.diff(self.offsets)) + self.columns
        if self.values.dtype == np.bool_:  # Polars keeps these as bits, and is slow to pack NumPy's bytes
            flat = pl.zeros(count * width, pl.Boolean, eager=True).scatter(places, self.values)
        else:
            values = np.zeros(count * width, self.values.dtype)
            values[places] = self.values
            flat = pl.Series(values)
        return flat.reshape((count, width))

    def lists(self) -> pl.Series:
        """Each row's values. No row may be empty."""
        rows = np.repeat(np.arange(len(self.offsets) - 1), np.diff(self.offsets))
        entries = pl.DataFrame({"row": pl.Series(rows).set_sorted(), "value": self.values})
        return entries.group_by("row", maintain_order=True).agg("value")["value"]


@kernel
def _gather(rows: Array, offsets: Array, columns: Array, values: Array) -> None:
    count = 0
    for row in range(len(rows)):
        for column in range(rows.shape[1]):
            columns[count], values[count] = column, rows[row, column]
            count += rows[row, column] != 0  # written first and counted after, which spares a branch
        offsets[row + 1] = count
