"""A good request of every kind that the page makes."""

import base64
from functools import cache

from sitting import Device, ask

from twobad import replay
from twobad.analysis import histories
from twobad.analysis.histories.filters import filter_of
from twobad.analysis.histories.prizes import entered


def table_of(device):
    table = {"settings": device.state["settings"], "events": list(device.events)}
    return {"table": table, "deal": device.state["deal"], "step": device.state["step"]}


def coaching_requests(record, seat):
    games = (replay(record, moves) for moves in range(len(record["moves"])))
    game = next(game for game in games if game.turn == seat)
    turn, move = {"record": game.record(seat), "seat": seat}, str(game.legal_moves()[0])
    payoffs = [1000] * len(ask(type="advise", **turn, trials=None)["options"])
    deals = {"game": record["game"], "deals": [turn]}
    return {
        "spot": turn | {"moves": 0},
        "advise": turn | {"trials": [{"payoffs": payoffs, "deals": 500, "work": 0}] * 8},
        "try": turn | {"move": move, "seed": "1"},
        "mark": turn | {"move": move},
        "study": deals,
        "progress": {"studies": ask(type="study", **deals)["found"] * 2},
    }


def good_requests(settings):
    """One of each kind that a table with these settings leads to."""
    shuffle = {"seed": "1", "ticket": {"key": "k", "counter": 1}}
    device = next(it for key in range(99) if (it := Device(str(key), **settings)).finish()["result"] < 0)
    recorded = {"record": device.outcome["record"], "seat": device.outcome["seat"], "names": ["a", "b"]}
    found = dict.fromkeys(["next", "look", "rebuy"], table_of(device) | shuffle)
    found |= dict.fromkeys(["frames", "share", "chances"], recorded) | {
        "play-on": recorded | shuffle | {"moves": 1}
    }
    found["review"] = recorded | {"record": replay(recorded["record"], 1).record()}
    found |= {"new": {"settings": device.state["settings"], **shuffle}, "lesson": {"game": settings["game"]}}
    while not {"step", "move"} <= set(found):
        if device.state["turn"] is None:
            device.next()
        elif device.state["turn"]:
            found["step"] = table_of(device)
            device.send("step")
        else:
            move = device.send("hint")["hint"]
            found["hint"] = found["move"] = table_of(device) | {"move": move}
            device.send("move", move=move)
    found |= coaching_requests(recorded["record"], recorded["seat"])
    found[f"{settings['game']}-holdings"] = found["spot"]
    if settings["game"] == "bigtwo":
        position = {
            "hand": "Ks 9d",
            "counts": [2, 3],
            "rules": {},
            "gone": "2s",
            "pile": "3d",
            "pile_seat": 1,
        }
        found["bigtwo-position"] = position
        deal = {"winner": 0, "cards": [0, 5], "twos": [0, 1], "bombs": [0, 1], "order": [0, 1]}
        rules = {"double_per_two": True, "double_per_bomb": True, "multipliers": [[5, 2]]}
        pad = {"players": 2, "rules": rules, "deals": [deal | {"big_finish": True, "breaker": 1}]}
        return found | {
            "puzzle": {"number": 1, "moves": []},
            "rules": {"rules": rules},
            "pad": pad,
            "adjust": {"rules": rules, "setting": "bombs"},
        }
    text = histories.to_phh(recorded["record"], hero=recorded["seat"]).encode()
    hand, mergers = histories.read(text)["hands"][0], [{"name": "Ann", "into": "Bo"}]
    return found | {
        "badugi-position": {"hand": "Ac 2d 3h Ks", "stacks": [9, 9], "betting": "pot", "moves": ["call"]},
        "chart": found["mark"],
        "opening": {"position": "button", "players": 3, "betting": "pot"},
        "theme": {"theme": "opening", "seed": "1"},
        "examine": {"hands": [hand | {"seat": 0}]},
        "report": {"hands": [histories.examine(hand)], "filter": filter_of(), "mergers": mergers},
        "merge": {"mergers": mergers, "name": "Cy", "into": "Ann"},
        "prizes": {"tournament": "1", "text": "50 30"},
        "payouts": {"hands": [{"names": ["Ann", "Bo"], "stacks": [9, 9]}], "known": entered("1", "50 30")},
        "phh": recorded | {"imported": {key: hand[key] for key in ("id", "unit", "net", "number", "time")}},
        "import": {"base64": base64.b64encode(text).decode()},
        "tallies": {"hands": histories.read(text)["hands"]},
        "equity": {"hands": ["Ac 2d 3h 4s", "5c 6d 7h 8s"], "draws": 0, "dead": "", "keep": ["pat"] * 2},
    }


@cache
def every_request():
    return [
        {"type": kind, **fields}
        for settings in ({"game": "bigtwo", "rules": "stakes", "seats": 2}, {"game": "badugi", "seats": 2})
        for kind, fields in good_requests(settings | {"level": "easy"}).items()
    ]
