"""Reads and runs the general network.

The file is MAGIC and then each layer, little-endian: its inputs and outputs (16 bits each), its biases (32
bits each) and its weights (16 bits each, a row an input). Weights and biases are in parts of WEIGHT_ONE.
"""

from __future__ import annotations

import struct
from contextlib import suppress
from functools import cache
from pathlib import Path

from twobad.bots.badugi.master2.actions import ACTIONS
from twobad.bots.badugi.master2.features import FEATURES, ONE
from twobad.bots.network import Layer, forward
from twobad.game import BadInput

FILE = Path(__file__).parent / "network.bin"
MAGIC = b"twobad badugi 2\n"
WEIGHT_ONE = 1 << 12
OUTPUT_ONE = 1 << 12


def _read_layer(data: bytes, start: int, input_one: int) -> tuple[Layer, int]:
    inputs, outputs = struct.unpack_from("<2H", data, start)
    body = struct.Struct(f"<{max(outputs, 1)}i{2 * inputs * outputs}s")
    *biases, weights = body.unpack_from(data, start + 4)
    shift = (input_one * WEIGHT_ONE // OUTPUT_ONE).bit_length() - 1
    return Layer(weights, [input_one * bias for bias in biases], shift), start + 4 + body.size


def read_layers(data: bytes, start: int, *networks: tuple[int, int]) -> list[list[Layer]]:
    """The rest of the file, as networks with these inputs and outputs. Each ends at its first such layer."""
    found: list[list[Layer]] = []
    with suppress(struct.error):
        for inputs, outputs in networks:
            layers: list[Layer] = []
            while (read := _read_layer(data, start, OUTPUT_ONE if layers else ONE))[0].inputs == inputs:
                layer, start = read
                layers.append(layer)
                inputs = layer.outputs
                if inputs == outputs:
                    found.append(layers)
                    break
    if (len(found), start) != (len(networks), len(data)):
        raise BadInput("The weights of this Badugi network are cut short or damaged")
    return found


class Network:
    def __init__(self, data: bytes) -> None:
        if not data.startswith(MAGIC):
            raise BadInput("These are not the weights of a Badugi network")
        (self.layers,) = read_layers(data, len(MAGIC), (FEATURES, 2 * ACTIONS))

    def __call__(self, features: list[int]) -> tuple[list[int], list[int]]:
        """Each action's logit, and what it should gain from here on in pots, both times OUTPUT_ONE."""
        outputs = forward(self.layers, features)
        return outputs[:ACTIONS], outputs[ACTIONS:]


@cache
def shipped() -> Network:
    return Network(FILE.read_bytes())
