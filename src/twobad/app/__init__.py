"""The page's back end, which runs in the device's worker and on the server alike.

A handler takes one argument, whose annotation is the request's type. The page's types come from both.
"""

from __future__ import annotations

import json
from collections.abc import Iterator
from typing import Any

from twobad.app import solo
from twobad.app.solo import Handlers
from twobad.bots.registry import maker
from twobad.game import Refusal
from twobad.table.games import GAMES, LEVELS
from twobad.table.protocol.codec import one_of, parse, read
from twobad.table.protocol.refusals import failure

MAX_REQUEST = 128 * 1024  # what a server takes; the device has no need of a limit


def _handlers() -> Iterator[Handlers]:
    """Lightest first, and imported only when reached, so that the device starts quickly."""
    yield solo.HANDLERS
    from twobad.app import house_rules, pad, practice

    yield from (house_rules.HANDLERS, pad.HANDLERS, practice.HANDLERS)
    from twobad.app import puzzles, review

    yield from (puzzles.HANDLERS, review.HANDLERS)
    from twobad.app import board, coach, tools

    yield from (board.HANDLERS, coach.HANDLERS, tools.HANDLERS)
    from twobad.app import tracker

    yield tracker.HANDLERS


def all_handlers() -> Handlers:
    return {kind: handler for part in _handlers() for kind, handler in part.items()}


def handle(message: dict[str, Any]) -> Any:
    kind = str(message.get("type"))
    handlers = next((part for part in _handlers() if kind in part), None) or all_handlers()
    handler = handlers[one_of(kind, "type", handlers)]
    return handler(read(handler.__annotations__["request"], message))


def answer(request: str | bytes) -> str:
    """JSON in, JSON out: an answer or a refusal. Any other error is a bug, for the caller to log."""
    reply: object
    try:
        reply = {"type": "answer", "answer": handle(parse(request))}
    except Refusal as refusal:
        reply = failure(refusal)
    return json.dumps(reply, separators=(",", ":"))


def warm_up() -> None:
    """Does the imports and fills the caches that a first move needs, before the device takes a snapshot."""
    for game in GAMES:
        ticket = {"key": "warm", "counter": 0}
        update = handle({"type": "new", "settings": {"game": game}, "seed": "warm", "ticket": ticket})
        table = {"settings": update["state"]["settings"], "events": update["events"]}
        for kind in ("look", "step", "move"):  # a refusal warms as much as an answer does
            answer(json.dumps({"type": kind, "table": table}))
        for level in LEVELS:
            maker(f"{game}/{level}")
