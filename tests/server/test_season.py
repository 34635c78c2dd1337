"""Eight weeks of a club, across a change of the clocks, with every process killed again and again."""

import asyncio
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import httpx2
import pytest
from clubbing import Member
from membership import BRISK, DAY, HOUSE, Clock, Clubber, mover, slow_table
from phones import eventually
from pushing import push_service
from serving import ON_POSTGRES, SHORT_HANDS, ForkedServer
from sqlalchemy import select

from twobad import replay
from twobad.server.db import schema
from twobad.server.tables.journal import Journal, replayed
from twobad.table.games import read_settings
from twobad.table.match import Match

FIRST = datetime(2031, 3, 7, 20, tzinfo=ZoneInfo("Europe/London"))  # the clocks change on the 30th


class Season:
    def __init__(self, servers, engine, clock, push):
        self.servers, self.engine, self.clock, self.push = servers, engine, clock, push
        self.people, self.told, self.deals = {}, Counter(), {}
        clock.move_to(FIRST.timestamp() - 3 * DAY)
        self.organiser = self.arrive("Ann").found(approves=True)
        for name in ("Ben", "Cat", "Dan", "Eve", "Fay"):
            self.admit(name)
        plan = {"start": f"{FIRST:%Y-%m-%dT%H:%M}", "zone": "Europe/London", "rounds": 2, "deals": 1}
        self.organiser.ask("nights", title="Friday", weekly=True, break_seconds=0, **plan)

    def arrive(self, name):
        one = self.people[name] = Clubber(self.servers[len(self.people) % len(self.servers)], name)
        one.token = f"the token of {name}".ljust(16)
        one.call("push", **self.push.subscription(name))
        return one

    def admit(self, name):
        one = self.arrive(name)
        one.club = self.organiser.club
        self.organiser.ask("members", type="approve", member=one.join().id)

    def kill(self):
        """The processes are away for over a minute, and the push service is up when they return."""
        for server in self.servers:
            server.kill()
        self.push.status = 201
        self.clock.move_on(61)
        for server in self.servers:
            server.start()

    def rows(self, table):
        with self.engine.connect() as connection:
            return connection.execute(select(table)).all()

    def await_notifications(self):
        def shown():
            return Counter((name, kind) for name in self.push.browsers for kind in self.push.kinds(name))

        eventually(lambda: shown() >= self.told and not self.rows(schema.outbox))
        assert shown() == self.told

    def hold_night(self, week):
        night, start = self.organiser.ask()["front"]["night"], (FIRST + timedelta(weeks=week)).timestamp()
        assert night["next"] == 1000 * start
        *coming, absent = sorted(
            self.people, key=lambda name: name == [*self.people][week % len(self.people)]
        )
        for name, one in self.people.items():
            one.ask(
                "night",
                type="not-coming" if name == absent else "coming",
                night=night["id"],
                next=night["next"],
            )
        self.told.update((name, "night") for name in coming)
        self.push.status = 503  # so that the notifications are still to be sent when the processes die
        self.clock.move_to(start - 899)
        if week % 2:
            eventually(lambda: self.rows(schema.outbox))
        self.kill()
        (event,) = eventually(lambda: self.organiser.ask()["front"]["events"])
        self.await_notifications()
        self.clock.move_to(start)
        with ThreadPoolExecutor(1) as elsewhere:
            elsewhere.submit(asyncio.run, self.play(event["code"], coming, week % 3 == 0)).result()
        return event["code"]

    async def play(self, event, names, is_killed):
        async with httpx2.AsyncClient(timeout=60, verify=False) as client:
            members = [Member(client, self.servers, event, name) for name in names]
            playing = asyncio.gather(*(member.attend() for member in members))
            while is_killed and not any(member.cards for member in members):
                await asyncio.sleep(0.02)
            if is_killed:
                await asyncio.to_thread(self.kill)
            await playing

    def play_slowly(self, names):
        """An hour or two a move. The second move is never made, and the third finds a new process."""
        host, *others = people = [self.people[name] for name in names]
        code = slow_table(host, *others)
        for step in range(999):
            if not (one := mover(people, code)):
                return
            self.told[one.name, "turn"] += 1
            if step == 2:
                self.kill()
            self.await_notifications()
            self.push.status = 503 if step == 1 else 201
            self.clock.move_on(DAY if step == 1 else 3600)
            eventually(lambda one=one: code not in one.on_turn()) if step == 1 else one.move_at(code)

    def read_records(self):
        """Every finished deal in the tables' own journals, before they expire."""
        for table in self.rows(schema.tables):
            match = Match(read_settings(HOUSE))
            for row in Journal(self.engine).read(table.code, 0):
                replayed(match, [row])
                if match.game and match.game.over:
                    names = [match.roster[who].name for who in match.holders]
                    payoffs = replay(match.game.record()).payoffs()
                    self.deals[table.code, match.number] = list(zip(names, payoffs, strict=True))


@pytest.mark.parametrize("database", [pytest.param("postgres", marks=ON_POSTGRES)], indirect=True)
def test_eight_weeks_add_up_and_each_night_and_notification_happens_once(tmp_path, database, engine):
    clock, events = Clock(tmp_path / "clock"), []
    with push_service() as push, ExitStack() as stack:
        prelude = (
            clock.prelude
            + BRISK.replace(SHORT_HANDS, "")
            + "directory = registry.directory; directory.SPENT_SECONDS = 30 * 86400"
        )
        servers = [
            stack.enter_context(
                ForkedServer(tmp_path, database, prelude=prelude, TWOBAD_PUSH_STAND_IN=push.url)
            )
            for _ in range(2)
        ]
        season = Season(servers, engine, clock, push)
        ann, people = season.organiser, season.people
        for week in range(8):
            events.append(season.hold_night(week))
            season.read_records()
            if week in (0, 5):
                season.play_slowly(["Ben", "Cat", "Ann"])
                season.read_records()
            if week == 1:
                season.admit("Gus")
            if week == 2:
                people["Ben"].send_pad([people["Ben"], people["Gus"], "Gran"], [0, 3, 4], [2, 0, 1])
                season.deals["pad", 1], season.deals["pad", 2] = (
                    [("Ben", 7), ("Gus", -3)],
                    [("Ben", -2), ("Gus", 3)],
                )
                mistake = ann.send_pad([ann, people["Ben"]], [0, 9], key="mistake")
                ann.ask("result", type="void", **mistake)
            if week == 3:
                people.pop("Eve").ask("members", type="leave")
            if week == 4:
                ann.ask("members", type="remove", member=people.pop("Fay").id)
                season.admit("Hal")
        season.kill()
        season.await_notifications()
        closed = ann.ask("season", type="close", season=1)
        results = ann.ask("results", season=1)["results"]

    points, deals = Counter(), Counter()
    for name, payoff in (seat for seats in season.deals.values() for seat in seats if seat[0]):
        points[name] += payoff
        deals[name] += 1
    assert len(points) == 8 and len(season.deals) == 8 * 2 * 2 + 2 + 2
    assert {row["name"]: (row["points"], row["deals"]) for row in closed["rows"]} == {
        name: (points[name], deals[name]) for name in points
    }
    assert set(closed["champions"]) == {name for name in points if points[name] == max(points.values())}
    assert Counter(it["kind"] for it in results) == {"night": 8, "table": 2, "pad": 2}
    assert sorted(row.code for row in season.rows(schema.nights)) == sorted(events)
    assert "Traceback" not in "".join(one.log.read_text() for one in servers)
