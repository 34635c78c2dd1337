"""`twobad join` with an event's link."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from phones import EVENT, Phone, eventually
from typer.testing import CliRunner

from twobad.cli import app, bot_client

pytestmark = pytest.mark.slow
TOURNAMENT = {
    "settings": {"game": "badugi", "format": "sit-and-go", "stack": 10, "betting": "pot", "clock": 30},
    "level_seconds": 1,
}


@pytest.fixture(autouse=True)
def quick_polls(monkeypatch):
    monkeypatch.setattr(bot_client, "POLL", 0.1)


@pytest.mark.parametrize("plan", [{}, TOURNAMENT], ids=["rounds", "tournament"])
def test_bots_play_a_whole_event_that_allows_them_and_are_marked(server, plan):
    organiser, told = Phone(server), {name: [] for name in "abcde"}
    code = organiser.call("events", **EVENT | plan, bots=True)["code"]
    with ThreadPoolExecutor(len(told)) as threads:
        clients = [
            bot_client.Client(f"{server.url}#/e/{code}", "random", name, seed, lines.append)
            for seed, (name, lines) in enumerate(told.items())
        ]
        playing = [threads.submit(client.play) for client in clients]
        try:
            eventually(lambda: organiser.act(code, "look")["players"] == len(told))
            organiser.act(code, "start")
            for future in playing:
                future.result(timeout=120)
        finally:
            rows = organiser.act(code, "look")["standings"]
            organiser.act(code, "end")
    assert sorted(row["name"] for row in rows if row["bot"] and row["status"] != "removed") == list(told)
    for row in rows:
        lines = told[row["name"]]
        assert lines[1].startswith("Deal ") and lines[-1].endswith(f" of 5, with {row['net']:+}")
        assert lines[-1].startswith(f"Placed {row['place']} ")


def test_an_event_takes_no_bot_unless_its_organiser_allows_them(server):
    organiser = Phone(server)
    code = organiser.call("events", **EVENT)["code"]
    for link, cause in ((code, "does not allow bots"), ("NOSUCH", "no event")):
        result = CliRunner().invoke(app, ["join", f"{server.url}#/e/{link}", "--bot=easy"])
        assert result.exit_code == 2 and cause in result.stderr
    assert organiser.act(code, "look")["standings"] == []
