"""HTTP routes for signing up, in and out, and for getting back in."""

import asyncio
from collections.abc import AsyncIterator, Iterator
from contextlib import contextmanager
from typing import Annotated, Any
from weakref import WeakValueDictionary

import segno
from fastapi import APIRouter, Depends, Request, Response
from sqlalchemy import Connection, Engine, Row

from twobad.server.bodies import Body, Name, Token, body_of, checked_by, text_of
from twobad.server.db.database import lock
from twobad.server.dependencies import COOKIE, SIGNED_OUT, Asker, Member
from twobad.server.errors import log
from twobad.server.limits import count_try
from twobad.server.messages import DeviceLink, Session
from twobad.server.middleware import address_of
from twobad.server.people import accounts, identity, passes, removal
from twobad.server.people.accounts import Account
from twobad.server.refusals import ServerError
from twobad.server.results import leaderboard
from twobad.table.participants import Person

NewPassword = Annotated[str, checked_by(accounts.new_password)]
Secret = Annotated[str, text_of(accounts.LONGEST)]
_queues = WeakValueDictionary[str, asyncio.Lock]()


async def _in_turn(request: Request) -> AsyncIterator[None]:
    """One address hashes one password at a time, so that its flood holds up nobody else's sign-in."""
    async with _queues.setdefault(address_of(request), asyncio.Lock()):
        yield


router = APIRouter(prefix="/api")
HASHES = [Depends(_in_turn)]


class FromDevice(Body):
    token: Secret | None = None

    @property
    def device(self) -> str | None:
        return None if self.token is None else identity.device_of(self.token)


class SignUp(FromDevice):
    name: Name
    password: NewPassword


class SignIn(FromDevice):
    name: Name
    password: Secret


class Password(FromDevice):
    password: Secret


class PasswordChange(Password):
    new_password: NewPassword


class Redemption(FromDevice):
    code: Secret


class Recovery(Redemption):
    new_password: NewPassword


class NewLink(Token):
    page: Secret


def _guest_number(key: str) -> int:
    """Under which a device keeps a guest's games apart from its own guest's. Accounts' ids are positive."""
    return -1 - int(identity.fingerprint(key)[:12], 16)


def describe(engine: Engine, cookie: str, device: str | None = None) -> Session:
    answer: Session = {"account": None}
    with engine.connect() as connection:
        session = identity.session_of(connection, cookie)
        if session is None or session.ended == "signed-out":
            return answer
        if session.ended:
            return {"account": None, "ended": session.ended}
        if account := accounts.of_key(connection, session.person):
            standings = leaderboard.own_standings(connection, account)
            answer["account"] = {"id": account.id, "name": account.name, "standings": standings}
        else:
            answer["guest"] = _guest_number(session.person)
        if former := identity.load(connection, session.person).former:
            answer["former"] = [*map(_guest_number, former)]
        if device and identity.owns_anything(connection, identity.guest_of(connection, device)):
            answer["guest_has_played"] = True
    return answer


class _Change:
    """A change of who the caller is: one commit, which ends sockets and sets the cookie before the answer."""

    def __init__(self, caller: Asker, request: Request, response: Response) -> None:
        self.caller, self._request, self._response = caller, request, response
        self._cookie = caller.cookie
        self._device: str | None = None

    @contextmanager
    def begin(self) -> Iterator[Connection]:
        with self.caller.engine.begin() as connection:
            lock(connection, identity.LOCK)
            yield connection
        self._request.app.state.enforcer.enforce_now()

    def become(
        self, connection: Connection, key: str | None, device: str | None = None, adopts: bool = False
    ) -> None:
        """With no `key`, the device's own guest."""
        identity.end_session(connection, self.caller.cookie)
        self._cookie = identity.open_session(connection, key, device, adopts=adopts) if key else ""
        self._device = device

    def answer(self, recovery: str | None = None) -> Session:
        if self._cookie != self.caller.cookie:
            secure, seconds = (
                self._request.url.scheme == "https",
                identity.SESSION_SECONDS if self._cookie else 0,
            )
            self._response.set_cookie(
                COOKIE, self._cookie, seconds, httponly=True, samesite="strict", secure=secure
            )
        if SIGNED_OUT in self._request.cookies:
            self._response.delete_cookie(SIGNED_OUT)
        session = describe(self.caller.engine, self._cookie, self._device)
        return session | {"recovery": recovery} if recovery else session

    def _count_guess(self, row: Row[Any], device: str | None, has_session: bool) -> None:
        """Guesses count against whoever makes them, and afresh for each password, so nobody is locked out."""
        engine, target = self.caller.engine, f"{row.id} {row.password_hash}"
        with engine.connect() as connection:
            is_known = identity.has_used(connection, Person.of_account(row.id).key, device)
        guesser = self.caller.cookie if has_session else device if is_known else self.caller.address
        count_try(engine, "passwords", f"{target} {guesser}")
        if not (has_session or is_known):
            count_try(engine, "guesses", target)

    @contextmanager
    def with_password(self, name: str, body: SignIn | Password) -> Iterator[tuple[Connection, Account]]:
        with self.caller.engine.connect() as connection:
            row = accounts.find(connection, name)
        if row:
            self._count_guess(row, body.device, has_session=isinstance(body, Password))
        if not (row and accounts.matches(row.password_hash, body.password)):
            raise ServerError("server.wrong-password")
        with self.begin() as connection:
            now = accounts.find(connection, name)  # hashing took a while
            if now is None or now.password_hash != row.password_hash:
                raise ServerError("server.wrong-password")
            if now.banned:
                raise ServerError("server.banned")
            yield connection, Account(now.id, now.name)


