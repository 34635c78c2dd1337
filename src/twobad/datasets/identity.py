"""Tells whether a bot is still the one that played a data set's games."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

import polars as pl

from twobad.arena.entrants import BotLike
from twobad.arena.provenance import PACKAGE, code_digests, digest_of
from twobad.arrays.setups import Setup
from twobad.bots.registry import maker, name_for
from twobad.datasets.shards import Job
from twobad.game import BadInput

REPLAYED = 12  # games; they show a change that no source does, as in a file that the bot's code opens


def sources(setup: Setup, given: BotLike) -> dict[str, str]:
    """A digest of each of the bot's own modules and files."""
    files = {
        file.replace(PACKAGE, "twobad/").replace(os.sep, "/"): digest_of(file) for file in setup.bot.files
    }
    if setup.released:
        return files
    factory = maker(name_for(given, setup.game)).build if isinstance(given, str) else given
    return code_digests(setup.bot.make(0), getattr(factory, "func", factory)) | files


def repeats(job: Job, games_file: Path) -> bool:
    """Whether the bot now plays the first games of a shard as its file has them."""
    if job.setup.released or job.setup.batched:  # these depend on their weights alone
        return True
    stored = _first_games(games_file.read_bytes())
    _, files = job.play(range(stored["game"][0], stored["game"][-1] + 1))
    return _first_games(files["games"]).equals(stored)


def check(folder: Path, manifest: dict[str, Any], now: dict[str, str], job: Job) -> None:
    """Format 1 kept no digests. A bot that plays at random without its seed cannot be replayed."""
    earlier = manifest.get("sources", now)
    if not isinstance(earlier, dict):
        raise BadInput(f"The sources in the manifest of {folder} are damaged, so it cannot be added to")
    for name in [name for name in earlier | now if earlier.get(name) != now.get(name)]:
        raise BadInput(f"{name} has changed since {folder} was made: use another folder")
    for file in sorted(folder.glob("games/*.parquet")) if manifest.get("repeatable", True) else ():
        with suppress(OSError, pl.exceptions.PolarsError):  # a damaged shard is played again
            if not repeats(job, file):
                raise BadInput(f"{job.setup.name} no longer plays the games in {file}: use another folder")
            return


def _first_games(file: bytes) -> pl.DataFrame:
    return pl.read_parquet(file, columns=["game", "record"]).head(REPLAYED)
