"""One deal of Badugi, from the blinds to the last pot."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from operator import sub
from types import EllipsisType
from typing import Any

from twobad.badugi.betting import Betting
from twobad.badugi.drawing import Cards, Dealer, deal_cards
from twobad.badugi.hands import highest_first, refuse_repeats
from twobad.badugi.moves import FOLD, MUCK, PAT, SHOW, Move, draws_for, parse_move
from twobad.badugi.pots import Award, Pot, build_pots
from twobad.badugi.refusals import BadMove, BadRules
from twobad.badugi.rules import STACK, Rules, RulesLike
from twobad.badugi.showdown import award, showdown_order
from twobad.badugi.view import Event, View
from twobad.cards import DECK, UNKNOWN, Card, cards_text, parse_cards, shuffled
from twobad.game import RECORD_FORMAT, BadInput, Record

GivenCards = str | Iterable[Card | str]
HIDDEN, _UNSEEN = "?? ?? ?? ??", (UNKNOWN,) * 4
_new = tuple.__new__


class Game:
    """A deal with given hands; `Game.deal` shuffles instead.

    `stub` is drawn first, and `seed` shuffles the rest. With `??` among the cards, all draws are unknown.
    `rules` is whatever `Rules.of` takes, and the other settings, the fields of `Rules`, change it.
    """

    __slots__ = (
        "_awards",
        "_chips",
        "_dealer",
        "_draws",
        "_history",
        "_log",
        "_mucked",
        "_order",
        "_pots",
        "_shown",
        "over",
        "phase",
        "round",
        "rules",
        "turn",
    )

    turn: int | None
    phase: str

    def __init__(
        self,
        stacks: Sequence[int] | None = None,
        blinds: Sequence[int] | None = None,
        betting: str | None = None,
        max_raises: int | None = None,
        *,
        rules: RulesLike = "limit",
        hands: Sequence[GivenCards],
        stub: GivenCards = (),
        seed: int | None = None,
        **settings: Any,
    ) -> None:
        players = len(hands) if isinstance(hands, (list, tuple)) and stacks is None else None
        rules = _rules(rules, players, stacks, blinds, betting, max_raises, settings)
        dealt, top = read_hands(hands, len(rules.stacks)), list(parse_cards(stub))
        given = [card for hand in dealt for card in hand] + top
        refuse_repeats(given)
        seed = _secret() if seed is None else seed
        rest = [card for card in shuffled(DECK, seed) if card not in given]
        if UNKNOWN in given and top:
            raise BadInput("A deal with unknown cards has no stub")
        self._start(rules, Dealer(dealt, None if UNKNOWN in given else top + rest, seed, False))

    @classmethod
    def deal(
        cls,
        stacks: Sequence[int] | None = None,
        blinds: Sequence[int] | None = None,
        betting: str | None = None,
        max_raises: int | None = None,
        *,
        rules: RulesLike = "limit",
        players: int | None = None,
        seed: int | None = None,
        duplicate: bool = False,
        **settings: Any,
    ) -> Game:
        """A shuffled deal. With `duplicate`, each seat draws in its own fixed order of the stub."""
        rules = _rules(rules, players, stacks, blinds, betting, max_raises, settings)
        seed = _secret() if seed is None else seed
        game = object.__new__(cls)
        game._start(rules, Dealer(*deal_cards(len(rules.stacks), seed), seed, duplicate))
        return game

    @classmethod
    def unseen(cls, rules: Rules) -> Game:
        """A deal in which no card is known, as a spectator follows it."""
        game = object.__new__(cls)
        game._start(rules, Dealer([_UNSEEN] * len(rules.stacks), None, 0, False))
        return game

    def _start(self, rules: Rules, dealer: Dealer) -> None:
        self.rules = rules
        self.round = 0
        self.over = False
        self._chips = Betting(rules)
        self._dealer = dealer
        self._log: list[tuple[int, int, Move, int]] = []  # seat, round, move and public amount
        self._history: tuple[Event, ...] = ()  # this and the draws catch up with the log in `view`
        self._draws: list[tuple[int, ...]] = [()] * len(rules.stacks)
        self._order: tuple[int, ...] = ()
        self._shown: dict[int, Cards] = {}
        self._mucked: list[int] = []
        self._pots: tuple[Pot, ...] | None = ()  # None when they must be built again
        self._awards: tuple[Award, ...] = ()
        for seat in rules.sitting_out:
            dealer.muck += dealer.hands[seat]
        self._go_on_betting()

    @property
    def players(self) -> int:
        return len(self._draws)

    @property
    def dealer(self) -> Dealer:
        """Every card's place, for twobad's own kernels and its OpenSpiel game."""
        return self._dealer

    @property
    def chips(self) -> Betting:
        """The betting as it stands, for twobad's own Master."""
        return self._chips

    @property
    def to_call(self) -> int:
        """The chips that the seat on turn must add to stay in."""
        return self._chips.to_call

    @property
    def raise_range(self) -> tuple[int, int] | None:
        """The least and most that the seat on turn may bet or raise to."""
        return self._chips.raise_range

    def legal_moves(self) -> list[Move]:
        if self.phase == "betting":
            return self._chips.legal_moves()
        if self.turn is None:
            return []
        if self.phase == "drawing":
            return draws_for(self._dealer.hands[self.turn])
        return [MUCK] if UNKNOWN in self._dealer.final_hand(self.turn) else [SHOW, MUCK]

    def play(self, move: Move | str) -> None:
        seat = self.turn
        if seat is None:
            raise BadMove("badugi.over")
        if type(move) is not Move:
            move = parse_move(move)
        round = self.round
        if self.phase == "betting":
            chips = self._chips
            amount = chips.play(seat, move)
            if move is FOLD:
                self._dealer.muck += self._dealer.hands[seat]
                self._pots = None
            self.turn = chips.turn
            if chips.turn is None:
                self._go_on_betting()
        elif self.phase == "drawing":
            amount = len(move.cards)
            if not amount and move is not PAT:
                raise BadMove("badugi.must_draw")
            self._dealer.draw(seat, move.cards)
            self._go_on_drawing(seat + 1)
        else:
            amount = 0
            self._show_or_muck(seat, move.action)
        self._log.append((seat, round, move, amount))

    def _go_on_betting(self) -> None:
        chips = self._chips
        if chips.turn is not None:
            self.phase, self.turn = "betting", chips.turn
            return
        self._pots = None
        if chips.left == 1:
            self._finish((_new(Award, (chips.pot, (chips.folded.index(False),), (chips.pot,), None)),))
        elif self.round < 3:
            self.round += 1
            self.phase, self.turn = "drawing", chips.folded.index(False)
        else:
            self._open_showdown()

    def _go_on_drawing(self, first: int) -> None:
        folded = self._chips.folded
        if False in folded[first:]:
            self.turn = folded.index(False, first)
            return
        self._chips.open_round(self.round)
        self._go_on_betting()

    def _open_showdown(self) -> None:
        chips = self._chips
        self._order = showdown_order(chips.folded, chips.aggressor)
        if chips.able == chips.left or self.rules.all_in_muck:
            self.phase, self.turn = "showdown", self._order[0]
            return
        for seat in self._order:
            hand = self._dealer.final_hand(seat)
            if UNKNOWN not in hand:
                self._shown[seat] = hand
        self._settle()

    def _show_or_muck(self, seat: int, action: str) -> None:
        if action == "show":
            hand = self._dealer.final_hand(seat)
            if UNKNOWN in hand:
                raise BadMove("badugi.unknown_hand")
            self._shown[seat] = hand
        elif action == "muck":
            self._mucked.append(seat)
        else:
            raise BadMove("badugi.must_show")
        done = len(self._shown) + len(self._mucked)
        if done == len(self._order) or len(self._mucked) == len(self._order) - 1:
            self._settle()
        else:
            self.turn = self._order[done]

    def _settle(self) -> None:
        self._finish(tuple([award(pot, self._shown, self._mucked) for pot in self._collected()]))

    def _finish(self, awards: tuple[Award, ...]) -> None:
        self.phase, self.over, self.turn, self._awards = "over", True, None, awards

    def _collected(self) -> tuple[Pot, ...]:
        if self._pots is None:
            self._pots = build_pots(*self.rules.stakes(self._chips.paid()), self._chips.folded)
        return self._pots

    def _stacks(self) -> list[int]:
        stacks = self._chips.stacks[:]
        for won in self._awards:
            for place, seat in enumerate(won.winners):
                stacks[seat] += won.shares[place]
        return stacks

    def payoffs(self) -> list[int]:
        """Each seat's net result in chips."""
        if self.turn is not None:
            raise BadInput("The deal is not over, so it has no payoffs yet")
        return list(map(sub, self._stacks(), self.rules.stacks))

    def view(self, seat: int | None) -> View:
        chips, turn, players = self._chips, self.turn, len(self._draws)
        if seat is None:
            hand = discards = tuple[Card, ...]()
        else:
            self._check_seat(seat)
            hand, discards = self._dealer.hands[seat], self._dealer.discards[seat]
        for mover, round, move, amount in self._log[len(self._history) :]:
            self._history += (_new(Event, (mover, round, move.action, amount)),)
            if move is PAT or move.cards:
                self._draws[mover] += (amount,)
        half_pot = whole_pot = None
        if turn is not None and chips.raise_range and not chips.limit:
            least, most = chips.raise_range
            totals = chips.pot_raise(turn, 2), chips.pot_raise(turn, 1)
            half_pot, whole_pot = (total if least <= total <= most else None for total in totals)
        shown: tuple[Cards | None, ...] = (None,) * players
        mucked = all_in = (False,) * players
        if self._order:
            shown = tuple(map(self._shown.get, range(players)))
            mucked = tuple([other in self._mucked for other in range(players)])
        if 0 in chips.stacks:
            all_in = tuple(
                [not (left or gone) for left, gone in zip(chips.stacks, chips.folded, strict=True)]
            )
        fields = (
            seat,
            turn,
            hand,
            discards,
            tuple(self.legal_moves()) if seat == turn else (),
            self.rules,
            self.phase,
            self.round,
            self._history,
            tuple(self._draws),
            tuple(self._stacks() if turn is None else chips.stacks),
            tuple(chips.bets),
            chips.posted,
            tuple(chips.folded),
            chips.pot,
            self._collected(),
            tuple(chips.returned),
            chips.to_call,
            chips.raise_range,
            half_pot,
            whole_pot,
            self._order,
            shown,
            mucked,
            self._awards,
            all_in,
        )
        return _new(View, fields)

    def _check_seat(self, seat: object) -> None:
        if type(seat) is not int or not 0 <= seat < len(self._draws):
            raise BadInput(f"A seat is a number from 0 to {self.players - 1}, or None, not {seat!r:.40}")

    def copy(self) -> Game:
        twin = object.__new__(type(self))
        for name in Game.__slots__:
            value = getattr(self, name)
            setattr(twin, name, value.copy() if isinstance(value, (list, dict, Betting, Dealer)) else value)
        return twin

    __copy__ = copy

    def __deepcopy__(self, memo: object) -> Game:
        return self.copy()

    def record(self, seat: int | EllipsisType | None = ...) -> Record:
        """The deal as JSON data: whole, or with `??` for what `seat` (None: a spectator) never saw."""
        if seat is not ... and seat is not None:
            self._check_seat(seat)
        dealer, seats = self._dealer, range(self.players)

        def seen(owner: int, cards: Cards) -> str:
            return cards_text(cards) if seat in (..., owner) else " ".join(["??"] * len(cards))

        played = [(owner, move) for owner, _, move, _ in self._log]
        drawers = [owner for owner, move in played if move.action in ("discard", "pat")]
        record: Record = {
            "format": RECORD_FORMAT,
            "game": "badugi",
            **self.rules.to_dict(),
            "hands": [seen(owner, dealer.dealt[owner]) for owner in seats],
            "moves": [f"discard {seen(owner, it.cards)}" if it.cards else str(it) for owner, it in played],
            "drawn": [seen(owner, cards) for owner, cards in zip(drawers, dealer.drawn, strict=True)],
            # A shown hand is listed only here: when each of its cards arrived stays private.
            "final": [
                cards_text(self._shown[owner])
                if owner in self._shown
                else seen(owner, dealer.final_hand(owner) if self.over else dealer.hands[owner])
                for owner in seats
            ],
            "payoffs": self.payoffs() if self.over else None,
        }
        if seat is ... and dealer.first_stub is not None:
            record["stub"] = cards_text(dealer.first_stub)
            record["shuffle_key"] = f"{dealer.shuffle_key():064x}"
            record["duplicate"] = dealer.orders is not None
            if dealer.arranged:
                record["arranged"] = min(dealer.arranged, len(dealer.drawn))
        return record

    def __repr__(self) -> str:
        return f"<Badugi, {self.players} players, round {self.round + 1}, {self.phase}>"


