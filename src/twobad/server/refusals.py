"""Every reason for which the server refuses a request."""

from __future__ import annotations

from collections.abc import Mapping
from typing import ClassVar

from twobad.game import Refusal


class ServerError(Refusal):
    sentences: ClassVar[Mapping[str, str]] = {
        "server.unavailable": "The server cannot save anything just now: try again in a moment",
        "server.bug": "The server made a mistake, and its log says which. Nothing was changed",
        "server.not-found": "There is nothing at that address",
        "server.wrong-method": "That address does not take this method",
        "request.unknown-field": "There is no field {name}",
        "request.bad-field": "The field {name} is missing, or has a value that it cannot take",
        "server.too-heavy": "That takes more time or memory than the server gives one request",
        "server.too-deep": "A game is nested at most {most} levels deep",
        "server.bad-token": "A token is {least} to 200 random characters",
        "server.too-many-connections": "You have this table open {most} times, which is the limit: close one",
        "server.wrong-origin": "That request came from another site",
        "server.too-often": "Too many tries: wait {seconds} seconds",
        "server.name-taken": "That name is taken",
        "server.bad-password": "A password is {least} to {most} characters long",
        "server.wrong-password": "The name or the password is wrong",
        "server.signed-out": "Sign in first",
        "server.no-account": "There is no account called {name}",
        "server.too-many-games": "An upload is a list of at most {most} games",
        "server.no-table": "There is no table with that code: it may have expired",
        "server.event-code": "That is the code of an event, and not of a table",
        "server.too-many-tables": "This server has as many open tables as it allows: try again later",
        "server.crowded": "This table has as many watchers as it allows",
        "server.busy-address": "There are too many connections from your network: close some tabs",
        "server.banned": "This account has been banned by the host",
        "server.banned-device": "An account that used this device is banned, so its guests cannot play here",
        "server.deleted": "This account was deleted",
        "server.name-reserved": "That name belongs to an account: sign in, or choose another",
        "server.bad-link": "That link has expired or been used: make a new one on the other device",
        "server.bad-recovery": "That recovery code is wrong, has expired or has been used",
        "server.address-tables": "Too many tables are open from your network: finish or close some",
        "server.event-no-bots": "The organiser of this event does not allow bots",
        "server.event-locked": "The organiser has locked this event",
        "server.event-crowd": "Too many have joined this event from your network",
        "server.private-table": "Only its players may see this table: others have yet to play its cards",
        "server.no-player": "Nobody of that name has played at a table with you there",
        "server.too-many-blocks": "You can block up to {most} players: unblock someone first",
        "server.no-day": "There was no challenge on that day",
        "server.no-event": "There is no event with that code: it may have expired",
        "server.organiser-only": "Only the organiser can do that",
        "server.event-full": "An event takes up to {most} players",
        "server.event-too-few": "An event needs at least {least} players",
        "server.event-name-in-use": "Someone in this event already has that name",
        "server.event-settings": (
            "An event needs a clock. Big Two needs a number of deals, and no ante or target. "
            "Badugi needs sit-and-go tables of 4 or more seats, with deals of their own"
        ),
        "server.event-last-round": "The last round has begun, so nobody more can join",
        "server.event-over": "This event is over",
        "server.event-removed": "You have left this event, or were removed from it",
        "server.not-in-event": "Nobody of that name is in this event",
        "server.bad-title": "A title is 1 to {most} visible characters",
        "server.table-worn": "This table has reached its limit of moves: start a new one",
    }


HTTP_STATUS = {
    "server.unavailable": 503,
    "server.too-heavy": 503,
    "server.bug": 500,
    "server.not-found": 404,
    "server.wrong-method": 405,
    "server.too-many-tables": 503,
    "server.wrong-origin": 403,
    "server.too-often": 429,
    "server.name-taken": 409,
    "server.wrong-password": 401,
    "server.signed-out": 401,
    "server.no-table": 404,
    "server.no-event": 404,
    "server.no-day": 404,
    "server.banned": 403,
    "server.banned-device": 403,
    "server.name-reserved": 409,
    "server.bad-link": 401,
    "server.bad-recovery": 401,
    "server.address-tables": 429,
    "server.organiser-only": 403,
    "table.too-large": 413,
}
