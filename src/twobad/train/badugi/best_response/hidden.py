"""What a critic is told of the cards that a seat cannot see."""

from __future__ import annotations

from twobad.bots.badugi.master3.hand import WHOLE_DECK, best_sets, clashing, ranks, top_rank, without_top
from twobad.fast.badugi import layout as at
from twobad.fast.badugi.cards import strength
from twobad.fast.jit import Array, subroutine

_RIVAL = 15
HIDDEN = 2 * _RIVAL + 2


@subroutine
def describe_hidden(game: Array, rival: int, out: Array) -> None:
    """Fill in HIDDEN zeros: how the hand on turn compares with a rival's, and with the best of the rest."""
    seat, other, best = game[at.TURN], at.NOBODY, 0
    own = strength(game[at.HANDS + seat])
    for player in range(game[at.PLAYERS]):
        if player != seat and not game[at.FOLDED] >> player & 1:
            value = strength(game[at.HANDS + player])
            out[2 * _RIVAL] += 0.5 * (value > own)
            if player != rival and value > best:
                other, best = player, value
    out[2 * _RIVAL + 1] = out[2 * _RIVAL] == 0
    _compare(game[at.HANDS + seat], game[at.HANDS + rival], game[at.STUB], out)
    if other != at.NOBODY:
        _compare(game[at.HANDS + seat], game[at.HANDS + other], game[at.STUB], out[_RIVAL:])


@subroutine
def _compare(own: int, theirs: int, stub: int, out: Array) -> None:
    mine, sets = best_sets(own), best_sets(theirs)
    for size in range(1, 4):
        if sets[size]:
            out[4 * size - 4] = 1
            out[4 * size - 3] = (12 - top_rank(sets[size])) / 6
            out[4 * size - 2] = (12 - top_rank(without_top(sets[size]))) / 8
            out[4 * size - 1] = not mine[size] or ranks(sets[size]) < ranks(mine[size])
    out[12] = (strength(own) > strength(theirs)) - (strength(own) < strength(theirs))
    out[13] = _winning_outs(mine[2], sets[3], stub) / 6
    out[14] = _winning_outs(sets[2], mine[3], stub) / 6


@subroutine
def _winning_outs(three: int, badugi: int, stub: int) -> int:
    """How many cards of the stub make three cards a badugi, and a better one than this, if there is one."""
    outs, count = stub & WHOLE_DECK & ~clashing(three) if three else 0, 0
    while outs:
        card = outs & -outs
        outs ^= card
        count += not badugi or ranks(three | card) < ranks(badugi)
    return count
