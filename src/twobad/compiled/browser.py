"""Runs the module beside Pyodide, in the browser's own engine."""

from __future__ import annotations

from array import array
from typing import Any

from js import Uint8Array, WebAssembly

from twobad.compiled.instance import FILE, Instance

_running: list[Instance] = []


class Browser:
    def __init__(self) -> None:
        code = FILE.read_bytes()
        copied = Uint8Array.new(len(code))
        copied.assign(code)
        self._exports = WebAssembly.Instance.new(WebAssembly.Module.new(copied)).exports
        self.grow(0)

    def grow(self, pages: int) -> int:
        before: int = self._exports.memory.grow(pages)
        self._view = Uint8Array.new(self._exports.memory.buffer).subarray  # growing detaches the old one
        return before

    def write(self, address: int, values: array[Any]) -> None:
        self._view(address, address + len(values) * values.itemsize).assign(memoryview(values).cast("B"))

    def read(self, address: int, values: array[Any]) -> None:
        self._view(address, address + len(values) * values.itemsize).assign_to(memoryview(values).cast("B"))

    def call(self, kernel: str, arguments: int) -> int:
        return int(getattr(self._exports, kernel)(arguments))


def current(afresh: bool = False) -> Instance:
    if afresh or not _running:
        _running[:] = [Instance(Browser())]
    return _running[0]
