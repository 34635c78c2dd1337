"""The one entry for a page's requests, in the device's worker and on the server alike."""

from __future__ import annotations

import json
from collections.abc import Callable
from importlib import import_module
from typing import Any

from twobad.table import solo
from twobad.table.fields import Message, one_of, parse
from twobad.table.refusals import TableError, failure

MAX_REQUEST = 128 * 1024  # what a server takes; the device has no need of a limit


def _later(module: str, name: str) -> Callable[[Message], Any]:
    """A handler whose module loads at first use, to keep the start short."""
    return lambda request: getattr(import_module(f"twobad.table.{module}"), name)(request)


HANDLERS: dict[str, Callable[[Message], Any]] = {
    "new": solo.new,
    "next": solo.next_deal,
    "look": solo.look,
    "move": solo.move,
    "step": solo.step,
    "hint": solo.hint,
    "rebuy": solo.rebuy,
    "lesson": _later("practice", "lesson"),
    "frames": _later("practice", "frames"),
    "review": _later("study", "review"),
    "play-on": _later("study", "play_on"),
    "share": _later("study", "share"),
    "puzzle": _later("puzzles", "puzzle"),
    "equity": _later("tools", "odds"),
    "import": _later("tools", "read_file"),
    "tallies": _later("tools", "tallies"),
    "phh": _later("tools", "phh"),
}


def answer(request: str | bytes) -> str:
    """JSON in, JSON out: `{"type": "answer", "answer": ...}` or an error."""
    reply: object
    try:
        message = parse(request)
        reply = {"type": "answer", "answer": HANDLERS[one_of(message, "type", HANDLERS)](message)}
    except ValueError as error:
        reply = failure(error)
    except (LookupError, TypeError, AttributeError, ArithmeticError, RecursionError):
        # Saved events and records are checked by using them.
        reply = failure(TableError("table.damaged"))
    return json.dumps(reply, separators=(",", ":"))
