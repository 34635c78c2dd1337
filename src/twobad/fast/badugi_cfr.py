"""Discounted counterfactual regret minimisation on the graph, for all 128 classes of hand at once.

Nothing is sampled. A sweep carries each player's range forward through the graph and their values back.
Where histories merge, their ranges are mixed, and a value is corrected to first order for how the range
along one edge differs from the mixture. Values are what a player will still win, less what they will pay.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from twobad.bots.badugi.buckets import ACTIONS, BUCKETS
from twobad.fast.badugi_compiler import Array, kernel
from twobad.fast.badugi_graph import END, Graph
from twobad.fast.badugi_hands import chain
from twobad.fast.badugi_ranges import (
    ALLOWED,
    ONE,
    ZERO,
    add,
    add_narrowed,
    dot,
    expect,
    fill,
    must_beat,
    normalise,
)

SEATS = 8
_TINY = np.float32(1e-30)

FLOW = np.dtype(
    [
        ("at", np.int64),  # where the node's rows begin: regrets, average, then ranges and values
        ("sweep", np.int64),  # the last sweep that came here
        ("visits", np.int64),
        ("reach", np.float64),
        ("interest", np.float64),  # the reach if every action were a little likelier
        ("others", np.float64, SEATS),  # the reach without each player's own choices
        ("mean", np.float64, SEATS),  # each player's value, averaged over their range
        ("mass", np.float64),  # the reach, summed with the average's weights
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
    policy: Array  # scratch space from here on
    results: Array
    after: Array
    spare: Array
    knobs: Array


def make_solver(graph: Graph, weights: list[float]) -> Solver:
    nodes, flows = graph.nodes, np.zeros(len(graph.nodes), FLOW)
    sizes = 3 * nodes["choices"] + 2 * nodes["live"]
    flows["at"] = np.cumsum(sizes) - sizes
    rows, *scratch = (
        np.zeros((size, BUCKETS), np.float32) for size in (sizes.sum(), ACTIONS, ACTIONS, SEATS, 2)
    )
    return Solver(
        nodes,
        flows,
        rows,
        graph.roots,
        np.array(weights),
        chain().dealt,
        chain().draws,
        *scratch,
        np.array([1e-4, 0.05, 1, 1, 1.5, 0.5, 2, 1, 0, 0]),
    )


@kernel
def _policy(solver: Solver, number: int, choice: int) -> int:
    return int(solver.flows[number].at + 2 * solver.nodes[number].choices + choice)


@kernel
def _match(solver: Solver, number: int) -> None:
    """Turn the regrets left in the policy's rows into a policy, which plays every action a little."""
    node, total = solver.nodes[number], solver.spare[0]
    tremble = np.float32(solver.knobs[0])
    steady = ONE - tremble * np.float32(node.choices)
    fill(total, 0)
    for choice in range(node.choices):
        allowed, policy = ALLOWED[node.kind, node.action[choice]], solver.rows[_policy(solver, number, choice)]
        for index in range(BUCKETS):
            policy[index] = max(policy[index], _TINY) * allowed[index]
            total[index] += policy[index]
    for choice in range(node.choices):
        allowed, policy = ALLOWED[node.kind, node.action[choice]], solver.rows[_policy(solver, number, choice)]
        for index in range(BUCKETS):
            policy[index] = policy[index] / total[index] * steady + tremble * allowed[index]


@kernel
def _enter(solver: Solver, number: int, sweep: int) -> int:
    """Clear a node when a sweep first comes to it, and give the row of its first range."""
    node, flow = solver.nodes[number], solver.flows[number]
    ranges = flow.at + 3 * node.choices
    if flow.sweep != sweep:
        flow.sweep, flow.reach, flow.interest = sweep, 0, 0
        for seat in range(node.live):
            flow.others[seat] = 0
            fill(solver.rows[ranges + seat], 0)
    return int(ranges)


@kernel
def _forward(solver: Solver, number: int, sweep: int) -> None:
    node, flow, rows = solver.nodes[number], solver.flows[number], solver.rows
    ranges = flow.at + 3 * node.choices
    for seat in range(node.live):
        normalise(rows[ranges + seat])
    if flow.visits == 0:
        _match(solver, number)
    held = rows[ranges + node.mover]
    for choice in range(node.choices):
        if node.child[choice] == END:
            continue
        chance, child = dot(held, solver.rows[_policy(solver, number, choice)]), solver.flows[node.child[choice]]
        into, place = _enter(solver, node.child[choice], sweep), 0
        reach = max(flow.reach * chance, 1e-24)
        child.reach += reach
        child.interest += flow.interest * min(1.0, chance + solver.knobs[1])
        for seat in range(node.live):
            if seat != node.mover:
                add(rows[into + place], rows[ranges + seat], reach)
                child.others[place] += flow.others[seat] * chance
            elif node.kind or node.action[choice]:
                share = reach / (chance + 1e-12)
                add_narrowed(
                    rows[into + place], held, solver.rows[_policy(solver, number, choice)], share, solver.draws, node.draw[choice]
                )
                child.others[place] += flow.others[seat]
            else:
                continue
            place += 1


