"""A match of a set number of deals. The formats built on it have no such end where that number is 0."""

from __future__ import annotations

from typing import TYPE_CHECKING

from twobad.table.formats.endless import Endless

if TYPE_CHECKING:
    from twobad.table.match import Match


class FixedDeals(Endless):
    def is_over(self, match: Match) -> bool:
        return match.played == self.settings["deals"]
