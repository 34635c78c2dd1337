"""Moves weights between PyTorch and the whole numbers that `bots.bigtwo.network` reads."""

from __future__ import annotations

import math
import struct

import numpy as np
import torch
from torch import nn

from twobad.bots.bigtwo.network import LAYERS, READER_LAYERS, SCALE, Network, magic
from twobad.fast.bigtwo.masters import Matrix
from twobad.train.bigtwo.networks import Intake, Policy, Reader


def _layers(policy: Policy, reader: Reader) -> dict[str, nn.Linear]:
    return {name: getattr(policy if name in LAYERS else reader, name) for name in LAYERS + READER_LAYERS}


def export(policy: Policy, reader: Reader) -> bytes:
    parts = [magic(2)]
    for layer in _layers(policy, reader).values():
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


@torch.no_grad()
def adopt(policy: Policy, reader: Reader, network: Network, new_pace: float) -> None:
    """Begin as this network. Columns that it lacks get no weight, and a scale that lets them catch up."""
    layers = _layers(policy, reader)
    for name, source in network.layers.items():
        layer, matrix = layers[name], Matrix(source)
        if source.outputs != layer.out_features:
            raise ValueError(f"The layer {name} has {source.outputs} outputs, not {layer.out_features}")
        weights = torch.as_tensor(matrix.weights.T)
        if isinstance(layer, Intake):
            layer.scale[source.inputs :] *= new_pace
            weights = weights / SCALE / layer.scale[: source.inputs].cpu()
        layer.weight.zero_()
        layer.weight[:, : source.inputs] = weights
        layer.bias.copy_(torch.as_tensor((matrix.biases - 0.5) / SCALE))
