"""Each player's range: the chance of each class of hand, given the moves that all have seen."""

from __future__ import annotations

from twobad.bots.badugi.master3 import facts as at
from twobad.bots.badugi.master3 import weights
from twobad.bots.badugi.master3.classes import CLASSES
from twobad.bots.badugi.master3.facts import Numbers
from twobad.bots.badugi.master3.weights import transform
from twobad.bots.badugi.master3.work import BASIS, BEATS_LATER, BEATS_NOW, DEGREE, SHAPES, SPARE, WEIGHED

FINE = 1 << 30  # the fixed-point one of a range
TREMBLE = 3e-4  # every hand is thought to make every move this often, so that a range survives any move


def deal(layers: Numbers, ranges: Numbers, work: Numbers) -> None:
    work[SPARE][0] = 0
    transform(layers, weights.DEALT, work[SPARE], ranges[0], 1)
    _normalise(ranges[0], ranges[0])
    for seat in range(1, len(ranges)):
        for held in range(CLASSES):
            ranges[seat][held] = ranges[0][held]


def _normalise(chances: Numbers, out: Numbers) -> None:
    whole = 0.0
    for held in range(CLASSES):
        whole += chances[held]
    scale = 1 / whole
    for held in range(CLASSES):
        out[held] = max(chances[held] * scale, 1e-9)


def narrow(layers: Numbers, own: Numbers, chances: Numbers, drawn: int, work: Numbers) -> None:
    """Bayes' rule, for a move that each class makes with these chances, and then the cards that it draws."""
    for held in range(CLASSES):
        own[held] *= chances[held] + TREMBLE
    _normalise(own, own)
    if drawn:
        transform(layers, weights.DRAWS + drawn - 1, own, work[SPARE], FINE)
        _normalise(work[SPARE], own)


def beating(theirs: Numbers, out: Numbers) -> None:
    """Each class's chance of beating a range, with a tie as half."""
    better = 0.0
    for held in range(CLASSES):
        share = theirs[held]
        out[held] = 1 - better - share / 2
        better += share


def weigh(layers: Numbers, facts: Numbers, ranges: Numbers, work: Numbers) -> None:
    """Fill in BEATS_NOW and BEATS_LATER for those still in."""
    for seat in range(facts[at.PLAYERS]):
        if at.is_in(facts, seat):
            left, later = 3 - at.draws_made(facts, seat), work[BEATS_LATER + seat]
            if _is_new(ranges[seat], left, work[WEIGHED + seat]):
                beating(ranges[seat], work[BEATS_NOW + seat])
                if left:
                    transform(layers, weights.RACES + left - 1, ranges[seat], later, FINE)
                beating(later if left else ranges[seat], later)


def _is_new(own: Numbers, left: int, weighed: Numbers) -> bool:
    """A move changes only one range, so the others' rows still stand."""
    changes = int(weighed[CLASSES] != left)
    for held in range(CLASSES):
        changes += weighed[held] != own[held]
        weighed[held] = own[held]
    weighed[CLASSES] = left
    return changes > 0


def _against_all(facts: Numbers, seat: int, first: int, work: Numbers, out: Numbers) -> None:
    for held in range(CLASSES):
        out[held] = 1
    for other in range(facts[at.PLAYERS]):
        if other != seat and at.is_in(facts, other):
            chances = work[first + other]
            for held in range(CLASSES):
                out[held] *= chances[held]


def fill_basis(layers: Numbers, facts: Numbers, seat: int, role: int, work: Numbers) -> None:
    """After `weigh`. A class's equity is its chance of winning if all stay in and draw to any badugi."""
    first, left = BASIS + role * SHAPES, 3 - at.draws_made(facts, seat)
    _against_all(facts, seat, BEATS_LATER, work, work[SPARE if left else first])
    if left:
        transform(layers, weights.BACKWARD + weights.RACES + left - 1, work[SPARE], work[first], FINE)
    _against_all(facts, seat, BEATS_NOW, work, work[first + DEGREE])
    _chebyshev(work[first], first, work)
    _chebyshev(work[first + DEGREE], first + DEGREE, work)
    _chebyshev(work[BEATS_NOW + seat], first + 2 * DEGREE, work)


def _chebyshev(chances: Numbers, first: int, work: Numbers) -> None:
    """They change fastest near 0 and 1, where the bluffs and the best hands are."""
    one, two, three, four = work[first], work[first + 1], work[first + 2], work[first + 3]
    for held in range(CLASSES):
        one[held] = 2 * chances[held] - 1
    for held in range(CLASSES):
        x = one[held]
        y = 2 * x * x - 1
        two[held], three[held], four[held] = y, x * (2 * y - 1), 2 * y * y - 1


def mean(own: Numbers, values: Numbers) -> float:
    total = 0.0
    for held in range(CLASSES):
        total += own[held] * values[held]
    return total
