"""Keeps a run's arrays on disk, so that it goes on exactly where it stopped."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from pathlib import Path
from threading import Event
from time import monotonic
from typing import NamedTuple
from zipfile import BadZipFile

import numpy as np

from twobad.fast.jit import Array
from twobad.game import BadInput

CHECKPOINT_SECONDS = 300


class Run(NamedTuple):
    """What the jobs of a run share."""

    folder: Path
    progress: Callable[[int], object]  # told of each sweep
    stop: Event


class Stopped(Exception):
    """Another job failed, or the run was interrupted."""


def sweep_to(
    run: Run, name: str, last: int, keys: Array, state: Sequence[Array], sweep_once: Callable[[int], object]
) -> None:
    """Bring `state` to the end of sweep `last`, from its checkpoint if it has one for these `keys`."""
    path = run.folder / f"{name}.npz"
    sweep = saved = _resume(path, keys, state)
    run.progress(min(sweep, last))
    saved_at = monotonic()
    while sweep < last and not run.stop.is_set():
        sweep += 1
        sweep_once(sweep)
        run.progress(1)
        if monotonic() - saved_at > CHECKPOINT_SECONDS:
            _save(path, sweep, keys, state)
            saved, saved_at = sweep, monotonic()
    if sweep > saved:
        _save(path, sweep, keys, state)
    if run.stop.is_set():
        raise Stopped


def _save(path: Path, sweep: int, keys: Array, state: Sequence[Array]) -> None:
    unfinished = path.with_suffix(".part.npz")
    np.savez(unfinished, *state, sweep=sweep, keys=keys)
    unfinished.replace(path)


def _resume(path: Path, keys: Array, state: Sequence[Array]) -> int:
    if not path.exists():
        return 0
    try:
        with np.load(path) as saved:
            if not np.array_equal(saved["keys"], keys):
                raise ValueError("it is for another plan")
            for number, array in enumerate(state):
                array[:] = saved[f"arr_{number}"]
            return int(saved["sweep"])
    except (BadZipFile, EOFError, KeyError, ValueError) as error:
        raise BadInput(f"Cannot resume from {path} ({error}): delete it, or use another folder") from error
