"""Uploaded games, and what the checked ones add to a player's standings."""

from __future__ import annotations

import json
from typing import Any, NamedTuple

from sqlalchemy import Connection, Engine, select, update

from twobad.server import leaderboard
from twobad.server.accounts import Account, fingerprint
from twobad.server.database import upsert
from twobad.server.refusals import ServerError
from twobad.server.schema import accounts, device_keys, games
from twobad.table import ranked
from twobad.table.fields import Message, one_of, part, text, whole
from twobad.table.games import read_settings
from twobad.table.messages import Ticket
from twobad.table.refusals import TableError

MAX_GAMES = 20
MAX_GAME_BYTES = 32 * 1024
PAGE = 500


class Upload(NamedTuple):
    game: dict[str, Any]
    ticket: Ticket | None


def _names(game: Message, field: str) -> list[str | None]:
    given = game.get(field)
    listed = given[:8] if isinstance(given, list) else []
    return [None if name is None else text({field: name}, field, 60) for name in listed]


def _read_game(game: Message) -> Upload:
    # Strictly, since what is stored must be fit to send back.
    if len(json.dumps(game, ensure_ascii=False, allow_nan=False).encode()) > MAX_GAME_BYTES:
        raise TableError("table.too-large", limit=MAX_GAME_BYTES)
    settings = read_settings(part(game, "settings"))
    kept = {
        "id": text(game, "id", 64),
        "time": whole(game, "time", 0, 10**14),
        "source": one_of(game, "source", ("bots", "friends")),
        "settings": settings,
        "record": None if game.get("record") is None else part(game, "record"),
        "seat": whole(game, "seat", 0, 7),
        "names": _names(game, "names"),
        "bots": _names(game, "bots"),
        "result": whole(game, "result", -(10**15), 10**15),
        "won": game.get("won") is True,
        "hinted": game.get("hinted") is not False,
        # Only a check on this server fills these in, and the device's key is never stored.
        "points": 0,
        "cards_left": 0,
        "ticket": None,
    }
    has_ticket = game.get("ticket") is not None and ranked.is_ranked(settings)
    return Upload(kept, ranked.read_ticket(game) if has_ticket else None)


def read_upload(message: Message) -> list[Upload]:
    """The games, with each key's in the order of their counters."""
    given = message.get("games")
    if not isinstance(given, list) or len(given) > MAX_GAMES:
        raise ServerError("server.too-many-games", most=MAX_GAMES)
    uploads = [_read_game(part({"game": game}, "game")) for game in given]
    return sorted(uploads, key=lambda upload: upload.ticket["counter"] if upload.ticket else 0)


def check(upload: Upload) -> ranked.Score | None:
    """An abandoned game needs no check, as it is a loss."""
    if upload.ticket is None:
        return None
    abandoned = upload.game["record"] is None
    return ranked.Score() if abandoned else ranked.check(upload.game | {"ticket": upload.ticket})


def _spend(connection: Connection, account: Account, ticket: Ticket) -> int | str:
    """Use a ticket up, and return how many were skipped before it; or say why it cannot be used."""
    key = fingerprint(ticket["key"])
    claim = upsert(connection, device_keys).values(key_hash=key, account=account.id, next_counter=0)
    connection.execute(claim.on_conflict_do_nothing())
    row = connection.execute(select(device_keys).where(device_keys.c.key_hash == key)).one()
    if row.account != account.id:
        return "foreign"
    if ticket["counter"] < row.next_counter:
        return "repeated"
    spent = update(device_keys).where(device_keys.c.key_hash == key)
    connection.execute(spent.values(next_counter=ticket["counter"] + 1))
    return ticket["counter"] - int(row.next_counter)


def _store(connection: Connection, account: Account, upload: Upload, score: ranked.Score | None) -> str:
    game, verdict = upload.game, "unchecked"
    if connection.scalar(select(games.c.id).where(games.c.account == account.id, games.c.id == game["id"])):
        return "repeated"
    if upload.ticket is not None and score is not None:
        skipped = _spend(connection, account, upload.ticket)
        if isinstance(skipped, str):
            verdict = skipped
        else:
            verdict, game = "counted", game | score._asdict() | {"won": score.points > 0}
            best = 0 if game["hinted"] else score.cards_left
            leaderboard.add(connection, account, game["settings"]["level"], best, score.points, 1 + skipped)
    row = {"account": account.id, "id": game["id"], "time": game["time"] / 1000, "data": json.dumps(game)}
    connection.execute(upsert(connection, games).on_conflict_do_nothing(), row)
    return verdict


def store(
    engine: Engine, account: Account, checked: list[tuple[Upload, ranked.Score | None]]
) -> dict[str, str]:
    """Each game's verdict: counted, unchecked, repeated or foreign."""
    with engine.begin() as connection:
        # This write makes one account's uploads take turns, on either database.
        if not connection.execute(
            update(accounts).where(accounts.c.id == account.id).values(name=account.name)
        ).rowcount:
            raise ServerError("server.signed-out")
        return {upload.game["id"]: _store(connection, account, upload, score) for upload, score in checked}


def past_games(engine: Engine, account: Account, skip: int = 0, most: int | None = PAGE) -> list[Any]:
    """Newest first."""
    query = (
        select(games.c.data).where(games.c.account == account.id).order_by(games.c.time.desc(), games.c.id)
    )
    with engine.connect() as connection:
        return [json.loads(data) for data in connection.scalars(query.offset(skip).limit(most))]
