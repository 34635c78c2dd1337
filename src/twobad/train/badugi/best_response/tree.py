"""A best response without learning, for two players left: it walks the public tree with the bot's range.

The tree grows where most chips are at stake. Beyond it the responder plays as the bot would, for
what the bot's critic says. That only guides the search: the result is measured with real cards.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from twobad.arena.duplicate import Progress
from twobad.bots.badugi.master3.classes import CLASSES
from twobad.bots.badugi.master3.hand import thrown
from twobad.fast.badugi import layout as at
from twobad.fast.badugi.cards import pick
from twobad.fast.badugi.master import BatchMaster, classes_of
from twobad.fast.badugi.playing import play
from twobad.fast.jit import Array, fastmath_kernel, inline, kernel
from twobad.train.badugi.best_response.spots import Spot
from twobad.train.badugi.cards import cards

GROWTH = 0.15  # the share of the nodes that each pass expands
EXPLORATION = 0.1  # the chance given to a move that is not yet the best, in choosing what to expand
MOST_MOVES = 4  # at a turn

NODE = np.dtype(
    [
        ("parent", np.int32),
        ("move", np.int64),  # the history's entry for the move that leads here
        ("turn", np.int8),
        ("first", np.int32),  # its children are `first` up to `last`
        ("last", np.int32),
        ("expansion", np.int32),  # its place among the expanded nodes, or -1
        ("weight", np.float32),  # the bot's chance of playing to here, times a measure of the pot
    ],
    align=True,
)


class Tree(NamedTuple):
    """One seat's response: `best[node["expansion"], class]` is the child to play to, counted from `first`."""

    nodes: Array
    best: Array
    value: float  # in chips, by the model


