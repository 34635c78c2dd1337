"""Finds a whole deal in which some given cards are held at given times."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from twobad.badugi.drawing import Dealer
from twobad.badugi.game import Game
from twobad.badugi.hands import highest_first
from twobad.badugi.moves import Move, discard
from twobad.badugi.rules import Rules
from twobad.badugi.view import Event
from twobad.cards import DECK, UNKNOWN, Card, shuffled


@dataclass(eq=False)
class Stay:
    """One card's time in one hand. After a reshuffle, a card may have several."""

    card: Card = UNKNOWN
    token: int = -1  # which of 52 faceless cards it is


Draw = tuple[list[Stay], list[Stay]]  # thrown and drawn


def arrange(
    rules: Rules, history: Sequence[Event], dealt: list[list[Stay]], draws: list[Draw], seed: int, hasty: bool
) -> Game | None:
    """The game after this history, with the unknown cards filled in at random, or None if this try fails.

    The deal is played with faceless cards, each of which gets its face when a stay first calls for one. So
    known cards come where they must, even from a reshuffled stub. Only past a reshuffle can a try fail.
    The last resort is a `hasty` dealer, who reshuffles as soon as a wanted card is in the muck.
    """
    stays = [stay for group in (*dealt, *[drawn for _, drawn in draws]) for stay in group]
    deck = _Deck(Counter([stay.card for stay in stays]), seed, hasty)
    hands, thrown_by = [hand[:] for hand in dealt], [list[int]() for _ in dealt]
    if not all(deck.give(hand, []) for hand in hands):
        return None
    deck.muck += [stay.token for seat in rules.sitting_out for stay in hands[seat]]
    coming = iter(draws)
    for seat, _, action, _ in history:
        if action == "fold":
            deck.muck += [stay.token for stay in hands[seat]]
        elif action in ("pat", "discard"):
            thrown, drawn = next(coming)
            if not deck.give(drawn, thrown_by[seat]):
                return None
            hands[seat] = [stay for stay in hands[seat] if stay not in thrown] + drawn
            thrown_by[seat] += [stay.token for stay in thrown]
            deck.muck += [stay.token for stay in thrown]
    faces = deck.faces()

    def cards(group: list[Stay]) -> tuple[Card, ...]:
        return tuple([faces[stay.token] for stay in group])

    order = dict.fromkeys([*cards(stays), *faces])
    dealer = Dealer(
        [highest_first(cards(hand)) for hand in dealt], list(order)[4 * len(dealt) :], seed, False
    )
    if deck.reshuffles:
        dealer.known_draws, dealer.arranged = [cards(drawn) for _, drawn in draws], len(draws)
    game, coming = object.__new__(Game), iter(draws)
    game._start(rules, dealer)
    for _, _, action, amount in history:
        game.play(
            discard(cards(next(coming)[0])) if action in ("pat", "discard") else move_of(action, amount)
        )
    return game


def move_of(action: str, amount: int) -> Move:
    """The move of an event, with `??` for the cards of a discard."""
    if action == "discard":
        return discard([UNKNOWN] * amount)
    return Move(action, amount if action in ("bet", "raise") else 0)


class _Deck:
    def __init__(self, wanted: Counter[Card], seed: int, hasty: bool) -> None:
        self._hasty = hasty
        self.stub, self.muck, self.reshuffles = list(range(52)), list[int](), 0
        self._wanted, self._seed = wanted, seed  # how many stays still call for each card
        self._faces: dict[int, Card] = {}

    def give(self, stays: list[Stay], barred: list[int]) -> bool:
        free = [token for token in self.stub if token not in barred]
        if len(free) < len(stays) or (self._hasty and self._lacks(stays, free)):
            self.reshuffles += 1
            self.stub = shuffled(self.stub + self.muck, self._seed, purpose=f"arrange {self.reshuffles}")
            self.muck = []
        for stay in sorted(stays, key=lambda stay: stay.card is UNKNOWN):
            free = [token for token in self.stub if token not in barred]
            # With nothing else left, an unknown card is one that is wanted later, and may yet come round.
            spare = free[0] if stay.card is UNKNOWN else -1
            stay.token = next((token for token in free if self._fits(token, stay.card)), spare)
            if stay.token < 0:
                return False
            self.stub.remove(stay.token)
            if stay.card is not UNKNOWN:
                self._faces[stay.token] = stay.card
                self._wanted[stay.card] -= 1
        return True

    def _lacks(self, stays: list[Stay], free: list[int]) -> bool:
        mucked = {self._faces.get(token) for token in self.muck}
        named = [stay for stay in stays if stay.card in self._faces.values()]
        faceless = [token for token in free if token not in self._faces]
        return any(stay.card in mucked for stay in named) or len(faceless) < len(stays) - len(named)

    def _fits(self, token: int, card: Card) -> bool:
        face = self._faces.get(token)
        if card is UNKNOWN:
            return face is None or not self._wanted[face]
        return face is card or (face is None and card not in self._faces.values())

    def faces(self) -> list[Card]:
        named = set(self._faces.values())
        spare = iter(shuffled([card for card in DECK if card not in named], self._seed, purpose="faces"))
        return [self._faces.get(token) or next(spare) for token in range(52)]
