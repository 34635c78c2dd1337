"""The daily challenge: the same deals against the same Masters for everyone, one attempt an account."""

from __future__ import annotations

import json
import secrets
from datetime import date, timedelta

from sqlalchemy import Connection, Engine, insert, select

from twobad.bots.registry import versioned
from twobad.server.db.database import lock, upsert
from twobad.server.db.schema import accounts, dailies, daily_attempts, daily_deals
from twobad.server.messages import BestLine, Daily, DailyPlace
from twobad.server.people.accounts import Account
from twobad.server.refusals import ServerError
from twobad.server.results import daily_deals as clock
from twobad.server.results import ranks
from twobad.server.tables import directory
from twobad.table import events, hostless
from twobad.table.games import read_settings
from twobad.table.participants import Person

SETTINGS = read_settings({"game": "bigtwo", "level": "master", "deals": 4})
SHOWN = 20


def start(engine: Engine, account: Account, origin: str) -> str:
    """The code of the account's table for today, which is made once."""
    day = clock.today()
    with engine.begin() as connection:
        lock(connection, "daily")
        own = {"day": day, "account": account.id}
        code: str | None = connection.scalar(select(daily_attempts.c.code).filter_by(**own))
        if code:
            return code
        fresh = {"day": day, "secret": secrets.token_hex(32), "bot": versioned("bigtwo/master")}
        connection.execute(upsert(connection, dailies).values(**fresh).on_conflict_do_nothing())
        daily = connection.execute(select(dailies).where(dailies.c.day == day)).one()
        arrange = events.Arrange("daily", day, daily.bot, daily.secret)
        chairs = [hostless.Entry(Person(account.key), account.name), None, None, None]
        directory.require_room(connection, origin)
        code = directory.add(connection, SETTINGS, hostless.opening(SETTINGS, arrange, chairs), origin)
        connection.execute(insert(daily_attempts).values(**own, code=code))
        return code


def _place(connection: Connection, board: str, own: int) -> DailyPlace:
    players, place = ranks.players(connection, board), 1 + ranks.above(connection, board, own)
    return {
        "result": own,
        "place": place,
        "beaten": players - ranks.above(connection, board, own - 1),
        "players": players,
    }


def _streak(connection: Connection, account: int | None) -> int:
    """Today's attempt may be still to come."""
    finished = daily_attempts.c.total.is_not(None)
    days = set(connection.scalars(select(daily_attempts.c.day).filter_by(account=account).where(finished)))
    last, streak = date.fromisoformat(clock.today()) - timedelta(clock.today() not in days), 0
    while (last - timedelta(streak)).isoformat() in days:
        streak += 1
    return streak


def _best_lines(connection: Connection, day: str) -> list[BestLine]:
    deals = (
        select(daily_deals, accounts.c.name)
        .join(accounts)
        .where(daily_deals.c.day == day, accounts.c.banned.is_not(True))
    )
    best = deals.order_by(daily_deals.c.result.desc(), daily_deals.c.account.desc()).limit(1)
    numbers = range(1, SETTINGS["deals"] + 1)
    rows = (connection.execute(best.where(daily_deals.c.number == number)).first() for number in numbers)
    return [
        {"number": it.number, "name": it.name, "result": it.result, "record": json.loads(it.record)}
        for it in rows
        if it
    ]


def describe(engine: Engine, account: Account | None, asked: date | None) -> Daily:
    """Nothing of a deal shows to someone who has yet to play it, until its day is over."""
    day, who = asked.isoformat() if asked else clock.today(), account and account.id
    if day > clock.today():
        raise ServerError("server.no-day")
    of_day, total = daily_attempts.c.day == day, daily_attempts.c.total
    leaders = (
        select(accounts.c.name, total)
        .join(accounts)
        .where(of_day, total.is_not(None), accounts.c.banned.is_not(True))
    )
    with engine.connect() as connection:
        attempt = connection.execute(select(daily_attempts).filter_by(day=day, account=who)).first()
        own = select(daily_deals).filter_by(day=day, account=who).order_by(daily_deals.c.number)
        is_done = attempt is not None and attempt.total is not None
        top = connection.execute(
            leaders.order_by(total.desc(), daily_attempts.c.account.desc()).limit(SHOWN)
        ).all()
        totals = [row.total for row in top]
        return {
            "day": day,
            "over": day < clock.today(),
            "deals": SETTINGS["deals"],
            "players": ranks.players(connection, f"daily {day}"),
            "code": attempt.code if attempt and not is_done else None,
            "total": _place(connection, f"daily {day}", attempt.total) if attempt and is_done else None,
            "results": [
                _place(connection, f"daily {day} {it.number}", it.result)
                for it in connection.execute(own).all()
            ],
            "streak": _streak(connection, who),
            "leaders": [
                {"name": row.name, "result": row.total, "place": totals.index(row.total) + 1}
                for row in (top if is_done or day < clock.today() else [])
            ],
            "best": _best_lines(connection, day) if day < clock.today() else [],
        }
