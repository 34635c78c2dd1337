"""The policy and the reader, which are shipped, and the critic, which only teaches."""

from __future__ import annotations

import torch
from torch import Tensor, nn

from twobad.bots.bigtwo.master1.features import ONE
from twobad.bots.bigtwo.master2.columns import EVIDENCE_SIZE, MOVE_SIZE, READ_SIZE, STATE_SIZE
from twobad.fast.bigtwo.second import TABLE_SIZE


class Intake(nn.Linear):
    """A first layer that centres and scales whole-number features through its weights, at no cost."""

    centre: Tensor
    scale: Tensor

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__(inputs, outputs)
        self.register_buffer("centre", torch.zeros(inputs))
        self.register_buffer("scale", torch.full((inputs,), 2 / ONE))

    def folded(self) -> tuple[Tensor, Tensor]:
        weight = self.weight * self.scale
        return weight, self.bias - (weight * self.centre).sum(1)

    @torch.no_grad()
    def centre_on(self, rows: Tensor, *, keep_outputs: bool) -> None:
        mean = rows[:: len(rows) // 50_000 + 1].float().mean(0)
        if keep_outputs:
            self.bias.add_(self.folded()[0] @ (mean - self.centre))
        self.centre.copy_(mean)

    def forward(self, features: Tensor) -> Tensor:
        kind = torch.bfloat16 if torch.is_autocast_enabled(features.device.type) else torch.float32
        return nn.functional.linear(features.to(kind), *self.folded())


class Verdict(nn.Linear):
    """A last layer, always in full precision, since small differences between its outputs decide moves."""

    def forward(self, hidden: Tensor) -> Tensor:
        with torch.autocast(hidden.device.type, enabled=False):
            return super().forward(hidden.float())


def _padded(rows: Tensor) -> Tensor:
    """A round number of rows, since code for 16-bit products is generated afresh for each new shape."""
    step = max(1 << len(rows).bit_length() >> 4, 32)
    return torch.cat((rows, rows.new_zeros(-len(rows) % step, *rows.shape[1:])))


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
        self.context, self.value = nn.Linear(tower, head), Verdict(tower, 1)
        self.move, self.neck = Intake(MOVE_SIZE, head), nn.Linear(head, neck)
        self.verdict = Verdict(neck, 2)
        _initialise(self, self.value, self.verdict)

    def forward(self, states: Tensor, moves: Tensor, owners: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Each move's logit and gain, and each state's value. `owners` maps moves to states."""
        tower = self.deeper(self.state(_padded(states)).relu_()).relu_()
        head = self.move(_padded(moves)).add_(self.context(tower).index_select(0, _padded(owners))).relu_()
        verdict = self.verdict(self.neck(head).relu_())[: len(moves)]
        return verdict[:, 0], verdict[:, 1], self.value(tower)[: len(states), 0]


class Reader(nn.Module):
    """What one opponent's hand is like, from how they have played. One stands for a column's 64."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.evidence, self.weigh = Intake(EVIDENCE_SIZE, width), nn.Linear(width, width)
        self.read = Verdict(width, READ_SIZE)
        _initialise(self, self.read)

    def forward(self, evidence: Tensor) -> Tensor:
        reads: Tensor = self.read(self.weigh(self.evidence(_padded(evidence)).relu_()).relu_())
        return reads[: len(evidence)]


class Critic(nn.Module):
    """Every seat's expected score, from the seat to act round the table, with all hands face up.

    Its last input is the policy's own estimate, which saves it learning again what the policy knows.
    """

    def __init__(self, width: int) -> None:
        super().__init__()
        self.first, self.second = Intake(TABLE_SIZE + 1, width), nn.Linear(width, width // 2)
        self.scores = Verdict(width // 2, 4)
        _initialise(self, self.scores)

    def forward(self, table: Tensor) -> Tensor:
        scores: Tensor = self.scores(self.second(self.first(_padded(table)).relu_()).relu_())
        return scores[: len(table)]


def log_chances(logits: Tensor, owners: Tensor, decisions: int) -> Tensor:
    """The log-softmax of each decision's own moves."""
    highest = logits.new_zeros(decisions).scatter_reduce(
        0, owners, logits.detach(), "amax", include_self=False
    )
    shifted = logits - highest.index_select(0, owners)
    totals = logits.new_zeros(decisions).index_add(0, owners, shifted.exp())
    return shifted - totals.log().index_select(0, owners)
