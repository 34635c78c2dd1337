"""The `twobad` command. Each module here adds its commands to `app`, and imports what is slow inside them."""

import codecs
import io
import sys

from twobad.cards import SUIT_SIGNS, SUITS
from twobad.cli import (  # noqa: F401
    admin,
    advise,
    arena_badugi,
    arena_bigtwo,
    arena_round_robin,
    bench,
    chart,
    equity,
    import_hands,
    join,
    play,
    report,
    selfplay,
    serve,
    show,
    tracker,
    train_badugi,
    train_bigtwo,
)
from twobad.cli.app import app

__all__ = ["app", "main"]

_LETTERS = {**dict(zip(SUIT_SIGNS, SUITS, strict=True)), "±": "+/-", "×": "x", "−": "-", "·": "-"}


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
