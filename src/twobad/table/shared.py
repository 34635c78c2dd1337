"""Tables for friends: what each player's message comes to, and what the table does by itself."""

from __future__ import annotations

from typing import Literal, NamedTuple

from twobad.table.fields import Message, name_key, one_of, player_name
from twobad.table.messages import Event, TableState
from twobad.table.refusals import TableError
from twobad.table.state import state_for
from twobad.table.table import Table

EMOTES = ("hello", "nice", "oops", "thinking", "thanks", "good-game")
COMMANDS = ("sit", "leave", "fill", "start", "move", "ready", "rebuy", "emote")
BOT_PAUSE = 0.9


class Due(NamedTuple):
    """What happens next if nobody acts for `seconds`."""

    what: Literal["bot", "least", "deal"]
    seconds: float
    position: tuple[int, int]  # a wait starts over only when this or the rest changes
    bot: str = ""


def chair_of(table: Table, player: str) -> int | None:
    return next((number for number, chair in enumerate(table.chairs) if chair.player == player), None)


def present(table: Table) -> list[str]:
    return [chair.player for chair in table.chairs if chair.player and not chair.away]


def host_of(table: Table, creator: str) -> str | None:
    """Whoever made the table or, while they are not at it, the first player who is."""
    players = present(table)
    return creator if creator in players else next(iter(players), None)


def shared_state(table: Table, creator: str, player: str) -> TableState:
    state = state_for(table, chair_of(table, player))
    state["host"] = host_of(table, creator) == player
    if table.emote:
        state["emote"] = table.emote
    return state


def free_chairs(table: Table) -> list[int]:
    """Empty chairs, and then bots', that nobody's cards lie in front of."""
    in_use = table.order if table.phase == "playing" else []
    free = [number for number, chair in enumerate(table.chairs) if not chair.player and number not in in_use]
    return sorted(free, key=lambda number: table.chairs[number].taken)


def _check_open(table: Table) -> None:
    if table.is_knockout and table.phase in ("playing", "between"):
        raise TableError("table.match-begun")


def sit_event(table: Table, player: str, message: Message) -> Event:
    name = player_name(message)
    if chair_of(table, player) is not None:
        raise TableError("table.already-seated")
    if any(chair.player and name_key(chair.name) == name_key(name) for chair in table.chairs):
        raise TableError("table.name-in-use")
    if all(chair.player for chair in table.chairs):
        raise TableError("table.full")
    _check_open(table)
    free = free_chairs(table)
    if not free:
        raise TableError("table.wait-for-deal")
    return {"type": "sit", "chair": free[0], "player": player, "name": name}


def decide(table: Table, creator: str, player: str, message: Message, seed: str) -> list[Event]:
    """The events that a player's message comes to. `seed` is fresh and secret, in case it deals."""
    command = one_of(message, "type", COMMANDS)
    if command == "sit":
        return [sit_event(table, player, message)]
    chair = chair_of(table, player)
    if chair is None:
        raise TableError("table.not-seated")
    if command in ("fill", "start") and host_of(table, creator) != player:
        raise TableError("table.host-only")
    match command:
        case "move":
            return [table.move_event(chair, message)]
        case "start":
            return [table.deal_event(seed)]
        case "fill":
            _check_open(table)
            empty = [number for number in free_chairs(table) if not table.chairs[number].taken]
            if not empty:
                raise TableError("table.full")
            return [{"type": "sit", "chair": number, "bot": table.settings["level"]} for number in empty]
        case "rebuy":
            return [table.rebuy_event(chair)]
        case "emote":
            return [{"type": "emote", "chair": chair, "emote": one_of(message, "emote", EMOTES)}]
        case "ready" if table.phase == "playing" or table.chairs[chair].ready:
            raise TableError("table.stale")
    return [{"type": command, "chair": chair}]


def due(table: Table) -> Due | None:
    if not present(table):
        return None
    position, turn = (table.number, table.step), table.turn
    if turn is not None and table.deal is not None:
        chair = table.chairs[turn]
        bot = table.deal["bots"][turn] or (chair.away and table.rules.STAND_IN)
        if bot or chair.away:
            return Due("bot" if bot else "least", BOT_PAUSE, position, bot or "")
        return Due("least", table.settings["clock"], position) if table.settings["clock"] else None
    dealt_in = [table.chairs[number] for number in table.dealt_in_next()]
    people = [chair for chair in dealt_in if chair.player and not chair.away]
    if table.phase == "waiting" or not table.rules.can_deal(table.settings, len(dealt_in)):
        return None
    if not people and not table.is_knockout:
        return None
    if people and all(chair.ready for chair in people):
        return Due("deal", 0, position)
    return Due("deal", table.rules.PAUSE, position) if table.phase == "between" else None
