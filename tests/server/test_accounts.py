import pytest
from fastapi.testclient import TestClient
from sitting import ranked_game
from sqlalchemy import func, select
from typer.testing import CliRunner

from twobad.cli import app
from twobad.server.app import create_app
from twobad.server.db import schema
from twobad.server.db.database import open_database
from twobad.server.people import passes

PLAYER = {"name": "大老二 Café", "password": "correct horse"}


def name_of(client):
    account = client.get("/api/account").json()["account"]
    return account and account["name"]


def test_signing_up_out_and_in(client, engine):
    cookie = client.post("/api/account", json=PLAYER).headers["set-cookie"].lower()
    assert "httponly" in cookie and "samesite=strict" in cookie
    token = client.cookies["twobad_session"]
    assert name_of(client) == PLAYER["name"]
    client.delete("/api/session")
    assert client.get("/api/games", headers={"cookie": f"twobad_session={token}"}).status_code == 401
    assert client.post("/api/session", json=PLAYER | {"password": "wrong horse"}).status_code == 401
    client.post("/api/session", json=PLAYER | {"name": "大老二 CAFE\u0301"})
    assert name_of(client) == PLAYER["name"]
    with engine.connect() as connection:
        assert connection.scalar(select(schema.accounts.c.password_hash)).startswith("$argon2id$")


def test_bad_sign_ups_are_refused_with_the_cause(client):
    client.post("/api/account", json=PLAYER)
    for change, code in [
        ({"name": "大老二 ＣＡＦÉ"}, "server.name-taken"),
        ({"name": "<img src=x onerror=alert(1)>"}, "table.bad-name"),
        ({"name": "Other", "password": "short"}, "server.bad-password"),
        ({"name": "Oth\0er"}, "table.bad-name"),
    ]:
        assert client.post("/api/account", json=PLAYER | change).json()["code"] == code
    assert client.post("/api/account", content=b"{").json()["code"] == "table.malformed"
    assert client.post("/api/account", content=b" " * 2_000_000).status_code == 413


def test_a_new_password_signs_other_devices_out(client):
    client.post("/api/account", json=PLAYER)
    other = TestClient(client.app)
    other.post("/api/session", json=PLAYER)
    change = {"password": PLAYER["password"], "new_password": "battery staple"}
    assert client.post("/api/account/password", json=change | {"password": "guess"}).status_code == 401
    assert client.post("/api/account/password", json=change).status_code == 200
    assert (name_of(client), name_of(other)) == (PLAYER["name"], None)
    assert other.post("/api/session", json=PLAYER | {"password": "battery staple"}).status_code == 200


def test_the_host_hands_out_a_link_that_sets_a_password_once(client, database):
    def reset(name):
        command = ["reset-password", name, "--url", "https://cards.test/", "--database", database]
        return CliRunner().invoke(app, command).output

    client.post("/api/account", json=PLAYER)
    page, code = reset(PLAYER["name"]).split()[-1].split("#/recover/")
    assert (page, name_of(client)) == ("https://cards.test/", None)
    assert client.post("/api/session", json=PLAYER).status_code == 401
    body = {"code": code, "new_password": "battery staple"}
    assert [client.post("/api/session/recovery", json=body).status_code for _ in range(2)] == [200, 401]
    assert client.post("/api/session", json=PLAYER | {"password": "battery staple"}).is_success
    assert "no account" in reset("nobody")


def test_a_recovery_code_works_once_however_it_is_typed_and_a_new_password_voids_it(client):
    def recover(code):
        return client.post(
            "/api/session/recovery", json={"code": code, "new_password": PLAYER["password"]}
        ).json()

    first = client.post("/api/account", json=PLAYER).json()["recovery"]
    other = TestClient(client.app, cookies=dict(client.cookies))
    second = recover(f" {first.lower().replace('-', ' ')} ")["recovery"]
    assert (name_of(client), name_of(other), recover(first)["code"]) == (
        PLAYER["name"],
        None,
        "server.bad-recovery",
    )
    client.post(
        "/api/account/password", json={"password": PLAYER["password"], "new_password": "battery staple"}
    )
    assert recover(second)["code"] == "server.bad-recovery"
    third = client.post("/api/account/recovery-code", json={"password": "battery staple"}).json()["recovery"]
    assert recover(third)["account"]["name"] == PLAYER["name"]


def test_a_link_works_once_and_neither_late_nor_after_a_sign_out(client, monkeypatch):
    def link():
        return client.post("/api/links", json={"token": "t" * 16, "page": "http://x/"}).json()["code"]

    def follow(code):
        return TestClient(client.app).post("/api/session/link", json={"code": code}).status_code

    client.post("/api/account", json=PLAYER)
    code = link()
    assert (
        client.post("/api/session/recovery", json={"code": code, "new_password": "x" * 8}).status_code == 401
    )
    assert [follow(code), follow(code)] == [200, 401]
    with monkeypatch.context() as late:
        late.setattr(passes, "LINK_SECONDS", -1)
        assert follow(link()) == 401
    code = link()
    client.delete("/api/session")
    assert follow(code) == 401


def test_an_export_has_the_games_and_deleting_leaves_nothing(client, engine):
    client.post("/api/account", json=PLAYER)
    game = ranked_game("secret-key", won=True)
    client.post("/api/games", json={"games": [game]})
    export = client.get("/api/account/export")
    assert export.json()["games"][0]["record"] == game["record"]
    assert "secret-key" not in export.text and "argon2" not in export.text
    client.request("DELETE", "/api/account", json={"password": PLAYER["password"]})
    with engine.connect() as connection:
        for table in (schema.accounts, schema.passes, schema.games, schema.standings, schema.device_keys):
            assert connection.scalar(select(func.count()).select_from(table)) == 0


def test_another_site_cannot_write_and_every_page_has_a_policy(client):
    assert (
        client.post("/api/account", json=PLAYER, headers={"origin": "http://other.test"}).status_code == 403
    )
    assert (
        client.post("/api/account", json=PLAYER, headers={"origin": "http://testserver"}).status_code == 200
    )
    assert "default-src 'self'" in client.get("/").headers["content-security-policy"]


@pytest.mark.parametrize(
    ("action", "path"),
    [("sign_ins", "session"), ("passwords", "session"), ("sign_ups", "account"), ("uploads", "games")],
)
def test_rate_limits_hold_across_servers(client, database, limit, action, path):
    client.post("/api/account", json=PLAYER)
    limit(action, 2)
    with TestClient(create_app(open_database(database)), cookies=client.cookies) as second:
        replies = [
            one.post(f"/api/{path}", json={"games": []} if path == "games" else PLAYER)
            for one in (client, second, client)
        ]
    assert [reply.status_code == 429 for reply in replies] == [False, False, True]
    assert int(replies[-1].headers["retry-after"]) > 0


def test_a_bad_password_uses_up_no_sign_up_and_the_stated_limits_are_the_real_ones(client, limit):
    limit("sign_ups", 2)
    for length in (0, 7, 201, 5000):
        refusal = client.post("/api/account", json=PLAYER | {"password": "x" * length}).json()
        assert refusal["message"] == "A password is 8 to 200 characters long"
    for length in (8, 200):
        assert client.post("/api/account", json={"name": f"p{length}", "password": "x" * length}).is_success
