"""Checks the module against the plain Masters, in wasmtime and then in a browser."""

import base64
import json
from random import Random
from unittest.mock import patch

import pytest
from bigtwo_tables import TABLES, random_views

from twobad import Refusal, badugi, bigtwo, compiled
from twobad.analysis.badugi.worth import shares
from twobad.badugi.record import restore
from twobad.badugi.rules import STRUCTURES
from twobad.bots.badugi.master3 import compiled_judge
from twobad.bots.badugi.master3.facts import SEAT
from twobad.bots.badugi.master3.judge import FILE as WEIGHTS
from twobad.bots.badugi.master3.judge import Judge
from twobad.bots.badugi.master3.lines import Line
from twobad.bots.badugi.master3.nodes import node_of
from twobad.bots.bigtwo.master import Master
from twobad.bots.bigtwo.search.position import Position
from twobad.compiled.instance import FILE
from twobad.compiled.native import Wasmtime

# Does to the module all that was recorded, and counts the results that are the same and those that differ.
REPLAY = """
const bytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
const { code, steps } = RECORDING;
const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes(code)));
const counts = [0, 0];
for (const [kind, where, what, result] of steps) {
  const memory = new Uint8Array(exports.memory.buffer);
  if (kind === "grow") exports.memory.grow(where);
  if (kind === "write") memory.set(bytes(what), where);
  if (kind === "call") counts[+(exports[where](what) !== result)]++;
  if (kind === "read") counts[+bytes(what).some((byte, at) => memory[where + at] !== byte)]++;
}
return counts;
"""


def assert_plays_out_as_master(view, random):
    position, move = Position(view), random.choice(view.legal_moves)
    deal = position.likely_deals(2, random.randrange(1000), burn_in=5)[-1]
    game, line = position.game(deal), [move]
    assert game.view(view.seat) == view
    game.play(move)
    while not game.over:
        line.append(Master().act(game.view(game.turn)))
        game.play(line[-1])
    assert position.line(move, deal) == line
    assert position.payoffs(move, [deal]) == [game.payoffs()[view.seat]]


def typed(view, random):
    """The same hand, counts and pile, as a person would give them, or None where that is refused."""
    players, played = len(view.counts), [card for _, move in view.history for card in move.cards]
    counts = [view.counts[(view.seat + step) % players] for step in range(players)]
    owner = (view.pile_seat - view.seat) % players if view.pile else None
    try:
        return bigtwo.position(
            view.hand, counts, view.rules, played[: random.randrange(52)], view.pile, owner
        )
    except Refusal:
        return None


def check_a_deal(table, seed):
    """A turn of a random game and its last turn, each also as a typed position."""
    random = Random(seed)
    views = list(random_views(*table, seed, random))
    for view in (*random.sample(views, min(1, len(views))), *views[-1:]):
        for position in filter(None, (view, typed(view, random))):
            assert_plays_out_as_master(position, random)


def random_table(random):
    players = random.randint(2, 8)
    stacks = [random.choice([3, 9, 40, 200, 10**13]) for _ in range(players)]
    room = {"antes": [random.randrange(2)] * players, "payouts": (5, 3, 2)[: random.randint(0, players)]}
    return badugi.Game.deal(stacks, betting=random.choice(STRUCTURES), seed=random.randrange(9999), **room)


@patch.object(compiled_judge, "_PLAIN_TURNS", 0)
def check_badugi_deals(count):
    judges, random = [kind(WEIGHTS.read_bytes()) for kind in (Judge, compiled_judge.CompiledJudge)], Random(1)
    for number, game in enumerate([random_table(random) for _ in range(count)]):
        while game.phase in ("betting", "drawing"):
            view = game.view(game.turn)
            plain, quick = (node_of(judge, view) for judge in judges)
            seat = random.choice([seat for seat, gone in enumerate(view.folded) if not gone])
            assert (plain.usual.chances, plain.usual.values(seat)) == (
                quick.usual.chances,
                quick.usual.values(seat),
            )
            game.play(random.choice([*game.legal_moves()[1:4], *game.legal_moves()[1:2] * 2]))
        plain, quick = (node_of(judge, game.view(None)) for judge in judges)
        seat = game.view(None).folded.index(False)
        ends = [list(it.judge.showdown(it.facts, it.ranges, seat)) for it in (plain, quick)]
        assert plain.ranges == quick.ranges and ends[0] == ends[1]
        assert_a_line_gives_the_nodes(judges[number % 4 > 0], game, seat)


def assert_a_line_gives_the_nodes(judge, game, seat):
    line, view = Line(judge, seat), game.view(None)
    line.note(restore(game.record(), watch=lambda _, now, move: line.note(now, move)), None)
    numbers = [number for number in range(len(line.steps) - 1) if number % 5]
    for number, spot in zip(numbers, line.spots(numbers), strict=True):
        node = node_of(judge, view, number)
        assert (spot.facts, spot.ranges, spot.usual.chances) == (node.facts, node.ranges, node.usual.chances)
        assert [row[70] for row in judge.mixes(spot.usual.chances)] == node.usual.mix(70)
        assert spot.usual.values(seat) == node.usual.values(seat)
        mixes = [
            mix if node.facts[SEAT] == seat else [share] * 128
            for mix, share in zip(node.usual.chances, shares(node), strict=True)
        ]
        expected = sum(mix[70] * row[70] for mix, row in zip(mixes, node.usual.values(seat), strict=True))
        assert spot.usual.worth(seat)[70] == pytest.approx(expected)
    (last,) = line.spots([len(line.steps) - 1], for_prizes=False)
    assert last.ranges == node_of(judge, view._replace(rules=view.rules._replace(payouts=()))).ranges


class Recorder(Wasmtime):
    def __init__(self):
        self.steps = []
        super().__init__()

    def grow(self, pages):
        self.steps.append(["grow", pages])
        return super().grow(pages)

    def write(self, address, values):
        self.steps.append(["write", address, base64.b64encode(values).decode()])
        super().write(address, values)

    def read(self, address, values):
        super().read(address, values)
        self.steps.append(["read", address, base64.b64encode(values).decode()])

    def call(self, kernel, arguments):
        self.steps.append(["call", kernel, arguments, super().call(kernel, arguments)])
        return self.steps[-1][-1]


def replay_script(tables=None):
    """The body of a function for a browser, and what it must return."""
    module = compiled.Instance(recorder := Recorder())
    with patch.object(compiled, "instance", lambda: module):
        for seed, table in enumerate(
            tables or [TABLES[name] for name in ("doublings", "pay-for-all", "places")]
        ):
            check_a_deal(table, seed)
        check_badugi_deals(2)
    recording = {"code": base64.b64encode(FILE.read_bytes()).decode(), "steps": recorder.steps}
    results = sum(step[0] in ("call", "read") for step in recorder.steps)
    assert results > 20
    return REPLAY.replace("RECORDING", json.dumps(recording)), [results, 0]
