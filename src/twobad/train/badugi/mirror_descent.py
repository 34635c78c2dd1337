"""Magnetic mirror descent (Sokota et al. 2023) for every hand of a range at once. It knows no game.

At each turn the policy climbs, for every class of hand,

    E[value] + entropy * H(policy) - magnetism * KL(policy, magnet) + barrier * sum(log(policy + barrier)).

The magnet is a trailing average of the policy, whose pull damps the cycles of plain self-play. The barrier
keeps every move in use, so that the answer to it is learned. As in the extragradient method, a move is valued
against the rival's next policy: where a bluff would gain, it is answered before the rival has learned it.
"""

from __future__ import annotations

from copy import deepcopy
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor, nn

from twobad.train.badugi.range_network import RangeNetwork, policy_of
from twobad.train.badugi.turns import MOST_WEIGHT, Played, complete, foresee, retrace
from twobad.train.muon import Muon

TRACE = 0.97  # Retrace's lambda: 0 trusts the critic at the next turn, and 1 waits for the payoff
REVIVAL = 0.03  # the least pace at which a move that beats the mix grows, however rare it is
WORST = 2.0  # stakes of error; more counts as this much
WEIGHT_DECAY = 0.01


class Settings(NamedTuple):
    """The pulls are in stakes."""

    rate: float
    critic_rate: float
    entropy: float
    magnetism: float
    barrier: float
    foresight: float  # the chance that the rival is about to add to a move, for each stake that it gains
    drift: float  # how far the magnet moves toward the policy at a step
    averaging: float  # the same for the networks that are kept


def advantages(values: Tensor, policy: Tensor, logits: Tensor, magnet: Tensor, pulls: Settings) -> Tensor:
    """The objective's slope at each move's probability, less its mean under the policy."""
    scores = values.add(logits, alpha=-pulls.entropy - pulls.magnetism).add_(magnet, alpha=pulls.magnetism)
    scores.add_((policy + pulls.barrier).reciprocal_(), alpha=pulls.barrier)
    return scores.sub_((policy * scores).sum(1, keepdim=True))


def ascent(advantage: Tensor, pace: Tensor) -> Tensor:
    """The step for each logit. With the policy as `pace`, it is the objective's gradient."""
    step = pace * advantage
    return step.addcmul_(pace, step.sum(1, keepdim=True) / pace.sum(1, keepdim=True), value=-1)


class Learner(nn.Module):
    """`kept` is a long average of the policy and of the critic, which circle their goal."""

    def __init__(self, policy: RangeNetwork, critic: RangeNetwork) -> None:
        super().__init__()
        self.policy, self.critic, self.magnet = policy, critic, deepcopy(policy)
        self.kept = deepcopy(nn.ModuleList([policy, critic]))
        self.optimisers = [*_optimisers(policy), *_optimisers(critic)]

    def learn(self, played: Played, settings: Settings) -> tuple[float, float]:
        """One step of both networks. Gives the policy's entropy and the critic's error."""
        turns = played.turns
        inputs, basis, legal, ranges = map(torch.from_numpy, turns[:4])
        rows, slot, own = torch.arange(len(inputs)), torch.from_numpy(turns.slot), basis[:, 0].contiguous()
        logits, coefficients = self.policy.logits(inputs, own), self.critic(inputs)
        with torch.no_grad():
            policy = policy_of(logits, legal)
            values = self.critic.spread(coefficients.flatten(0, 1), basis.flatten(0, 1))
            values = values.view(-1, 2, *policy.shape[1:])
            complete(turns, values.numpy())
            errors, costs = (
                _errors(played, policy, values, TRACE),
                _costs(played, policy, values, settings.foresight),
            )
            advantage = advantages(
                values[:, 0] - costs, policy, logits, self.magnet.logits(inputs, own), settings
            )
            # By the policy itself, as in a plain gradient, a rare move could hardly come back.
            pace = (advantage > 0).to(policy.dtype).mul_(legal).mul_(REVIVAL).add_(policy.sqrt())
            sampled = torch.from_numpy(turns.chance).reciprocal().clamp(max=MOST_WEIGHT)
            advantage[rows, slot] += (
                sampled[:, None] * errors[:, 0]
            )  # importance sampling corrects the critic
            weights = _weights(ranges, torch.from_numpy(turns.stake))
            slopes = ascent(advantage, pace).mul_(-weights[:, :1]), errors.clamp(-WORST, WORST).mul_(-weights)
        made = self.critic.spread(coefficients[rows, :, slot].flatten(0, 1)[:, None], basis.flatten(0, 1))
        torch.autograd.backward((logits, made.view_as(errors)), slopes)
        for optimiser, rate in zip(self.optimisers, np.repeat(settings[:2], 2).tolist(), strict=True):
            optimiser.param_groups[0]["lr"] = rate
            optimiser.step()
            optimiser.zero_grad()
        _follow(self.magnet, self.policy, settings.drift)
        _follow(self.kept, nn.ModuleList([self.policy, self.critic]), settings.averaging)
        entropy = (torch.special.entr(policy[::16]).sum(1) * ranges[::16, 0]).sum(1).mean()
        return float(entropy), float((errors[::16].square() * ranges[::16]).sum(2).mean().sqrt())


def _errors(played: Played, policy: Tensor, values: Tensor, trace: float) -> Tensor:
    errors, pending = np.empty_like(played.turns.ranges), np.ones(played.payoffs.shape[:2], np.float32)
    retrace(
        played._replace(payoffs=played.payoffs.copy()), policy.numpy(), values.numpy(), trace, pending, errors
    )
    return torch.from_numpy(errors)


def _costs(played: Played, policy: Tensor, values: Tensor, foresight: float) -> Tensor:
    """A move's gain is judged one turn on, where the share of the rival's range that folds is known."""
    made, costs = (
        (torch.arange(len(policy)), torch.from_numpy(played.turns.slot)),
        torch.empty(policy.shape[:2]),
    )
    gains = values[:, 0][made] + _errors(played, policy, values, 0.0)[:, 0] - (policy * values[:, 0]).sum(1)
    steps = (foresight * gains).relu_().minimum(1 - policy[made]) * torch.from_numpy(played.turns.legal)[made]
    foresee(
        played, policy.numpy(), values.numpy(), steps.numpy(), np.zeros_like(played.payoffs), costs.numpy()
    )
    return costs[..., None]


def _optimisers(network: RangeNetwork) -> list[torch.optim.Optimizer]:
    layers = [*network.hidden, network.output]
    others = [network.curves.weight, *[layer.bias for layer in layers]]
    adam = torch.optim.Adam(others, betas=(0.9, 0.99), fused=True)
    return [adam, Muon([layer.weight for layer in layers], WEIGHT_DECAY, torch.float32)]


def _weights(ranges: Tensor, stakes: Tensor) -> Tensor:
    """Rare hands count for more than their share, since their values tell whether they should be rare.

    Large pots matter most, but at their full weight they would drown the rest.
    """
    roots = (ranges + 1e-5).sqrt_()
    return roots.div_(roots.sum(2, keepdim=True)).add_(ranges).mul_(stakes[..., None].sqrt() / len(ranges))


@torch.no_grad()
def _follow(slow: nn.Module, quick: nn.Module, pace: float) -> None:
    for behind, ahead in zip(slow.parameters(), quick.parameters(), strict=True):
        behind.lerp_(ahead, pace)
