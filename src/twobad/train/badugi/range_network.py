"""A network that answers for every class of hand at once."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn

from twobad.train.networks import OutputLayer, initialise


class RangeNetwork(nn.Module):
    """Gives each slot as a mix of curves over the classes: learned ones, and the turn's basis."""

    def __init__(self, sizes: Sequence[int], roles: int, slots: int, curves: Tensor, shapes: int) -> None:
        super().__init__()
        self.shape, self.rank = (roles, slots, curves.shape[1] + shapes), curves.shape[1]
        self.hidden = nn.ModuleList([nn.Linear(*pair) for pair in pairwise(sizes)])
        self.output = OutputLayer(sizes[-1], int(np.prod(self.shape)))
        initialise(self)
        self.inputs, self.curves = sizes[0], nn.Linear(*curves.shape[::-1])
        self.curves.weight = nn.Parameter(curves.clone())
        self.curves.bias = nn.Parameter(torch.zeros(len(curves)), requires_grad=False)

    @property
    def layers(self) -> list[Any]:
        return [*self.hidden, self.output, self.curves]

    def forward(self, inputs: Tensor) -> Tensor:
        """[turn, role, slot, coefficient]"""
        hidden = inputs[:, : self.inputs]
        for layer in self.hidden:
            hidden = layer(hidden).relu_()
        return nn.functional.linear(hidden, self.output.weight, self.output.bias).view(-1, *self.shape)

    def spread(self, coefficients: Tensor, basis: Tensor) -> Tensor:
        """From [row, slot, coefficient] and [row, shape, class] to [row, slot, class]."""
        learned = coefficients[..., : self.rank].contiguous() @ self.curves.weight.T
        return learned.baddbmm_(coefficients[..., self.rank :].contiguous(), basis)

    def logits(self, inputs: Tensor, basis: Tensor) -> Tensor:
        return self.spread(self(inputs)[:, 0], basis)


def policy_of(logits: Tensor, legal: Tensor) -> Tensor:
    weights = logits.add(legal, alpha=1e3)
    weights = weights.sub_(weights.amax(1, keepdim=True)).clamp_(min=-30).exp_().mul_(legal)
    return weights.div_(weights.sum(1, keepdim=True))
