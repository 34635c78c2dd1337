import json

from driving import NO_WORKERS, Player
from playwright.sync_api import expect
from sitting import Device, simple_move

FULL_DISK = """
const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (...given) {
  if (window.full) throw new DOMException("full", "QuotaExceededError");
  return put.apply(this, given);
};
"""
BLOCKED = "indexedDB.open = () => { throw new DOMException('blocked', 'SecurityError'); }"


def near_its_end(key):
    device = Device(key, seats=2)
    while device.to_own_turn():
        if min(device.state["bigtwo"]["counts"]) <= 2:
            return device
        device.send("move", move=simple_move(device.state))
    return None


def test_a_move_that_cannot_be_saved_is_not_shown(visit):
    player = visit(script=f"{NO_WORKERS}; {FULL_DISK}")
    player.resume(next(it for key in range(99) if (it := near_its_end(str(key)))))
    player.await_turn()
    player.take_hint()
    position, saved = player.position, player.stored("table.bigtwo")
    player.page.evaluate("full = true")
    player.page.locator(".play" if player.selected else ".pass").click()
    player.sees("problem.storage-full")
    player.inspect("storage-full")
    assert (player.position, player.stored("table.bigtwo")) == (position, saved)
    player.moved(lambda: player.press("problem.without-saving"))
    player.finish_deal()
    assert player.stored("table.bigtwo") == saved


def test_blocked_storage_is_explained_and_the_game_still_plays(visit):
    player = visit(script=f"{NO_WORKERS}; {BLOCKED}")
    player.sees("storage.blocked")
    player.choose("game.badugi")
    player.select("options.players", 2)
    player.press("home.deal")
    player.finish_deal()
    player.sees("badugi.again")


def test_safari_is_told_how_to_install_and_storage_is_asked_to_persist(visit):
    player = visit(
        script="window.Worker = undefined; navigator.standalone = false;"
        "navigator.storage.persist = () => (window.asked = true)"
    )
    player.sees("offline.iphone")
    player.press("home.deal")
    player.await_turn()
    assert player.page.evaluate("asked")


def test_two_tabs_cannot_both_move(visit):
    first = visit(script=NO_WORKERS)
    first.press("home.deal")
    first.await_turn()
    second = Player(first.page.context.new_page())
    second.page.goto(first.page.url)
    second.await_turn()
    second.follow_hint()
    second.await_turn()
    first.press("table.hint")
    first.sees("problem.other-tab")
    first.moved(lambda: first.press("problem.continue-here"))
    assert (first.position, first.hand) == (second.position, second.hand)


def test_an_abandoned_game_is_a_loss_and_uses_its_counter(visit):
    player = visit(script=NO_WORKERS)
    player.press("home.deal")
    player.await_turn()
    player.press("home")
    player.press("home.new-game")
    player.press("home.abandon-yes")
    player.await_turn()
    (game,) = player.stored()
    assert (game["won"], game["points"], game["ticket"]["counter"]) == (False, 0, 0)
    assert player.stored("table.bigtwo")["forfeit"]["ticket"]["counter"] == 1


def test_export_and_import_with_damaged_files_changing_nothing(visit, tmp_path):
    old = visit(script=NO_WORKERS)
    old.select("options.rules", "stakes")
    old.press("home.deal")
    old.skip_to_end()
    old.open("games")
    with old.page.expect_download() as download:
        old.press("data.export")
    text = download.value.path().read_text(encoding="utf-8")
    spoilt = json.loads(text)
    spoilt["games"].append({"id": "half a game"})

    new = visit(script=NO_WORKERS, seed=2)
    new.open("games")

    def offer(content):
        new.page.locator("input[type=file]").set_input_files(
            {"name": "a.json", "mimeType": "text/plain", "buffer": content}
        )

    for content, message in [
        (text[:-40], "cut short"),
        ('{"other": 1}', "not written by twobad"),
        (json.dumps(json.loads(text) | {"format": 99}), "newer twobad"),
        (text.replace('"game":"bigtwo","level"', '"game":"chess","level"', 1), "damaged"),
        (json.dumps(spoilt), "Game 2 in that file"),
    ]:
        offer(content.encode())
        expect(new.page.get_by_role("alert")).to_contain_text(message)
        assert (new.stored(), new.stored("chips")) == ([], None)
    for encoding, added in (("utf-16", "1 game"), ("utf-8-sig", "0 games")):
        offer(json.dumps(json.loads(text), indent=2).replace("\n", "\r\n").encode(encoding))
        if encoding == "utf-16":
            new.confirm("data.settings-yes")
        expect(new.page.locator(".imported")).to_contain_text(added)
    for key in (None, "chips", "table.bigtwo", "preferences"):
        assert new.stored(key) == old.stored(key)
    new.inspect("games")


def test_the_stack_at_stakes_is_true_after_giving_up_topping_up_and_going_broke(visit):
    player = visit(script=NO_WORKERS)

    def start_over():
        player.press("home")
        player.press("home.new-game")
        player.press("home.abandon-yes")
        player.await_turn()

    player.select("options.rules", "stakes")
    player.press("home.deal")
    player.await_turn()
    assert player.stored("chips") == 990
    start_over()
    assert (player.stored("chips"), player.stored()[0]["result"]) == (980, -10)

    player.press("home")
    player.resume(next(it for n in range(99) if (it := stakes(str(n))).outcome["result"] < 0))
    player.press("table.top-up")
    expect(player.button("table.top-up")).to_have_count(0)
    player.leave()
    assert player.stored("chips") == 1000

    player.store("chips", -10)
    player.press("home.deal")
    player.await_turn()
    assert player.stored("chips") == 990


def stakes(key):
    device = Device(key, rules="stakes", chips=260)
    device.finish()
    return device
