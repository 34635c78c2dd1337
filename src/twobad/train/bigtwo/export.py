"""Rounds a policy to the whole numbers that `bots.bigtwo.master1.network` reads."""

from __future__ import annotations

import math
import struct

import numpy as np

from twobad.bots.bigtwo.master1.network import LAYERS, MAGIC, SCALE
from twobad.train.bigtwo.networks import Intake, Policy


def export(policy: Policy) -> bytes:
    parts = [MAGIC]
    for name in LAYERS:
        layer = getattr(policy, name)
        tensors = layer.folded() if isinstance(layer, Intake) else (layer.weight, layer.bias)
        weights, biases = [tensor.detach().cpu().numpy().astype(np.float64) for tensor in tensors]
        if isinstance(layer, Intake):
            weights *= SCALE  # features come unscaled, unlike the outputs of a layer
        shift = min(math.floor(math.log2(32767 / max(np.abs(weights).max(), 1e-9))), 24)
        parts += [
            struct.pack("<3H", *weights.T.shape, shift),
            np.rint((biases * SCALE + 0.5) * 2**shift).astype("<i8").tobytes(),  # the half rounds the shift
            np.rint(weights.T * 2**shift).astype("<i2").tobytes(),
        ]
    return b"".join(parts)
