"""Reads PokerStars histories, cash and tournament."""

from __future__ import annotations

import re
from datetime import datetime
from functools import lru_cache

from twobad.analysis.histories.parsed import Action, ParsedHand
from twobad.analysis.histories.refusals import BadHistory
from twobad.analysis.money import SIGNS
from twobad.cards import DECK, CardError, cards_text, parse_cards

FORMAT = "PokerStars"

_NUMBER = r"(\d[\d,]{0,18}(?:\.\d{1,2})?)"
_SIGN = r"[^\d\s(),/+-]{1,4}"  # of any currency, before the number or after it
SUM = rf"(?:{_SIGN} ?)?{_NUMBER}(?: ?[^\x00-\x7f])?"


def _pattern(text: str) -> re.Pattern[str]:
    return re.compile(text, re.IGNORECASE)  # trackers change the letter case


# `{Club} Tournament #1, $10+$1 USD 10-Game (Badugi Limit) - Level IV (100/200) - 2024/03/05 20:15:07 ET`
_HEADER = _pattern(
    r"[^#]*#(?P<number>\d+): ?(?:\{.*\} ?)?(?:(?:\w+ )?Tournament #(?P<tournament>\d{1,20}),)?"
    r"(?P<game>[^{}]*?)(?P<betting>(?:No |Pot )?Limit)"
    r"(?:\)?(?: - [^(]*)? \(|, )(?P<stakes>[^()]*)\)(?: \[[^\]]*\])*(?: - (?P<time>.*))?"
)
_STAKES = _pattern(rf"({_SIGN})? ?{_NUMBER}( ?[^\x00-\x7f])?/{SUM}(?: - .* Cap -)?(?: ([A-Z]{{3}}))?")
_GAME = _pattern(
    r"Hold'em|Omaha(?: Hi/Lo)?|Courchevel|Razz|7 Card Stud(?: Hi/Lo)?"
    r"|(?:Triple|Single) Draw|5 Card Draw|Badeucy|Badacey"
)
_TIME = _pattern(r"(\d{4})[/.-](\d\d?)[/.-](\d\d?)(?: -)? (\d\d?):(\d\d)(?::(\d\d))?(?: \(?([A-Z]{2,5}))?")
_TABLE = _pattern(r"Table '(.*)' .*Seat #(\d{1,2}) is the button")
_SEAT = _pattern(rf"Seat (\d{{1,2}}): (.{{1,100}}?) \({SUM} in chips[^()]*\)(?!.* in chips)")
_POST = _pattern(rf"posts (small blind|big blind|small & big blinds|the ante) {SUM}( and is all-in)?")
_WAGER = _pattern(rf"(calls|bets|raises) (?:{SUM} to )?{SUM}(?: and is all-in)?")
_DISCARD = _pattern(r"discards ([1-4]) cards?(?: \[(.*)\])?")
_DEALT = _pattern(r"(?: \[([^\]]*)\])? \[([^\]]*)\]")
_COLLECTED = _pattern(rf" collected {SUM} from (?:main |(side) )?pot(?:-(\d))?")
_TOTAL = _pattern(rf"Total pot {SUM}.*\| Rake {SUM}")
_SHOWN = _pattern(r"(?:shows|folds) \[([^\]]*)\].*")
_MUCKED = _pattern(r"Seat (\d{1,2}): .* mucked \[([^\]]*)\]")
_WHOLE = re.compile(r"\d+|\d{1,3}(,\d{3})+|\d{1,2}(,\d\d)+,\d{3}")  # India groups in twos
_IDLE = {": sits out", ": is sitting out", ": doesn't show hand", ": mucks hand"}
_CARDS = {card.text.lower(): card.text for card in DECK} | {"xx": "??", "??": "??"}

Line = tuple[int, str]


def parse(text: str, first: int) -> ParsedHand:
    lines = [(number, line) for number, raw in enumerate(text.split("\n"), first) if (line := raw.strip())]
    return _Reader(lines).parsed


