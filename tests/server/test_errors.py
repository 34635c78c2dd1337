import socket

import httpx2
import pytest
from fastapi.testclient import TestClient

from twobad.server.app import create_app
from twobad.server.tables import directory


@pytest.mark.parametrize(
    ("method", "path", "status", "code"),
    [
        ("GET", "/api/nothing", 404, "server.not-found"),
        ("GET", "/nothing.js", 404, "server.not-found"),
        ("PUT", "/api/health", 405, "server.wrong-method"),
        ("DELETE", "/api/leaderboard", 405, "server.wrong-method"),
        ("GET", "/api/qr", 400, "table.invalid"),
    ],
)
def test_every_error_has_the_documented_body(server, method, path, status, code):
    reply = httpx2.request(method, server.url + path[1:])
    assert (reply.status_code, reply.json()["code"]) == (status, code)
    assert set(reply.json()) == {"type", "message", "code", "values"}


def test_an_unknown_setting_is_refused_by_name(server):
    body = {"settings": {"game": "bigtwo", "rule": "taiwan"}, "name": "Host", "token": "t" * 16}
    assert httpx2.post(f"{server.url}api/tables", json=body).json()["message"] == "There is no setting rule"


def test_a_client_that_drops_in_mid_body_leaves_no_traceback(server):
    with socket.create_connection(("127.0.0.1", server.port)) as connection:
        connection.sendall(b"POST /api/account HTTP/1.1\r\nhost: x\r\ncontent-length: 99\r\n\r\n{")
        httpx2.get(f"{server.url}api/health")
    assert httpx2.get(f"{server.url}api/health").is_success
    assert server.complaints == []


def test_a_bug_is_a_500_and_is_raised_for_the_log(engine, monkeypatch):
    monkeypatch.setattr(directory, "lobby", lambda engine: None + 1)
    reply = TestClient(create_app(engine), raise_server_exceptions=False).get("/api/tables")
    assert (reply.status_code, reply.json()["code"]) == (500, "server.bug")
    with pytest.raises(TypeError):
        TestClient(create_app(engine)).get("/api/tables")
