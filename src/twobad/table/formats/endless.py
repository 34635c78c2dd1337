"""Deal after deal with running totals. The base class of every format."""

from __future__ import annotations

from twobad.table.events import Deal
from twobad.table.formats.match_state import MatchState
from twobad.table.ledger import Line
from twobad.table.participants import Participant
from twobad.table.protocol.messages import Settings


class Endless:
    rebuys = True
    late_entry = True

    def __init__(self, settings: Settings) -> None:
        self.settings = settings

    def able(self, match: MatchState) -> list[Participant]:
        """Who could play the next deal, by chair."""
        return [one for one in match.roster.seated if self.can_play(match, one)]

    def can_play(self, match: MatchState, one: Participant) -> bool:
        """A broke bot rebuys by itself."""
        return match.phase != "between" or bool(one.bot) or not match.is_broke(one.who)

    def seat_order(self, match: MatchState, seed: str) -> list[int]:
        """The chairs that are dealt in, from seat 0."""
        return [match.roster.chairs.index(one.who) for one in self.able(match)]

    def blinds(self, played: int) -> list[int] | None:
        return None

    def payouts(self, players: int) -> list[int] | None:
        """What each place is worth to those still in, where the match is for places."""
        return None

    def is_over(self, match: MatchState) -> bool:
        """Asked between deals."""
        return False

    def rank(self, line: Line, played: int) -> tuple[int, ...]:
        """The sort key of the standings."""
        return (-line.net,)

    def on_deal(self, match: MatchState, deal: Deal) -> None:
        """Before each deal but the first, while the match still shows the last one."""

    def on_settle(self, match: MatchState) -> None:
        """After a deal is paid."""

    def on_leave(self, match: MatchState, who: int) -> None:
        """After someone gives a chair up during the match."""
