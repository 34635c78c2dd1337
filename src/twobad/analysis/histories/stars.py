"""Reads PokerStars histories, cash and tournament."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, pairwise

from twobad.analysis.histories.account import Account, Action
from twobad.analysis.histories.refusals import BadHistory
from twobad.cards import CardError, cards_text, parse_cards

FORMAT = "PokerStars"

_SUM = r"[$€£₹]?(\d[\d,]{0,18}(?:\.\d{1,2})?)"
_START = re.compile(r"(?m)^[ \t]{0,40}PokerStars (?:Zoom |Home Game )?(?:Game|Hand) #(\d{1,20}):")
_STAKES = re.compile(rf"\({_SUM}/{_SUM}(?: [A-Z]{{3}})?\)")
_GAME = re.compile(
    r"Hold'em|Omaha(?: Hi/Lo)?|Courchevel|Razz|7 Card Stud(?: Hi/Lo)?"
    r"|(?:Triple|Single) Draw|5 Card Draw|Badeucy|Badacey"
)
_TIME = re.compile(r"(\d{4})/(\d\d?)/(\d\d?) (\d\d?):(\d\d):(\d\d)(?: ([A-Z]{2,5}))?")
_TABLE = re.compile(r"Table '(.*)' .*Seat #(\d{1,2}) is the button")
_SEAT = re.compile(rf"Seat (\d{{1,2}}): (.+) \({_SUM} in chips[^()]*\)")
_POST = re.compile(rf"posts (small blind|big blind|small & big blinds|the ante) {_SUM}( and is all-in)?")
_WAGER = re.compile(rf"(calls|bets|raises) (?:{_SUM} to )?{_SUM}(?: and is all-in)?")
_DISCARD = re.compile(r"discards ([1-4]) cards?(?: \[(.*)\])?")
_DEALT = re.compile(r"(?: \[([^\]]*)\])? \[([^\]]*)\]")
_COLLECTED = re.compile(rf" collected {_SUM} from (?:main |side )?pot(?:-\d)?")
_TOTAL = re.compile(rf"Total pot {_SUM}.*\| Rake {_SUM}")
_SHOWN = re.compile(r"(?:shows|folds) \[([^\]]*)\].*")
_MUCKED = re.compile(r"Seat (\d{1,2}): .* mucked \[([^\]]*)\]")
_IDLE = ("sits out", "is sitting out", "doesn't show hand", "mucks hand")

Line = tuple[int, str]


def recognises(text: str) -> bool:
    return _START.search(text) is not None


def split(text: str) -> Iterator[tuple[int, str | None, str]]:
    """Each hand's first line, number and text."""
    line, place = 1, 0
    for start, following in pairwise(chain(_START.finditer(text), [None])):
        assert start is not None
        line += text.count("\n", place, start.start())
        place = start.start()
        yield line, start[1], text[place : following.start() if following else None].rstrip()


def parse(text: str, first: int) -> Account:
    lines = [(number, line) for number, raw in enumerate(text.split("\n"), first) if (line := raw.strip())]
    return _Reader(lines).account


