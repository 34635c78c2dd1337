"""A network's layer in integer arithmetic, so that a bot plays alike on every platform."""

from __future__ import annotations

import struct
from array import array
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from twobad.compiled import Buffer, Instance

SCALE = 1 << 12  # the fixed-point one of every layer's outputs
SHAPE_SIZE = 6  # inputs, outputs, shift, first bias, first weight, and a number for the kernel's own use
OVERREAD = 64  # the kernel reads whole vectors, up to so many numbers past the end of an array
_HEADER = struct.Struct("<3H")


class Layer:
    """Gives `(inputs @ weights + biases) >> shift`. `weights` are little-endian int16, a row an input.

    Each row is packed into one Python integer, 64 bits a weight. One multiplication then scales a whole row,
    which makes plain Python quick enough.
    """

    def __init__(self, weights: bytes, biases: Sequence[int], shift: int) -> None:
        self.weights, self.biases, self.shift = weights, biases, shift
        self.inputs, self.outputs = len(weights) // (2 * len(biases)), len(biases)
        self._lanes = struct.Struct(f"<{self.outputs}q")
        self._signs = int.from_bytes(b"\x80\0\0\0\0\0\0\0" * self.outputs)
        self._bias = self._pack(biases)

    @classmethod
    def read(cls, data: bytes, start: int) -> tuple[Layer, int]:
        """The layer that `to_bytes` wrote at `start`, and its end. Damaged data raises `struct.error`."""
        inputs, outputs, shift = _HEADER.unpack_from(data, start)
        body = struct.Struct(f"<{max(outputs, 1)}q{2 * inputs * outputs}s")
        *biases, weights = body.unpack_from(data, start + _HEADER.size)
        return cls(weights, biases, shift), start + _HEADER.size + body.size

    def to_bytes(self) -> bytes:
        """Little-endian: inputs, outputs and shift (uint16), the biases (int64), and the weights."""
        return (
            _HEADER.pack(self.inputs, self.outputs, self.shift)
            + self._lanes.pack(*self.biases)
            + self.weights
        )

    def rows(self) -> list[tuple[int, ...]]:
        return list(struct.iter_unpack(f"<{self.outputs}h", self.weights))

    @cached_property
    def _packed_rows(self) -> list[int]:
        return [self._pack(row) for row in self.rows()]

    def _pack(self, numbers: Sequence[int]) -> int:
        return (int.from_bytes(self._lanes.pack(*numbers), "little") ^ self._signs) - self._signs

    def bias_plus(self, outputs: Sequence[int]) -> int:
        """A `bias` for `linear` and `relu` that also adds these numbers to the outputs."""
        return self._bias + (self._pack(outputs) << self.shift)

    def _sums(self, inputs: Sequence[int], bias: int | None) -> tuple[int, ...]:
        products = [value * row for value, row in zip(inputs, self._packed_rows, strict=True) if value]
        total = sum(products, self._signs + (self._bias if bias is None else bias)) ^ self._signs
        return self._lanes.unpack(total.to_bytes(self._lanes.size, "little"))

    def linear(self, inputs: Sequence[int], bias: int | None = None) -> list[int]:
        shift = self.shift
        return [total >> shift for total in self._sums(inputs, bias)]

    def relu(self, inputs: Sequence[int], bias: int | None = None) -> list[int]:
        shift = self.shift
        return [total >> shift if total > 0 else 0 for total in self._sums(inputs, bias)]


def forward(layers: Sequence[Layer], inputs: Sequence[int]) -> list[int]:
    """A multilayer perceptron, with ReLU after every layer but the last."""
    for layer in layers[:-1]:
        inputs = layer.relu(inputs)
    return layers[-1].linear(inputs)


def pack(layers: Sequence[Layer]) -> tuple[array[Any], ...]:
    """The layers and their scratch space, as `twobad.fast.linear` takes them."""
    shapes, biases, weights = array("q"), array("q"), array("h")
    for layer in layers:
        shapes.extend([layer.inputs, layer.outputs, layer.shift, len(biases), len(weights), 0])
        biases.extend(layer.biases)
        weights.frombytes(layer.weights)
    biases.extend([0] * OVERREAD)
    weights.extend([0] * OVERREAD)
    room = [0] * (max([max(layer.inputs, layer.outputs) for layer in layers]) + OVERREAD)
    return shapes, biases, weights, array("h", room), array("i", room), array("q", room)


def load_layers(instance: Instance, layers: Sequence[Layer]) -> tuple[Buffer, ...]:
    """The same in the module's memory."""
    return tuple(map(instance.copy_of, pack(layers)))
