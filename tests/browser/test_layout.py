import copy
from functools import cache
from pprint import pformat

import pytest
from driving import DESKTOP, LANDSCAPE, NO_WORKERS, PHONE
from sitting import Device, all_in_or_raise, ranked_game, simple_move

SIZES = (PHONE, LANDSCAPE, DESKTOP)
both_scripts = pytest.mark.parametrize(("language", "theme"), [("en", "light"), ("zh-TW", "dark")])


def bigtwo_tables():
    for seats, rules in [
        (2, "taiwan"),
        (3, "stakes"),
        (3, {"seventeen": True}),
        (4, "stakes"),
        (4, "classic"),
    ]:
        name = f"{seats}-{rules if isinstance(rules, str) else 'seventeen'}"
        devices = (Device(str(key), seats=seats, rules=rules, deals=1) for key in range(200))
        device = next(it for it in devices if it.to_own_turn() and len(pile_of(it.state)) == 5)
        yield f"{name}-playing", device
        device = copy.copy(device)
        device.finish()
        yield f"{name}-over", device


def pile_of(state):
    played = [step["set"]["cards"] for step in state["bigtwo"]["history"] if step["set"]]
    return played[-1] if played else []


def badugi_tables():
    for seats in range(2, 9):
        turns, endings = [], []
        for key in range(25):
            device = Device(str(key), game="badugi", betting="pot", seats=seats, level="easy")
            device.events[0]["chips"] = [400, 400, *range(2, seats)]
            device.send("look")
            while device.to_own_turn():
                turns += [copy.copy(device)] if device.state["badugi"]["raise_range"] else []
                device.send("move", move=(all_in_or_raise if key % 2 else simple_move)(device.state))
            endings.append(device)
        for name, devices in (("playing", turns), ("over", endings)):
            yield f"{seats}-{name}", max(devices, key=clutter)


@cache
def prepared(tables):
    return list(tables())


def clutter(device):
    return len(device.state["badugi"]["pots"]), device.state["step"]


def faults_at_every_size(player, name):
    faults = {}
    for size in SIZES:
        player.page.set_viewport_size(size)
        faults[f"{name} at {size['width']}"] = player.layout_faults(name)
    return {where: found for where, found in faults.items() if found}


@both_scripts
@pytest.mark.xdist_group("tables")  # in one process, which prepares them once
@pytest.mark.parametrize("tables", [bigtwo_tables, badugi_tables])
def test_every_table_fits_every_screen(visit, tables, language, theme):
    player, faults = visit(script=NO_WORKERS, language=language, color_scheme=theme), {}
    for name, device in prepared(tables):
        player.open("")
        player.resume(device)
        player.await_turn()
        faults |= faults_at_every_size(player, f"{device.state['settings']['game']}-{name}-{language}")
        assert player.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert not faults, pformat(faults)


@both_scripts
def test_every_other_screen_fits(visit, language, theme):
    player, faults = visit(script=NO_WORKERS, language=language, color_scheme=theme), {}
    game = ranked_game("key", won=True)
    others = [Device("key", n).finish() | {"time": n, "source": "bots"} for n in range(300, 312)]
    player.store(None, [game, *others])
    for route, part in [
        ("games", ".game"),
        ("friends", "select"),
        ("board", ".panel"),
        ("account", "form"),
        ("equity", ".share"),
        ("coach", ".habit"),
        ("drill/bigtwo", ".fan"),
        ("position", "[data-pick]"),
        ("charts", "table"),
        ("drill/theme/breaking", ".fan"),
        ("pad", "form"),
        ("puzzles", ".grid"),
        ("puzzles/1", ".fan"),
        (f"review/{game['id']}", "dialog figure"),
        ("", ".points"),
    ]:
        player.open(route)
        player.page.wait_for_selector(part)
        faults |= faults_at_every_size(player, f"{route.replace('/', '-')[:9]}-{language}")
        if route.startswith("review"):
            player.press("review.step-through")
            faults |= faults_at_every_size(player, f"stepping-{language}")
    assert not faults, pformat(faults)


def test_the_check_sees_each_kind_of_fault(visit):
    player = visit(script=NO_WORKERS)
    player.sees("home.deal")
    player.page.add_style_tag(
        content="""h1 { width: 20px; flex: none !important; overflow: hidden }
        .hand { translate: 150px; z-index: 1 } .points span { font-size: 9px !important }
        select { height: 30px !important; min-height: 0 !important }"""
    )
    kinds = {fault.split(":")[0] for fault in player.layout_faults("broken")}
    assert kinds >= {"clipped", "covered", "tiny", "30 px high"}


def test_a_notch_covers_nothing(visit):
    player = visit(script=NO_WORKERS, size={"width": 844, "height": 390})
    insets = {"left": 47, "right": 47, "bottom": 21}
    player.page.context.new_cdp_session(player.page).send(
        "Emulation.setSafeAreaInsetsOverride", {"insets": insets}
    )
    player.store("table.badugi", Device(game="badugi", seats=8).saved())
    for route, part in [("", ".points"), ("friends", "select"), ("play/badugi", ".fan")]:
        player.open(route)
        player.page.wait_for_selector(part)
        boxes = player.page.locator("button, a, input, h1, .plate").evaluate_all(
            "(all) => all.map((one) => one.getBoundingClientRect()).filter((box) => box.width)"
        )
        assert min(box["left"] for box in boxes) >= 47 and max(box["right"] for box in boxes) <= 844 - 47
