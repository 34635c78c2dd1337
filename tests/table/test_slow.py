import pytest
from hosting import Table

from twobad.table import schedule
from twobad.table.games import read_settings

DAY = 86400


def started(players="abcd", **settings):
    table = Table(players, **{"clock": DAY, **settings})
    table.wait()  # nobody has pressed Start
    return table


def premove(table, player, **fields):
    table.send(player, "premove", deal=table.match.number, step=table.match.step, **fields)


def after_next(table, ahead=1):
    return "abcd"[(table.match.turn + ahead) % 4]


def test_a_clock_is_at_most_three_days():
    assert read_settings({"game": "bigtwo", "clock": 3 * DAY})["clock"] == 3 * DAY
    with pytest.raises(ValueError, match="259200"):
        read_settings({"game": "bigtwo", "clock": 3 * DAY + 1})


def test_it_starts_by_itself_only_when_full():
    assert Table("ab", seats=3, clock=DAY).due is None and Table("ab", clock=30).due is None
    assert started().match.phase == "playing"


@pytest.mark.parametrize("game", ["bigtwo", "badugi"])
def test_every_turn_gets_the_whole_clock_and_an_abandoned_table_stops_dealing(game):
    table, waits = started(game=game), set()
    while table.due:
        waits.add(table.due[:2])
        table.wait()
    assert {seconds for what, seconds in waits if what != "deal"} == {DAY}
    assert table.match.phase == "between" and table.match.number < 6
    for player in "ab":
        table.connect(player)
    assert table.due.what == "deal"


def test_someone_who_has_lapsed_is_back_with_their_next_move():
    table = started("ab")
    while not table.match.holder(table.match.turn).away:
        table.wait()
    player, match = table.on_turn, table.match
    table.send(player, "move", move=str(match.game.legal_moves()[0]), deal=match.number, step=match.step)
    assert not table.match.roster["ab".index(player)].away


def test_a_pass_set_ahead_lasts_for_the_trick_and_shows_to_nobody_else():
    table = started()
    passer, others = after_next(table), [name for name in ("", *"abcd") if name != after_next(table)]
    before = [table.state(name) for name in others]
    premove(table, passer)
    assert [table.state(name) for name in others] == before and table.state(passer)["premove"]
    table.match = table.reopened()
    table.step()
    assert table.due.what == "premove" and table.due.seconds >= 20
    assert schedule.shown_seconds(table.match, table.due) == DAY
    table.wait()
    assert table.state()["bigtwo"]["history"][-1]["set"] is None
    assert [it["kind"] for it in table.state()["company"]["notices"]].count("timeout") == 0
    while table.state()["bigtwo"]["trick"]:
        assert table.state(passer)["premove"]
        table.wait()
    assert "premove" not in table.state(passer)


def test_it_can_be_taken_back_and_is_refused_on_ones_turn_at_a_live_table_and_when_stale():
    table = started()
    passer = after_next(table)
    assert table.refusal(table.on_turn, "premove", deal=1, step=0) == "table.no-premove"
    premove(table, passer)
    table.step()
    assert table.refusal(after_next(table), "premove", deal=1, step=0) == "table.stale"
    premove(table, passer, on=False)
    assert table.due[:2] == ("timeout", DAY)
    live = Table("abcd", clock=30)
    live.send("a", "start")
    assert live.refusal(after_next(live), "premove", deal=1, step=0) == "table.no-premove"


@pytest.mark.parametrize(("facing", "made"), [("call", "check"), ("raise 4", "fold")])
def test_check_or_fold_does_whichever_is_free_and_never_draws(facing, made):
    table = started("ab", game="badugi")
    blind = "ab".replace(table.on_turn, "")
    premove(table, blind)
    table.step(lambda state: facing)
    table.wait()
    assert table.state()["badugi"]["history"][-1]["action"] == made
    assert table.due.what in ("timeout", "deal") and "premove" not in table.state(blind)
