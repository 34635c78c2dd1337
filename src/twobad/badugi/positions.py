"""A view from a typed position."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from twobad.badugi.game import Game, GivenCards
from twobad.badugi.hands import highest_first, refuse_repeats
from twobad.badugi.moves import MUCK, SHOW, Move, discard, draws_for, parse_move
from twobad.badugi.refusals import BadMove, BadPosition
from twobad.badugi.view import View
from twobad.cards import UNKNOWN, Card, parse_cards
from twobad.game import BadInput, quoted

MAX_MOVES = 500


def position(
    hand: GivenCards,
    seat: int | None = None,
    stacks: Sequence[int] = (200, 200),
    blinds: Sequence[int] = (1, 2),
    betting: str = "limit",
    moves: Sequence[Move | str] = (),
    **settings: Any,
) -> View:
    """The view of a seat, by default the one on turn, that holds `hand` after these moves.

    Its own discards may name the cards that it threw. The others' are `??`, as in a record.
    """
    cards = highest_first(parse_cards(hand))
    if len(cards) != 4:
        raise BadInput(f"A hand has four cards, not {len(cards)}")
    if not isinstance(moves, (list, tuple)) or len(moves) > MAX_MOVES:
        raise BadInput(f'The moves are a list of at most {MAX_MOVES}, like ["raise 4", "call"]')
    players = Game.deal(stacks, blinds, betting, seed=0, **settings).players
    game = Game(stacks, blinds, betting, hands=[[UNKNOWN] * 4] * players, seed=0, **settings)
    thrown: list[list[Card]] = [[] for _ in range(players)]
    for number, given in enumerate(moves, 1):
        try:
            move = given if type(given) is Move else parse_move(given)
            thrown[game.turn or 0] += move.cards
            game.play(discard([UNKNOWN] * len(move.cards)) if move.cards else move)
        except BadMove as error:
            raise BadPosition("badugi.position_move", quoted("reason", error), number=number) from error
    if game.over:
        raise BadPosition("badugi.position_over")
    view = game.view(game.turn if seat is None else seat)
    assert view.seat is not None
    for other, named in enumerate(thrown):
        if other != view.seat and set(named) - {UNKNOWN}:
            raise BadInput(f"Seat {view.seat} cannot know what seat {other} threw: write ?? for each card")
    for card in set(cards).intersection(thrown[view.seat]):
        raise BadInput(f"The {card} was thrown away: give the hand as it is after the moves")
    refuse_repeats([*cards, *thrown[view.seat]])
    legal = {"drawing": draws_for(cards), "showdown": [SHOW, MUCK]}.get(view.phase, view.legal_moves)
    return view._replace(
        hand=cards, discards=tuple(thrown[view.seat]), legal_moves=tuple(legal if view.legal_moves else ())
    )
