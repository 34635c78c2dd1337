"""Badugi's observation and actions."""

from __future__ import annotations

import numpy as np

from twobad.arrays.deals import Floats
from twobad.badugi import Game, Move, Rules, View
from twobad.badugi.moves import parse_move
from twobad.bots.columns import Columns

FOLD, CALL, LEAST_RAISE, HALF_POT_RAISE, MOST_RAISE, SHOW, MUCK, DRAW = range(8)
PLAIN = {"fold": FOLD, "check": CALL, "call": CALL, "show": SHOW, "muck": MUCK}
PHASES = ("betting", "drawing", "showdown")

SEAT = Columns()
SEAT.add("shown", "Its cards, once it has shown them", 52)
POSITION = SEAT.add("position", "Its seat, from 0 for the first to 1 for the button")
STACK = SEAT.add("stack", "Its chips behind")
BET = SEAT.add("bet", "Its bet in this round")
STATUS = SEAT.add("status", "It has folded; has mucked; is all-in; is to act", 4)
DRAWS = SEAT.add("draws", "One more than the cards that it took in each draw, over 5; 0 before that draw", 3)
RAISES = SEAT.add("raises", "A quarter for each of its bets and raises in each round, up to 1", 4)


class Encoding:
    """Action `DRAW + n` discards the cards whose places in the hand, highest first, are the bits of `n`."""

    actions = DRAW + 16

    def __init__(self, rules: Rules) -> None:
        self.rules, self.columns = rules, Columns()
        self.columns.add("hand", "One's four cards, highest first, in 52 columns each", 4 * 52)
        self.columns.add("discards", "The cards that one has thrown", 52)
        self.columns.add("phase", "Betting; drawing; showdown", 3)
        self.columns.add("round", "A column for each; a draw counts with the round after it", 4)
        self.columns.add("pot", "All the chips in, with this round's bets")
        self.columns.add("to_call", "What the seat to act must add to stay in")
        for place in range(len(rules.stacks)):
            self.columns.include(f"seat{place}.", SEAT)

    def moves(self, view: View) -> dict[int, Move]:
        moves = {}
        for move in view.legal_moves:
            if move.action in PLAIN:
                moves[PLAIN[move.action]] = move
            elif view.phase == "drawing":
                moves[DRAW + sum(1 << view.hand.index(card) for card in move.cards)] = move
            elif view.raise_range:
                least, most = view.raise_range
                moves[LEAST_RAISE if move.amount == least else MOST_RAISE] = move
                if view.half_pot_raise and least < view.half_pot_raise < most:
                    moves[HALF_POT_RAISE] = Move(move.action, view.half_pot_raise)
        return moves

    def action(self, view: View, move: Move | str) -> int:
        made = parse_move(str(move))
        if made.action in PLAIN:
            return PLAIN[made.action]
        if view.phase == "drawing":
            return DRAW + sum(1 << view.hand.index(card) for card in made.cards)
        raises = {action: it.amount for action, it in sorted(self.moves(view).items()) if it.amount}
        return min(raises, key=lambda action: abs(raises[action] - made.amount))

    def features(self, view: View) -> Floats:
        chips, cards = sum(self.rules.stacks), np.zeros((5, 52))
        cards[range(4), [card.index for card in view.hand]] = 1
        cards[4, [card.index for card in view.discards]] = 1
        stage = [view.phase == phase for phase in PHASES] + [view.round == round for round in range(4)]
        seats = np.zeros((view.players, SEAT.size))
        for seat, row in enumerate(seats):
            row[[card.index for card in view.shown[seat] or ()]] = 1
            row[POSITION:STATUS] = (
                seat / (view.players - 1),
                view.stacks[seat] / chips,
                view.bets[seat] / chips,
            )
            row[STATUS:DRAWS] = view.folded[seat], view.mucked[seat], view.all_in[seat], seat == view.turn
            row[DRAWS : DRAWS + len(view.draws[seat])] = [(1 + drawn) / 5 for drawn in view.draws[seat]]
        for seat, round, action, _ in view.history:
            if action in ("bet", "raise"):
                seats[seat, RAISES + round] = min(seats[seat, RAISES + round] + 0.25, 1)
        table = [*stage, view.pot / chips, view.to_call / chips]
        own_first = np.roll(seats, -(view.seat or 0), 0)
        return np.concatenate([cards.ravel(), table, own_first.ravel()]).astype(np.float32)


def encoding_for(game: Game) -> Encoding:
    return Encoding(game.rules)
