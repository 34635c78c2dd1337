"""What Master's network is told, in whole numbers where ONE stands for one.

The trainer compiles these functions as they stand. A "ladder" has a column for each step of a quantity, set
where the quantity reaches that step, so that neighbouring values share what is learned.
"""

from __future__ import annotations

from twobad.bots.badugi.master2 import facts as at
from twobad.bots.badugi.master2.hand import WHOLE_DECK, best_sets, clashing, top_rank, up_to, without_top

ONE = 32
_widths: list[int] = []


def _columns(width: int) -> int:
    _widths.append(width)
    return sum(_widths) - width


# The hand. Ranks count down from the king, so that more is better and a missing set is 0.
FOUR = _columns(10)  # a ladder of a badugi's top card
FOUR_RANKS = _columns(3)  # its top three cards
THREE = _columns(11)  # the same for the best three cards
THREE_SECOND = _columns(4)
THREE_RANKS = _columns(3)
TWO = _columns(8)  # and for the best two
TWO_RANKS = _columns(2)
LOWEST = _columns(1)
OUTS = _columns(4)  # live cards that make a badugi: any, up to a ten, up to a seven; and those seen
TWO_OUTS = _columns(1)  # live cards up to an eight that go with the best two
BLOCKERS = _columns(3)  # cards seen: all, up to an eight, up to a four
# The table.
STRUCTURE = _columns(3)
STAGE = _columns(7)  # the four betting rounds and three draws
PLAYERS = _columns(2)  # more than two; how many
RIVALS = _columns(3)  # still in: more than one, more than two; how many
BEHIND = _columns(3)  # of those, the ones who draw later: any, more than one; how many
WAITING = _columns(1)  # rivals who have not moved in this round
BLIND = _columns(1)  # what this seat posted
POT = _columns(3)  # a ladder of its logarithm in big blinds
PRICE = _columns(6)  # anything to call; a ladder of its share of the pot
DEPTH = _columns(6)  # any chips left to bet after a call; a ladder of their logarithm in pots
ALL_IN = _columns(1)  # a rival is
RAISE = _columns(3)  # one is legal; the least and the most, in pots
WAGERS = _columns(4)  # a ladder of this round's bets and raises
CROWD = _columns(3)  # rivals who last stood pat, who last drew one, and who called in this round
# Three players' lines: this seat's, its main rival's, and the next rival's. The latest draw or round is
# first.
_DRAW, _ROUND = 3, 4  # pat, one card, three or more; checks, calls, raises and their size
OWN_LINE = _columns(3 * _DRAW + 4 * _ROUND)
OWN_RAISES = OWN_LINE + 3 * _DRAW + 2  # in this round
RIVAL_LINE = _columns(3 * _DRAW + 4 * _ROUND)
RIVAL = _columns(4)  # draws later; has drawn for this round; its distance from the button; what it posted
OTHER_LINE = _columns(2 * _DRAW + 2 * _ROUND)
OTHER = _columns(1)  # draws later
FEATURES = sum(_widths)


def describe(facts: list[int], out: list[int]) -> tuple[int, int]:
    """Fill in FEATURES zeros, and give the pot that a call would play for, and the main rival's seat."""
    describe_hand(facts[at.HAND], facts[at.HAND] | facts[at.DISCARDS], out)
    pot = _describe_chips(facts, out)
    return pot, _describe_players(facts, out)


def _ladder(out: list[int], first: int, steps: int, value: int) -> None:
    """`value` is in steps of ONE."""
    for step in range(steps):
        out[first + step] = max(0, min(ONE, value - step * ONE))


