"""One property suite for every game and rule set, on random play."""

import json
import pickle
from random import Random

import pytest
from bigtwo_tables import TABLES, mixes
from hypothesis import given, settings
from hypothesis import strategies as st

import twobad
from twobad import badugi, bigtwo
from twobad.cards import DECK, UNKNOWN, cards_text, parse_cards

SEEDS = st.integers(0, 2**256)


def bigtwo_games(tables):
    return st.builds(lambda table, seed: bigtwo.Game.deal(*table, seed), tables, SEEDS)


def badugi_games(betting):
    stacks = st.lists(st.integers(1, 12) | st.integers(1, 300), min_size=2, max_size=8)
    blinds = st.sampled_from([(1, 2), (2, 5), (5, 10), (1, 1)])
    return st.builds(badugi.Game.deal, stacks, blinds, st.just(betting), st.integers(1, 4), seed=SEEDS)


GAMES = {
    **{name: (bigtwo_games(st.just(TABLES[name])), 3) for name in TABLES},
    "bigtwo-mixes": (bigtwo_games(mixes()), 20),
    **{f"badugi-{betting}": (badugi_games(betting), 12) for betting in ("limit", "pot", "half-pot")},
}


def for_every_game(check):
    """Make a test that runs `check(game, random)` on fresh deals of every kind."""

    @pytest.mark.parametrize("kind", GAMES)
    def test(kind):
        games, examples = GAMES[kind]

        @settings(max_examples=examples)
        @given(games, st.integers(0, 2**32))
        def run(game, seed):
            check(game, Random(seed))

        run()

    return test


def some_move(game, random):
    """Folds are made rare, or few deals of Badugi would reach a draw."""
    moves = game.legal_moves()
    move = random.choice(moves)
    return random.choice(moves) if str(move) == "fold" and random.random() < 0.9 else move


def turns(game, random):
    """Play to the end, pausing before each move and after the last."""
    for _ in range(2000):
        yield
        if game.over:
            return
        game.play(some_move(game, random))
    raise AssertionError("The game does not end")


def finish(game, random):
    for _ in turns(game, random):
        pass
    return game


def views(game):
    return [game.view(seat) for seat in (None, *range(game.players))]


def cards_in(value):
    """Every card that can be reached from a view."""
    if isinstance(value, twobad.Card):
        return {value}
    if isinstance(value, bigtwo.View):
        value = [getattr(value, name) for name in value.__dataclass_fields__]
    elif hasattr(value, "cards"):
        value = value.cards
    return set().union(*map(cards_in, value)) if isinstance(value, tuple | list) else set()


@for_every_game
def test_every_game_ends_and_its_payoffs_sum_to_zero(game, random):
    finish(game, random)
    assert game.turn is None and not game.legal_moves()
    assert len(game.payoffs()) == game.players and sum(game.payoffs()) == 0
    with pytest.raises(twobad.IllegalMove):
        game.play("pass")


@for_every_game
def test_no_card_or_chip_is_lost_or_doubled(game, random):
    dealt = [set(game.view(seat).hand) for seat in range(game.players)]
    for _ in turns(game, random):
        public, *own = views(game)
        if isinstance(game, bigtwo.Game):
            for seat, view in enumerate(own):
                played = [card for mover, move in view.history if mover == seat for card in move.cards]
                assert sorted(map(str, [*view.hand, *played])) == sorted(map(str, dealt[seat]))
                assert len(view.hand) == public.counts[seat]
        else:
            live = [card for view in own if not view.folded[view.seat] for card in view.hand]
            assert len(set(live)) == len(live) == 4 * public.folded.count(False)
            assert sum(public.stacks) + (0 if game.over else public.pot) == sum(game.rules.stacks)
            assert min(public.stacks) >= 0


@for_every_game
def test_legal_moves_are_listed_once_and_each_can_be_played_as_text(game, random):
    for _ in turns(game, random):
        moves = list(game.legal_moves())
        assert bool(moves) != game.over and len(set(map(str, moves))) == len(moves)
        for view in views(game):
            assert list(view.legal_moves) == (moves if view.seat == game.turn else [])
        for move in random.sample(moves, min(len(moves), 1)):
            as_move, as_text = game.copy(), game.copy()
            as_move.play(move)
            as_text.play(str(move))
            assert as_move.record() == as_text.record()


