"""Each rate, against a count made from the files' text by code that shares nothing with the importer."""

import re
from collections import Counter, namedtuple

import pytest
from badugi_deals import position

from twobad.analysis import histories
from twobad.analysis.badugi.reviewer import turns
from twobad.analysis.histories import rates

Choice = namedtuple("Choice", "move probability expected")


def count_hand(text, note):
    play, _ = text.split("*** SUMMARY ***")
    before, *draws = re.split(r"\*\*\* (?:FIRST|SECOND|THIRD) DRAW \*\*\*", play)
    acts = [re.findall(r"(?m)^(.+?): (folds|checks|calls|bets|raises)\b", part) for part in (before, *draws)]
    for name in re.findall(r"(?m)^(.+?): posts .* all-in", before):  # a room folds them if they sit out
        acts[0] = [act for act in acts[0] if act[0] != name]
    small, big = (re.search(rf"(?m)^(.+?): posts {size} blind", before) for size in ("small", "big"))
    small, big = small and small[1], big[1]
    dealt = {name for name, _ in acts[0]} | set(re.findall(r"(?m)^(.+?): posts", before))
    button = int(re.search(r"Seat #(\d)", text)[1])
    seats = re.findall(r"(?m)^Seat (\d): (.+?) \(\S+ in chips", before)
    order = [name for _, name in sorted(seats, key=lambda it: (int(it[0]) - button - 1) % 9) if name in dealt]
    late = {*order[-2:], small} - {big}

    for name in dealt:
        note(name, "enter", (name, "calls") in acts[0] or (name, "raises") in acts[0])
        note(name, "raise", (name, "raises") in acts[0])
    for place, (name, verb) in enumerate(acts[0]):
        earlier = [act for act in acts[0][:place] if act[1] != "folds"]
        if [did for _, did in earlier].count("raises") == 1:
            note(name, "three-bet", verb == "raises")
        if not earlier and name in late:
            note(name, "steal", verb == "raises")
        if name in (small, big) and earlier in [[(thief, "raises")] for thief in late]:
            note(name, "fold-to-steal", verb == "folds")
    for name, verb in [act for later in acts[1:] for act in later if act[1] != "checks"]:
        note(name, "aggression", verb in ("bets", "raises"))
    for name, verb in acts[3] if len(acts) == 4 else ():
        if acts[3].index((name, verb)) > [*[did for _, did in acts[3]], "bets"].index("bets"):
            note(name, "call-last", verb != "folds")

    last = {}
    for name, verb in re.findall(r"(?m)^(.+?): (stands pat|discards)", play):
        note(name, "pat", verb == "stands pat")
        if last.get(name) == "stands pat":
            note(name, "draw-after-pat", verb == "discards")
        last[name] = verb
    stayed = {name for name in last if not any((name, "folds") in part for part in acts)}
    for name in last:
        note(name, "showdown", name in stayed and len(stayed) > 1)
    for name in stayed if len(stayed) > 1 else ():
        note(name, "showdown_win", f"\n{name} collected" in play)

    hero, held = re.search(r"Dealt to (.+?) \[(.{11})\]", before).groups()
    for part in draws:
        if (drew := f"\n{hero}: discards" in part) or f"\n{hero}: stands pat" in part:
            if len(set(held.replace(" ", ""))) == 8:
                note(hero, "break", drew)
            held = " ".join(re.findall(r"\[(.*?)\]", re.search("Dealt to .*", part)[0])) if drew else held


@pytest.mark.parametrize("name", ["stars-sng-limit.txt", "stars-cash-limit.txt"])
def test_each_rate_is_what_the_text_says_on_every_screen(shared, name):
    data, chances, times = (shared / "histories" / name).read_bytes(), Counter(), Counter()

    def note(player, rate, taken):
        chances[player, rate] += 1
        times[player, rate] += taken

    for text in data.decode("utf-8-sig").replace("\r", "").split("PokerStars Game")[1:]:
        count_hand(text, note)
    hands = histories.read(data)["hands"]
    found = histories.report(map(histories.examine, hands))
    players = [{"name": found["hero"], "rates": found["rates"]}, *found["opponents"]]
    told = {(it["name"], rate["name"]): rate for it in players for rate in it["rates"] if rate["chances"]}
    assert {key: (it["chances"], it["times"]) for key, it in told.items()} == {
        key: (chances[key], times[key]) for key in chances
    }
    assert "cash" in name or {rate for _, rate in chances} == set(rates.RATES)
    for player in histories.summary(hands):
        for rate, share in player["rates"].items():
            key = player["name"], rate
            assert share == (times[key] / chances[key] if chances[key] else None)


def test_a_draw_after_standing_pat_is_counted_once():
    moves = "call,check,pat,pat,check,check,discard 4s,pat,check,check,discard 3h,pat,fold"
    view = position([200, 200], moves=moves).view(None)
    counts = [rates.counted([marks])["draw-after-pat"] for marks in rates.marks(view, rates.spots(view))]
    assert counts == [(1, 1), (2, 0)]


def masters(moves, folds):
    """Master's chances and times for seat 0, if at each of its bets it folds so often and otherwise stays."""
    game = position([200, 200], moves=f"call,check,{moves}")
    decisions = turns(game.record(), 0)
    for turn in decisions:
        if turn.view.to_call:
            shares = {"fold": (folds, -2), "call": (1 - folds, -2 + 8 * 0.25 - 4 * 0.75)}
            made = [(it, *shares[it.move.action]) for it in turn.choices if it.move.action in shares]
            turn.choices[:] = [Choice(it.move, share, worth) for it, share, worth in made]
        elif turn.view.phase == "betting":
            turn.choices[:] = [Choice(turn.move, 1, 0)]
    figures = rates.masters(game.view(None), rates.spots(game.view(None)), decisions, 0)
    return {name: figures[2 * place : 2 * place + 2] for place, name in enumerate(rates.RATES)}


def test_masters_showdowns_are_the_heros_weighted_by_its_folds():
    to_the_last_bet = "pat,pat,check,check," * 2 + "pat,pat,check,bet 4,"
    called, folded = masters(f"{to_the_last_bet}call,show,show", 0.4), masters(f"{to_the_last_bet}fold", 0.4)
    assert (called["showdown"], called["showdown_win"]) == ([1000, 600], [600, 600])
    assert (folded["showdown"], folded["showdown_win"]) == ([1000, 600], [600, 150])
    assert (called["call-last"], called["aggression"]) == ([1000, 600], [1000, 0])
    assert masters("pat,pat,check,bet 2,fold", 0.4)["showdown"] == [400, 0]
