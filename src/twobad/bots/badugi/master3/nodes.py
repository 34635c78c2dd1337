"""The public tree of a deal: at each node, the facts, everyone's range, and what Master makes of them."""

from __future__ import annotations

import struct
from array import array
from collections.abc import Callable
from functools import cached_property, lru_cache
from itertools import compress

from twobad.badugi import Game, Move, Rules, View
from twobad.badugi.moves import CALL, CHECK, FOLD, PAT, bet, discard, raise_to
from twobad.badugi.reconstruction import move_of
from twobad.badugi.rules import STRUCTURES
from twobad.bots.badugi.master3 import facts as at
from twobad.bots.badugi.master3.judge import Judge, Row
from twobad.bots.badugi.master3.networks import played
from twobad.cards import UNKNOWN

_BITS = [1 << seat for seat in range(at.SEATS)]
_SLOTS = {"fold": at.FOLD, "check": at.CALL, "call": at.CALL, "bet": at.LARGE, "raise": at.LARGE}


class Offer:
    """A turn with one set of moves on offer: Master's usual ones, or those with an odd size or a limp."""

    def __init__(self, spot: Spot, facts: array[int]) -> None:
        self.facts, self._judge, self._ranges = facts, spot.judge, spot.ranges
        self._values: dict[int, list[Row]] = {}

    @cached_property
    def chances(self) -> list[Row]:
        """For each slot, each class's chance of making that move."""
        return self._judge.chances(self.facts, self._ranges)

    def values(self, seat: int) -> list[Row]:
        """For each slot, the payoff that each class of this seat should expect after that move."""
        return self._judged(seat)[: at.SLOTS]

    def worth(self, seat: int) -> Row:
        """The same before the move is known."""
        return self._judged(seat)[at.SLOTS]

    def _judged(self, seat: int) -> list[Row]:
        if seat not in self._values:
            self._values[seat] = self._judge.values(self.facts, self._ranges, self.chances, seat)
        return self._values[seat]

    def keep(self, seat: int, rows: list[Row]) -> None:
        """Take the chances, and then the seat's values, that are already worked out."""
        self.chances, self._values[seat] = rows[: at.SLOTS], rows[at.SLOTS :]

    def mix(self, held: int) -> list[float]:
        """How often Master plays each slot with a hand of this class."""
        whole = played(self.chances, held, weights := [0] * at.SLOTS)
        return [weight / whole for weight in weights]

    def move(self, slot: int) -> Move:
        """With `??` for the cards of a draw."""
        facts = self.facts
        if facts[at.DRAWING]:
            return discard([UNKNOWN] * slot) if slot else PAT
        if slot > at.CALL:
            opens = not (facts[at.TO_CALL] or any(facts[at.BETS : at.TURN_SIZE]))
            return (bet if opens else raise_to)(at.raise_total(facts, slot))
        return FOLD if slot == at.FOLD else CALL if facts[at.TO_CALL] else CHECK


class Spot:
    """A turn, or the end of the betting, with everyone's range."""

    def __init__(self, judge: Judge, facts: array[int], ranges: tuple[Row, ...]) -> None:
        self.judge, self.facts, self.ranges = judge, facts, ranges
        self.usual = Offer(self, facts)
        self._offers = {(facts[at.OFFER], 0): self.usual}

    def offering(self, action: str, amount: int) -> tuple[Offer, int]:
        """The offer that has this move, and its slot there. The amount of a draw is its number of cards."""
        slot = at.offer_move(facts := self.facts[:], slot_of(action, amount), amount)
        return self._offers.setdefault((facts[at.OFFER], facts[at.LIMPING]), Offer(self, facts)), slot


class Node(Spot):
    """`game` has no known card. `lines` are the facts that sum up the moves so far."""

    def __init__(self, judge: Judge, game: Game, lines: array[int], ranges: tuple[Row, ...]) -> None:
        self.game = game
        at.offer_usual(facts := turn_facts(game) + lines)
        super().__init__(judge, facts, ranges)

    def after_move(self, move: Move) -> Node:
        amount = self.facts[at.TO_CALL] if move.action == "call" else move.amount or len(move.cards)
        return child(self, move.action, amount)

    def after_slot(self, slot: int) -> Node:
        return self.after_move(self.usual.move(slot))

    @property
    def is_over(self) -> bool:
        """Whether the betting and the draws are."""
        return self.game.phase in ("showdown", "over")

    def after(self, action: str, amount: int) -> Node:
        if self.is_over:
            return self
        (offer, slot), game, ranges = self.offering(action, amount), self.game.copy(), list(self.ranges)
        facts = offer.facts[:]
        if facts[at.MOVES] < at.MOST_MOVES:
            if action != "fold":
                seat, drawn = facts[at.SEAT], slot * facts[at.DRAWING]
                ranges[seat] = self.judge.narrowed(ranges[seat], offer.chances[slot], drawn)
            at.note(facts, slot)
        game.play(move_of(action, amount))
        return Node(self.judge, game, facts[at.TURN_SIZE :], tuple(ranges))


def slot_of(action: str, cards: int) -> int:
    return _SLOTS.get(action, cards)


def turn_facts(game: Game) -> array[int]:
    """Once the deal is over, they are those of its last moment, before the pots are paid."""
    chips, (pack, structure, listed) = game.chips, _table_facts(game.rules)
    table = structure, len(chips.stacks), game.rules.blinds[1]
    turn = game.turn or 0, game.round, game.phase == "drawing", chips.pot, chips.to_call
    folded = sum(compress(_BITS, chips.folded))
    return array(
        "q", pack(*table, *turn, *(chips.raise_range or (0, 0)), folded, listed, *chips.stacks, *chips.bets)
    )


@lru_cache(maxsize=16)
def _table_facts(rules: Rules) -> tuple[Callable[..., bytes], int, bytes]:
    """What packs a turn's facts, and then the structure and the lists, which stay the same in a deal."""
    players = len(rules.stacks)
    seats, prizes = f"{players}q{8 * (at.SEATS - players)}x", f"{len(rules.payouts)}q"
    listed = struct.pack(2 * seats + prizes, *rules.stacks, *rules.antes, *rules.payouts)
    layout = f"{at.STARTING}q{8 * (at.STACKS - at.STARTING)}s{2 * seats}"
    return struct.Struct(layout).pack, STRUCTURES.index(rules.betting), listed


@lru_cache(maxsize=256)
def _root(judge: Judge, rules: Rules) -> Node:
    lines = array("q", bytes(8 * (at.SIZE - at.TURN_SIZE)))
    return Node(judge, Game.unseen(rules), lines, (judge.dealt,) * len(rules.stacks))


child = lru_cache(maxsize=4096)(Node.after)  # every seat, and every hand, shares a node


def node_of(judge: Judge, view: View, moves: int | None = None) -> Node:
    """After this many of the view's moves, or after all."""
    node = _root(judge, view.rules)
    for _, _, action, amount in view.history[:moves]:
        node = child(node, action, amount)
    return node
