"""Accounts, their names and their passwords."""

from __future__ import annotations

import threading
import time
import unicodedata
from contextlib import suppress
from typing import Any, NamedTuple

from argon2 import PasswordHasher
from argon2.exceptions import InvalidHashError, VerificationError
from sqlalchemy import Connection, Engine, Row, insert, select, update

from twobad.server.db.database import lock
from twobad.server.db.schema import accounts, placings
from twobad.server.people import identity, passes
from twobad.server.refusals import ServerError
from twobad.table.participants import Person
from twobad.table.protocol.codec import is_storable
from twobad.table.protocol.names import name_key

SHORTEST, LONGEST = 8, 200

_hasher = PasswordHasher()
_hashing = threading.Semaphore(2)  # each hash takes 64 MB


class Account(NamedTuple):
    id: int
    name: str

    @property
    def key(self) -> str:
        return Person.of_account(self.id).key


def new_password(given: object, field: str = "password") -> str:
    if not isinstance(given, str) or not SHORTEST <= len(given) <= LONGEST or not is_storable(given):
        raise ServerError("server.bad-password", least=SHORTEST, most=LONGEST)
    return given


def hashed(password: str) -> str:
    with _hashing:
        return _hasher.hash(unicodedata.normalize("NFKC", password))


def matches(password_hash: str, password: str) -> bool:
    with _hashing, suppress(VerificationError, InvalidHashError):  # the host's reset leaves no hash
        return _hasher.verify(password_hash, unicodedata.normalize("NFKC", password))
    return False


def find(connection: Connection, name: str) -> Row[Any] | None:
    return connection.execute(select(accounts).where(accounts.c.name_key == name_key(name))).first()


def named(connection: Connection, name: str) -> Account:
    if row := find(connection, name):
        return Account(row.id, row.name)
    raise ServerError("server.no-account", name=name)


def of_key(connection: Connection, key: str) -> Account | None:
    query = select(accounts.c.id, accounts.c.name).where(accounts.c.id == Person(key).account)
    return Account(*row) if (row := connection.execute(query).first()) else None


def check_name(engine: Engine, person: Person, name: str) -> bool:
    """Refuse another account's name, and tell whether it is the person's own account's."""
    with engine.connect() as connection:
        row = find(connection, name)
    if row and row.id != person.account:
        raise ServerError("server.name-reserved")
    return row is not None


def create(connection: Connection, name: str, password_hash: str) -> Account:
    if find(connection, name):
        raise ServerError("server.name-taken")
    row = {"name": name, "name_key": name_key(name), "password_hash": password_hash, "created": time.time()}
    return Account(connection.execute(insert(accounts).returning(accounts.c.id), row).scalar_one(), name)


def set_password(connection: Connection, key: str, password_hash: str) -> None:
    """Also signs the account out everywhere, and voids its recovery code."""
    connection.execute(update(accounts).filter_by(id=Person(key).account).values(password_hash=password_hash))
    identity.end_sessions(connection, key, "signed-out")


def reset_password(engine: Engine, name: str) -> str:
    """Void the password, and return a code that sets a new one."""
    with engine.begin() as connection:
        lock(connection, identity.LOCK)
        key = named(connection, name).key
        if (row := find(connection, name)) and row.banned:
            raise ServerError("server.banned")
        set_password(connection, key, "")
        return passes.issue(connection, key, "recovery", passes.RESET_SECONDS)


def rename(engine: Engine, name: str, new_name: str) -> None:
    with engine.begin() as connection:
        lock(connection, identity.LOCK)
        account, other = named(connection, name), find(connection, new_name)
        if other and other.id != account.id:
            raise ServerError("server.name-taken")
        connection.execute(
            update(accounts).filter_by(id=account.id).values(name=new_name, name_key=name_key(new_name))
        )
        connection.execute(update(placings).filter_by(account=account.id).values(name=new_name))
