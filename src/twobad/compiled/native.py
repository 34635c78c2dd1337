"""Runs the module outside a browser, in `wasmtime`."""

from __future__ import annotations

import ctypes
import sys
import threading
from array import array
from functools import cache
from typing import Any

import wasmtime

from twobad.compiled.instance import FILE, Instance

_thread = threading.local()  # a store may be used by only one thread at a time


def _is_address_space_limited() -> bool:
    """As in the server's workers."""
    if sys.platform == "win32":
        return False
    import resource

    return resource.getrlimit(resource.RLIMIT_AS)[0] != resource.RLIM_INFINITY


@cache
def _compiled() -> tuple[wasmtime.Engine, wasmtime.Module]:
    config = wasmtime.Config()
    config.parallel_compilation = False  # its pool of threads would not survive a fork
    if _is_address_space_limited():
        # By default it reserves 4 GB of addresses, which spares it a check of bounds at each access.
        config.memory_reservation, config.memory_reservation_for_growth = 0, 1 << 24
        config.memory_guard_size = 1 << 16
    engine = wasmtime.Engine(config)
    return engine, wasmtime.Module(engine, FILE.read_bytes())


class Wasmtime:
    def __init__(self) -> None:
        engine, module = _compiled()
        self._store = wasmtime.Store(engine)
        self._exports: Any = wasmtime.Instance(self._store, module, []).exports(self._store)
        self.grow(0)

    def grow(self, pages: int) -> int:
        before: int = self._exports["memory"].grow(self._store, pages)
        self._base = ctypes.addressof(self._exports["memory"].data_ptr(self._store).contents)
        return before

    def write(self, address: int, values: array[Any]) -> None:
        ctypes.memmove(self._base + address, values.buffer_info()[0], len(values) * values.itemsize)

    def read(self, address: int, values: array[Any]) -> None:
        ctypes.memmove(values.buffer_info()[0], self._base + address, len(values) * values.itemsize)

    def call(self, kernel: str, arguments: int) -> int:
        return int(self._exports[kernel](self._store, arguments))


def current(afresh: bool = False) -> Instance:
    if afresh or not hasattr(_thread, "instance"):
        _thread.instance = Instance(Wasmtime())
    running: Instance = _thread.instance
    return running
