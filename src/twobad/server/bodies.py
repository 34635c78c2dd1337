"""HTTP bodies: read up to a limit, checked by Pydantic, and refused in the documented form."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Annotated, Any

import orjson
from fastapi import Depends, Request, Response
from pydantic import BaseModel, ConfigDict, GetPydanticSchema, ValidationError
from pydantic_core import core_schema

from twobad.server.refusals import ServerError
from twobad.table.protocol.codec import Reader, parse, text, whole
from twobad.table.protocol.names import player_name
from twobad.table.protocol.refusals import TableError

MAX_BODY = 1024 * 1024


class Body(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, extra="forbid")


def checked_by(reader: Reader) -> GetPydanticSchema:
    """For a field whose rule, and whose refusal, the table already has. The reader is its whole check."""
    schema = core_schema.with_info_plain_validator_function(
        lambda value, info: reader(value, info.field_name or "")
    )
    return GetPydanticSchema(lambda *_: schema)


def text_of(most: int) -> GetPydanticSchema:
    return checked_by(lambda value, name: text(value, name, most))


def between(least: int, most: int) -> GetPydanticSchema:
    return checked_by(lambda value, name: whole(value, name, least, most))


Name = Annotated[str, checked_by(player_name)]


class Token(Body):
    token: Annotated[str, text_of(200)]


def first_error(faults: Sequence[Any]) -> Exception:
    """The first of Pydantic's errors, in our words. What one of our own checks raised stays as it is."""
    fault = faults[0]
    name = next((part[:40] for part in reversed(fault["loc"]) if isinstance(part, str)), "?")
    match fault["type"], fault.get("ctx"):
        case _, {"error": Exception() as raised}:
            return raised
        case "literal_error", {"expected": listed}:
            return TableError(
                "table.bad-choice", name=name, choices=listed.replace(" or", ",").replace("'", "")
            )
        case "extra_forbidden", _:
            return ServerError("request.unknown-field", name=name)
    return ServerError("request.bad-field", name=name)


def body_of(model: type[Body]) -> Any:
    """A route's dependency. FastAPI's own would read a body of any size, and only one marked as JSON."""

    async def read_body(request: Request) -> Body:
        content = bytearray()
        async for chunk in request.stream():
            content += chunk
            if len(content) > MAX_BODY:
                raise TableError("table.too-large", limit=MAX_BODY)
        try:
            return model.model_validate(parse(bytes(content) or "{}"))
        except ValidationError as error:
            raise first_error(error.errors()) from None

    return Depends(read_body)


def as_json(answer: object) -> Response:
    """For an answer with hundreds of rows, where FastAPI's own encoder would take most of the time."""
    return Response(orjson.dumps(answer), media_type="application/json")
