"""Each account's rating in each pool, changed in the commit that stores a match's result."""

from __future__ import annotations

import time
from collections.abc import Collection
from typing import Any

from sqlalchemy import Connection, Engine, Row, func, insert, select

from twobad.server.accounts.storage import Account
from twobad.server.db.database import upsert
from twobad.server.db.schema import accounts, rating_changes, ratings
from twobad.server.messages import RatingBoard, RatingRow
from twobad.server.results.pools import Pool, anchors
from twobad.server.results.skill import BOT_SIGMA, SURE_SIGMA, Skill, after_match
from twobad.table.summary import Result

SHOWN = 50
CHARTED = 200


def skill_of(connection: Connection, account: int | None, pool: str) -> tuple[Skill, int]:
    """With the number of matches that it rests on."""
    row = connection.execute(select(ratings).filter_by(account=account, pool=pool)).first()
    return (Skill(row.mu, row.sigma), row.matches) if row else (Skill(), 0)


def rate(connection: Connection, code: str, result: Result, alive: Collection[int]) -> None:
    """Guests are left out, so that nobody can feed on guests of their own making."""
    pool = result.pool
    assert pool is not None
    rated = [(row, account) for row, account in result.standings if row["bot"] or account in alive]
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
        change = {"code": code, "time": time.time(), "rating": new.rating, "change": new.rating - old.rating}
        connection.execute(insert(rating_changes).values(**own, **change, number=matches + 1))


def _row(row: Row[Any], rank: int | None) -> RatingRow:
    skill = Skill(row.mu, row.sigma)
    return {
        "rank": rank,
        "name": row.name,
        "rating": skill.rating,
        "provisional": skill.provisional,
        "matches": row.matches,
    }


def board(engine: Engine, pool: Pool, account: Account | None) -> RatingBoard:
    """Only sure ratings are ranked."""
    everyone = select(ratings, accounts.c.name).join(accounts).where(ratings.c.pool == pool)
    ranked = everyone.where(ratings.c.sigma <= SURE_SIGMA, ~accounts.c.banned)
    who = account and account.id
    changes = (
        select(rating_changes).filter_by(account=who, pool=pool).order_by(rating_changes.c.number.desc())
    )
    with engine.connect() as connection:
        top = connection.execute(ranked.order_by(ratings.c.mu.desc()).limit(SHOWN)).all()
        own, rank = connection.execute(everyone.where(ratings.c.account == who)).first(), None
        if own and own.sigma <= SURE_SIGMA:
            ahead = ranked.where(ratings.c.mu > own.mu).subquery()
            rank = 1 + connection.execute(select(func.count()).select_from(ahead)).scalar_one()
        history = connection.execute(changes.limit(CHARTED)).all()
    return {
        "pool": pool,
        "rows": [_row(row, index + 1) for index, row in enumerate(top)],
        "you": _row(own, rank) if own else None,
        "bots": {level: anchor.rating for level, anchor in anchors(pool).items()},
        "history": [
            {"code": it.code, "time": int(1000 * it.time), "rating": it.rating, "change": it.change}
            for it in reversed(history)
        ],
    }
