"""Runs the pieces of a job here, on this machine's cores or on a Dask cluster, with the same results."""

from __future__ import annotations

import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from importlib import import_module
from itertools import chain, islice
from multiprocessing import get_context
from typing import Any, TypeVar

from twobad.arena import parcels
from twobad.extras import require

Piece = TypeVar("Piece")
Done = TypeVar("Done")

AHEAD = 3  # pieces begun for each worker; no more, so that results cannot pile up behind a slow one
_THREADS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS")
_parcel = b""  # in a process of this machine's pool


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run(
    job: Callable[[Piece], Done], pieces: Iterable[Piece], workers: int | None, cluster: str | None
) -> Generator[Done, None, None]:
    """`job(piece)` for each piece, in order. A worker unpacks the job once, however many pieces it gets."""
    if workers is not None and (type(workers) is not int or workers < 1):
        raise ValueError(f"A run needs at least 1 worker, not {workers!r}")
    if cluster is not None and workers is not None:
        raise ValueError("A cluster has its own workers: give a cluster or a number of workers, not both")
    waiting = iter(pieces)
    if cluster is not None:
        yield from _on_cluster(parcels.pack(job, with_sources=True), waiting, cluster)
        return
    first = list(islice(waiting, workers or cores()))
    if len(first) > 1:
        yield from _on_cores(parcels.pack(job), chain(first, waiting), len(first))
    else:
        yield from map(job, chain(first, waiting))


def _in_order(
    submit: Callable[[Piece], Any], pieces: Iterator[Piece], width: Callable[[], int]
) -> Iterator[Any]:
    futures: deque[Any] = deque()
    while True:
        futures.extend(map(submit, islice(pieces, max(AHEAD * width() - len(futures), 0))))
        if not futures:
            return
        yield futures.popleft().result()


def _on_cores(parcel: bytes, pieces: Iterator[Any], workers: int) -> Iterator[Any]:
    # Forking is unsafe beside a progress bar's thread.
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _start_process, (parcel,))
    try:
        yield from _in_order(lambda piece: pool.submit(_do_piece, piece), pieces, lambda: workers)
    except BrokenProcessPool as error:
        raise ChildProcessError(
            'A worker stopped. In a script, start the work under `if __name__ == "__main__":`'
        ) from error
    finally:
        pool.shutdown(cancel_futures=True)


def _start_process(parcel: bytes) -> None:
    global _parcel
    _parcel = parcel
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is left to the parent, which cancels the rest
    for setting in _THREADS:  # each core already has a process
        os.environ.setdefault(setting, "1")


def _do_piece(piece: Any) -> Any:
    return parcels.do(_parcel, piece)


def _on_cluster(parcel: bytes, pieces: Iterator[Any], address: str) -> Iterator[Any]:
    require("A cluster", "distributed")
    distributed: Any = import_module("distributed")
    try:
        client = distributed.Client(address, timeout=15, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ConnectionError(f"No Dask scheduler answers at {address[:80]}: {error}") from error
    with client:
        # As a task's result and not scattered data, the parcel is made again if its holders are lost.
        sent = client.submit(bytes, parcel, pure=False)
        try:
            yield from _in_order(
                lambda piece: client.submit(parcels.do, sent, piece, pure=False),
                pieces,
                lambda: max(sum(client.nthreads().values()), 1),
            )
        except distributed.KilledWorker as error:
            raise ChildProcessError(
                f"One piece of the work stopped several workers in turn: {error}"
            ) from error
        except distributed.client.FutureCancelledError as error:
            raise ConnectionError(f"The Dask scheduler at {address[:80]} was lost") from error
