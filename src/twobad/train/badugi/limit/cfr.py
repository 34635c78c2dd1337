"""Counterfactual regret minimisation (CFR+) for one seat, against a rival with perfect recall.

Master has one block of rows for many histories, and the rival has its own for each. So Master tends to the
least exploitable strategy that its rows can hold. Ranges and values are vectors over the classes of hand.
A walk goes into a history about as often as it matters, and otherwise takes the values that it last found
there.
"""

from __future__ import annotations

from typing import NamedTuple

import numpy as np

from twobad.bots.badugi.master1.buckets import BUCKETS
from twobad.bots.badugi.master1.situation import NOBODY
from twobad.fast.jit import Array, fastmath_kernel, inline
from twobad.train.badugi.limit.ranges import ALLOWED, HALF, ONE, TREMBLE, ZERO, add, fill, scale, total_of
from twobad.train.badugi.limit.stages import FOLD, STAGES, Tree

UPDATE_RIVAL, UPDATE_MASTER, RESPOND = range(3)  # what a walk is for
VALUES, SPARE = 2, 3  # planes of `work`, after the two seats' ranges
SCRATCH_ROWS = 16  # the first regrets serve any history that has none of its own
CURIOSITY = 0.1  # added to the learner's chance of a line, in deciding how much the line matters
# The rival values a turn between its present strategy's worth (0) and its best action's (1). At 0 it would
# shun the lines that it does not yet play well, and so never learn them; at 1 it would purely best-respond.
OPTIMISM = np.float32(0.3)
_TICKS = 256  # to a chip, in the values kept
_NEAR_BEST = 0.2  # with no regrets yet, the rival mixes the actions within this many chips of the best
_TINY = np.float32(1e-22)

HISTORY = np.dtype(
    [
        ("regrets", np.int32),  # where the opponent's rows begin
        ("reach", np.float32),  # the opponent's chance of the last stage's actions
        ("credit", np.float32, 2),  # towards a visit, by each kind of update
        ("mass", np.float32),  # how often play has come here
    ]
)


class Learner(NamedTuple):
    """Master's side. The last five have a row for each action at each turn of each block."""

    seat: int
    blocks: Array  # for each history, where its block begins
    policy: Array
    gains: Array  # what each class would win, summed over this sweep's histories
    held: Array  # how often each class came, in a turn's first row
    regrets: Array
    average: Array


class Opponent(NamedTuple):
    """The rival, or a fixed partner, whose regrets are its probabilities."""

    histories: Array
    regrets: Array
    used: Array  # one number: the rows of `regrets` given out so far
    values: Array  # [kind of update, history, class]


class Walk(NamedTuple):
    tree: Tree
    master: Learner
    opponent: Opponent
    draws: Array
    work: Array  # [stage, plane, vertex, class]
    least: float  # a history that matters less is not visited every time


@fastmath_kernel
def _draw_range(out: Array, before: Array, draw: Array) -> None:
    """Four classes at a time, skipping those that hardly ever make this draw."""
    least = np.float32(1e-4) * total_of(before)
    fill(out, 0)
    for at in range(0, BUCKETS, 4):
        a, b, c, d = before[at], before[at + 1], before[at + 2], before[at + 3]
        if a + b + c + d > least:
            for to in range(BUCKETS):
                out[to] += (
                    a * draw[at, to] + b * draw[at + 1, to] + c * draw[at + 2, to] + d * draw[at + 3, to]
                )


@fastmath_kernel
def _undraw_values(out: Array, after: Array, draw: Array) -> None:
    for at in range(0, BUCKETS, 4):
        a = b = c = d = ZERO
        for to in range(BUCKETS):
            value = after[to]
            a, b = a + value * draw[at, to], b + value * draw[at + 1, to]
            c, d = c + value * draw[at + 2, to], d + value * draw[at + 3, to]
        out[at], out[at + 1], out[at + 2], out[at + 3] = a, b, c, d


