"""The Muon optimiser (Jordan et al. 2024), which orthogonalises each weight matrix's momentum."""

from __future__ import annotations

from collections.abc import Iterable

import torch
from torch import Tensor, nn


def optimisers_for(
    network: nn.Module, weight_decay: float, dtype: torch.dtype
) -> list[torch.optim.Optimizer]:
    """Muon for the hidden layers' weights, and AdamW for the rest."""
    hidden = [p for p in network.parameters() if p.dim() == 2 and min(p.shape) > 4]
    others = [p for p in network.parameters() if not any(p is matrix for matrix in hidden)]
    adam = torch.optim.AdamW(others, betas=(0.9, 0.99), weight_decay=weight_decay, fused=True)
    return [adam, Muon(hidden, weight_decay, dtype)]


class Muon(torch.optim.Optimizer):
    """PyTorch's own always works in bfloat16: its step took 20 times as long with only AVX2."""

    def __init__(self, matrices: Iterable[Tensor], weight_decay: float, dtype: torch.dtype) -> None:
        super().__init__(matrices, {"lr": 0.0, "weight_decay": weight_decay})
        self._dtype = dtype

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            for matrix in group["params"]:
                momentum = self.state[matrix].setdefault("momentum", torch.zeros_like(matrix))
                momentum.lerp_(matrix.grad, 0.1)
                direction = _orthogonal(matrix.grad.lerp(momentum, 0.9).to(self._dtype))
                matrix.mul_(1 - group["lr"] * group["weight_decay"])
                # Scaled to the size of an Adam step, so that both share one learning rate.
                matrix.sub_(direction, alpha=group["lr"] * 0.2 * max(matrix.shape) ** 0.5)


def _orthogonal(matrix: Tensor) -> Tensor:
    """Newton-Schulz steps that bring every singular value near one."""
    tall = matrix.shape[0] > matrix.shape[1]
    wide: Tensor = (matrix.T if tall else matrix) / (matrix.norm() + 1e-12)
    for _ in range(4):
        gram = wide @ wide.T
        wide = torch.addmm(wide, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), wide, beta=3.4445)
    return wide.T if tall else wide
