"""Accounts, their passwords and their sessions."""

from __future__ import annotations

import secrets
import threading
import time
import unicodedata
from hashlib import sha256
from typing import NamedTuple

from argon2 import PasswordHasher
from argon2.exceptions import VerificationError
from sqlalchemy import Connection, Engine, delete, insert, select, update
from sqlalchemy.exc import IntegrityError

from twobad.server.db.schema import accounts, blocks, placings, sessions
from twobad.server.refusals import ServerError
from twobad.table.participants import Visitor
from twobad.table.protocol.codec import is_storable
from twobad.table.protocol.names import name_key

SESSION_SECONDS = 180 * 86400
SHORTEST, LONGEST = 8, 200

_hasher = PasswordHasher()
_hashing = threading.Semaphore(2)  # each hash takes 64 MB


class Account(NamedTuple):
    id: int
    name: str


def fingerprint(secret: str) -> str:
    """What is stored in place of a long random secret."""
    return sha256(secret.encode(errors="replace")).hexdigest()


def new_password(given: object, field: str = "password") -> str:
    if not isinstance(given, str) or not SHORTEST <= len(given) <= LONGEST or not is_storable(given):
        raise ServerError("server.bad-password", least=SHORTEST, most=LONGEST)
    return given


def _hash(password: str) -> str:
    with _hashing:
        return _hasher.hash(unicodedata.normalize("NFKC", password))


def create(engine: Engine, name: str, password: str) -> Account:
    row = {"name": name, "name_key": name_key(name), "password_hash": _hash(password), "created": time.time()}
    try:
        with engine.begin() as connection:
            return Account(
                connection.execute(insert(accounts).returning(accounts.c.id), row).scalar_one(), name
            )
    except IntegrityError:
        raise ServerError("server.name-taken") from None


def verify(engine: Engine, name: str, password: str) -> Account:
    with engine.connect() as connection:
        row = connection.execute(select(accounts).where(accounts.c.name_key == name_key(name))).first()
    try:
        with _hashing:
            if row and _hasher.verify(row.password_hash, unicodedata.normalize("NFKC", password)):
                if row.banned:
                    raise ServerError("server.banned")
                return Account(row.id, row.name)
    except VerificationError:
        pass
    raise ServerError("server.wrong-password")


def set_password(engine: Engine, name: str, password: str) -> None:
    """Also signs the account out everywhere."""
    password_hash = _hash(password)
    with engine.begin() as connection:
        account = _alter(connection, name, password_hash=password_hash)
        connection.execute(delete(sessions).where(sessions.c.account == account))


def _alter(connection: Connection, name: str, /, **values: object) -> int:
    change = update(accounts).where(accounts.c.name_key == name_key(name)).values(**values)
    account: int | None = connection.scalar(change.returning(accounts.c.id))
    if account is None:
        raise ServerError("server.no-account", name=name)
    return account


def ban(engine: Engine, name: str, banned: bool) -> None:
    """A banned account is signed out and off the boards. Nothing of it is deleted."""
    with engine.begin() as connection:
        connection.execute(
            delete(sessions).where(sessions.c.account == _alter(connection, name, banned=banned))
        )


def rename(engine: Engine, name: str, new_name: str) -> None:
    try:
        with engine.begin() as connection:
            account = _alter(connection, name, name=new_name, name_key=name_key(new_name))
            connection.execute(update(placings).where(placings.c.account == account).values(name=new_name))
    except IntegrityError:
        raise ServerError("server.name-taken") from None


def remove(engine: Engine, account: Account) -> None:
    """Its sessions, keys, games and standings go with it. Matches keep its place, but not its name."""
    with engine.begin() as connection:
        connection.execute(update(placings).where(placings.c.account == account.id).values(name=None))
        key = Visitor("", account.id).keys[0]
        connection.execute(delete(blocks).where((blocks.c.player == key) | (blocks.c.blocked == key)))
        connection.execute(delete(accounts).where(accounts.c.id == account.id))


def open_session(engine: Engine, account: Account) -> str:
    token = secrets.token_urlsafe(32)
    row = {"token_hash": fingerprint(token), "account": account.id, "expires": time.time() + SESSION_SECONDS}
    with engine.begin() as connection:
        connection.execute(insert(sessions), row)
    return token


def close_session(engine: Engine, token: str) -> None:
    with engine.begin() as connection:
        connection.execute(delete(sessions).where(sessions.c.token_hash == fingerprint(token)))


def signed_in(engine: Engine, token: str | None) -> Account | None:
    if not token:
        return None
    query = (
        select(accounts.c.id, accounts.c.name)
        .join(sessions)
        .where(sessions.c.token_hash == fingerprint(token), sessions.c.expires > time.time())
    )
    with engine.connect() as connection:
        row = connection.execute(query).first()
    return Account(*row) if row else None
