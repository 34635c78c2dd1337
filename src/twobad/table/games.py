"""What a table needs to know of a game. A third game is one more module like `bigtwo`."""

from __future__ import annotations

from typing import Any, Protocol, get_args

from twobad.game import Game, Record
from twobad.table import badugi, bigtwo
from twobad.table.fields import Message, one_of, whole
from twobad.table.messages import Event, GameName, Level, Settings
from twobad.table.refusals import TableError

LEVELS: tuple[Level, ...] = get_args(Level)


class GameRules(Protocol):
    STAND_IN: str | None  # the bot for a player who has dropped; None if their seat sits out
    PAUSE: int  # seconds between deals at a shared table
    OPENS_HANDS: bool  # whether the bots' hands are turned up after a deal

    def own_settings(self, raw: Message) -> dict[str, Any]:
        """The checked settings that only this game has, with `seats` and `stack`."""

    def settings_of(self, record: Record) -> dict[str, Any]:
        """Raw settings for a table on which to lay out a record."""

    def levels(self, settings: Settings) -> tuple[str, ...]: ...

    def can_deal(self, settings: Settings, players: int) -> bool: ...

    def least_chips(self, settings: Settings) -> int | None:
        """What a player needs to be dealt in; None where the game is for points."""

    def arrange(self, settings: Settings, deal: Event, last: Event | None, payoffs: list[int]) -> Event:
        """The deal with its chairs in seat order, and all else that the one before it decides."""

    def deal(self, settings: Settings, deal: Event) -> Game: ...

    def least_move(self, view: Any) -> str:
        """The move of a player who has run out of time."""

    def present(self, view: Any, order: list[int], chairs: int) -> Any:
        """A view as the page draws it."""

    def lesson(self) -> tuple[Record, int, str, str]:
        """A first deal, the learner's seat, the bot that gives its hints and the one in the other seats."""


GAMES: dict[GameName, GameRules] = {"bigtwo": bigtwo, "badugi": badugi}


def read_settings(raw: Message) -> Settings:
    """Checked settings, with every default filled in."""
    game = one_of(raw, "game", GAMES)
    common = {
        "game": game,
        "level": one_of(raw, "level", LEVELS, "normal"),
        "deals": whole(raw, "deals", 0, 1000, 0),
        "clock": whole(raw, "clock", 0, 600, 0),
    }
    settings: Settings = common | GAMES[game].own_settings(raw)  # type: ignore[assignment]
    return settings


def new_settings(raw: Message) -> Settings:
    """Settings for a new table. One that is under way keeps its level, whatever is on offer now."""
    settings = read_settings(raw)
    if settings["level"] not in GAMES[settings["game"]].levels(settings):
        raise TableError("table.no-master")
    return settings
