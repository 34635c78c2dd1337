"""Quick matches and their ratings, the daily challenge, events, and blocks, reports and bans."""

import sqlalchemy as sa
from alembic import op

revision = "3"
down_revision = "2"


def _account() -> sa.Column[int]:
    return sa.Column(
        "account", sa.Integer, sa.ForeignKey("accounts.id", ondelete="CASCADE"), primary_key=True
    )


def upgrade() -> None:
    for table, flag in (("accounts", "banned"), ("tables", "spent"), ("tables", "closing")):
        op.add_column(table, sa.Column(flag, sa.Boolean, nullable=False, server_default=sa.false()))
    op.create_index("ix_accounts_banned", "accounts", ["banned"])
    for name in ("kind", "progress"):
        op.add_column("tables", sa.Column(name, sa.Text))
    op.create_table("turns", sa.Column("name", sa.Text, primary_key=True))
    op.create_table(
        "ratings",
        _account(),
        sa.Column("pool", sa.Text, primary_key=True),
        sa.Column("mu", sa.Double, nullable=False),
        sa.Column("sigma", sa.Double, nullable=False),
        sa.Column("matches", sa.Integer, nullable=False),
        sa.Index("ix_ratings_rank", "pool", "mu"),
    )
    op.create_table(
        "rating_changes",
        _account(),
        sa.Column("pool", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("time", sa.Double, nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("change", sa.Integer, nullable=False),
    )
    op.create_table(
        "seeks",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("token", sa.Text, nullable=False),
        sa.Column("account", sa.Integer),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("pool", sa.Text, nullable=False),
        sa.Column("rating", sa.Integer, nullable=False),
        sa.Column("since", sa.Double, nullable=False),
        sa.Column("seen", sa.Double, nullable=False),
        sa.Column("hurried", sa.Boolean, nullable=False),
    )
    op.create_table(
        "dailies",
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("secret", sa.Text, nullable=False),
        sa.Column("bot", sa.Text, nullable=False),
    )
    op.create_table(
        "daily_attempts",
        _account(),
        sa.Column("day", sa.Text, primary_key=True, index=True),
        sa.Column("code", sa.Text, nullable=False),
        sa.Column("total", sa.Integer),
    )
    op.create_table(
        "daily_deals",
        _account(),
        sa.Column("day", sa.Text, primary_key=True),
        sa.Column("number", sa.Integer, primary_key=True),
        sa.Column("result", sa.Integer, nullable=False),
        sa.Column("record", sa.Text, nullable=False),
        sa.Index("ix_daily_deals_rank", "day", "number", "result"),
    )
    op.create_table(
        "nights",
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("version", sa.Integer, nullable=False),
        sa.Column("state", sa.Text, nullable=False),
        sa.Column("phase", sa.Text, nullable=False, index=True),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("changed", sa.Double, nullable=False),
    )
    op.create_table(
        "blocks",
        sa.Column("id", sa.Integer, primary_key=True),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("blocked", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Index("ix_blocks_pair", "player", "blocked", unique=True),
    )
    op.create_table(
        "reports",
        sa.Column("player", sa.Text, primary_key=True),
        sa.Column("reported", sa.Text, primary_key=True),
        sa.Column("code", sa.Text, primary_key=True),
        sa.Column("time", sa.Double, nullable=False),
        sa.Column("reporter_name", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("reason", sa.Text, nullable=False),
    )
