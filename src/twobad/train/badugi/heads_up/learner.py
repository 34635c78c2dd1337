"""Magnetic mirror descent for every class of hand at once."""

from __future__ import annotations

from collections.abc import Sequence
from copy import deepcopy

import numpy as np

from twobad.bots.badugi.master2.classes import CLASSES
from twobad.bots.badugi.master2.heads_up import RANK, SLOTS
from twobad.fast.jit import Array, fastmath_kernel
from twobad.train.badugi.heads_up.cards import cards
from twobad.train.badugi.heads_up.critic import Verdict, judge
from twobad.train.badugi.heads_up.network import Lesson, RangeNetwork
from twobad.train.badugi.heads_up.playing import Played
from twobad.train.badugi.heads_up.sizes import TOLD
from twobad.train.badugi.learning.learner import Settings

CORRECTION = 3  # the most that importance sampling may multiply the critic's error by
REVIVAL = np.float32(0.03)  # the least pace at which an action that beats the mix grows, however rare it is


class Learner:
    """The magnet is a slow average of the policy. It damps the policy's circling, and is what plays."""

    def __init__(self, widths: Sequence[int], seed: int) -> None:
        random = np.random.default_rng(seed)
        self.policy = RangeNetwork(TOLD, widths, 1, random)
        self.critic = RangeNetwork(TOLD + 2 * cards().traits.shape[1], widths, 2, random)
        self.magnet = deepcopy(self.policy)

    def arrays(self) -> list[Array]:
        return self.policy.arrays() + self.critic.arrays() + self.magnet.parameters

    def learn(self, played: Played, settings: Settings, number: int, barrier: float) -> None:
        inputs = np.concatenate([turns.inputs for turns in played.turns])
        lesson, magnet = Lesson(self.policy, inputs), self.magnet.trunk(inputs).reshape(-1, SLOTS, RANK)
        for verdict in judge(self.critic, played, settings.critic_rate, number):
            pulled = self.magnet.spread(magnet[verdict.rows])
            lesson.add((verdict.rows, 0), _slope(verdict, pulled, settings, barrier))
        lesson.learn(settings.rate, number)
        for slow, quick in zip(self.magnet.parameters, self.policy.parameters, strict=True):
            slow += max(settings.drift, 1 / number) * (quick - slow)


def _slope(verdict: Verdict, magnet: Array, settings: Settings, barrier: float) -> Array:
    turns, scores = verdict.turns, verdict.gains
    scores += barrier / (turns.probabilities + barrier)
    scores += settings.magnetism * magnet
    scores -= (settings.entropy + settings.magnetism) * turns.logits
    errors = verdict.errors * np.minimum(CORRECTION, 1 / turns.chance)[:, None]
    room = np.empty((SLOTS + 3, CLASSES), np.float32)
    _level(scores, turns.probabilities, turns.legal, turns.slot, errors, verdict.weights, room)
    return scores


@fastmath_kernel
def _level(
    scores: Array, probabilities: Array, legal: Array, made: Array, errors: Array, weights: Array, room: Array
) -> None:
    """Turn the scores into the slope that levels them.

    An action's pace is the root of its probability. By the probability itself, as in a plain policy gradient,
    a rare action could hardly come back.
    """
    value, total, whole = room[SLOTS], room[SLOTS + 1], room[SLOTS + 2]
    for turn in range(len(scores)):
        error, weight = errors[turn], weights[turn]
        for hand in range(CLASSES):
            value[hand] = total[hand] = whole[hand] = 0
        for slot in range(SLOTS):
            score, chance = scores[turn, slot], probabilities[turn, slot]
            for hand in range(CLASSES):
                value[hand] += chance[hand] * score[hand]
        for slot in range(SLOTS):
            score, chance, allowed = scores[turn, slot], probabilities[turn, slot], legal[turn, slot]
            pace, played = room[slot], np.float32(slot == made[turn])
            for hand in range(CLASSES):
                better = allowed[hand] * np.float32(score[hand] > value[hand])
                pace[hand] = np.sqrt(chance[hand]) + REVIVAL * better
                score[hand] += played * error[hand]
            for hand in range(CLASSES):
                total[hand] += pace[hand] * score[hand]
                whole[hand] += pace[hand]
        for hand in range(CLASSES):
            total[hand] /= whole[hand]
        for slot in range(SLOTS):
            score, pace = scores[turn, slot], room[slot]
            for hand in range(CLASSES):
                score[hand] = weight[hand] * pace[hand] * (total[hand] - score[hand])
