"""An event as it is stored: who is in it, its tables, and what its organiser and players can do."""

from __future__ import annotations

from itertools import count
from typing import Any, Literal, cast

from pydantic import BaseModel, Field

from twobad.server.messages import EventPhase, EventPlan
from twobad.server.refusals import ServerError
from twobad.table.games import is_slow
from twobad.table.participants import Person
from twobad.table.protocol.messages import Settings
from twobad.table.protocol.names import numbered

FEWEST, MOST = 4, 200
UNVETTED = (
    20  # who may join a listed event from one address, other than the organiser's, without being admitted
)
VENUES = 5
DESERTED_SECONDS = 30
LATEST_SECONDS = 3 * 3600  # how long after its time a club's night can still begin


def check_settings(settings: Settings) -> None:
    is_tournament = "format" in settings
    is_fit = (
        settings["clock"] and not is_slow(settings) and not settings.get("ante") and "target" not in settings
    )
    if not is_fit or bool(settings["deals"]) == is_tournament:
        raise ServerError("server.event-settings")
    if is_tournament and (settings["format"] == "ring" or settings["seats"] < FEWEST):
        raise ServerError("server.event-settings")


class Entrant(BaseModel):
    name: str
    key: str
    origin: str = ""
    bot: bool = False
    status: Literal["asking", "in", "removed"] = "in"
    left: bool = False  # if they are removed, that was their own doing
    net: int = 0  # at tables that have ended
    versus: float = 0  # the same, against those who held the same cards elsewhere
    out: tuple[int, int] | None = None  # of a tournament: the hand's time in ms, and their chips as it began
    last: tuple[int, int] | None = None  # the number of their last table, and their chair
    sat: dict[int, int] = Field(default_factory=dict)  # the number of their table in each past round
    with_bots: int = 0  # rounds


class Table(BaseModel):
    """One that the event has made, and has not yet added to its entrants' totals."""

    code: str = ""
    number: int
    chairs: list[str | None]  # by name
    nets: list[int]
    over: bool = False
    halted: bool = False
    played: int = 0  # hands
    hands: int | None = None  # in hand-for-hand play, how many it may deal in all


