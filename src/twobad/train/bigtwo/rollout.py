"""Plays a round of games with the current policy, and computes each decision's return and advantage."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from twobad.bots.bigtwo.features.columns import PRESENT
from twobad.bots.bigtwo.master2.stakes import score_unit
from twobad.fast.bigtwo import Batch, BatchMaster, Observation, features
from twobad.fast.jit import Array
from twobad.train.bigtwo.labels import label
from twobad.train.bigtwo.networks import Perceptron, Policy
from twobad.train.bigtwo.recipe import Recipe
from twobad.train.networks import segment_log_softmax

Samples = dict[str, Tensor]
CHUNK = 700  # decisions at a time on a processor, so that a layer's outputs stay in its cache


class Rollout(NamedTuple):
    """What each network learns from. Every column has a row a sample, but `moves` has `options` for each."""

    policy: Samples  # states, moves, options, actions, log_probs, on_policy, values, advantages
    critic: Samples  # inputs, returns
    model: Samples  # inputs, targets


class Agent(NamedTuple):
    policy: Policy
    model: Perceptron
    critic: Perceptron
    rival: BatchMaster | None  # plays all seats but one, when a best response is trained

    def tensor(self, array: Array) -> Tensor:
        return torch.as_tensor(array, device=self.policy.value.weight.device)


@torch.no_grad()
def collect(
    agent: Agent, recipe: Recipe, games_before: int, random: np.random.Generator, threads: int
) -> Rollout:
    warming_up = recipe.played_in_stage(games_before) < recipe.warm_up_games
    critic_share = 1.0 if warming_up or recipe.rival else recipe.critic_share
    tables = recipe.tables_at(games_before)
    ends = np.cumsum([0, *[share for share, _, _ in tables]])
    sizes = np.diff(ends * recipe.round_at(games_before) // ends[-1])
    groups = [(size, rules, seats, ()) for size, (_, rules, seats) in zip(sizes, tables, strict=True) if size]
    batch = Batch.mixed(groups, int(random.integers(1 << 62)), skip_forced=True, threads=threads)
    chunk = CHUNK if agent.policy.value.weight.is_cpu else batch.size

    log: dict[str, list[Array]] = defaultdict(list)
    while not batch.over.all():
        learning, choices = ~batch.over, np.zeros(batch.size, np.int64)
        if agent.rival:
            choices = agent.rival.act(batch, np.flatnonzero(batch.turn > 0))
            learning = batch.turn == 0  # which seat leads is luck, so one seat is as good as another
        games = np.flatnonzero(learning)
        for some in np.array_split(games, len(games) // chunk + 1) if len(games) else ():
            step = _decide(agent, recipe, batch, some, critic_share, random)
            choices[some] = step.pop("choices")
            for name, column in step.items():
                log[name].append(column)
        batch.step(choices)

    units = np.repeat([score_unit(rules) for _, rules, _ in tables], sizes)
    gae_lambda = recipe.gae_lambda ** (3 if agent.rival else 1)
    log["returns"] = _lambda_returns(log, batch.payoffs() / units[:, None], gae_lambda)
    every = {name: agent.tensor(np.concatenate(columns)) for name, columns in log.items()}
    kept, values = every["for_policy"], every["values"][:, 0]
    policy = {name: every[name] for name in ("states", "moves", "options", "actions", "log_probs")}
    policy |= {
        "on_policy": every["on_policy"][kept],
        "values": values[kept],
        "advantages": (every["returns"][:, 0] - values)[kept],
    }
    critic = {"inputs": every["critic_inputs"], "returns": every["returns"][every["for_critic"]]}
    return Rollout(policy, critic, {"inputs": every["evidence"], "targets": every["beliefs"]})


def _decide(
    agent: Agent, recipe: Recipe, batch: Batch, games: Array, critic_share: float, random: np.random.Generator
) -> dict[str, Array]:
    evidence, labels = features.evidence(batch, games), label(batch, games)
    beliefs = (agent.model(agent.tensor(evidence)) * 64).clamp_(0, 64).short()
    seen = features.observe(batch, games, beliefs.cpu().numpy())
    options = np.diff(seen.offsets)
    segments = torch.repeat_interleave(agent.tensor(options), output_size=len(seen.moves))
    logits, _, values = agent.policy(agent.tensor(seen.states), agent.tensor(seen.moves), segments)
    probs = segment_log_softmax(logits, segments, len(games)).clamp_(min=-40).exp_().cpu().numpy()
    critic_inputs = np.column_stack((labels.critic_inputs, (values * 64).short().cpu().numpy()))

    on_policy = random.random(len(games)) >= recipe.epsilon
    # The Gumbel-max trick, without logarithms.
    keys = np.where(np.repeat(on_policy, options), probs, 1) / random.standard_exponential(len(probs))
    choices = _segment_argmax(keys, seen.offsets)
    for_critic = on_policy & (random.random(len(games)) < critic_share)
    for_model = (evidence[:, PRESENT] > 0) & (random.random(len(evidence)) < critic_share / 3)
    return _policy_samples(seen, probs, choices, on_policy, recipe, random) | {
        "games": games,
        "choices": choices,
        "on_policy": on_policy,
        "seats": labels.seats,
        "values": agent.critic(agent.tensor(critic_inputs)).cpu().numpy(),
        "for_critic": for_critic,
        "critic_inputs": critic_inputs[for_critic],
        "evidence": evidence[for_model],
        "beliefs": labels.beliefs[for_model],
    }


def _segment_argmax(scores: Array, offsets: Array) -> Array:
    starts = offsets[:-1]
    tops = np.flatnonzero(scores == np.repeat(np.maximum.reduceat(scores, starts), np.diff(offsets)))
    best: Array = tops[np.searchsorted(tops, starts)] - starts
    return best


def _policy_samples(
    seen: Observation,
    probs: Array,
    choices: Array,
    on_policy: Array,
    recipe: Recipe,
    random: np.random.Generator,
) -> dict[str, Array]:
    """Very unlikely moves are pruned: they have almost no gradient, and are most of the arithmetic."""
    starts = seen.offsets[:-1]
    live = probs > recipe.prune_below
    live[starts + choices] = True
    options = np.add.reduceat(live, starts, dtype=np.int64)
    kept = (options > 1) | ~on_policy | (random.random(len(options)) < recipe.single_move_share)
    before: Array = np.cumsum(live) - live
    chosen_probs = probs[starts + choices] / np.add.reduceat(probs * live, starts)
    return {
        "for_policy": kept,
        "states": seen.states[kept],
        "moves": seen.moves[live & np.repeat(kept, np.diff(seen.offsets))],
        "options": options[kept],
        "actions": (before[starts + choices] - before[starts])[kept],
        "log_probs": np.log(chosen_probs[kept]),
    }


def _lambda_returns(log: dict[str, list[Array]], payoffs: Array, gae_lambda: float) -> list[Array]:
    """For all seats along each game. As in Watkins's Q(λ), a move made at random cuts the trace."""
    later = np.zeros((len(payoffs), 5), np.float32)  # the last column is for an empty place
    later[:, : payoffs.shape[1]] = payoffs
    returns = []
    for games, seats, values, on_policy in zip(
        *[log[name][::-1] for name in ("games", "seats", "values", "on_policy")], strict=True
    ):
        after = later[games[:, None], seats]
        returns.append(after)
        later[games[:, None], seats] = (values + gae_lambda * on_policy[:, None] * (after - values)) * (
            seats >= 0
        )
    return returns[::-1]
