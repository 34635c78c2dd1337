"""A multilayer perceptron and its optimiser, in NumPy: at this size PyTorch's overhead would show."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from twobad.fast.jit import Array, fastmath_kernel


class Network:
    """Rectified layers and then a linear one. `parameters` are each layer's weights and then its biases."""

    def __init__(self, parameters: Sequence[Array]) -> None:
        self.parameters = [array.astype(np.float32) for array in parameters]

    @classmethod
    def fresh(cls, widths: Sequence[int], random: np.random.Generator) -> Network:
        parameters = []
        for inputs, outputs in pairwise(widths):
            parameters += [random.normal(0, (2 / inputs) ** 0.5, (inputs, outputs)), np.zeros(outputs)]
        parameters[-2] *= 0.01
        return cls(parameters)

    def __call__(self, inputs: Array) -> Array:
        return self.activations(inputs)[-1]

    def activations(self, inputs: Array) -> list[Array]:
        """The inputs, and then each layer's outputs."""
        found = [inputs]
        for weights, biases in zip(self.parameters[::2], self.parameters[1::2], strict=True):
            found.append(found[-1] @ weights)
            _add_biases(found[-1], biases, np.float32(-1e30 if biases is self.parameters[-1] else 0))
        return found

    def gradients(self, activations: list[Array], slope: Array) -> list[Array]:
        """Backpropagation, from the loss's slope at each output."""
        found: list[Array] = []
        ones = np.ones(len(slope), np.float32)
        for layer in reversed(range(len(activations) - 1)):
            found[:0] = activations[layer].T @ slope, ones @ slope
            if layer:
                slope = slope @ self.parameters[2 * layer].T
                _gate(slope, activations[layer])
        return found


@fastmath_kernel
def _add_biases(outputs: Array, biases: Array, floor: np.float32) -> None:
    for row in range(len(outputs)):
        for column in range(len(biases)):
            outputs[row, column] = max(outputs[row, column] + biases[column], floor)


@fastmath_kernel
def _gate(slope: Array, outputs: Array) -> None:
    for row in range(len(slope)):
        for column in range(slope.shape[1]):
            slope[row, column] *= np.float32(outputs[row, column] > 0)


class Optimiser:
    """Muon for the hidden layers' weights, and Adam for their biases and the `last` arrays."""

    def __init__(self, parameters: list[Array], last: int = 2) -> None:
        self._parameters, self._last = parameters, last
        self.means = [np.zeros_like(array) for array in parameters]
        self.squares = [np.zeros_like(array) for array in parameters]

    def step(self, gradients: list[Array], rate: float, number: int) -> None:
        """Take step `number`, counting from 1."""
        for place, (array, gradient) in enumerate(zip(self._parameters, gradients, strict=True)):
            mean, square = self.means[place], self.squares[place]
            mean += 0.1 * (gradient - mean)
            if array.ndim == 2 and place < len(gradients) - self._last:
                array *= 1 - 0.01 * rate
                # Scaled to the size of an Adam step, so that both share one learning rate.
                array -= rate * 0.2 * max(array.shape) ** 0.5 * _orthogonal(mean)
            else:
                square += 0.01 * (gradient * gradient - square)
                array -= rate * mean / (np.sqrt(square / (1 - 0.99**number)) + 1e-10)


def _orthogonal(matrix: Array) -> Array:
    """Newton-Schulz steps that bring every singular value near one."""
    tall = matrix.shape[0] > matrix.shape[1]
    wide: Array = (matrix.T if tall else matrix) / (np.linalg.norm(matrix) + 1e-12)
    for _ in range(4):
        gram = wide @ wide.T
        wide = 3.4445 * wide + (2.0315 * gram @ gram - 4.775 * gram) @ wide
    return wide.T if tall else wide
