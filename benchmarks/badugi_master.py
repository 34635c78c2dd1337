"""`python benchmarks/badugi_master.py BOT`: the newest Master against that bot at every kind of table."""

import typer

from twobad.arena.badugi import match
from twobad.badugi.rules import STRUCTURES


def tables(opponent: str, games: int = 18_000, seed: int = 20261230, workers: int | None = None) -> None:
    for big_blinds in (100, 10):
        for players in (2, 3, 6, 8):
            table = {"players": players, "stack": 2 * big_blinds, "seed": seed, "workers": workers}
            won = [match("master", opponent, games // players, betting=it, **table) for it in STRUCTURES]
            cells = " | ".join(f"{it.mean:+,.0f} ± {it.margin:.0f}" for it in won)
            print(f"| {big_blinds} | {players} | {cells} |", flush=True)


if __name__ == "__main__":
    typer.run(tables)
