"""Master's networks, run on many turns at once."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

import numpy as np

from twobad.bots.badugi import master2
from twobad.bots.badugi.master2.actions import ACTIONS, PAT, shunned
from twobad.bots.badugi.master2.bot import _STEPS, _WEIGHTS, CROWD_POWER, RAREST
from twobad.bots.badugi.master2.classes import classes, playing_ranks
from twobad.bots.badugi.master2.features import ONE, RIVALS
from twobad.bots.badugi.master2.heads_up import PUBLIC, RANK, SLOTS
from twobad.bots.badugi.master2.network import OUTPUT_ONE, WEIGHT_ONE, Layer
from twobad.fast.badugi import layout as at
from twobad.fast.badugi import reading  # noqa: F401 (lets kernels call Master's own functions)
from twobad.fast.badugi.compiler import Array, cached_kernel, inline

_HELD, _CLASS = np.array(sorted(classes().items())).T
_POWERS = np.array(_WEIGHTS)

inline(playing_ranks)


class _Layers:
    def __init__(self, layers: Sequence[Layer], kind: type[np.floating]) -> None:
        self._kind, self._layers = kind, []
        for number, layer in enumerate(layers):
            one = OUTPUT_ONE if number else ONE
            scale = OUTPUT_ONE / (one * WEIGHT_ONE)
            weights, biases = np.array(layer.weights) * scale, np.array(layer.biases) * (one * scale)
            self._layers.append((weights.astype(kind), biases.astype(kind)))

    def __call__(self, inputs: Array) -> Array:
        outputs = inputs.astype(self._kind)
        for weights, biases in self._layers:
            outputs = np.maximum(outputs, 0, out=outputs) @ weights
            outputs += biases
            np.floor(outputs, out=outputs)
        return outputs.astype(np.int64)


class Judge:
    """In doubles the sums are whole numbers over a power of two, and so exact. Singles are twice as quick."""

    def __init__(self, master: master2.Master, kind: type[np.floating] = np.float64) -> None:
        self._network, self._master, self._kind = _Layers(master.network.layers, kind), master, kind

    @cached_property
    def _heads_up(self) -> tuple[_Layers, Array]:
        network = self._master.heads_up.logits
        return _Layers(network.layers, self._kind), np.array(network.basis)

    def weights(self, tables: Array, seen: Array, legal: Array, hands: Array) -> Array:
        """The weight of each action, from each turn's table, features, legal actions as bits, and hand."""
        others = (tables[:, at.PLAYERS] > 2) | (tables[:, at.STRUCTURE] == at.LIMIT)
        logits, legal = np.zeros((len(seen), ACTIONS), np.int64), legal.copy()
        logits[others] = self._network(seen[others])[:, :ACTIONS]
        legal[others] &= ~shunned(seen[others].T)
        if len(rows := np.flatnonzero(~others)):
            trunk, basis = self._heads_up
            coefficients = trunk(seen[rows, PUBLIC]).reshape(-1, SLOTS, RANK)
            slots = np.einsum("tsr,tr->ts", coefficients, basis[classes_of(hands[rows])]) // WEIGHT_ONE
            logits[rows, :PAT], logits[rows, PAT:] = slots, slots[:, : ACTIONS - PAT]
        logits[legal[:, None] >> np.arange(ACTIONS) & 1 == 0] = -(1 << 40)
        scale = _STEPS * np.where(seen[:, [RIVALS]], CROWD_POWER, 1)
        steps = (logits.max(1, keepdims=True) - logits) * scale // OUTPUT_ONE
        found: Array = _POWERS[np.minimum(steps, 8 * _STEPS)]
        return np.where(found * RAREST >= _WEIGHTS[0], found, 0)


def classes_of(hands: Array) -> Array:
    held = np.empty_like(hands)
    _find_playing(hands, held)
    found: Array = _CLASS[_HELD.searchsorted(held)]
    return found


@cached_kernel
def _find_playing(hands: Array, held: Array) -> None:
    for row, hand in enumerate(hands):
        held[row] = playing_ranks(hand)
