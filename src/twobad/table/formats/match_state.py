"""What a format may use of its match."""

from __future__ import annotations

from typing import Protocol

from twobad.table.ledger import Ledger
from twobad.table.participants import Participant
from twobad.table.protocol.messages import Phase
from twobad.table.roster import Roster


class MatchState(Protocol):
    roster: Roster
    ledger: Ledger
    payoffs: dict[int, int]

    @property
    def order(self) -> list[int]: ...
    @property
    def played(self) -> int: ...
    @property
    def phase(self) -> Phase: ...
    def holder(self, chair: int) -> Participant | None: ...
    def is_broke(self, who: int) -> bool: ...
