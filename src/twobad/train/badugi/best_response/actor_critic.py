"""An off-policy actor-critic. The critic sees hidden cards, and learns by Retrace (Munos et al. 2016)."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn

from twobad.fast.jit import Array, kernel
from twobad.train.badugi.best_response.experience import Experience
from twobad.train.muon import optimisers_for
from twobad.train.networks import OutputLayer, initialise

WIDTHS = (96, 64, 64)
TRACE = 0.8  # Retrace's lambda
BARRIER = 0.4  # a log barrier, as a share of the entropy bonus, lets a discarded action come back


def _perceptron(inputs: int, outputs: int) -> nn.Sequential:
    hidden = [part for sizes in pairwise((inputs, *WIDTHS)) for part in (nn.Linear(*sizes), nn.ReLU())]
    initialise(network := nn.Sequential(*hidden, OutputLayer(WIDTHS[-1], outputs)))
    return network


class ActorCritic:
    """An input is `seen` columns and then `hidden` ones. `prior` has each action's first logit."""

    def __init__(self, seen: int, hidden: int, prior: Sequence[float], seed: int) -> None:
        self._seen, self._prior, self._actions = seen, torch.tensor(prior), torch.arange(len(prior))
        with torch.random.fork_rng([]):
            torch.manual_seed(seed)
            self._actor, self._critic = _perceptron(seen, len(prior)), _perceptron(seen + hidden, len(prior))
        self._optimisers = [optimisers_for(it, 0.01, torch.float32) for it in (self._actor, self._critic)]

    def _allowed(self, legal: Array) -> Tensor:
        return torch.from_numpy(legal)[:, None] >> self._actions & 1 > 0

    def _log_policy(self, inputs: Tensor, allowed: Tensor) -> Tensor:
        logits: Tensor = self._actor(inputs[:, : self._seen]) + self._prior
        return logits.where(allowed, -1e4).log_softmax(1)

    @torch.inference_mode()
    def log_policy(self, inputs: Array, legal: Array) -> Array:
        """`legal` has a bit for each action."""
        return self._log_policy(torch.from_numpy(inputs), self._allowed(legal)).numpy()

    def learn(self, batch: Experience, rate: float, entropy: float) -> None:
        inputs, allowed = torch.from_numpy(batch.inputs), self._allowed(batch.legal)
        taken = torch.from_numpy(batch.action)[:, None]
        chance, stake = (torch.from_numpy(it).float()[:, None] for it in (batch.chance, batch.stake))
        log_policy, values = self._log_policy(inputs, allowed), self._critic(inputs)
        policy, value = log_policy.exp(), values.gather(1, taken)
        with torch.no_grad():
            likelihood, errors = policy.gather(1, taken), torch.empty_like(value)
            columns = (
                (policy * values).sum(1, keepdim=True),
                value,
                (likelihood / chance).clamp(max=1),
                errors,
            )
            _retrace(batch.reward, batch.following, batch.stake, np.empty(len(inputs)), *map(_flat, columns))
            # Truncated importance sampling corrects the critic's bias on the action taken.
            corrected = values.scatter_add(1, taken, errors / chance.maximum(likelihood / 2))
        gain = (policy * (corrected - entropy * log_policy)).sum(1, keepdim=True)
        barrier = (log_policy * allowed).sum(1, keepdim=True) / allowed.sum(1, keepdim=True)
        losses = (value - value.detach() - errors).square() / 2 - gain - BARRIER * entropy * barrier
        # Large pots matter most, but at their full weight their luck would drown the rest.
        (stake.sqrt() * losses).mean().backward()
        for optimisers, own_rate in zip(self._optimisers, (rate, 2 * rate), strict=True):
            for optimiser in optimisers:
                optimiser.param_groups[0]["lr"] = own_rate
                optimiser.step()
                optimiser.zero_grad()


def _flat(column: Tensor) -> Array:
    return column.detach().numpy()[:, 0]


@kernel
def _retrace(
    reward: Array,
    following: Array,
    stake: Array,
    returns: Array,
    expected: Array,
    value: Array,
    ratio: Array,
    errors: Array,
) -> None:
    """Write each action's target less its `value` into `errors`, in stakes. `returns` is scratch."""
    for row in range(len(reward) - 1, -1, -1):
        later = returns[following[row]] if following[row] >= 0 else 0
        errors[row] = (reward[row] + later) / stake[row] - value[row]
        returns[row] = stake[row] * (expected[row] + TRACE * ratio[row] * errors[row])
