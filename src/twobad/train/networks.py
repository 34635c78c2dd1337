"""PyTorch layers that export to `bots.network`, and a softmax over each decision's own moves."""

from __future__ import annotations

import torch
from torch import Tensor, nn


class InputLayer(nn.Linear):
    """Centres and scales integer features. Both fold into the weights, so they cost nothing in play."""

    centre: Tensor
    scale: Tensor

    def __init__(self, inputs: int, outputs: int, scale: float) -> None:
        super().__init__(inputs, outputs)
        self.register_buffer("centre", torch.zeros(inputs))
        self.register_buffer("scale", torch.full((inputs,), scale))

    def folded(self) -> tuple[Tensor, Tensor]:
        """The weight and bias that apply to raw features."""
        weight = self.weight * self.scale
        return weight, self.bias - (weight * self.centre).sum(1)

    @torch.no_grad()
    def centre_on(self, rows: Tensor, *, keep_outputs: bool) -> None:
        mean = rows[:: len(rows) // 50_000 + 1].float().mean(0)
        if keep_outputs:
            self.bias.add_(self.folded()[0] @ (mean - self.centre))
        self.centre.copy_(mean)

    def forward(self, features: Tensor) -> Tensor:
        dtype = torch.bfloat16 if torch.is_autocast_enabled(features.device.type) else torch.float32
        return nn.functional.linear(features.to(dtype), *self.folded())


class OutputLayer(nn.Linear):
    """Always in float32, since small differences between its outputs decide moves."""

    def forward(self, hidden: Tensor) -> Tensor:
        with torch.autocast(hidden.device.type, enabled=False):
            return super().forward(hidden.float())


def initialise(network: nn.Module) -> None:
    """Orthogonal weights, which are small in the output layers so that the first policy is near uniform."""
    for layer in network.modules():
        if isinstance(layer, nn.Linear):
            nn.init.orthogonal_(layer.weight, 0.01 if isinstance(layer, OutputLayer) else 1.2)
            nn.init.zeros_(layer.bias)


def padded(rows: Tensor) -> Tensor:
    """Pad to a round number of rows, since code for bfloat16 products is generated for each new shape."""
    step = max(1 << len(rows).bit_length() >> 4, 32)
    return torch.cat((rows, rows.new_zeros(-len(rows) % step, *rows.shape[1:])))


def segment_log_softmax(logits: Tensor, segments: Tensor, count: int) -> Tensor:
    """`segments` gives, for each logit, which of `count` decisions it belongs to."""
    highest = logits.new_zeros(count).scatter_reduce(0, segments, logits.detach(), "amax", include_self=False)
    shifted = logits - highest.index_select(0, segments)
    totals = logits.new_zeros(count).index_add(0, segments, shifted.exp())
    return shifted - totals.log().index_select(0, segments)
