"""Ranked games: how they are dealt, what they earn, and how one is checked."""

from __future__ import annotations

from hashlib import sha256
from typing import NamedTuple

from twobad.bigtwo import PRESETS
from twobad.bots.registry import versioned
from twobad.table.fields import Message, part, text, whole
from twobad.table.games import read_settings
from twobad.table.messages import Level, Settings, Ticket
from twobad.table.refusals import TableError
from twobad.table.table import Table, bot_move

POINTS: dict[Level, int] = {"easy": 10, "normal": 30, "expert": 100, "master": 300}
MAX_COUNTER = 10**7


class Score(NamedTuple):
    points: int = 0
    cards_left: int = 0  # in the bots' hands, after a win


def is_ranked(settings: Settings) -> bool:
    return settings.get("rules") == PRESETS["classic"].to_dict() and settings["seats"] == 4


def read_ticket(message: Message) -> Ticket:
    ticket = part(message, "ticket")
    return {"key": text(ticket, "key", 64), "counter": whole(ticket, "counter", 0, MAX_COUNTER)}


def ticket_seed(ticket: Ticket) -> str:
    return sha256(f"{ticket['key']}:{ticket['counter']}".encode()).hexdigest()


def solo_table(settings: Settings) -> Table:
    """The player in chair 0, and bots in the rest."""
    others = [
        {"type": "sit", "chair": chair, "bot": settings["level"]} for chair in range(1, settings["seats"])
    ]
    return Table(settings, [{"type": "sit", "chair": 0, "player": "device"}, *others])


def score(table: Table) -> Score:
    view = table.view(0)
    return Score(POINTS[table.settings["level"]], sum(view.counts)) if view.winner == 0 else Score()


def check(game: Message) -> Score | None:
    """What an uploaded game earned, from its ticket and moves alone; None unless it is what it claims."""
    try:
        return _replay(game)
    except (ValueError, KeyError, TypeError, IndexError, AttributeError):
        return None


def _replay(game: Message) -> Score:
    settings, record = read_settings(part(game, "settings")), part(game, "record")
    table = solo_table(settings)
    table.apply(table.deal_event(ticket_seed(read_ticket(game))))
    names = [versioned(name) for name in game["bots"][1:]]
    assert table.game is not None
    if (
        not is_ranked(settings)
        or [name.partition("@")[0] for name in names] != [f"bigtwo/{settings['level']}"] * 3
        or record["hands"] != table.game.record()["hands"]
    ):
        raise TableError("table.damaged")
    for move in record["moves"]:
        chair = table.turn
        if chair and move != bot_move(names[chair - 1], table.bot_seed(chair), table.view(chair)):
            raise TableError("table.damaged")
        table.apply({"type": "move", "move": move})
    if not table.game.over or record["payoffs"] != table.game.payoffs():
        raise TableError("table.damaged")
    return score(table)
