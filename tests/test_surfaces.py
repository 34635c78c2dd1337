"""The two games offer the same names, and each public package says what it offers."""

import pytest

import twobad
from twobad import badugi, bigtwo


@pytest.mark.parametrize("game", [bigtwo, badugi])
def test_both_games_offer_the_same_names(game):
    assert {"Game", "Rules", "View", "Move", "Bot", "BadMove", "BadRules", "replay"} <= set(game.__all__)
    dealt = game.Game.deal(players=3, seed=1)
    for rules in (dealt.rules, dealt.rules.to_dict()):
        assert game.Game.deal(rules=rules, players=3, seed=1).record() == dealt.record()
    assert game.replay(dealt.record()).view(0) == dealt.view(0)
    with pytest.raises(game.BadMove):
        dealt.play("nonsense")
    with pytest.raises(game.BadRules, match="no setting 'colour'"):
        game.Game.deal(rules={"colour": "green"})


def test_a_games_own_replay_refuses_the_other_game():
    with pytest.raises(twobad.RecordError, match="game is bigtwo, not 'badugi'"):
        bigtwo.replay(badugi.Game.deal().record())


def test_badugi_takes_its_rules_by_name_or_one_by_one():
    named = badugi.Game.deal(rules="pot", players=2, seed=1)
    assert named.record() == badugi.Game.deal([200, 200], (1, 2), "pot", seed=1).record()
    assert badugi.Game(hands=["Ac 2d 3h Ks", "4c 4d 9h Ts"], rules="pot").rules == named.rules
    assert badugi.Game.deal(rules=named.rules, blinds=(2, 4)).rules.blinds == (2, 4)
    with pytest.raises(badugi.BadRules, match="each of the 3 seats"):
        badugi.Game.deal([200, 200], players=3)
