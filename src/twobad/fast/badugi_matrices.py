"""Exact values for two players: a node's matrix has seat 0's value for every pair of classes.

A matrix does not depend on the ranges, so it holds for each history that merges into the node, however rare.
Seat 1's value is the pot less seat 0's.
"""

from __future__ import annotations

import numpy as np

from twobad.bots.badugi.buckets import BUCKETS
from twobad.fast.badugi_compiler import Array, kernel
from twobad.fast.badugi_graph import END
from twobad.fast.badugi_ranges import add, dot, fill

_SHOWDOWN = (np.tri(BUCKETS) - np.eye(BUCKETS) / 2).astype(np.float32)


@kernel
def back_up(
    nodes: Array, number: int, policies: Array, theirs: Array, draws: Array, matrices: Array, results: Array
) -> None:
    """Make a node's matrix from its children's, and each choice's values for the mover against `theirs`."""
    node, out, ending = nodes[number], matrices[number], matrices[-1]
    for row in range(BUCKETS):
        fill(out[row], 0)
    for choice in range(node.choices):
        policy, result, cost = policies[choice], results[choice], np.float32(node.cost[choice])
        if node.child[choice] == END:
            for row in range(BUCKETS):
                fill(ending[row], 0 if node.action[choice] else node.mover * node.pot)
                if node.action[choice]:
                    add(ending[row], _SHOWDOWN[row], node.pot_after[choice])
        after = ending if node.child[choice] == END else matrices[node.child[choice]]
        if node.draw[choice]:
            _before_draw(after, draws[node.draw[choice]], node.mover, matrices[-2], matrices[-3])
            after = matrices[-2]
        if node.mover == 0:
            for row in range(BUCKETS):
                values, into, share = after[row], out[row], policy[row]
                result[row] = dot(values, theirs) - cost
                for column in range(BUCKETS):
                    into[column] += share * (values[column] - cost)
        else:
            fill(result, node.pot)
            for row in range(BUCKETS):
                values, into = after[row], out[row]
                add(result, values, -theirs[row])
                for column in range(BUCKETS):
                    into[column] += policy[column] * values[column]


@kernel
def _before_draw(after: Array, draw: Array, mover: int, out: Array, spare: Array) -> None:
    if mover == 0:
        _multiply(draw, after, out)
    else:
        _transpose(after, out)
        _multiply(draw, out, spare)
        _transpose(spare, out)


@kernel
def _multiply(draw: Array, values: Array, out: Array) -> None:
    """Four rows at a time, skipping the classes that a draw cannot reach."""
    for row in range(BUCKETS):
        into = out[row]
        fill(into, 0)
        for at in range(0, BUCKETS, 4):
            a, b, c, d = draw[row, at], draw[row, at + 1], draw[row, at + 2], draw[row, at + 3]
            if a + b + c + d > 0:
                first, second, third, fourth = values[at], values[at + 1], values[at + 2], values[at + 3]
                for column in range(BUCKETS):
                    into[column] += (
                        a * first[column] + b * second[column] + c * third[column] + d * fourth[column]
                    )


@kernel
def _transpose(matrix: Array, out: Array) -> None:
    for row in range(BUCKETS):
        for column in range(BUCKETS):
            out[column, row] = matrix[row, column]