Change = Annotated[_Change, Depends(_Change)]


@router.get("/account", response_model=None)
def who_am_i(caller: Asker) -> Session:
    return describe(caller.engine, caller.cookie)


@router.post("/account", response_model=None, dependencies=HASHES)
def sign_up(change: Change, body: Annotated[SignUp, body_of(SignUp)]) -> Session:
    """The guest who signs up becomes the account."""
    change.caller.count("sign_ups")
    before = None if body.token is None else change.caller.person(body.token)
    password_hash = accounts.hashed(body.password)
    with change.begin() as connection:
        key = accounts.create(connection, body.name, password_hash).key
        # Two sign-ups at once must not both get the guest.
        if (
            before
            and before.account is None
            and identity.current_keys(connection, [before.key])[before.key] == before.key
        ):
            identity.adopt(connection, before.key, key)
        change.become(connection, key, body.device, adopts=before is None)
        recovery = passes.issue(connection, key, "recovery")
    log.info("%s signed up", body.name)
    return change.answer(recovery)


@router.post("/session", response_model=None, dependencies=HASHES)
def sign_in(change: Change, body: Annotated[SignIn, body_of(SignIn)]) -> Session:
    change.caller.count("sign_ins")
    with change.with_password(body.name, body) as (connection, account):
        change.become(connection, account.key, body.device)
    return change.answer()


@router.post("/session/guest", response_model=None)
def adopt_guest(change: Change, body: Annotated[Token, body_of(Token)]) -> Session:
    """Whoever has signed in says that this device's guest was them."""
    device = identity.device_of(body.token)
    change.caller.count("sign_ins")
    with change.begin() as connection:
        session = identity.session_of(connection, change.caller.cookie)
        if session is None or session.ended:
            raise ServerError("server.signed-out")
        identity.adopt(connection, identity.guest_of(connection, device), session.person)
    return change.answer()


@router.delete("/session", response_model=None, dependencies=[body_of(Body)])
def sign_out(change: Change) -> Session:
    with change.begin() as connection:
        change.become(connection, None)
    return change.answer()


@router.post("/account/password", response_model=None, dependencies=HASHES)
def change_password(
    change: Change, member: Member, body: Annotated[PasswordChange, body_of(PasswordChange)]
) -> Session:
    change.caller.count("sign_ins")
    password_hash = accounts.hashed(body.new_password)
    with change.with_password(member.name, body) as (connection, account):
        accounts.set_password(connection, account.key, password_hash)
        change.become(connection, account.key, body.device)
        recovery = passes.issue(connection, account.key, "recovery")
    return change.answer(recovery)


@router.post("/account/recovery-code", response_model=None, dependencies=HASHES)
def new_recovery_code(
    change: Change, member: Member, body: Annotated[Password, body_of(Password)]
) -> Session:
    with change.with_password(member.name, body) as (connection, account):
        recovery = passes.issue(connection, account.key, "recovery")
    return change.answer(recovery)


@router.post("/session/recovery", response_model=None, dependencies=HASHES)
def recover(change: Change, body: Annotated[Recovery, body_of(Recovery)]) -> Session:
    change.caller.count("sign_ins")
    password_hash = accounts.hashed(body.new_password)
    with change.begin() as connection:
        key = passes.redeem(connection, body.code, "recovery")
        accounts.set_password(connection, key, password_hash)
        change.become(connection, key, body.device)
        recovery = passes.issue(connection, key, "recovery")
    return change.answer(recovery)


@router.post("/links", response_model=None)
def new_link(caller: Asker, body: Annotated[NewLink, body_of(NewLink)]) -> DeviceLink:
    """The QR code comes with it, since `/api/qr` would put the secret in a proxy's log."""
    caller.count("sign_ins")
    person = caller.person(body.token)
    with caller.engine.begin() as connection:
        lock(connection, identity.LOCK)
        session = identity.session_of(connection, caller.cookie)
        is_own_guest = identity.guest_of(connection, identity.device_of(body.token)) == person.key
        if not is_own_guest and (session is None or session.ended):  # since `person` was read
            raise ServerError("server.signed-out")
        code = passes.issue(connection, person.key, "link", passes.LINK_SECONDS)
    link = f"{body.page}#/link/{code}"
    rows = ["".join(map(str, row)) for row in segno.make_qr(link).matrix]
    return {"code": code, "link": link, "qr": rows, "seconds": passes.LINK_SECONDS}


@router.post("/session/link", response_model=None)
def follow_link(change: Change, body: Annotated[Redemption, body_of(Redemption)]) -> Session:
    change.caller.count("sign_ins")
    with change.begin() as connection:
        key = passes.redeem(connection, body.code, "link")
        change.become(connection, None if identity.home_of(key) == body.device else key, body.device)
    return change.answer()


@router.delete("/account", response_model=None, dependencies=HASHES)
def delete_account(change: Change, member: Member, body: Annotated[Password, body_of(Password)]) -> Session:
    with change.with_password(member.name, body) as (connection, account):
        removal.remove(connection, account)
        change.become(connection, None)
    return change.answer()
