"""The policy and the critic. Each reads a turn, and answers for every class of hand at once.

For each slot it gives coefficients: RANK for its learned curves over the classes, and SHAPES for the BASIS.
"""

from __future__ import annotations

from twobad.bots.badugi.master3 import facts as at
from twobad.bots.badugi.master3.classes import CLASSES, may_draw
from twobad.bots.badugi.master3.facts import SLOTS, Numbers
from twobad.bots.badugi.master3.features import describe, describe_mix
from twobad.bots.badugi.master3.ranges import fill_basis, mean
from twobad.bots.badugi.master3.weights import CRITIC, DEPTH, POLICY, RANK, transform
from twobad.bots.badugi.master3.work import (
    BASIS,
    CHANCES,
    EXPECTED,
    HIDDEN,
    IF_FOLDED,
    INPUTS,
    LOST,
    MOVER,
    OUTPUTS,
    RIVAL,
    SHAPES,
    SPARE,
    STAKE,
    STAKES,
    VALUES,
)
from twobad.bots.network import SCALE

COEFFICIENTS = RANK + SHAPES
CERTAIN = 1 << 15  # a chance is a whole number of parts in this many
RAREST = 0.02  # training keeps every move alive. One under this share of a class's likeliest is not played
_NEVER = -1e9


def _run(layers: Numbers, network: int, work: Numbers) -> None:
    source = INPUTS
    for depth in range(DEPTH):
        target = SPARE if depth & 1 else HIDDEN
        hidden = work[target]
        for unit in range(transform(layers, network + depth, work[source], hidden, SCALE)):
            hidden[unit] = max(hidden[unit], 0.0)
        source = target
    transform(layers, network + DEPTH, work[source], work[OUTPUTS], SCALE)


def _spread(layers: Numbers, network: int, role: int, slot: int, out: Numbers, work: Numbers) -> None:
    mix, first = work[OUTPUTS][(role * SLOTS + slot) * COEFFICIENTS :], BASIS + role * SHAPES
    transform(layers, network + DEPTH + 1, mix, out, SCALE)
    for shape in range(0, SHAPES, 4):
        a, b, c, d = mix[RANK + shape], mix[RANK + shape + 1], mix[RANK + shape + 2], mix[RANK + shape + 3]
        p, q, r, s = (
            work[first + shape],
            work[first + shape + 1],
            work[first + shape + 2],
            work[first + shape + 3],
        )
        for held in range(CLASSES):
            out[held] += a * p[held] + b * q[held] + c * r[held] + d * s[held]


def _exp(power: float) -> float:
    """Near enough from -16 to 0, and the same on every platform, which the library's is not."""
    small = max(power, -16.0) / 32
    found = 1 + small * (1 + small * (1 / 2 + small * (1 / 6 + small / 24)))
    found *= found
    found *= found
    found *= found
    found *= found
    return found * found


def choose(layers: Numbers, facts: Numbers, ranges: Numbers, work: Numbers) -> None:
    """Fill in CHANCES for the moves on offer."""
    offered = at.offered(facts)
    describe(layers, facts, ranges, at.main_rival(facts), work)
    _run(layers, POLICY, work)
    for slot in range(SLOTS):
        logits = work[CHANCES + slot]
        if offered >> slot & 1:
            _spread(layers, POLICY, MOVER, slot, logits, work)
        for held in range(CLASSES):
            if not offered >> slot & 1 or (facts[at.DRAWING] and not may_draw(slot, held)):
                logits[held] = _NEVER
    p, q, r, s = work[CHANCES], work[CHANCES + 1], work[CHANCES + 2], work[CHANCES + 3]
    for held in range(CLASSES):
        top = max(max(p[held], q[held]), max(r[held], s[held]))
        a, b, c, d = _exp(p[held] - top), _exp(q[held] - top), _exp(r[held] - top), _exp(s[held] - top)
        scale = CERTAIN / (a + b + c + d)
        p[held], q[held] = int(a * scale) / CERTAIN, int(b * scale) / CERTAIN
        r[held], s[held] = int(c * scale) / CERTAIN, int(d * scale) / CERTAIN


def played(chances: Numbers, held: int, out: Numbers) -> int:
    """Each slot's weight in play for a class, in whole numbers. Gives their sum."""
    top, whole = 0.0, 0
    for slot in range(SLOTS):
        top = max(top, chances[slot][held])
    for slot in range(SLOTS):
        chance = chances[slot][held]
        weight = int(chance * CERTAIN) if chance >= RAREST * top else 0
        out[slot] = weight
        whole += weight
    return whole


def make_mixes(chances: Numbers, work: Numbers) -> None:
    """Turn each slot's chances into how often each class plays it."""
    for held in range(CLASSES):
        whole = played(chances, held, work[SPARE])
        for slot in range(SLOTS):
            chances[slot][held] = work[SPARE][slot] / whole


def is_known(facts: Numbers, rival: int, role: int, slot: int) -> bool:
    """Whether a move ends the deal for this player, with a value that needs no critic."""
    if facts[at.DRAWING]:
        return False
    last_two = at.players_in(facts) == 2
    if slot == at.FOLD:
        return role == MOVER or last_two
    closes = facts[at.ROUND] == 3 and (facts[at.TO_CALL] > 0 or at.has_bet(facts, rival, 3))
    return slot == at.CALL and role == MOVER and last_two and closes


def value(layers: Numbers, facts: Numbers, ranges: Numbers, seat: int, work: Numbers) -> None:
    """From CHANCES, fill in a seat's VALUES and EXPECTED. The critic gives what play adds to an equity."""
    role = MOVER if seat == facts[at.SEAT] else RIVAL
    rival = seat if role == RIVAL else at.main_rival(facts)
    describe(layers, facts, ranges, rival, work)
    _criticise(layers, facts, ranges, rival, role, work)


def value_for_mover(layers: Numbers, facts: Numbers, ranges: Numbers, work: Numbers) -> None:
    """The same straight after `choose`, which has described the turn."""
    _criticise(layers, facts, ranges, at.main_rival(facts), MOVER, work)


def _criticise(
    layers: Numbers, facts: Numbers, ranges: Numbers, rival: int, role: int, work: Numbers
) -> None:
    describe_mix(ranges[facts[at.SEAT]], work)
    _run(layers, CRITIC, work)
    if role == RIVAL:
        fill_basis(layers, facts, rival, RIVAL, work)
    edges, lost, stake = work[BASIS + role * SHAPES], work[STAKES][LOST + role], work[STAKES][STAKE + role]
    for slot in range(SLOTS):
        values, known = work[VALUES + slot], is_known(facts, rival, role, slot)
        if not known:
            _spread(layers, CRITIC, role, slot, values, work)
        for held in range(CLASSES):
            share = (edges[held] + 1) / 2 + (0.0 if known else values[held])
            values[held] = lost + stake * (
                work[STAKES][IF_FOLDED + role] if known and slot == at.FOLD else share
            )
    _expect(ranges[facts[at.SEAT]], role, work)


def _expect(movers: Numbers, role: int, work: Numbers) -> None:
    """The mover knows its own class, and a rival only how often the mover's range makes each move."""
    out, whole = work[EXPECTED], 0.0
    for held in range(CLASSES):
        out[held] = 0
    for slot in range(SLOTS if role == RIVAL else 0):
        whole += mean(movers, work[CHANCES + slot])
    for slot in range(SLOTS):
        chances, values = work[CHANCES + slot], work[VALUES + slot]
        share = mean(movers, chances) / whole if role == RIVAL else 0.0
        for held in range(CLASSES):
            out[held] += (share if role == RIVAL else chances[held]) * values[held]
