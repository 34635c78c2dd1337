"""Master's file of weights: MAGIC, and then layers as `Layer.to_bytes` writes them, in the order below."""

from __future__ import annotations

import struct
from collections.abc import Sequence
from contextlib import suppress
from itertools import chain

from twobad.bots.badugi.master3.facts import Numbers
from twobad.bots.network import Layer

MAGIC = b"twobad badugi 3\n"
RANK = 20  # learned curves over the classes, of which each output is a mix
DEPTH = 3  # hidden layers
# The cards, which ignore what the others hold: a range after a draw of one, two or three cards, and after
# one, two or three draws to any badugi. DEALT has the hands in each class as its biases.
DRAWS, RACES, DEALT = 0, 3, 6
# Each network has its hidden layers, one that gives coefficients, and its curves.
POLICY = DEALT + 1
CRITIC = POLICY + DEPTH + 2
STORED = CRITIC + DEPTH + 2
BACKWARD = STORED  # DRAWS and RACES again, transposed: they take values from after a draw to before it


def transform(layers: Numbers, number: int, inputs: Numbers, outputs: Numbers, one: int) -> int:
    """Apply a layer in whole numbers, of which `one` stands for 1. Gives the number of outputs."""
    layer = layers[number]
    found = layer.linear([int(value * one) for value in inputs[: layer.inputs]])
    outputs[: len(found)] = [value / one for value in found]
    return len(found)


def transposed(layer: Layer) -> Layer:
    weights = struct.pack(f"<{len(layer.weights) // 2}h", *chain(*zip(*layer.rows(), strict=True)))
    return Layer(weights, [0] * layer.inputs, layer.shift)


def to_bytes(layers: Sequence[Layer]) -> bytes:
    return MAGIC + b"".join([layer.to_bytes() for layer in layers])


def from_bytes(data: bytes) -> list[Layer] | None:
    layers, start = [], len(MAGIC)
    with suppress(struct.error):
        for _ in range(STORED):
            layer, start = Layer.read(data, start)
            layers.append(layer)
        if data.startswith(MAGIC) and start == len(data):
            return layers + [transposed(layer) for layer in layers[:DEALT]]
    return None
