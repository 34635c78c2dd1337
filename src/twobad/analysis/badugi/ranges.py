"""What the other players may hold, if they bet and draw roughly as Master does."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Collection, Iterable
from itertools import accumulate

from twobad.analysis.prng import below, generator
from twobad.badugi import Event, Game, View
from twobad.badugi.drawing import Cards
from twobad.badugi.hands import highest_first
from twobad.badugi.moves import draws_for
from twobad.badugi.reconstruction import move_of
from twobad.bots.badugi.holding import hold
from twobad.bots.badugi.master2 import Master
from twobad.cards import DECK, UNKNOWN, Card

PARTICLES = 48
DOUBT = 0.002  # the chance given to a move that Master never makes with a hand, since people do
Particle = tuple[Cards, Cards]  # a hand, and what it has thrown


class Ranges:
    """A particle filter for each opponent: many possible hands, thinned by each of that seat's moves.

    `likelihood` is the chance of all those moves as these particles tell it. Weighing several filters by it
    makes up for the few particles in each.
    """

    def __init__(self, view: View, seed: int) -> None:
        self._view, self._random = view, generator(seed)
        self.likelihood = 1.0
        self._seen = {*view.hand, *view.discards, *[card for hand in view.shown for card in hand or ()]}
        hidden = [seat for seat in range(view.players) if seat != view.seat and not view.folded[seat]]
        self._particles: dict[int, list[Particle]] = {
            seat: [(self._fill((), self._seen), ()) for _ in range(PARTICLES)]
            for seat in hidden
            if not view.shown[seat]
        }
        game = Game(**view.rules._asdict(), hands=[[UNKNOWN] * 4] * view.players, seed=0)
        for event in view.history:
            if game.phase == "showdown":
                break
            if event.seat in self._particles:
                self._observe(game.view(event.seat), event)
            game.play(move_of(event.action, event.amount))

    def hands(self) -> dict[int, Cards]:
        """A likely hand for each opponent who is still in and has not shown, with no card in two."""
        taken, hands = set(self._seen), {}
        for seat, particles in self._particles.items():
            for _ in range(40):
                hand, _ = particles[below(self._random, PARTICLES)]
                if taken.isdisjoint(hand):
                    break
            hands[seat] = self._fill([card for card in hand if card not in taken], taken)
            taken.update(hands[seat])
        return hands

    def _fill(self, kept: Iterable[Card], barred: Collection[Card]) -> Cards:
        cards = list(kept)
        free = [card for card in DECK if card not in barred and card not in cards]
        while len(cards) < 4:
            free = free or [card for card in DECK if card not in cards]  # only past a reshuffle
            cards.append(free.pop(below(self._random, len(free))))
        return highest_first(cards)

    def _observe(self, view: View, event: Event) -> None:
        particles = self._particles[event.seat]
        judged = {particle: _likelihood(view, event, *particle) for particle in dict.fromkeys(particles)}
        ends = list(accumulate([round(100_000 * judged[particle][0]) for particle in particles]))
        self.likelihood *= ends[-1] / (100_000 * PARTICLES)
        # Even steps along the weights keep more different hands than independent picks would.
        points = range(below(self._random, ends[-1]), ends[-1] * PARTICLES, ends[-1])
        particles[:] = [particles[bisect_right(ends, point // PARTICLES)] for point in points]
        for place, (hand, discards) in enumerate(particles if event.action == "discard" else ()):
            thrown = judged[hand, discards][1]
            kept = [card for card in hand if card not in thrown]
            particles[place] = self._fill(kept, {*self._seen, *discards, *thrown}), discards + thrown


def _likelihood(view: View, event: Event, hand: Cards, discards: Cards) -> tuple[float, Cards]:
    """The chance that Master makes the event's move with this hand, and the cards that it then throws."""
    legal = tuple(draws_for(hand)) if view.phase == "drawing" else view.legal_moves
    choices = Master().assess(view._replace(hand=hand, discards=discards, legal_moves=legal))
    alike = [choice for choice in choices if choice.move.action == event.action]
    if event.action == "discard":
        alike = [choice for choice in alike if len(choice.move.cards) == event.amount]
        if not alike:  # it kept a useless card
            playing = hold(hand).cards
            return DOUBT, tuple([card for card in hand if card not in playing][: event.amount])
    nearest = min(
        alike, key=lambda choice: (abs(choice.move.amount - event.amount), choice.move.amount), default=None
    )
    return (DOUBT + nearest.probability, nearest.move.cards) if nearest else (DOUBT, ())