def _log2(above: int, below: int) -> int:
    """The logarithm of a ratio, straight between powers of two, and no less than -8."""
    ratio = max(1, min(256 * above // below, 1 << 30))
    whole = ratio.bit_length() - 1
    return ONE * (whole - 9) + (ONE * ratio >> whole)


def _describe_ranks(cards: int, out: list[int], first: int, count: int) -> None:
    for place in range(count):
        out[first + place] = ONE * (13 - top_rank(cards)) // 8
        cards = without_top(cards)


def describe_hand(hand: int, seen: int, out: list[int]) -> None:
    one, two, three, four = best_sets(hand)
    if four:
        _ladder(out, FOUR, 10, ONE * (13 - top_rank(four)))
        _describe_ranks(four, out, FOUR_RANKS, 3)
    if three:
        _ladder(out, THREE, 11, ONE * (13 - top_rank(three)))
        _ladder(out, THREE_SECOND, 4, ONE * (9 - top_rank(without_top(three))) // 2)
        _describe_ranks(three, out, THREE_RANKS, 3)
        outs = WHOLE_DECK & ~clashing(three)
        out[OUTS] = ONE * (outs & ~seen).bit_count() // 10
        out[OUTS + 1] = ONE * (outs & ~seen & up_to(9)).bit_count() // 7
        out[OUTS + 2] = ONE * (outs & ~seen & up_to(6)).bit_count() // 4
        out[OUTS + 3] = ONE * (outs & seen & ~hand).bit_count() // 2
    if two:
        out[TWO] = ONE
        _ladder(out, TWO + 1, 7, ONE * (8 - top_rank(two)))
        _describe_ranks(two, out, TWO_RANKS, 2)
        out[TWO_OUTS] = ONE * (up_to(7) & ~clashing(two) & ~seen).bit_count() // 12
    _describe_ranks(one, out, LOWEST, 1)
    out[BLOCKERS] = ONE * (seen.bit_count() - 4) // 5
    out[BLOCKERS + 1] = ONE * (seen & up_to(7)).bit_count() // 4
    out[BLOCKERS + 2] = ONE * (seen & up_to(3)).bit_count() // 3


def _describe_chips(facts: list[int], out: list[int]) -> int:
    seat, to_call = facts[at.SEAT], facts[at.TO_CALL]
    price, left = facts[at.BETS + seat] + to_call, facts[at.STACKS + seat] - to_call
    pot, deepest = facts[at.POT] + to_call, 0
    for other in range(facts[at.PLAYERS]):
        if other != seat:
            pot -= max(0, facts[at.BETS + other] - price)
            if not facts[at.FOLDED] >> other & 1:
                deepest = max(deepest, facts[at.STACKS + other] + facts[at.BETS + other] - price)
                if not facts[at.STACKS + other]:
                    out[ALL_IN] = ONE
    pot, depth = max(1, pot), min(left, deepest)
    out[STRUCTURE + facts[at.STRUCTURE]] = ONE
    out[STAGE + 2 * facts[at.ROUND] - facts[at.DRAWING]] = ONE
    out[BLIND] = ONE * facts[at.POSTED + seat] // facts[at.BIG_BLIND]
    _ladder(out, POT, 3, (_log2(pot, facts[at.BIG_BLIND]) - ONE) // 2)
    if to_call:
        out[PRICE] = ONE
        _ladder(out, PRICE + 1, 5, 14 * ONE * to_call // pot)
    if depth:
        out[DEPTH] = ONE
        _ladder(out, DEPTH + 1, 5, (_log2(depth, pot) + 3 * ONE) * 5 // 8)
    if facts[at.MOST]:
        out[RAISE] = ONE
        out[RAISE + 1] = min(ONE, ONE * (facts[at.LEAST] - price) // pot)
        out[RAISE + 2] = min(ONE, ONE * (facts[at.MOST] - price) // pot)
    return pot


def _last_draw(facts: list[int], seat: int) -> int:
    """The round of a seat's latest draw, or 0."""
    round = facts[at.ROUND]
    return round if facts[at.summary(seat, round) + at.DRAWN] else max(0, round - 1)


def _threat(facts: list[int], seat: int) -> int:
    """Orders rivals: this round's last raiser, then who drew fewest, raised last, or has moved at all."""
    now, raised = at.summary(seat, facts[at.ROUND]), 0
    for round in range(facts[at.ROUND] + 1):
        raised = max(raised, min(facts[at.summary(seat, round) + at.LAST_RAISE], 1023))
    drawn = facts[at.summary(seat, _last_draw(facts, seat)) + at.DRAWN] or 2
    latest = raised if facts[now + at.RAISES] else 0
    return (((latest * 8 + 6 - drawn) * 1024 + raised) * 2 + (facts[now + at.CALLS] > 0)) * 8 + seat


def _describe_players(facts: list[int], out: list[int]) -> int:
    seat, players, round = facts[at.SEAT], facts[at.PLAYERS], facts[at.ROUND]
    rivals = behind = first = second = 0
    wagers = facts[at.summary(seat, round) + at.RAISES]
    for other in range(players):
        now = at.summary(other, round)
        if other == seat:
            continue
        wagers += facts[now + at.RAISES]
        if not facts[at.FOLDED] >> other & 1:
            rivals += 1
            behind += other > seat
            threat = _threat(facts, other)
            first, second = max(first, threat), max(second, min(first, threat))
            drawn = facts[at.summary(other, _last_draw(facts, other)) + at.DRAWN]
            if 1 <= drawn <= 2:
                out[CROWD + drawn - 1] += ONE // 2
            if facts[now + at.CALLS]:
                out[CROWD + 2] += ONE // 2
            elif not facts[now + at.CHECKS] + facts[now + at.RAISES]:
                out[WAITING] += ONE // 4
    out[PLAYERS], out[PLAYERS + 1] = ONE * (players > 2), ONE * (players - 2) // 6
    _ladder(out, RIVALS, 2, ONE * (rivals - 1))
    _ladder(out, BEHIND, 2, ONE * behind)
    out[RIVALS + 2], out[BEHIND + 2] = ONE * (rivals - 1) // 4, ONE * behind // 4
    _ladder(out, WAGERS, 4, ONE * wagers)
    rival = first & 7
    _describe_line(facts, seat, out, OWN_LINE, 3, 4)
    _describe_line(facts, rival, out, RIVAL_LINE, 3, 4)
    out[RIVAL], out[RIVAL + 1] = ONE * (rival > seat), ONE * (_last_draw(facts, rival) == round)
    out[RIVAL + 2] = ONE * (players - 1 - rival) // 4
    out[RIVAL + 3] = ONE * facts[at.POSTED + rival] // facts[at.BIG_BLIND]
    if rivals > 1:
        _describe_line(facts, second & 7, out, OTHER_LINE, 2, 2)
        out[OTHER] = ONE * (second & 7 > seat)
    return rival


def _describe_line(facts: list[int], seat: int, out: list[int], first: int, draws: int, rounds: int) -> None:
    latest = _last_draw(facts, seat)
    for ago in range(min(draws, latest)):
        cards, column = facts[at.summary(seat, latest - ago) + at.DRAWN] - 1, first + ago * _DRAW
        if cards != 2:
            out[column + min(cards, 2)] = ONE
    for ago in range(min(rounds, facts[at.ROUND] + 1)):
        then, column = at.summary(seat, facts[at.ROUND] - ago), first + draws * _DRAW + ago * _ROUND
        out[column] = ONE * facts[then + at.CHECKS]
        out[column + 1] = ONE * min(facts[then + at.CALLS], 2)
        out[column + 2] = ONE * min(facts[then + at.RAISES], 3)
        out[column + 3] = min(3 * ONE, 3 * ONE * facts[then + at.RAISED_BY] // (2 * at.WHOLE_POT))
