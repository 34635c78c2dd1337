"""Who is at a table: its participants, the chairs that they hold, its host, and what has been announced."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import replace
from typing import Any, Self

from twobad.table import events
from twobad.table.events import Announcement, Checkpoint
from twobad.table.ledger import Line
from twobad.table.participants import Participant, Person
from twobad.table.protocol.messages import Emote, NoticeKind

ANNOUNCEMENTS_KEPT = 4


class Roster:
    def __init__(self, seats: int) -> None:
        self.participants: dict[int, Participant] = {}
        self.chairs: list[int | None] = [None] * seats
        self.owner: int | None = None  # the host, whenever they are here
        self.locked = False
        self.announcements: list[Announcement] = []
        self.arranged: events.Arrange | None = None
        self.orders = events.Orders()
        self.last_match: list[events.Placing] = []
        self.emotes = 0
        self.emote: Emote | None = None

    def __getitem__(self, who: int) -> Participant:
        return self.participants[who]

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__dict__ = vars(self).copy()
        twin.participants, twin.chairs = dict(self.participants), list(self.chairs)
        return twin

    def at(self, chair: int) -> Participant | None:
        who = self.chairs[chair]
        return None if who is None else self.participants[who]

    def find(self, person: Person) -> Participant | None:
        """Someone who also played here as a guest has two rows, and the one in use counts."""
        keys, found = person.keys, None
        for one in self.participants.values():
            if one.key in keys and not one.bot and not (found and found.attends):
                found = one
        return found

    @property
    def next_number(self) -> int:
        return max(self.participants, default=-1) + 1

    @property
    def seated(self) -> list[Participant]:
        return [self.participants[who] for who in self.chairs if who is not None]

    @property
    def waiting(self) -> list[Participant]:
        return [one for one in self.participants.values() if one.status == "waiting"]

    @property
    def is_attended(self) -> bool:
        return any(one.present for one in self.participants.values())

    @property
    def host(self) -> Participant | None:
        """The owner or, while they are not here, the first person who is, or else someone who stood up."""
        if self.arranged:
            return None
        owner = None if self.owner is None else self[self.owner]
        if owner and owner.present:
            return owner
        standing = [one for one in self.participants.values() if one.status == "standing"]
        return next((one for one in (*self.seated, *standing) if one.present and not one.program), owner)

    @property
    def has_acting_host(self) -> bool:
        """Whether someone hosts only until the owner is back."""
        host = self.host
        return (
            host is not None
            and self.owner is not None
            and host.who != self.owner
            and self[self.owner].attends
        )

    def change(self, who: int, **changes: Any) -> None:
        self.participants[who] = Participant(**vars(self[who]) | changes)

    def announce(self, kind: NoticeKind, who: int | None = None, chips: int = 0) -> None:
        number = self.announcements[-1].number + 1 if self.announcements else 1
        name, face = ("", None) if who is None else (self[who].label, self[who].face)
        self.announcements = [*self.announcements, Announcement(number, kind, name, face, chips)]
        del self.announcements[:-ANNOUNCEMENTS_KEPT]

    def apply(self, event: events.Seating) -> None:
        match event:
            case events.Arrive(who, name, token, account, bot, program):
                if before := self.participants.setdefault(who, Participant(who)).name:
                    self.announcements = [
                        replace(it, name=name) if it.name == before else it for it in self.announcements
                    ]
                self.change(who, name=name, token=token, account=account, bot=bot, program=program)
                if self.owner is None and not bot and not self.arranged:
                    self.owner = who
            case events.Sit(who, chair):
                if (bot_there := self.chairs[chair]) is not None:
                    self._unseat(bot_there, "gone")
                self.chairs[chair] = who
                self.change(who, status="seated", chair=chair, away=False)
                if not self[who].bot:
                    self.announce("sat", who)
            case events.Wait(who):
                # To the end, which is the order of the queue.
                self.participants[who] = replace(self.participants.pop(who), status="waiting", away=False)
            case events.Stand(who):
                self._unseat(who, "standing")
            case events.Leave(who, removed, barred):
                if self[who].seated:
                    self.announce("removed" if removed else "left", who)
                self._unseat(who, "gone")
                self.change(who, barred=barred)
            case events.Presence(who, away):
                self.change(who, away=away)
                self.announce("away" if away else "back", who)
            case events.Ready(who):
                self.change(who, ready=True)
            case events.Emote(who, emote):
                self.emotes += 1
                self.emote = {"number": self.emotes, "chair": self.chairs.index(who), "emote": emote}
            case events.Host(who):
                self.owner = who
                self.announce("host", who)
            case events.Arrange():
                self.arranged, self.owner, self.announcements = event, None, []
            case events.Orders():
                self.orders = event
            case events.Resign(who, why):
                self.change(who, resigned=True, forfeit=why)
                self.announce("removed" if why == "removed" else "left", who)
            case events.Lock(locked):
                self.locked = locked
                self.announce("locked" if locked else "unlocked")

    def _unseat(self, who: int, status: str) -> None:
        self.chairs = [None if other == who else other for other in self.chairs]
        self.change(who, status=status, ready=False)

    def forget_all_but(self, played: Collection[int]) -> None:
        """Drop those who came and went without playing, so that a table's size stays bounded."""
        kept = {*played, self.owner, *(placing.who for placing in self.last_match)}
        self.participants = {
            who: one
            for who, one in self.participants.items()
            if one.status != "gone" or one.barred or who in kept
        }

    def start_deal(self) -> None:
        self.emote = None
        for one in self.seated:
            if one.ready:
                self.change(one.who, ready=False)

    def checkpoint(self, lines: list[Line]) -> Checkpoint:
        people = list(self.participants.values())
        orders = self.orders if self.arranged else None
        return Checkpoint(
            people,
            lines,
            self.announcements,
            self.owner,
            self.locked,
            self.emotes,
            self.arranged,
            orders,
            self.last_match or None,
        )

    def restore(self, checkpoint: Checkpoint) -> None:
        self.participants = {one.who: one for one in checkpoint.participants}
        sitting = {one.chair: one.who for one in self.participants.values() if one.seated}
        self.chairs = [sitting.get(chair) for chair in range(len(self.chairs))]
        self.owner, self.locked, self.emotes = checkpoint.host, checkpoint.locked, checkpoint.emotes
        self.announcements, self.last_match = checkpoint.announcements, checkpoint.last_match or []
        self.arranged, self.orders = checkpoint.arranged, checkpoint.orders or events.Orders()
