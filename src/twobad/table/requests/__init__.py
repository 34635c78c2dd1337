"""The one entry for a page's requests, in the device's worker and on the server alike.

A handler takes one argument, whose annotation is the request's type. The page's types come from both.
"""

from __future__ import annotations

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any

from twobad.table.protocol.codec import one_of, parse, read
from twobad.table.protocol.refusals import failure
from twobad.table.requests import solo

__all__ = ["HANDLERS", "MAX_REQUEST", "answer", "handle", "handler_of", "solo"]

MAX_REQUEST = 128 * 1024  # what a server takes; the device has no need of a limit

# As module.function. A module loads at first use, to keep the start short.
HANDLERS = {
    "new": "solo.new",
    "next": "solo.deal_again",
    "look": "solo.look",
    "move": "solo.move",
    "step": "solo.step",
    "hint": "solo.hint",
    "rebuy": "solo.rebuy",
    "lesson": "practice.lesson",
    "frames": "practice.frames",
    "review": "study.review",
    "play-on": "study.play_on",
    "share": "study.share",
    "spot": "board.spot",
    "bigtwo-position": "board.bigtwo_position",
    "badugi-position": "board.badugi_position",
    "advise": "board.advise",
    "try": "board.try_move",
    "chart": "board.chart",
    "opening": "board.opening",
    "study": "coach.study",
    "progress": "coach.progress",
    "examine": "coach.examine",
    "report": "coach.report",
    "mark": "coach.mark",
    "theme": "coach.theme",
    "puzzle": "puzzles.puzzle",
    "rules": "pad.read_rules",
    "pad": "pad.totals",
    "equity": "tools.odds",
    "import": "tools.read_file",
    "tallies": "tools.tallies",
    "phh": "tools.phh",
}


def handler_of(kind: str) -> Callable[[Any], Any]:
    module, name = HANDLERS[kind].split(".")
    handler: Callable[[Any], Any] = getattr(import_module(f"{__name__}.{module}"), name)
    return handler


def handle(message: dict[str, Any]) -> Any:
    handler = handler_of(one_of(message.get("type"), "type", HANDLERS))
    return handler(read(handler.__annotations__["request"], message))


def answer(request: str | bytes) -> str:
    """JSON in, JSON out: `{"type": "answer", "answer": ...}` or a refusal. Any other error is a bug."""
    reply: object
    try:
        reply = {"type": "answer", "answer": handle(parse(request))}
    except ValueError as error:
        reply = failure(error)
    return json.dumps(reply, separators=(",", ":"))
