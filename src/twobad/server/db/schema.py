"""The database's tables, as the migrations leave them. Times are seconds since 1970."""

from typing import Any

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
    true,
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
    Column("banned", Boolean, nullable=False, server_default=false(), index=True),
    sqlite_autoincrement=True,
)

# A `person` or a `player` is a person's key. A `device` is the hash of its token.
# An ended session stays, to tell its device why, and as the record that its person used that device.
sessions = Table(
    "sessions",
    metadata,
    Column("token_hash", Text, primary_key=True),
    Column("person", Text, nullable=False, index=True),
    Column("device", Text, index=True),
    Column("expires", Double, nullable=False),
    Column("ended", Text),
    Column("adopts", Boolean, nullable=False),  # the guest of the first device that it is seen on
)

former_guests = Table(
    "former_guests",
    metadata,
    Column("key", Text, primary_key=True),
    Column("device", Text, nullable=False, index=True),
    Column("person", Text, nullable=False, index=True),
)

# One-time secrets: links that sign a device in, and codes that set a new password.
passes = Table(
    "passes",
    metadata,
    Column("secret_hash", Text, primary_key=True),
    Column("person", Text, nullable=False, index=True),
    Column("purpose", Text, nullable=False),
    Column("expires", Double),
)

# Every process reads these, and checks the open sockets of that person or device again.
revocations = Table(
    "revocations",
    metadata,
    Column("id", Text, primary_key=True),
    Column("subject", Text, nullable=False),
    Column("time", Double, nullable=False, index=True),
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
    Index("ix_games_newest", "account", "time", "id"),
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
    Column("origin", Text, nullable=False),  # a short hash of the address that it counts against
    Column("listed", Boolean, nullable=False),
    Column("active", Double, nullable=False),
    Column("summary", Text, nullable=False),  # for the lobby; empty until a table of format 1 is opened
    Column("kind", Text),  # of a table that the server arranged
    Column("progress", Text),  # of such a table
    Column("spent", Boolean, nullable=False, server_default=false()),  # nothing more is needed of it
    Column("closing", Boolean, nullable=False, server_default=false()),  # the host has asked for that
    Column("club", Text, index=True),
    # A slow table is open in no process between its moves. These say when to open it, and who is awaited.
    Column("slow", Boolean, nullable=False, server_default=false()),
    Column("due", Double, index=True),
    Column("turn", Text),  # the key of the person who must move
    Column("position", Text),  # its deal and step
    Index("ix_tables_slow", "slow", "spent"),
    Index("ix_tables_closing", "closing"),
    Index("ix_tables_listed", "listed"),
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

# Everyone who has been at a table.
seats = Table(
    "seats",
    metadata,
    _table(),
    Column("player", Text, primary_key=True, index=True),
    Column("held", Boolean, nullable=False, server_default=true()),  # they can return to it
    Column("released", Double),  # when a seat that is no longer held was lost
    Column("looked", Text),  # the position that they last saw, at a slow table
    Column("eviction", Text, index=True),  # "banned" or "deleted", until the table has been told
)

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
    Column("code", Text, nullable=False, index=True),
    Column("time", Double, nullable=False),
    Column("settings", Text, nullable=False),
    Column("deals", Integer, nullable=False),
)

