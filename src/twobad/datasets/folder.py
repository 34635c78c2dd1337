"""A data set's folder: what it was made with, which shards it lacks, and writing them."""

from __future__ import annotations

import json
import shutil
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any

import polars as pl

from twobad.arena.duplicate import Progress
from twobad.arena.entrants import BotLike
from twobad.arena.executors import run
from twobad.arrays.setups import Setup
from twobad.bigtwo import Rules
from twobad.cards import read_seed
from twobad.datasets import identity
from twobad.datasets.forecast import Forecast, forecast
from twobad.datasets.shards import Job, draft_path
from twobad.fast.batch import count_of
from twobad.folders import write_atomically
from twobad.game import BadInput

FORMAT = 2
MANIFEST = "dataset.json"
SHARD, LARGEST_SHARD = 2000, 20_000
LONG_RUN = 20_000  # games; with more to play, a short trial comes first


def selfplay(
    game: str,
    bot: BotLike,
    games: int,
    out: str | Path,
    *,
    decisions: bool = False,
    seed: int = 0,
    shard: int = SHARD,
    workers: int | None = None,
    cluster: str | None = None,
    progress: Progress | None = None,
    announce: Callable[[Forecast], object] | None = None,
    **settings: Any,
) -> None:
    """Fill the folder `out` with games of `bot` against itself, keeping the shards that it already has.

    `settings` are those of the game's `match`. A long run first tells `announce` what it will take.
    """
    games, shard, folder = count_of(games, "games"), count_of(shard, "games in a shard"), Path(out)
    if shard > LARGEST_SHARD:
        raise BadInput(f"A shard has at most {LARGEST_SHARD:,} games, not {shard:,}")
    setup, seed, decisions = Setup(game, bot, settings), read_seed(seed), bool(decisions)
    table = setup.settings | (
        {"rules": Rules.of(setup.settings["rules"]).to_dict()} if game == "bigtwo" else {}
    )
    made_with = {
        "game": game,
        "bot": setup.name,
        **table,
        "seed": seed,
        "shard": shard,
        "decisions": decisions,
    }
    columns = [column._asdict() for column in setup.encoding().columns.columns]
    settled, sources = {**made_with, "observation": columns}, identity.sources(setup, bot)
    earlier = _check(folder, settled, games, shard)
    job = Job(setup, seed, decisions, earlier["format"] if earlier else FORMAT)
    if earlier:
        identity.check(folder, earlier, sources, job)
    if (left := games - shard * len(list(folder.glob("games/*.parquet")))) > LONG_RUN:
        _foresee(forecast(job, left, shard), folder, announce)

    def missing() -> Iterator[range]:
        for start in range(0, games, shard):
            numbers = range(start, min(start + shard, games))
            held = [_rows(_path(folder, part, start, shard)) for part in job.parts]
            if None in held or held[-1] != len(numbers):
                yield numbers
            elif progress:
                progress(len(numbers))

    def keep(numbers: range, sent: dict[str, bytes]) -> None:
        drafts = {part: draft_path(folder, part, numbers) for part in job.parts}
        for part, data in sent.items():
            write_atomically(drafts[part], data)
        if not (folder / MANIFEST).exists():
            repeatable = identity.repeats(job, drafts["games"])
            manifest = {"format": FORMAT, "sources": sources, "repeatable": repeatable, **settled}
            write_atomically(folder / MANIFEST, json.dumps(manifest, indent=1).encode())
        for part, draft in drafts.items():
            (folder / part).mkdir(exist_ok=True)
            draft.replace(_path(folder, part, numbers.start, shard))

    play = job.play if cluster else partial(job.draft, folder.absolute())
    with closing(run(play, missing(), workers, cluster)) as shards:
        for numbers, sent in shards:
            keep(numbers, sent)
            if progress:
                progress(len(numbers))


def _foresee(needs: Forecast, folder: Path, announce: Callable[[Forecast], object] | None) -> None:
    if announce:
        announce(needs)
    free = shutil.disk_usage(next(it for it in (folder, *folder.absolute().parents) if it.exists())).free
    if needs.size > free:
        size, room = needs.size / 1e9, free / 1e9
        raise BadInput(
            f"These games need about {size:,.1f} GB, and the disk of {folder} has {room:,.1f} GB free"
        )


def _check(folder: Path, settled: dict[str, Any], games: int, shard: int) -> dict[str, Any] | None:
    """Refuse a folder that holds anything but an earlier run with these settings, and give its manifest."""
    path = folder / MANIFEST
    if not path.exists():
        if folder.exists() and any(not entry.name.startswith(".") for entry in folder.iterdir()):
            raise BadInput(f"{folder} holds other files: choose an empty or a new folder")
        return None
    try:
        earlier = dict(json.loads(path.read_bytes()))
    except (ValueError, TypeError, RecursionError) as error:
        raise BadInput(f"{path} is damaged, so this folder cannot be added to: {error}") from error
    if earlier.get("format") not in range(1, FORMAT + 1):
        raise BadInput(
            f"{folder} has format {earlier.get('format')!r:.20}, and this twobad adds to 1 and {FORMAT}"
        )
    for name, value in settled.items():
        if earlier.get(name) != value:
            if name == "observation":  # too long to quote
                raise BadInput(
                    f"{path} lists other observation columns than this twobad's: use another folder"
                )
            was, now = f"{earlier.get(name)!r:.300}", f"{value!r:.300}"
            raise BadInput(f"{folder} was made with {name} {was}, not {now}: use another folder")
    last = (games - 1) // shard * shard
    if (_rows(_path(folder, "games", last, shard)) or 0) > games - last or _path(
        folder, "games", last + shard, shard
    ).exists():
        raise BadInput(f"{folder} already holds more than {games:,} games")
    return earlier


def _path(folder: Path, part: str, start: int, shard: int) -> Path:
    return folder / part / f"{start // shard:07}.parquet"


def _rows(path: Path) -> int | None:
    try:
        with path.open("rb") as file:  # Polars would take a name for a pattern or an address
            return int(pl.scan_parquet(file).select(pl.len()).collect().item())
    except (OSError, pl.exceptions.PolarsError):
        return None
