import json

from twobad.bigtwo import Game


def test_every_vector_has_the_same_turns_legal_moves_and_payoffs(shared):
    lines = (shared / "vectors" / "bigtwo.jsonl").read_text().splitlines()
    assert lines
    for vector in map(json.loads, lines):
        game = Game(vector["hands"], vector["rules"])
        for step in vector["steps"]:
            assert game.turn == step["turn"]
            assert sorted(map(str, game.legal_moves())) == sorted(step["legal"])
            game.play(step["move"])
        assert game.payoffs() == vector["payoffs"]
