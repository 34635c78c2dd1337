"""What a player may do on a turn: what beats the pile, who is next, and the last-card duties."""

from __future__ import annotations

from collections.abc import Sequence

from twobad.bigtwo.rules import Rules
from twobad.bigtwo.sets import BOMBS, FIVES, KIND_SHIFT, PASS, TOP_CARD, Move


def beating(sets: Sequence[Move], pile: Move, rules: Rules, gone: int = 0) -> list[Move]:
    """Those of the rising `sets` that beat the pile, leaving out any with a card in the mask `gone`."""
    power, found = pile.power, []
    ceiling = BOMBS if power >= FIVES and not rules.follow_kind else (power >> KIND_SHIFT) + 1 << KIND_SHIFT
    bombs = power >= FIVES or rules.bombs
    for move in sets:
        if move.power > power and not move.mask & gone:
            if move.power < ceiling or (bombs and move.power >= BOMBS):
                found.append(move)
            elif not bombs:
                break
    return found


def ends_trick(move: Move, rules: Rules) -> bool:
    return rules.top_two_ends_trick and move.mask >= TOP_CARD and move.size < 5


def next_seat(seat: int, counts: Sequence[int], locked: int) -> int:
    """The next seat that holds cards. `locked` has a bit for each seat that is out of the trick."""
    seat = (seat + 1) % len(counts)
    while locked >> seat & 1 or not counts[seat]:
        seat = (seat + 1) % len(counts)
    return seat


def leads_in(history: Sequence[tuple[int, Move]], rules: Rules) -> list[bool]:
    """Whether each move of a history led a trick."""
    leads: list[bool] = []
    owner, done = 0, -1  # `done` has a bit for each seat that can act again only by leading
    for seat, move in history:
        leads.append(bool(done >> seat & 1))
        if move is PASS:
            done |= 1 << seat
        elif ends_trick(move, rules):
            done = -1
        elif rules.lock_out and not leads[-1]:
            done = done & ~(1 << owner) | 1 << seat
        else:
            done = 1 << seat
        if move is not PASS:
            owner = seat
    return leads


def with_duties(
    plays: list[Move],
    rules: Rules,
    seat: int,
    counts: Sequence[int],
    pile: Move | None,
    pile_seat: int,
    passed: int,
) -> list[Move]:
    """The moves that keep the duties, given the rising `plays` that would do if nobody had one card."""
    may_pass = pile is not None
    if plays and rules.duties != "none":
        guarding = counts[next_seat(seat, counts, passed if rules.lock_out else 0)] == 1
        if guarding:
            plays = [move for move in plays if move.size > 1] or plays[-1:]
        if pile is not None and rules.duties == "next":
            may_pass = not (guarding and pile.size == 1)
        elif pile is not None:
            on_last_card = [other for other, count in enumerate(counts) if count == 1 and other != seat]
            may_pass = not (on_last_card if pile.size == 1 else pile_seat in on_last_card)
    return [*plays, PASS] if may_pass else plays


def allowed(plays: list[Move], dutiful: list[Move], rules: Rules, pile: Move | None) -> list[Move]:
    """The legal moves: the dutiful ones, unless the rules put a price on the duty."""
    if not rules.pay_for_all:
        return dutiful
    return [*plays, PASS] if pile else plays
