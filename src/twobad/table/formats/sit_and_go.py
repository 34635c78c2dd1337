"""Equal stacks and rising blinds, until one player has chips. To leave is to go out."""

from __future__ import annotations

from twobad.table.formats.match_state import MatchState
from twobad.table.formats.ring import Ring
from twobad.table.ledger import Line
from twobad.table.participants import Participant

HANDS_A_LEVEL = 6
MAX_BLIND = 10**12
_RISE = (1, 2, 3, 5, 8, 12, 20)  # times the first blinds; they double from there on


def risen(first: list[int], level: int) -> list[int]:
    times = _RISE[min(level, len(_RISE) - 1)] << min(40, max(0, level - len(_RISE) + 1))
    return [min(blind * times, MAX_BLIND) for blind in first]


def _still_in(match: MatchState) -> list[Line]:
    return [line for line in match.ledger.played if not line.out]


class SitAndGo(Ring):
    rebuys = False
    late_entry = False

    def can_play(self, match: MatchState, one: Participant) -> bool:
        """Someone who is away goes on paying blinds."""
        return match.phase != "between" or match.ledger[one.who] in _still_in(match)

    def blinds(self, played: int) -> list[int]:
        return risen(self.settings["blinds"], (played - 1) // HANDS_A_LEVEL)

    def payouts(self, players: int) -> list[int]:
        """Ratings and standings count the players whom one has outlasted."""
        return list(range(players - 1, 0, -1))

    def is_over(self, match: MatchState) -> bool:
        """Once the last person is out, the bots are placed by their chips."""
        left = _still_in(match)
        people = [line for line in match.ledger.played if not match.roster[line.who].bot]
        return len(left) < 2 or (bool(people) and all(line.out for line in people)) or super().is_over(match)

    def rank(self, line: Line, played: int) -> tuple[int, ...]:
        return (line.out, 0 if line.out else -line.stack)

    def on_settle(self, match: MatchState) -> None:
        """Of those who bust together, whoever began the deal with more places higher."""
        left = _still_in(match)
        began = {line.who: -match.payoffs.get(line.who, 0) for line in left if not line.stack}
        for who, chips in began.items():
            ahead = len(left) - len(began) + sum(other > chips for other in began.values())
            match.ledger.knock_out(who, ahead + 1, chips)

    def on_leave(self, match: MatchState, who: int) -> None:
        if match.ledger[who] in (left := _still_in(match)):
            match.ledger.knock_out(who, len(left))
