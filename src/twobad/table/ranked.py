"""Ranked games: how they are dealt, what they earn, and how one is checked."""

from __future__ import annotations

from collections.abc import Sequence
from hashlib import sha256
from typing import NamedTuple

from twobad.bigtwo import PRESETS
from twobad.bots.registry import versioned
from twobad.game import IllegalMove, Record, Refusal
from twobad.table import events
from twobad.table.dealing import bot_move, next_deal
from twobad.table.match import Match
from twobad.table.protocol.codec import json_object, text, whole
from twobad.table.protocol.messages import Level, Settings, Ticket

POINTS: dict[Level, int] = {"easy": 10, "normal": 30, "expert": 100, "master": 300}
MAX_COUNTER = 10**7
YOU = 0  # the device's player: their number, and their chair


class Score(NamedTuple):
    points: int = 0
    cards_left: int = 0  # in the bots' hands, after a win


def is_ranked(settings: Settings) -> bool:
    is_classic = settings.get("rules") == PRESETS["classic"].to_dict()
    return is_classic and settings["seats"] == 4 and settings["level"] in POINTS


def read_ticket(value: object, name: str = "ticket") -> Ticket:
    ticket = json_object(value, name)
    key, counter = text(ticket.get("key"), "key", 64), whole(ticket.get("counter"), "counter", 0, MAX_COUNTER)
    return {"key": key, "counter": counter}


def ticket_seed(ticket: Ticket) -> str:
    return sha256(f"{ticket['key']}:{ticket['counter']}".encode()).hexdigest()


def solo_match(settings: Settings, names: Sequence[str] = ()) -> Match:
    """The player in the first chair, and bots in the rest."""
    match = Match(settings)
    for chair in range(settings["seats"]):
        name = names[chair] if chair < len(names) else ""
        match.apply(events.Arrive(chair, name, bot=None if chair == YOU else settings["level"]))
        match.apply(events.Sit(chair, chair))
    return match


def score(match: Match) -> Score:
    view = match.view(YOU)
    return Score(POINTS[match.settings["level"]], sum(view.counts)) if view.winner == YOU else Score()


def check(settings: Settings, ticket: Ticket, bots: Sequence[str | None], record: Record) -> Score | None:
    """What an uploaded game earned, from its ticket and moves alone; None unless it is what it claims."""
    names, moves = [_version(name, settings["level"]) for name in bots[1:]], record.get("moves")
    if not is_ranked(settings) or len(names) != 3 or not all(names) or not isinstance(moves, list):
        return None
    match = solo_match(settings)
    match.apply(next_deal(match, ticket_seed(ticket)))
    game = match.game
    assert game is not None
    if record.get("hands") != game.record()["hands"]:
        return None
    for move in moves:
        seat = game.turn
        if seat is None or not isinstance(move, str):
            return None
        if seat != YOU and move != bot_move(names[seat - 1], match.bot_seed(seat), match.view(seat)):
            return None
        try:
            match.apply(events.Move(move))
        except IllegalMove:
            return None
    return score(match) if game.over and record.get("payoffs") == game.payoffs() else None


def _version(name: str | None, level: Level) -> str:
    """The name of a version of this level's bot, or nothing."""
    try:
        return versioned(name) if name and name.partition("@")[0] == f"bigtwo/{level}" else ""
    except Refusal:
        return ""
