"""Deadlines and checkpoints among a table's events, who holds its seats, finished matches, and syncing."""

import sqlalchemy as sa
from alembic import op

revision = "2"
down_revision = "1"


def upgrade() -> None:
    op.add_column("events", sa.Column("deadline", sa.Double))
    op.add_column("events", sa.Column("checkpoint", sa.Boolean, nullable=False, server_default=sa.false()))
    # Only the lobby read the names. A table's summary is written when it is next opened.
    op.alter_column("tables", "names", new_column_name="summary")
    op.execute("UPDATE tables SET summary = ''")
    op.create_table(
        "seats",
        sa.Column("code", sa.Text, sa.ForeignKey("tables.code", ondelete="CASCADE"), primary_key=True),
        sa.Column("player", sa.Text, primary_key=True, index=True),
    )
    op.create_table(
        "matches",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("time", sa.Double, nullable=False),
        sa.Column("settings", sa.Text, nullable=False),
        sa.Column("deals", sa.Integer, nullable=False),
    )
    op.create_table(
        "placings",
        sa.Column("match", sa.Text, sa.ForeignKey("matches.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("account", sa.Integer, sa.ForeignKey("accounts.id", ondelete="SET NULL"), index=True),
        sa.Column("name", sa.Text),
        sa.Column("bot", sa.Text),
        sa.Column("net", sa.BigInteger, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
    )
    op.create_table(
        "probe", sa.Column("id", sa.Integer, primary_key=True), sa.Column("filler", sa.Text, nullable=False)
    )
    op.add_column("games", sa.Column("number", sa.Integer, nullable=False, server_default="0"))
    op.execute(
        "UPDATE games SET number = ranked.number FROM (SELECT account, id, row_number() OVER "
        "(PARTITION BY account ORDER BY time, id) AS number FROM games) AS ranked "
        "WHERE ranked.account = games.account AND ranked.id = games.id"
    )
    op.create_index("ix_games_arrival", "games", ["account", "number"])
    op.create_table(
        "solved",
        sa.Column("account", sa.Integer, sa.ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True),
        sa.Column("puzzle", sa.Integer, primary_key=True),
    )
