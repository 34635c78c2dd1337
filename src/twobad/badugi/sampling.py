"""Whole deals that fit one seat's view."""

from __future__ import annotations

import os
from collections.abc import Mapping

from twobad.badugi.drawing import Cards
from twobad.badugi.game import Game
from twobad.badugi.reconstruction import Draw, Slot, reconstruct
from twobad.badugi.view import View
from twobad.cards import DECK, UNKNOWN, shuffled
from twobad.game import BadInput

TRIES, FAIR_TRIES = 1000, 50


def sample(view: View, seed: int | None = None, hands: Mapping[int, Cards] | None = None) -> Game:
    """A game in which `game.view(view.seat) == view`, with the unseen cards at random.

    `hands` gives what some other seats hold now. Seats that have not folded must share no card.
    """
    seed = int.from_bytes(os.urandom(32)) if seed is None else seed
    held = {**(hands or {}), **{seat: hand for seat, hand in enumerate(view.shown) if hand}}
    if view.seat is not None:
        held[view.seat] = view.hand
    for tried, own_seed in enumerate(attempts(view, seed)):
        late = view.discards if tried >= FAIR_TRIES else ()
        if game := reconstruct(
            view.rules, view.history, *_slots(view, held, late, own_seed), own_seed, tried >= 2 * FAIR_TRIES
        ):
            return game
    raise BadInput("No deal fits this view: the same card is in two places")


def attempts(view: View, seed: int) -> range:
    """Seeds to try `reconstruct` with. Until the stub has run out, a second try would fare no better."""
    if type(seed) is not int:
        raise BadInput(f"A seed is a whole number, not {seed!r:.40}")
    reshuffled = 4 * view.players + sum(map(sum, view.draws)) > len(DECK)
    return range(seed * TRIES, seed * TRIES + (TRIES if reshuffled else 1))


def _slots(
    view: View, held: Mapping[int, Cards], late: Cards, seed: int
) -> tuple[list[list[Slot]], list[Draw]]:
    """Undo the draws, last first. A view does not tell which cards each one brought, so any may have.

    Cards in `late` came round again by a reshuffle, and reach the other seats as late as they can.
    """
    hands = [[Slot(card) for card in held.get(seat, (UNKNOWN,) * 4)] for seat in range(view.players)]
    own, draws = list(view.discards), list[Draw]()
    for seat, _, action, count in reversed(view.history):
        if action in ("pat", "discard"):
            hand = shuffled(hands[seat], seed, purpose=f"draw {len(draws)}") if count else hands[seat]
            if seat != view.seat:
                hand.sort(key=lambda slot: slot.card not in late)
            thrown = [Slot(own.pop() if seat == view.seat else UNKNOWN) for _ in range(count)]
            draws.append((thrown, hand[:count]))
            hands[seat] = hand[count:] + thrown
    return hands, draws[::-1]
