"""Master's network as a file, and back."""

from __future__ import annotations

import struct

import numpy as np

from twobad.bots.badugi.master2 import network
from twobad.bots.badugi.master2.network import MAGIC, WEIGHT_ONE
from twobad.train.badugi.learning.network import Network


def export(trained: Network) -> bytes:
    """The network in whole numbers."""
    parts = [MAGIC]
    for weights, biases in zip(trained.parameters[::2], trained.parameters[1::2], strict=True):
        parts.append(struct.pack("<2H", *weights.shape))
        parts.append(np.rint(biases * WEIGHT_ONE).astype("<i4").tobytes())
        parts.append(np.rint(weights * WEIGHT_ONE).clip(-32767, 32767).astype("<i2").tobytes())
    return b"".join(parts)


def in_floats(exported: network.Network) -> Network:
    return Network(
        [np.array(it) / WEIGHT_ONE for layer in exported.layers for it in (layer.weights, layer.biases)]
    )
