"""Plays one shard of games, and gives the bytes of its Parquet files."""

from __future__ import annotations

from collections import defaultdict
from typing import Any

import numpy as np
import orjson
import pyarrow as pa
from numpy.typing import NDArray
from pyarrow import parquet

from twobad.arena.duplicate import seed_for
from twobad.arrays.deals import Deals, Numbers
from twobad.arrays.setups import Setup

Rows = dict[str, list[Any]]


def play_shard(setup: Setup, seed: int, decisions: bool, numbers: range) -> tuple[range, dict[str, bytes]]:
    """The files for each folder. A shard depends only on its games' numbers, so any worker may play it."""
    deals = setup.deals(len(numbers), seed_for(seed, "shard", numbers.start))
    deals.reset(np.arange(deals.size))
    rows: Rows = defaultdict(list)
    step = 0
    while (playing := deals.turn >= 0).any():
        noted = playing & ~deals.forced & decisions
        if noted.any():
            _note(deals, np.flatnonzero(noted), step, rows)
        deals.advance(np.flatnonzero(playing & ~noted))
        step += 1
    tables = {"decisions": _decisions(rows, deals, numbers)} if decisions else {}
    tables["games"] = _games(deals, numbers)
    return numbers, {folder: _bytes(table) for folder, table in tables.items()}


def _note(deals: Deals, games: Numbers, step: int, rows: Rows) -> None:
    seats, masks = deals.turn[games], deals.masks(games)
    rows["observation"].append(deals.features(games, seats))
    actions, texts, probabilities = deals.decide(games)
    rows["game"].append(games)
    rows["step"].append(np.full(len(games), step))
    rows["seat"].append(seats)
    rows["mask"].append(masks)
    rows["action"].append(actions)
    rows["move"] += texts
    rows["probabilities"].append(probabilities[masks])


def _decisions(rows: Rows, deals: Deals, numbers: range) -> Any:
    def joined(name: str, kind: type, *width: int) -> NDArray[Any]:
        return np.concatenate([np.empty((0, *width), kind), *rows.pop(name, [])], dtype=kind)

    games, seats = joined("game", np.int64), joined("seat", np.int8)
    masks = joined("mask", np.bool_, deals.encoding.actions)
    offsets = np.concatenate(([0], masks.sum(1).cumsum()), dtype=np.int32)
    table = pa.table(
        {
            "game": games + numbers.start,
            "step": joined("step", np.int16),
            "seat": seats,
            "observation": _lists(joined("observation", np.float32, deals.encoding.columns.size)),
            "mask": _lists(masks),
            "action": joined("action", np.int32),
            "move": pa.array(rows["move"], pa.string()),
            "probabilities": pa.ListArray.from_arrays(offsets, joined("probabilities", np.float32)),
            "payoff": deals.payoffs()[games, seats],
        }
    )
    return table.take(games.argsort(kind="stable"))


def _games(deals: Deals, numbers: range) -> Any:
    records = [deals.record(game) for game in range(deals.size)]
    return pa.table(
        {
            "game": np.array(numbers, np.int64),
            "moves": pa.array([len(record["moves"]) for record in records], pa.int16()),
            "payoffs": _lists(deals.payoffs()),
            "record": pa.array(map(orjson.dumps, records), pa.string()),
        }
    )


def _lists(rows: NDArray[Any]) -> Any:
    return pa.FixedSizeListArray.from_arrays(rows.reshape(-1), rows.shape[1])


def _bytes(table: Any) -> bytes:
    sink = pa.BufferOutputStream()
    parquet.write_table(table, sink, compression="zstd")
    return bytes(sink.getvalue())
