"""Runs Master's network in whole numbers, so that it plays alike on every platform.

The file is MAGIC and then each layer, little-endian: its inputs and outputs (16 bits each), its biases (32
bits each) and its weights (16 bits each, a row an input). Weights and biases are in parts of WEIGHT_ONE.
"""

from __future__ import annotations

import struct
from collections.abc import Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path

from twobad.bots.badugi.master2.actions import ACTIONS
from twobad.bots.badugi.master2.features import FEATURES, ONE

MAGIC = b"twobad badugi 2\n"
WEIGHT_ONE = 1 << 12
OUTPUT_ONE = 1 << 12


class Layer:
    """A row of weights is packed into one long integer, which one multiplication then scales whole."""

    def __init__(self, data: bytes, start: int, input_one: int) -> None:
        inputs, outputs = struct.unpack_from("<2H", data, start)
        self.biases = struct.unpack_from(f"<{outputs}i", data, start + 4)
        row, first = struct.Struct(f"<{outputs}h"), start + 4 + 4 * outputs
        self.end: int = first + inputs * row.size
        self.weights = [row.unpack_from(data, at) for at in range(first, self.end, row.size)]
        self._lanes = struct.Struct(f"<{outputs}q")
        self._signs = int.from_bytes(b"\x80\0\0\0\0\0\0\0" * outputs)
        self._start = self._signs + input_one * self._pack(self.biases)
        self._rows = [self._pack(weights) for weights in self.weights]
        self._shift = (input_one * WEIGHT_ONE // OUTPUT_ONE).bit_length() - 1

    def _pack(self, numbers: Sequence[int]) -> int:
        return (int.from_bytes(self._lanes.pack(*numbers), "little") ^ self._signs) - self._signs

    def __call__(self, inputs: Sequence[int]) -> list[int]:
        """Inputs under zero count as zero, which rectifies the layer before."""
        total = sum(
            [value * row for value, row in zip(inputs, self._rows, strict=True) if value > 0], self._start
        )
        shift, lanes = self._shift, self._lanes
        return [lane >> shift for lane in lanes.unpack((total ^ self._signs).to_bytes(lanes.size, "little"))]


def read_layers(data: bytes, start: int, inputs: int, outputs: int) -> list[Layer]:
    """The layers from `start`, up to the first with this many outputs."""
    layers: list[Layer] = []
    with suppress(struct.error, ValueError):
        while len((layer := Layer(data, start, OUTPUT_ONE if layers else ONE)).weights) == inputs:
            layers.append(layer)
            start, inputs = layer.end, len(layer.biases)
            if inputs == outputs:
                return layers
    raise ValueError("The weights of this Badugi network are cut short or damaged")


class Network:
    def __init__(self, data: bytes) -> None:
        if not data.startswith(MAGIC):
            raise ValueError("These are not the weights of a Badugi network")
        self.layers = read_layers(data, len(MAGIC), FEATURES, 2 * ACTIONS)

    def __call__(self, features: list[int]) -> tuple[list[int], list[int]]:
        """Each action's logit, and what it should gain from here on in pots, both times OUTPUT_ONE."""
        for layer in self.layers:
            features = layer(features)
        return features[:ACTIONS], features[ACTIONS:]


@cache
def shipped() -> Network:
    return Network((Path(__file__).parent / "network.bin").read_bytes())
