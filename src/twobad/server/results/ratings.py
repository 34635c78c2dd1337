"""Each account's rating in each pool, changed in the commit that stores a match's result."""

from __future__ import annotations

import time
from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, Engine, Row, insert, select

from twobad.server.db.database import upsert
from twobad.server.db.schema import accounts, rating_changes, ratings
from twobad.server.messages import RatingBoard, RatingChange, RatingRow
from twobad.server.people.accounts import Account
from twobad.server.results import ranks
from twobad.server.results.pools import Pool, anchors
from twobad.server.results.skill import BOT_SIGMA, SURE_MATCHES, Skill, after_match
from twobad.table.summary import Result

SHOWN = 50
CHARTED = 200


def skill_of(connection: Connection, account: int | None, pool: str) -> tuple[Skill, int]:
    """With the number of matches that it rests on."""
    row = connection.execute(select(ratings).filter_by(account=account, pool=pool)).first()
    return (Skill(row.mu, row.sigma), row.matches) if row else (Skill(), 0)


def rate(connection: Connection, code: str, result: Result, alive: Collection[int]) -> None:
    """Whoever sat down as a guest is left out, or they could sign up once they were winning."""
    pool = result.pool
    assert pool is not None
    rated = [(row, one.account) for row, one in result.standings if row["bot"] or one.account in alive]
    before = [
        (Skill(anchors(pool)[row["bot"]].rating, BOT_SIGMA), 0)
        if row["bot"]
        else skill_of(connection, account, pool)
        for row, account in rated
    ]
    if len(rated) < 2:
        return
    after = after_match([skill for skill, _ in before], [row["place"] for row, _ in rated])
    for (_, account), (old, matches), new in zip(rated, before, after, strict=True):
        if account is None:
            continue
        own, figures = {"account": account, "pool": pool}, {**new._asdict(), "matches": matches + 1}
        row = upsert(connection, ratings).values(**own, **figures)
        connection.execute(row.on_conflict_do_update(index_elements=list(own), set_=figures))
        scores = ranks.rating_score(old.mu, matches), ranks.rating_score(new.mu, matches + 1)
        ranks.move(connection, account, f"rating {pool}", *scores)
        change = {"code": code, "time": time.time(), "rating": new.rating, "change": new.rating - old.rating}
        connection.execute(insert(rating_changes).values(**own, **change, number=matches + 1))


def _row(row: Row[Any], rank: int | None) -> RatingRow:
    return {
        "rank": rank,
        "name": row.name,
        "rating": round(row.mu),
        "provisional": row.matches < SURE_MATCHES,
        "matches": row.matches,
    }


def history(
    connection: Connection, account: int | None, pool: str, most: int | None = None
) -> list[RatingChange]:
    """The latest changes, oldest first."""
    changes = (
        select(rating_changes).filter_by(account=account, pool=pool).order_by(rating_changes.c.number.desc())
    )
    return [
        {"code": it.code, "time": int(1000 * it.time), "rating": it.rating, "change": it.change}
        for it in reversed(connection.execute(changes.limit(most)).all())
    ]


def board(engine: Engine, pool: Pool, account: Account | None) -> RatingBoard:
    """Only sure ratings are ranked, and equal ones share a rank."""
    everyone = select(ratings, accounts.c.name).join(accounts).where(ratings.c.pool == pool)
    ranked = everyone.where(ratings.c.matches >= SURE_MATCHES, accounts.c.banned.is_not(True))
    who = account and account.id
    with engine.connect() as connection:
        top = connection.execute(ranked.order_by(ratings.c.mu.desc()).limit(SHOWN)).all()
        own, rank = connection.execute(everyone.where(ratings.c.account == who)).first(), None
        if own and own.matches >= SURE_MATCHES:
            rank = 1 + ranks.above(connection, f"rating {pool}", round(own.mu))
        scores = [round(row.mu) for row in top]
        return {
            "pool": pool,
            "rows": [_row(row, 1 + scores.index(round(row.mu))) for row in top],
            "you": _row(own, rank) if own else None,
            "bots": {level: anchor.rating for level, anchor in anchors(pool).items()},
            "history": history(connection, who, pool, CHARTED),
        }