@for_every_game
def test_a_refused_move_gives_a_reason_and_changes_nothing(game, random):
    for _ in turns(game, random):
        cards = cards_text(random.sample(game.view(game.turn).hand + DECK[:5], random.randint(1, 5)))
        texts = ["", "x", "pass", "check", "call", "pat", "show", "raise -1", "bet 1.5", f"raise {10**9}"]
        before, twin = (game.record(), game.view(game.turn)), game.copy()
        try:
            twin.play(random.choice([*texts, cards, cards, cards, f"discard {cards}", None, 3]))
        except twobad.IllegalMove as refusal:
            assert refusal.code in refusal.sentences and "{" not in str(refusal)
            assert (twin.record(), twin.view(twin.turn)) == before
        else:
            assert twin.record()["moves"][-1] in map(str, game.legal_moves())


@for_every_game
def test_copies_and_views_are_independent_of_the_game(game, random):
    for _ in range(random.randrange(12)):
        if not game.over:
            game.play(some_move(game, random))
    seen, twin, record = views(game), game.copy(), game.record()
    frozen = pickle.loads(pickle.dumps(seen))
    finish(game, random)
    assert seen == frozen == views(twin) and twin.record() == record
    for move in game.record()["moves"][len(record["moves"]) :]:
        twin.play(move)
    assert twin.record() == game.record()
    with pytest.raises(AttributeError):
        seen[1].hand = ()


@for_every_game
def test_records_replay_whole_in_part_and_as_one_seat_saw_them(game, random):
    seat = random.choice([None, *range(game.players)])
    seen = [game.view(seat) for _ in turns(game, random)]
    stop = random.randrange(len(seen))
    whole, own = json.loads(json.dumps([game.record(), game.record(seat)]))
    assert views(twobad.replay(whole)) == views(game)
    for record in (whole, own):
        again = twobad.replay(record)
        assert again.payoffs() == game.payoffs() and again.record(seat) == own
        assert twobad.replay(record, stop).view(seat) == seen[stop]
        unfinished = twobad.replay(record, stop).record(seat)
        assert twobad.replay(unfinished).view(seat) == seen[stop]


@for_every_game
def test_no_view_or_record_holds_a_card_that_the_seat_never_saw(game, random):
    seat = random.choice([None, *range(game.players)])
    known = set()
    for _ in turns(game, random):
        view = game.view(seat)
        known |= set(view.hand)
        if isinstance(game, bigtwo.Game):
            known |= {card for _, move in view.history[-1:] for card in move.cards}
            known |= set(view.dragon) if game.over and not view.history else set()
            if game.over and game.rules.shows_hands:
                known |= {card for other in range(game.players) for card in game.view(other).hand}
        else:
            showed = {event.seat for event in view.history if event.action == "show"}
            forced = () if showed or any(view.mucked) else view.showdown_order if game.over else ()
            known |= {card for other in (*showed, *forced) for card in game.view(other).hand}
        assert cards_in(view) <= known
    words = set(json.dumps(game.record(seat)).replace('"', " ").split())
    assert {card for card in DECK if card.text in words} <= known


@for_every_game
def test_a_view_is_the_same_when_hidden_cards_are_swapped(game, random):
    seat = random.randrange(game.players)
    for _ in range(random.randrange(30)):
        if not game.over:
            game.play(some_move(game, random))
    whole, own = game.record(), json.dumps(game.record(seat))
    hidden = [card.text for card in DECK if card.text not in own]
    for _ in range(4 if len(hidden) > 1 else 0):
        first, second = random.sample(hidden, 2)
        swapped = json.dumps(whole).replace('"', ' " ')
        swapped = " ".join({first: second, second: first}.get(word, word) for word in swapped.split(" "))
        try:
            other = twobad.replay(json.loads(swapped.replace(' " ', '"')))
        except twobad.RecordError:
            continue  # the swap moved the first lead, broke a duty or changed a reshuffle
        assert other.view(seat) == game.view(seat) and other.record(seat) == game.record(seat)


@pytest.mark.parametrize("seed", range(5))
def test_a_badugi_record_replays_through_a_reshuffle(seed):
    game = badugi.Game.deal([50] * 8, seed=seed)
    while not game.over:
        moves = game.legal_moves()
        quiet = [move for move in moves if str(move) in ("check", "call", "show")]
        game.play(quiet[0] if quiet else max(moves, key=lambda move: len(move.cards)))
    assert len(parse_cards(game.record()["drawn"])) == 96
    assert views(twobad.replay(game.record())) == views(game)
    again = twobad.replay(game.record(2))
    assert again.view(2) == game.view(2) and UNKNOWN in twobad.replay(game.record(2), 0).view(3).hand
