"""Uploaded games, and what the checked ones add to a player's standings."""

from __future__ import annotations

import json
from typing import Annotated, Any, Literal

from pydantic import Field, field_validator, model_validator
from sqlalchemy import Connection, Engine, func, select, update

from twobad.server.bodies import Body, between, checked_by, text_of
from twobad.server.db.database import lock, upsert
from twobad.server.db.schema import accounts, device_keys, games
from twobad.server.messages import UploadVerdict
from twobad.server.people.accounts import Account
from twobad.server.people.identity import fingerprint
from twobad.server.refusals import ServerError
from twobad.server.results import leaderboard, ranks
from twobad.table import ranked
from twobad.table.games import read_solo_settings
from twobad.table.protocol.messages import Settings
from twobad.table.protocol.refusals import TableError

MAX_GAMES = 20
MAX_GAME_BYTES = 32 * 1024
MAX_DEPTH = 8
PAGE = 500

Names = Annotated[list[Annotated[str, text_of(60)] | None], Field(max_length=8)]


def _is_deeper(value: object, levels: int) -> bool:
    parts = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return any(not levels or _is_deeper(part, levels - 1) for part in parts)


class _Ticket(Body):
    key: Annotated[str, text_of(64)]
    counter: Annotated[int, between(0, ranked.MAX_COUNTER)]


class Game(Body):
    """What a device claims. Only a check on this server gives it points, and its ticket is never stored."""

    id: Annotated[str, text_of(64)]
    time: Annotated[int, between(0, 10**14)]
    source: Literal["bots", "friends"]
    settings: Annotated[Settings, checked_by(read_solo_settings)]
    record: dict[str, Any] | None = None
    seat: Annotated[int, between(0, 7)]
    names: Names = Field(default_factory=list)
    bots: Names = Field(default_factory=list)
    result: Annotated[int, between(-(10**15), 10**15)]
    won: bool = False
    hinted: bool = True
    points: int = 0
    cards_left: int = 0
    ticket: _Ticket | None = None

    @model_validator(mode="before")
    @classmethod
    def _is_fit_to_send_back(cls, game: object) -> object:
        if _is_deeper(game, MAX_DEPTH):
            raise ServerError("server.too-deep", most=MAX_DEPTH)
        try:
            size = len(json.dumps(game, ensure_ascii=False, allow_nan=False).encode())
        except ValueError:  # an infinite number, or half a surrogate pair
            raise TableError("table.malformed") from None
        if size > MAX_GAME_BYTES:
            raise TableError("table.too-large", limit=MAX_GAME_BYTES)
        return game


class Upload(Body):
    games: list[Game]

    @field_validator("games", mode="before")
    @classmethod
    def _are_few(cls, given: object) -> object:
        if not isinstance(given, list) or len(given) > MAX_GAMES:
            raise ServerError("server.too-many-games", most=MAX_GAMES)
        return given

    def in_order(self) -> list[Game]:
        """With each key's games in the order of their counters."""
        return sorted(self.games, key=lambda game: game.ticket.counter if game.ticket else 0)


def _spend(connection: Connection, account: Account, ticket: _Ticket) -> int | UploadVerdict:
    """Use a ticket up, and return how many were skipped before it; or say why it cannot be used."""
    key = fingerprint(ticket.key)
    claim = upsert(connection, device_keys).values(key_hash=key, account=account.id, next_counter=0)
    connection.execute(claim.on_conflict_do_nothing())
    row = connection.execute(select(device_keys).where(device_keys.c.key_hash == key)).one()
    if row.account != account.id:
        return "foreign"
    if ticket.counter < row.next_counter:
        return "repeated"
    spent = update(device_keys).where(device_keys.c.key_hash == key)
    connection.execute(spent.values(next_counter=ticket.counter + 1))
    return ticket.counter - int(row.next_counter)


def _store(
    connection: Connection, account: Account, upload: Game, score: ranked.Score | None
) -> UploadVerdict:
    game: dict[str, Any] = {**dict(upload), "points": 0, "cards_left": 0, "ticket": None}
    verdict: UploadVerdict = "unchecked"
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
    last = connection.scalar(select(func.max(games.c.number)).where(games.c.account == account.id)) or 0
    connection.execute(upsert(connection, games).on_conflict_do_nothing(), row | {"number": last + 1})
    return verdict


def store(
    engine: Engine, account: Account, checked: list[tuple[Game, ranked.Score | None]]
) -> dict[str, UploadVerdict]:
    """Each game's verdict: counted, unchecked, repeated or foreign."""
    with engine.begin() as connection:
        lock(connection, ranks.LOCK)
        if not connection.scalar(select(accounts.c.id).filter_by(id=account.id, banned=False)):
            raise ServerError("server.signed-out")
        return {upload.id: _store(connection, account, upload, score) for upload, score in checked}


def past_games(engine: Engine, account: Account, skip: int = 0, most: int | None = PAGE) -> list[str]:
    """Each as JSON text, newest first."""
    query = (
        select(games.c.data)
        .where(games.c.account == account.id)
        .order_by(games.c.time.desc(), games.c.id.desc())
    )
    with engine.connect() as connection:
        return list(connection.scalars(query.offset(skip).limit(most)))


def arrivals(engine: Engine, account: Account, after: int) -> tuple[list[str], int]:
    """A page of the games uploaded after the one with this number, and the number of its last."""
    query = select(games.c.data, games.c.number).where(games.c.account == account.id, games.c.number > after)
    with engine.connect() as connection:
        rows = connection.execute(query.order_by(games.c.number).limit(PAGE)).all()
    return [row.data for row in rows], rows[-1].number if rows else after
