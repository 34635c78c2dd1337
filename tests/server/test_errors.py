import json
import re
import socket

import httpx2
import pytest
from serving import ON_POSTGRES, ForkedServer
from sitting import ranked_game
from websockets.sync.client import connect

from twobad.server.limits import WINDOWS
from twobad.server.tables import directory
from twobad.table import friends


@pytest.mark.parametrize(
    ("method", "path", "status", "code"),
    [
        ("GET", "/api/nothing", 404, "server.not-found"),
        ("GET", "/nothing.js", 404, "server.not-found"),
        ("PUT", "/api/health", 405, "server.wrong-method"),
        ("DELETE", "/api/leaderboard", 405, "server.wrong-method"),
        ("GET", "/api/qr", 400, "request.bad-field"),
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


def planted(*_):
    [].index(7)


def bugs_in(caplog):
    return [str(record.exc_info[1]) for record in caplog.records if record.exc_info]


def test_a_value_error_behind_a_route_is_logged_as_a_bug(client, monkeypatch, caplog):
    monkeypatch.setattr(directory, "lobby", planted)
    reply = client.get("/api/tables")
    assert (reply.status_code, reply.json()["code"]) == (500, "server.bug")
    assert bugs_in(caplog) == ["7 is not in list"] and "7" not in reply.text


def test_a_value_error_inside_a_bodys_check_is_logged_as_a_bug(client, monkeypatch, caplog):
    monkeypatch.setattr("twobad.server.bodies.text", planted)
    assert client.post("/api/seats", json=TOKEN).status_code == 500
    assert bugs_in(caplog) == ["7 is not in list"]


def test_a_value_error_behind_a_socket_command_is_logged_as_a_bug(client, monkeypatch, caplog):
    monkeypatch.setattr(friends, "decide", planted)
    code = client.post("/api/tables", json=BODIES["POST /api/tables"]).json()["code"]
    with client.websocket_connect(f"/api/tables/{code}") as table:
        for message in ({"type": "hello", "protocol": 1, **TOKEN}, {"type": "fill"}, {"type": "ping"}):
            table.send_json(message)
        replies = [table.receive_json() for _ in range(3)]
    assert [it.get("code", it["type"]) for it in replies] == ["state", "server.bug", "pong"]
    assert bugs_in(caplog) == ["7 is not in list"]


def test_a_value_error_in_a_worker_is_logged_as_a_bug(tmp_path):
    plant = "from twobad.server import stand_in; stand_in.answer = [].index"
    with (
        ForkedServer(tmp_path, prelude=plant) as server,
        connect(f"ws://127.0.0.1:{server.port}/api/solo") as solo,
    ):
        for message in ({"type": "hello", "protocol": 1}, {"type": "new"}):
            solo.send(json.dumps(message))
            reply = json.loads(solo.recv())
    assert reply["code"] == "server.bug" and re.search(
        "(?s)Traceback.*is not in list", server.log.read_text()
    )


TOKEN, PASSWORD = {"token": "t" * 16}, {"password": "long enough"}
MET = {**TOKEN, "code": "ZZZZZZ", "name": "Ben"}
SETTINGS = {"game": "bigtwo", "deals": 1, "clock": 30, "rules": "classic"}
PLAN = {"rounds": 1, "seating": "random", "same_deals": True, "break_seconds": 1, "level_seconds": 1}
CLUB = {**TOKEN, "title": "x", "settings": SETTINGS, "listed": True, "approves": True}
ENTRY = {
    "winner": 0,
    "cards": [0, 1],
    "twos": [],
    "bombs": [],
    "big_finish": False,
    "order": [],
    "seats": [0, 1],
}
BODIES = {
    "POST /api/session": {"name": "Ann", **PASSWORD},
    "POST /api/account/password": {"new_password": "long enough", **PASSWORD},
    "POST /api/tables": {**TOKEN, "settings": SETTINGS, "name": "Ann", "listed": True, "sit": True},
    "POST /api/seats": TOKEN,
    "POST /api/games": {"games": [ranked_game("key", won=False)]},
    "POST /api/puzzles": {"solved": [1]},
    "POST /api/seek": {**TOKEN, "name": "Ann", "pool": "classic", "bots": False},
    "DELETE /api/seek": TOKEN,
    "POST /api/daily": {},
    "POST /api/events": {**TOKEN, "title": "x", "settings": SETTINGS, "listed": True, **PLAN},
    "POST /api/own-events": TOKEN,
    "POST /api/events/{code}": {**TOKEN, "type": "join", "name": "Ann"},
    "POST /api/events/{code}/standings.csv": TOKEN,
    "POST /api/push": {**TOKEN, "endpoint": "x", "keys": {"p256dh": "x", "auth": "x"}, "language": "en"},
    "DELETE /api/push": TOKEN,
    "POST /api/clubs": {**CLUB, "name": "Ann"},
    "POST /api/clubs/own": TOKEN,
    **{
        f"POST /api/clubs/{{code}}{path}": TOKEN | body
        for path, body in {
            "": {},
            "/settings": CLUB,
            "/members": {"type": "approve", "name": "Ann", "member": 1},
            "/tables": {"clock": 3600},
            "/invitations": {"table": "ZZZZZZ", "members": [1]},
            "/season": {"type": "rank", "season": 1, "ranking": "average", "least_deals": 1},
            "/standings.csv": {"season": 1},
            "/head-to-head": {"member": 1},
            "/results": {"skip": 0},
            "/result": {"result": 1, "type": "void", "skip": 0},
            "/deal": {"result": 1, "deal": 1},
            "/pads": {"key": "x", "players": [1, "x"], "pad": {"players": 2, "rules": {}, "deals": [ENTRY]}},
            "/calendar": {},
            "/nights": {"title": "x", "start": "2030-01-01T20:00", "zone": "UTC", "weekly": True, "deals": 1},
            "/night": {"type": "skip", "night": 1, "next": 1},
        }.items()
    },
    "POST /api/blocked": TOKEN,
    "POST /api/blocks": MET,
    "DELETE /api/blocks": {**TOKEN, "id": 1},
    "POST /api/reports": {**MET, "reason": "name"},
    "POST /api/missed-deals": {**TOKEN, "kept": ["x"]},
    "POST /api/links": {**TOKEN, "page": "http://localhost/"},
    "POST /api/session/guest": TOKEN,
    "POST /api/session/link": {**TOKEN, "code": "x"},
    "POST /api/session/recovery": {**TOKEN, "code": "x", "new_password": "long enough"},
    "POST /api/account/recovery-code": PASSWORD,
    "POST /api/account": {"name": "Other", **PASSWORD},
    "DELETE /api/account": {"password": "a wrong one"},
    "DELETE /api/session": {},
}
ODD = [None, True, -1, 10**30, 1.5, "", "\0", "\ud800", "x" * 300, [], [None], {}, {"\ud800": "\0"}]
VALIDATORS_WORDS = re.compile("Input should|Field required|Value error|Extra inputs|codec|compliant")


def spoiled(value, depth=4):
    """The value with one part after another replaced by something odd."""
    parts = (
        value.items() if isinstance(value, dict) else enumerate(value[:1]) if isinstance(value, list) else ()
    )
    for key, part in parts if depth else ():
        for odd in (*ODD, *spoiled(part, depth - 1)):
            yield value | {key: odd} if isinstance(value, dict) else [odd, *value[1:]]


@pytest.fixture
def sender(client, limit):
    for name in WINDOWS:
        limit(name, 10**6)
    client.post("/api/account", json=BODIES["POST /api/session"])
    code = client.post("/api/events", json=BODIES["POST /api/events"]).json()["code"]
    club = client.post("/api/clubs", json=BODIES["POST /api/clubs"]).json()["code"]
    return lambda route, body: client.request(
        *route.format(code=club if "clubs" in route else code).split(), content=json.dumps(body)
    )


def test_every_route_with_a_body_refuses_an_unknown_field(client, sender):
    paths = client.app.openapi()["paths"]
    assert {
        f"{verb.upper()} {path}" for path in paths for verb in paths[path] if verb in ("post", "delete")
    } == set(BODIES)
    for route, body in BODIES.items():
        assert sender(route, body | {"same_deal": True}).json()["message"] == "There is no field same_deal"


@pytest.mark.parametrize("database", [pytest.param("postgres", marks=ON_POSTGRES)], indirect=True)
def test_odd_values_get_a_refusal_in_our_own_words_and_never_a_failure(client, sender):
    replies = [
        sender(route, odd) for route, body in BODIES.items() for odd in (*spoiled(body), {"\ud800": 1})
    ]
    client.post("/api/session", json=BODIES["POST /api/session"])
    for odd in ("", "%00", "%ff", "-1", "1.5", "9" * 30, "0000-00-00", "大" * 300, "大%F0%9F%80%84" * 150):
        queries = "&".join(
            f"{name}={odd}" for name in ("skip", "after", "level", "pool", "day", "link", "key")
        )
        paths = [path for path, verbs in client.app.openapi()["paths"].items() if "get" in verbs]
        replies += [client.get(f"{path.format(code=odd)}?{queries}") for path in paths]
        replies += [client.get(f"/api/games?account={odd}"), client.get(f"/{odd}")]
    assert len(replies) > 1000
    assert [(it.url, it.request.content[:300], it.text) for it in replies if it.status_code >= 500] == []
    assert [it.text for it in replies if it.is_error and VALIDATORS_WORDS.search(it.text)] == []


def test_the_page_is_compressed_and_only_its_assets_are_cached_for_good(client):
    front = client.get("/")
    script = client.get(re.search(r'src="\./(assets/[^"]+)', front.text)[1])
    assert (front.headers["cache-control"], front.headers["content-encoding"]) == ("no-cache", "gzip")
    assert "immutable" in script.headers["cache-control"] and "javascript" in script.headers["content-type"]
    assert client.get("/", headers={"accept-encoding": "identity"}).text == front.text
