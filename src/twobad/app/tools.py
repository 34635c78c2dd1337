"""Requests for Badugi's odds calculator."""

from typing import cast

from twobad.analysis.badugi.equity import equity
from twobad.app.answers import Odds
from twobad.app.solo import Handlers
from twobad.table.protocol.codec import Message


class Question(Message):
    hands: list[str]
    draws: int
    dead: str
    keep: list[str]


def odds(request: Question) -> Odds:
    return cast(Odds, equity(request.hands, request.draws, request.dead, keep=request.keep))


HANDLERS: Handlers = {"equity": odds}