class Night(BaseModel):
    title: str
    organiser: str  # their key; or nobody's, in a night that all of a club's organisers run
    club: str | None = None
    starts: float | None = None  # when a club's night is due to begin
    automatic: bool = False  # whether it then begins by itself
    venues: list[str] = Field(default_factory=list)  # the organiser's latest origins
    locked: bool = False
    barred: list[str] = Field(default_factory=list)  # the keys of those removed before they played
    unattended_since: float | None = None
    deserted: bool = False  # paused for that reason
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
    hand_at: float | None = None  # in hand-for-hand play, when this hand began
    big_blinds: dict[int, int] = Field(default_factory=dict)  # each table's last, by its number

    @property
    def settings(self) -> Settings:
        return cast(Settings, self.stored_settings)

    @property
    def plan(self) -> EventPlan:
        return cast(EventPlan, {"bots": False} | self.stored_plan)  # an older event's plan lacks it

    @property
    def is_tournament(self) -> bool:
        return "format" in self.settings

    @property
    def playing(self) -> list[Entrant]:
        return [one for one in self.entrants if one.status == "in" and one.out is None]

    @property
    def has_seated(self) -> bool:
        """Whether any table has been played out."""
        return any(one.last for one in self.entrants) if self.is_tournament else self.round > 1

    @property
    def is_over(self) -> bool:
        return self.phase in ("ending", "finished")

    @property
    def size(self) -> int:
        """The tables that it needs."""
        return -(-len(self.playing) // self.settings["seats"]) if self.phase in ("running", "paused") else 0

    @property
    def keys(self) -> set[str]:
        return {self.organiser, *(one.key for one in self.entrants)} - {""}

    def is_held_at(self, origin: str) -> bool:
        return origin in self.venues or any(one.origin == origin for one in self.entrants)

    def add_venue(self, origin: str) -> None:
        self.venues = [origin, *(other for other in self.venues if other != origin)][:VENUES]

    def find(self, person: Person) -> Entrant | None:
        """Someone who also joined as a guest has two rows, and one that is still in counts."""
        own = [one for one in self.entrants if one.key in person.keys]
        return min(own, key=lambda one: one.status != "in" or one.out is not None, default=None)

    def named(self, name: str | None) -> Entrant:
        for one in self.entrants:
            if one.name == name:
                return one
        raise ServerError("server.not-in-event")

    def join(
        self, person: Person, name: str, origin: str = "", *, owns_name: bool = False, bot: bool = False
    ) -> None:
        """Joining is asking the organiser once play has begun, and for a crowd from a stranger's address."""
        known = self.find(person)
        if (known and known.status == "removed") or not set(self.barred).isdisjoint(person.keys):
            raise ServerError("server.event-removed")
        if known:
            return
        if bot and not self.plan["bots"]:
            raise ServerError("server.event-no-bots")
        if self.locked and self.organiser not in person.keys:
            raise ServerError("server.event-locked")
        self._require_a_round_to_come()
        free = numbered(name, [one.name for one in self.entrants])
        if free != name and not owns_name:
            raise ServerError("server.event-name-in-use")
        self._require_a_place()
        crowd = 0 if origin in self.venues else sum(one.origin == origin for one in self.entrants)
        if len(self.entrants) >= 2 * MOST:
            raise ServerError("server.event-full", most=MOST)
        if crowd >= MOST:
            raise ServerError("server.event-crowd")
        asks = self.phase != "open" or (self.listed and crowd >= UNVETTED)
        self.entrants.append(
            Entrant(name=free, key=person.key, origin=origin, bot=bot, status="asking" if asks else "in")
        )

    def _require_a_place(self) -> None:
        if sum(one.status == "in" for one in self.entrants) >= MOST:
            raise ServerError("server.event-full", most=MOST)

    def admit(self, one: Entrant | None) -> None:
        if one and one.status == "asking":
            self._require_a_round_to_come()
            self._require_a_place()
            one.status = "in"

    @property
    def is_last_round(self) -> bool:
        return not self.is_tournament and self.round == self.plan["rounds"]

    def _require_a_round_to_come(self) -> None:
        if self.is_last_round:
            raise ServerError("server.event-last-round")

    def remove(self, one: Entrant, *, bar: bool = False) -> None:
        """Whoever has played keeps their row. Anyone else may join again, unless they are barred."""
        if self.phase == "open" or one.status == "asking":
            if bar and one.key != self.organiser:
                self.barred = [*self.barred, one.key][-2 * MOST :]
            self.entrants.remove(one)
        elif one.status == "in" and one.out is None:
            one.status, one.left = "removed", not bar
            self.orders += 1

    def withdraw(self, person: Person, now: float, *, erase: bool) -> None:
        """For someone banned or deleted. Nobody inherits an event: if it has begun, it plays itself out."""
        for one in [one for one in self.entrants if one.key in person.keys]:
            if not self.is_over:
                self.remove(one)
                one.left = False
            if erase:
                taken = {other.name for other in self.entrants}
                number = next(f"#{n}" for n in count(1) if f"#{n}" not in taken)
                for table in self.tables:
                    table.chairs = [number if name == one.name else name for name in table.chairs]
                one.name, one.origin = number, ""
        if self.organiser in person.keys:
            self.end() if self.phase == "open" else self.resume(now)

    def watch(self, is_attended: bool, now: float) -> None:
        """An event whose tables nobody is at pauses, so that its bots do not play on alone."""
        self.unattended_since = None if is_attended else self.unattended_since or now
        if self.unattended_since and now - self.unattended_since >= DESERTED_SECONDS:
            self.pause(now)
            self.deserted = True

    def start(self, now: float) -> None:
        if self.phase != "open":
            return
        if len(self.playing) < FEWEST:
            raise ServerError("server.event-too-few", least=FEWEST)
        if len(self.playing) <= self.settings["seats"]:
            self.stored_plan["same_deals"] = False  # there is no other table to compare with
        self.phase, self.next_at = "running", now

    def keep_time(self, now: float) -> None:
        """A night that has too few at its time begins as soon as it has enough."""
        if self.phase == "open" and self.starts is not None and now >= self.starts:
            if now >= self.starts + LATEST_SECONDS:
                self.end()
            elif self.automatic and len(self.playing) >= FEWEST:
                self.start(now)

    def pause(self, now: float) -> None:
        if self.phase == "running":
            self.phase, self.paused_at = "paused", now
            self.orders += 1

    def resume(self, now: float) -> None:
        if self.phase == "paused" and self.paused_at is not None:
            self.next_at = self.next_at and self.next_at + now - self.paused_at
            self.phase, self.paused_at, self.deserted, self.unattended_since = "running", None, False, None
            self.orders += 1

    def end(self) -> None:
        """Deals in play are void. The standings are final once every table has closed."""
        self.phase, self.next_at = "ending" if self.tables else "finished", None
        self.orders += 1
