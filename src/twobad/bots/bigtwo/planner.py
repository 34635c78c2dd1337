"""Puts a view into the numbers that counting and planning work on."""

from __future__ import annotations

from functools import lru_cache

from twobad.bigtwo import Move, Rules, View
from twobad.bigtwo.sets import places
from twobad.bots.bigtwo.odds import Order, odds_against
from twobad.bots.bigtwo.splits import DECK, pack_at, plan, risk_of, shape_of
from twobad.game import BadInput


@lru_cache(maxsize=16)
def order_of(rules: Rules) -> Order:
    return Order(
        rules.ranking.spans,
        rules.flushes != "none",
        rules.flushes == "suit",
        rules.triples,
        rules.follow_kind,
    )


def seat_to_act(view: View) -> int:
    if view.seat is None or not view.legal_moves:
        raise BadInput("A bot needs the view of the seat whose turn it is")
    return view.seat


def unseen_by(view: View) -> int:
    """The mask of the cards that may be in other hands."""
    return (
        DECK
        ^ view.rules.ranking.mask((*view.hand, *view.gone))
        ^ sum([move.mask for _, move in view.history])
    )


class Planner:
    """One seat's count of the cards and plan of its hand."""

    def __init__(self, view: View) -> None:
        self.seat = seat = seat_to_act(view)
        self.order = order_of(view.rules)
        self.hand = view.rules.ranking.mask(view.hand)
        self.others = view.counts[seat + 1 :] + view.counts[:seat]  # their counts, in the order of play
        padded = (*self.others, 0, 0)
        self.odds = odds_against(unseen_by(view), (padded[0], padded[1], padded[2]))
        several = [move for move in view.sets() if move.size > 1]
        masks, powers = [move.mask for move in several], [move.power for move in several]
        self.shape = shape_of(self.hand, self.odds, self.order, masks, powers)

    def risk(self, move: Move) -> int:
        """From 0, where nothing unseen beats this set, to 64."""
        return risk_of(self.shape, self.odds, self.order, move.mask, move.power)

    def split(self, cards: int) -> tuple[int, list[tuple[int, int]]]:
        """The cost of the best plan for these cards, and the size and risk of each set in it."""
        cost, pack, _ = plan(self.shape, cards)
        in_fives, *risks = pack_at(self.shape, pack)
        sets = [(5, risk) for risk in risks if risk >= 0]
        rest = cards ^ in_fives
        for rank in dict.fromkeys(place >> 2 for place in places(rest)):
            suits = rest >> 4 * rank & 15
            while suits:
                part = self.shape.parts[16 * rank + suits]
                sets.append((part.bit_count(), self.shape.risks[16 * rank + part]))
                suits ^= part
        return cost, sets
