"""Computes the common features: integers in which 32 stands for one. Numba compiles this file as it is.

Cards are measured against those still unseen, so a king counts as a 2 once the aces and 2s are gone.
"""

from __future__ import annotations

from collections.abc import MutableSequence, Sequence
from typing import NamedTuple

from twobad.bigtwo import Rules
from twobad.bigtwo.sets import FIVES, FOUR, KIND_SHIFT
from twobad.bots.bigtwo.features import columns as col
from twobad.bots.bigtwo.features.columns import HAND_SIZE, OPPONENT_SIZE, RULES_SIZE
from twobad.bots.bigtwo.odds import Odds, Order, fours_in, group_risk, odds_against, share_above
from twobad.bots.bigtwo.splits import Shape, pack_at, plan, risk_of, shape_of

Row = MutableSequence[int]

ONE = 32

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
    """The points that the network calls one, so that rewards have a similar scale at every table."""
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


def opponent(seat: int, counts: Sequence[int], slot: int) -> int:
    """The seat that plays next (slot 0), sits across (1) or played last (2), or -1 where too few are in."""
    first = second = third = -1
    for step in range(len(counts) - 1, 0, -1):
        other = (seat + step) % len(counts)
        if counts[other]:
            first, second, third = other, first, second
    if third < 0:
        second, third = -1, second
    return first if slot == 0 else second if slot == 1 else third


def counts_around(seat: int, counts: Sequence[int]) -> tuple[int, int, int]:
    players = len(counts)
    return (
        counts[(seat + 1) % players],
        counts[(seat + 2) % players] if players > 2 else 0,
        counts[(seat + 3) % players] if players > 3 else 0,
    )


def tally(out: Row, at: int, size: int, risk: int) -> None:
    """Count a planned set among those of its size: as unbeatable, or shared between two steps of risk."""
    out[at + col.SETS] += 5
    if size == 1:
        start, steps = col.SINGLES_BY_RISK, 5
    elif size == 3:
        start, steps = col.TRIPLES_BY_RISK, 1
    else:
        start, steps = col.PAIRS_BY_RISK if size == 2 else col.FIVES_BY_RISK, 3
    if risk:
        step, part = risk * steps >> 6, (risk * steps & 63) >> 2
        out[at + start + 1 + step] += 16 - part
        out[at + start + 1 + min(step + 1, steps)] += part
        out[at + col.BEATABLE] += 6
        out[at + col.CONTROL] += max(48 - risk, 0) >> 2
    else:
        out[at + start] += 16
        out[at + col.SURE] += 12
        out[at + col.CONTROL] += 12


def describe_hand(out: Row, at: int, shape: Shape, unseen: int, cards: int) -> None:
    """Write HAND_SIZE numbers on the best plan for these cards, into zeros."""
    cost, pack, fewest = plan(shape, cards)
    in_fives, first, second = pack_at(shape, pack)
    count = cards.bit_count()
    out[at + col.CARDS], out[at + col.COST], out[at + col.FEWEST] = 3 * count, cost >> 3, 5 * fewest
    for risk in (first, second):
        if risk >= 0:
            tally(out, at, 5, risk)
            out[at + col.BEST_FIVE] = max(out[at + col.BEST_FIVE], 64 - risk)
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
                    out[at + col.LOW_SINGLES + singles] = share_above(
                        unseen, 4 * rank + part.bit_length() - 1
                    )
                singles += 1
            elif size == 2:
                out[at + col.PAIRS] += 12
                out[at + col.WORST_PAIR] = max(out[at + col.WORST_PAIR], risk)
                out[at + col.BEST_PAIR] = 64 - risk
    out[at + col.SINGLES] = 8 * singles
    out[at + col.ONE_BEATABLE] = ONE * (out[at + col.BEATABLE] <= 6)
    out[at + col.TWO_BEATABLE] = ONE * (out[at + col.BEATABLE] <= 12)
    out[at + col.ONE_CARD], out[at + col.TWO_CARDS] = ONE * (count == 1), ONE * (count == 2)
    out[at + col.TWOS] = 16 * (cards >> 48).bit_count()
    for index in range(min(count, 4)):
        top = cards.bit_length() - 1
        out[at + col.TOP_CARDS + index] = 64 - shape.risks[4 * (top & ~3) + (1 << (top & 3))]
        cards ^= 1 << top


def describe_pile(out: Row, at: int, position: Position, risk: int) -> None:
    if position.pile:
        out[at + col.PILE_SIZE + size_class(position.pile_power)] = ONE
        out[at + col.PILE_KIND] = 12 * max((position.pile_power >> KIND_SHIFT) - 3, 0)
        out[at + col.PILE_STRENGTH] = 64 - risk
        out[at + col.PILE_LOWNESS] = share_above(position.unseen, position.pile.bit_length() - 1)
    else:
        out[at + col.LEADING] = ONE


def lowness(unseen: int, remembered: int) -> int:
    """How much of the unseen cards is above a remembered single, pair or triple; 0 where there was none."""
    if not remembered:
        return 0
    strength = remembered - 1 & 63
    return 4 + share_above(unseen, 4 * strength if size_class(remembered) == 2 else strength)


