"""A table is its settings and a list of events, and applying them in order rebuilds its match."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from hashlib import sha256
from typing import Any, Self

from twobad import replay
from twobad.game import Game
from twobad.table import events
from twobad.table.events import Deal, Event
from twobad.table.formats import format_of
from twobad.table.games import GAMES
from twobad.table.ledger import Ledger, Line
from twobad.table.participants import Participant
from twobad.table.protocol.messages import Phase, Settings
from twobad.table.roster import Roster


class Match:
    """`roster` says who has each chair now, and `holders` who was dealt each seat. The two may differ."""

    def __init__(self, settings: Settings, history: Iterable[Event] = ()) -> None:
        self.settings = settings
        self.rules = GAMES[settings["game"]]
        self.format = format_of(settings)
        self.roster = Roster(settings["seats"])
        self.ledger = Ledger()
        self.deal: Deal | None = None
        self.game: Game | None = None
        self.holders: list[int] = []
        self.payoffs: dict[int, int] = {}  # by participant, once the deal is over
        self.premoves: dict[int, int] = {}  # by participant, the trick or round for which each was set
        self.step = 0
        self.hinted = self.over = self.closed = False
        self.extended = False  # this turn's clock has been started again
        for event in history:
            self.apply(event)

    def after(self, history: Iterable[Event]) -> Self:
        """The match as these events would leave it. This one is unchanged, even if a move is refused."""
        twin = object.__new__(type(self))
        twin.__dict__ = vars(self).copy()
        twin.roster, twin.ledger = self.roster.copy(), self.ledger.copy()
        twin.game = self.game and self.game.copy()
        for event in history:
            twin.apply(event)
        return twin

    # The current state.

    @property
    def order(self) -> list[int]:
        return self.deal.order if self.deal else []

    @property
    def number(self) -> int:
        return self.deal.number if self.deal else 0

    @property
    def played(self) -> int:
        return self.deal.played if self.deal else 0

    @property
    def phase(self) -> Phase:
        if self.over:
            return "finished"
        if self.game is None:
            return "waiting"
        return "between" if self.game.over else "playing"

    @property
    def turn(self) -> int | None:
        """The chair on turn."""
        return (
            None if self.over or self.game is None or self.game.turn is None else self.order[self.game.turn]
        )

    @property
    def on_turn(self) -> Participant | None:
        chair = self.turn
        return None if chair is None else self.holder(chair)

    def has_settled_since(self, before: Match) -> bool:
        """Whether a deal ended in the step from `before` to here."""
        return bool(self.payoffs) and not (before.payoffs and before.number == self.number)

    def holder(self, chair: int) -> Participant | None:
        """Whoever was dealt this deal's cards in a chair."""
        return self.roster[self.holders[self.order.index(chair)]] if chair in self.order else None

    def seat_of(self, chair: int | None) -> int | None:
        """A chair's seat in the deal, as long as whoever was dealt in there still has it."""
        if chair is None or chair not in self.order:
            return None
        seat = self.order.index(chair)
        return seat if self.holders[seat] == self.roster.chairs[chair] else None

    def view(self, seat: int | None) -> Any:
        assert self.game is not None
        return self.game.view(seat)

    @property
    def contenders(self) -> list[Participant]:
        """The people who have a seat and something still to play for."""
        return [one for one in self.roster.seated if one.attends and not self.ledger[one.who].out]

    def places(self) -> list[tuple[int, Line]]:
        return self.ledger.places(
            lambda line: (self.roster[line.who].resigned, self.format.rank(line, self.played))
        )

    def is_broke(self, who: int) -> bool:
        least, line = self.rules.least_chips(self.settings), self.ledger[who]
        return least is not None and line.stack + line.staked < least

    def can_rebuy(self, who: int) -> bool:
        if (
            self.roster.arranged
            or not self.format.rebuys
            or not 0 <= self.ledger[who].stack < self.settings["stack"]
        ):
            return False
        return self.phase == "between" or (self.phase == "playing" and who not in self.holders)

    def has_premove(self, who: int) -> bool:
        is_set = who in self.premoves and self.phase == "playing"
        return is_set and self.premoves[who] == self.rules.stretch(self.view(None))

    def secret(self, purpose: str) -> str:
        """A hash, which tells nothing of the deal's seed."""
        assert self.deal is not None
        return sha256(f"{purpose} {self.deal.seed}".encode()).hexdigest()

    def bot_seed(self, chair: int) -> int:
        return int(self.secret(f"bot {chair}")[:16], 16)

    # Applying events.

    def apply(self, event: Event) -> None:
        match event:
            case events.Move(move, timeout, own):
                assert self.game is not None
                seat = self.game.turn
                self.game.play(move)
                assert seat is not None
                mover = self.roster[self.holders[seat]]
                if own:
                    self.roster.change(mover.who, moved=[self.number, self.step], idle=0)
                elif mover.attends and not (mover.away and mover.idle):  # an absence is timed, not counted
                    self.roster.change(mover.who, idle=mover.idle + 1)
                self.step, self.extended = self.step + 1, False
                if timeout:
                    self.roster.announce("timeout", mover.who)
                self._settle()
            case Deal():
                self._begin(event)
            case events.Hint():
                self.hinted = True
            case events.Premove(who, on):
                self.premoves = self.premoves | {who: self.rules.stretch(self.view(None)) if on else -1}
            case events.Extend():
                self.extended = True
            case events.Rebuy(who):
                self.roster.announce("rebuy", who, self.ledger.buy_in(who, self.settings["stack"]))
            case events.Close():
                if self.phase == "playing":  # the deal is void, and its antes go back
                    self.ledger.settle(dict.fromkeys(self.holders, 0), {})
                self.over = self.closed = True
            case _:
                self._reseat(event)

    def _reseat(self, event: events.Seating) -> None:
        self.roster.apply(event)
        if isinstance(event, events.Sit) and event.who not in self.ledger.lines:
            self.ledger.buy_in(event.who, self.settings["stack"])
        elif isinstance(event, events.Leave | events.Stand):
            if self.phase in ("playing", "between"):
                self.format.on_leave(self, event.who)
                self.over = self.phase == "between" and self.format.is_over(self)
            self._forget()
        elif isinstance(event, events.Presence) and self.roster.arranged and not self.deal:
            self.roster.announcements = []  # they have only just come
        elif isinstance(event, events.Presence) and event.away and self.turn is not None:
            self.extended |= (
                self.holder(self.turn) == self.roster[event.who] and not self.roster[event.who].idle
            )
        elif isinstance(event, events.Orders) and self.phase != "playing":
            self.over |= event.last
        elif isinstance(event, events.Resign) and self.phase == "between":
            self.over = self._is_over()

    def _is_over(self) -> bool:
        if self.format.is_over(self) or self.roster.orders.last:
            return True
        return self.roster.arranged is not None and not self.contenders

    def _forget(self) -> None:
        self.roster.forget_all_but({line.who for line in self.ledger.played})
        self.ledger = Ledger(
            line for line in self.ledger.lines.values() if line.who in self.roster.participants
        )

    def with_checkpoint(self, deal: Deal) -> Deal:
        opened = self.after([])
        opened._open(deal)
        return replace(deal, checkpoint=opened.roster.checkpoint(list(opened.ledger.lines.values())))

    def _open(self, deal: Deal) -> None:
        """What a deal does before any card is dealt."""
        if deal.played == 1:
            self.roster.last_match = [events.Placing(it.who, place, it.net) for place, it in self.places()]
            self.ledger = Ledger()
            for one in list(self.roster.participants.values()):
                if one.missed_blind:
                    self.roster.change(one.who, missed_blind=False)
                if one.seated:
                    self.ledger.buy_in(one.who, self.settings["stack"])
        else:
            self.format.on_deal(self, deal)
        self._forget()
        for chair, who in enumerate(self.roster.chairs):
            if who is not None and chair in deal.order and self.settings["stack"]:
                chips = self.ledger.buy_in(who, deal.chips[chair])
                if chips > 0 and deal.played > 1:
                    self.roster.announce("rebuy", who, chips)
        self.roster.start_deal()

    def _begin(self, deal: Deal) -> None:
        if deal.checkpoint and not self.roster.participants:
            self.roster.restore(deal.checkpoint)
            self.ledger = Ledger(deal.checkpoint.lines)
        else:
            self._open(deal)
        self.game = (
            self.rules.deal(self.settings, deal) if deal.start is None else replay(deal.start, deal.moves)
        )
        self.holders = [who for chair in deal.order if (who := self.roster.chairs[chair]) is not None]
        self.deal, self.step, self.payoffs, self.premoves = deal, deal.moves, {}, {}
        self.hinted = self.over = self.extended = False
        self.ledger.deal_in(self.holders, self.settings.get("ante", 0))
        self._settle()

    def _settle(self) -> None:
        assert self.game is not None and self.deal is not None
        if not self.game.over:
            return
        unit = self.settings.get("ante") or 1
        self.payoffs = {who: unit * won for who, won in zip(self.holders, self.game.payoffs(), strict=True)}
        self.ledger.settle(
            self.payoffs, dict(zip(self.holders, self.rules.penalties(self.game), strict=True))
        )
        self.format.on_settle(self)
        self.over = self.deal.start is not None or self._is_over()
