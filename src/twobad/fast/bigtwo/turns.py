"""One game's deal, legal moves, plays and payoffs, on its row of numbers."""

from __future__ import annotations

import numpy as np

from twobad.bigtwo.sets import FIVES, ONE_SUIT, TOP_CARD
from twobad.fast.bigtwo import layout as at
from twobad.fast.bigtwo.compiler import inner
from twobad.fast.bigtwo.layout import Numbers
from twobad.fast.bigtwo.sets import list_sets, lowest, rank_counts


@inner
def below(game: Numbers, limit: int) -> int:
    """A random number from the game's own SplitMix64 stream."""
    mixed = np.uint64(game[at.RANDOM]) + np.uint64(0x9E3779B97F4A7C15)
    game[at.RANDOM] = np.int64(mixed)
    mixed = (mixed ^ mixed >> np.uint64(30)) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ mixed >> np.uint64(27)) * np.uint64(0x94D049BB133111EB)
    return np.int64(mixed >> np.uint64(32)) * limit >> 32  # type: ignore[return-value]


@inner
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
        hand = game[at.HANDS + seat]
        if hand & dealt & -dealt:
            first = seat
        if (
            table[at.DRAGON]
            and rank_counts(hand) == ONE_SUIT
            and (winner < 0 or hand > game[at.HANDS + winner])
        ):
            winner = seat
    if table[at.SEVENTEEN]:
        game[at.HANDS + first] |= deck[0]
        dealt |= deck[0]
    game[at.TURN], game[at.WINNER] = first if winner < 0 else -1, winner
    game[at.PILE] = game[at.PILE_SEAT] = game[at.PASSED] = game[at.GONE] = 0
    game[at.PILE_POWER], game[at.OPENING] = -1, dealt & -dealt if table[at.OPEN_WITH_LOWEST] else 0


@inner
def next_seat(table: Numbers, game: Numbers, seat: int) -> int:
    seat = seat + 1 if seat + 1 < table[at.PLAYERS] else 0
    while table[at.LOCK_OUT] and game[at.PASSED] >> seat & 1:
        seat = seat + 1 if seat + 1 < table[at.PLAYERS] else 0
    return seat


@inner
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
    if table[at.DUTIES] != at.NO_DUTIES and (singles or n):
        guarding = game[at.HANDS + next_seat(table, game, seat)].bit_count() == 1
        if guarding:
            singles = 0 if n else 1 << singles.bit_length() - 1
        if table[at.DUTIES] == at.NEXT_DUTIES:
            may_pass &= not (guarding and pile < 52)
        else:
            for other in range(table[at.PLAYERS]):
                if other != seat and game[at.HANDS + other].bit_count() == 1:
                    may_pass &= pile >= 52 and other != game[at.PILE_SEAT]
    return singles, n, may_pass


@inner
def list_legal(table: Numbers, game: Numbers, masks: Numbers, powers: Numbers) -> int:
    """List every legal move. The pass is last, with no cards."""
    singles, n, may_pass = options(table, game, masks, powers)
    while singles:
        masks[n], powers[n] = singles & -singles, lowest(singles)
        singles &= singles - 1
        n += 1
    masks[n], powers[n] = 0, -1
    return n + may_pass


@inner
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


@inner
def play(table: Numbers, game: Numbers, mask: int, power: int) -> None:
    seat = game[at.TURN]
    if mask:
        game[at.HANDS + seat] ^= mask
        game[at.GONE] |= mask
        game[at.PILE], game[at.PILE_POWER], game[at.PILE_SEAT], game[at.OPENING] = mask, power, seat, 0
        if not table[at.LOCK_OUT]:
            game[at.PASSED] = 0
        if not game[at.HANDS + seat]:
            game[at.TURN], game[at.WINNER] = -1, seat
            return
        ended = table[at.TOP_TWO] != 0 and mask >= TOP_CARD and power < FIVES
    else:
        game[at.PASSED] |= 1 << seat
        ended = game[at.PASSED].bit_count() == table[at.PLAYERS] - 1
    if ended:
        game[at.TURN], game[at.PILE], game[at.PILE_POWER], game[at.PASSED] = game[at.PILE_SEAT], 0, -1, 0
    else:
        game[at.TURN] = next_seat(table, game, seat)


@inner
def pay(table: Numbers, game: Numbers, payoffs: Numbers) -> None:
    players, winner, total = table[at.PLAYERS], game[at.WINNER], 0
    for seat in range(players):
        payoffs[seat] = 0 if seat == winner else -table[at.PENALTIES + game[at.HANDS + seat].bit_count()]
        total -= payoffs[seat]
    if table[at.PAIRWISE]:
        for seat in range(players):
            payoffs[seat] = total + players * payoffs[seat]
    else:
        payoffs[winner] = total
