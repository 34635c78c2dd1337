from twobad import bigtwo, bots
from twobad.analysis.bigtwo import study
from twobad.analysis.bigtwo.accuracy import accuracy
from twobad.analysis.bigtwo.reviewer import turns
from twobad.analysis.skill import LEVELS, PERFECT


def played_by(level, seed):
    game = bigtwo.Game.deal(seed=seed)
    while not game.over:
        game.play(bots.load(f"bigtwo/{'greedy' if game.turn else level}", 0).act(game.view(game.turn)))
    return game.record(0)


def test_a_move_further_down_masters_list_is_never_more_accurate():
    for turn in turns(played_by("normal", 1), 0):
        found = [accuracy([turn], [choice.move]) for choice in turn.choices]
        assert found == sorted(found, reverse=True)
        assert found[0] == PERFECT > found[1] and found[-1] >= 0


def test_a_bot_has_the_accuracy_of_its_own_level():
    found = study(played_by("normal", 2), 0)
    assert found["accuracy"] == found["levels"][LEVELS.index("normal")] < PERFECT


def test_failing_to_go_out_is_a_grave_slip_and_no_error():
    game = bigtwo.Game(["3d 3c", "4d 5d"])
    game.play("3d")
    assert 0 < study(game.record(0), 0)["accuracy"] < PERFECT / 10


def test_a_deal_without_a_choice_is_perfect():
    game = bigtwo.Game(["3d", "4d 5d"])
    game.play("3d")
    assert study(game.record(0), 0)["accuracy"] == PERFECT
