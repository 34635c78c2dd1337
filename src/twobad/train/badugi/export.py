"""Master's networks as files, and back."""

from __future__ import annotations

import struct
from collections.abc import Sequence

import numpy as np

from twobad.bots.badugi.master2 import heads_up, network
from twobad.bots.badugi.master2.network import OUTPUT_ONE, WEIGHT_ONE
from twobad.bots.network import Layer
from twobad.fast.jit import Array
from twobad.train.badugi.learning.network import Network


def export(trained: Network) -> bytes:
    return network.MAGIC + _layers(trained.parameters)


def export_heads_up(logits: list[Array], gains: list[Array]) -> bytes:
    """From each network's parameters, of which the last is its basis."""
    return heads_up.MAGIC + _range_layers(logits) + _range_layers(gains)


def parameters_of(layers: Sequence[Layer]) -> list[Array]:
    """Each layer's weights and then its biases, as they were trained."""
    parameters = []
    for layer in layers:
        one = OUTPUT_ONE << layer.shift  # of a sum, before its shift
        parameters += [np.array(layer.rows()) / WEIGHT_ONE, np.array(layer.biases) / one]
    return parameters


def range_parameters_of(played: heads_up.RangeNetwork) -> list[Array]:
    return [*parameters_of(played.layers), np.array(played.basis).T / WEIGHT_ONE]


def _range_layers(parameters: list[Array]) -> bytes:
    """Without the inputs that are 0 in play."""
    first, *rest, basis = parameters
    return _layers([first[: heads_up.INPUTS], *rest, basis.T, np.zeros(heads_up.RANK)])


def _layers(parameters: list[Array]) -> bytes:
    """In whole numbers."""
    parts = []
    for weights, biases in zip(parameters[::2], parameters[1::2], strict=True):
        parts.append(struct.pack("<2H", *weights.shape))
        parts.append(np.rint(biases * WEIGHT_ONE).astype("<i4").tobytes())
        parts.append(np.rint(weights * WEIGHT_ONE).clip(-32767, 32767).astype("<i2").tobytes())
    return b"".join(parts)
