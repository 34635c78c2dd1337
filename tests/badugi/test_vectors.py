import json

from twobad import badugi


def test_every_vector(shared):
    lines = (shared / "vectors" / "badugi.jsonl").read_text().splitlines()
    assert len(lines) > 500
    for number, vector in enumerate(map(json.loads, lines), 1):
        steps, payoffs = vector.pop("steps"), vector.pop("payoffs")
        game = badugi.Game(**vector)
        for step in steps:
            assert game.turn == step["turn"], number
            if "to_call" in step:
                raises = step["raise_range"] and tuple(step["raise_range"])
                assert (game.to_call, game.raise_range) == (step["to_call"], raises), number
            game.play(step["move"])
        assert game.payoffs() == payoffs, number
