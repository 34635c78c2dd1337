"""Runs bots and checks in other processes, so that no table waits on another's thinking."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from twobad.server.refusals import ServerError

T = TypeVar("T")


def _follow_parent() -> None:
    """A worker would otherwise outlive a server that was killed."""

    def wait() -> None:
        parent = multiprocessing.parent_process()
        assert parent is not None
        parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=wait, daemon=True).start()


class Thinkers:
    """Worker processes, started as they are needed."""

    def __init__(self) -> None:
        self._pool = self._new_pool()

    @staticmethod
    def _new_pool() -> ProcessPoolExecutor:
        workers = min(4, max(2, os.cpu_count() or 1))
        return ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _follow_parent)

    async def run(self, work: Callable[..., T], *arguments: Any) -> T:
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, work, *arguments)
        except BrokenProcessPool:
            if pool is self._pool:
                self._pool = self._new_pool()
            raise ServerError("server.unavailable") from None

    def close(self) -> None:
        self._pool.shutdown(cancel_futures=True)
