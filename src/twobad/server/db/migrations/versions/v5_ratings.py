"""Ratings worked out again under a model that pays ties rightly; and why and when seats were lost."""

from collections import Counter, defaultdict
from typing import Any

import sqlalchemy as sa
from alembic import op

from twobad.server.results.pools import anchors
from twobad.server.results.skill import BOT_SIGMA, SURE_MATCHES, Skill, after_match

revision = "5"
down_revision = "4"

# A table's code can come round again, but not within the moment in which a match is stored and rated.
CHANGES = """
    SELECT c.account, c.pool, c.number, c.rating, c.change, m.id AS match FROM rating_changes c
    LEFT JOIN matches m ON m.code = c.code AND m.time BETWEEN c.time - 60 AND c.time + 60
    ORDER BY c.time, c.number
"""


def _run(statement: str, rows: list[dict[str, Any]] | None = None) -> Any:
    return op.get_bind().execute(sa.text(statement), rows) if rows != [] else None


def upgrade() -> None:
    op.add_column("seats", sa.Column("released", sa.Double))
    op.add_column("placings", sa.Column("forfeit", sa.Text))
    _rate_again()
    _count_again()


def _rate_again() -> None:
    """A rating that lacks any of its matches stays as it is, and its owner counts as what they then were."""
    rated: dict[str, dict[int, Any]] = defaultdict(dict)  # by match, in order of time, and then by account
    found = Counter[tuple[int, str]]()
    for change in _run(CHANGES).all():
        if change.match:
            rated[change.match][change.account] = change
            found[change.account, change.pool] += 1
    stored = {(row.account, row.pool): row for row in _run("SELECT * FROM ratings")}
    skills = {key: Skill() for key, row in stored.items() if found[key] == row.matches}
    placings = defaultdict(list)
    for row in _run("SELECT match, account, name, bot, place FROM placings ORDER BY match, number"):
        placings[row.match].append(row)

    def before(row: Any, pool: str, change: Any) -> Skill:
        if row.bot:
            return Skill(anchors(pool)[row.bot].rating, BOT_SIGMA)
        if change is None:  # the account was deleted, and its rating with it
            return Skill()
        return skills.get((row.account, pool)) or Skill(change.rating - change.change)

    history = []
    for match, changes in rated.items():
        pool = next(iter(changes.values())).pool
        rows = [row for row in placings[match] if row.bot or row.name is None or row.account in changes]
        old = [before(row, pool, changes.get(row.account)) for row in rows]
        new = after_match(old, [row.place for row in rows]) if len(rows) > 1 else old
        for row, was, now in zip(rows, old, new, strict=True):
            if (row.account, pool) in skills:
                skills[row.account, pool] = now
                own = {"account": row.account, "pool": pool, "number": changes[row.account].number}
                history.append(own | {"rating": now.rating, "change": now.rating - was.rating})
    whose = "WHERE account = :account AND pool = :pool"
    _run(
        f"UPDATE rating_changes SET rating = :rating, change = :change {whose} AND number = :number", history
    )
    figures = [{"account": account, "pool": pool, **it._asdict()} for (account, pool), it in skills.items()]
    _run(f"UPDATE ratings SET mu = :mu, sigma = :sigma {whose}", figures)


def _count_again() -> None:
    ranked = _run(
        f"SELECT pool, mu FROM ratings WHERE matches >= {SURE_MATCHES} "
        "AND account NOT IN (SELECT id FROM accounts WHERE banned)"
    )
    counts = Counter((pool, shift, round(mu) >> shift) for pool, mu in ranked for shift in range(0, 42, 6))
    _run("DELETE FROM score_counts WHERE board LIKE 'rating _%'")
    _run(
        "INSERT INTO score_counts VALUES ('rating ' || :pool, :shift, :prefix, :players)",
        [dict(zip(("pool", "shift", "prefix"), node, strict=True), players=n) for node, n in counts.items()],
    )
