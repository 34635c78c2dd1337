"""A table for friends with no server around it. Each person's token is their name."""

import json

import pytest
from sitting import simple_move

from twobad.table import events, friends, hostless, schedule
from twobad.table.broadcast import SharedScene, is_bare_move
from twobad.table.games import read_settings
from twobad.table.match import Match
from twobad.table.participants import Person
from twobad.table.protocol.codec import read_as, write
from twobad.table.protocol.commands import Command
from twobad.table.protocol.refusals import TableError
from twobad.table.state import Scene
from twobad.table.stored import read_event
from twobad.table.summary import result


class Table:
    def __init__(self, players="ab", seed=0, arrange=None, **settings):
        """At an arranged table, a player called `-` is a bot."""
        self.match = Match(read_settings({"game": "bigtwo", "seats": len(players), **settings}))
        self.stored, self.results, self.seed, self.scene = [], [], seed, None
        if arrange:
            chairs = [None if name == "-" else hostless.Entry(Person(name), name) for name in players]
            self.add(*hostless.opening(self.match.settings, arrange, chairs))
            return
        self.add(*friends.opening(self.match.settings, Person(players[0]), players[0]))
        for player in players[1:]:
            self.sit(player)

    def add(self, *decided):
        before = self.match
        self.match, batch = friends.advance(before, decided)
        if self.scene and is_bare_move(batch, self.match):
            self.scene.follow(self.match)
        else:
            self.scene = SharedScene(self.match)
        self.stored += json.loads(json.dumps(write(batch)))
        self.results += filter(None, [result(before, self.match)])

    def fresh_seed(self):
        return f"{self.seed:x}{len(self.stored):08x}"

    def send(self, player, kind, **fields):
        command = read_as(Command, {"type": kind, **fields})
        self.add(*friends.decide(self.match, Person(player), command, self.fresh_seed()))

    def sit(self, player, **fields):
        self.send(player, "sit", name=player, **fields)

    def drop(self, player):
        self.add(*friends.dropped(self.match, player))

    def connect(self, player):
        self.add(*friends.connected(self.match, Person(player)))

    def refusal(self, *message, **fields):
        with pytest.raises(TableError) as raised:
            self.send(*message, **fields)
        return raised.value.code

    def state(self, player=""):
        return SharedScene(self.match).state_for(self.match.roster.find(Person(player)))

    def nets(self):
        return {row["name"]: row["net"] for row in self.state()["standings"]}

    def places(self):
        return {row["name"]: row["place"] for row in self.state()["standings"]}

    @property
    def due(self):
        return schedule.due(self.match)

    @property
    def on_turn(self):
        return self.match.holder(self.match.turn).label

    def step(self, choose=simple_move):
        """A move by whoever holds the cards on turn."""
        view, match = self.match.view(self.match.game.turn), self.match
        state = Scene(match).common | {
            match.settings["game"]: match.rules.present(view, match.order, match.settings["seats"])
        }
        self.add(events.Move(choose(state)))

    def finish(self, choose=simple_move):
        while self.match.phase == "playing":
            self.step(choose)

    def deal(self, choose=simple_move):
        self.send(self.match.roster.host.name, "start")
        self.finish(choose)

    def wait(self):
        """Lets the table's timer run out once."""
        self.step() if self.due.bot else self.add(schedule.act(self.match, self.due, self.fresh_seed()))

    def reopened(self, whole=False):
        """The match as a new process reads it: from the last deal on."""
        deals = [index for index, event in enumerate(self.stored) if event["type"] == "deal"]
        match = Match(self.match.settings)
        for stored in self.stored[0 if whole or not deals else deals[-1] :]:
            for event in read_event(match, stored):
                match.apply(event)
        return match
