import copy
import random
from datetime import date, timedelta
from functools import cache
from pprint import pformat

import pytest
from driving import DESKTOP, LANDSCAPE, NO_WORKERS, PHONE
from membership import HOUSE, Clubber, slow_table
from owning import win
from padding import add_deal, start_pad
from phones import EVENT, Phone
from sitting import Device, all_in_or_raise, ranked_game, simple_move

from twobad.table.protocol.names import MAX_NAME

SIZES = (PHONE, LANDSCAPE, DESKTOP)
looks = pytest.mark.parametrize(
    ("language", "theme", "text_size"), [("en", "light", 100), ("zh-TW", "dark", 100), ("en", "dark", 200)]
)


@pytest.fixture
def player(visit, language, theme, text_size):
    player = visit(script=NO_WORKERS, seed=None, language=language, color_scheme=theme)
    player.press("settings.title")
    player.page.get_by_role("radio", name=f"{text_size}%").check()
    player.press("close")
    return player


def longest(language, length=MAX_NAME):
    """Of the widest letters, and different each time."""
    return "".join(random.choices("WM" if language == "en" else "鬱龘靈鑫", k=length))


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


@looks
@pytest.mark.xdist_group("tables")  # in one process, which prepares them once
@pytest.mark.parametrize("tables", [bigtwo_tables, badugi_tables])
def test_every_table_fits_every_screen(player, tables, language, text_size):
    faults = {}
    for name, device in prepared(tables):
        player.open("")
        player.resume(device)
        player.await_turn()
        faults |= faults_at_every_size(
            player, f"{device.state['settings']['game']}-{name}-{language}-{text_size}"
        )
        assert player.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    assert not faults, pformat(faults)


@looks
def test_every_other_screen_fits(player, language, text_size):
    faults, look = {}, f"{language}-{text_size}"
    game = ranked_game("key", won=True)
    others = [Device("key", n).finish() | {"time": n, "source": "bots"} for n in range(300, 312)]
    player.store(None, [game, *others])
    for route, part in [
        ("games", ".game"),
        ("friends", "select"),
        ("people", ".quick"),
        ("improve", ".tiles"),
        ("you", ".figures"),
        ("events", "select"),
        ("clubs", "select"),
        ("daily", ".panel"),
        ("link", "form"),
        ("recover", "form"),
        ("leaks", ".panel"),
        ("rules/%5B%22Ours%22%2C%7B%7D%5D", ".primary"),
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
        faults |= faults_at_every_size(player, f"{route.replace('/', '-')[:9]}-{look}")
        if route.startswith("review"):
            player.press("review.step-through")
            faults |= faults_at_every_size(player, f"stepping-{look}")
    for key, part in (("options.house-rules", "details"), ("help.title", "h3"), ("settings.title", "select")):
        player.press(key)
        player.page.wait_for_selector(f"dialog {part}")
        faults |= faults_at_every_size(player, f"{key}-{look}")
        player.press("close")
    assert not faults, pformat(faults)


@looks
def test_the_longest_names_and_largest_totals_fit(player, server, language, text_size):
    page, faults, phone = player.page, {}, Phone(server)

    def look(name, part, route=None):
        if route is not None:
            player.open(route)
        page.wait_for_selector(part)
        faults.update(faults_at_every_size(player, f"long-{name}-{language}-{text_size}"))

    win(player, 1)
    player.sign("up", own := longest(language))
    look("account", "tbody td")
    look("you", ".figures", "you")
    look("board", "tr.you", "board")
    look("ratings", "tbody tr", "ratings")
    event = phone.call("events", **EVENT | {"title": longest(language, 40), "listed": True})["code"]
    phone.call(f"events/{event}", type="join", name=longest(language))
    look("event", "tbody tr", f"e/{event}")
    player.press("friends.join")
    look("projector", "li", f"screen/{event}")
    look("events", ".listed", "events")
    host = phone.visit(code := phone.host(longest(language), seats=4, deals=1))
    look("joining", ".join", f"t/{code}")
    player.press("friends.sit")
    host.until(lambda state: state["chairs"][1]["name"] == own)
    host.send(type="fill")
    host.send(type="start")
    look("table", ".fan")
    player.press("friends.table")
    look("seating", "dialog li")
    look("waiting", "[data-code]", "")
    look("seeking", "[role=status]", "quick/classic")
    player.press("cancel")

    player.open("pad")
    player.select("options.players", 12)
    player.press("options.house-rules")
    player.select("rule.multipliers", "[[10,2],[13,4]]")
    for setting in ("double_per_two", "double_per_bomb", "double_on_big_finish"):
        player.field(f"rule.{setting}").check()
    player.press("close")
    look("pad-setup", ".names")
    start_pad(player, *(names := [longest(language, 15) + str(n % 10) for n in range(12)]))
    add_deal(player, **dict.fromkeys(names[1:4], 13))
    page.get_by_label(f"{names[1]}: {player.words['pad.twos']}").select_option("4")
    page.get_by_label(f"{names[1]}: {player.words['pad.bombs']}").select_option("3")
    player.field("pad.big-finish").check()
    look("pad-deal", "dialog .bad:has-text('13,312')")
    player.confirm("named.save")
    look("pad", ".deal")
    player.press("pad.finish")
    look("pad-settled", ".payments")
    assert not faults, pformat(faults)


@looks
def test_a_clubs_screens_fit_with_the_longest_names(player, server, language, text_size):
    faults, own = {}, Clubber(server, longest(language)).found(title=longest(language, 40))
    others = [Clubber(server, longest(language), own.club).join() for _ in range(3)]
    own.ask("settings", title=longest(language, 40), settings=HOUSE)
    Clubber(server, longest(language), own.club).join()
    result = own.send_pad([own, *others], *[[0, 13, 13, 13]] * 300)["result"]
    start = f"{date.today() + timedelta(days=2)}T20:00"
    (night,) = own.ask("nights", title=longest(language, 40), start=start, zone="UTC", weekly=True)["nights"]
    for one in others:
        one.ask("night", type="coming", night=night["id"], next=night["next"])
    own.send_pad([own, *others], [0, 1, 1, 1], key="short")
    table = slow_table(own, *others[:2])
    player.store("token", own.token)
    for route, part in [
        ("people", ".listed"),
        ("", "[data-code]"),
        (f"c/{own.club}", ".result"),
        (f"c/{own.club}/calendar", ".small"),
        (f"c/{own.club}/results", ".result"),
        (f"c/{own.club}/result/{result + 1}", ".deal"),
        (f"c/{own.club}/members", "li"),
        (f"t/{table}", ".fan"),
        (f"c/{own.club}/standings", ".form"),
    ]:
        player.open(route)
        player.page.wait_for_selector(part)
        name = "".join(word for word in route.split("/") if word.islower())
        faults |= faults_at_every_size(player, f"long-club-{name}-{language}-{text_size}")
    player.page.locator(".who button").first.click()
    player.sees("season.against")
    faults |= faults_at_every_size(player, f"long-rivals-{language}-{text_size}")
    assert not faults, pformat(faults)


def test_the_check_sees_each_kind_of_fault(visit):
    player = visit(script=NO_WORKERS)
    player.sees("home.deal")
    player.page.add_style_tag(
        content="""h1 { width: 20px; flex: none !important; overflow: hidden; text-wrap: nowrap }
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
