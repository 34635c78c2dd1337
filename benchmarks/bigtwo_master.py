"""The figures for Big Two's Master: `versions` sets the newest against the first, `tuned` sets a fine-tuned
one against the newest, and `calibration` sets its expected scores against results. All run in the kernels.
"""

from dataclasses import replace

import numpy as np
import typer

from twobad import bots, replay
from twobad.arena import Estimate
from twobad.arena.bigtwo_batched import match
from twobad.arrays.setups import Setup
from twobad.bigtwo import PRESETS, Rules
from twobad.cli.research import read_rules
from twobad.fast.bigtwo import Batch, BatchMaster

app = typer.Typer()
TABLES = {name: (rules, 4) for name, rules in PRESETS.items()} | {
    "double_per_two": (Rules(double_per_two=True), 4),
    "double_per_bomb": (Rules(double_per_bomb=True), 4),
    "double_on_big_finish": (Rules(double_on_big_finish=True), 4),
    "penalty_cap": (Rules(penalty_cap=6), 4),
    "pay_for_all": (replace(PRESETS["hong-kong"], pay_for_all=True), 4),
    "play_for_places": (Rules(play_for_places=True), 4),
    "bare_fours": (Rules(bombs=True, bare_fours=True), 4),
    "seventeen": (Rules(seventeen=True), 3),
}
EDGES = (-8, -5, -2, 1, 5, 10, 15)


def shown(figure: Estimate) -> str:
    return f"{figure.mean:+.2f} ± {figure.margin:.2f}"


@app.command()
def versions(tables: list[str] = typer.Argument(None), deals: int = 10_000, seed: int = 2028) -> None:  # noqa: B008
    newest, first = BatchMaster("bigtwo/master"), BatchMaster("bigtwo/master@1")
    for name in tables or TABLES:
        rules, players = TABLES[name]
        score = match(newest, first, deals, rules=rules, players=players, seed=seed, threads=1)
        print(f"| `{name}` | {score.mean:+.3f} ± {score.margin:.3f} |", flush=True)


@app.command()
def tuned(folder: str, rules: str, deals: int = 20_000, seed: int = 3403) -> None:
    own, shipped = BatchMaster(f"bigtwo/master(weights={folder!r})"), BatchMaster()
    batch, decisions, changed = Batch(2000, read_rules(rules), seed=seed, skip_forced=True, threads=1), 0, 0
    while not batch.over.all():
        choices = shipped.act(batch)
        decisions, changed = decisions + (~batch.over).sum(), changed + (own.act(batch) != choices).sum()
        batch.step(choices)
    print(
        f"It makes another move in {changed / decisions:.1%} of Master's {decisions:,} decisions", flush=True
    )
    score = match(own, shipped, deals, rules=read_rules(rules), seed=seed, threads=1)
    print(f"It wins {shown(score)} points a deal against three Masters")


def predictions(table: str, games: int, seed: int, *, at_random: bool) -> np.ndarray:
    """From one turn of each game between Masters: a move's expected score, and the payoff that followed."""
    rules, players = TABLES[table]
    deals = Setup("bigtwo", "master", {"rules": rules, "players": players}).deals(games, seed)
    random, master, step = np.random.default_rng(seed), bots.load("bigtwo/master"), 0
    deals.reset(np.arange(games))
    earliest, picked = random.integers(50, size=games), np.full(games, -1)
    while (playing := deals.turn >= 0).any():
        now = playing & ~deals.forced & (earliest <= step) & (picked < 0)
        picked[now] = step
        if at_random:
            masks = deals.masks(np.flatnonzero(now))
            deals.play(np.flatnonzero(now), (masks * random.random(masks.shape)).argmax(1))
        deals.advance(np.flatnonzero(playing & ~(now & at_random)))
        step += 1
    pairs = []
    for game in np.flatnonzero(picked >= 0).tolist():
        record, step = deals.record(game), int(picked[game])
        position = replay(record, step)
        expected = {str(it.move): it.expected for it in master.assess(position.view(position.turn))}
        pairs.append((expected[record["moves"][step]], record["payoffs"][position.turn]))
    return np.array(pairs)


@app.command()
def calibration(table: str = "classic", games: int = 10_000, seed: int = 2027) -> None:
    columns = [predictions(table, games, seed + odd, at_random=bool(odd)) for odd in (0, 1)]
    for band in range(len(EDGES) + 1):
        cells = []
        for pairs in columns:
            expected, actual = pairs[np.digitize(pairs[:, 0], EDGES) == band].T
            enough = len(actual) > 1
            cells += [f"{expected.mean():+.2f}", shown(Estimate.of(actual.tolist()))] if enough else ["", ""]
        print(f"| {' | '.join(cells)} |")


if __name__ == "__main__":
    app()
