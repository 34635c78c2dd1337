"""What one seat knows, and the words for why a move is closed to it."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from typing import Protocol

from twobad.bigtwo.refusals import BadMove
from twobad.bigtwo.rules import Rules
from twobad.bigtwo.scoring import Outcome
from twobad.bigtwo.sets import PASS, RANKS, Move, Ranking
from twobad.bigtwo.turns import allowed, beating, leads_in, with_duties
from twobad.cards import Card, CardError, parse_cards
from twobad.game import IllegalMove

MoveLike = Move | str | Card | Iterable[Card | str]


@dataclass(frozen=True)
class View:
    """All that one seat may know. A spectator's `seat` is None."""

    rules: Rules
    seat: int | None
    turn: int | None
    hand: tuple[Card, ...]  # rising
    counts: tuple[int, ...]
    history: tuple[tuple[int, Move], ...]
    trick: tuple[tuple[int, Move], ...]  # the end of the history, from the current lead on
    pile: Move | None
    pile_seat: int | None
    passed: tuple[int, ...]  # the seats that have passed on the pile, or are locked out
    opening: Card | None  # the card that this seat's first play must include
    winner: int | None
    dragon: tuple[Card, ...]  # the hand that won at the deal, shown to all
    legal_moves: tuple[Move, ...]
    outcome: Outcome | None = None  # once the deal is over
    shown: tuple[tuple[Card, ...], ...] = ()  # every hand, where the rules turn them up at the end
    gone: tuple[Card, ...] = ()  # known to be out of play, though the history does not show them
    leader: int | None = field(default=None, compare=False)  # named to lead first, whatever it held
    given: int = 0  # in a typed position, so many first moves were set out and not played in turn

    def sets(self) -> tuple[Move, ...]:
        """Every set in the hand: by size, and weakest first within a size."""
        return self._sets

    def leads(self) -> list[bool]:
        """Whether each move of the history led a trick."""
        return leads_in(self.history, self.rules)

    def gone_out(self) -> list[int]:
        """The seats that have played their last card, from the first to do so."""
        latest_first = dict.fromkeys(seat for seat, _ in reversed(self.history) if not self.counts[seat])
        return list(latest_first)[::-1]

    def breaks_duty(self, move: Move) -> bool:
        """Whether this open move would risk paying for all."""
        return self.rules.pay_for_all and move in self._open_moves and move not in self._dutiful

    def refusal(self, move: MoveLike) -> IllegalMove | None:
        """Why this move would be refused if it were this seat's turn now, or None."""
        if (
            self.winner is None
            and self.hand
            and isinstance(move, Move)
            and (move is PASS or move in self._sets)
        ):
            # Raising would be most of the cost.
            return None if move in self._open_moves else self._reason(move)
        try:
            self.read(move)
        except IllegalMove as refusal:
            # Its traceback would tie the caller's frames into a cycle, whose collection pauses a server.
            return refusal.with_traceback(None)
        return None

    def refusals(self) -> list[IllegalMove | None]:
        """The `refusal` of each of `sets()`, found much faster than one by one."""
        if self.winner is not None:
            return [BadMove("bigtwo.over")] * len(self._sets)
        if not self.hand:
            return []
        plays, playable, power = set(self._plays), set(self._open_moves), self.pile.power if self.pile else 0
        found, known, opening = list[IllegalMove | None](), dict[object, BadMove](), self.opening
        for move in self._sets:
            if move in playable:
                found.append(None)
                continue
            # All that `_reason` asks of a move.
            key = move.kind, move.size, move.power > power, move in plays, opening and opening in move.cards
            found.append(known.get(key) or known.setdefault(key, self._reason(move)))
        return found

    def read(self, move: MoveLike) -> Move:
        """The move meant, if it would be legal on this seat's turn. Raises IllegalMove otherwise."""
        if self.winner is not None:
            raise BadMove("bigtwo.over")
        if self.seat is None:
            raise BadMove("bigtwo.spectator")
        if not self.hand:
            raise BadMove("bigtwo.gone-out")
        if not (isinstance(move, Move) and (move is PASS or move in self._sets)):
            move = self._find(move.cards if isinstance(move, Move) else move)
        if move not in self._open_moves:
            raise self._reason(move)
        return move

    @cached_property
    def _sets(self) -> tuple[Move, ...]:
        ranking = self.rules.ranking
        return _sets_in(ranking, ranking.mask(self.hand))

    @property
    def _locked_out(self) -> bool:
        return self.rules.lock_out and self.seat in self.passed

    @cached_property
    def _plays(self) -> list[Move]:
        plays = beating(self._sets, self.pile, self.rules) if self.pile else self._sets
        return [move for move in plays if not self.opening or self.opening in move.cards]

    @cached_property
    def _dutiful(self) -> list[Move]:
        assert self.seat is not None
        passed = sum(1 << seat for seat in self.passed)
        return with_duties(
            self._plays, self.rules, self.seat, self.counts, self.pile, self.pile_seat or 0, passed
        )

    @cached_property
    def _open_moves(self) -> tuple[Move, ...]:
        if self.seat == self.turn or self._locked_out or not self.hand:
            return self.legal_moves
        return tuple(allowed(self._plays, self._dutiful, self.rules, self.pile))

    def _find(self, given: str | Card | Iterable[Card | str]) -> Move:
        if isinstance(given, str) and given.strip().lower() == "pass":
            return PASS
        try:
            cards = parse_cards(given)
        except CardError:
            text = given[:40] if isinstance(given, str) else type(given).__name__
            raise BadMove("bigtwo.unreadable", text=text) from None
        if not cards:
            raise BadMove("bigtwo.no-cards")
        for place, card in enumerate(cards):
            if card in cards[:place]:
                raise BadMove("bigtwo.repeated-card", card=card.text)
            if card not in self.hand:
                raise BadMove("bigtwo.not-held", card=card.text)
        ranking = self.rules.ranking
        move = ranking.find(ranking.mask(cards))
        if move is None:
            raise _why_no_set(cards, ranking)
        return move

    def _reason(self, move: Move) -> BadMove:
        """Words for a move that is not open. `turns` has already decided that it is not."""
        pile = self.pile
        if self._locked_out:
            return BadMove("bigtwo.locked-out")
        if move is PASS:
            return BadMove("bigtwo.must-beat" if pile else "bigtwo.must-lead")
        if self.opening and self.opening not in move.cards:
            return BadMove("bigtwo.must-open", card=self.opening.text)
        if pile is None or beating([move], pile, self.rules):
            several = any(other.size > 1 for other in self._open_moves)
            return BadMove("bigtwo.must-play-set" if several else "bigtwo.must-play-highest")
        if move.size != pile.size:
            return BadMove("bigtwo.wrong-size", kind=move.kind, pile_kind=pile.kind)
        if move.kind == pile.kind:
            return BadMove("bigtwo.too-low", kind=move.kind, pile_cards=pile.text)
        if move.power > pile.power:
            return BadMove("bigtwo.follow-kind", pile_kind=pile.kind)
        return BadMove("bigtwo.lower-kind", kind=move.kind, pile_kind=pile.kind)


