"""HTTP routes for signing up, in and out."""

from typing import Annotated

from fastapi import APIRouter, Request, Response
from sqlalchemy import Engine

from twobad.server.accounts import storage
from twobad.server.accounts.storage import Account
from twobad.server.bodies import Body, Name, body_of, checked_by, text_of
from twobad.server.dependencies import COOKIE, Database, MaybeMember, Member
from twobad.server.errors import log
from twobad.server.events import storage as events
from twobad.server.limits import count_try
from twobad.server.messages import Session
from twobad.server.middleware import address_of
from twobad.server.results import leaderboard
from twobad.table.protocol.names import name_key

router = APIRouter(prefix="/api")
NewPassword = Annotated[str, checked_by(storage.new_password)]


class SignUp(Body):
    name: Name
    password: NewPassword


class Password(Body):
    password: Annotated[str, text_of(storage.LONGEST)]


class SignIn(Password):
    name: Name


class PasswordChange(Password):
    new_password: NewPassword


def _verify(engine: Engine, name: str, body: Password) -> Account:
    count_try(engine, "passwords", name_key(name))
    return storage.verify(engine, name, body.password)


def describe(engine: Engine, account: Account | None) -> Session:
    if account is None:
        return {"account": None}
    standings = leaderboard.own_standings(engine, account)
    return {"account": {"id": account.id, "name": account.name, "standings": standings}}


def _sign_in(engine: Engine, account: Account, request: Request, response: Response) -> Session:
    token, secure = storage.open_session(engine, account), request.url.scheme == "https"
    response.set_cookie(
        COOKIE, token, storage.SESSION_SECONDS, httponly=True, samesite="strict", secure=secure
    )
    return describe(engine, account)


@router.get("/account", response_model=None)
def who_am_i(engine: Database, account: MaybeMember) -> Session:
    return describe(engine, account)


@router.post("/account", response_model=None)
def sign_up(
    engine: Database, body: Annotated[SignUp, body_of(SignUp)], request: Request, response: Response
) -> Session:
    count_try(engine, "sign_ups", address_of(request))
    account = storage.create(engine, body.name, body.password)
    log.info("%s signed up", account.name)
    return _sign_in(engine, account, request, response)


@router.post("/session", response_model=None)
def sign_in(
    engine: Database, body: Annotated[SignIn, body_of(SignIn)], request: Request, response: Response
) -> Session:
    count_try(engine, "sign_ins", address_of(request))
    return _sign_in(engine, _verify(engine, body.name, body), request, response)


@router.delete("/session", response_model=None, dependencies=[body_of(Body)])
def sign_out(engine: Database, request: Request, response: Response) -> Session:
    storage.close_session(engine, request.cookies.get(COOKIE, ""))
    response.delete_cookie(COOKIE)
    return {"account": None}


@router.post("/account/password", response_model=None)
def change_password(
    engine: Database,
    member: Member,
    body: Annotated[PasswordChange, body_of(PasswordChange)],
    request: Request,
    response: Response,
) -> Session:
    _verify(engine, member.name, body)
    storage.set_password(engine, member.name, body.new_password)
    return _sign_in(engine, member, request, response)


@router.delete("/account", response_model=None)
def delete_account(
    engine: Database, member: Member, body: Annotated[Password, body_of(Password)], response: Response
) -> Session:
    account = _verify(engine, member.name, body)
    events.forget(engine, account.id)
    storage.remove(engine, account)
    response.delete_cookie(COOKIE)
    return {"account": None}
