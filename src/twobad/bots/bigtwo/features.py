"""What Master's network is shown: whole numbers in which 32 stands for one.

Cards are measured against those still unseen, so a king counts as a 2 once the aces and 2s are gone.
"""

from __future__ import annotations

from collections.abc import MutableSequence, Sequence
from typing import NamedTuple

from twobad.bigtwo import Rules
from twobad.bigtwo.sets import FIVES, FOUR, KIND_SHIFT
from twobad.bots.bigtwo.odds import Odds, Order, fours_in, group_risk, odds_against, share_above
from twobad.bots.bigtwo.shape import Shape, plan, risk_of, shape_of

Row = MutableSequence[int]

ONE = 32
HAND_SIZE, PILE_SIZE, OPPONENT_SIZE, RULES_SIZE = 44, 8, 28, 12
STATE_SIZE = HAND_SIZE + PILE_SIZE + 3 * OPPONENT_SIZE + RULES_SIZE + 36
MOVE_SIZE = HAND_SIZE + 20

# What is remembered of each seat. PLAYED and DECLINED have an entry for each size of set, and powers are
# stored plus one, so that 0 means never.
PLAYED, DECLINED = 0, 4
LAST_DECLINED, LAST_SINGLE, UNDER_LAST_SINGLE, TOP_SINGLE, HELD_BACK, TWOS, LED = range(8, 15)
MEMORY_SIZE = 15


class Position(NamedTuple):
    """What the seat to act knows. Masks and powers are the engine's, and a pile's power is -1 on a lead."""

    seat: int
    hand: int
    unseen: int
    pile: int
    pile_power: int
    pile_seat: int
    passed: int  # a bit a seat
    counts: Sequence[int]  # for each seat
    memory: Sequence[int]  # MEMORY_SIZE numbers a seat, kept by `remember`
    table: Sequence[int]  # from `describe_rules`


def score_unit(rules: Rules) -> int:
    """The points that the network calls one, so that all tables are learnt on a like scale."""
    if rules.scoring == "ante":
        return 2
    return rules.penalty(13) * (3 if rules.scoring == "pairwise" else 2) // 2


