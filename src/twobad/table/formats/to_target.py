"""A match that ends when someone's penalties reach a target. The fewest wins."""

from __future__ import annotations

from twobad.table.formats.fixed_deals import FixedDeals
from twobad.table.formats.match_state import MatchState
from twobad.table.ledger import Line


class ToTarget(FixedDeals):
    def is_over(self, match: MatchState) -> bool:
        reached = any(line.paid >= self.settings["target"] for line in match.ledger.played)
        return reached or super().is_over(match)

    def rank(self, line: Line, played: int) -> tuple[int, ...]:
        """Missing deals is no way to win, so whoever played more of them comes first."""
        return (played - line.deals, line.paid)
