"""Runs the pieces of a job here, on this machine's cores or on a Dask cluster, with the same results."""

from __future__ import annotations

import logging
import os
import signal
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import suppress
from itertools import chain, islice
from pkgutil import resolve_name
from threading import Thread
from typing import Any, TypeVar

import psutil
from loky import BrokenProcessPool, ProcessPoolExecutor, cpu_count

from twobad.arena import serialisation
from twobad.extras import require
from twobad.game import BadInput

Piece = TypeVar("Piece")
Done = TypeVar("Done")

AHEAD = 3  # pieces begun for each worker; no more, so that results cannot pile up behind a slow one
PATIENCE = 30  # seconds for a cluster's first worker
POLL = 5  # seconds between looks at a cluster that sends nothing
_THREADS = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "POLARS_MAX_THREADS")
_payload = b""  # in a process of this machine's pool


def run(
    job: Callable[[Piece], Done], pieces: Iterable[Piece], workers: int | None, cluster: str | None
) -> Generator[Done, None, None]:
    """`job(piece)` for each piece, in order. A worker unpacks the job once, however many pieces it gets."""
    if workers is not None and (type(workers) is not int or workers < 1):
        raise BadInput(f"A run needs at least 1 worker, not {workers!r}")
    if cluster is not None and workers is not None:
        raise BadInput("A cluster has its own workers: give a cluster or a number of workers, not both")
    waiting = iter(pieces)
    if cluster is not None:
        yield from _on_cluster(job, waiting, cluster)
        return
    first = list(islice(waiting, workers or cpu_count()))
    if len(first) > 1:
        yield from _on_cores(serialisation.pack(job).payload, chain(first, waiting), len(first))
    else:
        yield from map(job, chain(first, waiting))


def _in_order(
    submit: Callable[[Piece], Any], pieces: Iterator[Piece], width: Callable[[], int]
) -> Iterator[Any]:
    """Each piece's future."""
    futures: deque[Any] = deque()
    while True:
        futures.extend(map(submit, islice(pieces, max(AHEAD * width() - len(futures), 0))))
        if not futures:
            return
        yield futures.popleft()


def _on_cores(payload: bytes, pieces: Iterator[Any], workers: int) -> Iterator[Any]:
    one_thread = {setting: os.environ.get(setting, "1") for setting in _THREADS}  # each core has a process
    pool = ProcessPoolExecutor(
        workers, initializer=_start_worker, initargs=(payload, os.getpid()), env=one_thread
    )
    finished = False
    try:
        for future in _in_order(lambda piece: pool.submit(_call, piece), pieces, lambda: workers):
            yield future.result()
        finished = True
    except BrokenProcessPool as error:
        raise ChildProcessError(
            "A worker process died: its bot crashed it, or it ran out of memory"
        ) from error
    finally:
        pool.shutdown(kill_workers=not finished)


def _start_worker(payload: bytes, parent: int) -> None:
    global _payload
    _payload = payload
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is left to the parent, which stops the workers
    Thread(target=_exit_with, args=(parent,), daemon=True).start()


def _exit_with(parent: int) -> None:
    """Left to loky, the workers of a killed run wait for it: for 30 s at least, even with an idle timeout."""
    with suppress(psutil.NoSuchProcess):
        psutil.Process(parent).wait()
    os._exit(1)


def _call(piece: Any) -> Any:
    return serialisation.call(_payload, piece)


def _on_cluster(job: Callable[[Any], Any], pieces: Iterator[Any], address: str) -> Iterator[Any]:
    require("A cluster", "cluster", "distributed")
    import distributed as package

    distributed: Any = package  # its own annotations are partial
    payload, digests = serialisation.pack(job, elsewhere=True)
    try:
        client = distributed.Client(address, timeout=15, set_as_default=False)
    except (OSError, ValueError) as error:
        raise ConnectionError(f"No Dask scheduler answers at {address[:80]}: {error}") from error
    with client:
        _check_workers(client, digests)
        # As a task's result and not scattered data, the payload is made again if its holders are lost.
        sent = client.submit(bytes, payload, pure=False)
        try:
            futures = _in_order(
                lambda piece: client.submit(serialisation.call, sent, piece, pure=False),
                pieces,
                lambda: max(sum(client.nthreads().values()), 1),
            )
            for number, future in enumerate(futures):
                yield _result(client, future, address, first=not number)
        except BadInput:
            _check_workers(client, digests)  # a worker that joined late refuses, but does not know its name
            raise
        except distributed.KilledWorker as error:
            raise ChildProcessError(
                f"One piece of the work stopped several workers in turn: {error}"
            ) from error
        except distributed.client.FutureCancelledError as error:
            raise ConnectionError(f"The Dask scheduler at {address[:80]} was lost") from error


def _check_workers(client: Any, digests: dict[str, str]) -> None:
    """Refuse, by name, each worker whose twobad or whose copy of a bot's file is not this machine's."""
    # By way of the standard library, which a worker has whatever its twobad.
    versions = client.run(resolve_name, "twobad:__version__", on_error="return")
    faults = {
        worker: "has no twobad" if isinstance(version, Exception) else serialisation.version_fault(version)
        for worker, version in versions.items()
        if version != serialisation.VERSION
    } or client.run(serialisation.file_fault, digests)
    workers = client.scheduler_info(n_workers=-1)["workers"]
    names = {address: f"{it['name']} at " for address, it in workers.items() if it["name"] != address}
    lines = [
        f"The worker {names.get(worker, '')}{worker} {fault}" for worker, fault in faults.items() if fault
    ]
    if lines:
        raise BadInput("\n".join(lines))


def _result(client: Any, future: Any, address: str, first: bool) -> Any:
    """Warns while the cluster has no workers. It gives up only before the first result."""
    idle = 0
    while True:
        try:
            return future.result(POLL)
        except TimeoutError:
            if future.status == "error":  # the job's own
                return future.result()
        idle = 0 if client.nthreads() else idle + POLL
        if first and idle >= PATIENCE:
            raise ConnectionError(f"The cluster at {address[:80]} has no workers: start `dask worker` for it")
        if idle == POLL:
            logging.getLogger(__name__).warning("The cluster at %s has no workers. Waiting for one.", address)
