"""Big Two tables and positions that several test files share."""

from dataclasses import replace

from hypothesis import strategies as st

from twobad.bigtwo import PRESETS, BadRules, Game, Rules
from twobad.bigtwo.rules import CHOICES

# Every preset, the smaller tables, and the settings that no preset has.
TABLES = {
    **{name: (rules, 4) for name, rules in PRESETS.items()},
    "classic-2": (PRESETS["classic"], 2),
    "stakes-2": (PRESETS["stakes"], 2),
    "stakes-3": (PRESETS["stakes"], 3),
    "seventeen": (Rules(seventeen=True, scoring="pairwise", multipliers=((10, 2), (13, 3))), 3),
    "taiwan-duties": (replace(PRESETS["taiwan"], duties="all", lock_out=True), 4),
    "in-kind": (Rules(follow_kind=True, top_two_ends_trick=True, duties="next", suits="shcd"), 3),
}


@st.composite
def mixes(draw):
    """Any mix of settings that is allowed, and a number of players for it."""
    flags = [name for name, value in Rules().to_dict().items() if isinstance(value, bool)]
    settings = {name: draw(st.booleans()) for name in flags}
    settings |= {name: draw(st.sampled_from(choices)) for name, choices in CHOICES.items()}
    settings["suits"] = "".join(draw(st.permutations("dchs")))
    settings["multipliers"] = draw(st.sampled_from([[], [[10, 2], [13, 4]], [[8, 2], [10, 3], [13, 4]]]))
    for relief in ({}, {"seventeen": False}, {"top_two_ends_trick": False}, {"multipliers": []}):
        settings |= relief
        try:
            rules = Rules.from_dict(settings)
        except BadRules:
            continue
        return rules, 3 if rules.seventeen else draw(st.integers(2, 4))
    raise AssertionError(f"Refused for no contradiction: {settings}")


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
