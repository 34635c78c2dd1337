"""The `twobad` command. Each module here adds its commands to `app`, and imports what is slow inside them."""

import codecs
import io
import pkgutil
import sys
from importlib import import_module

from twobad.cards import SUIT_SIGNS, SUITS
from twobad.cli.app import app

__all__ = ["app", "main"]

_LETTERS = {**dict(zip(SUIT_SIGNS, SUITS, strict=True)), "±": "+/-", "×": "x", "−": "-", "·": "-"}

for _module in pkgutil.iter_modules(__path__):
    if _module.name not in ("bot_client", "hand_store"):  # these have no commands, and are slow to import
        import_module(f"{__name__}.{_module.name}")


def _in_letters(error: UnicodeError) -> tuple[str, int]:
    """Many Windows code pages have no suit signs."""
    assert isinstance(error, UnicodeEncodeError)
    return "".join([_LETTERS.get(sign, "?") for sign in error.object[error.start : error.end]]), error.end


def main() -> None:
    codecs.register_error("twobad", _in_letters)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="twobad")
    app()
