"""The database's tables, as the migrations leave them. Times are seconds since 1970."""

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Table,
    Text,
    false,
)

metadata = MetaData()


def _account(*, primary_key: bool = False) -> Column[int]:
    owner = ForeignKey("accounts.id", ondelete="CASCADE")
    return Column("account", Integer, owner, nullable=False, primary_key=primary_key, index=not primary_key)


def _table() -> Column[str]:
    return Column("code", Text, ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True)


accounts = Table(
    "accounts",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    Column("name_key", Text, nullable=False, unique=True),
    Column("password_hash", Text, nullable=False),
    Column("created", Double, nullable=False),
    sqlite_autoincrement=True,
)

sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    _account(),
    Column("expires", Double, nullable=False),
)

device_keys = Table(
    "device_keys",
    metadata,
    Column("key_hash", Text, primary_key=True),
    _account(),
    Column("next_counter", Integer, nullable=False),
)

games = Table(
    "games",
    metadata,
    _account(primary_key=True),
    Column("id", Text, primary_key=True),
    Column("time", Double, nullable=False),
    Column("data", Text, nullable=False),
    Column("number", Integer, nullable=False, server_default="0"),  # the order of arrival, for syncing
    Index("ix_games_arrival", "account", "number"),
)

solved = Table("solved", metadata, _account(primary_key=True), Column("puzzle", Integer, primary_key=True))

standings = Table(
    "standings",
    metadata,
    _account(primary_key=True),
    Column("board", Text, primary_key=True),
    Column("best", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("games", BigInteger, nullable=False),
    Column("points", BigInteger, nullable=False),
    Column("score", BigInteger, nullable=False),  # what the board is sorted by
    Index("ix_standings_rank", "board", "score"),
)

attempts = Table(
    "attempts",
    metadata,
    Column("bucket", Text, primary_key=True),
    Column("until", BigInteger, primary_key=True),
    Column("tries", Integer, nullable=False),
)

tables = Table(
    "tables",
    metadata,
    Column("code", Text, primary_key=True),
    Column("settings", Text, nullable=False),
    Column("creator", Text, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("active", Double, nullable=False),
    Column("summary", Text, nullable=False),  # for the lobby; empty until a table of format 1 is opened
)

# A row is one step of a table. Its key is what makes only one of two racing moves count.
events = Table(
    "events",
    metadata,
    _table(),
    Column("seq", Integer, primary_key=True),
    Column("batch", Text, nullable=False),
    Column("deadline", Double),  # when the table next acts by itself, after this step
    Column("checkpoint", Boolean, nullable=False, server_default=false()),  # it can be rebuilt from here on
)

# Who has a table to come back to: a token's hash, or an account.
seats = Table("seats", metadata, _table(), Column("player", Text, primary_key=True, index=True))

presence = Table(
    "presence",
    metadata,
    _table(),
    Column("player", Text, primary_key=True),
    Column("process", Text, primary_key=True),
    Column("seen", Double, nullable=False),
)

# A result outlives its table.
matches = Table(
    "matches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("code", Text, nullable=False),
    Column("time", Double, nullable=False),
    Column("settings", Text, nullable=False),
    Column("deals", Integer, nullable=False),
)

placings = Table(
    "placings",
    metadata,
    Column("match", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("account", Integer, ForeignKey("accounts.id", ondelete="SET NULL"), index=True),
    Column("name", Text),
    Column("bot", Text),
    Column("net", BigInteger, nullable=False),
    Column("place", Integer, nullable=False),
)

# The health check writes here, since a full disk can still be read.
probe = Table(
    "probe", metadata, Column("id", Integer, primary_key=True), Column("filler", Text, nullable=False)
)
