"""Actor-critic learning for games of hidden cards. It knows no game.

The policy sees a seat's view. The critic also sees the hidden cards, and values each action by Retrace
(Munos et al. 2016). The policy climbs those values, pulled toward a fixed prior and toward the magnet, a slow
average of itself. That is magnetic mirror descent (Sokota et al. 2023): the pulls damp the cycles into which
plain self-play falls, and the magnet is the strategy to keep.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from twobad.fast.jit import Array, fastmath_kernel, inline
from twobad.train.badugi.learning.network import Network, Optimiser

TRACE = 0.8  # Retrace's lambda: 0 trusts the critic at the next decision, and 1 waits for the payoff
BARRIER = 0.4  # a log barrier, as a share of the entropy's pull, lets a discarded action come back
VALUE_WEIGHT = 0.1  # of the policy network's second job: to tell each action's value from the view alone
_CHUNK = 768  # rows whose activations fit in a core's cache


class Experience(NamedTuple):
    """A row for each decision of some whole deals, in the order of play."""

    inputs: Array  # what the seat knew, and then what only the critic is told
    legal: Array  # a bit for each action
    action: Array
    chance: Array  # with which that action was taken
    stake: Array  # the unit of this row's values, such as the pot
    reward: Array  # what the seat gained until its next decision, or the end
    following: Array  # the row of that decision, or -1


class Settings(NamedTuple):
    rate: float  # the policy's learning rate
    critic_rate: float
    entropy: float  # the pull toward the prior, in stakes
    magnetism: float  # the pull toward the magnet
    drift: float  # how far the magnet moves toward the policy at each step


class Learner:
    """The policy's outputs are each action's logit, and then each action's value in stakes."""

    def __init__(
        self, seen: int, hidden: int, prior: Sequence[float], widths: Sequence[int], seed: int
    ) -> None:
        """`prior` has a logit for each action. With all alike, the pull toward it is an entropy bonus."""
        random, actions = np.random.default_rng(seed), len(prior)
        self._prior = np.array(prior, float)
        self.policy = Network.fresh([seen, *widths, 2 * actions], random)
        self.critic = Network.fresh([seen + hidden, *widths, actions], random)
        self.magnet = Network(self.policy.parameters)
        self._optimisers = Optimiser(self.policy.parameters), Optimiser(self.critic.parameters)
        self.steps = 0

    def arrays(self) -> list[Array]:
        """With `steps`, all that a checkpoint must hold."""
        moments = [array for it in self._optimisers for array in it.means + it.squares]
        return [*self.policy.parameters, *self.critic.parameters, *self.magnet.parameters, *moments]

    def learn(self, batch: Experience, settings: Settings) -> None:
        """One step of both networks."""
        chunks = [slice(start, start + _CHUNK) for start in range(0, len(batch.inputs), _CHUNK)]
        seen = batch.inputs[:, : len(self.policy.parameters[0])]
        acted = [self.policy.activations(seen[rows]) for rows in chunks]
        judged = [self.critic.activations(batch.inputs[rows]) for rows in chunks]
        outputs, values = (np.vstack([layers[-1] for layers in it]) for it in (acted, judged))
        magnet = np.vstack([self.magnet(seen[rows]) for rows in chunks]) if settings.magnetism else outputs
        slopes = np.zeros_like(outputs), np.zeros_like(values)
        pulls = self._prior, settings.entropy, settings.magnetism
        _find_slopes(*batch[1:], outputs, magnet, values, *pulls, *slopes, np.zeros(len(values)))
        self.steps += 1
        rates = settings.rate, settings.critic_rate
        for network, layers, slope, optimiser, rate in zip(
            (self.policy, self.critic), (acted, judged), slopes, self._optimisers, rates, strict=True
        ):
            parts = [network.gradients(it, slope[rows]) for it, rows in zip(layers, chunks, strict=True)]
            optimiser.step(
                [sum(arrays[1:], arrays[0]) for arrays in zip(*parts, strict=True)], rate, self.steps
            )
        for slow, quick in zip(self.magnet.parameters, self.policy.parameters, strict=True):
            slow += settings.drift * (quick - slow)


@inline
def softmax(logits: Array, legal: int, out: Array) -> None:
    """Write each legal action's probability into `out`, and 0 for the others."""
    highest, total = np.float32(-1e30), np.float32(0)
    for action in range(len(out)):
        if legal >> action & 1:
            highest = max(highest, logits[action])
    for action in range(len(out)):
        out[action] = np.exp(max(logits[action] - highest, np.float32(-30))) if legal >> action & 1 else 0
        total += out[action]
    for action in range(len(out)):
        out[action] /= total


@fastmath_kernel
def choose(
    logits: Array, legal: Array, exploration: float, rolls: Array, action: Array, chance: Array
) -> None:
    """Sample each row's action, uniformly with the chance `exploration`. `logits` become probabilities."""
    for row in range(len(legal)):
        policy, roll = logits[row], rolls[row]
        softmax(policy, legal[row], policy)
        for option in range(len(policy)):
            if legal[row] >> option & 1 and roll >= 0:
                action[row] = option
                chance[row] = (1 - exploration) * policy[option] + exploration / legal[row].bit_count()
                roll -= chance[row]


@fastmath_kernel
def _find_slopes(
    legal: Array,
    taken: Array,
    chance: Array,
    stake: Array,
    reward: Array,
    following: Array,
    outputs: Array,
    magnet: Array,
    values: Array,
    prior: Array,
    entropy: float,
    magnetism: float,
    policy_slopes: Array,
    critic_slopes: Array,
    returns: Array,
) -> None:
    """The slope of each network's loss at each of its outputs. `returns` is room to work in."""
    actions = values.shape[1]
    for row in range(len(legal) - 1, -1, -1):
        policy, worth = policy_slopes[row, :actions], critic_slopes[row]  # each is room until it is written
        softmax(outputs[row], legal[row], policy)
        target = (reward[row] + (returns[following[row]] if following[row] >= 0 else 0)) / stake[row]
        surprise, ratio = target - values[row, taken[row]], policy[taken[row]] / chance[row]
        expected = baseline = 0.0
        for action in range(actions):
            if legal[row] >> action & 1:
                # A logit is a log-probability, but for a constant that the baseline removes.
                logit = outputs[row, action]
                pull = entropy * (logit - prior[action]) + magnetism * (logit - magnet[row, action])
                worth[action] = values[row, action] - pull
                if action == taken[row]:  # importance sampling corrects the critic's bias
                    worth[action] += surprise / max(chance[row], policy[action] / 2)
                expected += policy[action] * values[row, action]
                baseline += policy[action] * worth[action]
        returns[row] = stake[row] * (expected + TRACE * min(1, ratio) * surprise)
        # Large pots are rare and matter most, but at their full weight their luck would drown the rest.
        weight = np.sqrt(stake[row]) / len(legal)
        for action in range(actions):
            if legal[row] >> action & 1:
                barrier = BARRIER * entropy * (policy[action] - 1 / legal[row].bit_count())
                policy[action] = weight * (policy[action] * (baseline - worth[action]) + barrier)
                error = outputs[row, actions + action] - values[row, action]
                policy_slopes[row, actions + action] = weight * VALUE_WEIGHT * error
                worth[action] = -weight * surprise if action == taken[row] else 0
