"""Persons: sessions, places and entries by a person's key, ways back in, and counts for ranks."""

import json
from collections import Counter
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "4"
down_revision = "3"


def _create(name: str, key: tuple[str, ...], /, *more: Any, **types: Any) -> sa.Table:
    required = [sa.Column(column, kind, nullable=False) for column, kind in types.items()]
    return op.create_table(name, *required, *more, sa.PrimaryKeyConstraint(*key))


def _index(table: str, *columns: str) -> None:
    for column in columns:
        op.create_index(f"ix_{table}_{column}", table, [column])


def _rows(query: str) -> list[dict[str, Any]]:
    return [dict(row) for row in op.get_bind().execute(sa.text(query)).mappings()]


def _key(person: dict[str, Any]) -> str:
    return f"account {person['account']}" if person.get("account") else str(person.get("token", ""))


def upgrade() -> None:
    _people()
    _tables()
    _events()
    _ranks()


def _people() -> None:
    text, time = sa.Text, sa.Double
    old = _rows("SELECT * FROM sessions")
    op.drop_table("sessions")
    optional = sa.Column("device", text), sa.Column("ended", text)
    table = _create(
        "sessions", ("token_hash",), *optional, token_hash=text, person=text, expires=time, adopts=sa.Boolean
    )
    # Until now a signed-in device also held all that its guest did, so each adopts its guest once.
    op.bulk_insert(
        table,
        [
            {"token_hash": it["token_hash"], "person": _key(it), "expires": it["expires"], "adopts": True}
            for it in old
        ],
    )
    _index("sessions", "person", "device")
    _create("former_guests", ("key",), key=text, device=text, person=text)
    _index("former_guests", "device", "person")
    _create(
        "passes", ("secret_hash",), sa.Column("expires", time), secret_hash=text, person=text, purpose=text
    )
    _index("passes", "person")
    _create("revocations", ("id",), id=text, subject=text, time=time)
    _index("revocations", "time")
    _index("blocks", "blocked")

    old = _rows("SELECT * FROM reports")
    op.drop_table("reports")
    facts = dict.fromkeys(("player", "reported", "code", "reporter_name", "name", "reason"), text)
    op.bulk_insert(_create("reports", ("id",), id=sa.Integer, time=time, **facts), old)
    _index("reports", "player", "reported")
    for key, name in (("player", "reporter_name"), ("reported", "name")):
        op.execute(
            f"UPDATE reports SET {name} = '' WHERE {key} LIKE 'account _%' "
            f"AND {key} NOT IN (SELECT 'account ' || id FROM accounts)"
        )


def _tables() -> None:
    op.alter_column("tables", "creator", new_column_name="origin")
    op.execute("UPDATE tables SET origin = ''")
    op.add_column("seats", sa.Column("held", sa.Boolean, nullable=False, server_default=sa.true()))
    op.add_column("seats", sa.Column("eviction", sa.Text))
    _index("seats", "eviction")
    seat = sa.text(
        "INSERT INTO seats (code, player, held) VALUES (:code, :key, false) ON CONFLICT DO NOTHING"
    )
    for row in _rows("""SELECT code, batch FROM events WHERE batch LIKE '%"arrive"%'"""):
        for event in json.loads(row["batch"]):
            if event["type"] == "arrive" and _key(event):
                op.get_bind().execute(seat, {"code": row["code"], "key": _key(event)})
    _create("missed_deals", ("player", "id"), player=sa.Text, id=sa.Text, time=sa.Double, outcome=sa.Text)

    op.execute("DELETE FROM seeks")  # each lapses in seconds
    op.drop_column("seeks", "account")
    op.alter_column("seeks", "token", new_column_name="origin")

    op.add_column("placings", sa.Column("player", sa.Text))
    op.add_column("placings", sa.Column("time", sa.Double))
    op.execute(
        "UPDATE placings SET player = 'account ' || account, "
        "time = (SELECT time FROM matches WHERE matches.id = placings.match)"
    )
    op.drop_index("ix_placings_account", "placings")
    op.create_index("ix_placings_newest", "placings", ["account", "time", "match"])
    _index("placings", "player")
    _index("matches", "code")
    op.create_index("ix_games_newest", "games", ["account", "time", "id"])


def _events() -> None:
    op.add_column("nights", sa.Column("origin", sa.Text, nullable=False, server_default=""))
    op.add_column("nights", sa.Column("size", sa.Integer, nullable=False, server_default="0"))
    op.execute("UPDATE nights SET listed = false WHERE phase = 'finished'")
    _index("nights", "origin")
    op.create_index("ix_nights_listed", "nights", ["listed", "changed"])
    of_night = sa.ForeignKeyConstraint(["code"], ["nights.code"], ondelete="CASCADE")
    entries = _create("entries", ("code", "player"), of_night, code=sa.Text, player=sa.Text, time=sa.Double)
    op.create_index("ix_entries_newest", "entries", ["player", "time"])
    for row in _rows("SELECT code, state, changed FROM nights"):
        night = json.loads(row["state"])
        for number, one in enumerate(night["entrants"], 1):
            one["key"] = _key(one)
            if one.get("deleted"):
                for table in night["tables"]:
                    table["chairs"] = [f"#{number}" if it == one["name"] else it for it in table["chairs"]]
                one["key"] = one["name"] = f"#{number}"
        change = sa.text("UPDATE nights SET state = :state WHERE code = :code")
        op.get_bind().execute(change, {"state": json.dumps(night), "code": row["code"]})
        keys = {night["organiser"], *(one["key"] for one in night["entrants"])}
        op.bulk_insert(
            entries, [{"code": row["code"], "player": key, "time": row["changed"]} for key in keys]
        )


def _ranks() -> None:
    op.drop_index("ix_daily_attempts_day", "daily_attempts")
    op.create_index("ix_daily_attempts_rank", "daily_attempts", ["day", "total", "account"])
    op.drop_index("ix_daily_deals_rank", "daily_deals")
    op.create_index("ix_daily_deals_rank", "daily_deals", ["day", "number", "result", "account"])
    key = ("board", "shift", "prefix")
    table = _create(
        "score_counts", key, board=sa.Text, shift=sa.Integer, prefix=sa.BigInteger, players=sa.Integer
    )
    counts = Counter(
        (row["board"], shift, round(row["score"]) >> shift)
        for scores in (
            "board, score FROM standings WHERE",
            "'rating ' || pool AS board, mu AS score FROM ratings WHERE sigma <= 160 AND",
            "'daily ' || day AS board, total AS score FROM daily_attempts WHERE total IS NOT NULL AND",
            "'daily ' || day || ' ' || number AS board, result AS score FROM daily_deals WHERE",
        )
        for row in _rows(f"SELECT {scores} account NOT IN (SELECT id FROM accounts WHERE banned)")
        for shift in range(0, 42, 6)
    )
    op.bulk_insert(table, [dict(zip(key, node, strict=True), players=n) for node, n in counts.items()])
