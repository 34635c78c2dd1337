"""One-time secrets: a link signs another device in, and a recovery code sets a new password."""

from __future__ import annotations

import secrets
import time
import unicodedata
from typing import Literal

from sqlalchemy import Connection, delete, insert

from twobad.server.db.schema import passes
from twobad.server.people.identity import fingerprint
from twobad.server.refusals import ServerError

LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # none that look alike
LINK_SECONDS = 300
RESET_SECONDS = 86400  # for a recovery code that the host hands out
Purpose = Literal["link", "recovery"]


def _hash(typed: str) -> str:
    return fingerprint("".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed).upper())))


def issue(connection: Connection, key: str, purpose: Purpose, seconds: int | None = None) -> str:
    """A secret of 99 bits, which replaces the person's last one for that purpose."""
    secret = "-".join("".join(secrets.choice(LETTERS) for _ in range(5)) for _ in range(4))
    own = {"person": key, "purpose": purpose}
    connection.execute(delete(passes).filter_by(**own))
    connection.execute(
        insert(passes).values(**own, secret_hash=_hash(secret), expires=seconds and time.time() + seconds)
    )
    return secret


def redeem(connection: Connection, secret: str, purpose: Purpose) -> str:
    """Use a secret up, and return its person's key."""
    row = connection.execute(
        delete(passes).filter_by(secret_hash=_hash(secret), purpose=purpose).returning(passes)
    ).first()
    if row is None or (row.expires and row.expires < time.time()):
        raise ServerError(f"server.bad-{purpose}")
    return str(row.person)
