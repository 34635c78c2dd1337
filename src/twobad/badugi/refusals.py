"""Every reason for which Badugi refuses a move or a deal's settings."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from twobad.game import IllegalMove, Refusal


class BadMove(IllegalMove):
    sentences: ClassVar[Mapping[str, str]] = {
        "badugi.over": "The deal is over",
        "badugi.unreadable": (
            "“{text}” is not a move: try fold, check, call, bet 4, raise 18, pat, discard Kc Qd, show or muck"
        ),
        "badugi.bad_amount": "“{text}” is not an amount: give a whole number of chips",
        "badugi.no_amount": "Say how many chips, as a total for this round",
        "badugi.bad_cards": "“{text}” does not name cards: write them like Kc Qd",
        "badugi.no_cards": "Name the cards to discard, or stand pat",
        "badugi.must_bet": "It is time to bet, and checking is free",
        "badugi.must_call": "It is time to bet, and a call costs {to_call}",
        "badugi.must_draw": "It is time to draw: discard cards or stand pat",
        "badugi.must_show": "It is the showdown: show or muck your hand",
        "badugi.cannot_check": "You cannot check: it costs {to_call} to call",
        "badugi.nothing_to_call": "There is nothing to call: you can check",
        "badugi.not_a_bet": "There is already a bet of {price}: to put in more, raise",
        "badugi.not_a_raise": "There is no bet to raise: you can bet",
        "badugi.bet_exactly": "You can only bet {least}",
        "badugi.bet_between": "You can bet between {least} and {most}",
        "badugi.raise_exactly": "You can only raise to {least}",
        "badugi.raise_between": "You can raise to between {least} and {most}",
        "badugi.too_few_chips": "You have too few chips to raise: you can call or fold",
        "badugi.capped": "The betting is capped: nobody can raise again in this round",
        "badugi.not_reopened": "You cannot raise: the price has risen too little since you acted",
        "badugi.nobody_to_raise": "You cannot raise: nobody else could put in more",
        "badugi.not_held": "You do not hold {card}",
        "badugi.named_twice": "You named {card} twice",
        "badugi.too_many_cards": "You can discard at most four cards",
        "badugi.unknown_hand": "This hand cannot be shown, as its cards are not known",
    }


class BadPosition(Refusal):
    """Moves that lead to no position."""

    sentences: ClassVar[Mapping[str, str]] = {
        "badugi.position_move": "Move {number} cannot be made: {reason}",
        "badugi.position_over": "These moves end the deal",
    }


class BadRules(Refusal):
    """Settings that do not exist or that no deal can have."""

    sentences: ClassVar[Mapping[str, str]] = {
        "badugi.unknown_setting": "There is no setting {name}",
        "badugi.bad_players": "Badugi is for 2 to 8 players, not {players}",
        "badugi.bad_blinds": (
            "The blinds are two amounts: a small one, then a big one of at least 1 and no less"
        ),
        "badugi.bad_betting": "The betting is limit, pot or half-pot, not {value}",
        "badugi.bad_number": "{what} is a whole number from {least} to {most}, not {value}",
        "badugi.bad_list": "{what} is given in a list of whole numbers, not as {value}",
        "badugi.not_each_seat": "{what} is listed for each of the {players} seats, with 0 for none",
        "badugi.bad_switch": "whole_bets, all_in_muck, face_value and dead_antes are each true or false",
        "badugi.bad_ante": "An ante must be less than its player's stack, unless others pay one too",
        "badugi.bad_payouts": "List at most {players} payouts, from the largest down",
        "badugi.bad_sitting_out": "sitting_out names each seat once, and not all of them",
        "badugi.bad_blind_seats": (
            "blind_seats are two different seats: the small blind's or None, then the big blind's"
        ),
    }
