"""A best response learned with real cards and every bet size, against any bot at any table.

It is told what the bot would do in its place, so it starts out even, and need only learn where to deviate.
"""

from __future__ import annotations

from collections import deque
from functools import partial

import numpy as np

from twobad.arena.duplicate import Progress
from twobad.fast.badugi import layout as at
from twobad.fast.jit import Array
from twobad.train.badugi.best_response import responder
from twobad.train.badugi.best_response.actor_critic import ActorCritic
from twobad.train.badugi.best_response.experience import Experience, Recorder
from twobad.train.badugi.best_response.hidden import HIDDEN
from twobad.train.badugi.best_response.spots import Spot, play
from twobad.train.badugi.best_response.targets import EngineTarget, Target

BATCH = 250  # hands for each step of learning. Fewer and larger steps missed a hole that these find
# The initial logit of playing the bot's own move, between two and among more. In a crowd, early straying
# costs so much that with the lower one it learns to fold every hand.
FOLLOW_LOGITS = (2.0, 5.0)
LEARNING_RATE = 2e-3
ENTROPY_COEF = 0.03  # at the start; it and the learning rate anneal to 0
EPSILON = 0.05
REPLAYS = 2  # steps on recent hands for each step on new ones, where playing is what takes the time
# A hole may take a long run of odd moves to reach. So in this share of the hands, some kinds of move have
# their logits raised for the whole hand.
STYLED, STYLE_LOGIT = 0.25, 4.0
_ACTIONS = np.arange(responder.ACTIONS)
_KINDS = [[responder.CALL], list(range(responder.LEAST, responder.MOST + 1)), [responder.PAT]]
_STYLES = np.array([[action in kind for action in range(responder.ACTIONS)] for kind in _KINDS], np.float32)


class Learned:
    def __init__(self, target: Target, spot: Spot, seed: int) -> None:
        self._target, self._spot, self._random = target, spot, np.random.default_rng(seed)
        follow = FOLLOW_LOGITS[len(spot.seats) > 2]
        prior = [follow * (action == responder.FOLLOW) for action in range(responder.ACTIONS)]
        self._learner = ActorCritic(responder.SEEN, HIDDEN, prior, int(self._random.integers(1 << 63)))

    def train(self, hands: int, progress: Progress) -> None:
        recent, random = deque[Experience](maxlen=40), self._random
        replays = REPLAYS * isinstance(self._target, EngineTarget)
        for start in range(0, hands, BATCH):
            count, left, recorder = min(BATCH, hands - start), 1 - start / hands, Recorder()
            styled = (random.random((count, 1)) < STYLED * left) & (random.random((count, len(_KINDS))) < 0.5)
            explore = partial(self._explore, recorder, STYLE_LOGIT * styled.astype(np.float32) @ _STYLES)
            seeds, seats = random.integers(1 << 63, size=count), random.choice(self._spot.seats, count)
            payoffs = play(self._target, self._spot, explore, seeds, seats)
            if recorder:
                recent.append(recorder.finish(payoffs / self._spot.rules.blinds[1]))
                for place in [-1, *random.integers(len(recent), size=replays)]:
                    self._learner.learn(recent[place], LEARNING_RATE * min(1, 2 * left), ENTROPY_COEF * left)
            progress(count)

    def respond(self, games: Array, own: Array, moves: Array) -> None:
        """With its likeliest action."""
        action = self._learner.log_policy(*_observe(games, own, moves)).argmax(axis=1)
        responder.deviate(games, own, action, self._random.random(len(own)), moves)

    def _explore(self, recorder: Recorder, styles: Array, games: Array, own: Array, moves: Array) -> None:
        inputs, legal = _observe(games, own, moves)
        policy, allowed = (
            np.exp(self._learner.log_policy(inputs, legal) + styles[own]),
            legal[:, None] >> _ACTIONS & 1,
        )
        mix = (1 - EPSILON) * policy / policy.sum(1, keepdims=True) + EPSILON * allowed / allowed.sum(
            1, keepdims=True
        )
        action = (mix.cumsum(1) > self._random.random((len(own), 1)) * mix.sum(1, keepdims=True)).argmax(1)
        chance = mix[np.arange(len(own)), action]
        seat, blind = games[own, at.TURN], self._spot.rules.blinds[1]
        balance = games[own, at.STACKS + seat] - games[own, at.STARTING_STACKS + seat]
        stake = games[own, at.POT] + games[own, at.TO_CALL]
        recorder.add(own, balance / blind, inputs, legal, action, chance, stake / blind)
        responder.deviate(games, own, action, self._random.random(len(own)), moves)


def _observe(games: Array, own: Array, advice: Array) -> tuple[Array, Array]:
    inputs, legal = np.zeros((len(own), responder.SEEN + HIDDEN), np.float32), np.empty(len(own), np.int64)
    responder.observe_all(games, own, advice, inputs, legal)
    return inputs, legal