@inline
def _showdown(out: Array, theirs: Array, stake: int) -> None:
    """The running total goes in four quarters at once, since each addition must wait for the last."""
    a = b = c = d = ZERO
    quarter = BUCKETS // 4
    for at in range(quarter):
        out[at], out[at + quarter], out[at + 2 * quarter], out[at + 3 * quarter] = a, b, c, d
        a, b = a + theirs[at], b + theirs[at + quarter]
        c, d = c + theirs[at + 2 * quarter], d + theirs[at + 3 * quarter]
    pot, half = np.float32(2 * stake), HALF * (a + b + c + d)
    for at in range(BUCKETS):
        earlier = (a if at >= quarter else ZERO) + (b if at >= 2 * quarter else ZERO)
        earlier += c if at >= 3 * quarter else ZERO
        out[at] = pot * (out[at] + earlier + HALF * theirs[at] - half)


@inline
def _spread(walk: Walk, stage: int, index: int, block: int, own_rows: int) -> None:
    """Carry the mover's range to each child of a vertex."""
    vertices, regrets, spare = walk.tree.vertices[stage], walk.opponent.regrets, walk.work[stage, SPARE]
    vertex = vertices[index]
    ranges, masters = walk.work[stage, vertex.mover], vertex.mover == walk.master.seat
    before, total = ranges[vertex.source[vertex.mover]], spare[0]
    if not masters:
        fill(total, 0)
        for child in vertices[vertex.first : vertex.last + 1]:
            regret, allowed = regrets[own_rows + child.row], ALLOWED[vertex.kind, child.action]
            for at in range(BUCKETS):
                total[at] += regret[at] + _TINY * allowed[at]
    for place in range(vertex.first, vertex.last + 1):
        child = vertices[place]
        after = spare[1] if child.draw else ranges[place]
        if masters:
            policy = walk.master.policy[block + child.row]
            for at in range(BUCKETS):
                after[at] = before[at] * policy[at]
        else:
            regret, allowed = regrets[own_rows + child.row], ALLOWED[vertex.kind, child.action]
            for at in range(BUCKETS):
                after[at] = before[at] * allowed[at] * ((regret[at] + _TINY) / total[at] + TREMBLE)
        if child.draw:
            _draw_range(ranges[place], after, walk.draws[child.draw])


@inline
def _update_master(walk: Walk, stage: int, index: int, block: int, weight: float) -> None:
    """Each history counts by how often a class of hand gets to it, since they all share the rows."""
    vertices, master, work = walk.tree.vertices[stage], walk.master, walk.work[stage]
    vertex, seat, share, out = vertices[index], master.seat, work[SPARE, 0], work[VALUES, index]
    own = work[seat, vertex.source[seat]]
    factor, floor = np.float32(weight), np.float32(1e-5) * total_of(own)
    for at in range(BUCKETS):
        share[at], out[at] = factor * (own[at] + floor), 0
    add(
        master.held[block + vertices[vertex.first].row],
        share,
        total_of(work[1 - seat, vertex.source[1 - seat]]),
    )
    for place in range(vertex.first, vertex.last + 1):
        row, value = block + vertices[place].row, work[VALUES, place]
        policy, gain = master.policy[row], master.gains[row]
        for at in range(BUCKETS):
            out[at] += policy[at] * value[at]
            gain[at] += share[at] * value[at]


@inline
def _take_best(walk: Walk, stage: int, index: int) -> None:
    vertices, values = walk.tree.vertices[stage], walk.work[stage, VALUES]
    vertex, best = vertices[index], values[index]
    fill(best, -1e9)
    for place in range(vertex.first, vertex.last + 1):
        allowed, value = ALLOWED[vertex.kind, vertices[place].action], values[place]
        for at in range(BUCKETS):
            best[at] = max(best[at], min(value[at], (allowed[at] - HALF) * np.float32(1e9)))


