"""The root of the command line, and how its commands report bad input."""

from __future__ import annotations

from collections.abc import Iterator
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


def fail(message: str) -> NoReturn:
    typer.echo(f"Error: {message}", err=True)
    raise typer.Exit(2)


@contextmanager
def plain_errors() -> Iterator[None]:
    """Report bad input, an unreadable file or a missing extra in one line. A bug keeps its traceback."""
    try:
        yield
    except (Refusal, OSError, MissingExtra) as error:
        fail(str(error))
