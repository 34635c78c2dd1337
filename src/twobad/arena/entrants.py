"""A bot as the arena holds it: a name, and a way to get a fresh one for each game."""

from __future__ import annotations

import json
import traceback
from collections.abc import Callable
from copy import deepcopy
from functools import partial
from typing import Any, NamedTuple

import cloudpickle

from twobad.arena.provenance import files_of
from twobad.bots import Bot
from twobad.bots.own import bind
from twobad.bots.registry import Maker, maker, name_for
from twobad.game import BadInput, Record, Refusal

BotLike = str | Bot | Callable[[int], Bot]


class BotCrash(RuntimeError):
    """A bot raised an exception. `twobad.replay(crash.record)` is its game, if one had begun."""

    def __init__(self, message: str, record: Record | None = None) -> None:
        super().__init__(message)
        self.record = record


def crash(name: str, error: Exception, when: str, record: Record | None = None) -> BotCrash:
    """The traceback is put into words here, since it would not survive the way back from a worker."""
    assert error.__traceback__ is not None
    trace = "".join(traceback.format_exception(type(error), error, error.__traceback__.tb_next))
    again = f"\ntwobad.replay() of this record gives the position:\n{json.dumps(record)}" if record else ""
    return BotCrash(f"{name} crashed {when}\n\n{trace}{again}".rstrip(), record)


class Entrant(NamedTuple):
    name: str
    build: Callable[[int], Bot]
    files: tuple[str, ...] = ()  # that its parameters and attributes name, such as its weights

    def make(self, seed: int) -> Bot:
        try:
            return self.build(seed)
        except Refusal as error:
            raise BadInput(f"Cannot make the bot {self.name}: {error}") from error
        except Exception as error:
            raise crash(self.name, error, f"while it was made, with the seed {seed}") from None


def enter(bot: BotLike, game: str, name: str | None = None) -> Entrant:
    """Check a bot. One that takes no seed is built only now, and copied for each game."""
    if isinstance(bot, str):
        return _of_maker(name or bot, maker(name_for(bot, game)))
    if isinstance(bot, type):
        return _of_maker(name or bot.__name__, Maker(bot.__name__, *bind(bot.__name__, bot)))
    if callable(getattr(bot, "act", None)):
        name = name or type(bot).__name__
        if cause := _why_not_copied(bot):
            raise BadInput(f"{name} cannot be copied ({cause}): pass a function from a seed to a bot")
        return Entrant(name, partial(_copy, bot), files_of(bot))
    if callable(bot):
        name = name or getattr(bot, "__name__", type(bot).__name__)
        return _of_maker(name, Maker(name, partial(_call, bot), True))
    raise BadInput(f"A bot is a name, an object with act(view) or a function of a seed, not {bot!r:.60}")


def _of_maker(name: str, source: Maker) -> Entrant:
    first = Entrant(name, source.make).make(0)
    # A bot that holds a lock or a connection cannot be copied, and is built for each game instead.
    build = source.make if source.seeded or _why_not_copied(first) else partial(_copy, first)
    return Entrant(name, build, files_of(first, getattr(source.build, "keywords", {}).values()))


def _why_not_copied(bot: object) -> Exception | None:
    try:
        cloudpickle.dumps(deepcopy(bot))
    except Exception as error:
        return error
    return None


def _copy(bot: Any, seed: int) -> Any:
    return deepcopy(bot)


def _call(factory: Callable[[int], Bot], seed: int) -> Bot:
    return factory(seed)
