"""A running copy of the module: buffers in its memory, and calls of its kernels."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Hashable, Iterable
from math import prod
from pathlib import Path
from typing import Any, Protocol, TypeVar

FILE = Path(__file__).with_name("kernels.wasm")
PAGE = 1 << 16
MOST_ARGUMENTS = 512  # numbers, of which a buffer takes one and then one for each dimension

T = TypeVar("T")


class Host(Protocol):
    """What runs the module."""

    def grow(self, pages: int) -> int:
        """Add to the memory, and give the number of pages that it had."""

    def write(self, address: int, values: array[Any]) -> None: ...

    def read(self, address: int, values: array[Any]) -> None:
        """Fill `values`."""

    def call(self, kernel: str, arguments: int) -> int:
        """Run a kernel on the arguments at this address."""


class Buffer:
    """Numbers in the module's memory, which a kernel sees as an array of this shape. Indices are flat."""

    def __init__(self, host: Host, address: int, code: str, shape: tuple[int, ...]) -> None:
        self._host, self._code, self._item = host, code, array(code).itemsize
        self.address, self.shape, self.size = address, shape, prod(shape)

    def write(self, values: Iterable[float], start: int = 0) -> None:
        """Quickest from an `array` of the buffer's type."""
        if not isinstance(values, array) or values.typecode != self._code:
            values = array(self._code, values)
        if values:
            self._host.write(self._address_of(start, len(values)), values)

    def read(self, count: int | None = None, start: int = 0) -> array[Any]:
        count = self.size - start if count is None else count
        address, values = self._address_of(start, count), array(self._code, bytes(count * self._item))
        if values:
            self._host.read(address, values)
        return values

    def _address_of(self, start: int, count: int) -> int:
        if not 0 <= start <= start + count <= self.size:
            raise IndexError(f"A buffer of {self.size} has no {count} numbers from {start} on")
        return self.address + start * self._item


Argument = int | Buffer | tuple["Argument", ...]


class Instance:
    """Its memory is never freed, so callers `keep` their buffers and use them again."""

    def __init__(self, host: Host) -> None:
        self._host, self.trapped = host, False
        self._free = self._end = host.grow(0) * PAGE
        self._kept: dict[Hashable, Any] = {}
        self._arguments = self.zeros("q", MOST_ARGUMENTS)

    def zeros(self, code: str, *shape: int) -> Buffer:
        """A new buffer. `code` is one of the `array` module's."""
        buffer = Buffer(self._host, self._free, code, shape)
        self._free += buffer.size * array(code).itemsize + 63 & -64
        if self._free > self._end:
            pages = (self._free - self._end) // PAGE + 1
            self._end = (self._host.grow(pages) + pages) * PAGE
        return buffer

    def copy_of(self, values: array[Any], *shape: int) -> Buffer:
        buffer = self.zeros(values.typecode, *(shape or [len(values)]))
        buffer.write(values)
        return buffer

    def keep(self, make: Callable[..., T], *key: Hashable) -> T:
        """What `make(self, *key)` gave when it was first called."""
        if (make, key) not in self._kept:
            self._kept[make, key] = make(self, *key)
        kept: T = self._kept[make, key]
        return kept

    def call(self, kernel: str, *arguments: Argument) -> int:
        """The kernel's result, in 32 bits. Nothing checks the arguments against its signature."""
        self._arguments.write(_flattened(arguments, array("q")))
        try:
            return self._host.call(kernel, self._arguments.address)
        except BaseException:
            self.trapped = True  # its stack and heap are left half used
            raise


def _flattened(arguments: tuple[Argument, ...], numbers: array[int]) -> array[int]:
    for argument in arguments:
        if isinstance(argument, Buffer):
            numbers.append(argument.address)
            numbers.extend(argument.shape)
        elif isinstance(argument, tuple):
            _flattened(argument, numbers)
        else:
            numbers.append(argument)
    return numbers
