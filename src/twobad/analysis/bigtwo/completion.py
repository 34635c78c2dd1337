"""Fills in the cards that a Big Two record hides, so that the deal can be played on."""

from __future__ import annotations

from twobad.bigtwo.record import restore
from twobad.cards import DECK, UNKNOWN, Card, cards_text, parse_cards, shuffled
from twobad.game import Record, RecordError

ATTEMPTS = 30

Hands = list[list[Card]]


def complete(record: Record, moves: int | None = None, seed: int | None = None) -> Record:
    """A whole record of the first `moves` moves, each `??` filled at random as the moves allow."""
    game = restore(record)
    made = len(restore(record, moves).view(None).history)
    record = game.record()
    dealt = [parse_cards(hand, unknown=True) for hand in record["hands"]]
    known = [[card for card in hand if card is not UNKNOWN] for hand in dealt]
    spare = [card for card in DECK if not any(card in hand for hand in known)]

    def filled(hands: Hands) -> Record:
        padded = [
            [*hand, *[UNKNOWN] * (len(full) - len(hand))] for hand, full in zip(hands, dealt, strict=True)
        ]
        return record | {"hands": list(map(cards_text, padded))}

    def allowed(hands: Hands) -> bool:
        try:
            restore(filled(hands))
        except RecordError:
            return False
        return True

    # A duty or the first lead may rule cards out. Any part of a possible hand is possible, so after one
    # blind try the cards are checked one by one, and a seat that is left short picks first the next time.
    seats = list(range(game.players))
    for attempt in range(ATTEMPTS):
        hands, cards = [hand[:] for hand in known], shuffled(spare, seed, purpose=f"complete {attempt}")
        for seat in seats:
            for card in cards[:]:
                if len(hands[seat]) < len(dealt[seat]):
                    hands[seat].append(card)
                    if attempt and not allowed(hands):
                        hands[seat].pop()
                    else:
                        cards.remove(card)
            if len(hands[seat]) < len(dealt[seat]):
                seats = [seat, *[other for other in seats if other != seat]]
                break
        else:
            if allowed(hands):
                return restore(filled(hands), made).record()
    raise RecordError("No way was found to fill in the hidden cards that agrees with this record's moves")
