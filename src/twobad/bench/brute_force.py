"""The Big Two baseline: at every turn, classify every 1-, 2-, 3- and 5-card combination of the hand.

It stands alone, so that a change to the engine cannot move it. A card is `4 * rank + suit`.
"""

from __future__ import annotations

from itertools import combinations
from random import Random

Cards = tuple[int, ...]
Strength = tuple[int, int]


def classify(cards: Cards) -> Strength | None:
    """The kind and the deciding card or rank of rising cards under `classic`, if they are a set."""
    if len(cards) < 5:
        return (len(cards), cards[-1]) if cards[0] >> 2 == cards[-1] >> 2 else None
    ranks = [card >> 2 for card in cards]
    distinct = len(set(ranks))
    if distinct == 2:
        return (7 if ranks[1] == ranks[3] else 6, ranks[2])
    straight = distinct == 5 and ranks[4] - ranks[0] == 4 and ranks[4] < 12
    if distinct == 5 and len({card & 3 for card in cards}) == 1:
        return (8 if straight else 5, cards[4])
    return (4, cards[4]) if straight else None


def legal_plays(hand: list[int], pile: Cards) -> list[Cards]:
    to_beat, plays = classify(pile) if pile else None, []
    for size in (1, 2, 3, 5):
        for cards in combinations(hand, size):
            strength = classify(cards)
            if strength and (to_beat is None or (size == len(pile) and strength > to_beat)):
                plays.append(cards)
    return plays


def random_game(random: Random) -> None:
    deck = random.sample(range(52), 52)
    hands = [sorted(deck[seat::4]) for seat in range(4)]
    seat, passes = deck.index(0) % 4, 0
    pile: Cards = ()
    while all(hands):
        plays = legal_plays(hands[seat], pile)
        if hands[seat][0] == 0:
            plays = [cards for cards in plays if 0 in cards]
        choice = random.randrange(len(plays) + bool(pile))
        if choice < len(plays):
            pile, passes = plays[choice], 0
            hands[seat] = [card for card in hands[seat] if card not in pile]
        elif (passes := passes + 1) == 3:
            pile = ()
        seat = (seat + 1) % 4
