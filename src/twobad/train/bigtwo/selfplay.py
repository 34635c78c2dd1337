"""Plays a round of games with the current policy, and works out what each decision gained."""

from __future__ import annotations

from collections import defaultdict
from typing import Any, NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from twobad.bots.bigtwo.master1.columns import PRESENT
from twobad.bots.bigtwo.master2.stakes import score_unit
from twobad.fast.bigtwo import Batch, BatchMaster, Observation, second
from twobad.train.bigtwo.networks import Critic, Policy, Reader, log_chances
from twobad.train.bigtwo.recipe import Recipe

Array = NDArray[Any]
Columns = dict[str, Tensor]
PART = 700  # decisions at a time on a processor, so that a layer's outputs stay in its cache


class Experience(NamedTuple):
    """What each network learns from. Every column has a row a sample, but `moves` has `options` for each."""

    policy: Columns  # states, moves, options, choice, log_chance, own, value (the critic's), gained
    critic: Columns  # table, returns
    reader: Columns  # evidence, reads


class Players(NamedTuple):
    policy: Policy
    reader: Reader
    critic: Critic
    rival: BatchMaster | None

    def load(self, array: Array) -> Tensor:
        return torch.as_tensor(array, device=self.policy.value.weight.device)


def highest(scores: Array, offsets: Array) -> Array:
    """The index of the highest score among each decision's own moves."""
    starts = offsets[:-1]
    tops = np.flatnonzero(scores == np.repeat(np.maximum.reduceat(scores, starts), np.diff(offsets)))
    best: Array = tops[np.searchsorted(tops, starts)] - starts
    return best


@torch.no_grad()
def play_round(
    players: Players, recipe: Recipe, games_before: int, random: np.random.Generator, threads: int
) -> Experience:
    tables, played = recipe.tables_at(games_before), recipe.played_in_stage(games_before)
    teaching = 1.0 if played < recipe.warm_up or recipe.rival else recipe.teacher_share
    shares = np.array([share for share, _, _ in tables])
    sizes = np.maximum(shares * recipe.round_games // shares.sum(), 1)
    groups = [(size, rules, seats, ()) for size, (_, rules, seats) in zip(sizes, tables, strict=True)]
    batch = Batch.mixed(groups, int(random.integers(1 << 62)), skip_forced=True, threads=threads)
    part = PART if players.policy.value.weight.is_cpu else batch.size

    log: dict[str, list[Array]] = defaultdict(list)
    while not batch.over.all():
        learning, choices = ~batch.over, np.zeros(batch.size, np.int64)
        if players.rival:
            choices = players.rival.act(batch, np.flatnonzero(batch.turn > 0))
            learning = batch.turn == 0  # which seat leads is luck, so one seat is as good as another
        games = np.flatnonzero(learning)
        for some in np.array_split(games, len(games) // part + 1) if len(games) else ():
            step = _decide(players, recipe, batch, some, teaching, random)
            choices[some] = step.pop("made")
            for name, column in step.items():
                log[name].append(column)
        batch.step(choices)

    units = np.repeat([score_unit(rules) for _, rules, _ in tables], sizes)
    trace = recipe.trace ** (3 if players.rival else 1)
    log["returns"] = _returns(log, batch.payoffs() / units[:, None], trace)
    every = {name: players.load(np.concatenate(columns)) for name, columns in log.items()}
    kept, values = every["kept"], every["values"][:, 0]
    policy = {name: every[name] for name in ("states", "moves", "options", "choice", "log_chance")}
    policy |= {
        "own": every["own"][kept],
        "value": values[kept],
        "gained": (every["returns"][:, 0] - values)[kept],
    }
    critic = {"table": every["table"], "returns": every["returns"][every["taught"]]}
    return Experience(policy, critic, {name: every[name] for name in ("evidence", "reads")})


def _decide(
    players: Players, recipe: Recipe, batch: Batch, games: Array, teaching: float, random: np.random.Generator
) -> dict[str, Array]:
    evidence, truth = second.evidence(batch, games), second.truth(batch, games)
    reads = (players.reader(players.load(evidence)) * 64).clamp_(0, 64).short()
    seen = second.observe(batch, games, reads.cpu().numpy())
    options = np.diff(seen.offsets)
    owners = torch.repeat_interleave(players.load(options), output_size=len(seen.moves))
    logits, _, worth = players.policy(players.load(seen.states), players.load(seen.moves), owners)
    chances = log_chances(logits, owners, len(games)).clamp_(min=-40).exp_().cpu().numpy()
    table = np.column_stack((truth.table, (worth * 64).short().cpu().numpy()))

    own = random.random(len(games)) >= recipe.explore
    # The largest of chance over an exponential draw is a sample.
    weights = np.where(np.repeat(own, options), chances, 1) / random.standard_exponential(len(chances))
    made = highest(weights, seen.offsets)
    taught = own & (random.random(len(games)) < teaching)
    read = (evidence[:, PRESENT] > 0) & (random.random(len(evidence)) < teaching / 3)
    return _worth_learning(seen, chances, made, own, recipe, random) | {
        "games": games,
        "made": made,
        "own": own,
        "seats": truth.seats,
        "values": players.critic(players.load(table)).cpu().numpy(),
        "taught": taught,
        "table": table[taught],
        "evidence": evidence[read],
        "reads": truth.reads[read],
    }


def _worth_learning(
    seen: Observation, chances: Array, made: Array, own: Array, recipe: Recipe, random: np.random.Generator
) -> dict[str, Array]:
    """Moves that the policy has ruled out have next to no gradient, and are most of the arithmetic."""
    starts = seen.offsets[:-1]
    live = chances > recipe.negligible
    live[starts + made] = True
    options = np.add.reduceat(live, starts, dtype=np.int64)
    kept = (options > 1) | ~own | (random.random(len(options)) < recipe.settled_share)
    before: Array = np.cumsum(live) - live
    chance = chances[starts + made] / np.add.reduceat(chances * live, starts)
    return {
        "kept": kept,
        "states": seen.states[kept],
        "moves": seen.moves[live & np.repeat(kept, np.diff(seen.offsets))],
        "options": options[kept],
        "choice": (before[starts + made] - before[starts])[kept],
        "log_chance": np.log(chance[kept]),
    }


def _returns(log: dict[str, list[Array]], payoffs: Array, trace: float) -> list[Array]:
    """λ-returns for all seats along each game. A random move, no fault of earlier ones, cuts the trace."""
    later = np.zeros((len(payoffs), 5), np.float32)  # the last column is for an empty place
    later[:, :4] = payoffs
    returns = []
    for games, seats, values, own in zip(
        *[log[name][::-1] for name in ("games", "seats", "values", "own")], strict=True
    ):
        after = later[games[:, None], seats]
        returns.append(after)
        later[games[:, None], seats] = (values + trace * own[:, None] * (after - values)) * (seats >= 0)
    return returns[::-1]
