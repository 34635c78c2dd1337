"""Pickles a job for another process or machine, which refuses it unless it has the same code and weights."""

from __future__ import annotations

import io
import marshal
import os
import pickle
from collections.abc import Callable
from contextlib import ExitStack
from functools import lru_cache
from threading import Lock
from types import CodeType
from typing import Any, NamedTuple

import cloudpickle

from twobad.arena.entrants import Entrant
from twobad.arena.provenance import PACKAGE, digest_of, own_modules
from twobad.game import BadInput
from twobad.version import version

VERSION = version()  # read now: the files may be replaced while a worker goes on running this code
_Cached = type(lru_cache(len))
_unpacking = Lock()  # a Dask worker has several threads


class Packed(NamedTuple):
    payload: bytes
    digests: dict[str, str]  # of the bots' files, by path


class _Pickler(cloudpickle.Pickler):  # type: ignore[misc]
    def __init__(self, file: io.BytesIO) -> None:
        super().__init__(file)
        self.files: set[str] = set()

    def reducer_override(self, value: Any) -> Any:
        if type(value) is Entrant:
            self.files.update(value.files)
        # cloudpickle sends a cached function by name, even where the worker cannot import that name.
        if type(value) is _Cached and not str(getattr(value, "__module__", "")).startswith("twobad."):
            return _cached, (value.__wrapped__, value.cache_parameters())
        if type(value) is CodeType:  # cloudpickle drops its file's name, which a crash's traceback needs
            return marshal.loads, (marshal.dumps(value),)
        return super().reducer_override(value)


def _cached(function: Callable[..., Any], settings: dict[str, Any]) -> Any:
    return lru_cache(**settings)(function)


def pack(job: Callable[[Any], Any], *, elsewhere: bool = False) -> Packed:
    """For a job that goes `elsewhere`, what it uses of the user's own modules is pickled by value."""
    pickled, registered = io.BytesIO(), cloudpickle.list_registry_pickle_by_value()
    pickler = _Pickler(pickled) if elsewhere else cloudpickle.Pickler(pickled)
    with ExitStack() as stack:
        for name, module in own_modules().items() if elsewhere else ():
            if name not in registered:
                cloudpickle.register_pickle_by_value(module)
                stack.callback(cloudpickle.unregister_pickle_by_value, module)
        try:
            pickler.dump(job)
        except (pickle.PicklingError, TypeError) as error:
            remedy = "make that object inside the bot's class" if elsewhere else "name it, or use 1 worker"
            raise BadInput(f"This bot cannot be sent to a worker ({error}): {remedy}") from error
    # The version covers the weights that come with twobad, wherever a worker keeps them.
    files = [file for file in sorted(pickler.files) if not file.startswith(PACKAGE)] if elsewhere else []
    digests = {file: digest_of(file) for file in files}
    return Packed(pickle.dumps((VERSION, digests, pickled.getvalue())), digests)


def call(payload: bytes, piece: Any) -> Any:
    with _unpacking:
        job = _unpack(payload)
    return job(piece)


def version_fault(theirs: str, ours: str = VERSION) -> str:
    return "" if theirs == ours else f"has twobad {theirs}, and the job comes from {ours}"


def file_fault(digests: dict[str, str]) -> str:
    """Run on a worker: how its files differ from these, if they do."""
    for file, digest in digests.items():
        if not os.path.isfile(file):
            return f"has no file {file}"
        if digest_of(file) != digest:
            return f"has another {file} than the job's"
    return ""


@lru_cache(maxsize=2)
def _unpack(payload: bytes) -> Any:
    sender, digests, pickled = pickle.loads(payload)
    if fault := version_fault(VERSION, sender) or file_fault(digests):
        raise BadInput(f"A worker {fault}")
    return pickle.loads(pickled)
