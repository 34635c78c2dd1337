"""The puzzles that an account has solved, on any device."""

from collections.abc import Iterable

from sqlalchemy import Engine, select

from twobad.server.db.database import upsert
from twobad.server.db.schema import solved
from twobad.server.people.accounts import Account


def add_solved(engine: Engine, account: Account, numbers: Iterable[int] = ()) -> list[int]:
    """All that it has solved, these among them."""
    with engine.begin() as connection:
        known = set(connection.scalars(select(solved.c.puzzle).where(solved.c.account == account.id)))
        if fresh := sorted(set(numbers) - known):
            rows = [{"account": account.id, "puzzle": number} for number in fresh]
            connection.execute(upsert(connection, solved).on_conflict_do_nothing(), rows)
    return sorted([*known, *fresh])
