"""What a seat should expect at a node of the public tree, by Master's critic."""

from __future__ import annotations

from functools import lru_cache
from math import fsum
from operator import mul

from twobad.analysis.prng import below, generator
from twobad.badugi import Move, View
from twobad.bots.badugi.master3 import facts as at
from twobad.bots.badugi.master3.classes import CLASSES, class_of, may_draw
from twobad.bots.badugi.master3.hand import mask, thrown
from twobad.bots.badugi.master3.judge import Row
from twobad.bots.badugi.master3.nodes import Node, Spot
from twobad.cards import DECK

OTHER_DRAWS = 32  # tried in place of a draw of two cards or more


def mean(chances: Row, values: Row) -> float:
    return fsum(map(mul, chances, values))


@lru_cache(maxsize=1024)
def shares(node: Spot) -> list[float]:
    """How often the mover's range makes each of Master's usual moves."""
    found = [mean(node.ranges[node.facts[at.SEAT]], chances) for chances in node.usual.chances]
    whole = fsum(found)
    return [share / whole for share in found]


@lru_cache(maxsize=1024)
def worth(node: Node, seat: int) -> Row:
    """The seat's payoff with each class of hand, if it is still in."""
    if node.is_over:
        return node.judge.showdown(node.facts, node.ranges, seat)
    return worth_at_turn(node, seat)


def worth_at_turn(node: Spot, seat: int) -> Row:
    own = node.facts[at.SEAT] == seat
    mixes = node.usual.chances if own else [[share] * CLASSES for share in shares(node)]
    columns = zip(*mixes, *node.usual.values(seat), strict=True)
    return [a * p + b * q + c * r + d * s for a, b, c, d, p, q, r, s in columns]


def after_draw(node: Spot, view: View, move: Move, by_model: bool) -> Row:
    """Each class's chance after the seat's draw. A usual one may be `by_model`, as the others' are."""
    held, count = class_of(view.hand), len(move.cards)
    if (
        by_model
        and count < at.SLOTS
        and may_draw(count, held)
        and mask(move.cards) == thrown(mask(view.hand), count)
    ):
        return node.judge.after_draw(held, count)
    kept, seen = [card for card in view.hand if card not in move.cards], {*view.hand, *view.discards}
    unseen, random, chances = (
        [card for card in DECK if card not in seen],
        generator(mask(seen)),
        [0.0] * CLASSES,
    )
    others = [{*kept, card} for card in unseen] if count == 1 else [{*kept} for _ in range(OTHER_DRAWS)]
    for other in others:
        while len(other) < 4:
            other.add(unseen[below(random, len(unseen))])
        chances[class_of(tuple(other))] += 1 / len(others)
    return chances