@inline
def _update_rival(walk: Walk, stage: int, index: int, own_rows: int, weight: float) -> None:
    """Update the rival's regrets at a vertex whose value so far is that of its best action."""
    vertices, regrets, work = walk.tree.vertices[stage], walk.opponent.regrets, walk.work[stage]
    vertex, best, seat = vertices[index], work[VALUES, index], walk.master.seat
    old, new, total = work[SPARE, 0], work[SPARE, 1], work[SPARE, 2]
    near, factor = np.float32(_NEAR_BEST) * total_of(work[seat, vertex.source[seat]]), np.float32(weight)
    for at in range(BUCKETS):
        old[at], total[at] = _TINY * (best[at] - near), _TINY
    for place in range(vertex.first, vertex.last + 1):
        regret, value = regrets[own_rows + vertices[place].row], work[VALUES, place]
        for at in range(BUCKETS):
            old[at] += regret[at] * value[at]
            total[at] += regret[at]
    for at in range(BUCKETS):
        old[at], new[at], total[at] = old[at] / total[at], _TINY * best[at], _TINY
    for place in range(vertex.first, vertex.last + 1):
        regret, value = regrets[own_rows + vertices[place].row], work[VALUES, place]
        allowed = ALLOWED[vertex.kind, vertices[place].action]
        for at in range(BUCKETS):
            kept = max(regret[at] + factor * (value[at] - old[at]), ZERO) * allowed[at]
            regret[at] = kept
            new[at] += kept * value[at]
            total[at] += kept
    for at in range(BUCKETS):
        best[at] = OPTIMISM * best[at] + (ONE - OPTIMISM) * new[at] / total[at]


@fastmath_kernel
def visit(walk: Walk, task: int, stage: int, number: int, paid: int, weight: float, interest: float) -> None:
    """From the ranges at a stage's first vertex, find there the values of the traverser.

    `weight` is the chance of the history, for the regrets. `interest` is how much it matters.
    """
    vertices, work, opponent = walk.tree.vertices[stage], walk.work[stage], walk.opponent
    shape, seat = walk.tree.stages[stage], walk.master.seat
    history, block = opponent.histories[shape.first + number], walk.master.blocks[shape.first + number]
    traverser, own_rows = seat if task == UPDATE_MASTER else 1 - seat, history.regrets
    if task == UPDATE_MASTER:
        history.mass += weight
        if not own_rows:
            # The rival has no rows here, so it responds first. A bare constant would compile this twice.
            visit(walk, task - UPDATE_MASTER + UPDATE_RIVAL, stage, number, paid, 1.0, 0.0)
    elif task == UPDATE_RIVAL and not own_rows:
        for row in range(SCRATCH_ROWS):
            fill(opponent.regrets[row], 0)
    for index in range(shape.vertices):
        if vertices[index].mover == seat or (task == UPDATE_MASTER and vertices[index].mover != NOBODY):
            _spread(walk, stage, index, block, own_rows)
    for index in range(shape.vertices - 1, -1, -1):
        vertex, out = vertices[index], work[VALUES, index]
        theirs = work[1 - traverser, vertex.source[1 - traverser]]
        if vertex.mover == traverser:
            for place in range(vertex.first, vertex.last + 1):
                if vertices[place].draw:
                    scale(work[SPARE, 0], work[VALUES, place], 1)
                    _undraw_values(work[VALUES, place], work[SPARE, 0], walk.draws[vertices[place].draw])
            if task == UPDATE_MASTER:
                _update_master(walk, stage, index, block, weight)
            else:
                _take_best(walk, stage, index)
                if task == UPDATE_RIVAL:
                    _update_rival(walk, stage, index, own_rows, weight)
        elif vertex.mover != NOBODY:
            scale(out, work[VALUES, vertex.first], 1)
            for place in range(vertex.first + 1, vertex.last + 1):
                add(out, work[VALUES, place], 1)
        elif vertex.ending == FOLD:
            sign = -1 if vertices[vertex.parent].mover == traverser else 1
            fill(out, sign * (paid + vertex.stake) * total_of(theirs))
        elif stage == STAGES - 1:
            _showdown(out, theirs, paid + vertex.stake)
        else:
            onward, chance = number * shape.endings + vertex.ending, total_of(theirs)
            due, heavier, keener = _prepare(walk, task, stage, index, onward, interest)
            if due:
                visit(
                    walk, task, stage + 1, onward, paid + vertex.stake, max(weight * heavier, 1e-12), keener
                )
            _collect(walk, task, stage, onward, due, chance, out)


