"""Who wins each pot."""

from __future__ import annotations

from twobad.fast.badugi import layout as at
from twobad.fast.badugi.cards import strength
from twobad.fast.badugi.compiler import Array, subroutine


@subroutine
def settle(game: Array) -> None:
    """End the deal. A showdown has turns only where nobody is all-in, so a muck never meets a side pot."""
    players, out = game[at.PLAYERS], game[at.FOLDED] | game[at.MUCKED]
    for seat in range(players):
        game[at.PAYOFFS + seat] = game[at.STACKS + seat] - game[at.STARTING_STACKS + seat]
    below, unpaid = 0, game[at.POT]
    while unpaid:
        level, top, best, winners = 1 << 62, 0, 0, 0
        for seat in range(players):
            paid = game[at.STARTING_STACKS + seat] - game[at.STACKS + seat]
            if not out >> seat & 1 and (paid > below or game[at.LEFT] == 1):
                level, top = min(level, paid), max(top, paid)
                value = strength(game[at.HANDS + seat])
                if value >= best:
                    winners = (winners if value == best else 0) | 1 << seat
                    best = value
        pot = unpaid  # the last pot also takes what folded players paid above it
        if level < top:
            pot = 0
            for seat in range(players):
                pot += max(0, min(game[at.STARTING_STACKS + seat] - game[at.STACKS + seat], level) - below)
        share, odd = divmod(pot, winners.bit_count())
        for seat in range(players):
            if winners >> seat & 1:
                game[at.PAYOFFS + seat] += share + (odd > 0)
                odd -= 1
        below, unpaid = level, unpaid - pot
    game[at.PHASE], game[at.TURN] = at.OVER, at.NOBODY
