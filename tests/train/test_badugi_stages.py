from random import Random

import pytest

np = pytest.importorskip("numpy")
pytest.importorskip("numba")

from twobad.bots.badugi.master1 import situation  # noqa: E402
from twobad.train.badugi.limit.probing import game_after  # noqa: E402
from twobad.train.badugi.limit.stages import FOLD, STAGES, build_tree, opening_keys, path_to, turns  # noqa: E402

pytestmark = pytest.mark.xdist_group("badugi-training")

TREE = build_tree()


def some_histories(stage, count):
    first, histories = TREE.stages[stage][["first", "histories"]].item()
    return Random(stage).choices(range(first, first + histories), k=count)


def key_at(history, vertex):
    game = game_after(path_to(TREE, history, vertex))
    return situation.key(situation.facts_of(game.view(game.turn)))


@pytest.mark.parametrize("stage", range(0, STAGES, 2))
def test_each_betting_round_has_the_engines_turns_and_stakes(stage):
    for history in some_histories(stage, 10):
        paid = game_after(path_to(TREE, history, 0)).view(None).pot // 2 if stage else 0
        for index, vertex in enumerate(TREE.vertices[stage, : TREE.stages[stage]["vertices"]]):
            game = game_after(path_to(TREE, history, index))
            if vertex["mover"] != situation.NOBODY:
                sensible = len(game.legal_moves()) - (not game.to_call)  # nobody folds for nothing
                assert (vertex["mover"], vertex["last"] - vertex["first"] + 1) == (game.turn, sensible)
            elif vertex["ending"] == FOLD:
                folder = TREE.vertices[stage, vertex["parent"]]["mover"]
                assert game.payoffs()[folder] == -paid - vertex["stake"]
            else:
                assert game.view(None).pot == 2 * (paid + vertex["stake"])


@pytest.mark.parametrize("seat", [0, 1])
def test_histories_that_share_a_block_share_the_key_of_its_every_turn(seat):
    fine = opening_keys(TREE, seat)
    for keys, mask in ((fine & mask, mask) for mask in situation.LEVEL_MASKS[:2]):
        for stage in range(STAGES):
            for history in some_histories(stage, 8):
                twin = int(np.argmax(keys == keys[history]))
                found = [key_at(history, vertex) & mask for vertex in turns(TREE, stage, seat)]
                assert found == [key_at(twin, vertex) & mask for vertex in turns(TREE, stage, seat)]
                assert found[0] == keys[history]
                assert len(set(found)) == len(found)
