"""Master for a whole batch at once. It makes the very moves that the plain bot makes."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from twobad import bots
from twobad.bots.bigtwo.judge import Judge
from twobad.bots.bigtwo.master1.columns import GOES_OUT, PLAY_AT
from twobad.bots.bigtwo.network import SCALE, Layer
from twobad.fast.bigtwo import second
from twobad.fast.bigtwo.batch import Batch, Observation
from twobad.fast.bigtwo.layout import Numbers

Floats = NDArray[np.float64]
PART = 192  # games at a time, so that a layer's outputs stay in the processor's cache


class Verdicts(NamedTuple):
    """`choices` has an entry for each of `seen.games`, and `probabilities` one for each of `seen.moves`."""

    seen: Observation
    choices: Numbers
    probabilities: Floats


class Matrix:
    """A layer in doubles. Its sums are whole numbers below 2 ** 53 before the shift, so they are exact."""

    def __init__(self, layer: Layer) -> None:
        self.weights = np.frombuffer(layer.weights, "<i2").reshape(layer.inputs, -1) / 2.0**layer.shift
        self.biases = np.array(layer.biases) / 2.0**layer.shift

    def linear(self, inputs: NDArray[Any]) -> Floats:
        outputs: Floats = inputs.astype(np.float64, copy=False) @ self.weights
        outputs += self.biases
        return np.floor(outputs, out=outputs)

    def rectified(self, inputs: NDArray[Any]) -> Floats:
        return _rectify(self.linear(inputs))


class BatchMaster:
    """A Master by name, such as `bigtwo/master@1`, or an instance with weights of one's own."""

    def __init__(self, master: str | Judge = "bigtwo/master") -> None:
        bot = bots.load(master) if isinstance(master, str) else master
        if not isinstance(bot, Judge):
            raise ValueError(f"Only Big Two's Master has a batched form, not {master!r:.60}")
        self._layers = {name: Matrix(layer) for name, layer in bot.network.layers.items()}

    def act(self, batch: Batch, games: ArrayLike | None = None) -> Numbers:
        """Choices for `batch.step`: Master's in the unfinished games, or in those listed, and 0 elsewhere."""
        verdicts, choices = self.judge(batch, games), np.zeros(batch.size, np.int64)
        choices[verdicts.seen.games] = verdicts.choices
        return choices

    def judge(self, batch: Batch, games: ArrayLike | None = None) -> Verdicts:
        seen = self._observe(batch, games)
        if not len(seen.games):
            return Verdicts(seen, np.zeros(0, np.int64), np.zeros(0))
        logits = np.concatenate([self._logits(seen, start) for start in range(0, len(seen.games), PART)])
        starts, options = seen.offsets[:-1], np.diff(seen.offsets)
        logits[seen.moves[:, PLAY_AT + GOES_OUT] > 0] = 2.0**50
        lead = logits - np.repeat(np.maximum.reduceat(logits, starts), options)
        best = np.flatnonzero(lead == 0)
        choices = best[np.searchsorted(best, starts)] - starts
        ties = np.flatnonzero(np.add.reduceat(lead == 0, starts) > 1)
        if len(ties):
            _settle(batch, seen, ties, lead, choices)
        chances = np.exp(lead / SCALE)
        return Verdicts(seen, choices, chances / np.repeat(np.add.reduceat(chances, starts), options))

    def _observe(self, batch: Batch, games: ArrayLike | None) -> Observation:
        layers = self._layers
        if "read" not in layers:
            return batch.observe(games)
        chosen = batch._unfinished(games)
        rows = second.evidence(batch, chosen)
        reads = np.empty((len(rows), len(layers["read"].biases)), np.int16)
        for start in range(0, len(rows), 3 * PART):
            hidden = layers["weigh"].rectified(layers["evidence"].rectified(rows[start : start + 3 * PART]))
            reads[start : start + 3 * PART] = np.minimum(layers["read"].rectified(hidden) * (64 / SCALE), 64)
        return second.observe(batch, chosen, reads)

    def _logits(self, seen: Observation, start: int) -> Floats:
        layers, offsets = self._layers, seen.offsets[start : start + PART + 1]
        tower = layers["deeper"].rectified(layers["state"].rectified(seen.states[start : start + PART]))
        head = layers["move"].linear(seen.moves[offsets[0] : offsets[-1]])
        head += np.repeat(layers["context"].linear(tower), np.diff(offsets), 0)
        return layers["verdict"].linear(layers["neck"].rectified(_rectify(head)))[:, 0]


def _rectify(outputs: Floats) -> Floats:
    return np.maximum(outputs, 0.0, out=outputs)


def _settle(batch: Batch, seen: Observation, ties: Numbers, lead: Floats, choices: Numbers) -> None:
    """Of equal logits the plain bot takes the first in the engine's order, which the kernels do not keep."""
    offsets, cards = batch.legal_moves()
    for row, game in zip(ties.tolist(), seen.games[ties].tolist(), strict=True):
        ranking = batch.rules_of(game).ranking
        tied = np.flatnonzero(lead[seen.offsets[row] : seen.offsets[row + 1]] == 0).tolist()
        masks = cards[offsets[game] + np.array(tied)].tolist()
        ranked = [(not mask, ranking[mask].order if mask else 0) for mask in masks]
        choices[row] = tied[ranked.index(min(ranked))]
