"""Master for a whole batch at once. It makes exactly the moves that the plain bot makes."""

from __future__ import annotations

from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from twobad import bots
from twobad.bots.bigtwo.features.columns import GOES_OUT, PLAY_AT
from twobad.bots.bigtwo.master import Master
from twobad.bots.bigtwo.network import BELIEF_LAYERS, POLICY_LAYERS
from twobad.bots.network import SCALE
from twobad.fast.batch import Flags, Numbers, entries_of, offsets_of
from twobad.fast.bigtwo import features
from twobad.fast.bigtwo.batch import Batch, Observation
from twobad.fast.bigtwo.stepping import break_ties
from twobad.fast.jit import Array
from twobad.fast.network import Dense, forward
from twobad.game import BadInput

CHUNK = 192  # games at a time, so that a layer's outputs stay in the processor's cache
# A gap between logits that float32 cannot have reversed: ten times its worst error seen.
SAFE_GAP = SCALE // 16


class PolicyOutput(NamedTuple):
    """`choices` has an entry for each of `seen.games`, and `probabilities` one for each of `seen.moves`."""

    seen: Observation
    choices: Numbers
    probabilities: Array


class BatchMaster:
    """A Master by name, such as `bigtwo/master@1`, or an instance with weights of one's own."""

    def __init__(self, master: str | Master = "bigtwo/master") -> None:
        bot = bots.load(master) if isinstance(master, str) else master
        if not isinstance(bot, Master):
            raise BadInput(f"Only Big Two's Master has a batched form, not {master!r:.60}")
        layers = bot.network.layers
        self._exact = [Dense(layers[name]) for name in POLICY_LAYERS]
        self._approximate = [Dense(layers[name], np.float32) for name in POLICY_LAYERS]
        self._belief = [Dense(layers[name]) for name in BELIEF_LAYERS if name in layers]

    def act(self, batch: Batch, games: ArrayLike | None = None) -> Numbers:
        """Choices for `batch.step`: Master's in the unfinished games, or in those listed, and 0 elsewhere."""
        chosen, choices = batch.unfinished(games), np.zeros(batch.size, np.int64)
        seen = self._observe(batch, chosen[batch.options[chosen] > 1])
        if len(seen.games):
            close = _relative_logits(self._approximate, seen) > -SAFE_GAP
            choices[seen.games] = best = _first_of(batch, seen, close)
            # Moves with the same features are sure to tie, so only other close calls need exact sums.
            entries = np.flatnonzero(close)
            rows = np.repeat(np.arange(len(best)), np.diff(seen.offsets))[entries]
            unlike = (seen.moves[entries] != seen.moves[(seen.offsets[:-1] + best)[rows]]).any(1)
            if len(doubtful := np.unique(rows[unlike])):
                choices[seen.games[doubtful]] = self._judge(batch, _select(seen, doubtful)).choices
        return choices

    def judge(self, batch: Batch, games: ArrayLike | None = None) -> PolicyOutput:
        seen = self._observe(batch, batch.unfinished(games))
        return self._judge(batch, seen) if len(seen.games) else PolicyOutput(seen, seen.games, np.zeros(0))

    def _judge(self, batch: Batch, seen: Observation) -> PolicyOutput:
        logits = _relative_logits(self._exact, seen)
        weights = np.exp(logits / SCALE)
        totals = np.repeat(np.add.reduceat(weights, seen.offsets[:-1]), np.diff(seen.offsets))
        return PolicyOutput(seen, _first_of(batch, seen, logits == 0), weights / totals)

    def _observe(self, batch: Batch, games: Numbers) -> Observation:
        if not self._belief:
            return batch.observe(games)
        evidence = features.evidence(batch, games)
        beliefs = np.empty((len(evidence), self._belief[-1].biases.size), np.int16)
        for start in range(0, len(evidence), 3 * CHUNK):
            rows = slice(start, start + 3 * CHUNK)
            beliefs[rows] = (forward(self._belief, evidence[rows]) * (64 / SCALE)).clip(0, 64)
        return features.observe(batch, games, beliefs)


def _relative_logits(layers: list[Dense], seen: Observation) -> Array:
    """Each move's logit, less the highest of its game."""
    logits = np.concatenate([_logits(layers, seen, start) for start in range(0, len(seen.games), CHUNK)])
    logits[seen.moves[:, PLAY_AT + GOES_OUT] > 0] = 2.0**50
    logits -= np.repeat(np.maximum.reduceat(logits, seen.offsets[:-1]), np.diff(seen.offsets))
    return logits


def _logits(layers: list[Dense], seen: Observation, start: int) -> Array:
    trunk1, trunk2, context, _, head1, head2, output = layers
    offsets = seen.offsets[start : start + CHUNK + 1]
    trunk = trunk2.relu(trunk1.relu(seen.states[start : start + CHUNK]))
    moves = seen.moves[offsets[0] : offsets[-1]]
    head = head1.conditioned_relu(moves, context.linear(trunk), offsets - offsets[0])
    return output.linear(head2.relu(head))[:, 0]


def _first_of(batch: Batch, seen: Observation, best: Flags) -> Numbers:
    choices = np.empty(len(seen.games), np.int64)
    batch.run(break_ties, len(choices), seen.games, seen.offsets, best, choices)
    return choices


def _select(seen: Observation, rows: Numbers) -> Observation:
    offsets, (_, entries) = offsets_of(np.diff(seen.offsets)[rows]), entries_of(seen.offsets, rows)
    return Observation(seen.games[rows], seen.states[rows], offsets, seen.moves[entries])
