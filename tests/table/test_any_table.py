"""Every format, through whatever people do at a table."""

from collections import Counter
from contextlib import suppress

import pytest
from hosting import Table
from hypothesis import Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from hypothesis.stateful import run_state_machine_as_test as run

from twobad.table.broadcast import SharedScene
from twobad.table.participants import Person
from twobad.table.protocol.refusals import TableError

FORMATS = {
    "endless": {"seats": 3, "rules": {"winner_leads": True}},
    "fixed deals": {"seats": 4, "deals": 2, "rules": "taiwan", "clock": 20},
    "to a target": {"seats": 3, "target": 12},
    "stakes": {"seats": 3, "rules": "stakes", "ante": 600},
    "seventeen": {"seats": 3, "rules": {"seventeen": True}},
    "ring": {"game": "badugi", "seats": 4, "stack": 3, "clock": 20},
    "short ring": {"game": "badugi", "seats": 2, "stack": 2, "deals": 3},
    "sit-and-go": {"game": "badugi", "seats": 4, "stack": 4, "format": "sit-and-go"},
}
# Shrinking a failure takes minutes.
QUICK = settings(max_examples=10, stateful_step_count=80, phases=[Phase.generate])
PEOPLE = "abcde"
people, chairs = st.sampled_from(PEOPLE), st.integers(0, 3)


class AnyTable(RuleBasedStateMachine):
    """Keeps its own account, by name, of who was dealt each seat and what the engine paid that seat."""

    def __init__(self, raw, seen):
        super().__init__()
        self.raw, self.seen = raw, seen
        self.number, self.dealt, self.paid, self.nets, self.finished = 0, [], False, Counter(), {}

    @initialize(seed=st.integers(0, 10**6), players=st.sampled_from(["a", "ab", "abc"]))
    def open(self, seed, players):
        self.table = Table(players[: self.raw["seats"]], seed, **self.raw)

    def send(self, player, kind, **fields):
        if player is None:
            player = self.table.match.roster.host.name
        before = self.table.state(player)
        try:
            self.table.connect(player)
            before = self.table.state(player)
            self.table.send(player, kind, **fields)
            self.seen[kind] += 1
        except TableError:
            assert self.table.state(player) == before

    @rule(player=people, wait=st.booleans())
    def sit(self, player, wait):
        self.send(player, "sit", name=player, wait=wait)

    @rule(player=people, kind=st.sampled_from(["leave", "rebuy", "ready"]))
    def act(self, player, kind):
        self.send(player, kind)

    @rule(kind=st.sampled_from(["fill", "stand", "lock"]), locked=st.booleans())
    def manage(self, kind, locked):
        self.send(None, kind, locked=locked)

    @rule(kind=st.sampled_from(["remove", "hand-over"]), chair=chairs)
    def pick(self, kind, chair):
        self.send(None, kind, chair=chair)

    @rule(player=people, back=st.booleans())
    def network(self, player, back):
        (self.table.connect if back else self.table.drop)(player)

    @precondition(lambda self: self.table.match.phase != "playing")
    @rule(top_up=st.booleans())
    def start(self, top_up):
        for one in self.table.match.roster.seated if top_up else []:
            with suppress(TableError):
                self.table.send(one.token, "rebuy")
                self.seen["rebuy"] += 1
        self.send(None, "start")

    @precondition(lambda self: self.table.match.phase == "playing")
    @rule()
    def finish(self):
        self.table.finish()
        self.seen["deals"] += 1

    @precondition(lambda self: self.table.due)
    @rule()
    def time_out(self):
        self.seen[self.table.due.what] += 1
        self.table.wait()

    @rule(whole=st.booleans())
    def restart(self, whole):
        before = [self.table.state(player) for player in PEOPLE], self.table.due
        self.table.match = self.table.reopened(whole)
        assert ([self.table.state(player) for player in PEOPLE], self.table.due) == before

    @invariant()
    def every_result_stays_with_whoever_played_for_it(self):
        match = self.table.match
        if match.number != self.number:
            self.number, self.paid = match.number, False
            self.dealt = [match.roster.at(chair).label for chair in match.order]
            if match.played == 1:
                self.nets.clear()
            self.nets.update(dict.fromkeys(self.dealt, 0))
        if match.game and match.game.over:
            deal = ([match.roster[who].label for who in match.holders], match.game.record())
            assert self.finished.setdefault(match.number, deal) == deal
            if not self.paid:
                unit = match.settings.get("ante") or 1
                self.nets.update(
                    {n: unit * won for n, won in zip(self.dealt, match.game.payoffs(), strict=True)}
                )
                self.paid = True
        assert self.table.nets() == dict(self.nets)

    @invariant()
    def no_chip_is_made_or_lost(self):
        state = self.table.state()
        rows = state["standings"]
        assert sum(row["net"] for row in rows) == 0
        assert sum(row["chips"] for row in rows) + state["pot"] == sum(row["bought"] for row in rows)
        assert not state["settings"]["stack"] or all(row["chips"] >= 0 for row in rows)
        assert len({result.id for result in self.table.results}) == len(self.table.results)

    @invariant()
    def only_its_holder_sees_a_hand(self):
        match = self.table.match
        scene = SharedScene(match)
        for player in PEOPLE if match.game else "":
            state = scene.state_for(match.roster.find(Person(player)))
            assert player in self.dealt or not state[match.settings["game"]]["hand"]

    @invariant()
    def whoever_is_here_has_a_way_on(self):
        match, table = self.table.match, self.table
        if match.phase == "playing":
            holder = match.holder(match.turn)
            assert table.due or (holder.seated and (holder.present or not match.roster.is_attended))
            return
        assert not match.roster.waiting
        if table.due or not match.roster.is_attended:
            return
        stored, results, host = list(table.stored), list(table.results), match.roster.host
        assert host.present
        for one in match.roster.seated:
            if one.present and table.state(one.token)["chairs"][one.chair]["broke"] and match.format.rebuys:
                with suppress(TableError):
                    table.send(one.token, "rebuy")
        if table.state()["company"]["too_few"]:
            assert table.state()["company"]["can_fill"]
            table.send(host.token, "fill")
        if table.state()["company"]["too_few"]:
            table.send(host.token, "fill")
        table.send(host.token, "start")
        table.match, table.stored, table.results = match, stored, results


@pytest.mark.parametrize("kind", FORMATS)
def test_a_table_holds_up(kind):
    seen = Counter()
    wanted = {"sit", "leave", "remove", "fill", "start", "deals", "bot", "deal"}
    wanted |= {"rebuy"} if kind in ("stakes", "ring") else set()
    wanted |= {"timeout"} if "clock" in FORMATS[kind] else set()
    # Hypothesis also draws on the constants of whichever modules are loaded, so one run may miss a step.
    for number in range(10):
        run(seed(number)(lambda: AnyTable(FORMATS[kind], seen)), settings=QUICK)
        if wanted <= set(seen):
            break
    assert wanted - set(seen) == set()
