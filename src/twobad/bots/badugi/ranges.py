"""Expert's estimate of what the others hold, from their draws and bets, and of its own chances."""

from __future__ import annotations

from typing import NamedTuple

from twobad.badugi import View
from twobad.badugi.hands import BITS, RANK
from twobad.bots.badugi.holding import Holding
from twobad.cards import DECK, Card

# The share of badugis with at most this highest card: of those dealt, and of those drawn to three low cards.
_DEALT = (0, 0, 0, 0.002, 0.01, 0.03, 0.07, 0.13, 0.22, 0.35, 0.52, 0.74, 1)
_DRAWN = (0, 0, 0, 0.01, 0.05, 0.13, 0.25, 0.39, 0.53, 0.66, 0.78, 0.9, 1)
# The same for three-card hands at the showdown: of a player who has bet and draws one, of one who has only
# followed, and of one who still draws more.
_SMOOTH = (0, 0, 0.06, 0.19, 0.37, 0.56, 0.73, 0.85, 0.92, 0.96, 0.98, 0.99, 1)
_LOOSE = (0, 0, 0.03, 0.1, 0.2, 0.32, 0.45, 0.58, 0.7, 0.8, 0.89, 0.96, 1)
_ROUGH = (0, 0, 0.02, 0.06, 0.12, 0.2, 0.29, 0.38, 0.46, 0.53, 0.59, 0.64, 0.68)

_MADE_BY_DRAW = (0.94, 0.21, 0.05, 0.02, 0.02)
_MISSES = ((1, 1, 1), (1, 0.8, 0.63), (1, 0.89, 0.74))  # by cards drawn (2 or more), then by draws left
_OF_SUIT = {suit: [card for card in DECK if card.suit == suit] for suit in "cdhs"}


class Read(NamedTuple):
    """One opponent, as they will be at the showdown."""

    made: float  # the chance of a badugi
    badugis: tuple[float, ...]
    threes: tuple[float, ...]
    pressure: int  # raises, each of which speaks for a better badugi; -1 for a pat hand that checks
    pat: bool


def read_table(view: View) -> list[Read]:
    """A read of each opponent still in."""
    players = len(view.stacks)
    pressure, bold = [0] * players, [False] * players
    odds = [1.0] * players  # how much likelier a badugi has become by the betting since each one's last draw
    for seat, round, action, _ in view.history:
        if action == "discard":
            pressure[seat], odds[seat] = 0, 1.0
        elif action == "bet":
            bold[seat], pressure[seat] = True, max(0, pressure[seat])
            odds[seat] *= 2.2 if round < 3 else 3.5
        elif action == "raise":
            bold[seat], pressure[seat] = True, max(0, pressure[seat]) + (round > 0)
            odds[seat] *= 12 if round else 1.5
        elif action == "check":
            odds[seat] *= 0.45
            if round and not view.draws[seat][round - 1] and not pressure[seat]:
                pressure[seat] = -1
        elif action == "call":
            odds[seat] *= 0.6
    return [
        _read(view.draws[seat], odds[seat], pressure[seat], bold[seat] or players > 3)
        for seat in range(players)
        if seat != view.seat and not view.folded[seat]
    ]


def _read(draws: tuple[int, ...], odds: float, pressure: int, bold: bool) -> Read:
    last = draws[-1] if draws else 1
    made = _MADE_BY_DRAW[last]
    if last:
        made = made * odds / (made * odds + 1 - made)
        made = 1 - (1 - made) * _MISSES[min(last, 2)][min(2, 3 - len(draws))]
    dealt = bool(draws) and not any(draws)
    threes = _ROUGH if not last or (last > 1 and len(draws) > 1) else _SMOOTH if bold else _LOOSE
    return Read(made, _DEALT if dealt or pressure < 0 else _DRAWN, threes, pressure, not last)


def _share_above(shares: tuple[float, ...], top: int, second: int) -> float:
    """The share of such hands that are worse than one with these two highest cards."""
    return 1 - shares[top - 1] - (shares[top] - shares[top - 1]) * (second * second) / (top * top)


def wins(reads: list[Read], size: int, top: int, second: int) -> float:
    """The chance that a hand of this size and these two highest ranks beats them all."""
    chance = 1.0
    for made, badugis, threes, pressure, _ in reads:
        if size == 4:
            worse = _share_above(badugis, top, second)
            for _ in range(min(pressure, 3)):
                worse *= 0.25 + 0.75 * worse * worse
            chance *= 1 - made + made * worse
        elif size == 3:
            chance *= (1 - made) * _share_above(threes, top, second)
        else:
            chance *= (1 - made) * (1 - threes[-1]) * 0.5
    return chance


def outs(kept: tuple[Card, ...], seen: tuple[Card, ...]) -> list[Card]:
    """The unseen cards that make a badugi of three that play together."""
    taken = BITS[kept[0]] | BITS[kept[1]] | BITS[kept[2]]
    suit = "cdhs"[(~taken & 15).bit_length() - 1]
    return [card for card in _OF_SUIT[suit] if not BITS[card] & taken and card not in seen]


def chance(view: View, holding: Holding, reads: list[Read], keep: int, draws: int) -> float:
    """The chance of winning by keeping `keep` cards with `draws` draws to come."""
    if keep == 4 or not draws:
        ranks = holding.ranks
        return wins(reads, holding.size, ranks[0], ranks[1] if holding.size > 1 else 0)
    kept = holding.best(keep)
    top = RANK[kept[0]]
    if keep < 3:
        hit = (0.04, 0.16, 0.3)[draws - 1] * (1 if keep == 2 else 0.6)
        likely = min(12, max(top + 1, 9 - draws) + 2 * (2 - keep))
        made = wins(reads, 4, max(likely, 9), 6)
        return hit * made + (1 - hit) * (0.6, 0.85, 0.95)[draws - 1] * wins(
            reads, 3, likely, min(top + 1, likely)
        )
    second, seen = RANK[kept[1]], view.hand + view.discards
    live = [RANK[card] for card in outs(kept, seen)]
    made, miss = 0.0, 1.0
    for rank in live[1::3]:  # every third out stands for its neighbours
        made += wins(reads, 4, max(top, rank), min(top, max(second, rank))) / len(live[1::3])
    for draw in range(draws):
        miss *= 1 - len(live) / (52 - len(seen) - draw)
    return (1 - miss) * made + miss * wins(reads, 3, top, second)
