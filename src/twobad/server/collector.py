"""Collects cyclic garbage only when memory has doubled, and not just because more players have come.

Every table pauses for a collection. Moves leave no cycles, so Python's frequent passes over new objects would
find nothing, and with hundreds of tables one can take a quarter of a second.
"""

from __future__ import annotations

import gc
import sys
import threading
import time
from collections.abc import Sized

import psutil

PER_CONNECTION = (550, 70_000)  # small objects and bytes, with its share of a table in play


class Collector:
    def __init__(self) -> None:
        self._at_start = self._after_last = self._in_use()

    @staticmethod
    def _in_use() -> tuple[int, int]:
        """Small objects are counted, since their memory is never given back. Large ones show in bytes."""
        return sys.getallocatedblocks(), psutil.Process().memory_info().rss

    def collect_if_due(self, connections: int) -> None:
        needed = (
            idle + connections * each for idle, each in zip(self._at_start, PER_CONNECTION, strict=True)
        )
        live = map(max, self._after_last, needed)
        if any(now > 2 * then for now, then in zip(self._in_use(), live, strict=True)):
            gc.collect()
            self._after_last = self._in_use()


def take_over_collection(connections: Sized) -> None:
    gc.disable()
    gc.freeze()
    collector = Collector()

    def watch() -> None:
        while True:
            time.sleep(1)
            collector.collect_if_due(len(connections))

    threading.Thread(target=watch, daemon=True).start()
