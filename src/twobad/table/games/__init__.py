"""What a table needs to know of a game. A third game is one more module like `bigtwo`."""

from __future__ import annotations

from typing import Any, Protocol, cast

from twobad.game import Game, Record
from twobad.table.events import Deal
from twobad.table.games import badugi, bigtwo
from twobad.table.protocol.codec import json_object, one_of, whole
from twobad.table.protocol.messages import GameName, Level, Settings
from twobad.table.protocol.refusals import TableError

LEVELS: tuple[Level, ...] = ("easy", "normal", "expert", "master")  # of every table
SLOW_CLOCK, LONGEST_CLOCK = 3600, 3 * 86400


class GameRules(Protocol):
    STAND_IN: str | None  # the bot for a player who has dropped; None for the timeout move
    PAUSE: int  # seconds between deals at a shared table
    OPENS_HANDS: bool  # whether the bots' hands are turned up after a deal
    GIVING_UP_LOSES: bool  # whether a deal against bots that is given up is kept as a loss
    SOLO_LEVELS: tuple[Level, ...]  # besides LEVELS: unranked, and too slow for a server's tables
    SETTINGS: tuple[str, ...]  # its own, which the other games refuse

    def own_settings(self, raw: dict[str, Any]) -> dict[str, Any]:
        """The checked settings that only this game has, with `seats` and `stack`."""

    def settings_of(self, record: Record) -> dict[str, Any]:
        """Raw settings for a table on which to lay out a record."""

    def stacks_of(self, record: Record) -> list[int]:
        """What each seat has on that table."""

    def can_deal(self, settings: Settings, players: int) -> bool: ...

    def least_chips(self, settings: Settings) -> int | None:
        """What a player needs to be dealt in; None where the game is for points."""

    def winner_leads(self, settings: Settings) -> bool: ...

    def deal(self, settings: Settings, deal: Deal) -> Game: ...

    def penalties(self, game: Any) -> list[int]:
        """What each seat of a finished deal has paid toward a target."""

    def timeout_move(self, view: Any) -> str:
        """The move of a player who has run out of time."""

    def stretch(self, view: Any) -> int:
        """The number of the trick or betting round in play, which is as long as a premove lasts."""

    def premove(self, view: Any) -> str | None:
        """The move of a player who has said that they will put in nothing more; None if they must choose."""

    def present(self, view: Any, order: list[int], chairs: int) -> Any:
        """A view as the page draws it."""

    def private(self, view: Any) -> dict[str, Any]:
        """The fields of `present` that differ between a seat and a spectator."""

    def private_key(self, view: Any, seat: int) -> object:
        """A cache key for a seat's private fields within one deal, made from a spectator's view."""

    def lesson(self) -> tuple[Record, int, str, str]:
        """A first deal, the learner's seat, the bot that gives its hints and the one in the other seats."""


GAMES: dict[GameName, GameRules] = {"bigtwo": bigtwo, "badugi": badugi}


def is_slow(settings: Settings) -> bool:
    """Whether a table's players come and go between their moves."""
    return settings["clock"] >= SLOW_CLOCK


def read_solo_settings(value: object, name: str = "settings") -> Settings:
    return read_settings(value, name, solo=True)


def read_settings(value: object, name: str = "settings", *, solo: bool = False) -> Settings:
    """Checked settings, with every default filled in."""
    raw = json_object(value, name)
    game = one_of(raw.get("game"), "game", GAMES)
    common = {
        "game": game,
        "level": one_of(raw.get("level", "normal"), "level", LEVELS + GAMES[game].SOLO_LEVELS * solo),
        "deals": whole(raw.get("deals", 0), "deals", 0, 1000),
        "clock": whole(raw.get("clock", 0), "clock", 0, LONGEST_CLOCK),
    }
    for key in raw:
        if key not in common and key not in GAMES[game].SETTINGS:
            exists = any(key in other.SETTINGS for other in GAMES.values())
            shown = key[:40].encode(errors="replace").decode()
            raise TableError("table.inapplicable" if exists else "table.unknown-setting", name=shown)
    return cast(Settings, common | GAMES[game].own_settings(raw))
