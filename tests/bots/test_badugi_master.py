import json
import pickle
from pathlib import Path
from random import Random

import pytest
from badugi_deals import play, position

from twobad import badugi, bots
from twobad.bots.badugi import VERSIONS, master2
from twobad.bots.badugi.holding import hold
from twobad.bots.badugi.master1 import strategy
from twobad.bots.badugi.master1.buckets import BUCKETS, bucket
from twobad.bots.badugi.master1.situation import LEVEL_MASKS
from twobad.bots.badugi.master2.classes import CLASSES, class_of, classes
from twobad.bots.badugi.master2.facts import mask
from twobad.bots.badugi.master2.heads_up import HeadsUp
from twobad.bots.badugi.master2.measured import MEASURED
from twobad.bots.badugi.master2.network import Network

MASTER = bots.load("badugi/master", 0)
NUTS, OTHER = "Ac 2d 3h 4s", "9c Td Jh Qs"

# Each line is a bot, a table and seed, and the moves that a table of that bot made.
GAMES = list(map(json.loads, (Path(__file__).parent / "badugi_games.jsonl").read_text().splitlines()))


def mix(game):
    return {str(move): chance for move, chance in MASTER.assess(game.view(game.turn)) if chance}


@pytest.mark.parametrize("name", [f"{name}@{n + 1}" for name in VERSIONS for n in range(len(VERSIONS[name]))])
def test_a_released_version_repeats_its_recorded_games(name):
    recorded = [game for game in GAMES if game["bot"] == name]
    assert recorded, f"Record some games of {name}"
    for entry in recorded:
        game = badugi.Game.deal([200] * entry["players"], betting=entry["betting"], seed=entry["seed"])
        bot = bots.load(name, entry["seed"])
        while not game.over:
            game.play(bot.act(game.view(game.turn)))
        assert ",".join(game.record()["moves"]) == entry["moves"]


def test_version_2_has_no_more_weights_than_version_1():
    first, second = (Path(module.__file__).parent.glob("*.bin") for module in (strategy, master2))
    assert (
        sum(path.stat().st_size for path in second) <= sum(path.stat().st_size for path in first) <= 2_000_000
    )


def test_a_choice_unpacks_as_a_pair_and_tells_its_expected_chips():
    choices = MASTER.assess(position([200, 200], betting="pot", hands=[NUTS, OTHER], moves="raise 6").view(0))
    expected = {str(move): choice.expected for choice in choices for move, _ in [choice]}
    assert expected["fold"] == -2 and expected["call"] > 4
    assert pickle.loads(pickle.dumps(choices))[0].expected == choices[0].expected


def test_it_tells_apart_hands_with_the_same_two_highest_cards():
    views = [
        position([200] * 2, betting="pot", hands=[OTHER, f"{low} 7d 8h 8d"]).view(1) for low in ("Ac", "6c")
    ]
    smooth, rough = (max(choice.expected for choice in MASTER.assess(view)) for view in views)
    assert smooth > rough


def test_it_does_not_fold_a_strong_badugi_to_a_small_bet_and_a_reraise():
    moves = "raise 4,raise 8,raise 12,call,pat,discard Qh,bet 12,raise 30,call,pat,pat,check,bet 22,call,pat,"
    moves += "discard Kc,check,bet 2,raise 68,raise 136"
    game = badugi.Game([200, 200], betting="half-pot", hands=["8d 5s 3h Ac", "Kc Td 6d Qh"], seed=1)
    assert mix(play(game, moves)).get("fold", 0) < 0.1


@pytest.mark.parametrize(("hand", "goes_on"), [("Kd 7h 6s 2c", False), (NUTS, True)])
def test_it_keeps_out_of_a_war_of_raises_without_a_strong_badugi_and_is_not_run_out_of_one(hand, goes_on):
    moves = "fold,call,check,pat,pat,bet 2,raise 4"
    game = position([200] * 3, betting="half-pot", hands=[hand, OTHER, "?? ?? ?? ??"], moves=moves)
    assert any(move.startswith("raise") for move in mix(game)) == goes_on
    assert "fold" not in mix(play(game, "raise 10,raise 16"))


@pytest.mark.parametrize("cut", [10, 5000, -2, None], ids=["name", "layer", "end", "trailing"])
@pytest.mark.parametrize(("read", "name"), [(Network, "network.bin"), (HeadsUp, "heads_up.bin")])
def test_a_damaged_network_is_refused(read, name, cut):
    with pytest.raises(ValueError, match="weights"):
        read((Path(master2.__file__).parent / name).read_bytes()[:cut] + b"\0")


def test_a_better_hand_never_has_a_worse_class():
    holdings = [hold(badugi.Game.deal([9, 9], seed=seed).view(0).hand) for seed in range(3000)]
    holdings.sort(key=lambda holding: holding.strength)
    first, second = [bucket(it.ranks) for it in holdings], [class_of(mask(it.hand)) for it in holdings]
    assert first == sorted(first) and second == sorted(second, reverse=True)
    assert (bucket((12,)), bucket((3, 2, 1, 0))) == (0, BUCKETS - 1)
    assert set(classes().values()) == set(range(CLASSES))


