import asyncio
import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from fastapi.testclient import TestClient
from serving import ForkedServer
from sitting import Friend, advance, seat_friends
from sqlalchemy import event, func, select, update
from typer.testing import CliRunner

from twobad.cli import app
from twobad.server.app import create_app
from twobad.server.db import schema
from twobad.server.db.database import open_database
from twobad.server.tables import directory
from twobad.server.tables.journal import Journal, Step
from twobad.table.events import Host

TABLE = {"settings": {"game": "bigtwo"}, "name": "Host", "token": "t" * 16}


def test_the_migrations_end_at_the_schema_that_the_code_uses(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_sqlite_syncs_every_commit_to_the_disk(tmp_path):
    with open_database(f"sqlite:///{tmp_path}/db").connect() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2  # FULL


def test_a_database_from_a_newer_release_is_refused(database, engine):
    with engine.begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = '999'")
    with pytest.raises(ValueError, match="newer twobad"):
        open_database(database)


def test_a_newer_sqlite_file_keeps_every_byte(tmp_path):
    with sqlite3.connect(tmp_path / "db") as connection:
        connection.executescript(
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('9')"
        )
    before = (tmp_path / "db").read_bytes()
    with pytest.raises(ValueError, match="newer twobad"):
        open_database(f"sqlite:///{tmp_path}/db")
    assert (tmp_path / "db").read_bytes() == before


@pytest.mark.parametrize("url", ["nonsense", "mysql://host/db", "sqlite://"])
def test_other_urls_are_refused(url):
    with pytest.raises(ValueError, match="A database URL is"):
        open_database(url)


def test_a_url_with_two_slashes_and_a_mistyped_file_get_one_line_and_make_nothing(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for command, cause in [
        (["serve", "--port", "0", "--database", "sqlite://data/x.db"], "three slashes"),
        (["reset-password", "Ben", "--database", "sqlite:///typo.db"], "no database at typo.db"),
    ]:
        result = CliRunner().invoke(app, command)
        assert (result.exit_code, result.output.count("\n")) == (2, 1) and cause in result.output
    assert list(tmp_path.iterdir()) == []


def test_health_checks_the_database(client, engine):
    assert client.get("/api/health").json()["status"] == "ok"
    assert client.head("/api/health").status_code == 200
    with engine.begin() as connection:
        connection.exec_driver_sql("ALTER TABLE accounts RENAME TO mislaid")
    assert client.get("/api/health").status_code == 503


def test_a_full_disk_fails_the_health_check_and_the_log_says_why(tmp_path, caplog):
    engine = open_database(f"sqlite:///{tmp_path}/db")
    event.listen(engine, "checkout", lambda connection, *_: connection.execute("PRAGMA max_page_count = 1"))
    assert TestClient(create_app(engine)).get("/api/health").status_code == 503
    assert "disk is full" in caplog.text


def test_a_table_and_its_events_expire_after_a_day_and_no_sooner(client, engine):
    idle, fresh = (client.post("/api/tables", json=TABLE).json()["code"] for _ in range(2))
    with engine.begin() as connection:
        for code, hours in ((idle, 25), (fresh, 23)):
            connection.execute(
                update(schema.tables).filter_by(code=code).values(active=time.time() - hours * 3600)
            )
    directory.expire(engine)
    with engine.connect() as connection:
        assert connection.scalars(select(schema.events.c.code)).all() == [fresh]


@pytest.mark.parametrize(("days", "status"), [(89, 200), (91, 404)])
def test_an_event_is_kept_for_ninety_days(client, engine, days, status):
    event = {"token": "t" * 16, "title": "x", "settings": {"game": "bigtwo", "deals": 1, "clock": 30}}
    code = client.post("/api/events", json=event).json()["code"]
    with engine.begin() as connection:
        connection.execute(update(schema.nights).values(changed=time.time() - days * 86400))
    directory.expire(engine)
    assert client.get(f"/api/events/{code}").status_code == status


def test_of_two_rows_for_one_step_in_one_commit_only_the_first_counts(client, engine):
    code, journal = client.post("/api/tables", json=TABLE).json()["code"], Journal(engine)

    async def append_together():
        steps = [(code, 1), ("EXPIRED", 1), (code, 1), (code, 0)]
        return await asyncio.gather(*(journal.append(Step(*key, [Host(n)])) for n, key in enumerate(steps)))

    with ThreadPoolExecutor(1) as elsewhere:  # a browser test may have left an event loop on this thread
        assert elsewhere.submit(asyncio.run, append_together()).result() == [True, False, False, False]
    assert [row.batch for row in journal.read(code, 1)] == [[{"type": "host", "who": 0}]]


def test_open_tables_are_limited(client, engine, limit):
    limit("tables", 1)
    assert [client.post("/api/tables", json=TABLE).status_code for _ in range(2)] == [200, 503]
    with engine.connect() as connection:
        assert connection.scalar(select(func.count()).select_from(schema.tables)) == 1


@pytest.mark.slow
def test_a_backup_taken_during_play_serves_the_same_table(tmp_path):
    command = ["backup", str(tmp_path / "copy"), "--database", f"sqlite:///{tmp_path}/live"]
    with ForkedServer(tmp_path, f"sqlite:///{tmp_path}/live") as live, ThreadPoolExecutor() as pool:
        code, friends = seat_friends([live.url] * 2)
        advance(friends)
        playing = pool.submit(lambda: [advance(friends) for _ in range(20)])
        assert CliRunner().invoke(app, command).exit_code == 0
        playing.result()
    with ForkedServer(tmp_path, f"sqlite:///{tmp_path}/copy") as restored:
        state = Friend(restored.url, code, friends[0].token).state
    assert state in [message["state"] for message in friends[0].received]
    assert (state["deal"], state["step"]) >= (1, 1)
    assert "already exists" in CliRunner().invoke(app, command).output
