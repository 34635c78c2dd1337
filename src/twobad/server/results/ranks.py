"""Places on every board, at a cost that does not grow with its players.

For each board, `score_counts` is a radix tree of its scores: a row counts the players whose score, shifted
right by `shift` bits, is `prefix`. Banned accounts are not in it. Whoever changes a score holds `LOCK`.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable

from sqlalchemy import Connection, func, select, union_all

from twobad.server.db.database import lock, upsert
from twobad.server.db.schema import accounts, daily_attempts, daily_deals, ratings, score_counts, standings
from twobad.server.results.skill import SURE_MATCHES

LOCK = "results"
BITS = 6
SHIFTS = range(0, 42, BITS)
Change = tuple[str, int | None, int]  # a board, a score if there is one, and +1 or -1


def rating_score(mu: float, matches: int) -> int | None:
    return round(mu) if matches >= SURE_MATCHES else None


def count(connection: Connection, changes: Iterable[Change]) -> None:
    nodes = Counter[tuple[str, int, int]]()
    for board, score, players in changes:
        if score is not None:
            nodes.update({(board, shift, score >> shift): players for shift in SHIFTS})
    key, row = ("board", "shift", "prefix"), upsert(connection, score_counts)
    if rows := [
        dict(zip(key, node, strict=True), players=players) for node, players in nodes.items() if players
    ]:
        total = {"players": score_counts.c.players + row.excluded.players}
        connection.execute(row.on_conflict_do_update(index_elements=key, set_=total), rows)


def _is_ranked(connection: Connection, account: int) -> bool:
    return connection.scalar(select(accounts.c.banned).filter_by(id=account)) is False


def move(connection: Connection, account: int, board: str, old: int | None, new: int | None) -> None:
    if old != new and _is_ranked(connection, account):
        count(connection, [(board, old, -1), (board, new, +1)])


def count_account(connection: Connection, account: int, players: int) -> None:
    """Add all of an account's scores, or with -1 take them away."""
    lock(connection, LOCK)
    if not _is_ranked(connection, account):
        return
    boards, pools, days, deals = (
        connection.execute(select(table).filter_by(account=account)).all()
        for table in (standings, ratings, daily_attempts, daily_deals)
    )
    scores = [(row.board, row.score) for row in boards]
    scores += [(f"rating {row.pool}", rating_score(row.mu, row.matches)) for row in pools]
    scores += [(f"daily {row.day}", row.total) for row in days]
    scores += [(f"daily {row.day} {row.number}", row.result) for row in deals]
    count(connection, [(board, score, players) for board, score in scores])


def above(connection: Connection, board: str, score: int) -> int:
    """How many have a higher score: at each level of the tree, the siblings to the right of this one."""
    levels = []
    for shift in SHIFTS:
        prefix, level = score >> shift, select(score_counts.c.players).filter_by(board=board, shift=shift)
        last = prefix | (2**BITS - 1) if shift < SHIFTS[-1] else 2**31 - 1
        levels.append(level.where(score_counts.c.prefix.between(prefix + 1, last)))
    return connection.scalar(select(func.sum(union_all(*levels).subquery().c.players))) or 0


def players(connection: Connection, board: str) -> int:
    return (
        connection.scalar(select(func.sum(score_counts.c.players)).filter_by(board=board, shift=SHIFTS[-1]))
        or 0
    )