def _rules(
    rules: RulesLike,
    players: int | None,
    stacks: Sequence[int] | None,
    blinds: Sequence[int] | None,
    betting: str | None,
    max_raises: int | None,
    changes: dict[str, Any],
) -> Rules:
    if players is not None and (type(players) is not int or not 2 <= players <= 8):
        raise BadRules("badugi.bad_players", players=f"{players!r:.40}")
    has_stacks = isinstance(rules, Rules) or (isinstance(rules, Mapping) and "stacks" in rules)
    if stacks is None and players and not has_stacks:
        stacks = (STACK,) * players
    given = {"stacks": stacks, "blinds": blinds, "betting": betting, "max_raises": max_raises}
    made = Rules.of(rules, **changes, **{name: it for name, it in given.items() if it is not None})
    if players not in (None, len(made.stacks)):
        raise BadRules("badugi.not_each_seat", what="A stack", players=players or 0)
    return made


def read_hands(hands: Sequence[GivenCards], players: int) -> list[Cards]:
    if not isinstance(hands, (list, tuple)) or len(hands) != players:
        raise BadInput(f"The hands are a list with one for each of the {players} players")
    dealt = [_UNSEEN if hand == HIDDEN else highest_first(parse_cards(hand, unknown=True)) for hand in hands]
    for seat, hand in enumerate(dealt):
        if len(hand) != 4:
            raise BadInput(f"A hand has four cards, but seat {seat} has {len(hand)}")
    return dealt


def _secret() -> int:
    return int.from_bytes(os.urandom(32))
