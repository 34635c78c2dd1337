"""Master's strategy file: a row of probabilities for each key, read a block at a time.

The file is a header, each block's first key, each block's end, and the blocks. A block is compressed, and
holds its keys and then their rows. A row has a byte for each class of hand for actions 0, 2 and 3 in turn,
in parts of `WHOLE`; action 1 takes the rest.
"""

from __future__ import annotations

import struct
import zlib
from bisect import bisect_right
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from twobad.bots.badugi.buckets import BUCKETS
from twobad.bots.badugi.situation import LEVEL_MASKS

WHOLE = 20
ROW = 3 * BUCKETS
_HEADER = struct.Struct("<8sI")
_MAGIC = b"badugi\0\1"
_BLOCK = 128


class Strategy:
    def __init__(self, data: bytes) -> None:
        try:
            magic, count = _HEADER.unpack_from(data)
            if magic != _MAGIC:
                raise struct.error
            index = struct.unpack_from(f"<{count}Q{count}I", data, _HEADER.size)
        except struct.error:
            raise ValueError("This is not a Badugi strategy file") from None
        self._firsts, self._ends = index[:count], (0, *index[count:])
        self._data = memoryview(data)[_HEADER.size + 12 * count :]
        if len(self._data) != self._ends[-1]:
            raise ValueError("This Badugi strategy file is incomplete")
        self._blocks: dict[int, tuple[dict[int, int], bytes]] = {}

    def row(self, key: int) -> bytes | None:
        """The finest row that was kept for a key."""
        for mask in LEVEL_MASKS:
            number = bisect_right(self._firsts, key & mask) - 1
            if number >= 0:
                places, block = self._blocks.get(number) or self._open(number)
                place = places.get(key & mask)
                if place is not None:
                    return block[place : place + ROW]
        return None

    def _open(self, number: int) -> tuple[dict[int, int], bytes]:
        block = zlib.decompress(self._data[self._ends[number] : self._ends[number + 1]])
        count = len(block) // (8 + ROW)
        keys = struct.unpack_from(f"<{count}Q", block)
        self._blocks[number] = dict(zip(keys, range(8 * count, len(block), ROW), strict=True)), block
        return self._blocks[number]


def parts(row: bytes, bucket: int) -> tuple[int, int, int, int]:
    """How often each action is taken with a class of hand, in parts of `WHOLE`."""
    first, third, fourth = row[bucket::BUCKETS]
    return first, WHOLE - first - third - fourth, third, fourth


def pack(rows: Mapping[int, bytes]) -> bytes:
    keys = sorted(rows)
    groups = [keys[start : start + _BLOCK] for start in range(0, len(keys), _BLOCK)]
    ends, body = [], bytearray()
    for group in groups:
        body += zlib.compress(
            struct.pack(f"<{len(group)}Q", *group) + b"".join(map(rows.__getitem__, group)), 9
        )
        ends.append(len(body))
    index = struct.pack(f"<{len(groups)}Q{len(groups)}I", *[group[0] for group in groups], *ends)
    return _HEADER.pack(_MAGIC, len(groups)) + index + body


@cache
def shipped() -> Strategy:
    return Strategy((Path(__file__).parent / "master.bin").read_bytes())
