"""Master for a whole batch at once. It makes the very moves that the plain bot makes."""

from __future__ import annotations

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from twobad import bots
from twobad.bots.bigtwo.judge import Judge
from twobad.bots.bigtwo.master1.columns import GOES_OUT, PLAY_AT
from twobad.bots.bigtwo.network import LAYERS, SCALE, Layer
from twobad.fast.batching import entries_of, offsets_of
from twobad.fast.bigtwo import second
from twobad.fast.bigtwo.batch import Batch, Observation
from twobad.fast.bigtwo.compiler import kernel
from twobad.fast.bigtwo.layout import Numbers
from twobad.fast.bigtwo.ties import first_of_best

Floats = NDArray[np.float64]
PART = 192  # games at a time, so that a layer's outputs stay in the processor's cache

# A lead in logits past which single precision cannot have changed the choice: ten times its worst error seen.
CLEAR_LEAD = SCALE // 16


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

    def steered(self, inputs: NDArray[Any], context: Floats, offsets: Numbers) -> Floats:
        """Rectified, after each row of `context` is added to its run of the outputs."""
        return _rectify(self.linear(inputs) + np.repeat(context, np.diff(offsets), 0))


class Sketch(Matrix):
    """The same layer in single precision and without rounding: twice as quick, and nearly right."""

    def __init__(self, layer: Layer) -> None:
        super().__init__(layer)
        self._weights, self._biases = self.weights.astype(np.float32), (self.biases - 0.5).astype(np.float32)

    def linear(self, inputs: NDArray[Any]) -> Floats:
        outputs: Floats = inputs.astype(np.float32, copy=False) @ self._weights
        outputs += self._biases
        return outputs

    def rectified(self, inputs: NDArray[Any]) -> Floats:
        return self._activated(inputs, self._biases[None], np.array([0, len(inputs)]))

    def steered(self, inputs: NDArray[Any], context: Floats, offsets: Numbers) -> Floats:
        return self._activated(inputs, context + self._biases, offsets - offsets[0])

    def _activated(self, inputs: NDArray[Any], biases: NDArray[Any], offsets: Numbers) -> Floats:
        outputs: Floats = inputs.astype(np.float32, copy=False) @ self._weights
        _add_and_rectify(outputs, biases, offsets)
        return outputs


@kernel
def _add_and_rectify(outputs: Floats, biases: Floats, offsets: Numbers) -> None:
    """In one pass, where NumPy's three take half as long as the product itself."""
    for run in range(len(biases)):
        added = biases[run]
        for row in outputs[offsets[run] : offsets[run + 1]]:
            for column in range(len(row)):
                row[column] = max(row[column] + added[column], np.float32(0))


class BatchMaster:
    """A Master by name, such as `bigtwo/master@1`, or an instance with weights of one's own."""

    def __init__(self, master: str | Judge = "bigtwo/master") -> None:
        bot = bots.load(master) if isinstance(master, str) else master
        if not isinstance(bot, Judge):
            raise ValueError(f"Only Big Two's Master has a batched form, not {master!r:.60}")
        self._layers = {name: Matrix(layer) for name, layer in bot.network.layers.items()}
        self._sketches: dict[str, Matrix] = {name: Sketch(bot.network.layers[name]) for name in LAYERS}

    def act(self, batch: Batch, games: ArrayLike | None = None) -> Numbers:
        """Choices for `batch.step`: Master's in the unfinished games, or in those listed, and 0 elsewhere."""
        chosen, choices = batch._unfinished(games), np.zeros(batch.size, np.int64)
        seen = self._observe(batch, chosen[batch.options[chosen] > 1])
        if len(seen.games):
            lead, starts, counts = _leads(self._sketches, seen), seen.offsets[:-1], np.diff(seen.offsets)
            close = lead > -CLEAR_LEAD
            choices[seen.games] = best = _first_of(batch, seen, close)
            # Moves with the same features are sure to tie, so only other close calls need exact sums.
            entries = np.flatnonzero(close)
            rows = np.repeat(np.arange(len(counts)), counts)[entries]
            unlike = (seen.moves[entries] != seen.moves[(starts + best)[rows]]).any(1)
            if len(doubtful := np.unique(rows[unlike])):
                choices[seen.games[doubtful]] = self._judge(batch, _rows(seen, doubtful)).choices
        return choices

    def judge(self, batch: Batch, games: ArrayLike | None = None) -> Verdicts:
        seen = self._observe(batch, games)
        return self._judge(batch, seen) if len(seen.games) else Verdicts(seen, seen.games, np.zeros(0))

    def _judge(self, batch: Batch, seen: Observation) -> Verdicts:
        lead, starts = _leads(self._layers, seen), seen.offsets[:-1]
        choices = _first_of(batch, seen, lead == 0)
        chances = np.exp(lead / SCALE)
        return Verdicts(
            seen, choices, chances / np.repeat(np.add.reduceat(chances, starts), np.diff(seen.offsets))
        )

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


def _leads(layers: dict[str, Matrix], seen: Observation) -> Floats:
    """How far each move's logit is under the highest of its game."""
    logits = np.concatenate([_logits(layers, seen, start) for start in range(0, len(seen.games), PART)])
    logits[seen.moves[:, PLAY_AT + GOES_OUT] > 0] = 2.0**50
    logits -= np.repeat(np.maximum.reduceat(logits, seen.offsets[:-1]), np.diff(seen.offsets))
    return logits


def _logits(layers: dict[str, Matrix], seen: Observation, start: int) -> Floats:
    offsets = seen.offsets[start : start + PART + 1]
    tower = layers["deeper"].rectified(layers["state"].rectified(seen.states[start : start + PART]))
    moves = seen.moves[offsets[0] : offsets[-1]]
    head = layers["move"].steered(moves, layers["context"].linear(tower), offsets)
    return layers["verdict"].linear(layers["neck"].rectified(head))[:, 0]


def _first_of(batch: Batch, seen: Observation, best: NDArray[np.bool_]) -> Numbers:
    choices = np.empty(len(seen.games), np.int64)
    batch._run(first_of_best, len(choices), seen.games, seen.offsets, best, choices)
    return choices


def _rows(seen: Observation, rows: Numbers) -> Observation:
    offsets, (_, entries) = offsets_of(np.diff(seen.offsets)[rows]), entries_of(seen.offsets, rows)
    return Observation(seen.games[rows], seen.states[rows], offsets, seen.moves[entries])


def _rectify(outputs: Floats) -> Floats:
    return np.maximum(outputs, 0.0, out=outputs)
