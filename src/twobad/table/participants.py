"""The people and bots of a match. Each lasts as long as the match does, seated or not."""

from dataclasses import dataclass
from typing import Annotated, Literal, NamedTuple

from twobad.table.protocol.codec import Between
from twobad.table.protocol.messages import Forfeit, Level

ANIMALS = ("Bear", "Fox", "Panda", "Owl", "Tiger", "Hare", "Frog", "Cat")

Chair = Annotated[int, Between(0, len(ANIMALS) - 1)]


class Person(NamedTuple):
    """A guest or an account. Seats, places, blocks and entries all belong to a person's key."""

    key: str  # "account 7", or a guest's own
    former: tuple[str, ...] = ()  # the keys of guests who have become this person

    @classmethod
    def of_account(cls, account: int) -> "Person":
        return cls(f"account {account}")

    @property
    def account(self) -> int | None:
        return int(self.key[8:]) if self.key.startswith("account ") else None

    @property
    def keys(self) -> tuple[str, ...]:
        return (self.key, *self.former)

    @property
    def stored(self) -> tuple[str, int | None]:
        """As a participant's `token` and `account`."""
        return (self.key, None) if self.account is None else ("", self.account)


@dataclass(frozen=True)
class Participant:
    who: int
    name: str = ""
    token: str = ""  # a guest's key
    account: int | None = None
    bot: Level | None = None
    status: Literal["seated", "waiting", "standing", "gone"] = "gone"
    chair: Chair | None = None  # where they sit, or last sat
    away: bool = False  # connected nowhere
    ready: bool = False
    barred: bool = False
    resigned: bool = False
    forfeit: Forfeit = "left"  # why they have resigned
    idle: int = 0  # moves made for them since their own last one
    missed_blind: bool = False
    moved: list[int] | None = None  # the deal and step of their last move, so that a lost one is noticed
    program: bool = False  # someone's own bot, which connects as a person does

    @property
    def key(self) -> str:
        return self.token if self.account is None else f"account {self.account}"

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