def solve(bot: BatchMaster, spot: Spot, seat: int, size: int, progress: Progress) -> Tree:
    """With up to `size` nodes, of about 1.5 KB each. `progress` is told of them."""
    search = _Search(bot, spot, seat, size)
    while True:
        tree, priority = search.evaluate()
        before, leaves = search.count, np.flatnonzero(priority > 0)
        most = min(max(int(GROWTH * before), 16), (size - before) // MOST_MOVES)
        if not len(leaves) or before > 0.9 * size or not most:
            progress(size - before + 1)
            return tree
        search.expand(np.sort(leaves[np.argsort(-priority[leaves])[:most]]))
        progress(search.count - before)


class _Search:
    def __init__(self, bot: BatchMaster, spot: Spot, seat: int, size: int) -> None:
        self._bot, self._seat, self._root = bot, seat, spot.deal(np.zeros(1, np.int64))
        for _ in range(spot.folds):
            _fold(self._root[0])
        self._nodes, self._expanded, self.count = np.zeros(size, NODE), np.zeros(0, np.int64), 1
        self._ranges = np.zeros(
            (size, CLASSES), np.float32
        )  # the bot's chance of each class and this history
        self._values = np.zeros(
            (size, CLASSES), np.float32
        )  # counterfactual values of the responder's classes
        self._nodes[0], self._ranges[0] = (0, 0, self._root[0, at.TURN], 0, 0, -1, 1), cards().dealt

    def evaluate(self) -> tuple[Tree, Array]:
        """The best response in the tree so far, and how much each leaf deserves expanding."""
        nodes, model, shape = self._nodes[: self.count], cards(), (len(self._expanded), CLASSES)
        best, priority = np.zeros(shape, np.int8), np.ones(self.count, np.float32)
        arguments = nodes, self._expanded, self._seat, model.draws, model.may_draw, best
        _back_up(*arguments, self._values, np.empty(CLASSES, np.float32))
        reach = np.zeros((shape[0] + 2, CLASSES), np.float32)
        reach[0] = model.dealt
        _spread(*arguments, reach, priority)
        priority *= nodes["weight"] * (nodes["expansion"] < 0) * (nodes["turn"] >= 0)
        return Tree(nodes, best, float(self._values[0] @ model.dealt)), priority

    def expand(self, leaves: Array) -> None:
        self._nodes["expansion"][leaves] = len(self._expanded) + np.arange(len(leaves))
        self._expanded = np.concatenate((self._expanded, leaves))
        for start in range(0, len(leaves), 2000):
            some = leaves[start : start + 2000]
            own = self._nodes["turn"][some] == self._seat
            self._expand_own(some[own])
            self._expand_bots(some[~own])

    def _expand_own(self, leaves: Array) -> None:
        games, moves = self._games(leaves), np.full((len(leaves), MOST_MOVES), -1)
        _list_own_moves(games, moves)
        rows, columns = np.nonzero(moves >= 0)
        self._add(games, rows, leaves[rows], moves[rows, columns], self._ranges[leaves[rows]])

    def _expand_bots(self, leaves: Array) -> None:
        games = self._games(leaves)
        moves, chances = self._bot.strategy(games)
        after = self._ranges[leaves, None] * chances.astype(np.float32)
        parents, made = np.nonzero(after.sum(axis=2) > 1e-12)
        moves, after, entries = moves[parents, made], after[parents, made], np.empty(len(made), np.int64)
        _name_moves(games, parents, moves, entries)
        for count, draws in enumerate(cards().draws[1:], 1):
            rows = (moves[:, 0] >= at.PAT) & (moves[:, 1].clip(max=3) == count)
            after[rows] = after[rows] @ draws
        self._add(games, parents, leaves[parents], entries, after)

    def _add(self, before: Array, rows: Array, parents: Array, moves: Array, ranges: Array) -> None:
        """New leaves, with the children of one parent together. Its deal is at their `rows` of `before`."""
        new = np.arange(self.count, self.count + len(parents))
        nodes, self.count = self._nodes, self.count + len(parents)
        nodes["parent"][new], nodes["move"][new], nodes["expansion"][new] = parents, moves, -1
        nodes["first"][parents[::-1]], nodes["last"][parents] = new[::-1], new + 1
        games, chances = self._games(new), ranges.sum(axis=1, keepdims=True)
        paid = games[:, at.STARTING_STACKS : at.STARTING_STACKS + 2] - games[:, at.STACKS : at.STACKS + 2]
        shown = paid.min(axis=1, keepdims=True) * (chances - 2 * ranges.cumsum(axis=1) + ranges)
        values = np.where(games[:, [at.LEFT]] == 1, games[:, [at.PAYOFFS + self._seat]] * chances, shown)
        live = games[:, at.TURN] >= 0
        values[live] = chances[live] * self._bot.values(before, rows[live], moves[live], self._seat)
        nodes["turn"][new], nodes["weight"][new] = games[:, at.TURN], chances[:, 0] * paid.max(axis=1)
        self._ranges[new], self._values[new] = ranges, values

    def _games(self, numbers: Array) -> Array:
        """The deal at each of these nodes. Its cards mean nothing."""
        games = self._root.repeat(len(numbers), axis=0)
        _replay(self._nodes, numbers, games, np.empty(len(self._nodes), np.int64))
        return games


@kernel
def _fold(game: Array) -> None:
    play(game, at.FOLD, 0)


@kernel
def _replay(nodes: Array, numbers: Array, games: Array, path: Array) -> None:
    for row in range(len(numbers)):
        game, node, depth = games[row], numbers[row], 0
        while node:
            path[depth], node, depth = nodes[node].move, nodes[node].parent, depth + 1
        for place in range(depth - 1, -1, -1):
            seat, _, action, amount = at.unpack_move(path[place])
            play(game, action, pick(game[at.HANDS + seat], (1 << amount) - 1) if action >= at.PAT else amount)


@inline
def _entry(game: Array, action: int, amount: int) -> int:
    """As the history will record a move. For a draw, `amount` is the number of cards."""
    if action >= at.PAT:
        action = at.DISCARD if amount else at.PAT
    elif action >= at.BET:
        action = at.RAISE if game[at.PRICE] else at.BET
    elif action != at.FOLD:
        action, amount = at.CALL if game[at.TO_CALL] else at.CHECK, game[at.TO_CALL]
    return at.pack_move(game[at.TURN], game[at.ROUND], action, amount)


@kernel
def _list_own_moves(games: Array, moves: Array) -> None:
    """The responder draws up to three cards, and bets the least or the most that it may."""
    for row in range(len(games)):
        game = games[row]
        if game[at.PHASE] == at.DRAWING:
            for count in range(4):
                moves[row, count] = _entry(game, at.DISCARD, count)
            continue
        moves[row, 0] = _entry(game, at.CALL, 0)
        if game[at.TO_CALL]:
            moves[row, 1] = _entry(game, at.FOLD, 0)
        if game[at.MOST]:
            moves[row, 2] = _entry(game, at.RAISE, game[at.MOST])
        if game[at.LEAST] < game[at.MOST]:
            moves[row, 3] = _entry(game, at.RAISE, game[at.LEAST])


@kernel
def _name_moves(games: Array, parents: Array, moves: Array, entries: Array) -> None:
    for row in range(len(parents)):
        entries[row] = _entry(games[parents[row]], moves[row, 0], moves[row, 1])


@fastmath_kernel
def _back_up(
    nodes: Array,
    expanded: Array,
    seat: int,
    draws: Array,
    may_draw: Array,
    best: Array,
    values: Array,
    scratch: Array,
) -> None:
    for place in range(len(expanded) - 1, -1, -1):
        node, out = nodes[expanded[place]], values[expanded[place]]
        for held in range(CLASSES):
            out[held] = -1e30 if node.turn == seat else 0
        for child in range(node.first, node.last):
            value = values[child]
            if node.turn != seat:
                for held in range(CLASSES):
                    out[held] += value[held]
                continue
            _, _, action, count = at.unpack_move(nodes[child].move)
            if action == at.DISCARD:
                # The critic's value of a draw is already for the class before it.
                drawn = count * (nodes[child].expansion >= 0 or nodes[child].turn < 0)
                for held in range(CLASSES):
                    total, chances = np.float32(0), draws[drawn, held]
                    for after in range(CLASSES):
                        total += chances[after] * value[after]
                    scratch[held] = total if may_draw[count, held] else -1e30
            for held in range(CLASSES):
                worth = scratch[held] if action == at.DISCARD else value[held]
                if worth > out[held]:
                    out[held], best[place, held] = worth, child - node.first


@fastmath_kernel
def _spread(
    nodes: Array,
    expanded: Array,
    seat: int,
    draws: Array,
    may_draw: Array,
    best: Array,
    reach: Array,
    chance: Array,
) -> None:
    """The responder's `chance` of playing to each node. The last row of `reach` is scratch."""
    for place in range(len(expanded)):
        node, share = nodes[expanded[place]], reach[-1]
        for child in range(node.first, node.last):
            _, _, action, count = at.unpack_move(nodes[child].move)
            drawing, total = node.turn == seat and action == at.DISCARD, np.float32(0)
            for held in range(CLASSES):
                share[held] = reach[place, held]
                if node.turn == seat and best[place, held] + node.first != child:
                    share[held] *= EXPLORATION * may_draw[count if drawing else 0, held]
                total += share[held]
            chance[child] = total
            if nodes[child].expansion >= 0:
                out = reach[nodes[child].expansion]
                for held in range(CLASSES):
                    if not drawing:
                        out[held] = share[held]
                    elif share[held]:
                        part, chances = share[held], draws[count, held]
                        for after in range(CLASSES):
                            out[after] += part * chances[after]


def respond(trees: list[Tree], folds: int, games: Array, own: Array, moves: Array) -> None:
    """Play by each seat's tree. Beyond it, keep the bot's own move."""
    for seat, tree in enumerate(trees):
        rows = np.flatnonzero(games[own, at.TURN] == seat)
        held, chosen = classes_of(games[own[rows], at.HANDS + seat]), moves[rows]
        _follow(tree.nodes, tree.best, folds, games, own[rows], held, chosen)
        moves[rows] = chosen


@kernel
def _follow(
    nodes: Array, best: Array, folds: int, games: Array, own: Array, held: Array, moves: Array
) -> None:
    for row in range(len(own)):
        game, node = games[own[row]], 0
        for place in range(folds, min(game[at.MOVES], at.MAX_HISTORY)):
            parent, node = nodes[node], -1
            for child in range(parent.first, parent.last):
                if nodes[child].move == game[at.HISTORY + place]:
                    node = child
            if node < 0:
                break
        if node >= 0 and nodes[node].expansion >= 0 and game[at.MOVES] <= at.MAX_HISTORY:
            child = nodes[node].first + best[nodes[node].expansion, held[row]]
            seat, _, action, amount = at.unpack_move(nodes[child].move)
            moves[row, 0], moves[row, 1] = (
                action,
                thrown(game[at.HANDS + seat], amount) if action >= at.PAT else amount,
            )
