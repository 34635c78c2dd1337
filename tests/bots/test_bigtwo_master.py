import math
from pathlib import Path
from random import Random

import pytest
from bigtwo_tables import TABLES, position, random_views

from twobad import bots
from twobad.arena.bigtwo import match
from twobad.bigtwo import Game
from twobad.bots.bigtwo.master import Master
from twobad.bots.network import Layer


@pytest.mark.parametrize("table", ["classic", "stakes-3", "seventeen"])
def test_it_assesses_every_legal_move_with_its_own_choice_first(table):
    master = Master()
    for view in random_views(*TABLES[table], 2, Random(2)):
        options = master.assess(view)
        chances = [option.probability for option in options]
        assert sorted(map(str, view.legal_moves)) == sorted(str(option.move) for option in options)
        assert options[0].move is master.act(view)
        assert chances == sorted(chances, reverse=True) and math.isclose(sum(chances), 1)


def test_going_out_is_worth_exactly_the_payoff():
    game = position(["9d 9c", "3d 4d 5d", "6d 7d"])
    assert Master().assess(game.view(0))[0] == (game.legal_moves()[-1], 1, 5)


def test_it_expects_more_from_a_stronger_hand():
    others = ["3c 5c 6c 7c 9c Tc Qc", "3h 5h 6h 7h 9h Th Qh", "3s 5s 6s 7s 9s Ts Qs"]
    strong, weak = (
        Master().assess(position([hand, *others]).view(0))[0].expected
        for hand in ("Ad Ac Ah 2c 2h 2s Kd", "3d 4c 6d 8h 9d Jc Qd")
    )
    assert strong > 10 and weak < 0


def test_it_beats_greedy_by_far():
    assert match("master", "greedy", 40, seed=1, workers=1).score.mean > 3


def test_the_weights_fit_the_packages_limit():
    assert Path(Master.weights).stat().st_size <= 1_500_000


def with_one_input(data):
    first, end = Layer.read(data, start := data.index(b"\n") + 1)
    return data[:start] + Layer(first.weights[: 2 * first.outputs], first.biases, 0).to_bytes() + data[end:]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "does not hold"),
        (lambda data: data[:5000], "cut short"),
        (lambda data: data + b"\n", "or damaged"),
        (with_one_input, "do not fit"),
    ],
)
def test_damaged_weights_are_refused_with_the_cause(tmp_path, damage, cause):
    class Damaged(Master):
        weights = tmp_path / "weights.bin"

    Damaged.weights.write_bytes(damage(Path(Master.weights).read_bytes()))
    with pytest.raises(ValueError, match=cause):
        Damaged().act(position(["3d 4d", "5d"]).view(0))


def test_it_sheds_its_twos_sooner_where_they_double():
    def twos_left(name):
        bot, left = bots.load(name), 0
        for seed in range(25):
            game = Game.deal({"double_per_two": True}, seed=seed)
            while not game.over:
                game.play(bot.act(game.view(game.turn)))
            left += sum(game.outcome().twos)
        return left

    assert 2 * twos_left("bigtwo/master@2") < twos_left("bigtwo/master@1")
