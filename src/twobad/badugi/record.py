"""Rebuilds a deal from its record."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from twobad.badugi.drawing import Dealer
from twobad.badugi.game import Game, read_hands
from twobad.badugi.hands import refuse_repeats
from twobad.badugi.moves import Move, parse_move
from twobad.badugi.rules import Rules, make_rules
from twobad.cards import UNKNOWN, parse_cards
from twobad.game import IllegalMove, Record, RecordError, Refusal, game_of

MAX_MOVES = 5000


def restore(
    record: Record, moves: int | None = None, watch: Callable[[int, Game, Move], None] | None = None
) -> Game:
    """The deal as it stood after its first `moves` moves, or after all, checked against its outcome.

    `watch` is given each move's index, the game before it, and the move, which may yet be refused.
    """
    game_of(record, ("badugi",))
    played = _field(record, "moves", list)
    if len(played) > MAX_MOVES:
        raise RecordError(f"A record has at most {MAX_MOVES} moves")
    if moves is not None and (type(moves) is not int or not 0 <= moves <= len(played)):
        raise RecordError(f"This record has {len(played)} moves, so it cannot stop after {moves!r:.20}")
    game = begin(record)
    dealer = game._dealer
    for number, move in enumerate(played[:moves], 1):
        try:
            if watch:
                watch(number - 1, game, parsed := parse_move(move))
            game.play(parsed if watch else move)
        except IllegalMove as error:
            raise RecordError(f"Move {number} ({move!r:.40}) cannot be replayed: {error}") from error
    _check_draws(dealer)
    if moves in (None, len(played)):
        _check_outcome(record, game, dealer)
    return game


def begin(record: Record, rules: Rules | None = None) -> Game:
    """The deal before its first move, ready to draw and show the cards that the record lists."""
    game = object.__new__(Game)
    try:
        if rules is None:
            listed = Rules._field_defaults | record
            rules = make_rules(**{name: _field(listed, name, object) for name in Rules._fields})
        game._start(rules, _dealer(record, len(rules.stacks)))
    except Refusal as error:
        raise RecordError(str(error)) from None
    return game


def _field(record: Record, name: str, kind: type) -> Any:
    if name not in record:
        raise RecordError(f"This Badugi record has no {name!r}")
    if not isinstance(record[name], kind):
        raise RecordError(f"A record's {name!r} is a {kind.__name__}, not {type(record[name]).__name__}")
    return record[name]


def _dealer(record: Record, players: int) -> Dealer:
    hands = read_hands(_field(record, "hands", list), players)
    stub = list(parse_cards(_field(record, "stub", str))) if "stub" in record else None
    cards = [card for hand in hands for card in hand] + (stub or [])
    refuse_repeats(cards)
    if stub is not None and (len(cards) != 52 or UNKNOWN in cards):
        raise RecordError("A record with a stub lists all 52 cards")
    dealer = Dealer(hands, stub, 0, record.get("duplicate") is True)
    if stub is not None:
        key = _field(record, "shuffle_key", str)
        if len(key) != 64 or key.strip("0123456789abcdef"):
            raise RecordError("A record's shuffle_key is 64 hexadecimal digits")
        dealer.key = int(key, 16)
    drawn = _field(record, "drawn", list)
    if len(drawn) > 3 * players:
        raise RecordError("The record lists more than three draws a player")
    dealer.known_draws = [parse_cards(new, unknown=True) for new in drawn]
    dealer.arranged = record.get("arranged", 0)
    if type(dealer.arranged) is not int or not 0 <= dealer.arranged <= len(drawn):
        raise RecordError("A record's 'arranged' counts some of its draws")
    dealer.known_finals = read_hands(_field(record, "final", list), players)
    for group in dict.fromkeys([*dealer.known_draws, *dealer.known_finals]):
        refuse_repeats(group)
    return dealer


def _check_draws(dealer: Dealer) -> None:
    if dealer.drawn != dealer.known_draws[: len(dealer.drawn)]:
        raise RecordError("The record's drawn cards do not fit its moves and its other cards")


def _check_outcome(record: Record, game: Game, dealer: Dealer) -> None:
    finals = [dealer.final_hand(seat) for seat in range(game.players)]
    if len(dealer.drawn) != len(dealer.known_draws) or finals != dealer.known_finals:
        raise RecordError("The record's last hands do not fit its draws")
    check_cards(game)
    stated = record.get("payoffs")
    if stated is not None and (not game.over or stated != game.payoffs()):
        raise RecordError("The record's payoffs are not those that its moves lead to")


def check_cards(game: Game) -> None:
    """Refuse a deal, begun from a record, whose listed cards could not all have come as they did."""
    dealer = game._dealer
    _check_draws(dealer)
    finals = [dealer.final_hand(seat) for seat in range(game.players)]
    if 4 * game.players + sum(map(len, dealer.drawn)) <= 52:
        owned = [{*hand, *thrown} for hand, thrown in zip(finals, dealer.discards, strict=True)]
    else:  # discards and folded hands may have been shuffled and dealt again
        owned = [set(hand) for hand, gone in zip(finals, game._chips.folded, strict=True) if not gone]
    try:
        known = [card for cards in owned for card in cards if card is not UNKNOWN]
        refuse_repeats(sorted(known, key=str) if len(set(known)) < len(known) else ())
    except Refusal as error:
        raise RecordError(f"Two players share a card: {error}") from None
