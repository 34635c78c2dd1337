"""The database's tables, as the migrations leave them. Times are seconds since 1970."""

from sqlalchemy import BigInteger, Boolean, Column, Double, ForeignKey, Index, Integer, MetaData, Table, Text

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
)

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
    Column("names", Text, nullable=False),  # of the seated players, for the lobby
)

# A row is one step of a table. Its key is what makes only one of two racing moves count.
events = Table(
    "events",
    metadata,
    _table(),
    Column("seq", Integer, primary_key=True),
    Column("batch", Text, nullable=False),
)

presence = Table(
    "presence",
    metadata,
    _table(),
    Column("player", Text, primary_key=True),
    Column("process", Text, primary_key=True),
    Column("seen", Double, nullable=False),
)
