"""Plays one shard of games, and gives the bytes of its Parquet files."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator
from contextlib import ExitStack
from typing import Any, NamedTuple

import numpy as np
import orjson
import pyarrow as pa
from pyarrow import parquet

from twobad.arena.duplicate import seed_for
from twobad.arrays.deals import Deals
from twobad.arrays.setups import Setup
from twobad.datasets.decisions import DecisionLog

BATCH = 2000  # games in play at once, whatever the shard


class Job(NamedTuple):
    """All that a shard depends on besides its games' numbers, so that any worker may play it."""

    setup: Setup
    seed: int
    decisions: bool
    format: int

    def play(self, numbers: range) -> tuple[range, dict[str, bytes]]:
        """The file for each folder."""
        sinks, writers = defaultdict[str, Any](pa.BufferOutputStream), dict[str, Any]()
        with ExitStack() as stack:
            for start in range(0, len(numbers), BATCH):
                for part, table in self._tables(numbers[start : start + BATCH]):
                    if part not in writers:
                        writers[part] = stack.enter_context(_writer(sinks[part], table.schema))
                    writers[part].write_table(table)
        return numbers, {part: bytes(sink.getvalue()) for part, sink in sinks.items()}

    def _tables(self, numbers: range) -> Iterator[tuple[str, Any]]:
        deals = self.setup.deals(len(numbers), seed_for(self.seed, "shard", numbers.start))
        deals.reset(np.arange(deals.size))
        log, step = DecisionLog(deals), 0
        while (playing := deals.turn >= 0).any():
            noted = playing & ~deals.forced & self.decisions
            if noted.any():
                log.decide(np.flatnonzero(noted), step)
            deals.advance(np.flatnonzero(playing & ~noted))
            step += 1
        for table in log.tables(numbers.start) if self.decisions else ():
            if self.format == 1:  # it had the policy alone, under the other name
                table = table.drop_columns("probabilities").rename_columns({"policy": "probabilities"})
            yield "decisions", table
        yield "games", _games(deals, numbers)


def _games(deals: Deals, numbers: range) -> Any:
    records, payoffs = [deals.record(game) for game in range(deals.size)], deals.payoffs()
    return pa.table(
        {
            "game": np.array(numbers, np.int64),
            "moves": pa.array([len(record["moves"]) for record in records], pa.int16()),
            "payoffs": pa.FixedSizeListArray.from_arrays(payoffs.reshape(-1), deals.players),
            "record": pa.array(map(orjson.dumps, records), pa.string()),
        }
    )


def _writer(sink: Any, schema: Any) -> Any:
    """Statistics and a dictionary cost time for each value, and the wide columns have a thousand a row."""
    narrow = [field.name for field in schema if not pa.types.is_nested(field.type)]
    return parquet.ParquetWriter(
        sink, schema, compression="zstd", use_dictionary=narrow, write_statistics=narrow
    )
