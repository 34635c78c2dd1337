"""Players' names."""

from __future__ import annotations

import unicodedata
from collections.abc import Iterable
from itertools import count

from twobad.table.protocol.refusals import TableError

MAX_NAME = 20


def player_name(typed: object, field: str = "name") -> str:
    """A name in any script, with nothing in it that could hide, or pass for markup or a formula."""
    if not isinstance(typed, str) or len(typed) > 10 * MAX_NAME:
        raise TableError("table.bad-name", most=MAX_NAME)
    name = " ".join(unicodedata.normalize("NFKC", typed).replace("’", "'").split())
    fits = 0 < len(name) <= MAX_NAME and name[0].isalnum()
    if not fits or not all(is_visible_letter(letter) or letter in " ._-'·" for letter in name):
        raise TableError("table.bad-name", most=MAX_NAME)
    return name


def is_visible_letter(letter: str) -> bool:
    invisible = ("FILLER", "VARIATION SELECTOR", "GRAPHEME JOINER", "VOWEL INHERENT")
    described = unicodedata.name(letter, "")
    return unicodedata.category(letter)[0] in "LNM" and not any(word in described for word in invisible)


def name_key(name: str) -> str:
    """What two names share when they differ only in case or Unicode form."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())


def numbered(name: str, taken: Iterable[str]) -> str:
    """The name or, if that is taken, the first of "name 2", "name 3" and so on that is free."""
    keys = set(map(name_key, taken))
    names = (name if n == 1 else f"{name[: MAX_NAME - len(f' {n}')]} {n}" for n in count(1))
    return next(one for one in names if name_key(one) not in keys)
