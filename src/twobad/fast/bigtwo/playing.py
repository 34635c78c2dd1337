"""One game's deal, legal moves, plays and payoffs, on its row of numbers."""

from __future__ import annotations

import numpy as np

from twobad.bigtwo import scoring
from twobad.bigtwo.scoring import LOWEST_TWO
from twobad.bigtwo.sets import BOMBS, FIVES, ONE_SUIT, TOP_CARD
from twobad.bots.bigtwo.search import layout as at
from twobad.fast.batch import Numbers
from twobad.fast.bigtwo.cards import list_sets, lowest, rank_counts, ranks_with
from twobad.fast.jit import inline

bombs_in = inline(scoring.bombs_in)


@inline
def below(game: Numbers, limit: int) -> int:
    """A random number from the game's own SplitMix64 stream."""
    mixed = np.uint64(game[at.RANDOM]) + np.uint64(0x9E3779B97F4A7C15)
    game[at.RANDOM] = np.int64(mixed)
    mixed = (mixed ^ mixed >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.int64(mixed >> np.uint64(32)) * limit >> 32  # type: ignore[return-value]


@inline
def deal(table: Numbers, game: Numbers, deck: Numbers) -> None:
    """Shuffle and begin. `deck` is scratch space."""
    for place in range(52):
        deck[place] = 1 << place
    left, dealt = 52, 0
    for seat in range(4):
        hand = 0
        if seat < table[at.PLAYERS]:
            for _ in range(17 if table[at.SEVENTEEN] else 13):
                drawn = below(game, left)
                left -= 1
                hand |= deck[drawn]
                deck[drawn] = deck[left]
        game[at.HANDS + seat] = hand
        dealt |= hand
    first, winner = 0, -1
    for seat in range(4):
        if game[at.HANDS + seat] & dealt & -dealt:
            first = seat
    if table[at.SEVENTEEN]:
        game[at.HANDS + first] |= deck[0]
        dealt |= deck[0]
    for seat in range(table[at.PLAYERS] if table[at.DRAGON] else 0):
        hand = game[at.HANDS + seat]
        if ranks_with(rank_counts(hand), 1) == ONE_SUIT and (winner < 0 or hand > game[at.HANDS + winner]):
            winner = seat
    game[at.TURN], game[at.WINNER] = first if winner < 0 else -1, winner
    game[at.PILE] = game[at.PILE_SEAT] = game[at.PASSED] = game[at.GONE] = game[at.OUT] = 0
    game[at.BREAKER] = -1
    game[at.PILE_POWER], game[at.OPENING] = -1, dealt & -dealt if table[at.OPEN_WITH_LOWEST] else 0


@inline
def next_seat(table: Numbers, game: Numbers, seat: int) -> int:
    seat = seat + 1 if seat + 1 < table[at.PLAYERS] else 0
    while (game[at.OUT] | game[at.PASSED] * table[at.LOCK_OUT]) >> seat & 1:
        seat = seat + 1 if seat + 1 < table[at.PLAYERS] else 0
    return seat


@inline
def guards(table: Numbers, game: Numbers) -> bool:
    """Whether the seat to act plays just before one with a single card."""
    return bool(game[at.HANDS + next_seat(table, game, game[at.TURN])].bit_count() == 1)


@inline
def breaks_duty(table: Numbers, game: Numbers, mask: int, several: bool) -> bool:
    """Whether this move risks paying for all. `several` says that a set of several cards could be played."""
    if not table[at.PAY_FOR_ALL] or mask & mask - 1 or not guards(table, game):
        return False
    hand, pile = game[at.HANDS + game[at.TURN]], game[at.PILE_POWER]
    highest = game[at.OPENING] if game[at.OPENING] else 1 << hand.bit_length() - 1
    if mask:
        return bool(several or mask != highest)
    return bool(pile < 52 and (several or highest >> pile > 1))


@inline
def options(table: Numbers, game: Numbers, masks: Numbers, powers: Numbers) -> tuple[int, int, bool]:
    """The legal singles as one mask, how many larger sets were listed, and whether passing is legal."""
    seat, pile = game[at.TURN], game[at.PILE_POWER]
    hand = game[at.HANDS + seat]
    singles = hand & -1 << pile + 1 if pile < 52 else 0
    n = list_sets(table, hand, pile, masks, powers)
    if game[at.OPENING]:
        singles, listed, n = game[at.OPENING], n, 0
        for index in range(listed):
            masks[n], powers[n] = masks[index], powers[index]
            n += masks[n] & singles != 0
    may_pass = pile >= 0
    if table[at.DUTIES] != at.NO_DUTIES and not table[at.PAY_FOR_ALL] and (singles or n):
        guarding = guards(table, game)
        if guarding:
            singles = 0 if n else 1 << singles.bit_length() - 1
        if table[at.DUTIES] == at.NEXT_DUTIES:
            may_pass &= not (guarding and pile < 52)
        else:
            for other in range(table[at.PLAYERS]):
                if other != seat and game[at.HANDS + other].bit_count() == 1:
                    may_pass &= pile >= 52 and other != game[at.PILE_SEAT]
    return singles, n, may_pass


@inline
def list_legal(table: Numbers, game: Numbers, masks: Numbers, powers: Numbers) -> int:
    """List every legal move. The pass is last, with no cards."""
    singles, n, may_pass = options(table, game, masks, powers)
    while singles:
        masks[n], powers[n] = singles & -singles, lowest(singles)
        singles &= singles - 1
        n += 1
    masks[n], powers[n] = 0, -1
    return n + may_pass


@inline
def greedy_choice(masks: Numbers, powers: Numbers, n: int) -> int:
    best = 0
    for index in range(1, n):
        longer = masks[index].bit_count() - masks[best].bit_count()
        differing = masks[index] ^ masks[best]
        lower = powers[index] < powers[best] or (
            powers[index] == powers[best] and masks[index] & differing & -differing != 0
        )
        if longer > 0 or (longer == 0 and lower):
            best = index
    return best


@inline
def play(table: Numbers, game: Numbers, mask: int, power: int, several: bool) -> None:
    seat, breaks, ended = game[at.TURN], breaks_duty(table, game, mask, several), False
    if mask:
        game[at.HANDS + seat] ^= mask
        game[at.GONE] |= mask
        game[at.PILE], game[at.PILE_POWER], game[at.PILE_SEAT], game[at.OPENING] = mask, power, seat, 0
        if not table[at.LOCK_OUT]:
            game[at.PASSED] = 0
        if not game[at.HANDS + seat]:
            place = game[at.PLACES + seat] = game[at.OUT].bit_count()
            game[at.OUT] |= 1 << seat
            if not place:
                game[at.WINNER] = seat
            if not table[at.FOR_PLACES] or place == table[at.PLAYERS] - 2:
                game[at.TURN] = -1
                return
        ended = table[at.TOP_TWO] != 0 and mask >= TOP_CARD and power < FIVES
    else:
        game[at.PASSED] |= 1 << seat
    game[at.BREAKER] = seat if breaks else -1
    if ended or (game[at.PASSED] | game[at.OUT] | 1 << game[at.PILE_SEAT]).bit_count() == table[at.PLAYERS]:
        seat, game[at.PILE], game[at.PILE_POWER], game[at.PASSED] = game[at.PILE_SEAT], 0, -1, 0
        game[at.TURN] = seat if game[at.HANDS + seat] else next_seat(table, game, seat)
    else:
        game[at.TURN] = next_seat(table, game, seat)


@inline
def penalty(table: Numbers, hand: int, big_finish: bool) -> int:
    doublings = table[at.PER_TWO] * (hand >> LOWEST_TWO).bit_count() + table[at.BIG_FINISH] * big_finish
    if table[at.PER_BOMB]:
        doublings += bombs_in(hand, table[at.SPANS : at.SPANS + table[at.RUNS]])  # type: ignore[arg-type]
    return int(min(table[at.PENALTIES + hand.bit_count()] << doublings, table[at.CAP]))


@inline
def pay(table: Numbers, game: Numbers, payoffs: Numbers) -> None:
    players, winner, total = table[at.PLAYERS], game[at.WINNER], 0
    if table[at.FOR_PLACES]:
        for seat in range(players):
            place = players - 1 if game[at.HANDS + seat] else game[at.PLACES + seat]
            payoffs[seat] = players - 1 - 2 * place
        return
    big_finish = game[at.PILE] >> LOWEST_TWO > 0 or game[at.PILE_POWER] >= BOMBS
    for seat in range(players):
        payoffs[seat] = 0 if seat == winner else -penalty(table, game[at.HANDS + seat], big_finish)
        total -= payoffs[seat]
    if game[at.BREAKER] >= 0 and game[at.BREAKER] != winner:
        for seat in range(players):
            payoffs[seat] = -total if seat == game[at.BREAKER] else 0
    if table[at.PAIRWISE]:
        for seat in range(players):
            payoffs[seat] = total + players * payoffs[seat]
    else:
        payoffs[winner] = total
