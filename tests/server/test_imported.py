from fastapi.testclient import TestClient
from sitting import Device
from typer.testing import CliRunner

from twobad.analysis.histories import to_phh
from twobad.cli import app
from twobad.cli.hand_store import past_games
from twobad.server.app import create_app
from twobad.server.db.database import open_database


def test_imported_hands_reach_only_their_own_players_page(tmp_path, monkeypatch):
    monkeypatch.setenv("TWOBAD_HOME", str(tmp_path))
    outcome = Device(game="badugi", seats=3).finish()
    (tmp_path / "hand.phh").write_text(to_phh(outcome["record"], hero=outcome["seat"]))
    assert CliRunner().invoke(app, ["import", str(tmp_path / "hand.phh")]).exit_code == 0

    def results(personal, url):
        client = TestClient(
            create_app(open_database(None), imported=past_games if personal else None), base_url=url
        )
        return [game["result"] for game in client.get("/api/imported").json()["games"]]

    assert results(True, "http://localhost") == [outcome["result"]]
    assert results(False, "http://localhost") == results(True, "http://rebound.test") == []
