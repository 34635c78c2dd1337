import json
import re
import warnings
import zipfile
from random import Random

import pytest
from badugi_deals import check_down, position, random_deal
from hand_histories import STARS, SUMMARY, zipped
from typer.testing import CliRunner

from twobad import replay
from twobad.analysis.histories import BadHistory, examine, files, read, summary, to_phh
from twobad.app import handle
from twobad.cli import app
from twobad.cli.hand_store import list_hands


def numbered(count):
    return "\n\n".join(STARS.replace("#101", f"#{101 + number}") for number in range(count))


def only_hand(text):
    result = read(text.encode())
    assert result["skipped"] == []
    (hand,) = result["hands"]
    return hand


def test_a_cash_hand_with_odd_names_chat_rake_and_a_short_all_in():
    hand = only_hand(STARS)
    assert (hand["id"], hand["time"], hand["hero"]) == ("stars-101", "2024-03-09T07:05:00", 0)
    assert (hand["names"], hand["unit"]) == (["Ann", "Ann: folds", "Zoë"], {"symbol": "€", "decimals": 2})
    assert (hand["net"], hand["rake"]) == ([-150, -200, 325], 25)
    assert (hand["record"]["stacks"], hand["record"]["blinds"]) == ([4000, 120050, 175], [40, 100])
    assert hand["record"]["final"] == ["9s 3h 2d Ac", "?? ?? ?? ??", "8s 6h 5d 4c"]


@pytest.mark.parametrize(("main", "side"), [(290, 255), (280, 265), (305, 240)])
def test_each_pot_is_shown_as_the_file_paid_it(shared, main, side):
    text = (shared / "histories/stars-cash-limit.txt").read_text("utf-8-sig")
    for old, new in (("$2.90 from main", main), ("$2.55 from side", side)):
        text = text.replace(old, f"${new / 100:.2f} {old[6:]}")
    hand = read(text.encode())["hands"][0]
    last = handle({"type": "frames", "seat": 0, **{key: hand[key] for key in ("record", "net", "pots")}})[-1]
    assert [(pot["amount"], pot["shares"]) for pot in last["badugi"]["pots"]] == [
        (main, [main]),
        (side, [side]),
    ]
    assert [chair["payoff"] for chair in last["chairs"]] == hand["net"]


def test_the_summary():
    ann, _, zoe = summary(read(numbered(2).encode())["hands"])
    assert (ann["hero"], ann["hands"], ann["big_blinds"], ann["results"][0]["net"]) == (True, 2, -3, -300)
    assert ann["rates"] == {"enter": 1, "raise": 1, "pat": 2 / 3, "showdown_win": 1}
    assert zoe["rates"]["pat"] == 1


@pytest.mark.parametrize(("name", "count"), [("stars-cash-limit.txt", 4), ("stars-sng-limit.txt", 104)])
def test_every_pokerstars_sample_gives_the_files_own_winners_and_amounts(shared, name, count):
    data = (shared / "histories" / name).read_bytes()
    result = read(data)
    assert (len(result["hands"]), result["skipped"]) == (count, [])
    for hand, text in zip(result["hands"], data.decode().split("PokerStars Game")[1:], strict=True):
        told = re.findall(
            r"Seat \d: (.+?) (?:\([a-z ]+\) )*(?:collected|showed .* won) \(\$?([\d.]+)\)", text
        )
        view = replay(hand["record"]).view(None)
        winners = {hand["names"][seat] for award in view.awards for seat in award.winners}
        assert winners == {name for name, _ in told}
        won = sum(round(float(amount) * 10 ** hand["unit"]["decimals"]) for _, amount in told)
        assert (won + hand["rake"], sum(hand["net"])) == (view.pot, -hand["rake"])


def test_the_tournaments_results_lead_from_each_hands_stacks_to_the_next(shared):
    stacks, breaks = {}, []
    for hand in read((shared / "histories" / "stars-sng-limit.txt").read_bytes())["hands"]:
        seats = list(zip(hand["names"], hand["record"]["stacks"], hand["net"], strict=True))
        if any(stacks.get(name, 1500) != stack for name, stack, _ in seats):
            breaks.append(hand["number"])
        stacks |= {name: stack + net for name, stack, net in seats}
    assert breaks == ["52589367975"]  # the file lacks the hand before this one