placings = Table(
    "placings",
    metadata,
    Column("match", Text, ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("account", Integer, ForeignKey("accounts.id", ondelete="SET NULL")),
    Column("name", Text),
    Column("bot", Text),
    Column("net", BigInteger, nullable=False),
    Column("place", Integer, nullable=False),
    Column("player", Text, index=True),
    Column("time", Double),  # the match's
    Column("forfeit", Text),
    Index("ix_placings_newest", "account", "time", "match"),
)

# The health check writes here, since a full disk can still be read.
probe = Table(
    "probe", metadata, Column("id", Integer, primary_key=True), Column("filler", Text, nullable=False)
)

# A row is a lock: see `lock`.
turns = Table("turns", metadata, Column("name", Text, primary_key=True))

ratings = Table(
    "ratings",
    metadata,
    _account(primary_key=True),
    Column("pool", Text, primary_key=True),
    Column("mu", Double, nullable=False),
    Column("sigma", Double, nullable=False),
    Column("matches", Integer, nullable=False),
    Index("ix_ratings_rank", "pool", "mu"),
)

rating_changes = Table(
    "rating_changes",
    metadata,
    _account(primary_key=True),
    Column("pool", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("code", Text, nullable=False),
    Column("time", Double, nullable=False),
    Column("rating", Integer, nullable=False),
    Column("change", Integer, nullable=False),
)

seeks = Table(
    "seeks",
    metadata,
    Column("player", Text, primary_key=True),
    Column("origin", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("pool", Text, nullable=False),
    Column("rating", Integer, nullable=False),
    Column("since", Double, nullable=False),
    Column("seen", Double, nullable=False),
    Column("hurried", Boolean, nullable=False),
)

dailies = Table(
    "dailies",
    metadata,
    Column("day", Text, primary_key=True),
    Column("secret", Text, nullable=False),
    Column("bot", Text, nullable=False),
)

daily_attempts = Table(
    "daily_attempts",
    metadata,
    _account(primary_key=True),
    Column("day", Text, primary_key=True),
    Column("code", Text, nullable=False),
    Column("total", Integer),  # once every deal is played
    Index("ix_daily_attempts_rank", "day", "total", "account"),
)

daily_deals = Table(
    "daily_deals",
    metadata,
    _account(primary_key=True),
    Column("day", Text, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("result", Integer, nullable=False),
    Column("record", Text, nullable=False),
    Index("ix_daily_deals_rank", "day", "number", "result", "account"),
)

# Events, whose own name the tables' events have. A change must name the version that it read.
nights = Table(
    "nights",
    metadata,
    Column("code", Text, primary_key=True),
    Column("version", Integer, nullable=False),
    Column("state", Text, nullable=False),
    Column("phase", Text, nullable=False, index=True),
    Column("listed", Boolean, nullable=False),
    Column("changed", Double, nullable=False),
    Column("origin", Text, nullable=False, server_default="", index=True),
    Column("size", Integer, nullable=False, server_default="0"),  # the tables that it needs now
    Column("club", Text, index=True),
    Column("starts", Double),  # when a club's night is due to begin
    Index("ix_nights_listed", "listed", "changed"),
)

# Who organises, or has joined, each event.
entries = Table(
    "entries",
    metadata,
    Column("code", Text, ForeignKey("nights.code", ondelete="CASCADE"), primary_key=True),
    Column("player", Text, primary_key=True),
    Column("time", Double, nullable=False),
    Index("ix_entries_newest", "player", "time"),
)

# Deals that ended while their player was not connected, until a device fetches them.
missed_deals = Table(
    "missed_deals",
    metadata,
    Column("player", Text, primary_key=True),
    Column("id", Text, primary_key=True),
    Column("time", Double, nullable=False),
    Column("outcome", Text, nullable=False),
)

# See `results/ranks.py`.
score_counts = Table(
    "score_counts",
    metadata,
    Column("board", Text, primary_key=True),
    Column("shift", Integer, primary_key=True),
    Column("prefix", BigInteger, primary_key=True),
    Column("players", Integer, nullable=False),
)

blocks = Table(
    "blocks",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("player", Text, nullable=False),
    Column("blocked", Text, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Index("ix_blocks_pair", "player", "blocked", unique=True),
)

reports = Table(
    "reports",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("player", Text, nullable=False, index=True),
    Column("reported", Text, nullable=False, index=True),
    Column("code", Text, nullable=False),
    Column("time", Double, nullable=False),
    Column("reporter_name", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("reason", Text, nullable=False),
)


def _of(parent: str, name: str, kind: type[Integer | Text] = Integer, *, key: bool = False) -> Column[Any]:
    owner = ForeignKey(parent, ondelete="CASCADE")
    return Column(name, kind, owner, nullable=False, primary_key=key)


clubs = Table(
    "clubs",
    metadata,
    Column("code", Text, primary_key=True),
    Column("title", Text, nullable=False),
    Column("settings", Text, nullable=False),  # of its tables
    Column("listed", Boolean, nullable=False, index=True),
    Column("approves", Boolean, nullable=False),  # an organiser must let each person in
    Column("origin", Text, nullable=False),
)

# A row stays when its person goes, since results name it.
members = Table(
    "members",
    metadata,
    Column("id", Integer, primary_key=True),
    _of("clubs.code", "club", Text),
    Column("player", Text, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("role", Text, nullable=False),
    Column("feed", Text, nullable=False),  # the secret in the address of their calendar feed
    Index("ix_members_role", "club", "role"),
    sqlite_autoincrement=True,
)

seasons = Table(
    "seasons",
    metadata,
    Column("id", Integer, primary_key=True),
    _of("clubs.code", "club", Text),
    Column("number", Integer, nullable=False),
    Column("ranking", Text, nullable=False),
    Column("least_deals", Integer, nullable=False),
    Column("began", Double, nullable=False),
    Column("ended", Double),
    Index("ix_seasons_number", "club", "number", unique=True),
)

# A match at a club's table, a night or a score pad. It grows with each deal, within one season.
results = Table(
    "results",
    metadata,
    Column("id", Integer, primary_key=True),
    _of("seasons.id", "season"),
    Column("kind", Text, nullable=False),
    Column("source", Text, nullable=False),  # the table and match, the event or the pad
    Column("title", Text, nullable=False),
    Column("time", Double, nullable=False),  # of its last deal
    Column("deals", Integer, nullable=False),
    Column("void", Boolean, nullable=False),
    Column("poster", Integer),  # the member who sent a pad
    Index("ix_results_source", "source", "season", unique=True),
    Index("ix_results_newest", "season", "time"),
)

# `who` is "member 7", "guest NAME" for someone else on a pad, or "bots" for all of them together.
result_lines = Table(
    "result_lines",
    metadata,
    _of("results.id", "result", key=True),
    Column("who", Text, primary_key=True),
    Column("season", Integer, nullable=False),
    Column("member", Integer),
    Column("net", BigInteger, nullable=False),
    Column("deals", Integer, nullable=False),
    Column("place", Integer),
    Index("ix_result_lines_member", "member", "season"),
)

result_deals = Table(
    "result_deals",
    metadata,
    _of("results.id", "result", key=True),
    Column("number", Integer, primary_key=True),
    Column("seats", Text, nullable=False),  # each seat's `who` and payoff
    Column("record", Text),  # whole, so it leaves the server only as one seat saw it
)

# What each member's lines in a season come to. See `clubs/tallies.py`.
tallies = Table(
    "tallies",
    metadata,
    _of("seasons.id", "season", key=True),
    Column("member", Integer, primary_key=True),
    Column("points", BigInteger, nullable=False),
    Column("deals", Integer, nullable=False),
    Column("played", Integer, nullable=False),
    Column("wins", Integer, nullable=False),
    Column("form", Text, nullable=False),
)

# A night in a club's calendar, once or weekly.
fixtures = Table(
    "fixtures",
    metadata,
    Column("id", Integer, primary_key=True),
    _of("clubs.code", "club", Text),
    Column("title", Text, nullable=False),
    Column("first", Text, nullable=False),  # its first start, on the clocks of `zone`
    Column("zone", Text, nullable=False),
    Column("weekly", Boolean, nullable=False),
    Column("automatic", Boolean, nullable=False),
    Column("plan", Text, nullable=False),
    Column("skipped", Text, nullable=False),  # the starts that were called off
    Column("next", Double, index=True),  # the first start for which no event has been made
    Index("ix_fixtures_club", "club"),
    sqlite_autoincrement=True,
)

# For a fixture's next start.
replies = Table(
    "replies",
    metadata,
    _of("fixtures.id", "fixture", key=True),
    _of("members.id", "member", key=True),
    Column("coming", Boolean, nullable=False),
    Column("time", Double, nullable=False),
)

invitations = Table(
    "invitations",
    metadata,
    _table(),
    _of("members.id", "member", key=True),
    Index("ix_invitations_member", "member"),
)

push_keys = Table(
    "push_keys", metadata, Column("id", Integer, primary_key=True), Column("pem", Text, nullable=False)
)

subscriptions = Table(
    "subscriptions",
    metadata,
    Column("endpoint", Text, primary_key=True),
    Column("person", Text, nullable=False, index=True),
    Column("device", Text, nullable=False, index=True),
    Column("secrets", Text, nullable=False),  # what messages to it are encrypted with
    Column("language", Text, nullable=False),
    Column("site", Text, nullable=False),  # this server, as the browser knows it
)

# Notifications that have yet to be handed to a push service.
outbox = Table(
    "outbox",
    metadata,
    _of("subscriptions.endpoint", "endpoint", Text, key=True),
    Column("topic", Text, primary_key=True, index=True),
    Column("message", Text, nullable=False),
    Column("due", Double, nullable=False, index=True),
    Column("expires", Double, nullable=False),
)
