"""Every reason for which a table refuses a message."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from twobad.game import BadInput, Refusal
from twobad.table.protocol.messages import Failure, Reason

# These speak of a message's fields. The page shows one plain sentence for them all.
FOR_PROGRAMS = {
    "table.malformed": "A message is a JSON object with a known type",
    "table.bad-number": "{name} is a whole number from {least} to {most}",
    "table.bad-choice": "{name} is one of: {choices}",
    "table.bad-text": "{name} is text of at most {most} characters",
    "table.bad-object": "{name} is a JSON object",
    "table.bad-list": "{name} is a list of at most {most} items",
    "table.unknown-setting": "There is no setting {name}",
    "table.inapplicable": "The setting {name} does not apply to this table",
    "table.invalid": "That cannot be used: {cause}",
}


class TableError(Refusal):
    sentences: ClassVar[Mapping[str, str]] = {
        **FOR_PROGRAMS,
        "table.too-large": "A message is at most {limit} bytes",
        "table.bad-name": "A name is 1 to {most} letters or digits, and may have spaces and . _ - ' inside",
        "coach.no-turn": "There is no choice to weigh here",
        "table.damaged": "This saved game is damaged and cannot be continued",
        "table.outdated": "This page is out of date and needs to update",
        "table.stale": "The game has moved on since that was sent",
        "table.not-your-turn": "It is not your turn",
        "table.no-premove": "A move can be set ahead only in a slow game, while you wait for your turn",
        "table.not-seated": "Take a seat first",
        "table.already-seated": "You already have a seat",
        "table.name-in-use": "Someone at this table already has that name",
        "table.full": "Every seat is taken",
        "table.wait-for-deal": "Wait until this deal is over",
        "table.match-begun": "This match has begun, so seats open when it ends",
        "table.bot-cannot-host": "A bot cannot be the host",
        "table.host-only": "Only the host can do that",
        "table.owner-only": "You host only while the table's owner is away, so you cannot do that",
        "table.locked": "The host has locked this table",
        "table.closed": "The host has closed this table",
        "table.arranged": "The server gives out the seats at this table",
        "table.paused": "The organiser has paused play",
        "table.barred": "The host has removed you from this table",
        "table.too-many-players": "This match has had {most} players, which is its limit: start a new table",
        "table.nobody-there": "That seat has changed hands, or its player is away",
        "table.too-few": "There are too few players to deal",
        "table.broke": "You are out of chips: rebuy to play on",
        "table.no-rebuy": "You can rebuy only between deals, when below the starting stack",
    }


def reason(refusal: Refusal) -> Reason:
    return {"code": refusal.code, "values": refusal.values}


def failure(error: Refusal) -> Failure:
    """The message that reports a refusal."""
    if isinstance(error, BadInput):
        error = TableError("table.invalid", cause=str(error)[:300])
    return {"type": "error", "message": str(error), **reason(error)}
