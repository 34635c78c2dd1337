"""Master, version 1: the common features and no others. Ranked games are checked against its moves."""

from __future__ import annotations

from twobad.bigtwo import View
from twobad.bots.bigtwo.features.columns import MOVE_SIZE, STATE_SIZE
from twobad.bots.bigtwo.features.describing import score_unit
from twobad.bots.bigtwo.features.observation import observe
from twobad.bots.bigtwo.network import Network

__all__ = ["INPUTS", "evaluate", "score_unit"]

INPUTS: tuple[int, ...] = STATE_SIZE, MOVE_SIZE


def evaluate(network: Network, view: View) -> list[tuple[int, int]]:
    return network.evaluate(*observe(view))