@kernel
def _end_values(solver: Solver, number: int, choice: int) -> None:
    """Put into `after` each player's winnings when a choice ends the deal."""
    node, rows, moved = solver.nodes[number], solver.rows, solver.spare[0]
    ranges, folds = solver.flows[number].at + 3 * node.choices, not (node.kind or node.action[choice])
    if not folds:
        fill(moved, 0)
        add_narrowed(
            moved, rows[ranges + node.mover], solver.rows[_policy(solver, number, choice)], 1, solver.draws, node.draw[choice]
        )
        normalise(moved)
    for seat in range(node.live):
        out = solver.spare[1] if seat == node.mover else solver.after[seat]
        fill(out, 0 if folds and seat == node.mover else node.pot_after[choice])
        for other in range(node.live):
            if other != seat and not (folds and node.mover in (seat, other)):
                must_beat(out, moved if other == node.mover else rows[ranges + other])
    expect(solver.spare[1], solver.draws, node.draw[choice], solver.after[node.mover])


@kernel
def _child_values(solver: Solver, number: int, choice: int, chance: float) -> None:
    """Put into `after` each player's values in the node that a choice leads to."""
    node, rows, surplus = solver.nodes[number], solver.rows, solver.spare[0]
    child, flow = solver.nodes[node.child[choice]], solver.flows[node.child[choice]]
    ranges, values = solver.flows[number].at + 3 * node.choices, flow.at + 3 * child.choices + child.live
    folds, place, total = child.live < node.live, 0, 0.0
    for seat in range(node.live):
        after, held = solver.after[seat], rows[ranges + seat]
        if seat != node.mover:
            expect(rows[values + place], solver.draws, 0, after)
            mean = dot(held, after)
        elif folds:
            fill(after, 0)
            continue
        else:
            expect(rows[values + place], solver.draws, node.draw[choice], after)
            mean, policy = ZERO, solver.rows[_policy(solver, number, choice)]
            for index in range(BUCKETS):
                mean += held[index] * policy[index] * after[index]
            mean /= chance + 1e-12
        surplus[seat] = (mean - flow.mean[place]) * solver.knobs[2]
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
def _backward(solver: Solver, number: int, sweep: int, gap: int) -> None:
    node, flow, rows, knobs = solver.nodes[number], solver.flows[number], solver.rows, solver.knobs
    ranges = flow.at + 3 * node.choices
    values = ranges + node.live
    held, value = rows[ranges + node.mover], rows[values + node.mover]
    for seat in range(node.live):
        fill(rows[values + seat], 0)
    for choice in range(node.choices):
        policy, result, after = solver.rows[_policy(solver, number, choice)], solver.results[choice], solver.after[node.mover]
        chance, cost = dot(held, policy), np.float32(node.cost[choice])
        if node.child[choice] == END:
            _end_values(solver, number, choice)
        else:
            _child_values(solver, number, choice, chance)
        for seat in range(node.live):
            if seat != node.mover:
                add(rows[values + seat], solver.after[seat], chance)
        for index in range(BUCKETS):
            result[index] = after[index] - cost
            value[index] += policy[index] * result[index]
    for seat in range(node.live):
        flow.mean[seat] = dot(rows[ranges + seat], rows[values + seat])

    if knobs[9] and flow.visits and (sweep + node.mover) & 1:
        return
    flow.visits += 1
    hope = np.float32(knobs[8])
    others = max(flow.others[node.mover], 1e-20)
    weight = np.float32(others ** knobs[3])
    age = flow.visits ** knobs[4]
    keep, keep_negative = np.float32(age / (age + 1)), np.float32(knobs[5])
    share = np.float32(sweep ** knobs[6] * flow.reach / others ** knobs[7])
    flow.mass += sweep ** knobs[6] * flow.interest
    for choice in range(node.choices):
        regret, average = rows[flow.at + choice], rows[flow.at + node.choices + choice]
        policy, result = solver.rows[_policy(solver, number, choice)], solver.results[choice]
        for index in range(BUCKETS):
            old, new = regret[index], weight * (result[index] - value[index])
            regret[index] = old * (keep if old > ZERO else keep_negative) + new
            average[index] += share * (held[index] + np.float32(1e-7)) * policy[index]
            policy[index] = regret[index] + hope * new
    _match(solver, number)


@kernel
def sweep_once(solver: Solver, sweep: int, least: float) -> int:
    """Update each node of at least this interest, and count them. The others keep their old values."""
    for root, weight in zip(solver.roots, solver.weights):  # noqa: B905 (Numba has no strict=)
        ranges, flow = _enter(solver, root, sweep), solver.flows[root]
        flow.reach = flow.interest = weight
        for seat in range(solver.nodes[root].live):
            flow.others[seat] = weight
            add(solver.rows[ranges + seat], solver.dealt, weight)
    count = 0
    for number in range(len(solver.nodes)):
        if solver.flows[number].sweep == sweep and solver.flows[number].interest >= least:
            _forward(solver, number, sweep)
            count += 1
    for number in range(len(solver.nodes) - 1, -1, -1):
        if solver.flows[number].sweep == sweep and solver.flows[number].interest >= least:
            _backward(solver, number, sweep, 1)
    return count
