"""Set positions and random play for the Badugi tests."""

from random import Random

from twobad import badugi

# Best first, so that a test needs cards of its own only where they matter.
HANDS = (
    "Ac 2d 3h 4s",
    "Ad 2h 3s 5c",
    "Ah 2s 3c 6d",
    "As 2c 3d 7h",
    "4c 5d 6h 8s",
    "4d 5h 6s 9c",
    "4h 5s 6c Td",
    "7c 8d 9h Js",
)


def position(stacks, blinds=(1, 2), betting="limit", moves="", hands=None, **settings):
    """A deal after some moves, given with commas between them."""
    game = badugi.Game(stacks, blinds, betting, hands=hands or HANDS[: len(stacks)], seed=0, **settings)
    return play(game, moves)


def play(game, moves):
    for move in filter(None, moves.split(",")):
        game.play(move)
    return game


def check_down(game, until=None):
    """Check, call, stand pat and show: to the end, or to the start of a (round, phase)."""
    while not game.over and (game.round, game.phase) != until:
        game.play({"drawing": "pat", "showdown": "show"}.get(game.phase, "call" if game.to_call else "check"))
    return game


def random_deal(seed, betting=None, players=None, stacks=None, **settings):
    """A finished deal in which folds are rare."""
    random = Random(seed)
    stacks = stacks or [random.choice((3, 9, 30, 200)) for _ in range(players or random.randint(2, 8))]
    betting = betting or random.choice(("limit", "pot", "half-pot"))
    game = badugi.Game.deal(stacks, (1, 2), betting, seed=seed, **settings)
    while not game.over:
        moves = game.legal_moves()
        game.play(random.choice(moves[1:] if game.phase == "betting" and random.random() < 0.7 else moves))
    return game