def self_play(deals):
    for seed in range(deals):
        game, bot = badugi.Game.deal([200, 200], seed=seed), bots.load("badugi/master", seed)
        while not game.over:
            view = game.view(game.turn)
            game.play(move := bot.act(view))
            yield view, move


def test_it_plays_each_move_as_often_as_it_says():
    view = next(view for view, _ in self_play(100) if MASTER.assess(view)[0].probability < 0.7)
    played = [bots.load("badugi/master", seed).act(view) for seed in range(1000)]
    assert sum(choice.probability for choice in MASTER.assess(view)) == pytest.approx(1)
    for choice in MASTER.assess(view):
        assert played.count(choice.move) / 1000 == pytest.approx(choice.probability, abs=0.05)


def test_it_bluffs_snows_and_breaks():
    seen = {(move.action, hold(view.hand).size, view.round) for view, move in self_play(1500)}
    assert {("bet", 2, 3), ("pat", 3, 2), ("discard", 4, 2)} <= seen


@pytest.mark.parametrize("stack", [12, 31, 200, 10**6])
@pytest.mark.parametrize("players", [2, 6])
def test_it_answers_any_bet_size_at_any_stack_sensibly(stack, players):
    def facing(hand, bet):
        hands = [hand, OTHER] + ["?? ?? ?? ??"] * (players - 2)
        opening = "raise 6,call" if players == 2 else "fold," * 4 + "raise 6,call"
        game = position([stack] * players, betting="pot", hands=hands, moves=f"{opening},pat,pat,check")
        game.play(f"bet {min(bet, game.raise_range[1])}")
        return mix(game)

    for bet in range(2, 13):
        assert "fold" not in facing(NUTS, bet)
    assert facing("Kc Kd Qc Qd", 12).get("fold", 0) >= 0.5


def test_ten_big_blinds_of_limit_open_as_the_solved_table_does():
    for seed in range(20):
        short, deep = (badugi.Game.deal([stack] * 2, seed=seed) for stack in (20, 200))
        assert mix(short) == mix(deep)


def test_it_does_not_snow_an_all_in_player():
    game = position([200, 2], hands=["8c 8d 7c 7d", OTHER], moves="call")
    assert all(move.startswith("discard") for move in mix(game))


def test_a_row_that_was_left_out_falls_back_on_a_coarser_one():
    fine = 5 << 24 | 3 << 12 | 7
    rows = {
        key: bytes([number]) * strategy.ROW for number, key in enumerate(fine & kept for kept in LEVEL_MASKS)
    }
    table = strategy.Strategy(strategy.pack(rows))
    assert [table.row(key)[0] for key in (fine, fine + 1, fine + (1 << 12))] == [0, 1, 2]
    assert table.row(fine + (1 << 24)) is table.row(1) is None


def test_rows_come_back_from_a_file_of_several_blocks_as_they_went_in():
    random, rows = Random(0), {}
    for key in random.sample(range(1 << 51), 2500):
        cuts = [sorted(random.choices(range(strategy.WHOLE + 1), k=3)) for _ in range(4)]
        classes = sorted(random.choices(cuts, k=BUCKETS))
        planes = zip(*[(a, b - a, c - b) for a, b, c in classes], strict=True)
        rows[key] = b"".join(map(bytes, planes))
    table = strategy.Strategy(strategy.pack(rows))
    assert {key: table.row(key) for key in rows} == rows


@pytest.mark.parametrize("cut", [0, 10, -1])
def test_a_damaged_strategy_file_is_refused(cut):
    with pytest.raises(ValueError, match="strategy file"):
        strategy.Strategy(strategy.pack({1: bytes(strategy.ROW)})[:cut])


def test_a_strategy_file_that_is_damaged_inside_is_refused_when_that_part_is_needed():
    table = strategy.Strategy(strategy.pack({1: bytes(strategy.ROW)})[:-8] + bytes(8))
    with pytest.raises(ValueError, match="strategy file is damaged"):
        table.row(1)


def test_damaged_weights_are_refused_with_their_folder(tmp_path):
    for file in master2.Master().files:
        (tmp_path / file.name).write_bytes(file.read_bytes()[:-1])
    with pytest.raises(ValueError, match=f"{tmp_path.name}: The weights .* cut short"):
        master2.Master(weights=tmp_path)


def test_the_charts_quote_the_exploitability_that_the_docs_give():
    page = (Path(__file__).parents[2] / "docs/bots-badugi.md").read_text(encoding="utf-8").replace("−", "-")
    assert [it for it in MEASURED if f"| {it.mbb:,} ± {it.margin} |" not in page] == []
