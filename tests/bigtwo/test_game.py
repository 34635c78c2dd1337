from random import Random

import pytest
from bigtwo_tables import TABLES, legal, position, random_views

from twobad import IllegalMove
from twobad.bigtwo import PASS, Game, Rules, classify
from twobad.bigtwo.refusals import BadMove
from twobad.bigtwo.scoring import worst_payoff
from twobad.cards import cards_text


def test_a_seed_gives_one_deal_everywhere():
    game = Game.deal(seed=7)
    assert cards_text(game.view(0).hand) == "3h 4c 4h 4s 5d 6c 6s 7c Th Qd 2d 2h 2s"
    assert Game.deal().record() != Game.deal().record()


def test_the_holder_of_the_lowest_card_dealt_opens_with_it():
    game = Game(["9c 9d", "4d 4s Ks", "2s"])
    assert (game.turn, legal(game)) == (1, ["4d", "4d 4s"])
    assert str(game.view(1).opening) == "4d" and game.view(0).opening is game.view(None).opening is None


def test_a_player_who_passed_may_come_back_in():
    game = position(["3d 9d 9c", "Kd 4c", "5d 6d"], "3d", "pass", "5d", "9d")
    assert legal(game) == ["Kd", "pass"]
    view = game.view(1)
    assert (str(view.pile), view.pile_seat, view.passed, len(view.trick)) == ("9d", 0, (), 4)


def test_when_all_the_others_pass_the_last_to_play_leads():
    game = position(["3d 9d", "Kd 4c 4h", "5d 6d"], "3d", "Kd", "pass")
    assert game.view(None).passed == (2,)
    game.play("pass")
    view = game.view(1)
    assert (game.turn, legal(game), view.pile, view.trick) == (1, ["4c", "4h", "4c 4h"], None, ())


def test_the_last_play_ends_the_deal_at_once_and_is_on_record():
    game = position(["3d 3c", "2d 2s 4c", "5d"], "3d 3c")
    assert (game.over, game.turn, game.winner) == (True, None, 0)
    assert (game.penalties(), game.payoffs()) == ([0, 3, 1], [4, -3, -1])
    assert game.record()["moves"] == ["3d 3c"] and game.view(2).history == ((0, classify("3d 3c")),)


def test_there_is_no_result_before_the_end():
    with pytest.raises(ValueError, match="not over"):
        Game.deal(seed=1).payoffs()


def test_moves_are_taken_as_text_cards_or_another_tables_move():
    for move in ("3C, ♦3", ["3c", "3d"], classify("3d 3c").cards, classify("3d 3c", "taiwan")):
        assert position(["3d 3c 4d", "5d"], move).record()["moves"] == ["3d 3c"]


HANDS = ["3d 4c 5d 5c 5h 6d 7d 9d 9c Qd", "3c 4h 5s 6h 7h 8d 8c 8h 8s Jd Qc Kd As 2s", "Ah"]
REFUSALS = [
    ("classic", [], "Kx", "'Kx' is not a move: write cards, like 3d 3c, or pass"),
    ("classic", [], "", "Choose the cards to play, or pass"),
    ("classic", [], "4c", "Your first play must include the 3♦"),
    ("classic", [], "pass", "You lead, so you cannot pass"),
    ("classic", ["3d"], "Kd Kd", "You named the K♦ twice"),
    ("classic", ["3d"], "Td", "You do not hold the 10♦"),
    ("classic", ["3d"], "3c 4h", "A pair is two cards of the same rank"),
    ("classic", ["3d"], "8d 8c 4h", "A triple is three cards of the same rank"),
    ("classic", ["3d"], "8d 8c 8h 8s", "Four of a kind needs a fifth card"),
    ("classic", ["3d"], "3c 4h 5s 6h", "4 cards are never a set"),
    ("classic", ["3d"], "Jd Qc Kd As 2s", "That run is not a straight at this table"),
    ("classic", ["3d"], "3c 4h 5s 6h 8d", "These five cards do not make a set"),
    ("stakes", ["5d 5c 5h"], "2s", "A single cannot beat a triple"),
    ("stakes", ["9d 9c"], "8d 8c", "That pair does not beat 9♦ 9♣"),
    ("stakes", ["5d 5c 5h 9d 9c"], "3c 4h 5s 6h 7h", "A straight ranks below a full house"),
    ("stakes", ["3d"], "Kd", "The next player has one card, so you must play your highest single"),
    ("stakes", ["3d"], "pass", "An opponent has one card, so you cannot pass while you can beat the pile"),
    ("stakes", ["3d", "2s"], "As", "The next player has one card, so you must play a set of several cards"),
    ("taiwan", ["3c", "pass"], "5d 5c 5h", "Three cards cannot be played alone at this table"),
    ("taiwan", ["3c", "pass"], "3d 5d 6d 7d 9d", "A flush is not a set at this table"),
    (
        "taiwan",
        ["3c 4h 5s 6h 7h", "pass"],
        "5d 5c 5h 9d 9c",
        "A straight must be followed by a higher straight",
    ),
    ("classic", ["3d", "3c", "Ah"], "pass", "The deal is over"),
]


