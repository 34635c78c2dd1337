"""A batch goes on from the engine's positions exactly as the engine does."""

import copy
from random import Random

import pytest
from bigtwo_tables import TABLES

np = pytest.importorskip("numpy")
pytest.importorskip("numba")

import twobad  # noqa: E402
from twobad import badugi, bigtwo, bots  # noqa: E402
from twobad.fast import badugi as fast_badugi  # noqa: E402
from twobad.fast import bigtwo as fast_bigtwo  # noqa: E402

pytestmark = pytest.mark.slow


def every_position(game, random, weights=lambda moves: None):
    yield game.copy()
    while not game.over:
        game.play(random.choices(game.legal_moves(), weights(game.legal_moves()))[0])
        yield game.copy()


def big_two_positions():
    random, games = Random(1), []
    for seed, (rules, players) in enumerate([*TABLES.values(), *[TABLES["pay-for-all"]] * 12]):
        games += every_position(
            bigtwo.Game.deal(rules, players, seed, leader=1 if seed % 4 == 3 else None), random
        )
    typed = bigtwo.position("Ks Kh 9d 5c 4d", [5, 3, 1, 4], "hong-kong", gone="2s 2h", pile="8d", pile_seat=2)
    return games + [twobad.sample(typed, seed) for seed in range(5)]


def test_big_two_has_the_engines_moves_and_payoffs_from_every_position():
    games, random = big_two_positions(), Random(2)
    before = [game.record() for game in games]
    batch = fast_bigtwo.Batch.from_games(games)
    assert [game.record() for game in games] == before
    while not batch.over.all():
        (offsets, cards), choices = batch.legal_moves(), np.zeros(batch.size, int)
        assert batch.turn.tolist() == [-1 if game.over else game.turn for game in games]
        for number, game in enumerate(games):
            masks, moves = cards[offsets[number] : offsets[number + 1]].tolist(), game.legal_moves()
            assert sorted(masks) == sorted(move.mask for move in moves)
            if moves:
                game.play(move := random.choice(moves))
                choices[number] = masks.index(move.mask)
        batch.step(choices)
    assert [row[: game.players] for row, game in zip(batch.payoffs().tolist(), games, strict=True)] == [
        game.payoffs() for game in games
    ]
    assert batch.winner.tolist() == [game.winner for game in games]


def test_a_broken_duty_is_remembered():
    game = bigtwo.Game(["3d Ks 5c", "4d", "9c 9d"], {"duties": "next", "pay_for_all": True}, leader=0)
    game.play("3d")
    assert fast_bigtwo.Batch.from_games([game]).step([0]).tolist() == [[-4, 4, 0]]


def test_big_twos_master_judges_a_position_as_the_plain_one_does():
    games = [game for game in big_two_positions()[::9] if not game.over]
    batch, plain = fast_bigtwo.Batch.from_games(games), bots.load("bigtwo/master")
    (offsets, cards), chances = batch.legal_moves(), fast_bigtwo.BatchMaster().judge(batch).probabilities
    for number, game in enumerate(games):
        own = slice(*offsets[number : number + 2])
        expected = {it.move.mask: it.probability for it in plain.assess(game.view(game.turn))}
        assert dict(zip(cards[own].tolist(), chances[own], strict=True)) == pytest.approx(expected)


def badugi_positions():
    random, games = Random(1), []
    for seed in range(16):
        stacks = [random.choice([9, 40, 200]) for _ in range(2 + seed % 2)]
        game = badugi.Game.deal(stacks, (1, 2), ["limit", "pot", "half-pot"][seed % 3], seed=seed)
        games += every_position(game, random, lambda moves: [0.1] + [1] * (len(moves) - 1))
    return games


def test_badugi_draws_the_games_own_stub_and_masters_play_on_alike():
    games, plain = badugi_positions(), bots.load("badugi/master", 5)
    batch, master = fast_badugi.Batch.from_games(games), fast_badugi.BatchMaster(seed=5)
    assert batch.options.tolist() == [len(game.legal_moves()) for game in games]
    while not batch.over.all():
        batch.step(*master.act(batch))
    for game, hands, payoffs in zip(games, batch.hands.tolist(), batch.payoffs().tolist(), strict=True):
        while not game.over:
            game.play(plain.act(game.view(game.turn)))
        assert payoffs[: game.players] == game.payoffs()
        for seat in range(game.players):
            assert tuple(fast_badugi.layout.cards_in(hands[seat])) == game.view(seat).hand


def test_badugi_goes_on_past_a_reshuffle_with_no_card_in_two_hands():
    game, games = badugi.Game.deal([200] * 8, seed=1), []
    while not game.over:
        games.append(game.copy())
        game.play(game.legal_moves()[-1 if game.phase == "drawing" else 1])
    batch = fast_badugi.Batch.from_games(games, seed=1)
    while not batch.over.all():
        batch.step(np.where(batch.options == 16, 15, 1))
        assert (np.bitwise_count(np.bitwise_or.reduce(batch.hands, 1)) == 32).all()


@pytest.mark.parametrize(
    ("fast", "games", "cause"),
    [
        (fast_bigtwo, [], "from 1 up, not 0"),
        (fast_badugi, [], "from 1 up, not 0"),
        (fast_bigtwo, bigtwo.Game.deal(), "a list of games"),
        (fast_bigtwo, [badugi.Game.deal()], "not a game of Big Two"),
        (fast_bigtwo, [twobad.replay(bigtwo.Game.deal().record(0))], "unknown cards"),
        (fast_bigtwo, [bigtwo.Game([twobad.cards.DECK[:26], twobad.cards.DECK[26:27]])], "up to 18 cards"),
        (fast_badugi, [twobad.replay(badugi.Game.deal().record(0))], "unknown cards"),
        (fast_badugi, [badugi.Game.deal([9, 9], antes=[1, 1])], "has antes"),
    ],
)
def test_what_a_batch_cannot_hold_is_refused(fast, games, cause):
    with pytest.raises(twobad.Refusal, match=cause):
        fast.Batch.from_games(games)


@pytest.mark.parametrize("fast", [fast_bigtwo, fast_badugi])
def test_writing_to_a_batchs_arrays_raises(fast):
    batch = copy.deepcopy(fast.Batch(3, seed=1))
    names = [name for name in dir(batch) if isinstance(getattr(type(batch), name, None), property)]
    assert {"turn", "over", "hands", "options"} < set(names)
    for name in names:
        with pytest.raises(ValueError, match="read-only"):
            getattr(batch, name)[0] = 0