class _Reader:
    def __init__(self, lines: list[Line]) -> None:
        header = lines[0][1][:1000]
        betting, stakes = _game_of(header)
        tournament = re.search(r"Tournament #(\d+)", header)
        self.symbol = "" if stakes[0][1].isdigit() else stakes[0][1]
        self.decimals = 2 if self.symbol or "." in stakes[0] else 0
        summary = next((place for place, (_, line) in enumerate(lines) if line == "*** SUMMARY ***"), None)
        if any(line == "Hand cancelled" for _, line in lines):
            raise BadHistory("import.cancelled")
        if summary is None or summary < 3:
            raise BadHistory("import.unfinished").at(lines[-1][0])
        table = _TABLE.match(lines[1][1][:1000])
        if table is None:
            raise _unreadable(lines[1])
        seats, body = self._seats(lines[2:summary], int(table[2]))
        self.names = sorted((name for _, name, _ in seats), key=len, reverse=True)
        told = [(number, *self._speaker(line)) for number, line in body]
        # In cash games, players who sit out are listed but not dealt in.
        active = {name for _, name, rest in told if rest.startswith(": ") and rest[2:] not in _IDLE}
        seats = [seat for seat in seats if seat[1] in active]
        self.seats = {name: seat for seat, (_, name, _) in enumerate(seats)}

        account = self.account = Account("stars", list(self.seats))
        account.symbol, account.decimals, account.table = self.symbol, self.decimals, table[1]
        account.number = header[header.index("#") + 1 :].partition(":")[0]
        account.tournament = tournament[1] if tournament else None
        if time := _TIME.search(header):
            account.time, account.zone = "{}-{:0>2}-{:0>2}T{:0>2}:{}:{}".format(*time.groups()), time[7]
        self.collected = account.collected = [0] * len(seats)
        low, high = self._chips(stakes[1], lines[0]), self._chips(stakes[2], lines[0])
        if betting == "limit" and high != 2 * low:
            raise BadHistory("import.bad_stakes")
        self.small, self.big = (low // 2, low) if betting == "limit" else (low, high)
        self.blind_seats: list[int | None] = [None, None]
        self.extra, self.antes = [0] * len(seats), [0] * len(seats)
        self.all_in_blinds: list[int] = []
        self.sitting_out: list[int] = []
        for number, name, rest in told:
            if name in self.seats:
                self._hear(self.seats[name], rest, (number, name + rest))
        self._read_summary(lines[summary:], {number: seat for seat, (number, _, _) in enumerate(seats)})
        if self.blind_seats[1] is None:
            raise BadHistory("import.no_big_blind")
        account.settings = {
            "stacks": [stack for _, _, stack in seats],
            "blinds": (self.small, self.big),
            "betting": betting,
            "max_raises": 3,
            "whole_bets": True,
            "all_in_muck": not tournament,
            "blind_seats": self.blind_seats,
            "extra_blinds": self.extra,
            "antes": self.antes,
            "sitting_out": self.sitting_out,
        }

    def _chips(self, text: str, line: Line) -> int:
        whole, _, part = text.partition(".")
        if part[self.decimals :].strip("0") or not re.fullmatch(r"\d+|\d{1,3}(,\d{3})+", whole):
            raise _unreadable(line)
        return int(whole.replace(",", "") + part.ljust(self.decimals, "0")[: self.decimals])

    def _seats(self, lines: list[Line], button: int) -> tuple[list[tuple[int, str, int]], list[Line]]:
        """Each seat's number, name and stack, from the button's left; and the lines after them."""
        seats: list[tuple[int, str, int]] = []
        for line in lines:
            if not line[1].startswith("Seat "):
                break
            seat = _SEAT.match(line[1][:300])
            if seat is None or any(int(seat[1]) == it[0] or seat[2] == it[1] for it in seats):
                raise _unreadable(line)
            seats.append((int(seat[1]), seat[2], self._chips(seat[3], line)))
        return sorted(seats, key=lambda seat: (seat[0] <= button, seat[0])), lines[len(seats) :]

    def _speaker(self, line: str) -> tuple[str, str]:
        """Whom a line is about, and the rest of it. Names hold anything, so the longest that fits wins."""
        for name in self.names:
            if line.startswith(name) and line.startswith((": ", " collected ", " said, "), len(name)):
                return name, line[len(name) :]
        if line.startswith("Dealt to "):
            for name in self.names:
                if line.startswith(name + " [", 9):
                    return name, line[9 + len(name) :]
        return "", line

    def _hear(self, seat: int, rest: str, line: Line) -> None:
        account, said = self.account, rest[2:]
        if rest.startswith(": "):
            if said in ("mucks hand", "doesn't show hand"):
                account.mucks.add(seat)
            elif said not in _IDLE:
                self._hear_action(seat, said, line)
        elif collected := _COLLECTED.fullmatch(rest):
            self.collected[seat] += self._chips(collected[1], line)
        elif dealt := _DEALT.fullmatch(rest):
            drawing = account.drawn and account.actions[-1].seat == seat and "?" in account.drawn[-1]
            if account.drawn and not drawing:
                raise _unreadable(line)
            if drawing:
                account.drawn[-1] = _cards(dealt[2], line)
            else:
                account.hands[seat] = _cards(dealt[2], line)
                account.hero = seat if account.hero is None else account.hero
        elif not rest.startswith(" said, "):
            raise _unreadable(line)

    def _hear_action(self, seat: int, said: str, line: Line) -> None:
        account, number = self.account, line[0]
        if shown := _SHOWN.fullmatch(said):
            self._see(seat, shown[1], line)
            if said.startswith("shows"):
                account.shows.add(seat)
                return
            said = "folds"
        if said == "folds" and seat in self.all_in_blinds:
            self.sitting_out.append(seat)
        elif said in ("folds", "checks"):
            account.actions.append(Action(number, seat, said[:-1]))
        elif wager := _WAGER.fullmatch(said):
            chips, verb = self._chips(wager[3], line), wager[1][:-1]
            call = Action(number, seat, "call", chips)
            account.actions.append(call if verb == "call" else Action(number, seat, f"{verb} {chips}"))
        elif said.startswith("stands pat"):
            account.actions.append(Action(number, seat, "pat"))
            account.drawn.append("")
        elif thrown := _DISCARD.fullmatch(said):
            hidden = " ".join(["??"] * int(thrown[1]))
            cards = _cards(thrown[2], line) if thrown[2] else hidden
            if len(cards) != len(hidden):
                raise _unreadable(line)
            account.actions.append(Action(number, seat, f"discard {cards}"))
            account.drawn.append(hidden)
        elif post := _POST.fullmatch(said):
            self._post(seat, post[1], self._chips(post[2], line), bool(post[3]))
        else:
            raise _unreadable(line)

    def _post(self, seat: int, kind: str, chips: int, all_in: bool) -> None:
        if all_in:
            self.all_in_blinds.append(seat)
        if kind == "small blind" and self.blind_seats == [None, None]:
            self.blind_seats[0] = seat
            self.small = max(self.small, chips) if all_in else chips
        elif kind == "big blind" and self.blind_seats[1] is None:
            self.blind_seats[1] = seat
        else:  # of a missed pair of blinds, only the big one is live
            live = min(chips, self.big) if "big" in kind else 0
            self.extra[seat] += live
            self.antes[seat] += chips - live

    def _see(self, seat: int, text: str, line: Line) -> None:
        cards = _cards(text, line)
        if len(cards.split()) == 4:
            self.account.final[seat] = cards

    def _read_summary(self, lines: list[Line], seats: dict[int, int]) -> None:
        for line in lines:
            if total := _TOTAL.match(line[1][:300]):
                self.account.pot, self.account.rake = self._chips(total[1], line), self._chips(total[2], line)
            elif (mucked := _MUCKED.fullmatch(line[1][:300])) and int(mucked[1]) in seats:
                self._see(seats[int(mucked[1])], mucked[2], line)
        if self.account.pot is None:
            raise BadHistory("import.unfinished").at(lines[-1][0])


def _game_of(header: str) -> tuple[str, re.Match[str]]:
    if "Badugi" not in header:
        game = _GAME.search(header)
        raise BadHistory("import.other_game", game=game[0]) if game else _unreadable((0, header))
    if "No Limit" in header:
        raise BadHistory("import.no_limit")
    stakes = _STAKES.search(header)
    if stakes is None:
        raise _unreadable((0, header))
    return "pot" if "Pot Limit" in header else "limit", stakes


def _cards(text: str, line: Line) -> str:
    try:
        return cards_text(parse_cards(text))
    except CardError:
        raise _unreadable(line) from None


def _unreadable(line: Line) -> BadHistory:
    return BadHistory("import.unreadable", text=line[1][:120]).at(line[0])
