"""Runs bots, checks and analysis in other processes, so that no table waits on anyone's thinking.

A library's pool cannot stop one running job without breaking the others, which the time limit needs.
"""

from __future__ import annotations

import asyncio
import os
import pickle
import sys
from collections import Counter
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from subprocess import PIPE, Popen
from threading import Thread
from typing import Any, TypeVar

from twobad.server.refusals import ServerError

T = TypeVar("T")

MAX_SECONDS = 20
MAX_BYTES = 1024**3


class _Worker:
    def __init__(self) -> None:
        # It finds modules where this process does, and -P keeps the current folder out of that.
        command = [sys.executable, "-P", "-m", "twobad.server.worker", str(MAX_BYTES)]
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))}
        self.process = Popen(command, stdin=PIPE, stdout=PIPE, env=environment)

    def call(self, work: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[str, Any]:
        assert self.process.stdin and self.process.stdout
        job = pickle.dumps((work, arguments))
        try:
            pickle.dump(job, self.process.stdin)
            self.process.stdin.flush()
            reply: tuple[str, Any] = pickle.load(self.process.stdout)
        except (EOFError, OSError, ValueError, pickle.UnpicklingError):
            return ("died", None)
        return reply

    def stop(self) -> None:
        with suppress(OSError), self.process:
            self.process.kill()


@dataclass(eq=False)
class _Job:
    owner: str
    slow: bool
    admitted: asyncio.Future[None]


class ProcessPool:
    """Processes, started as they are needed and shared among owners in turn.

    Slow jobs never hold all of them, so a move is not kept waiting by an analysis.
    """

    def __init__(self) -> None:
        self._size = min(4, max(2, os.cpu_count() or 1))
        self._threads = ThreadPoolExecutor(2 * self._size, "workers")
        self._idle: list[_Worker] = []
        self._busy: set[_Worker] = set()
        self._running: list[_Job] = []
        self._waiting: list[_Job] = []
        self._served = Counter[str]()  # jobs started for each owner who still has some

    async def run(self, work: Callable[..., T], *arguments: Any, owner: str = "", slow: bool = False) -> T:
        """Cancelling this gives up its place, and stops a slow job that has started."""
        job = _Job(owner, slow, asyncio.get_running_loop().create_future())
        self._waiting.append(job)
        try:
            self._admit()
            await job.admitted
        except asyncio.CancelledError:
            self._finish(job)
            raise
        running = self._call(job, work, arguments)
        # A quick job is left to end, which costs less than a new process.
        outcome, value = await (running if slow else asyncio.shield(running))
        if outcome == "done":
            result: T = value
            return result
        if outcome == "refused":
            raise value
        if outcome == "bug":
            raise RuntimeError(f"A worker's job failed:\n{value}")
        raise ServerError("server.too-heavy" if outcome == "too-heavy" else "server.unavailable")

    async def _call(self, job: _Job, work: Callable[..., Any], arguments: tuple[Any, ...]) -> tuple[str, Any]:
        outcome, value, worker = "cancelled", None, None
        try:
            while self._idle and self._idle[-1].process.poll() is not None:
                self._idle.pop().stop()
            worker = self._idle.pop() if self._idle else _Worker()
            self._busy.add(worker)
            calling = asyncio.get_running_loop().run_in_executor(self._threads, worker.call, work, arguments)
            outcome, value = await asyncio.wait_for(calling, MAX_SECONDS)
            return outcome, value
        except TimeoutError:
            return "too-heavy", None
        finally:
            if worker:
                self._busy.remove(worker)
                if outcome in ("done", "refused", "bug"):
                    self._idle.append(worker)
                else:  # a large process takes a while to go
                    Thread(target=worker.stop).start()
            self._finish(job)

    def _finish(self, job: _Job) -> None:
        (self._running if job in self._running else self._waiting).remove(job)
        if all(other.owner != job.owner for other in self._running + self._waiting):
            del self._served[job.owner]
        self._admit()

    def _admit(self) -> None:
        while len(self._running) < self._size:
            room_for_slow = sum(job.slow for job in self._running) < self._size - 1
            able = [
                job for job in self._waiting if (room_for_slow or not job.slow) and not job.admitted.done()
            ]
            if not able:
                return
            job = min(able, key=lambda job: self._served[job.owner])
            self._served[job.owner] += 1
            self._waiting.remove(job)
            self._running.append(job)
            job.admitted.set_result(None)

    def close(self) -> None:
        for worker in [*self._idle, *self._busy]:
            worker.stop()
        self._threads.shutdown()
