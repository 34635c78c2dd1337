"""A released bot never changes, or ranked games could not be checked. A change is a new version."""

import json
from pathlib import Path

import pytest

from twobad import bots
from twobad.bigtwo import Game
from twobad.bots.bigtwo import VERSIONS

# Each line is a bot, a deal's rules and seed, and the moves that four of that bot made.
GAMES = list(map(json.loads, (Path(__file__).parent / "bigtwo_games.jsonl").read_text().splitlines()))
RELEASED = [f"{name}@{number + 1}" for name in VERSIONS for number in range(len(VERSIONS[name]))]


@pytest.mark.parametrize("name", RELEASED)
def test_each_version_repeats_its_recorded_games(name):
    recorded = [game for game in GAMES if game["bot"] == name]
    assert recorded, f"Record some games of {name}"
    for entry in recorded:
        game, bot, moves = Game.deal(entry["rules"], seed=entry["seed"]), bots.load(name, entry["seed"]), []
        while not game.over:
            moves.append(bot.act(game.view(game.turn)))
            game.play(moves[-1])
        assert ",".join(map(str, moves)) == entry["moves"]
