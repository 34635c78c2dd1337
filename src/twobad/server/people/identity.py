"""Who is asking. A live session proves a person. Without one, a device's token proves that device's guest.

A guest's key is the hash of the device's token. When that guest becomes another person, the key is theirs for
good, and the device's next guest has the same hash with a number after it.
"""

from __future__ import annotations

import secrets
import time
from collections.abc import Collection
from hashlib import sha256
from typing import Any, Literal

from sqlalchemy import Connection, Engine, Row, delete, func, insert, select, update

from twobad.server.clubs import tallies
from twobad.server.db.database import announce, lock, upsert
from twobad.server.db.schema import (
    blocks,
    entries,
    former_guests,
    members,
    missed_deals,
    passes,
    placings,
    reports,
    revocations,
    seats,
    seeks,
    sessions,
    subscriptions,
)
from twobad.server.refusals import ServerError
from twobad.table.participants import Person

SESSION_SECONDS = 180 * 86400
SHORTEST_TOKEN = 16
LOCK = "people"  # held by every change of who somebody is
Ending = Literal["signed-out", "deleted", "banned"]


def fingerprint(secret: str) -> str:
    """What is stored in place of a long random secret."""
    return sha256(secret.encode(errors="replace")).hexdigest()


def device_of(token: str) -> str:
    if len(token) < SHORTEST_TOKEN:
        raise ServerError("server.bad-token", least=SHORTEST_TOKEN)
    return fingerprint(token)[:32]


def home_of(guest: str) -> str:
    """The device on which a guest began."""
    return guest.partition(" ")[0]


def guest_of(connection: Connection, device: str) -> str:
    earlier = connection.scalar(select(func.count()).where(former_guests.c.device == device))
    return f"{device} {earlier}" if earlier else device


def load(connection: Connection, key: str) -> Person:
    return Person(key, tuple(connection.scalars(select(former_guests.c.key).filter_by(person=key))))


def current_keys(connection: Connection, keys: Collection[str]) -> dict[str, str]:
    """For each stored key, that of the person whose it is now."""
    became = connection.execute(select(former_guests).where(former_guests.c.key.in_(keys)))
    return {key: key for key in keys} | {row.key: row.person for row in became}


def session_of(connection: Connection, cookie: str) -> Row[Any] | None:
    """It may have ended."""
    query = select(sessions).where(
        sessions.c.token_hash == fingerprint(cookie), sessions.c.expires > time.time()
    )
    return connection.execute(query).first() if cookie else None


def identify(engine: Engine, cookie: str, device: str) -> Person:
    with engine.begin() as connection:
        session = session_of(connection, cookie)
        if session and session.device is None:
            _bind(connection, session.token_hash, device)
        key = session.person if session and not session.ended else guest_of(connection, device)
        person = load(connection, key)
        is_banned = person.account is None and has_ban(connection, device, home_of(key))
    if is_banned:
        raise ServerError("server.banned-device")
    return person


def has_ban(connection: Connection, *devices: str) -> bool:
    """Whether a banned account has used one of these devices."""
    query = select(sessions.c.person).where(sessions.c.device.in_(devices), sessions.c.ended == "banned")
    return connection.scalar(query.limit(1)) is not None


def has_used(connection: Connection, key: str, device: str | None) -> bool:
    query = select(sessions.c.person).filter_by(person=key, device=device)
    return device is not None and connection.scalar(query.limit(1)) is not None


def _bind(connection: Connection, token_hash: str, device: str) -> None:
    """Note the device of a session that was opened without one."""
    lock(connection, LOCK)
    change = update(sessions).filter_by(token_hash=token_hash, device=None).values(device=device)
    session = connection.execute(change.returning(sessions)).first()
    if session and session.adopts and not session.ended:
        adopt(connection, guest_of(connection, device), session.person)


def open_session(connection: Connection, key: str, device: str | None, *, adopts: bool = False) -> str:
    """Its cookie."""
    cookie = secrets.token_urlsafe(32)
    row = {"token_hash": fingerprint(cookie), "person": key, "expires": time.time() + SESSION_SECONDS}
    connection.execute(insert(sessions).values(**row, device=device, adopts=adopts))
    if device:
        others = subscriptions.c.device == device, subscriptions.c.person != key
        connection.execute(delete(subscriptions).where(*others))
        revoke(connection, f"device {device}")
    return cookie


def end_session(connection: Connection, cookie: str) -> None:
    if (session := session_of(connection, cookie)) and not session.ended:
        lock(connection, LOCK)
        connection.execute(
            update(sessions).filter_by(token_hash=session.token_hash).values(ended="signed-out")
        )
        connection.execute(delete(passes).filter_by(person=session.person, purpose="link"))
        connection.execute(delete(subscriptions).filter_by(person=session.person, device=session.device))
        revoke(connection, session.person)


def end_sessions(connection: Connection, key: str, why: Ending) -> None:
    """All of a person's, with every link and code that could open another."""
    connection.execute(update(sessions).filter_by(person=key).values(ended=why))
    connection.execute(delete(passes).filter_by(person=key))
    connection.execute(delete(seeks).filter_by(player=key))
    connection.execute(delete(subscriptions).filter_by(person=key))
    revoke(connection, key)


def revoke(connection: Connection, subject: str) -> None:
    """Have every process check the sockets of a person's key, or of "device HASH"."""
    connection.execute(insert(revocations).values(id=secrets.token_hex(8), subject=subject, time=time.time()))
    announce(connection, ["revoked 0"])


def owns_anything(connection: Connection, key: str) -> bool:
    keys = load(connection, key).keys
    owners = (table.c.player for table in (seats, entries, placings, blocks, missed_deals, members))
    return any(connection.scalar(select(owner).where(owner.in_(keys)).limit(1)) for owner in owners)


def adopt(connection: Connection, guest: str, key: str) -> None:
    """Make a guest this person. Tables and events keep the guest's key, which is now one of the person's."""
    if guest == key:
        return
    tallies.adopt(connection, guest, key)
    connection.execute(update(subscriptions).filter_by(person=guest).values(person=key))
    end_sessions(connection, guest, "signed-out")
    revoke(connection, key)
    connection.execute(insert(former_guests).values(key=guest, device=home_of(guest), person=key))
    used = {"token_hash": secrets.token_hex(32), "expires": time.time() + SESSION_SECONDS, "adopts": False}
    connection.execute(insert(sessions).values(**used, person=key, device=home_of(guest), ended="signed-out"))
    for column in (former_guests.c.person, sessions.c.person, reports.c.player, reports.c.reported):
        connection.execute(update(column.table).where(column == guest).values({column: key}))
    connection.execute(
        update(placings).filter_by(player=guest).values(player=key, account=Person(key).account)
    )
    either = (blocks.c.player == guest) | (blocks.c.blocked == guest)
    for row in connection.execute(delete(blocks).where(either).returning(blocks)).all():
        player, blocked = (key if one == guest else one for one in (row.player, row.blocked))
        if player != blocked:
            again = upsert(connection, blocks).values(player=player, blocked=blocked, name=row.name)
            connection.execute(again.on_conflict_do_nothing())
