"""Master's 128 classes of hand, and the four draws that it chooses among.

Classes run from the worst hands to the best, so a higher class wins a showdown. Hands of one class share
their size and, where it matters, their two highest cards: that also fixes what is left after breaking them.
"""

from __future__ import annotations

from twobad.bots.badugi.holding import EIGHT, FIVE, NINE, SIX, THREE, TWO, Holding

BUCKETS = 128
ACTIONS = 4
_BETS = {"fold": (0,), "check": (1,), "call": (1,), "bet": (2, 3), "raise": (2, 3)}


def _class(size: int, top: int, second: int) -> tuple[int, int, int]:
    if size == 3 and top >= NINE:
        second = min(second, EIGHT)
    elif size == 2 and top > EIGHT:
        top, second = top + (top & 1), 0
    elif size == 2 and top > THREE:
        second = min(second, TWO) if top <= SIX else 0
    elif size == 1:
        top = min(top, TWO) if top < FIVE else FIVE
    return -size, top, second


_SHAPES = [(1, top, 0) for top in range(13)] + [
    (size, top, second) for size in (2, 3, 4) for top in range(13) for second in range(size - 2, top)
]
_CLASSES = sorted({_class(*shape) for shape in _SHAPES}, reverse=True)
_NUMBERS = {kind: number for number, kind in enumerate(_CLASSES)}
_BUCKET = {shape: _NUMBERS[_class(*shape)] for shape in _SHAPES}
SIZES = tuple(-kind[0] for kind in _CLASSES)


def bucket(ranks: tuple[int, ...]) -> int:
    """The class of a hand whose playing ranks these are, highest first."""
    return _BUCKET[len(ranks), ranks[0], ranks[1] if len(ranks) > 1 else 0]


def actions_for(name: str, cards: int, round: int) -> tuple[int, ...]:
    """The actions that a move may stand for. Limit play has only the first."""
    return _BETS.get(name, (min(cards, 3 if round == 1 else 2),))


def kept(holding: Holding, action: int, round: int) -> int:
    """How many cards a draw keeps. After the first draw, action 2 stands for two cards or more."""
    if action == 2 and round > 1 and not holding.up_to(2, NINE):
        return 1
    return 4 - action
