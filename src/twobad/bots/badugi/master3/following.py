"""Reads the moves of a deal in one go, which saves a call from Python for each of them."""

from __future__ import annotations

from twobad.bots.badugi.master3 import facts as at
from twobad.bots.badugi.master3.classes import CLASSES
from twobad.bots.badugi.master3.facts import SEATS, TURN_SIZE, Numbers
from twobad.bots.badugi.master3.networks import choose, value, value_for_mover
from twobad.bots.badugi.master3.ranges import deal, narrow
from twobad.bots.badugi.master3.work import CHANCES, ROWS

# A step has the facts of a turn, the move made there as `offer_move` takes it, and whether to stop.
SLOT, TOTAL, STOPS, STEP_SIZE = range(TURN_SIZE, TURN_SIZE + 4)
NO_MOVE = -1  # the slot of a step at which the betting is over
STOP_ROWS = SEATS + ROWS - CHANCES  # the ranges, and the work from CHANCES on
MOST_STOPS = 32


def follow(
    layers: Numbers, steps: Numbers, count: int, seat: int, stops: Numbers, found: Numbers, work: Numbers
) -> None:
    """At each stop, write its facts in `stops`, and its rows with the seat's values in `found`.

    The last step is a stop. Both arrays have a spare one at MOST_STOPS, which holds the turn in hand.
    """
    facts, ranges, made = stops[MOST_STOPS], found[MOST_STOPS * STOP_ROWS :], 0
    deal(layers, ranges[:SEATS], work)
    for place in range(at.SIZE):
        facts[place] = 0
    for number in range(count):
        step = steps[number * STEP_SIZE :]
        for place in range(TURN_SIZE):
            facts[place] = step[place]
        at.offer_usual(facts)
        mover, usual = facts[at.SEAT], facts[at.OFFER]
        if step[STOPS]:
            if step[SLOT] != NO_MOVE:
                _judge(layers, facts, ranges, seat, work)
            _keep(facts, ranges, work, stops[made], found[made * STOP_ROWS :])
            made += 1
        if number < count - 1 and facts[at.MOVES] < at.MOST_MOVES:
            slot = at.offer_move(facts, step[SLOT], step[TOTAL])
            if facts[at.DRAWING] or slot != at.FOLD:
                if not step[STOPS] or facts[at.OFFER] != usual or facts[at.LIMPING]:
                    choose(layers, facts, ranges, work)
                narrow(layers, ranges[mover], work[CHANCES + slot], slot * facts[at.DRAWING], work)
            at.note(facts, slot)


def _judge(layers: Numbers, facts: Numbers, ranges: Numbers, seat: int, work: Numbers) -> None:
    choose(layers, facts, ranges, work)
    if seat == facts[at.SEAT]:
        value_for_mover(layers, facts, ranges, work)
    else:
        value(layers, facts, ranges, seat, work)


def _keep(facts: Numbers, ranges: Numbers, work: Numbers, stop: Numbers, rows: Numbers) -> None:
    for place in range(at.SIZE):
        stop[place] = facts[place]
    for row in range(STOP_ROWS):
        source, target = ranges[row] if row < SEATS else work[CHANCES + row - SEATS], rows[row]
        for held in range(CLASSES):
            target[held] = source[held]
