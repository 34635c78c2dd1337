"""Master's networks for the pot games between two, which were trained on whole ranges of hands.

Each reads only what both players see, and gives RANK coefficients for each slot. Their product with the basis
of the hand's class is the slot's output. A slot is an action, less PAT at a draw.

The file is MAGIC, the layers of the network of logits, and those of the network of gains. Each network's last
layer is its basis, with a row for each class.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache, lru_cache
from operator import mul
from pathlib import Path

from twobad.badugi import Rules
from twobad.bots.badugi.master2.classes import CLASSES
from twobad.bots.badugi.master2.features import OTHER_LINE, STRUCTURE
from twobad.bots.badugi.master2.network import WEIGHT_ONE, read_layers
from twobad.bots.network import Layer, forward
from twobad.game import BadInput

FILE = Path(__file__).parent / "heads_up.bin"
MAGIC = b"twobad badugi heads-up 1\n"
PUBLIC = slice(STRUCTURE, OTHER_LINE)
INPUTS = PUBLIC.stop - PUBLIC.start
SLOTS, RANK = 6, 24


def covers(rules: Rules) -> bool:
    return rules.betting != "limit" and rules.blind_seats == (1, 0) and len(rules.stacks) == 2


class RangeNetwork:
    def __init__(self, layers: list[Layer], basis: list[Layer]) -> None:
        self.layers, self.basis = layers, basis[0].rows()
        # A chart or a range asks about one turn for many hands.
        self._coefficients = lru_cache(maxsize=256)(self._run)

    def _run(self, public: Sequence[int]) -> list[Sequence[int]]:
        outputs = forward(self.layers, public)
        return [outputs[start : start + RANK] for start in range(0, len(outputs), RANK)]

    def __call__(self, features: list[int], hand_class: int) -> list[int]:
        """Each slot's output, times OUTPUT_ONE."""
        basis, slots = self.basis[hand_class], self._coefficients(tuple(features[PUBLIC]))
        return [sum(map(mul, coefficients, basis)) // WEIGHT_ONE for coefficients in slots]


class HeadsUp:
    def __init__(self, data: bytes) -> None:
        if not data.startswith(MAGIC):
            raise BadInput("These are not the weights of Badugi's heads-up networks")
        parts = read_layers(data, len(MAGIC), *[(INPUTS, SLOTS * RANK), (CLASSES, RANK)] * 2)
        self.logits, self.gains = RangeNetwork(*parts[:2]), RangeNetwork(*parts[2:])


@cache
def shipped() -> HeadsUp:
    return HeadsUp(FILE.read_bytes())
