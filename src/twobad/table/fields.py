"""Reads the fields of a message that anyone may have written."""

from __future__ import annotations

import json
import unicodedata
from collections.abc import Collection, Mapping
from typing import Any, TypeVar

from twobad.table.refusals import TableError

MAX_NAME = 20

Message = Mapping[str, Any]
Text = TypeVar("Text", bound=str)


def parse(text: str | bytes, limit: int | None = None) -> dict[str, Any]:
    if limit is not None and (len(text) > limit or (isinstance(text, str) and _size(text) > limit)):
        raise TableError("table.too-large", limit=limit)
    try:
        message = json.loads(text, parse_constant=int)  # int refuses NaN and Infinity
    except (ValueError, RecursionError):
        raise TableError("table.malformed") from None
    if not isinstance(message, dict):
        raise TableError("table.malformed")
    return message


def _size(text: str) -> int:
    return len(text.encode(errors="replace"))


def whole(message: Message, name: str, least: int, most: int, default: int | None = None) -> int:
    value = message.get(name, default)
    if type(value) is not int or not least <= value <= most:
        raise TableError("table.bad-number", name=name, least=least, most=most)
    return value


def one_of(message: Message, name: str, choices: Collection[Text], default: Text | None = None) -> Text:
    value = message.get(name, default)
    for choice in choices:
        if value == choice:
            return choice
    raise TableError("table.bad-choice", name=name, choices=", ".join(choices))


def text(message: Message, name: str, most: int) -> str:
    value = message.get(name)
    # Half a surrogate pair cannot be encoded, and PostgreSQL stores no NUL.
    if not isinstance(value, str) or len(value) > most or any(map(_is_unstorable, value)):
        raise TableError("table.bad-text", name=name, most=most)
    return value


def _is_unstorable(character: str) -> bool:
    return character == "\0" or "\ud800" <= character <= "\udfff"


def part(message: Message, name: str) -> dict[str, Any]:
    value = message.get(name)
    if not isinstance(value, dict):
        raise TableError("table.bad-object", name=name)
    return value


def player_name(message: Message) -> str:
    """A name in any script, with nothing in it that could hide, or pass for markup or a formula."""
    name = " ".join(unicodedata.normalize("NFKC", text(message, "name", 200)).replace("’", "'").split())
    fits = 0 < len(name) <= MAX_NAME and name[0].isalnum()
    if not fits or not all(_is_visible_letter(letter) or letter in " ._-'·" for letter in name):
        raise TableError("table.bad-name", most=MAX_NAME)
    return name


def _is_visible_letter(letter: str) -> bool:
    invisible = ("FILLER", "VARIATION SELECTOR", "GRAPHEME JOINER", "VOWEL INHERENT")
    described = unicodedata.name(letter, "")
    return unicodedata.category(letter)[0] in "LNM" and not any(word in described for word in invisible)


def name_key(name: str) -> str:
    """What two names share when they differ only in case or Unicode form."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
