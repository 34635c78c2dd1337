"""Big Two tables and positions that several test files share."""

from dataclasses import asdict, replace

from hypothesis import strategies as st

from twobad.bigtwo import PRESETS, Game, Rules
from twobad.bigtwo.rules import CHOICES

DOUBLINGS = dict.fromkeys(["double_per_two", "double_per_bomb", "double_on_big_finish"], True)

# Every preset, the smaller tables, and the settings that no preset has.
TABLES = {
    **{name: (rules, 4) for name, rules in PRESETS.items()},
    "classic-2": (PRESETS["classic"], 2),
    "stakes-2": (PRESETS["stakes"], 2),
    "stakes-3": (PRESETS["stakes"], 3),
    "seventeen": (Rules(seventeen=True, scoring="pairwise", multipliers=((10, 2), (13, 3))), 3),
    "taiwan-duties": (replace(PRESETS["taiwan"], duties="all", lock_out=True), 4),
    "in-kind": (Rules(follow_kind=True, top_two_ends_trick=True, duties="next", suits="shcd"), 3),
    "doublings": (replace(PRESETS["taiwan"], bare_fours=True, penalty_cap=90, **DOUBLINGS), 4),
    "pay-for-all": (replace(PRESETS["hong-kong"], pay_for_all=True, seventeen=True), 3),
    "places": (replace(PRESETS["capsa"], play_for_places=True, duties="next"), 4),
}


@st.composite
def mixes(draw):
    """Any mix of settings that is allowed, and a number of players for it."""
    flags = [name for name, value in asdict(Rules()).items() if isinstance(value, bool)]
    settings = {name: draw(st.booleans()) for name in flags}
    settings |= {name: draw(st.sampled_from(choices)) for name, choices in CHOICES.items()}
    settings["suits"] = "".join(draw(st.permutations("dchs")))
    settings["multipliers"] = draw(st.sampled_from([[], [[10, 2], [13, 4]], [[8, 2], [10, 3], [13, 4]]]))
    settings["penalty_cap"] = draw(st.sampled_from([None, 5, 40]))
    settings["play_for_places"] &= draw(st.booleans())  # it rules out so much else
    if settings["pay_for_all"]:
        settings |= {"duties": "next", "scoring": draw(st.sampled_from(["cards", "pairwise"]))}
    if settings["play_for_places"]:
        settings |= {"scoring": "cards", "dragon": False, "pay_for_all": False}
    if settings["play_for_places"] or settings["scoring"] == "ante":
        settings |= {"multipliers": [], "penalty_cap": None, **dict.fromkeys(DOUBLINGS, False)}
    settings["top_two_ends_trick"] &= not settings["bombs"]
    settings["bare_fours"] &= settings["bombs"]
    return Rules.from_dict(settings), 3 if settings["seventeen"] else draw(st.integers(2, 4))


def position(hands, *moves, rules="classic"):
    """The game in which seat 0 leads any set, after these moves."""
    game = Game(hands, rules, leader=0)
    for move in moves:
        game.play(move)
    return game


def legal(game):
    return [str(move) for move in game.legal_moves()]


def random_views(rules, players, seed, random):
    """The view of the seat to act, at each turn of a random game."""
    game = Game.deal(rules, players, seed)
    while not game.over:
        yield game.view(game.turn)
        game.play(random.choice(game.legal_moves()))
