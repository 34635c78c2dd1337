"""Runs Master's network in whole numbers, so that it plays alike on every platform.

The file is MAGIC and then each layer, little-endian: its inputs and outputs (16 bits each), its biases (32
bits each) and its weights (16 bits each, a row an input). Weights and biases are in parts of WEIGHT_ONE.
"""

from __future__ import annotations

import struct
from collections.abc import Sequence
from contextlib import suppress
from functools import cache, cached_property
from pathlib import Path

from twobad.bots.badugi.master2.actions import ACTIONS
from twobad.bots.badugi.master2.features import FEATURES, ONE

FILE = Path(__file__).parent / "network.bin"
MAGIC = b"twobad badugi 2\n"
WEIGHT_ONE = 1 << 12
OUTPUT_ONE = 1 << 12


class Layer:
    """A row of weights is packed into one long integer, which one multiplication then scales whole."""

    def __init__(self, data: bytes, start: int, input_one: int) -> None:
        self.inputs, outputs = struct.unpack_from("<2H", data, start)
        self.biases = struct.unpack_from(f"<{outputs}i", data, start + 4)
        self.end: int = (first := start + 4 + 4 * outputs) + 2 * self.inputs * outputs
        self._data, self._lanes = data[first : self.end], struct.Struct(f"<{outputs}q")
        self._signs = int.from_bytes(b"\x80\0\0\0\0\0\0\0" * outputs)
        self._start = self._signs + input_one * self._pack(self.biases)
        self._shift = (input_one * WEIGHT_ONE // OUTPUT_ONE).bit_length() - 1

    @property
    def weights(self) -> list[tuple[int, ...]]:
        return list(struct.iter_unpack(f"<{len(self.biases)}h", self._data))

    @cached_property
    def _rows(self) -> list[int]:
        return [self._pack(weights) for weights in self.weights]

    def _pack(self, numbers: Sequence[int]) -> int:
        return (int.from_bytes(self._lanes.pack(*numbers), "little") ^ self._signs) - self._signs

    def __call__(self, inputs: Sequence[int]) -> list[int]:
        """Inputs under zero count as zero, which rectifies the layer before."""
        total = sum(
            [value * row for value, row in zip(inputs, self._rows, strict=True) if value > 0], self._start
        )
        shift, lanes = self._shift, self._lanes
        return [lane >> shift for lane in lanes.unpack((total ^ self._signs).to_bytes(lanes.size, "little"))]


def read_layers(data: bytes, start: int, *networks: tuple[int, int]) -> list[list[Layer]]:
    """The rest of the file, as networks with these inputs and outputs. Each ends at its first such layer."""
    found: list[list[Layer]] = []
    with suppress(struct.error):
        for inputs, outputs in networks:
            layers: list[Layer] = []
            while (layer := Layer(data, start, OUTPUT_ONE if layers else ONE)).inputs == inputs:
                layers.append(layer)
                start, inputs = layer.end, len(layer.biases)
                if inputs == outputs:
                    found.append(layers)
                    break
    if (len(found), start) != (len(networks), len(data)):
        raise ValueError("The weights of this Badugi network are cut short or damaged")
    return found


class Network:
    def __init__(self, data: bytes) -> None:
        if not data.startswith(MAGIC):
            raise ValueError("These are not the weights of a Badugi network")
        (self.layers,) = read_layers(data, len(MAGIC), (FEATURES, 2 * ACTIONS))

    def __call__(self, features: list[int]) -> tuple[list[int], list[int]]:
        """Each action's logit, and what it should gain from here on in pots, both times OUTPUT_ONE."""
        for layer in self.layers:
            features = layer(features)
        return features[:ACTIONS], features[ACTIONS:]


@cache
def shipped() -> Network:
    return Network(FILE.read_bytes())
