"""A lower bound on a bot's exploitability: what a learned best response wins from it in the real game.

The responder takes one seat, and the bot all the others. It is told what the bot would do in its place, so it
starts out even, and need only learn where to deviate.
"""

from __future__ import annotations

from collections import deque

import numpy as np

from twobad.arena.badugi import MBB_A_CHIP, STACK, table_rules
from twobad.arena.duplicate import Estimate, Progress, seed_for
from twobad.badugi import Rules
from twobad.bots.badugi import master2
from twobad.bots.registry import load_for
from twobad.fast.badugi import layout as at
from twobad.fast.badugi.stepping import deal_games
from twobad.fast.jit import Array
from twobad.game import BadInput
from twobad.train.badugi.best_response import responder
from twobad.train.badugi.best_response.targets import EngineTarget, NetworkTarget, Target
from twobad.train.badugi.hidden import HIDDEN
from twobad.train.badugi.learning.learner import Experience, Learner, Settings, choose
from twobad.train.badugi.learning.recorder import Recorder

HANDS = 300_000
BATCH = 250  # hands for each step of learning
WIDTHS = (96, 64, 64)
FOLLOW_LOGIT = 2.0  # the initial logit of playing the bot's own move
LEARNING_RATE = 2e-3
ENTROPY_COEF = 0.03  # at the start; it and the learning rate anneal to 0
EPSILON = 0.05
REPLAYS = 2  # steps on recent hands for each step on new ones, where playing is what takes the time


def exploit(
    bot: str,
    deals: int,
    *,
    players: int = 2,
    betting: str = "limit",
    stack: int = STACK,
    hands: int = HANDS,
    seed: int = 0,
    progress: Progress | None = None,
) -> Estimate:
    """What a responder trained on `hands` hands wins on `deals` fresh duplicate deals, in mbb a hand.

    `progress` is told of hands and then of deals.
    """
    if type(deals) is not int or deals < 2:
        raise BadInput(f"An interval needs at least 2 deals, not {deals!r:.40}")
    if type(hands) is not int or hands < 0:
        raise BadInput(f"The hands to train on are a whole number from 0 up, not {hands!r:.40}")
    rules = table_rules(players, betting, stack)
    loaded = load_for(bot, "badugi", seed)
    target: Target = EngineTarget(bot, lambda own: load_for(bot, "badugi", own), rules)
    if type(loaded) is master2.Master:
        target = NetworkTarget(loaded)
    response = BestResponse(target, rules, seed)
    response.train(hands, REPLAYS * isinstance(target, EngineTarget), progress)
    return response.measure(deals, progress)


class BestResponse:
    def __init__(self, target: Target, rules: Rules, seed: int) -> None:
        self._target, self._rules = target, rules
        self._random = np.random.default_rng(seed_for(seed, "best response"))
        self._learner = Learner(
            responder.SEEN, HIDDEN, [0] * responder.ACTIONS, WIDTHS, seed_for(seed, "weights")
        )
        self._learner.policy.parameters[-1][responder.FOLLOW] = FOLLOW_LOGIT

    def train(self, hands: int, replays: int, progress: Progress | None = None) -> None:
        recent = deque[Experience](maxlen=40)
        for start in range(0, hands, BATCH):
            count, left = min(BATCH, hands - start), 1 - start / hands
            seats, recorder = self._random.integers(len(self._rules.stacks), size=count), Recorder()
            payoffs = self._play(self._random.integers(1 << 63, size=count), seats, recorder)
            if recorder:
                recent.append(recorder.finish(payoffs / self._rules.blinds[1]))
                rate = LEARNING_RATE * min(1, 2 * left)
                settings = Settings(rate, 2 * rate, ENTROPY_COEF * left, magnetism=0, drift=0)
                for place in [-1, *self._random.integers(len(recent), size=replays)]:
                    self._learner.learn(recent[place], settings)
            if progress:
                progress(count)

    def measure(self, deals: int, progress: Progress | None = None) -> Estimate:
        """It plays its likeliest action, in each deal from every seat."""
        players, samples = len(self._rules.stacks), []
        for start in range(0, deals, BATCH):
            seeds = self._random.integers(1 << 63, size=min(BATCH, deals - start))
            payoffs = self._play(seeds.repeat(players), np.tile(np.arange(players), len(seeds)), None)
            samples += (payoffs.reshape(-1, players).mean(axis=1) * MBB_A_CHIP).tolist()
            if progress:
                progress(len(seeds))
        return Estimate.of(samples)

    def _play(self, seeds: Array, seats: Array, recorder: Recorder | None) -> Array:
        """Play a deal for each seed until it ends or the responder folds, and give its payoffs."""
        games = np.zeros((len(seeds), at.GAME_SIZE), np.int64)
        games[:, : at.TABLE_SIZE], games[:, at.RANDOM] = at.table_row(self._rules, always_show=True), seeds
        deal_games(0, len(games), games, np.ones(len(games), np.bool_))
        self._target.begin(games, seeds)
        while len(live := np.flatnonzero((games[:, at.TURN] >= 0) & (games[:, at.FOLDED] >> seats & 1 == 0))):
            moves, own = self._target.moves(games, live), games[live, at.TURN] == seats[live]
            if own.any():
                moves[own] = self._respond(games, live[own], moves[own], recorder)
            self._target.play(games, live, moves)
        return self._target.payoffs(games, seats)

    def _respond(self, games: Array, own: Array, moves: Array, recorder: Recorder | None) -> Array:
        inputs, legal = (
            np.zeros((len(own), responder.SEEN + HIDDEN), np.float32),
            np.empty(len(own), np.int64),
        )
        responder.observe_all(games, own, moves, inputs, legal)
        policy = self._learner.policy(inputs[:, : responder.SEEN])[:, : responder.ACTIONS]
        action, chance = np.empty(len(own), np.int64), np.empty(len(own))
        choose(policy, legal, EPSILON, self._random.random(len(own)), action, chance)
        if recorder is None:
            action = policy.argmax(axis=1)
        else:
            seat, blind = games[own, at.TURN], self._rules.blinds[1]
            balance = games[own, at.STACKS + seat] - games[own, at.STARTING_STACKS + seat]
            stake = games[own, at.POT] + games[own, at.TO_CALL]
            recorder.add(own, balance / blind, inputs, legal, action, chance, stake / blind)
        responder.deviate(games, own, action, self._random.random(len(own)), moves)
        return moves
