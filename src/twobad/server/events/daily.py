"""The daily challenge: the same deals against the same Masters for everyone, one attempt an account."""

from __future__ import annotations

import json
import secrets
from datetime import date, timedelta
from typing import Any

from sqlalchemy import Column, ColumnElement, Connection, Engine, func, insert, select

from twobad.bots.registry import versioned
from twobad.server.accounts.storage import Account
from twobad.server.db.database import lock, upsert
from twobad.server.db.schema import accounts, dailies, daily_attempts, daily_deals
from twobad.server.messages import BestLine, Daily, DailyPlace
from twobad.server.refusals import ServerError
from twobad.server.results import daily_deals as clock
from twobad.server.tables import directory
from twobad.table import events, hostless
from twobad.table.games import read_settings
from twobad.table.participants import Visitor

SETTINGS = read_settings({"game": "bigtwo", "level": "master", "deals": 4})
SHOWN = 20


def start(engine: Engine, account: Account) -> str:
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
        chairs = [hostless.Entry(Visitor("", account.id), account.name), None, None, None]
        code = directory.add(connection, SETTINGS, hostless.opening(SETTINGS, arrange, chairs))
        connection.execute(insert(daily_attempts).values(**own, code=code))
        return code


def _place(connection: Connection, score: Column[Any], among: ColumnElement[bool], own: int) -> DailyPlace:
    counts = (func.count().filter(score > own), func.count().filter(score < own), func.count(score))
    ahead, behind, players = connection.execute(select(*counts).where(among)).one()
    return {"result": own, "place": ahead + 1, "beaten": behind, "players": players}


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
        .where(daily_deals.c.day == day, ~accounts.c.banned)
    )
    best = deals.order_by(daily_deals.c.result.desc(), daily_deals.c.account).limit(1)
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
        select(accounts.c.name, total).join(accounts).where(of_day, total.is_not(None), ~accounts.c.banned)
    )
    with engine.connect() as connection:
        attempt = connection.execute(select(daily_attempts).filter_by(day=day, account=who)).first()
        own = select(daily_deals).filter_by(day=day, account=who).order_by(daily_deals.c.number)
        is_done = attempt is not None and attempt.total is not None
        top = connection.execute(leaders.order_by(total.desc(), accounts.c.id).limit(SHOWN)).all()
        totals, same = [row.total for row in top], daily_deals.c.day == day
        return {
            "day": day,
            "over": day < clock.today(),
            "deals": SETTINGS["deals"],
            "players": connection.execute(select(func.count(total)).where(of_day)).scalar_one(),
            "code": attempt.code if attempt and not is_done else None,
            "total": _place(connection, total, of_day, attempt.total) if attempt and is_done else None,
            "results": [
                _place(
                    connection, daily_deals.c.result, same & (daily_deals.c.number == it.number), it.result
                )
                for it in connection.execute(own).all()
            ],
            "streak": _streak(connection, who),
            "leaders": [
                {"name": row.name, "result": row.total, "place": totals.index(row.total) + 1}
                for row in (top if is_done or day < clock.today() else [])
            ],
            "best": _best_lines(connection, day) if day < clock.today() else [],
        }
