"""What the other players may hold, if they bet and draw roughly as Master does."""

from __future__ import annotations

from bisect import bisect_right
from itertools import accumulate

from twobad.analysis.prng import below, generator
from twobad.badugi import Event, View
from twobad.badugi.hands import highest_first
from twobad.bots.badugi.holding import hold
from twobad.bots.badugi.master1 import situation
from twobad.bots.badugi.master1.buckets import actions_for, bucket
from twobad.bots.badugi.master1.strategy import WHOLE, parts, shipped
from twobad.cards import DECK, Card

Cards = tuple[Card, ...]
Guess = tuple[Cards, int]  # a hand and its class

GUESSES = 400
_DOUBT = 25  # an action that Master never takes with a hand makes it this many times less likely


class Guesser:
    """Keeps a crowd of possible hands for each seat, and thins it by each public move."""

    def __init__(self, seed: int) -> None:
        self._random = generator(seed)
        self._waiting: dict[int, list[tuple[View, Event]]] = {}  # weighed only when a hand is asked for
        self._guesses: dict[int, list[Guess]] = {}

    def watch(self, view: View, event: Event) -> None:
        """Note a move, and a view from just before it."""
        if view.phase != "showdown":
            self._waiting.setdefault(event.seat, []).append((view, event))

    def hand(self, seat: int, taken: set[Card]) -> Cards:
        """A likely hand with none of these cards."""
        guesses = self._catch_up(seat)
        for _ in range(40):
            hand, _ = guesses[below(self._random, len(guesses))]
            if taken.isdisjoint(hand):
                return hand
        return self._fill([card for card in hand if card not in taken], taken)

    def shuffled(self, cards: list[Card]) -> list[Card]:
        for last in range(len(cards) - 1, 0, -1):
            pick = below(self._random, last + 1)
            cards[pick], cards[last] = cards[last], cards[pick]
        return cards

    def _fill(self, kept: list[Card], barred: set[Card] | Cards) -> Cards:
        while len(kept) < 4:
            card = DECK[below(self._random, 52)]
            if card not in kept and card not in barred:
                kept.append(card)
        return highest_first(kept)

    def _catch_up(self, seat: int) -> list[Guess]:
        if seat not in self._guesses:
            self._guesses[seat] = [_guess(self._fill([], ())) for _ in range(GUESSES)]
        for view, event in self._waiting.pop(seat, ()):
            guesses = self._thin(self._guesses[seat], view, event)
            if event.action == "discard":
                kept = [(list(hold(hand).best(4 - event.amount)), hand) for hand, _ in guesses]
                guesses = [_guess(self._fill(cards, hand)) for cards, hand in kept]
            self._guesses[seat] = guesses
        return self._guesses[seat]

    def _thin(self, guesses: list[Guess], view: View, event: Event) -> list[Guess]:
        row = shipped().row(situation.key(situation.facts_of(view)))
        if row is None:
            return guesses
        actions = actions_for(event.action, event.amount, event.round)
        weights = {
            kind: WHOLE + _DOUBT * sum([parts(row, kind)[action] for action in actions])
            for kind in dict.fromkeys(kind for _, kind in guesses)
        }
        ends = list(accumulate([weights[kind] for _, kind in guesses]))
        # Even steps along the weights keep more different hands than independent picks would.
        points = range(below(self._random, ends[-1]), ends[-1] * GUESSES, ends[-1])
        return [guesses[bisect_right(ends, point // GUESSES)] for point in points]


def _guess(hand: Cards) -> Guess:
    return hand, bucket(hold(hand).ranks)
