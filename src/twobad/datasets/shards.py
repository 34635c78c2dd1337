"""Plays one shard of games, and writes its Parquet files.

Polars writes them, since it is five times as quick as pyarrow at the wide lists of `mask` and `observation`.
"""

from __future__ import annotations

import pickle
from collections.abc import Iterator, Mapping
from io import SEEK_END, BytesIO
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple

import numpy as np
import orjson
import polars as pl
from polars.io.plugins import register_io_source

from twobad.arena.duplicate import seed_for
from twobad.arrays.deals import Deals
from twobad.arrays.setups import Setup
from twobad.datasets.decisions import GROUP, DecisionLog

BATCH = 2000  # games in play at once, whatever the shard


class Job(NamedTuple):
    """All that a shard depends on besides its games' numbers, so that any worker may play it."""

    setup: Setup
    seed: int
    decisions: bool
    format: int

    @property
    def parts(self) -> tuple[str, ...]:
        """The folders that a shard has a file in. The games go last, since their file marks it as done."""
        return ("decisions", "games") if self.decisions else ("games",)

    def play(self, numbers: range) -> tuple[range, dict[str, bytes]]:
        """Each part's file, for a worker on another machine to send back."""
        sinks = {part: BytesIO() for part in self.parts}
        self._write(numbers, sinks)
        return numbers, {part: sink.getvalue() for part, sink in sinks.items()}

    def draft(self, folder: Path, numbers: range) -> tuple[range, dict[str, bytes]]:
        """Writes the files straight to their `draft_path`, so that memory does not grow with the shard."""
        folder.mkdir(parents=True, exist_ok=True)
        self._write(numbers, {part: draft_path(folder, part, numbers) for part in self.parts})
        return numbers, {}

    def _write(self, numbers: range, sinks: Mapping[str, BytesIO | Path]) -> None:
        # Polars pulls rows from a thread of its own, where no bot should run, so they wait in a file.
        with TemporaryFile() as waiting:
            starts = range(0, len(numbers), BATCH)
            games = [self._play_batch(numbers[start : start + BATCH], waiting) for start in starts]
            pl.concat(games).write_parquet(sinks["games"], row_group_size=BATCH)
            if self.decisions:
                schema = next(self._frames(waiting)).schema
                rows = register_io_source(lambda *_: self._frames(waiting), schema=schema)
                rows.sink_parquet(sinks["decisions"], statistics=False, row_group_size=GROUP)

    def _play_batch(self, numbers: range, waiting: IO[bytes]) -> pl.DataFrame:
        deals = self.setup.deals(len(numbers), seed_for(self.seed, "shard", numbers.start))
        deals.reset(np.arange(deals.size))
        log, step = DecisionLog(deals), 0
        while (playing := deals.turn >= 0).any():
            noted = playing & ~deals.forced & self.decisions
            if noted.any():
                log.decide(np.flatnonzero(noted), step)
            deals.advance(np.flatnonzero(playing & ~noted))
            step += 1
        for group in log.groups(numbers.start) if self.decisions else ():
            pickle.dump(group, waiting, pickle.HIGHEST_PROTOCOL)
        return _games(deals, numbers)

    def _frames(self, waiting: IO[bytes]) -> Iterator[pl.DataFrame]:
        end, encoding = waiting.seek(0, SEEK_END), self.setup.encoding()
        waiting.seek(0)
        while waiting.tell() < end:
            frame = pickle.load(waiting).frame(encoding)
            if self.format == 1:  # it had the policy alone, under the other name
                frame = frame.drop("probabilities").rename({"policy": "probabilities"})
            yield frame


def draft_path(folder: Path, part: str, numbers: range) -> Path:
    """Hidden, so that no reader meets half a file."""
    return folder / f".{part}-{numbers.start}.partial"


def _games(deals: Deals, numbers: range) -> pl.DataFrame:
    records = [deals.record(game) for game in range(deals.size)]
    return pl.DataFrame(
        {
            "game": np.array(numbers, np.int64),
            "moves": np.array([len(record["moves"]) for record in records], np.int16),
            "payoffs": deals.payoffs(),
            "record": [orjson.dumps(record).decode() for record in records],
        }
    )
