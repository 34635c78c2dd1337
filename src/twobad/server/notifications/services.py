"""The push services to which the server will send, and the key with which it signs."""

from __future__ import annotations

import base64
import os
import re
from functools import cache
from importlib.util import find_spec
from typing import Any

from sqlalchemy import Engine, select

from twobad.game import BadInput
from twobad.server.db.database import upsert
from twobad.server.db.schema import push_keys
from twobad.server.refusals import ServerError

# Chrome and most others, Firefox, Safari and Edge. Anyone can name an endpoint, so no other host is called.
KNOWN = (
    r"https://(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com"
    r"|([a-z0-9-]+\.)+(push\.apple\.com|notify\.windows\.com))"
)


def require_extra() -> None:
    if not find_spec("pywebpush"):
        raise ServerError("server.no-push")


def stand_in() -> str | None:
    """A push service of one's own, for tests."""
    given = os.environ.get("TWOBAD_PUSH_STAND_IN")
    if given and not re.fullmatch(r"http://127\.0\.0\.1:\d{1,5}", given):
        raise BadInput("TWOBAD_PUSH_STAND_IN is an address on loopback, such as http://127.0.0.1:9000")
    return given or None


def is_allowed(endpoint: str) -> bool:
    services = [KNOWN, *map(re.escape, filter(None, [stand_in()]))]
    return any(re.fullmatch(rf"{service}/[!-~]+", endpoint) for service in services)


@cache
def signer(engine: Engine) -> Any:
    """Made at first need. It is in the database, since every subscription is tied to it."""
    from py_vapid import Vapid

    with engine.begin() as connection:
        if not connection.scalar(select(push_keys.c.pem)):
            (fresh := Vapid()).generate_keys()
            row = upsert(connection, push_keys).values(id=1, pem=fresh.private_pem().decode())
            connection.execute(row.on_conflict_do_nothing())
        key = Vapid.from_pem(connection.execute(select(push_keys.c.pem)).scalar_one().encode())
    key.conf["no-strict"] = True  # or a site whose name has no dot could not sign
    return key


def public_key(engine: Engine) -> str:
    from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

    point = signer(engine).public_key.public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return base64.urlsafe_b64encode(point).decode().rstrip("=")
