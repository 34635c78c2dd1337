"""A board for each level, ranked by best result and then by wins, and one ranked by total points."""

from __future__ import annotations

from typing import Any

from sqlalchemy import Connection, Engine, Row, select, true

from twobad.server.db.database import upsert
from twobad.server.db.schema import accounts, standings
from twobad.server.messages import Board, BoardRow, Figures
from twobad.server.people.accounts import Account
from twobad.server.results import ranks
from twobad.table.games import LEVELS

BOARDS = (*LEVELS, "total")
SHOWN = 50
FIGURES = ("best", "wins", "games", "points")


def add(connection: Connection, account: Account, level: str, best: int, points: int, games: int) -> None:
    for board in (level, "total"):
        own = select(standings).where(standings.c.account == account.id, standings.c.board == board)
        before = connection.execute(own).mappings().first() or dict.fromkeys(FIGURES, 0)
        after = {
            "best": max(before["best"], best),
            "wins": before["wins"] + (points > 0),
            "games": before["games"] + games,
            "points": before["points"] + points,
        }
        after["score"] = after["points"] if board == "total" else after["best"] * 10**9 + after["wins"]
        ranks.move(connection, account.id, board, before.get("score"), after["score"])
        row = upsert(connection, standings).values(account=account.id, board=board, **after)
        connection.execute(row.on_conflict_do_update(index_elements=["account", "board"], set_=after))


def _figures(row: Row[Any]) -> Figures:
    return {"best": row.best, "wins": row.wins, "games": row.games, "points": row.points}


def _shown(row: Row[Any], rank: int) -> BoardRow:
    return {"rank": rank, "name": row.name, **_figures(row)}


def board(engine: Engine, name: str, account: Account | None) -> Board:
    """The leaders, and the reader's own row wherever it stands. Equal scores share a rank."""
    on_board = (standings.c.board == name) & standings.c.account.not_in(
        select(accounts.c.id).where(accounts.c.banned == true())  # as SQLite needs it, to use the index
    )
    query = select(standings, accounts.c.name).join(accounts).where(on_board)
    with engine.connect() as connection:
        top = connection.execute(query.order_by(standings.c.score.desc()).limit(SHOWN)).all()
        scores = [row.score for row in top]
        you: BoardRow | None = None
        if account:
            own = connection.execute(query.where(standings.c.account == account.id)).first()
            you = {"rank": None, "name": account.name, "best": 0, "wins": 0, "games": 0, "points": 0}
            if own:
                you = _shown(own, 1 + ranks.above(connection, name, own.score))
    return {"level": name, "rows": [_shown(row, 1 + scores.index(row.score)) for row in top], "you": you}


def own_standings(connection: Connection, account: Account) -> dict[str, Figures]:
    return {
        row.board: _figures(row)
        for row in connection.execute(select(standings).filter_by(account=account.id))
    }
