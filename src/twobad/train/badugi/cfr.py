"""Discounted counterfactual regret minimisation on the graph, for all 128 classes of hand at once.

Nothing is sampled. A sweep carries each player's range forward through the graph and their values back.
Values are what a player will still win, less what they will pay. Where histories merge, their ranges are
mixed, and a value is corrected to first order for how the range along one edge differs from the mixture.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from twobad.bots.badugi.master1.buckets import ACTIONS, BUCKETS
from twobad.fast.badugi.compiler import Array, kernel
from twobad.train.badugi.chain import chain
from twobad.train.badugi.graph import END, Graph
from twobad.train.badugi.ranges import (
    ALLOWED,
    ONE,
    TREMBLE,
    add,
    add_narrowed,
    dot,
    expect,
    fill,
    must_beat,
    normalise,
)

SEATS = 8
CURIOSITY = 0.05  # added to an action's chance in deciding which nodes are worth updating
_TINY = np.float32(1e-30)

FLOW = np.dtype(
    [
        ("regrets", np.int64),  # where the node's rows begin: these three have one a choice
        ("averages", np.int64),
        ("policies", np.int64),
        ("ranges", np.int64),  # and these two have one a player
        ("values", np.int64),
        ("sweep", np.int64),  # the last sweep that came here
        ("updates", np.int64),
        ("reach", np.float64),  # the chance of coming here
        ("interest", np.float64),  # the same, with some curiosity
        ("mass", np.float64),  # how much the node has mattered over the sweeps
        ("others", np.float64, SEATS),  # the reach without each player's own choices
        ("mean", np.float64, SEATS),  # each player's value, averaged over their range
    ],
    align=True,
)


class Solver(NamedTuple):
    nodes: Array
    flows: Array
    rows: Array  # [row, class]
    roots: Array
    weights: Array  # of the roots
    dealt: Array
    draws: Array
    results: Array  # scratch space from here on
    after: Array
    spare: Array


def make_solver(graph: Graph, weights: list[float]) -> Solver:
    nodes, flows = graph.nodes, np.zeros(len(graph.nodes), FLOW)
    sizes = 3 * nodes["choices"] + 2 * nodes["live"]
    flows["regrets"] = np.cumsum(sizes) - sizes
    flows["averages"] = flows["regrets"] + nodes["choices"]
    flows["policies"] = flows["averages"] + nodes["choices"]
    flows["ranges"] = flows["policies"] + nodes["choices"]
    flows["values"] = flows["ranges"] + nodes["live"]
    rows, results, after, spare = (
        np.zeros((size, BUCKETS), np.float32) for size in (sizes.sum(), ACTIONS, SEATS, 2)
    )
    dealt, draws, _ = chain()
    return Solver(nodes, flows, rows, graph.roots, np.array(weights), dealt, draws, results, after, spare)


@kernel
def _match(solver: Solver, number: int) -> None:
    """Play each action in proportion to its positive regret, which is left in the policy's own rows."""
    node, first, total = solver.nodes[number], solver.flows[number].policies, solver.spare[0]
    steady = ONE - TREMBLE * np.float32(node.choices)
    fill(total, 0)
    for choice in range(node.choices):
        allowed, policy = ALLOWED[node.kind, node.action[choice]], solver.rows[first + choice]
        for index in range(BUCKETS):
            policy[index] = max(policy[index], _TINY) * allowed[index]
            total[index] += policy[index]
    for choice in range(node.choices):
        allowed, policy = ALLOWED[node.kind, node.action[choice]], solver.rows[first + choice]
        for index in range(BUCKETS):
            policy[index] = policy[index] / total[index] * steady + TREMBLE * allowed[index]


@kernel
def _enter(solver: Solver, number: int, sweep: int) -> None:
    """Clear a node when a sweep first comes to it."""
    flow = solver.flows[number]
    if flow.sweep != sweep:
        flow.sweep, flow.reach, flow.interest = sweep, 0, 0
        for seat in range(solver.nodes[number].live):
            flow.others[seat] = 0
            fill(solver.rows[flow.ranges + seat], 0)


@kernel
def _forward(solver: Solver, number: int, sweep: int) -> None:
    node, flow, rows = solver.nodes[number], solver.flows[number], solver.rows
    for seat in range(node.live):
        normalise(rows[flow.ranges + seat])
    if sweep == 1:
        _match(solver, number)
    for choice in range(node.choices):
        if node.child[choice] == END:
            continue
        _enter(solver, node.child[choice], sweep)
        child, policy, place = solver.flows[node.child[choice]], rows[flow.policies + choice], 0
        chance = dot(rows[flow.ranges + node.mover], policy) + 1e-12
        child.reach += flow.reach * chance
        child.interest += flow.interest * min(1.0, chance + CURIOSITY)
        for seat in range(node.live):
            moves = seat == node.mover
            if moves and not (node.kind or node.action[choice]):
                continue
            child.others[place] += flow.others[seat] * (1.0 if moves else chance)
            # The correction is small only near the mixture, so that had better follow the likely histories.
            weight = max(flow.reach * chance, 1e-24)
            into, held = rows[child.ranges + place], rows[flow.ranges + seat]
            if moves:
                add_narrowed(into, held, policy, weight / chance, solver.draws, node.draw[choice])
            else:
                add(into, held, weight)
            place += 1


