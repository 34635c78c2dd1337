"""The forward pass of `bots.network`, for many rows at once."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from twobad.bots.network import Layer
from twobad.fast.jit import Array, kernel


class Dense:
    """A layer as a matrix product.

    In float64 it gives exactly what `Layer` gives, since each sum is an integer below 2 ** 53 over a power of
    two. In float32 it is twice as quick, and nearly right.
    """

    def __init__(self, layer: Layer, dtype: type[np.floating] = np.float64) -> None:
        scale = 2.0**-layer.shift
        self.weights = (np.frombuffer(layer.weights, "<i2").reshape(layer.inputs, -1) * scale).astype(dtype)
        self.biases = (np.array([layer.biases]) * scale).astype(dtype)
        self._dtype = dtype

    def linear(self, inputs: Array) -> Array:
        return self._apply(inputs, self.biases, np.array([0, len(inputs)]), -np.inf)

    def relu(self, inputs: Array) -> Array:
        return self._apply(inputs, self.biases, np.array([0, len(inputs)]), 0)

    def conditioned_relu(self, inputs: Array, context: Array, offsets: Array) -> Array:
        """Row `r` of `context` is first added to the outputs from `offsets[r]` up to `offsets[r + 1]`."""
        return self._apply(inputs, context + self.biases, offsets, 0)

    def _apply(self, inputs: Array, biases: Array, offsets: Array, least: float) -> Array:
        outputs: Array = inputs.astype(self._dtype, copy=False) @ self.weights
        _activate(outputs, biases, offsets, self._dtype(least))
        return outputs


def forward(layers: Sequence[Dense], inputs: Array) -> Array:
    """A multilayer perceptron, with ReLU after every layer but the last."""
    for layer in layers[:-1]:
        inputs = layer.relu(inputs)
    return layers[-1].linear(inputs)


@kernel
def _activate(outputs: Array, biases: Array, offsets: Array, least: np.floating) -> None:
    """In one pass, where NumPy's three take half as long as the product itself."""
    for run in range(len(biases)):
        added = biases[run]
        for index in range(offsets[run], offsets[run + 1]):
            row = outputs[index]
            for column in range(len(row)):
                row[column] = max(np.floor(row[column] + added[column]), least)
