"""HTTP routes by which a device asks for notifications, and stops them."""

import base64
import json
from typing import Annotated

from fastapi import APIRouter, Request
from sqlalchemy import delete, insert

from twobad.server.bodies import Body, Token, body_of, text_of
from twobad.server.db.database import lock
from twobad.server.db.schema import subscriptions
from twobad.server.dependencies import Asker, Database
from twobad.server.notifications import services
from twobad.server.people import identity
from twobad.server.refusals import ServerError

router = APIRouter(prefix="/api/push")


class Keys(Body):
    p256dh: Annotated[str, text_of(100)]
    auth: Annotated[str, text_of(30)]


class Subscription(Token):
    endpoint: Annotated[str, text_of(2000)]
    keys: Keys
    language: Annotated[str, text_of(20)] = "en"


def _check(keys: Keys) -> None:
    from cryptography.hazmat.primitives.asymmetric import ec

    try:
        ec.EllipticCurvePublicKey.from_encoded_point(
            ec.SECP256R1(), base64.urlsafe_b64decode(keys.p256dh + "==")
        )
        is_whole = len(base64.urlsafe_b64decode(keys.auth + "==")) == 16
    except ValueError:
        is_whole = False
    if not is_whole:
        raise ServerError("request.bad-field", name="keys")


@router.get("")
def public_key(engine: Database) -> dict[str, str]:
    services.require_extra()
    return {"key": services.public_key(engine)}


@router.post("")
def subscribe(
    caller: Asker, body: Annotated[Subscription, body_of(Subscription)], request: Request
) -> dict[str, bool]:
    """A device has one subscription, which is for whoever is using it."""
    services.require_extra()
    if not services.is_allowed(body.endpoint):
        raise ServerError("server.push-service")
    _check(body.keys)
    person, device = caller.person(body.token), identity.device_of(body.token)
    row = {"endpoint": body.endpoint, "device": device, "person": person.key}
    facts = {"secrets": json.dumps(dict(body.keys)), "language": body.language}
    with caller.engine.begin() as connection:
        lock(connection, identity.LOCK)
        if not connection.execute(subscriptions.update().filter_by(**row).values(facts)).rowcount:
            earlier = (subscriptions.c.device == device) | (subscriptions.c.endpoint == body.endpoint)
            connection.execute(delete(subscriptions).where(earlier))
            connection.execute(
                insert(subscriptions).values(**row, **facts, site=f"https://{request.url.hostname}")
            )
    return {"subscribed": True}


@router.delete("")
def unsubscribe(engine: Database, body: Annotated[Token, body_of(Token)]) -> dict[str, bool]:
    with engine.begin() as connection:
        connection.execute(delete(subscriptions).filter_by(device=identity.device_of(body.token)))
    return {"subscribed": False}
