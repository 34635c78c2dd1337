"""A strong player: reads draws and bets, counts its live outs, breaks, bluffs and snows."""

from __future__ import annotations

from twobad.badugi import Move, View
from twobad.badugi.moves import PAT
from twobad.bots.badugi.holding import SEVEN, Holding
from twobad.bots.badugi.normal import cards_to_keep, opening_move
from twobad.bots.badugi.player import Player, dice, give_up, price, push, stay, wagers
from twobad.bots.badugi.ranges import Read, chance, read_table

BLUFF_PERCENT = 15
SNOW_PERCENT = 6


class Expert(Player):
    def read(self, view: View) -> list[Read]:
        return read_table(view)

    def bet(self, view: View, holding: Holding) -> Move:
        if view.round == 0:
            return opening_move(view, holding, looser=int(len(view.stacks) == 2))
        reads, raises = self.read(view), wagers(view)
        if _snowing(view, holding) and not raises:
            return push(view, 60)
        keep = cards_to_keep(holding, min(3, view.round + 1))
        mine = chance(view, holding, reads, keep, 3 - view.round)
        limit = view.rules.betting == "limit"
        if not raises:
            if mine > (0.45 if view.round < 3 else 0.55) - 0.06 * min(len(reads) - 1, 3):
                return push(view, 100 if mine > 0.65 else 60)
            return push(view, 60) if self._bluffs(view, holding, reads) else stay(view)
        if mine > (0.58 if limit else 0.68) + 0.04 * raises:
            return push(view)
        # Early on, more bets will have to be paid to see the hand through.
        return stay(view) if mine >= price(view) * (1.0 if view.round == 3 else 1.15) else give_up(view)

    def draw(self, view: View, holding: Holding) -> Move:
        reads = self.read(view)
        if holding.size == 4:
            draws = 4 - view.round
            # A made hand also gets to bet, so it is worth breaking only against one that is made too.
            beaten = any(read.pat or read.pressure > 0 for read in reads) and (
                chance(view, holding, reads, 4, draws) < chance(view, holding, reads, 3, draws)
            )
            return holding.keeping(3 if beaten else 4)
        if self._snows(view, holding, reads):
            return PAT
        return holding.keeping(cards_to_keep(holding, view.round))

    def _bluffs(self, view: View, holding: Holding, reads: list[Read]) -> bool:
        """At the end, a hand that cannot win may still bet against one player who drew."""
        hopeless = view.round == 3 and chance(view, holding, reads, 4, 0) < 0.12
        return hopeless and _can_fold(view, reads) and dice(self.seed, view).chance(BLUFF_PERCENT)

    def _snows(self, view: View, holding: Holding, reads: list[Read]) -> bool:
        """A poor draw may stand pat on nothing, against one player who is still drawing."""
        if not _can_fold(view, reads):
            return False
        if _snowing(view, holding):
            return not _was_bet_into(view)
        poor = view.round == 2 and not holding.up_to(3, SEVEN) and not _was_bet_into(view)
        return poor and dice(self.seed, view).chance(SNOW_PERCENT)


def _snowing(view: View, holding: Holding) -> bool:
    assert view.seat is not None
    return holding.size < 4 and view.draws[view.seat][-1:] == (0,) and not any(view.all_in)


def _can_fold(view: View, reads: list[Read]) -> bool:
    return len(reads) == 1 and not reads[0].pat and not any(view.all_in)


def _was_bet_into(view: View) -> bool:
    """Whether an opponent bet or raised in the round before this draw."""
    return any(
        round == view.round - 1 and seat != view.seat and action in ("bet", "raise")
        for seat, round, action, _ in view.history
    )
