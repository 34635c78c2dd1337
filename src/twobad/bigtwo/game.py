"""One deal of Big Two."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from operator import itemgetter
from types import EllipsisType
from typing import Self

from twobad.bigtwo.rules import Rules, RulesLike
from twobad.bigtwo.scoring import LOWEST_TWO, Outcome, Score, bombs_in, is_big_finish, score
from twobad.bigtwo.sets import ONE_SUIT, PASS, TOP_CARD, Move, places
from twobad.bigtwo.turns import allowed, beating, ends_trick, next_seat, with_duties
from twobad.bigtwo.view import MoveLike, View
from twobad.cards import UNKNOWN, Card, cards_text, parse_cards, shuffled
from twobad.game import RECORD_FORMAT, BadInput, Record

Hands = Sequence[str | Iterable[Card | str]]


_PLACES = tuple(range(52))
_PASS_PLACE = 52
_BITS = (*[1 << place for place in _PLACES], 0)
_NEXT = {players: (*range(1, players), 0) for players in (2, 3, 4)}
_SEATS_IN = tuple(tuple(places(mask)) for mask in range(16))
_ONLY_PASS = (PASS,)


class Game:
    """One deal. `Game(hands)` takes given hands of any size, and `Game.deal()` shuffles.

    The holder of the lowest card leads first, unless `leader` names a seat, which then leads any set.
    """

    __slots__ = (
        "_breach",
        "_combinations",
        "_counts",
        "_dealt",
        "_dutiful",
        "_first",
        "_given",
        "_gone",
        "_hands",
        "_history",
        "_leader",
        "_legal",
        "_next",
        "_out",
        "_passed",
        "_pile",
        "_pile_seat",
        "_plain",
        "_set_aside",
        "_singles",
        "_trick_start",
        "over",
        "players",
        "rules",
        "turn",
        "winner",
    )

    rules: Rules
    players: int
    turn: int | None
    over: bool
    winner: int | None
    _legal: tuple[Move, ...]
    _hands: list[int]
    _singles: list[tuple[Move, ...]]  # each seat's, rising, and then the pass

    def __init__(self, hands: Hands, rules: RulesLike = "classic", *, leader: int | None = None) -> None:
        rules = Rules.of(rules)
        self._begin(rules, *read_hands(hands, rules), leader)

    @classmethod
    def deal(
        cls,
        rules: RulesLike = "classic",
        players: int = 4,
        seed: int | None = None,
        *,
        leader: int | None = None,
    ) -> Self:
        """A shuffled deal: fixed by `seed`, or from the system's secure generator."""
        rules = Rules.of(rules)
        rules.check_players(players)
        deck, size = shuffled(_PLACES, seed), 17 if rules.seventeen else 13
        hands = [sorted(deck[start : start + size]) for start in range(0, size * players, size)]
        if rules.seventeen:
            min(hands)[:] = sorted([*min(hands), deck[-1]])
        game = cls.__new__(cls)
        game._begin(rules, hands, [len(hand) for hand in hands], leader)
        return game

    def _begin(
        self,
        rules: Rules,
        hands: list[list[int]],
        counts: list[int],
        leader: int | None,
        first: int | None = None,
    ) -> None:
        """Set up from the known cards. A seat's record knows fewer than `counts`, and names `first`."""
        self.rules, self.players = rules, len(hands)
        if leader is not None:
            self._check_seat(leader)
            first = leader
        elif first is None:
            first = hands.index(min(hands))
        self._leader, self._first, self._given = leader, first, 0
        self._set_aside: tuple[Card, ...] = ()
        self._hands, self._singles, self._counts = [], [], counts
        for hand in hands:
            pick = itemgetter(*hand, _PASS_PLACE, _PASS_PLACE)  # with two, it gives a tuple even of no cards
            self._hands.append(sum(pick(_BITS)))
            self._singles.append(pick(rules.ranking.singles_and_pass)[:-1])
        self._dealt = tuple(self._hands)
        self._combinations: list[list[Move] | None] = [None] * len(hands)
        self._next = _NEXT[len(hands)]
        # While the deal is plain, turns go round in order and a pile is followed by a higher set of its size.
        self._plain = not (rules.bombs or rules.lock_out) and (rules.duties == "none" or 1 not in counts)
        self._history: list[tuple[int, Move]] = []
        self._pile: Move | None = None
        self._out: tuple[int, ...] = ()  # the seats that have gone out, in order
        self._dutiful: list[Move] = []  # kept up only where the position is not plain
        self._breach = -1  # the number of moves made when a duty was last broken
        self._gone = self._passed = self._pile_seat = self._trick_start = 0
        self.turn, self.over, self.winner = first, False, None
        opening = self._opening() or -1
        plays = [move for move in self._sets(first) if move.mask & opening]
        if self._plain:
            self._legal = tuple(plays)
        else:
            self._offer(first, plays)
        if rules.dragon:
            dragons = [
                hand for hand, count in zip(self._hands, counts, strict=True) if is_dragon(hand, count, rules)
            ]
            if dragons:
                self._finish(self._hands.index(max(dragons)))

    def _set_out(self, gone: Iterable[Card], given: Sequence[tuple[int, Move]]) -> None:
        """Make a new game a typed position: `given` is its pile and the passes, and seat 0 is on turn."""
        ranking = self.rules.ranking
        self._set_aside, self._given = ranking.cards_in(ranking.mask(gone)), len(given)
        if given:
            self.over, self.winner = False, None  # the pile's owner was not just dealt these cards
            for seat, move in given:
                self.turn, self._legal = seat, (move,)
                self.play(move)
            self.turn, self._breach = 0, -1
            self._offer(0, beating(ranking.sets_in(self._hands[0]), given[0][1], self.rules))

    def _opening(self) -> int:
        """The mask of the card that the next play must include, or 0."""
        if self._history or self._leader is not None or not self.rules.open_with_lowest:
            return 0
        hand = self._hands[self._first]
        return hand & -hand

    def _listed(self, seat: int) -> list[Move]:
        """A seat's sets of several cards, listed once at first need. Some may since have gone."""
        listed = self._combinations[seat]
        if listed is None:
            listed = self._combinations[seat] = self.rules.ranking.combinations_in(self._hands[seat])
        return listed

    def _sets(self, seat: int) -> tuple[Move, ...]:
        """Every set that a seat still holds."""
        listed = self._combinations[seat]
        if listed is None:
            listed = self._listed(seat)
        elif listed:
            listed = self._combinations[seat] = _without(listed, self._gone)
        return self._singles[seat][:-1] + tuple(listed)

    def legal_moves(self) -> tuple[Move, ...]:
        """Every legal move: by size, weakest first within a size, and then the pass."""
        return self._legal

    def play(self, move: MoveLike) -> None:
        """Make a move, given as a Move, as text or as cards. An illegal one changes nothing."""
        seat = self.turn
        if type(move) is not Move or move not in self._legal:
            move = self.view(seat).read(move)
        assert seat is not None
        self._history.append((seat, move))
        if not self._plain:
            return self._play_in_full(seat, move)
        if move is PASS:
            self._passed |= 1 << seat
            seat = self._next[seat]
            if seat == self._pile_seat:
                return self._lead(seat)
            pile: Move = self._pile  # type: ignore[assignment]
        else:
            self._passed, pile = 0, move
            if self._put_down(seat, move) < 2 or move.mask >= TOP_CARD:
                return self._go_on(seat, move)
            seat = self._next[seat]
        self.turn, size = seat, pile.size
        if size == 1:
            # Most turns follow a single, and the cards above it are the end of the hand.
            self._legal = self._singles[seat][~(self._hands[seat] >> pile.power).bit_count() :]
        elif size > self._counts[seat] or self._combinations[seat] == []:
            self._legal = _ONLY_PASS
        else:
            self._legal = (*beating(self._listed(seat), pile, self.rules, self._gone), PASS)
        return None

    def _put_down(self, seat: int, move: Move) -> int:
        """Move a set from a hand to the pile, and give the number of cards left."""
        mask, singles = move.mask, self._singles[seat]
        hand = self._hands[seat] = self._hands[seat] ^ mask
        self._gone |= mask
        self._pile, self._pile_seat = move, seat
        if move.size == 1:
            place = (hand & mask - 1).bit_count()
            self._singles[seat] = singles[:place] + singles[place + 1 :]
        else:
            self._singles[seat] = tuple(_without(singles, mask))
        left = self._counts[seat] = self._counts[seat] - move.size
        return left

    def _play_in_full(self, seat: int, move: Move) -> None:
        if move not in self._dutiful:
            self._breach = len(self._history)
        if move is PASS:
            self._passed |= 1 << seat
        else:
            self._put_down(seat, move)
            if not self.rules.lock_out:
                self._passed = 0
        self._go_on(seat, move)

    def _go_on(self, seat: int, move: Move) -> None:
        """After any move under any rules: end the deal, end the trick, or offer the pile to the next seat."""
        rules, left = self.rules, self._counts[seat]
        if left == 0:
            self._out += (seat,)
            if not rules.play_for_places or len(self._out) == self.players - 1:
                return self._finish(self._out[0])
        if left == 0 or (left == 1 and rules.duties != "none"):
            self._plain = False
        if ends_trick(move, rules) or self._all_have_passed():
            owner = self._pile_seat
            return self._lead(owner if self._counts[owner] else next_seat(owner, self._counts, 0))
        self.turn = seat = next_seat(seat, self._counts, self._passed if rules.lock_out else 0)
        assert self._pile is not None
        return self._offer(seat, beating(self._sets(seat), self._pile, rules))

    def _all_have_passed(self) -> bool:
        done = self._passed | 1 << self._pile_seat
        for seat in self._out:
            done |= 1 << seat
        return done.bit_count() == self.players

    def _offer(self, seat: int, plays: list[Move]) -> None:
        rules, pile = self.rules, self._pile
        self._dutiful = with_duties(plays, rules, seat, self._counts, pile, self._pile_seat, self._passed)
        self._legal = tuple(allowed(plays, self._dutiful, rules, pile))

    def _lead(self, seat: int) -> None:
        self.turn, self._pile, self._passed, self._trick_start = seat, None, 0, len(self._history)
        if self._plain:
            self._legal = self._sets(seat)
        else:
            self._offer(seat, list(self._sets(seat)))

    def _finish(self, winner: int) -> None:
        self.turn, self.over, self.winner, self._legal = None, True, winner, ()

    def _check_seat(self, seat: object) -> None:
        if type(seat) is not int or not 0 <= seat < self.players:
            raise BadInput(f"The seats are 0 to {self.players - 1}, not {seat!r:.40}")

    def _cards(self, known: int, count: int) -> tuple[Card, ...]:
        return self.rules.ranking.cards_in(known) + (UNKNOWN,) * (count - known.bit_count())

    def _hand(self, seat: int) -> tuple[Card, ...]:
        known = [card for single in self._singles[seat] for card in single.cards]
        return tuple(known + [UNKNOWN] * (self._counts[seat] - len(known)))

    def view(self, seat: int | None) -> View:
        """All that a seat may know. `view(None)` is a spectator's."""
        if seat is not None:
            self._check_seat(seat)
        history, winner, pile = tuple(self._history), self.winner, self._pile
        acting = seat is not None and seat == self.turn
        opening = self._opening() if acting else 0
        return View(
            self.rules,
            seat,
            self.turn,
            () if seat is None else self._hand(seat),
            tuple(self._counts),
            history,
            history[self._trick_start :],
            pile,
            None if pile is None else self._pile_seat,
            _SEATS_IN[self._passed],
            self._cards(opening, 1)[0] if opening else None,
            winner,
            () if winner is None else self._cards(self._hands[winner], 0),
            self._legal if acting else (),
            None if winner is None else self.outcome(),
            tuple(map(self._hand, range(self.players))) if self._shows_hands() else (),
            self._set_aside,
            self._leader,
            self._given,
        )

    def _shows_hands(self) -> bool:
        return self.over and self.rules.shows_hands

    def outcome(self) -> Outcome:
        """The facts that the score rests on. Those that the rules do not count stay hidden."""
        rules, hands, history = self.rules, self._hands, self._history
        if self.winner is None:
            raise BadInput("The deal is not over, so it has no result yet")
        breaker = history[-2][0] if self._breach == len(history) - 1 > 0 else None
        return Outcome(
            self.winner,
            tuple(self._counts),
            tuple([(hand >> LOWEST_TWO).bit_count() for hand in hands]) if rules.double_per_two else (),
            tuple([bombs_in(hand, rules.ranking.spans) for hand in hands]) if rules.double_per_bomb else (),
            rules.double_on_big_finish and bool(history) and is_big_finish(history[-1][1]),
            None if breaker == self.winner else breaker,
            (*self._out, self._counts.index(max(self._counts))) if rules.play_for_places else (),
        )

    def score(self) -> Score:
        """The payoffs, and how each penalty came about."""
        return score(self.rules, self.outcome())

    def penalties(self) -> list[int]:
        """The points that each seat pays, and 0 for the winner."""
        return [penalty.paid for penalty in self.score().penalties]

    def payoffs(self) -> list[int]:
        """Each seat's net result. They sum to zero."""
        return list(self.score().payoffs)

    def copy(self) -> Self:
        """An independent game in the same position."""
        twin = object.__new__(type(self))
        twin.rules, twin.players, twin._next, twin._dealt = self.rules, self.players, self._next, self._dealt
        twin.turn, twin.over, twin.winner, twin._out = self.turn, self.over, self.winner, self._out
        twin._leader, twin._first, twin._plain = self._leader, self._first, self._plain
        twin._legal, twin._dutiful, twin._breach = self._legal, self._dutiful, self._breach
        twin._pile, twin._pile_seat, twin._passed = self._pile, self._pile_seat, self._passed
        twin._gone, twin._trick_start = self._gone, self._trick_start
        twin._set_aside, twin._given = self._set_aside, self._given
        twin._hands, twin._counts, twin._history = self._hands[:], self._counts[:], self._history[:]
        twin._singles, twin._combinations = self._singles[:], self._combinations[:]
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Self:
        return self.copy()

    def record(self, seat: int | EllipsisType | None = ...) -> Record:
        """The deal as plain JSON data. Given a seat, or None for a spectator, unseen cards read `??`."""
        if seat is not ... and seat is not None:
            self._check_seat(seat)
        hands = []
        for holder, dealt in enumerate(self._dealt):
            played = dealt & self._gone
            seen = dealt if seat is ... or holder in (seat, self.winner) or self._shows_hands() else played
            hands.append(cards_text(self._cards(seen, played.bit_count() + self._counts[holder])))
        record: Record = {
            "format": RECORD_FORMAT,
            "game": "bigtwo",
            "rules": self.rules.to_dict(),
            "hands": hands,
            "leader": self._leader,
            "first": self._first,
            "moves": [move.text for _, move in self._history],
            "payoffs": self.payoffs() if self.over else None,
        }
        if self._set_aside:
            record["gone"] = cards_text(self._set_aside)
        if self._given:
            record["given"] = [seat for seat, _ in self._history[: self._given]]
        return record

    def __repr__(self) -> str:
        state = f"seat {self.winner} won" if self.over else f"seat {self.turn} to play"
        return f"<bigtwo.Game: {state}, cards left {self._counts}>"


