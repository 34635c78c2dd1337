"""Runs the module outside a browser, in `wasmtime`."""

from __future__ import annotations

import ctypes
import threading
from array import array
from functools import cache
from typing import Any

import wasmtime

from twobad.compiled.instance import FILE, Instance

_thread = threading.local()  # a store may be used by only one thread at a time


@cache
def _compiled() -> tuple[wasmtime.Engine, wasmtime.Module]:
    config = wasmtime.Config()
    config.parallel_compilation = False  # its pool of threads would not survive a fork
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
