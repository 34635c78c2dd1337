"""Master's networks as files."""

from __future__ import annotations

import struct

import numpy as np

from twobad.bots.badugi.master2 import heads_up, network
from twobad.bots.badugi.master2.network import WEIGHT_ONE
from twobad.fast.jit import Array
from twobad.train.badugi.heads_up.network import RangeNetwork
from twobad.train.badugi.learning.network import Network


def export(trained: Network) -> bytes:
    return network.MAGIC + _layers(trained.parameters)


def export_heads_up(logits: RangeNetwork, gains: RangeNetwork) -> bytes:
    return heads_up.MAGIC + _range_layers(logits) + _range_layers(gains)


def _range_layers(trained: RangeNetwork) -> bytes:
    """Without the inputs that are 0 in play."""
    first, *rest = trained.trunk.parameters
    return _layers([first[: heads_up.INPUTS], *rest, trained.basis.T, np.zeros(heads_up.RANK)])


def _layers(parameters: list[Array]) -> bytes:
    """In whole numbers."""
    parts = []
    for weights, biases in zip(parameters[::2], parameters[1::2], strict=True):
        parts.append(struct.pack("<2H", *weights.shape))
        parts.append(np.rint(biases * WEIGHT_ONE).astype("<i4").tobytes())
        parts.append(np.rint(weights * WEIGHT_ONE).clip(-32767, 32767).astype("<i2").tobytes())
    return b"".join(parts)
