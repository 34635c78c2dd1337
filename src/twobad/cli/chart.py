"""`twobad chart`."""

from __future__ import annotations

import csv
import json
from pathlib import Path
from typing import Annotated, Any

import typer

from twobad.cli.app import app, plain_errors
from twobad.cli.research import Payouts, numbers

KINDS = {4: "Badugis", 3: "Three-card hands", 2: "Two-card hands"}
LETTERS = {"check": "K", "draw-1": "1", "draw-2": "2", "draw-3": "3"}


@app.command()
def chart(
    position: Annotated[
        str, typer.Argument(help="Who opens: `under the gun`, `hijack`, `cutoff`, `button`, `small blind`...")
    ] = "button",
    players: Annotated[int, typer.Option(min=2, max=8, help="Seats at the table.")] = 6,
    betting: Annotated[str, typer.Option(help="`limit`, `pot` or `half-pot`.")] = "limit",
    stack: Annotated[int, typer.Option(min=2, help="Each seat's big blinds.")] = 100,
    stacks: Annotated[
        str,
        typer.Option(
            help="In place of `--players` and `--stack`: each seat's chips, from the button's left."
        ),
    ] = "",
    blinds: Annotated[str, typer.Option(help="The small and the big blind.")] = "1,2",
    payouts: Payouts = "",
    moves: Annotated[
        str, typer.Option(help="Chart the turn after these moves instead: `raise 4, call, discard ?? ??`.")
    ] = "",
    out: Annotated[Path | None, typer.Option(help="Also save each cell's shares in this CSV file.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the chart as JSON.")] = False,
) -> None:
    """Show how Badugi's Master plays every hand in one spot."""
    from twobad import badugi
    from twobad.analysis.badugi import charts

    with plain_errors():
        posted = badugi.Rules.of(betting, blinds=numbers("--blinds", blinds)).blinds
        chips = numbers("--stacks", stacks) or [posted[1] * stack] * players
        table: dict[str, Any] = {"stacks": chips, "blinds": posted, "payouts": numbers("--payouts", payouts)}
        if made := [move.strip() for move in moves.split(",") if move.strip()]:
            view = badugi.position("Ac 2d 3h 4s", betting=betting, moves=made, **table)
        else:
            view = charts.opening(position.lower().replace("-", " "), len(chips), betting, **table)
        found = charts.chart(view)
        if out:
            _save(found, out)
    if as_json:
        typer.echo(json.dumps(found))
        return
    name = charts.position_name(view.seat or 0, len(chips))
    depth, prizes = chips[view.seat or 0] / posted[1], f", for prizes of {payouts}" * bool(view.payouts)
    typer.echo(f"Master as {name}: {betting}, {len(chips)} players, {depth:g} big blinds{prizes}")
    typer.echo(
        ", ".join(f"{_letter(it['action'])} {it['action']} {it['share']:.0%}" for it in found["actions"])
    )
    typer.echo("Rows are the highest card that plays, and columns the next. A mix adds the share in tenths.")
    for size, title in KINDS.items():
        typer.echo(f"\n{title}\n" + "\n".join(_grid([it for it in found["cells"] if it["size"] == size])))
    typer.echo(
        "\nBlind against blind, a best response won {mbb:+,} ± {margin} mbb a hand from this Master "
        "in {betting} with {players} players and {big_blinds} big blinds.".format(**found["measured"])
    )


def _letter(action: str) -> str:
    return LETTERS.get(action, action[0].upper())


def _grid(cells: list[dict[str, Any]]) -> list[str]:
    rows: dict[str, str] = {}
    for cell in cells:
        action, share = max(cell["shares"].items(), key=lambda item: item[1])
        mark = _letter(action) + (f".{share * 10:.0f}" if share < 0.95 else "")
        rows[cell["top"][0]] = f"{rows.get(cell['top'][0], '')}{mark:4}"
    columns = "   ".join(dict.fromkeys(cell["top"][1] for cell in cells))
    return [f"   {columns}", *[f"{top}  {row.rstrip()}" for top, row in rows.items()]]


def _save(found: dict[str, Any], path: Path) -> None:
    actions = [it["action"] for it in found["actions"]]
    with path.open("w", newline="", encoding="utf-8") as file:
        writer = csv.writer(file)
        writer.writerow(["cards that play", "top cards", "hands", *actions])
        for cell in found["cells"]:
            top = cell["top"] + "x" * (4 - len(cell["top"]))  # so that a spreadsheet takes none for a number
            writer.writerow(
                [cell["size"], top, cell["hands"], *[cell["shares"].get(it, 0) for it in actions]]
            )
