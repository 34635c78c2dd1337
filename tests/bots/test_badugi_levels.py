import pytest
from badugi_deals import check_down, play, position

from twobad import badugi, bots
from twobad.badugi.moves import discard
from twobad.bots.badugi import VERSIONS
from twobad.bots.badugi.holding import hold
from twobad.bots.badugi.ranges import chance, read_table

OTHER = "9c Td Jh Qs"


def move(level, game, seed=0):
    return str(bots.load(f"badugi/{level}", seed).act(game.view(game.turn)))


def share(level, game, wanted):
    return sum(move(level, game, seed).startswith(wanted) for seed in range(200)) / 200


def duel(hand, moves, betting="limit", **settings):
    """The hand is the big blind's. `draw N` throws a seat's N highest cards."""
    game = position([200, 200], betting=betting, hands=[hand, OTHER], **settings)
    for text in moves.split(","):
        game.play(discard(game.view(game.turn).hand[: int(text[5:])]) if text.startswith("draw") else text)
    return game


def folded_to(seat, hand):
    hands = ["Kc Kd Kh Ks", "Qc Qd Qh Qs", "Jc Jd Jh Js", "Tc Td Th Ts", "6c 6d 6h 6s", "5c 5d 5h 5s"]
    hands[seat] = hand
    return position([200] * 6, hands=hands, moves="fold," * (seat - 2))


@pytest.mark.parametrize("name", VERSIONS)
def test_every_bot_plays_legally_and_repeatably_at_any_table(name):
    for seed in range(63):
        stacks = [(1, 3, 7, 30, 200, 10**9)[(seed + seat * seat) % 6] for seat in range(2 + seed % 7)]
        game = badugi.Game.deal(stacks, (2, 5), ("limit", "pot", "half-pot")[seed % 3], seed % 8, seed=seed)
        players = [bots.load("badugi/random" if seat % 3 == 2 else name, seed) for seat in range(len(stacks))]
        while not game.over:
            view = game.view(game.turn)
            chosen = players[game.turn].act(view)
            assert players[game.turn].act(view) == chosen
            game.play(chosen)


@pytest.mark.parametrize("name", VERSIONS)
def test_a_bot_off_turn_says_so(name):
    with pytest.raises(ValueError, match="whose turn"):
        bots.load(name).act(position([9, 9]).view(0))


def test_random_plays_each_legal_move_about_equally():
    game = position([200, 200], betting="pot")
    assert all(0.17 < share("random", game, str(legal)) < 0.33 for legal in game.legal_moves())


def test_caller_calls_keeps_what_plays_and_shows():
    assert move("caller", duel("Kc Kd Qc Qd", "raise 6", "pot")) == "call"
    assert move("caller", duel("Kc 5c 2d Kh", "call,check")) == "discard Kc"
    beaten = play(check_down(duel("Kc Kd Qc Qd", "call"), (3, "betting")), "check,bet 4,call,show")
    assert (move("caller", beaten), move("easy", beaten)) == ("show", "muck")


def test_easy_is_loose_and_passive():
    assert move("easy", folded_to(2, "9c 9d 8c 8d")) == "call"
    assert move("easy", folded_to(2, "Ac 2d 3h 3s")) == "call"


def test_normal_opens_by_position():
    assert move("normal", folded_to(2, "8c 7d 2h 2s")) == "fold"
    assert move("normal", folded_to(5, "8c 7d 2h 2s")) == "raise 4"
    assert move("normal", folded_to(2, "Ac 2d 3h 3s")) == "raise 4"


def test_normal_follows_the_pot_odds():
    def facing(bet):
        return duel(
            "Ac 2d 8h Kc",
            f"raise 6,call,draw 1,pat,check,check,draw 1,pat,check,bet {bet}",
            "pot",
            stub="Kd Kh",
        )

    assert (move("normal", facing(2)), move("normal", facing(12))) == ("call", "fold")


def test_expert_reads_draw_counts():
    def after(draw):
        return duel("Ac 2d 4h Kc", f"raise 4,call,draw 1,{draw}", stub="Kd")

    assert (move("expert", after("draw 2")), move("expert", after("pat"))) == ("bet 2", "check")


def test_expert_reads_bets():
    def after(moves):
        game = duel("Jc 9d 4h As", f"raise 4,call,pat,draw 1,{moves}")
        view = game.view(0)
        return chance(view, hold(view.hand), read_table(view), 4, 2)

    assert after("bet 2,call") > after("check,bet 2") > after("bet 2,raise 4") + 0.15


def test_expert_remembers_its_dead_cards():
    def chances(thrown, rest):
        view = duel(f"{thrown} Ac 2d", f"call,check,discard {thrown},pat", stub=rest).view(0)
        return chance(view, hold(view.hand), read_table(view), 3, 2)

    assert chances("5s 6s", "3h Kh") < 0.85 * chances("5h 6h", "3h Kh")


def test_expert_sizes_its_bets():
    def opening(hand):
        return move("expert", duel(hand, "raise 6,call,pat,pat", "pot"))

    assert opening("Ac 2d 3h 5s") == "bet 12"
    assert opening("Jc 9d 4h As") == "bet 7"


def test_expert_breaks_a_rough_badugi_only_when_beaten():
    assert move("expert", duel("Ac 2d 3h Ks", "raise 4,call,pat,pat,bet 2,raise 4,call")) == "discard Ks"
    assert move("expert", duel("Ac 2d 3h Ks", "raise 4,call,pat,draw 2,bet 2,call")) == "pat"
    assert move("normal", duel("Ac 2d 3h Ks", "raise 4,call,pat,pat,bet 2,raise 4,call")) == "pat"


def test_expert_sometimes_bluffs():
    draws = "draw 2,draw 1,check,check," * 2 + "draw 2,draw 1"
    game = duel("Ac 2d Kc Kd", f"call,check,{draws}", stub="8c 8d 3s 7c 7d 4s 6c 6d 5s")
    assert 0.05 < share("expert", game, "bet") < 0.3


def test_expert_sometimes_stands_pat_on_nothing_and_then_bets():
    game = duel("Ac 2d Kc Kd", "call,check,draw 2,draw 1,check,check", stub="8c 8d")
    assert 0.01 < share("expert", game, "pat") < 0.2
    assert move("expert", play(game, f"pat,{discard(game.view(1).hand[:1])}")) == "bet 4"
