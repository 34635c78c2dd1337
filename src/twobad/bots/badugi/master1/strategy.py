"""Master's strategy file: a row of probabilities for each key, read a block at a time.

A row has a byte for each class of hand for actions 0, 2 and 3 in turn, in parts of `WHOLE`; action 1 takes
the rest. It is stored as runs of classes that play alike.

The file is a header, each block's first key, each block's end, and the blocks. A block is compressed. It
holds its number of rows, the steps between their keys, and three bytes for each run, listed apart: the class
at which the run ends, and the low and high bytes of its place in `_MIXES`.
"""

from __future__ import annotations

import struct
import zlib
from bisect import bisect_right
from collections.abc import Mapping
from functools import cache
from itertools import accumulate, groupby, pairwise
from pathlib import Path
from typing import NamedTuple

from twobad.bots.badugi.master1.buckets import BUCKETS
from twobad.bots.badugi.master1.situation import LEVEL_MASKS
from twobad.game import BadInput

WHOLE = 40
ROW = 3 * BUCKETS
_HEADER = struct.Struct("<8sI")
_MAGIC = b"badugi\0\2"
_BLOCK = 1024
_MIXES = [
    bytes((first, third, fourth))
    for fourth in range(WHOLE + 1)
    for third in range(WHOLE + 1 - fourth)
    for first in range(WHOLE + 1 - fourth - third)
]


class _Block(NamedTuple):
    starts: dict[int, int]  # each key's first run
    ends: bytes
    lows: bytes
    highs: bytes

    def row(self, run: int) -> bytes:
        mixes, start = b"", 0
        while start < BUCKETS:
            end = self.ends[run]
            mixes += _MIXES[self.highs[run] << 8 | self.lows[run]] * (end - start)
            run, start = run + 1, end
        return mixes[::3] + mixes[1::3] + mixes[2::3]


class Strategy:
    def __init__(self, data: bytes) -> None:
        try:
            magic, count = _HEADER.unpack_from(data)
            if magic != _MAGIC:
                raise struct.error
            index = struct.unpack_from(f"<{count}Q{count}I", data, _HEADER.size)
        except struct.error:
            raise BadInput("This is not a Badugi strategy file") from None
        self._firsts, self._ends = index[:count], (0, *index[count:])
        self._data = memoryview(data)[_HEADER.size + 12 * count :]
        if len(self._data) != self._ends[-1]:
            raise BadInput("This Badugi strategy file is incomplete")
        self._blocks: dict[int, _Block] = {}
        self._rows: dict[int, bytes] = {}

    def row(self, key: int) -> bytes | None:
        """The finest row that was kept for a key."""
        for mask in LEVEL_MASKS:
            wanted = key & mask
            if row := self._rows.get(wanted):
                return row
            number = bisect_right(self._firsts, wanted) - 1
            if number >= 0:
                block = self._blocks.get(number) or self._open(number)
                if wanted in block.starts:
                    return self._rows.setdefault(wanted, block.row(block.starts[wanted]))
        return None

    def _open(self, number: int) -> _Block:
        try:
            data = zlib.decompress(self._data[self._ends[number] : self._ends[number + 1]])
        except zlib.error as error:
            raise BadInput("This Badugi strategy file is damaged") from error
        (count,) = struct.unpack_from("<I", data)
        keys = accumulate(struct.unpack_from(f"<{count - 1}Q", data, 4), initial=self._firsts[number])
        runs = data[8 * count - 4 :]
        size = len(runs) // 3
        lengths = [len(row) + 1 for row in runs[:size].split(bytes([BUCKETS]))]
        starts = dict(zip(keys, accumulate(lengths, initial=0), strict=False))
        self._blocks[number] = _Block(starts, runs[:size], runs[size : 2 * size], runs[2 * size :])
        return self._blocks[number]


def parts(row: bytes, bucket: int) -> tuple[int, int, int, int]:
    """How often each action is taken with a class of hand, in parts of `WHOLE`."""
    first, third, fourth = row[bucket::BUCKETS]
    return first, WHOLE - first - third - fourth, third, fourth


def pack(rows: Mapping[int, bytes]) -> bytes:
    keys, places = sorted(rows), {tuple(mix): place for place, mix in enumerate(_MIXES)}
    groups = [keys[start : start + _BLOCK] for start in range(0, len(keys), _BLOCK)]
    blocks = [_pack_block(group, rows, places) for group in groups]
    ends = accumulate(map(len, blocks))
    index = struct.pack(f"<{len(groups)}Q{len(groups)}I", *[group[0] for group in groups], *ends)
    return _HEADER.pack(_MAGIC, len(groups)) + index + b"".join(blocks)


def _pack_block(keys: list[int], rows: Mapping[int, bytes], places: dict[tuple[int, ...], int]) -> bytes:
    steps = struct.pack(f"<I{len(keys) - 1}Q", len(keys), *[after - key for key, after in pairwise(keys)])
    ends, mixes = [], []
    for row in map(rows.__getitem__, keys):
        end = 0
        for mix, run in groupby(zip(row[:BUCKETS], row[BUCKETS:-BUCKETS], row[-BUCKETS:], strict=True)):
            end += len(list(run))
            ends.append(end)
            mixes.append(places[mix])
    lists = steps, bytes(ends), bytes(mix & 255 for mix in mixes), bytes(mix >> 8 for mix in mixes)
    packer = zlib.compressobj(9, strategy=zlib.Z_FILTERED)
    # Flushing gives each list codes of its own.
    return b"".join(packer.compress(it) + packer.flush(zlib.Z_BLOCK) for it in lists) + packer.flush()


@cache
def shipped() -> Strategy:
    return Strategy((Path(__file__).parent / "master.bin").read_bytes())
