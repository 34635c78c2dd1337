"""Reads JSON that anyone may have written into typed values, by their annotations, and writes it back.

This is the one place where a message is checked. It stands in for Pydantic, which the device does not have.
"""

from __future__ import annotations

import json
from collections.abc import Callable, Collection
from dataclasses import MISSING, dataclass, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import (
    Annotated,
    Any,
    ClassVar,
    Literal,
    NamedTuple,
    TypeVar,
    Union,
    dataclass_transform,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from twobad.table.protocol.refusals import TableError

T = TypeVar("T")
Choice = TypeVar("Choice", bound=str)
Reader = Callable[[Any, str], Any]  # takes a value, and the name by which to refuse it

MAX_NUMBER = 2**53 - 1  # the page's numbers are exact up to here
MAX_TEXT = 200
MAX_ITEMS = 10_000


@dataclass_transform(frozen_default=True)
class Message:
    """The base of frozen dataclasses to read and write. In a union, `type` tells one from the others."""

    type: ClassVar[str]

    def __init_subclass__(cls, type: str = "", kw_only: bool = False) -> None:
        dataclass(frozen=True, kw_only=kw_only)(cls)
        if type:
            cls.type = type


class Between(NamedTuple):
    least: int
    most: int


class AtMost(NamedTuple):
    """The length of a text or a list."""

    most: int


class Via(NamedTuple):
    """A field with a reader of its own."""

    reader: Reader


Count = Annotated[int, Between(0, 10**9)]


def size(text: str | bytes) -> int:
    return len(text.encode(errors="replace") if isinstance(text, str) else text)


def parse(text: str | bytes, limit: int | None = None) -> dict[str, Any]:
    if limit is not None and size(text) > limit:
        raise TableError("table.too-large", limit=limit)
    try:
        message = json.loads(text, parse_constant=int)  # int refuses NaN and Infinity
    except (ValueError, RecursionError):
        raise TableError("table.malformed") from None
    if not isinstance(message, dict):
        raise TableError("table.malformed")
    return message


def whole(value: object, name: str, least: int, most: int) -> int:
    if type(value) is not int or not least <= value <= most:
        raise TableError("table.bad-number", name=name, least=least, most=most)
    return value


def one_of(value: object, name: str, choices: Collection[Choice]) -> Choice:
    for choice in choices:
        if value == choice:
            return choice
    raise TableError("table.bad-choice", name=name, choices=", ".join(choices))


def text(value: object, name: str, most: int) -> str:
    if not isinstance(value, str) or len(value) > most or not is_storable(value):
        raise TableError("table.bad-text", name=name, most=most)
    return value


def is_storable(value: str) -> bool:
    """Half a surrogate pair cannot be encoded, and PostgreSQL stores no NUL."""
    return "\0" not in value and (value.isascii() or not any("\ud800" <= one <= "\udfff" for one in value))


def json_object(value: object, name: str) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise TableError("table.bad-object", name=name)
    return value


def _switch(value: object, name: str) -> bool:
    if not isinstance(value, bool):
        raise TableError("table.bad-choice", name=name, choices="true, false")
    return value


def _list(item: Reader, most: int) -> Reader:
    def read_list(value: object, name: str) -> list[Any]:
        if not isinstance(value, list | tuple) or len(value) > most:
            raise TableError("table.bad-list", name=name, most=most)
        return [item(one, name) for one in value]

    return read_list


def _union(options: tuple[Any, ...]) -> Reader:
    """Either something optional, or classes that their `type` tells apart."""
    if NoneType in options:
        (inner,) = (_reader(option) for option in options if option is not NoneType)
        return lambda value, name: None if value is None else inner(value, name)
    kinds = {option.type: option for option in options}

    def read_tagged(value: object, name: str) -> Any:
        return _reader(kinds[one_of(json_object(value, name).get("type"), "type", kinds)])(value, name)

    return read_tagged


def _class(kind: Any) -> Reader:
    """Keys that the class lacks are ignored, so that a later release's messages still read."""
    hints: list[Any] = list(fields(kind))
    parts = [(field.name, _reader(field.type), field.default is MISSING) for field in hints]

    def read_class(value: object, name: str) -> Any:
        given = json_object(value, name)
        return kind(
            **{key: part(given.get(key), key) for key, part, needed in parts if needed or key in given}
        )

    return read_class


@cache
def _reader(hint: Any) -> Reader:
    limit = None
    if get_origin(hint) is Annotated:
        hint, limit = get_args(hint)
    if isinstance(limit, Via):
        return limit.reader
    origin, arguments = get_origin(hint), get_args(hint)
    if hint is int:
        return lambda value, name: whole(value, name, *(limit or (-MAX_NUMBER, MAX_NUMBER)))
    if hint is str:
        return lambda value, name: text(value, name, limit.most if limit else MAX_TEXT)
    if origin is Literal:
        return lambda value, name: one_of(value, name, arguments)
    if origin is list:
        return _list(_reader(arguments[0]), limit.most if limit else MAX_ITEMS)
    if origin in (Union, UnionType):
        return _union(arguments)
    if is_dataclass(hint):
        return _class(hint)
    if is_typeddict(hint):
        parts = [(key, _reader(part)) for key, part in get_type_hints(hint).items()]
        return lambda value, name: {key: part(json_object(value, name).get(key), key) for key, part in parts}
    plain: dict[Any, Reader] = {bool: _switch, dict: json_object}
    return plain[origin or hint]


def read(kind: type[T], value: object, name: str = "message") -> T:
    """`value` as a `kind`, or a refusal that names the first field at fault."""
    typed: T = read_as(kind, value, name)
    return typed


def read_as(hint: Any, value: object, name: str = "message") -> Any:
    """The same for a hint that is no class, such as a union."""
    return _reader(hint)(value, name)


@cache
def _defaults(kind: type) -> dict[str, Any] | None:
    return {field.name: field.default for field in fields(kind)} if is_dataclass(kind) else None


def write(value: Any) -> Any:
    """JSON data, without the fields that are at their defaults."""
    if isinstance(value, list):
        return [write(one) for one in value]
    if (defaults := _defaults(value.__class__)) is None:
        return value
    written = {"type": value.type} if hasattr(value, "type") else {}
    for name, default in defaults.items():
        if (part := getattr(value, name)) != default:
            written[name] = part if isinstance(part, (int, str)) else write(part)
    return written
