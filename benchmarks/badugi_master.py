"""`python benchmarks/badugi_master.py BOT`: what that bot wins from Masters, raw and without luck."""

import typer

from twobad.arena.badugi import match
from twobad.badugi.rules import STRUCTURES


def tables(bot: str, games: int = 6000, seed: int = 20270102, workers: int | None = None) -> None:
    for big_blinds in (100, 10):
        for players in (2, 6):
            table = {"players": players, "stack": 2 * big_blinds, "seed": seed, "workers": workers}
            won = [
                match(bot, "master", games // players, betting=it, luck_free=True, **table)
                for it in STRUCTURES
            ]
            for name, row in (("raw", won), ("without luck", [it.luck_free for it in won])):
                cells = " | ".join(f"{it.mean:+,.0f} ± {it.margin:.0f}" for it in row)
                print(f"| {name} | {players} | {big_blinds} | {cells} |", flush=True)


if __name__ == "__main__":
    typer.run(tables)
