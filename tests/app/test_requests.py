import base64
import json
import random
import re
import subprocess
import sys

import pytest
from requesting import every_request
from serving import Server
from sitting import Device, ask
from websockets.sync.client import connect

from twobad import badugi, bigtwo, bots
from twobad.analysis.badugi.luck import luck
from twobad.analysis.badugi.reviewer import Replayed
from twobad.analysis.games import analysis_of
from twobad.app import all_handlers, answer, solo
from twobad.bots.registry import versioned
from twobad.cards import DECK
from twobad.table.protocol.messages import PROTOCOL


@pytest.mark.parametrize(
    ("settings", "cause"),
    [
        ({"game": "chess"}, "game is one of"),
        ({"game": "badugi", "seats": 9}, "seats is a whole number from 2 to 8"),
        ({"game": "badugi", "stack": 0}, "stack is a whole number"),
        ({"game": "bigtwo", "rules": "stakes", "ante": 2.5}, "ante is a whole number"),
        ({"game": "bigtwo", "rules": {"seventeen": True}}, "for three players"),
        ({"game": "bigtwo", "rule": "taiwan"}, "There is no setting rule"),
        ({"game": "bigtwo", "blinds": [1, 2]}, "blinds does not apply"),
        ({"game": "badugi", "rules": "taiwan"}, "rules does not apply"),
        ({"game": "bigtwo", "rules": "taiwan", "ante": 10}, "ante does not apply"),
        ({"game": "bigtwo", "rules": "stakes", "target": 100}, "target does not apply"),
        ({"game": "bigtwo", "rules": {"play_for_places": True}, "target": 100}, "target does not apply"),
    ],
)
def test_bad_settings_are_refused_with_the_cause(settings, cause):
    assert cause in ask(type="new", settings=settings, seed="1")["message"]


@pytest.mark.parametrize(
    "text", ["", "[]", "{", "null", '{"type": NaN}', "[" * 100_000, b"\xff\xfe\xfd"], ids=range(7)
)
def test_malformed_text_gets_an_error(text):
    assert json.loads(answer(text))["code"] == "table.malformed"


@pytest.mark.parametrize("bug", [ValueError, TypeError, KeyError, AssertionError])
def test_a_bug_is_not_passed_off_as_a_refusal(monkeypatch, bug):
    def broken(*arguments):
        raise bug

    device = Device()
    monkeypatch.setattr(solo, "updated", broken)
    with pytest.raises(bug):
        device.send("look")


@pytest.mark.parametrize("game", ["bigtwo", "badugi"])
def test_the_coach_skips_a_damaged_deal_but_hides_no_bug(monkeypatch, game):
    deal = {"record": Device(game=game, seats=2).finish()["record"], "seat": 0}
    damaged, sound = ask(type="study", game=game, deals=[deal | {"seat": 7}, deal])["found"]
    assert damaged is None and sound["levels"]
    monkeypatch.setattr(analysis_of(game), "study", lambda *_: [].index(7))
    with pytest.raises(ValueError, match="not in list"):
        ask(type="study", game=game, deals=[deal])


def test_only_deals_for_chips_against_todays_master_lose_all_their_luck():
    def against_master(deals):
        return [study["against_master"] for study in ask(type="study", game="badugi", deals=deals)["found"]]

    def played(key="key", **settings):
        return Device(key, game="badugi", **{"seats": 3, "level": "master"} | settings).finish()

    deal, others = played(), [played(level="expert"), played(format="sit-and-go")]
    older = [bot and "badugi/master@2" for bot in deal["bots"]]
    others += [
        deal | {"bots": bots} for bots in (older, [], [None, None, deal["bots"][0] or deal["bots"][1]])
    ]
    assert against_master(others) == [None] * 5
    assert against_master([deal])[0]["result"] == 500 * deal["result"]


def test_a_seats_own_record_has_the_luck_that_the_arena_finds_in_the_whole_deal():
    bots_by_seat, studies = [versioned("badugi/master")] * 3, []
    for seed in range(12):
        game, seat = badugi.Game.deal(players=3, seed=seed), seed % 3
        while not game.over:
            game.play(bots.load("badugi/master", seed).act(game.view(game.turn)))
        deal = {"record": game.record(seat), "seat": seat, "bots": bots_by_seat}
        studies += ask(type="study", game="badugi", deals=[deal])["found"]
        assert studies[-1]["against_master"]["luck"] == round(500 * luck(Replayed(game.record(), seat), True))
    found = ask(type="progress", studies=studies)["against_master"]
    assert found["hands"] == 12 and 0 < found["adjusted"]["margin"] < found["won"]["margin"] / 2


