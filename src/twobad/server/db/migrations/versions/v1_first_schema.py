"""Accounts, results and shared tables."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _required(**types: Any) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name, kind in types.items()]


def _create(name: str, key: tuple[str, ...], **types: Any) -> None:
    owners = {"account": "accounts.id", "code": "tables.code"} if name != "tables" else {}
    links = [
        sa.ForeignKeyConstraint([column], [owner], ondelete="CASCADE")
        for column, owner in owners.items()
        if column in types
    ]
    op.create_table(name, *_required(**types), sa.PrimaryKeyConstraint(*key), *links)


def upgrade() -> None:
    text, small, big, time = sa.Text, sa.Integer, sa.BigInteger, sa.Double
    op.create_table(
        "accounts",
        sa.Column("id", small, primary_key=True),
        *_required(name=text, name_key=text, password_hash=text, created=time),
        sa.UniqueConstraint("name_key"),
        sqlite_autoincrement=True,
    )
    _create("sessions", ("token_hash",), token_hash=text, account=small, expires=time)
    _create("device_keys", ("key_hash",), key_hash=text, account=small, next_counter=small)
    _create("games", ("account", "id"), account=small, id=text, time=time, data=text)
    results = {"best": small, "wins": small, "games": big, "points": big, "score": big}
    _create("standings", ("account", "board"), account=small, board=text, **results)
    _create("attempts", ("bucket", "until"), bucket=text, until=big, tries=small)
    _create(
        "tables",
        ("code",),
        code=text,
        settings=text,
        creator=text,
        listed=sa.Boolean,
        active=time,
        names=text,
    )
    _create("events", ("code", "seq"), code=text, seq=small, batch=text)
    _create("presence", ("code", "player", "process"), code=text, player=text, process=text, seen=time)
    op.create_index("ix_sessions_account", "sessions", ["account"])
    op.create_index("ix_device_keys_account", "device_keys", ["account"])
    op.create_index("ix_standings_rank", "standings", ["board", "score"])
