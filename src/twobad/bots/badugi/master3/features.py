"""What the networks are told of a turn. Nothing in it depends on the hand that the seat really holds.

A "ladder" has a column for each step of a quantity, which fills as the quantity climbs that step, so that
neighbouring values share what is learned.
"""

from __future__ import annotations

from math import sqrt

from twobad.bots.badugi.master3 import facts as at
from twobad.bots.badugi.master3 import prizes
from twobad.bots.badugi.master3.classes import CLASSES
from twobad.bots.badugi.master3.facts import SLOTS, Numbers
from twobad.bots.badugi.master3.ranges import fill_basis, mean, weigh
from twobad.bots.badugi.master3.work import (
    BASIS,
    CHANCES,
    DEGREE,
    IF_FOLDED,
    INPUTS,
    LOST,
    MOVER,
    RIVAL,
    STAKE,
    STAKES,
    WORTH,
)
from twobad.bots.columns import Columns

_BANDS = (0, 5, 15, 20, 26, 33, 41, 50, 60, 64, 68, 74, 79, 85, 92, 104, 114, 120, CLASSES)  # of classes
_LANDMARKS = (22, 54, 65, 87)  # an eight-high and a king-high badugi, and a smooth and a rough three cards
_DRAW, _ROUND = 3, 4  # pat, one card, three; checks, calls, raises and their size
_LINE = 3 * _DRAW + 3 * _ROUND

COLUMNS = Columns()
STRUCTURE = COLUMNS.add("structure", "limit, pot or half-pot", 3)
STAGE = COLUMNS.add("stage", "the four betting rounds and three draws", 7)
RIVALS = COLUMNS.add("rivals", "still in: more than one, more than two, and how many", 3)
BEHIND = COLUMNS.add("behind", "the same for those who draw later, from any", 3)
WAITING = COLUMNS.add("waiting", "rivals yet to bet in this round: any, and how many", 2)
POT = COLUMNS.add("pot", "a ladder of its logarithm in big blinds", 4)
PRICE = COLUMNS.add("price", "anything to call, and a ladder of the equity that a call needs", 7)
DEPTH = COLUMNS.add("depth", "any chips left to bet after a call, and a ladder of their logarithm in pots", 8)
RIVAL_DEPTH = COLUMNS.add("rival depth", "the same against the main rival, in one step; anyone all-in", 2)
RAISE = COLUMNS.add("raise", "for each size: on offer, in pots, and the root of that", 6)
LIMP = COLUMNS.add("limp", "an open limp is not on offer")
WAGERS = COLUMNS.add("wagers", "a ladder of this round's bets and raises", 5)
BUBBLE = COLUMNS.add("bubble", "the logarithms of both bubble factors, and the stake's against the pot", 3)
CROWD = COLUMNS.add("crowd", "rivals who last stood pat, who last drew one, and who called in this round", 3)
ORDER = COLUMNS.add("order", "the main rival draws later; it has yet to make this draw", 2)
LINES = COLUMNS.add("lines", "this seat's and the main rival's latest three draws and rounds", 2 * _LINE)
RANGES = COLUMNS.add(
    "ranges", "for both, the root of the share of each band of classes", 2 * (len(_BANDS) - 1)
)
EQUITY = COLUMNS.add("equity", "of this seat's range, later and now: its mean and its spread", 4)
FIELD = COLUMNS.add("field", "the equities of some typical hands", len(_LANDMARKS))
FEATURES = COLUMNS.size
MIX = COLUMNS.add("mix", "only for the critic: each slot's share of the range, and its equity", 2 * SLOTS)
CRITIC_FEATURES = COLUMNS.size


def describe(layers: Numbers, facts: Numbers, ranges: Numbers, rival: int, work: Numbers) -> None:
    """Fill in INPUTS, STAKES and the mover's BASIS."""
    out = work[INPUTS]
    for column in range(CRITIC_FEATURES):
        out[column] = 0
    _describe_chips(facts, rival, out, work)
    _describe_players(facts, rival, out)
    weigh(layers, facts, ranges, work)
    fill_basis(layers, facts, facts[at.SEAT], MOVER, work)
    own = ranges[facts[at.SEAT]]
    _describe_range(own, out, RANGES)
    _describe_range(ranges[rival], out, RANGES + len(_BANDS) - 1)
    for place in range(4):
        out[EQUITY + place] = mean(own, work[BASIS + DEGREE * (place >> 1) + (place & 1)])
        out[FIELD + place] = work[BASIS][_LANDMARKS[place]]


def describe_mix(own: Numbers, work: Numbers) -> None:
    """After the policy has filled in CHANCES. With these the critic keeps up when the policy changes."""
    equities = work[BASIS]
    for slot in range(SLOTS):
        chances, share, equity = work[CHANCES + slot], 0.0, 0.0
        for held in range(CLASSES):
            part = own[held] * chances[held]
            share += part
            equity += part * equities[held]
        work[INPUTS][MIX + slot], work[INPUTS][MIX + SLOTS + slot] = share, equity / (share + 1e-4)


def _ladder(out: Numbers, first: int, steps: int, value: float) -> None:
    for step in range(steps):
        out[first + step] = max(0.0, min(1.0, value - step))


def _log2(ratio: float) -> float:
    """Straight between powers of two, since the library's logarithm differs between platforms."""
    fixed = int(max(1.0, min(4096 * ratio, 2.0**40)))
    whole = fixed.bit_length() - 1
    return whole - 13 + fixed / (1 << whole)


