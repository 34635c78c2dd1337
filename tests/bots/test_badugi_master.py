import json
import pickle
import subprocess
import sys
from pathlib import Path

import pytest
from badugi_deals import play, position
from searching import check_badugi_deals

from twobad import badugi, bots
from twobad.badugi.rules import STRUCTURES
from twobad.bots.badugi import VERSIONS
from twobad.bots.badugi.holding import hold
from twobad.bots.badugi.master3 import Master, prizes
from twobad.bots.badugi.master3.classes import CLASSES, class_of, classes
from twobad.bots.badugi.master3.judge import FILE
from twobad.bots.badugi.master3.measured import MEASURED
from twobad.bots.badugi.master3.work import ROWS, WIDTH, WORTH
from twobad.table.events import Deal
from twobad.table.protocol.codec import read

MASTER = bots.load("badugi/master", 0)
NUTS, OTHER = "Ac 2d 3h 4s", "9c Td Jh Qs"

# Each line is a bot, a table and seed, and the moves that a table of that bot made.
GAMES = list(map(json.loads, (Path(__file__).parent / "badugi_games.jsonl").read_text().splitlines()))


def mix(game):
    return {str(move): chance for move, chance in MASTER.assess(game.view(game.turn)) if chance}


@pytest.mark.parametrize(
    "name", [f"{name}@{n + 1}" for name in VERSIONS for n, path in enumerate(VERSIONS[name]) if path]
)
def test_a_released_version_repeats_its_recorded_games(name):
    recorded = [game for game in GAMES if game["bot"] == name]
    assert recorded, f"Record some games of {name}"
    for entry in recorded:
        game = badugi.Game.deal([200] * entry["players"], betting=entry["betting"], seed=entry["seed"])
        bot = bots.load(name, entry["seed"])
        while not game.over:
            game.play(bot.act(game.view(game.turn)))
        assert ",".join(game.record()["moves"]) == entry["moves"]


@pytest.mark.parametrize("name", ["badugi/master@1", "badugi/master@2"])
def test_a_replaced_version_names_its_successor_which_takes_over_a_saved_table(name):
    with pytest.raises(ValueError, match=f"{name} has been replaced by badugi/master@3"):
        bots.load(name)
    deal = {"number": 1, "played": 1, "seed": "1", "order": [0, 1], "chips": [9, 9], "bots": [None, name]}
    assert read(Deal, deal).bots == [None, "badugi/master@3"]


def test_the_weights_are_under_a_megabyte():
    assert FILE.stat().st_size < 1_000_000


def test_a_choice_unpacks_as_a_pair_and_tells_its_expected_chips():
    choices = MASTER.assess(position([200, 200], betting="pot", hands=[NUTS, OTHER], moves="raise 6").view(0))
    expected = {str(move): choice.expected for choice in choices for move, _ in [choice]}
    assert expected["fold"] == -2 and expected["call"] > 4
    assert pickle.loads(pickle.dumps(choices))[0].expected == choices[0].expected


def test_it_does_not_fold_a_strong_badugi_to_a_small_bet_and_a_reraise():
    moves = "raise 4,raise 8,raise 12,call,pat,discard Qh,bet 12,raise 30,call,pat,pat,check,bet 22,call,pat,"
    moves += "discard Kc,check,bet 2,raise 68,raise 136"
    game = badugi.Game([200, 200], betting="half-pot", hands=["8d 5s 3h Ac", "Kc Td 6d Qh"], seed=1)
    assert mix(play(game, moves)).get("fold", 0) < 0.1


def test_a_better_hand_never_has_a_worse_class():
    holdings = [hold(badugi.Game.deal([9, 9], seed=seed).view(0).hand) for seed in range(3000)]
    found = [class_of(it.hand) for it in sorted(holdings, key=lambda holding: holding.strength)]
    assert found == sorted(found, reverse=True) and set(classes().values()) == set(range(CLASSES))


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


def test_it_does_not_snow_an_all_in_player():
    game = position([200, 2], hands=["8c 8d 7c 7d", OTHER], moves="call")
    assert all(move.startswith("discard") for move in mix(game))


@pytest.mark.parametrize("betting", STRUCTURES)
def test_it_opens_by_raising_and_with_better_hands_more_often(betting):
    def opening(hand, folds):
        view = badugi.position(hand, stacks=[200] * 6, betting=betting, moves=["fold"] * folds)
        assert all(move.action != "call" for move, chance in MASTER.assess(view) if chance)
        return sum(chance for move, chance in MASTER.assess(view) if move.amount)

    assert opening(NUTS, 0) == 1 and opening("Ac 2d 4h 4s", 0) > 0.95 and opening("Jc Td 9h 9s", 0) < 0.05
    assert opening("9c 7d 5h 5s", 0) < 0.5 < opening("9c 7d 5h 5s", 3)


def test_it_folds_for_a_prize_what_it_plays_for_chips():
    def folds(**payouts):
        table = {
            "stacks": [6000, 1200, 200, 4600],
            "blinds": (200, 400),
            "moves": ["fold", "raise 800", "fold"],
        }
        return dict(MASTER.assess(badugi.position("8c 5d 3h Kh", **table, **payouts)))[badugi.Move("fold")]

    assert folds() < 0.1 and folds(payouts=(50, 30, 20)) > 0.5


def test_prizes_are_shared_by_the_independent_chip_model():
    """Stacks of 50, 30 and 20 are worth 38.39, 32.75 and 28.86; of 60, 20 and 20, 41 and 29.5 each."""
    facts = MASTER.node(badugi.Game.deal([50, 30, 20], payouts=(50, 30, 20)).view(None)).facts
    work = [[0.0] * WIDTH for _ in range(ROWS)]
    prizes.begin(facts, work)
    work[WORTH][:3] = 10, -10, 0
    prizes.value_results(facts, work)
    at_stake = 100 - 3 * 20
    assert [it * at_stake / 100 for it in work[WORTH][:3]] == pytest.approx([2.61, -3.25, 0.64], abs=0.01)


def test_the_module_reads_any_deal_exactly_as_plain_python_does():
    check_badugi_deals(10)


def test_it_plays_with_the_standard_library_alone():
    script = "from twobad import badugi, bots\nview = badugi.position('Ac 2d 3h 4s')\n"
    script += "from twobad.bots.badugi.master3 import compiled_judge\ncompiled_judge._PLAIN_TURNS = 0\n"
    script += "print(bots.load('badugi/master', 1).act(view))"
    source = {"PYTHONPATH": str(Path(bots.__file__).parents[2])}
    done = subprocess.run(
        [sys.executable, "-S", "-c", script], env=source, capture_output=True, text=True, check=True
    )
    assert done.stdout.strip() == str(bots.load("badugi/master", 1).act(badugi.position(NUTS)))


@pytest.mark.parametrize("cut", [10, 5000, -2, None], ids=["name", "layer", "end", "trailing"])
def test_damaged_weights_are_refused_with_their_folder(cut, tmp_path):
    (tmp_path / FILE.name).write_bytes(FILE.read_bytes()[:cut] + b"\0")
    with pytest.raises(ValueError, match=f"{tmp_path.name}.*not the weights"):
        Master(weights=tmp_path)


def test_the_charts_quote_the_exploitability_that_the_docs_give():
    page = (Path(__file__).parents[2] / "docs/bots-badugi.md").read_text(encoding="utf-8").replace("−", "-")
    assert [it for it in MEASURED if f"| {it.mbb:,} ± {it.margin} |" not in page] == []
