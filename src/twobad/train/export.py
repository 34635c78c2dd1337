"""Converts layers between PyTorch and the integers that bots play with."""

from __future__ import annotations

import math

import numpy as np
import torch
from torch import nn

from twobad.bots.network import SCALE, Layer
from twobad.fast.network import Dense
from twobad.game import BadInput
from twobad.train.networks import InputLayer


def quantise(layer: nn.Linear) -> Layer:
    tensors = layer.folded() if isinstance(layer, InputLayer) else (layer.weight, layer.bias)
    weights, biases = [tensor.detach().cpu().numpy().astype(np.float64) for tensor in tensors]
    if isinstance(layer, InputLayer):
        weights *= SCALE  # features come unscaled, unlike the outputs of a layer
    shift = min(math.floor(math.log2(32767 / max(np.abs(weights).max(), 1e-9))), 24)
    rounded = np.rint((biases * SCALE + 0.5) * 2**shift)  # with the half, the shift rounds to nearest
    return Layer(
        np.rint(weights.T * 2**shift).astype("<i2").tobytes(), rounded.astype(np.int64).tolist(), shift
    )


@torch.no_grad()
def load(layer: nn.Linear, source: Layer, new_input_scale: float) -> None:
    """The inverse. Inputs that `source` lacks get zero weights, and a larger scale so that they catch up."""
    if source.outputs != layer.out_features:
        raise BadInput(f"A layer of these weights has {source.outputs} outputs, not {layer.out_features}")
    dense = Dense(source)
    weights = torch.as_tensor(dense.weights.T)
    if isinstance(layer, InputLayer):
        layer.scale[source.inputs :] *= new_input_scale
        weights = weights / SCALE / layer.scale[: source.inputs].cpu()
    layer.weight.zero_()
    layer.weight[:, : source.inputs] = weights
    layer.bias.copy_(torch.as_tensor((dense.biases[0] - 0.5) / SCALE))
