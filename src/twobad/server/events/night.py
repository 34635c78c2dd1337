"""An event as it is stored: who is in it, its tables, and what its organiser and players can do."""

from __future__ import annotations

from typing import Any, Literal, cast

from pydantic import BaseModel, Field

from twobad.server.messages import EventPhase, EventPlan
from twobad.server.refusals import ServerError
from twobad.table.participants import Visitor
from twobad.table.protocol.messages import Settings
from twobad.table.protocol.names import name_key

FEWEST, MOST = 4, 200


class Entrant(BaseModel):
    name: str
    token: str
    account: int | None
    status: Literal["asking", "in", "removed"] = "in"
    net: int = 0  # at tables that have ended
    versus: float = 0  # the same, against those who held the same cards elsewhere
    out: tuple[int, int] | None = None  # of a tournament; later is greater
    last: tuple[int, int] | None = None  # the number of their last table, and their chair
    deleted: bool = False  # their account is

    @property
    def visitor(self) -> Visitor:
        return Visitor(self.token, self.account)


class Table(BaseModel):
    """One that the event has made, and has not yet added to its entrants' totals."""

    code: str = ""
    number: int
    chairs: list[str | None]  # by name
    nets: list[int]
    over: bool = False
    halted: bool = False


class Night(BaseModel):
    title: str
    organiser: str  # their key
    made_on: str = ""  # the token of the organiser's device
    listed: bool
    stored_settings: dict[str, Any]
    stored_plan: dict[str, Any]
    phase: EventPhase = "open"
    entrants: list[Entrant] = Field(default_factory=list)
    tables: list[Table] = Field(default_factory=list)
    round: int = 0  # or the level of the blinds
    next_at: float | None = None  # when the next round or level begins
    paused_at: float | None = None
    orders: int = 1  # rises with anything that the tables must be told
    bots_net: int = 0
    busts: int = 0
    buttons: dict[int, int] = Field(default_factory=dict)  # by the table's number

    @property
    def settings(self) -> Settings:
        return cast(Settings, self.stored_settings)

    @property
    def plan(self) -> EventPlan:
        return cast(EventPlan, self.stored_plan)

    @property
    def is_tournament(self) -> bool:
        return "format" in self.settings

    @property
    def playing(self) -> list[Entrant]:
        return [one for one in self.entrants if one.status == "in" and one.out is None]

    @property
    def is_over(self) -> bool:
        return self.phase in ("ending", "finished")

    def knows(self, visitor: Visitor) -> bool:
        return self.organiser in visitor.keys or self.find(visitor) is not None

    def find(self, visitor: Visitor) -> Entrant | None:
        return next((one for one in self.entrants if one.visitor.keys[0] in visitor.keys), None)

    def named(self, name: str | None) -> Entrant:
        for one in self.entrants:
            if one.name == name:
                return one
        raise ServerError("server.not-in-event")

    def join(self, visitor: Visitor, name: str) -> None:
        """Once play has begun, joining is asking the organiser."""
        if known := self.find(visitor):
            if known.status == "removed":
                raise ServerError("server.event-removed")
            return
        self._require_a_round_to_come()
        if any(name_key(one.name) == name_key(name) for one in self.entrants):
            raise ServerError("server.event-name-in-use")
        if sum(one.status != "removed" for one in self.entrants) >= MOST or len(self.entrants) >= 2 * MOST:
            raise ServerError("server.event-full", most=MOST)
        status: Literal["in", "asking"] = "in" if self.phase == "open" else "asking"
        self.entrants.append(Entrant(name=name, **visitor._asdict(), status=status))

    def admit(self, one: Entrant) -> None:
        if one.status == "asking":
            self._require_a_round_to_come()
            one.status = "in"

    def _require_a_round_to_come(self) -> None:
        if not self.is_tournament and self.round == self.plan["rounds"]:
            raise ServerError("server.event-last-round")

    def remove(self, one: Entrant) -> None:
        """Whoever has played keeps their row. Anyone else may join again."""
        if self.phase == "open" or one.status == "asking":
            self.entrants.remove(one)
        elif one.status == "in" and one.out is None:
            one.status = "removed"
            self.orders += 1

    def forget(self, account: int) -> None:
        """A deleted account leaves, and an event that it organised passes to the device that made it."""
        if self.organiser == Visitor("", account).keys[0]:
            self.organiser = self.made_on
        for one in [one for one in self.entrants if one.account == account]:
            one.account, one.deleted = None, True
            if not self.is_over:
                self.remove(one)

    def drop_deleted_names(self) -> None:
        """A table knows its players by name, so one that is still running keeps theirs."""
        seated = {name for table in self.tables for name in table.chairs}
        for number, one in enumerate(self.entrants, 1):
            if one.deleted and one.name not in seated:
                one.name, one.token, one.deleted = f"#{number}", f"#{number}", False

    def start(self, now: float) -> None:
        if self.phase != "open":
            return
        if len(self.playing) < FEWEST:
            raise ServerError("server.event-too-few", least=FEWEST)
        if len(self.playing) <= self.settings["seats"]:
            self.stored_plan["same_deals"] = False  # there is no other table to compare with
        self.phase, self.next_at = "running", now

    def pause(self, now: float) -> None:
        if self.phase == "running":
            self.phase, self.paused_at = "paused", now
            self.orders += 1

    def resume(self, now: float) -> None:
        if self.phase == "paused" and self.paused_at is not None:
            self.next_at = self.next_at and self.next_at + now - self.paused_at
            self.phase, self.paused_at = "running", None
            self.orders += 1

    def end(self) -> None:
        """Deals in play are void. The standings are final once every table has closed."""
        self.phase, self.next_at = "ending" if self.tables else "finished", None
        self.orders += 1