@inline
def _prepare(
    walk: Walk, task: int, stage: int, index: int, onward: int, interest: float
) -> tuple[bool, float, float]:
    """Whether the history after an ending is due a visit, the factor for its weight, and its interest."""
    vertex, work, opponent = walk.tree.vertices[stage, index], walk.work[stage], walk.opponent
    shape, seat = walk.tree.stages[stage + 1], walk.master.seat
    history = opponent.histories[shape.first + onward]
    masters, theirs = work[seat, vertex.source[seat]], work[1 - seat, vertex.source[1 - seat]]
    chance = heavier = float(total_of(masters))
    if task == UPDATE_MASTER:
        history.reach = total_of(theirs)
        heavier *= history.reach
        interest *= history.reach * min(1.0, chance + CURIOSITY)
    else:
        interest *= chance * min(1.0, history.reach + CURIOSITY)
    if task != RESPOND:
        often = min(1.0, interest / walk.least)
        history.credit[task] += often
        if history.credit[task] < 1:
            return False, 0.0, 0.0
        history.credit[task] -= 1
        if often < 1:  # a rare visit stands for those left out, and is thorough
            heavier, interest = heavier / max(often, 0.02), 2 * walk.least
        if not history.regrets and often > 0.1 and opponent.used[0] + SCRATCH_ROWS <= len(opponent.regrets):
            history.regrets = opponent.used[0]
            opponent.used[0] += shape.rows[1 - seat]
    scale(walk.work[stage + 1, seat, 0], masters, 1 / chance)
    if task == UPDATE_MASTER:
        scale(walk.work[stage + 1, 1 - seat, 0], theirs, 1 / history.reach)
    return True, heavier, interest


@inline
def _collect(
    walk: Walk, task: int, stage: int, onward: int, visited: bool, chance: float, out: Array
) -> None:
    """The values after an ending: those just found, which are kept for next time, or else the last ones."""
    found = walk.work[stage + 1, VALUES, 0]
    if task == RESPOND:
        scale(out, found, chance)
        return
    kept = walk.opponent.values[task, walk.tree.stages[stage + 1].first + onward]
    if visited:
        for at in range(BUCKETS):
            kept[at] = np.int16(np.rint(found[at] * np.float32(_TICKS)))
    factor = np.float32(chance / _TICKS)
    for at in range(BUCKETS):
        out[at] = factor * np.float32(kept[at])


@fastmath_kernel
def learn(master: Learner, turns: Array, share: float, spare: Array) -> None:
    """Move Master by predictive regret matching at each turn that the last walks came to."""
    value, total = spare[0], spare[1]
    for turn in turns:
        held = master.held[turn.row]
        if held[0] == 0:
            continue
        rows = range(turn.row, turn.row + turn.choices)
        fill(value, 0)
        fill(total, 0)
        factor = np.float32(share / total_of(held))
        for row in rows:
            policy, gain, average = master.policy[row], master.gains[row], master.average[row]
            for at in range(BUCKETS):
                value[at] += policy[at] * gain[at]
                average[at] += factor * held[at] * policy[at]
        for row in rows:
            policy, gain, regret = master.policy[row], master.gains[row], master.regrets[row]
            allowed = ALLOWED[turn.kind, turn.action + row - turn.row]
            for at in range(BUCKETS):
                new, gain[at] = gain[at] - value[at], 0
                regret[at] = max(regret[at] + new, ZERO) * allowed[at]
                policy[at] = max(regret[at] + new, np.float32(1e-30)) * allowed[at]
                total[at] += policy[at]
        steady = ONE - TREMBLE * np.float32(turn.choices)
        for row in rows:
            policy, allowed = master.policy[row], ALLOWED[turn.kind, turn.action + row - turn.row]
            for at in range(BUCKETS):
                policy[at] = policy[at] / total[at] * steady + TREMBLE * allowed[at]
        fill(held, 0)
