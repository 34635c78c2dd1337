"""Fills in the cards that a Badugi record hides, so that the deal can be played on."""

from __future__ import annotations

import os

from twobad.analysis.badugi.ranges import Guesser
from twobad.badugi import Game, Move
from twobad.badugi.moves import discard, parse_move
from twobad.badugi.record import restore
from twobad.cards import DECK, UNKNOWN, Card, parse_cards
from twobad.game import Record, RecordError

Place = list[Card]  # holds one card of the deal, which may be filled in later


def complete(record: Record, moves: int | None = None, seed: int | None = None) -> Record:
    """A whole record of the first `moves` moves, with a likely card for each `??`.

    A hand that was shown later and had no draw left keeps its true cards.
    """
    cut = restore(record, moves)
    if "stub" in record:
        return cut.record()
    seed = int.from_bytes(os.urandom(32)) if seed is None else seed
    now, end, finals = cut.view(None), restore(record).view(None), record["final"]
    told, game, guesser = cut.record(), restore(record, 0), Guesser(seed)

    dealt = [[[card] for card in parse_cards(hand, unknown=True)] for hand in told["hands"]]
    hands, drawn, stub = [hand[:] for hand in dealt], iter(told["drawn"]), list[Place]()
    played: list[tuple[Move, list[Place]]] = []
    for event, move in zip(now.history, map(parse_move, told["moves"]), strict=True):
        guesser.watch(game.view(None), event)
        game.play(move)
        hand = hands[event.seat]
        played.append((move, [hand.pop(hand.index([card])) for card in move.cards]))
        if event.action in ("pat", "discard"):
            new = [[card] for card in parse_cards(next(drawn), unknown=True)]
            hand[:0] = new  # the newest cards are the first to be thrown
            stub += new
    places = [place for hand in dealt for place in hand] + stub
    if len(places) > len(DECK):
        raise RecordError("This record hides a reshuffle, so it can be played on only from before it")

    taken = {place[0] for place in places}
    settled = [
        sum(now.draws[seat]) == sum(end.draws[seat]) and "?" not in finals[seat]
        for seat in range(cut.players)
    ]
    for seat in sorted(range(cut.players), key=lambda seat: not settled[seat]):
        empty = [place for place in hands[seat] if place[0] is UNKNOWN]
        if empty and (settled[seat] or not now.folded[seat]):
            cards = parse_cards(finals[seat]) if settled[seat] else guesser.hand(seat, taken)
            for place, card in zip(empty, [card for card in cards if card not in taken], strict=False):
                place[0] = card
                taken.add(card)
    spare = guesser.shuffled([card for card in DECK if card not in taken])
    for place in places:
        if place[0] is UNKNOWN:
            place[0] = spare.pop()

    first = [[place[0] for place in hand] for hand in dealt]
    game = Game(**cut.rules._asdict(), hands=first, stub=[place[0] for place in stub], seed=seed)
    for move, thrown in played:
        game.play(discard([place[0] for place in thrown]) if thrown else move)
    return game.record()