def test_the_phh_sample(shared):
    hand = only_hand((shared / "histories" / "alice-carol-wikipedia.phh").read_text())
    assert dict(zip(hand["names"], hand["net"], strict=True)) == {
        "Bob": -4,
        "Carol": 20,
        "Ted": 0,
        "Alice": -16,
    }


@pytest.mark.parametrize(
    ("name", "site"), [("fulltilt-cash-limit-2010.txt", "Full Tilt"), ("merge-pot-limit.txt", "Merge")]
)
def test_another_sites_file_is_named(shared, name, site):
    with pytest.raises(BadHistory, match=site):
        read((shared / "histories" / name).read_bytes())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("end", ["\r\n", "\r", "  \n", "\n\n"])
def test_encodings_line_ends_and_spacing_change_nothing(encoding, end):
    for text in (numbered(2), to_phh(only_hand(STARS)["record"], ["Ann", "Bo", "Zoë"])):
        assert read(text.replace("\n", end).encode(encoding)) == read(text.encode())


@pytest.mark.parametrize(
    ("old", "new", "code", "line"),
    [
        ("Badugi Limit", "Hold'em No Limit", "other_game", 1),
        ("Badugi Limit", "Badugi No Limit", "no_limit", 1),
        ("(€1/€2", "(€1/€3", "bad_stakes", 1),
        ("2024/03/09 7", "2010/09/31 7", "unreadable", 1),
        ("(€40 in", "(€4,00 in", "unreadable", 3),
        ("[Ac 2d 3h Kh]", "[Ac Ac 3h Kh]", "bad_deal", 1),
        ("Ann: bets €1", "Ann: bets €2", "illegal", 21),
        ("Ann: bets €1", "Ann: dances", "unreadable", 21),
        ("Ann: bets €1", "Zoë: bets €1", "out_of_turn", 21),
        ("calls €1", "calls €0.90", "wrong_call", 15),
        ("shows [Ac 2d 3h 9s]", "shows [Ac 2d 3h 7s]", "wrong_cards", 1),
        ("shows [4c 5d 6h 8s]", "shows [4c 5d 6h 9s]", "bad_deal", 1),
        ("shows [4c 5d 6h 8s]", "shows [4c 5d 6h Js]", "wrong_winnings", 1),
        ("pot €5.75", "pot €6.75", "wrong_pot", 1),
        ("Rake €0.25", "Rake €0.30", "wrong_total", 1),
        ("*** SUMMARY ***", "", "unfinished", 37),
        ("Idle: sits out", "x" * 60_000, "too_long", 1),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_hand_is_skipped_with_its_number_line_and_cause(old, new, code, line):
    bad = STARS.replace("#101", "#7").replace(old, new)
    result = read((STARS + bad + STARS.replace("#101", "#102")).encode())
    (skip,) = result["skipped"]
    assert (skip["number"], skip["hand"], skip["code"], skip["line"]) == (2, "7", f"import.{code}", 37 + line)
    assert [hand["number"] for hand in result["hands"]] == ["101", "102"]


def test_a_bad_hand_in_a_phhs_file_loses_only_itself():
    good = to_phh(check_down(position([9, 9])).record())
    parts = [good, good.replace('"FB"', '"NT"'), good.replace("]", "", 1), good.replace("p2 cc", "p9 cc", 1)]
    text = "".join(f"[{number}]\n{part}\n" for number, part in enumerate(parts, 1))
    result = read(text.encode())
    assert [skip["code"] for skip in result["skipped"]] == [
        "import.other_game",
        "import.bad_toml",
        "import.unreadable",
    ]
    assert len(result["hands"]) == 1
    assert "p9 cc" in text.split("\n")[result["skipped"][2]["line"] - 1]


def test_whole_files_that_are_refused(monkeypatch):
    monkeypatch.setattr(files, "MAX_BYTES", 100)
    causes = {
        b" \n": "empty",
        b"PK\x03\x04": "bad_archive",
        b"\x1f\x8b": "packed",
        b"Dear diary": "unknown_format",
        b"x" * 101: "too_large",
    }
    for data, code in causes.items():
        with pytest.raises(BadHistory) as refusal:
            read(data)
        assert refusal.value.code == f"import.{code}"


def mangled(text, random):
    pieces = re.split(r"(\W)", text)
    junk = [
        "",
        "\n",
        "0",
        "-1",
        "9" * 5000,
        "1e999999",
        "nan",
        "??",
        "[",
        '"',
        "\0",
        "٣",
        "true",
        "[[1]]",
        "1.005",
    ]
    for _ in range(random.randint(1, 3)):
        pieces[random.randrange(len(pieces))] = random.choice(junk if random.random() < 0.5 else pieces)
    lines = "".join(pieces).split("\n")
    if random.random() < 0.4:
        lines[random.randrange(len(lines))] = random.choice(lines)
    return "\n".join(lines).encode()


def test_mangled_files_never_crash_and_what_they_import_replays():
    random, texts = Random(0), [STARS, to_phh(random_deal(3, "limit", 3).record(0), "ABC")]
    for _ in range(2000):
        try:
            result = read(mangled(random.choice(texts), random))
        except BadHistory:
            continue
        for hand in json.loads(json.dumps(result))["hands"]:
            assert sum(replay(hand["record"]).payoffs()) == 0


@pytest.mark.parametrize("seed", range(60))
def test_an_exported_hand_imports_as_the_same_deal(seed):
    game = random_deal(seed, "limit", all_in_muck=seed % 2 == 0)
    seat = (..., 0, None)[seed % 3]
    names = [f'P"{number}\\ 🂡' for number in range(game.players)]
    hand = only_hand(to_phh(game.record(seat), names))
    assert (hand["names"], hand["net"]) == (names, game.payoffs())
    assert game.record(seat).items() >= hand["record"].items()


@pytest.mark.parametrize("seed", range(60))
def test_pokerkit_reaches_the_same_stacks(seed):
    pokerkit = pytest.importorskip("pokerkit")
    stack = (200, 12)[seed % 2]
    game = random_deal(seed, "limit", stacks=[stack] * (2 + seed % 5), max_raises=3)
    seat = 0 if any(game.view(None).shown) else ...  # PokerKit gives nothing to a winner that it cannot see
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        *_, state = pokerkit.HandHistory.loads(to_phh(game.record(seat)))
    assert (state.status, state.stacks) == (False, list(game.view(None).stacks))


def test_only_finished_limit_hands_are_exported():
    with pytest.raises(BadHistory, match="Only limit"):
        to_phh(random_deal(1, "pot").record())
    with pytest.raises(BadHistory, match="finished"):
        to_phh(position([9, 9]).record())


def test_importing_twice_adds_nothing(tmp_path, monkeypatch):
    monkeypatch.setenv("TWOBAD_HOME", str(tmp_path))
    path = tmp_path / "hands.txt"
    path.write_text(numbered(3).replace("Rake €0.25", "Rake €0.30", 1), "utf-8")
    for counts in ((2, 0, 1), (0, 2, 1)):
        result = json.loads(CliRunner().invoke(app, ["import", str(path), "--json"]).stdout)
        assert (result["imported"], result["duplicates"], result["skipped"]) == counts
    assert [hand["id"] for hand in list_hands()] == ["stars-103", "stars-102"]
    result = CliRunner().invoke(app, ["import", str(tmp_path / "missing.txt"), str(path)])
    assert result.exit_code == 2
    assert "missing.txt: No such file" in result.stderr
    assert "line 1: skipped hand 1 (#101). The winnings and the rake come to €5.80" in result.stdout


BASE = [-50, -700, 700]
FORMS = {
    "glued-hands.txt": [BASE, BASE],
    "mixed-cash-header.txt": [BASE],
    "ante-all-in.txt": [[-5, 5]],
    "old-date.txt": [BASE],
    "play-money-and-tournament.txt": [BASE, [-50, -700, 750]],
    "club-name.txt": [BASE, [50, -50]],
    "rupee-rs.txt": [BASE],
    "shows-xx.txt": [[-50, -500, 500]],
    "unknown-stacks.phh": [[-1, -2, 3]],
    "regulator-tag.txt": [[-50, -300, 350]],
    "with-summary/hands.txt": [[-50, -300, 350]],
    "with-summary/summary.txt": [],
    "short-ante.phh": [[-4, 2, 2]],
}


@pytest.mark.parametrize("name", FORMS)
def test_each_form_gives_its_right_value_however_it_is_saved(shared, name):
    text = (shared / "histories" / "forms" / name).read_text(encoding="utf-8")
    result = read(text.encode())
    assert ([hand["net"] for hand in result["hands"]], result["skipped"]) == (FORMS[name], [])
    for hand in result["hands"]:
        assert (replay(hand["record"]).view(None).pot, hand["record"]["betting"]) == (hand["pot"], "limit")
    for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-be", "cp1252"):
        assert read(text.replace("\n", " \r\n").encode(encoding)) == result


@pytest.mark.parametrize(
    "header",
    [
        "POKERSTARS GAME #101: BADUGI LIMIT (€1/€2 EUR) - 2024/03/09 - 07:05:00 (CET)",
        "PokerStars Zoom Hand #101:  8-Game (Badugi Limit, €1/€2) - 2024-03-09 7:05 CET",
        "PokerStars Home Game #101: {Tournament #5, Razz No Limit (3/6) - 1999/01/01 1:01:01}"
        "  Badugi Limit (1€/2€) - 2024/03/09 7:05:00 CET",
    ],
)
def test_a_header_is_read_by_its_structure(header):
    assert only_hand(header + STARS[STARS.index("\n") :]) == only_hand(STARS)


def test_names_and_chat_may_hold_the_formats_own_words():
    text = STARS.replace('"Ann: folds"', '"PokerStars Hand #9: Full Tilt Poker Game #3"').replace(
        "Zoë", "Seat 7"
    )
    assert only_hand(text.replace("Vega", "Poker Hand #4 Pot Limit"))["net"] == [-150, -200, 325]


def test_amounts_of_different_kinds_are_not_added_up():
    play = STARS.replace("€", "").replace(" EUR", "").replace("(1/2", "(1.00/2.00")
    texts = [
        STARS,
        play,
        play.replace(":  Badugi", ": Tournament #8, Freeroll Badugi"),
        STARS.replace("€", "Rs. "),
    ]
    results = summary(only_hand(text.replace(" EUR", "")) for text in texts)[0]["results"]
    assert [(it["kind"], it["unit"]["symbol"], it["net"]) for it in results] == [
        ("cash", "€", -150),
        ("play-money", "", -150),
        ("tournament", "", -150),
        ("cash", "₹", -150),
    ]


def test_a_player_all_in_on_the_ante_wins_only_as_much_of_each():
    game = check_down(position([5, 500, 500], (50, 100), antes=[5, 20, 20]))
    assert game.payoffs() == [10, 110, -120]
    assert only_hand(to_phh(game.record()))["net"] == game.payoffs()


@pytest.mark.parametrize("block", [files.BLOCK, 2001])
def test_every_header_is_imported_or_counted_whatever_comes_before_it(block, monkeypatch):
    monkeypatch.setattr(files, "BLOCK", block)
    other = (
        "Full Tilt Poker Game #5: Table X - $1/$2 - Limit Badugi\n*** SUMMARY ***\nTotal pot $9 | Rake $1\n"
    )
    random = Random(1)
    for _ in range(30):
        cut = [STARS[: random.randrange(25, STARS.index("Total pot"))] for _ in range(2)]
        parts = [STARS, *random.choices([STARS, STARS.rstrip(), other, *cut], k=6)]
        result = read("".join(parts).replace("\n", "\r\n").encode(random.choice(["utf-8", "utf-16"])))
        assert len(result["hands"]) == sum(part.rstrip() == STARS.rstrip() for part in parts)
        assert len(result["hands"]) + len(result["skipped"]) == len(parts)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be", "utf-8"])
def test_a_name_survives_wherever_a_block_or_the_file_is_cut(encoding, monkeypatch):
    name = "Zoë玩家" + "🃏" * 20
    data = numbered(2).replace("Zoë", name).encode(encoding)
    inside = data.index("🃏".encode(encoding)[-4:])
    assert read(data[: len(data) // 2 + inside + 3])["hands"][0]["names"][2] == name
    for title in ("🃏" * 500, " " + "🃏" * 500):  # wherever a shorter sample would end
        assert read(f"{title}\n{STARS}".encode(encoding))["hands"][0]["names"][2] == "Zoë"
    for block in range(8):
        monkeypatch.setattr(files, "BLOCK", len(data) // 2 + inside + block)
        assert [hand["names"][2] for hand in read(data)["hands"]] == [name] * 2


def test_a_stray_byte_loses_no_hand():
    data = numbered(3).encode()
    for place in (0, data.index(b"Vega"), data.rindex(b'Ann: folds"')):
        for stray in (b"\x81", b"\xe9", b"\0", b"\xf0\x9f"):
            hands = read(data[:place] + stray + data[place:])["hands"]
            assert [hand["names"][2] for hand in hands] == ["Zoë"] * 3


@pytest.mark.parametrize("part", ["a", '"a"', " 'a.' "])
def test_a_key_of_many_parts_is_refused_unread(part):
    (skip,) = read(f"variant = 'FB'\n{'.'.join([part] * 3000)} = 1".encode())["skipped"]
    assert (skip["code"], skip["line"]) == ("import.unreadable", 2)


@pytest.mark.parametrize("first", ["fold", "check"])
def test_a_newcomers_blind_is_exported_within_the_specification(first):
    pokerkit = pytest.importorskip("pokerkit")
    game = check_down(position([50] * 4, extra_blinds=[0, 0, 2, 0], moves=first))
    text = to_phh(game.record())
    assert "blinds_or_straddles = [1, 2, 0, 0]" in text
    assert only_hand(text)["record"]["extra_blinds"] == [0, 0, 2, 0]
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        *_, state = pokerkit.HandHistory.loads(text)
    assert state.stacks == list(game.view(None).stacks)


def test_an_interrupted_import_of_a_folder_keeps_what_it_has_read(tmp_path, monkeypatch):
    monkeypatch.setenv("TWOBAD_HOME", str(tmp_path / "home"))
    (tmp_path / "2024/march").mkdir(parents=True)
    (tmp_path / "2024/march/HH.TXT").write_text(numbered(5), "utf-8")
    check = files.check

    def interrupted(account):
        if account.number == "104":
            raise KeyboardInterrupt
        return check(account)

    with monkeypatch.context() as patch:
        patch.setattr(files, "check", interrupted)
        assert CliRunner().invoke(app, ["import", str(tmp_path / "2024")]).exit_code == 130
    assert len(list_hands()) == 3
    assert "Imported 2, already there 3" in CliRunner().invoke(app, ["import", str(tmp_path / "2024")]).stdout


@pytest.mark.parametrize(
    ("start", "site"), [("Phenom ", "Phenom Poker"), ("Coin", "CoinPoker"), ("", "GGPoker")]
)
def test_a_room_is_never_given_another_rooms_name(start, site):
    with pytest.raises(BadHistory, match=f"is a {site} history"):
        read(STARS.replace("PokerStars", f"{start}Poker").encode())
    with pytest.raises(BadHistory, match="not a PokerStars"):
        read(STARS.replace("PokerStars", f"Big Blue {start}Poker").encode())


def phh(stacks, actions, more=""):
    fields = f"variant = 'FB'\nblinds_or_straddles = {[2, 4, 0][: len(stacks)]}\nsmall_bet = 4\nbig_bet = 8\n"
    return f"{fields}starting_stacks = {stacks}\nactions = {actions.split(', ')}\n{more}"


def checked_down(dealt, showdown, more=""):
    rounds = ", p1 sd, p2 sd, p1 cc, p2 cc" * 3
    return phh([50, 50], f"d dh p1 {dealt}, d dh p2 KcQdJhTs, p2 cc, p1 cc{rounds}, {showdown}", more)


@pytest.mark.parametrize(
    ("dealt", "shown", "more", "outcome"),
    [
        ("Ac2d3h4s", "Ac2d????", "", [4, -4]),
        ("Ac2d3h4s", "????????", "", [4, -4]),
        ("Ac2d3h4s", "", "", [-4, 4]),
        ("Ac2d3h4s", "Ac9d????", "", "import.wrong_cards"),
        ("????????", "Ac2d????", "", "import.hidden_showdown"),
        ("????????", "Ac2d????", "finishing_stacks = [54, 46]", "import.hidden_showdown"),
        ("????????", "Ac2d????", "finishing_stacks = [46, 54]", [-4, 4]),
        ("????????", "Ac2d????", "winnings = [0, 8]", [-4, 4]),
    ],
)
def test_showing_part_of_a_hand_is_not_a_muck(dealt, shown, more, outcome):
    result = read(checked_down(dealt, f"p1 sm {shown}, p2 sm KcQdJhTs", more).encode())
    assert [it["net"] for it in result["hands"]] + [it["code"] for it in result["skipped"]] == [outcome]


ALL_IN = "d dh p1 Ac2d3h4s, d dh p2 KcQdJhTs, d dh p3 9c9d9h9s, p3 f, "


def test_pokerkits_check_by_the_last_player_with_chips_is_passed_over():
    ending = "p1 sd, p2 sd, " * 3 + "p1 sm Ac2d3h4s, p2 sm KcQdJhTs"
    assert only_hand(phh([50, 1, 50], f"{ALL_IN}p1 cc, {ending}"))["net"] == [1, -1, 0]
    (skip,) = read(phh([50, 50, 50], f"{ALL_IN}p1 cc, p2 cc, p1 cc, {ending}").encode())["skipped"]
    assert "time to draw" in skip["reason"]


def test_a_hand_that_is_shown_all_in_may_still_draw():
    early = "p1 cc, p1 sm Ac2d3h4s, p2 sm KcQdJhTs, p1 sd 4s, p2 sd, d dh p1 4c, "
    assert only_hand(phh([4, 4, 50], ALL_IN + early + "p1 sd, p2 sd, p1 sd, p2 sd"))["net"] == [-4, 4, 0]


def test_a_short_ante_is_trimmed_if_the_file_or_its_results_say_so():
    deal = "d dh p1 KcKdQcQd, d dh p2 JcJdTcTd, d dh p3 Ac2d3h4s, p1 f" + ", p2 sd, p3 sd" * 3
    text = phh([100, 100, 1], deal, "antes = [2, 2, 2]\n")
    assert only_hand(text + "ante_trimming_status = true")["net"] == [-4, 2, 2]
    assert only_hand(text)["net"] == [-4, 0, 4]
    assert only_hand(text + "finishing_stacks = [96, 102, 3]")["net"] == [-4, 2, 2]


def test_a_short_big_blind_costs_what_the_files_writer_charged():
    deal = "d dh p1 KcKdQcQd, d dh p2 JcJdTcTd, d dh p3 Ac2d3h4s, p3 cc, p1 cc"
    deal += ", p1 sd, p2 sd, p3 sd, p1 cc, p3 cc" * 3
    text = phh([50, 3, 50], deal + ", p1 sm KcKdQcQd, p2 sm JcJdTcTd, p3 sm Ac2d3h4s")
    assert only_hand(text)["net"] == only_hand(text + "winnings = [0, 0, 9]")["net"] == [-3, -3, 6]
    assert only_hand(text + "finishing_stacks = [46, 0, 57]")["net"] == [-4, -3, 7]
    assert (
        read(f"{text}finishing_stacks = [45, 0, 58]".encode())["skipped"][0]["code"]
        == "import.wrong_winnings"
    )


def short_stacked(pokerkit, seed):
    """A random hand as PokerKit writes it, and its results there."""
    random = Random(seed)
    blind, stacks = random.choice([2, 4, 10]), range(random.randint(2, 5))
    stacks = [random.randint(1, random.choice([2, 5, 12]) * blind) for _ in stacks]
    antes, trims = random.choice([(0, False), (2, False), (2, True), ({1: blind}, False)])
    automations = tuple(
        it for it in pokerkit.Automation if it.name not in ("HOLE_DEALING", "CARD_BURNING")
    )  # unseeded
    game = pokerkit.FixedLimitBadugi(automations, trims, antes, (blind // 2, blind), blind, 2 * blind)
    state, deck = game(stacks, len(stacks)), random.sample(pokerkit.Deck.REGULAR, 52)
    while state.status:
        if state.can_burn_card():
            state.burn_card(deck.pop())
        elif state.can_deal_hole():
            state.deal_hole(deck.pop())
        elif state.can_stand_pat_or_discard():
            state.stand_pat_or_discard(state.hole_cards[state.stand_patter_or_discarder_index][: seed % 2])
        elif (roll := random.random()) < 0.15 and state.checking_or_calling_amount:
            state.fold()
        elif roll > 0.6 and state.can_complete_bet_or_raise_to():
            state.complete_bet_or_raise_to()
        else:
            state.check_or_call()
    told = {"finishing_stacks": state.stacks} if trims or seed % 3 else {}
    return pokerkit.HandHistory.from_game_state(game, state, _hero=0, **told).dumps(), state.payoffs


@pytest.mark.filterwarnings("ignore::UserWarning")
def test_pokerkits_short_stacked_hands_load_with_its_results_and_can_be_judged_and_exported():
    pokerkit, departed = pytest.importorskip("pokerkit"), []
    for seed in range(150):
        text, net = short_stacked(pokerkit, seed)
        hand = only_hand(text)
        assert (hand["net"], hand["rake"]) == (net, 0), text
        if hand["record"].get("face_value"):
            departed.append(hand["record"].get("dead_antes", False))
            assert only_hand(to_phh(hand["record"], hand["names"], 0, hand)) == hand
            assert examine(hand)["net"] == net[0]
    assert 0 < sum(departed) < len(departed) < 50


def test_a_phh_hand_keeps_the_id_that_the_last_release_gave_it():
    assert only_hand(checked_down("Ac2d3h4s", "p1 sm Ac2d3h4s, p2 sm"))["id"] == "phh-0def292c1b2ace52268a"


def test_an_imported_hand_is_exported_as_itself(shared):
    files = [*shared.glob("histories/stars*"), *shared.glob("histories/forms/*.phh")]
    hands = [only_hand(STARS), *[hand for file in files for hand in read(file.read_bytes())["hands"]]]
    assert len(hands) > 100
    for hand in hands:
        again = only_hand(to_phh(hand["record"], hand["names"], hand["hero"], hand))
        assert again | {"record": None} == hand | {"record": None}
        assert again["record"]["moves"] == hand["record"]["moves"]


def test_a_summary_gives_its_prizes_only_if_it_has_them_all():
    result = read((STARS + SUMMARY).encode())
    finishers = ["Bo (the) Bold", "Ann", "Cy", "Di"]
    assert (len(result["hands"]), result["skipped"]) == (1, [])
    assert result["summaries"] == [
        {"tournament": "77", "prizes": [100050, 60000, 40000], "finishers": finishers}
    ]
    early = SUMMARY.replace("$600.00 (30%)", "still playing")
    assert read(early.encode())["summaries"][0]["prizes"] == []


def test_a_zip_archive_gives_the_hands_of_its_files():
    inside = {"2024/a.TXT": numbered(2).encode("utf-16"), "b.txt": "Dear diary", "c.txt": SUMMARY}
    result = read(zipped(inside | {"__MACOSX/._a.txt": "x", "d.png": "x", "e.txt": zipped(inside)}))
    assert (result["hands"], len(result["summaries"])) == (read(numbered(2).encode())["hands"], 1)
    assert [(it["member"], it["code"]) for it in result["skipped"]] == [
        ("b.txt", "import.unknown_format"),
        ("e.txt", "import.packed"),
    ]


def test_a_zip_archive_that_cannot_be_trusted_is_refused():
    good, bomb = zipped({"a.txt": STARS}), zipped({"a.txt": " " * 3_000_000})
    listing = good.index(b"PK\x01\x02")
    causes = {
        good[:-30]: "bad_archive",
        good[:50] + b"damage" + good[56:]: "bad_archive",
        bomb: "large_archive",
        bomb.replace((3_000_000).to_bytes(4, "little"), bytes([9, 0, 0, 0])): "bad_archive",
        zipped({"a.png": "x"}): "empty_archive",
        good[: listing + 8] + b"\x01" + good[listing + 9 :]: "locked_archive",
        zipped({"a.txt": STARS}, zipfile.ZIP_BZIP2): "locked_archive",
    }
    for data, code in causes.items():
        with pytest.raises(BadHistory) as refusal:
            read(data, 2_000_000)
        assert refusal.value.code == f"import.{code}"