def describe_rules(rules: Rules) -> list[int]:
    """RULES_SIZE settings, and then what is at stake with each number of cards."""
    settings = (
        rules.scoring == "ante",
        rules.scoring == "pairwise",
        bool(rules.multipliers),
        rules.lock_out,
        rules.bombs,
        rules.follow_kind,
        rules.top_two_ends_trick,
        rules.duties != "none",
        rules.duties == "all",
        rules.flushes == "none",
        not rules.triples,
        len(rules.ranking.spans) > 8,
    )
    stakes = [min(ONE * rules.penalty(cards) // rules.penalty(13), 2 * ONE) for cards in range(1, 53)]
    return [ONE * setting for setting in settings] + [0, *stakes]


def size_class(power: int) -> int:
    return min(power >> KIND_SHIFT, 3)


def remember(memory: Row, seat: int, mask: int, power: int, pile_power: int) -> None:
    """Note a seat's move on this pile. A pass has no cards."""
    at = seat * MEMORY_SIZE
    if not mask:
        lowest = at + DECLINED + size_class(pile_power)
        if not memory[lowest] or pile_power < memory[lowest]:
            memory[lowest] = pile_power + 1
        if pile_power < 52:
            memory[at + LAST_DECLINED] = pile_power + 1
        return
    size = size_class(power)
    memory[at + PLAYED + size] += 1
    memory[at + TWOS] += (mask >> 48).bit_count()
    if 0 < memory[at + DECLINED + size] <= power:
        memory[at + HELD_BACK] += 1
    if pile_power < 0:
        memory[at + LED] = size + 1
    if size == 0:
        memory[at + LAST_SINGLE], memory[at + UNDER_LAST_SINGLE] = power + 1, pile_power + 1
        memory[at + TOP_SINGLE] = max(memory[at + TOP_SINGLE], power + 1)


def opponent(seat: int, players: int, slot: int) -> int:
    """The seat that plays next (slot 0), sits across (1) or played last (2), or -1 at a smaller table."""
    if slot == 0 or players == 4:
        return (seat + slot + 1) % players
    return (seat + 2) % 3 if slot == 2 and players == 3 else -1


def counts_around(seat: int, counts: Sequence[int]) -> tuple[int, int, int]:
    players = len(counts)
    return (
        counts[(seat + 1) % players],
        counts[(seat + 2) % players] if players > 2 else 0,
        counts[(seat + 3) % players] if players > 3 else 0,
    )


def tally(out: Row, at: int, size: int, risk: int) -> None:
    """Count a planned set among those of its size: as unbeatable, or shared between two steps of risk."""
    out[at + 3] += 5
    if size == 1:
        start, steps = 8, 5
    elif size == 3:
        start, steps = 20, 1
    else:
        start, steps = 15 if size == 2 else 23, 3
    if risk:
        step, part = risk * steps >> 6, (risk * steps & 63) >> 2
        out[at + start + 1 + step] += 16 - part
        out[at + start + 1 + min(step + 1, steps)] += part
        out[at + 5] += 6
        out[at + 28] += max(48 - risk, 0) >> 2
    else:
        out[at + start] += 16
        out[at + 4] += 12
        out[at + 28] += 12


def describe_hand(out: Row, at: int, shape: Shape, unseen: int, cards: int) -> None:
    """Write HAND_SIZE numbers on the best plan for these cards, into zeros."""
    cost, pack, fewest = plan(shape, cards)
    in_fives, _, first, second = shape.packs[pack]
    count = cards.bit_count()
    out[at], out[at + 1], out[at + 2] = 3 * count, cost >> 3, 5 * fewest
    for risk in (first, second):
        if risk >= 0:
            tally(out, at, 5, risk)
            out[at + 29] = max(out[at + 29], 64 - risk)
    singles = 0
    for rank in range(13):
        suits = (cards ^ in_fives) >> 4 * rank & 15
        while suits:
            part = shape.parts[16 * rank + suits]
            size, risk = part.bit_count(), shape.risks[16 * rank + part]
            tally(out, at, size, risk)
            suits ^= part
            if size == 1:
                if singles < 3:
                    out[at + 30 + singles] = share_above(unseen, 4 * rank + part.bit_length() - 1)
                singles += 1
            elif size == 2:
                out[at + 33] += 12
                out[at + 34] = max(out[at + 34], risk)
                out[at + 35] = 64 - risk
    out[at + 36] = 8 * singles
    out[at + 6], out[at + 7] = ONE * (out[at + 5] <= 6), ONE * (out[at + 5] <= 12)
    out[at + 37], out[at + 38] = ONE * (count == 1), ONE * (count == 2)
    out[at + 39] = 16 * (cards >> 48).bit_count()
    for index in range(min(count, 4)):
        top = cards.bit_length() - 1
        out[at + 40 + index] = 64 - shape.risks[4 * (top & ~3) + (1 << (top & 3))]
        cards ^= 1 << top


def describe_pile(out: Row, at: int, position: Position, risk: int) -> None:
    if position.pile:
        out[at + 1 + size_class(position.pile_power)] = ONE
        out[at + 5] = 12 * max((position.pile_power >> KIND_SHIFT) - 3, 0)
        out[at + 6] = 64 - risk
        out[at + 7] = share_above(position.unseen, position.pile.bit_length() - 1)
    else:
        out[at] = ONE


def lowness(unseen: int, remembered: int) -> int:
    """How much of the unseen cards is above a remembered single, pair or triple; 0 where there was none."""
    if not remembered:
        return 0
    strength = remembered - 1 & 63
    return 4 + share_above(unseen, 4 * strength if size_class(remembered) == 2 else strength)


def describe_opponent(out: Row, at: int, position: Position, seat: int) -> None:
    count, memory, unseen, row = position.counts[seat], position.memory, position.unseen, seat * MEMORY_SIZE
    out[at], out[at + 1], out[at + 2] = ONE, 4 * count, position.table[RULES_SIZE + count]
    for most in range(1, 6):
        out[at + 2 + most] = ONE * (count <= most)
    out[at + 8] = ONE * (position.passed >> seat & 1)
    out[at + 9] = ONE * (position.pile != 0 and position.pile_seat == seat)
    for size in range(4):
        out[at + 10 + size] = (6 if size == 0 else 16) * memory[row + PLAYED + size]
    for size in range(3):
        out[at + 14 + size] = lowness(unseen, memory[row + DECLINED + size])
    if memory[row + DECLINED + 3]:
        out[at + 17] = 10 * (8 - (memory[row + DECLINED + 3] >> KIND_SHIFT))
    for index in range(4):
        out[at + 18 + index] = lowness(unseen, memory[row + LAST_DECLINED + index])
    out[at + 22], out[at + 23] = ONE * min(memory[row + HELD_BACK], 2), 16 * memory[row + TWOS]
    if memory[row + LED]:
        out[at + 23 + memory[row + LED]] = ONE


def describe_cards(out: Row, at: int, hand: int, unseen: int) -> None:
    """36 numbers: the ranks held and unseen, who has the highest cards still out, and the unseen fours."""
    for rank in range(13):
        out[at + rank] = 16 * (hand >> 4 * rank & 15).bit_count()
        out[at + 13 + rank] = 8 * (unseen >> 4 * rank & 15).bit_count()
    live = hand | unseen
    for index in range(min(live.bit_count(), 9)):
        top = live.bit_length() - 1
        out[at + 26 + index] = ONE * (hand >> top & 1)
        live ^= 1 << top
    out[at + 35] = 8 * fours_in(unseen)


def describe_play(
    out: Row, at: int, position: Position, odds: Odds, mask: int, power: int, risk: int
) -> None:
    """Write 15 numbers on a set being played."""
    size, top = mask.bit_count(), mask.bit_length() - 1
    out[at + min(power >> KIND_SHIFT, FOUR)] = ONE
    out[at + 7], out[at + 8] = 64 - risk, ONE * (risk == 0)
    out[at + 9] = share_above(position.unseen, top)
    if power < FIVES:
        # What the same cards would be worth one at a time.
        out[at + 10] = 64 - group_risk(odds, 1, top)
    for seat in range(len(position.counts)):
        if seat != position.seat:
            count = position.counts[seat]
            declined = position.memory[seat * MEMORY_SIZE + DECLINED + size_class(power)]
            if count == size:
                out[at + 11] += risk >> 1
            if count < size or 0 < declined <= power + 1:
                out[at + 12] += 16
    out[at + 13] = ONE * (mask == position.hand)
    out[at + 14] = 5 * (top >> 2)


def observe(
    position: Position,
    order: Order,
    sets: tuple[Sequence[int], Sequence[int]],
    legal: tuple[Sequence[int], Sequence[int]],
    state: Row,
    moves: Row,
) -> None:
    """Fill the zeros of `state`, and of `moves` with MOVE_SIZE numbers for each legal move.

    `sets` (the hand's sets of several cards) and `legal` are each masks and powers, in any order.
    """
    hand, unseen = position.hand, position.unseen
    odds = odds_against(unseen, counts_around(position.seat, position.counts))
    shape = shape_of(hand, odds, order, sets[0], sets[1])
    describe_hand(state, 0, shape, unseen, hand)
    pile_risk = risk_of(shape, odds, order, position.pile, position.pile_power) if position.pile else 0
    describe_pile(state, HAND_SIZE, position, pile_risk)
    at = HAND_SIZE + PILE_SIZE
    for slot in range(3):
        seat = opponent(position.seat, len(position.counts), slot)
        if seat >= 0:
            describe_opponent(state, at, position, seat)
        at += OPPONENT_SIZE
    for index in range(RULES_SIZE):
        state[at + index] = position.table[index]
    describe_cards(state, at + RULES_SIZE, hand, unseen)

    masks, powers = legal
    for index in range(len(masks)):
        mask, power, at = masks[index], powers[index], index * MOVE_SIZE
        if mask:
            describe_hand(moves, at, shape, unseen, hand ^ mask)
            risk = risk_of(shape, odds, order, mask, power)
            describe_play(moves, at + HAND_SIZE, position, odds, mask, power, risk)
            moves[at + HAND_SIZE + 15] = ONE if risk == 0 and moves[at + 6] else 0  # a sure way out
        else:
            for column in range(HAND_SIZE):
                moves[at + column] = state[column]
            moves[at + HAND_SIZE + 16] = ONE
        moves[at + HAND_SIZE + 17] = 4 * (moves[at + 1] - state[1])
        moves[at + HAND_SIZE + 18] = 4 * (moves[at + 2] - state[2])
        moves[at + HAND_SIZE + 19] = position.table[RULES_SIZE + (hand ^ mask).bit_count()]
