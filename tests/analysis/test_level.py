"""The level that the coach gives. `benchmarks/levels.py` runs every table against every level."""

import pytest
from pupils import LEVELS, rules_out, studies

from twobad import analysis
from twobad.analysis.skill import standing

TABLES = [
    ("badugi", {"players": 2, "betting": "limit"}, 40),
    ("badugi", {"players": 6, "betting": "limit"}, 25),
    ("badugi", {"players": 2, "betting": "pot"}, 20),
    ("bigtwo", {"rules": "taiwan", "players": 2}, 10),
]


@pytest.mark.slow
def test_a_pupils_own_level_is_seldom_ruled_out():
    missed = []
    for number, (game, table, deals) in enumerate(TABLES):
        for place, pupil in enumerate(LEVELS):
            found = list(studies(game, table, pupil, LEVELS[(number + place) % 4], range(deals)))
            missed += [(game, table, pupil)] * rules_out(analysis.progress(found), pupil)
            leads = {study["leads"][LEVELS.index("normal")] for study in found}
            assert (leads == {0}) == (pupil == "normal")  # it leaves nothing to chance
    assert len(missed) <= 1, missed  # of 16


@pytest.mark.slow
@pytest.mark.parametrize("pupil", LEVELS)
def test_big_twos_levels_are_told_apart(pupil):
    found = analysis.progress(list(studies("bigtwo", {}, pupil, "normal", range(25))))
    assert (found["like"], found["in_order"]) == ([pupil], True)
    assert bool(found["habits"]) == (pupil != "master")


@pytest.mark.slow
def test_badugis_easy_is_told_from_the_others():
    found = analysis.progress(list(studies("badugi", {"players": 6}, "easy", "normal", range(200))))
    assert (found["like"], found["below"]) == (["easy"], "normal")


@pytest.mark.parametrize(
    ("leads", "like", "above", "below", "in_order"),
    [
        ((9, 0, -9, -9), ["normal"], "easy", "expert", True),
        ((9, 9, -9, -9), [], "normal", "expert", True),
        ((9, 9, 9, 9), ["master"], "expert", None, True),
        ((-9, -9, -9, -9), [], None, "easy", True),
        ((-9, 0, -9, -9), ["normal"], None, "expert", False),  # Easy loses less than Normal in these spots
        ((0, 9, -9, -9), ["easy"], None, "expert", False),
        ((-9, 9, 0, 0), ["expert", "master"], None, None, False),
    ],
)
def test_a_claim_must_hold_of_all_the_levels_beyond_it(leads, like, above, below, in_order):
    deals = [{"leads": [lead + noise for lead in leads]} for noise in (-5, 5) * 10]
    assert standing(deals) == {"like": like, "above": above, "below": below, "in_order": in_order}
    assert standing(deals[:9])["like"] == list(LEVELS)


def test_no_deals_make_no_claim():
    found = analysis.progress([])
    assert (found["enough"], found["curve"], found["above"], found["below"]) == (False, [], None, None)
