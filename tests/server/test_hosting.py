"""Safety, the host's commands, limits and metrics."""

import socket
import sqlite3
import subprocess
import sys

import httpx2
import pytest
from serving import QUICK_CLOCKS, ForkedServer
from sitting import Friend, open_table, seat_friends
from typer.testing import CliRunner

from twobad.cli import app
from twobad.server.db.database import open_database


def serve(server, *options, **environment):
    command = [sys.executable, "-m", "twobad", "serve", "--port", "0", *options]
    environment = server.environment | environment
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=120)
    assert (result.returncode, result.stderr.count("\n")) == (2, 1), result.stderr
    return result.stderr


def test_blocking_and_reporting_and_what_the_host_can_do(tmp_path, database):
    def admin(*command):
        return CliRunner().invoke(app, ["admin", *command, "--database", database]).output

    def call(path, who, method="POST", **body):
        return httpx2.request(method, f"{server.url}api/{path}", json={"token": who.token, **body}).json()

    with (
        ForkedServer(tmp_path, database, prelude=QUICK_CLOCKS) as server,
        httpx2.Client(base_url=f"{server.url}api/") as rude,
    ):
        code, (ann, ben) = seat_friends([server.url] * 2)
        rude.post("account", json={"name": "Rude", "password": "long enough"})
        ben = Friend(server.url, code, ben.token, rude.cookies)
        ben.send(type="ping")
        while ben.read()["type"] != "pong":
            pass
        met = {"code": code, "name": "Guest 0"}
        assert call("blocks", Friend(server.url, code), **met)["code"] == "server.no-player"
        (block,) = call("blocks", ann, **met)["blocks"]
        again = Friend(server.url, open_table(server.url, ann.token), cookies=rude.cookies)
        again.send(type="sit", name="Disguised")
        assert again.refusal() == "table.locked"
        assert call("blocks", ann, "DELETE", id=block["id"]) == {"blocks": []}

        assert call("reports", ann, **met, reason="free text")["code"] == "table.bad-choice"
        for reason in ("name", "name", "stalling"):
            call("reports", ann, **met, reason=reason)
        _, report = admin("reports").splitlines()
        assert report.endswith(f"{code}  name      Guest 0 (account Rude), by Host")
        assert f"{code}  bigtwo   friends  Host, Guest 0" in admin("tables")
        assert admin("rename", "rude", "Polite") == "rude is now Polite\n"
        assert rude.get("account").json()["account"]["name"] == "Polite"
        admin("ban", "Polite")
        sign_in = {"name": "Polite", "password": "long enough"}
        assert rude.get("account").json() == {"account": None, "ended": "banned"}
        assert rude.post("session", json=sign_in).json()["code"] == "server.banned"
        admin("ban", "Polite", "--lift")
        assert rude.post("session", json=sign_in).is_success
        assert "no account" in admin("ban", "nobody") and "no table" in admin("close", "ZZZZZZ")
        admin("close", code.lower())
        ann.until(lambda state: state["company"]["closed"])
    assert "INFO Host reported Guest 0" in server.log.read_text()


def test_a_club_on_one_address_can_sign_up(client):
    for number in range(12):
        assert client.post("/api/account", json={"name": f"p{number}", "password": "long enough"}).is_success


def test_limits_are_settings_and_metrics_have_a_port_of_their_own(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    with ForkedServer(
        tmp_path, options=["--metrics-port", str(port)], TWOBAD_LIMIT_CONNECTIONS="2"
    ) as server:
        code, friends = seat_friends([server.url] * 2)
        assert Friend(server.url, code).first["code"] == "server.busy-address"
        metrics = httpx2.get(f"http://127.0.0.1:{port}/metrics").text
        assert (
            "twobad_connections 2.0" in metrics and 'twobad_limited_total{limit="connections"} 1.0' in metrics
        )
        assert httpx2.get(f"{server.url}metrics").status_code == 404
        friends[1].close()
        while "state" not in Friend(server.url, code).first:
            pass


@pytest.mark.slow
def test_a_second_server_on_one_file_and_a_bad_limit_are_refused(server):
    assert "Another twobad is serving" in serve(server)
    assert "TWOBAD_LIMIT_SIGN_UPS is a whole number" in serve(server, TWOBAD_LIMIT_SIGN_UPS="many")


def test_an_old_sqlite_is_named_at_the_start(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(ValueError, match=r"needs SQLite 3\.35"):
        open_database(f"sqlite:///{tmp_path}/db")
