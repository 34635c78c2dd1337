"""Computes version 2's own features, from its beliefs about the opponents and from the house rules."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from twobad.bigtwo.scoring import LOWEST_TWO, bombs_in
from twobad.bigtwo.sets import ONE_SUIT
from twobad.bots.bigtwo.features import columns as common_col
from twobad.bots.bigtwo.features import describing as common
from twobad.bots.bigtwo.features.describing import ONE, Position, Row, opponent
from twobad.bots.bigtwo.master2 import columns as col
from twobad.bots.bigtwo.master2.beliefs import SURE, chance_beaten, paired_ranks
from twobad.bots.bigtwo.master2.columns import BELIEF_SIZE, MOVE_SIZE, OUTLOOK_SIZE
from twobad.bots.bigtwo.master2.stakes import doublings, stake
from twobad.bots.bigtwo.odds import Order, zeros
from twobad.bots.bigtwo.splits import CARDS, PACK, Shape, pack_at, plan


class Opposition(NamedTuple):
    """The three places round the table."""

    beliefs: Sequence[int]  # a row of BELIEF for each
    counts: tuple[int, int, int]  # 0 where a place is empty
    unseen: int


def set_chances(others: Opposition, size: int, top: int, risk: int, locked: int) -> tuple[int, int]:
    """The chances that a set holds the trick, and that nobody goes out on it. `locked` has a bit a place."""
    holds = safe = SURE
    for slot in range(3):
        if others.counts[slot] >= size and not locked >> slot & 1:
            missed = SURE - chance_beaten(others.beliefs, slot * BELIEF_SIZE, others.unseen, size, top, risk)
            holds = holds * missed + SURE // 2 >> 6
            if others.counts[slot] == size:
                safe = safe * missed + SURE // 2 >> 6
    return holds, safe


def describe_outlook(
    out: Row, at: int, shape: Shape, others: Opposition, cards: int, memo: list[int]
) -> None:
    """Rate the best split of these cards. `memo` caches `set_chances` of singles, pairs and triples."""
    in_fives, first_five, second_five = pack_at(shape, plan(shape, cards)[1])
    fives, rest = (first_five >= 0) + (second_five >= 0), cards ^ in_fives
    total = losses = at_risk = 0
    run_out = all_safe = weakest = riskiest = SURE
    while fives or rest:
        if fives:
            size, fives = 5, fives - 1
            holds, safe = set_chances(others, 5, 0, second_five if fives else first_five, 0)
            out[at + col.BEST_FIVE] = max(out[at + col.BEST_FIVE], holds >> 1)
        else:
            low = (rest & -rest).bit_length() - 1 & ~3
            part = shape.parts[4 * low + (rest >> low & 15)]
            size, key = part.bit_count(), 4 * low + part
            rest ^= part << low
            if not memo[key]:
                holds, safe = set_chances(others, size, low + part.bit_length() - 1, shape.risks[key], 0)
                memo[key] = 1 << 16 | holds << 8 | safe
            holds, safe = memo[key] >> 8 & 255, memo[key] & 255
            if size == 1:
                best = out[at + col.BEST_SINGLE]
                out[at + col.BEST_SINGLE + 1] = max(out[at + col.BEST_SINGLE + 1], min(best, holds >> 1))
                out[at + col.BEST_SINGLE] = max(best, holds >> 1)
            elif size == 2:
                out[at + col.BEST_PAIR] = max(out[at + col.BEST_PAIR], holds >> 1)
        # The weakest set goes last, so it need not hold.
        total, at_risk = total + holds, at_risk + size * (SURE - safe)
        losses += SURE - max(holds, weakest)
        run_out, weakest = run_out * max(holds, weakest) >> 6, min(holds, weakest)
        all_safe, riskiest = all_safe * max(safe, riskiest) >> 6, min(safe, riskiest)
    out[at + col.HOLDS], out[at + col.LOSSES], out[at + col.RUN_OUT] = total >> 3, losses >> 3, run_out
    out[at + col.SAFE], out[at + col.CARDS_AT_RISK] = all_safe >> 1, at_risk >> 3
    ways = 0
    for pack in range(PACK, len(shape.packs), PACK):
        ways += not shape.packs[pack + CARDS] & ~cards
    out[at + col.FIVES], out[at + col.PAIRED_RANKS] = 4 * min(ways, 8), 8 * paired_ranks(cards).bit_count()


def describe_stake(out: Row, at: int, house: Sequence[int], order: Order, cards: int, one_set: bool) -> None:
    doubled = doublings(house, order.spans, cards)
    out[at + col.STAKE], out[at + col.DOUBLINGS] = stake(house, cards, doubled), 24 * doubled
    if house[col.BIG_FINISH] and (cards >> LOWEST_TWO or bombs_in(cards, order.spans)):
        out[at + col.MAY_FINISH_BIG], out[at + col.MUST_FINISH_BIG] = ONE, ONE * one_set


def describe_answers(out: Row, at: int, others: Opposition, mask: int, risk: int, locked: int) -> None:
    size, top = mask.bit_count(), mask.bit_length() - 1
    for slot in range(3):
        if others.counts[slot] >= size and not locked >> slot & 1:
            out[at + slot] = (
                chance_beaten(others.beliefs, slot * BELIEF_SIZE, others.unseen, size, top, risk) >> 1
            )


def count_at(position: Position, slot: int) -> int:
    seat = opponent(position.seat, position.counts, slot)
    return position.counts[seat] if seat >= 0 else 0


def observe(
    position: Position,
    order: Order,
    house: Sequence[int],
    beliefs: Sequence[int],
    sets: tuple[Sequence[int], Sequence[int]],
    legal: tuple[Sequence[int], Sequence[int]],
    breaches: Sequence[int],
    state: Row,
    moves: Row,
) -> None:
    """Fill the zeros of `state` and `moves`, common columns first. `breaches` marks a broken duty."""
    shape = common.observe(position, order, sets, legal, state, moves, MOVE_SIZE)
    counts = count_at(position, 0), count_at(position, 1), count_at(position, 2)
    others, memo = Opposition(beliefs, counts, position.unseen), zeros(208)
    locked = describe_state(state, position, order, house, shape, others, memo)
    for index in range(len(legal[0])):
        moves[index * MOVE_SIZE + col.BREAKS_DUTY] = 2 * ONE * breaches[index]
    describe_moves(moves, state, position.hand, legal[0], order, house, shape, others, memo, locked)


def describe_state(
    state: Row,
    position: Position,
    order: Order,
    house: Sequence[int],
    shape: Shape,
    others: Opposition,
    memo: list[int],
) -> int:
    """Gives a bit for each place that is locked out of the trick."""
    hand, unseen, beliefs = position.hand, position.unseen, others.beliefs
    locked = owner = rivals = 0
    for slot in range(3):
        if others.counts[slot]:
            rivals += 1
            seen = common_col.OPPONENTS_AT + slot * common_col.OPPONENT_SIZE
            if position.table[common_col.LOCK_OUT] and state[seen + common_col.PASSED]:
                locked |= 1 << slot
            if state[seen + common_col.OWNS_PILE]:
                owner = 1 << slot
            for index in range(slot * BELIEF_SIZE, (slot + 1) * BELIEF_SIZE):
                state[col.BELIEFS_AT + index] = beliefs[index] >> 1
    for index in range(col.SETTINGS):
        state[col.HOUSE_AT + index] = house[index]
    describe_outlook(state, col.OUTLOOK_AT, shape, others, hand, memo)
    describe_stake(state, col.OUTLOOK_AT, house, order, hand, state[common_col.FEWEST] == 5)
    if position.pile:
        risk = SURE - state[common_col.PILE_AT + common_col.PILE_STRENGTH]
        describe_answers(state, col.PILE_BEATEN, others, position.pile, risk, locked | owner)
    twos = (unseen >> LOWEST_TWO).bit_count()
    state[col.DOUBLING_TWOS] = house[col.PER_TWO] * twos >> 1
    state[col.FINISHING_TWOS] = house[col.BIG_FINISH] * twos >> 1
    state[col.GONE_OUT] = ONE * (len(position.counts) - 1 - rivals)
    state[col.RIVALS_FOR_PLACES + rivals - 1] = house[col.FOR_PLACES]
    return locked


def describe_moves(
    moves: Row,
    state: Row,
    hand: int,
    masks: Sequence[int],
    order: Order,
    house: Sequence[int],
    shape: Shape,
    others: Opposition,
    memo: list[int],
    locked: int,
) -> None:
    for index in range(len(masks)):
        mask, at = masks[index], index * MOVE_SIZE
        left = at + col.LEFT_AT
        if not mask:
            for column in range(OUTLOOK_SIZE):
                moves[left + column] = state[col.OUTLOOK_AT + column]
            continue
        describe_outlook(moves, left, shape, others, hand ^ mask, memo)
        describe_stake(moves, left, house, order, hand ^ mask, moves[at + common_col.FEWEST] == 5)
        risk = SURE - moves[at + common_col.PLAY_AT + common_col.STRENGTH]
        describe_answers(moves, at + col.BEATEN, others, mask, risk, locked)
        holds, safe = set_chances(others, mask.bit_count(), mask.bit_length() - 1, risk, locked)
        moves[at + col.HOLDS_TRICK], moves[at + col.LETS_OUT] = holds >> 1, SURE - safe >> 1
        moves[at + col.WAY_OUT] = holds * moves[left + col.RUN_OUT] >> 6
        moves[at + col.HOLDS_CHANGE] = 2 * (moves[left + col.HOLDS] - state[col.OUTLOOK_AT + col.HOLDS])
        moves[at + col.LOSSES_CHANGE] = 2 * (moves[left + col.LOSSES] - state[col.OUTLOOK_AT + col.LOSSES])
        ranks = (mask | mask >> 1 | mask >> 2 | mask >> 3) & ONE_SUIT
        moves[at + col.SAME_RANK_LEFT] = 8 * ((hand ^ mask) & ranks * 15).bit_count()
        moves[at + col.STAKE_SAVED] = state[col.OUTLOOK_AT + col.STAKE] - moves[left + col.STAKE]
        moves[at + col.DOUBLINGS_SHED] = state[col.OUTLOOK_AT + col.DOUBLINGS] - moves[left + col.DOUBLINGS]
        moves[at + col.CARDS_PLAYED_FOR_PLACES] = house[col.FOR_PLACES] * mask.bit_count() >> 2
