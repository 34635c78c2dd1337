"""Whole deals that fit one seat's view."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

from twobad.bigtwo.game import Game, is_dragon
from twobad.bigtwo.refusals import BadPosition
from twobad.bigtwo.sets import PASS, Move, places
from twobad.bigtwo.turns import beating, with_duties
from twobad.bigtwo.view import View
from twobad.cards import shuffled

TRIES = 3000  # whole deals, before it falls back on swapping cards
SWEEPS, MIXING_SWEEPS = 400, 40
_DECK = (1 << 52) - 1


def sample(view: View, seed: int | None = None) -> Game:
    """A game in which `game.view(view.seat) == view`, with the unseen cards at random."""
    if seed is None:
        seed = int.from_bytes(os.urandom(32))
    sampler = _sampler(view, view.leader)
    return sampler.game(sampler.hands(seed))


class _Duty(NamedTuple):
    """A move that was made while someone had one card."""

    before: View
    move: Move
    later: int  # the cards that the seat went on to play, this move's included
    given: bool  # in a typed position, which does not say whether the pile was led


class Sampler:
    """Deals the hidden cards, as a mask for each seat. The first lead, dragons and duties rule some out."""

    def __init__(self, view: View) -> None:
        self._view, rules = view, view.rules
        mask, seats = rules.ranking.mask, range(len(view.counts))
        self._played = [sum([move.mask for by, move in view.history if by == seat]) for seat in seats]
        self._held = [mask(cards) for cards in view.shown] or [0] * len(seats)
        for seat, cards in ((view.seat, view.hand), (view.winner, view.dragon)):
            if seat is not None:
                self._held[seat] |= mask(cards)
        self._known = [held | played for held, played in zip(self._held, self._played, strict=True)]
        self._sizes = [view.counts[seat] + self._played[seat].bit_count() for seat in seats]
        self.wanted = [view.counts[seat] - self._held[seat].bit_count() for seat in seats]
        self.unseen = _DECK & ~sum(self._known) & ~mask(view.gone)
        self._first = view.history[0][0] if view.history else view.turn
        if view.leader is None and self._first is not None:
            self.unseen &= -self._lowest_dealt()
        self._duties = list(self._find_duties()) if rules.duties != "none" and not rules.pay_for_all else []
        self._ceilings = [self._ceiling(seat) for seat in seats]
        self._order = sorted(seats, key=self._ceilings.__getitem__)

    def _lowest_dealt(self) -> int:
        """The bit of the lowest card in the deal where this seat has seen it, and else that of the deck's."""
        view = self._view
        if view.seat is not None and view.seat == self._first:
            return self._known[view.seat] & -self._known[view.seat]
        opened = view.history[0][1].mask if view.history and view.rules.open_with_lowest else 1
        return opened & -opened

    def _find_duties(self) -> Iterator[_Duty]:
        view, later = self._view, self._played[:]
        game = self._begin(self._known, self._first or 0)
        for number, (seat, move) in enumerate(view.history):
            given = number < view.given
            before = game.view(None)  # the game starts after the given moves, which change no count but one
            # Under lock-out, a typed pass may have been on an earlier pile.
            if (
                1 in before.counts
                and self.wanted[seat]
                and not (given and move is PASS and view.rules.lock_out)
            ):
                passed = () if given else before.passed
                yield _Duty(replace(before, turn=seat, passed=passed), move, later[seat], given)
            later[seat] ^= move.mask
            if not given:
                game.play(move)

    def _ceiling(self, seat: int) -> int:
        """The place above the highest card that the seat may hide."""
        if not any(duty.before.turn == seat for duty in self._duties):
            return 52
        allowed = [place for place in places(self.unseen) if not self._breaches(seat, 1 << place)]
        return max(allowed, default=-1) + 1

    def _breaches(self, seat: int, hidden: int) -> int:
        """How far the seat's moves would have been from its duties, had it held these cards too."""
        rules, found = self._view.rules, 0
        for before, move, later, given in self._duties:
            if before.turn != seat:
                continue
            plays = rules.ranking.sets_in(hidden | self._held[seat] | later)
            pile = before.pile
            if given and move is not PASS:
                plays = [play for play in plays if play.size == move.size]
            elif pile:
                plays = beating(plays, pile, rules)
            passed = sum([1 << other for other in before.passed])
            kept = with_duties(plays, rules, seat, before.counts, pile, before.pile_seat or 0, passed)
            if move not in kept:
                found += 1 + len([play for play in plays if play.power > move.power])
        return found

    def faults(self, hidden: list[int]) -> int:
        """Zero where the deal fits the view."""
        view, faults = self._view, 0
        hands = [known | cards for known, cards in zip(self._known, hidden, strict=True)]
        if view.leader is None and self._first is not None:
            lowest = hands[self._first] & -hands[self._first]
            faults += (sum(hands) & lowest - 1).bit_count()
        if view.rules.dragon and not view.given:
            winning = view.rules.ranking.mask(view.dragon)
            for hand, size in zip(hands, self._sizes, strict=True):
                faults += hand > winning and is_dragon(hand, size, view.rules)
        if self._duties:
            faults += sum([self._breaches(seat, cards) for seat, cards in enumerate(hidden)])
        return faults

    def hands(self, seed: int) -> list[int]:
        """Each seat's hidden cards. Dealing to the lowest ceiling first keeps all deals equally likely."""
        unseen = places(self.unseen)
        for attempt in range(TRIES):
            cards, hidden = shuffled(unseen, seed, purpose=f"sample {attempt}"), [0] * len(self._order)
            for seat in self._order:
                ceiling, wanted = self._ceilings[seat], self.wanted[seat]
                if ceiling < 52:
                    dealt = [place for place in cards if place < ceiling][:wanted]
                    rest = [place for place in cards if place not in dealt]
                    cards = shuffled(rest, seed, purpose=f"sample {attempt} {seat}")
                else:
                    dealt, cards = cards[:wanted], cards[wanted:]
                if len(dealt) < wanted:
                    raise BadPosition("bigtwo.position-no-cards", who=f"seat {seat}", seat=seat)
                hidden[seat] = sum([1 << place for place in dealt])
            if not self.faults(hidden):
                return hidden
        return self._repair(hidden, seed)

    def _repair(self, hidden: list[int], seed: int) -> list[int]:
        """Swap cards while that adds no fault, and go on until the walk has forgotten where it began."""
        faults, sound = self.faults(hidden), 0
        for sweep in range(SWEEPS + MIXING_SWEEPS):
            cards = shuffled(places(self.unseen), seed, purpose=f"repair {sweep}")
            for one, other in zip(cards[::2], cards[1::2], strict=False):
                pair = 1 << one | 1 << other
                swapped = [hand ^ pair if (hand & pair).bit_count() == 1 else hand for hand in hidden]
                if swapped != hidden and (now := self.faults(swapped)) <= faults:
                    hidden, faults = swapped, now
            if (sound := sound + (not faults)) == MIXING_SWEEPS:
                break
        if faults:
            raise BadPosition("bigtwo.position-no-deal")
        return hidden

    def _begin(self, hands: list[int], first: int | None) -> Game:
        view, game = self._view, Game.__new__(Game)
        game._begin(view.rules, list(map(places, hands)), self._sizes[:], view.leader, first)
        game._set_out(view.gone, view.history[: view.given])
        return game

    def game(self, hidden: list[int]) -> Game:
        game = self._begin([known | cards for known, cards in zip(self._known, hidden, strict=True)], None)
        for _, move in self._view.history[self._view.given :]:
            game.play(move)
        return game


@lru_cache(maxsize=8)
def _sampler(view: View, leader: int | None) -> Sampler:
    """Views that differ only in their leader are equal, so it is part of the key."""
    return Sampler(view)
