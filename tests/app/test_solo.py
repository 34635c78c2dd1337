from hashlib import sha256

import pytest
from sitting import Device, checked, ranked_game

from twobad import bigtwo, replay
from twobad.table.games import GAMES, LEVELS, read_settings
from twobad.table.ranked import POINTS


def opener():
    return next(device for counter in range(99) if (device := Device(counter=counter)).state["turn"] == 0)


def test_a_ranked_deal_is_the_hash_of_the_key_and_the_counter():
    seed = int(sha256(b"abc:7").hexdigest(), 16)
    hand = bigtwo.Game.deal(seed=seed).view(0).hand
    assert Device("abc", 7).state["bigtwo"]["hand"] == [str(card) for card in hand]


@pytest.mark.parametrize(
    "settings",
    [{"rules": "stakes"}, {"seats": 3}, {"rules": "taiwan"}, {"game": "badugi"}, {"level": "grandmaster"}],
)
def test_only_classic_for_four_is_ranked(settings):
    assert Device().state["ranked"]
    assert not Device(**settings).state["ranked"]


@pytest.mark.parametrize(
    ("level", "points"), [("easy", 10), ("normal", 30), ("expert", 100), ("master", 300)]
)
def test_a_win_earns_its_levels_points_and_passes_the_check(level, points):
    game = ranked_game("key", won=True, level=level, start=37 if level == "master" else 0)  # wins are rare
    left = sum(replay(game["record"]).view(0).counts)
    assert (game["points"], game["cards_left"]) == (points, left) == checked(game)


def test_a_loss_earns_nothing():
    game = ranked_game("key", won=False)
    assert (game["points"], game["cards_left"]) == (0, 0) == checked(game)


def test_an_opening_that_the_page_would_never_send_is_refused():
    device = opener()
    refusal = device.send("move", move=device.state["bigtwo"]["hand"][-1])
    assert refusal["message"] == "Your first play must include the 3♦"
    assert device.state["step"] == 0


def test_a_repeated_or_out_of_turn_move_is_refused():
    device = opener()
    device.send("move", move="3d")
    assert device.send("move", move="3d", step=0)["code"] == "table.stale"
    assert device.send("move", move="pass")["code"] == "table.not-your-turn"
    assert device.next()["code"] == "table.wait-for-deal"
    assert len(device.events) == 2


def test_a_hint_is_legal_and_is_remembered():
    device = opener()
    assert "events" in device.send("move", move=device.send("hint")["hint"])
    assert device.finish()["hinted"]
    device.next()
    assert not device.finish()["hinted"]


def test_chips_carry_over_and_a_broke_player_must_rebuy():
    device = Device(rules="stakes", ante=100, chips=100, level="expert")
    while not device.state["chairs"][0]["broke"]:
        before = device.state["chairs"][0]["chips"] + 100
        result = device.finish()["result"]
        assert result in (-100, 300)
        assert device.state["chairs"][0]["chips"] == before + result
        assert sum(chair["net"] for chair in device.state["chairs"]) == 0
        refusal = device.next()
    assert refusal["code"] == "table.broke"
    device.send("rebuy")
    assert device.next()["state"]["chairs"][0]["chips"] == 900


def test_the_players_stack_carries_into_a_rematch():
    device = Device(rules="stakes", chips=500, deals=1)
    result = device.finish()["result"]
    assert [chair["chips"] for chair in device.next()["state"]["chairs"]] == [490 + result, 990, 990, 990]


def test_a_match_ends_after_its_deals_and_the_winner_leads():
    device = Device(rules={"winner_leads": True}, deals=2)
    device.finish()
    winner = device.state["bigtwo"]["winner"]
    assert device.state["phase"] == "between"
    assert device.next()["state"]["turn"] == winner
    device.finish()
    assert device.state["phase"] == "finished"
    assert [chair["net"] for chair in device.next()["state"]["chairs"]] == [0] * 4


def test_the_button_moves_and_broke_bots_rebuy():
    device = Device(game="badugi", seats=3, stack=4, level="easy")
    buttons = []
    for _ in range(12):
        seats = device.state["badugi"]["seats"]
        buttons.append(next(chair for chair, seat in enumerate(seats) if "button" in seat["marks"]))
        device.finish()
        device.send("rebuy")
        device.next()
        assert sum(chair["net"] for chair in device.state["chairs"]) == 0
    assert buttons == [(buttons[0] + hand) % 3 for hand in range(12)]
    assert sum(chair["chips"] - chair["net"] for chair in device.state["chairs"][1:]) > 8


def test_a_sit_and_go_raises_its_blinds_until_it_is_decided():
    device = Device(game="badugi", seats=3, format="sit-and-go", level="easy")
    blinds = []
    while device.state["phase"] != "finished":
        blinds.append(device.state["badugi"]["blinds"])
        device.finish()
        assert sum(chair["chips"] for chair in device.state["chairs"]) == 300
        assert device.send("rebuy")["code"] == "table.no-rebuy"
        if device.state["phase"] == "between":
            device.next()
    assert blinds[:7] == [[1, 2]] * 6 + [[2, 4]]
    assert device.state["chairs"][0]["chips"] in (0, 300)


def test_an_event_cannot_name_a_module_as_its_bot():
    device = opener()
    device.send("move", move="3d")
    device.events[0]["bots"][1] = "json:JSONDecoder"
    assert device.send("step")["code"] == "table.damaged"


def test_a_top_up_is_the_stack_that_the_player_takes_away():
    device = Device(rules="stakes", chips=260, level="expert")
    device.finish()
    assert device.send("rebuy")["chips"] == 1000


def test_an_ante_has_left_the_stack_as_soon_as_the_deal_begins():
    update = Device(rules="stakes", ante=10).update
    assert (update["chips"], update["forfeit"]["result"]) == (990, -10)


@pytest.mark.parametrize("rules", ["stakes", "classic"])
@pytest.mark.parametrize("chips", [-10, 0, 240])
def test_a_stack_too_small_for_the_ante_still_gets_a_deal(rules, chips):
    device = Device(rules=bigtwo.PRESETS[rules].to_dict(), ante=250 * (rules == "stakes"), chips=chips)
    assert device.state["chairs"][0]["chips"] == (750 if rules == "stakes" else 0)


@pytest.mark.parametrize("game", GAMES)
def test_the_levels_on_offer_rise_and_all_load(game):
    assert LEVELS == ("easy", "normal", "expert", "master") == tuple(sorted(POINTS, key=POINTS.get))
    for level in LEVELS:
        outcome = Device(game=game, level=level, seats=2).finish()
        assert [bot.partition("@")[0] for bot in outcome["bots"] if bot] == [f"{game}/{level}"]
        assert len(outcome["record"]["moves"]) > 1


def test_grandmaster_is_a_level_only_of_big_two_on_the_device():
    outcome = Device(level="grandmaster", seats=2).finish()
    assert outcome["bots"][1] == "bigtwo/grandmaster@1" and outcome["ticket"] is None
    for game, solo in (("bigtwo", False), ("badugi", True)):
        with pytest.raises(ValueError, match="level"):
            read_settings({"game": game, "level": "grandmaster"}, solo=solo)
