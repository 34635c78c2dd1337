"""`twobad join`: seats a bot at a table or in an event, on any twobad server."""

from typing import Annotated

import typer

from twobad.cli.app import app, echo, plain_errors


@app.command()
def join(
    url: Annotated[str, typer.Argument(help="The link of the table or event, as its page shows it.")],
    bot: Annotated[str, typer.Option(help="A level, a full name like bigtwo/greedy, or module:Class.")],
    name: Annotated[str, typer.Option(help="The name that the other players see.")] = "",
    deals: Annotated[int, typer.Option(min=0, help="Leave after this many deals; 0 stays.")] = 0,
    seed: Annotated[int | None, typer.Option(help="The bot's seed.")] = None,
) -> None:
    """Seat a bot, your own too, at a table for friends, or in an event that allows bots."""
    from twobad.cli.bot_client import Client

    with plain_errors():
        Client(url, bot, name, seed, echo).play(deals)
