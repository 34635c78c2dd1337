"""Clubs with their seasons and calendars, slow tables, and notifications."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "6"
down_revision = "5"

TEXT, NUMBER, LARGE, TIME, FLAG = sa.Text, sa.Integer, sa.BigInteger, sa.Double, sa.Boolean


def _create(name: str, key: tuple[str, ...], /, *more: Any, lasting: bool = False, **types: Any) -> None:
    """The ids of a `lasting` table are never used twice."""
    required = [sa.Column(column, kind, nullable=False) for column, kind in types.items()]
    op.create_table(name, *required, *more, sa.PrimaryKeyConstraint(*key), sqlite_autoincrement=lasting)


def _of(column: str, parent: str) -> sa.ForeignKeyConstraint:
    return sa.ForeignKeyConstraint([column], [parent], ondelete="CASCADE")


def _index(table: str, *columns: str, unique: bool = False, **several: list[str]) -> None:
    for name, parts in ({column: [column] for column in columns} | several).items():
        op.create_index(f"ix_{table}_{name}", table, parts, unique=unique)


def upgrade() -> None:
    op.add_column("tables", sa.Column("slow", FLAG, nullable=False, server_default=sa.false()))
    for table, column, kind in (
        *(("tables", column, TEXT) for column in ("club", "turn", "position")),
        ("tables", "due", TIME),
        ("seats", "looked", TEXT),
        ("nights", "club", TEXT),
        ("nights", "starts", TIME),
    ):
        op.add_column(table, sa.Column(column, kind))
    _index("tables", "club", "due", "closing", "listed", slow=["slow", "spent"])
    _index("nights", "club")
    _clubs()
    _seasons()
    _notifications()


def _clubs() -> None:
    _create("clubs", ("code",), code=TEXT, title=TEXT, settings=TEXT, listed=FLAG, approves=FLAG, origin=TEXT)
    _index("clubs", "listed")
    texts: dict[str, Any] = dict.fromkeys(("club", "player", "name", "role", "feed"), TEXT)
    _create("members", ("id",), _of("club", "clubs.code"), lasting=True, id=NUMBER, **texts)
    _index("members", "player", role=["club", "role"])
    texts = dict.fromkeys(("club", "title", "first", "zone", "plan", "skipped"), TEXT)
    more = sa.Column("next", TIME), _of("club", "clubs.code")
    _create("fixtures", ("id",), *more, lasting=True, id=NUMBER, weekly=FLAG, automatic=FLAG, **texts)
    _index("fixtures", "club", "next")
    owners = _of("fixture", "fixtures.id"), _of("member", "members.id")
    _create("replies", ("fixture", "member"), *owners, fixture=NUMBER, member=NUMBER, coming=FLAG, time=TIME)
    owners = _of("code", "tables.code"), _of("member", "members.id")
    _create("invitations", ("code", "member"), *owners, code=TEXT, member=NUMBER)
    _index("invitations", "member")


def _seasons() -> None:
    numbers: dict[str, Any] = dict.fromkeys(("id", "number", "least_deals"), NUMBER)
    more = sa.Column("ended", TIME), _of("club", "clubs.code")
    _create("seasons", ("id",), *more, **numbers, club=TEXT, ranking=TEXT, began=TIME)
    _index("seasons", unique=True, number=["club", "number"])
    numbers = dict.fromkeys(("id", "season", "deals"), NUMBER)
    more = sa.Column("poster", NUMBER), _of("season", "seasons.id")
    _create("results", ("id",), *more, **numbers, kind=TEXT, source=TEXT, title=TEXT, time=TIME, void=FLAG)
    _index("results", unique=True, source=["source", "season"])
    _index("results", newest=["season", "time"])
    numbers = dict.fromkeys(("result", "season", "deals"), NUMBER)
    optional = sa.Column("member", NUMBER), sa.Column("place", NUMBER)
    _create(
        "result_lines",
        ("result", "who"),
        *optional,
        _of("result", "results.id"),
        **numbers,
        who=TEXT,
        net=LARGE,
    )
    _index("result_lines", member=["member", "season"])
    more = sa.Column("record", TEXT), _of("result", "results.id")
    _create("result_deals", ("result", "number"), *more, result=NUMBER, number=NUMBER, seats=TEXT)
    numbers = dict.fromkeys(("season", "member", "deals", "played", "wins"), NUMBER)
    _create("tallies", ("season", "member"), _of("season", "seasons.id"), **numbers, points=LARGE, form=TEXT)


def _notifications() -> None:
    _create("push_keys", ("id",), id=NUMBER, pem=TEXT)
    texts: dict[str, Any] = dict.fromkeys(
        ("endpoint", "person", "device", "secrets", "language", "site"), TEXT
    )
    _create("subscriptions", ("endpoint",), **texts)
    _index("subscriptions", "person", "device")
    texts = dict.fromkeys(("endpoint", "topic", "message"), TEXT)
    _create(
        "outbox",
        ("endpoint", "topic"),
        _of("endpoint", "subscriptions.endpoint"),
        **texts,
        due=TIME,
        expires=TIME,
    )
    _index("outbox", "topic", "due")
