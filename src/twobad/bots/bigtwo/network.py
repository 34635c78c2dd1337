"""The shape of Master's network. Its file is a line that names the version, and then each layer in order."""

from __future__ import annotations

import struct
from collections.abc import Mapping, Sequence
from pathlib import Path

from twobad.bots.network import SCALE, Layer, forward
from twobad.game import BadInput

# The trunk reads the position once. Through `context` it conditions the head, which scores each legal move.
POLICY_LAYERS = ("trunk1", "trunk2", "context", "value", "head1", "head2", "output")
BELIEF_LAYERS = ("belief1", "belief2", "belief3")  # the opponent model, from version 2 on
_INPUT_LAYERS = ("trunk1", "head1", "belief1")


def magic(version: int) -> bytes:
    return f"twobad bigtwo {version}\n".encode()


class Network:
    """`inputs` gives each known version's input widths: a state's, a move's and any opponent model's."""

    def __init__(self, path: Path, data: bytes, inputs: Mapping[int, tuple[int, ...]]) -> None:
        self.version = next((version for version in inputs if data.startswith(magic(version))), 0)
        if not self.version:
            raise BadInput(f"{path} does not hold the weights of a Big Two Master")
        self.layers: dict[str, Layer] = {}
        end = len(magic(self.version))
        try:
            for name in POLICY_LAYERS if self.version == 1 else POLICY_LAYERS + BELIEF_LAYERS:
                self.layers[name], end = Layer.read(data, end)
            if end != len(data):
                raise struct.error
        except struct.error as error:
            raise BadInput(f"The weights in {path} are cut short or damaged") from error
        widths = tuple(self.layers[name].inputs for name in _INPUT_LAYERS if name in self.layers)
        if widths != inputs[self.version]:
            raise BadInput(f"The weights in {path} do not fit this version's features")

    def belief(self, evidence: Sequence[int]) -> list[int]:
        """What one opponent probably holds, each column from 0 to 64."""
        outputs = forward([self.layers[name] for name in BELIEF_LAYERS], evidence)
        return [min(output * 64 // SCALE, 64) if output > 0 else 0 for output in outputs]

    def evaluate(self, state: Sequence[int], moves: Sequence[Sequence[int]]) -> list[tuple[int, int]]:
        """Each move's logit and expected score, times SCALE."""
        trunk1, trunk2, context, value, head1, head2, output = [self.layers[name] for name in POLICY_LAYERS]
        trunk = trunk2.relu(trunk1.relu(state))
        bias, (baseline,) = head1.bias_plus(context.linear(trunk)), value.linear(trunk)
        outputs = [output.linear(head2.relu(head1.relu(move, bias))) for move in moves]
        return [(logit, baseline + advantage) for logit, advantage in outputs]
