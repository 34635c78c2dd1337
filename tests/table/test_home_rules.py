"""Big Two's home rules in a table's state, and the score pad."""

import random

import pytest
from sitting import Device, ask, simple_move

from twobad import replay
from twobad.table.ledger import Ledger, Line

TENS = {"multipliers": [[10, 2]], "double_per_two": True}


def states_of(key, rules):
    device = Device(key, rules=rules, level="easy")
    states = [device.state]
    while device.state["phase"] == "playing":
        device.send("move", move=simple_move(device.state)) if device.state["turn"] == 0 else device.send(
            "step"
        )
        states.append(device.state)
    return device, [state["bigtwo"] for state in states]


def entry(cards, **more):
    blank = {"twos": [], "bombs": [], "big_finish": False, "breaker": None, "order": []}
    return blank | {"winner": cards.index(0), "cards": cards} | more


def test_each_penaltys_working_and_the_hands_reach_the_state_only_at_the_end():
    device, (*earlier, last) = states_of("28", TENS)
    assert any(cost and cost["twos"] for cost in last["costs"])
    assert not any(any(view["costs"]) or any(view["shown"]) for view in earlier)
    for chair, cost, hand in zip(device.state["chairs"], last["costs"], last["shown"], strict=True):
        twos = sum(card[0] == "2" for card in hand)
        if hand:
            assert (cost["cards"], cost["twos"]) == (len(hand), twos)
            assert cost["paid"] == -chair["payoff"] == len(hand) * (1 + (len(hand) > 9)) * 2**twos
    assert not any(states_of("a", "classic")[1][-1]["shown"])


def test_places_reach_the_state_as_they_are_taken():
    device, views = states_of("b", {"play_for_places": True})
    assert list(dict.fromkeys(max(view["places"]) for view in views)) == [0, 1, 2, 4]
    assert [5 - 2 * place for place in views[-1]["places"]] == [
        row["payoff"] for row in device.state["chairs"]
    ]
    record = device.outcome["record"]
    leads = [replay(record, step).view(None).pile is None for step in range(len(record["moves"]))]
    assert [step["leads"] for step in views[-1]["history"]] == leads


def test_a_move_that_risks_paying_for_all_is_marked():
    from twobad.bigtwo import Game
    from twobad.table.games.bigtwo import present

    game = Game(["4d 9c Ks", "Td", "3d 5c"], {"duties": "next", "pay_for_all": True}, leader=2)
    game.play("3d")
    view = present(game.view(0), [0, 1, 2], 3)
    assert [held.get("risky", False) for held in view["sets"]] == [True, True, False] and view["pass_risky"]


def test_the_pad_scores_by_the_engine_and_shares_tied_places():
    deals = [entry([0, 11, 3, 3], twos=[0, 2, 0, 0]), entry([1, 0, 2, 2])]
    totals = ask(type="pad", players=4, rules=TENS, deals=deals)
    assert totals["deals"][0]["payoffs"] == [94, -88, -3, -3] and totals["nets"] == [93, -83, -5, -5]
    assert [(row["player"], row["place"], row["shared"]) for row in totals["standings"]] == [
        (0, 1, False), (2, 2, True), (3, 2, True), (1, 4, False),
    ]  # fmt: skip
    assert [tuple(one.values()) for one in totals["payments"]] == [(1, 0, 83), (2, 0, 5), (3, 0, 5)]


def evening(people, *sittings, **more):
    """In each sitting the first wins, and the last loses most."""
    deals = [entry(list(range(len(seats))), seats=seats) for seats in sittings]
    return ask(type="pad", players=people, rules={}, deals=deals, **more)


def test_each_deal_of_a_pad_counts_for_those_who_sat():
    totals = evening(12, [0, 1, 2, 3], [11, 0, 5])
    assert totals["nets"] == [5, -1, -2, -3, 0, -2, 0, 0, 0, 0, 0, 3]
    assert [row["player"] for row in totals["standings"]] == [0, 11, 1, 2, 5, 3]
    for people, seats in ((5, [0, 1, 1, 2]), (5, [0, 1, 2, 5]), (5, [0]), (13, [0, 1])):
        assert evening(people, seats)["type"] == "error"