@lru_cache(maxsize=4096)  # a hand is looked at many times before it changes
def _sets_in(ranking: Ranking, hand: int) -> tuple[Move, ...]:
    return tuple(ranking.sets_in(hand))


def _why_no_set(cards: tuple[Card, ...], ranking: Ranking) -> BadMove:
    ranks = {card.rank for card in cards}
    if len(cards) == 2:
        return BadMove("bigtwo.not-a-pair")
    if len(cards) == 3:
        return BadMove("bigtwo.not-a-triple" if ranking.triples else "bigtwo.no-triples")
    if len(cards) == 4 and len(ranks) == 1:
        return BadMove("bigtwo.four-needs-fifth")
    if len(cards) != 5:
        return BadMove("bigtwo.bad-size", count=len(cards))
    if len(ranks) == 2:
        return BadMove("bigtwo.four-goes-bare")
    if len({card.suit for card in cards}) == 1:
        return BadMove("bigtwo.no-flushes")
    if any(ranks == set((RANKS * 2)[low : low + 5]) for low in range(13)):
        return BadMove("bigtwo.not-a-straight")
    return BadMove("bigtwo.not-a-set")


class Bot(Protocol):
    """Anything that plays Big Two from a seat's view."""

    def act(self, view: View) -> MoveLike: ...
