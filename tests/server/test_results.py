import copy
import json

import pytest
from fastapi.testclient import TestClient
from sitting import ranked_game
from sqlalchemy import insert
from typer.testing import CliRunner

from twobad import bigtwo
from twobad.cli import app
from twobad.server.db import schema
from twobad.server.results import leaderboard, uploads

WIN = ranked_game("key", won=True)
SKIPPED = WIN["ticket"]["counter"]


def member(client, name):
    own = TestClient(client.app)
    own.post("/api/account", json={"name": name, "password": "long enough"})
    return own


@pytest.fixture
def player(client):
    client.post("/api/account", json={"name": "First", "password": "long enough"})
    return client


def upload(client, *games):
    return list(client.post("/api/games", json={"games": games}).json()["verdicts"].values())


def row(client, level="easy"):
    return client.get(f"/api/leaderboard?level={level}").json()["you"]


def test_a_win_counts_once_whatever_it_claims(player):
    assert upload(player, WIN | {"points": 9999, "cards_left": 39}) == ["counted"]
    assert upload(player, WIN, WIN | {"id": "another"}) == ["repeated", "repeated"]
    expected = {
        "rank": 1,
        "name": "First",
        "best": WIN["cards_left"],
        "wins": 1,
        "games": 1 + SKIPPED,
        "points": 10,
    }
    assert row(player) == row(player, "total") == expected
    assert row(player, "expert")["rank"] is None


def forgeries():
    def altered(change):
        game = copy.deepcopy(WIN)
        change(game)
        return game

    yield altered(lambda game: game["ticket"].update(counter=500))
    yield altered(lambda game: game["settings"].update(level="expert"))
    yield altered(
        lambda game: game.update(
            settings=game["settings"] | {"level": "expert"}, bots=[None] + ["bigtwo/expert@1"] * 3
        )
    )
    yield altered(lambda game: game.update(bots=[None] + ["bigtwo/easy@99"] * 3))
    yield altered(lambda game: game["record"]["moves"].pop())
    yield altered(lambda game: game["record"]["hands"].reverse())
    # The right deal and legal moves, but with bots that pass whenever they may.
    rigged = bigtwo.Game(WIN["record"]["hands"])
    while not rigged.over:
        rigged.play(rigged.legal_moves()[-1 if rigged.turn else 0])
    assert rigged.winner == 0
    yield WIN | {"record": rigged.record()}


def test_forged_and_altered_games_stay_in_the_profile_and_earn_nothing(player):
    games = [game | {"id": str(number)} for number, game in enumerate(forgeries())]
    assert upload(player, *games) == ["unchecked"] * len(games)
    assert [game["points"] for game in player.get("/api/games").json()["games"]] == [0] * len(games)
    assert row(player, "total")["points"] == 0
    assert upload(player, WIN) == ["counted"]


def test_an_accounts_game_is_shown_by_its_id(player, database, tmp_path, monkeypatch):
    monkeypatch.setenv("TWOBAD_HOME", str(tmp_path))
    upload(player, WIN)
    shown = CliRunner().invoke(app, ["show", WIN["id"], "--database", database]).output
    assert shown.startswith("Big Two") and f"Seat {WIN['seat']}  +{WIN['result']}" in shown


def test_someone_elses_games_earn_nothing(player):
    upload(player, WIN)
    other = member(player, "Second")
    assert upload(other, WIN, ranked_game("key", won=True, start=SKIPPED + 1)) == ["foreign"] * 2
    assert row(other)["points"] == 0


def test_skipped_and_abandoned_deals_are_losses(player):
    later = ranked_game("key", won=True, start=SKIPPED + 3)
    last = later["ticket"]["counter"]
    abandoned = later | {"id": "left", "record": None, "ticket": {"key": "key", "counter": last + 1}}
    assert upload(player, abandoned, later) == ["counted", "counted"]
    assert upload(player, WIN) == ["repeated"]
    assert (row(player)["wins"], row(player)["games"]) == (1, last + 2)


def test_a_win_with_hints_earns_points_but_no_best_result(player):
    upload(player, WIN | {"hinted": True})
    assert (row(player)["points"], row(player)["best"]) == (10, 0)


def test_ones_own_row_is_shown_below_the_leaders(player, monkeypatch):
    monkeypatch.setattr(leaderboard, "SHOWN", 1)
    upload(player, WIN)
    other = member(player, "Second")
    upload(other, ranked_game("other", won=False))
    board = other.get("/api/leaderboard?level=easy").json()
    assert ([leader["name"] for leader in board["rows"]], board["you"]["rank"]) == (["First"], 2)
    assert other.get("/api/leaderboard?level=x").status_code == 400


def test_a_bad_upload_changes_nothing(player):
    assert player.post("/api/games", json={"games": [WIN, {"id": 3}]}).status_code == 400
    unsendable = json.dumps({"games": [WIN | {"record": {"moves": ["\ud800"]}}]})
    assert player.post("/api/games", content=unsendable).status_code == 400
    assert player.get("/api/games?skip=x").json()["code"] == "request.bad-field"
    assert player.post("/api/games", json={"games": [WIN] * 21}).json()["code"] == "server.too-many-games"
    assert player.get("/api/games").json() == {"games": []}


def test_a_deeply_nested_game_is_refused_and_one_stored_earlier_spoils_no_list(player, engine):
    nested = json.loads('{"a":' * 300 + "1" + "}" * 300)
    refusal = player.post("/api/games", json={"games": [WIN | {"record": nested}]}).json()
    assert refusal["code"] == "server.too-deep"
    upload(player, WIN)
    with engine.begin() as connection:
        data = json.dumps(WIN | {"id": "deep", "record": nested})
        connection.execute(insert(schema.games).values(account=1, id="deep", time=0, data=data))
    for path in ("games", "account/export"):
        assert {game["id"] for game in player.get(f"/api/{path}").json()["games"]} == {WIN["id"], "deep"}


def test_a_device_fetches_only_what_has_arrived_since_it_last_asked(player, monkeypatch):
    monkeypatch.setattr(uploads, "PAGE", 2)
    upload(player, *(WIN | {"id": name, "time": 9 - index} for index, name in enumerate("abc")))
    pages = [player.get(f"/api/games?after={after}").json() for after in (0, 2, 3)]
    assert [([game["id"] for game in page["games"]], page["last"], page["more"]) for page in pages] == [
        (["a", "b"], 2, True),
        (["c"], 3, False),
        ([], 3, False),
    ]


def test_puzzles_add_up_and_a_tab_that_means_another_account_is_refused(player):
    for numbers in ([3], [2, 1, 3]):
        solved = player.post("/api/puzzles?account=1", json={"solved": numbers}).json()
    assert solved == {"solved": [1, 2, 3]}
    assert player.post("/api/games?account=2", json={"games": [WIN]}).status_code == 401
    assert player.post("/api/puzzles", json={"solved": [0]}).status_code == 400
