import random

from fastapi.testclient import TestClient
from sitting import ranked_game

from twobad.server.db import schema
from twobad.server.people import removal
from twobad.server.results import daily_deals, ranks, ratings
from twobad.table.participants import Person
from twobad.table.summary import Result


def test_the_counts_give_the_same_places_as_sorting(engine):
    dice = random.Random(1)
    scores = [dice.choice([1, -1]) * dice.randrange(2 ** dice.choice([3, 7, 13, 38, 44])) for _ in range(200)]
    with engine.begin() as connection:
        ranks.count(connection, [("board", score, 1) for score in scores] + [("other", 5, 1)])
        ranks.count(connection, [("board", scores.pop(), -1) for _ in range(50)])
        for score in [*scores[:60], 0, -1, 63, 64]:
            assert ranks.above(connection, "board", score) == sum(other > score for other in scores)
        assert ranks.players(connection, "board") == 150


def test_every_board_and_place_agrees_through_a_ban_its_lifting_and_a_deletion(client, engine):
    day, phones = daily_deals.today(), [TestClient(client.app) for _ in range(2)]
    for number, phone in enumerate(phones, 1):
        phone.post("/api/account", json={"name": f"p{number}", "password": "long enough"})
        phone.post("/api/games", json={"games": [ranked_game(f"{number}", won=number == 1)]})
        with engine.begin() as connection:
            connection.execute(schema.daily_attempts.insert().values(account=number, day=day, code="X"))
            daily_deals.store_deal(connection, daily_deals.Played(day, number, 1, -number, {}, -number))
    for places in [(1, 2), (2, 1)] * 20 + [(1, 2)] * 5:
        placed = [({"bot": None, "place": place}, Person.of_account(n)) for n, place in enumerate(places, 1)]
        with engine.begin() as connection:
            ratings.rate(connection, "X", Result("", {}, 1, placed, "classic"), {1, 2})

    def places():
        boards = [phones[1].get(f"/api/{path}").json() for path in ("leaderboard", "ratings")]
        daily = phones[1].get("/api/daily").json()
        found = {row["rank"] for board in boards for row in (board["you"], board["rows"][-1])}
        return found | {
            daily["players"],
            *(it["place"] for it in (daily["total"], *daily["results"], daily["leaders"][-1])),
        }

    assert places() == {2}
    for banned, place in [(True, 1), (True, 1), (False, 2), (False, 2)]:
        removal.ban(engine, "p1", banned)
        assert places() == {place}
    phones[0].post("/api/session", json={"name": "p1", "password": "long enough"})
    phones[0].request("DELETE", "/api/account", json={"password": "long enough"})
    assert places() == {1}
