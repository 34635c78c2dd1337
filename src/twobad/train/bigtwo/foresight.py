"""Plays a round of games in which a critic values each likely move before one is made."""

from __future__ import annotations

from collections import defaultdict
from typing import NamedTuple

import numpy as np
import torch

from twobad.bots.bigtwo.master1.columns import GOES_OUT, PLAY_AT
from twobad.fast.bigtwo import Batch, Observation
from twobad.fast.bigtwo.lookahead import Ahead, look_ahead
from twobad.train.bigtwo.networks import Policy, Reader, SeatCritic
from twobad.train.bigtwo.recipe import Recipe
from twobad.train.bigtwo.selfplay import PART, Array, Columns, consult, highest

Log = dict[str, list[Array]]


class Candidates(NamedTuple):
    """The moves that are valued. The first three have an entry for each, and the rest for each decision."""

    entries: Array  # its row among the observation's moves
    owners: Array  # its decision
    shares: Array  # its chance among that decision's candidates
    options: Array
    firsts: Array  # where the decision's candidates begin
    taken: Array  # the candidate that is played
    own: Array  # the policy chose it, and not the dice


class Foresight(NamedTuple):
    policy: Policy
    reader: Reader
    critic: SeatCritic
    recipe: Recipe
    warming: bool  # only the critic is learning, so one move a decision will do
    random: np.random.Generator

    @torch.no_grad()
    def play_round(self, batch: Batch, units: Array) -> Columns:
        """The critic's `places`, `common` and `returns`, and the other columns for the policy."""
        log: Log = defaultdict(list)
        device = self.critic.order.device
        part = PART // 2 if device.type == "cpu" else batch.size
        while not batch.over.all():
            games, choices = np.flatnonzero(~batch.over), np.zeros(batch.size, np.int64)
            for some in np.array_split(games, len(games) // part + 1):
                step = self._decide(batch, some, units[some])
                choices[some] = step.pop("made")
                for name, column in step.items():
                    log[name].append(column)
            batch.step(choices)
        add_returns(log, batch.payoffs() / units[:, None], self.recipe.lookahead.trace)
        return {name: torch.as_tensor(np.concatenate(parts), device=device) for name, parts in log.items()}

    def _decide(self, batch: Batch, games: Array, units: Array) -> dict[str, Array]:
        _, seen, chances, _ = consult(self.policy, self.reader, batch, games)
        entries, owners, shares, options, firsts, taken, own = self._candidates(seen, chances)
        choices = entries - seen.offsets[owners]
        ahead = look_ahead(batch, games[owners], choices)
        worths = self._worths(ahead, units[owners])
        values, turns = np.add.reduceat(worths * shares[:, None], firsts), batch.turn[games]
        taught = self.random.random(len(games)) < (1 if self.warming else self.recipe.lookahead.taught)
        taught &= ahead.seats[taken, 0] >= 0
        kept = (options > 1) | (self.random.random(len(games)) < self.recipe.settled_share)
        kept &= not self.warming
        return {
            "made": choices[taken],
            # For the returns:
            "games": games,
            "turns": turns,
            "values": values,
            "foreseen": worths[taken],
            "own": own,
            "taught": taught,
            "seats": ahead.seats[taken[taught]],
            "kept": kept,
            # For the critic:
            "places": ahead.places[taken[taught]],
            "common": ahead.common[taken[taught]],
            # For the policy:
            "states": seen.states[kept],
            "options": options[kept],
            "choice": (taken - firsts)[kept],
            "chance": shares[taken[kept]],
            "value": values[kept, turns[kept]],
            "moves": seen.moves[entries[kept[owners]]],
            "gains": (worths - values[owners])[kept[owners], turns[owners][kept[owners]]],
        }

    def _candidates(self, seen: Observation, chances: Array) -> Candidates:
        starts, legal = seen.offsets[:-1], np.diff(seen.offsets)
        goes_out = seen.moves[:, PLAY_AT + GOES_OUT] > 0  # as Master always does when it can
        chances = np.where(np.repeat(np.logical_or.reduceat(goes_out, starts), legal), goes_out, chances)
        sampled = starts + highest(chances / self.random.standard_exponential(len(chances)), seen.offsets)
        own = self.random.random(len(legal)) >= self.recipe.explore
        made = np.where(own, sampled, starts + self.random.integers(legal))

        live = chances > (1 if self.warming else self.recipe.negligible)
        live[sampled] = live[made] = True
        options = np.add.reduceat(live, starts, dtype=np.int64)
        entries, owners = np.flatnonzero(live), np.repeat(np.arange(len(legal)), options)
        firsts = options.cumsum() - options
        shares = (entries == sampled[owners]).astype(np.float32) if self.warming else chances[entries]
        shares /= np.add.reduceat(shares, firsts)[owners]
        return Candidates(entries, owners, shares, options, firsts, np.searchsorted(entries, made), own)

    def _worths(self, ahead: Ahead, units: Array) -> Array:
        """Each seat's expected score after each move."""
        inputs = [torch.as_tensor(it, device=self.critic.order.device) for it in (ahead.places, ahead.common)]
        worths = np.zeros((len(units), 5), np.float32)  # the last column is for an empty place
        worths[:, :4] = ahead.payoffs / units[:, None]
        worths[np.arange(len(units))[:, None], ahead.seats] = self.critic(*inputs).cpu().numpy()
        return worths[:, :4]


def add_returns(log: Log, payoffs: Array, trace: float) -> None:
    """Replace what the log keeps for them with the critic's `returns`, and each move's `surprise`.

    A position's return is the mean worth of its moves, plus a share of what the one made did beyond its own.
    """
    later = np.zeros((len(payoffs), 5), np.float32)
    later[:, :4] = payoffs
    names = ("games", "turns", "values", "foreseen", "own", "taught", "seats", "kept")
    for games, turns, values, foreseen, own, taught, seats, kept in zip(
        *[log.pop(name)[::-1] for name in names], strict=True
    ):
        surprises = (later[games, :4] - foreseen) * own[:, None]  # a random move is no fault of earlier ones
        log["returns"].append(later[games[taught, None], seats])
        log["surprise"].append(surprises[kept, turns[kept]])
        later[games, :4] = values + trace * surprises
    log["returns"].reverse()
    log["surprise"].reverse()