def _without(moves: Sequence[Move], cards: int) -> list[Move]:
    kept = []
    for move in moves:  # on lists this short, a comprehension costs more than it saves
        if not move.mask & cards:
            kept.append(move)
    return kept


def is_dragon(hand: int, count: int, rules: Rules) -> bool:
    return (count == 13 or rules.seventeen) and (
        hand | hand >> 1 | hand >> 2 | hand >> 3
    ) & ONE_SUIT == ONE_SUIT


def read_hands(hands: Hands, rules: Rules, *, unknown: bool = False) -> tuple[list[list[int]], list[int]]:
    """The rising places of each hand's known cards, and each hand's size."""
    if isinstance(hands, str) or not isinstance(hands, Sequence):
        raise BadInput('Hands are a list with one entry a seat, like ["3d 5c", "4d Ks"]')
    rules.check_players(len(hands))
    ranking, seen = rules.ranking, 0
    known, counts = [], []
    for seat, hand in enumerate(hands):
        cards = parse_cards(hand, unknown=unknown)
        if not cards:
            raise BadInput(f"Seat {seat} has no cards")
        for card in cards:
            if seen & ranking.mask([card]):
                raise BadInput(f"The {card} is dealt twice")
            seen |= ranking.mask([card])
        known.append(places(ranking.mask(cards)))
        counts.append(len(cards))
    if sum(counts) > 52:
        raise BadInput(f"The deck has 52 cards, not {sum(counts)}")
    return known, counts