@pytest.mark.parametrize(
    ("people", "sittings", "rotation", "rotates"),
    [
        (6, [], [0, 1, 2, 3], False),
        (4, [[0, 1, 2, 3]], [0, 1, 2, 3], False),
        (5, [[0, 1, 2, 3]], [1, 2, 3, 4], False),
        (5, [[1, 0, 2, 3], [2, 1, 3, 4]], [0, 2, 3, 4], True),  # whoever has sat longest leaves
        (5, [[0, 1, 2, 3], [0, 4, 2, 1]], [0, 2, 3, 4], True),  # the biggest loser does
        (5, [[2, 0, 1, 3], [4, 0, 1, 3]], [0, 1, 2, 3], True),  # the winner does
        (6, [[2, 3, 0, 1], [2, 4, 5, 3]], [0, 1, 4, 5], True),  # two at a time
        (5, [[0, 1, 2, 3]] * 2 + [[1, 2, 3, 4]], [0, 2, 3, 4], False),  # every second deal
    ],
)
def test_the_pad_follows_the_evenings_rotation(people, sittings, rotation, rotates):
    totals = evening(people, *sittings)
    assert (totals["rotation"], totals["rotates"]) == (rotation, rotates)


def test_a_stakes_pad_needs_only_the_ante_and_the_winner():
    deal = entry([1, 0]) | {"cards": []}
    totals = ask(type="pad", players=4, rules={"scoring": "ante"}, ante=25, deals=[deal])
    assert totals["nets"] == [-25, 75, -25, -25]


@pytest.mark.parametrize(
    ("rules", "setting", "needed", "clashing"),
    [
        ({"pay_for_all": True, "scoring": "pairwise"}, "pay_for_all", {"duties": "next"}, {}),
        (
            {"bare_fours": True, "top_two_ends_trick": True},
            "bare_fours",
            {"bombs": True},
            {"top_two_ends_trick": False},
        ),
        ({"duties": "none", "pay_for_all": True}, "duties", {}, {"pay_for_all": False}),
        (
            TENS | {"play_for_places": True},
            "play_for_places",
            {},
            {"multipliers": [], "double_per_two": False},
        ),
    ],
)
def test_a_changed_rule_says_what_it_needs_and_what_clashes(rules, setting, needed, clashing):
    assert ask(type="adjust", rules=rules, setting=setting) == {"needed": needed, "clashing": clashing}
    assert "suits" in ask(type="rules", rules=rules | needed | clashing)


def test_payments_settle_every_net_in_few_steps():
    dice = random.Random(0)
    for _ in range(300):
        nets = [dice.randint(-6, 6) for _ in range(3)]
        nets.append(-sum(nets))
        payments = Ledger(Line(who, net=net) for who, net in enumerate(nets)).payments()
        assert len(payments) <= (2 if any(-net in nets for net in nets) else 3)
        for payer, payee, amount in payments:
            assert nets[payer] < 0 < amount <= nets[payee]
            nets[payer], nets[payee] = nets[payer] + amount, nets[payee] - amount
        assert nets == [0] * 4


@pytest.mark.parametrize(
    ("rules", "deal", "code"),
    [
        ({}, entry([0, 14, 1, 1]), "outcome-cards"),
        ({}, entry([0, 0, 1, 1]), "outcome-cards"),
        ({}, entry([0, 1, 1]), "outcome-seats"),
        (TENS, entry([0, 5, 5, 1], twos=[0, 3, 2, 0]), "outcome-twos"),
        ({"play_for_places": True}, entry([0, 1, 1, 1]), "outcome-order"),
        ({}, entry([0, 0, 0, 0], order=[0, 1, 2, 3]), "outcome-cards"),
        ({"seventeen": True}, entry([0, 1, 1, 1]), "seventeen-needs-three"),
    ],
)
def test_the_pad_refuses_what_no_deal_can_end_with(rules, deal, code):
    assert ask(type="pad", players=4, rules=rules, deals=[deal])["code"] == f"bigtwo.{code}"