@kernel
def _end_values(solver: Solver, number: int, choice: int) -> None:
    """Put into `after` each player's winnings when a choice ends the deal."""
    node, flow, rows, moved = solver.nodes[number], solver.flows[number], solver.rows, solver.spare[0]
    folds = not (node.kind or node.action[choice])
    if not folds:
        fill(moved, 0)
        held, policy = rows[flow.ranges + node.mover], rows[flow.policies + choice]
        add_narrowed(moved, held, policy, 1.0, solver.draws, node.draw[choice])
        normalise(moved)
    for seat in range(node.live):
        out = solver.spare[1] if seat == node.mover else solver.after[seat]
        fill(out, 0 if folds and seat == node.mover else node.pot_after[choice])
        for other in range(node.live):
            if other != seat and not (folds and node.mover in (seat, other)):
                must_beat(out, moved if other == node.mover else rows[flow.ranges + other])
    expect(solver.spare[1], solver.draws, node.draw[choice], solver.after[node.mover])


@kernel
def _child_values(solver: Solver, number: int, choice: int, chance: float) -> None:
    """Put into `after` each player's values in the node that a choice leads to."""
    node, flow, rows = solver.nodes[number], solver.flows[number], solver.rows
    child, below = solver.nodes[node.child[choice]], solver.flows[node.child[choice]]
    surplus, weighted, policy = solver.spare[0], solver.spare[1], rows[flow.policies + choice]
    folds, place, total = child.live < node.live, 0, 0.0
    for seat in range(node.live):
        after, held = solver.after[seat], rows[flow.ranges + seat]
        if seat != node.mover:
            expect(rows[below.values + place], solver.draws, 0, after)
            surplus[seat] = dot(held, after) - below.mean[place]
        elif folds:
            fill(after, 0)
            continue
        else:
            expect(rows[below.values + place], solver.draws, node.draw[choice], after)
            for index in range(BUCKETS):
                weighted[index] = held[index] * policy[index]
            surplus[seat] = dot(weighted, after) / (chance + 1e-12) - below.mean[place]
        total += surplus[seat]
        place += 1
    # What a stronger range than the mixture gains, the others lose.
    scale = np.float32(node.pot_after[choice] / child.pot)
    for seat in range(node.live):
        if not (folds and seat == node.mover):
            after, loss = solver.after[seat], np.float32((total - surplus[seat]) / (child.live - 1))
            for index in range(BUCKETS):
                after[index] = scale * (after[index] - loss)


@kernel
def _backward(solver: Solver, number: int) -> None:
    node, flow, rows = solver.nodes[number], solver.flows[number], solver.rows
    held, value, after = (
        rows[flow.ranges + node.mover],
        rows[flow.values + node.mover],
        solver.after[node.mover],
    )
    for seat in range(node.live):
        fill(rows[flow.values + seat], 0)
    for choice in range(node.choices):
        policy, result = rows[flow.policies + choice], solver.results[choice]
        chance, cost = dot(held, policy), np.float32(node.cost[choice])
        if node.child[choice] == END:
            _end_values(solver, number, choice)
        else:
            _child_values(solver, number, choice, chance)
        for seat in range(node.live):
            if seat != node.mover:
                add(rows[flow.values + seat], solver.after[seat], chance)
        for index in range(BUCKETS):
            result[index] = after[index] - cost
            value[index] += policy[index] * result[index]
    for seat in range(node.live):
        flow.mean[seat] = dot(rows[flow.ranges + seat], rows[flow.values + seat])


@kernel
def _learn(solver: Solver, number: int, sweep: int) -> None:
    """Update the regrets, average and policy of the node that has just been valued."""
    node, flow, rows = solver.nodes[number], solver.flows[number], solver.rows
    held, value = rows[flow.ranges + node.mover], rows[flow.values + node.mover]
    flow.updates += 1
    flow.mass += sweep * sweep * (flow.reach + CURIOSITY * flow.interest)
    others = max(flow.others[node.mover], 1e-20)
    own = flow.reach / others
    weight, share = np.float32(others), np.float32(sweep * sweep * own)
    keep = np.float32(1 - 1 / (flow.updates**1.5 + 1))
    for choice in range(node.choices):
        regret, average = rows[flow.regrets + choice], rows[flow.averages + choice]
        policy, result = rows[flow.policies + choice], solver.results[choice]
        for index in range(BUCKETS):
            old, new = regret[index], weight * (result[index] - value[index])
            regret[index] = old * (keep if old > 0 else np.float32(0.5)) + new
            average[index] += share * (held[index] + np.float32(1e-7)) * policy[index]
            policy[index] = regret[index] + new  # expecting the last regret again damps the swings
    _match(solver, number)


@kernel
def sweep_once(solver: Solver, sweep: int, least: float) -> None:
    """Update each node of at least this interest. The others keep their old values."""
    for table in range(len(solver.roots)):
        root, weight = solver.roots[table], solver.weights[table]
        _enter(solver, root, sweep)
        flow = solver.flows[root]
        flow.reach = flow.interest = weight
        for seat in range(solver.nodes[root].live):
            flow.others[seat] = weight
            add(solver.rows[flow.ranges + seat], solver.dealt, weight)
    for number in range(len(solver.nodes)):
        if solver.flows[number].sweep == sweep and solver.flows[number].interest >= least:
            _forward(solver, number, sweep)
    for number in range(len(solver.nodes) - 1, -1, -1):
        if solver.flows[number].sweep == sweep and solver.flows[number].interest >= least:
            _backward(solver, number)
            if sweep == 1 or (sweep + solver.nodes[number].mover) & 1:  # neighbours learn in turn
                _learn(solver, number, sweep)
