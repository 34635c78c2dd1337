"""Fills in the cards that a Badugi view or record hides, so that the deal can be played on."""

from __future__ import annotations

import os

from twobad.analysis.badugi.ranges import likely_hands
from twobad.badugi import Game, View, sample
from twobad.badugi.drawing import Cards
from twobad.badugi.moves import parse_move
from twobad.badugi.reconstruction import Draw, Slot, reconstruct
from twobad.badugi.record import restore
from twobad.badugi.sampling import FAIR_TRIES, attempts
from twobad.cards import UNKNOWN, parse_cards, shuffled
from twobad.game import Record, RecordError


def likely_game(view: View, seed: int) -> Game:
    return sample(view, seed, likely_hands(view, seed))


def complete(record: Record, moves: int | None = None, seed: int | None = None) -> Record:
    """A whole record of the first `moves` moves, with a likely card for each `??`.

    A hand that was shown later and had no draw left keeps its true cards.
    """
    cut = restore(record, moves)
    if "stub" in record:
        return cut.record()
    seed = int.from_bytes(os.urandom(32)) if seed is None else seed
    now, end, told = cut.view(None), restore(record).view(None), cut.record()
    held = {
        seat: parse_cards(final)
        for seat, final in enumerate(record["final"])
        if sum(now.draws[seat]) == sum(end.draws[seat]) and "?" not in final
    }
    known = [*told["hands"], *told["drawn"], *[record["final"][seat] for seat in held]]
    seen = {card for cards in known for card in parse_cards(cards, unknown=True)}
    shown = tuple(
        [
            None if UNKNOWN in (hand := held.get(seat) or cut.view(seat).hand) else hand
            for seat in range(cut.players)
        ]
    )
    held = likely_hands(now._replace(discards=tuple(seen), shown=shown), seed) | held
    return fill_in(told, now, held, seed).record()


def fill_in(told: Record, now: View, held: dict[int, Cards], seed: int) -> Game:
    """A game in which each card of the record comes when it did, and these seats hold these hands now."""
    for tried, own_seed in enumerate(attempts(now, seed)):
        if game := reconstruct(
            now.rules, now.history, *_slots(told, now, held, own_seed), own_seed, tried >= FAIR_TRIES
        ):
            return game
    raise RecordError("No way was found to fill in the hidden cards that agrees with this record")


def _slots(told: Record, now: View, held: dict[int, Cards], seed: int) -> tuple[list[list[Slot]], list[Draw]]:
    dealt = [list(map(Slot, parse_cards(hand, unknown=True))) for hand in told["hands"]]
    hands, drawn, draws = [hand[:] for hand in dealt], iter(told["drawn"]), list[Draw]()
    for event, move in zip(now.history, map(parse_move, told["moves"]), strict=True):
        if event.action in ("pat", "discard"):
            hand, thrown = shuffled(hands[event.seat], seed, purpose=f"draw {len(draws)}"), []
            for card in move.cards:
                thrown.append(hand.pop([slot.card for slot in hand].index(card)))
            draws.append((thrown, list(map(Slot, parse_cards(next(drawn), unknown=True)))))
            hands[event.seat] = hand + draws[-1][1]
    for seat, cards in held.items():
        missing = [card for card in cards if card not in [slot.card for slot in hands[seat]]]
        blanks = [slot for slot in hands[seat] if slot.card is UNKNOWN]
        for slot, card in zip(blanks, shuffled(missing, seed, purpose=f"seat {seat}"), strict=False):
            slot.card = card
    return dealt, draws
