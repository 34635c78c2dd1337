"""A sound player: picks starting hands by position and follows the pot odds, but reads nobody."""

from __future__ import annotations

from twobad.badugi import Move, View
from twobad.bots.badugi.holding import (
    EIGHT,
    FIVE,
    FOUR,
    JACK,
    KING,
    NINE,
    QUEEN,
    SEVEN,
    SIX,
    TEN,
    THREE,
    TWO,
    Holding,
)
from twobad.bots.badugi.player import Player, give_up, price, push, stay, wagers, waiting

NEVER = -1
# Ranges from tight to loose: the highest card allowed in a badugi, in three cards and in two.
RANGES = (
    (SEVEN, NEVER, NEVER),
    (NINE, FOUR, NEVER),
    (JACK, SIX, NEVER),
    (QUEEN, SEVEN, TWO),
    (KING, EIGHT, THREE),
    (KING, NINE, FIVE),
    (KING, TEN, SEVEN),
    (KING, QUEEN, EIGHT),
)
_OPENING_RANGE = (5, 6, 5, 4, 3, 3, 2, 2)  # by the number of players yet to act
_HIT = (0.0, 0.2, 0.37, 0.5)  # a one-card draw's chance of a badugi, by draws left


def in_range(holding: Holding, width: int) -> bool:
    four, three, two = RANGES[max(0, min(width, len(RANGES) - 1))]
    return holding.up_to(4, four) or holding.up_to(3, three) or holding.up_to(2, two)


def opening_move(view: View, holding: Holding, looser: int = 0) -> Move:
    """Round one: raise first in by position, and need more against each raise."""
    raises, heads_up = wagers(view), len(view.stacks) == 2
    if not raises:
        width = _OPENING_RANGE[waiting(view)] + looser
        limpers = sum([event.action == "call" for event in view.history])
        if in_range(holding, width - (2 if limpers else 0)):
            return push(view)
        return stay(view) if in_range(holding, width + (price(view) < 0.2)) else give_up(view)
    if in_range(holding, 2 + heads_up + looser - raises) and (raises < 3 or holding.up_to(4, SIX)):
        return push(view)
    cost = price(view)
    width = 3 + heads_up + (cost < 0.3) + (cost < 0.26) + (view.rules.betting == "limit") - raises
    return stay(view) if in_range(holding, width + looser) else give_up(view)


def cards_to_keep(holding: Holding, round: int) -> int:
    """Draw to low cards while there is time, and to whatever plays at the end."""
    if holding.size == 4:
        return 4
    highest = (EIGHT, NINE, KING)[round - 1]
    if holding.up_to(3, highest) or (holding.size == 3 and not holding.up_to(2, SIX)):
        return 3
    return 2 if holding.up_to(2, max(highest, NINE)) else 1


class Normal(Player):
    def bet(self, view: View, holding: Holding) -> Move:
        if view.round == 0:
            return opening_move(view, holding)
        raises, rivals = wagers(view), view.folded.count(False) - 1
        if holding.up_to(4, (KING, NINE, SEVEN, FIVE)[min(raises, 3)]):
            return push(view, 75)
        if not raises and rivals == 1 and holding.up_to(3, SEVEN if view.round < 3 else FIVE):
            return push(view, 50)
        return stay(view) if self._chance(view, holding, raises, rivals) >= price(view) else give_up(view)

    def draw(self, view: View, holding: Holding) -> Move:
        return holding.keeping(cards_to_keep(holding, view.round))

    def _chance(self, view: View, holding: Holding, raises: int, rivals: int) -> float:
        """A rough chance of winning against players who bet."""
        top, hit = holding.ranks[0], _HIT[3 - view.round]
        if holding.size == 4:
            chance = 0.95 - 0.05 * top
        elif holding.size == 3:
            chance = 0.55 * hit + 0.03 * max(0, NINE - top)
        else:
            chance = 0.45 * hit if holding.up_to(2, FIVE) else 0.2 * hit
        return chance / (1 + 0.4 * max(0, raises - 1) + 0.15 * (rivals - 1))