class _Reader:
    def __init__(self, lines: list[Line]) -> None:
        header = _read_header(lines[0])
        betting = "pot" if header["betting"].lower() == "pot limit" else "limit"
        stakes, tournament = _STAKES.fullmatch(header["stakes"]), header["tournament"]
        if stakes is None:
            raise _unreadable(lines[0])
        self.symbol = _symbol((stakes[1] or stakes[3] or "").strip(), (stakes[5] or "").upper())
        self.decimals = 2 if self.symbol or "." in stakes[0] else 0
        marks = [line.lower() for _, line in lines]
        if "hand cancelled" in marks:
            raise BadHistory("import.cancelled")
        if "*** summary ***" not in marks[3:]:
            raise BadHistory("import.unfinished").at(lines[-1][0])
        summary = marks.index("*** summary ***", 3)
        table = _TABLE.match(lines[1][1][:1000])
        if table is None:
            raise _unreadable(lines[1])
        seats, body = self._seats(lines[2:summary], int(table[2]))
        self.names = {name for _, name, _ in seats}
        self.longest_first = sorted(self.names, key=len, reverse=True)
        plain = set() if " " in "".join(self.names) else self.names  # then a name ends at the first colon
        told = []
        for line in body:
            name, colon, said = line[1].partition(": ")
            if colon and name in plain:
                told.append((line, name, ": " + said.lower()))
            elif line[1][:4] != "*** ":
                told.append((line, *self._speaker(line[1])))
        # In cash games, players who sit out are listed but not dealt in.
        active = {name for _, name, rest in told if rest not in _IDLE and rest[:2] == ": "}
        seats = [seat for seat in seats if seat[1] in active]
        self.seats = {name: seat for seat, (_, name, _) in enumerate(seats)}

        parsed = self.parsed = ParsedHand("stars", list(self.seats))
        parsed.symbol, parsed.decimals, parsed.table = self.symbol, self.decimals, table[1]
        parsed.number, parsed.tournament = header["number"], tournament
        if header["time"]:
            parsed.time, parsed.zone = _read_time(header["time"], lines[0])
        self.collected = parsed.collected = [0] * len(seats)
        low, high = self._chips(stakes[2], lines[0]), self._chips(stakes[4], lines[0])
        if betting == "limit" and high != 2 * low:
            raise BadHistory("import.bad_stakes")
        self.small, self.big = (low // 2, low) if betting == "limit" else (low, high)
        self.blind_seats: list[int | None] = [None, None]
        self.extra, self.antes = [0] * len(seats), [0] * len(seats)
        self.all_in_blinds: list[int] = []
        self.sitting_out: list[int] = []
        for line, name, rest in told:
            if (seat := self.seats.get(name)) is None:
                continue
            if (plain_move := _plain_move(rest, self.decimals)) and seat not in self.all_in_blinds:
                parsed.actions.append(Action(line[0], seat, *plain_move))
            else:
                self._read_line(seat, rest, line)
        self._read_summary(lines[summary:], {number: seat for seat, (number, _, _) in enumerate(seats)})
        self._settle_antes([stack for _, _, stack in seats])
        if self.blind_seats[1] is None:
            raise BadHistory("import.no_big_blind")
        parsed.settings = {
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

    def _settle_antes(self, stacks: list[int]) -> None:
        """A player all-in on the ante posts no blind, and an ante goes back where nobody matched it."""
        spent = [seat for seat, ante in enumerate(self.antes) if ante == stacks[seat]]
        if spent and self.blind_seats[1] is None:
            small = self.blind_seats[0]
            self.blind_seats[1] = min(spent, key=lambda seat: (seat - (small or 0)) % len(stacks))
        if len(spent) == len(stacks) - 1 > 0:
            self.antes = [min(ante, sorted(self.antes)[-2]) for ante in self.antes]

    def _chips(self, text: str, line: Line) -> int:
        chips = amount_of(text, self.decimals)
        if chips is None:
            raise _unreadable(line)
        return chips

    def _seats(self, lines: list[Line], button: int) -> tuple[list[tuple[int, str, int]], list[Line]]:
        """Each seat's number, name and stack, from the button's left; and the lines after them."""
        seats: list[tuple[int, str, int]] = []
        taken: set[int | str] = set()
        for line in lines:
            seat = _SEAT.match(line[1][:300])
            if seat is None and (not line[1].startswith("Seat ") or " posts " in line[1]):
                break
            if seat is None or int(seat[1]) in taken or seat[2] in taken:
                raise _unreadable(line)
            seats.append((int(seat[1]), seat[2], self._chips(seat[3], line)))
            taken.update(seats[-1][:2])
        return sorted(seats, key=lambda seat: (seat[0] <= button, seat[0])), lines[len(seats) :]

    def _speaker(self, line: str) -> tuple[str, str]:
        """Whom a line is about, and the rest of it. Names hold anything, so the longest that fits wins."""
        for name in self.longest_first:
            if line.startswith(name) and line.startswith((": ", " collected ", " said, "), len(name)):
                return name, line[len(name) :].lower()
        if line[:9].lower() == "dealt to ":
            for name in self.longest_first:
                if line.startswith(name + " [", 9):
                    return name, line[9 + len(name) :]
        return "", line

    def _read_line(self, seat: int, rest: str, line: Line) -> None:
        parsed, said = self.parsed, rest[2:]
        if rest.startswith(": "):
            if said in ("mucks hand", "doesn't show hand"):
                parsed.mucks.add(seat)
            elif rest not in _IDLE:
                self._read_action(seat, said, line)
        elif collected := _COLLECTED.fullmatch(rest):
            chips, pot = self._chips(collected[1], line), int(collected[3] or bool(collected[2]))
            self.collected[seat] += chips
            self.parsed.paid[pot] = self.parsed.paid.get(pot, 0) + chips
        elif dealt := _DEALT.fullmatch(rest):
            drawing = parsed.drawn and parsed.actions[-1].seat == seat and "?" in parsed.drawn[-1]
            if parsed.drawn and not drawing:
                raise _unreadable(line)
            if drawing:
                parsed.drawn[-1] = _cards(dealt[2], line)
            else:
                parsed.hands[seat] = _cards(dealt[2], line)
                if parsed.hero is None and "?" not in parsed.hands[seat]:
                    parsed.hero = seat
        elif not rest.startswith(" said, "):
            raise _unreadable(line)

    def _read_action(self, seat: int, said: str, line: Line) -> None:
        parsed, number = self.parsed, line[0]
        if shown := _SHOWN.fullmatch(said):
            self._read_shown(seat, shown[1], line)
            if said.startswith("shows"):
                parsed.shows.add(seat)
                return
            said = "folds"
        if said == "folds" and seat in self.all_in_blinds:
            self.sitting_out.append(seat)
        elif move := _plain_move(f": {said}", self.decimals):
            parsed.actions.append(Action(number, seat, *move))
        elif said.startswith("stands pat"):
            parsed.actions.append(Action(number, seat, "pat"))
            parsed.drawn.append("")
        elif thrown := _DISCARD.fullmatch(said):
            hidden = " ".join(["??"] * int(thrown[1]))
            cards = _cards(thrown[2], line) if thrown[2] else hidden
            if len(cards) != len(hidden):
                raise _unreadable(line)
            parsed.actions.append(Action(number, seat, f"discard {cards}"))
            parsed.drawn.append(hidden)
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

    def _read_shown(self, seat: int, text: str, line: Line) -> None:
        cards = _cards(text, line)
        if len(cards.split()) == 4 and "?" not in cards:
            self.parsed.final[seat] = cards

    def _read_summary(self, lines: list[Line], seats: dict[int, int]) -> None:
        for line in lines:
            if line[1][0] in "Tt" and (total := _TOTAL.match(line[1][:300])):
                self.parsed.pot, self.parsed.rake = self._chips(total[1], line), self._chips(total[2], line)
            elif (
                line[1][-1] == "]"
                and (mucked := _MUCKED.fullmatch(line[1][:300]))
                and int(mucked[1]) in seats
            ):
                self._read_shown(seats[int(mucked[1])], mucked[2], line)
        if self.parsed.pot is None:
            raise BadHistory("import.unfinished").at(lines[-1][0])


def _read_header(line: Line) -> re.Match[str]:
    """Only its game's own place is searched for a game, since a club's name may hold any words."""
    header = _HEADER.fullmatch(text := " ".join(line[1][:400].split()))
    game = header["game"] if header else text.rpartition("}")[2]
    if header is None or not game.lower().endswith("badugi "):
        other = _GAME.search(game)
        raise BadHistory("import.other_game", game=other[0]) if other else _unreadable(line)
    if header["betting"].lower() == "no limit":
        raise BadHistory("import.no_limit")
    return header


def _symbol(sign: str, code: str) -> str:
    """One for each currency: rupees have two signs, and many dollars share one."""
    if code in SIGNS or sign.lower().rstrip(".") == "rs":
        return SIGNS.get(code, "₹")
    return f"{code} " if code and sign in ("", "$") else sign


def _read_time(text: str, line: Line) -> tuple[str | None, str | None]:
    """A spelling that is not known costs only the time, but a day that does not exist is damage."""
    time = _TIME.match(text)
    if time is None:
        return None, None
    year, month, day, hour, minute, second = [int(number or 0) for number in time.groups()[:6]]
    try:
        return datetime(year, month, day, hour, minute, second).isoformat(), time[7] and time[7].upper()
    except ValueError:
        raise _unreadable((line[0], time[0])) from None


@lru_cache(maxsize=4096)
def _plain_move(rest: str, decimals: int) -> tuple[str, int | None] | None:
    """A betting move, and what a call is said to cost. Most lines are one of a few of these."""
    if rest in (": folds", ": checks"):
        return rest[2:-1], None
    wager = _WAGER.fullmatch(rest, 2) if rest[:2] == ": " else None
    if wager is None or (chips := amount_of(wager[3], decimals)) is None:
        return None
    return ("call", chips) if wager[1] == "calls" else (f"{wager[1][:-1]} {chips}", None)


@lru_cache(maxsize=4096)
def amount_of(text: str, decimals: int) -> int | None:
    whole, _, part = text.partition(".")
    if part[decimals:].strip("0") or not _WHOLE.fullmatch(whole):
        return None
    return int(whole.replace(",", "") + part.ljust(decimals, "0")[:decimals])


def _cards(text: str, line: Line) -> str:
    """Trackers write XX for a card that is not known."""
    try:
        return " ".join([_CARDS.get(word) or cards_text(parse_cards(word)) for word in text.lower().split()])
    except CardError:
        raise _unreadable(line) from None


def _unreadable(line: Line) -> BadHistory:
    return BadHistory("import.unreadable", text=line[1][:120]).at(line[0])
