"""Rebuilds a game from its record."""

from __future__ import annotations

from twobad.bigtwo.game import Game, read_hands
from twobad.bigtwo.positions import given_moves
from twobad.bigtwo.rules import Rules
from twobad.cards import parse_cards
from twobad.game import BadInput, IllegalMove, Record, RecordError, Refusal, game_of


def restore(record: Record, moves: int | None = None) -> Game:
    """The recorded game: whole, or after its first `moves` moves.

    Where the record has `??`, a seat can play only the cards that the record shows.
    """
    game_of(record, ("bigtwo",))
    for key in ("rules", "hands", "moves"):
        if key not in record:
            raise RecordError(f"This record has no {key}")
    texts = record["moves"]
    if not isinstance(texts, list) or not all(isinstance(text, str) for text in texts):
        raise RecordError("A record's moves are a list of texts")
    if moves is not None and (type(moves) is not int or not 0 <= moves <= len(texts)):
        raise RecordError(f"This record can stop after 0 to {len(texts)} moves, not {moves!r:.40}")
    try:
        game = _as_dealt(record)
        given = _set_out(game, record)
    except Refusal as error:
        raise RecordError(f"This record's deal is impossible: {error}") from error
    for number, text in enumerate(texts[given:moves], given + 1):
        try:
            game.play(text)
        except IllegalMove as error:
            raise RecordError(f"Move {number} of this record ({text[:40]}) is refused: {error}") from error
    if moves is None and "payoffs" in record:
        payoffs = game.payoffs() if game.over else None
        if record["payoffs"] != payoffs:
            raise RecordError(f"This record's moves give payoffs of {payoffs}, not {record['payoffs']!r:.60}")
    return game


def _as_dealt(record: Record) -> Game:
    rules = Rules.of(record["rules"])
    hands, counts = read_hands(record["hands"], rules, unknown=True)
    leader, first = record.get("leader"), record.get("first")
    if leader is None and (first is not None or list(map(len, hands)) != counts):
        if type(first) is not int or not 0 <= first < len(hands):
            raise BadInput("it does not say which seat played first")
        lowest = min(filter(None, hands), default=None)
        # The first seat may hide a card below all those shown, unless it had to open with that card.
        must_show = len(hands[first]) == counts[first] or (rules.open_with_lowest and record["moves"])
        if must_show and hands[first] != lowest:
            raise BadInput(f"seat {first} played first without the lowest card")
    game = Game.__new__(Game)
    game._begin(rules, hands, counts, leader, first)
    return game


def _set_out(game: Game, record: Record) -> int:
    """Lay out the typed position that the record began from, if it did, and count its moves."""
    gone, seats = parse_cards(record.get("gone", "")), record.get("given", [])
    hands = [game.view(seat).hand for seat in range(game.players)] if gone or seats else []
    if any(card in hand for hand in hands for card in gone):
        raise BadInput("a card is both held and gone")
    if not isinstance(seats, list) or len(seats) > len(record["moves"]) or None in seats:
        raise BadInput("'given' lists the seats of its first moves")
    given = given_moves(game.rules, game.players, record["moves"][0], seats[0], seats[1:]) if seats else []
    if given:
        pile, hand = given[0][1], hands[seats[0]]
        if len(given) != len(seats) or len(hand) == pile.size or not set(pile.cards) <= set(hand):
            raise BadInput("the pile and passes that it starts from do not fit its hands")
    game._set_out(gone, given)
    return len(given)
