"""The people and bots of a match. Each lasts as long as the match does, seated or not."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from twobad.table.protocol.codec import Between
from twobad.table.protocol.messages import Level

ANIMALS = ("Bear", "Fox", "Panda", "Owl", "Tiger", "Hare", "Frog", "Cat")

Chair = Annotated[int, Between(0, len(ANIMALS) - 1)]


class Visitor(NamedTuple):
    """Whoever is at the far end of a connection."""

    token: str  # a hash of their device's secret
    account: int | None = None

    @property
    def keys(self) -> tuple[str, ...]:
        """Those by which they may hold a seat, the account's first."""
        return (self.token,) if self.account is None else (f"account {self.account}", self.token)


@dataclass(frozen=True)
class Participant:
    who: int
    name: str = ""
    token: str = ""
    account: int | None = None  # once set, the token alone no longer holds the seat
    bot: Level | None = None
    status: Literal["seated", "waiting", "standing", "gone"] = "gone"
    chair: Chair | None = None  # where they sit, or last sat
    away: bool = False  # connected nowhere
    ready: bool = False
    barred: bool = False
    resigned: bool = False
    idle: int = 0  # moves made for them since their own last one
    missed_blind: bool = False
    moved: list[int] | None = None  # the deal and step of their last move, so that a lost one is noticed

    @property
    def key(self) -> str:
        return Visitor(self.token, self.account).keys[0]

    @property
    def seated(self) -> bool:
        return self.status == "seated"

    @property
    def attends(self) -> bool:
        """A person who has a chair, waits for one, or hosts without one."""
        return not self.bot and self.status != "gone" and not self.resigned

    @property
    def present(self) -> bool:
        return self.attends and not self.away

    @property
    def face(self) -> int | None:
        """A bot is the animal of its chair, and comes back only to that chair."""
        return self.chair if self.bot and not self.name else None

    @property
    def label(self) -> str:
        return self.name if self.face is None else ANIMALS[self.face]
