"""Finds a bot by its name."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable
from importlib import import_module
from typing import Any, NamedTuple

from twobad.bots import badugi, bigtwo
from twobad.bots.base import Bot
from twobad.cards import read_seed
from twobad.game import BadInput

# Each name lists its versions, oldest first. Big Two's stay, so that ranked games can be checked.
VERSIONS: dict[str, tuple[str, ...]] = {**bigtwo.VERSIONS, **badugi.VERSIONS}


def names() -> list[str]:
    """The names of the bots that come with twobad."""
    return list(VERSIONS)


def versioned(name: str) -> str:
    """The name of one of our bots with its version: `bigtwo/expert` gives `bigtwo/expert@1`."""
    base, marked, version = name.partition("@")
    if base not in VERSIONS:
        raise BadInput(
            f"There is no bot {base[:60]!r}. Choose from {', '.join(VERSIONS)}, or name yours as module:Class"
        )
    known = [str(number + 1) for number in range(len(VERSIONS[base]))]
    if marked and version not in known:
        raise BadInput(f"{base} has no version {version[:20]!r}: the newest is {known[-1]}")
    if marked and not VERSIONS[base][int(version) - 1]:
        raise BadInput(f"{name} has been replaced by {base}@{known[-1]}")
    return f"{base}@{version or known[-1]}"


def successor(name: str) -> str:
    """As `versioned`, but a version that has been replaced gives the newest."""
    base = name.partition("@")[0]
    gone = [f"{base}@{number}" for number, path in enumerate(VERSIONS.get(base, ()), 1) if not path]
    return versioned(base if name in gone else name)


def load(name: str, seed: int | None = None) -> Bot:
    """A bot by name (`bigtwo/expert`, `bigtwo/expert@1`), or one's own as `module:Class`.

    Parameters may follow, as in `module:Class(depth=8)`. A class is given `seed=` if it takes that argument.
    """
    return maker(name).make(int.from_bytes(os.urandom(8)) if seed is None else read_seed(seed))


def load_for(name: str, game: str, seed: int) -> Bot:
    return load(name_for(name, game), seed)


def name_for(name: str, game: str) -> str:
    """A bot's full name. Ours may leave out the game's name, and one's own may be in the current folder."""
    bare = name.partition("(")[0]
    if ":" in bare:
        if os.getcwd() not in sys.path:
            sys.path.append(os.getcwd())
    elif "/" not in bare:
        return f"{game}/{name}"
    elif not name.startswith(f"{game}/"):
        raise BadInput(f"{name[:60]} is not a bot for {game}")
    return name


class Maker(NamedTuple):
    """A class or a function that gives a bot, with its parameters already bound."""

    name: str
    build: Callable[..., Any]
    seeded: bool

    def make(self, seed: int) -> Bot:
        bot: Bot = self.build(seed=seed) if self.seeded else self.build()
        if not callable(getattr(bot, "act", None)):
            raise BadInput(f"{self.name} is not a bot: it has no act(view) method")
        return bot


def maker(name: str) -> Maker:
    bare, called, _ = name.partition("(")
    if ":" not in bare:
        base, _, version = versioned(bare).partition("@")
        module, _, attribute = VERSIONS[base][int(version) - 1].partition(":")
        if not called:
            return Maker(name, getattr(import_module(module), attribute), True)
        bare = f"{module}:{attribute}"
    from twobad.bots import own  # slow to import, and of no use on a player's device

    return Maker(name, *own.find(name, bare))
