"""Finds a bot by its name."""

from __future__ import annotations

import os
import sys
from importlib import import_module

from twobad.bots import badugi, bigtwo
from twobad.bots.base import Bot

# Each name lists its versions, oldest first. Released versions stay, so that ranked games can be checked.
VERSIONS: dict[str, tuple[str, ...]] = {**bigtwo.VERSIONS, **badugi.VERSIONS}


def names() -> list[str]:
    """The names of the bots that come with twobad."""
    return list(VERSIONS)


def versioned(name: str) -> str:
    """The name of one of our bots with its version: `bigtwo/expert` gives `bigtwo/expert@1`."""
    base, marked, version = name.partition("@")
    if base not in VERSIONS:
        raise ValueError(
            f"There is no bot {base[:60]!r}. Choose from {', '.join(VERSIONS)}, or name yours as module:Class"
        )
    known = [str(number + 1) for number in range(len(VERSIONS[base]))]
    if marked and version not in known:
        raise ValueError(f"{base} has no version {version[:20]!r}: the newest is {known[-1]}")
    return f"{base}@{version or known[-1]}"


def load(name: str, seed: int | None = None) -> Bot:
    """A bot by name (`bigtwo/expert`, `bigtwo/expert@1`), or one's own as `module:Class`.

    One's own class is given `seed=` if it takes that argument.
    """
    if seed is None:
        seed = int.from_bytes(os.urandom(8))
    elif not isinstance(seed, int):
        raise ValueError(f"A seed is a whole number, not {seed!r}")
    if ":" in name:
        return _load_own(name, seed)
    base, _, version = versioned(name).partition("@")
    module, _, attribute = VERSIONS[base][int(version) - 1].partition(":")
    bot: Bot = getattr(import_module(module), attribute)(seed)
    return bot


def load_for(name: str, game: str, seed: int) -> Bot:
    """A bot for this game. Ours may leave out the game's name, and one's own may be in the current folder."""
    if ":" in name:
        if os.getcwd() not in sys.path:
            sys.path.append(os.getcwd())
    elif "/" not in name:
        name = f"{game}/{name}"
    elif not name.startswith(f"{game}/"):
        raise ValueError(f"{name[:60]} is not a bot for {game}")
    return load(name, seed)


def _load_own(name: str, seed: int) -> Bot:
    from inspect import signature  # slow to import, and of no use on a player's device

    module, _, attribute = name.partition(":")
    try:
        maker = getattr(import_module(module), attribute)
    except (ImportError, AttributeError, ValueError, TypeError) as error:
        raise ValueError(f"Cannot load the bot {name}: {error}") from error
    if not callable(maker):
        raise ValueError(f"{name} is not a class")
    bot: Bot = maker(seed=seed) if "seed" in signature(maker).parameters else maker()
    if not callable(getattr(bot, "act", None)):
        raise ValueError(f"{name} is not a bot: it has no act(view) method")
    return bot