def test_a_bug_behind_a_page_request_is_logged_by_the_server(tmp_path):
    """`sitecustomize` plants it in the server's worker processes too."""
    (tmp_path / "sitecustomize.py").write_text(
        "from twobad.app import solo; solo.updated = lambda *_: [].index(7)"
    )
    with (
        Server(tmp_path, PYTHONPATH=str(tmp_path)) as server,
        connect(f"ws{server.url[4:]}api/solo") as socket,
    ):
        socket.send(json.dumps({"type": "hello", "protocol": PROTOCOL}))
        socket.recv()
        socket.send(json.dumps({"type": "new", "settings": {"game": "badugi"}, "seed": "1"}))
        reply = socket.recv()
    assert json.loads(reply)["code"] == "server.bug" and "not in list" not in reply
    assert re.search(r"(?s)ERROR.*Traceback.*ValueError: .*not in list", server.log.read_text())


def test_a_backup_in_any_encoding_comes_back_as_text():
    text = '{"app": "twobad", "name": "阿明🃏"}'
    assert ask(type="import", base64=base64.b64encode(text.encode("utf-16-be")).decode())["json"] == text


def test_starting_a_game_imports_none_of_the_analysis():
    program = """from twobad.app import handle; import sys
handle({"type": "new", "settings": {"game": "badugi"}, "seed": "1"})
print([name for name in sys.modules if name.startswith(("twobad.analysis", "charset_normalizer"))])"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "[]"


def test_every_big_two_position_that_the_page_can_ask_for_is_refused_with_a_code():
    dice, codes = random.Random(0), set()
    for _ in range(300):
        cards = list(map(str, dice.sample(DECK, 52)))
        held, piled, gone = dice.choice((1, 5, 13, 14)), dice.choice((0, 1, 1, 2)), dice.choice((0, 0, 30))
        counts = [held, *dice.choices((1, 1, 5, 13, 18), k=dice.randint(1, 3))]
        found = ask(
            type="bigtwo-position",
            hand=" ".join(cards[:held]),
            pile=" ".join(cards[14 : 14 + piled]),
            gone=" ".join(cards[20 : 20 + gone]),
            counts=counts,
            rules=dice.choice(list(bigtwo.PRESETS.values())).to_dict(),
            pile_seat=dice.randrange(1, len(counts)),
        )
        codes.add(found.get("code", "bigtwo.position-"))
        assert "who" not in found.get("values", {}) or found["values"]["seat"] in range(len(counts))
    assert len(codes) >= 5
    assert all(code.startswith("bigtwo.position-") for code in codes)


@pytest.mark.parametrize(
    ("stack", "moves", "cause"),
    [
        *[(stack, [], "A stack is a whole number from 1 to") for stack in (None, 0, -1, 2.5, 1e30)],
        (3, ["raise 4"], "Move 1 cannot be made"),
        (200, ["fold"], "These moves end the deal"),
    ],
)
def test_a_badugi_position_is_refused_in_the_engines_words(stack, moves, cause):
    found = ask(type="badugi-position", hand="", stacks=[stack, stack], betting="limit", moves=moves)
    assert found["code"].startswith("badugi.")
    assert found["message"].startswith(cause)


def test_the_board_and_another_line_keep_the_players_names():
    device = Device(game="badugi", seats=2)
    game = {"record": device.finish()["record"], "seat": 0, "names": ["Ann", "Bo"], "moves": 0}
    assert ask(type="spot", **game)["state"]["chairs"][1]["name"] == "Bo"
    line = ask(type="play-on", seed="1", **game)
    table = {"settings": line["state"]["settings"], "events": line["events"]}
    assert ask(type="look", table=table)["state"]["chairs"][1]["name"] == "Bo"


def spoil(value, dice):
    """The value with one part of it, at any depth, replaced by something odd."""
    if isinstance(value, dict | list) and value and dice.random() < 0.9:
        key = dice.choice(list(value) if isinstance(value, dict) else range(len(value)))
        if dice.random() < 0.05:
            del value[key]
        else:
            value[key] = spoil(value[key], dice)
        return value
    return dice.choice([None, -1, 0, 1, 9, 10**30, 1.5, "", "x", "\ud800", [], [0], {}, True])


@pytest.mark.parametrize("kind", all_handlers())
def test_a_good_request_is_answered_and_no_spoilt_one_crashes(kind):
    good, dice, refused = [it for it in every_request() if it["type"] == kind], random.Random(1), 0
    assert good and [json.loads(answer(json.dumps(it))).get("message") for it in good] == [None] * len(good)
    is_slow = kind in ("chart", "opening", "advise", "theme", "bigtwo-holdings")
    for _ in range(tries := 6 if is_slow else 120):
        request = json.loads(json.dumps(dice.choice(good)))
        field = dice.choice([name for name in request if name != "type"])
        request[field] = spoil(request[field], dice)
        refused += json.loads(answer(json.dumps(request)))["type"] == "error"
    assert refused > tries / 20
