"""HTTP routes for accounts, uploads and the leaderboard."""

import asyncio
from typing import Any

from fastapi import APIRouter, Request, Response
from sqlalchemy import Engine

from twobad.server import accounts, leaderboard, results
from twobad.server.accounts import Account
from twobad.server.context import COOKIE, Body, Database, Member, Visitor
from twobad.server.guards import address_of
from twobad.server.imported import list_hands
from twobad.server.limits import count_try
from twobad.table.fields import name_key, one_of, player_name, text, whole
from twobad.table.tools import past_game

router = APIRouter(prefix="/api")
Json = dict[str, Any]


def _password(body: Json, field: str = "password") -> str:
    return text(body, field, 5 * accounts.LONGEST)


def _verify(engine: Engine, name: str, body: Json) -> Account:
    count_try(engine, "password", name_key(name))
    return accounts.verify(engine, name, _password(body))


def _describe(engine: Engine, account: Account | None) -> Json:
    if account is None:
        return {"account": None}
    return {"account": account._asdict() | {"standings": leaderboard.own_standings(engine, account)}}


def _sign_in(engine: Engine, account: Account, request: Request, response: Response) -> Json:
    token, secure = accounts.open_session(engine, account), request.url.scheme == "https"
    response.set_cookie(
        COOKIE, token, accounts.SESSION_SECONDS, httponly=True, samesite="strict", secure=secure
    )
    return _describe(engine, account)


@router.get("/account")
def who_am_i(engine: Database, visitor: Visitor) -> Json:
    return _describe(engine, visitor)


@router.post("/account")
def sign_up(engine: Database, body: Body, request: Request, response: Response) -> Json:
    name, password = player_name(body), _password(body)
    count_try(engine, "sign-up", address_of(request))
    return _sign_in(engine, accounts.create(engine, name, password), request, response)


@router.post("/session")
def sign_in(engine: Database, body: Body, request: Request, response: Response) -> Json:
    count_try(engine, "sign-in", address_of(request))
    return _sign_in(engine, _verify(engine, player_name(body), body), request, response)


@router.delete("/session")
def sign_out(engine: Database, request: Request, response: Response) -> Json:
    accounts.close_session(engine, request.cookies.get(COOKIE, ""))
    response.delete_cookie(COOKIE)
    return {"account": None}


@router.post("/account/password")
def change_password(
    engine: Database, member: Member, body: Body, request: Request, response: Response
) -> Json:
    _verify(engine, member.name, body)
    accounts.set_password(engine, member.name, _password(body, "new_password"))
    return _sign_in(engine, member, request, response)


@router.delete("/account")
def delete_account(engine: Database, member: Member, body: Body, response: Response) -> Json:
    accounts.remove(engine, _verify(engine, member.name, body))
    response.delete_cookie(COOKIE)
    return {"account": None}


@router.get("/account/export")
def export(engine: Database, member: Member, response: Response) -> Json:
    response.headers["content-disposition"] = 'attachment; filename="twobad-account.json"'
    games = results.past_games(engine, member, most=None)
    return {"app": "twobad", "format": 1, **_describe(engine, member), "values": {}, "games": games}


@router.get("/games")
def past_games(engine: Database, member: Member, skip: int = 0) -> Json:
    return {"games": results.past_games(engine, member, whole({"skip": skip}, "skip", 0, 10**9))}


@router.post("/games")
async def upload(engine: Database, member: Member, body: Body, request: Request) -> Json:
    await asyncio.to_thread(count_try, engine, "upload", str(member.id))
    # One game at a time, so that a long upload takes turns with other people's requests.
    checked = [
        (game, await request.app.state.thinkers.run(results.check, game) if game.ticket else None)
        for game in results.read_upload(body)
    ]
    return {"verdicts": await asyncio.to_thread(results.store, engine, member, checked)}


@router.get("/imported")
def imported_hands(request: Request, skip: int = 0) -> Json:
    """What `twobad import` has read. It is the host's own, so only a personal server hands it out."""
    if not request.app.state.is_personal or request.url.hostname not in ("localhost", "127.0.0.1"):
        return {"games": []}
    hands = list_hands(results.PAGE, whole({"skip": skip}, "skip", 0, 10**9))
    return {"games": [past_game(hand) for hand in hands]}


@router.get("/leaderboard")
def board(engine: Database, visitor: Visitor, level: str = "total") -> Json:
    return leaderboard.board(engine, one_of({"level": level}, "level", leaderboard.BOARDS), visitor)
