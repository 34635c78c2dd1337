"""What a seat should expect at a node of the public tree, by Master's critic."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from itertools import starmap
from math import fsum
from operator import mul

from twobad.badugi import Move, View
from twobad.badugi.hands import BITS, strength_of
from twobad.bots.badugi.master3 import facts as at
from twobad.bots.badugi.master3.classes import CLASSES, class_of, class_of_strength, may_draw
from twobad.bots.badugi.master3.hand import mask, thrown
from twobad.bots.badugi.master3.judge import Row
from twobad.bots.badugi.master3.nodes import Node, Spot
from twobad.cards import shuffled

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
    return node.usual.worth(seat)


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
    kept, seen = [BITS[card] for card in view.hand if card not in move.cards], {*view.hand, *view.discards}
    unseen, chances = [bits for card, bits in BITS.items() if card not in seen], [0.0] * CLASSES
    others = [(*kept, card) for card in unseen] if count == 1 else _some_draws(kept, unseen, mask(seen))
    for strength, times in Counter(starmap(strength_of, others)).items():
        chances[class_of_strength(strength)] += times / len(others)
    return chances


def _some_draws(kept: list[int], unseen: list[int], seed: int) -> list[tuple[int, ...]]:
    """OTHER_DRAWS hands, each of which is as likely as any other."""
    order, count = shuffled(unseen, seed) * 2, 4 - len(kept)
    return [(*kept, *order[first : first + count]) for first in range(OTHER_DRAWS)]