@pytest.mark.parametrize(("rules", "moves", "move", "sentence"), REFUSALS)
def test_a_refusal_teaches_and_changes_nothing(rules, moves, move, sentence):
    game = Game(HANDS, rules)
    for earlier in moves:
        game.play(earlier)
    before = game.record()
    with pytest.raises(IllegalMove) as refusal:
        game.play(move)
    assert str(refusal.value) == sentence == str(game.view(game.turn).refusal(move))
    assert game.record() == before


def test_every_refusal_has_been_met():
    view = position(["3d 9d", "Kd 4c", "5d 6d"], "3d", "pass", rules="capsa").view
    assert (view(1).refusal("Kd").code, view(None).refusal("Kd").code) == (
        "bigtwo.locked-out",
        "bigtwo.spectator",
    )
    # test_home_rules meets two more.
    assert len(REFUSALS) + 4 == len(BadMove.sentences)


def test_a_waiting_seat_is_told_what_it_could_play_on_this_pile():
    view = position(["9d 3d", "4c 4h", "5d Kd"], "9d").view(2)
    assert view.legal_moves == () and view.refusal("Kd") is view.refusal("pass") is None
    assert view.refusal("5d").code == "bigtwo.too-low"


@pytest.mark.parametrize("table", TABLES)
def test_a_move_is_refused_exactly_where_it_is_not_legal(table):
    for view in random_views(*TABLES[table], 5, Random(5)):
        assert tuple(move for move in (*view.sets(), PASS) if not view.refusal(move)) == view.legal_moves


@pytest.mark.parametrize(
    ("hands", "cause"),
    [
        (["3d"], "2 to 4 players, not 1"),
        (["3d", "4d", "5d", "6d", "7d"], "2 to 4 players, not 5"),
        (["3d 3d", "4d"], "3d is dealt twice"),
        (["3d", "4d 3d"], "3d is dealt twice"),
        (["3d", ""], "Seat 1 has no cards"),
        (["3d", "4x"], "not a card"),
        (["3d", "??"], "not a card"),
        ("3d 4d", "a list"),
    ],
)
def test_impossible_hands_are_refused_with_the_cause(hands, cause):
    with pytest.raises(ValueError, match=cause):
        Game(hands)


@pytest.mark.parametrize("seat", [-1, 4, "0", 1.0, True])
def test_a_seat_that_is_not_at_the_table_is_refused(seat):
    game = Game.deal(seed=1)
    for call in (game.view, game.record, lambda seat: Game.deal(leader=seat)):
        with pytest.raises(ValueError, match="seats are 0 to 3"):
            call(seat)


def test_a_copy_has_every_part_of_the_game():
    game = Game.deal("hong-kong", seed=1)
    game.play(game.legal_moves()[0])
    twin = game.copy()
    assert [getattr(twin, name) for name in Game.__slots__] == [
        getattr(game, name) for name in Game.__slots__
    ]


def test_a_refusal_that_is_only_asked_for_holds_no_frames():
    game = Game.deal(seed=1)
    assert game.view(game.turn).refusal("pass").__traceback__ is None


@pytest.mark.parametrize("table", TABLES)
def test_all_refusals_at_once_are_those_asked_one_by_one(table):
    random = Random(6)
    for seed in range(4):
        game = Game.deal(*TABLES[table], seed)
        while True:
            for view in map(game.view, range(game.players)):
                assert list(map(repr, view.refusals())) == [repr(view.refusal(it)) for it in view.sets()]
            if game.over:
                break
            game.play(random.choice(game.legal_moves()))


@pytest.mark.parametrize(
    ("rules", "players", "worst"),
    [
        ("classic", 4, -13),
        ("stakes", 4, -1),
        ("hong-kong", 4, -52),
        ({"play_for_places": True}, 3, -2),
        ({"scoring": "pairwise"}, 4, -37),
        ({"duties": "next", "pay_for_all": True}, 4, -39),
        ({"double_per_two": True, "double_per_bomb": True, "penalty_cap": 1000}, 2, -1000),
        ({"seventeen": True, "double_on_big_finish": True}, 3, -36),
    ],
    ids=str,
)
def test_the_worst_payoff_of_a_table(rules, players, worst):
    assert worst_payoff(Rules.of(rules), players) == worst
