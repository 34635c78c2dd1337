"""The policy and the opponent model, which are shipped, and the critic, which is used only in training."""

from __future__ import annotations

from torch import Tensor, nn

from twobad.bots.bigtwo.features.describing import ONE
from twobad.bots.bigtwo.master2.columns import BELIEF_SIZE, EVIDENCE_SIZE, MOVE_SIZE, STATE_SIZE
from twobad.train.bigtwo.labels import CRITIC_SIZE
from twobad.train.networks import InputLayer, OutputLayer, initialise, padded

INPUT_SCALE = 2 / ONE


class Policy(nn.Module):
    """The layers of `bots.bigtwo.network`, under the same names."""

    def __init__(self, trunk: int, head: tuple[int, int]) -> None:
        super().__init__()
        self.trunk1, self.trunk2 = InputLayer(STATE_SIZE, trunk, INPUT_SCALE), nn.Linear(trunk, trunk)
        self.context, self.value = nn.Linear(trunk, head[0]), OutputLayer(trunk, 1)
        self.head1, self.head2 = InputLayer(MOVE_SIZE, head[0], INPUT_SCALE), nn.Linear(*head)
        self.output = OutputLayer(head[1], 2)
        initialise(self)

    def forward(self, states: Tensor, moves: Tensor, segments: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Each move's logit and advantage, and each state's value. `segments` gives each move's state."""
        trunk = self.trunk2(self.trunk1(padded(states)).relu_()).relu_()
        head = self.head1(padded(moves)).add_(self.context(trunk).index_select(0, padded(segments))).relu_()
        output = self.output(self.head2(head).relu_())[: len(moves)]
        return output[:, 0], output[:, 1], self.value(trunk)[: len(states), 0]


class Perceptron(nn.Sequential):
    """Two hidden layers."""

    def __init__(self, inputs: int, first: int, second: int, outputs: int) -> None:
        first_layer = InputLayer(inputs, first, INPUT_SCALE)
        hidden, output = nn.Linear(first, second), OutputLayer(second, outputs)
        super().__init__(first_layer, nn.ReLU(inplace=True), hidden, nn.ReLU(inplace=True), output)
        self.linears = first_layer, hidden, output
        initialise(self)

    def forward(self, input: Tensor) -> Tensor:
        outputs: Tensor = super().forward(padded(input))  # type: ignore[no-untyped-call]
        return outputs[: len(input)]


def opponent_model(width: int) -> Perceptron:
    """What one opponent probably holds, from how they have played. An output of 1 is a column's 64."""
    return Perceptron(EVIDENCE_SIZE, width, width, BELIEF_SIZE)


def critic(width: int) -> Perceptron:
    """Every seat's expected score, from the seat to act round the table, with all hands face up.

    Its last input is the policy's own value, so that it need not learn again what the policy knows.
    """
    return Perceptron(CRITIC_SIZE + 1, width, width // 2, 4)
