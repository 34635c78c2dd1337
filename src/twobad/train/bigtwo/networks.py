"""The policy that is shipped, and the critic that only teaches it."""

from __future__ import annotations

import torch
from torch import Tensor, nn

from twobad.bots.bigtwo.master1.columns import MOVE_SIZE, STATE_SIZE
from twobad.bots.bigtwo.master1.features import ONE
from twobad.fast.bigtwo.observing import OPEN_SIZE


class Intake(nn.Linear):
    """A first layer that centres and scales whole-number features through its weights, at no cost."""

    centre: Tensor

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__(inputs, outputs)
        self.register_buffer("centre", torch.zeros(inputs))

    def folded(self) -> tuple[Tensor, Tensor]:
        weight = self.weight * (2 / ONE)
        return weight, self.bias - weight @ self.centre

    def forward(self, features: Tensor) -> Tensor:
        return nn.functional.linear(features.float(), *self.folded())


def _initialise(network: nn.Module, *last: nn.Linear) -> None:
    for layer in network.modules():
        if isinstance(layer, nn.Linear):
            nn.init.orthogonal_(layer.weight, 0.01 if layer in last else 1.2)
            nn.init.zeros_(layer.bias)


class Policy(nn.Module):
    """A tower that reads the position once, and a small head that it steers over each legal move."""

    def __init__(self, tower: int, head: int, neck: int) -> None:
        super().__init__()
        self.state, self.deeper = Intake(STATE_SIZE, tower), nn.Linear(tower, tower)
        self.context, self.value = nn.Linear(tower, head), nn.Linear(tower, 1)
        self.move, self.neck, self.verdict = (
            Intake(MOVE_SIZE, head),
            nn.Linear(head, neck),
            nn.Linear(neck, 2),
        )
        _initialise(self, self.value, self.verdict)

    def forward(self, states: Tensor, moves: Tensor, owners: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Each move's logit and gain, and each state's value. `owners` maps moves to states."""
        tower = self.deeper(self.state(states).relu_()).relu_()
        head = self.move(moves).add_(self.context(tower).index_select(0, owners)).relu_()
        verdict = self.verdict(self.neck(head).relu_())
        return verdict[:, 0], verdict[:, 1], self.value(tower)[:, 0]


class Critic(nn.Module):
    """Every seat's expected score, from the seat to act round the table, with all hands face up."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.first, self.second = Intake(OPEN_SIZE, width), nn.Linear(width, width // 2)
        self.scores = nn.Linear(width // 2, 4)
        _initialise(self, self.scores)

    def forward(self, hands: Tensor) -> Tensor:
        scores: Tensor = self.scores(self.second(self.first(hands).relu_()).relu_())
        return scores


def log_chances(logits: Tensor, owners: Tensor, decisions: int) -> Tensor:
    """The log-softmax of each decision's own moves."""
    highest = logits.new_zeros(decisions).scatter_reduce(
        0, owners, logits.detach(), "amax", include_self=False
    )
    shifted = logits - highest.index_select(0, owners)
    totals = logits.new_zeros(decisions).index_add(0, owners, shifted.exp())
    return shifted - totals.log().index_select(0, owners)
