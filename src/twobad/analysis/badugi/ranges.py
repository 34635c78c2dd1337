"""What the other players may hold, if they bet and draw as Master does."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Sequence
from itertools import accumulate

from twobad.analysis.prng import below, generator
from twobad.badugi import View
from twobad.badugi.drawing import Cards
from twobad.badugi.hands import highest_first
from twobad.bots.badugi.master3 import Master
from twobad.bots.badugi.master3.classes import members
from twobad.bots.badugi.master3.hand import CARDS, mask, playing_ranks

TRIES = 200  # to find a seat a hand whose cards are all unseen


def pick(chances: Sequence[float], random: list[int]) -> int:
    ends = list(accumulate(chances))
    return bisect_right(ends, ends[-1] * below(random, 1 << 30) / (1 << 30))


def hidden_seats(view: View) -> list[int]:
    return [
        seat
        for seat in range(view.players)
        if seat != view.seat and not (view.folded[seat] or view.shown[seat])
    ]


def likely_hands(view: View, seed: int) -> dict[int, Cards]:
    """A hand from its range for each opponent who is still in and has not shown, with no card in two."""
    ranges, random, hands = Master().node(view).ranges, generator(seed), {}
    taken = mask({*view.hand, *view.discards, *[card for hand in view.shown for card in hand or ()]})
    for seat in hidden_seats(view):
        for _ in range(TRIES):
            if not (hand := _hand_of(pick(ranges[seat], random), random)) & taken:
                hands[seat], taken = (
                    highest_first([card for card in CARDS if mask([card]) & hand]),
                    taken | hand,
                )
                break
    return hands


def _hand_of(held: int, random: list[int]) -> int:
    """A hand of this class: cards that play, in any suits, and then cards that add nothing to them."""
    while True:
        ranks, suits, hand = members()[held][below(random, len(members()[held]))], [0, 1, 2, 3], 0
        for rank in ranks:
            hand |= 1 << 4 * rank + suits.pop(below(random, len(suits)))
        playing = playing_ranks(hand)
        for _ in range(TRIES):
            if hand.bit_count() < 4 and playing_ranks(more := hand | 1 << below(random, 52)) == playing:
                hand = more
            if hand.bit_count() == 4:
                return hand
