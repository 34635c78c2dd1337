"""Finds a whole deal in which some given cards are held at given times."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from twobad.badugi.drawing import Dealer
from twobad.badugi.game import Game
from twobad.badugi.hands import highest_first
from twobad.badugi.moves import Move, discard
from twobad.badugi.rules import Rules
from twobad.badugi.view import Event
from twobad.cards import DECK, UNKNOWN, Card, shuffled


@dataclass(eq=False, slots=True)
class Slot:
    """A place in a hand, from its deal to its discard. After a reshuffle, a card may fill several."""

    card: Card = UNKNOWN
    token: int = -1  # which of the 52 tokens fills it


Draw = tuple[list[Slot], list[Slot]]  # thrown and drawn


def reconstruct(
    rules: Rules,
    history: Sequence[Event],
    dealt: list[list[Slot]],
    draws: list[Draw],
    seed: int,
    early_reshuffle: bool,
) -> Game | None:
    """The game after this history, with the unknown cards filled in at random, or None if this try fails.

    The deal is played with 52 blank tokens, and a token becomes a card when a slot first needs that card.
    So known cards come where they must, even from a reshuffled stub. A try can fail only after a reshuffle.
    `early_reshuffle` is the last resort: it reshuffles as soon as a needed card is in the muck.
    """
    slots = [slot for group in (*dealt, *[drawn for _, drawn in draws]) for slot in group]
    deck = _Deck(Counter([slot.card for slot in slots]), seed, early_reshuffle)
    hands, thrown_by = [hand[:] for hand in dealt], [list[int]() for _ in dealt]
    if not all(deck.give(hand, []) for hand in hands):
        return None
    deck.muck += [slot.token for seat in rules.sitting_out for slot in hands[seat]]
    coming = iter(draws)
    for seat, _, action, _ in history:
        if action == "fold":
            deck.muck += [slot.token for slot in hands[seat]]
        elif action in ("pat", "discard"):
            thrown, drawn = next(coming)
            if not deck.give(drawn, thrown_by[seat]):
                return None
            hands[seat] = [slot for slot in hands[seat] if slot not in thrown] + drawn
            thrown_by[seat] += [slot.token for slot in thrown]
            deck.muck += [slot.token for slot in thrown]
    faces = deck.faces()

    def cards(group: list[Slot]) -> tuple[Card, ...]:
        return tuple([faces[slot.token] for slot in group])

    order = dict.fromkeys([*cards(slots), *faces])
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


@lru_cache(maxsize=1024)
def move_of(action: str, amount: int) -> Move:
    """The move of an event, with `??` for the cards of a discard."""
    if action == "discard":
        return discard([UNKNOWN] * amount)
    return Move(action, amount if action in ("bet", "raise") else 0)


class _Deck:
    def __init__(self, wanted: Counter[Card], seed: int, early_reshuffle: bool) -> None:
        self._early_reshuffle = early_reshuffle
        self.stub, self.muck, self.reshuffles = list(range(52)), list[int](), 0
        self._wanted, self._seed = wanted, seed  # how many slots still need each card
        self._faces: dict[int, Card] = {}

    def give(self, slots: list[Slot], barred: list[int]) -> bool:
        if not (self.reshuffles or self._early_reshuffle) and len(slots) <= len(self.stub):
            return self._give_from_top(slots)
        free = [token for token in self.stub if token not in barred]
        if len(free) < len(slots) or (self._early_reshuffle and self._lacks(slots, free)):
            self.reshuffles += 1
            self.stub = shuffled(self.stub + self.muck, self._seed, purpose=f"arrange {self.reshuffles}")
            self.muck = []
        for slot in sorted(slots, key=lambda slot: slot.card is UNKNOWN):
            free = [token for token in self.stub if token not in barred]
            # With nothing else left, an unknown card is one that is wanted later, and may yet come round.
            spare = free[0] if slot.card is UNKNOWN else -1
            slot.token = next((token for token in free if self._fits(token, slot.card)), spare)
            if slot.token < 0:
                return False
            self.stub.remove(slot.token)
            if slot.card is not UNKNOWN:
                self._faces[slot.token] = slot.card
                self._wanted[slot.card] -= 1
        return True

    def _give_from_top(self, slots: list[Slot]) -> bool:
        """Until a reshuffle, every token in the stub is blank and none is barred."""
        for slot in slots:
            if (card := slot.card) is not UNKNOWN:
                if card in self._faces.values():
                    return False
                slot.token = self.stub.pop(0)
                self._faces[slot.token] = card
                self._wanted[card] -= 1
        for slot in slots:
            if slot.card is UNKNOWN:
                slot.token = self.stub.pop(0)
        return True

    def _lacks(self, slots: list[Slot], free: list[int]) -> bool:
        mucked = {self._faces.get(token) for token in self.muck}
        named = [slot for slot in slots if slot.card in self._faces.values()]
        faceless = [token for token in free if token not in self._faces]
        return any(slot.card in mucked for slot in named) or len(faceless) < len(slots) - len(named)

    def _fits(self, token: int, card: Card) -> bool:
        face = self._faces.get(token)
        if card is UNKNOWN:
            return face is None or not self._wanted[face]
        return face is card or (face is None and card not in self._faces.values())

    def faces(self) -> list[Card]:
        named = set(self._faces.values())
        spare = iter(shuffled([card for card in DECK if card not in named], self._seed, purpose="faces"))
        return [self._faces.get(token) or next(spare) for token in range(52)]
