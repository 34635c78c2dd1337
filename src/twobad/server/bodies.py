"""HTTP bodies: read up to a limit, checked by Pydantic, and refused in the documented form."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Annotated, Any

from fastapi import Depends, Request
from pydantic import BaseModel, ConfigDict, GetPydanticSchema, ValidationError
from pydantic_core import core_schema

from twobad.game import Refusal
from twobad.table.protocol.codec import Reader, parse, text
from twobad.table.protocol.names import player_name
from twobad.table.protocol.refusals import TableError

MAX_BODY = 1024 * 1024


class Body(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True)


def checked_by(reader: Reader) -> GetPydanticSchema:
    """For a field whose rule, and whose refusal, the table already has. The reader is its whole check."""
    schema = core_schema.with_info_plain_validator_function(
        lambda value, info: reader(value, info.field_name or "")
    )
    return GetPydanticSchema(lambda *_: schema)


def text_of(most: int) -> GetPydanticSchema:
    return checked_by(lambda value, name: text(value, name, most))


Name = Annotated[str, checked_by(player_name)]


class Token(Body):
    token: Annotated[str, text_of(200)]


def refusal_of(faults: Sequence[Any]) -> Refusal:
    """The first of Pydantic's errors, with its field named."""
    fault = faults[0]
    if isinstance(cause := fault.get("ctx", {}).get("error"), Refusal):
        return cause
    return TableError("table.invalid", cause=f"{'.'.join(map(str, fault['loc'][-3:]))}: {fault['msg']}"[:300])


def body_of(model: type[Body]) -> Callable[..., Any]:
    """A route's dependency. FastAPI's own would read a body of any size, and only one marked as JSON."""

    async def read_body(request: Request) -> Body:
        content = bytearray()
        async for chunk in request.stream():
            content += chunk
            if len(content) > MAX_BODY:
                raise TableError("table.too-large", limit=MAX_BODY)
        try:
            return model.model_validate(parse(bytes(content)))
        except ValidationError as error:
            raise refusal_of(error.errors()) from None

    dependency: Callable[..., Any] = Depends(read_body)
    return dependency
