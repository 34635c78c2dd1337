from contextlib import ExitStack

import pytest
from argon2 import PasswordHasher
from databases import postgres  # noqa: F401
from fastapi.testclient import TestClient
from serving import CHEAP_PASSWORDS, ON_POSTGRES, QUICK_CLOCKS, ForkedServer

from twobad.server import limits, settings
from twobad.server.app import create_app
from twobad.server.db.database import open_database
from twobad.server.people import accounts


@pytest.fixture(autouse=True)
def cheap_passwords(monkeypatch):
    monkeypatch.setattr(accounts, "_hasher", PasswordHasher(time_cost=1, memory_cost=8, parallelism=1))


@pytest.fixture(params=["sqlite", pytest.param("postgres", marks=ON_POSTGRES)])
def database(request, tmp_path):
    return f"sqlite:///{tmp_path}/db" if request.param == "sqlite" else request.getfixturevalue("postgres")


@pytest.fixture
def engine(database):
    opened = open_database(database)
    yield opened
    opened.dispose()


@pytest.fixture
def client(engine):
    with TestClient(create_app(engine)) as running:
        yield running


@pytest.fixture
def limit(monkeypatch):
    """Sets one of the host's limits, over a window that cannot end during a test."""

    def set_limit(name, most):
        monkeypatch.setattr(settings.limits(), name, most)
        monkeypatch.setitem(limits.WINDOWS, name, 10**9)

    return set_limit


@pytest.fixture
def prelude():
    return QUICK_CLOCKS


@pytest.fixture
def servers(tmp_path, database, prelude):
    """As many processes as the database can have: two, or one on SQLite."""
    with ExitStack() as stack:
        running = [
            stack.enter_context(ForkedServer(tmp_path, database, prelude=prelude))
            for _ in range(1 + database.startswith("postgres"))
        ]
        yield running
    assert "Traceback" not in "".join(one.log.read_text() for one in running)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with ForkedServer(tmp_path_factory.mktemp("home"), prelude=QUICK_CLOCKS + CHEAP_PASSWORDS) as running:
        yield running
        assert running.complaints == []