def _describe_stakes(facts: Numbers, rival: int, work: Numbers) -> None:
    seat, worth, stakes, least = facts[at.SEAT], work[WORTH], work[STAKES], facts[at.BIG_BLIND] / 4
    prizes.begin(facts, work)
    prizes.suppose(facts, rival, seat, True, work)
    stakes[LOST + MOVER], rivals_win = worth[seat], worth[rival]
    prizes.suppose(facts, seat, rival, True, work)
    stakes[LOST + RIVAL] = worth[rival]
    stakes[STAKE + MOVER] = max(worth[seat] - stakes[LOST + MOVER], least)
    stakes[STAKE + RIVAL] = max(rivals_win - stakes[LOST + RIVAL], least)
    prizes.suppose(facts, rival, rival, False, work)
    for role in range(2):
        stakes[IF_FOLDED + role] = (worth[rival if role else seat] - stakes[LOST + role]) / stakes[
            STAKE + role
        ]


def _describe_chips(facts: Numbers, rival: int, out: Numbers, work: Numbers) -> None:
    seat, to_call, price = facts[at.SEAT], facts[at.TO_CALL], at.call_total(facts)
    pot, left, deepest = facts[at.POT] + to_call, facts[at.STACKS + seat] - to_call, 0
    for other in range(facts[at.PLAYERS]):
        if other != seat:
            pot -= max(0, facts[at.BETS + other] - price)
            if at.is_in(facts, other):
                deepest = max(deepest, facts[at.STACKS + other] + facts[at.BETS + other] - price)
                if not facts[at.STACKS + other]:
                    out[RIVAL_DEPTH + 1] = 1
    pot, depth = max(1, pot), min(left, deepest)
    out[STRUCTURE + facts[at.STRUCTURE]] = out[STAGE + 2 * facts[at.ROUND] - facts[at.DRAWING]] = 1
    _ladder(out, POT, 4, (_log2(pot / facts[at.BIG_BLIND]) - 1) / 1.5)
    _describe_stakes(facts, rival, work)
    if to_call:
        out[PRICE] = 1
        _ladder(out, PRICE + 1, 6, 9 * sqrt(max(0.0, work[STAKES][IF_FOLDED])) - 1)
    if depth > 0:
        out[DEPTH] = 1
        _ladder(out, DEPTH + 1, 7, (_log2(depth / pot) + 3) * 0.8)
        between = min(left, facts[at.STACKS + rival] + facts[at.BETS + rival] - price)
        _ladder(out, RIVAL_DEPTH, 1, (_log2(between / pot) + 3) / 8)
    for slot in range(at.SMALL, SLOTS):
        if at.raise_total(facts, slot):
            size, column = (
                min(2.0, (at.raise_total(facts, slot) - price) / pot),
                RAISE + 3 * (slot - at.SMALL),
            )
            out[column], out[column + 1], out[column + 2] = 1.0, size, sqrt(size)
    out[LIMP] = 1 - (at.offered(facts) >> at.CALL & 1)
    own, theirs = prizes.bubble_factors(facts, rival, work)
    out[BUBBLE], out[BUBBLE + 1] = min(_log2(own), 3.0), min(_log2(theirs), 3.0)
    if prizes.has_prizes(facts):
        out[BUBBLE + 2] = max(-2.0, min(_log2(work[STAKES][STAKE] / pot) / 2, 2.0))


def _describe_players(facts: Numbers, rival: int, out: Numbers) -> None:
    seat, round = facts[at.SEAT], facts[at.ROUND]
    behind = waiting = wagers = 0
    for other in range(facts[at.PLAYERS]):
        wagers += facts[at.line(other, round) + at.RAISES]
        if other != seat and at.is_in(facts, other):
            behind += other > seat
            waiting += not at.has_bet(facts, other, round)
            drawn = facts[at.line(other, at.draws_made(facts, other)) + at.DRAWN]
            if 1 <= drawn <= 2:
                out[CROWD + drawn - 1] += 0.5
            if facts[at.line(other, round) + at.CALLS]:
                out[CROWD + 2] += 0.5
    others = at.players_in(facts) - 2
    _ladder(out, RIVALS, 2, others)
    _ladder(out, BEHIND, 2, behind)
    _ladder(out, WAITING, 1, waiting)
    out[RIVALS + 2], out[BEHIND + 2], out[WAITING + 1] = others / 4, behind / 4, waiting / 4
    _ladder(out, WAGERS, 5, wagers)
    out[ORDER], out[ORDER + 1] = int(rival > seat), round - at.draws_made(facts, rival)
    _describe_line(facts, seat, out, LINES)
    _describe_line(facts, rival, out, LINES + _LINE)


def _describe_line(facts: Numbers, seat: int, out: Numbers, first: int) -> None:
    latest = at.draws_made(facts, seat)
    for ago in range(latest):
        cards = facts[at.line(seat, latest - ago) + at.DRAWN] - 1
        if cards in (0, 1, 3):
            out[first + ago * _DRAW + min(cards, 2)] = 1
    latest = facts[at.ROUND] - facts[at.DRAWING]
    for ago in range(min(3, latest + 1)):
        then, column = at.line(seat, latest - ago), first + 3 * _DRAW + ago * _ROUND
        out[column] = facts[then + at.CHECKS]
        out[column + 1] = min(facts[then + at.CALLS], 2)
        out[column + 2] = min(facts[then + at.RAISES], 3)
        out[column + 3] = min(3.0, 1.5 * facts[then + at.RAISED_BY] / at.WHOLE_POT)


def _describe_range(own: Numbers, out: Numbers, first: int) -> None:
    for band in range(len(_BANDS) - 1):
        share = 0.0
        for held in range(_BANDS[band], _BANDS[band + 1]):
            share += own[held]
        out[first + band] = 3 * sqrt(share) - 0.5
