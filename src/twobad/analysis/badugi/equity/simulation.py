"""How a hand draws in an equity question, and one whole deal played by such rules.

`twobad.fast.badugi.equity` compiles these functions as they stand, so they use only whole numbers and flat
lists. Cards are `badugi.hands.BITS`.
"""

from __future__ import annotations

from collections.abc import MutableSequence, Sequence

from twobad.analysis.prng import below
from twobad.badugi.hands import strength_of

PAT = -1  # a rule: keep everything. Other rules are the highest rank to keep, from 0 for an ace
ANY = 12
EMPTY = (1 << 17) - 1  # a place with no card: it clashes with everything, so it never plays


def rule_at(rules: int, draw: int) -> int:
    """A hand's rule for draw 1, 2 or 3. Each is four bits of `rules`, which hold one more than it."""
    return (rules >> 4 * (draw - 1) & 15) - 1


def strength(cards: Sequence[int], at: int) -> int:
    return strength_of(cards[at], cards[at + 1], cards[at + 2], cards[at + 3])


def discard(cards: MutableSequence[int], at: int, rule: int) -> int:
    """Of the four cards from `at`, empty those above the rule's rank and those that do not play.

    Gives their mask. Where either of two could go, the higher does, whatever their order.
    """
    thrown = 0
    if rule == PAT:
        return thrown
    for place in range(at, at + 4):
        if cards[place] >= 32 << rule:
            thrown |= mask_of(cards[place])
            cards[place] = EMPTY
    value, held = strength(cards, at), 0
    for place in range(at, at + 4):
        held += cards[place] != EMPTY
    for _ in range(held - (value >> 13)):
        worst, worst_place = 0, at
        for place in range(at, at + 4):
            card = cards[place]
            if worst < card < EMPTY:
                cards[place] = EMPTY
                if strength(cards, at) == value:
                    worst, worst_place = card, place
                cards[place] = card
        thrown |= mask_of(worst)
        cards[worst_place] = EMPTY
    return thrown


def mask_of(card: int) -> int:
    """A card's own bit among 52."""
    ranks = card >> 4
    return 0 if card == EMPTY else ranks * ranks * ranks * ranks * (card & 15)


def deal_starts(
    starts: Sequence[int], spans: Sequence[int], cards: MutableSequence[int], random: MutableSequence[int]
) -> int:
    """Give each hand one of its starts, and give the mask of their cards, or -1 if two share one."""
    used = 0
    for hand in range(len(spans) - 1):
        choices = spans[hand + 1] - spans[hand]
        first = 4 * (spans[hand] + (below(random, choices) if choices > 1 else 0))
        for place in range(4):
            card = cards[4 * hand + place] = starts[first + place]
            if used & mask_of(card):
                return -1
            used |= mask_of(card)
    return used


def play_deals(
    deals: int,
    draws: int,
    starts: Sequence[int],  # four places each
    spans: Sequence[int],  # hand h has the starts from spans[h] to spans[h + 1]
    rules: Sequence[int],
    unseen: Sequence[int],  # 1 for a hand that is dealt at random before the draws
    deck: MutableSequence[int],
    cards: MutableSequence[
        int
    ],  # scratch: four places a hand, then a strength and the discards' mask for each
    random: MutableSequence[int],
    tallies: MutableSequence[int],  # for each hand: its wins alone, then its ties of 2, 3... 8 hands
) -> int:
    """Try so many deals, and count those played. Deals in which two ranges clash are dropped."""
    hands, played = len(rules), 0
    for _ in range(deals):
        used = deal_starts(starts, spans, cards, random)
        if used < 0:
            continue
        left = len(deck)
        for hand in range(hands):
            cards[5 * hands + hand] = 0
        for draw in range(draws + 1):
            for hand in range(hands):
                if draw == 0 and not unseen[hand]:
                    continue
                at, own = 4 * hand, 5 * hands + hand
                if cards[at + 3] != EMPTY:
                    cards[own] |= discard(cards, at, rule_at(rules[hand], draw))
                for place in range(at, at + 4):
                    while cards[place] == EMPTY:
                        if left == 0:  # the stub is spent: shuffle in everything that nobody holds
                            left, used = len(deck), 0
                            for other in range(4 * hands):
                                used |= mask_of(cards[other])
                        pick = below(random, left)
                        left -= 1
                        card = deck[pick]
                        deck[pick], deck[left] = deck[left], card
                        if not (used | cards[own]) & mask_of(card):
                            cards[place] = card
        best = winners = 0
        for hand in range(hands):
            value = cards[4 * hands + hand] = strength(cards, 4 * hand)
            winners = 1 if value > best else winners + (value == best)
            best = max(best, value)
        for hand in range(hands):
            if cards[4 * hands + hand] == best:
                tallies[8 * hand + winners - 1] += 1
        played += 1
    return played
