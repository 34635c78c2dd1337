import copy

import pytest

pytest.importorskip("numba")

import numpy as np

from twobad.bigtwo import Rules
from twobad.fast.bigtwo import Batch, second, standing
from twobad.fast.bigtwo.lookahead import STANDING_AT, look_ahead
from twobad.fast.bigtwo.observing import SEAT_SIZE

TABLES = [
    (40, "classic", 4, ()),
    (20, "taiwan", 2, ()),
    (20, Rules(seventeen=True, double_per_two=True), 3, ()),
    (40, Rules(play_for_places=True), 4, ()),
]


def steps():
    """Each step of some random games: those in play, what was foreseen of them, and the batch after it."""
    batch, random = Batch.mixed(TABLES, 3, skip_forced=True, threads=1), np.random.default_rng(3)
    while not batch.over.all():
        games, choices = np.flatnonzero(~batch.over), random.integers(np.maximum(batch.options, 1))
        before = batch.hands
        ahead = look_ahead(batch, games, choices[games])
        assert (batch.hands == before).all()
        batch.step(choices)
        yield games, ahead, copy.deepcopy(batch)


def test_looking_ahead_shows_what_making_the_move_would():
    for games, ahead, batch in steps():
        going_on = ~batch.over[games]
        truth = second.truth(batch, games[going_on])
        assert (ahead.seats[going_on] == truth.seats).all() and (ahead.seats[~going_on] == -1).all()
        hands = truth.table[:, : 4 * SEAT_SIZE].reshape(-1, 4, SEAT_SIZE)
        assert (ahead.places[going_on, :, :SEAT_SIZE] == hands).all()


def test_a_seat_without_a_place_is_given_the_payoff_that_it_ends_with():
    played = list(steps())
    payoffs, early = played[-1][2].payoffs(), 0
    for games, ahead, batch in played:
        placeless = (ahead.seats[:, :, None] != np.arange(4)).all(1)
        assert (ahead.payoffs[placeless] == payoffs[games][placeless]).all()
        early += np.count_nonzero(ahead.payoffs[~batch.over[games]][placeless[~batch.over[games]]])
    assert early > 50


def test_a_last_card_is_sure_just_when_no_rival_holds_a_higher_one():
    seen = set()
    for games, ahead, batch in steps():
        for row, place in np.argwhere(ahead.seats >= 0):
            hands = batch.hands[games[row]].tolist()
            hand = hands.pop(ahead.seats[row, place])
            if hand.bit_count() == 1:
                sure = ahead.places[row, place, STANDING_AT + standing.SURE :][:4].tolist()
                assert sure == ([16, 0, 0, 0] if hand > max(hands) else [0, 0, 0, 8])
                seen.add(hand > max(hands))
    assert seen == {True, False}
