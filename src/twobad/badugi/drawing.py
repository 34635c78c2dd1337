"""The cards: hands, discards, the stub and its reshuffle."""

from __future__ import annotations

from hashlib import shake_256
from operator import itemgetter

from twobad.badugi.hands import highest_first, place
from twobad.badugi.refusals import BadMove
from twobad.cards import DECK, UNKNOWN, Card, shuffled

Cards = tuple[Card, ...]


_HIGHEST_FIRST = highest_first(DECK)
_PLACES = [_HIGHEST_FIRST.index(card) for card in DECK]


def deal_cards(players: int, seed: int) -> tuple[list[Cards], list[Card]]:
    """Hands dealt one card at a time from seat 0, and the stub."""
    cards, places = _HIGHEST_FIRST, shuffled(_PLACES, seed)  # numbers sort quicker than cards
    hands: list[Cards] = []
    for seat in range(players):
        a, b, c, d = sorted(places[seat : 4 * players : players])
        hands.append((cards[a], cards[b], cards[c], cards[d]))
    return hands, list(itemgetter(*places[4 * players :])(cards))


class Dealer:
    """Knows where every card is. In a deal rebuilt from one seat's record, some are `UNKNOWN`."""

    __slots__ = (
        "arranged",
        "dealt",
        "discards",
        "drawn",
        "first_stub",
        "hands",
        "key",
        "known_draws",
        "known_finals",
        "muck",
        "orders",
        "reshuffles",
        "seed",
        "stub",
    )

    def __init__(self, hands: list[Cards], stub: list[Card] | None, seed: int, duplicate: bool) -> None:
        self.dealt = hands
        self.hands = list(hands)
        self.first_stub = stub
        self.stub = None if stub is None else stub[:]
        self.discards: list[Cards] = [()] * len(hands)
        self.drawn: list[Cards] = []  # what each draw brought, pats included
        self.muck: list[Card] = []  # discards and folded hands since the last shuffle
        self.seed = seed
        self.key: int | None = None
        self.reshuffles = 0
        # In a duplicate deal each seat draws in its own order, so others' draws barely change its cards.
        self.orders: dict[int, list[Card]] | None = {} if duplicate else None
        # Without a stub, draws and last hands come from a record.
        self.known_draws: list[Cards] = []
        self.known_finals: list[Cards] = []
        # So many draws take their known cards from the stub, as in a sample that was made past a reshuffle.
        self.arranged = 0

    def copy(self) -> Dealer:
        twin = object.__new__(Dealer)
        for name in self.__slots__:
            value = getattr(self, name)
            setattr(twin, name, value[:] if type(value) is list else value)
        return twin

    def shuffle_key(self) -> int:
        """Fixes every later shuffle. A record keeps it, as it tells nothing of the seed."""
        if self.key is None:
            self.key = int.from_bytes(shake_256(f"twobad reshuffle {self.seed:x}".encode()).digest(32))
        return self.key

    def draw(self, seat: int, thrown: Cards) -> None:
        if not thrown:
            self.drawn.append(())
            return
        kept = list(self.hands[seat])
        try:
            for card in thrown:
                kept.remove(card)
        except ValueError:
            raise self._refusal(seat, thrown) from None
        new = (
            self._from_record(seat, len(thrown)) if self.stub is None else self._from_stub(seat, len(thrown))
        )
        kept += new
        kept.sort(key=place, reverse=True)
        self.hands[seat] = tuple(kept)
        self.discards[seat] += thrown
        self.drawn.append(tuple(new))
        self.muck += thrown

    def drawable(self, seat: int, count: int) -> list[Card]:
        """The cards from which a draw of this many would come."""
        assert self.stub is not None
        own = self.discards[seat]
        free = [card for card in self.stub if card not in own]
        return free if len(free) >= count else free + [card for card in self.muck if card not in own]

    def arrange(self, cards: Cards) -> None:
        """Have the next draw bring these cards, which are among the `drawable`."""
        self.known_draws = [*self.drawn, cards]
        self.arranged = len(self.known_draws)

    def final_hand(self, seat: int) -> Cards:
        """A seat's hand with what the record tells of its unknown cards."""
        hand = self.hands[seat]
        if hand[3] is UNKNOWN and self.known_finals:
            final = self.known_finals[seat]
            if all(card in final for card in hand if card is not UNKNOWN):
                return final
        return hand

    def _refusal(self, seat: int, thrown: Cards) -> BadMove:
        for card in thrown:
            if card is not UNKNOWN and thrown.count(card) > 1:
                return BadMove("badugi.named_twice", card=card.text)
        if len(thrown) > 4:
            return BadMove("badugi.too_many_cards")
        missing = next((card for card in thrown if card not in self.hands[seat]), UNKNOWN)
        return BadMove("badugi.not_held", card=missing.text)

    def _from_stub(self, seat: int, count: int) -> list[Card]:
        stub = self.stub
        assert stub is not None
        if not (self.reshuffles or self.arranged) and self.orders is None and count <= len(stub):
            new = stub[:count]
            del stub[:count]
            return new
        new = self._next_cards(seat, stub, count)
        if len(new) < count:
            self.reshuffles += 1
            stub = self.stub = shuffled(stub + self.muck, self.shuffle_key(), purpose=f"{self.reshuffles}")
            self.muck = []
            new = self._next_cards(seat, stub, count)
        for card in new:
            stub.remove(card)
        return new

    def _next_cards(self, seat: int, stub: list[Card], count: int) -> list[Card]:
        order = stub
        if self.orders is not None:
            if seat not in self.orders:
                self.orders[seat] = shuffled(DECK, self.shuffle_key(), purpose=f"seat {seat}")
            order = self.orders[seat]
        if len(self.drawn) < self.arranged:
            order = list(self.known_draws[len(self.drawn)])
        own, new = self.discards[seat], []
        for card in order:
            if card in stub and card not in own:
                new.append(card)
                if len(new) == count:
                    break
        return new

    def _from_record(self, seat: int, count: int) -> list[Card]:
        number = len(self.drawn)
        new = self.known_draws[number] if number < len(self.known_draws) else ()
        held = [card for hand in self.hands for card in hand if card not in self.muck]
        barred = {*held, *self.hands[seat], *self.discards[seat]} - {UNKNOWN}
        return list(new) if len(new) == count and barred.isdisjoint(new) else [UNKNOWN] * count
