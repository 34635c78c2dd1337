"""One seat of two-player limit in training: Master's rows, its rival and its partners."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from twobad.arena.badugi import MBB_A_CHIP
from twobad.bots.badugi.master1.buckets import ACTIONS, BUCKETS
from twobad.bots.badugi.master1.situation import MIDDLING
from twobad.fast.jit import Array
from twobad.train.badugi.limit.blocks import Layout, by_turn, lay_out, policy_rows
from twobad.train.badugi.limit.cfr import (
    HISTORY,
    RESPOND,
    SCRATCH_ROWS,
    SPARE,
    UPDATE_MASTER,
    UPDATE_RIVAL,
    VALUES,
    Learner,
    Opponent,
    Walk,
    learn,
    visit,
)
from twobad.train.badugi.limit.chain import chain
from twobad.train.badugi.limit.ranges import vectors
from twobad.train.badugi.limit.stages import (
    MOST_VERTICES,
    STAGES,
    Tree,
    history_count,
    key_after,
    opening_keys,
    path_to,
)

LAST_ROUND_ROWS = 2_000_000  # of the rival's regrets; where it has none, it plays a best response


class Seat:
    def __init__(self, tree: Tree, seat: int) -> None:
        self.tree, self.number = tree, seat
        self.fine_keys = opening_keys(tree, seat)
        self._lay_out(self.fine_keys & MIDDLING)
        self.rival, self._early_rows = _rival(tree, 1 - seat)
        self.partners: list[tuple[Opponent, float]] = []
        self._work, self._draws = vectors(STAGES, SPARE + 1, MOST_VERTICES), vectors(*chain().draws.shape[:2])
        self._draws[:] = chain().draws

    def _lay_out(self, keys: Array) -> None:
        """Start afresh with a block for each of these keys, which are by history."""
        self.keys, self.layout = keys, lay_out(self.tree, self.number, keys)
        policy = policy_rows(self.layout, np.zeros((len(self.layout.turns), ACTIONS, BUCKETS)))
        self.master = Learner(self.number, self.layout.blocks, policy, *vectors(4, self.layout.rows))

    def settle(self) -> None:
        """Early play goes everywhere. Only now count where it goes, and give out the last round's regrets."""
        self.rival.histories["mass"] = 0
        self.rival.used[0] = self._early_rows

    def refine(self, count: int) -> None:
        """Give their own blocks to the fine keys that play comes to most, and restart the average."""
        mass, old = self.rival.histories["mass"], self.master
        fine, examples, groups = np.unique(self.fine_keys, return_index=True, return_inverse=True)
        own, shared = np.bincount(groups, mass), np.bincount(old.blocks, mass)[old.blocks[examples]]
        # A key that has most of its block to itself gains little by leaving.
        chosen = fine[np.argsort(-own * (1 - own / (shared + 1e-30)), kind="stable")[:count]]
        self._lay_out(np.where(np.isin(self.fine_keys, chosen), self.fine_keys, self.keys))
        blocks, turns = self.layout.blocks, self.layout.turns
        histories = np.repeat(turns["history"], turns["choices"])
        sources = np.arange(self.layout.rows) - blocks[histories] + old.blocks[histories]
        shares = np.bincount(blocks, mass)[blocks[histories]]
        shares /= np.bincount(old.blocks, mass)[old.blocks[histories]] + 1e-30
        self.master.policy[:] = old.policy[sources]
        self.master.regrets[:] = old.regrets[sources] * shares[:, None]
        self.master.average[:] = old.policy[sources] * 1e-20

    def add_partner(self, layout: Layout, table: Array, weight: float) -> None:
        """Also play the other seat's fixed strategy, which counts this much beside the rival."""
        histories = _histories(self.tree)
        histories["regrets"] = SCRATCH_ROWS + layout.blocks
        rows = vectors(SCRATCH_ROWS + layout.rows)
        rows[SCRATCH_ROWS:] = policy_rows(layout, table)
        self.partners.append((Opponent(histories, rows, np.array([len(rows)]), _values(self.tree)), weight))

    def sweep(self, number: int, least: float) -> None:
        """Update the rival and then Master, whose average leans far towards the later sweeps."""
        self._walk(UPDATE_RIVAL, self.master, self.rival, least)
        for opponent, weight in [(self.rival, 1.0), *self.partners]:
            self._walk(UPDATE_MASTER, self.master, opponent, least, weight)
        learn(self.master, self.layout.turns, (number / 1000) ** 4, self._work[0, SPARE])

    def averages(self) -> Array:
        """[turn, action, class]: how much each hand has taken each action."""
        unvisited = self.master.policy * np.float32(1e-20)
        return by_turn(self.layout, self.master.average + unvisited)

    def traffic(self) -> Array:
        """How often the average strategy and the rival come to each turn."""
        policy = policy_rows(self.layout, self.averages())
        playing = Learner(self.number, self.layout.blocks, policy, *vectors(4, self.layout.rows))
        self._walk(UPDATE_MASTER, playing, self.rival, 1e-7)
        chances: Array = playing.held[self.layout.turns["row"]].sum(axis=1) + 1e-15
        return chances

    def turn_keys(self) -> Array:
        """The key under which play looks up each turn's row."""
        turns = self.layout.turns
        keys = np.array([key_after(path_to(self.tree, turn["history"], turn["vertex"])) for turn in turns])
        return np.where(self.keys[turns["history"]] & ~MIDDLING, keys, keys & MIDDLING)

    def loss(self, table: Array) -> float:
        """What an exact best response wins from this seat playing a table of probabilities, in mbb."""
        playing = self.master._replace(policy=policy_rows(self.layout, table))
        return self._walk(RESPOND, playing, self.rival, 1.0) * MBB_A_CHIP

    def state(self) -> Sequence[Array]:
        """All that changes in a sweep, to be saved or filled in."""
        arrays = [self.master.policy, self.master.regrets, self.master.average, *self.rival]
        for partner, _ in self.partners:
            arrays += [partner.histories, partner.values[UPDATE_MASTER]]
        return arrays

    def _walk(self, task: int, master: Learner, opponent: Opponent, least: float, weight: float = 1) -> float:
        self._work[0, :VALUES, 0] = chain().dealt
        walk = Walk(self.tree, master, opponent, self._draws, self._work, float(least))
        visit(walk, task, 0, 0, 0, float(weight), float(weight))
        return float(self._work[0, VALUES, 0] @ chain().dealt)


def _histories(tree: Tree) -> Array:
    histories = np.zeros(history_count(tree), HISTORY)
    histories["reach"] = 0.3  # a first guess, until a walk measures it
    histories["credit"] = np.random.default_rng(0).random((len(histories), 2))  # spreads the rare visits
    return histories


def _values(tree: Tree) -> Array:
    return np.zeros((2, history_count(tree), BUCKETS), np.int16)


def _rival(tree: Tree, seat: int) -> tuple[Opponent, int]:
    """It has regrets for every history before the last round, in this many rows. The rest are held back."""
    histories = _histories(tree)
    sizes = np.repeat(tree.stages["rows"][:, seat], tree.stages["histories"])
    early = sizes[: tree.stages["first"][-1]]
    histories["regrets"][: len(early)] = SCRATCH_ROWS + np.cumsum(early) - early
    used = SCRATCH_ROWS + int(early.sum())
    rows = vectors(min(used + LAST_ROUND_ROWS, SCRATCH_ROWS + int(sizes.sum())))
    return Opponent(histories, rows, np.array([len(rows)]), _values(tree)), used