def describe_opponent(out: Row, at: int, position: Position, seat: int) -> None:
    count, memory, unseen, row = position.counts[seat], position.memory, position.unseen, seat * MEMORY_SIZE
    out[at + col.PRESENT], out[at + col.COUNT] = ONE, 4 * count
    out[at + col.STAKE] = position.table[RULES_SIZE + count]
    for index in range(5):
        out[at + col.AT_MOST + index] = ONE * (count <= index + 1)
    out[at + col.PASSED] = ONE * (position.passed >> seat & 1)
    out[at + col.OWNS_PILE] = ONE * (position.pile != 0 and position.pile_seat == seat)
    for size in range(4):
        out[at + col.PLAYED + size] = (6 if size == 0 else 16) * memory[row + PLAYED + size]
    for size in range(3):
        out[at + col.DECLINED + size] = lowness(unseen, memory[row + DECLINED + size])
    if memory[row + DECLINED + 3]:
        out[at + col.DECLINED_FIVE] = 10 * (8 - (memory[row + DECLINED + 3] >> KIND_SHIFT))
    for index in range(4):
        out[at + col.SINGLES_SEEN + index] = lowness(unseen, memory[row + LAST_DECLINED + index])
    out[at + col.HELD_BACK] = ONE * min(memory[row + HELD_BACK], 2)
    out[at + col.TWOS_PLAYED] = 16 * memory[row + TWOS]
    if memory[row + LED]:
        out[at + col.LED + memory[row + LED] - 1] = ONE


def describe_deck(out: Row, at: int, hand: int, unseen: int) -> None:
    for rank in range(13):
        out[at + col.HELD + rank] = 16 * (hand >> 4 * rank & 15).bit_count()
        out[at + col.UNSEEN + rank] = 8 * (unseen >> 4 * rank & 15).bit_count()
    live = hand | unseen
    for index in range(min(live.bit_count(), 9)):
        top = live.bit_length() - 1
        out[at + col.TOP_LIVE + index] = ONE * (hand >> top & 1)
        live ^= 1 << top
    out[at + col.UNSEEN_FOURS] = 8 * fours_in(unseen)


def describe_play(
    out: Row, at: int, position: Position, odds: Odds, mask: int, power: int, risk: int
) -> None:
    size, top = mask.bit_count(), mask.bit_length() - 1
    out[at + col.KIND + min(power >> KIND_SHIFT, FOUR)] = ONE
    out[at + col.STRENGTH], out[at + col.UNBEATABLE] = 64 - risk, ONE * (risk == 0)
    out[at + col.LOWNESS] = share_above(position.unseen, top)
    if power < FIVES:
        out[at + col.AS_SINGLE] = 64 - group_risk(odds, 1, top)
    for seat in range(len(position.counts)):
        count = position.counts[seat]
        if seat != position.seat and count:
            declined = position.memory[seat * MEMORY_SIZE + DECLINED + size_class(power)]
            if count == size:
                out[at + col.FEEDS] += risk >> 1
            if count < size or 0 < declined <= power + 1:
                out[at + col.UNANSWERED] += 16
    out[at + col.GOES_OUT] = ONE * (mask == position.hand)
    out[at + col.RANK] = 5 * (top >> 2)


def observe(
    position: Position,
    order: Order,
    sets: tuple[Sequence[int], Sequence[int]],
    legal: tuple[Sequence[int], Sequence[int]],
    state: Row,
    moves: Row,
    stride: int,
) -> Shape:
    """Fill the zeros of `state`, and of `moves` with a row every `stride` numbers for each legal move.

    `sets` (the hand's sets of several cards) and `legal` are each masks and powers, in any order.
    """
    odds = odds_against(position.unseen, counts_around(position.seat, position.counts))
    shape = shape_of(position.hand, odds, order, sets[0], sets[1])
    describe_state(state, position, order, odds, shape)
    describe_moves(moves, stride, state, position, order, odds, shape, legal)
    return shape


def describe_state(state: Row, position: Position, order: Order, odds: Odds, shape: Shape) -> None:
    hand, unseen = position.hand, position.unseen
    describe_hand(state, 0, shape, unseen, hand)
    pile_risk = risk_of(shape, odds, order, position.pile, position.pile_power) if position.pile else 0
    describe_pile(state, col.PILE_AT, position, pile_risk)
    for slot in range(3):
        seat = opponent(position.seat, position.counts, slot)
        if seat >= 0:
            describe_opponent(state, col.OPPONENTS_AT + slot * OPPONENT_SIZE, position, seat)
    for index in range(RULES_SIZE):
        state[col.RULES_AT + index] = position.table[index]
    describe_deck(state, col.DECK_AT, hand, unseen)


def describe_moves(
    moves: Row,
    stride: int,
    state: Row,
    position: Position,
    order: Order,
    odds: Odds,
    shape: Shape,
    legal: tuple[Sequence[int], Sequence[int]],
) -> None:
    hand, unseen, (masks, powers) = position.hand, position.unseen, legal
    for index in range(len(masks)):
        mask, power, at = masks[index], powers[index], index * stride
        play = at + col.PLAY_AT
        if mask:
            describe_hand(moves, at, shape, unseen, hand ^ mask)
            risk = risk_of(shape, odds, order, mask, power)
            describe_play(moves, play, position, odds, mask, power, risk)
            moves[play + col.SURE_WAY_OUT] = ONE if risk == 0 and moves[at + col.ONE_BEATABLE] else 0
        else:
            for column in range(HAND_SIZE):
                moves[at + column] = state[column]
            moves[play + col.PASS] = ONE
        moves[play + col.COST_CHANGE] = 4 * (moves[at + col.COST] - state[col.COST])
        moves[play + col.FEWEST_CHANGE] = 4 * (moves[at + col.FEWEST] - state[col.FEWEST])
        moves[play + col.STAKE_AFTER] = position.table[RULES_SIZE + (hand ^ mask).bit_count()]
