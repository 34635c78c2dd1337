"""A match that ends after a set number of deals. In its subclasses, 0 deals means no limit."""

from __future__ import annotations

from twobad.table.formats.endless import Endless
from twobad.table.formats.match_state import MatchState


class FixedDeals(Endless):
    def is_over(self, match: MatchState) -> bool:
        return match.played == self.settings["deals"]
