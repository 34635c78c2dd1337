"""`twobad import`."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, Any

import typer

from twobad.cli.app import app, echo, plain_errors, printable
from twobad.cli.progress import progress_bar
from twobad.cli.tracker import percent

SKIPS_SHOWN = 20
PLAYERS_SHOWN = 20
BATCH = 500  # hands kept at a time


@app.command("import")
def import_hands(
    files: Annotated[
        list[Path],
        typer.Argument(help="PokerStars or PHH histories, each at most 256 MB, or folders or zips of them."),
    ],
    as_json: Annotated[bool, typer.Option("--json", help="Print the result as JSON.")] = False,
) -> None:
    """Check Badugi hand histories against the engine, and add them to your past games."""
    from twobad.analysis import histories

    listed, run = {given: _files_in(given) for given in files}, _Import()
    paths = [path for inside in listed.values() for path in inside]
    size = sum(path.stat().st_size for path in paths if path.is_file())
    with plain_errors(), progress_bar("Importing", size) as advance:
        try:
            players = histories.summary(
                hand for given in listed for hand in run.hands_in(given, listed[given], advance)
            )
        except KeyboardInterrupt:
            run.finish()
            typer.echo(f"Stopped, with {run.added:,} new hands kept. Run it again for the rest.", err=True)
            raise typer.Exit(130) from None
        run.finish()
    if as_json:
        counts = {"imported": run.added, "duplicates": run.found - run.added, "skipped": len(run.skips)}
        lists = {"skipped_hands": run.skips, "refused_files": run.refused, "players": players}
        typer.echo(json.dumps(counts | lists | {"summaries": run.summaries}))
    elif len(run.refused) < len(paths):
        for summary in run.summaries[:SKIPS_SHOWN]:
            use = "its prizes are kept" if summary["prizes"] else "it does not give all the prizes"
            echo(f"{summary['file']}: the summary of tournament {summary['tournament']}, not a hand; {use}")
        _report(run.added, run.found - run.added, run.skips, players)
    if run.refused or not (run.found or run.summaries):
        raise typer.Exit(2)


def _files_in(path: Path) -> list[Path]:
    """A folder with no histories stands for itself, and is refused."""
    from twobad.analysis.histories.archives import IN_FOLDERS, is_history

    found = [it for it in path.rglob("*") if is_history(it.name, IN_FOLDERS)]
    return sorted(filter(Path.is_file, found)) or [path]


@dataclass
class _Import:
    found: int = 0
    added: int = 0
    skips: list[dict[str, Any]] = field(default_factory=list)
    refused: list[dict[str, Any]] = field(default_factory=list)
    summaries: list[Any] = field(default_factory=list)
    number: int = 0  # of the import that the waiting hands are part of
    name: str = ""
    waiting: list[dict[str, Any]] = field(default_factory=list)
    seen: set[int] = field(default_factory=set)

    def hands_in(
        self, given: Path, paths: list[Path], advance: Callable[[float], None]
    ) -> Iterator[dict[str, Any]]:
        """Each hand that this run has not met before. Each file or folder that was given is one import."""
        self.keep()
        self.number, self.name = 0, given.resolve().name
        for path, hand in ((it, read) for it in paths for read in self._read(it, advance)):
            if "record" not in hand:
                file = {"file": str(path) + (f"/{hand.pop('member')}" if "member" in hand else "")}
                (self.summaries if "summary" in hand else self.skips).append(file | hand.get("summary", hand))
                continue
            self.found += 1
            self.waiting.append(hand)
            if hash(hand["id"]) not in self.seen:
                self.seen.add(hash(hand["id"]))
                yield hand
            if len(self.waiting) == BATCH:
                self.keep()

    def _read(self, path: Path, advance: Callable[[float], None]) -> Iterator[dict[str, Any]]:
        from twobad.analysis.histories import BadHistory, archives, files

        try:
            files.require_size(path.stat().st_size)
            with path.open("rb") as file:
                done, measurable = 0, file.seekable()
                for number, hand in enumerate(files.scan(file)[1]):
                    if measurable and not number % 100:
                        advance(file.tell() - done)
                        done = file.tell()
                    yield hand
        except (BadHistory, OSError) as error:
            reason = error.strerror if isinstance(error, OSError) else str(error)
            if path.is_dir():
                reason = f"This folder has no {', '.join(archives.IN_FOLDERS)} files"
            self.refused.append({"file": str(path), "reason": reason})
            echo(f"Error: {path}: {reason}", err=True)

    def keep(self) -> None:
        from twobad.cli.hand_store import add_hands, begin_import

        if self.waiting:
            self.number = self.number or begin_import(self.name)
            self.added += add_hands(self.waiting, self.number)
            self.waiting = []

    def finish(self) -> None:
        from twobad.cli.hand_store import keep_prizes

        self.keep()
        if self.added or self.summaries:
            keep_prizes([summary for summary in self.summaries if summary["prizes"]])


def _report(added: int, duplicates: int, skips: list[dict[str, Any]], players: list[dict[str, Any]]) -> None:
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    from twobad.analysis.money import money, named

    for skip in skips[:SKIPS_SHOWN]:
        label = f" (#{skip['hand']})" if skip["hand"] else ""
        echo(f"{skip['file']}, line {skip['line']}: skipped hand {skip['number']}{label}. {skip['reason']}")
    if len(skips) > SKIPS_SHOWN:
        typer.echo(f"... and {len(skips) - SKIPS_SHOWN:,} more, which --json lists")
    typer.echo(f"Imported {added:,}, already there {duplicates:,}, skipped {len(skips):,}")
    if not players:
        return
    table = Table("Player", box=None)
    for heading in ("Hands", "Result", "Big blinds", "Enters", "Raises", "Pat", "Wins showdown"):
        table.add_column(heading, justify="right")
    for player in players[:PLAYERS_SHOWN]:
        results = (named(money(it["net"], it["unit"]), it["kind"]) for it in player["results"])
        table.add_row(
            Text(printable(player["name"]), style="bold" if player["hero"] else ""),
            f"{player['hands']:,}",
            Text(printable(", ".join(results))),
            f"{player['big_blinds']:+.1f}",
            *map(percent, player["rates"].values()),
        )
    console = Console()
    with console.capture() as drawn:  # Rich alone fails on a name that an ASCII terminal lacks
        console.print(table)
    typer.echo(drawn.get(), nl=False)
