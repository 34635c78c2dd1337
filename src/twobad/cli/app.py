"""The root of the command line, and how its commands report bad input."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NoReturn

import typer

from twobad.extras import MissingExtra
from twobad.game import Refusal

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode="markdown")
arena = typer.Typer(help="Measure bots against each other on duplicate deals.", no_args_is_help=True)
train = typer.Typer(help="Train a Master bot.", no_args_is_help=True)
advise = typer.Typer(help="Weigh each move in a position that you type.", no_args_is_help=True)
app.add_typer(advise, name="advise")
app.add_typer(arena, name="arena")
app.add_typer(train, name="train")


_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def printable(text: object) -> str:
    """Someone else's text, without the characters that a terminal would obey."""
    return _CONTROLS.sub("?", str(text))


def echo(line: str, *, err: bool = False) -> None:
    """Print a line that holds someone else's text."""
    typer.echo(printable(line), err=err)


def fail(message: str) -> NoReturn:
    for line in f"Error: {message}".split("\n"):
        echo(line, err=True)
    raise typer.Exit(2)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Report bad input, an unreadable file or a missing extra in one line. A bug keeps its traceback."""
    try:
        yield
    except (Refusal, OSError, MissingExtra) as error:
        fail(str(error))


@contextmanager
def resumable(stop: type[BaseException] = KeyboardInterrupt) -> Iterator[None]:
    """For work that keeps checkpoints."""
    try:
        yield
    except (KeyboardInterrupt, stop):
        typer.echo("Stopped. Run the same command to resume.", err=True)
        raise typer.Exit(130) from None


def table(rows: Sequence[Sequence[object]]) -> str:
    """Columns of text, of which all but the first are set to the right."""
    lines = [list(map(printable, row)) for row in rows]
    first, *widths = (max(map(len, column)) for column in zip(*lines, strict=True))
    padded = ([name.ljust(first), *map(str.rjust, cells, widths)] for name, *cells in lines)
    return "\n".join("  ".join(line).rstrip() for line in padded)
